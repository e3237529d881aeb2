//! A game: the moves that are made, taken back and played back.

use std::sync::Arc;

use super::animation::{Animation, Figure, Glide};
use super::hints::{Hints, Outlook};
use crate::analysis::{Findings, Route};
use crate::board::{Board, Cell, Dir, Draft};
use crate::editor::Command;
use crate::editor::jobs::{Crash, Jobs};
use crate::picture::Point;
use crate::rules::{Action, Event, Position, Rules, Setback};
use crate::search::{Move, Path};

/// Seconds between the moves of a playback.
const PLAYBACK_PAUSE: f64 = 0.3;

/// What it takes to undo a move.
struct Turn {
    before: Position,
    glide: Glide,
}

pub struct Play {
    /// The puzzle that is being played.
    pub(in crate::editor) board: Board,
    rules: Arc<Rules>,
    position: Position,
    made: Vec<Move>,
    /// One for each move that is made.
    turns: Vec<Turn>,
    /// The robot that the keys move.
    pub chosen: usize,
    pub wants_hint: bool,
    /// Of the last move that was tried.
    pub setback: Option<Setback>,
    animation: Animation,
    /// The solution being shown, and the seconds until its next move.
    playback: Option<(Arc<Path>, f64)>,
    /// Whether this game was played back, and not played.
    pub was_shown: bool,
    hints: Hints,
    /// The goal is a target that any robot may take.
    any_robot_wins: bool,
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
            animation: Animation::new(board, &start),
            position: start,
            made: Vec::new(),
            turns: Vec::new(),
            chosen: 0,
            wants_hint: false,
            setback: None,
            playback: None,
            was_shown: false,
            hints: Hints::default(),
            any_robot_wins: false,
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves_made(&self) -> &[Move] {
        &self.made
    }

    /// Whether the move that was made with this index is a kick.
    pub fn is_kick(&self, index: usize) -> bool {
        self.turns.get(index).is_some_and(|turn| turn.glide.piece >= self.robots().len())
    }

    pub fn robots(&self) -> &[Cell] {
        self.position.robots()
    }

    pub fn is_won(&self) -> bool {
        self.rules.is_solved(&self.position) || (self.any_robot_wins && self.is_won_by_a_helper())
    }

    /// The robot that has won, if one has.
    pub fn winner(&self) -> u8 {
        self.made.last().filter(|_| self.any_robot_wins).map_or(0, |last| last.robot)
    }

    /// The robot that is chosen to begin with must not tell which is the quickest.
    pub(in crate::editor) fn let_any_robot_win(&mut self) {
        self.any_robot_wins = true;
        self.chosen = (0..self.robots().len()).min_by_key(|&number| self.board.colour_of(number as u8)).unwrap_or(0);
    }

    /// Whether the same moves solve the board if the helper that moved last is made the robot.
    fn is_won_by_a_helper(&self) -> bool {
        let Some(last) = self.made.last().filter(|last| Some(last.to) == self.board.pieces().goal) else {
            return false;
        };
        let mut board = self.board.clone();
        board.make_the_robot(last.robot);
        let rules = Rules::new(&board);
        let end = self.made.iter().fold(rules.start(board.pieces()), |position, step| {
            let position = position?;
            let robot = position.robots().iter().position(|&cell| cell == step.from)? as u8;
            rules.play(&position, Action { robot, dir: step.dir }, &mut ()).ok()
        });
        end.is_some_and(|end| rules.is_solved(&end))
    }

    /// The best way on from here, once it is known.
    pub fn outlook(&self) -> Option<Outlook> {
        self.hints.outlook
    }

    /// The best move, if it was asked for and is known.
    pub fn hint(&self) -> Option<Move> {
        match self.outlook() {
            Some(Outlook::Solvable { next, .. }) if self.wants_hint => next,
            _ => None,
        }
    }

    /// The tiles as they are shown now. Its pieces are those of the start: see [`Self::figures`].
    pub fn shown_board(&self) -> &Board {
        self.animation.board()
    }

