//! Controls and bits of text that several views share.

use egui::{
    self, Align, Align2, Button, Color32, Frame, Layout, Margin, Pos2, Rect, Response, RichText, Role, Sense,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::handle::Handle;
use super::{keys, surface, theme};
use crate::editor::Command;
use crate::picture::{Pen, Point};

/// A text field lays all of its text out in every frame, at about 80 bytes a letter.
pub const MOST_EDITABLE_BYTES: usize = 400_000;

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text.to_uppercase()).font(theme::bold(11.0)).color(theme::colors(ui).weak));
}

/// The largest words on screen.
pub fn verdict(ui: &mut Ui, text: &str, color: Color32) {
    let fits = |size: &f32| {
        ui.painter().layout_no_wrap(text.to_owned(), theme::bold(*size), color).size().x <= ui.available_width()
    };
    let size = [32.0, 27.0, 23.0].into_iter().find(fits).unwrap_or(19.0);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 38.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_height(38.0);
        ui.label(RichText::new(text).font(theme::bold(size)).color(color));
    });
}

/// Such as "1:05".
pub fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A padded part of the inspector, with a line below it.
pub fn section(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let rect = Frame::NONE.inner_margin(Margin { left: 16, right: 16, top: 8, bottom: 10 }).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
    ui.painter().hline(ui.max_rect().x_range(), rect.response.rect.bottom(), (1.0, theme::colors(ui).line));
}

/// A name on the left and its value on the right.
pub fn figure(ui: &mut Ui, name: &str, value: &str, color: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover());
    ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name, theme::regular(13.0), theme::colors(ui).weak);
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, value, theme::bold(13.0), color);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
    response
}

/// How a command's button looks.
#[derive(Clone, Copy, Default)]
pub struct ButtonStyle<'a> {
    /// In place of the table's.
    pub label: Option<&'a str>,
    pub width: f32,
    /// For the one thing that a view is there for.
    pub is_main: bool,
}

/// A button that shows its command's key and state, and runs it.
pub fn command_button(ui: &mut Ui, editor: &Handle, command: Command, style: ButtonStyle) -> Response {
    button_with_key(ui, editor, command, style, &keys::brief(command))
}

/// [`command_button`] with another `key` written on it, or none.
pub fn button_with_key(ui: &mut Ui, editor: &Handle, command: Command, style: ButtonStyle, key: &str) -> Response {
    let colors = theme::colors(ui);
    let label = style.label.unwrap_or(command.label());
    let (text, key_text) = match style.is_main {
        true => (
            RichText::new(label).font(theme::bold(13.0)).color(colors.on_bright),
            RichText::new(key).color(colors.on_bright),
        ),
        false => (RichText::new(label), RichText::new(key).color(colors.text.gamma_multiply(0.6))),
    };
    let mut button = Button::new(text).min_size(vec2(style.width, 28.0)).wrap_mode(egui::TextWrapMode::Extend);
    if !key.is_empty() {
        button = button.right_text(key_text.size(12.0));
    }
    if style.is_main {
        button = button.fill(colors.good);
    }
    if let Some(is_on) = editor.is_on(command) {
        button = button.selected(is_on);
    }
    let response = ui.add_enabled(editor.can_run(command), button).accessible_name(label);
    if response.clicked() {
        editor.send(command);
    }
    response
}

/// Buttons of one width, two to a row.
pub fn button_grid(ui: &mut Ui, editor: &Handle, buttons: &[(Command, &str)]) {
    let columns = if ui.available_width() < 240.0 { 1 } else { 2 };
    let width = (ui.available_width() - ui.spacing().item_spacing.x * (columns - 1) as f32) / columns as f32;
    ui.spacing_mut().button_padding.x = 7.0;
    for row in buttons.chunks(columns) {
        ui.horizontal(|ui| {
            for &(command, label) in row {
                command_button(ui, editor, command, ButtonStyle { label: Some(label), width, is_main: false });
            }
        });
    }
}

