//! The board game: setting a table up, and going on from round to round, by hand or in a practice.

use super::document::{Buffer, Edited, Task};
use super::files::ShelfChange;
use super::game::{Choice, Deal, Dealt, Phase, Practice};
use super::tabs::Placement;
use super::workspace::Workspace;
use super::{Command, Document, DocumentId, Editor, Play};
use crate::board::{Cell, Corner, TargetColour};
use crate::generate::{board_game, set_up_game};

/// With the robot, these make the game's usual four.
const HELPERS: usize = 3;

impl Editor {
    pub(super) fn new_board_game(&mut self) {
        let board = board_game(HELPERS, fastrand::u64(..));
        self.workspace.tabs.add(Document::new(Buffer::new(board)), Placement::OwnTab);
    }

    pub(super) fn keep_quarter(&mut self, id: DocumentId, corner: Corner, name: &str) {
        match self.document_by_id(id).map(|document| document.board().quarter(corner)) {
            Some(Ok(mut quarter)) => {
                quarter.setup.name = name.into();
                self.files.shelve(ShelfChange::Keep(Box::new(quarter)));
            }
            Some(Err(why)) => self.workspace.notices.warn(why),
            None => {}
        }
    }

    /// A new game on a board of kept quarters.
    pub(super) fn assemble(&mut self, choice: &Choice) {
        match self.shelf().assemble(choice) {
            Ok(layout) => {
                let board = set_up_game(layout, HELPERS, fastrand::u64(..));
                self.workspace.tabs.add(Document::new(Buffer::new(board)), Placement::OwnTab);
            }
            Err(why) => self.workspace.notices.warn(why),
        }
    }

    /// Whether what follows a win is the next round on this board, and not the next board.
    pub fn goes_round_by_round(&self) -> bool {
        self.tour.is_none() && !self.board().targets().is_empty() && self.board().allows_next_round().is_ok()
    }

    /// Leaves the robots where the player's own solution ended, or else the one on show.
    pub(super) fn next_round(&mut self, id: DocumentId) {
        let own = match &self.practice {
            Some(practice) => practice.solved.as_ref().map(|solved| solved.robots.clone()),
            None => self.play().filter(|play| play.is_won()).map(|play| play.robots().to_vec()),
        };
        let Some(document) = self.workspace.tabs.get_mut(id) else { return };
        let robots = own.unwrap_or_else(|| after_the_solution(document));
        match document.board().next_round(&robots) {
            Ok(_) if self.practice.is_some() => self.deal(Some(&robots)),
            Ok(board) => {
                document.editing.replace("next round", board);
                // The next target is picked on the board.
                self.play = None;
            }
            Err(why) => self.workspace.notices.warn(why),
        }
    }

    /// On the board on show if it has targets, and else on a new game.
    pub(super) fn toggle_practice(&mut self) {
        self.tour = None;
        self.comparison = None;
        self.play = None;
        if self.practice.take().is_some() {
            return self.workspace.tabs.active_mut().queue.cancel();
        }
        if self.board().targets().is_empty() {
            self.new_board_game();
        }
        match self.board().allows_next_round() {
            Ok(()) => {
                self.practice = Some(Practice::new(self.document().id()));
                self.deal(None);
            }
            Err(why) => self.workspace.notices.warn(why),
        }
    }

    /// While a bid is being typed, going on makes it, and taking back drops its last digit.
    pub(super) fn edit_bid(&mut self, command: Command) {
        let Some(practice) = &mut self.practice else { return };
        match (command, practice.bid) {
            (Command::GoOn, Some(bid)) => practice.take_bid(bid),
            _ => practice.type_digit(None),
        }
    }

    /// Starts to look for the next target, with the robots on these cells, or else where they are.
    pub(super) fn deal(&mut self, robots: Option<&[Cell]>) {
        let Workspace { tabs, prefs, jobs, .. } = &mut self.workspace;
        let Some(practice) = &mut self.practice else { return };
        let Some(document) = tabs.get_mut(practice.document) else { return };
        let moved = robots.and_then(|robots| document.board().next_round(robots).ok());
        let deal = Deal {
            board: moved.unwrap_or_else(|| document.board().clone()),
            played: practice.played().to_vec(),
            least_moves: prefs.least_moves_in_practice,
            seed: fastrand::u64(..),
        };
        practice.begin_dealing();
        document.start(Task::Deal(Box::new(deal)), jobs);
    }

    /// The robots' move and the new target are one step of the history.
    pub(super) fn begin_round(&mut self, id: DocumentId, dealt: Dealt) {
        let Workspace { tabs, notices, jobs, .. } = &mut self.workspace;
        let Some(practice) = self.practice.as_mut().filter(|practice| practice.document == id) else { return };
        let Some(document) = tabs.get_mut(id) else { return };
        let news = dealt.has_moved_the_robots.then(|| "No target was far enough, so the robots have moved".to_owned());
        // A game that was only dealt is no more worth saving after another round.
        let is_only_dealt = document.source().is_none() && !document.is_unsaved();
        document.take_edit(Edited::Board { label: "next round", board: dealt.board, news }, jobs, notices);
        if is_only_dealt {
            document.editing.set_saved(Some(document.board().clone()));
        }
        practice.begin_round(dealt.target);
        self.play = Play::new(document.board()).ok();
        if let Some(play) = self.play.as_mut().filter(|_| dealt.target.colour == TargetColour::Any) {
            play.let_any_robot_win();
        }
    }

    /// Keeps the practice up with the game, `seconds` after the last time. It ends with the play, or with its tab.
    pub(super) fn follow_practice(&mut self, seconds: f64) {
        let Some(practice) = &mut self.practice else { return };
        let document = self.workspace.tabs.active();
        match &self.play {
            _ if document.id() != practice.document => self.practice = None,
            _ if practice.phase == Phase::Dealing && !document.queue.is_idle() => {}
            Some(_) if practice.phase == Phase::Dealing => practice.call_off_dealing(),
            Some(play) => practice.follow(play, seconds),
            None => self.practice = None,
        }
    }
}

/// The robots' cells at the end of the solution on show, if there is one.
fn after_the_solution(document: &Document) -> Vec<Cell> {
    let robots = document.board().pieces().robots();
    document.route().map(|route| route.path.robots_after(&robots)).unwrap_or(robots)
}
