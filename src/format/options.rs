//! What the user says about a file, over what the file says.

use super::Legend;
use crate::board::{
    AfterJump, Board, BoardError, Cell, Finish, Grid, MAX_BLOCKS, MAX_HELPERS, Movement, Piece, Pieces, Rim, Setup,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub legend: Legend,
    pub movement: Option<Movement>,
    pub finish: Option<Finish>,
    pub edge: Option<Rim>,
    pub portals: Option<AfterJump>,
    pub must_turn: Option<bool>,
    pub robot: Option<Cell>,
    pub goal: Option<Cell>,
}

impl ReadOptions {
    /// Sets those that are given.
    pub fn set_rules(&self, setup: &mut Setup) {
        setup.movement = self.movement.unwrap_or(setup.movement);
        setup.finish = self.finish.unwrap_or(setup.finish);
        setup.edge = self.edge.unwrap_or(setup.edge);
        setup.portals = self.portals.unwrap_or(setup.portals);
        setup.must_turn = self.must_turn.unwrap_or(setup.must_turn);
    }

    /// A piece is never put on ground that cannot bear it, since clearing that would change the board.
    pub(super) fn board(&self, grid: Grid, mut pieces: Pieces, mut setup: Setup) -> Result<Board, BoardError> {
        self.set_rules(&mut setup);
        pieces.robot = self.robot.or(pieces.robot);
        pieces.goal = self.goal.or(pieces.goal);
        Board::new(grid, pieces, setup)
    }

    /// Adds a piece that a grid shows. Where the user has said where it is, any number of them are passed over.
    pub(super) fn place(&self, pieces: &mut Pieces, piece: Piece, cell: Cell) -> Result<(), String> {
        let (slot, given, name) = match piece {
            Piece::Robot => (&mut pieces.robot, self.robot, "robot"),
            Piece::Goal => (&mut pieces.goal, self.goal, "goal"),
            Piece::Helper(_) => return push(&mut pieces.helpers, cell, MAX_HELPERS, BoardError::TooManyHelpers),
            Piece::Block(_) => return push(&mut pieces.blocks, cell, MAX_BLOCKS, BoardError::TooManyBlocks),
        };
        match slot.replace(cell).filter(|_| given.is_none()) {
            Some(first) => {
                Err(format!("a second {name} at {cell}; the first is at {first}. Choose with --{name} ROW,COL"))
            }
            None => Ok(()),
        }
    }
}

fn push(cells: &mut Vec<Cell>, cell: Cell, most: usize, too_many: BoardError) -> Result<(), String> {
    if cells.len() == most {
        return Err(too_many.to_string());
    }
    cells.push(cell);
    Ok(())
}
