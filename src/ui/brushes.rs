//! What to paint with: the seven brushes that most boards need, and the rest one click away.

use egui::{Align, Align2, Button, Color32, Layout, RichText, Role, ScrollArea, Ui, vec2};

use super::handle::Handle;
use super::widgets::{heading, plate};
use super::{keys, surface, theme};
use crate::board::{RobotColour, TargetColour, Terrain, Tile};
use crate::editor::{Brush, Command, Input};
use crate::picture::{Detail, Palette, Pen, Point, Rect, draw_padlock, draw_target, draw_tile, pieces};

/// The room that the list of boards keeps below the brushes.
const LIST_ROOM: f32 = 130.0;
/// A pack that is being made keeps more.
const PACK_ROOM: f32 = 270.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let height = if ui.available_height() < 560.0 { 24.0 } else { 32.0 };
    let shows_all = editor.prefs().shows_all_brushes;
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        heading(ui, "Paint");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 2.0);
            let command = Command::ToggleAllBrushes;
            let button = Button::new(RichText::new(if shows_all { "Fewer" } else { "More" }).size(12.0));
            let response = ui.add(button).accessible_name(command.label());
            if response.on_hover_text("Arrows, mirrors, portals, gems, keys, blocks and more").clicked() {
                editor.send(command);
            }
        });
    });
    let kept = if editor.library().pack().is_some() { PACK_ROOM } else { LIST_ROOM };
    let room = (ui.available_height() - kept).max(7.0 * (height + 2.0));
    list(ui, editor, room, |ui, brush| row(ui, editor, brush, if shows_all { 24.0 } else { height }));
    ui.add_space(4.0);
}

/// The brushes by their signs alone, for a panel that is folded.
pub fn show_strip(ui: &mut Ui, editor: &Handle) {
    let colors = theme::colors(ui);
    let side = ui.available_width();
    list(ui, editor, ui.available_height() - 28.0, |ui, brush| {
        let response = button(ui, editor, brush, vec2(side, side));
        let rect = response.rect;
        draw_sign_of(ui, editor, brush, rect.center(), side * 0.78);
        let command = Command::UseBrush(brush);
        response.on_hover_text(format!("{} ({})\n{}", command.label(), keys::brief(command), brush.help()));
        rect
    });
    let command = Command::ToggleAllBrushes;
    let response = plate(ui, vec2(side, 20.0), Role::Button, command.label(), editor.is_on(command), colors.control);
    ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, "…", theme::bold(13.0), colors.text);
    if response.on_hover_text(command.label()).clicked() {
        editor.send(command);
    }
}

/// The brushes on offer, within this much `room`. `item` draws one, and returns its place.
fn list(ui: &mut Ui, editor: &Handle, room: f32, item: impl Fn(&mut Ui, Brush) -> egui::Rect) {
    let shows_all = editor.prefs().shows_all_brushes;
    let in_hand = editor.toolbox().brush.kind();
    // A brush that is taken up by key, or picked, comes into sight.
    let followed = ui.scope_id().with("brush in hand");
    let last = ui.data_mut(|data| data.get_temp_mut_or(followed, Some(in_hand)).replace(in_hand));
    ScrollArea::vertical().id_salt("brushes").max_height(room).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for brush in Brush::all().filter(|&brush| shows_all || brush.is_basic() || brush == in_hand) {
            let mut place = item(ui, brush);
            if brush == in_hand && brush.colour().is_some() {
                place |= colours(ui, editor);
            }
            if brush == in_hand && last != Some(in_hand) {
                ui.scroll_to_rect_animation(place, None, egui::style::ScrollAnimation::none());
            }
        }
    });
}

/// The colours of the target in hand. Returns their place.
fn colours(ui: &mut Ui, editor: &Handle) -> egui::Rect {
    const SIDE: f32 = 26.0;
    let colors = theme::colors(ui);
    let in_hand = editor.toolbox().brush;
    // The game's four, and those that the board has a use for.
    let is_offered = |&colour: &TargetColour| match colour {
        TargetColour::Of(colour) => {
            RobotColour::OF_TARGETS.contains(&colour) || editor.board().robot_with(colour).is_some()
        }
        TargetColour::Any => true,
    };
    let swatches = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for colour in TargetColour::in_the_games_order().filter(is_offered) {
            let is_on = in_hand.colour() == Some(colour);
            let fill = if is_on { colors.selected } else { Color32::TRANSPARENT };
            let label = format!("Colour: {}", colour.name());
            let response = plate(ui, vec2(SIDE, SIDE), Role::RadioButton, &label, Some(is_on), fill);
            let centre = surface::point(response.rect.center());
            surface::paint(ui.painter(), |pen| draw_target(pen, colors.palette, colour, centre, SIDE * 0.9));
            if response.on_hover_text(colour.name()).clicked() {
                editor.send(Input::UseBrush(in_hand.in_colour(colour)));
            }
        }
    });
    swatches.response.rect
}

