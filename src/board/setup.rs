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

/// Everything about a board that is not in its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Shared, like the notes, since every edit copies the board and either may be megabytes long.
    pub name: Arc<str>,
    pub notes: Arc<str>,
    pub movement: Movement,
    pub finish: Finish,
}
