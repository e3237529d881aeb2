//! The legend that the user is filling in.

use std::path::PathBuf;
use std::sync::Arc;

use super::proposal::propose;
use super::{Attempt, Import};
use crate::board::{Board, Piece};
use crate::format::tmx::Class;
use crate::format::{Found, Legend, ReadOptions};
use crate::storage::Content;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendForm {
    pub content: Arc<Content>,
    /// `None` for the clipboard's text.
    pub file: Option<PathBuf>,
    pub reason: Reason,
    /// Why it could not be read as it was.
    pub cause: Option<String>,
    pub cells: Arc<[Found]>,
    pub options: ReadOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NotRecognised,
    /// Its boards are open, and are to be read anew.
    Change,
}

impl LegendForm {
    /// For an attempt that was refused, if a legend could help. One that had no legend gets a likely one.
    pub fn after(attempt: &Attempt, file: Option<PathBuf>, reason: Reason) -> Option<Self> {
        let cells = attempt.cells();
        let cause = attempt.result.as_ref().err().map(|refusal| refusal.cause().to_owned());
        let options = if attempt.options.legend.is_empty() { propose(&cells) } else { attempt.options.clone() };
        (!cells.is_empty()).then(|| Self {
            content: Arc::clone(&attempt.content),
            file,
            reason,
            cause,
            cells: cells.into(),
            options,
        })
    }

    /// It starts from what `board` was read as.
    pub fn to_change(import: &Import, file: Option<PathBuf>, board: &Board) -> Self {
        let mut options = import.options.clone();
        if options.legend.is_empty() {
            let meant = import.cells.iter().filter(|found| found.cell != " ");
            options.legend = meant.filter_map(|found| Some((found.cell.clone(), found.meaning?))).collect();
            // A maze's ends are in none of its cells.
            let is_unmarked = |piece| import.part.is_none() && !marks(&options.legend, piece);
            options.robot = board.pieces().robot.filter(|_| is_unmarked(Piece::Robot));
            options.goal = board.pieces().goal.filter(|_| is_unmarked(Piece::Goal));
        }
        options.movement = Some(board.setup.movement);
        options.finish = Some(board.setup.finish);
        Self {
            content: Arc::clone(&import.content),
            file,
            reason: Reason::Change,
            cause: None,
            cells: Arc::clone(&import.cells),
            options,
        }
    }

    pub fn choose(&mut self, cell: &str, meaning: Option<Class>) {
        let options = &mut self.options;
        options.legend.set(cell, meaning);
        // What was floor under a maze's ends may be floor no longer.
        options.robot = None;
        options.goal = None;
    }
}

fn marks(legend: &Legend, piece: Piece) -> bool {
    legend.iter().any(|(_, meaning)| meaning == Class::Piece(piece))
}
