//! Random layouts in the style of the board game.

use fastrand::Rng;

use super::room::random_cell;
use crate::board::{
    Area, Board, Cell, Dir, Edge, Orientation, Piece, RobotColour, Size, Target, TargetColour, Terrain,
};

/// The cells that are tried for one robot.
const MOST_DRAWS: usize = 1 << 14;

/// The turns that bring the top left quarter onto each of the four.
const QUARTERS: [Orientation; 4] =
    [Orientation::SAME, Orientation::FLIP_HORIZONTAL, Orientation::FLIP_VERTICAL, Orientation::HALF_TURN];

/// A new game on a 16x16 board with a blocked centre and wall stubs. Each quarter has a target of each of four colours
/// in a corner of two walls, and one quarter has a fifth, for any robot.
pub fn board_game(helpers: usize, seed: u64) -> Board {
    let rng = &mut Rng::with_seed(seed);
    loop {
        if let Some(layout) = layout_with_targets(rng) {
            return set_up_game(layout, helpers, rng.u64(..));
        }
    }
}

/// `None` if the corners have not all found room, or one touches a stub.
fn layout_with_targets(rng: &mut Rng) -> Option<Board> {
    let size = Size::clamped(16, 16);
    let mut layout = Floorplan { board: Board::empty(size), corners: Vec::new() };
    layout.block_the_centre();
    let with_a_fifth = rng.usize(..QUARTERS.len());
    for (index, turn) in QUARTERS.into_iter().enumerate() {
        let mut colours: Vec<_> = RobotColour::OF_TARGETS.iter().copied().map(TargetColour::Of).collect();
        rng.shuffle(&mut colours);
        colours.extend((index == with_a_fifth).then_some(TargetColour::Any));
        let first = layout.corners.len();
        layout.add_quarter(turn, colours.len(), rng);
        for (offset, colour) in colours.into_iter().enumerate() {
            layout.board.place_target(*layout.corners.get(first + offset)?, colour).ok()?;
        }
    }
    let board = layout.board;
    let touches_a_stub = |(cell, outward): (Cell, Dir)| {
        let is_beside_target = board.target_at(cell.ahead(outward.opposite(), 1)).is_some();
        let along = outward.transposed();
        is_beside_target && [along, along.opposite()].into_iter().any(|dir| board.grid().has_wall(cell, dir))
    };
    (!size.area().rim().any(touches_a_stub)).then_some(board)
}

/// Starts a game on a layout. Robots in the game's colours take the place of its pieces, on cells without a target, and
/// must turn. The goal goes on a target that one of them has the colour of.
pub fn set_up_game(mut board: Board, helpers: usize, seed: u64) -> Board {
    let rng = &mut Rng::with_seed(seed);
    let size = board.size();
    board.setup.must_turn = true;
    board.remove_pieces(|_, _| true);
    board.set_colour(0, RobotColour::GAME[0]);
    for piece in [Piece::Robot].into_iter().chain((0..helpers).map(Piece::Helper)) {
        let is_free = |&cell: &Cell| {
            board.terrain(cell).bears_piece() && board.pieces().at(cell).is_none() && board.target_at(cell).is_none()
        };
        // A robot that finds no room, or is past the limit, is left out.
        if let Some(cell) = std::iter::repeat_with(|| random_cell(size, rng)).take(MOST_DRAWS).find(is_free) {
            board.place(piece, cell).unwrap_or_default();
        }
    }
    let with_its_robot = |&target: &Target| match target.colour {
        TargetColour::Of(colour) => Some((target, board.robot_with(colour)?)),
        TargetColour::Any => None,
    };
    match rng.choice(board.targets().iter().filter_map(with_its_robot).collect::<Vec<_>>()) {
        Some((target, robot)) => board.aimed(target, robot),
        None => board,
    }
}

struct Floorplan {
    board: Board,
    /// The cells that have walls on two sides.
    corners: Vec<Cell>,
}

impl Floorplan {
    fn block_the_centre(&mut self) {
        let height = self.board.size().height();
        let width = self.board.size().width();
        let centre = Area::between(Cell::new((height - 1) / 2, (width - 1) / 2), Cell::new(height / 2, width / 2));
        for cell in centre.cells() {
            self.board.paint(cell, Terrain::Obstacle);
        }
    }

    /// Walls the top left quarter, as seen after `turn`: a stub on either rim, and corners in lines of their own.
    fn add_quarter(&mut self, turn: Orientation, wanted: usize, rng: &mut Rng) {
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
}
