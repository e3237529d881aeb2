//! Keeping a quarter of the board game, and building a board from four.

use egui::{Align2, Color32, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};

use super::controls::{buttons_if, line};
use crate::board::{Board, Corner, Size};
use crate::editor::game::{Choice, Quarter};
use crate::editor::notice::sentence;
use crate::editor::{Input, Reply};
use crate::format::printable;
use crate::picture::Thumbnail;
use crate::ui::handle::Handle;
use crate::ui::widgets::{close_button, plate};
use crate::ui::{surface, theme};

const BOARD_SIDE: f32 = 280.0;
const CARD: egui::Vec2 = vec2(100.0, 116.0);

pub(super) fn keep(ui: &mut Ui, board: &Board, corner: &mut Corner, name: &mut String) -> Option<Reply> {
    ui.weak("Click the quarter to keep, and name it.");
    ui.vertical_centered(|ui| pick_corner(ui, board, corner));
    line(ui, "Quarter name", name);
    buttons_if(ui, !name.trim().is_empty(), &["Keep quarter", "Cancel"])
}

pub(super) fn assemble(ui: &mut Ui, editor: &Handle, choice: &mut Choice, corner: &mut Corner) -> Option<Reply> {
    let colors = theme::colors(ui);
    let shelf = editor.shelf();
    let board = shelf.assemble(choice);
    ui.horizontal_top(|ui| {
        match &board {
            Ok(board) => pick_corner(ui, board, corner),
            Err(_) => pick_corner(ui, &Board::empty(Size::clamped(2, 2)), corner),
        }
        ui.vertical(|ui| {
            if shelf.quarters.is_empty() {
                ui.label("No quarter is kept yet. Paint one on a board of 16x16, and choose Board > Keep a quarter.");
            }
            ScrollArea::vertical().id_salt("quarters").max_height(BOARD_SIDE).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for quarter in &shelf.quarters {
                        if card(ui, editor, quarter, choice.contains(&Some(quarter.file.clone()))) {
                            choice[*corner as usize] = Some(quarter.file.clone());
                            *corner = Corner::ALL[(*corner as usize + 1) % 4];
                        }
                    }
                });
            });
        });
    });
    for trouble in shelf.trouble.iter().take(3) {
        ui.label(RichText::new(printable(trouble)).size(11.5).color(colors.caution));
    }
    let is_whole = choice.iter().all(|file| file.as_ref().is_some_and(|file| shelf.get(file).is_some()));
    match &board {
        Err(why) => ui.colored_label(colors.bad, sentence(why)),
        Ok(_) if is_whole => ui.weak("To change a quarter, click its place and then another."),
        Ok(_) => ui.weak("Click a quarter for the marked place. It is turned to fit."),
    };
    buttons_if(ui, is_whole && board.is_ok(), &["Build the board", "Cancel"])
}

/// A picture of a board, on which one of its quarters is marked.
fn pick_corner(ui: &mut Ui, board: &Board, chosen: &mut Corner) {
    let colors = theme::colors(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(BOARD_SIDE, BOARD_SIDE), Sense::hover());
    surface::paint(ui.painter(), |pen| Thumbnail::of(board).draw(pen, colors.palette, surface::from_egui(rect)));
    let places = [
        (rect.left_top(), "Top left"),
        (rect.right_top(), "Top right"),
        (rect.right_bottom(), "Bottom right"),
        (rect.left_bottom(), "Bottom left"),
    ];
    for (corner, (outer, name)) in Corner::ALL.into_iter().zip(places) {
        let part = Rect::from_two_pos(outer, rect.center());
        let response = ui.interact(part, ui.scope_id().with(name), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, corner == *chosen, name));
        if corner == *chosen {
            ui.painter().rect_stroke(part, 4.0, (2.5, colors.accent), StrokeKind::Inside);
        } else if response.hovered() || response.has_focus() {
            ui.painter().rect_stroke(part, 4.0, (1.0, colors.weak), StrokeKind::Inside);
        }
        if response.clicked() {
            *chosen = corner;
        }
    }
}

/// Returns whether it is picked.
fn card(ui: &mut Ui, editor: &Handle, quarter: &Quarter, is_used: bool) -> bool {
    let colors = theme::colors(ui);
    let fill = if is_used { colors.selected } else { Color32::TRANSPARENT };
    let response = plate(ui, CARD, Role::Button, &quarter.name, Some(is_used), fill);
    let rect = response.rect;
    let picture = rect.with_max_y(rect.top() + CARD.x).shrink(4.0);
    surface::paint(ui.painter(), |pen| quarter.thumbnail.draw(pen, colors.palette, surface::from_egui(picture)));
    let name_at = rect.left_bottom() + vec2(6.0, -10.0);
    let name_room = rect.with_max_x(rect.right() - 20.0);
    ui.painter_at(name_room).text(name_at, Align2::LEFT_CENTER, &quarter.name, theme::regular(12.0), colors.text);
    let corner = Rect::from_min_max(rect.max - vec2(19.0, 19.0), rect.max);
    let mut in_the_corner = ui.new_child(UiBuilder::new().id_salt(&quarter.file).max_rect(corner));
    if close_button(&mut in_the_corner, &format!("Move {} to the trash", quarter.name)).clicked() {
        editor.send(Input::DropQuarter(quarter.file.clone()));
    }
    response.on_hover_text(&quarter.name).clicked()
}
