//! A part of a board on its way to another place.

use super::transform::copy_tiles;
use super::{Area, Board, Cell, Colours, Dir, Edge, Orientation, Piece, Side, Tile};

/// Cells, pieces, marks and thin walls lifted from a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    pub board: Board,
    /// The thin walls around it, which a board of its own cannot hold.
    rim: Vec<(Cell, Dir)>,
    /// The places that its helpers had among all the helpers.
    helper_ranks: Vec<usize>,
    /// Not so for rows of letters, whose robots take the colours that are next on the board.
    has_own_colours: bool,
}

impl From<Board> for Clip {
    fn from(board: Board) -> Self {
        Self { has_own_colours: board.has_colours(), board, rim: Vec::new(), helper_ranks: Vec::new() }
    }
}

impl Clip {
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let turn = |&(cell, dir): &(Cell, Dir)| (orientation.cell(cell, self.board.size()), orientation.dir(dir));
        Self {
            board: self.board.oriented(orientation),
            rim: self.rim.iter().map(turn).collect(),
            helper_ranks: self.helper_ranks.clone(),
            has_own_colours: self.has_own_colours,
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
            has_own_colours: true,
        }
    }

    /// Leaves bare floor in `area`, with no mark, and no thin wall in it or around it.
    pub fn clear(&mut self, area: Area) {
        self.remove_pieces(|_, cell| area.contains(cell));
        self.remove_targets(|cell| area.contains(cell));
        self.set_area_locked(area, false);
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
    /// Its robot and goal replace the board's. As in a stroke, the board's other pieces and its targets keep their
    /// ground.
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

        let corner = area.shifted((-offset.0, -offset.1), clip.board.size())?.min;
        self.marks_mut().locks.copy_from(size, area, clip.board.locks(), corner);
        for target in clip.board.targets() {
            if let Some(cell) = place(target.cell) {
                // A target past the limit has no place, and is left out.
                self.place_target(cell, target.colour).unwrap_or_default();
            }
        }
        for (piece, cell) in clip.board.pieces.iter().filter_map(|(piece, cell)| Some((piece, place(cell)?))) {
            self.paste_piece(clip, piece, cell);
        }
        Some(area)
    }

    /// Puts a piece of `clip` on `cell`. A robot keeps its colour, unless another has that.
    fn paste_piece(&mut self, clip: &Clip, piece: Piece, cell: Cell) {
        if piece != Piece::Goal {
            self.remove_pieces(|other, at| at == cell && other != Piece::Goal);
        }
        let last = self.pieces.helpers.len();
        let new = match piece {
            Piece::Robot | Piece::Goal => piece,
            Piece::Helper(_) => Piece::Helper(last),
            Piece::Block(_) => Piece::Block(self.pieces.blocks.len()),
        };
        let own_colour = piece.number().filter(|_| clip.has_own_colours).map(|number| clip.board.colour_of(number));
        let free_colour = own_colour.filter(|colour| !self.colours().contains(colour));
        // A helper or a block past the limit has no place, and is left out.
        if self.place(new, cell).is_err() {
            return;
        }
        let Some((number, colour)) = new.number().zip(free_colour) else { return };
        self.set_colour(number, colour);

        // With its colour free, this helper was cut and not copied. It goes back to its place among the others.
        if let Piece::Helper(index) = piece {
            let rank = clip.helper_ranks.get(index).map_or(last, |&rank| rank.min(last));
            let mut colours = self.colours().to_vec();
            colours[1 + rank..].rotate_right(1);
            self.marks_mut().colours = Colours::starting_with(&colours);
            self.pieces.helpers[rank..].rotate_right(1);
        }
    }
}
