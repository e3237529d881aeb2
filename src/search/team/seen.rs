//! One shard of the set of states that have been reached.

use super::state::{Item, Key};
use crate::memory;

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
        let needed = (self.len + more).div_ceil(SLOTS * 5 / 8);
        let now = self.buckets.len();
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
            let mut grown = memory::room_for(buckets);
            grown.resize(buckets, Bucket([K::from(0); SLOTS]));
            let old = std::mem::replace(&mut self.buckets, grown);
            // The keys are all different, so each only needs the next free slot.
            let mut fill = vec![0_u8; buckets];
            for &key in old.iter().flat_map(|bucket| bucket.0.iter().take_while(|&&key| key != K::from(0))) {
                let mut bucket = self.home(key);
                while usize::from(fill[bucket]) == SLOTS {
                    bucket = (bucket + 1) & (buckets - 1);
                }
                self.buckets[bucket].0[usize::from(fill[bucket])] = key;
                fill[bucket] += 1;
            }
        }
    }

    /// The hash's upper bits choose, so growing writes the new buckets in order.
    #[inline(always)]
    fn home(&self, key: K) -> usize {
        (((key.hash() << SHARDS.ilog2() >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// The slot that has `key`, or else the one where it belongs, counted over all buckets.
    #[inline(always)]
    fn find(&self, key: K, mut bucket: usize) -> usize {
        loop {
            let slots = &self.buckets[bucket].0;
            let is_candidate = |slot: usize| (slots[slot] == key) | (slots[slot] == K::from(0));
            let candidates = (0..SLOTS).fold(0_u32, |bits, slot| bits | u32::from(is_candidate(slot)) << slot);
            if candidates != 0 {
                return bucket * SLOTS + candidates.trailing_zeros() as usize;
            }
            bucket = (bucket + 1) & (self.buckets.len() - 1);
        }
    }

    #[inline(always)]
    pub fn contains(&self, key: K) -> bool {
        !self.buckets.is_empty() && {
            let slot = self.find(key, self.home(key));
            self.buckets[slot / SLOTS].0[slot % SLOTS] == key
        }
    }

    #[inline(always)]
    fn slot(&mut self, slot: usize) -> &mut K {
        &mut self.buckets[slot / SLOTS].0[slot % SLOTS]
    }

    /// Adds states for which room has been reserved, and keeps in `items` those that are new.
    ///
    /// It works in passes over short runs, so that no look-up waits for the one before it.
    pub fn keep_new(&mut self, items: &mut Vec<Item<K>>) {
        const RUN: usize = 64;
        let mut kept = 0;
        let mut places = [0; RUN];
        for start in (0..items.len()).step_by(RUN) {
            let run = &items[start..items.len().min(start + RUN)];
            // Plain loads that nothing waits for fetch the buckets as a prefetch would.
            let mut touched = 0;
            for (place, item) in places.iter_mut().zip(run) {
                *place = self.home(item.key);
                touched |= self.buckets[*place].0[0].low();
            }
            std::hint::black_box(touched);

            let mut absent = 0_u64;
            for (at, (place, item)) in places.iter_mut().zip(run).enumerate() {
                *place = self.find(item.key, *place);
                absent |= u64::from(*self.slot(*place) == K::from(0)) << at;
            }

            while absent != 0 {
                let at = absent.trailing_zeros() as usize;
                absent &= absent - 1;
                let item = items[start + at];
                let mut place = places[at % RUN];
                if *self.slot(place) != K::from(0) {
                    // An earlier item of the run has taken the slot, and may be the same state.
                    place = self.find(item.key, place / SLOTS);
                    if *self.slot(place) != K::from(0) {
                        continue;
                    }
                }
                *self.slot(place) = item.key;
                items[kept] = item;
                kept += 1;
            }
        }
        items.truncate(kept);
        self.len += kept;
    }
}
