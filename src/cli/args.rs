//! The commands and their options. The comments here are the text of `--help`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::analysis::{DifficultyRange, MoveRange, Requirements};
use crate::board::{AfterJump, Cell, Finish, MAX_HELPERS, Movement, Rim, Size};
use crate::export::{PIXELS, Target};
use crate::format::tmx::Class;
use crate::format::{Legend, ReadOptions};
use crate::search::{Budget, numbers::MAX_VALUE};

const EXAMPLES: &str = "\
Examples:
  ricochet                                 open the editor
  ricochet levels/                         ... with a folder of boards
  ricochet solve level.ron                 the fewest moves, and the path
  ricochet solve --print moves -           a board on standard input, the bare number out
  ricochet solve maze.txt --legend X=obstacle --legend P=robot
  ricochet inspect --what-if level.ron     draw the board, with its figures
  ricochet check levels/ --unique          for a game's own CI
  ricochet generate --size 12x12 --moves 15 --unique -o new.ron
  ricochet convert level.ron level.png --show solution

Exit status: 0 fine, 1 unsolvable or not met, 2 bad input or usage, 3 gave up at a limit.";

/// An editor and solver for sliding-robot (ice) puzzles.
#[derive(Debug, Parser)]
#[command(name = "ricochet", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Arguments {
    /// A board or a folder of boards to open in the editor
    #[arg(value_name = "FILE|FOLDER")]
    pub path: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find the fewest moves that solve each board
    Solve(Solve),
    /// Draw each board with its path, stops, solutions, traps and choices
    Inspect(Inspect),
    /// Check that every board is solvable and meets the options
    Check(Check),
    /// Make boards
    Generate(Generate),
    /// Write a board, or a folder of them, in another format
    Convert(Convert),
    /// Find the fewest steps from X to Y by adding N, doubling or tripling
    Numbers(Numbers),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, Args)]
pub struct Solve {
    /// Boards in any format; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write one JSON object a line
    #[arg(long, conflicts_with = "print")]
    pub json: bool,
    /// Write the bare number, or -1 when unsolvable
    #[arg(long, ignore_case = true)]
    pub print: Option<Figure>,
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Debug, Args)]
pub struct Inspect {
    /// Boards in any format; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Add the moves with each cell switched between floor and obstacle
    #[arg(long)]
    pub what_if: bool,
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Debug, Args)]
pub struct Check {
    /// Boards, and folders of boards
    #[arg(required = true, value_name = "FILE|FOLDER")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub wanted: Wanted,
    /// Without all of any one kind, such as its keys or its helpers, the number of moves would differ
    #[arg(long)]
    pub all_needed: bool,
    /// No two boards alike, also when turned or mirrored
    #[arg(long)]
    pub no_duplicates: bool,
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Debug, Args)]
pub struct Generate {
    /// Width and height
    #[arg(long, value_name = "WxH")]
    pub size: Size,
    /// The file to write; with --count, the folder to fill
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub wanted: Wanted,
    /// As many moves as can be found in the time
    #[arg(long, conflicts_with = "moves", required_unless_present = "moves")]
    pub hardest: bool,
    /// Exactly this many obstacles
    #[arg(long, value_name = "N")]
    pub obstacles: Option<usize>,
    /// Whether the robot must stop on the goal, or may pass over it
    #[arg(long, default_value = "stop", ignore_case = true)]
    pub finish: Finish,
    /// Helper robots, on a layout in the board game's style
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=MAX_HELPERS as i64))]
    pub helpers: u8,
    /// Fill a folder with this many different boards
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub count: Option<u32>,
    /// The same seed gives the same boards [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The most time that it may take
    #[arg(long, value_name = "S", default_value = "5", value_parser = seconds)]
    pub seconds: Duration,
    /// Replace existing files
    #[arg(long)]
    pub force: bool,
}

#[derive(Debug, Args)]
pub struct Convert {
    /// A board or a folder of boards; - is standard input
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// A file named .ron, .txt, .csv, .json, .tmx, .svg or .png; for a folder or a text of several boards, a folder; - is standard output
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    /// The format, for a folder or for standard output
    #[arg(long, value_name = "EXTENSION", value_parser = target)]
    pub to: Option<Target>,
    /// Write it even if that changes the answer, or drops comments or other content of IN by replacing it
    #[arg(long)]
    pub lossy: bool,
    /// Replace existing files
    #[arg(long)]
    pub force: bool,
    /// What to draw over the puzzle, separated by commas
    #[arg(long, value_delimiter = ',', help_heading = "Pictures")]
    pub show: Vec<Overlay>,
    /// The colours
    #[arg(long, default_value = "dark", help_heading = "Pictures")]
    pub style: Style,
    /// The length of the longer side
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(i64::from(*PIXELS.start())..=i64::from(*PIXELS.end())), help_heading = "Pictures")]
    pub pixels: Option<u32>,
    #[command(flatten)]
    pub overrides: Overrides,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct Numbers {
    /// The start
    #[arg(value_parser = value)]
    pub x: u32,
    /// The target
    #[arg(value_parser = value)]
    pub y: u32,
    /// What can be added
    #[arg(value_parser = value)]
    pub n: u32,
    /// Write the bare number of steps, or -1
    #[arg(long, value_parser = ["moves"])]
    pub print: Option<String>,
}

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
#[command(next_help_heading = "Overriding the file")]
pub struct Overrides {
    /// What a cell of a text or a Tiled map means, such as X=obstacle; once for each cell
    ///
    /// CELL is a character, a token between separators, `space`, `empty` (a spreadsheet's blank), or a tile's number or
    /// class in a map. MEANING is floor, obstacle, rough, pit, robot, goal, helper, or another Tiled class of the manual.
    /// `convert` also writes text and CSV in these cells.
    #[arg(long, value_name = "CELL=MEANING", value_parser = Legend::entry, allow_hyphen_values = true)]
    legend: Vec<(String, Class)>,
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
    /// The robot's cell, counted from 0
    #[arg(long, value_name = "ROW,COL")]
    robot: Option<Cell>,
    /// The goal's cell, counted from 0
    #[arg(long, value_name = "ROW,COL")]
    goal: Option<Cell>,
}

impl Overrides {
    pub fn options(&self) -> ReadOptions {
        let Self { movement, finish, edge, portals, must_turn, robot, goal, .. } = *self;
        let legend = self.legend.iter().cloned().collect();
        ReadOptions { legend, movement, finish, edge, portals, must_turn, robot, goal }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Figure {
    Moves,
    Cells,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Overlay {
    Solution,
    Stops,
    Traps,
    OtherPaths,
    WhatIf,
    Roles,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Style {
    Dark,
    Light,
    Print,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("this is a number of seconds, such as 5 or 0.5")
}

fn value(text: &str) -> Result<u32, &'static str> {
    text.parse()
        .ok()
        .filter(|value| (1..=MAX_VALUE).contains(value))
        .ok_or("values are whole numbers from 1 to 10,000,000")
}

fn target(text: &str) -> Result<Target, &'static str> {
    Target::with_extension(text.trim_start_matches('.').as_ref())
        .ok_or("the formats are ron, txt, csv, json, tmx, svg and png")
}
