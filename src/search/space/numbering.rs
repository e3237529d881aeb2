//! A hash set that gives each key the next number.

use crate::memory;

/// The keys that are looked up together, so that their cache misses overlap.
const RUN: usize = 64;
/// Numbers leave room for a flag, and the slots for as many keys fit a `u32`.
pub const MOST_KEYS: usize = 1 << 30;

const SLOTS: usize = 8;

/// Filled from the front. A slot is 0 if empty. Else it is a number plus 1, and in the bits above that a tag: some of
/// the key's hash, which spares most looks at a key.
type Bucket = [u32; SLOTS];

/// Open addressing with linear probing over buckets. A key is stored once, in the order of the numbers.
#[derive(Debug)]
pub struct Numbering {
    words: usize,
    keys: Vec<u64>,
    buckets: Vec<Bucket>,
}

/// Where a key belongs that is not in the set.
struct Vacancy {
    bucket: usize,
    slot: usize,
}

/// A key's words, where `W` is their count or 0 for any. Code for a known count has no loops.
#[inline(always)]
pub fn width<const W: usize>(words: usize) -> usize {
    if W == 0 { words } else { W }
}

#[inline(always)]
fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0, |hash, &word| {
        let wide = u128::from(hash ^ word ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
        (wide as u64 ^ (wide >> 64) as u64).wrapping_mul(0xBF58_476D_1CE4_E5B9)
    })
}

/// A bit for each slot that passes `test`. It compiles to a few vector instructions, with no branch to mispredict.
#[inline(always)]
fn slots_where(bucket: &Bucket, test: impl Fn(u32) -> bool) -> u32 {
    (0..SLOTS).fold(0, |found, slot| found | u32::from(test(bucket[slot])) << slot)
}

impl Numbering {
    pub fn new(words: usize) -> Self {
        Self { words, keys: Vec::new(), buckets: vec![Bucket::default(); 16] }
    }

    pub fn len(&self) -> usize {
        self.keys.len() / self.words
    }

    /// The keys with these numbers, one after another.
    #[inline(always)]
    pub fn keys(&self, numbers: std::ops::Range<usize>) -> &[u64] {
        &self.keys[numbers.start * self.words..numbers.end * self.words]
    }

    fn buckets_for(&self, more: usize) -> usize {
        let needed = (self.len() + more) * 10 / 7 / SLOTS + 1;
        // Growing costs more than memory does while the set is small.
        let spare = if needed < 1 << 13 { 2 } else { 1 };
        if needed <= self.buckets.len() { self.buckets.len() } else { (needed * spare).next_power_of_two() }
    }

    /// Its size once it has `more` keys.
    pub fn bytes_with(&self, more: usize) -> usize {
        (self.len() + more) * self.words * size_of::<u64>() + self.buckets_for(more) * size_of::<Bucket>()
    }

    /// Makes room for `more` keys.
    pub fn reserve<const W: usize>(&mut self, more: usize) {
        let buckets = self.buckets_for(more);
        if buckets == self.buckets.len() {
            return;
        }
        // The keys alone say where everything goes, so the old buckets are freed first.
        self.buckets = Vec::new();
        self.buckets = memory::table(Bucket::default(), buckets);
        // Counting apart spares a look at each bucket, so that no write waits for memory.
        let mut filled = vec![0_u8; buckets];
        for (number, key) in (0..).zip(self.keys.chunks_exact(width::<W>(self.words))) {
            let (mut bucket, tag) = self.home(hash(key));
            while usize::from(filled[bucket]) == SLOTS {
                bucket = (bucket + 1) & (buckets - 1);
            }
            self.buckets[bucket][usize::from(filled[bucket])] = tag | (number + 1);
            filled[bucket] += 1;
        }
    }

    #[inline(always)]
    fn number_bits(&self) -> u32 {
        (self.buckets.len() * SLOTS - 1) as u32
    }

    /// The first bucket to look in, and the tag.
    #[inline(always)]
    fn home(&self, hash: u64) -> (usize, u32) {
        // The top bit is set, so that no tag matches an empty slot.
        ((hash >> 32) as usize & (self.buckets.len() - 1), (hash as u32 | 1 << 31) & !self.number_bits())
    }

