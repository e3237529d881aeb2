//! The commands and their options. The comments here are the text of `--help`.

mod convert;
mod generate;
mod options;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

pub use convert::{Convert, Overlay, Style};
pub use generate::Generate;
pub use options::{Limits, Overrides, Wanted};

use crate::search::numbers::MAX_VALUE;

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
    /// Solve each of the board's targets in place of its goal
    #[arg(long, conflicts_with = "goal")]
    pub targets: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Figure {
    Moves,
    Cells,
}

fn value(text: &str) -> Result<u32, &'static str> {
    text.parse()
        .ok()
        .filter(|value| (1..=MAX_VALUE).contains(value))
        .ok_or("values are whole numbers from 1 to 10,000,000")
}
