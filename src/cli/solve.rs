//! `ricochet solve`, and the parts of its answer that `inspect` shares.

use std::path::Path;

use serde::{Serialize, Serializer};

use super::Status;
use super::args::{Figure, Overrides, Solve};
use super::batch::{self, Allowance, Report};
use crate::analysis::{Verdict, plural};
use crate::board::{Draft, Piece};
use crate::format::{Format, Reading, Refusal, printable};
use crate::search::{self, Halt, Move, Outcome};

pub fn run(arguments: &Solve) -> Status {
    let work = |file: &std::path::PathBuf, allowance: &Allowance| {
        let reading = match load_puzzle(file, &arguments.overrides) {
            Ok(reading) => reading,
            Err(refusal) => return refused(file, &refusal, arguments.json),
        };
        let outcome = outcome_of(&reading, allowance);
        let mut report = Report { status: status_of(&outcome), ..Report::default() };
        if arguments.json {
            report.out = json_line(file, Some(&reading), Answer::of(&outcome), ());
            return report;
        }
        report.note_reading(file, &reading);
        match (arguments.print, &outcome) {
            (None, _) => report.out = headline(file, &outcome),
            (Some(Figure::Moves), Outcome::Solved(path)) => report.out = format!("{}\n", path.move_count()),
            (Some(Figure::Cells), Outcome::Solved(path)) => report.out = format!("{}\n", path.cell_count()),
            (Some(_), Outcome::Unsolvable) => report.out = "-1\n".to_owned(),
            (Some(_), Outcome::GaveUp { .. }) => report.messages += &headline(file, &outcome),
        }
        report
    };
    batch::in_order(&arguments.files, &arguments.limits, work, |_, report| report.deliver())
}

/// Reads a board that is no draft.
pub(super) fn load_puzzle(file: &Path, overrides: &Overrides) -> Result<Reading, Refusal> {
    let reading = batch::load(file, overrides)?;
    if let Some(lack) = reading.board.lack() {
        let option = match lack {
            Draft::NoRobot => "--robot ROW,COL",
            Draft::NoGoal => "--goal ROW,COL",
            Draft::NoPieces => "--robot ROW,COL and --goal ROW,COL",
        };
        return Err(Refusal::new(format_args!("the board is a draft with {lack}; give {option}")));
    }
    Ok(reading)
}

/// For a board that is not a draft.
pub(super) fn outcome_of(reading: &Reading, allowance: &Allowance) -> Outcome {
    let ran_short = |outcome: &Outcome| matches!(outcome, Outcome::GaveUp { why: Halt::OutOfMemory, .. });
    allowance.spend(|budget| search::solve(&reading.board, budget).unwrap_or(Outcome::Unsolvable), ran_short)
}

pub(super) fn status_of(outcome: &Outcome) -> Status {
    match outcome {
        Outcome::Solved(_) => Status::Fine,
        Outcome::Unsolvable => Status::NotMet,
        Outcome::GaveUp { .. } => Status::GaveUp,
    }
}

pub(super) fn refused(file: &Path, refusal: &Refusal, as_json: bool) -> Report {
    let mut report = Report { status: Status::BadInput, ..Report::default() };
    if as_json {
        report.out = json_line(file, None, Answer::Error { message: &refusal.message }, ());
    } else {
        report.refuse(file, refusal);
    }
    report
}

/// The file and its answer in words.
pub(super) fn headline(file: &Path, outcome: &Outcome) -> String {
    let mut line = printable(&file.to_string_lossy()) + ": ";
    if let Outcome::GaveUp { why, .. } = outcome {
        line += &format!("gave up, {why}; ");
    }
    line += &Verdict::of(outcome).to_string();
    if let Outcome::Solved(path) = outcome {
        line += &format!(", {}", plural(path.cell_count(), "cell"));
    }
    if let Some(path) = outcome.best() {
        for (index, step) in path.moves.iter().enumerate() {
            line += if index == 0 { ": " } else { ", " };
            if step.robot > 0 {
                line += &format!("{} ", Piece::robot(step.robot));
            }
            line.extend([if path.is_kick(index) { "kick " } else { "" }, step.dir.name()]);
        }
    }
    line + "\n"
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub(super) enum Answer<'a> {
    Solved {
        moves: u32,
        cells: u64,
        path: JsonPath<'a>,
    },
    Unsolvable,
    GaveUp {
        at_least: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        at_most: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<JsonPath<'a>>,
    },
    Error {
        message: &'a str,
    },
}

impl<'a> Answer<'a> {
    pub fn of(outcome: &'a Outcome) -> Self {
        match *outcome {
            Outcome::Solved(ref path) => {
                Self::Solved { moves: path.move_count(), cells: path.cell_count(), path: JsonPath(&path.moves) }
            }
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::GaveUp { at_least, ref best, .. } => Self::GaveUp {
                at_least,
                at_most: best.as_ref().map(|path| path.move_count()),
                path: best.as_ref().map(|path| JsonPath(&path.moves)),
            },
        }
    }
}

pub(super) struct JsonPath<'a>(&'a [Move]);

impl Serialize for JsonPath<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct JsonMove {
            robot: u8,
            dir: &'static str,
            to: [u16; 2],
        }
        out.collect_seq(self.0.iter().map(|step| JsonMove {
            robot: step.robot,
            dir: step.dir.name(),
            to: [step.to.row, step.to.col],
        }))
    }
}

/// One object on one line: the file, its answer, and the fields of `more`.
pub(super) fn json_line(file: &Path, reading: Option<&Reading>, answer: Answer, more: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<'a, More> {
        file: &'a str,
        #[serde(flatten)]
        answer: Answer<'a>,
        #[serde(flatten)]
        more: More,
        #[serde(skip_serializing_if = "Option::is_none")]
        read_as: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        left_out: Option<&'a str>,
    }
    let read_as = reading.filter(|reading| reading.format == Format::Text).map(|reading| &*reading.read_as);
    let left_out = reading.and_then(|reading| reading.lost.as_deref());
    serde_json::to_string(&Line { file: &file.to_string_lossy(), answer, more, read_as, left_out }).unwrap_or_default()
        + "\n"
}
