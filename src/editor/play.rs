//! Play-testing. It works on its own copy of the robots, and never changes the board.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::Command;
use super::jobs::{Crash, Job, Jobs, Lane};
use crate::analysis::{Findings, Route};
use crate::board::{Board, Cell, Dir, Draft};
use crate::picture::Point;
use crate::rules::{Action, NoMove, Position, Rules};
use crate::search::{self, Move, Outcome, Path};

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
    /// The puzzle that is being played.
    pub(super) board: Board,
    rules: Arc<Rules>,
    position: Position,
    earlier: Vec<Position>,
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
        if let Some(lack) = board.lack() {
            return Err(lack);
        }
        let rules = Arc::new(Rules::new(board));
        let start = rules.start(board.pieces()).ok_or(Draft::NoRobot)?;
        Ok(Self {
            board: board.clone(),
            rules,
            position: start,
            earlier: Vec::new(),
            made: Vec::new(),
            chosen: 0,
            wants_hint: false,
            fell: false,
            glides: VecDeque::new(),
            progress: 0.0,
            playback: None,
            was_shown: false,
            outlook: None,
            search: None,
        })
    }

    pub fn moves_made(&self) -> &[Move] {
        &self.made
    }

    pub fn robots(&self) -> &[Cell] {
        self.position.robots()
    }

    pub fn is_won(&self) -> bool {
        self.rules.is_solved(&self.position)
    }

    /// The best way on from where the robots stand, once it is known.
    pub fn outlook(&self) -> Option<&Outcome> {
        self.outlook.as_ref()
    }

    /// The best move, if it was asked for and is known.
    pub fn hint(&self) -> Option<Move> {
        self.outlook.as_ref().filter(|_| self.wants_hint)?.path()?.moves.first().copied()
    }

    /// Does one of the commands of a play-test. `solution` is the one that the editor shows.
    pub(super) fn perform(&mut self, command: Command, solution: Option<&Arc<Route>>) {
        match (command, solution) {
            (Command::Slide(dir), _) => self.slide(dir),
            (Command::NextRobot, _) => self.next_robot(),
            (Command::TakeBack, _) => self.take_back(),
            (Command::Hint, _) => self.wants_hint = true,
            (Command::PlaySolution, Some(route)) => self.play_back(Arc::clone(&route.path)),
            _ => self.restart(),
        }
    }

    /// The player moves the chosen robot.
    pub fn slide(&mut self, dir: Dir) {
        let before = self.made.len();
        self.playback = None;
        self.make(self.chosen, dir);
        self.was_shown &= self.made.len() == before;
    }

    fn make(&mut self, mover: usize, dir: Dir) {
        let mut events = Vec::new();
        let played = self.rules.play(&self.position, Action { robot: mover as u8, dir }, &mut events);
        if self.is_won() || played == Err(NoMove::Blocked) {
            return;
        }
        let from = self.robots()[mover];
        let to =
            played.as_ref().map_or(events.last().map_or(from, |event| event.ends().1), |next| next.robots()[mover]);
        let step = Move { robot: mover as u8, dir, from, to };
        self.fell = played.is_err();
        self.glides.push_back(Glide { step, falls: self.fell });
        if let Ok(next) = played {
            self.made.push(step);
            self.earlier.push(std::mem::replace(&mut self.position, next));
            self.forget_outlook();
        }
    }

    fn forget_outlook(&mut self) {
        self.outlook = None;
        self.search = None;
        self.wants_hint = false;
    }

    /// A click picks the robot under it, or else sends the chosen one that way.
    pub fn click(&mut self, point: Point) {
        match self.robots().iter().position(|&cell| Point::centre_of(cell).row_col() == point.row_col()) {
            Some(robot) => (self.chosen, self.wants_hint) = (robot, false),
            None => self.slide((point - Point::centre_of(self.robots()[self.chosen])).main_dir()),
        }
    }

    pub fn next_robot(&mut self) {
        self.chosen = (self.chosen + 1) % self.robots().len();
        self.wants_hint = false;
    }

    pub fn take_back(&mut self) {
        self.playback = None;
        self.fell = false;
        if let Some(step) = self.made.pop() {
            self.chosen = step.robot.into();
            self.position = self.earlier.pop().unwrap_or(self.position.clone());
            self.glides.push_back(Glide {
                step: Move { from: step.to, to: step.from, dir: step.dir.opposite(), ..step },
                falls: false,
            });
            self.forget_outlook();
        }
    }

    pub fn restart(&mut self) {
        self.made.clear();
        if let Some(start) = self.earlier.drain(..).next() {
            self.position = start;
        }
        self.chosen = 0;
        self.playback = None;
        self.fell = false;
        self.was_shown = false;
        self.progress = 0.0;
        self.glides.clear();
        self.forget_outlook();
    }

    pub fn play_back(&mut self, solution: Arc<Path>) {
        self.restart();
        self.playback = Some((solution, PLAYBACK_PAUSE));
        self.was_shown = true;
    }

    pub fn is_animating(&self) -> bool {
        !self.glides.is_empty() || self.playback.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Lets `seconds` pass.
    pub(super) fn tick(&mut self, seconds: f64, findings: &Findings, jobs: &Jobs) -> Result<(), Crash> {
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
            self.look_ahead(findings, jobs)?;
        }
        self.chosen = self.hint().map_or(self.chosen, |hint| hint.robot.into());
        Ok(())
    }

    fn look_ahead(&mut self, findings: &Findings, jobs: &Jobs) -> Result<(), Crash> {
        // At the start, the board's own search is the one to wait for.
        if self.made.is_empty() {
            let outcome = |route: &Arc<Route>| Outcome::Solved((*route.path).clone());
            self.outlook = findings.solution().map(|route| route.map_or(Outcome::Unsolvable, outcome));
            return Ok(());
        }
        self.search.get_or_insert_with(|| {
            let solver = search::Solver::new(Arc::clone(&self.rules), self.position.clone());
            jobs.start(Lane::Hint, move |budget| solver.outcome(&budget.within(HINT_TIME)))
        });
        if let Some(result) = Job::finish(&mut self.search, Duration::from_millis(1)) {
            // After a crash, the search is not started again.
            self.outlook = Some(Outcome::GaveUp { at_least: 0, why: search::Halt::Cancelled });
            self.outlook = Some(result?);
        }
        Ok(())
    }

    /// Where a robot is shown, in columns and rows, and at what share of its size.
    pub fn shown(&self, robot: usize) -> (Point, f32) {
        let Some(place) = self.glides.iter().position(|glide| usize::from(glide.step.robot) == robot) else {
            return (Point::centre_of(self.robots()[robot]), 1.0);
        };
        let glide = self.glides[place];
        let elapsed = if place == 0 { self.progress * glide.seconds() } else { 0.0 };
        let sliding = glide.seconds() - if glide.falls { FALL } else { 0.0 };
        let from = Point::centre_of(glide.step.from);
        let to = Point::centre_of(glide.step.to);
        let share = (elapsed / sliding).min(1.0) as f32;
        (from + (to - from) * (1.0 - (1.0 - share).powi(2)), 1.0 - ((elapsed - sliding).max(0.0) / FALL) as f32)
    }
}
