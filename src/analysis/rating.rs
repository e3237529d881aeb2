//! A board's figures in brief, and whether they are the ones asked for.

use std::fmt;
use std::str::FromStr;

use super::{Figures, MAX_SOLUTIONS, Puzzle};
use crate::board::{Board, Draft};
use crate::search::{self, Budget, Halt, Outcome};

/// "1 move", "7 moves".
pub fn plural(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// What a list of boards, a check or a generator wants to know of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    Draft(Draft),
    Unsolvable,
    GaveUp { at_least: u32, why: Halt },
    Alone { moves: u32, solutions: u32, traps: usize, choices: u32 },
    WithHelpers { moves: u32 },
}

impl Rating {
    pub fn of(board: &Board, budget: &Budget) -> Self {
        let rate = || match board.has_helpers() || !board.is_plain() {
            true => search::solve(board, budget).map(|outcome| match outcome {
                Outcome::Solved(path) => Self::WithHelpers { moves: path.move_count() },
                Outcome::Unsolvable => Self::Unsolvable,
                Outcome::GaveUp { at_least, why } => Self::GaveUp { at_least, why },
            }),
            false => Puzzle::new(board, budget).map(|puzzle| {
                puzzle
                    .and_then(|puzzle| Self::of_puzzle(&puzzle, budget))
                    .unwrap_or_else(|why| Self::GaveUp { at_least: 0, why })
            }),
        };
        rate().unwrap_or_else(Self::Draft)
    }

    pub fn of_puzzle(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Halt> {
        let Some(moves) = puzzle.moves() else { return Ok(Self::Unsolvable) };
        let Figures { solutions, traps, choices } = Figures::of(puzzle, budget)?;
        Ok(Self::Alone { moves, solutions: solutions.count(), traps: traps.count(), choices })
    }

    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Alone { moves, .. } | Self::WithHelpers { moves } => Some(moves),
            Self::Draft(_) | Self::Unsolvable | Self::GaveUp { .. } => None,
        }
    }

    /// "7 moves", "unsolvable", and so on.
    pub fn verdict(self) -> String {
        match self {
            Self::Draft(lack) => lack.to_string(),
            Self::Unsolvable => "unsolvable".to_owned(),
            Self::GaveUp { at_least, .. } => format!("at least {}", plural(at_least, "move")),
            Self::Alone { moves, .. } | Self::WithHelpers { moves } => plural(moves, "move"),
        }
    }
}

fn solutions_text(count: u32) -> String {
    if count < MAX_SOLUTIONS { plural(count, "solution") } else { "a million solutions or more".to_owned() }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verdict())?;
        let Self::Alone { solutions, traps, choices, .. } = *self else { return Ok(()) };
        write!(f, ", {}, {}, {}", solutions_text(solutions), plural(traps, "trap"), plural(choices, "choice"))
    }
}

/// A number of moves, or a range of them with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveRange {
    pub min: u32,
    pub max: u32,
}

impl MoveRange {
    /// How far `moves` lies outside.
    pub fn miss(self, moves: u32) -> u32 {
        self.min.saturating_sub(moves).max(moves.saturating_sub(self.max))
    }
}

impl FromStr for MoveRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (min, max) = text.split_once("..").unwrap_or((text, text));
        match (min.trim().parse(), max.trim_start_matches('=').trim().parse()) {
            (Ok(min), Ok(max)) if min <= max => Ok(Self { min, max }),
            (Ok(_), Ok(_)) => Err("the smaller number comes first, such as 8..12"),
            _ => Err("moves are written N or A..B, such as 10 or 8..12"),
        }
    }
}

impl fmt::Display for MoveRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max { write!(f, "{}", self.min) } else { write!(f, "{}..{}", self.min, self.max) }
    }
}

/// What a board must be, besides solvable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Requirements {
    pub moves: Option<MoveRange>,
    pub unique: bool,
    pub no_traps: bool,
}

/// One way in which a board is not what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Shortfall {
    #[error("{}", .0.verdict())]
    NotSolved(Rating),
    #[error("{}, not {wanted}", plural(.moves, "move"))]
    Moves { moves: u32, wanted: MoveRange },
    #[error("{}, not exactly one", solutions_text(*.0))]
    Solutions(u32),
    #[error("{}", plural(.0, "trap"))]
    Traps(usize),
    #[error("{0} are not counted on a board with helpers")]
    NotCounted(&'static str),
}

impl Requirements {
    /// Empty if the board is as required. A figure that is not known never passes.
    pub fn shortfalls(self, rating: Rating) -> Vec<Shortfall> {
        let Some(moves) = rating.moves() else { return vec![Shortfall::NotSolved(rating)] };
        let (solutions, traps) = match rating {
            Rating::Alone { solutions, traps, .. } => (
                (solutions != 1).then_some(Shortfall::Solutions(solutions)),
                (traps > 0).then_some(Shortfall::Traps(traps)),
            ),
            _ => (Some(Shortfall::NotCounted("solutions")), Some(Shortfall::NotCounted("traps"))),
        };
        let length =
            self.moves.filter(|wanted| wanted.miss(moves) > 0).map(|wanted| Shortfall::Moves { moves, wanted });
        [length, solutions.filter(|_| self.unique), traps.filter(|_| self.no_traps)].into_iter().flatten().collect()
    }

    /// 0 if the board is as required, and more the further it is from that.
    pub fn distance(self, rating: Rating) -> f64 {
        let size = |shortfall| match shortfall {
            Shortfall::NotSolved(_) | Shortfall::NotCounted(_) => 1e9,
            Shortfall::Moves { moves, wanted } => 2.0 * f64::from(wanted.miss(moves)),
            Shortfall::Solutions(count) => 1.0 + f64::from(count).ln(),
            Shortfall::Traps(count) => 1.0 + (count as f64).sqrt(),
        };
        self.shortfalls(rating).into_iter().map(size).sum()
    }
}
