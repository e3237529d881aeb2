//! A value for every cell, worked out block by block while others read it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use crate::board::{Area, Cell, Size};
use crate::search::{Budget, Halt, on_all_cores};

/// How long a cell that takes a search of its own may take at first, before the others have their turn.
const FIRST_TRY: Duration = Duration::from_millis(60);

/// A finished block, row by row; empty if no cell in it has a value.
type Block<T> = Box<[Option<T>]>;

/// Sparse values over a board. The blocks in focus are worked out first.
#[derive(Debug)]
pub struct CellMap<T> {
    size: Size,
    /// A block has 2 to the power of this many cells along a side.
    shift: u32,
    /// The board's size in blocks.
    layout: Size,
    blocks: Vec<OnceLock<Block<T>>>,
    done: AtomicUsize,
    queue: Mutex<Queue>,
}

#[derive(Debug)]
struct Queue {
    taken: Vec<bool>,
    focus: Option<Area>,
    /// Blocks in focus that may not be taken yet, the next one last.
    urgent: Vec<usize>,
    /// Every block before this one is taken.
    next: usize,
}

impl<T: Copy + Send + Sync> CellMap<T> {
    /// For cells that take little time each.
    pub fn new(size: Size) -> Self {
        Self::with_side(size, 16)
    }

    /// For cells that take a search each. A block is one cell, unless the board is very large.
    pub fn fine(size: Size) -> Self {
        Self::with_side(size, size.width().max(size.height()).div_ceil(256).next_power_of_two())
    }

    fn with_side(size: Size, side: u16) -> Self {
        let layout = Size::clamped(size.width().div_ceil(side), size.height().div_ceil(side));
        let queue = Queue { taken: vec![false; layout.count()], focus: None, urgent: Vec::new(), next: 0 };
        let blocks = layout.cells().map(|_| OnceLock::new()).collect();
        Self { size, shift: side.ilog2(), layout, blocks, done: AtomicUsize::new(0), queue: Mutex::new(queue) }
    }

    fn block_of(&self, cell: Cell) -> Cell {
        Cell::new(cell.row >> self.shift, cell.col >> self.shift)
    }

    fn area_of(&self, block: usize) -> Area {
        let Cell { row, col } = self.layout.cell_at(block);
        let last = |first: u16| i32::from(((first + 1) << self.shift) - 1);
        Area { min: Cell::new(row << self.shift, col << self.shift), max: self.size.nearest(last(row), last(col)) }
    }

    fn place_in_block(&self, cell: Cell) -> usize {
        let within = (1 << self.shift) - 1;
        ((cell.row & within) << self.shift | cell.col & within).into()
    }

    /// The cell's value, if it has one and its block is done.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        *self.blocks[self.layout.index(self.block_of(cell))].get()?.get(self.place_in_block(cell))?
    }

    /// All values so far.
    pub fn values(&self) -> impl Iterator<Item = (Cell, T)> + '_ {
        let filled =
            (0..self.blocks.len()).filter(|&block| self.blocks[block].get().is_some_and(|cells| !cells.is_empty()));
        filled.flat_map(|block| self.area_of(block).cells()).filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The share of the board that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.done.load(Ordering::Acquire) as f32 / self.blocks.len() as f32
    }

    pub fn is_complete(&self) -> bool {
        self.done.load(Ordering::Acquire) == self.blocks.len()
    }

    /// Whether all of `area` is done.
    pub fn covers(&self, area: Area) -> bool {
        let blocks = Area::between(self.block_of(area.min), self.block_of(area.max));
        blocks.cells().all(|block| self.blocks[self.layout.index(block)].get().is_some())
    }

    /// Moves the cells of `area` to the front of the queue.
    pub fn focus(&self, area: Area) {
        let blocks = Area::between(self.block_of(area.min), self.block_of(area.max)).overlap(self.layout.area());
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        if queue.focus != blocks {
            queue.focus = blocks;
            queue.urgent = blocks.into_iter().flat_map(Area::cells).map(|block| self.layout.index(block)).collect();
            queue.urgent.reverse();
        }
    }

    fn take(&self) -> Option<usize> {
        let queue = &mut *self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let block = queue.urgent.pop().unwrap_or_else(|| {
                queue.next += 1;
                queue.next - 1
            });
            if !std::mem::replace(queue.taken.get_mut(block)?, true) {
                return Some(block);
            }
        }
    }

    fn give_back(&self, block: usize) {
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.taken[block] = false;
        queue.next = queue.next.min(block);
    }

    fn work_out_block(
        &self,
        block: usize,
        mut value_of: impl FnMut(Cell) -> Result<Option<T>, Halt>,
    ) -> Result<Block<T>, Halt> {
        let mut values = Vec::new();
        for cell in self.area_of(block).cells() {
            if let Some(value) = value_of(cell)? {
                values.resize(1 << (2 * self.shift), None);
                values[self.place_in_block(cell)] = Some(value);
            }
        }
        Ok(values.into())
    }

    /// Works out the cells that are still missing, on all cores. Each thread makes its own `worker`, which gives a cell's value.
    pub(super) fn fill<W>(&self, budget: &Budget, worker: impl Fn() -> W + Sync) -> Result<(), Halt>
    where
        W: FnMut(Cell) -> Result<Option<T>, Halt>,
    {
        let work = || {
            let mut value_of = worker();
            let mut left_out = Vec::new();
            while let Some(block) = self.take() {
                match self.work_out_block(block, &mut value_of) {
                    Ok(values) => {
                        self.blocks[block].get_or_init(|| values);
                        self.done.fetch_add(1, Ordering::Release);
                    }
                    Err(why) => left_out.push((block, why)),
                }
                if budget.check().is_err() {
                    break;
                }
            }
            left_out
        };
        // Starting a thread takes longer than a small board does.
        let left_out = if self.blocks.len() <= 4 { work() } else { on_all_cores(work).concat() };
        for &(block, _) in &left_out {
            self.give_back(block);
        }
        if !self.is_complete() {
            budget.check()?;
        }
        // More time is worth giving while any block lacks only that.
        left_out.into_iter().map(|(_, why)| why).max_by_key(|&why| why == Halt::OutOfTime).map_or(Ok(()), Err)
    }

    /// [`Self::fill`] for cells that take a search each. One that takes long waits until the easier ones are done.
    pub(super) fn fill_easiest_first(
        &self,
        budget: &Budget,
        value_of: impl Fn(Cell, &Budget) -> Result<Option<T>, Halt> + Sync,
    ) -> Result<(), Halt> {
        let mut time = FIRST_TRY;
        loop {
            match self.fill(budget, || |cell| value_of(cell, &budget.within(time))) {
                Err(Halt::OutOfTime) if budget.check().is_ok() => time = time.saturating_mul(8),
                result => return result,
            }
        }
    }
}
