//! The first search of a candidate, which moves the goal to where it is best.
//!
//! One search with no goal tells the moves for every cell, so a change that spoils one goal is saved by another.
//!
//! | Candidate | Search |
//! | --- | --- |
//! | simple | `reach`, over cells |
//! | several helpers on plain terrain | the solver, for the goal where it stands: their positions are too many |
//! | any other | `goals`, over positions |

use std::sync::Arc;

use fastrand::Rng;

use super::candidate::Candidate;
use super::goals::Goals;
use super::reach::Reach;
use crate::board::{Cell, Finish};
use crate::rules::Rules;
use crate::search::{Budget, Node, Path, Solver};

/// The search with helpers keeps no count of its work. It takes some for each helper and each cell to begin, and more
/// for the memory that it fills.
const WORK_FOR_A_HELPER: u64 = 700;
const BYTES_FOR_A_UNIT_OF_WORK: u64 = 10;

pub(super) enum Sighting {
    /// The goal is this far, as far as the search tells. What it has found on the way comes along.
    Goal { moves: u32, solver: Option<Box<Solver>>, path: Option<Path> },
    /// With the locked gems and pads that are out of reach.
    Nothing { left_to_do: usize },
}

/// What a search looks for.
pub(super) struct Brief<F> {
    /// The goal is put as far away as can be, up to this many moves.
    pub aim: u32,
    /// A goal that stays where it is may be this far. How much too far it is, is worth knowing.
    pub most: u32,
    /// Whether a candidate with at most so many moves, or with no solution, will be turned down in any case.
    pub is_hopeless: F,
}

/// Those of a simple board, or else of any.
struct Stops {
    reach: Reach,
    others: Option<Vec<Node>>,
}

impl Stops {
    fn nodes(&self) -> &[Node] {
        self.others.as_deref().unwrap_or(self.reach.stops())
    }
}

pub(super) struct Scout {
    pub budget: Budget,
    pub most_positions: usize,
    /// What has been spent, in about the time that it takes to make a robot's four moves.
    pub work: u64,
    /// Whether it now and then takes another goal that is just as far.
    pub roams: bool,
    /// What a further search of the candidate on trial takes, besides what its size does.
    trial_work: u64,
    /// The stops of the candidate as it was last kept, and of the change on trial.
    kept: Stops,
    trial: Stops,
}

impl Scout {
    pub fn new(rules: &Rules, finish: Finish, most_positions: usize, budget: Budget) -> Self {
        let stops = || Stops { reach: Reach::new(rules, finish), others: Some(Vec::new()) };
        Self { budget, most_positions, work: 0, roams: true, trial_work: 0, kept: stops(), trial: stops() }
    }

    /// Where the robot gets to on the candidate that was last kept.
    pub fn stops(&self) -> &[Node] {
        self.kept.nodes()
    }

    /// The same by their distances, if it is a simple board.
    pub fn reach(&self) -> Option<&Reach> {
        self.kept.others.is_none().then_some(&self.kept.reach)
    }

    /// The candidate that was last searched is the one to go on from.
    pub fn keep(&mut self) {
        std::mem::swap(&mut self.kept, &mut self.trial);
    }

    pub fn is_trial_simple(&self) -> bool {
        self.trial.others.is_none()
    }

    /// Counts the work of one more search of the candidate on trial.
    pub fn count_search(&mut self, candidate: &Candidate) {
        self.work += 40 + self.trial_work + candidate.room.size().count() as u64 / 64;
    }

    /// Whether the goal of `candidate` stays where it is put.
    pub fn leaves_goal(candidate: &Candidate) -> bool {
        let Candidate { pieces, room, .. } = candidate;
        pieces.helpers.len() >= 2
            && pieces.blocks.is_empty()
            && room.blank.is_plain_but_for_turning()
            && candidate.grid().specials().is_empty()
    }