/// A control that draws itself: its place, its background, and what a screen reader is told.
pub fn plate(ui: &mut Ui, size: Vec2, role: Role, label: &str, is_on: Option<bool>, fill: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let colors = theme::colors(ui);
    let is_enabled = ui.is_enabled();
    response.widget_info(|| {
        is_on.map_or(WidgetInfo::labeled(role, is_enabled, label), |is_on| {
            WidgetInfo::selected(role, is_enabled, is_on, label)
        })
    });
    ui.painter().rect_filled(
        rect,
        6.0,
        if response.hovered() && fill != colors.selected { colors.hovered } else { fill },
    );
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 6.0, (1.0, colors.accent), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// A small button with a drawn sign.
pub fn icon_button(ui: &mut Ui, label: &str, draw: impl FnOnce(&mut Pen, Point)) -> Response {
    let response = plate(ui, vec2(26.0, 22.0), Role::Button, label, None, theme::colors(ui).control);
    surface::paint(ui.painter(), |pen| draw(pen, surface::point(response.rect.center())));
    response.on_hover_text(label)
}

/// A small cross.
pub fn close_button(ui: &mut Ui, label: &str) -> Response {
    let response = plate(ui, vec2(18.0, 18.0), Role::Button, label, None, Color32::TRANSPARENT);
    let centre = response.rect.center();
    for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
        ui.painter().line_segment([centre - arm, centre + arm], (1.3, theme::colors(ui).weak));
    }
    response.on_hover_text(label)
}

/// A row with a sign, a command's name and its key, which runs the command.
pub fn command_row(
    ui: &mut Ui,
    editor: &Handle,
    command: Command,
    role: Role,
    height: f32,
    sign: impl FnOnce(&mut Pen, Point),
) {
    let colors = theme::colors(ui);
    let is_on = editor.is_on(command);
    let fill = if role == Role::RadioButton && is_on == Some(true) { colors.selected } else { Color32::TRANSPARENT };
    ui.add_enabled_ui(editor.can_run(command), |ui| {
        let response = plate(ui, vec2(ui.available_width(), height), role, command.label(), is_on, fill);
        let rect = response.rect;
        let indent = height * 0.55;
        surface::paint(ui.painter(), |pen| sign(pen, surface::point(rect.left_center() + vec2(indent, 0.0))));
        ui.painter().text(
            rect.left_center() + vec2(indent * 2.0 + 5.0, 0.0),
            Align2::LEFT_CENTER,
            command.label(),
            theme::regular(13.0),
            colors.text,
        );
        ui.painter().text(
            rect.right_center() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            keys::brief(command),
            theme::regular(12.0),
            colors.text.gamma_multiply(0.55),
        );
        if response.clicked() {
            editor.send(command);
        }
    });
}

/// Words on a plate over the canvas, kept within it. A screen reader finds them too.
pub fn bubble(ui: &Ui, name: &str, anchor: Pos2, align: Align2, text: &str, look: (Color32, Color32)) {
    bubble_among(ui, name, &[(anchor, align)], &[], text, look);
}

/// A [`bubble`] at the first of `places` where it covers least of what it is to `keep_clear` of.
pub fn bubble_among(
    ui: &Ui,
    name: &str,
    places: &[(Pos2, Align2)],
    keep_clear: &[Rect],
    text: &str,
    (fill, ink): (Color32, Color32),
) {
    let room = ui.max_rect().shrink(6.0);
    let galley = ui.painter().layout(text.to_owned(), theme::bold(12.5), ink, (room.width() - 24.0).min(440.0));
    let rect_at = |&(anchor, align): &(Pos2, Align2)| {
        let rect = align.anchor_size(anchor, galley.size() + vec2(22.0, 13.0));
        Rect::from_min_size(rect.min.min(room.max - rect.size()).max(room.min), rect.size())
    };
    let covered = |rect: &Rect| keep_clear.iter().filter(|other| other.shrink(1.0).intersects(*rect)).count();
    let Some(rect) = places.iter().map(rect_at).min_by_key(covered) else { return };
    ui.painter().rect_filled(rect, 6.0, fill);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
    ui.interact(rect, ui.scope_id().with(name), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}
