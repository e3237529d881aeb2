//! A good solution without a proof: iterated width.
//!
//! Each pass is a breadth-first search that drops most positions (`novelty`), and keeps the robots near the places
//! that matter (`focus`). The passes get wider, and each looks only for a shorter solution than the best so far.

mod fates;
mod focus;
mod novelty;
mod pass;

use std::sync::Arc;

use fastrand::Rng;

use super::block::MOST_ROBOTS;
use super::bound::Bound;
use super::slides::Slides;
use crate::board::Cell;
use crate::rules::Rules;
use crate::search::{Budget, Halt, Move};
use fates::Fates;
use focus::Focus;
use novelty::{Context, Novelty};
use pass::Pass;

const ROUNDS: u32 = 32;
/// On a board with more places, the bound and the fates cost more than they save.
const MOST_STUDIED: usize = 1 << 16;

/// Tells `found` of ever shorter solutions, all shorter than `known`, until the budget ends or nothing is left to try.
///
/// It uses one thread, and proves nothing. `robots` are the robot, then the helpers.
pub fn improve(
    rules: &Rules,
    robots: &[Cell],
    goal: Cell,
    known: Option<&[Move]>,
    budget: &Budget,
    found: &mut dyn FnMut(Vec<Move>),
) {
    if !(1..=MOST_ROBOTS).contains(&robots.len()) || known.is_some_and(<[Move]>::is_empty) {
        return;
    }
    if robots[0] == goal {
        return found(Vec::new());
    }
    let slides = Slides::new(Arc::new(rules.clone()), goal);
    // A halt only ends the trying.
    let _ = widen(&slides, robots, known.unwrap_or_default().to_vec(), budget, found);
}

/// How wide the passes of one round are.
struct Width {
    anchors: usize,
    /// The cells around the anchors on which robots move freely.
    room: usize,
    repeats: u8,
    positions: usize,
}

impl Width {
    /// First the focus grows. Then the same passes are worth making again, since chance decides what they keep.
    fn of(round: u32, cells: usize) -> Self {
        let positions = 1 << (18 + round.min(2) + (round / 8).min(2));
        Self {
            anchors: 32 << round.min(11),
            room: 4000 << (round / 2).min(8),
            repeats: 1 << (round / 5),
            positions: cells.saturating_pow(3).min(positions),
        }
    }
}

/// `best` is empty while no solution is known.
fn widen(
    slides: &Slides,
    robots: &[Cell],
    mut best: Vec<Move>,
    budget: &Budget,
    found: &mut dyn FnMut(Vec<Move>),
) -> Result<(), Halt> {
    let layout = slides.layout;
    let is_studied = layout.places() <= MOST_STUDIED;
    let _tables = budget.reserve(if is_studied { Bound::bytes_to_build(layout) } else { 0 } + Focus::bytes(layout))?;
    let bound = is_studied.then(|| Bound::new(&slides.rules, layout, layout.cell(slides.goal), budget)).transpose()?;
    let contexts = if is_studied { &Context::ALL[..] } else { &[Context::None] };
    // It is held from pass to pass, or a proof on the same budget would take it.
    let mut memory = budget.reserve(0)?;
    let mut positions = 1 << 12;
    memory.resize(Pass::bytes(positions))?;
    let rng = &mut Rng::with_seed(0);
    for round in 0..ROUNDS {
        let width = Width::of(round, layout.size.count());
        while positions < width.positions && memory.resize(Pass::bytes(positions * 2)).is_ok() {
            positions *= 2;
        }
        let focus = Focus::new(slides, robots, width.anchors, width.room, &best, budget)?;
        for &context in contexts {
            let is_plain = context == Context::None;
            let fates = if is_plain { Fates::default() } else { Fates::draw(slides, rng, budget)? };
            let novelty = Novelty::new(positions, if is_plain { width.repeats } else { 1 }, context, fates);
            let most_moves = (best.len() as u32).wrapping_sub(1);
            let pass = Pass { slides, focus: &focus, bound: bound.as_ref(), most_moves, positions };
            if let Some(moves) = pass.run(robots, novelty, rng, budget)? {
                found(moves.clone());
                best = moves;
            }
        }
    }
    Ok(())
}
