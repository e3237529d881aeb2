//! Writing a board as plain text, and saying what that loses.

use std::fmt;

use crate::board::{Board, Cell, Finish, Movement, Piece, Side, Terrain, Tile};
use crate::format::letters::{spell, terrain_letter};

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
            Self::Maze => {
                grid.rows().map(|row| spell(row, |tile| b'0' + u8::from(tile.terrain().bears_piece()))).collect()
            }
            Self::Letters | Self::QuotedList => grid.rows().map(|row| spell(row, terrain_letter)).collect(),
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
                put(
                    cell,
                    match piece {
                        Piece::Robot => "R",
                        Piece::Goal => "G",
                        Piece::Helper(_) => "H",
                    },
                );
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
        if self == Self::Maze {
            let moved =
                |&place: &(Piece, Cell)| place != (Piece::Robot, corners.min) && place != (Piece::Goal, corners.max);
            losses.extend(pieces.iter().filter(moved).map(|(piece, cell)| Loss::Place(piece, cell)));
            let blocked = [corners.min, corners.max].into_iter().filter(|&corner| !board.terrain(corner).bears_piece());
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
