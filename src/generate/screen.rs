//! A quick look at a change to a long solution on a simple board, which spares most changes a whole search.
//!
//! The waves before the first that touches a changed cell stay as they are, so the search goes on from there. Mostly it
//! soon dies out, or comes back to the old way too early, and the change is hopeless:
//!
//! ```text
//! 0 -> 1 -> ... -> 40 -> 41 -> ... -> 90 -> ... -> 200      the old way
//!                   '--> x ----------^                      the new slide gets to stop 90 in 42 moves
//! ```
//!
//! The latter is a guess, since what was skipped may now come last. It is only ever used to turn a change down.

use super::reach::Reach;
use crate::board::{Cell, Dir, Size, Terrain};
use crate::rules::Rules;
use crate::search::{FAR, Forward, Graph, Node};

/// On a board of fewer cells, too many good changes come back early.
const FEWEST_TO_GUESS: usize = 300;

pub(super) enum Prospect {
    /// No move is other than before.
    Harmless,
    Hopeless,
    Open,
}

#[derive(Clone, Copy)]
struct Mark {
    /// Its distance if it is a stop, before the change.
    depth: u32,
    is_on_way: bool,
    /// The last look that came by.
    look: u32,
}

pub(super) struct Screen {
    size: Size,
    marks: Vec<Mark>,
    looks: u32,
    queue: Vec<Node>,
}

impl Screen {
    const NO_STOP: Mark = Mark { depth: FAR, is_on_way: false, look: 0 };

    pub fn new(size: Size) -> Self {
        Self { size, marks: vec![Self::NO_STOP; size.count()], looks: 0, queue: Vec::new() }
    }

    /// Takes in the board that further changes are made to.
    pub fn renew(&mut self, rules: &Rules, reach: &Reach) {
        let graph = Forward(rules);
        let waves = reach.waves();
        self.marks.fill(Self::NO_STOP);
        self.looks = 0;
        for depth in 0..=waves.depth() {
            for &node in waves.wave(depth) {
                self.marks[graph.index(node)].depth = depth;
            }
        }
        for node in waves.trace(&graph, waves.wave(waves.depth())[0], waves.depth()) {
            self.marks[graph.index(node)].is_on_way = true;
        }
    }

    /// `rules` have the cells `changed`, and `reach` is as before. The waves must not get fewer by more than `slack`.
    pub fn look(&mut self, rules: &Rules, reach: &Reach, changed: impl Iterator<Item = Cell>, slack: u32) -> Prospect {
        let Some(first) = changed.map(|cell| self.first_to_touch(rules, cell)).min().filter(|&first| first < FAR)
        else {
            return Prospect::Harmless;
        };
        let Self { marks, looks, queue, size } = self;
        let guesses = size.count() >= FEWEST_TO_GUESS;
        let graph = Forward(rules);
        // A stop that has been built over is touched by an earlier wave, so none of these is.
        queue.clear();
        queue.extend(reach.waves().wave(first));
        *looks += 1;
        let mut done = 0;
        for depth in first + 1..=reach.waves().depth().saturating_sub(slack) {
            let mut is_early = false;
            for place in std::mem::replace(&mut done, queue.len())..queue.len() {
                graph.successors(queue[place], |next, index| {
                    let mark = &mut marks[index];
                    if mark.depth > first && mark.look != *looks {
                        mark.look = *looks;
                        is_early |= mark.is_on_way && mark.depth > depth + slack;
                        queue.push(next);
                    }
                });
            }
            if (guesses && is_early) || done == queue.len() {
                return Prospect::Hopeless;
            }
        }
        Prospect::Open
    }

    /// The distance of the nearest stop on `cell` or in a clear line with it.
    fn first_to_touch(&self, rules: &Rules, cell: Cell) -> u32 {
        let mut first = self.marks[self.size.index(cell)].depth;
        for dir in Dir::ALL {
            let mut at = cell;
            while let Some(next) =
                self.size.neighbour(at, dir).filter(|&next| !rules.grid()[next].is(Terrain::Obstacle))
            {
                first = first.min(self.marks[self.size.index(next)].depth);
                at = next;
            }
        }
        first
    }
}
