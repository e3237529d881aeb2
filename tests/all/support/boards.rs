//! Boards for tests: written out, and random from a seed.

use fastrand::Rng;
use ricochet::board::{
    AfterJump, Board, Cell, Dir, Edge, Finish, Movement, Piece, Rim, RobotColour, Size, Slope, TargetColour, Terrain,
};
use ricochet::format;

/// The first example of Programmers problem 169199: 7 moves.
pub const EXAMPLE: &str = "...D..R\n.D.G...\n....D.D\nD....D.\n..D....\n";
/// The first example of Baekjoon problem 2178: 15 cells.
pub const MAZE: &str = "101111\n101010\n101011\n111011\n";

/// A board from rows of letters, which may be parted by `/`.
pub fn board(rows: &str) -> Board {
    format::read_str(&rows.replace('/', "\n")).unwrap().board
}

/// A board from the rows of a board file, parted by spaces, and any other fields of one.
pub fn with_fields(rows: &str, fields: &str) -> Board {
    let rows: Vec<_> = rows.split(' ').collect();
    format::read_str(&format!("(version: 2, rows: {rows:?}, {fields})")).unwrap().board
}

/// The terrain's letters, as [`with_fields`] takes them.
pub fn rows_of(board: &Board) -> String {
    let rows = board.grid().rows().map(|row| row.iter().map(|tile| char::from(tile.terrain().letter())).collect());
    rows.collect::<Vec<String>>().join(" ")
}

pub fn sample(name: &str) -> Board {
    let mut samples = ricochet::editor::SAMPLES.iter().map(|text| format::read_str(text).unwrap().board);
    samples.find(|board| &*board.setup.name == name).unwrap()
}

/// The board file of [`board`].
pub fn file(rows: &str) -> String {
    show(&board(rows))
}

pub fn random_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell::new(rng.u16(..size.height()), rng.u16(..size.width()))
}

/// A board with any mix of terrain, thin walls and rules, a robot, a goal and up to `helpers` helpers.
pub fn random(size: Size, helpers: usize, rng: &mut Rng) -> Board {
    let mut board = Board::empty(size);
    board.setup.movement = if rng.u8(..4) == 0 { Movement::Walk } else { Movement::Slide };
    board.setup.finish = if rng.bool() { Finish::Pass } else { Finish::Stop };
    let mut share = |most: f64| if rng.u8(..3) == 0 { 0.0 } else { most * rng.f64().powi(2) };
    let obstacles = 0.01 + share(0.4);
    let rough = share(0.2);
    let pits = share(0.1);
    let walls = share(0.3);
    for cell in size.cells() {
        for (terrain, share) in [(Terrain::Obstacle, obstacles), (Terrain::Rough, rough), (Terrain::Pit, pits)] {
            if rng.f64() < share {
                board.paint(cell, terrain);
            }
        }
        for edge in [Dir::Right, Dir::Down].into_iter().filter_map(|dir| Edge::toward(cell, dir, size)) {
            board.set_wall(edge, rng.f64() < walls);
        }
    }
    for piece in [Piece::Robot, Piece::Goal].into_iter().chain((0..helpers).map(Piece::Helper)) {
        // A helper that lands on another robot is left out.
        let _ = board.place(piece, random_cell(size, rng));
    }
    board
}

/// `count` random boards with sides up to `side`, each from its own seed.
pub fn many(count: u64, side: u16, helpers: usize) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| {
        let rng = &mut Rng::with_seed(seed);
        random(Size::clamped(rng.u16(1..=side), rng.u16(1..=side)), helpers, rng)
    })
}

const BENDING: [Terrain; 9] = [
    Terrain::Arrow(Dir::Up),
    Terrain::Arrow(Dir::Down),
    Terrain::Arrow(Dir::Left),
    Terrain::Arrow(Dir::Right),
    Terrain::Mirror(Slope::Rising),
    Terrain::Mirror(Slope::Falling),
    Terrain::Portal(1),
    Terrain::Portal(1),
    Terrain::Portal(2),
];

/// Strews some of `kinds` over a board, and gives it any rim and any portals.
fn strew(board: &mut Board, kinds: &[Terrain], rng: &mut Rng) {
    board.setup.edge = [Rim::Wall, Rim::Wall, Rim::Wrap, Rim::Fall][rng.usize(..4)];
    board.setup.portals = if rng.bool() { AfterJump::Halt } else { AfterJump::SlideOn };
    let chosen = rng.choose_multiple(kinds.iter().copied(), kinds.len() / 2);
    for _ in 0..rng.usize(..=board.size().count() / 4 + 1) {
        board.paint(random_cell(board.size(), rng), chosen[rng.usize(..chosen.len())]);
    }
}

/// [`many`] boards for one robot, on which moves bend but nothing changes.
pub fn bending(count: u64, side: u16) -> impl Iterator<Item = Board> {
    (0..).zip(many(count, side, 0)).map(|(seed, mut board)| {
        strew(&mut board, &BENDING, &mut Rng::with_seed(!seed));
        board
    })
}

/// [`many`] boards with any mix of all mechanics, and up to `helpers` helpers. None is a draft.
pub fn mixed(count: u64, side: u16, helpers: usize) -> impl Iterator<Item = Board> {
    let changing =
        [Terrain::Cracked, Terrain::Gate, Terrain::Gem, Terrain::Key, Terrain::Key, Terrain::Door, Terrain::Pad];
    (0..).zip(many(count, side, 0)).map(move |(seed, mut board)| {
        let rng = &mut Rng::with_seed(!seed);
        strew(&mut board, &[&BENDING[..], &changing].concat(), rng);
        board.setup.must_turn = rng.u8(..5) == 0;
        let helpers = (0..rng.usize(..=helpers)).map(Piece::Helper);
        let blocks = (0..rng.usize(..5).saturating_sub(2)).map(Piece::Block);
        for piece in helpers.chain(blocks).chain([Piece::Robot]) {
            // One that lands on another is left out.
            let _ = board.place(piece, random_cell(board.size(), rng));
        }
        let mut without_goal = board.clone();
        without_goal.remove_pieces(|piece, _| piece == Piece::Goal);
        if without_goal.lack().is_none() && rng.bool() { without_goal } else { board }
    })
}

/// Gives a board any colours, and some targets and locks.
pub fn mark(board: &mut Board, rng: &mut Rng) {
    for number in 0..rng.u8(..4) {
        board.set_colour(number, RobotColour::ALL[rng.usize(..10)]);
    }
    let colours: Vec<_> = TargetColour::all().collect();
    for _ in 0..rng.usize(..4) {
        board.place_target(random_cell(board.size(), rng), colours[rng.usize(..colours.len())]).unwrap();
    }
    for _ in 0..rng.usize(..4) {
        board.set_locked(random_cell(board.size(), rng), true);
    }
}

/// The board as its file, for the message of a failed assertion.
pub fn show(board: &Board) -> String {
    format::ron::write(board)
}

/// A board whose search no test outlasts: four helpers must build a way to the middle of a wide, empty board.
pub fn out_of_reach() -> Board {
    let mut board = Board::empty(Size::clamped(61, 61));
    let corners = [(0, 60), (60, 0), (60, 60), (0, 1)].map(|(row, col)| Cell::new(row, col));
    board.place(Piece::Robot, Cell::new(0, 0)).unwrap();
    board.place(Piece::Goal, Cell::new(30, 30)).unwrap();
    for (index, corner) in corners.into_iter().enumerate() {
        board.place(Piece::Helper(index), corner).unwrap();
    }
    board
}
