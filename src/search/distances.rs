//! Moves to or from each cell, for looking up.

use super::{Backward, Bfs, Budget, Flood, Halt};
use crate::board::{Cell, Size};
use crate::memory;
use crate::rules::Rules;

/// The distance of a cell that cannot be reached. Two of them add up without overflow.
pub const FAR: u32 = u32::MAX >> 2;

/// A number of moves for each cell of a board, or [`FAR`].
#[derive(Clone, Debug)]
pub struct Distances {
    size: Size,
    /// `FAR` less the distance, so that untouched, zeroed memory means "far".
    nearness: Vec<u32>,
}

impl Distances {
    pub fn new(size: Size) -> Self {
        Self { size, nearness: memory::table(0, size.count()) }
    }

    /// The table of a search over packed cells.
    pub fn of(waves: &Bfs, size: Size) -> Self {
        let mut table = Self::new(size);
        for depth in 0..=waves.depth() {
            for &node in waves.wave(depth).iter() {
                table.lower(Cell::unpack(node), depth);
            }
        }
        table
    }

    /// The robot's moves to `goal`, from every cell.
    pub fn to_goal(rules: &Rules, goal: Cell, budget: &Budget) -> Result<Self, Halt> {
        if Flood::suits_all_waves(rules) {
            return Ok(Self::of(&Flood::new(rules, goal, budget)?.to_waves(&Backward(rules)), rules.size()));
        }
        let mut waves = Bfs::new(&Backward(rules), [goal.pack()]);
        waves.spread(&Backward(rules), None, budget)?;
        Ok(Self::of(&waves, rules.size()))
    }

    /// The distance, or [`FAR`].
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> u32 {
        self.by_index(self.size.index(cell))
    }

    /// [`Self::at`] the cell with this [`Size::index`].
    #[inline(always)]
    pub fn by_index(&self, index: usize) -> u32 {
        FAR - self.nearness[index]
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        Some(self.at(cell)).filter(|&distance| distance < FAR)
    }

    /// Sets a distance that is below the cell's present one.
    #[inline(always)]
    pub fn lower(&mut self, cell: Cell, distance: u32) {
        self.nearness[self.size.index(cell)] = FAR - distance;
    }
}
