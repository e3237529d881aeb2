//! Rows or columns as strings of bits, in which the end of a slide is the next set bit.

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
        Self { bytes: vec![u8::MAX; usize::from(lanes) * stride + MARGIN], stride }
    }

    #[inline(always)]
    fn bit(&self, lane: u16, cell: u16) -> usize {
        (usize::from(lane) * self.stride + MARGIN) * 8 + usize::from(cell) * 2
    }

    #[inline(always)]
    fn word(&self, byte: usize) -> u64 {
        self.bytes[byte..byte + 8].try_into().map_or(u64::MAX, u64::from_le_bytes)
    }

    /// How many cells a slide toward the lane's end covers.
    #[inline(always)]
    pub fn run_forward(&self, lane: u16, cell: u16) -> u16 {
        let start = self.bit(lane, cell) + 1;
        let mut skipped = 0;
        loop {
            let word = self.word((start + skipped) / 8) >> (start % 8);
            if word != 0 {
                return (skipped + word.trailing_zeros() as usize).div_ceil(2) as u16;
            }
            skipped += WINDOW;
        }
    }

    /// How many cells a slide toward the lane's start covers.
    #[inline(always)]
    pub fn run_backward(&self, lane: u16, cell: u16) -> u16 {
        let start = self.bit(lane, cell) - 1;
        let mut skipped = 0;
        loop {
            let word = self.word((start - skipped) / 8 - 7) << (7 - start % 8);
            if word != 0 {
                return (skipped + word.leading_zeros() as usize).div_ceil(2) as u16;
            }
            skipped += WINDOW;
        }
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

    /// Sets one cell of every lane. Cells must come in order, and `pending` holds those of an unfinished byte.
    pub fn set_across(&mut self, cell: u16, marks: &[Marks], pending: &mut [u8], is_last: bool) {
        let place = usize::from(cell) % CELLS_PER_BYTE;
        let weight = 1 << (2 * place);
        pending.iter_mut().zip(marks).for_each(|(byte, marks)| *byte |= marks.wrapping_mul(weight));
        if is_last || place + 1 == CELLS_PER_BYTE {
            let start = self.bit(0, cell) / 8;
            for (lane, byte) in self.bytes[start..].chunks_mut(self.stride).zip(pending) {
                lane[0] = std::mem::take(byte);
            }
        }
    }
}
