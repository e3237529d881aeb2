//! An attempt at a position with helpers: one layout, on which the pieces are moved about.

use super::Found;
use super::attempt::Attempt;
use super::board_game::Floorplan;
use crate::analysis::{Rating, Verdict};
use crate::board::Piece;
use crate::search::{self, Outcome};

const STEPS: u64 = 150;
/// Searches end at a memory limit and not at a time limit, so that a seed always gives the same board.
const MEMORY_MIB: u64 = 24;

pub(super) fn attempt(attempt: &mut Attempt) -> Option<Found> {
    let effort = attempt.effort().min(16);
    let Attempt { request, gallery, budget, ref mut rng, .. } = *attempt;
    let budget = &budget.clone().with_memory_mib((MEMORY_MIB * effort) as usize + (request.size.count() >> 16));
    let mut layout = Floorplan::random(request.size, request.obstacles, rng);
    layout.board.setup.finish = request.finish;
    layout.scatter(request.helpers, rng);

    let mut kept = layout.board.clone();
    let mut cost = i64::MAX;
    let mut best = None::<(i64, Found)>;
    for _ in 0..STEPS * effort {
        if let Ok(Outcome::Solved(path)) = search::solve(&layout.board, budget) {
            let moves = path.move_count();
            let miss = request.wanted.moves.map_or(-i64::from(moves), |range| range.miss(moves).into());
            // Of two that are as near, the one in which a helper has to move.
            let is_solo = moves > 2 && path.moves.iter().all(|step| step.robot == 0);
            let now = 2 * miss + i64::from(is_solo);
            if now <= cost.saturating_add(2 * i64::from(rng.u8(..8) == 0)) {
                kept = layout.board.clone();
                cost = now;
            }
            if best.as_ref().is_none_or(|&(least, _)| now < least) {
                let found = Found::rated(Rating::bare(Verdict::Moves(moves)), layout.board.clone());
                if request.count == 1 {
                    gallery.show(found.clone());
                }
                best = Some((now, found));
            }
        }
        if (cost == 0 && request.wanted.moves.is_some()) || budget.check().is_err() {
            break;
        }
        layout.board = kept.clone();
        let piece = rng.u8(..=request.helpers as u8 + 1).checked_sub(1).map_or(Piece::Goal, Piece::robot);
        layout.move_piece(piece, rng);
    }
    let (_, found) = best?;
    gallery.show(found.clone());
    Some(found)
}
