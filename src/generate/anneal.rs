//! Simulated annealing of a candidate.

use fastrand::Rng;

use super::appraisal::{Appraisal, MOVE};
use super::candidate::Candidate;
use super::change::Change;
use super::judge::Judge;
use super::scout::Scout;

/// A cooling schedule, in flaws.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temperatures {
    pub hot: f64,
    pub cold: f64,
}

impl Temperatures {
    /// For a judge that wants only length, when the solution is expected to have about `moves` moves.
    pub fn for_length(moves: f64) -> Self {
        // Measured: the solution of a 20x20 board stays molten above 0.82 moves, and the time spent there is lost.
        let root = moves.sqrt();
        let hot = (0.08 * root).min(0.82).max(0.058 * root);
        Self { hot: MOVE * hot, cold: MOVE * 0.025 * root }
    }

    /// At `progress` from 0 to 1, falling by the same factor all the way.
    pub fn at(self, progress: f64) -> f64 {
        self.hot * (self.cold / self.hot).powf(progress)
    }
}

pub(super) struct Annealer<'a> {
    pub candidate: Candidate<'a>,
    pub judge: Judge<'a>,
    /// Of the candidate as it stands.
    pub now: Appraisal,
    pub rng: Rng,
}

impl<'a> Annealer<'a> {
    pub fn new(candidate: Candidate<'a>, judge: Judge<'a>, rng: Rng) -> Self {
        let mut annealer = Self { candidate, judge, now: Appraisal::unsolved(0, 0.0), rng };
        annealer.reappraise();
        annealer
    }

    /// For a judge that has changed its mind, or a candidate that has been replaced.
    pub fn reappraise(&mut self) {
        if !self.settle(f64::INFINITY) {
            self.now = Appraisal::unsolved(usize::from(u16::MAX), 0.0);
        }
    }

    /// Tries one random change, and returns whether it was kept.
    #[inline]
    pub fn step(&mut self, temperature: f64) -> bool {
        if !self.change() {
            return false;
        }
        let rise = self.tolerated_rise(temperature);
        self.settle(self.judge.cost(&self.now) + rise)
    }

    /// Draws how much more than now the next candidate may cost.
    #[inline]
    pub fn tolerated_rise(&mut self, temperature: f64) -> f64 {
        -temperature * self.rng.f64().ln()
    }

    /// Makes a random change, and returns whether there is one.
    #[inline]
    pub fn change(&mut self) -> bool {
        let Self { candidate, judge, now, rng } = self;
        judge.scout.work += 2;
        let moves_goal = Scout::leaves_goal(candidate);
        let solution = now.solution.as_ref().filter(|_| judge.taste.is_some());
        let is_made =
            Change { candidate, request: judge.request, stops: judge.scout.stops(), solution, moves_goal, rng }.make();
        if !is_made {
            candidate.undo();
        }
        is_made
    }

    /// Keeps the change that has been made if the candidate then costs at most `limit`, and returns whether it did.
    pub fn settle(&mut self, limit: f64) -> bool {
        match self.judge.appraise(&mut self.candidate, limit, &mut self.rng) {
            Some(appraisal) => {
                self.now = appraisal;
                self.candidate.keep();
                self.judge.scout.keep();
                true
            }
            None => {
                self.candidate.undo();
                false
            }
        }
    }
}
