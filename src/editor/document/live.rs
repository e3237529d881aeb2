//! Keeping the findings up with the board, on other threads.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::analysis::plain::Replanner;
use crate::analysis::{Findings, Topic};
use crate::board::Board;
use crate::editor::jobs::{Crash, Job, Jobs, Lane};
use crate::search::{Budget, Halt, Path};

/// A board of up to this many cells is worth waiting for within the frame.
const MOST_CELLS_IN_FRAME: usize = 300 * 300;
/// How long the frame waits for the stops and the path of such a board, and for all the rest.
const WAIT_FOR_PATH: Duration = Duration::from_millis(12);
const WAIT_FOR_REST: Duration = Duration::from_micros(1500);
/// Keep Going doubles the memory limit, up to this.
const MOST_MIB: usize = 8192;

enum Work {
    Running(Job<Result<(), Halt>>),
    /// It is not started again for this board.
    Halted(Halt),
}

/// How far a search goes before it asks whether to keep going.
#[derive(Clone, Copy)]
struct Limits {
    time: Duration,
    mib: usize,
}

const FIRST_LIMITS: Limits = Limits { time: Duration::from_secs(60), mib: Budget::DEFAULT_MIB };

pub struct Live {
    findings: Arc<Findings>,
    work: BTreeMap<Topic, Work>,
    /// The last solution, which may still work after an edit.
    last_path: Option<Arc<Path>>,
    /// Of the last large, simple board that was left alone for long enough.
    replanner: Option<Arc<Replanner>>,
    limits: Limits,
}

impl Live {
    pub(super) fn new(board: &Board) -> Self {
        let findings = Arc::new(Findings::new(board.clone(), None));
        Self { findings, work: BTreeMap::new(), last_path: None, replanner: None, limits: FIRST_LIMITS }
    }

    /// What is known of the present board. There is no way to get at an older one's.
    pub fn findings(&self) -> &Arc<Findings> {
        &self.findings
    }

    /// Drops all that is known and under way if `board` is another puzzle, and returns whether it is.
    pub(super) fn follow(&mut self, board: &Board, jobs: &Jobs) -> bool {
        // Locks change no answer, but they rule out repairs, which only a solved board is sure not to need.
        let locks_agree = self.findings.verdict().moves().is_some() || board.locks() == self.findings.board.locks();
        if board.same_puzzle(&self.findings.board) && locks_agree {
            return false;
        }
        if let Some(route) = self.findings.route().filter(|_| !self.findings.is_simple()) {
            self.last_path = Some(Arc::clone(&route.path));
        }
        if self.is_large_and_simple()
            && let Some(replanner) = self.findings.replanner()
        {
            jobs.discard(self.replanner.replace(Arc::new(replanner)));
        }
        self.work.clear();
        self.limits = FIRST_LIMITS;
        self.replace_findings(Findings::new(board.clone(), self.last_path.clone()), jobs);
        true
    }

    /// Stops all work, and gives back the large tables.
    pub(super) fn rest(&mut self, jobs: &Jobs) {
        self.work.retain(|_, work| matches!(work, Work::Halted(_)));
        self.replace_findings(self.findings.without_tables(), jobs);
        if let Some(replanner) = self.replanner.take() {
            jobs.discard(replanner);
        }
    }

    /// The path of such a board is shown ahead of its stops.
    fn is_large_and_simple(&self) -> bool {
        self.findings.is_simple() && self.findings.board.size().count() > MOST_CELLS_IN_FRAME
    }

    fn replace_findings(&mut self, findings: Findings, jobs: &Jobs) {
        let old = std::mem::replace(&mut self.findings, Arc::new(findings));
        // Waking a thread costs more than freeing a small board's tables does.
        if old.board.size().count() > MOST_CELLS_IN_FRAME || !old.is_simple() {
            jobs.discard(old);
        }
    }

