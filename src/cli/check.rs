//! `ricochet check`.

use std::collections::HashMap;

use super::Status;
use super::args::Check;
use super::batch::{self, Allowance};
use super::input;
use super::output::{complain, tell};
use super::report::Report;
use crate::analysis::{Findings, Rating, Topic, Verdict, plural};
use crate::format::printable;
use crate::storage::pack::{Level, MISSING};

/// What is wrong with one board.
#[derive(Default)]
struct Examination {
    report: Report,
    causes: Vec<String>,
    /// Given if duplicates are looked for.
    likeness: Option<u64>,
}

impl Examination {
    fn fail(&mut self, status: Status, cause: impl ToString) {
        self.report.status = self.report.status.max(status);
        self.causes.push(cause.to_string());
    }
}

pub fn run(arguments: &Check) -> Status {
    let mut status = Status::Fine;
    let mut levels = Vec::new();
    for path in &arguments.paths {
        match path.is_dir().then(|| input::pack_in(path)) {
            Some(Ok((pack, of_its_index))) => {
                levels.extend(pack.levels);
                status = status.max(of_its_index);
            }
            Some(Err(cause)) => status = complain(cause),
            None => levels.push(Level::new(path.clone())),
        }
    }

    let work = |level: &Level, allowance: &Allowance| examine(level, arguments, allowance);
    let mut originals = HashMap::new();
    let mut failed = 0;
    let finish = |Level { path: file, .. }: &Level, mut found: Examination| {
        let original = found.likeness.map(|likeness| &*originals.entry(likeness).or_insert_with(|| file.clone()));
        if let Some(first) = original.filter(|&first| first != file) {
            found.fail(Status::NotMet, format_args!("a duplicate of {}", first.display()));
        }
        if !found.causes.is_empty() {
            failed += 1;
            found.report.out = printable(&format!("{}: {}", file.display(), found.causes.join("; "))) + "\n";
        }
        found.report.deliver()
    };
    status = status.max(batch::in_order(&levels, &arguments.limits, work, finish));
    tell(format_args!("{} checked, {failed} failed", plural(levels.len(), "board")));
    status
}

fn examine(level: &Level, arguments: &Check, allowance: &Allowance) -> Examination {
    let file = &level.path;
    let mut found = Examination::default();
    if level.is_missing {
        found.fail(Status::BadInput, MISSING);
        return found;
    }
    let reading = match input::load(file, &arguments.overrides) {
        Ok(reading) => reading,
        Err(refusal) => {
            found.fail(Status::BadInput, refusal.message);
            return found;
        }
    };
    found.report.note_reading(file, &reading);

    let wanted = arguments.wanted.requirements();
    let findings = Findings::new(reading.board, None);
    let topics: Vec<_> = wanted.topics().chain(arguments.all_needed.then_some(Topic::Needs)).collect();
    let halt = allowance.work_out(&findings, &topics).err();
    let rating = Rating::from(&findings);
    match (rating.verdict, halt) {
        (Verdict::Draft(lack), _) => found.fail(Status::BadInput, format_args!("a draft with {lack}")),
        (verdict, Some(why)) => found.fail(Status::GaveUp, format_args!("gave up, {why}; {verdict}")),
        (_, None) => {
            for shortfall in wanted.shortfalls(rating) {
                found.fail(Status::NotMet, shortfall);
            }
            for complaint in findings.needs().into_iter().flat_map(|needs| needs.complaints()) {
                found.fail(Status::NotMet, complaint);
            }
            found.likeness = arguments.no_duplicates.then(|| findings.board.likeness());
        }
    }
    found
}
