//! One shard of the set of states that have been reached.

use super::state::{Item, Key};

/// The set is cut in this many parts, whatever the number of cores. Each is filled by one thread at a time.
pub const SHARDS: usize = 32;
const SLOTS: usize = 8;

#[inline(always)]
pub fn shard_of(hash: u64) -> usize {
    (hash >> (64 - SHARDS.ilog2())) as usize
}

/// Slots fill from the front, and 0 is empty.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket<K>([K; SLOTS]);

/// A hash set whose look-up has no branch to mispredict, so that many wait for memory at once.
pub struct Seen<K> {
    buckets: Vec<Bucket<K>>,
    len: usize,
}

impl<K: Key> Seen<K> {
    pub fn new() -> Self {
        Self { buckets: Vec::new(), len: 0 }
    }

    /// The buckets that it takes to add `more` states.
    fn buckets_for(&self, more: usize) -> usize {
        let (needed, now) = ((self.len + more).div_ceil(SLOTS * 5 / 8), self.buckets.len());
        // Growing costs more than memory does while the set is small.
        if needed <= now { now } else { (needed * if now < 1 << 13 { 3 } else { 1 }).next_power_of_two() }
    }

    /// Its size after it has made room for `more` states.
    pub fn bytes_with(&self, more: usize) -> usize {
        self.buckets_for(more) * size_of::<Bucket<K>>()
    }

    pub fn reserve(&mut self, more: usize) {
        let buckets = self.buckets_for(more);
        if buckets > self.buckets.len() {
            let old = std::mem::replace(&mut self.buckets, vec![Bucket([K::from(0); SLOTS]); buckets]);
            let mut keys = [K::from(0); SLOTS * 32 + 1];
            for run in old.chunks(32) {
                let mut count = 0;
                for &key in run.iter().flat_map(|bucket| &bucket.0) {
                    keys[count] = key;
                    count += usize::from(key != K::from(0));
                }
                keys[..count].iter().for_each(|&key| _ = self.insert(key));
            }
        }
    }

    /// The hash's upper bits choose, so growing writes the new buckets in order.
    #[inline(always)]
    fn home(&self, key: K) -> usize {
        (((key.hash() << SHARDS.ilog2() >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    fn insert(&mut self, key: K) -> bool {
        let mut at = self.home(key);
        loop {
            let slots = &mut self.buckets[at].0;
            // A key's slot is the one that has it, or else the first empty one.
            let candidates = (0..SLOTS)
                .fold(0_u32, |bits, slot| bits | u32::from((slots[slot] == key) | (slots[slot] == K::from(0))) << slot);
            if let Some(slot) = slots.get_mut(candidates.trailing_zeros() as usize) {
                return std::mem::replace(slot, key) != key;
            }
            at = (at + 1) & (self.buckets.len() - 1);
        }
    }

    /// Adds states for which room has been reserved, and keeps in `items` those that are new.
    pub fn keep_new(&mut self, items: &mut Vec<Item<K>>) {
        const AHEAD: usize = 32;
        let mut kept = 0;
        for start in (0..items.len()).step_by(AHEAD) {
            let end = items.len().min(start + AHEAD);
            // Plain loads that nothing waits for fetch the buckets as a prefetch would.
            let touch = |any, item: &Item<K>| any | self.buckets[self.home(item.key)].0[0].low();
            std::hint::black_box(items[start..end].iter().fold(0, touch));
            for at in start..end {
                items[kept] = items[at];
                kept += usize::from(self.insert(items[at].key));
            }
        }
        items.truncate(kept);
        self.len += kept;
    }
}
