//! Breadth-first search for a robot that walks, 64 cells at a time.
//!
//! The board is cut into blocks of 8x8 cells, and a wave is a list of blocks, each with a word that has a bit for each
//! of its cells. One shift then moves all of them a step, and those on the block's rim cross into the next block:
//!
//! ```text
//!  0  8 16 .. 56      down  is << 1, or from row 7 to row 0 of the block below, >> 7
//!  1  9 17 .. 57      right is << 8, or from column 7 to column 0 of the block beside, >> 56
//!  :            :
//!  7 15 23 .. 63
//! ```

use super::{Bfs, Budget, Graph, Halt, Move, Outcome, Path};
use crate::board::{Cell, Dir};
use crate::memory;
use crate::rules::Rules;

const SIDE: u16 = 8;
const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;
/// On a smaller board, a plain search is done before the blocks have paid for themselves.
const FEWEST_CELLS: usize = 1 << 16;
/// Parts of waves between two looks at the budget.
const CHECK_EVERY: usize = 1 << 15;

/// Sets of the cells of one block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block {
    /// Those that have each move, in the order of [`Dir::ALL`].
    exits: [u64; 4],
    /// Those that no wave has reached yet.
    unseen: u64,
    /// Those of the wave that is being gathered.
    arriving: u64,
    /// Those whose distance [`has_high_phase`].
    high_phase: u64,
}

impl Block {
    const UNSEEN: Self = Self { exits: [0; 4], unseen: u64::MAX, arriving: 0, high_phase: 0 };
}

/// Neighbours are always one move nearer or one move farther, and this bit of the distance tells the two apart.
fn has_high_phase(distance: u32) -> bool {
    distance & 2 != 0
}

/// The cells of one wave that lie in one block.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
struct Part {
    block: u32,
    cells: u64,
}

/// How blocks are numbered: row by row, after a spare row, so that every block has four others around it.
#[derive(Clone, Copy, Debug)]
struct Layout {
    across: u32,
}

impl Layout {
    #[inline(always)]
    fn part_of(self, cell: Cell) -> Part {
        let block = u32::from(cell.row / SIDE + 1) * self.across + u32::from(cell.col / SIDE);
        Part { block, cells: 1 << (cell.col % SIDE * SIDE + cell.row % SIDE) }
    }

    #[inline(always)]
    fn cells_of(self, Part { block, mut cells }: Part) -> impl Iterator<Item = Cell> {
        let corner = Cell::new((block / self.across - 1) as u16 * SIDE, (block % self.across) as u16 * SIDE);
        std::iter::from_fn(move || {
            let bit = cells.trailing_zeros() as u16;
            cells &= cells.checked_sub(1)?;
            Some(Cell::new(corner.row + bit % SIDE, corner.col + bit / SIDE))
        })
    }
}

/// A search under way, which holds only its last wave.
struct Front {
    layout: Layout,
    blocks: Vec<Block>,
    wave: Vec<Part>,
    depth: u32,
    /// Scratch space for the blocks that the next wave arrives in.
    arrivals: Vec<u32>,
}

impl Front {
    fn new(rules: &Rules, source: Cell) -> Self {
        let height = rules.size().height();
        let layout = Layout { across: rules.size().width().div_ceil(SIDE).into() };
        let across = layout.across as usize;
        let count = (usize::from(height.div_ceil(SIDE)) + 2) * across;
        let mut blocks = memory::room_for(count);
        blocks.resize(across, Block::UNSEEN);
        let mut band = vec![[0; SIDE as usize]; across * usize::from(SIDE)];
        for top in (0..height).step_by(SIDE.into()) {
            for (row, line) in (top..).zip(band.chunks_exact_mut(across)) {
                let exits = if row < height { rules.walks_in_row(row) } else { &[] };
                let (used, rest) = line.as_flattened_mut().split_at_mut(exits.len());
                used.copy_from_slice(exits);
                rest.fill(0);
            }
            blocks.extend((0..across).map(|place| {
                let rows: [u64; 8] = std::array::from_fn(|row| u64::from_le_bytes(band[row * across + place]));
                let with_move = |dir| (0..8).fold(0, |cells, row| cells | (rows[row] >> dir & TOP_ROW) << row);
                Block { exits: std::array::from_fn(with_move), ..Block::UNSEEN }
            }));
        }
        blocks.resize(count, Block::UNSEEN);
        let first = layout.part_of(source);
        blocks[first.block as usize].unseen = !first.cells;
        Self { layout, blocks, wave: vec![first], depth: 0, arrivals: vec![0; count + 1] }
    }

    /// Marks where the wave arrives next, lists those blocks, and returns how many they are.
    #[inline(always)]
    fn gather(&mut self, is_wide: bool) -> usize {
        let across = self.layout.across as usize;
        let blocks = &mut self.blocks[..];
        let arrivals = &mut self.arrivals[..];
        let mut count = 0;
        for &Part { block, cells } in &self.wave {
            let block = block as usize;
            let [up, down, left, right] = blocks[block].exits.map(|exits| exits & cells);
            let mut arrive = |block: usize, cells: u64| {
                let Block { unseen, arriving, .. } = &mut blocks[block];
                let before = *arriving;
                *arriving |= cells & *unseen;
                // Every block is written and only a new one is kept, as in `Bfs`.
                arrivals[count] = block as u32;
                count += usize::from(before == 0);
                count -= usize::from(*arriving == 0);
            };
            arrive(block, (up & !TOP_ROW) >> 1 | (down & !BOTTOM_ROW) << 1 | left >> 8 | right << 8);
            if is_wide || up & TOP_ROW | down & BOTTOM_ROW != 0 {
                arrive(block - across, (up & TOP_ROW) << 7);
                arrive(block + across, (down & BOTTOM_ROW) >> 7);
            }
            if is_wide || left << 56 | right >> 56 != 0 {
                arrive(block - 1, left << 56);
                arrive(block + 1, right >> 56);
            }
        }
        count
    }

