//! `ricochet inspect`.

use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::args::Inspect;
use super::batch::{self, Allowance};
use super::json::JsonLine;
use super::report::Report;
use super::solve::{ADVICE_TIME, headline, load_puzzle, refused, status_of};
use super::{Status, terminal};
use crate::analysis::{Findings, Topic, Traps, WhatIf, capitalised, plural};
use crate::board::{AfterJump, Cell, Rim, Setup};
use crate::format::json::Counts;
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
    let mut topics = vec![Topic::Solution, Topic::Stops, Topic::Figures, Topic::Traps];
    if !findings.board.has_helpers() {
        // The search for the stops finds the solution on its way.
        topics.swap(0, 1);
    }
    topics.extend(arguments.what_if.then_some(Topic::WhatIf));
    topics.extend((arguments.what_if && !arguments.json).then_some(Topic::Parts));
    let halt = allowance.work_out(&findings, &topics).err();
    let outcome = findings.outcome(halt.unwrap_or(Halt::Cancelled));

    let mut report = Report { status: status_of(&outcome), ..Report::default() };
    if let Some(why) = halt.filter(|_| report.status != Status::GaveUp) {
        report.note(file, format_args!("some figures are missing: {why}"));
        report.status = Status::GaveUp;
    }
    let map = findings.what_if().filter(|map| map.is_complete()).map(|map| Map { findings: &findings, map });
    if arguments.json {
        let more = More { counts: Counts::of(&findings), what_if: arguments.what_if.then_some(map) };
        report.json.push(JsonLine::new(file, Some(&reading), Ok(outcome), more));
        return report;
    }
    if halt.is_none() {
        allowance.spend(|budget| work_out_advice(&findings, budget), |()| false);
    }
    report.note_reading(file, &reading);
    report.out = headline(file, &findings.board, &outcome, findings.moves_without_turning())
        + &describe(&findings, &outcome, map);
    report
}

fn work_out_advice(findings: &Findings, budget: &Budget) {
    let budget = if findings.is_simple() { budget.clone() } else { budget.within(ADVICE_TIME) };
    for topic in [Topic::Turning, Topic::Needs, Topic::Reason, Topic::Repairs] {
        // What is not found in time is left unsaid.
        let _ = findings.work_out(topic, &budget);
    }
}

fn describe(findings: &Findings, outcome: &Outcome, map: Option<Map>) -> String {
    let board = &findings.board;
    let name = if board.setup.name.is_empty() { String::new() } else { printable(&board.setup.name) + ", " };
    let mut lines =
        vec![format!("{name}{}, {}\n", board.size(), rules(&board.setup)), terminal::draw(board, outcome.best())];
    lines.extend(terminal::colour_key(board));
    lines.extend(figure_lines(findings));
    if let Some(needs) = findings.needs() {
        lines.extend(needs.complaints().map(|complaint| format!("\n{}.", capitalised(&complaint))));
    }
    lines.extend(findings.diagnosis().map(|diagnosis| format!("\n{}", diagnosis.reason.sentence())));
    for repair in findings.repairs().iter().take(MOST_REPAIRS) {
        lines.push(format!("  {repair}: {}", plural(repair.moves, "move")));
    }
    if let Some(Map { map, .. }) = map {
        lines.push(
            "\nMoves with each cell switched between floor and obstacle (. no change, x unsolvable):\n".to_owned(),
        );
        let entry = |cell| match (map.get(cell), board.switched_in_thought(cell)) {
            (Some(impact), _) => impact.moves().map_or("x".to_owned(), |moves| moves.to_string()),
            (None, switched) => if switched.is_some() { "." } else { "" }.to_owned(),
        };
        lines.push(terminal::table(board.size(), entry));
    }
    for (cell, without) in findings.parts().into_iter().flat_map(|parts| parts.values()) {
        lines.extend(without.sentences(board, cell).map(|sentence| format!("{cell}  {sentence}")));
    }
    lines.join("\n") + "\n"
}

/// Movement and finish, and the other rules where they are not the usual ones.
fn rules(setup: &Setup) -> String {
    let mut rules = format!("{:?}, {:?}", setup.movement, setup.finish);
    if setup.edge != Rim::default() {
        rules += &format!(", edge {:?}", setup.edge);
    }
    if setup.portals != AfterJump::default() {
        rules += &format!(", portals {:?}", setup.portals);
    }
    rules + if setup.must_turn { ", must turn" } else { "" }
}

fn figure_lines(findings: &Findings) -> impl Iterator<Item = String> {
    let figures = findings.figures();
    let solutions = figures.map(|figures| figures.solutions.tally());
    let count = |count: Option<usize>, topic| match count {
        Some(count) => Some(count.to_string()),
        None => findings.is_settled(topic).then(|| "too many positions to count".to_owned()),
    };
    let stops = findings.survey().map(|survey| survey.stops.count());
    let positions = findings.traps().map(Traps::positions);
    let lines = [
        ("stops", count(stops, Topic::Stops)),
        ("positions", count(positions, Topic::Traps)),
        ("solutions", solutions.map(|all| format!("{}{}", all.count, if all.or_more { " or more" } else { "" }))),
        ("traps", findings.traps().map(|traps| traps.count().to_string())),
        ("choices", figures.map(|figures| figures.choices.to_string())),
        ("difficulty", figures.and_then(|figures| figures.difficulty).map(|bits| format!("{bits:.2}"))),
    ];
    lines.into_iter().filter_map(|(name, value)| Some(format!("{name:<10} {}", value?)))
}

#[derive(Serialize)]
struct More<'a> {
    #[serde(flatten)]
    counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<Option<Map<'a>>>,
}

/// A finished what-if map. It is written a row at a time.
#[derive(Clone, Copy)]
struct Map<'a> {
    findings: &'a Findings,
    map: &'a WhatIf,
}

impl Serialize for Map<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let board = &self.findings.board;
        let moves = self.findings.verdict().moves();
        let figure = |row, col| self.map.figure(board, moves, Cell::new(row, col));
        let row = |row| (0..board.size().width()).map(|col| figure(row, col)).collect::<Vec<_>>();
        out.collect_seq((0..board.size().height()).map(row))
    }
}
