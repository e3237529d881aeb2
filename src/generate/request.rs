//! What a designer asks the generator for.

use super::ingredient::{Ingredient, Ingredients};
use crate::analysis::{DifficultyRange, MoveRange, Requirements};
use crate::board::{Board, Cell, MAX_HELPERS, Movement, Size, Symmetry};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The new boards have its size, its rules and its locked cells.
    pub base: Board,
    /// Whether they are variations of the whole of `base`.
    pub varies: bool,
    pub wanted: Requirements,
    /// As many moves as can be found in the time.
    pub hardest: bool,
    /// Exactly this many, besides any locked ones.
    pub obstacles: Option<usize>,
    /// Locked ones count among them.
    pub helpers: usize,
    pub symmetry: Symmetry,
    /// Each of these must matter.
    pub with: Ingredients,
    /// How many different boards.
    pub count: usize,
    /// Whether the range of moves, or else of difficulty, is spread over the boards.
    pub rising: bool,
    pub seed: u64,
}

/// Why no board can meet a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the {size} board has {free} free cells, too few for {obstacles} obstacles and {pieces} pieces")]
    Crowded { size: Size, free: usize, obstacles: usize, pieces: usize },
    #[error("{moves} moves need more stops than the board's {free} free cells")]
    TooLong { moves: u32, free: usize },
    #[error("under this symmetry the obstacles come in groups of {0}")]
    Asymmetric(usize),
    #[error("a board has at most {MAX_HELPERS} helpers")]
    TooManyHelpers,
    #[error("ask for a number of moves, a difficulty, or the hardest board")]
    NoAim,
    #[error("rising levels need a range of moves or of difficulty, such as 5..20")]
    NoRange,
    #[error("rough ground cannot matter to robots that walk")]
    RoughUnderWalk,
}

/// How far a rising level's difficulty may lie from its place in the range, in bits, at the least and at the most.
const LEEWAY: (f64, f64) = (0.1, 0.5);

impl Request {
    /// For one board of `size` with the usual rules. It has no aim yet.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            base: Board::empty(size),
            varies: false,
            wanted: Requirements::default(),
            hardest: false,
            obstacles: None,
            helpers: 0,
            symmetry: Symmetry::default(),
            with: Ingredients::default(),
            count: 1,
            rising: false,
            seed,
        }
    }

    pub fn size(&self) -> Size {
        self.base.size()
    }

    /// What the board with this index must be.
    pub fn level(&self, index: usize) -> Requirements {
        let mut wanted = self.wanted;
        if !self.rising || self.count < 2 {
            return wanted;
        }
        let gaps = (self.count - 1) as f64;
        let share = index as f64 / gaps;
        match (wanted.moves, wanted.difficulty) {
            (Some(MoveRange { min, max }), _) if min < max => {
                let moves = min + (f64::from(max - min) * share).round() as u32;
                wanted.moves = Some(MoveRange { min: moves, max: moves });
            }
            (_, Some(DifficultyRange { min, max })) => {
                let bits = min + (max - min) * share;
                let leeway = (0.45 * (max - min) / gaps).clamp(LEEWAY.0, LEEWAY.1);
                let band = DifficultyRange { min: min.max(bits - leeway), max: max.min(bits + leeway) };
                wanted.difficulty = Some(band);
            }
            _ => {}
        }
        wanted
    }

    /// Whether it is for a position of the board game: helpers at that size, and no word on the terrain.
    pub(super) fn is_board_game(&self) -> bool {
        let says_terrain = self.obstacles.is_some() || !self.with.is_empty() || self.symmetry != Symmetry::Off;
        let has_usual_rules = self.base.is_plain_but_for_turning() && self.base.setup.movement == Movement::Slide;
        let is_open = self.base.locks().is_empty();
        self.helpers > 0 && self.size() == Size::clamped(16, 16) && has_usual_rules && is_open && !says_terrain
    }

    pub fn validate(&self) -> Result<(), Impossible> {
        let Requirements { moves, difficulty, .. } = self.wanted;
        let has_range = moves.is_some_and(|range| range.min < range.max)
            || difficulty.is_some_and(|range| range.min < range.max && range.max.is_finite());
        let centre = Cell::new(self.size().height() / 2, self.size().width() / 2);
        let smallest_group = group_size(centre, self.symmetry, self.size());
        if self.helpers > MAX_HELPERS {
            Err(Impossible::TooManyHelpers)
        } else if moves.is_none() && difficulty.is_none() && !self.hardest {
            Err(Impossible::NoAim)
        } else if self.rising && (self.hardest || !has_range) {
            Err(Impossible::NoRange)
        } else if self.with.contains(Ingredient::Rough) && self.is_on_foot() {
            Err(Impossible::RoughUnderWalk)
        } else if !self.obstacles.unwrap_or(0).is_multiple_of(smallest_group) {
            Err(Impossible::Asymmetric(smallest_group))
        } else {
            self.check_the_space()
        }
    }

    /// Whether nothing on the board slides.
    fn is_on_foot(&self) -> bool {
        let has_blocks = self.with.contains(Ingredient::Block) || !self.base.pieces().blocks.is_empty();
        self.base.setup.movement == Movement::Walk && !has_blocks
    }

    fn check_the_space(&self) -> Result<(), Impossible> {
        let Self { base, helpers, .. } = self;
        let size = self.size();
        let obstacles = self.obstacles.unwrap_or(0);
        let moves = self.level(self.count.saturating_sub(1)).moves.map_or(1, |range| range.min);
        let locked_pieces = base.pieces().iter().filter(|&(_, cell)| base.is_locked(cell)).count();
        let pieces = (helpers + 1 + usize::from(moves > 0)).saturating_sub(locked_pieces);
        let free = size.count() - base.locks().count();
        if obstacles.saturating_add(pieces) > free {
            return Err(Impossible::Crowded { size, free, obstacles, pieces });
        }
        // Where a position is a cell, a shortest solution rests on none twice.
        let is_by_cell = *helpers == 0 && base.is_simple() && !self.with.iter().any(Ingredient::changes_in_play);
        let free = size.count() - obstacles;
        if is_by_cell && moves as usize >= free {
            return Err(Impossible::TooLong { moves, free });
        }
        Ok(())
    }
}

/// How many different cells a cell and its images under a symmetry are.
fn group_size(cell: Cell, symmetry: Symmetry, size: Size) -> usize {
    let mut images: Vec<_> = symmetry.images(cell, size).collect();
    images.sort();
    images.dedup();
    images.len()
}