    /// Works on the `wanted` topics and on no others.
    pub(super) fn pursue(&mut self, wanted: &[Topic], jobs: &Jobs) -> Result<(), Crash> {
        let mut wanted = wanted.to_vec();
        if self.is_large_and_simple() && wanted.contains(&Topic::Figures) {
            // The next edit's path is replanned from these.
            wanted.push(Topic::MovesLeft);
        }
        self.work.retain(|topic, work| wanted.contains(topic) || matches!(work, Work::Halted(_)));
        let began = Instant::now();
        let is_small = self.findings.board.size().count() <= MOST_CELLS_IN_FRAME;
        // The rest starts afterwards, so that the stops and the path never wait for it.
        let is_simple = self.findings.is_simple();
        let first = if is_simple { [Topic::Solution, Topic::Stops] } else { [Topic::Stops, Topic::Solution] };
        let patience = if is_small { WAIT_FOR_PATH } else { Duration::ZERO };
        for topic in first {
            // Over positions, the search for the stops finds the solution too. If it is slow, the solution gets its own.
            let waits = if topic == Topic::Stops && !is_simple { patience / 2 } else { patience };
            let has_begun = self.start(topic, jobs);
            self.collect(topic, if has_begun { began + waits } else { began })?;
            if is_simple && is_small && !self.findings.is_settled(topic) {
                return Ok(());
            }
        }
        if is_simple && !first.iter().all(|&topic| self.findings.is_settled(topic)) {
            return Ok(());
        }

        let mut until = began;
        for &topic in &wanted {
            if self.start(topic, jobs) && is_small {
                until = (began + 2 * WAIT_FOR_REST).min(Instant::now() + WAIT_FOR_REST);
            }
        }
        for &topic in &wanted {
            self.collect(topic, until)?;
        }
        Ok(())
    }

    /// Returns whether there was anything to start.
    fn start(&mut self, topic: Topic, jobs: &Jobs) -> bool {
        if self.findings.is_settled(topic) || self.work.contains_key(&topic) {
            return false;
        }
        // Started sooner, such a topic would carry on a search that the designer has stopped.
        if topic.builds_on_the_solution() && !self.findings.is_settled(Topic::Solution) {
            return false;
        }
        let findings = Arc::clone(&self.findings);
        let mut budget = jobs.budget().with_memory_mib(self.limits.mib);
        if !topic.is_a_map() && !self.findings.is_simple() {
            budget = budget.within(self.limits.time);
        }
        let lane = Lane::Analysis(topic);
        let job = if topic == Topic::Solution && self.is_large_and_simple() {
            let earlier = self.replanner.clone();
            jobs.start_with(lane, budget, move |budget| findings.hurry_solution(earlier.as_deref(), budget))
        } else {
            jobs.start_with(lane, budget, move |budget| findings.work_out(topic, budget))
        };
        self.work.insert(topic, Work::Running(job));
        true
    }

    fn collect(&mut self, topic: Topic, until: Instant) -> Result<(), Crash> {
        let Some(Work::Running(job)) = self.work.get(&topic) else { return Ok(()) };
        let Some(result) = job.wait_until(until) else { return Ok(()) };
        self.work.remove(&topic);
        if let Err(why) = *result.as_ref().unwrap_or(&Err(Halt::Cancelled)) {
            self.work.insert(topic, Work::Halted(why));
        }
        result.map(drop)
    }

    pub fn is_working(&self) -> bool {
        self.work.values().any(|work| matches!(work, Work::Running(_)))
    }

    /// Why the search for a solution ended without one.
    pub fn gave_up(&self) -> Option<Halt> {
        match self.work.get(&Topic::Solution) {
            Some(&Work::Halted(why)) if self.findings.solution().is_none() => Some(why),
            _ => None,
        }
    }

    /// Whether a limit has ended the work on a topic, or on the solution that it builds on.
    pub fn has_given_up_on(&self, topic: Topic) -> bool {
        matches!(self.work.get(&topic), Some(Work::Halted(_)))
            || (topic.builds_on_the_solution() && self.gave_up().is_some())
    }

    pub fn stop_search(&mut self) {
        self.work.insert(Topic::Solution, Work::Halted(Halt::Cancelled));
    }

    /// What has ended the work on each topic that is still open.
    fn halts(&self) -> impl Iterator<Item = Halt> {
        self.work.iter().filter_map(|(&topic, work)| match work {
            Work::Halted(why) if !self.findings.is_settled(topic) => Some(*why),
            _ => None,
        })
    }

    pub fn can_keep_going(&self) -> bool {
        self.halts().any(|why| why != Halt::OutOfMemory || self.limits.mib < MOST_MIB)
    }

    /// Carries on with no time limit, and with twice the memory if that had run out.
    pub fn keep_going(&mut self) {
        let needs_memory = self.halts().any(|why| why == Halt::OutOfMemory);
        let mib = if needs_memory { MOST_MIB.min(2 * self.limits.mib) } else { self.limits.mib };
        self.limits = Limits { time: Duration::MAX, mib };
        self.work.retain(|_, work| matches!(work, Work::Running(_)));
    }
}
