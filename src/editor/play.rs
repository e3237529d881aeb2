//! Play-testing. It works on its own copy of the robots, and never changes the board.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::job::{Crash, Job, Wake};
use crate::board::{Board, Cell, Dir, Draft};
use crate::picture::Point;
use crate::rules::{Rules, Step};
use crate::search::{self, Budget, Move, Outcome, Path};

/// Seconds between the moves of a playback.
const PLAYBACK_PAUSE: f64 = 0.3;
const HINT_TIME: Duration = Duration::from_secs(30);

/// A move as it is shown. The game is always ahead of what is shown, so no key press waits for an animation.
#[derive(Clone, Copy, Debug)]
struct Glide {
    step: Move,
    /// It ends in a pit, and the robot comes back.
    falls: bool,
}

impl Glide {
    fn seconds(self) -> f64 {
        0.07 + 0.045 * f64::from(self.step.from.distance(self.step.to)).sqrt().min(5.0)
            + if self.falls { FALL } else { 0.0 }
    }
}

const FALL: f64 = 0.3;

pub struct Play {
    rules: Arc<Rules>,
    goal: Cell,
    robots: Vec<Cell>,
    made: Vec<Move>,
    /// The robot that the keys move.
    pub chosen: usize,
    pub wants_hint: bool,
    /// Whether the last move that was tried ended in a pit.
    pub fell: bool,
    glides: VecDeque<Glide>,
    /// How far the first glide has got, from 0 to 1.
    progress: f64,
    /// The solution being shown, and the seconds until its next move.
    playback: Option<(Arc<Path>, f64)>,
    /// Whether this game was played back, and not played.
    pub was_shown: bool,
    /// The best way on from here.
    outlook: Option<Outcome>,
    search: Option<Job<Outcome>>,
}

impl Play {
    pub fn new(board: &Board) -> Result<Self, Draft> {
        let (_, goal) = board.ends()?;
        let (rules, robots) = (Arc::new(Rules::new(board)), board.pieces().robots());
        let (made, chosen, wants_hint, fell, glides, progress, playback, was_shown, outlook, search) =
            Default::default();
        Ok(Self {
            rules,
            goal,
            robots,
            made,
            chosen,
            wants_hint,
            fell,
            glides,
            progress,
            playback,
            was_shown,
            outlook,
            search,
        })
    }

    pub fn moves_made(&self) -> &[Move] {
        &self.made
    }

    pub fn robots(&self) -> &[Cell] {
        &self.robots
    }

    pub fn is_won(&self) -> bool {
        self.robots[0] == self.goal
    }

    /// The best way on from where the robots stand, once it is known.
    pub fn outlook(&self) -> Option<&Outcome> {
        self.outlook.as_ref()
    }

    /// The best move, if it was asked for and is known.
    pub fn hint(&self) -> Option<Move> {
        self.outlook.as_ref().filter(|_| self.wants_hint)?.path()?.moves.first().copied()
    }

    /// The player moves the chosen robot.
    pub fn slide(&mut self, dir: Dir) {
        self.playback = None;
        self.make(self.chosen, dir);
    }

    fn make(&mut self, mover: usize, dir: Dir) {
        let step = |to| Move { robot: mover as u8, dir, from: self.robots[mover], to };
        let glide = match self.rules.step(&self.robots, mover, dir) {
            _ if self.is_won() => return,
            Step::Blocked => return,
            Step::Halted(to) => Glide { step: step(to), falls: false },
            Step::Fell(pit) => Glide { step: step(pit), falls: true },
        };
        self.glides.push_back(glide);
        self.fell = glide.falls;
        if !glide.falls {
            self.made.push(glide.step);
            self.robots[mover] = glide.step.to;
            self.forget_outlook();
        }
    }

    fn forget_outlook(&mut self) {
        (self.outlook, self.search, self.wants_hint) = (None, None, false);
    }