    /// Finds the next wave, and returns whether there was one.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        // Which rims a part crosses is only worth a branch in a corridor, where it can be foreseen.
        let count = if self.wave.len() > 2 { self.gather(true) } else { self.gather(false) };
        if count == 0 {
            return false;
        }
        self.depth += 1;
        let phase = if has_high_phase(self.depth) { u64::MAX } else { 0 };
        self.wave.clear();
        let blocks = &mut self.blocks[..];
        self.wave.extend(self.arrivals[..count].iter().map(|&block| {
            let Block { unseen, arriving, high_phase, .. } = &mut blocks[block as usize];
            let cells = std::mem::take(arriving);
            *unseen ^= cells;
            *high_phase |= cells & phase;
            Part { block, cells }
        }));
        true
    }

    /// Advances until `done` or until the search dies out, and returns whether it is done. `done` sees every wave once.
    fn spread_until(&mut self, budget: &Budget, mut done: impl FnMut(&Self) -> bool) -> Result<bool, Halt> {
        let mut unchecked = 0;
        while !done(self) {
            if !self.advance() {
                return Ok(false);
            }
            unchecked += self.wave.len();
            if unchecked > CHECK_EVERY {
                unchecked = 0;
                budget.check()?;
            }
        }
        Ok(true)
    }

    /// The first shortest path to the source from `start`, which lies in the last wave.
    fn descend(&self, start: Cell) -> Path {
        let mut moves = memory::room_for(self.depth as usize);
        let mut from = start;
        for left in (0..self.depth).rev() {
            let here = self.layout.part_of(from);
            let exits = &self.blocks[here.block as usize].exits;
            let is_nearer = |to: Cell| {
                let Part { block, cells } = self.layout.part_of(to);
                let Block { unseen, high_phase, .. } = self.blocks[block as usize];
                unseen & cells == 0 && (high_phase & cells != 0) == has_high_phase(left)
            };
            for dir in Dir::ALL {
                let to = from.ahead(dir, 1);
                if exits[dir as usize] & here.cells != 0 && is_nearer(to) {
                    moves.push(Move { robot: 0, dir, from, to });
                    from = to;
                    break;
                }
            }
        }
        Path::straight(moves)
    }
}

/// The cells that a robot can walk to, grouped by distance. The board must be plain, and its rules reversible.
#[derive(Debug)]
pub struct Flood {
    source: Cell,
    layout: Layout,
    /// For each block.
    seen: Vec<u64>,
    count: usize,
    parts: Vec<Part>,
    /// Where each wave ends among the parts.
    ends: Vec<u32>,
}

impl Flood {
    /// Whether this search applies to a board, and is the quicker way to one path.
    pub fn suits(rules: &Rules) -> bool {
        rules.is_plain() && rules.is_reversible() && rules.size().count() >= FEWEST_CELLS
    }

    /// Whether it is also the quicker way to all waves. In corridors, each part of a wave is a single cell.
    pub fn suits_all_waves(rules: &Rules) -> bool {
        if !Self::suits(rules) {
            return false;
        }
        let sample = (0..rules.size().count()).step_by(rules.size().count() / 256 + 1);
        let exits = sample.map(|index| rules.walk_count(index));
        let (cells, moves) =
            exits.filter(|&exits| exits > 0).fold((0, 0), |(cells, sum), exits| (cells + 1, sum + exits));
        // Corridors have two moves a cell on average, and open ground four.
        moves * 10 > cells * 23
    }

    pub fn new(rules: &Rules, source: Cell, budget: &Budget) -> Result<Self, Halt> {
        let mut front = Front::new(rules, source);
        let mut parts = memory::room_for(rules.size().count() / 2);
        let mut ends = Vec::new();
        front.spread_until(budget, |front| {
            parts.extend_from_slice(&front.wave);
            ends.push(parts.len() as u32);
            false
        })?;
        let seen: Vec<u64> = front.blocks.iter().map(|block| !block.unseen).collect();
        let count = seen.iter().map(|cells| cells.count_ones() as usize).sum();
        Ok(Self { source, layout: front.layout, seen, count, parts, ends })
    }

    /// The first shortest path. The waves spread from the goal, so that each step has only to lead nearer.
    pub fn solve(rules: &Rules, start: Cell, goal: Cell, budget: &Budget) -> Outcome {
        let mut front = Front::new(rules, goal);
        let Part { block, cells } = front.layout.part_of(start);
        match front.spread_until(budget, |front| front.blocks[block as usize].unseen & cells == 0) {
            Ok(true) => Outcome::Solved(front.descend(start)),
            Ok(false) => Outcome::Unsolvable,
            Err(why) => Outcome::GaveUp { at_least: front.depth, why, best: None },
        }
    }

    pub fn source(&self) -> Cell {
        self.source
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let Part { block, cells } = self.layout.part_of(cell);
        self.seen[block as usize] & cells != 0
    }

    /// The same waves cell by cell, in no particular order within each. `graph` has the board's size.
    pub fn to_waves(&self, graph: &impl Graph) -> Bfs {
        let mut waves = Bfs::new(graph, [self.source.pack()]);
        for ends in self.ends.windows(2) {
            let parts = &self.parts[ends[0] as usize..ends[1] as usize];
            waves.add_wave(graph, parts.iter().flat_map(|&part| self.layout.cells_of(part)).map(Cell::pack));
        }
        waves
    }
}
