//! The tiles of the tile set, and what each stands for.

use crate::board::{Piece, Terrain};

/// What a tile stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Ground(Terrain),
    Walls { right: bool, below: bool },
    Piece(Piece),
}

/// The tile set in order, with each tile's class name.
pub const TILES: [(&str, Class); 10] = [
    ("floor", Class::Ground(Terrain::Floor)),
    ("obstacle", Class::Ground(Terrain::Obstacle)),
    ("rough", Class::Ground(Terrain::Rough)),
    ("pit", Class::Ground(Terrain::Pit)),
    ("wall_right", Class::Walls { right: true, below: false }),
    ("wall_below", Class::Walls { right: false, below: true }),
    ("wall_both", Class::Walls { right: true, below: true }),
    ("robot", Class::Piece(Piece::Robot)),
    ("goal", Class::Piece(Piece::Goal)),
    ("helper", Class::Piece(Piece::Helper(0))),
];

impl Class {
    pub(super) fn named(name: &str) -> Option<Self> {
        TILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())).map(|&(_, class)| class)
    }

    /// Its number in a layer, where 0 is no tile.
    pub(super) fn gid(self) -> u32 {
        TILES.iter().position(|&(_, class)| class == self).map_or(0, |index| index as u32 + 1)
    }
}
