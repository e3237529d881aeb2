//! All that is known of one board. Some threads fill it in, topic by topic, while others read what is there.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use super::general::Mends;
use super::once::{BestRoute, Lazy};
use super::plain::{ChangeBounds, Puzzle, Replanner};
use super::{
    CellMap, Diagnosis, Figures, Needs, Repair, Role, Route, TargetAnswers, Topic, Traps, Verdict, WhatIf, Without,
    turning,
};
use crate::board::Board;
use crate::rules::{Event, Position, Rules};
use crate::search::space::Space;
use crate::search::{Distances, Halt, Outcome, Path, Solver, Stops};

/// A board's rules and its first position.
#[derive(Debug)]
pub struct Game {
    pub rules: Arc<Rules>,
    pub start: Position,
}

/// The robot's stops, with the helpers standing still.
#[derive(Debug)]
pub struct Survey {
    /// On a plain board, with each helper as an obstacle.
    pub rules: Arc<Rules>,
    pub stops: Arc<Stops>,
}

/// `workings` says how each part comes to be known.
#[derive(Debug)]
pub struct Findings {
    pub board: Board,
    serial: u64,
    is_simple: bool,
    is_draft: bool,
    turning_may_matter: bool,
    /// A solution of an earlier board, which may still work.
    pub(super) earlier: Option<Arc<Path>>,
    pub(super) known: Known,
}

/// `None` in a [`Lazy`] means that there are too many positions to tell.
#[derive(Debug, Default)]
pub(super) struct Known {
    pub game: OnceLock<Option<Game>>,
    pub survey: Lazy<Option<Survey>>,
    /// Here `None` means unsolvable.
    pub solution: Lazy<Option<Arc<Route>>>,
    /// The search for it, as far as it has got, until the figures have been had from it.
    pub solver: Mutex<Option<Solver>>,
    pub at_least: AtomicU32,
    pub at_most: BestRoute,
    pub figures: Lazy<Figures>,
    pub traps: Lazy<Option<Traps>>,
    pub needs: Lazy<Needs>,
    pub diagnosis: Lazy<Diagnosis>,
    pub repairs: Lazy<Vec<Repair>>,
    pub what_if: OnceLock<WhatIf>,
    pub roles: OnceLock<CellMap<Role>>,
    pub targets: OnceLock<Arc<TargetAnswers>>,

    // Only of a simple board.
    pub puzzle: OnceLock<Arc<Puzzle>>,
    pub left: Lazy<Arc<Distances>>,
    pub bounds: Lazy<ChangeBounds>,

    // Only of the others.
    /// The positions that the robot can bring about by itself, and those that all robots can.
    pub own_space: Lazy<Option<Arc<Space>>>,
    pub whole_space: Lazy<Option<Arc<Space>>>,
    pub other_paths: Lazy<Vec<Event>>,
    /// Here `None` means that the rule changes nothing.
    pub without_turning: Lazy<Option<u32>>,
    pub mends: OnceLock<CellMap<Mends>>,
    pub parts: OnceLock<CellMap<Without>>,
}

