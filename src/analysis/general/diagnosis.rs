//! Why a board cannot be solved.

use std::sync::Arc;

use crate::analysis::plain::sealed_off;
use crate::analysis::{Diagnosis, Mechanic, Reason, Variant, turning};
use crate::board::{Board, Cell, Terrain, Terrains};
use crate::rules::{Action, Position, Rules};
use crate::search::space::{Id, Scope, Space};
use crate::search::{Budget, CellSet, Halt};

/// The first reason that applies to a board that is unsolvable.
pub fn diagnose(board: &Board, rules: &Arc<Rules>, start: &Position, budget: &Budget) -> Result<Diagnosis, Halt> {
    let size = board.size();
    let on = |reason, cells: &[Cell]| Ok(Diagnosis { reason, cells: CellSet::of(size, cells.iter().copied()) });
    let all = |terrain| board.grid().special_cells(Terrains::default().with(terrain)).collect::<Vec<_>>();
    if Action::all(start.robots().len()).all(|action| rules.play(start, action, &mut ()).is_err()) {
        return Ok(Diagnosis::around(Reason::RobotStuck, start.robots()[0], size));
    }
    if let Some(diagnosis) = sealed_off(board, budget)? {
        return Ok(diagnosis);
    }
    let goal = Vec::from_iter(board.pieces().goal);
    let fails_without_turning = || Ok(Variant::verdict(&turning::waived(board), None, budget)?.moves().is_none());
    if board.is_plain() || (board.is_plain_but_for_turning() && fails_without_turning()?) {
        return on(Reason::NeverOnGoal, &goal);
    }

    let pads = all(Terrain::Pad);
    let has_blocks = !board.pieces().blocks.is_empty();
    if pads.len() > if has_blocks { board.pieces().blocks.len() } else { start.robots().len() } {
        return on(Reason::TooManyPads, &pads);
    }
    let mut space = Space::new(Arc::clone(rules), start.clone(), Scope::PLAY);
    space.explore(budget, |_| false)?;
    let at_best = space.all_changes_at_once();
    let untouched = |terrain| {
        let mut cells = all(terrain);
        cells.retain(|&cell| rules.terrain_in(&at_best, cell) == terrain);
        cells
    };

    let doors = all(Terrain::Door);
    let without_doors = Mechanic::Tiles(Terrain::Door.name()).taken_from(board);
    if !doors.is_empty() && Variant::verdict(&without_doors, None, budget)?.moves().is_some() {
        if doors.len() > all(Terrain::Key).len() {
            return on(Reason::TooFewKeys, &doors);
        }
        if let keys @ [_, ..] = &untouched(Terrain::Key)[..] {
            return on(Reason::KeyOutOfReach, keys);
        }
    }
    if let gems @ [_, ..] = &untouched(Terrain::Gem)[..] {
        return on(Reason::GemOutOfReach, gems);
    }

    let ids = || 0..space.len() as Id;
    let skipped = if has_blocks { start.robots().len() } else { 0 };
    let covered = CellSet::of(size, ids().flat_map(|id| space.piece_cells(id).skip(skipped)));
    let bare: Vec<_> = pads.iter().copied().filter(|&pad| !covered.contains(pad)).collect();
    if !bare.is_empty() {
        on(Reason::PadNeverCovered, &bare)
    } else if goal.iter().any(|&goal| ids().all(|id| space.robot(id) != goal)) && !passes_the_goal(board, budget)? {
        on(Reason::NeverOnGoal, &goal)
    } else if rules.must_still_turn(&at_best) {
        on(Reason::CannotTurn, &start.robots()[..1])
    } else {
        on(Reason::NotAllAtOnce, &[goal, pads, all(Terrain::Gem)].concat())
    }
}

/// Under `Pass` the robot halts on the goal only once all else is done, so it may get there and never rest there.
fn passes_the_goal(board: &Board, budget: &Budget) -> Result<bool, Halt> {
    let mut goal_alone = [Terrain::Gem, Terrain::Pad]
        .iter()
        .fold(board.clone(), |board, aim| Mechanic::Tiles(aim.name()).taken_from(&board));
    goal_alone.setup.must_turn = false;
    Ok(Variant::verdict(&goal_alone, None, budget)?.moves().is_some())
}
