//! The positions of all robots in one integer.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::board::{Cell, Dir, Size};

/// A cell in as few bits as the board allows: the row, then the column.
pub type Place = u32;

/// How the cells of one board become places.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub size: Size,
    col_bits: u32,
    bits: u32,
}

impl Layout {
    pub fn of(size: Size) -> Self {
        Self { size, col_bits: size.col_bits(), bits: size.col_bits() + size.row_bits() }
    }

    #[inline(always)]
    pub fn bits(self) -> u32 {
        self.bits
    }

    /// A number above every place.
    #[inline(always)]
    pub fn places(self) -> usize {
        usize::from(self.size.height()) << self.col_bits
    }

    /// What a step down adds to a place.
    #[inline(always)]
    pub fn row_step(self) -> Place {
        1 << self.col_bits
    }

    /// What a step adds to a place, wrapping.
    #[inline(always)]
    pub fn step(self, dir: usize) -> Place {
        let size = if dir < Dir::Left as usize { self.row_step() } else { 1 };
        if dir.is_multiple_of(2) { size.wrapping_neg() } else { size }
    }

    #[inline(always)]
    pub fn place(self, cell: Cell) -> Place {
        Place::from(cell.row) << self.col_bits | Place::from(cell.col)
    }

    #[inline(always)]
    pub fn cell(self, place: Place) -> Cell {
        Cell::new((place >> self.col_bits) as u16, (place & (self.row_step() - 1)) as u16)
    }

    /// The state in which the robot is on the first place. It sorts the helpers, since any can do another's work.
    pub fn key<K: Key>(self, places: &mut [Place]) -> K {
        places[1..].sort_unstable();
        places.iter().rev().fold(K::from(0), |key, &place| key << self.bits | K::from(place))
    }

    /// The state in which the robot that was in `old_slot` is on `to`, which sorts it into `new_slot`.
    #[inline(always)]
    pub fn moved<K: Key>(self, key: K, old_slot: usize, new_slot: usize, to: Place) -> K {
        let from_slot = |slot: usize| !K::from(0) << (slot as u32 * self.bits);
        let others = (key & !from_slot(old_slot)) | (key >> self.bits & from_slot(old_slot));
        let above = others & from_slot(new_slot);
        (others ^ above) | K::from(to) << (new_slot as u32 * self.bits) | above << self.bits
    }

    #[inline(always)]
    pub fn place_in<K: Key>(self, key: K, slot: usize) -> Place {
        (key >> (slot as u32 * self.bits)).low() & ((1 << self.bits) - 1)
    }

    pub fn places_in<K: Key>(self, key: K, robots: usize) -> Vec<Place> {
        (0..robots).map(|slot| self.place_in(key, slot)).collect()
    }

    pub fn cells<K: Key>(self, key: K, robots: usize) -> Vec<Cell> {
        (0..robots).map(|slot| self.cell(self.place_in(key, slot))).collect()
    }
}

/// An integer wide enough for a state. No state is 0, since two robots never share a place.
pub trait Key:
    'static
    + Copy
    + Ord
    + Send
    + Sync
    + From<u32>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitOr<Output = Self>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    fn low(self) -> u32;

    /// All bits of the state, folded into 64.
    fn folded(self) -> u64;

    /// Well mixed in its upper half.
    #[inline(always)]
    fn hash(self) -> u64 {
        self.folded().wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

macro_rules! keys {
    ($($width:ty),*) => {$(
        impl Key for $width {
            #[inline(always)]
            fn low(self) -> u32 {
                self as u32
            }

            #[inline(always)]
            fn folded(self) -> u64 {
                self as u64 ^ ((self as u128 >> 64) as u64).wrapping_mul(0x94D0_49BB_1331_11EB)
            }
        }
    )*};
}

keys!(u32, u64, u128);

/// A state, and the move that first led to it.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub struct Item<K> {
    pub key: K,
    pub last: LastMove,
}

impl<K> Item<K> {
    /// A state to which no move is known.
    pub fn unreached(key: K) -> Self {
        Self { key, last: LastMove::NONE }
    }
}

/// Which robot of a state has just moved, in which direction, and from where.
#[derive(Clone, Copy)]
pub struct LastMove(u32);

impl LastMove {
    /// What the start has.
    const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    pub fn new(slot: usize, dir: usize, from: Place) -> Self {
        Self(from << 8 | Self::code(slot, dir))
    }

    /// The robot and the direction in six bits.
    #[inline(always)]
    pub fn code(slot: usize, dir: usize) -> u32 {
        (slot << 2 | dir) as u32
    }

    /// The robot's index among the state's places; past them all at the start.
    #[inline(always)]
    pub fn slot(self) -> usize {
        (self.0 >> 2 & 15) as usize
    }

    #[inline(always)]
    pub fn dir(self) -> usize {
        (self.0 & 3) as usize
    }

    #[inline(always)]
    pub fn from(self) -> Place {
        self.0 >> 8
    }
}
