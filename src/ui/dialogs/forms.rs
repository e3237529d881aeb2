//! The small forms.

use egui::{Button, Grid, Role, TextEdit, Ui, vec2};

use super::controls::{buttons, line, line_to_replace, size_fields_from};
use crate::board::{Anchor, Board, Size};
use crate::editor::compare::Against;
use crate::editor::notice::brief;
use crate::editor::tools::lost_pieces;
use crate::editor::{Document, DocumentId, Input, Reply};
use crate::ui::handle::Handle;
use crate::ui::theme;
use crate::ui::widgets::{MOST_EDITABLE_BYTES, plate};

pub(super) fn path(ui: &mut Ui, action: &str, text: &mut String) -> Option<Reply> {
    ui.weak("Type the path. For a file dialog, install an XDG desktop portal or zenity.");
    line(ui, "Path", text);
    buttons(ui, &[action.split(' ').next().unwrap_or(action), "Cancel"])
}

pub(super) fn new_board(ui: &mut Ui, size: &mut Size) -> Option<Reply> {
    size_fields_from(ui, size, true);
    buttons(ui, &["Create", "Cancel"])
}

pub(super) fn resize(ui: &mut Ui, board: &Board, size: &mut Size, anchors: &mut (Anchor, Anchor)) -> Option<Reply> {
    let colors = theme::colors(ui);
    size_fields_from(ui, size, true);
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
                if response.clicked() {
                    *anchors = (vertical, horizontal);
                }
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

pub(super) fn name_and_notes(ui: &mut Ui, editor: &Handle, document: &Document) -> Option<Reply> {
    let setup = &document.board().setup;
    ui.weak("Name");
    if let Some(mut name) = editable(ui, &setup.name)
        && line(ui, "Board name", &mut name)
    {
        editor.send(Input::SetName(document.id(), name));
    }
    ui.weak("Notes");
    if let Some(mut notes) = editable(ui, &setup.notes) {
        let field = TextEdit::multiline(&mut notes).margin(vec2(8.0, 6.0)).desired_rows(6).desired_width(f32::INFINITY);
        if ui.add(field).accessible_name("Board notes").changed() {
            editor.send(Input::SetNotes(document.id(), notes));
        }
    }
    buttons(ui, &["OK", "Cancel"])
}

/// A copy of the text to edit. Of one that is too long for a field, the start is shown instead.
fn editable(ui: &mut Ui, text: &str) -> Option<String> {
    if text.len() <= MOST_EDITABLE_BYTES {
        return Some(text.to_owned());
    }
    ui.label(brief(text, 300));
    ui.colored_label(theme::colors(ui).caution, "This is too long to edit here. It is kept as it is.");
    None
}

pub(super) fn compare(ui: &mut Ui, editor: &Handle, document: DocumentId) -> Option<Reply> {
    for other in editor.documents().iter().filter(|other| other.id() != document) {
        if ui.add(Button::new(other.title()).truncate().min_size(vec2(ui.available_width(), 28.0))).clicked() {
            editor.send(Reply::Dismiss);
            editor.send(Input::Compare(document, Against::Tab(other.id())));
            return None;
        }
    }
    buttons(ui, &["Cancel"])
}

pub(super) fn name(ui: &mut Ui, label: &str, name: &mut String, action: &str) -> Option<Reply> {
    line_to_replace(ui, label, name);
    buttons(ui, &[action, "Cancel"])
}
