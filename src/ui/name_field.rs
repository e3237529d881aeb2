//! The board's name, which is always in view and is edited in place.

use egui::{Frame, Id, Label, Margin, RichText, TextEdit, Ui};

use super::handle::Handle;
use super::theme;
use super::widgets::MOST_EDITABLE_BYTES;
use crate::editor::Input;
use crate::editor::command::Mode;
use crate::editor::notice::brief;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let colors = theme::colors(ui);
    let id = editor.document().id();
    let name = &editor.board().setup.name;
    Frame::NONE.inner_margin(Margin { left: 10, right: 10, top: 4, bottom: 0 }).show(ui, |ui| {
        // Elsewhere than in editing, a field that had the focus would take the keys.
        if name.len() > MOST_EDITABLE_BYTES || editor.mode() != Mode::Editing {
            let label = Label::new(RichText::new(brief(name, 200)).font(theme::bold(14.0))).truncate();
            Frame::NONE.inner_margin(Margin::symmetric(6, 4)).show(ui, |ui| ui.add(label));
            return;
        }
        // It looks like a heading until it is pointed at.
        let field = Id::unique(("name", id));
        let is_in_use = ui.ctx().read_response(field).is_some_and(|field| field.hovered() || field.has_focus());
        let fill = if is_in_use { ui.visuals().extreme_bg_color } else { colors.panel };
        let mut text = name.to_string();
        let edit = TextEdit::singleline(&mut text)
            .id(field)
            .font(theme::bold(14.0))
            .hint_text("Name this board")
            .background_color(fill)
            .margin(Margin::symmetric(6, 4))
            .desired_width(f32::INFINITY);
        if ui.add(edit).accessible_name("The board's name").changed() {
            editor.send(Input::SetName(id, text));
        }
    });
}