impl Findings {
    pub fn new(board: Board, earlier: Option<Arc<Path>>) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            serial: MADE.fetch_add(1, Ordering::Relaxed),
            is_simple: board.is_simple(),
            is_draft: board.lack().is_some(),
            turning_may_matter: turning::may_matter(&board),
            board,
            earlier,
            known: Known::default(),
        }
    }

    /// Findings of the same board with only what is small and was hard to come by.
    pub fn without_tables(&self) -> Self {
        let kept = Self::new(self.board.clone(), self.earlier.clone());
        kept.known.at_least.store(self.at_least(), Ordering::Relaxed);
        if let Some(targets) = self.known.targets.get() {
            kept.known.targets.get_or_init(|| Arc::clone(targets));
        }
        match (self.solution(), self.route()) {
            _ if self.is_simple => {}
            (Some(solution), _) => kept.known.solution.set(solution.cloned()),
            (None, Some(best)) => kept.known.at_most.offer(Arc::clone(best)),
            (None, None) => {}
        }
        kept
    }

    /// Tells these findings from all others, for those who cache what they draw.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// See [`Board::is_simple`].
    pub fn is_simple(&self) -> bool {
        self.is_simple
    }

    /// `None` if there is no robot. The first call indexes the board.
    pub fn game(&self) -> Option<&Game> {
        let game = || {
            let rules = Arc::new(Rules::new(&self.board));
            Some(Game { start: rules.start(self.board.pieces())?, rules })
        };
        self.known.game.get_or_init(game).as_ref()
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.known.survey.get()?.as_ref()
    }

    /// Of a simple board.
    pub fn puzzle(&self) -> Option<&Arc<Puzzle>> {
        self.known.puzzle.get()
    }

    /// `Some(None)` once the board is proved unsolvable.
    pub fn solution(&self) -> Option<Option<&Arc<Route>>> {
        self.known.solution.get().map(Option::as_ref)
    }

    /// The best solution so far: the shortest, or one that is known to work.
    pub fn route(&self) -> Option<&Arc<Route>> {
        self.solution().unwrap_or_else(|| self.known.at_most.get())
    }

    /// What the search has proved so far.
    pub fn at_least(&self) -> u32 {
        self.known.at_least.load(Ordering::Relaxed)
    }

    pub fn verdict(&self) -> Verdict {
        let moves = self.route().map(|route| route.move_count());
        match (self.is_draft.then(|| self.board.lack()).flatten(), self.solution()) {
            (Some(lack), _) => Verdict::Draft(lack),
            (None, Some(route)) => Verdict::of_moves(route.map(|route| route.move_count())),
            (None, None) => {
                Verdict::Open { at_least: self.at_least().max(1).min(moves.unwrap_or(u32::MAX)), at_most: moves }
            }
        }
    }

    /// For a board that is no draft. `why` is what ended the search, if it has not found out.
    pub fn outcome(&self, why: Halt) -> Outcome {
        let best = self.route().map(|route| Path::clone(&route.path));
        match self.solution() {
            Some(_) => best.map_or(Outcome::Unsolvable, Outcome::Solved),
            None => Outcome::short_of_a_proof(self.at_least(), why, best),
        }
    }

    pub fn figures(&self) -> Option<&Figures> {
        self.known.figures.get()
    }

    pub fn traps(&self) -> Option<&Traps> {
        self.known.traps.get()?.as_ref()
    }

    pub fn needs(&self) -> Option<&Needs> {
        self.known.needs.get()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.known.diagnosis.get()
    }

    pub fn moves_left(&self) -> Option<&Arc<Distances>> {
        self.known.left.get()
    }

    /// What the path after an edit can be replanned from, once [`Topic::MovesLeft`] is known.
    pub fn replanner(&self) -> Option<Replanner> {
        let left = Arc::clone(self.moves_left()?);
        Some(Replanner { board: self.board.clone(), stops: Arc::clone(&self.survey()?.stops), left })
    }

    /// Those found so far, the ones that leave most moves first.
    pub fn repairs(&self) -> Cow<'_, [Repair]> {
        if let Some(all) = self.known.repairs.get() {
            return all.into();
        }
        let mends = self.known.mends.get().into_iter().flat_map(CellMap::values);
        let mut so_far: Vec<_> = mends.flat_map(|(_, mends)| mends).flatten().collect();
        so_far.sort_by_key(|repair| Reverse(repair.moves));
        so_far.into()
    }

    /// The events of all shortest solutions, on a board that is not simple.
    pub fn other_paths(&self) -> Option<&[Event]> {
        self.known.other_paths.get().map(Vec::as_slice)
    }

    /// The fewest moves without the rule that the robot must turn, once they are known to be fewer than with it.
    pub fn moves_without_turning(&self) -> Option<u32> {
        *self.known.without_turning.get()?
    }

    /// This and the next three are given as far as they have got.
    pub fn what_if(&self) -> Option<&WhatIf> {
        self.known.what_if.get()
    }

    pub fn roles(&self) -> Option<&CellMap<Role>> {
        self.known.roles.get()
    }

    pub fn parts(&self) -> Option<&CellMap<Without>> {
        self.known.parts.get()
    }

    pub fn targets(&self) -> Option<&TargetAnswers> {
        self.known.targets.get().map(|targets| &**targets)
    }

    /// Whether there is nothing more to find out about a topic.
    pub fn is_settled(&self, topic: Topic) -> bool {
        let known = &self.known;
        let is_solved = matches!(self.solution(), Some(Some(_)));
        let is_unsolvable = matches!(self.solution(), Some(None));
        match topic {
            Topic::Stops => self.board.pieces().robot.is_none() || known.survey.get().is_some(),
            Topic::Targets => self.board.targets().is_empty() || self.targets().is_some_and(TargetAnswers::is_complete),
            _ if self.is_draft => true,
            Topic::Turning => !self.turning_may_matter || known.without_turning.get().is_some(),
            Topic::Solution => is_solved || is_unsolvable,
            Topic::Figures => self.figures().is_some(),
            Topic::Traps => known.traps.get().is_some(),
            Topic::Needs => self.is_simple || is_unsolvable || self.needs().is_some(),
            Topic::Reason => is_solved || self.diagnosis().is_some(),
            Topic::Repairs => is_solved || known.repairs.get().is_some(),
            Topic::MovesLeft => !self.is_simple || self.moves_left().is_some(),
            Topic::OtherPaths if self.is_simple => self.figures().is_some(),
            Topic::OtherPaths => self.other_paths().is_some(),
            Topic::WhatIf => self.what_if().is_some_and(CellMap::is_complete),
            Topic::Roles => self.roles().is_some_and(CellMap::is_complete),
            Topic::Parts => self.is_simple || self.parts().is_some_and(CellMap::is_complete),
        }
    }
}
