//! What the user does with the generator, and where its boards go.

use super::document::Buffer;
use super::generator::GeneratorInput;
use super::tabs::Placement;
use super::{Document, DocumentId, Editor, Form, Prompt};
use crate::analysis::plural;
use crate::board::Board;

impl Editor {
    /// Opens the gallery, for new boards or to fill that of a document.
    pub(super) fn open_generator(&mut self, filled: Option<DocumentId>) {
        self.turn_generator_to(filled);
        self.workspace.prompts.open(Form::Generate);
    }

    fn turn_generator_to(&mut self, filled: Option<DocumentId>) {
        let document = filled.and_then(|id| self.workspace.tabs.get(id));
        self.generator.open(document.map(|document| (document.id(), document.board().clone())), &self.workspace.jobs);
    }

    pub(super) fn use_generator(&mut self, input: GeneratorInput) {
        let is_shown = matches!(self.prompt(), Some(Prompt::Form(Form::Generate)));
        let jobs = &self.workspace.jobs;
        match input {
            GeneratorInput::SetUp(settings) => {
                if self.generator.set_up(*settings) && is_shown {
                    self.generator.start(jobs);
                }
            }
            GeneratorInput::Fill(fills) => self.turn_generator_to(fills.then(|| self.document().id())),
            GeneratorInput::Start => self.generator.start(jobs),
            GeneratorInput::Stop => self.generator.stop(),
            GeneratorInput::Vary(index) => self.generator.vary(index, jobs),
            GeneratorInput::Try(index) => self.try_generated(index),
            GeneratorInput::TakeAll => self.take_all_generated(),
        }
    }

    /// A filling is one step of its document's history. A new board takes the tab of the last one from this gallery,
    /// unless that has been edited or saved: it can be had again from there.
    fn try_generated(&mut self, index: usize) {
        let Some(card) = self.generator.cards().get(index).cloned() else { return };
        let mut board = card.found.board.clone();
        let workspace = &mut self.workspace;
        let filled = self.generator.filled_document().and_then(|id| workspace.tabs.get_mut(id));
        if let Some(document) = filled.filter(|document| document.queue.is_idle()) {
            board.take_name_and_notes(document.board());
            document.editing.replace("fill the board", board);
            self.generator.note_try(&card, document.id());
        } else {
            let document = Document::new(Buffer::unsaved(board));
            let earlier = self.generator.note_try(&card, document.id());
            workspace.tabs.add(document, Placement::OwnTab);
            let is_as_generated = |old: &Document| old.revision() == 0 && old.path().is_none() && old.queue.is_idle();
            let replaced = earlier.filter(|&id| workspace.tabs.get(id).is_some_and(is_as_generated));
            if let Some(closed) = replaced.and_then(|id| workspace.tabs.close(id)) {
                closed.hide(&workspace.jobs);
            }
        }
        workspace.notices.tell(format_args!("Generated with seed {}", self.generator.seed()));
    }

    fn take_all_generated(&mut self) {
        let boards: Vec<Board> = self.generator.cards().iter().map(|card| card.found.board.clone()).collect();
        let count = boards.len();
        if self.library().pack().is_some() {
            for board in boards {
                let last = self.library().pack().and_then(|pack| pack.levels.last());
                self.add_as_level(board, last.map(|level| level.path.clone()));
            }
            self.workspace.notices.tell(format_args!("Added {} to the pack", plural(count, "level")));
        } else {
            for board in boards {
                self.workspace.tabs.add(Document::new(Buffer::unsaved(board)), Placement::OwnTab);
            }
        }
    }
}
