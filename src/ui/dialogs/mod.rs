//! The editor's prompts, as modal dialogs.

mod commands;
mod export;
mod forms;
mod generate;

use egui::{
    Align, Button, Context, Frame, Id, Key, Layout, Margin, Modal, Modifiers, Popup, RichText, ScrollArea,
    TextWrapMode, Ui, vec2,
};

use super::theme;
use crate::editor::prompt::Question;
use crate::editor::{Editor, Prompt};
use crate::format::Excerpt;

/// What the user has done with a dialog in this frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    /// Its button with this index, of which 0 is the main one.
    Button(usize),
    Dismissed,
}

const ACCEPTED: Reply = Reply::Button(0);

pub fn show(ctx: &Context, editor: &mut Editor) {
    let Some(mut prompt) = editor.take_prompt() else { return };
    let (width, name) = match &prompt {
        Prompt::Question(question) => (430.0, &*question.title),
        Prompt::Path { request, .. } => (480.0, request.dialog.title),
        Prompt::New { .. } => (300.0, "New board"),
        Prompt::Resize { .. } => (300.0, "Resize"),
        Prompt::Properties { .. } => (400.0, "Name and notes"),
        Prompt::Rename { .. } => (360.0, "Rename"),
        Prompt::Export(_) => (440.0, "Export"),
        Prompt::Generate => (660.0, "Generate"),
        Prompt::Palette { .. } => (460.0, "Find a command"),
        Prompt::Shortcuts => (640.0, "Keyboard shortcuts"),
    };
    let (name, had_popup) = (name.to_owned(), Popup::is_any_open(ctx));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(Margin::same(18)).corner_radius(10);
    let modal = Modal::new(Id::unique(&name)).frame(frame).show(ctx, |ui| {
        let room = ctx.content_rect().size() - vec2(70.0, 70.0);
        ui.set_width(room.x.min(width));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.heading(&name);
        let area = ScrollArea::vertical().max_height(room.y - 30.0).min_scrolled_height(room.y - 30.0);
        area.show(ui, |ui| contents(ui, editor, &mut prompt)).inner
    });
    let escape = || !had_popup && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    // A stray click must not throw away a form.
    let clicked_away =
        modal.backdrop_response.clicked() && matches!(prompt, Prompt::Palette { .. } | Prompt::Shortcuts);
    match modal.inner.or((escape() || clicked_away).then_some(Reply::Dismissed)) {
        Some(reply) => {
            finish(editor, prompt, reply);
            ctx.request_repaint();
        }
        None => editor.open_prompt(prompt),
    }
}

fn contents(ui: &mut Ui, editor: &mut Editor, prompt: &mut Prompt) -> Option<Reply> {
    match prompt {
        Prompt::Question(question) => ask(ui, question),
        Prompt::Path { request, text } => forms::path(ui, request.dialog.title, text),
        Prompt::New { size } => forms::new_board(ui, size),
        Prompt::Resize { size, anchors } => forms::resize(ui, editor.board(), size, anchors),
        Prompt::Properties { name, notes } => forms::properties(ui, name, notes),
        Prompt::Rename { name, .. } => forms::rename(ui, name),
        Prompt::Export(form) => export::show(ui, editor, form),
        Prompt::Generate => generate::show(ui, editor),
        Prompt::Palette { query, highlighted } => commands::palette(ui, editor, query, highlighted),
        Prompt::Shortcuts => commands::shortcuts(ui),
    }
}

fn finish(editor: &mut Editor, prompt: Prompt, reply: Reply) {
    match (prompt, reply) {
        (Prompt::Question(Question { mut choices, .. }), _) => {
            let index = if let Reply::Button(index) = reply { index } else { choices.len() - 1 };
            editor.choose(choices.swap_remove(index));
        }
        (Prompt::Generate, Reply::Button(index)) => editor.take_generated(index),
        (Prompt::Generate, Reply::Dismissed) => editor.workshop.cancel(),
        (Prompt::Palette { query, .. }, Reply::Button(index)) => {
            commands::matching(editor, &query).get(index).inspect(|(_, entry)| editor.run(entry.command));
        }
        (Prompt::Path { request, text }, ACCEPTED) => editor.use_typed_path(request, &text),
        (Prompt::New { size }, ACCEPTED) => editor.new_board(size),
        (Prompt::Resize { size, anchors }, ACCEPTED) => editor.resize(size, anchors),
        (Prompt::Properties { name, notes }, ACCEPTED) => editor.set_name_and_notes(name, notes),
        (Prompt::Rename { file, name }, ACCEPTED) => editor.rename(&file, &name),
        (Prompt::Export(form), ACCEPTED) => editor.export(form),
        _ => {}
    }
}

fn ask(ui: &mut Ui, question: &Question) -> Option<Reply> {
    ui.label(&question.text);
    if let Some(Excerpt { line, text, column }) = &question.excerpt {
        let (colors, margin) = (theme::colors(ui), format!("{line} | "));
        Frame::NONE.fill(ui.visuals().extreme_bg_color).inner_margin(8).corner_radius(6).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                ui.monospace(format!("{margin}{text}"));
                ui.label(RichText::new(" ".repeat(margin.len() + column) + "^").monospace().color(colors.bad));
            });
        });
    }
    buttons(ui, &question.choices.iter().map(|choice| choice.label).collect::<Vec<_>>())
}

/// A dialog's last row. The first button is the main one, which Enter presses unless a control has a use for it.
fn buttons(ui: &mut Ui, labels: &[&str]) -> Option<Reply> {
    let colors = theme::colors(ui);
    ui.add_space(4.0);
    let row =
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), Layout::right_to_left(Align::Center), |ui| {
            let button = |(index, &label): (usize, &&str)| {
                let main = Button::new(RichText::new(label).font(theme::bold(13.0)).color(colors.on_bright))
                    .fill(colors.accent);
                ui.add(if index == 0 { main } else { Button::new(label) }.min_size(vec2(0.0, 28.0)))
                    .clicked()
                    .then_some(Reply::Button(index))
            };
            labels.iter().enumerate().filter_map(button).last()
        });
    row.inner.or(is_entered(ui).then_some(ACCEPTED))
}

/// Whether Enter was pressed with no control left in focus: a one-line field lets go of it on Enter.
fn is_entered(ui: &Ui) -> bool {
    let is_unclaimed = ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == super::canvas::id());
    is_unclaimed
        && !Popup::is_any_open(ui.ctx())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Gives a field the focus while nothing else in the dialog has it. Call it before the field is added.
fn focus_first(ui: &Ui, field: Id) {
    let is_busy =
        ui.input(|input| input.key_pressed(Key::Tab) || input.key_pressed(Key::Escape) || input.pointer.any_down());
    ui.memory_mut(|memory| {
        if !is_busy && memory.focused().is_none_or(|focused| focused == super::canvas::id()) {
            memory.request_focus(field);
        }
    });
}
