//! The eight ways to turn and mirror a rectangle, and the symmetries made of them.

use super::{Cell, Dir, Edge, Size, Terrain};

/// A turn or a mirroring: first the transposition, then the flips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    pub(crate) transpose: bool,
    pub(crate) flip_rows: bool,
    pub(crate) flip_cols: bool,
}

impl Orientation {
    pub const SAME: Self = Self::from_bits(0b000);
    /// Left becomes right.
    pub const FLIP_HORIZONTAL: Self = Self::from_bits(0b001);
    /// Top becomes bottom.
    pub const FLIP_VERTICAL: Self = Self::from_bits(0b010);
    pub const HALF_TURN: Self = Self::from_bits(0b011);
    pub const CLOCKWISE: Self = Self::from_bits(0b101);
    pub const ANTICLOCKWISE: Self = Self::from_bits(0b110);

    const fn from_bits(bits: u8) -> Self {
        Self { transpose: bits & 0b100 != 0, flip_rows: bits & 0b010 != 0, flip_cols: bits & 0b001 != 0 }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_bits)
    }

    /// What becomes of a board's size.
    pub fn size(self, size: Size) -> Size {
        if self.transpose { size.transposed() } else { size }
    }

    /// Where a cell of a board of `size` goes.
    pub fn cell(self, cell: Cell, size: Size) -> Cell {
        let Cell { row, col } = if self.transpose { Cell::new(cell.col, cell.row) } else { cell };
        let size = self.size(size);
        Cell::new(
            if self.flip_rows { size.height() - 1 - row } else { row },
            if self.flip_cols { size.width() - 1 - col } else { col },
        )
    }

    /// Where a direction points afterwards. This alone says what becomes of a thin wall on that side of a cell.
    pub fn dir(self, dir: Dir) -> Dir {
        let dir = if self.transpose { dir.transposed() } else { dir };
        let flipped = if dir.is_vertical() { self.flip_rows } else { self.flip_cols };
        if flipped { dir.opposite() } else { dir }
    }

    pub fn terrain(self, terrain: Terrain) -> Terrain {
        terrain.turned(|dir| self.dir(dir))
    }

    /// Where a thin wall of a board of `size` goes.
    pub fn edge(self, edge: Edge, size: Size) -> Option<Edge> {
        Edge::toward(self.cell(edge.cell, size), self.dir(edge.side.dir()), self.size(size))
    }
}

/// Where else a change is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    BothMirrors,
    HalfTurn,
    /// A half turn on a board that is not square.
    QuarterTurn,
}

impl Symmetry {
    pub const ALL: [Self; 6] =
        [Self::Off, Self::LeftRight, Self::TopBottom, Self::BothMirrors, Self::HalfTurn, Self::QuarterTurn];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::BothMirrors => "both mirrors",
            Self::HalfTurn => "half turn",
            Self::QuarterTurn => "quarter turn",
        }
    }

    /// The orientations that leave such a board of `size` as it is, the identity first.
    pub fn orientations(self, size: Size) -> &'static [Orientation] {
        use Orientation as O;
        match self {
            Self::Off => &[O::SAME],
            Self::LeftRight => &[O::SAME, O::FLIP_HORIZONTAL],
            Self::TopBottom => &[O::SAME, O::FLIP_VERTICAL],
            Self::BothMirrors => &[O::SAME, O::FLIP_HORIZONTAL, O::FLIP_VERTICAL, O::HALF_TURN],
            Self::QuarterTurn if size == size.transposed() => &[O::SAME, O::CLOCKWISE, O::HALF_TURN, O::ANTICLOCKWISE],
            Self::HalfTurn | Self::QuarterTurn => &[O::SAME, O::HALF_TURN],
        }
    }

    /// `cell` and its images. A cell on an axis comes more than once.
    pub fn images(self, cell: Cell, size: Size) -> impl Iterator<Item = Cell> {
        self.orientations(size).iter().map(move |orientation| orientation.cell(cell, size))
    }
}
