//! Boards as plain text, in every spelling that people have them in.
//!
//! Reading has two steps: find the rows among whatever surrounds them (`lines`, `code`), then read their cells as
//! one kind of board (`kind`, `cells`). Nothing is padded or guessed.

mod cells;
mod code;
mod kind;
mod lines;
mod write;

pub use write::{Loss, Spelling};

use super::{Refusal, SourceText};
use crate::board::Board;
use kind::{Kind, cell_count, is_all_cells};

/// The board, and how it was read.
pub(super) fn read(source: SourceText) -> Result<(Board, String), Refusal> {
    if let Some(rows) = lines::moving_ai(source)? {
        return cells::read(source, &rows, Kind::MovingAi);
    }
    let rows = match code::rows(source)? {
        // Quotes and brackets also turn up in titles, so the reading with more cells is the board.
        Some(rows) if rows.iter().map(|row| cell_count(row)).sum::<usize>() > bare_cells(source.0) => rows,
        _ => lines::rows(source, code::block(source.0).unwrap_or(source.0))?,
    };
    cells::read(source, &rows, Kind::of(&rows))
}

/// The cells on lines that hold nothing else.
fn bare_cells(text: &str) -> usize {
    lines::split(text).filter(|line| is_all_cells(line) && !line.contains(['"', '\''])).map(cell_count).sum()
}
