//! Whether what was asked for matters: without it, a board must take another number of moves.

use super::ingredient::Ingredient;
use crate::analysis::Mechanic;
use crate::board::{Board, Cell, Side, Terrain, Terrains};
use crate::search::{Budget, Path, Solver};

/// With fewer moves, there is no time for a helper or a block to be brought anywhere.
const FEWEST_MOVES_TO_SHIFT: u32 = 3;

/// Something that a request can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Ingredient(Ingredient),
    Helpers,
}

impl Part {
    pub fn label(self) -> &'static str {
        match self {
            Self::Ingredient(ingredient) => ingredient.label(),
            Self::Helpers => "helpers",
        }
    }

    /// The share of the boards that stand in for `board` without this part, and take just as many moves as its
    /// `solution`.
    pub(super) fn needlessness(self, board: &Board, solution: &Path, budget: &Budget) -> f64 {
        let moves = solution.move_count();
        let stand_ins = self.stand_ins(board, moves);
        stand_ins.iter().filter(|other| takes_just(moves, other, budget)).count() as f64 / stand_ins.len() as f64
    }

    fn stand_ins(self, board: &Board, moves: u32) -> Vec<Board> {
        let without = |terrain: Terrain, board: &Board| Mechanic::Tiles(terrain.name()).taken_from(board);
        // A piece that never has to move might as well be an obstacle.
        let without_pieces = |pieces: Mechanic, cells: &[Cell]| {
            let gone = pieces.taken_from(board);
            let mut frozen = gone.clone();
            for &cell in cells {
                frozen.paint(cell, Terrain::Obstacle);
            }
            if moves < FEWEST_MOVES_TO_SHIFT { vec![gone] } else { vec![gone, frozen] }
        };
        match self {
            Self::Helpers => without_pieces(Mechanic::Helpers, &board.pieces().helpers),
            Self::Ingredient(Ingredient::Block) => without_pieces(Mechanic::Blocks, &board.pieces().blocks),
            Self::Ingredient(Ingredient::Wall) => vec![without_walls(board)],
            Self::Ingredient(Ingredient::Key) => {
                let no_keys = without(Terrain::Key, board);
                vec![without(Terrain::Door, &no_keys), without(Terrain::Door, board), no_keys]
            }
            Self::Ingredient(tiles) => {
                let its_terrains = Terrains::such_that(|terrain| Ingredient::of(terrain) == Some(tiles));
                its_terrains.iter().take(1).map(|terrain| without(terrain, board)).collect()
            }
        }
    }
}

/// Whether a board takes exactly so many moves, or cannot be told not to. A draft does not.
pub(super) fn takes_just(moves: u32, board: &Board, budget: &Budget) -> bool {
    let Ok(mut solver) = Solver::of(board) else { return false };
    let found = solver.run(moves, budget, &|_| ());
    found.map_or(true, |path| path.is_some_and(|path| path.move_count() == moves))
}

fn without_walls(board: &Board) -> Board {
    let area = board.size().area();
    let mut without = board.clone();
    without.edit_grid(|grid| {
        for row in area.rows() {
            grid.map_run(row, area.cols(), |tile| tile.with_wall(Side::Right, false).with_wall(Side::Below, false));
        }
    });
    without
}
