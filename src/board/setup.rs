//! A board's name, notes and rules of play.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// How far a move goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Movement {
    /// Until something halts the robot.
    #[default]
    Slide,
    /// One cell.
    Walk,
}

/// What counts as reaching the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Finish {
    /// Coming to rest on it.
    #[default]
    Stop,
    /// Touching it.
    Pass,
}

/// What the edge of the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rim {
    /// It halts.
    #[default]
    Wall,
    /// It is a pit.
    Fall,
    /// It leads to the far side.
    Wrap,
}

/// What happens after a jump through a portal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum AfterJump {
    /// It goes on in the same direction.
    #[default]
    SlideOn,
    /// It halts on the twin.
    Halt,
}

/// Everything about a board that is not in its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Shared, like the notes, since every edit copies the board and either may be megabytes long.
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub movement: Movement,
    pub finish: Finish,
    pub edge: Rim,
    pub portals: AfterJump,
    /// The robot must have travelled along both a row and a column.
    pub must_turn: bool,
}

impl Setup {
    /// All of it that can change an answer.
    pub(super) fn rules(&self) -> impl Eq + std::hash::Hash + use<> {
        (self.movement, self.finish, self.edge, self.portals, self.must_turn)
    }
}
