//! The options of `generate`.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValue;
use clap::{ArgGroup, Args, ValueEnum, value_parser};

use super::options::{Rules, Wanted, seconds};
use crate::board::{MAX_HELPERS, Size, Symmetry};
use crate::generate::Ingredient;

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("ground").args(["size", "from", "like"]).required(true))]
#[command(group = ArgGroup::new("aim").args(["moves", "difficulty", "hardest"]).required(true).multiple(true))]
pub struct Generate {
    /// Width and height
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Fill this board, keeping its size, rules and locked cells
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Vary this board, keeping its locked cells and much of the rest
    #[arg(long, value_name = "FILE")]
    pub like: Option<PathBuf>,
    /// The file to write; with --count, the folder to fill
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub wanted: Wanted,
    /// As many moves as can be found in the time
    #[arg(long, conflicts_with = "moves")]
    pub hardest: bool,
    /// Use these besides obstacles, each so that it matters
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    pub with: Vec<Ingredient>,
    /// Helper robots, which the solution needs
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=MAX_HELPERS as i64))]
    pub helpers: u8,
    /// Exactly this many obstacles, besides locked ones
    #[arg(long, value_name = "N")]
    pub obstacles: Option<usize>,
    /// Lay the terrain out symmetrically
    #[arg(long, default_value = "off", ignore_case = true)]
    pub symmetry: Symmetry,
    /// Fill a folder with this many different boards
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub count: Option<u32>,
    /// Spread the range of moves or difficulty evenly over the boards, and write ricochet.pack
    #[arg(long, requires = "count", conflicts_with = "hardest")]
    pub rising: bool,
    /// The same seed gives the same boards [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The most time that it may take
    #[arg(long, value_name = "S", default_value = "5", value_parser = seconds)]
    pub seconds: Duration,
    /// Replace existing files
    #[arg(long)]
    pub force: bool,
    #[command(flatten, next_help_heading = "The boards' rules")]
    pub rules: Rules,
}

impl ValueEnum for Ingredient {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Symmetry {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Off => "off",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::BothMirrors => "both-mirrors",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
        }))
    }
}