    /// A click picks the robot under it, or else sends the chosen one that way.
    pub fn click(&mut self, point: Point) {
        match self.robots.iter().position(|&cell| Point::centre_of(cell).row_col() == point.row_col()) {
            Some(robot) => (self.chosen, self.wants_hint) = (robot, false),
            None => self.slide((point - Point::centre_of(self.robots[self.chosen])).main_dir()),
        }
    }

    pub fn next_robot(&mut self) {
        (self.chosen, self.wants_hint) = ((self.chosen + 1) % self.robots.len(), false);
    }

    pub fn take_back(&mut self) {
        (self.playback, self.fell) = (None, false);
        if let Some(step) = self.made.pop() {
            self.chosen = step.robot.into();
            self.robots[self.chosen] = step.from;
            self.glides.push_back(Glide {
                step: Move { from: step.to, to: step.from, dir: step.dir.opposite(), ..step },
                falls: false,
            });
            self.forget_outlook();
        }
    }

    pub fn restart(&mut self) {
        self.made.drain(..).rev().for_each(|step| self.robots[usize::from(step.robot)] = step.from);
        (self.chosen, self.playback, self.fell, self.was_shown, self.progress) = (0, None, false, false, 0.0);
        self.glides.clear();
        self.forget_outlook();
    }

    pub fn play_back(&mut self, solution: Arc<Path>) {
        self.restart();
        (self.playback, self.was_shown) = (Some((solution, PLAYBACK_PAUSE)), true);
    }

    pub fn is_animating(&self) -> bool {
        !self.glides.is_empty() || self.playback.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.outlook.is_none()
    }

    /// Lets `seconds` pass.
    pub(super) fn tick(&mut self, seconds: f64, wake: &Wake) -> Result<(), Crash> {
        // The further the picture is behind, the faster it catches up.
        if let Some(glide) = self.glides.front() {
            self.progress += seconds * (self.glides.len() as f64).powi(2) / glide.seconds();
            while self.progress >= 1.0 {
                self.glides.pop_front();
                self.progress = if self.glides.is_empty() { 0.0 } else { self.progress - 1.0 };
            }
        } else if let Some((path, pause)) = self.playback.take() {
            let next = path.moves.get(self.made.len()).copied();
            self.playback = next.map(|_| (path, if pause > 0.0 { pause - seconds } else { PLAYBACK_PAUSE }));
            if let Some(step) = next.filter(|_| pause <= 0.0) {
                self.chosen = step.robot.into();
                self.make(self.chosen, step.dir);
            }
        }

        if self.outlook.is_none() {
            let (rules, robots, goal) = (Arc::clone(&self.rules), self.robots.clone(), self.goal);
            let solve = move |budget: &Budget| search::solve_from(&rules, &robots, goal, budget, &|_| ());
            let patience = Duration::from_millis(self.search.is_none().into());
            if let Some(result) = self
                .search
                .get_or_insert_with(|| Job::start(wake, Budget::default().within(HINT_TIME), solve))
                .wait(patience)
            {
                // After a crash, the search is not started again.
                self.outlook = Some(Outcome::GaveUp { at_least: 0, why: search::Halt::Cancelled });
                self.outlook = Some(result?);
            }
        }
        self.chosen = self.hint().map_or(self.chosen, |hint| hint.robot.into());
        Ok(())
    }

    /// Where a robot is shown, in columns and rows, and at what share of its size.
    pub fn shown(&self, robot: usize) -> (Point, f32) {
        let Some(place) = self.glides.iter().position(|glide| usize::from(glide.step.robot) == robot) else {
            return (Point::centre_of(self.robots[robot]), 1.0);
        };
        let glide = self.glides[place];
        let elapsed = if place == 0 { self.progress * glide.seconds() } else { 0.0 };
        let sliding = glide.seconds() - if glide.falls { FALL } else { 0.0 };
        let (from, to, share) =
            (Point::centre_of(glide.step.from), Point::centre_of(glide.step.to), (elapsed / sliding).min(1.0) as f32);
        (from + (to - from) * (1.0 - (1.0 - share).powi(2)), 1.0 - ((elapsed - sliding).max(0.0) / FALL) as f32)
    }
}
