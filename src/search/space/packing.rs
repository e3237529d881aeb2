//! A position in as few words as the board allows: the rules' own bits first, then a field for each piece.

use crate::board::{Cell, MAX_BLOCKS, MAX_HELPERS};
use crate::rules::{OFF_BOARD, Position, Rules};

pub const MOST_PIECES: usize = 1 + MAX_HELPERS + MAX_BLOCKS;

#[derive(Clone, Debug)]
pub struct Packing {
    pub words: usize,
    pub robots: usize,
    /// The word and the shift of each piece's field.
    fields: Vec<(usize, u32)>,
    col_bits: u32,
    /// A field's bits. All of them are set for a block that has fallen.
    mask: u64,
    change_bits: usize,
}

impl Packing {
    pub fn new(rules: &Rules, start: &Position) -> Self {
        let size = rules.size();
        let col_bits = size.col_bits();
        let needs_spare = start.cells.len() > start.robots && size.count().is_power_of_two();
        let field_bits = (col_bits + size.row_bits() + u32::from(needs_spare)).max(1) as usize;
        let mut end = rules.change_bits();
        let place = |_| {
            // No field straddles two words.
            let start = if end % 64 + field_bits > 64 { end.next_multiple_of(64) } else { end };
            end = start + field_bits;
            (start / 64, (start % 64) as u32)
        };
        let fields = start.cells.iter().map(place).collect();
        let mask = (1 << field_bits) - 1;
        Self { words: end.div_ceil(64), robots: start.robots, fields, col_bits, mask, change_bits: rules.change_bits() }
    }

    pub fn pieces(&self) -> usize {
        self.fields.len()
    }

    #[inline(always)]
    pub fn cell(&self, key: &[u64], piece: usize) -> Cell {
        let (word, shift) = self.fields[piece];
        match key[word] >> shift & self.mask {
            field if field == self.mask && piece >= self.robots => OFF_BOARD,
            field => Cell::new((field >> self.col_bits) as u16, (field & ((1 << self.col_bits) - 1)) as u16),
        }
    }

    #[inline(always)]
    fn set_cell(&self, key: &mut [u64], piece: usize, cell: Cell) {
        let (word, shift) = self.fields[piece];
        let field = (u64::from(cell.row) << self.col_bits | u64::from(cell.col)) & self.mask;
        key[word] = key[word] & !(self.mask << shift) | field << shift;
    }

    /// Moves a piece of a key whose pieces stand on `cells`. Helpers stay in order, as do blocks, since any of them
    /// can do another's work.
    #[inline(always)]
    pub fn move_piece(&self, key: &mut [u64], cells: &[Cell], mut piece: usize, to: Cell) {
        let its_kind = match piece {
            0 => 0..1,
            _ if piece < self.robots => 1..self.robots,
            _ => self.robots..cells.len(),
        };
        while piece > its_kind.start && cells[piece - 1].pack() > to.pack() {
            self.set_cell(key, piece, cells[piece - 1]);
            piece -= 1;
        }
        let may_rise = cells[piece].pack() < to.pack();
        while may_rise && piece + 1 < its_kind.end && cells[piece + 1].pack() < to.pack() {
            self.set_cell(key, piece, cells[piece + 1]);
            piece += 1;
        }
        self.set_cell(key, piece, to);
    }

    pub fn pack(&self, position: &Position) -> Vec<u64> {
        let mut cells = [Cell::default(); MOST_PIECES];
        let cells = &mut cells[..self.pieces()];
        cells.copy_from_slice(&position.cells);
        cells[1..self.robots].sort_unstable();
        cells[self.robots..].sort_unstable();
        let mut key = vec![0; self.words];
        key[..position.changes.len()].copy_from_slice(&position.changes);
        for (piece, &cell) in cells.iter().enumerate() {
            self.set_cell(&mut key, piece, cell);
        }
        key
    }

    pub fn unpack(&self, key: &[u64]) -> Position {
        let mut changes = key[..self.change_bits.div_ceil(64)].to_vec();
        if let Some(shared) = changes.get_mut(self.change_bits / 64) {
            *shared &= (1 << (self.change_bits % 64)) - 1;
        }
        Position {
            cells: (0..self.pieces()).map(|piece| self.cell(key, piece)).collect(),
            robots: self.robots,
            changes,
        }
    }
}
