//! Working through many files at once, with the results in the order of the files.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

use super::Status;
use super::args::Limits;
use crate::analysis::{Findings, Topic};
use crate::search::{Budget, Halt, on_all_cores};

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
