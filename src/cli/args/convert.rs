//! The options of `convert`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};

use super::options::{Limits, Overrides};
use crate::export::{PIXELS, Target};

#[derive(Debug, Args)]
pub struct Convert {
    /// A board or a folder of boards; - is standard input
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// A file named .ron, .txt, .csv, .json, .tmx, .svg, .png or .html; - is standard output
    ///
    /// A folder goes into one .html page to play, into one .json, or with --to into a folder. A text of several boards
    /// goes into one page, or into a folder.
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

fn target(text: &str) -> Result<Target, &'static str> {
    Target::with_extension(text.trim_start_matches('.').as_ref())
        .ok_or("the formats are ron, txt, csv, json, tmx, svg, png and html")
}
