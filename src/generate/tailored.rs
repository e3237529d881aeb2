//! An attempt at a board of a given length that is a puzzle and not a corridor.

use std::sync::Arc;

use fastrand::Rng;

use super::anneal::{Annealer, Scored, Trial, by_length, cooling, length_temperatures};
use super::attempt::Attempt;
use super::candidate::Candidate;
use super::{Found, Request};
use crate::analysis::plain::{Puzzle, is_idle, remove_idle};
use crate::analysis::{MoveRange, Rating};
use crate::board::{Board, Symmetry, Terrain};
use crate::search::Budget;

/// About how many cells the first attempts may search through, in each of their two phases.
const WORK: u64 = 1_000_000;
const POLISH_TEMPERATURES: (f64, f64) = (0.7, 0.2);
/// What missing a requirement costs, and an idle obstacle, in moves without a choice.
const MISS: f64 = 1.5;
const IDLE: f64 = 0.4;

pub(super) fn attempt(attempt: &mut Attempt, range: MoveRange) -> Option<Found> {
    let effort = attempt.effort();
    let Attempt { request, budget, gallery, number, ref mut rng } = *attempt;
    let cells = request.size.count() as u64;
    let steps = (WORK / cells).clamp(4, 10_000) * effort;
    // On a large board, few obstacles leave few stops, and so few traps to remove.
    let sparse = request.wanted.no_traps && number % 2 == 1;
    let density = if sparse { 1.0 / (cells as f64).sqrt() } else { 0.12 + 0.08 * rng.f64() };
    let mut annealer = Annealer::new(Candidate::random(request, density, rng, budget)?, request.finish, budget).ok()?;

    // First the board is stretched until some goal is far enough.
    let aim = rng.u32(range.min..=range.max.min(range.min.saturating_mul(2)));
    let temperatures = length_temperatures(aim.max(1).into());
    annealer.rescore(|trial| by_length(trial, aim));
    for step in 0..steps {
        if annealer.now.score >= aim.into() || budget.check().is_err() {
            break;
        }
        annealer
            .step(cooling(temperatures, step as f64 / steps as f64), rng, budget, |trial| by_length(trial, aim))
            .ok()?;
    }
    if annealer.now.score < range.min.into() {
        gallery.show(Found::check(annealer.candidate.board(annealer.now.goal)?, &Budget::default()));
        return None;
    }

    // Then it keeps its length while the other figures are improved.
    let mut polisher = Polisher { request, range, budget, rng: rng.fork(), best: None, is_done: false };
    annealer.rescore(|trial| polisher.judge(trial));
    for step in 0..steps {
        if polisher.is_done || budget.check().is_err() {
            break;
        }
        let temperature = cooling(POLISH_TEMPERATURES, step as f64 / steps as f64);
        annealer.step(temperature, rng, budget, |trial| polisher.judge(trial)).ok()?;
    }
    let (_, mut board) = polisher.best?;
    if may_drop_idle(request) {
        board = remove_idle(&Puzzle::new(&board, budget).ok()?.ok()?);
    }
    Some(Found::check(board, budget))
}

/// Whether idle obstacles can simply be taken away at the end.
fn may_drop_idle(request: &Request) -> bool {
    request.obstacles.is_none() && request.symmetry == Symmetry::Off
}

struct Polisher<'a> {
    request: &'a Request,
    range: MoveRange,
    budget: &'a Budget,
    rng: Rng,
    /// The least miss of the requirements, then the least dullness.
    best: Option<((f64, f64), Board)>,
    is_done: bool,
}

impl Polisher<'_> {
    /// The candidate with a goal that is the right number of moves away: as a rule the old one, if that still is.
    fn aim(&mut self, Trial { candidate, reach, goal, .. }: Trial) -> Option<Puzzle> {
        let Self { range, budget, ref mut rng, .. } = *self;
        if reach.at_most() < range.min {
            return None;
        }
        let with_goal = |goal| {
            let puzzle = Puzzle::new(&candidate.board(goal)?, budget).ok()?.ok()?;
            (range.miss(puzzle.moves()?) == 0).then_some(puzzle)
        };
        if let Some(puzzle) = (rng.u8(..16) > 0).then(|| with_goal(goal)).flatten() {
            return Some(puzzle);
        }
        let at_random =
            reach.farthest(&candidate.rules, range.max, |_| rng.bool()).filter(|&(moves, _)| moves >= range.min);
        with_goal(at_random.or_else(|| reach.farthest(&candidate.rules, range.max, |_| true))?.1)
    }

    fn judge(&mut self, trial: Trial) -> Option<Scored> {
        let puzzle = Arc::new(self.aim(trial)?);
        let rating = Rating::of_puzzle(&puzzle, self.budget).ok()?;
        let (moves, choices) = rating.moves().zip(rating.choices)?;

        let grid = puzzle.board.grid();
        let is_idle =
            |&cell: &_| grid[cell].is(Terrain::Obstacle) && is_idle(grid, cell, |at| puzzle.stops.contains(at));
        let idle = if may_drop_idle(self.request) { 0 } else { grid.size().cells().filter(is_idle).count() };
        let miss = self.request.wanted.distance(rating);
        let dullness = f64::from(moves - choices) + IDLE * idle as f64;
        if self.best.as_ref().is_none_or(|&(best, _)| (miss, dullness) < best) {
            self.best = Some(((miss, dullness), puzzle.board.clone()));
            self.is_done = miss == 0.0 && dullness <= f64::from(moves / 20);
        }
        Some(Scored { score: -(MISS * miss + dullness), goal: puzzle.goal, falls_short: miss > 0.0 })
    }
}
