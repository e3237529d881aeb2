//! An attempt at a good level of a given length or difficulty.

use std::sync::Arc;

use fastrand::Rng;

use super::anneal::{Annealer, Temperatures};
use super::attempt::Attempt;
use super::best::Best;
use super::candidate::Candidate;
use super::change::is_in_a_corner;
use super::found::Found;
use super::judge::Judge;
use super::rate::{COUNTED_POSITIONS, Limits, solve_and_rate};
use super::start;
use super::taste::Taste;
use super::tidy::tidy;
use crate::analysis::{MoveRange, Requirements};
use crate::board::{Movement, Piece, Terrain};

/// The work of a first attempt, for each move and each cell of the room's side. See `Scout::work`.
const WORK: f64 = 7000.0;
/// The work of all first attempts of a request, so that a large pack is not slow; and the least of any one.
const WORK_IN_ALL: f64 = 40e6;
const LEAST_WORK: f64 = 40e3;

const POLISHING: Temperatures = Temperatures { hot: 0.6, cold: 0.15 };
/// Any hotter, and nothing of the original would be left.
const VARYING: Temperatures = Temperatures { hot: 0.35, cold: 0.15 };

pub(super) fn attempt(attempt: Attempt) -> Option<Found> {
    let Attempt { request, room, gallery, budget, turn } = attempt;
    let mut tailor = Tailor::new(attempt)?;
    tailor.make();
    let (miss, found) = tailor.best.found(room)?;
    if miss > 0.0 || budget.check().is_err() {
        gallery.show_miss(turn.level, miss, found);
        return None;
    }
    let most_positions = COUNTED_POSITIONS.max(tailor.annealer.judge.scout.most_positions);
    // The judge has had to cut corners. This is the word of the solver, on the board as it will be written.
    let apart = budget.with_memory_apart(1 << 30);
    let Ok((rating, solution)) = solve_and_rate(&found.board, Limits::counting(most_positions), &apart) else {
        gallery.show_miss(turn.level, miss, found);
        return None;
    };
    let found = Found { rating, solution: solution.map(Arc::new), ..found };
    request.level(turn.level).shortfalls(rating).is_empty().then_some(found)
}

struct Tailor<'a> {
    attempt: Attempt<'a>,
    annealer: Annealer<'a>,
    best: Best,
}

impl<'a> Tailor<'a> {
    fn new(attempt: Attempt<'a>) -> Option<Self> {
        let Attempt { request, room, budget, turn, .. } = attempt;
        let mut rng = attempt.rng();
        let wanted = request.level(turn.level);
        let aim = first_aim(wanted, request.helpers, turn.tries, &mut rng);
        // With obstacles to lean on, helpers are best brought into a level one at a time.
        let starts_alone = !request.varies && !request.is_board_game() && request.obstacles != Some(0);
        let helpers = if starts_alone { 0 } else { request.helpers };
        let obstacles = first_obstacles(attempt, aim, &mut rng);
        let mut candidate = start::candidate(request, room, obstacles, helpers, &mut rng, budget)?;
        if request.is_board_game() && !request.varies {
            let mut corners: Vec<_> = room.size().cells().filter(|&cell| is_in_a_corner(&candidate, cell)).collect();
            rng.shuffle(&mut corners);
            corners.into_iter().find(|&cell| candidate.place(Piece::Goal, cell))?;
            candidate.keep();
        }

        let mut judge = Judge::new(request, wanted, candidate.rules(), attempt.effort(), budget);
        judge.aim = aim;
        // A request that has failed before may leave little choice.
        let weight = 1.0 / (1.0 + 0.25 * f64::from(turn.tries));
        judge.taste = Some((Taste::random(room, request.with, &mut rng), weight));
        if request.varies {
            let apart = budget.with_memory_apart(64 << 20);
            judge.old_solution =
                solve_and_rate(&request.base, Limits::counting(0), &apart).ok().and_then(|(_, path)| path);
        }
        Some(Self { attempt, annealer: Annealer::new(candidate, judge, rng), best: Best::default() })
    }

