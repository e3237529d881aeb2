//! What one cell holds.

use super::Dir;

/// The ground of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Floor,
    Obstacle,
    Rough,
    Pit,
}

impl Terrain {
    pub const ALL: [Self; 4] = [Self::Floor, Self::Obstacle, Self::Rough, Self::Pit];

    /// Whether a piece can stand on it.
    #[inline]
    pub const fn bears_piece(self) -> bool {
        matches!(self, Self::Floor | Self::Rough)
    }

    /// The other of floor and obstacle; `None` for ground that a what-if leaves alone.
    #[inline]
    pub const fn switched(self) -> Option<Self> {
        match self {
            Self::Floor => Some(Self::Obstacle),
            Self::Obstacle => Some(Self::Floor),
            Self::Rough | Self::Pit => None,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Obstacle => "obstacle",
            Self::Rough => "rough ground",
            Self::Pit => "pit",
        }
    }
}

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
        Self(terrain as u8)
    }

    /// A tile of the one terrain that passes `test`, or of floor. It has no branches.
    #[inline]
    pub fn of_the_one(test: impl Fn(Terrain) -> bool) -> Self {
        Self(Terrain::ALL.iter().fold(0, |code, &terrain| code | (u8::from(test(terrain)) * terrain as u8)))
    }

    #[inline]
    pub const fn terrain(self) -> Terrain {
        Terrain::ALL[(self.0 & !Self::WALLS) as usize % Terrain::ALL.len()]
    }

    #[inline]
    pub const fn is(self, terrain: Terrain) -> bool {
        self.0 & !Self::WALLS == terrain as u8
    }

    #[inline]
    pub const fn with_terrain(self, terrain: Terrain) -> Self {
        Self(self.0 & Self::WALLS | terrain as u8)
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
