//! One shard of the set of states that have been reached.

use std::hint::black_box;
use std::ops::Range;

use super::state::{Item, Key};
use crate::memory;
use crate::rules::Axes;
use crate::search::{Budget, Halt};

/// The set is cut in this many parts, whatever the number of cores. Each is filled by one thread at a time. With more,
/// they would be too small for huge pages.
pub const SHARDS: usize = 8;
const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = 2 << 20;

#[inline(always)]
pub fn shard_of(hash: u64) -> usize {
    (hash >> (64 - SHARDS.ilog2())) as usize
}

/// The shards of the states in which the robot has `axes` left. [`shard_of`] counts from the first of them.
#[inline(always)]
pub fn shards_of(axes: Axes) -> Range<usize> {
    axes.index() * SHARDS..(axes.index() + 1) * SHARDS
}

/// A hash set whose look-up has no branch to mispredict, so that many wait for memory at once.
pub struct Seen<K> {
    /// Padding up to `first`, then the buckets. Their slots fill from the front, and 0 is empty.
    slots: Vec<K>,
    first: usize,
    /// A power of two.
    buckets: usize,
    len: usize,
}

impl<K: Key> Seen<K> {
    /// The slots of a bucket, which lies within one cache line.
    const SLOTS: usize = if size_of::<K>() > 8 { 4 } else { 8 };

    pub fn new() -> Self {
        Self::with_buckets(1)
    }

    /// A set of one state.
    pub fn of(key: K) -> Self {
        let mut seen = Self::new();
        seen.keep_new(&mut vec![Item::unreached(key)]);
        seen
    }

    fn with_buckets(buckets: usize) -> Self {
        let len = buckets * Self::SLOTS;
        let alignment = Self::alignment(buckets);
        let padding = alignment / size_of::<K>();
        let mut slots = memory::room_for::<K>(len + padding);
        let first = slots.as_ptr().align_offset(alignment).min(padding);
        slots.resize(first + len, K::from(0));
        Self { slots, first, buckets, len: 0 }
    }

    fn alignment(buckets: usize) -> usize {
        if buckets * Self::SLOTS * size_of::<K>() >= HUGE_PAGE { HUGE_PAGE } else { CACHE_LINE }
    }

    /// The buckets that it takes to add `more` states.
    fn buckets_for(&self, more: usize) -> usize {
        let needed = (self.len + more).div_ceil(Self::SLOTS * 3 / 4);
        // Growing costs more than memory does while the set is small.
        let spare = if self.buckets < 1 << 12 { 3 } else { 1 };
        if needed <= self.buckets { self.buckets } else { (needed * spare).next_power_of_two() }
    }

    /// Its size after it has made room for `more` states.
    pub fn bytes_with(&self, more: usize) -> usize {
        let buckets = self.buckets_for(more);
        buckets * Self::SLOTS * size_of::<K>() + Self::alignment(buckets)
    }

    pub fn has_room_for(&self, more: usize) -> bool {
        self.buckets_for(more) == self.buckets
    }

    /// If it halts, nothing has changed.
    pub fn reserve(&mut self, more: usize, budget: &Budget) -> Result<(), Halt> {
        if self.has_room_for(more) {
            return Ok(());
        }
        let mut grown = Self::with_buckets(self.buckets_for(more));
        // The keys are all different, so each only needs the next free slot.
        let mut fill = vec![0_u8; grown.buckets];
        for part in self.slots[self.first..].chunks(1 << 16) {
            budget.check()?;
            for &key in part.iter().filter(|&&key| key != K::from(0)) {
                let mut bucket = grown.home(key);
                while usize::from(fill[bucket]) == Self::SLOTS {
                    bucket = (bucket + 1) & (grown.buckets - 1);
                }
                grown.slots[grown.first + bucket * Self::SLOTS + usize::from(fill[bucket])] = key;
                fill[bucket] += 1;
            }
        }
        *self = Self { len: self.len, ..grown };
        Ok(())
    }

    /// The hash's upper bits choose, so growing writes the new buckets in order.
    #[inline(always)]
    fn home(&self, key: K) -> usize {
        (((key.hash() << SHARDS.ilog2() >> 32) * self.buckets as u64) >> 32) as usize
    }

    /// The index of the free slot where `key` belongs, and whether the set has it already. Then the slot may be any.
    #[inline(always)]
    fn find(&self, key: K, mut bucket: usize) -> (usize, bool) {
        loop {
            let start = self.first + bucket * Self::SLOTS;
            let slots = &self.slots[start..start + Self::SLOTS];
            let is_present = slots.iter().fold(false, |any, &slot| any | (slot == key));
            let taken: u32 = slots.iter().map(|&slot| u32::from(slot != K::from(0))).sum();
            if u32::from(!is_present) * taken < Self::SLOTS as u32 {
                return (start + taken as usize % Self::SLOTS, is_present);
            }
            bucket = (bucket + 1) & (self.buckets - 1);
        }
    }

    #[inline(always)]
    pub fn contains(&self, key: K) -> bool {
        self.find(key, self.home(key)).1
    }

    /// Adds states for which room has been reserved, and keeps in `items` those that are new.
    ///
    /// It works in passes over short runs, so that no look-up waits for the one before it.
    pub fn keep_new(&mut self, items: &mut Vec<Item<K>>) {
        const RUN: usize = 64;
        let mut kept = 0;
        let mut homes = [0; RUN];
        let mut free = [0; RUN];
        for start in (0..items.len()).step_by(RUN) {
            let run = &items[start..items.len().min(start + RUN)];
            for (home, item) in homes.iter_mut().zip(run) {
                *home = self.home(item.key);
            }
            // Plain loads that nothing waits for fetch the buckets as a prefetch would.
            let touch = |all, home: &usize| all | self.slots[self.first + home * Self::SLOTS].low();
            black_box(homes[..run.len()].iter().fold(0, touch));

            let mut absent = 0_u64;
            for (at, item) in run.iter().enumerate() {
                let (slot, is_present) = self.find(item.key, homes[at]);
                free[at] = slot;
                absent |= u64::from(!is_present) << at;
            }

            while absent != 0 {
                let at = absent.trailing_zeros() as usize % RUN;
                absent &= absent - 1;
                let item = items[start + at];
                let is_free = self.slots[free[at]] == K::from(0);
                // An earlier item of the run may have taken the slot, and may be the same state.
                let (slot, is_present) = if is_free { (free[at], false) } else { self.find(item.key, homes[at]) };
                if !is_present {
                    self.slots[slot] = item.key;
                    items[kept] = item;
                    kept += 1;
                }
            }
        }
        items.truncate(kept);
        self.len += kept;
    }
}
