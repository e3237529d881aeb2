//! The board game's targets: places that a goal can be put on, round after round.

use std::fmt;

use super::{Cell, RobotColour};

pub const MAX_TARGETS: usize = 1000;

/// A mark on a cell. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub cell: Cell,
    pub colour: TargetColour,
}

/// Which robot must reach a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TargetColour {
    Of(RobotColour),
    Any,
}

impl TargetColour {
    pub fn all() -> impl Iterator<Item = Self> {
        RobotColour::ALL.into_iter().map(Self::Of).chain([Self::Any])
    }

    /// The game's, the rest, and last that for any robot.
    pub fn in_the_games_order() -> impl Iterator<Item = Self> {
        RobotColour::in_the_games_order().map(Self::Of).chain([Self::Any])
    }

    /// In a sentence.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Of(colour) => colour.name(),
            Self::Any => "any",
        }
    }

    /// In a file.
    pub fn identifier(self) -> String {
        match self {
            Self::Of(colour) => format!("{colour:?}"),
            Self::Any => "Any".to_owned(),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.colour {
            TargetColour::Of(colour) => write!(f, "the {colour} target at {}", self.cell),
            TargetColour::Any => write!(f, "the target for any robot at {}", self.cell),
        }
    }
}
