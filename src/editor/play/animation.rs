//! What is shown of a game. The game is always ahead of it, so no key press waits for an animation.

use std::collections::VecDeque;

use crate::board::{Board, Cell, Piece, Terrain};
use crate::picture::Point;
use crate::rules::{Event, OFF_BOARD, Position};

/// Seconds in which a piece that falls shrinks to nothing.
const VANISHING: f64 = 0.3;
/// A jump takes as long as a slide over this many cells.
const JUMP_LENGTH: f64 = 2.0;
/// How far beyond its last cell's middle a piece goes over the rim.
const OVER_RIM: f64 = 0.8;

/// A robot or a block as it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub piece: Piece,
    /// In columns and rows.
    pub place: Point,
    /// The share of its size.
    pub scale: f32,
}

/// One piece's way along the events of a move.
#[derive(Clone, Debug)]
pub(super) struct Glide {
    /// Its place among the standing pieces.
    pub piece: usize,
    pub events: Vec<Event>,
    /// Where the piece is afterwards.
    pub end: Cell,
    /// It is no move: the piece vanishes, and then all is as before.
    pub is_void: bool,
}

impl Glide {
    /// The way back to `start`.
    pub fn reversed(&self, start: Cell) -> Self {
        let back = |event: &Event| match *event {
            Event::Slide { from, to, dir } => Some(Event::Slide { from: to, to: from, dir: dir.opposite() }),
            Event::Wrap { from, to, dir } => Some(Event::Wrap { from: to, to: from, dir: dir.opposite() }),
            Event::Jump { from, to } => Some(Event::Jump { from: to, to: from }),
            Event::Change { cell, before, after } => Some(Event::Change { cell, before: after, after: before }),
            Event::Kick { .. } | Event::Fall { .. } => None,
        };
        Self { events: self.events.iter().rev().filter_map(back).collect(), end: start, ..*self }
    }

    fn length(&self) -> f64 {
        self.events.iter().copied().map(length_of).sum()
    }

    /// Bends take time of their own, so that the eye can follow them.
    fn travel_seconds(&self) -> f64 {
        let bends = self.events.iter().filter(|&&event| length_of(event) > 0.0).count().saturating_sub(1);
        0.07 + 0.045 * self.length().sqrt().min(5.0) + 0.09 * bends.min(14) as f64
    }

    fn seconds(&self) -> f64 {
        self.travel_seconds() + if self.is_void || self.end == OFF_BOARD { VANISHING } else { 0.0 }
    }

    /// How far it has gone at this share of its time. It slows down towards the end.
    fn distance_at(&self, progress: f64) -> f64 {
        let share = (progress * self.seconds() / self.travel_seconds()).min(1.0);
        self.length() * (1.0 - (1.0 - share).powi(2))
    }

    /// The tiles that have changed before it has gone `distance`.
    fn changes_within(&self, mut distance: f64) -> Vec<(Cell, Terrain)> {
        let mut changes = Vec::new();
        for &event in &self.events {
            distance -= length_of(event);
            match event {
                _ if distance <= 0.0 => break,
                Event::Change { cell, after, .. } => changes.push((cell, after)),
                _ => {}
            }
        }
        changes
    }

    /// The piece's place and scale; `None` if it goes nowhere.
    fn pose_at(&self, progress: f64) -> Option<(Point, f32)> {
        let mut distance = self.distance_at(progress);
        let mut pose = None;
        for &event in self.events.iter().filter(|&&event| length_of(event) > 0.0) {
            pose = Some(pose_in(event, (distance / length_of(event)).min(1.0) as f32));
            distance -= length_of(event);
            if distance <= 0.0 {
                break;
            }
        }
        let vanished = (progress * self.seconds() - self.travel_seconds()).max(0.0) / VANISHING;
        pose.map(|(place, scale)| (place, scale * (1.0 - vanished as f32)))
    }
}

fn length_of(event: Event) -> f64 {
    match event {
        Event::Slide { .. } | Event::Wrap { .. } => event.steps().into(),
        Event::Jump { .. } => JUMP_LENGTH,
        Event::Fall { over_rim: Some(_), .. } => OVER_RIM,
        Event::Fall { over_rim: None, .. } | Event::Kick { .. } | Event::Change { .. } => 0.0,
    }
}

/// The place and the scale of a piece that is a `share` of the way through an event.
fn pose_in(event: Event, share: f32) -> (Point, f32) {
    let (first, last) = event.ends();
    let from = Point::centre_of(first);
    let to = Point::centre_of(last);
    match event {
        Event::Wrap { dir, .. } if share < 0.5 => (from + Point::toward(dir) * share, 1.0),
        Event::Wrap { dir, .. } => (to - Point::toward(dir) * (1.0 - share), 1.0),
        Event::Jump { .. } => (if share < 0.5 { from } else { to }, (1.0 - 2.0 * share).abs()),
        Event::Fall { over_rim: Some(dir), .. } => (from + Point::toward(dir) * (share * OVER_RIM as f32), 1.0),
        Event::Slide { .. } | Event::Fall { .. } | Event::Kick { .. } | Event::Change { .. } => {
            (from + (to - from) * share, 1.0)
        }
    }
}

pub(super) struct Animation {
    /// The tiles, and the cells of the robots and the blocks, before the first glide.
    settled: Board,
    cells: Vec<Cell>,
    robots: usize,
    /// The tiles as far as the first glide has changed them.
    shown: Board,
    glides: VecDeque<Glide>,
    /// How far the first glide has got, from 0 to 1.
    progress: f64,
}

impl Animation {
    pub fn new(board: &Board, start: &Position) -> Self {
        Self {
            settled: board.clone(),
            cells: start.standing().cells.to_vec(),
            robots: start.robots().len(),
            shown: board.clone(),
            glides: VecDeque::new(),
            progress: 0.0,
        }
    }

    pub fn push(&mut self, glide: Glide) {
        self.glides.push_back(glide);
    }

    pub fn is_running(&self) -> bool {
        !self.glides.is_empty()
    }

    pub fn board(&self) -> &Board {
        &self.shown
    }

    pub fn tick(&mut self, seconds: f64) {
        let Some(glide) = self.glides.front() else { return };
        // The further the picture is behind, the faster it catches up.
        self.progress += seconds * (self.glides.len() as f64).powi(2) / glide.seconds();
        while self.progress >= 1.0 {
            if let Some(done) = self.glides.pop_front().filter(|done| !done.is_void) {
                self.settled = self.with(done.changes_within(f64::INFINITY));
                self.cells[done.piece] = done.end;
            }
            self.progress = if self.glides.is_empty() { 0.0 } else { self.progress - 1.0 };
        }
        let changes = self.glides.front().map(|glide| glide.changes_within(glide.distance_at(self.progress)));
        self.shown = self.with(changes.unwrap_or_default());
    }

    fn with(&self, changes: Vec<(Cell, Terrain)>) -> Board {
        self.settled.during_play(self.settled.pieces().clone(), changes)
    }

    /// The robots, then the blocks that have not fallen.
    pub fn figures(&self) -> impl Iterator<Item = Figure> + '_ {
        self.cells.iter().enumerate().filter_map(|(index, &cell)| {
            let gliding = self.glides.front().filter(|glide| glide.piece == index);
            let resting = (cell != OFF_BOARD).then(|| (Point::centre_of(cell), 1.0));
            let (place, scale) = gliding.and_then(|glide| glide.pose_at(self.progress)).or(resting)?;
            let piece = index.checked_sub(self.robots).map_or(Piece::robot(index as u8), Piece::Block);
            Some(Figure { piece, place, scale })
        })
    }
}
