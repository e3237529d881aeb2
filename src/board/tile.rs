//! What one cell holds.

use super::{Dir, Terrain};

/// The two sides of a cell whose thin walls it owns. The other two belong to its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Side {
    Right = 0x40,
    Below = 0x80,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Right, Self::Below];

    pub const fn dir(self) -> Dir {
        match self {
            Self::Right => Dir::Right,
            Self::Below => Dir::Down,
        }
    }
}

/// A cell's terrain and thin walls in one byte, so that loops over a row vectorise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tile(u8);

impl Tile {
    pub const FLOOR: Self = Self::of(Terrain::Floor);
    const WALLS: u8 = Side::Right as u8 | Side::Below as u8;

    #[inline]
    pub const fn of(terrain: Terrain) -> Self {
        Self(terrain.code())
    }

    /// The four tiles of a terrain.
    pub fn with_each_set_of_walls(terrain: Terrain) -> [Self; 4] {
        [0, Side::Right as u8, Side::Below as u8, Self::WALLS].map(|walls| Self(terrain.code() | walls))
    }

    /// A tile of the one plain terrain that passes `test`, or of floor. It has no branches.
    #[inline]
    pub fn of_the_one(test: impl Fn(Terrain) -> bool) -> Self {
        Self(Terrain::PLAIN.iter().fold(0, |code, &terrain| code | (u8::from(test(terrain)) * terrain.code())))
    }

    #[inline]
    pub const fn terrain(self) -> Terrain {
        let code = (self.0 & !Self::WALLS) as usize;
        if code < Terrain::ALL.len() { Terrain::ALL[code] } else { Terrain::Floor }
    }

    /// Whether its terrain is, with no look at a table.
    #[inline]
    pub const fn is_special(self) -> bool {
        self.0 & !Self::WALLS >= Terrain::PLAIN.len() as u8
    }

    #[inline]
    pub const fn is(self, terrain: Terrain) -> bool {
        self.0 & !Self::WALLS == terrain.code()
    }

    #[inline]
    pub const fn with_terrain(self, terrain: Terrain) -> Self {
        Self(self.0 & Self::WALLS | terrain.code())
    }

    #[inline]
    pub const fn has_wall(self, side: Side) -> bool {
        self.0 & side as u8 != 0
    }

    #[inline]
    pub const fn has_walls(self) -> bool {
        self.0 & Self::WALLS != 0
    }

    #[inline]
    pub const fn with_wall(self, side: Side, present: bool) -> Self {
        Self(self.0 & !(side as u8) | if present { side as u8 } else { 0 })
    }

    /// A number of its own, for hashing and for tables.
    #[inline]
    pub const fn to_byte(self) -> u8 {
        self.0
    }
}
