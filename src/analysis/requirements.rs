//! What a board is asked to be, and how it falls short of that.

use std::fmt;
use std::str::FromStr;

use super::{Rating, SolutionCount, Topic, Verdict, plural};

/// Both ends of `A..B`, or of `N` alone.
fn ends<T: FromStr>(text: &str) -> (Result<T, T::Err>, Result<T, T::Err>) {
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    (min.trim().parse(), max.trim_start_matches('=').trim().parse())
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
        match ends(text) {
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

/// Bits of difficulty, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DifficultyRange {
    pub min: f64,
    pub max: f64,
}

impl DifficultyRange {
    /// How far `bits` lies outside.
    pub fn miss(self, bits: f64) -> f64 {
        (self.min - bits).max(bits - self.max).max(0.0)
    }
}

impl FromStr for DifficultyRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match ends(text) {
            (Ok(min), Ok(max)) if min <= max => Ok(Self { min, max }),
            (Ok(min), Ok(max)) if min > max => Err("the smaller number comes first, such as 5..9.5"),
            _ => Err("difficulty is written A..B, in bits, such as 5..9.5"),
        }
    }
}

impl fmt::Display for DifficultyRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.min, self.max)
    }
}

/// What a board must be, besides solvable.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Requirements {
    pub moves: Option<MoveRange>,
    pub difficulty: Option<DifficultyRange>,
    pub unique: bool,
    pub no_traps: bool,
}

/// One way in which a board is not what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Shortfall {
    #[error("{0}")]
    NotSolved(Verdict),
    #[error("{}, not {wanted}", plural(.moves, "move"))]
    Moves { moves: u32, wanted: MoveRange },
    #[error("difficulty {bits:.2}, not {wanted}")]
    Difficulty { bits: f64, wanted: DifficultyRange },
    #[error("{0}, not exactly one")]
    Solutions(SolutionCount),
    #[error("{}", plural(.0, "trap"))]
    Traps(usize),
    #[error("too many positions to count {0}")]
    NotCounted(&'static str),
}

impl Requirements {
    /// What has to be worked out to tell.
    pub fn topics(self) -> impl Iterator<Item = Topic> {
        let figures = (self.unique || self.difficulty.is_some()).then_some(Topic::Figures);
        [Some(Topic::Solution), figures, self.no_traps.then_some(Topic::Traps)].into_iter().flatten()
    }

    /// Empty if the board is as required. A figure that is not known never passes.
    pub fn shortfalls(self, rating: Rating) -> Vec<Shortfall> {
        let Some(moves) = rating.moves() else { return vec![Shortfall::NotSolved(rating.verdict)] };
        let length =
            self.moves.filter(|wanted| wanted.miss(moves) > 0).map(|wanted| Shortfall::Moves { moves, wanted });
        let difficulty = self.difficulty.and_then(|wanted| match rating.difficulty {
            Some(bits) => (wanted.miss(bits) > 0.0).then_some(Shortfall::Difficulty { bits, wanted }),
            None => Some(Shortfall::NotCounted("the difficulty")),
        });
        let solutions = match rating.solutions {
            Some(solutions) => (solutions.count != 1).then_some(Shortfall::Solutions(solutions)),
            None => Some(Shortfall::NotCounted("solutions")),
        };
        let traps = match rating.traps {
            Some(traps) => (traps > 0).then_some(Shortfall::Traps(traps)),
            None => Some(Shortfall::NotCounted("traps")),
        };
        [length, difficulty, solutions.filter(|_| self.unique), traps.filter(|_| self.no_traps)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// 0 if the board is as required, and more the further it is from that.
    pub fn distance(self, rating: Rating) -> f64 {
        let size = |shortfall| match shortfall {
            Shortfall::NotSolved(_) | Shortfall::NotCounted(_) => 1e9,
            Shortfall::Moves { moves, wanted } => 2.0 * f64::from(wanted.miss(moves)),
            Shortfall::Difficulty { bits, wanted } => 1.0 + wanted.miss(bits),
            Shortfall::Solutions(solutions) => 1.0 + f64::from(solutions.count).ln(),
            Shortfall::Traps(count) => 1.0 + (count as f64).sqrt(),
        };
        self.shortfalls(rating).into_iter().map(size).sum()
    }
}
