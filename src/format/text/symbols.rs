//! The distinct cells of a text, each looked up once, and counted.

use std::collections::HashMap;

use super::alphabet::Alphabet;
use super::kind::Kind;
use crate::board::{Side, Terrain, Tile};
use crate::format::Found;
use crate::format::legend::bare;
use crate::format::tmx::Class;

/// Beyond so many distinct cells a text is no grid, and the rest are counted with the last.
const MOST_SYMBOLS: usize = 4096;
const NONE: u16 = u16::MAX;

pub(super) struct Symbol<'a> {
    /// Where it first stands.
    pub place: &'a str,
    pub found: Found,
    pub tile: Tile,
}

pub(super) struct Symbols<'a, 'b> {
    alphabet: &'b Alphabet<'b>,
    kind: Kind,
    /// Whether spaces are floor without a legend that says so.
    has_floor_of_spaces: bool,
    list: Vec<Symbol<'a>>,
    by_byte: [u16; 256],
    /// In front of `by_text`: short cells as numbers, which saves hashing millions of them.
    recent: [(u64, u16); 256],
    by_text: HashMap<String, u16>,
    /// For each byte that is known to be only ground, its tile.
    ground: [Option<Tile>; 256],
    /// Four tallies of the bytes in rows of only ground, since adding to the same one again and again is slow.
    tallies: [[u32; 256]; 4],
}

impl<'a, 'b> Symbols<'a, 'b> {
    pub fn new(alphabet: &'b Alphabet, kind: Kind, has_floor_of_spaces: bool) -> Self {
        Self {
            alphabet,
            kind,
            has_floor_of_spaces,
            list: Vec::new(),
            by_byte: [NONE; 256],
            recent: [(0, NONE); 256],
            by_text: HashMap::new(),
            ground: [None; 256],
            tallies: [[0; 256]; 4],
        }
    }

    /// Counts one more of `cell`.
    #[inline]
    pub fn count(&mut self, cell: &'a str) -> &Symbol<'a> {
        let index = match *cell.as_bytes() {
            [byte] if self.by_byte[usize::from(byte)] != NONE => self.by_byte[usize::from(byte)],
            ref bytes if bytes.len() != 1 && bytes.len() < 8 => {
                let key = bytes.iter().fold(1, |key, &byte| key << 8 | u64::from(byte));
                let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize;
                if self.recent[slot].0 != key {
                    self.recent[slot] = (key, self.look_up(cell));
                }
                self.recent[slot].1
            }
            _ => self.look_up(cell),
        };
        let symbol = &mut self.list[usize::from(index)];
        symbol.found.count += 1;
        symbol
    }

    #[cold]
    fn look_up(&mut self, cell: &'a str) -> u16 {
        if let Some(&index) = self.by_text.get(cell) {
            return index;
        }
        let name = match cell {
            "\u{A0}" => " ".to_owned(),
            _ if self.alphabet.legend.names(cell) => bare(cell).collect(),
            _ => bare(cell).collect::<String>().replace("\"\"", "\""),
        };
        let index = match self.by_text.get(&name) {
            Some(&index) => index,
            None if self.list.len() == MOST_SYMBOLS => return self.overflow(),
            None => self.add(cell, name),
        };
        if self.by_text.len() < 4 * MOST_SYMBOLS {
            self.by_text.insert(cell.to_owned(), index);
        }
        if let [byte] = *cell.as_bytes() {
            let Symbol { found, tile, .. } = &self.list[usize::from(index)];
            self.by_byte[usize::from(byte)] = index;
            self.ground[usize::from(byte)] = Some(*tile).filter(|_| !matches!(found.meaning, Some(Class::Piece(_))));
        }
        index
    }

    /// The last cell stands for all that there is no room for, and so has no meaning.
    fn overflow(&mut self) -> u16 {
        self.list[MOST_SYMBOLS - 1].found.meaning = None;
        MOST_SYMBOLS as u16 - 1
    }

    fn add(&mut self, place: &'a str, cell: String) -> u16 {
        let floor = (cell == " " && self.has_floor_of_spaces).then_some(Class::Ground(Terrain::Floor));
        let meaning = self.alphabet.meaning(self.kind, &cell).or(floor);
        let tile = match meaning {
            Some(Class::Ground(terrain)) => Tile::of(terrain),
            Some(Class::Walls { right, below }) => {
                Tile::FLOOR.with_wall(Side::Right, right).with_wall(Side::Below, below)
            }
            Some(Class::Piece(_) | Class::Locked | Class::Target(_)) | None => Tile::FLOOR,
        };
        let index = self.list.len() as u16;
        self.by_text.insert(cell.clone(), index);
        self.list.push(Symbol { place, found: Found { cell, meaning, ..Found::default() }, tile });
        index
    }

    /// Reads a row of one byte a cell at once, if all are ground that has been seen before. Returns whether it did.
    pub fn read_ground(&mut self, row: &[u8], tiles: &mut [Tile]) -> bool {
        let mut is_ground = row.len() == tiles.len();
        if !is_ground {
            return false;
        }
        for (tile, &byte) in tiles.iter_mut().zip(row) {
            let ground = self.ground[usize::from(byte)];
            is_ground &= ground.is_some();
            *tile = ground.unwrap_or_default();
        }
        if is_ground {
            let (fours, rest) = row.as_chunks::<4>();
            for four in fours {
                for (tally, &byte) in self.tallies.iter_mut().zip(four) {
                    tally[usize::from(byte)] += 1;
                }
            }
            for &byte in rest {
                self.tallies[0][usize::from(byte)] += 1;
            }
        }
        is_ground
    }

    /// In the order in which they first appear.
    pub fn finish(mut self) -> Vec<Symbol<'a>> {
        for (byte, &index) in self.by_byte.iter().enumerate().filter(|&(_, &index)| index != NONE) {
            let tallied: u32 = self.tallies.iter().map(|tally| tally[byte]).sum();
            self.list[usize::from(index)].found.count += tallied as usize;
        }
        self.list
    }
}
