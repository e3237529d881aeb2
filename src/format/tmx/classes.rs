//! The tile sets, and what each tile stands for.

use crate::board::{Board, Piece, Terrain};

/// What a tile stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Ground(Terrain),
    Walls { right: bool, below: bool },
    Piece(Piece),
}

impl Class {
    /// All tiles in their order. Those of [`TileSheet::Plain`] come first.
    pub fn all() -> impl Iterator<Item = Self> {
        let walls = [(true, false), (false, true), (true, true)].map(|(right, below)| Self::Walls { right, below });
        let pieces = [Piece::Robot, Piece::Goal, Piece::Helper(0)].map(Self::Piece);
        let special = Terrain::ALL.into_iter().filter(|terrain| terrain.is_special()).map(Self::Ground);
        let plain = Terrain::PLAIN.into_iter().map(Self::Ground).chain(walls).chain(pieces);
        plain.chain(special).chain([Self::Piece(Piece::Block(0))])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ground(terrain) => terrain.about().class,
            Self::Walls { right: true, below: true } => "wall_both",
            Self::Walls { right: true, .. } => "wall_right",
            Self::Walls { .. } => "wall_below",
            Self::Piece(Piece::Robot) => "robot",
            Self::Piece(Piece::Goal) => "goal",
            Self::Piece(Piece::Helper(_)) => "helper",
            Self::Piece(Piece::Block(_)) => "block",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|class| class.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Its number in a layer, where 0 is no tile.
    pub(super) fn gid(self) -> u32 {
        Self::all().position(|class| class == self).map_or(0, |index| index as u32 + 1)
    }
}

/// The image that lies beside a map, with its tiles in one row. The larger one has a name of its own, so that a
/// smaller one that someone has repainted stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSheet {
    Plain,
    Full,
}

impl TileSheet {
    /// The smaller one that has all of a board's tiles.
    pub fn for_board(board: &Board) -> Self {
        if board.grid().specials().is_empty() && board.pieces().blocks.is_empty() { Self::Plain } else { Self::Full }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Plain => "ricochet-tiles.png",
            Self::Full => "ricochet-tiles-2.png",
        }
    }

    pub fn tiles(self) -> Vec<Class> {
        let is_plain = |class: &Class| !matches!(class, Class::Ground(terrain) if terrain.is_special());
        Class::all().take_while(|class| self == Self::Full || is_plain(class)).collect()
    }
}
