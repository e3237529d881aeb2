//! Random layouts in the style of the board game.

use fastrand::Rng;

use super::candidate::random_cell;
use crate::board::{Area, Board, Cell, Dir, Edge, Orientation, Piece, Size, Terrain};

/// A 16x16 board with a blocked centre, corner walls and wall stubs, robots anywhere, and the goal in a corner.
pub fn board_game(helpers: usize, seed: u64) -> Board {
    let rng = &mut Rng::with_seed(seed);
    let mut layout = Floorplan::random(Size::clamped(16, 16), None, rng);
    layout.scatter(helpers, rng);
    layout.board
}

pub(super) struct Floorplan {
    pub board: Board,
    /// The cells that have walls on two sides.
    corners: Vec<Cell>,
}

impl Floorplan {
    /// With a number of `obstacles`, those are strewn about in place of the centre block.
    pub fn random(size: Size, obstacles: Option<usize>, rng: &mut Rng) -> Self {
        let mut layout = Self { board: Board::empty(size), corners: Vec::new() };
        let height = size.height();
        let width = size.width();
        let centre = Area::between(Cell::new((height - 1) / 2, (width - 1) / 2), Cell::new(height / 2, width / 2));
        match obstacles {
            Some(mut left) => {
                while left > 0 {
                    let cell = random_cell(size, rng);
                    left -= usize::from(layout.board.terrain(cell) == Terrain::Floor);
                    layout.board.paint(cell, Terrain::Obstacle);
                }
            }
            None if height.min(width) >= 6 => {
                for cell in centre.cells() {
                    layout.board.paint(cell, Terrain::Obstacle);
                }
            }
            None => {}
        }
        for turn in
            [Orientation::SAME, Orientation::FLIP_HORIZONTAL, Orientation::FLIP_VERTICAL, Orientation::HALF_TURN]
        {
            layout.add_quarter(turn, rng);
        }
        layout
    }

    /// Walls the top left quarter, as seen after `turn`: a stub on either rim, and corners in lines of their own.
    fn add_quarter(&mut self, turn: Orientation, rng: &mut Rng) {
        let size = self.board.size();
        let height = size.height() / 2;
        let width = size.width() / 2;
        if height.min(width) < 2 {
            return;
        }
        let wall = |board: &mut Board, cell, dir| {
            if let Some(edge) = Edge::toward(turn.cell(cell, size), turn.dir(dir), size) {
                board.set_wall(edge, true);
            }
        };
        if height.min(width) >= 4 {
            wall(&mut self.board, Cell::new(0, rng.u16(1..width - 1)), Dir::Right);
            wall(&mut self.board, Cell::new(rng.u16(1..height - 1), 0), Dir::Down);
        }
        let mut shapes = [[Dir::Up, Dir::Left], [Dir::Up, Dir::Right], [Dir::Down, Dir::Left], [Dir::Down, Dir::Right]];
        shapes.rotate_left(rng.u8(..4).into());
        let wanted = usize::from(height.min(width) / 2);
        let mut placed = Vec::<Cell>::new();
        for _ in 0..wanted * 50 {
            let cell = Cell::new(rng.u16(1..height), rng.u16(1..width));
            let on_board = turn.cell(cell, size);
            let around = Area::between(
                on_board.ahead(Dir::Up, 1).ahead(Dir::Left, 1),
                on_board.ahead(Dir::Down, 1).ahead(Dir::Right, 1),
            );
            let has_room =
                around.cells().all(|near| self.board.terrain(near) == Terrain::Floor && !self.corners.contains(&near));
            if placed.len() < wanted
                && has_room
                && placed.iter().all(|other| other.row != cell.row && other.col != cell.col)
            {
                for dir in shapes[placed.len() % 4] {
                    wall(&mut self.board, cell, dir);
                }
                placed.push(cell);
                self.corners.push(on_board);
            }
        }
    }

    /// Puts the goal, the robot and the helpers on the board.
    pub fn scatter(&mut self, helpers: usize, rng: &mut Rng) {
        for piece in [Piece::Goal, Piece::Robot].into_iter().chain((0..helpers).map(Piece::Helper)) {
            self.move_piece(piece, rng);
        }
    }

    /// Moves a piece to a random free cell: the goal, to a corner if there is one.
    pub fn move_piece(&mut self, piece: Piece, rng: &mut Rng) {
        let board = &self.board;
        let size = self.board.size();
        let corner = (piece == Piece::Goal && !self.corners.is_empty())
            .then(|| self.corners[rng.u32(..self.corners.len() as u32) as usize]);
        let anywhere = std::iter::repeat_with(|| random_cell(size, rng)).take(64 * size.count());
        let is_free = |&cell: &Cell| board.terrain(cell).bears_piece() && board.pieces().at(cell).is_none();
        if let Some(cell) =
            corner.map_or_else(|| anywhere.into_iter().find(is_free), |corner| Some(corner).filter(is_free))
        {
            self.board.place(piece, cell).unwrap_or_default();
        }
    }
}
