//! `ricochet check`.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Status;
use super::args::{Check, Overrides};
use super::batch::{self, Allowance, Report};
use super::output::{complain, tell};
use crate::analysis::{Rating, plural};
use crate::format::{Reading, Refusal, printable};
use crate::search::Halt;

pub fn run(arguments: &Check) -> Status {
    let mut status = Status::Fine;
    let mut files = Vec::new();
    for path in &arguments.paths {
        match path.is_dir().then(|| batch::files_in(path)) {
            Some(Ok(found)) => files.extend(found),
            Some(Err(cause)) => status = complain(format_args!("{}: {cause}", path.display())),
            None => files.push(path.clone()),
        }
    }

    let work = |file: &PathBuf, allowance: &Allowance| -> Result<(Report, Rating, Option<u64>), Refusal> {
        let reading = batch::load(file, &Overrides::default())?;
        let Reading { board, .. } = &reading;
        let mut report = Report::default();
        report.note_reading(file, &reading);
        let ran_short = |rating: &Rating| matches!(rating, Rating::GaveUp { why: Halt::OutOfMemory, .. });
        Ok((
            report,
            allowance.spend(|budget| Rating::of(board, budget), ran_short),
            arguments.no_duplicates.then(|| board.likeness()),
        ))
    };
    let mut originals = HashMap::new();
    let mut failed = 0;
    let finish = |file: &PathBuf, result: Result<(Report, Rating, Option<u64>), Refusal>| {
        let (mut report, status, mut causes) = match result {
            Err(refusal) => (Report::default(), Status::BadInput, vec![refusal.message]),
            Ok((report, Rating::Draft(lack), _)) => (report, Status::BadInput, vec![format!("a draft with {lack}")]),
            Ok((report, rating @ Rating::GaveUp { why, .. }, _)) => {
                (report, Status::GaveUp, vec![format!("gave up, {why}; {rating}")])
            }
            Ok((report, rating, likeness)) => {
                let mut causes: Vec<_> =
                    arguments.wanted.requirements().shortfalls(rating).iter().map(ToString::to_string).collect();
                let original = likeness.map(|likeness| &*originals.entry(likeness).or_insert_with(|| file.clone()));
                causes.extend(
                    original.filter(|&first| first != file).map(|first| format!("a duplicate of {}", first.display())),
                );
                (report, Status::NotMet, causes)
            }
        };
        if !causes.is_empty() {
            failed += 1;
            causes[0].insert_str(0, &format!("{}: ", file.display()));
            report.status = status;
            report.out = printable(&causes.join("; ")) + "\n";
        }
        report.deliver()
    };
    status = status.max(batch::in_order(&files, &arguments.limits, work, finish));
    tell(format_args!("{} checked, {failed} failed", plural(files.len(), "board")));
    status
}
