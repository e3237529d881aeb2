//! Where the moves of a team end, by place.

use std::sync::Arc;

use super::state::{Layout, Place};
use crate::board::{Cell, Dir};
use crate::rules::Rules;

/// Boards with up to this many places have the ends of their slides tabulated.
const MOST_TABULATED: usize = 1 << 14;
const UP: usize = Dir::Up as usize;
const DOWN: usize = Dir::Down as usize;
const LEFT: usize = Dir::Left as usize;
const RIGHT: usize = Dir::Right as usize;

pub struct Slides {
    pub rules: Arc<Rules>,
    pub layout: Layout,
    pub goal: Place,
    /// Where the four slides from each place end on an empty board: for the robot, and for a helper.
    ends: [Vec<[Place; 4]>; 2],
}

impl Slides {
    pub fn new(rules: Arc<Rules>, goal: Cell) -> Self {
        let layout = Layout::of(rules.size());
        let mut slides = Self { rules, layout, goal: layout.place(goal), ends: Default::default() };
        if layout.places() <= MOST_TABULATED {
            slides.ends = [false, true].map(|is_helper| {
                let mut table = vec![[0; 4]; layout.places()];
                for cell in layout.size.cells() {
                    table[layout.place(cell) as usize] = slides.scan(cell, is_helper);
                }
                table
            });
        }
        slides
    }

    #[inline(never)]
    fn scan(&self, from: Cell, is_helper: bool) -> [Place; 4] {
        let run = |dir| if is_helper { self.rules.helper_run(from, dir) } else { self.rules.run(from, dir) };
        Dir::ALL.map(|dir| self.layout.place(from.ahead(dir, run(dir))))
    }

    /// Where the four slides from a place end on an empty board, which may be in a pit.
    #[inline(always)]
    pub fn unhindered(&self, from: Place, is_helper: bool) -> [Place; 4] {
        match self.ends[usize::from(is_helper)].get(from as usize) {
            Some(&ends) => ends,
            None => self.scan(self.layout.cell(from), is_helper),
        }
    }

    /// Fills `ends` with where each move of each robot ends: where it starts, if there is no such move.
    #[inline(always)]
    pub fn landings(&self, places: &[Place], ends: &mut [[Place; 4]]) {
        for robot in 0..places.len() {
            ends[robot] = self.unhindered(places[robot], robot > 0);
        }
        // Few pairs of robots are in line with each other, so this asks by the pair and not by the move.
        let row = self.layout.row_step();
        for a in 0..places.len() {
            for b in a + 1..places.len() {
                let apart = places[a] ^ places[b];
                if (apart < row) | (apart & (row - 1) == 0) {
                    let (near, far) = if places[a] < places[b] { (a, b) } else { (b, a) };
                    let (back, forth, step) = if apart < row { (LEFT, RIGHT, 1) } else { (UP, DOWN, row) };
                    ends[near][forth] = ends[near][forth].min(places[far] - step);
                    ends[far][back] = ends[far][back].max(places[near] + step);
                }
            }
        }
        if self.rules.may_have_pits() {
            for (ends, &from) in ends.iter_mut().zip(places) {
                for end in ends.iter_mut().filter(|end| self.is_pit(**end)) {
                    *end = from;
                }
            }
        }
    }

    #[inline(always)]
    pub fn is_pit(&self, place: Place) -> bool {
        self.rules.is_pit(self.layout.cell(place))
    }
}
