//! Boards out and in by the clipboard, and exports.

use std::path::PathBuf;

use super::document::file_name;
use super::prompt::Choice;
use super::selection::Lifted;
use super::{Editor, Effect, Tool, task};
use crate::board::{Board, Clip};
use crate::export::{ExportError, Look, Target};
use crate::format::text::Spelling;
use crate::format::{self, ron};
use crate::picture::{Layer, Layers, Palette, svg};
use crate::storage::{Fingerprint, Replace};

/// What a picture shows besides the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Puzzle,
    Solution,
    AsShown,
}

/// The choices of an export. They are kept for the next one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportForm {
    pub target: Target,
    pub content: Content,
    pub for_print: bool,
    pub pixels: Option<u32>,
}

impl Default for ExportForm {
    fn default() -> Self {
        Self { target: Target::Png, content: Content::AsShown, for_print: false, pixels: None }
    }
}

impl Editor {
    /// The selection as a board of its own, or else the whole board.
    fn copied(&self) -> Clip {
        self.selected_area().map_or_else(|| self.board().clone().into(), |area| self.board().copy(area))
    }

    /// Copies letters where they lose nothing, and otherwise a board file's text.
    pub(super) fn copy(&mut self, cuts: bool) {
        let (clip, is_part) = (self.copied(), self.selected_area().is_some());
        self.start_task("Copying", move |_| {
            let fits_letters =
                Spelling::Letters.losses(&clip.board).is_empty() && clip.board.pieces().helpers.is_sorted();
            let text = if fits_letters { Spelling::Letters.write(&clip.board) } else { ron::write(&clip.board) };
            let fingerprint = Fingerprint::of(text.trim().as_bytes());
            task::then(move |editor| {
                editor.tell(format_args!(
                    "Copied {} as {}",
                    clip.board.size(),
                    if fits_letters { "letters" } else { "a board file" }
                ));
                editor.clipboard = is_part.then_some((fingerprint, clip));
                editor.effects.push(Effect::CopyText(text));
                if cuts {
                    editor.delete();
                }
            })
        });
    }

    /// Text from the clipboard. A whole puzzle becomes the board; a part, or anything while there is a selection,
    /// is laid onto it.
    pub fn paste(&mut self, text: String) {
        let as_board = std::mem::take(&mut self.pastes_as_board);
        self.release();
        self.when_free(move |editor| {
            let own = editor.clipboard.clone();
            editor.start_task("Reading", move |_| {
                // This window's own copy also has the walls around it.
                let own = own
                    .filter(|(fingerprint, _)| *fingerprint == Fingerprint::of(text.trim().as_bytes()))
                    .map(|(_, clip)| clip);
                let reading = format::read_str(&text);
                task::then(move |editor| match reading {
                    Err(refusal) => editor.refuse("The clipboard does not hold a board", refusal),
                    Ok(reading) => {
                        let (size, room) = (reading.board.size(), editor.board().size());
                        let fits = size.width() <= room.width() && size.height() <= room.height();
                        let is_part =
                            own.is_some() || editor.selected_area().is_some() || reading.board.ends().is_err();
                        if fits && is_part && !as_board && editor.play.is_none() {
                            editor.lay_down(own.unwrap_or(reading.board.into()));
                        } else {
                            editor.open_unsaved(reading.board, format!("Read as {}", reading.read_as));
                        }
                    }
                })
            });
        });
    }

    fn lay_down(&mut self, clip: Clip) {
        let selected = self.selected_area().map(|area| area.min);
        let corner = self
            .focus_cell()
            .filter(|&cell| selected.is_none() || !self.selection.is_some_and(|it| it.contains(cell)))
            .or(selected)
            .unwrap_or(self.cursor);
        self.tool = Tool::Select;
        self.drop_selection(
            Lifted { under: self.board().clone(), clip },
            (corner.row.into(), corner.col.into()),
            "paste",
        );
    }

    pub fn look(&self, form: ExportForm) -> Look {
        let layers = match form.content {
            Content::Puzzle => Layers::default(),
            Content::Solution => Layers::of([Layer::Path]),
            Content::AsShown => self.prefs.layers,
        };
        let palette = if form.for_print { &Palette::PRINT } else { self.prefs.theme.palette() };
        let wave = if form.content == Content::AsShown { self.insight.wave } else { Default::default() };
        Look { layers, wave, known: None, route: self.insight.other_solution(), palette, pixels: form.pixels }
    }

    /// Does `next` at once if `target` holds all of `board` that matters, and otherwise asks first.
    fn mind_losses(
        &mut self,
        target: Target,
        board: &Board,
        label: &'static str,
        next: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        let losses: String = target.losses(board).iter().map(|loss| format!("\n•  {loss}")).collect();
        if losses.is_empty() {
            return next(self);
        }
        let choices = vec![Choice::new(label, next), Choice::nothing("Cancel")];
        self.ask("The answer may change", format_args!("This format cannot hold:{losses}"), choices);
    }

    pub(super) fn copy_as(&mut self, target: Target) {
        let form = ExportForm { content: Content::AsShown, ..self.export_form };
        // Overlays belong to the whole board.
        let (board, look) =
            (if target.is_picture() { self.board().clone() } else { self.copied().board }, self.look(form));
        self.mind_losses(target, &board.clone(), "Copy anyway", move |editor| {
            editor.start_task("Copying", move |budget| {
                let effect = target.render(&board, &look, budget).map(|bytes| match svg::decode_png(&bytes) {
                    Some((size, pixels)) => Effect::CopyImage(size, pixels),
                    None => Effect::CopyText(String::from_utf8(bytes).unwrap_or_default()),
                });
                task::then(move |editor| match effect {
                    Ok(effect) => {
                        editor.effects.push(effect);
                        editor.tell("Copied");
                    }
                    Err(error) => editor.fail("Could not copy", error),
                })
            });
        });
    }

    pub fn export(&mut self, form: ExportForm) {
        self.export_form = form;
        self.mind_losses(form.target, &self.board().clone(), "Export anyway", move |editor| {
            let write = move |editor: &mut Self, path, replace| editor.write_export(form, path, replace);
            editor.ask_for_path(editor.request("Export", editor.new_file(form.target.extension()), write));
        });
    }

    fn write_export(&mut self, form: ExportForm, path: PathBuf, replace: Replace) {
        let (board, look) = (self.board().clone(), self.look(form));
        self.start_task("Exporting", move |budget| {
            let written: Result<(), ExportError> = form.target.write(&board, &look, &path, replace, budget);
            task::then(move |editor| match written {
                Ok(()) => editor.tell(format_args!("Exported {}", file_name(&path))),
                Err(error) => editor.fail(format_args!("Could not export {}", file_name(&path)), error),
            })
        });
    }
}
