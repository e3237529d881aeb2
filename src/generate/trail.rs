//! The shape of a solution on the board.

use crate::board::{Area, Cell};
use crate::rules::Event;
use crate::search::Path;

/// How many slides before it a slide is compared with. More would make long solutions slow, and tell nothing new.
const MEMORY: usize = 40;

#[derive(Clone, Debug, Default)]
pub struct Trail {
    pub moves: u32,
    /// The cells that robots and blocks travel.
    pub steps: u32,
    /// The moves of one cell, and of two.
    pub single_steps: u32,
    pub double_steps: u32,
    /// Pairs of slides of which each goes on to either side of the other.
    pub crossings: u32,
    /// Slides that go over some of an earlier one.
    pub retraced: u32,
    /// The robot's moves that end farther from the goal than they began.
    pub away: u32,
    /// Each straight part.
    pub slides: Vec<Area>,
}

impl Trail {
    pub fn of(path: &Path, goal: Option<Cell>) -> Self {
        let mut trail =
            Self { moves: path.move_count(), slides: Vec::with_capacity(path.moves.len()), ..Self::default() };
        for (index, made) in path.moves.iter().enumerate() {
            let mut steps = 0;
            for event in path.events_of(index) {
                steps += u32::from(event.steps());
                if let Event::Slide { from, to, .. } = event {
                    trail.add(Area::between(from, to));
                }
            }
            trail.steps += steps;
            trail.single_steps += u32::from(steps == 1);
            trail.double_steps += u32::from(steps == 2);
            let leads_away = goal.is_some_and(|goal| made.to.distance(goal) > made.from.distance(goal));
            trail.away += u32::from(made.robot == 0 && leads_away);
        }
        trail
    }

    fn add(&mut self, slide: Area) {
        let is_within = |line: Area, cell: Cell| cell != line.min && cell != line.max;
        let mut retraces = false;
        for &earlier in self.slides.iter().rev().take(MEMORY) {
            match earlier.overlap(slide) {
                Some(Area { min, max }) if min != max => retraces = true,
                Some(Area { min, .. }) => self.crossings += u32::from(is_within(earlier, min) && is_within(slide, min)),
                None => {}
            }
        }
        self.retraced += u32::from(retraces);
        self.slides.push(slide);
    }

    /// In cells a move.
    pub fn mean_slide(&self) -> f64 {
        f64::from(self.steps) / f64::from(self.moves.max(1))
    }

    /// The least area that holds all of it.
    pub fn bounds(&self) -> Option<Area> {
        self.slides.iter().copied().reduce(Area::joined)
    }
}
