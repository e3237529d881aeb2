//! Whole-board changes, held to their cell-by-cell definitions.

use fastrand::Rng;
use ricochet::board::{Edge, Grid, Orientation, Side, Size, Tile};

use crate::support::boards::{self, show};

#[test]
fn a_turned_board_has_each_tile_and_wall_where_the_orientation_says() {
    // The larger ones span several of the bands in which a grid is transposed.
    let larger = (0..6).map(|seed| boards::random(Size::clamped(131, 67), 0, &mut Rng::with_seed(seed)));
    let mut walls = 0;
    for board in boards::many(300, 7, 0).chain(larger) {
        let size = board.size();
        for turn in Orientation::all() {
            let mut expected = Grid::new(turn.size(size));
            for cell in size.cells() {
                expected.set(turn.cell(cell, size), Tile::of(board.terrain(cell)));
            }
            let edges = size.cells().flat_map(|cell| Side::ALL.map(|side| Edge { cell, side }));
            for edge in edges.filter(|edge| board.grid()[edge.cell].has_wall(edge.side)) {
                expected.set_wall(turn.edge(edge, size).unwrap(), true);
                walls += 1;
            }
            assert!(*board.oriented(turn).grid() == expected, "{turn:?} {}", show(&board));
        }
    }
    assert!(walls > 1000);
}
