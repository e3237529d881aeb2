//! Working through many files at once, with the results in the order of the files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

use super::Status;
use super::args::{Limits, Overrides};
use super::output::print;
use crate::analysis::{Findings, Topic};
use crate::format::{Reading, Refusal, printable};
use crate::search::{Budget, Halt, on_all_cores};
use crate::storage::pack::{Index, Pack};
use crate::storage::{self, Content};

/// What there is to say about one file.
#[derive(Default)]
pub struct Report {
    pub status: Status,
    pub out: String,
    pub messages: String,
}

impl Report {
    /// Adds a line about `file` to standard error.
    pub fn note(&mut self, file: &Path, message: impl Display) {
        self.messages += &printable(&format!("{}: {message}", file.display()));
        self.messages.push('\n');
    }

    pub fn note_reading(&mut self, file: &Path, reading: &Reading) {
        for note in reading.notes() {
            self.note(file, note);
        }
    }

    pub fn refuse(&mut self, file: &Path, cause: impl Display) {
        self.messages += "error: ";
        self.note(file, cause);
        self.status = Status::BadInput;
    }

    pub fn deliver(self) -> Status {
        // There is nowhere left to report a failure to.
        let _ = io::stderr().write_all(self.messages.as_bytes());
        self.status.max(print(self.out.as_bytes()))
    }
}

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The bytes of a file or of standard input.
pub fn content(file: &Path) -> Result<Content, Refusal> {
    if is_standard_stream(file) { Content::of_stream(io::stdin()) } else { Content::of_file_or_pipe(file) }
}

/// The one board there, with the options that override the file applied.
pub fn load(file: &Path, overrides: &Overrides) -> Result<Reading, Refusal> {
    content(file)?.board(&overrides.options())
}

/// The pack in a folder, which must have some levels. It says which exports it leaves out.
///
/// A damaged `ricochet.pack` is reported here too, as bad input, and the levels are then in the order of their names.
pub fn pack_in(folder: &Path) -> Result<(Pack, Status), String> {
    let pack = Pack::read(folder).map_err(|error| format!("{}: {}", folder.display(), storage::explain(&error)))?;
    let mut report = Report::default();
    if let Index::Damaged(refusal) = &pack.index {
        report.refuse(&Pack::index_path(folder), refusal);
    }
    for export in &pack.exports {
        report.note(export, "left out, as an export");
    }
    let status = report.deliver();
    if pack.levels.is_empty() {
        return Err(format!("{}: the folder has no boards (.{})", folder.display(), storage::EXTENSIONS.join(", .")));
    }
    Ok((pack, status))
}

/// Shares the memory limit among the files that are worked on at once.
pub struct Allowance<'a> {
    limits: &'a Limits,
    workers: usize,
    turn: RwLock<()>,
}

impl Allowance<'_> {
    /// Runs `work` on a share of the memory. If that `ran_short`, it runs again alone, on all of it.
    pub fn spend<T>(&self, work: impl Fn(&Budget) -> T, ran_short: impl Fn(&T) -> bool) -> T {
        let Limits { time_limit, memory_limit } = *self.limits;
        let shared = self.turn.read().unwrap_or_else(PoisonError::into_inner);
        let budget = Budget::default().with_memory_mib(memory_limit / self.workers).within(time_limit);
        let result = work(&budget);
        if self.workers == 1 || !ran_short(&result) {
            return result;
        }
        let time_left = budget.time_left().unwrap_or(time_limit);
        drop(shared);
        let _alone = self.turn.write().unwrap_or_else(PoisonError::into_inner);
        work(&Budget::default().with_memory_mib(memory_limit).within(time_left))
    }

    /// Works out one topic after another. One that runs out of memory does not keep the rest from being tried.
    pub fn work_out(&self, findings: &Findings, topics: &[Topic]) -> Result<(), Halt> {
        let work = |budget: &Budget| {
            let mut result = Ok(());
            for &topic in topics {
                if result.is_ok() || findings.solution().is_some() || !topic.builds_on_the_solution() {
                    // Before the solution, the stops leave it half the time.
                    let comes_early = topic == Topic::Stops && findings.solution().is_none();
                    let share = budget.time_left().filter(|_| comes_early).map_or(Duration::MAX, |left| left / 2);
                    result = result.and(findings.work_out(topic, &budget.within(share)));
                }
            }
            result
        };
        self.spend(work, |result| *result == Err(Halt::OutOfMemory))
    }
}

/// Runs `work` on every item, on all cores, and hands each result to `finish` as soon as those before it are done.
pub fn in_order<I: Sync, T: Send>(
    items: &[I],
    limits: &Limits,
    work: impl Fn(&I, &Allowance) -> T + Sync,
    mut finish: impl FnMut(&I, T) -> Status + Send,
) -> Status {
    let allowance = Allowance { limits, workers: rayon::current_num_threads().min(items.len()), turn: RwLock::new(()) };
    if let [item] = items {
        return finish(item, work(item, &allowance));
    }
    let next = AtomicUsize::new(0);
    let results = Mutex::new((0, BTreeMap::new(), finish));
    let statuses = on_all_cores(|| {
        let mut worst = Status::Fine;
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(result) = items.get(index).map(|item| work(item, &allowance)) else { return worst };
            let (finished, waiting, finish) = &mut *results.lock().unwrap_or_else(PoisonError::into_inner);
            waiting.insert(index, result);
            while let Some(result) = waiting.remove(finished) {
                worst = worst.max(finish(&items[*finished], result));
                *finished += 1;
            }
        }
    });
    statuses.into_iter().max().unwrap_or_default()
}
