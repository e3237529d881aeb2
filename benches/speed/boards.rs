//! Boards to measure on.

use std::path::{Path, PathBuf};

use fastrand::Rng;
use ricochet::board::{Board, Cell, Dir, Grid, Movement, Piece, Pieces, Setup, Side, Size, Terrain, Tile};
use ricochet::rules::Rules;
use ricochet::search::{Budget, Stops};
use ricochet::storage::pack::Pack;

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    Pack::read(folder).unwrap().levels.into_iter().map(|level| level.path).collect()
}

fn built(size: Size, movement: Movement, mut tile: impl FnMut(Cell) -> Tile) -> Board {
    let grid = Grid::from_fn(size, |row, tiles| {
        for (col, out) in (0..).zip(tiles) {
            *out = tile(Cell::new(row, col));
        }
    });
    let mut board = Board::new(grid, Pieces::default(), Setup { movement, ..Setup::default() }).unwrap();
    board.place(Piece::Robot, size.area().min).unwrap();
    board.place(Piece::Goal, size.area().max).unwrap();
    board
}

/// Random obstacles, the robot on the one of a few cells that has most stops, and the goal on its farthest stop.
pub fn random(size: Size, percent: u8, movement: Movement, seed: u64) -> Board {
    let rng = &mut Rng::with_seed(seed);
    let mut board =
        built(size, movement, |_| Tile::of(if rng.u8(..100) < percent { Terrain::Obstacle } else { Terrain::Floor }));
    let rules = Rules::new(&board);
    let cells = std::iter::repeat_with(|| Cell::new(rng.u16(..size.height()), rng.u16(..size.width())));
    let starts = cells.filter(|&cell| board.terrain(cell) == Terrain::Floor).take(4);
    let stops =
        starts.map(|start| Stops::find(&rules, start, &Budget::default()).unwrap()).max_by_key(Stops::count).unwrap();
    board.place(Piece::Robot, stops.cells().next().unwrap()).unwrap();
    board.place(Piece::Goal, stops.cells().next_back().unwrap()).unwrap();
    board
}

/// A maze under Walk, dug depth first, in which `percent` of the walls are then left out.
pub fn maze(side: u16, percent: u8) -> Board {
    let size = square(side);
    let rng = &mut Rng::with_seed(1);
    let mut is_dug = vec![false; size.count()];
    let mut trail = vec![size.area().min];
    is_dug[0] = true;
    while let Some(&at) = trail.last() {
        let is_fresh = |&dir: &Dir| size.contains(at.ahead(dir, 2)) && !is_dug[size.index(at.ahead(dir, 2))];
        let Some(dir) = rng.choice(Dir::ALL.into_iter().filter(is_fresh).collect::<Vec<_>>()) else {
            trail.pop();
            continue;
        };
        is_dug[size.index(at.ahead(dir, 1))] = true;
        is_dug[size.index(at.ahead(dir, 2))] = true;
        trail.push(at.ahead(dir, 2));
    }
    let mut board = built(size, Movement::Walk, |cell| {
        Tile::of(if is_dug[size.index(cell)] || rng.u8(..100) < percent { Terrain::Floor } else { Terrain::Obstacle })
    });
    let last_room = (side - 1) / 2 * 2;
    board.place(Piece::Goal, Cell::new(last_room, last_room)).unwrap();
    board
}

pub fn square(side: u16) -> Size {
    Size::clamped(side, side)
}

/// The usual sizes, then shapes that nothing was tuned for.
pub fn assortment() -> Vec<(&'static str, Board)> {
    let largest = square(4096);
    let rng = &mut Rng::with_seed(1);
    let is_lane = |Cell { row, col }: Cell| row % 2 == 0 || col == if row % 4 == 1 { 4095 } else { 0 };
    vec![
        ("7x5", random(Size::clamped(7, 5), 15, Movement::Slide, 1)),
        ("100x100", random(square(100), 15, Movement::Slide, 1)),
        ("256x256", random(square(256), 15, Movement::Slide, 1)),
        ("1000x1000", random(square(1000), 15, Movement::Slide, 1)),
        ("4096x4096", random(largest, 15, Movement::Slide, 1)),
        ("1x4096", built(Size::clamped(1, 4096), Movement::Walk, |_| Tile::FLOOR)),
        ("empty", built(largest, Movement::Slide, |_| Tile::FLOOR)),
        ("nearly full", random(largest, 97, Movement::Slide, 1)),
        (
            "one lane",
            built(largest, Movement::Walk, |cell| {
                Tile::of(if is_lane(cell) { Terrain::Floor } else { Terrain::Obstacle })
            }),
        ),
        ("all rough", built(largest, Movement::Slide, |_| Tile::of(Terrain::Rough))),
        (
            "thin walls",
            built(largest, Movement::Slide, |_| {
                Tile::FLOOR.with_wall(Side::Right, rng.u8(..3) == 0).with_wall(Side::Below, rng.u8(..3) == 0)
            }),
        ),
    ]
}
