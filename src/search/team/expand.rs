//! The successors of a batch of states.

use super::block::{BLOCK, Block, Narrow, bits_of};
use super::block_bounds::BlockBounds;
use super::bound::Bound;
use super::order::Earlier;
use super::seen::{SHARDS, shard_of, shards_of};
use super::slides::Slides;
use super::state::{Item, Key, LastMove};
use crate::board::Dir;
use crate::rules::Axes;
use crate::search::FAR;

/// What came of expanding some states.
pub struct Harvest<K> {
    /// The successors that belong to this layer, by shard. Each [`Axes::index`] has [`SHARDS`] of its own.
    pub shards: Vec<Vec<Item<K>>>,
    /// The least bound among the successors that belong to a later layer.
    pub next_bound: u32,
    /// The successors that solve the board.
    pub solved: Vec<Item<K>>,
}

impl<K: Key> Harvest<K> {
    pub fn new(shards: usize) -> Self {
        Self { shards: vec![Vec::new(); shards], next_bound: FAR, solved: Vec::new() }
    }
}

/// What it takes to expand the states of one search.
pub struct Expander {
    pub slides: Slides,
    pub bound: Bound,
    pub robots: usize,
    /// The first so many of the robots move.
    pub movers: usize,
    /// What the robot has to travel along at the start, beyond what its way to the goal takes in any case.
    pub axes: Axes,
}

/// One of the moves that each state has.
#[derive(Clone, Copy)]
struct Step {
    robot: usize,
    dir: usize,
    /// What is left afterwards.
    axes: Axes,
}

impl Expander {
    /// Gathers the successors of `items`, which have `axes` left, whose bound is exactly `wanted`.
    pub fn expand<K: Key>(&self, items: &[Item<K>], axes: Axes, wanted: u32, harvest: &mut Harvest<K>) {
        for shard in &mut harvest.shards {
            shard.clear();
        }
        harvest.solved.clear();
        match self.slides.layout.bits() {
            ..=8 => self.expand_blocks::<K, u8>(items, axes, wanted, harvest),
            9..=15 => self.expand_blocks::<K, i16>(items, axes, wanted, harvest),
            _ => self.expand_blocks::<K, i32>(items, axes, wanted, harvest),
        }
    }

    fn expand_blocks<K: Key, T: Narrow>(&self, items: &[Item<K>], axes: Axes, wanted: u32, harvest: &mut Harvest<K>) {
        let layout = self.slides.layout;
        let mut block = Block::<T>::new(self.robots);
        let mut bounds = BlockBounds::new(&self.bound, wanted);
        let mut is_due = [[0; BLOCK]; 4];
        for items in items.chunks(BLOCK) {
            // A short block is filled up with its first state.
            let mut keys = [items[0].key; BLOCK];
            let mut moves = [items[0].last; BLOCK];
            for (at, item) in items.iter().enumerate() {
                keys[at] = item.key;
                moves[at] = item.last;
            }
            for (robot, places) in block.places[..block.robots].iter_mut().enumerate() {
                for (place, &key) in places.iter_mut().zip(&keys) {
                    *place = T::of(layout.place_in(key, robot));
                }
            }
            block.slide(&self.slides, axes);
            bounds.look_up(&block);
            let mut earlier = Earlier::new(layout, &moves, &block);
            if !self.axes.is_empty() {
                earlier.let_the_robot_turn_back();
            }
            for robot in 0..self.movers {
                bounds.flag_wanted(robot, &mut is_due);
                earlier.keep_worthwhile(layout, &block, robot, &mut is_due);
                for (dir, is_due) in is_due.iter().enumerate() {
                    let due = bits_of(is_due) & u64::MAX >> (BLOCK - items.len());
                    if due != 0 {
                        let axes = if robot == 0 { axes.after(Dir::ALL[dir]) } else { axes };
                        self.make_moves(&keys, &block, Step { robot, dir, axes }, due, harvest);
                    }
                }
            }
        }
        harvest.next_bound = bounds.least_above_wanted();
    }

    /// Makes one move in each state of a block that has its bit in `due`.
    #[inline(never)]
    fn make_moves<K: Key, T: Narrow>(
        &self,
        keys: &[K; BLOCK],
        block: &Block<T>,
        Step { robot, dir, axes }: Step,
        mut due: u64,
        harvest: &mut Harvest<K>,
    ) {
        let layout = self.slides.layout;
        let ends = &block.ends[robot][dir];
        // Where the mover comes among the sorted helpers.
        let mut slots = [u8::from(robot > 0); BLOCK];
        for other in (1..block.robots).filter(|&other| robot > 0 && other != robot) {
            for at in 0..BLOCK {
                slots[at] += u8::from(block.places[other][at] < ends[at]);
            }
        }
        let shards = &mut harvest.shards[shards_of(axes)][..SHARDS];
        let goal = if robot == 0 && axes.is_empty() { self.slides.goal } else { u32::MAX };
        while due != 0 {
            let at = due.trailing_zeros() as usize % BLOCK;
            due &= due - 1;
            let slot = usize::from(slots[at]);
            let to = ends[at].place();
            let key = layout.moved(keys[at], robot, slot, to);
            let item = Item { key, last: LastMove::new(slot, dir, block.places[robot][at].place()) };
            if to == goal {
                harvest.solved.push(item);
            } else {
                shards[shard_of(key.hash())].push(item);
            }
        }
    }
}
