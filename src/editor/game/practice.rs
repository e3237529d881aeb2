//! A practice: a target is dealt, the player bids against the clock, plays the bid out, and is shown the best.

use crate::board::{Cell, Target};
use crate::editor::{Command, DocumentId, Play};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Dealing,
    /// The clock runs, and no robot moves.
    Thinking,
    Playing,
    /// The best solution is no secret any more.
    Revealed,
}

/// How the player has solved a round.
#[derive(Clone, Debug)]
pub struct Solved {
    pub moves: u32,
    /// Where that left the robots.
    pub robots: Vec<Cell>,
}

pub struct Practice {
    pub(in crate::editor) document: DocumentId,
    pub phase: Phase,
    /// What to go back to if nothing is dealt.
    phase_before_dealing: Phase,
    /// Those that have been dealt since they were last all played, the latest last.
    played: Vec<Target>,
    pub round: u32,
    /// While the player thinks, it is what has been typed so far.
    pub bid: Option<u32>,
    /// The time that the player has thought for.
    pub seconds: f64,
    pub solved: Option<Solved>,
    /// The rounds that were played out or given up.
    pub finished: u32,
    /// The rounds that were solved within their bid.
    pub bids_made: u32,
}

impl Practice {
    pub(in crate::editor) fn new(document: DocumentId) -> Self {
        Self {
            document,
            phase: Phase::Dealing,
            phase_before_dealing: Phase::Dealing,
            finished: 0,
            played: Vec::new(),
            round: 0,
            bid: None,
            seconds: 0.0,
            solved: None,
            bids_made: 0,
        }
    }

    /// That of this round.
    pub fn target(&self) -> Option<Target> {
        self.played.last().copied()
    }

    pub(in crate::editor) fn played(&self) -> &[Target] {
        &self.played
    }

    pub(in crate::editor) fn begin_dealing(&mut self) {
        self.phase_before_dealing = std::mem::replace(&mut self.phase, Phase::Dealing);
    }

    /// The deal has failed or been cancelled, so the last round goes on.
    pub(in crate::editor) fn call_off_dealing(&mut self) {
        self.phase = self.phase_before_dealing;
    }

    /// A target that comes again starts the pile anew.
    pub(in crate::editor) fn begin_round(&mut self, target: Target) {
        let mut played = std::mem::take(&mut self.played);
        if played.contains(&target) {
            played.clear();
        }
        played.push(target);
        let round = self.round + 1;
        *self = Self {
            phase: Phase::Thinking,
            played,
            round,
            finished: self.finished,
            bids_made: self.bids_made,
            ..Self::new(self.document)
        };
    }

    pub(in crate::editor) fn take_bid(&mut self, moves: u32) {
        if self.phase == Phase::Thinking {
            self.bid = Some(moves);
            self.phase = Phase::Playing;
        }
    }

    /// Adds a digit to the bid that is being typed, or with `None` takes the last one back.
    pub(in crate::editor) fn type_digit(&mut self, digit: Option<u32>) {
        if self.phase == Phase::Thinking {
            let so_far = self.bid.unwrap_or(0);
            let typed = digit.map_or(so_far / 10, |digit| so_far % 1000 * 10 + digit);
            self.bid = (typed > 0).then_some(typed);
        }
    }

    pub fn lets_robots_move(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Revealed)
    }

    /// Whether a command of play may be used now; `None` if the practice has no say in it.
    pub(in crate::editor) fn allows(&self, command: Command) -> Option<bool> {
        match command {
            Command::GoOn | Command::TakeBack if self.phase == Phase::Thinking => Some(self.bid.is_some()),
            Command::Slide(_) | Command::TakeBack | Command::Restart => Some(self.lets_robots_move()),
            Command::Hint | Command::GoOn | Command::NextRound => Some(self.phase == Phase::Revealed),
            Command::DealAnother => Some(self.phase != Phase::Dealing),
            _ => None,
        }
    }

    /// Takes in how the game stands, `seconds` after the last time.
    pub(in crate::editor) fn follow(&mut self, play: &Play, seconds: f64) {
        match self.phase {
            Phase::Thinking | Phase::Playing if play.was_shown => {
                self.bid = self.bid.filter(|_| self.phase == Phase::Playing);
                self.finished += 1;
                self.phase = Phase::Revealed;
            }
            Phase::Thinking => self.seconds += seconds,
            Phase::Playing if play.is_won() => {
                let moves = play.moves_made().len() as u32;
                self.bids_made += u32::from(Some(moves) <= self.bid);
                self.solved = Some(Solved { moves, robots: play.robots().to_vec() });
                self.finished += 1;
                self.phase = Phase::Revealed;
            }
            Phase::Dealing | Phase::Playing | Phase::Revealed => {}
        }
    }
}
