//! The generator's form, and what else its dialog can ask for.

use crate::analysis::{DifficultyRange, MoveRange, Requirements};
use crate::board::Size;
use crate::generate::Request;

/// The boards that are offered to pick from, to begin with and at the most.
const BOARDS: usize = 6;
pub const MOST_BOARDS: usize = 99;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Its base is an empty board, which has the size and the rules of new ones.
    pub request: Request,
    /// The ranges that the request has whenever it has any.
    pub moves: MoveRange,
    pub difficulty: DifficultyRange,
    pub seconds: u32,
    /// Whether the next run uses the seed of the last.
    pub keeps_seed: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let moves = MoveRange { min: 8, max: 12 };
        let wanted = Requirements { moves: Some(moves), unique: true, ..Requirements::default() };
        let request = Request { wanted, count: BOARDS, ..Request::new(Size::clamped(12, 10), 0) };
        Self { request, moves, difficulty: DifficultyRange { min: 10.0, max: 15.0 }, seconds: 5, keeps_seed: false }
    }
}

#[derive(Clone, Debug)]
pub enum GeneratorInput {
    /// If that changes the request, the gallery is filled anew.
    SetUp(Box<Settings>),
    /// Whether to fill the board on screen, or to make new ones.
    Fill(bool),
    Start,
    Stop,
    /// Shows the board with this index.
    Try(usize),
    /// Fills the gallery with variations of the board with this index.
    Vary(usize),
    /// Adds all boards to the open pack, or else opens each in a tab.
    TakeAll,
}