    fn make(&mut self) {
        let Attempt { request, room, turn, budget, .. } = self.attempt;
        let moves = f64::from(self.annealer.judge.aim).clamp(4.0, 40.0);
        let kinds = 1.0 + 0.7 * request.with.len() as f64 + request.helpers as f64;
        let liked = WORK * moves * room.side().clamp(6.0, 16.0) * kinds;
        let work = liked.min(WORK_IN_ALL / request.count.max(4) as f64).max(LEAST_WORK) * self.attempt.effort() as f64;

        if !request.varies && (turn.tries > 0 || f64::from(self.annealer.judge.aim) > 2.0 * room.side()) {
            self.stretch(work);
        }
        let stages = request.helpers.saturating_sub(self.annealer.candidate.pieces.helpers.len());
        for _ in 0..stages {
            self.polish(work / 2.0 / stages as f64);
            self.return_to_best();
            self.add_helper(work / 4.0 / stages as f64);
        }
        self.polish(if stages > 0 { work / 2.0 } else { work });
        if self.annealer.candidate.pieces.helpers.len() < request.helpers {
            self.best = Best::default();
        }
        if self.best.is_met() && !request.is_board_game() && budget.check().is_ok() {
            self.return_to_best();
            tidy(&mut self.annealer, work as u64 / 4, budget);
            self.best.consider(&self.annealer);
        }
    }

    /// Makes the solution long enough, whatever that does to the level.
    fn stretch(&mut self, work: f64) {
        let annealer = &mut self.annealer;
        let aim = annealer.judge.aim;
        let temperatures = Temperatures::for_length(aim.max(1).into());
        let began = annealer.judge.scout.work;
        annealer.judge.only_length = true;
        annealer.reappraise();
        while annealer.now.rating.moves() < Some(aim) && self.attempt.budget.check().is_ok() {
            let progress = (annealer.judge.scout.work - began) as f64 / work;
            if progress >= 1.0 {
                break;
            }
            annealer.step(temperatures.at(progress));
        }
        annealer.judge.only_length = false;
        let stretched = annealer.now.clone();
        annealer.reappraise();
        if annealer.now.rating.moves().is_none() && stretched.miss > 0.0 {
            // The time is up, and this is what came closest.
            annealer.now = stretched;
        }
    }

    /// Works on the demands and the flaws together, the demands counting for ever more.
    fn polish(&mut self, work: f64) {
        const FEWEST_STEPS: u32 = 12;
        let Attempt { request, budget, turn, .. } = self.attempt;
        let temperatures = if request.varies { VARYING } else { POLISHING };
        let began = self.annealer.judge.scout.work;
        self.best.consider(&self.annealer);
        // A later attempt has more time to meet the demands, and not for the flaws. In a pack it has less for those: on a
        // small board the best levels are few, and the earlier attempts may only have found ones that are taken.
        let haste = if request.count > 1 { f64::from(turn.tries.max(1)).powi(2) } else { 1.0 };
        let after_meeting = 1.0 / haste / self.attempt.effort() as f64;
        let mut end = 1.0_f64;
        for step in 0_u32.. {
            let progress = ((self.annealer.judge.scout.work - began) as f64 / work).min(1.0);
            if self.best.is_met() {
                end = end.min(progress + after_meeting);
            }
            if (progress >= end && step >= FEWEST_STEPS) || budget.check().is_err() {
                break;
            }
            self.annealer.judge.strictness = 0.7 + 1.5 * progress;
            if step % 64 == 63 {
                self.steer_by_difficulty();
            }
            if self.annealer.step(temperatures.at(progress)) {
                self.best.consider(&self.annealer);
            }
        }
    }

    /// Aims at a move more if the level is too easy, and at one less if it is too hard.
    fn steer_by_difficulty(&mut self) {
        let Annealer { judge, now, .. } = &mut self.annealer;
        let (Some(wanted), Some(bits)) = (judge.wanted.difficulty, now.rating.difficulty) else { return };
        let MoveRange { min, max } = judge.wanted.moves.unwrap_or(MoveRange { min: 1, max: u32::MAX });
        let aim = match now.rating.moves() {
            Some(moves) if bits < wanted.min - 1.0 && moves >= judge.aim => judge.aim + 1,
            _ if bits > wanted.max => judge.aim.saturating_sub(1),
            _ => return,
        };
        if (min..=max).contains(&aim) {
            judge.aim = aim;
            self.annealer.reappraise();
        }
    }

