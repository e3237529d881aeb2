//! Undo and redo, as differences between boards.

use std::collections::VecDeque;
use std::mem::swap;

use crate::board::{Board, Cell, Grid, Marks, Pieces, Setup, Tile};

/// What differs between two boards, holding the side that is not the present one. Applying it twice changes nothing.
#[derive(Debug)]
struct Difference {
    label: &'static str,
    tiles: Tiles,
    pieces: Pieces,
    setup: Option<Box<Setup>>,
    /// With the memory that they hold beside the other side's.
    marks: Option<(Box<Marks>, usize)>,
}

#[derive(Debug)]
enum Tiles {
    /// Runs within rows: where each starts and how long it is, and their tiles one after another.
    Runs(Vec<(Cell, u16)>, Vec<Tile>),
    /// For a change of size, or of most of the board.
    Whole(Grid),
}

impl Tiles {
    fn between(old: &Grid, new: &Grid) -> Self {
        // Unchanged cells between two changes are kept only while that is cheaper than starting another run.
        const GAP: usize = 32;
        if old.size() != new.size() {
            return Self::Whole(old.clone());
        }
        let mut runs: Vec<(Cell, u16)> = Vec::new();
        let mut tiles = Vec::new();
        for (row, cols) in old.differences(new) {
            let pieces = old.row(row)[cols.clone()].chunks(GAP).zip(new.row(row)[cols.clone()].chunks(GAP));
            for (start, (before, after)) in cols.step_by(GAP).zip(pieces) {
                if before.iter().zip(after).fold(false, |any, (a, b)| any | (a != b)) {
                    let start = Cell::new(row, start as u16);
                    match runs.last_mut().filter(|(at, length)| Cell::new(at.row, at.col + length) == start) {
                        Some((_, length)) => *length += before.len() as u16,
                        None => runs.push((start, before.len() as u16)),
                    }
                    tiles.extend_from_slice(before);
                }
            }
            if tiles.len() > old.size().count().max(1 << 16) / 4 {
                return Self::Whole(old.clone());
            }
        }
        runs.shrink_to_fit();
        tiles.shrink_to_fit();
        Self::Runs(runs, tiles)
    }
}

impl Difference {
    fn apply(&mut self, board: &mut Board) {
        let (grid, pieces, setup, marks) = board.parts_mut();
        swap(pieces, &mut self.pieces);
        if let Some(other) = &mut self.setup {
            swap(setup, other);
        }
        if let Some((other, bytes)) = &mut self.marks {
            swap(marks, other);
            *bytes = other.bytes_beside(marks);
        }
        match &mut self.tiles {
            Tiles::Whole(other) => swap(grid, other),
            Tiles::Runs(runs, tiles) => {
                let mut rest = &mut tiles[..];
                for &(start, length) in &*runs {
                    let run = rest.split_off_mut(..usize::from(length)).unwrap_or_default();
                    grid.edit_row(start.row, |row| row[start.col.into()..][..run.len()].swap_with_slice(run));
                }
            }
        }
    }

    fn bytes(&self) -> usize {
        let text = self.setup.as_ref().map_or(0, |setup| size_of::<Setup>() + setup.name.len() + setup.notes.len());
        size_of::<Self>()
            + text
            + self.marks.as_ref().map_or(0, |&(_, bytes)| bytes)
            + match &self.tiles {
                Tiles::Runs(runs, tiles) => size_of_val(&runs[..]) + tiles.len(),
                Tiles::Whole(grid) => grid.size().count() + 32 * usize::from(grid.size().height()),
            }
    }
}

/// The steps before and after the present board. Past its memory limit it forgets the oldest.
#[derive(Debug)]
pub struct History {
    done: VecDeque<Difference>,
    undone: Vec<Difference>,
    bytes: usize,
    most_bytes: usize,
}

impl Default for History {
    fn default() -> Self {
        Self::within(256 << 20)
    }
}

impl History {
    pub fn within(most_bytes: usize) -> Self {
        Self { done: VecDeque::new(), undone: Vec::new(), bytes: 0, most_bytes }
    }

    /// Records that `old` became `new`, and returns whether they differ.
    pub fn record(&mut self, label: &'static str, old: &Board, new: &Board) -> bool {
        if old == new {
            return false;
        }
        let setup = (old.setup != new.setup).then(|| Box::new(old.setup.clone()));
        let marks = (old.marks() != new.marks())
            .then(|| (Box::new(old.marks().clone()), old.marks().bytes_beside(new.marks())));
        let step = Difference {
            label,
            tiles: Tiles::between(old.grid(), new.grid()),
            pieces: old.pieces().clone(),
            setup,
            marks,
        };
        self.bytes = self.bytes + step.bytes() - self.undone.drain(..).map(|step| step.bytes()).sum::<usize>();
        self.done.push_back(step);
        while self.bytes > self.most_bytes && self.done.len() > 1 {
            self.bytes -= self.done.pop_front().map_or(0, |step| step.bytes());
        }
        true
    }

    pub fn undo(&mut self, board: &mut Board) {
        let step = self.done.pop_back().map(|step| self.apply(step, board));
        self.undone.extend(step);
    }

    pub fn redo(&mut self, board: &mut Board) {
        let step = self.undone.pop().map(|step| self.apply(step, board));
        self.done.extend(step);
    }

    fn apply(&mut self, mut step: Difference, board: &mut Board) -> Difference {
        self.bytes -= step.bytes();
        step.apply(board);
        self.bytes += step.bytes();
        step
    }

    /// What an undo would take back.
    pub fn undo_label(&self) -> Option<&'static str> {
        self.done.back().map(|step| step.label)
    }

    pub fn redo_label(&self) -> Option<&'static str> {
        self.undone.last().map(|step| step.label)
    }
}
