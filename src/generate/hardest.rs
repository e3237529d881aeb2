//! An attempt at the board with most moves.

use std::time::{Duration, Instant};

use super::Found;
use super::anneal::{Annealer, Scored, Trial, by_length, cooling, length_temperatures};
use super::attempt::Attempt;
use super::candidate::Candidate;
use crate::analysis::Rating;
use crate::search::Budget;

/// How often a better board is checked and shown.
const SHOW_EVERY: Duration = Duration::from_millis(100);

/// The time that is kept back for the last step and the last check.
const TO_CHECK_A_CELL: Duration = Duration::from_nanos(40);

pub(super) fn attempt(attempt: &mut Attempt) -> Option<Found> {
    let Attempt { request, gallery, budget, ref mut rng, .. } = *attempt;
    let cells = request.size.count();
    let candidate = Candidate::random(request, 0.15, rng, budget)?;
    let mut annealer = Annealer::new(candidate, request.finish, budget).ok()?;

    // A small board is best tried many times over. A large one gets one attempt a core, as long as there is time for.
    let freedom = request.obstacles.map_or(cells, |obstacles| cells.min(obstacles * 5));
    let steps = (freedom as f64).powi(3).max(1000.0);
    let attempts_each = request.count.div_ceil(rayon::current_num_threads()) as u32;
    let done_each = (attempt.number / rayon::current_num_threads() as u64).min(u64::from(attempts_each) - 1) as u32;
    let time = budget
        .time_left()
        .map(|left| left.mul_f64(0.98).saturating_sub(TO_CHECK_A_CELL * cells as u32) / (attempts_each - done_each));
    let temperatures = length_temperatures(freedom.min(900) as f64 / 2.0);

    // The best board so far that is as wanted. Only those need their other figures worked out.
    let mut best = (0.0, None);
    let has_demands = request.wanted.unique || request.wanted.no_traps;
    let judge = |trial: Trial| {
        let candidate = trial.candidate;
        let needed = trial.needed;
        let length = by_length(trial, u32::MAX).filter(|length| length.score >= needed)?;
        let miss =
            if has_demands { request.wanted.distance(Rating::of(&candidate.board(length.goal)?, budget)) } else { 0.0 };
        Some(Scored { score: length.score - 2.0 * miss * temperatures.0, falls_short: miss > 0.0, ..length })
    };
    annealer.rescore(judge);

    let began = Instant::now();
    let mut shown = Instant::now();
    let mut step = 0.0;
    let batch = (200_000 / cells).clamp(1, 256);
    let mut progress = 0.0;
    while progress < 1.0 && budget.check().is_ok() {
        let temperature = cooling(temperatures, progress);
        for _ in 0..batch {
            if annealer.now.score > best.0 && !annealer.now.falls_short {
                best = (annealer.now.score, annealer.candidate.board(annealer.now.goal));
            }
            if annealer.step(temperature, rng, budget, judge).is_err() {
                break;
            }
        }
        step += batch as f64;
        progress = (step / steps).max(time.map_or(0.0, |time| began.elapsed().div_duration_f64(time)));
        if request.count == 1 && shown.elapsed() > SHOW_EVERY && gallery.wants(best.0 as u32) {
            if let Some(board) = &best.1 {
                gallery.show(Found::check(board.clone(), budget));
            }
            shown = Instant::now();
        }
    }
    // The time may be up, but the best board is still owed its check.
    let last = best.1.or_else(|| annealer.candidate.board(annealer.now.goal))?;
    if gallery.wants(best.0 as u32) {
        gallery.show(Found::check(last, &Budget::default()));
    }
    None
}
