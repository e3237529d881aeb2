//! What a player is told of an action that is no move.

use super::{Event, NoMove};

/// Why what was just shown is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setback {
    Pit,
    OverTheEdge,
    Endless,
    /// It was blocked at once, or came round to where it began.
    NoChange,
}

impl Setback {
    /// `events` are those of the action, up to where it failed.
    pub fn of(why: NoMove, events: &[Event]) -> Self {
        match (why, events.last()) {
            (NoMove::Fell, Some(Event::Fall { over_rim: Some(_), .. })) => Self::OverTheEdge,
            (NoMove::Fell, _) => Self::Pit,
            (NoMove::Endless, _) => Self::Endless,
            (NoMove::Blocked, _) => Self::NoChange,
        }
    }

    pub fn sentence(self) -> String {
        let what = match self {
            Self::Pit => "ends in a pit",
            Self::OverTheEdge => "goes over the edge",
            Self::Endless => "would never end",
            Self::NoChange => "changes nothing",
        };
        format!("That {what}, and is taken back.")
    }
}
