//! The random board that an attempt starts from.

use fastrand::Rng;

use super::board_game::board_game;
use super::candidate::Candidate;
use super::request::Request;
use super::room::Room;
use crate::board::{Board, Cell, Grid, Piece, Portals, Symmetry, Terrain, Tile};
use crate::search::Budget;

/// Above this many, obstacles are strewn a row at a time.
const ONE_BY_ONE: usize = 1 << 15;

/// A board with the robot, a goal, so many `helpers`, and about so many `obstacles` unless the request has a number.
pub(super) fn candidate<'a>(
    request: &Request,
    room: &'a Room,
    obstacles: usize,
    helpers: usize,
    rng: &mut Rng,
    budget: &Budget,
) -> Option<Candidate<'a>> {
    let mut board = room.blank.clone();
    let mut obstacles = request.obstacles.or(Some(obstacles));
    if request.varies {
        board = request.base.clone();
        obstacles = request.obstacles;
    } else if request.is_board_game() {
        board.edit_grid(|grid| *grid = board_game(0, rng.u64(..)).grid().clone());
        obstacles = None;
    } else if request.obstacles.is_none()
        && request.symmetry == Symmetry::Off
        && let Some(many) = obstacles.take_if(|&mut obstacles| obstacles > ONE_BY_ONE)
    {
        strew(&mut board, room, many, rng, budget);
    }
    budget.check().ok()?;

    let mut candidate = Candidate::of(room, request.symmetry, &board);
    for piece in (0..=helpers as u8).map(Piece::robot).chain([Piece::Goal]) {
        // A board of one cell has no place for a goal of its own.
        if candidate.pieces.cell_of(piece).is_none()
            && let Some(cell) = candidate.random_bare_cell(rng)
        {
            candidate.place(piece, cell);
        }
    }
    for (digit, cells) in Portals::of(board.grid()).iter() {
        if cells.len() == 1 && !request.varies {
            candidate.lay(candidate.random_bare_cell(rng)?, Terrain::Portal(digit));
        }
    }
    candidate.keep();
    if let Some(obstacles) = obstacles {
        let tries = if request.obstacles.is_some() { 64 * room.count() } else { 2 * obstacles };
        bring_obstacles_to(obstacles, &mut candidate, tries, rng, budget);
    }
    let is_whole = candidate.pieces.robot.is_some() && candidate.pieces.helpers.len() >= helpers;
    (is_whole && request.obstacles.is_none_or(|wanted| wanted == candidate.obstacles())).then_some(candidate)
}

fn strew(board: &mut Board, room: &Room, obstacles: usize, rng: &mut Rng, budget: &Budget) {
    let share = (obstacles as f64 / room.count() as f64 * f64::from(u16::MAX)) as u16;
    let strewn = Grid::try_from_fn(room.size(), |row, tiles: &mut [Tile]| {
        tiles.copy_from_slice(board.grid().row(row));
        for (col, tile) in (0..).zip(tiles) {
            if rng.u16(..) < share && room.is_open(Cell::new(row, col)) {
                *tile = tile.with_terrain(Terrain::Obstacle);
            }
        }
        budget.check()
    });
    if let Ok(strewn) = strewn {
        board.edit_grid(|grid| *grid = strewn);
    }
}

fn bring_obstacles_to(wanted: usize, candidate: &mut Candidate, tries: usize, rng: &mut Rng, budget: &Budget) {
    for tried in 1..=tries {
        if candidate.obstacles() == wanted || (tried % 4096 == 0 && budget.check().is_err()) {
            break;
        }
        let cell = candidate.room.random_cell(rng);
        let is_nearer = if candidate.obstacles() > wanted {
            candidate.terrain(cell) == Terrain::Obstacle && candidate.lift(cell)
        } else {
            candidate.lay(cell, Terrain::Obstacle) && candidate.obstacles() <= wanted
        };
        if is_nearer { candidate.keep() } else { candidate.undo() }
    }
}
