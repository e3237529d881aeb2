//! The options of `generate`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use super::options::{Wanted, seconds};
use crate::board::{Finish, MAX_HELPERS, Size};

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
