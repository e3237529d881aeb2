//! Playing a pack from its first level to its last, with a count of how each went.

use super::Play;
use crate::analysis::Findings;
use crate::editor::{Command, Source};

/// How one level went.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub source: Source,
    pub title: String,
    /// The fewest that the player has solved it in.
    pub moves: Option<u32>,
    pub best: Option<u32>,
    pub restarts: u32,
    pub hints: u32,
    pub saw_solution: bool,
    pub seconds: f64,
    pub was_played: bool,
}

impl Score {
    pub fn new(source: Source, title: String) -> Self {
        Self {
            source,
            title,
            moves: None,
            best: None,
            restarts: 0,
            hints: 0,
            saw_solution: false,
            seconds: 0.0,
            was_played: false,
        }
    }

    pub fn is_perfect(&self) -> bool {
        self.moves.is_some() && self.moves == self.best && !self.saw_solution
    }
}

pub struct Tour {
    /// Never empty.
    scores: Vec<Score>,
    current: usize,
    /// The current level is still being opened.
    pub(in crate::editor) is_arriving: bool,
}

impl Tour {
    pub(in crate::editor) fn new(scores: Vec<Score>) -> Option<Self> {
        (!scores.is_empty()).then_some(Self { scores, current: 0, is_arriving: true })
    }

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// The index of the level that is being played.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn score(&self) -> &Score {
        &self.scores[self.current]
    }

    pub fn place_of(&self, source: &Source) -> Option<usize> {
        self.scores.iter().position(|score| score.source == *source)
    }

    /// Returns whether there is such a level.
    pub(in crate::editor) fn go_to(&mut self, place: usize) -> bool {
        let exists = place < self.scores.len();
        if exists {
            self.current = place;
            self.is_arriving = true;
        }
        exists
    }

    /// Counts a command that `play` is about to carry out.
    pub(in crate::editor) fn count(&mut self, command: Command, play: &Play) {
        let score = &mut self.scores[self.current];
        match command {
            Command::Restart if !play.moves_made().is_empty() && !play.was_shown => score.restarts += 1,
            Command::Hint if !play.wants_hint && !play.is_won() => score.hints += 1,
            Command::PlaySolution => score.saw_solution = true,
            _ => {}
        }
    }

    /// Takes in how the game stands, `seconds` after the last time.
    pub(in crate::editor) fn keep_score(&mut self, play: &Play, findings: &Findings, seconds: f64) {
        let score = &mut self.scores[self.current];
        score.was_played = true;
        score.best = findings.verdict().moves();
        if !play.is_won() {
            score.seconds += seconds;
        } else if !play.was_shown {
            let made = play.moves_made().len() as u32;
            score.moves = Some(score.moves.map_or(made, |earlier| earlier.min(made)));
        }
    }
}
