//! A value for every cell, worked out block by block while others read it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::board::{Area, Cell, Size};
use crate::search::{Budget, Halt, on_all_cores};

/// Cells along the side of a block.
const SIDE: u16 = 16;

/// A finished block, row by row; empty if no cell in it has a value.
type Block<T> = Box<[Option<T>]>;

/// Sparse values over a board. The blocks in focus are worked out first.
#[derive(Debug)]
pub struct CellMap<T> {
    size: Size,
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
    pub fn new(size: Size) -> Self {
        let layout = Size::clamped(size.width().div_ceil(SIDE), size.height().div_ceil(SIDE));
        let queue = Queue { taken: vec![false; layout.count()], focus: None, urgent: Vec::new(), next: 0 };
        let blocks = layout.cells().map(|_| OnceLock::new()).collect();
        Self { size, layout, blocks, done: AtomicUsize::new(0), queue: Mutex::new(queue) }
    }

    fn block_of(cell: Cell) -> Cell {
        Cell::new(cell.row / SIDE, cell.col / SIDE)
    }

    fn area_of(&self, block: usize) -> Area {
        let Cell { row, col } = self.layout.cell_at(block);
        let last = |first: u16| i32::from(first * SIDE + SIDE - 1);
        Area { min: Cell::new(row * SIDE, col * SIDE), max: self.size.nearest(last(row), last(col)) }
    }

    fn place_in_block(cell: Cell) -> usize {
        (cell.row % SIDE * SIDE + cell.col % SIDE).into()
    }

    /// The cell's value, if it has one and its block is done.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        *self.blocks[self.layout.index(Self::block_of(cell))].get()?.get(Self::place_in_block(cell))?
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

    /// Whether all of `area` is done.
    pub fn covers(&self, area: Area) -> bool {
        let blocks = Area::between(Self::block_of(area.min), Self::block_of(area.max));
        blocks.cells().all(|block| self.blocks[self.layout.index(block)].get().is_some())
    }

    /// Moves the cells of `area` to the front of the queue.
    pub fn focus(&self, area: Area) {
        let blocks = Area::between(Self::block_of(area.min), Self::block_of(area.max)).overlap(self.layout.area());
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
                values.resize((SIDE * SIDE).into(), None);
                values[Self::place_in_block(cell)] = Some(value);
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
            while let Some(block) = self.take() {
                let values = match self.work_out_block(block, &mut value_of) {
                    Ok(values) => values,
                    Err(halt) => {
                        self.give_back(block);
                        return Err(halt);
                    }
                };
                self.blocks[block].get_or_init(|| values);
                if self.done.fetch_add(1, Ordering::Release) + 1 < self.blocks.len() {
                    budget.check()?;
                }
            }
            Ok(())
        };
        // Starting a thread takes longer than a small board does.
        if self.blocks.len() <= 4 { work() } else { on_all_cores(work).into_iter().collect() }
    }
}
