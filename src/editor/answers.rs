//! What follows when something that was waited for comes back: the user's reply to a prompt, or a task's result.

use super::command::Mode;
use super::document::{Buffer, Done, Request};
use super::files::{Fetched, Open};
use super::import::Reason;
use super::library::Change;
use super::prompt::{Action, Question};
use super::tabs::Placement;
use super::tools::{Floating, Pasted};
use super::workspace::Workspace;
use super::{Document, DocumentId, Editor, Effect, Form, Prompt, Reply, Tool, files};
use crate::board::{Board, Clip};
use crate::picture::svg;
use crate::storage::Replace;

impl Editor {
    pub(super) fn take_reply(&mut self, reply: Reply) {
        match (self.workspace.prompts.take(), reply) {
            (Some(Prompt::Question(Question { answers, .. })), _) => {
                let index = if let Reply::Button(index) = reply { index } else { answers.len() - 1 };
                self.act(answers.into_iter().nth(index).map_or(Action::Nothing, |(_, action)| action));
            }
            (Some(Prompt::Form(form)), Reply::ACCEPT) => self.accept(form),
            (Some(Prompt::Form(form)), _) => self.dismiss(form),
            (None, _) => {}
        }
    }

    fn act(&mut self, action: Action) {
        let Self { workspace, files, .. } = self;
        match action {
            Action::Nothing => files.stay(),
            Action::Request(id, request) => {
                if let Some(document) = workspace.tabs.get_mut(id) {
                    document.queue.push(request);
                }
            }
            Action::SaveOver(id, content) => files.save(id, Some(content), workspace),
            Action::AskForPath(purpose) => files.ask_for_path(purpose, workspace),
            Action::Replace(purpose, path) => files.use_path(purpose, path, Replace::Allowed, workspace),
            Action::SaveAndLeave(leaving) => files.save_and_leave(leaving, workspace),
            Action::Abandon(leaving, given_up) => files.go_ahead(leaving, &given_up, workspace),
            Action::Reload(id) => files.reload(id, true),
            Action::KeepMine(id) => {
                if let Some(document) = workspace.tabs.get_mut(id) {
                    document.editing.set_saved(None);
                }
            }
            Action::RestoreCopies => files.recovery.restore(workspace),
            Action::DiscardCopies => files.recovery.discard(),
            Action::LeaveCopies => files.recovery.leave(),
        }
    }

    fn accept(&mut self, form: Form) {
        let workspace = &mut self.workspace;
        match form {
            Form::Path { text, .. } => self.files.take_typed_path(Some(text), workspace),
            Form::New { size } => workspace.tabs.add(Document::new(Buffer::new(Board::empty(size))), Placement::OwnTab),
            Form::Resize { document, size, anchors } => {
                self.act(Action::Request(document, Request::Resize { size, anchors }))
            }
            Form::Legend(form) => self.files.open(Open::WithLegend(Box::new(form)), workspace),
            Form::Rename { file, name } => self.files.rename(file, name),
            Form::RenameLevel { file, name } => self.files.open(Open::Renamed { file, name }, workspace),
            Form::NamePack { name } => {
                self.change_pack("naming the pack".to_owned(), Change::SetName(name.trim().to_owned()));
            }
            Form::Export { document, choices } => {
                self.last_export = choices;
                let export = Action::Request(document, Request::Export(choices));
                let legend = workspace.prefs.legends.legend(choices.legend);
                let board = workspace.tabs.get(document).map(Document::board);
                match board.and_then(|board| {
                    files::question_of_losses(choices.target, board, &legend, "Export anyway", export.clone())
                }) {
                    Some(question) => workspace.prompts.ask_first(question),
                    None => self.act(export),
                }
            }
            Form::KeepQuarter { document, corner, name } => self.keep_quarter(document, corner, name.trim()),
            Form::Assemble { choice, .. } => self.assemble(&choice),
            Form::ExportPack(choices) => self.export_pack(choices),
            Form::NameAndNotes { document, .. } => {
                if let Some(document) = workspace.tabs.get_mut(document) {
                    document.editing.release(&mut workspace.notices);
                }
            }
            Form::Generate
            | Form::Robots { .. }
            | Form::Summary(_)
            | Form::Compare { .. }
            | Form::Palette { .. }
            | Form::Shortcuts => self.dismiss(form),
        }
    }

    fn dismiss(&mut self, form: Form) {
        match form {
            Form::Path { .. } => self.files.take_typed_path(None, &mut self.workspace),
            Form::Generate => self.generator.stop(),
            Form::NameAndNotes { document, old_name, old_notes } => {
                if let Some(document) = self.workspace.tabs.get_mut(document) {
                    document.editing.retitle(Some(old_name), Some(old_notes));
                    document.editing.release(&mut self.workspace.notices);
                }
            }
            _ => {}
        }
    }

    pub(super) fn take_result(&mut self, id: DocumentId, done: Done) {
        let Workspace { tabs, prompts, notices, effects, jobs, .. } = &mut self.workspace;
        let Some(document) = tabs.get_mut(id) else { return };
        match done {
            Done::Edited(edited) => document.take_edit(edited, jobs, notices),
            Done::Dealt(dealt) => self.begin_round(id, dealt),
            Done::Hardest(cell, news) => {
                document.editing.show_cursor_at(cell);
                document.camera.show(document.board().size(), cell);
                notices.tell(news);
            }
            Done::Solution(index, route) => document.insight.other = Some((index, route)),
            Done::Copied { copied, cuts } => {
                self.clipboard = copied.clipboard;
                effects.push(Effect::CopyText(copied.text));
                notices.tell(copied.news);
                if cuts {
                    document.editing.delete();
                }
            }
            Done::Rendered(Ok(bytes)) => {
                effects.push(match svg::decode_png(&bytes) {
                    Some((size, pixels)) => Effect::CopyImage(size, pixels),
                    None => Effect::CopyText(String::from_utf8(bytes).unwrap_or_default()),
                });
                notices.tell("Copied");
            }
            Done::Rendered(Err(cause)) => prompts.ask(Question::failure("Could not copy", cause)),
            Done::Pasted { pasted, as_board } => self.paste(id, pasted, as_board),
            Done::Failed(why) => notices.warn(why),
        }
    }

    /// A whole puzzle opens in a tab. A part, or anything while there is a selection, is laid onto the board.
    fn paste(&mut self, id: DocumentId, Pasted { attempt, clip, is_part }: Pasted, as_board: bool) {
        let is_editable = self.mode() == Mode::Editing && self.shows_board();
        let Workspace { tabs, notices, .. } = &mut self.workspace;
        let Some(document) = tabs.get_mut(id) else { return };
        let room = document.board().size();
        let fits =
            |clip: &Clip| clip.board.size().width() <= room.width() && clip.board.size().height() <= room.height();
        let selected = document.editing.selected_area();
        let is_laid_on = !as_board && is_editable && (is_part || selected.is_some());
        let Some(clip) = clip.filter(|clip| is_laid_on && fits(clip)) else {
            self.shows_overview = false;
            let failure = "The clipboard does not hold a board";
            Fetched { attempt, file: None }.open(
                Placement::OwnTab,
                Reason::NotRecognised,
                failure,
                &mut self.workspace,
            );
            return;
        };
        let pointed_at = document.focus_cell().filter(|&cell| selected.is_none_or(|area| !area.contains(cell)));
        let corner = pointed_at.unwrap_or(document.editing.selected_area_or_cursor().min);
        self.toolbox.tool = Tool::Select;
        document.editing.put_down("paste", Floating::over(document.board().clone(), clip, corner), notices);
    }
}
