//! The best way on from where a game stands.

use std::sync::Arc;
use std::time::Duration;

use crate::analysis::Findings;
use crate::editor::jobs::{Crash, Job, Jobs, Lane};
use crate::rules::{Position, Rules};
use crate::search::{Move, Outcome, Solver};

const TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// There is no next move once the board is solved.
    Solvable {
        next: Option<Move>,
        moves_left: usize,
    },
    Unsolvable,
    /// The search ended at a limit.
    Unknown,
}

impl Outlook {
    /// For a game that has kept to `way`, which is a shortest one from here on.
    fn along(way: &[Move], made: &[Move]) -> Option<Self> {
        let rest = way.strip_prefix(made)?;
        Some(Self::Solvable { next: rest.first().copied(), moves_left: rest.len() })
    }
}

#[derive(Default)]
pub(super) struct Hints {
    pub outlook: Option<Outlook>,
    search: Option<Job<Outcome>>,
    found: Option<Way>,
}

/// The moves that led up to the last search, and those that it found.
struct Way {
    moves: Vec<Move>,
    searched_after: usize,
}

impl Hints {
    /// The game has moved on.
    pub fn forget(&mut self) {
        self.outlook = None;
        self.search = None;
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Works on the outlook from `position`, which the moves `made` have led to.
    pub fn look_ahead(
        &mut self,
        rules: &Arc<Rules>,
        position: &Position,
        made: &[Move],
        findings: &Findings,
        jobs: &Jobs,
    ) -> Result<(), Crash> {
        self.outlook = self.outlook.or_else(|| self.known(made, findings));
        // At the start, the board's own search is the one to wait for.
        if self.outlook.is_some() || made.is_empty() {
            self.search = None;
            return Ok(());
        }
        self.search.get_or_insert_with(|| {
            let solver = Solver::new(Arc::clone(rules), position.clone());
            jobs.start(Lane::Hint, move |budget| solver.outcome(&budget.within(TIME)))
        });
        if let Some(result) = Job::finish(&mut self.search, Duration::from_millis(1)) {
            // Also after a crash, so that the search is not started again.
            self.outlook = Some(Outlook::Unknown);
            match result? {
                Outcome::Solved(path) => {
                    self.found = Some(Way { moves: [made, &path.moves].concat(), searched_after: made.len() });
                    self.outlook = self.known(made, findings);
                }
                Outcome::Unsolvable => self.outlook = Some(Outlook::Unsolvable),
                Outcome::GaveUp { .. } => {}
            }
        }
        Ok(())
    }

    /// What needs no search.
    fn known(&self, made: &[Move], findings: &Findings) -> Option<Outlook> {
        let by_the_solution = match findings.solution() {
            Some(Some(route)) => Outlook::along(&route.path.moves, made),
            Some(None) => Some(Outlook::Unsolvable),
            None => None,
        };
        let found = self.found.as_ref().filter(|way| way.searched_after <= made.len());
        by_the_solution.or_else(|| Outlook::along(&found?.moves, made))
    }
}
