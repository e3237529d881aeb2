//! The part of the bound that counts the cost of bringing a blocker, for every place of the robot and of one helper.
//!
//! A table has a row for each place and a byte for each place of the helper. Whole rows are worked on at once, which
//! vectorises. Bytes saturate, and so only ever err low.

use super::block::{BLOCK, Narrow};
use super::state::{Layout, Place};
use crate::board::{Cell, Dir};
use crate::rules::Rules;
use crate::search::{Budget, Distances, Halt};

/// The largest table. It does not depend on the budget, or the path would.
const MOST_BYTES: usize = 200 << 20;

/// How many states a search gets through in the time that the table takes; `None` if the board is too large for one.
pub fn cost_in_states(layout: Layout) -> Option<usize> {
    Some(layout.places().pow(2)).filter(|&bytes| bytes <= MOST_BYTES).map(|bytes| bytes / 256)
}

/// The cell on which a helper stops a slide at `cell` that would otherwise go on.
pub fn blocker(rules: &Rules, cell: Cell, dir: Dir) -> Option<Cell> {
    let next = cell.ahead(dir, 1);
    (!rules.always_halts(cell) && rules.run(cell, dir) > 0 && !rules.is_pit(next)).then_some(next)
}

/// By the robot's place, then a helper's: the bound if that helper makes the last stop, or none does.
pub struct Pairs {
    layout: Layout,
    bytes: Vec<u8>,
}

/// Lowers each byte of `row` to that of `other` plus `extra`, and returns whether any changed.
#[inline(always)]
pub fn lower(row: &mut [u8], other: &[u8], extra: u8) -> bool {
    let mut changed = 0;
    for (byte, other) in row.iter_mut().zip(other) {
        let least = other.saturating_add(extra).min(*byte);
        changed |= least ^ std::mem::replace(byte, least);
    }
    changed != 0
}

fn check_now_and_then(cell: Cell, budget: &Budget) -> Result<(), Halt> {
    if cell.col % 32 == 17 || cell.row % 32 == 17 { budget.check() } else { Ok(()) }
}

impl Pairs {
    pub fn build(rules: &Rules, layout: Layout, alone: &Distances, budget: &Budget) -> Result<Self, Halt> {
        let _tables = budget.reserve(2 * layout.places().pow(2))?;
        let mut for_helpers = rules.clone();
        for_helpers.set_catch(None);
        let mut bring = Self::new(layout, budget)?;
        for cell in layout.size.cells() {
            bring.row(cell)[layout.place(cell) as usize] = 0;
        }
        bring.relax(&for_helpers, budget)?;

        let mut total = Self::new(layout, budget)?;
        let near = || layout.size.cells().filter_map(|cell| Some((cell, u8::try_from(alone.get(cell)?).ok()?)));
        for (stop, left) in near() {
            for (dir, blocker) in Dir::ALL.into_iter().filter_map(|dir| Some((dir, blocker(rules, stop, dir)?))) {
                for from in stop.through(stop.ahead(dir.opposite(), rules.approach(stop, dir))) {
                    lower(total.row(from), bring.row(blocker), left.saturating_add(1));
                }
            }
            check_now_and_then(stop, budget)?;
        }
        total.relax(rules, budget)?;
        for (robot, left) in near() {
            for byte in total.row(robot) {
                *byte = left.min(*byte);
            }
            check_now_and_then(robot, budget)?;
        }
        Ok(total)
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    pub fn at(&self, robot: Place, helper: Place) -> u8 {
        self.bytes[robot as usize * self.layout.places() + helper as usize]
    }

    /// [`Self::at`] for a whole block.
    #[inline(never)]
    pub fn gather<T: Narrow>(&self, robots: &[T; BLOCK], helpers: &[T; BLOCK], bounds: &mut [u8; BLOCK]) {
        // Rows of 256 places need no multiplication, and no check of the index.
        if let Ok(table) = <&[u8; 1 << 16]>::try_from(&self.bytes[..]) {
            let indices: [u16; BLOCK] =
                std::array::from_fn(|at| (robots[at].place() << 8 | helpers[at].place()) as u16);
            for (bound, index) in bounds.iter_mut().zip(&indices) {
                *bound = table[usize::from(*index)];
            }
        } else {
            for (at, bound) in bounds.iter_mut().enumerate() {
                *bound = self.at(robots[at].place(), helpers[at].place());
            }
        }
    }

    fn new(layout: Layout, budget: &Budget) -> Result<Self, Halt> {
        let total = layout.places().pow(2);
        let mut bytes = Vec::with_capacity(total);
        while bytes.len() < total {
            budget.check()?;
            bytes.resize(total.min(bytes.len() + (4 << 20)), u8::MAX);
        }
        Ok(Self { layout, bytes })
    }

    fn row(&mut self, cell: Cell) -> &mut [u8] {
        let places = self.layout.places();
        &mut self.bytes[self.layout.place(cell) as usize * places..][..places]
    }

    /// Spreads the rows by relaxed moves: any cell of a lane is one move from any other.
    fn relax(&mut self, rules: &Rules, budget: &Budget) -> Result<(), Halt> {
        let starts_lane =
            |cell: Cell, dir: Dir| !rules.is_pit(cell) && (rules.always_halts(cell) || rules.approach(cell, dir) == 0);
        let mut lanes = Vec::new();
        for dir in [Dir::Right, Dir::Down] {
            let starts = self.layout.size.cells().filter(|&cell| starts_lane(cell, dir));
            let ends = starts.map(|cell| (cell, cell.ahead(dir, rules.approach(cell, dir.opposite()))));
            lanes.extend(ends.filter(|(first, last)| first != last));
        }
        let mut least = vec![0; self.layout.places()];
        // A lane is stale once one of its rows has changed since it was last spread.
        let mut changed_at = vec![1; self.layout.places()];
        let mut spread_at = vec![0; lanes.len()];
        let mut clock = 1;
        loop {
            let round_began = clock;
            for (&(first, last), spread_at) in lanes.iter().zip(&mut spread_at) {
                let layout = self.layout;
                let cells = || [first].into_iter().chain(first.through(last));
                if cells().all(|cell| changed_at[layout.place(cell) as usize] <= *spread_at) {
                    continue;
                }
                clock += 1;
                *spread_at = clock;
                least.fill(u8::MAX);
                for cell in cells() {
                    lower(&mut least, self.row(cell), 0);
                }
                for cell in cells() {
                    if lower(self.row(cell), &least, 1) {
                        changed_at[layout.place(cell) as usize] = clock;
                    }
                }
                if clock % 64 == 0 {
                    budget.check()?;
                }
            }
            if clock == round_began {
                return Ok(());
            }
        }
    }
}
