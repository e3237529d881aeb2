//! The tile sets, and what each tile stands for.

use crate::board::{Board, Piece, RobotColour, TargetColour, Terrain};

/// What a tile stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Ground(Terrain),
    Walls { right: bool, below: bool },
    Piece(Piece),
    Locked,
    Target(TargetColour),
}

impl Class {
    /// All that a legend can give a cell, in the order of their tiles. Those of [`TileSheet::Plain`] come first.
    pub fn all() -> impl Iterator<Item = Self> {
        let walls = [(true, false), (false, true), (true, true)].map(|(right, below)| Self::Walls { right, below });
        let pieces = [Piece::Robot, Piece::Goal, Piece::Helper(0)].map(Self::Piece);
        let special = Terrain::ALL.into_iter().filter(|terrain| terrain.is_special()).map(Self::Ground);
        let plain = Terrain::PLAIN.into_iter().map(Self::Ground).chain(walls).chain(pieces);
        plain.chain(special).chain([Self::Piece(Piece::Block(0))])
    }

    /// All tiles in their order: the marks, which only a map can have, come last.
    fn with_marks() -> impl Iterator<Item = Self> {
        Self::all().chain([Self::Locked]).chain(TargetColour::all().map(Self::Target))
    }

    /// Whether it is one thing on one cell, whose place in the file counts.
    pub(super) fn is_single(self) -> bool {
        matches!(self, Self::Piece(_) | Self::Target(_))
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
            Self::Locked => "locked",
            Self::Target(TargetColour::Any) => "target_any",
            Self::Target(TargetColour::Of(colour)) => match colour {
                RobotColour::Cyan => "target_cyan",
                RobotColour::Purple => "target_purple",
                RobotColour::Pink => "target_pink",
                RobotColour::Lime => "target_lime",
                RobotColour::Blue => "target_blue",
                RobotColour::Green => "target_green",
                RobotColour::Yellow => "target_yellow",
                RobotColour::Orange => "target_orange",
                RobotColour::Silver => "target_silver",
                RobotColour::Red => "target_red",
            },
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|class| class.is_named(name))
    }

    pub(super) fn named_in_a_map(name: &str) -> Option<Self> {
        Self::with_marks().find(|class| class.is_named(name))
    }

    fn is_named(self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name.trim())
    }

    /// Its number in a layer, where 0 is no tile.
    pub(super) fn gid(self) -> u32 {
        Self::with_marks().position(|class| class == self).map_or(0, |index| index as u32 + 1)
    }
}

/// The image that lies beside a map, with its tiles in one row. Each larger one has a name of its own, so that a
/// smaller one that someone has repainted stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSheet {
    Plain,
    Full,
    Marked,
}

impl TileSheet {
    /// The smallest that has all of a board's tiles.
    pub fn for_board(board: &Board) -> Self {
        if !board.locks().is_empty() || !board.targets().is_empty() {
            Self::Marked
        } else if board.grid().specials().is_empty() && board.pieces().blocks.is_empty() {
            Self::Plain
        } else {
            Self::Full
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Plain => "ricochet-tiles.png",
            Self::Full => "ricochet-tiles-2.png",
            Self::Marked => "ricochet-tiles-3.png",
        }
    }

    pub fn tiles(self) -> Vec<Class> {
        let is_plain = |class: &Class| !matches!(class, Class::Ground(terrain) if terrain.is_special());
        match self {
            Self::Plain => Class::all().take_while(is_plain).collect(),
            Self::Full => Class::all().collect(),
            Self::Marked => Class::with_marks().collect(),
        }
    }
}
