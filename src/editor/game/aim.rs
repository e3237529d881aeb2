//! Making a target the goal.

use std::time::Duration;

use crate::analysis::{Findings, TargetAnswer};
use crate::board::{Board, NoRobot, Target};
use crate::search::Budget;

/// How long the robots race for a target that any may take. After that it goes to the robot that has it now.
const TIME: Duration = Duration::from_secs(10);

/// `board` with the goal on `target`, and as the robot the one of its colour, or the one that needs the fewest moves.
pub fn aim_at(board: &Board, target: Target, findings: &Findings, budget: &Budget) -> Result<Board, NoRobot> {
    if let [only] = board.robots_for(target.colour)?[..] {
        return Ok(board.aimed(target, only));
    }
    let index = board.targets().iter().position(|&other| other == target);
    let known = index.and_then(|index| findings.targets()?.get(index)).transpose()?;
    let robot = match known.filter(|answer| answer.outcome.best().is_some()) {
        Some(answer) => answer.robot,
        None => TargetAnswer::of(board, target, &budget.within(TIME))?.robot,
    };
    Ok(board.aimed(target, robot))
}
