//! The successors of a batch of states.

use super::block::{BLOCK, Block, Narrow, bits_of};
use super::block_bounds::BlockBounds;
use super::bound::Bound;
use super::order::Earlier;
use super::seen::{SHARDS, shard_of};
use super::slides::Slides;
use super::state::{Item, Key, LastMove};
use crate::search::FAR;

/// What came of expanding some states.
pub struct Harvest<K> {
    /// The successors that belong to this layer, by shard.
    pub shards: [Vec<Item<K>>; SHARDS],
    /// The least bound among the successors that belong to a later layer.
    pub next_bound: u32,
    /// The successors that solve the board.
    pub solved: Vec<Item<K>>,
}

impl<K> Default for Harvest<K> {
    fn default() -> Self {
        Self { shards: std::array::from_fn(|_| Vec::new()), next_bound: FAR, solved: Vec::new() }
    }
}

/// What it takes to expand the states of one search.
pub struct Expander {
    pub slides: Slides,
    pub bound: Bound,
    pub robots: usize,
}

impl Expander {
    /// Gathers the successors of `items` whose bound is exactly `wanted`.
    pub fn expand<K: Key>(&self, items: &[Item<K>], wanted: u32, harvest: &mut Harvest<K>) {
        for shard in &mut harvest.shards {
            shard.clear();
        }
        harvest.solved.clear();
        match self.slides.layout.bits() {
            ..=8 => self.expand_blocks::<K, u8>(items, wanted, harvest),
            9..=15 => self.expand_blocks::<K, i16>(items, wanted, harvest),
            _ => self.expand_blocks::<K, i32>(items, wanted, harvest),
        }
    }

    fn expand_blocks<K: Key, T: Narrow>(&self, items: &[Item<K>], wanted: u32, harvest: &mut Harvest<K>) {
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
            block.slide(&self.slides);
            bounds.look_up(&block);
            let earlier = Earlier::new(layout, &moves, &block);
            for robot in 0..block.robots {
                bounds.flag_wanted(robot, &mut is_due);
                earlier.keep_worthwhile(layout, &block, robot, &mut is_due);
                for (dir, is_due) in is_due.iter().enumerate() {
                    let due = bits_of(is_due) & u64::MAX >> (BLOCK - items.len());
                    if due != 0 {
                        self.make_moves(&keys, &block, robot, dir, due, harvest);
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
        robot: usize,
        dir: usize,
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
        let goal = if robot == 0 { self.slides.goal } else { u32::MAX };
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
                harvest.shards[shard_of(key.hash())].push(item);
            }
        }
    }
}
