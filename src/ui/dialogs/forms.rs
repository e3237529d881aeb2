//! The small forms.

use egui::{DragValue, Grid, Id, Role, TextEdit, Ui, vec2};

use super::{Reply, buttons, focus_first};
use crate::board::{Anchor, Board, MAX_SIDE, Size};
use crate::editor::lost_pieces;
use crate::ui::theme;
use crate::ui::widgets::plate;

/// Notes are kept far below the limit on a file's size.
const MOST_CHARACTERS: usize = 100_000;

pub(super) fn line(ui: &mut Ui, label: &str, text: &mut String) {
    let id = Id::unique(("field", label));
    focus_first(ui, id);
    let field = TextEdit::singleline(text)
        .id(id)
        .margin(vec2(8.0, 6.0))
        .char_limit(MOST_CHARACTERS)
        .desired_width(f32::INFINITY);
    ui.add(field).accessible_name(label);
}

/// Width and height.
pub(super) fn size_fields(ui: &mut Ui, size: &mut Size) {
    let (mut width, mut height) = (size.width(), size.height());
    ui.horizontal(|ui| {
        ui.add(DragValue::new(&mut width).range(1..=MAX_SIDE)).accessible_name("Width");
        ui.weak("wide");
        ui.add(DragValue::new(&mut height).range(1..=MAX_SIDE)).accessible_name("Height");
        ui.weak("high");
    });
    *size = Size::clamped(width, height);
}

pub(super) fn path(ui: &mut Ui, action: &str, text: &mut String) -> Option<Reply> {
    ui.weak("Type the path. For a file dialog, install an XDG desktop portal or zenity.");
    line(ui, "Path", text);
    buttons(ui, &[action.split(' ').next().unwrap_or(action), "Cancel"])
}

pub(super) fn new_board(ui: &mut Ui, size: &mut Size) -> Option<Reply> {
    size_fields(ui, size);
    buttons(ui, &["Create", "Cancel"])
}

pub(super) fn resize(ui: &mut Ui, board: &Board, size: &mut Size, anchors: &mut (Anchor, Anchor)) -> Option<Reply> {
    let colors = theme::colors(ui);
    size_fields(ui, size);
    ui.weak("What stays in place");
    Grid::new("anchors").spacing([4.0, 4.0]).min_col_width(28.0).show(ui, |ui| {
        for (vertical, row) in Anchor::ALL.into_iter().zip(["Top", "Middle", "Bottom"]) {
            for (horizontal, column) in Anchor::ALL.into_iter().zip(["left", "centre", "right"]) {
                let is_on = *anchors == (vertical, horizontal);
                let fill = if is_on { colors.selected } else { colors.control };
                let response =
                    plate(ui, vec2(28.0, 28.0), Role::RadioButton, &format!("{row} {column}"), Some(is_on), fill);
                ui.painter().circle_filled(
                    response.rect.center(),
                    if is_on { 5.0 } else { 1.5 },
                    if is_on { colors.text } else { colors.weak },
                );
                *anchors = if response.clicked() { (vertical, horizontal) } else { *anchors };
            }
            ui.end_row();
        }
    });
    let (rows, cols) = Anchor::offset(*anchors, board.size(), *size);
    let after = board.pieces().mapped(|_, cell| size.cell(i32::from(cell.row) + rows, i32::from(cell.col) + cols));
    let lost = lost_pieces(board.pieces(), &after);
    ui.colored_label(colors.caution, if lost.is_empty() { " ".to_owned() } else { format!("This cuts off {lost}.") });
    buttons(ui, &["Resize board", "Cancel"])
}

pub(super) fn properties(ui: &mut Ui, name: &mut String, notes: &mut String) -> Option<Reply> {
    ui.weak("Name");
    line(ui, "Board name", name);
    ui.weak("Notes");
    let field = TextEdit::multiline(notes)
        .margin(vec2(8.0, 6.0))
        .char_limit(MOST_CHARACTERS)
        .desired_rows(6)
        .desired_width(f32::INFINITY);
    ui.add(field).accessible_name("Board notes");
    buttons(ui, &["OK", "Cancel"])
}

pub(super) fn rename(ui: &mut Ui, name: &mut String) -> Option<Reply> {
    line(ui, "File name", name);
    buttons(ui, &["Rename file", "Cancel"])
}
