//! What happens in the course of a move.

use crate::board::{Cell, Dir, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// It comes first. The robot stays, and what travels from here on is the block on this cell.
    Kick { block: Cell },
    /// A straight segment.
    Slide { from: Cell, to: Cell, dir: Dir },
    /// One step, over the rim to the far side.
    Wrap { from: Cell, to: Cell, dir: Dir },
    /// From a portal to its twin.
    Jump { from: Cell, to: Cell },
    /// A gem or a key is taken, a door opens, ice breaks, a gate shuts, or a pit is filled.
    Change { cell: Cell, before: Terrain, after: Terrain },
    /// Into the pit on `cell`, or from it over the rim in a direction.
    Fall { cell: Cell, over_rim: Option<Dir> },
}

impl Event {
    /// The cells between which it happens.
    pub fn ends(self) -> (Cell, Cell) {
        match self {
            Self::Slide { from, to, .. } | Self::Wrap { from, to, .. } | Self::Jump { from, to } => (from, to),
            Self::Kick { block: cell } | Self::Change { cell, .. } | Self::Fall { cell, .. } => (cell, cell),
        }
    }

    /// The steps that it takes. A jump is none.
    pub fn steps(self) -> u16 {
        match self {
            Self::Slide { from, to, .. } => from.distance(to),
            Self::Wrap { .. } => 1,
            Self::Kick { .. } | Self::Jump { .. } | Self::Change { .. } | Self::Fall { .. } => 0,
        }
    }
}

/// Hears of a move's events. A search passes `()`, which costs nothing.
pub trait Trace {
    /// False spares the work of making the events up.
    const LISTENS: bool = true;

    fn record(&mut self, event: Event);
}

impl Trace for () {
    const LISTENS: bool = false;

    #[inline(always)]
    fn record(&mut self, _: Event) {}
}

/// The events of one move, in which a straight run with nothing between is one slide.
impl Trace for Vec<Event> {
    fn record(&mut self, event: Event) {
        match (self.last_mut(), event) {
            (Some(Event::Slide { to: end, dir: so_far, .. }), Event::Slide { to, dir, .. }) if *so_far == dir => {
                *end = to
            }
            _ => self.push(event),
        }
    }
}
