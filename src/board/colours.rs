//! The colours that tell robots apart.

use std::fmt;

use serde::{Deserialize, Serialize};

/// In the order that robots have them on a board that names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RobotColour {
    Cyan,
    Purple,
    Pink,
    Lime,
    Blue,
    Green,
    Yellow,
    Orange,
    Silver,
    Red,
}

impl RobotColour {
    pub const ALL: [Self; 10] = {
        use RobotColour::*;
        [Cyan, Purple, Pink, Lime, Blue, Green, Yellow, Orange, Silver, Red]
    };

    /// Those of the board game's robots.
    pub const GAME: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Silver];

    /// Those that the game has targets of.
    pub const OF_TARGETS: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    /// The game's, and then the rest.
    pub fn in_the_games_order() -> impl Iterator<Item = Self> {
        Self::GAME.into_iter().chain(Self::ALL.into_iter().filter(|colour| !Self::GAME.contains(colour)))
    }

    /// In a sentence. Files write it with a capital.
    pub const fn name(self) -> &'static str {
        ["cyan", "purple", "pink", "lime", "blue", "green", "yellow", "orange", "silver", "red"][self as usize]
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for RobotColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// All the colours in a board's order: the robot's, each helper's, and then those that new helpers will get.
///
/// The first is the robot's also while a draft has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours([RobotColour; RobotColour::ALL.len()]);

impl Default for Colours {
    fn default() -> Self {
        Self(RobotColour::ALL)
    }
}

impl Colours {
    /// The order that starts with `given`, less any repeats. A team in the game's colours goes on in them.
    pub(super) fn starting_with(given: &[RobotColour]) -> Self {
        let is_the_game = !given.is_empty() && given.iter().all(|colour| RobotColour::GAME.contains(colour));
        let preferred: &[RobotColour] = if is_the_game { &RobotColour::GAME } else { &[] };
        let mut order = RobotColour::ALL;
        let mut count = 0;
        for &colour in given.iter().chain(preferred).chain(&RobotColour::ALL) {
            if !order[..count].contains(&colour) {
                order[count] = colour;
                count += 1;
            }
        }
        Self(order)
    }

    pub(super) fn first(&self, count: usize) -> &[RobotColour] {
        &self.0[..count]
    }

    /// The colour of the robot that a path calls `number`.
    pub fn of(&self, number: u8) -> RobotColour {
        self.0[usize::from(number)]
    }
}