    /// The robots and the blocks as they are shown now.
    pub fn figures(&self) -> impl Iterator<Item = Figure> + '_ {
        self.animation.figures()
    }

    /// Does one of the commands of a play-test. `solution` is the one that the editor shows.
    pub(in crate::editor) fn perform(&mut self, command: Command, solution: Option<&Arc<Route>>) {
        match (command, solution) {
            (Command::Slide(dir), _) => self.slide(dir),
            (Command::NextRobot, _) => self.choose((self.chosen + 1) % self.robots().len()),
            (Command::TakeBack, _) => self.take_back(),
            (Command::Hint, _) => self.wants_hint = true,
            (Command::PlaySolution, Some(route)) => self.play_back(Arc::clone(&route.path)),
            _ => self.restart(),
        }
    }

    /// The player moves the chosen robot.
    fn slide(&mut self, dir: Dir) {
        let before = self.made.len();
        self.playback = None;
        self.make(dir);
        self.was_shown &= self.made.len() == before;
    }

    fn make(&mut self, dir: Dir) {
        let robot = self.chosen as u8;
        let mut events = Vec::new();
        let played = self.rules.play(&self.position, Action { robot, dir }, &mut events);
        if self.is_won() || events.iter().all(|event| matches!(event, Event::Kick { .. })) {
            return;
        }
        let cells = self.position.standing().cells;
        let kicked = cells.iter().position(|&block| events.first() == Some(&Event::Kick { block }));
        let piece = kicked.unwrap_or(self.chosen);
        self.setback = played.as_ref().err().map(|&why| Setback::of(why, &events));
        let Ok(next) = played else {
            return self.animation.push(Glide { piece, events, end: cells[piece], is_void: true });
        };
        let glide = Glide { piece, events, end: next.standing().cells[piece], is_void: false };
        self.animation.push(glide.clone());
        self.made.push(Move { robot, dir, from: cells[self.chosen], to: next.robots()[self.chosen] });
        self.turns.push(Turn { before: std::mem::replace(&mut self.position, next), glide });
        self.forget_outlook();
    }

    fn forget_outlook(&mut self) {
        self.hints.forget();
        self.wants_hint = false;
    }

    /// A click picks the robot under it, or else sends the chosen one that way.
    pub fn click(&mut self, point: Point) {
        match self.robots().iter().position(|&cell| Point::centre_of(cell).row_col() == point.row_col()) {
            Some(robot) => self.choose(robot),
            None => self.slide((point - Point::centre_of(self.robots()[self.chosen])).main_dir()),
        }
    }

    fn choose(&mut self, robot: usize) {
        self.chosen = robot;
        self.wants_hint = false;
    }

    fn take_back(&mut self) {
        self.playback = None;
        self.setback = None;
        if let Some((step, Turn { before, glide })) = self.made.pop().zip(self.turns.pop()) {
            self.chosen = step.robot.into();
            self.animation.push(glide.reversed(before.standing().cells[glide.piece]));
            self.position = before;
            self.forget_outlook();
        }
    }

    fn restart(&mut self) {
        self.made.clear();
        if let Some(first) = self.turns.drain(..).next() {
            self.position = first.before;
        }
        if !self.any_robot_wins {
            self.chosen = 0;
        }
        self.playback = None;
        self.setback = None;
        self.was_shown = false;
        self.animation = Animation::new(&self.board, &self.position);
        self.forget_outlook();
    }

    fn play_back(&mut self, solution: Arc<Path>) {
        self.restart();
        self.playback = Some((solution, PLAYBACK_PAUSE));
        self.was_shown = true;
    }

    pub fn is_animating(&self) -> bool {
        self.animation.is_running() || self.playback.is_some()
    }

    pub fn is_thinking(&self) -> bool {
        self.hints.is_thinking()
    }

    /// Lets `seconds` pass.
    pub(in crate::editor) fn tick(&mut self, seconds: f64, findings: &Findings, jobs: &Jobs) -> Result<(), Crash> {
        if self.animation.is_running() {
            self.animation.tick(seconds);
        } else if let Some((path, pause)) = self.playback.take() {
            let next = path.moves.get(self.made.len()).copied();
            self.playback = next.map(|_| (path, if pause > 0.0 { pause - seconds } else { PLAYBACK_PAUSE }));
            if let Some(step) = next.filter(|_| pause <= 0.0) {
                self.chosen = step.robot.into();
                self.make(step.dir);
            }
        }
        self.hints.look_ahead(&self.rules, &self.position, &self.made, findings, jobs)?;
        self.chosen = self.hint().map_or(self.chosen, |hint| hint.robot.into());
        Ok(())
    }
}
