//! What a designer asks the generator for.

use crate::analysis::Requirements;
use crate::board::{Cell, Finish, MAX_HELPERS, Size, Symmetry};

/// What may be used besides obstacles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Materials {
    pub rough: bool,
    pub pits: bool,
    pub walls: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub size: Size,
    /// With no number of moves, the hardest board is wanted.
    pub wanted: Requirements,
    /// Exactly this many.
    pub obstacles: Option<usize>,
    pub finish: Finish,
    pub helpers: usize,
    pub symmetry: Symmetry,
    pub materials: Materials,
    /// How many different boards.
    pub count: usize,
    pub seed: u64,
}

/// Why no board can meet a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("a {size} board has {cells} cells, too few for {obstacles} obstacles and {pieces} pieces", cells = size.count())]
    Crowded { size: Size, obstacles: usize, pieces: usize },
    #[error("{moves} moves need more stops than the board's {free} free cells")]
    TooLong { moves: u32, free: usize },
    #[error("under this symmetry the obstacles come in groups of {0}")]
    Asymmetric(usize),
    #[error("with helpers, only the number of moves can be asked for")]
    NotCounted,
    #[error("a board has at most {MAX_HELPERS} helpers")]
    TooManyHelpers,
}

impl Request {
    /// One board of `size`, as hard as can be.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            size,
            wanted: Requirements::default(),
            obstacles: None,
            finish: Finish::default(),
            helpers: 0,
            symmetry: Symmetry::default(),
            materials: Materials::default(),
            count: 1,
            seed,
        }
    }

    pub fn validate(&self) -> Result<(), Impossible> {
        let size = self.size;
        let obstacles = self.obstacles.unwrap_or(0);
        let moves = self.wanted.moves.map_or(1, |range| range.min);
        let pieces = self.helpers.saturating_add(1 + usize::from(moves > 0));
        let free = size.count().saturating_sub(obstacles);
        let centre = Cell::new(size.height() / 2, size.width() / 2);
        let smallest_group = group_of(centre, self.symmetry, size).count();
        match self.helpers {
            helpers if helpers > MAX_HELPERS => Err(Impossible::TooManyHelpers),
            1.. if self.wanted.topics().count() > 1 => Err(Impossible::NotCounted),
            _ if pieces > free => Err(Impossible::Crowded { size, obstacles, pieces }),
            0 if moves as usize >= free => Err(Impossible::TooLong { moves, free }),
            _ if !obstacles.is_multiple_of(smallest_group) => Err(Impossible::Asymmetric(smallest_group)),
            _ => Ok(()),
        }
    }
}

/// A cell and its images under a symmetry, each once.
fn group_of(cell: Cell, symmetry: Symmetry, size: Size) -> impl Iterator<Item = Cell> {
    let is_first =
        move |&(index, image): &(usize, Cell)| !symmetry.images(cell, size).take(index).any(|other| other == image);
    symmetry.images(cell, size).enumerate().filter(is_first).map(|(_, image)| image)
}
