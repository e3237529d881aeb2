//! A hash set that gives each key the next number.

use crate::memory;

/// The keys that are looked up together, so that their cache misses overlap.
pub const RUN: usize = 64;
/// Numbers leave room for a flag, and the slots for as many keys fit a `u32`.
pub const MOST_KEYS: usize = 1 << 30;

/// Open addressing with linear probing. A key is stored once, in the order of the numbers, and a slot takes four bytes.
#[derive(Debug)]
pub struct Numbering {
    words: usize,
    keys: Vec<u64>,
    /// 0 if empty. Else a number plus 1, and in the bits above it some of the hash, which spares most looks at a key.
    slots: Vec<u32>,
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

impl Numbering {
    pub fn new(words: usize) -> Self {
        Self { words, keys: Vec::new(), slots: vec![0; 64] }
    }

    pub fn len(&self) -> usize {
        self.keys.len() / self.words
    }

    /// The keys with these numbers, one after another.
    #[inline(always)]
    pub fn keys(&self, numbers: std::ops::Range<usize>) -> &[u64] {
        &self.keys[numbers.start * self.words..numbers.end * self.words]
    }

    fn slots_for(&self, more: usize) -> usize {
        let needed = (self.len() + more) * 10 / 7 + 1;
        // Growing costs more than memory does while the set is small.
        let spare = if needed < 1 << 16 { 2 } else { 1 };
        if needed <= self.slots.len() { self.slots.len() } else { (needed * spare).next_power_of_two() }
    }

    /// Its size once it has `more` keys.
    pub fn bytes_with(&self, more: usize) -> usize {
        (self.len() + more) * self.words * 8 + self.slots_for(more) * 4
    }

    /// Makes room for `more` keys.
    pub fn reserve<const W: usize>(&mut self, more: usize) {
        let slots = self.slots_for(more);
        if slots == self.slots.len() {
            return;
        }
        // The keys alone say where everything goes, so the old slots are freed first.
        self.slots = Vec::new();
        self.slots = memory::table(0, slots);
        let words = width::<W>(self.words);
        for first in (0..self.len()).step_by(RUN) {
            let run = self.keys(first..self.len().min(first + RUN));
            let count = run.len() / words;
            let hashes = self.prefetch::<W>(run);
            for (number, &hash) in (first as u32..).zip(&hashes[..count]) {
                let (mut slot, tag) = self.home(hash);
                while self.slots[slot] != 0 {
                    slot = (slot + 1) & (slots - 1);
                }
                self.slots[slot] = tag | (number + 1);
            }
        }
    }

    #[inline(always)]
    fn number_bits(&self) -> u32 {
        self.slots.len() as u32 - 1
    }

    /// The first slot to look in, and the hash's share of a slot.
    #[inline(always)]
    fn home(&self, hash: u64) -> (usize, u32) {
        ((hash >> 32) as usize & (self.slots.len() - 1), hash as u32 & !self.number_bits())
    }

    /// The hashes of up to [`RUN`] keys. Plain loads that nothing waits for fetch their slots as a prefetch would.
    #[inline(always)]
    fn prefetch<const W: usize>(&self, keys: &[u64]) -> [u64; RUN] {
        let mut hashes = [0; RUN];
        let mut touched = 0;
        for (hashed, key) in hashes.iter_mut().zip(keys.chunks_exact(width::<W>(self.words))) {
            *hashed = hash(key);
            touched |= self.slots[self.home(*hashed).0];
        }
        std::hint::black_box(touched);
        hashes
    }

    /// The key's number, or else the slot where it belongs.
    #[inline(always)]
    fn probe<const W: usize>(&self, key: &[u64], hash: u64) -> Result<u32, usize> {
        let words = width::<W>(self.words);
        let (mut slot, tag) = self.home(hash);
        while self.slots[slot] != 0 {
            let number = (self.slots[slot] ^ tag).wrapping_sub(1);
            if number < self.number_bits() && self.keys[number as usize * words..][..words] == key[..words] {
                return Ok(number);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        Err(slot)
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
            for (index, (key, &hash)) in (first..).zip(run.chunks_exact(words).zip(&hashes)) {
                match self.probe::<W>(key, hash) {
                    Ok(number) => take(index, number, false),
                    Err(slot) => {
                        let number = (self.keys.len() / words) as u32;
                        self.slots[slot] = self.home(hash).1 | (number + 1);
                        self.keys.extend_from_slice(&key[..words]);
                        take(index, number, true);
                    }
                }
            }
        }
    }
}
