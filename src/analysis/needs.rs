//! Whether the solution needs what the board has: one that skips the level's idea is the designer's worst bug.

use super::Variant;
use crate::board::{Board, Piece, Terrain, Terrains, Tile};
use crate::search::{Budget, Halt, Path};

/// All of one kind of thing on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanic {
    /// The special tiles of this name.
    Tiles(&'static str),
    Blocks,
    Helpers,
}

impl Mechanic {
    /// Those that a board has. Doors and pads are what keys and blocks are for, and are not asked about.
    pub fn all_on(board: &Board) -> Vec<Self> {
        let asked = board.grid().specials().iter().filter(|terrain| !matches!(terrain, Terrain::Door | Terrain::Pad));
        let mut all: Vec<_> = asked.map(|terrain| Self::Tiles(terrain.name())).collect();
        all.dedup();
        all.extend([Self::Blocks, Self::Helpers].into_iter().filter(|pieces| pieces.count(board) > 0));
        all
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tiles(name) => name,
            Self::Blocks => "block",
            Self::Helpers => "helper",
        }
    }

    fn terrains(self) -> Terrains {
        Terrains::such_that(|terrain| Self::Tiles(terrain.name()) == self)
    }

    pub fn count(self, board: &Board) -> usize {
        match self {
            Self::Tiles(_) => board.grid().special_cells(self.terrains()).count(),
            Self::Blocks => board.pieces().blocks.len(),
            Self::Helpers => board.pieces().helpers.len(),
        }
    }

    /// The board with floor in place of those tiles, or without those pieces.
    pub fn taken_from(self, board: &Board) -> Board {
        let terrains = self.terrains();
        let mut without = board.clone();
        without.edit_grid(|grid| {
            for row in (0..board.size().height()).filter(|_| !terrains.is_empty()) {
                let floored = |tile: Tile| tile.with_terrain(Terrain::Floor);
                grid.map_run(row, board.size().area().cols(), |tile| {
                    if terrains.contains(tile.terrain()) { floored(tile) } else { tile }
                });
            }
        });
        without.remove_pieces(|piece, _| {
            matches!((self, piece), (Self::Blocks, Piece::Block(_)) | (Self::Helpers, Piece::Helper(_)))
        });
        without
    }
}

/// The mechanics without which a board takes the same number of moves, each with how many of it there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub unneeded: Vec<(Mechanic, usize)>,
}

impl Needs {
    pub fn of(board: &Board, solution: &Path, budget: &Budget) -> Result<Self, Halt> {
        let moves = solution.move_count();
        let mut unneeded = Vec::new();
        for mechanic in Mechanic::all_on(board) {
            // What leaves a draft was needed.
            let Ok(mut without) = Variant::new(&mechanic.taken_from(board), Some(solution)) else { continue };
            if without.solve(moves, budget, &|_| ())?.is_some_and(|path| path.move_count() == moves) {
                unneeded.push((mechanic, mechanic.count(board)));
            }
        }
        Ok(Self { unneeded })
    }

    /// Such as "the key is not needed".
    pub fn complaints(&self) -> impl Iterator<Item = String> + '_ {
        self.unneeded.iter().map(|&(mechanic, count)| match mechanic.name() {
            name if count == 1 || name == Terrain::Cracked.name() => format!("the {name} is not needed"),
            name => format!("the {name}s are not needed"),
        })
    }
}
