//! Rows or columns as strings of bits, in which the end of a slide is the next set bit.

use crate::memory;

/// What the cells of one row or column contribute: two bits each.
pub(super) type Marks = u8;
/// A robot that enters the cell goes no further.
pub(super) const HALTS: Marks = 0b01;
/// No robot passes between the cell and the next one.
pub(super) const BARRIER: Marks = 0b10;

const CELLS_PER_BYTE: usize = 4;
/// Set bytes around every lane: they are the rim, and they let a scan load whole words anywhere.
const MARGIN: usize = 8;
/// The bits of a loaded word that a scan can rely on, whatever its offset within a byte.
const WINDOW: usize = 56;

/// How far a slide goes.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub cells: u16,
    /// It ends on a cell that halts, and not at a barrier, so another may go on from there.
    pub can_go_on: bool,
}

impl Run {
    #[inline(always)]
    fn over(bits: u32) -> Self {
        Self { cells: ((bits + 1) >> 1) as u16, can_go_on: bits & 1 != 0 }
    }
}

/// All rows, or all columns, of a board.
///
/// With a cell's bit and its far edge's bit interleaved, one zero count finds either kind of end: the `n`th bit
/// from a cell's own edge is always `(n + 1) / 2` cells away.
#[derive(Clone, Debug)]
pub(super) struct Lanes {
    bytes: Vec<u8>,
    stride: usize,
}

impl Lanes {
    pub fn new(lanes: u16, length: u16) -> Self {
        let stride = usize::from(length).div_ceil(CELLS_PER_BYTE) + MARGIN;
        let mut bytes = memory::room_for(usize::from(lanes) * stride + MARGIN);
        bytes.resize(bytes.capacity(), u8::MAX);
        Self { bytes, stride }
    }

    #[inline(always)]
    fn bit(&self, lane: u16, cell: u16) -> usize {
        (usize::from(lane) * self.stride + MARGIN) * 8 + usize::from(cell) * 2
    }

    /// The bits before `bit`, nearest highest, and those after it, nearest lowest. It is a cell's own, and so even.
    #[inline(always)]
    fn around(&self, bit: usize) -> [u64; 2] {
        let bytes = self.bytes.get(bit / 8 - 7..).and_then(<[u8]>::first_chunk::<15>).unwrap_or(&[u8::MAX; 15]);
        let word = |from: usize| bytes[from..].first_chunk().map_or(u64::MAX, |&word| u64::from_le_bytes(word));
        [word(0) << (8 - bit % 8), word(7) >> (bit % 8 + 1)]
    }

    /// The slides toward the lane's start and toward its end.
    #[inline(always)]
    pub fn runs(&self, lane: u16, cell: u16) -> [Run; 2] {
        let bit = self.bit(lane, cell);
        let [mut before, mut after] = self.around(bit);
        let mut skipped = [0; 2];
        while before == 0 {
            std::hint::cold_path();
            skipped[0] += WINDOW;
            before = self.around(bit - skipped[0])[0];
        }
        while after == 0 {
            std::hint::cold_path();
            skipped[1] += WINDOW;
            after = self.around(bit + skipped[1])[1];
        }
        [Run::over(skipped[0] as u32 + before.leading_zeros()), Run::over(skipped[1] as u32 + after.trailing_zeros())]
    }

    #[inline(always)]
    pub fn get(&self, lane: u16, cell: u16) -> Marks {
        let bit = self.bit(lane, cell);
        self.bytes[bit / 8] >> (bit % 8) & (HALTS | BARRIER)
    }

    #[inline]
    pub fn set(&mut self, lane: u16, cell: u16, marks: Marks) {
        let bit = self.bit(lane, cell);
        let byte = &mut self.bytes[bit / 8];
        *byte = *byte & !((HALTS | BARRIER) << (bit % 8)) | marks << (bit % 8);
    }

    /// Sets a whole lane from a byte of marks a cell, padded to a multiple of four.
    pub fn set_lane(&mut self, lane: u16, marks: &[Marks]) {
        let start = self.bit(lane, 0) / 8;
        for (byte, &four) in self.bytes[start..].iter_mut().zip(marks.as_chunks::<CELLS_PER_BYTE>().0) {
            let spread = u32::from_le_bytes(four);
            let pairs = spread | spread >> 6;
            *byte = (pairs | pairs >> 12) as u8;
        }
    }

    /// Room for [`Self::set_across`] to gather a word of each of `lanes` lanes.
    pub fn pending(lanes: usize) -> Vec<u8> {
        vec![0; lanes * MARGIN]
    }

    /// Sets one cell of every lane. Cells must come in order, and are stored a word at a time.
    pub fn set_across(&mut self, cell: u16, marks: &[Marks], pending: &mut [u8], is_last: bool) {
        const CELLS_PER_WORD: u16 = (MARGIN * CELLS_PER_BYTE) as u16;
        let lanes = pending.len() / MARGIN;
        let place = usize::from(cell % CELLS_PER_WORD);
        let bytes = &mut pending[place / CELLS_PER_BYTE * lanes..][..lanes];
        let weight = 1 << (place % CELLS_PER_BYTE * 2);
        for (byte, marks) in bytes.iter_mut().zip(marks) {
            *byte |= marks.wrapping_mul(weight);
        }
        if is_last || (cell + 1).is_multiple_of(CELLS_PER_WORD) {
            let start = self.bit(0, cell - place as u16) / 8;
            let used = place / CELLS_PER_BYTE + 1;
            for (lane, out) in self.bytes[start..].chunks_mut(self.stride).take(lanes).enumerate() {
                for (out, &byte) in out[..used].iter_mut().zip(pending[lane..].iter().step_by(lanes)) {
                    *out = byte;
                }
            }
            pending.fill(0);
        }
    }
}
