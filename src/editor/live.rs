//! Keeping the findings up with the board, on other threads.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::job::{Crash, Job, Wake};
use crate::analysis::{Findings, Topic};
use crate::board::Board;
use crate::search::{Budget, Halt, Path};

/// A board of up to this many cells is worth waiting for within the frame.
const MOST_CELLS_IN_FRAME: usize = 300 * 300;
/// How long the frame waits for the stops and the path of such a board, and for all the rest.
const WAIT_FOR_PATH: Duration = Duration::from_millis(12);
const WAIT_FOR_REST: Duration = Duration::from_micros(1500);
/// How long a search with helpers runs before it asks whether to keep going.
const SEARCH_TIME: Duration = Duration::from_secs(60);
/// Keep Going doubles the memory limit, up to this.
const MOST_MIB: usize = 8192;

enum Work {
    Running(Job<Result<(), Halt>>),
    /// It is not started again for this board.
    Halted(Halt),
}

pub struct Live {
    findings: Arc<Findings>,
    /// Counts the findings, for those who cache what they draw.
    serial: u64,
    work: BTreeMap<Topic, Work>,
    /// The last solution, which may still work after an edit.
    last_path: Option<Arc<Path>>,
    /// The time and memory of the search with helpers.
    limits: (Duration, usize),
    /// Old findings. Freeing those of a large board takes longer than a frame, so a job does it.
    discarded: Vec<Arc<Findings>>,
    /// Surveys take turns. One that is outdated cannot stop at once, and several would take every core from the window.
    turn: Arc<Mutex<()>>,
}

impl Live {
    pub fn new(board: &Board) -> Self {
        let (findings, limits) = (Arc::new(Findings::new(board.clone(), None)), (SEARCH_TIME, Budget::DEFAULT_MIB));
        Self {
            findings,
            serial: 0,
            work: BTreeMap::new(),
            last_path: None,
            limits,
            discarded: Vec::new(),
            turn: Arc::default(),
        }
    }

    /// What is known of the present board. There is no way to get at an older one's.
    pub fn findings(&self) -> &Arc<Findings> {
        &self.findings
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Drops all that is known and under way if `board` is another puzzle, and returns whether it is.
    pub fn follow(&mut self, board: &Board) -> bool {
        if board.same_puzzle(&self.findings.board) {
            return false;
        }
        if let Some(route) = self.findings.route().filter(|_| self.findings.board.has_helpers()) {
            self.last_path = Some(Arc::clone(&route.path));
        }
        let findings = Arc::new(Findings::new(board.clone(), self.last_path.clone()));
        self.discarded.push(std::mem::replace(&mut self.findings, findings));
        (self.serial, self.limits) = (self.serial + 1, (SEARCH_TIME, Budget::DEFAULT_MIB));
        self.work.clear();
        true
    }

    /// Works on the `wanted` topics and on no others.
    pub fn pursue(&mut self, wanted: &[Topic], wake: &Wake) -> Result<(), Crash> {
        self.work.retain(|topic, work| wanted.contains(topic) || matches!(work, Work::Halted(_)));
        let began = Instant::now();
        let is_small = self.findings.board.size().count() <= MOST_CELLS_IN_FRAME;
        let has_helpers = self.findings.board.has_helpers();
        // Alone, the robot's stops come with its solution. The rest starts afterwards, so the path never waits for it.
        let first =
            if has_helpers || self.findings.is_settled(Topic::Solution) { Topic::Stops } else { Topic::Solution };
        let patience = if self.start(first, wake) && is_small { WAIT_FOR_PATH } else { Duration::ZERO };
        self.collect(first, began + patience)?;
        if !self.findings.is_settled(first) {
            return Ok(());
        }
        let started: Vec<_> = wanted.iter().filter(|&&topic| self.start(topic, wake)).collect();
        let until = if is_small && !started.is_empty() {
            (began + 2 * WAIT_FOR_REST).min(Instant::now() + WAIT_FOR_REST)
        } else {
            began
        };
        wanted.iter().try_for_each(|&topic| self.collect(topic, until))?;
        if !self.discarded.is_empty() {
            let discarded = std::mem::take(&mut self.discarded);
            Job::start(wake, Budget::default(), move |_| drop(discarded));
        }
        Ok(())
    }

    /// Returns whether there was anything to start.
    fn start(&mut self, topic: Topic, wake: &Wake) -> bool {
        if self.findings.is_settled(topic) || self.work.contains_key(&topic) {
            return false;
        }
        let (findings, discarded, (time, mib)) =
            (Arc::clone(&self.findings), std::mem::take(&mut self.discarded), self.limits);
        let budget = if topic == Topic::Solution {
            Budget::default().within(time).with_memory_mib(mib)
        } else {
            Budget::default()
        };
        let turn = self.findings.survey().is_none().then(|| Arc::clone(&self.turn));
        let job = Job::start(wake, budget, move |budget| {
            drop(discarded);
            let _turn = turn.as_ref().map(|turn| turn.lock());
            findings.work_out(topic, budget)
        });
        self.work.insert(topic, Work::Running(job));
        true
    }

    fn collect(&mut self, topic: Topic, until: Instant) -> Result<(), Crash> {
        let Some(Work::Running(job)) = self.work.get(&topic) else { return Ok(()) };
        match job.wait(until.saturating_duration_since(Instant::now())) {
            None => {}
            Some(Ok(Ok(()))) => drop(self.work.remove(&topic)),
            Some(Ok(Err(why))) => drop(self.work.insert(topic, Work::Halted(why))),
            Some(Err(crash)) => {
                self.work.insert(topic, Work::Halted(Halt::Cancelled));
                return Err(crash);
            }
        }
        Ok(())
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

    pub fn stop_search(&mut self) {
        self.work.insert(Topic::Solution, Work::Halted(Halt::Cancelled));
    }

    pub fn can_keep_going(&self) -> bool {
        self.gave_up().is_some_and(|why| why != Halt::OutOfMemory || self.limits.1 < MOST_MIB)
    }

    /// Searches again with no time limit, and with twice the memory if that had run out.
    pub fn keep_going(&mut self) {
        let factor = if self.gave_up() == Some(Halt::OutOfMemory) { 2 } else { 1 };
        self.limits = (Duration::MAX, self.limits.1 * factor);
        self.work.remove(&Topic::Solution);
    }
}
