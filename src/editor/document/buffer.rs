//! A board with its history, and whether it is saved.

use super::history::History;
use crate::board::Board;

#[derive(Debug)]
pub struct Buffer {
    board: Board,
    /// The board as the history knows it. It differs while an edit, such as a stroke, is still open.
    recorded: Board,
    open_edit: Option<&'static str>,
    history: History,
    /// What can be had again without this window: the file's content, a sample, or an empty board.
    saved: Option<Board>,
    is_unsaved: bool,
    revision: u64,
}

impl Buffer {
    /// A board that would be no loss as it is.
    pub fn new(board: Board) -> Self {
        Self {
            recorded: board.clone(),
            saved: Some(board.clone()),
            board,
            open_edit: None,
            history: History::default(),
            is_unsaved: false,
            revision: 0,
        }
    }

    /// A board that exists nowhere else.
    pub fn unsaved(board: Board) -> Self {
        Self { saved: None, is_unsaved: true, ..Self::new(board) }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn saved(&self) -> Option<&Board> {
        self.saved.as_ref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What is on disk now: `None` if the file is gone.
    pub fn set_saved(&mut self, saved: Option<Board>) {
        self.saved = saved;
        self.is_unsaved = self.saved.as_ref() != Some(&self.board);
    }

    /// Changes the board, and returns whether it differs. Changes with the same label are one step until
    /// [`Self::close_edit`].
    pub fn edit(&mut self, label: &'static str, board: Board) -> bool {
        if self.open_edit != Some(label) {
            self.close_edit();
        }
        let differs = board != self.board;
        if differs {
            self.board = board;
            self.open_edit = Some(label);
            self.changed();
        }
        differs
    }

    /// Makes the open edit a step of the history, unless it came to nothing.
    pub fn close_edit(&mut self) {
        if let Some(label) = self.open_edit.take() {
            self.history.record(label, &self.recorded, &self.board);
            self.recorded = self.board.clone();
        }
    }

    /// Drops the open edit.
    pub fn revert_edit(&mut self) {
        if self.open_edit.take().is_some() {
            self.board = self.recorded.clone();
            self.changed();
        }
    }

    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn travel(&mut self, step: fn(&mut History, &mut Board)) {
        self.close_edit();
        step(&mut self.history, &mut self.board);
        self.recorded = self.board.clone();
        self.changed();
    }

    pub fn undo_label(&self) -> Option<&'static str> {
        self.open_edit.or(self.history.undo_label())
    }

    pub fn redo_label(&self) -> Option<&'static str> {
        self.history.redo_label().filter(|_| self.open_edit.is_none())
    }

    fn changed(&mut self) {
        self.revision += 1;
        self.is_unsaved = self.saved.as_ref() != Some(&self.board);
    }
}