    fn return_to_best(&mut self) {
        let Attempt { request, room, .. } = self.attempt;
        if let Some((board, appraisal)) = &self.best.0 {
            self.annealer.candidate = Candidate::of(room, request.symmetry, board);
            self.annealer.now = appraisal.clone();
        }
    }

    /// Tries some places for one more helper, and takes the best. In place of an obstacle it has a part from the start.
    fn add_helper(&mut self, work: f64) {
        let Attempt { request, budget, .. } = self.attempt;
        let Annealer { candidate, judge, now, rng } = &mut self.annealer;
        let helper = Piece::Helper(candidate.pieces.helpers.len());
        let size = candidate.room.size();
        let moves = now.solution.iter().flat_map(|path| &path.moves);
        let mut places: Vec<_> = moves.filter_map(|made| size.neighbour(made.to, made.dir)).collect();
        places.retain(|&cell| request.obstacles.is_none() && candidate.terrain(cell) == Terrain::Obstacle);
        places.truncate(16);
        places.extend((0..6).filter_map(|_| candidate.random_bare_cell(rng)));

        let put = |candidate: &mut Candidate, cell| {
            (candidate.is_bare(cell) || candidate.lift(cell)) && candidate.place(helper, cell)
        };
        let mut best = (f64::INFINITY, places.last().copied());
        let end = judge.scout.work + work as u64;
        for cell in places {
            if judge.scout.work > end || budget.check().is_err() {
                break;
            }
            if put(candidate, cell)
                && let Some(appraisal) = judge.appraise(candidate, best.0, rng)
            {
                best = (judge.cost(&appraisal), Some(cell));
            }
            candidate.undo();
        }
        if best.1.is_some_and(|cell| put(candidate, cell)) {
            candidate.keep()
        } else {
            candidate.undo()
        }
        self.best = Best::default();
        self.annealer.reappraise();
    }
}

/// The moves that an attempt starts out for.
fn first_aim(wanted: Requirements, helpers: usize, tries: u32, rng: &mut Rng) -> u32 {
    let MoveRange { min, max } = wanted.moves.unwrap_or(MoveRange { min: 1, max: u32::MAX });
    let Some(bits) = wanted.difficulty.filter(|bits| bits.min > 0.0 || wanted.moves.is_none()) else {
        return rng.u32(min..=max.min(min.saturating_mul(2).max(min.saturating_add(8))));
    };
    // If the usual length has failed, there may be too few moves for all that must matter in them.
    let slowness = if tries < 2 { 1.0 } else { 1.0 + rng.f64() };
    let bits_per_move = (1.25 + ((1 + helpers) as f64).log2()) / slowness;
    let low = bits.min.max(0.0);
    let high = bits.max.min(2.0 * low + 10.0);
    let liked = low + (high - low) * (0.25 + 0.5 * rng.f64());
    ((liked / bits_per_move).round() as u32).clamp(min, max)
}

/// Long slides need few obstacles: about three for every two rows. Many moves need more.
fn first_obstacles(attempt: Attempt, aim: u32, rng: &mut Rng) -> usize {
    let Attempt { request, room, turn, .. } = attempt;
    let cells = room.count() as f64;
    let few = (room.side() * (1.2 + 0.6 * rng.f64())).min(0.18 * cells);
    // Attempts at a long solution take turns. The very long ones begin with many obstacles.
    let is_dense_turn = turn.tries % 2 == u32::from(aim < 150);
    let is_long = f64::from(aim) > room.side().min(60.0) && is_dense_turn && !request.wanted.no_traps;
    let count = match room.blank.setup.movement {
        Movement::Walk => 0.3 * cells,
        Movement::Slide if is_long => (0.12 + 0.08 * rng.f64()) * cells,
        Movement::Slide => few,
    };
    count as usize
}
