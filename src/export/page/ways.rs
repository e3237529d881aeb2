//! What the page shows of an action. Places are counted from where the piece is, so that many moves go the same way.

use std::collections::HashMap;

use serde::{Serialize, Serializer};

use crate::board::{Cell, Dir};
use crate::rules::{Action, Event, Position, Rules, Setback};

/// Rows down and columns to the right.
type Offset = (i32, i32);

/// An [`Event`] without its place. Tiles are given by their codes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Step {
    Kick { by: Offset },
    Slide { by: Offset },
    Wrap { by: Offset, toward: Offset },
    Jump { by: Offset },
    Change { before: u8, after: u8 },
    IntoPit,
    OverRim { toward: Offset },
}

impl Step {
    fn of(event: Event, robot: Cell) -> Self {
        let between =
            |from: Cell, to: Cell| (i32::from(to.row) - i32::from(from.row), i32::from(to.col) - i32::from(from.col));
        match event {
            Event::Kick { block } => Self::Kick { by: between(robot, block) },
            Event::Slide { from, to, .. } => Self::Slide { by: between(from, to) },
            Event::Wrap { from, to, dir } => Self::Wrap { by: between(from, to), toward: dir.offset() },
            Event::Jump { from, to } => Self::Jump { by: between(from, to) },
            Event::Change { before, after, .. } => Self::Change { before: before.code(), after: after.code() },
            Event::Fall { over_rim, .. } => {
                over_rim.map(Dir::offset).map_or(Self::IntoPit, |toward| Self::OverRim { toward })
            }
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Way {
    steps: Vec<Step>,
    #[serde(serialize_with = "as_sentence")]
    setback: Option<Setback>,
}

fn as_sentence<S: Serializer>(setback: &Option<Setback>, out: S) -> Result<S::Ok, S::Error> {
    setback.map(Setback::sentence).serialize(out)
}

impl Way {
    pub fn is_a_move(&self) -> bool {
        self.setback.is_none()
    }
}

/// The different ways of a level, numbered as they are met.
#[derive(Default)]
pub struct Ways {
    all: Vec<Way>,
    numbers: HashMap<Way, usize>,
    step_count: usize,
    // These are kept between millions of calls only to spare allocating them.
    changes: Vec<u64>,
    events: Vec<Event>,
    latest: Way,
}

impl Ways {
    /// Plays `action`, and returns the number of its way. It is quickest if that is `likely`.
    pub fn number(&mut self, rules: &Rules, position: &Position, action: Action, likely: usize) -> usize {
        self.changes.clone_from(&position.changes);
        self.events.clear();
        let played = rules.play_in_place(position.standing(), &mut self.changes, action, &mut self.events);
        self.latest.setback = played.err().map(|why| Setback::of(why, &self.events));
        let robot = position.robots()[usize::from(action.robot)];
        self.latest.steps.clear();
        self.latest.steps.extend(self.events.iter().map(|&event| Step::of(event, robot)));

        if self.all.get(likely) == Some(&self.latest) {
            return likely;
        }
        if let Some(&number) = self.numbers.get(&self.latest) {
            return number;
        }
        self.step_count += self.latest.steps.len();
        self.numbers.insert(self.latest.clone(), self.all.len());
        self.all.push(self.latest.clone());
        self.all.len() - 1
    }

    pub fn all(&self) -> &[Way] {
        &self.all
    }

    pub fn step_count(&self) -> usize {
        self.step_count
    }
}
