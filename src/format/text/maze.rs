//! Mazes of 0 and 1, which say neither which digit is floor nor where the ends are.

use super::alphabet::Alphabet;
use super::rows::Rows;
use crate::board::{Cell, Grid, Pieces, Terrain};
use crate::format::{Refusal, SourceText};

/// The digit under the robot, if it is on the board.
pub(super) fn digit_at(rows: &Rows, robot: Cell, alphabet: &Alphabet) -> Option<u8> {
    let cells = rows.split.sample(rows.lines.get(usize::from(robot.row))?, alphabet);
    cells.get(usize::from(robot.col))?.bytes().next().filter(|digit| matches!(digit, b'0' | b'1'))
}

/// Puts each end that is not `given` in its corner, where that is not in doubt.
pub(super) fn ends(source: SourceText, rows: &Rows, grid: &Grid, floor: u8, given: &Pieces) -> Result<Pieces, Refusal> {
    let corners = grid.size().area();
    if given.robot.is_none() && !rows.has_size_line && is_closed(grid, floor) {
        let cause = format_args!(
            "the maze is closed all round by {}s, which may be its wall or its floor; give --robot ROW,COL and \
             --goal ROW,COL, and the digit under the robot is floor",
            char::from(floor)
        );
        return Err(source.refuse(rows.lines[0], cause));
    }
    if given.goal.is_none() && !grid[corners.max].is(Terrain::Floor) {
        let last = rows.lines[rows.lines.len() - 1];
        let cause = match given.robot {
            Some(_) => "the maze's bottom right corner is a wall, so it is not the goal; give --goal ROW,COL",
            None => {
                "the maze's top left and bottom right corners differ, so neither digit can be the floor; \
                 give --robot ROW,COL and --goal ROW,COL"
            }
        };
        return Err(source.refuse(&last[last.rfind(['0', '1']).unwrap_or(0)..], cause));
    }
    Ok(Pieces { robot: given.robot.or(Some(corners.min)), goal: given.goal.or(Some(corners.max)), ..Pieces::default() })
}

/// Whether what was taken for floor runs all round the rim, and could as well be a wall around the other digit.
fn is_closed(grid: &Grid, floor: u8) -> bool {
    if !grid.size().area().rim().all(|(cell, _)| grid[cell].is(Terrain::Floor)) {
        return false;
    }
    let others = grid.count(|tile| tile.is(Terrain::Obstacle));
    let inner = |side: u16| usize::from(side.saturating_sub(2));
    // A few 1s in a field of 0s are rocks, as problem statements have them. A maze's paths fill half of its inside.
    if floor == b'1' {
        others > 0
    } else {
        others > 2 && others * 2 >= inner(grid.size().width()) * inner(grid.size().height())
    }
}
