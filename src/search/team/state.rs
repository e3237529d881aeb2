//! The positions of all robots in one integer.

use std::ops::{BitOr, Shl, Shr};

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
        let bits_for = |side: u16| side.next_power_of_two().trailing_zeros();
        Self { size, col_bits: bits_for(size.width()), bits: bits_for(size.width()) + bits_for(size.height()) }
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
    #[inline(always)]
    pub fn key<K: Key>(self, places: &mut [Place]) -> K {
        for end in (2..places.len()).rev() {
            for at in 1..end {
                let lower = places[at].min(places[at + 1]);
                places[at + 1] = places[at].max(places[at + 1]);
                places[at] = lower;
            }
        }
        places.iter().rev().fold(K::from(0), |key, &place| key << self.bits | K::from(place))
    }

    #[inline(always)]
    pub fn unpack<K: Key>(self, mut key: K, places: &mut [Place]) {
        for place in places {
            *place = key.low() & ((1 << self.bits) - 1);
            key = key >> self.bits;
        }
    }

    pub fn cells<K: Key>(self, key: K, robots: usize) -> Vec<Cell> {
        let mut places = vec![0; robots];
        self.unpack(key, &mut places);
        places.into_iter().map(|place| self.cell(place)).collect()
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
{
    fn low(self) -> u32;

    /// All bits of the state, folded into 64.
    fn folded(self) -> u64;

    /// Well mixed in its upper half.
    #[inline(always)]
    fn hash(self) -> u64 {
        let mixed = self.folded().wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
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
        Self(from << 8 | (slot as u32) << 2 | dir as u32)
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
