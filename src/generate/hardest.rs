//! An attempt at the board with most moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::anneal::{Annealer, Temperatures};
use super::appraisal::MOVE;
use super::attempt::Attempt;
use super::best::Best;
use super::candidate::Candidate;
use super::found::Found;
use super::judge::Judge;
use super::rate::{COUNTED_POSITIONS, Limits, solve_and_rate};
use super::screen::{Prospect, Screen};
use super::start;

/// How often a better board is shown.
const SHOW_EVERY: Duration = Duration::from_millis(100);
/// The time that is kept back for the last step and the last check.
const TO_CHECK_A_CELL: Duration = Duration::from_nanos(40);
/// The work between two looks at the clock.
const BATCH: u64 = 5000;
/// Of so many rounds of attempts, the last goes on from the best board, at this point of the cooling.
const ROUNDS: usize = 4;
const REHEATING: f64 = 0.4;
/// Long solutions need large searches.
const EFFORT: u64 = 8;
/// On a larger board, the screen's table is not worth its memory.
const MOST_SCREENED: usize = 1 << 20;
/// More moves than any board has.
const AIM: u32 = 1 << 25;

pub(super) fn attempt(attempt: Attempt) -> Option<()> {
    let Attempt { request, room, gallery, budget, turn } = attempt;
    let mut rng = attempt.rng();
    let cells = room.count();
    let cores = rayon::current_num_threads();
    let round = turn.tries as usize / cores;
    let freedom = request.obstacles.map_or(cells, |obstacles| cells.min(obstacles * 5));
    let mut temperatures = Temperatures::for_length(freedom.clamp(10, 900) as f64 / 2.0);
    let leader = gallery.boards().pop().filter(|_| request.count == 1 && round % ROUNDS == ROUNDS - 1);
    let mut candidate = match leader {
        Some(leader) => {
            temperatures.hot = temperatures.at(REHEATING);
            Candidate::of(room, request.symmetry, &leader.board)
        }
        None => start::candidate(request, room, cells * 15 / 100, request.helpers, &mut rng, budget)?,
    };

    // The lie of a solution sets early, and luck then counts for more than patience. So there are several attempts, ever
    // longer ones, unless the board is so large that one a core takes all the time.
    let variety = 1 + 8 * (request.helpers + request.with.len());
    let patience = (1 << (round / (2 * ROUNDS * request.count)).min(8)) as f64;
    let steps = first_steps(freedom as f64) * variety as f64 * patience;
    let mut judge = Judge::new(request, request.wanted, candidate.rules(), EFFORT, budget);
    judge.aim = AIM;
    judge.strictness = 2.0 * temperatures.hot;
    let mut annealer = Annealer::new(candidate, judge, rng);

    let wants_only_length = request.wanted.topics().count() == 1 && request.with.is_empty() && !request.varies;
    let is_goal_free = room.blank.pieces().goal.is_none();
    let mut screen = None;
    if let Some(reach) =
        annealer.judge.scout.reach().filter(|_| wants_only_length && is_goal_free && cells <= MOST_SCREENED)
    {
        screen.insert(Screen::new(room.size())).renew(annealer.candidate.last_rules(), reach);
    }

    let attempts_left = request.count.div_ceil(cores).saturating_sub(round).max(1);
    let time = budget.time_left().map(|left| {
        let for_checks = TO_CHECK_A_CELL * room.size().count() as u32;
        left.mul_f64(0.98).saturating_sub(for_checks) / attempts_left as u32
    });
    let began = Instant::now();
    let mut shown = began;
    let mut best = Best::default();
    let mut step = 0.0;
    let mut progress = 0.0;
    best.consider(&annealer);
    while progress < 1.0 && budget.check().is_ok() {
        let temperature = temperatures.at(progress);
        let batch_end = annealer.judge.scout.work + BATCH;
        while annealer.judge.scout.work < batch_end {
            let is_kept = match &mut screen {
                Some(screen) => screened_step(&mut annealer, screen, temperature),
                None => annealer.step(temperature),
            };
            if is_kept {
                best.consider(&annealer);
            }
            step += 1.0;
        }
        progress = (step / steps).max(time.map_or(0.0, |time| began.elapsed().div_duration_f64(time)));
        if request.count == 1 && shown.elapsed() > SHOW_EVERY.max(TO_CHECK_A_CELL * 4 * cells as u32) {
            show(&best, attempt);
            shown = Instant::now();
        }
    }
    show(&best, attempt);
    Some(())
}

/// The steps of a first attempt, for so many cells that are free to change.
fn first_steps(freedom: f64) -> f64 {
    freedom.powi(3).clamp(1e3, 1.4e6).max(9.0 * freedom.powi(2))
}

/// [`Annealer::step`], with a whole search only for the changes that pass `screen`.
fn screened_step(annealer: &mut Annealer, screen: &mut Screen, temperature: f64) -> bool {
    if !annealer.change() {
        return false;
    }
    let rise = annealer.tolerated_rise(temperature);
    let Annealer { candidate, judge, .. } = annealer;
    let prospect = match judge.scout.reach().zip(candidate.changed_cells()) {
        Some((reach, changed)) => screen.look(candidate.last_rules(), reach, changed, (rise / MOVE) as u32),
        None => Prospect::Open,
    };
    match prospect {
        Prospect::Harmless => candidate.keep(),
        Prospect::Hopeless => candidate.undo(),
        Prospect::Open if annealer.settle(annealer.judge.cost(&annealer.now) + rise) => {
            if let Some(reach) = annealer.judge.scout.reach() {
                screen.renew(annealer.candidate.last_rules(), reach);
            }
            return true;
        }
        Prospect::Open => {}
    }
    false
}

fn show(best: &Best, Attempt { room, gallery, budget, .. }: Attempt) {
    if !gallery.wants(best.0.as_ref().and_then(|(_, appraisal)| appraisal.rating.moves())) {
        return;
    }
    let Some((miss, mut found)) = best.found(room) else { return };
    if miss > 0.0 {
        return gallery.show_miss(0, miss, found);
    }
    // Once the time is up, the board has only the figures that the judge needed.
    if let Ok((rating, solution)) =
        budget.check().and_then(|()| solve_and_rate(&found.board, Limits::counting(COUNTED_POSITIONS), budget))
    {
        found = Found { rating, solution: solution.map(Arc::new), ..found };
    }
    gallery.show_among_hardest(found);
}
