//! Solutions, and the other ways in which a search can end.

use super::{Halt, Node};
use crate::board::{Cell, Dir};
use crate::memory;
use crate::rules::{Action, Event, Position, Rules};

/// One move of one robot: 0 is the robot, 1 to 9 the helpers. After a kick it stands where it stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub robot: u8,
    pub dir: Dir,
    pub from: Cell,
    pub to: Cell,
}

impl Move {
    pub fn action(self) -> Action {
        Action { robot: self.robot, dir: self.dir }
    }

    fn as_slide(self) -> Event {
        Event::Slide { from: self.from, to: self.to, dir: self.dir }
    }
}

/// Moves in the order of play, each with its events.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    pub moves: Vec<Move>,
    /// The events of those moves that are more than one straight slide, each with its move's index. A path may have
    /// millions of moves that are not.
    events: Vec<(u32, Event)>,
}

impl Path {
    /// Moves on a plain board, each of which is one straight slide.
    pub fn straight(moves: Vec<Move>) -> Self {
        Self { moves, events: Vec::new() }
    }

    /// On a plain board: the robot's moves from each of these packed cells to the next.
    pub fn through(stops: &[Node]) -> Self {
        let leg = |pair: &[Node]| {
            let from = Cell::unpack(pair[0]);
            let to = Cell::unpack(pair[1]);
            let axis = if from.col == to.col { Dir::Up } else { Dir::Left };
            Move { robot: 0, dir: if to.pack() < from.pack() { axis } else { axis.opposite() }, from, to }
        };
        let mut moves = memory::room_for(stops.len().saturating_sub(1));
        moves.extend(stops.windows(2).map(leg));
        Self::straight(moves)
    }

    /// Adds a move from `position`, which becomes the one after it. Returns whether it is a move.
    pub fn push(&mut self, rules: &Rules, position: &mut Position, action: Action) -> bool {
        let mut events = Vec::new();
        let Ok(next) = rules.play(position, action, &mut events) else { return false };
        let Action { robot, dir } = action;
        let step =
            Move { robot, dir, from: position.robots()[usize::from(robot)], to: next.robots()[usize::from(robot)] };
        if events != [step.as_slide()] {
            let index = self.move_count();
            self.events.extend(events.into_iter().map(|event| (index, event)));
        }
        self.moves.push(step);
        *position = next;
        true
    }

    /// Plays `actions` from `start`, and returns the moves up to the first that solves the board.
    pub fn replay(rules: &Rules, start: &Position, actions: impl IntoIterator<Item = Action>) -> Option<Self> {
        let mut position = start.clone();
        let mut path = Self::default();
        let mut actions = actions.into_iter();
        while !rules.is_solved(&position) {
            path.push(rules, &mut position, actions.next()?).then_some(())?;
        }
        Some(path)
    }

    /// At each of `moves` steps, the first action whose position passes `is_next`, which is told the step's index.
    pub fn following(
        rules: &Rules,
        start: &Position,
        moves: usize,
        mut is_next: impl FnMut(usize, &Position) -> bool,
    ) -> Option<Self> {
        let mut position = start.clone();
        let mut path = Self::default();
        for index in 0..moves {
            let leads_on =
                |&action: &Action| rules.play(&position, action, &mut ()).is_ok_and(|next| is_next(index, &next));
            let action = Action::all(start.robots().len()).find(leads_on)?;
            path.push(rules, &mut position, action);
        }
        Some(path)
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> + '_ {
        self.moves.iter().map(|step| step.action())
    }

    /// The position after its first `moves` moves.
    pub fn position_after(&self, moves: usize, rules: &Rules, start: &Position) -> Position {
        let play = |position: Position, action| rules.play(&position, action, &mut ()).unwrap_or(position);
        self.actions().take(moves).fold(start.clone(), play)
    }

    /// Where it leaves the robots that start on `robots`: the robot, then the helpers.
    pub fn robots_after(&self, robots: &[Cell]) -> Vec<Cell> {
        let mut robots = robots.to_vec();
        for step in &self.moves {
            if let Some(cell) = robots.get_mut(usize::from(step.robot)) {
                *cell = step.to;
            }
        }
        robots
    }

    /// What happens in the move with this index.
    pub fn events_of(&self, index: usize) -> impl Iterator<Item = Event> + '_ {
        let stored = &self.events[self.events.partition_point(|&(of, _)| (of as usize) < index)..];
        let stored = &stored[..stored.partition_point(|&(of, _)| of as usize == index)];
        stored.iter().map(|&(_, event)| event).chain(stored.is_empty().then(|| self.moves[index].as_slide()))
    }

    pub fn is_kick(&self, index: usize) -> bool {
        matches!(self.events_of(index).next(), Some(Event::Kick { .. }))
    }

    /// Whether every move is one straight slide.
    pub fn is_straight(&self) -> bool {
        self.events.is_empty()
    }

    pub fn move_count(&self) -> u32 {
        self.moves.len() as u32
    }

    /// 1 + the steps that all robots take. Those of blocks do not count.
    pub fn cell_count(&self) -> u64 {
        let steps: u64 = match self.is_straight() {
            true => self.moves.iter().map(|step| u64::from(step.from.distance(step.to))).sum(),
            false => {
                let travelled = (0..self.moves.len()).filter(|&index| !self.is_kick(index));
                travelled.flat_map(|index| self.events_of(index)).map(|event| u64::from(event.steps())).sum()
            }
        };
        1 + steps
    }
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Path),
    /// Proved.
    Unsolvable,
    /// Cancelled, or at a limit. No solution has fewer than `at_least` moves.
    GaveUp {
        at_least: u32,
        why: Halt,
        /// The shortest solution that is known.
        best: Option<Path>,
    },
}

impl Outcome {
    /// How a search ends that was halted. A solution that meets the bound is a shortest one after all.
    pub fn short_of_a_proof(at_least: u32, why: Halt, best: Option<Path>) -> Self {
        match best {
            Some(path) if path.move_count() <= at_least => Self::Solved(path),
            best => Self::GaveUp { at_least: at_least.max(1), why, best },
        }
    }

    /// The path if there is one, or why the search did not find out.
    pub fn into_result(self) -> Result<Option<Path>, Halt> {
        match self {
            Self::Solved(path) => Ok(Some(path)),
            Self::Unsolvable => Ok(None),
            Self::GaveUp { why, .. } => Err(why),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Solved(path) => Some(path),
            Self::Unsolvable | Self::GaveUp { .. } => None,
        }
    }

    /// The shortest solution that is known, proved or not.
    pub fn best(&self) -> Option<&Path> {
        if let Self::GaveUp { best, .. } = self { best.as_ref() } else { self.path() }
    }

    pub fn move_count(&self) -> Option<u32> {
        self.path().map(Path::move_count)
    }
}