/// The plate that takes a brush up.
fn button(ui: &mut Ui, editor: &Handle, brush: Brush, size: egui::Vec2) -> egui::Response {
    let command = Command::UseBrush(brush);
    let is_on = editor.is_on(command);
    let fill = if is_on == Some(true) { theme::colors(ui).selected } else { Color32::TRANSPARENT };
    let response = plate(ui, size, Role::RadioButton, command.label(), is_on, fill);
    if response.clicked() {
        editor.send(command);
    }
    response
}

/// The sign of the brush in hand points the way that it paints.
fn draw_sign_of(ui: &Ui, editor: &Handle, brush: Brush, centre: egui::Pos2, side: f32) {
    let in_hand = editor.toolbox().brush;
    let shown = if in_hand.kind() == brush { in_hand } else { brush };
    surface::paint(ui.painter(), |pen| draw_sign(pen, theme::colors(ui).palette, shown, surface::point(centre), side));
}

/// A brush's sign, name and key. What is not basic says below what it does.
fn row(ui: &mut Ui, editor: &Handle, brush: Brush, least_height: f32) -> egui::Rect {
    let colors = theme::colors(ui);
    let command = Command::UseBrush(brush);
    let indent = least_height * 0.55;
    let text_left = indent * 2.0 + 5.0;
    let help = (!brush.is_basic()).then(|| {
        let width = ui.available_width() - text_left - 4.0;
        ui.painter().layout(brush.help().to_owned(), theme::regular(11.0), colors.text.gamma_multiply(0.62), width)
    });
    let name_height = if help.is_some() { 20.0 } else { least_height };
    let size = vec2(ui.available_width(), name_height + help.as_ref().map_or(0.0, |help| help.size().y + 1.0));
    let response = button(ui, editor, brush, size);
    let rect = response.rect;
    draw_sign_of(ui, editor, brush, rect.left_center() + vec2(indent, 0.0), least_height * 0.85);
    let name_at = rect.left_top() + vec2(text_left, name_height / 2.0);
    let key_at = rect.right_top() + vec2(-8.0, name_height / 2.0);
    let faint = colors.text.gamma_multiply(0.55);
    ui.painter().text(name_at, Align2::LEFT_CENTER, command.label(), theme::regular(13.0), colors.text);
    ui.painter().text(key_at, Align2::RIGHT_CENTER, keys::brief(command), theme::regular(12.0), faint);
    match help {
        Some(help) => ui.painter().galley(rect.left_top() + vec2(text_left, name_height - 2.0), help, faint),
        None => drop(response.on_hover_text(brush.help())),
    }
    rect
}

fn draw_sign(pen: &mut Pen, palette: &Palette, brush: Brush, centre: Point, side: f32) {
    match brush {
        Brush::Ground(terrain) => {
            let rect = Rect::around(centre, side, side).grown(if terrain == Terrain::Rough { -2.0 } else { 0.0 });
            draw_tile(pen, palette, Tile::of(terrain), rect, Detail::Full);
        }
        Brush::Lock => draw_padlock(pen, centre + Point::new(0.0, side * 0.1), side * 3.0, palette.ink),
        Brush::Wall => {
            let half = Point::new(0.0, side * 0.35);
            pen.bar(centre - half, centre + half, 4.0, palette.wall);
        }
        Brush::Target(colour) => draw_target(pen, palette, colour, centre, side * 1.05),
        Brush::Corner(colour) => {
            let [top_left, top_right, _, bottom_left] = Rect::around(centre, side * 0.85, side * 0.85).corners();
            draw_target(pen, palette, colour, centre, side * 0.85);
            pen.line(&[bottom_left, top_left, top_right], 2.5, palette.wall);
        }
        Brush::Robot | Brush::Goal | Brush::Helper | Brush::Block => {
            if let Some(piece) = brush.first_piece() {
                pieces::draw_piece(pen, palette, piece, centre, side * 1.08);
            }
        }
    }
}
