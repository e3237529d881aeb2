//! The cells that moves touch. A change anywhere else alters no move, so its answer needs no search.

use std::sync::Arc;

use crate::board::{Cell, Dir, Size};
use crate::rules::{Action, Event, Position, Rules, Trace};
use crate::search::space::{Id, Scope, Space};
use crate::search::{Budget, CellSet, Path};

/// With more positions than this, hardly a cell is left untouched.
const MOST_POSITIONS: usize = 50_000;

/// Where a robot or a block stands or goes, also in a move that fails, before the board can be solved.
pub struct Touched {
    size: Size,
    /// `None` stands for all.
    cells: Option<CellSet>,
}

impl Touched {
    /// `solution` is a shortest one, if there is any.
    pub fn of(rules: &Arc<Rules>, start: &Position, solution: Option<&Path>, budget: &Budget) -> Self {
        let size = rules.size();
        let moves = solution.map_or(u32::MAX, Path::move_count);
        let mut space = Space::new(Arc::clone(rules), start.clone(), Scope::PLAY);
        let explored = space.explore(budget, |space| space.known_depth() >= moves || space.len() > MOST_POSITIONS);
        if explored.is_err() || space.len() > MOST_POSITIONS {
            return Self { size, cells: None };
        }
        let mut entered = Entered(CellSet::of(size, space.piece_cells(0)));
        for id in (0..space.len() as Id).take_while(|&id| space.depth(id) < moves) {
            let position = space.position(id);
            for action in Action::all(position.robots().len()) {
                // A fall or an endless move counts too, since an obstacle could cut it short.
                let _ = rules.play(&position, action, &mut entered);
            }
        }
        Self { size, cells: Some(entered.0) }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.as_ref().is_none_or(|cells| cells.contains(cell))
    }

    /// Whether a move enters `cell`, or may be stopped by it or by one of its thin walls.
    pub fn is_near(&self, cell: Cell) -> bool {
        self.contains(cell) || Dir::ALL.into_iter().any(|dir| self.contains(self.size.wrapping_neighbour(cell, dir)))
    }
}

struct Entered(CellSet);

impl Trace for Entered {
    fn record(&mut self, event: Event) {
        self.0.insert(event.ends().1);
        if let Event::Slide { from, to, .. } = event {
            for cell in from.through(to) {
                self.0.insert(cell);
            }
        }
    }
}
