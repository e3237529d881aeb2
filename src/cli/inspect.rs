//! `ricochet inspect`.

use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::args::Inspect;
use super::batch::{self, Allowance, Report};
use super::solve::{Answer, headline, json_line, load_puzzle, refused, status_of};
use super::{Status, terminal};
use crate::analysis::{Figures, Findings, MAX_SOLUTIONS, Puzzle, Topic, WhatIf, plural};
use crate::board::Cell;
use crate::format::printable;
use crate::search::{Budget, Halt, Outcome};

/// The repairs that are listed for an unsolvable board.
const MOST_REPAIRS: usize = 5;

pub fn run(arguments: &Inspect) -> Status {
    let work = |file: &PathBuf, allowance: &Allowance| inspect(file, arguments, allowance);
    batch::in_order(&arguments.files, &arguments.limits, work, |_, report| report.deliver())
}

fn inspect(file: &Path, arguments: &Inspect, allowance: &Allowance) -> Report {
    let reading = match load_puzzle(file, &arguments.overrides) {
        Ok(reading) => reading,
        Err(refusal) => return refused(file, &refusal, arguments.json),
    };
    let findings = Findings::new(reading.board.clone(), None);
    let topics = [
        Some(Topic::Solution),
        Some(Topic::Stops),
        Some(Topic::Figures),
        arguments.what_if.then_some(Topic::WhatIf),
        (!arguments.json).then_some(Topic::Repairs),
    ];
    let work_out = |budget: &Budget| {
        for topic in topics.into_iter().flatten() {
            findings.work_out(topic, budget)?;
        }
        Ok(())
    };
    let halt = allowance.spend(work_out, |result| *result == Err(Halt::OutOfMemory)).err();
    let outcome = match findings.solution() {
        Some(Some(route)) => Outcome::Solved((*route.path).clone()),
        Some(None) => Outcome::Unsolvable,
        None => Outcome::GaveUp { at_least: findings.at_least(), why: halt.unwrap_or(Halt::Cancelled) },
    };

    let mut report = Report { status: status_of(&outcome), ..Report::default() };
    if let Some(why) = halt.filter(|_| report.status != Status::GaveUp) {
        report.note(file, format_args!("some figures are missing: {why}"));
        report.status = Status::GaveUp;
    }
    let map = findings.puzzle().zip(findings.what_if()).filter(|_| findings.is_settled(Topic::WhatIf));
    let map = map.map(|(puzzle, map)| Map(puzzle, map));
    if arguments.json {
        let figures = findings.figures();
        let more = More {
            stops: findings.survey().map(|survey| survey.stops.count()),
            solutions: figures.map(|figures| figures.solutions.count()),
            traps: figures.map(|figures| figures.traps.count()),
            choices: figures.map(|figures| figures.choices),
            what_if: arguments.what_if.then_some(map),
        };
        report.out = json_line(file, Some(&reading), Answer::of(&outcome), more);
    } else {
        report.note_reading(file, &reading);
        report.out = headline(file, &outcome) + &describe(&findings, &outcome, map);
    }
    report
}

fn describe(findings: &Findings, outcome: &Outcome, map: Option<Map>) -> String {
    let board = &findings.board;
    let setup = &findings.board.setup;
    let name = if setup.name.is_empty() { String::new() } else { printable(&setup.name) + ", " };
    let mut lines = vec![
        format!("{name}{}, {:?}, {:?}\n", board.size(), setup.movement, setup.finish),
        terminal::draw(board, outcome.path()),
    ];
    lines.extend(findings.survey().map(|survey| format!("stops      {}", survey.stops.count())));
    match findings.figures() {
        Some(Figures { solutions, traps, choices }) => lines.extend([
            format!(
                "solutions  {}{}",
                solutions.count(),
                if solutions.count() == MAX_SOLUTIONS { " or more" } else { "" }
            ),
            format!("traps      {}", traps.count()),
            format!("choices    {choices}"),
        ]),
        None if board.has_helpers() => {
            lines.push("Solutions, traps, choices and what-if do not apply to a board with helpers.".to_owned())
        }
        None => {}
    }
    lines.extend(findings.diagnosis().map(|diagnosis| format!("\n{}", diagnosis.reason.sentence())));
    let repairs = findings.repairs().unwrap_or_default().iter().take(MOST_REPAIRS);
    lines.extend(repairs.map(|repair| format!("  {repair}: {}", plural(repair.moves, "move"))));
    if let Some(Map(puzzle, map)) = map {
        lines.push(
            "\nMoves with each cell switched between floor and obstacle (. no change, x unsolvable):\n".to_owned(),
        );
        let entry = |cell| match (map.get(cell), puzzle.board.switched(cell)) {
            (Some(impact), _) => impact.moves().map_or("x".to_owned(), |moves| moves.to_string()),
            (None, switched) => if switched.is_some() { "." } else { "" }.to_owned(),
        };
        lines.push(terminal::table(board.size(), entry));
    }
    lines.join("\n") + "\n"
}

#[derive(Serialize)]
struct More<'a> {
    stops: Option<usize>,
    solutions: Option<u32>,
    traps: Option<usize>,
    choices: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<Option<Map<'a>>>,
}

/// A finished what-if map. It is written a row at a time.
#[derive(Clone, Copy)]
struct Map<'a>(&'a Puzzle, &'a WhatIf);

impl Serialize for Map<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self(puzzle, map) = self;
        let size = self.0.board.size();
        let row = |row| (0..size.width()).map(|col| map.figure(puzzle, Cell::new(row, col))).collect::<Vec<_>>();
        out.collect_seq((0..size.height()).map(row))
    }
}
