//! A part of a board on its way to another place.

use super::transform::copy_tiles;
use super::{Area, Board, Cell, Dir, Edge, Orientation, Piece, Side, Tile};

/// Cells, pieces and thin walls lifted from a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    pub board: Board,
    /// The thin walls around it, which a board of its own cannot hold.
    rim: Vec<(Cell, Dir)>,
    /// The places that its helpers had among all the helpers.
    helper_ranks: Vec<usize>,
}

impl From<Board> for Clip {
    fn from(board: Board) -> Self {
        Self { board, rim: Vec::new(), helper_ranks: Vec::new() }
    }
}

impl Clip {
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let turn = |&(cell, dir): &(Cell, Dir)| (orientation.cell(cell, self.board.size()), orientation.dir(dir));
        Self {
            board: self.board.oriented(orientation),
            rim: self.rim.iter().map(turn).collect(),
            helper_ranks: self.helper_ranks.clone(),
        }
    }
}

impl Board {
    pub fn copy(&self, area: Area) -> Clip {
        let walled = area.rim().filter(|&(cell, dir)| self.grid.has_wall(cell, dir));
        let helpers = &self.pieces.helpers;
        Clip {
            board: self.cropped(area),
            rim: walled.map(|(cell, dir)| (Cell::new(cell.row - area.min.row, cell.col - area.min.col), dir)).collect(),
            helper_ranks: (0..helpers.len()).filter(|&rank| area.contains(helpers[rank])).collect(),
        }
    }

    /// Leaves bare floor in `area`, with no thin wall in it or around it.
    pub fn clear(&mut self, area: Area) {
        self.remove_pieces(|_, cell| area.contains(cell));
        for row in area.rows() {
            self.grid.edit_row(row, |tiles| tiles[area.cols()].fill(Tile::FLOOR));
        }
        let size = self.size();
        for edge in area.rim().filter_map(|(cell, dir)| Edge::toward(cell, dir, size)) {
            self.set_wall(edge, false);
        }
    }

    /// Lays a clip down with its top left corner at `offset`, and returns the area that it covers.
    ///
    /// Its robot and goal replace the board's. As in a stroke, the board's other pieces keep their ground.
    pub fn paste(&mut self, clip: &Clip, offset: (i32, i32)) -> Option<Area> {
        let size = self.size();
        let area = clip.board.size().area().shifted(offset, size)?;
        let place = |cell: Cell| size.cell(i32::from(cell.row) + offset.0, i32::from(cell.col) + offset.1);
        let arriving = clip.board.pieces.mapped(|_, cell| place(cell));
        self.remove_pieces(|piece, _| {
            matches!(piece, Piece::Robot | Piece::Goal) && arriving.iter().any(|(new, _)| new == piece)
        });

        let outer = |&(_, dir): &(Cell, Dir)| Side::ALL.iter().any(|side| side.dir() == dir);
        let kept: Vec<_> = area.rim().filter(outer).filter(|&(cell, dir)| self.grid.has_wall(cell, dir)).collect();
        let brought = clip.rim.iter().filter_map(|&(cell, dir)| Some((place(cell)?, dir)));
        self.edit_grid(|grid| {
            copy_tiles(clip.board.grid(), grid, offset);
            for edge in kept.into_iter().chain(brought).filter_map(|(cell, dir)| Edge::toward(cell, dir, size)) {
                grid.set_wall(edge, true);
            }
        });

        for (piece, cell) in clip.board.pieces.iter().filter_map(|(piece, cell)| Some((piece, place(cell)?))) {
            if piece != Piece::Goal {
                self.remove_pieces(|other, at| at == cell && other != Piece::Goal);
            }
            let last = self.pieces.helpers.len();
            match piece {
                // A helper or a block past the limit has no place, and is left out.
                Piece::Helper(index) if self.place(Piece::Helper(last), cell).is_ok() => {
                    let rank = clip.helper_ranks.get(index).map_or(last, |&rank| rank.min(last));
                    self.pieces.helpers[rank..].rotate_right(1);
                }
                Piece::Helper(_) => {}
                Piece::Block(_) => self.place(Piece::Block(self.pieces.blocks.len()), cell).unwrap_or_default(),
                Piece::Robot | Piece::Goal => self.place(piece, cell).unwrap_or_default(),
            }
        }
        Some(area)
    }
}
