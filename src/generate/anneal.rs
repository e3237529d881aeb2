//! Simulated annealing of a candidate.

use fastrand::Rng;

use super::candidate::Candidate;
use super::reach::Reach;
use crate::board::{Cell, Finish};
use crate::search::{Budget, Halt};

/// A candidate's score, with the goal that earns it.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub score: f64,
    pub goal: Cell,
    /// Whether it misses a requirement, however well it scores.
    pub falls_short: bool,
}

pub(super) struct Annealer<'a> {
    pub candidate: Candidate<'a>,
    pub now: Scored,
    /// The stops of the candidate as it stands, and of the change being tried.
    reach: Reach,
    trial: Reach,
}

/// What a judge is shown.
pub(super) struct Trial<'a> {
    pub candidate: &'a Candidate<'a>,
    pub reach: &'a mut Reach,
    /// The goal so far.
    pub goal: Cell,
    /// A lower score is turned down, so a judge may stop as soon as it knows that.
    pub needed: f64,
}

impl<'a> Annealer<'a> {
    pub fn new(candidate: Candidate<'a>, finish: Finish, budget: &Budget) -> Result<Self, Halt> {
        let [mut reach, trial] = [(); 2].map(|()| Reach::new(&candidate.rules, finish));
        reach.search(&candidate.rules, candidate.robot, budget)?;
        Ok(Self { now: Scored { score: f64::MIN, goal: candidate.robot, falls_short: true }, candidate, reach, trial })
    }

    /// Scores the candidate as it stands, for a new judge.
    pub fn rescore(&mut self, judge: impl FnOnce(Trial) -> Option<Scored>) {
        let trial = Trial { candidate: &self.candidate, reach: &mut self.reach, goal: self.now.goal, needed: f64::MIN };
        self.now = judge(trial).unwrap_or(Scored { score: f64::MIN, ..self.now });
    }

    /// Tries one change, and returns whether it was kept.
    #[inline]
    pub fn step(
        &mut self,
        temperature: f64,
        rng: &mut Rng,
        budget: &Budget,
        judge: impl FnOnce(Trial) -> Option<Scored>,
    ) -> Result<bool, Halt> {
        if !self.candidate.change(self.reach.stops(), rng) {
            return Ok(false);
        }
        let needed = self.now.score + temperature * rng.f64().ln();
        if let Err(halt) = self.trial.search(&self.candidate.rules, self.candidate.robot, budget) {
            self.candidate.undo();
            return Err(halt);
        }
        let scored = judge(Trial { candidate: &self.candidate, reach: &mut self.trial, goal: self.now.goal, needed });
        match scored.filter(|scored| scored.score >= needed) {
            Some(scored) => {
                self.now = scored;
                std::mem::swap(&mut self.reach, &mut self.trial);
                Ok(true)
            }
            None => {
                self.candidate.undo();
                Ok(false)
            }
        }
    }
}

/// The judge that wants the longest solution, up to `most` moves.
pub(super) fn by_length(trial: Trial, most: u32) -> Option<Scored> {
    if f64::from(trial.reach.at_most()) < trial.needed {
        return None;
    }
    let (moves, goal) = trial.reach.farthest(&trial.candidate.rules, most, |_| true)?;
    Some(Scored { score: moves.into(), goal, falls_short: false })
}

/// The temperature at `progress` from 0 to 1, falling by the same factor all the way.
pub(super) fn cooling((hot, cold): (f64, f64), progress: f64) -> f64 {
    hot * (cold / hot).powf(progress)
}

/// The temperatures for [`by_length`], when the solution is expected to have about `moves` moves.
pub(super) fn length_temperatures(moves: f64) -> (f64, f64) {
    (moves.sqrt() * 0.08, moves.sqrt() * 0.025)
}