    /// The hashes of up to [`RUN`] keys. Plain loads that nothing waits for fetch their buckets as a prefetch would.
    #[inline(always)]
    fn prefetch<const W: usize>(&self, keys: &[u64]) -> [u64; RUN] {
        let mut hashes = [0; RUN];
        let mut touched = 0;
        for (hashed, key) in hashes.iter_mut().zip(keys.chunks_exact(width::<W>(self.words))) {
            *hashed = hash(key);
            let bucket = &self.buckets[self.home(*hashed).0];
            touched |= bucket[0] | bucket[SLOTS - 1];
        }
        std::hint::black_box(touched);
        hashes
    }

    /// For each hash, the number that its key most likely has if it is in the set. That key is fetched likewise.
    #[inline(always)]
    fn likely_numbers<const W: usize>(&self, hashes: &[u64]) -> [u32; RUN] {
        let words = width::<W>(self.words);
        let number_bits = self.number_bits();
        let last = (self.keys.len() / words).saturating_sub(1) as u32;
        let mut numbers = [0; RUN];
        let mut touched = 0;
        for (number, &hash) in numbers.iter_mut().zip(hashes) {
            let (bucket, tag) = self.home(hash);
            let tagged = self.buckets[bucket].map(|slot| if slot & !number_bits == tag { slot } else { 0 });
            *number = (tagged.into_iter().fold(0, |all, slot| all | slot) & number_bits).wrapping_sub(1).min(last);
            touched |= self.keys.get(*number as usize * words).unwrap_or(&0);
        }
        std::hint::black_box(touched);
        numbers
    }

    #[inline(always)]
    fn probe<const W: usize>(&self, key: &[u64], hash: u64) -> Result<u32, Vacancy> {
        let words = width::<W>(self.words);
        let number_bits = self.number_bits();
        let (mut bucket, tag) = self.home(hash);
        loop {
            let slots = &self.buckets[bucket];
            let mut candidates = slots_where(slots, |slot| slot & !number_bits == tag);
            while candidates != 0 {
                let number = (slots[candidates.trailing_zeros() as usize % SLOTS] & number_bits) - 1;
                if self.keys[number as usize * words..][..words] == key[..words] {
                    return Ok(number);
                }
                candidates &= candidates - 1;
            }
            let empty = slots_where(slots, |slot| slot == 0);
            if empty != 0 {
                return Err(Vacancy { bucket, slot: empty.trailing_zeros() as usize % SLOTS });
            }
            bucket = (bucket + 1) & (self.buckets.len() - 1);
        }
    }

    pub fn find(&self, key: &[u64]) -> Option<u32> {
        self.probe::<0>(key, hash(key)).ok()
    }

    /// Adds keys for which room has been reserved. `take` hears of each: its index in `keys`, its number, and whether
    /// it is new.
    #[inline(always)]
    pub fn add_all<const W: usize>(&mut self, keys: &[u64], mut take: impl FnMut(usize, u32, bool)) {
        let words = width::<W>(self.words);
        for (first, run) in (0..).step_by(RUN).zip(keys.chunks(RUN * words)) {
            let hashes = self.prefetch::<W>(run);
            let likely = self.likely_numbers::<W>(&hashes[..run.len() / words]);
            for (index, (key, (&hash, &number))) in
                (first..).zip(run.chunks_exact(words).zip(hashes.iter().zip(&likely)))
            {
                if self.keys.get(number as usize * words..(number as usize + 1) * words) == Some(&key[..words]) {
                    take(index, number, false);
                    continue;
                }
                match self.probe::<W>(key, hash) {
                    Ok(number) => take(index, number, false),
                    Err(Vacancy { bucket, slot }) => {
                        let number = (self.keys.len() / words) as u32;
                        self.buckets[bucket][slot] = self.home(hash).1 | (number + 1);
                        self.keys.extend_from_slice(&key[..words]);
                        take(index, number, true);
                    }
                }
            }
        }
    }
}
