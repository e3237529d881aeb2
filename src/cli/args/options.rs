//! The options that several commands share.

use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::analysis::{DifficultyRange, MoveRange, Requirements};
use crate::board::{AfterJump, Cell, Finish, Movement, Rim};
use crate::format::tmx::Class;
use crate::format::{Legend, ReadOptions};
use crate::search::Budget;

#[derive(Debug, Args)]
pub struct Wanted {
    /// This many moves; a range includes both ends
    #[arg(long, value_name = "N|A..B")]
    moves: Option<MoveRange>,
    /// This difficulty, in bits; both ends are included
    #[arg(long, value_name = "A..B")]
    difficulty: Option<DifficultyRange>,
    /// Exactly one shortest solution
    #[arg(long)]
    unique: bool,
    /// No position from which the board cannot be solved
    #[arg(long)]
    no_traps: bool,
}

impl Wanted {
    pub fn requirements(&self) -> Requirements {
        Requirements { moves: self.moves, difficulty: self.difficulty, unique: self.unique, no_traps: self.no_traps }
    }
}

#[derive(Debug, Default, Args)]
pub struct Rules {
    /// How far a move goes
    #[arg(long, ignore_case = true)]
    movement: Option<Movement>,
    /// Whether the robot must stop on the goal, or may pass over it
    #[arg(long, ignore_case = true)]
    finish: Option<Finish>,
    /// Whether the edge of the board halts, is a pit, or leads to the far side
    #[arg(long, ignore_case = true)]
    edge: Option<Rim>,
    /// What happens after a jump through a portal
    #[arg(long, ignore_case = true)]
    portals: Option<AfterJump>,
    /// The robot must have travelled along both a row and a column
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    must_turn: Option<bool>,
}

impl Rules {
    pub fn options(&self) -> ReadOptions {
        let Self { movement, finish, edge, portals, must_turn } = *self;
        ReadOptions { movement, finish, edge, portals, must_turn, ..ReadOptions::default() }
    }
}

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Overriding the file")]
pub struct Overrides {
    /// What a cell of a text or a Tiled map means, such as X=obstacle; once for each cell
    ///
    /// CELL is a character, a token between separators, `space`, `empty` (a spreadsheet's blank), or a tile's number or
    /// class in a map. MEANING is floor, obstacle, rough, pit, robot, goal, helper, or another Tiled class of the manual.
    /// `convert` also writes text and CSV in these cells.
    #[arg(long, value_name = "CELL=MEANING", value_parser = Legend::entry, allow_hyphen_values = true)]
    legend: Vec<(String, Class)>,
    #[command(flatten)]
    rules: Rules,
    /// The robot's cell, counted from 0
    #[arg(long, value_name = "ROW,COL")]
    robot: Option<Cell>,
    /// The goal's cell, counted from 0
    #[arg(long, value_name = "ROW,COL")]
    goal: Option<Cell>,
}

impl Overrides {
    pub fn options(&self) -> ReadOptions {
        let legend = self.legend.iter().cloned().collect();
        ReadOptions { legend, robot: self.robot, goal: self.goal, ..self.rules.options() }
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Limits for each board")]
pub struct Limits {
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub time_limit: Duration,
    /// Give up a search at this much memory
    #[arg(long, value_name = "MIB", default_value_t = Budget::DEFAULT_MIB)]
    pub memory_limit: usize,
}

macro_rules! choices {
    ($rule:ty: $($variant:path => $name:literal),*) => {
        impl ValueEnum for $rule {
            fn value_variants<'a>() -> &'a [Self] {
                &[$($variant),*]
            }

            fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
                Some(match self { $($variant => $name.into()),* })
            }
        }
    };
}

choices!(Movement: Movement::Slide => "slide", Movement::Walk => "walk");
choices!(Finish: Finish::Stop => "stop", Finish::Pass => "pass");
choices!(Rim: Rim::Wall => "wall", Rim::Fall => "fall", Rim::Wrap => "wrap");
choices!(AfterJump: AfterJump::SlideOn => "slide-on", AfterJump::Halt => "halt");

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("this is a number of seconds, such as 5 or 0.5")
}
