//! The colours, type and spacing of everything around the board.

use std::sync::Arc;

use egui::{
    self, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Stroke, TextStyle, Ui,
    vec2,
};

use crate::editor::Theme;
use crate::picture::{Color, FONT_BOLD, FONT_REGULAR, Palette};

pub struct Colors {
    pub panel: Color32,
    /// Behind the board, and in text fields.
    pub backdrop: Color32,
    pub control: Color32,
    pub hovered: Color32,
    pub selected: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub caution: Color32,
    pub accent: Color32,
    /// Text on `good` or on `accent`.
    pub on_bright: Color32,
    pub palette: &'static Palette,
}

const fn colors_for(palette: &'static Palette) -> Colors {
    const fn opaque(color: Color) -> Color32 {
        Color32::from_rgb(color.0[0], color.0[1], color.0[2])
    }
    Colors {
        panel: opaque(palette.panels.panel),
        backdrop: opaque(palette.backdrop),
        control: opaque(palette.panels.control),
        hovered: opaque(palette.panels.hovered),
        selected: opaque(palette.panels.selected),
        line: opaque(palette.panels.line),
        text: opaque(palette.ink),
        weak: opaque(palette.faint),
        good: opaque(palette.goal),
        bad: opaque(palette.trap),
        caution: opaque(palette.paths[0]),
        accent: opaque(palette.robot),
        on_bright: opaque(palette.on_robot),
        palette,
    }
}

const DARK: Colors = colors_for(&Palette::DARK);
const LIGHT: Colors = colors_for(&Palette::LIGHT);

pub fn colors(ui: &Ui) -> &'static Colors {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Sets up the fonts and both themes.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, data, family) in
        [("Inter", FONT_REGULAR, FontFamily::Proportional), ("Inter bold", FONT_BOLD, bold(0.0).family)]
    {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(data)));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &LIGHT));
}

pub fn apply(ctx: &Context, theme: Theme) {
    ctx.set_theme(if theme == Theme::Dark { egui::Theme::Dark } else { egui::Theme::Light });
    ctx.request_repaint();
}

fn restyle(style: &mut egui::Style, colors: &Colors) {
    let sizes = [(TextStyle::Body, 13.0), (TextStyle::Button, 13.0), (TextStyle::Small, 11.5)];
    style.text_styles.extend(sizes.map(|(text, size)| (text, regular(size))));
    style.text_styles.insert(TextStyle::Heading, bold(17.0));
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(11.0, 5.0);
    spacing.interact_size = vec2(40.0, 22.0);
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 8.0;
    spacing.menu_margin = Margin::same(6);

    let visuals = &mut style.visuals;
    visuals.panel_fill = colors.panel;
    visuals.window_fill = colors.panel;
    visuals.extreme_bg_color = colors.backdrop;
    visuals.window_stroke = Stroke::new(1.0, colors.hovered);
    visuals.weak_text_color = Some(colors.weak);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.selection.bg_fill = colors.selected;
    visuals.selection.stroke = Stroke::new(1.0, colors.text);
    visuals.warn_fg_color = colors.caution;
    visuals.error_fg_color = colors.bad;
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, colors.panel, colors.line),
        (&mut widgets.inactive, colors.control, Color32::TRANSPARENT),
        (&mut widgets.hovered, colors.hovered, Color32::TRANSPARENT),
        (&mut widgets.active, colors.hovered, colors.accent),
        (&mut widgets.open, colors.hovered, Color32::TRANSPARENT),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, outline);
        widget.fg_stroke = Stroke::new(1.5, colors.text);
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}