    /// `None` if the candidate is hopeless, or if the search was halted.
    pub fn search(
        &mut self,
        candidate: &mut Candidate,
        brief: Brief<impl Fn(Option<u32>) -> bool>,
        rng: &mut Rng,
    ) -> Option<Sighting> {
        self.work += 8 + if candidate.is_stale() { 20 + candidate.room.size().count() as u64 / 64 } else { 0 };
        if Self::leaves_goal(candidate) {
            return self.solve(candidate, brief.most);
        }
        let room = candidate.room;
        let locked_goal = room.blank.pieces().goal;
        let most = if locked_goal.is_some() { brief.most } else { brief.aim };
        let rules = Arc::clone(candidate.rules_without_goal());
        let robot = candidate.pieces.robot?;
        // As a rule the goal stays if it is as far as any, so that a change is judged by its own effect.
        let favourite = candidate.pieces.goal.filter(|_| !self.roams || rng.u8(..8) > 0);
        let mut rank = |cell: Cell| match locked_goal {
            Some(goal) => (cell == goal).then_some(0),
            None => {
                let is_clear = cell == robot || candidate.is_vacant(cell);
                let may_be_goal = is_clear && room.is_open(cell) && candidate.terrain(cell).bears_goal();
                may_be_goal.then(|| if favourite == Some(cell) { u32::MAX } else { rng.u32(..) })
            }
        };

        let (moves, goal, path) = if rules.is_plain() && candidate.pieces.helpers.is_empty() {
            let Stops { reach, others } = &mut self.trial;
            *others = None;
            reach.search(&rules, robot, &self.budget).ok()?;
            self.trial_work = reach.stops().len() as u64;
            self.work += self.trial_work / 6 + rules.size().count() as u64 / 4096;
            if (brief.is_hopeless)(Some(reach.at_most())) {
                return None;
            }
            match reach.farthest(&rules, most, rank) {
                Some((moves, goal)) => (moves, goal, None),
                None => return Some(Sighting::Nothing { left_to_do: 0 }),
            }
        } else {
            let start = rules.start(&candidate.pieces)?;
            let robots = start.robots().len();
            let finish = room.blank.setup.finish;
            let goals = Goals::find(&rules, start, finish, most, self.most_positions, &self.budget).ok()?;
            let search_work = (goals.space.len() * robots) as u64;
            self.trial_work = search_work;
            self.work += 60 + search_work + rules.size().count() as u64 / 256;
            self.trial.others = Some(goals.all.iter().map(|goal| goal.cell.pack()).collect());
            let ranked = goals.all.iter().filter_map(|&goal| Some((goal, rank(goal.cell)?)));
            let best = ranked.max_by_key(|&(goal, rank)| (goal.moves, rank)).map(|(goal, _)| goal);
            if (brief.is_hopeless)(best.map(|goal| goal.moves)) {
                return None;
            }
            let Some(goal) = best else { return Some(Sighting::Nothing { left_to_do: goals.least_left_to_do() }) };
            (goal.moves, goal.cell, goals.path_to(goal))
        };
        candidate.pieces.goal = Some(goal);
        Some(Sighting::Goal { moves, solver: None, path })
    }

    fn solve(&mut self, candidate: &mut Candidate, most_moves: u32) -> Option<Sighting> {
        let goal = candidate.pieces.goal.filter(|&goal| candidate.terrain(goal).bears_goal())?;
        if !candidate.is_vacant(goal) && candidate.room.is_open(goal) && most_moves > 0 {
            return None;
        }
        let mut solver = candidate.solver()?;
        let found = solver.run(most_moves, &self.budget, &|_| ());
        let work = WORK_FOR_A_HELPER * candidate.pieces.helpers.len() as u64
            + candidate.room.size().count() as u64
            + self.budget.memory_in_use() as u64 / BYTES_FOR_A_UNIT_OF_WORK;
        self.work += work;
        // The further searches go on from this one, or are without the helpers.
        self.trial_work = work / 3;
        self.trial.others = Some(candidate.pieces.robots().into_iter().map(Cell::pack).collect());
        Some(match found.ok()? {
            Some(path) => Sighting::Goal { moves: path.move_count(), solver: Some(solver.into()), path: Some(path) },
            None => Sighting::Nothing { left_to_do: 0 },
        })
    }
}
