//! A board's answer in words, for the window and the command line alike.

use std::fmt;

use super::{grouped, plural};
use crate::board::Draft;
use crate::search::{Outcome, Path};

/// Counting ends here: this many means "or more".
pub const MAX_SOLUTIONS: u32 = 1_000_000;
pub const MAX_SOLUTIONS_WITH_HELPERS: u32 = 1_000;

/// What is known of the fewest moves. `{:#}` writes it for a window, with its digits grouped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Draft(Draft),
    Unsolvable,
    Moves(u32),
    /// Not proved either way.
    Open {
        at_least: u32,
        at_most: Option<u32>,
    },
}

impl Verdict {
    /// A proved one.
    pub fn of_moves(moves: Option<u32>) -> Self {
        moves.map_or(Self::Unsolvable, Self::Moves)
    }

    pub fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved(path) => Self::Moves(path.move_count()),
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::GaveUp { at_least, best, .. } => {
                Self::Open { at_least: *at_least, at_most: best.as_ref().map(Path::move_count) }
            }
        }
    }

    pub fn moves(self) -> Option<u32> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_grouped = f.alternate();
        let number = |number: u32| if is_grouped { grouped(number) } else { number.to_string() };
        let moves = |count| plural(number(count), "move");
        match *self {
            Self::Draft(lack) => write!(f, "{lack}"),
            Self::Unsolvable => write!(f, "unsolvable"),
            Self::Moves(count) => write!(f, "{}", moves(count)),
            Self::Open { at_least, at_most: None } => write!(f, "at least {}", moves(at_least)),
            Self::Open { at_least, at_most: Some(most) } if at_least >= most => write!(f, "{}", moves(most)),
            Self::Open { at_least, at_most: Some(most) } => {
                write!(f, "between {} and {}", number(at_least), moves(most))
            }
        }
    }
}

/// A number of shortest solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolutionCount {
    pub count: u32,
    /// Counting ended there.
    pub or_more: bool,
}

impl SolutionCount {
    /// Such as "1,000+".
    pub fn figure(self) -> String {
        grouped(self.count) + if self.or_more { "+" } else { "" }
    }
}

impl fmt::Display for SolutionCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", plural(grouped(self.count), "solution"), if self.or_more { " or more" } else { "" })
    }
}
