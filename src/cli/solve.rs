//! `ricochet solve`, and the parts of its answer that `inspect` shares.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use super::Status;
use super::args::{Figure, Overrides, Solve};
use super::batch::{self, Allowance};
use super::input;
use super::json::JsonLine;
use super::report::Report;
use crate::analysis::{TargetAnswers, Verdict, moves_without_turning, path_in_words, plural, turning_remark};
use crate::board::{Board, Draft};
use crate::format::{Reading, Refusal, printable};
use crate::search::{self, Budget, Halt, Outcome};

/// Advice that takes searches of its own gets this long, and is given as far as it has got.
pub(super) const ADVICE_TIME: Duration = Duration::from_secs(2);

pub fn run(arguments: &Solve) -> Status {
    let solve = if arguments.targets { solve_targets } else { solve_board };
    let work = |file: &PathBuf, allowance: &Allowance| {
        solve(file, arguments, allowance).unwrap_or_else(|refusal| refused(file, &refusal, arguments.json))
    };
    batch::in_order(&arguments.files, &arguments.limits, work, |_, report| report.deliver())
}

fn solve_board(file: &Path, arguments: &Solve, allowance: &Allowance) -> Result<Report, Refusal> {
    let reading = load_puzzle(file, &arguments.overrides)?;
    let board = &reading.board;
    let outcome = outcome_of(&reading, allowance);
    let mut report = Report { status: status_of(&outcome), ..Report::default() };
    if arguments.json {
        report.json.push(JsonLine::new(file, Some(&reading), Ok(outcome), ()));
        return Ok(report);
    }
    report.note_reading(file, &reading);
    add_answer(&mut report, arguments.print, &outcome, || {
        let remark = |budget: &Budget| moves_without_turning(board, &outcome, &budget.within(ADVICE_TIME));
        headline(file, board, &outcome, allowance.spend(remark, |_| false).ok().flatten())
    });
    Ok(report)
}

fn solve_targets(file: &Path, arguments: &Solve, allowance: &Allowance) -> Result<Report, Refusal> {
    #[derive(Serialize)]
    struct Place {
        target: [u16; 2],
    }

    let reading = input::load(file, &arguments.overrides)?;
    let board = &reading.board;
    if board.targets().is_empty() {
        return Err(Refusal::new("the board has no targets"));
    }
    let answers = TargetAnswers::new(board);
    let halt = allowance.spend(|budget| answers.fill(board, budget), |result| *result == Err(Halt::OutOfMemory));
    let untried = Outcome::GaveUp { at_least: 0, why: halt.err().unwrap_or(Halt::OutOfTime), best: None };

    let mut report = Report::default();
    if !arguments.json {
        report.note_reading(file, &reading);
    }
    for (index, target) in board.targets().iter().enumerate() {
        let label = format!("{} {}", target.colour.name(), target.cell);
        let place = Place { target: [target.cell.row, target.cell.col] };
        let answer = match answers.get(index).transpose() {
            Ok(answer) => answer,
            Err(lack) if arguments.json => {
                report.json.push(JsonLine::new(file, Some(&reading), Err(&lack.to_string()), place));
                report.status = Status::BadInput;
                continue;
            }
            Err(lack) => {
                report.refuse(file, format_args!("{label}: {lack}"));
                continue;
            }
        };
        let outcome = answer.as_ref().map_or(&untried, |answer| &answer.outcome);
        report.status = report.status.max(status_of(outcome));
        if arguments.json {
            report.json.push(JsonLine::new(file, Some(&reading), Ok(outcome.clone()), place));
        } else {
            let without_turning = answer.as_ref().and_then(|answer| answer.without_turning);
            add_answer(&mut report, arguments.print, outcome, || {
                format!(
                    "{}: {label}: {}",
                    printable(&file.to_string_lossy()),
                    in_words(board, outcome, without_turning)
                )
            });
        }
    }
    Ok(report)
}

/// Adds the figure that is asked for, or else a `line` in words. With no figure to give, the line is a message.
fn add_answer(report: &mut Report, figure: Option<Figure>, outcome: &Outcome, line: impl FnOnce() -> String) {
    match (figure, outcome) {
        (None, _) => report.out += &line(),
        (Some(Figure::Moves), Outcome::Solved(path)) => report.out += &format!("{}\n", path.move_count()),
        (Some(Figure::Cells), Outcome::Solved(path)) => report.out += &format!("{}\n", path.cell_count()),
        (Some(_), Outcome::Unsolvable) => report.out += "-1\n",
        (Some(_), Outcome::GaveUp { .. }) => report.messages += &line(),
    }
}

/// Reads a board that is no draft.
pub(super) fn load_puzzle(file: &Path, overrides: &Overrides) -> Result<Reading, Refusal> {
    let reading = input::load(file, overrides)?;
    if let Some(lack) = reading.board.lack() {
        let option = match lack {
            Draft::NoRobot => "--robot ROW,COL",
            Draft::NoGoal if !reading.board.targets().is_empty() => "--goal ROW,COL, or use solve --targets",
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
        report.json.push(JsonLine::new(file, None, Err(&refusal.message), ()));
    } else {
        report.refuse(file, refusal);
    }
    report
}

/// The file and its answer in words.
pub(super) fn headline(file: &Path, board: &Board, outcome: &Outcome, without_turning: Option<u32>) -> String {
    printable(&file.to_string_lossy()) + ": " + &in_words(board, outcome, without_turning)
}

fn in_words(board: &Board, outcome: &Outcome, without_turning: Option<u32>) -> String {
    let mut line = String::new();
    if let Outcome::GaveUp { why, .. } = outcome {
        line += &format!("gave up, {why}; ");
    }
    line += &Verdict::of(outcome).to_string();
    if let Outcome::Solved(path) = outcome {
        line += &format!(", {}", plural(path.cell_count(), "cell"));
    }
    if let Some(path) = outcome.best().filter(|path| !path.moves.is_empty()) {
        line.extend([": ", &path_in_words(board, path)]);
    }
    if let Some(moves) = without_turning {
        line += &format!(" ({})", turning_remark(moves));
    }
    line + "\n"
}
