//! The controls that dialogs share.

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Button, DragValue, Id, Key, Layout, Modifiers, Popup, RichText, TextEdit, Ui, vec2};

use crate::board::{MAX_SIDE, Size};
use crate::editor::Reply;
use crate::ui::widgets::MOST_EDITABLE_BYTES;
use crate::ui::{canvas, theme};

/// A dialog's last row. The first button is the main one, which Enter presses unless a control has a use for it.
pub fn buttons(ui: &mut Ui, labels: &[&str]) -> Option<Reply> {
    buttons_if(ui, true, labels)
}

/// [`buttons`], of which the main one works only once the form `is_ready`.
pub fn buttons_if(ui: &mut Ui, is_ready: bool, labels: &[&str]) -> Option<Reply> {
    let colors = theme::colors(ui);
    ui.add_space(4.0);
    let row =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), Layout::right_to_left(Align::Center), |ui| {
            let button = |(index, &label): (usize, &&str)| {
                let main = Button::new(RichText::new(label).font(theme::bold(13.0)).color(colors.on_bright))
                    .fill(colors.accent);
                ui.add_enabled(
                    index > 0 || is_ready,
                    if index == 0 { main } else { Button::new(label) }.min_size(vec2(0.0, 28.0)),
                )
                .clicked()
                .then_some(Reply::Button(index))
            };
            labels.iter().enumerate().filter_map(button).last()
        });
    row.inner.or((is_ready && is_entered(ui)).then_some(Reply::ACCEPT))
}

/// Whether Enter was pressed with no control left in focus: a one-line field lets go of it on Enter.
pub fn is_entered(ui: &Ui) -> bool {
    let is_unclaimed = ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == canvas::id());
    is_unclaimed
        && !Popup::is_any_open(ui.ctx())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Gives a field the focus while nothing else in the dialog has it, and returns whether it did. Call it before the
/// field is added.
fn focus_first(ui: &Ui, field: Id) -> bool {
    let is_busy =
        ui.input(|input| input.key_pressed(Key::Tab) || input.key_pressed(Key::Escape) || input.pointer.any_down());
    ui.memory_mut(|memory| {
        let is_free = !is_busy && memory.focused().is_none_or(|focused| focused == canvas::id());
        if is_free {
            memory.request_focus(field);
        }
        is_free
    })
}

/// [`line`], with all its text selected to begin with, so that typing replaces it.
pub fn line_to_replace(ui: &mut Ui, label: &str, text: &mut String) -> bool {
    let id = field_id(label);
    if focus_first(ui, id) {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), id);
    }
    line(ui, label, text)
}

fn field_id(label: &str) -> Id {
    Id::unique(("field", label))
}

/// A one-line field, which has the focus to begin with. Returns whether it was changed.
pub fn line(ui: &mut Ui, label: &str, text: &mut String) -> bool {
    let id = field_id(label);
    focus_first(ui, id);
    let field = TextEdit::singleline(text)
        .id(id)
        .margin(vec2(8.0, 6.0))
        .char_limit(MOST_EDITABLE_BYTES)
        .desired_width(f32::INFINITY);
    ui.add(field).accessible_name(label).changed()
}

/// Width and height, of which the first has the focus to begin with if the form `starts_here`.
pub fn size_fields_from(ui: &mut Ui, size: &mut Size, starts_here: bool) {
    let mut width = size.width();
    let mut height = size.height();
    ui.horizontal(|ui| {
        if starts_here && is_first_showing(ui) {
            let field = ui.next_auto_id();
            ui.memory_mut(|memory| memory.request_focus(field));
        }
        ui.add(DragValue::new(&mut width).range(1..=MAX_SIDE)).accessible_name("Width");
        ui.weak("wide");
        ui.add(DragValue::new(&mut height).range(1..=MAX_SIDE)).accessible_name("Height");
        ui.weak("high");
    });
    *size = Size::clamped(width, height);
}

pub fn size_fields(ui: &mut Ui, size: &mut Size) {
    size_fields_from(ui, size, false);
}

/// Whether this part of a dialog can be seen now, and could not in the frame before.
fn is_first_showing(ui: &Ui) -> bool {
    if ui.is_sizing_pass() {
        return false;
    }
    let frame = ui.ctx().cumulative_frame_nr();
    let last = ui.data_mut(|data| data.get_temp_mut_or_default::<Option<u64>>(ui.scope_id()).replace(frame));
    last.is_none_or(|last| last + 1 < frame)
}
