//! The frame around every prompt, and which view fills it.

use egui::{Context, Frame, Id, Key, Margin, Modal, Modifiers, Popup, RichText, ScrollArea, TextWrapMode, Ui, vec2};

use super::controls::buttons;
use super::{commands, export, forms, generate, legend, quarters, summary};
use crate::editor::prompt::Question;
use crate::editor::{Form, Input, Prompt, Reply};
use crate::format::Excerpt;
use crate::ui::game::robots;
use crate::ui::handle::Handle;
use crate::ui::theme;

pub fn show(ctx: &Context, editor: &Handle) {
    let Some(prompt) = editor.prompt() else { return };
    let (width, name) = match prompt {
        Prompt::Question(question) => (430.0, &*question.title),
        Prompt::Form(Form::Path { title, .. }) => (480.0, *title),
        Prompt::Form(Form::New { .. }) => (300.0, "New board"),
        Prompt::Form(Form::Resize { .. }) => (300.0, "Resize"),
        Prompt::Form(Form::NameAndNotes { .. }) => (400.0, "Name and notes"),
        Prompt::Form(Form::Rename { .. } | Form::RenameLevel { .. }) => (360.0, "Rename"),
        Prompt::Form(Form::Robots { .. }) => (500.0, "Robots"),
        Prompt::Form(Form::KeepQuarter { .. }) => (320.0, "Keep a quarter"),
        Prompt::Form(Form::Assemble { .. }) => (620.0, "A board from quarters"),
        Prompt::Form(Form::NamePack { .. }) => (360.0, "Name the pack"),
        Prompt::Form(Form::Summary(_)) => (520.0, "Summary"),
        Prompt::Form(Form::Export { .. }) => (480.0, "Export"),
        Prompt::Form(Form::ExportPack(_)) => (480.0, "Export the pack"),
        Prompt::Form(Form::Compare { .. }) => (360.0, "Compare with"),
        Prompt::Form(Form::Legend(_)) => (700.0, "Legend"),
        Prompt::Form(Form::Generate) => (generate::WIDTH, "Generate"),
        Prompt::Form(Form::Palette { .. }) => (460.0, "Find a command"),
        Prompt::Form(Form::Shortcuts) => (640.0, "Keyboard shortcuts"),
    };
    let had_popup = Popup::is_any_open(ctx);
    let frame = Frame::popup(&ctx.global_style()).inner_margin(Margin::same(18)).corner_radius(10);
    let modal = Modal::new(Id::unique(name)).frame(frame).show(ctx, |ui| {
        let room = ctx.content_rect().size() - vec2(70.0, 70.0);
        ui.set_width(room.x.min(width));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.heading(name);
        let area = ScrollArea::vertical().max_height(room.y - 30.0).min_scrolled_height(room.y - 30.0);
        let contents = area.show(ui, |ui| match prompt {
            Prompt::Question(question) => ask(ui, question),
            Prompt::Form(form) => fill_in(ui, editor, form),
        });
        contents.inner
    });
    let escape = || !had_popup && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    // A stray click must not throw away a form.
    let clicked_away = modal.backdrop_response.clicked()
        && matches!(prompt, Prompt::Form(Form::Palette { .. } | Form::Shortcuts | Form::Compare { .. }));
    if let Some(reply) = modal.inner.or((escape() || clicked_away).then_some(Reply::Dismiss)) {
        editor.send(reply);
    }
}

/// The view changes a copy of the form, which goes to the editor.
fn fill_in(ui: &mut Ui, editor: &Handle, shown: &Form) -> Option<Reply> {
    let board = |id| editor.document_by_id(id).unwrap_or(editor.document());
    let mut form = shown.clone();
    let reply = match &mut form {
        Form::Path { title, text } => forms::path(ui, title, text),
        Form::New { size } => forms::new_board(ui, size),
        Form::Resize { document, size, anchors } => forms::resize(ui, board(*document).board(), size, anchors),
        Form::NameAndNotes { document, .. } => return forms::name_and_notes(ui, editor, board(*document)),
        Form::Rename { name, .. } => forms::name(ui, "File name", name, "Rename file"),
        Form::RenameLevel { name, .. } => forms::name(ui, "Level name", name, "Rename level"),
        Form::NamePack { name } => forms::name(ui, "Pack name", name, "OK"),
        Form::Robots { document } => {
            robots::show(ui, editor, *document, board(*document).board());
            buttons(ui, &["Close"])
        }
        Form::KeepQuarter { document, corner, name } => quarters::keep(ui, board(*document).board(), corner, name),
        Form::Assemble { choice, corner } => quarters::assemble(ui, editor, choice, corner),
        Form::Summary(scores) => summary::show(ui, scores),
        Form::Export { document, choices } => {
            export::show(ui, board(*document).board(), &editor.prefs().legends, choices)
        }
        Form::ExportPack(choices) => export::show_for_pack(ui, editor.board(), &editor.prefs().legends, choices),
        Form::Compare { document } => forms::compare(ui, editor, *document),
        Form::Legend(form) => legend::show(ui, editor.trial(), form),
        Form::Generate => generate::show(ui, editor),
        Form::Palette { query, highlighted } => commands::palette(ui, editor, query, highlighted),
        Form::Shortcuts => commands::shortcuts(ui),
    };
    if form != *shown {
        editor.send(Input::FillIn(form));
    }
    reply
}

fn ask(ui: &mut Ui, question: &Question) -> Option<Reply> {
    ui.label(&question.text);
    if let Some(Excerpt { line, text, column }) = &question.excerpt {
        let colors = theme::colors(ui);
        let margin = format!("{line} | ");
        Frame::NONE.fill(ui.visuals().extreme_bg_color).inner_margin(8).corner_radius(6).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
                ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
                ui.monospace(format!("{margin}{text}"));
                ui.label(RichText::new(" ".repeat(margin.len() + column) + "^").monospace().color(colors.bad));
            });
        });
    }
    buttons(ui, &question.labels())
}
