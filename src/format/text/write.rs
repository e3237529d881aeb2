//! Writing a board as plain text, and saying what that loses.

use std::fmt;

use crate::board::{Board, Cell, Finish, Movement, Piece, Rim, Side, Terrain, Terrains, Tile};
use crate::format::letters::{plain_letter, spell};

/// The ways to write a board as plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Letters,
    /// Letters as a list of strings, for source code.
    QuotedList,
    /// 1 for floor, 0 for the rest.
    Maze,
}

/// Something that can change the answer and that a spelling cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    ThinWalls(usize),
    Movement(Movement),
    Pass,
    Edge(Rim),
    MustTurn,
    /// So many cells of a special terrain, which are written as floor.
    Special(&'static str, usize),
    Blocks(usize),
    RoughUnder(Piece, Cell),
    GoalUnder(Piece),
    /// A maze has its robot top left, its goal bottom right, and no helpers.
    Place(Piece, Cell),
    BlockedCorner(Cell),
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ThinWalls(1) => write!(f, "1 thin wall"),
            Self::ThinWalls(count) => write!(f, "{count} thin walls"),
            Self::Movement(Movement::Walk) => write!(f, "the Walk rule (letters are read as Slide)"),
            Self::Movement(Movement::Slide) => write!(f, "the Slide rule (a maze is read as Walk)"),
            Self::Pass => write!(f, "the Pass rule (letters are read as Stop)"),
            Self::Edge(edge) => write!(f, "the {edge:?} edge"),
            Self::MustTurn => write!(f, "the rule that the robot must turn"),
            Self::Special(name, 1) => write!(f, "1 {name} tile"),
            Self::Special(name, count) => write!(f, "{count} {name} tiles"),
            Self::Blocks(1) => write!(f, "1 block"),
            Self::Blocks(count) => write!(f, "{count} blocks"),
            Self::RoughUnder(piece, cell) => write!(f, "the rough ground under {piece} at {cell}"),
            Self::GoalUnder(piece) => write!(f, "the goal, which {piece} stands on"),
            Self::Place(piece @ Piece::Helper(_), cell) => write!(f, "{piece} at {cell}"),
            Self::Place(piece, cell) => write!(f, "{piece}'s place at {cell} (a maze runs from corner to corner)"),
            Self::BlockedCorner(cell) => write!(f, "what blocks the corner {cell}"),
        }
    }
}

impl Spelling {
    pub fn write(self, board: &Board) -> String {
        let grid = board.grid();
        let mut rows: Vec<String> = match self {
            Self::Maze => grid.rows().map(|row| spell(row, |tile| b'0' + u8::from(is_open(tile)))).collect(),
            Self::Letters | Self::QuotedList => grid
                .rows()
                .map(|row| spell(row, |tile| if tile.is_special() { b'.' } else { plain_letter(tile) }))
                .collect(),
        };
        let mut put = |cell: Cell, letter| {
            rows[usize::from(cell.row)].replace_range(usize::from(cell.col)..=cell.col.into(), letter)
        };
        if self == Self::Maze {
            for corner in [board.size().area().min, board.size().area().max] {
                put(corner, "1");
            }
        } else {
            for (piece, cell) in board.pieces().iter().rev() {
                match piece {
                    Piece::Robot => put(cell, "R"),
                    Piece::Goal => put(cell, "G"),
                    Piece::Helper(_) => put(cell, "H"),
                    Piece::Block(_) => {}
                }
            }
        }
        match self {
            Self::QuotedList => format!("[\n    \"{}\"\n]\n", rows.join("\",\n    \"")),
            Self::Letters | Self::Maze => rows.join("\n") + "\n",
        }
    }

    pub fn losses(self, board: &Board) -> Vec<Loss> {
        let setup = &board.setup;
        let pieces = board.pieces();
        let corners = board.size().area();
        let walls = Side::ALL.map(|side| board.grid().count(|tile: Tile| tile.has_wall(side))).iter().sum();
        let mut losses = Vec::from_iter((walls > 0).then_some(Loss::ThinWalls(walls)));
        let movement = if self == Self::Maze { Movement::Walk } else { Movement::Slide };
        losses.extend((setup.movement != movement).then_some(Loss::Movement(setup.movement)));
        losses.extend(mechanics(board));
        let pieces = &pieces.mapped(|piece, cell| (!matches!(piece, Piece::Block(_))).then_some(cell));
        if self == Self::Maze {
            let moved =
                |&place: &(Piece, Cell)| place != (Piece::Robot, corners.min) && place != (Piece::Goal, corners.max);
            losses.extend(pieces.iter().filter(moved).map(|(piece, cell)| Loss::Place(piece, cell)));
            let blocked = [corners.min, corners.max].into_iter().filter(|&corner| !is_open(board.grid()[corner]));
            losses.extend(blocked.map(Loss::BlockedCorner));
        } else {
            losses.extend((setup.finish == Finish::Pass).then_some(Loss::Pass));
            let on_rough = pieces.iter().filter(|&(_, cell)| board.terrain(cell) == Terrain::Rough);
            losses.extend(on_rough.map(|(piece, cell)| Loss::RoughUnder(piece, cell)));
            let on_goal = pieces.goal.and_then(|goal| pieces.at(goal)).filter(|&piece| piece != Piece::Goal);
            losses.extend(on_goal.map(Loss::GoalUnder));
        }
        losses
    }
}

/// Whether a maze has floor there.
fn is_open(tile: Tile) -> bool {
    !tile.is(Terrain::Obstacle) & !tile.is(Terrain::Pit)
}

/// All that is not plain about a board.
fn mechanics(board: &Board) -> Vec<Loss> {
    let mut names: Vec<_> = board.grid().specials().iter().map(Terrain::name).collect();
    names.dedup();
    let count = |name| board.grid().special_cells(Terrains::such_that(|terrain| terrain.name() == name)).count();
    let mut losses: Vec<_> = names.into_iter().map(|name| Loss::Special(name, count(name))).collect();
    losses.extend(Some(board.pieces().blocks.len()).filter(|&count| count > 0).map(Loss::Blocks));
    losses.extend(Some(board.setup.edge).filter(|&edge| edge != Rim::Wall).map(Loss::Edge));
    losses.extend(board.setup.must_turn.then_some(Loss::MustTurn));
    losses
}
