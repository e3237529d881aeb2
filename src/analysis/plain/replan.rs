//! The path after a small edit of a large board, from the moves that were left before it.
//!
//! This is D* Lite. A cell is *consistent* if it has one move more left than the best cell that it
//! leads to. An edit upsets only the cells whose moves meet it. Those are put right, the nearest to the goal first, and
//! each may upset the cells that lead to it. Mostly that soon dies out:
//!
//! ```text
//! 4 3 2 1 G      6 5 X 1 G      Under Walk, an obstacle at X changes two numbers.
//! 5 4 3 2 1      5 4 3 2 1
//! ```
//!
//! A slide's new ends upset all that lies behind them, so the heuristic keeps the work to the cells that a shortest way
//! can rest on. It is a cell's old distance from the robot, which holds up to the first stop whose moves have changed.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::sync::Arc;

use crate::board::{Board, Cell, Dir};
use crate::rules::Rules;
use crate::search::{Backward, CellSet, Distances, FAR, Graph, Outcome, Path, Stops};

/// A simple board with its stops, and the moves from each of its cells to the goal.
#[derive(Debug)]
pub struct Replanner {
    pub board: Board,
    pub stops: Arc<Stops>,
    pub left: Arc<Distances>,
}

impl Replanner {
    /// The answer to another simple `board`, which has these `rules`.
    ///
    /// `None` if more than its tiles and its robot differ, or if it would take a look at over `effort` cells.
    pub fn solve(&self, board: &Board, rules: &Rules, effort: usize) -> Option<Outcome> {
        let (start, goal) = board.ends().ok()?;
        if board.size() != self.board.size() || !board.same_rules(&self.board) || self.board.pieces().goal != Some(goal)
        {
            return None;
        }
        let affected = self.affected_cells(board, rules, effort)?;
        let reached = self.stops.distances();
        let first_affected = affected.iter().map(|&cell| reached.at(cell)).fold(FAR, u32::min);
        let mut plan = Plan {
            rules,
            goal,
            old: &self.left,
            reached,
            reached_up_to: if self.board.pieces().robot == Some(start) { first_affected + 1 } else { 0 },
            is_revised: CellSet::new(board.size()),
            revised: HashMap::new(),
            upset: BinaryHeap::new(),
            effort,
        };
        for cell in affected {
            plan.review(cell)?;
        }
        plan.settle(start)?;
        plan.follow(start)
    }

    /// The changed cells, and each that has a move which gets as far as a neighbour of one. `None` if they are over `most`.
    fn affected_cells(&self, board: &Board, rules: &Rules, most: usize) -> Option<Vec<Cell>> {
        let mut affected = Vec::new();
        for (row, cols) in self.board.grid().differences(board.grid()) {
            let cells = cols.map(|col| Cell::new(row, col as u16));
            for changed in cells.filter(|&cell| board.grid()[cell] != self.board.grid()[cell]) {
                affected.push(changed);
                for dir in Dir::ALL {
                    if let Some(beside) = rules.size().neighbour(changed, dir) {
                        affected.extend((0..=rules.run(beside, dir)).map(|cells| beside.ahead(dir, cells)));
                    }
                }
                if affected.len() > most {
                    return None;
                }
            }
        }
        Some(affected)
    }
}

/// The order in which upset cells are put right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// No way from the robot by this cell to the goal is shorter.
    whole_way: u32,
    /// The lesser of the moves that it has left and that it should have.
    left: u32,
}

/// The old moves left, with revisions. Its methods give `None` once the effort is spent.
struct Plan<'a> {
    rules: &'a Rules,
    goal: Cell,
    old: &'a Distances,
    /// The old moves from the robot, and the most of them that are sure to be needed still.
    reached: &'a Distances,
    reached_up_to: u32,
    /// Asked before `revised`, since most cells are not.
    is_revised: CellSet,
    revised: HashMap<Cell, u32>,
    /// The cells that may be inconsistent.
    upset: BinaryHeap<Reverse<(Key, Cell)>>,
    effort: usize,
}

impl Plan<'_> {
    fn left(&self, cell: Cell) -> u32 {
        if self.is_revised.contains(cell) { self.revised[&cell] } else { self.old.at(cell) }
    }

    /// The moves left that would make `cell` consistent.
    fn due(&self, cell: Cell) -> u32 {
        if cell == self.goal {
            return 0;
        }
        let landings = self.rules.landings(cell).into_iter().filter(|&to| to != cell && !self.rules.is_pit(cell));
        landings.map(|to| self.left(to) + 1).fold(FAR, u32::min)
    }

    fn review(&mut self, cell: Cell) -> Option<()> {
        self.effort = self.effort.checked_sub(1)?;
        let left = self.left(cell);
        let due = self.due(cell);
        if left != due {
            let left = left.min(due);
            let whole_way = self.reached.at(cell).min(self.reached_up_to) + left;
            self.upset.push(Reverse((Key { whole_way, left }, cell)));
        }
        Some(())
    }

    /// Makes every cell consistent that a shortest way from `start` may rest on.
    fn settle(&mut self, start: Cell) -> Option<()> {
        let graph = Backward(self.rules);
        let mut origins = Vec::new();
        while let Some(Reverse((key, cell))) = self.upset.pop()
            && key.whole_way <= self.left(start)
        {
            let left = self.left(cell);
            let due = self.due(cell);
            if left == due || key.left != left.min(due) {
                continue;
            }
            // A cell that has lost its way cannot trust `due` yet, which may come from cells that relied on it.
            self.is_revised.insert(cell);
            self.revised.insert(cell, if due < left { due } else { FAR });
            origins.push(cell);
            // No move ends on a new pit, and those that did have been reviewed.
            if !self.rules.is_pit(cell) {
                graph.successors(cell.pack(), |origin, index| {
                    if index != graph.index(cell.pack()) {
                        origins.push(Cell::unpack(origin));
                    }
                });
            }
            for origin in origins.drain(..) {
                self.review(origin)?;
            }
        }
        Some(())
    }

    /// Takes the first move that leads nearer, again and again.
    fn follow(&self, start: Cell) -> Option<Outcome> {
        let moves = self.left(start);
        if moves == FAR {
            return Some(Outcome::Unsolvable);
        }
        if moves as usize > self.effort {
            return None;
        }
        let mut at = start;
        let mut stops = vec![at.pack()];
        for left in (0..moves).rev() {
            at = self.rules.landings(at).into_iter().find(|&to| self.left(to) == left)?;
            stops.push(at.pack());
        }
        Some(Outcome::Solved(Path::through(&stops)))
    }
}
