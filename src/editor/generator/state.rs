//! A run of the generator, and the gallery that it fills.

use std::sync::Arc;
use std::time::Duration;

use super::card::Card;
use super::settings::Settings;
use crate::board::Board;
use crate::editor::DocumentId;
use crate::editor::jobs::{Crash, Job, Jobs, Lane};
use crate::generate::{Gallery, Impossible, Request, generate};

/// How the last run stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    NotBegun,
    Refused(Impossible),
    Running,
    Met,
    /// With what came of it.
    NotMet(String),
}

#[derive(Default)]
pub struct Generator {
    settings: Settings,
    /// The document that is being filled, and its board when that began.
    filled: Option<(DocumentId, Board)>,
    standing: Standing,
    /// The original if the boards are variations, then the boards so far. With none, the nearest miss.
    cards: Vec<Card>,
    originals: usize,
    /// The board of this gallery that was last tried, and the document that got it.
    tried: Option<(Board, DocumentId)>,
    run: Option<(Request, Arc<Gallery>)>,
    job: Option<Job<()>>,
}

impl Generator {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Whether the first card is the board that the others vary.
    pub fn is_varying(&self) -> bool {
        self.originals > 0
    }

    /// The board that is being filled.
    pub fn filled_board(&self) -> Option<&Board> {
        self.filled.as_ref().map(|(_, board)| board)
    }

    pub fn is_tried(&self, card: &Card) -> bool {
        self.tried.as_ref().is_some_and(|(board, _)| *board == card.found.board)
    }

    /// The share of its time that a run has used, while there is one.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| (job.age().as_secs_f32() / self.settings.seconds as f32).min(1.0))
    }

    pub(in crate::editor) fn filled_document(&self) -> Option<DocumentId> {
        self.filled.as_ref().map(|&(document, _)| document)
    }

    pub(in crate::editor) fn seed(&self) -> u64 {
        self.run.as_ref().map_or(self.settings.request.seed, |(request, _)| request.seed)
    }

    /// Notes that `document` got the board of `card`. Returns the document that got one of this gallery before.
    pub(in crate::editor) fn note_try(&mut self, card: &Card, document: DocumentId) -> Option<DocumentId> {
        self.tried.replace((card.found.board.clone(), document)).map(|(_, earlier)| earlier)
    }

    /// Turns to new boards, or to the filling of one. Boards that were made for that stay, to try another of them.
    pub(in crate::editor) fn open(&mut self, filled: Option<(DocumentId, Board)>, jobs: &Jobs) {
        let is_as_before = match (&self.filled, &filled) {
            (None, None) => true,
            (Some((old_document, old)), Some((document, board))) => {
                let is_of_gallery = |card: &Card| card.found.board.same_puzzle(board) && old.locks() == board.locks();
                old_document == document && (old == board || self.cards.iter().any(is_of_gallery))
            }
            _ => false,
        };
        let is_worth_keeping = self.standing == Standing::Met || self.tried.is_some() || self.job.is_some();
        if !is_as_before || !is_worth_keeping {
            self.filled = filled;
            self.start(jobs);
        }
    }

    /// Returns whether the request is another one now.
    pub(in crate::editor) fn set_up(&mut self, settings: Settings) -> bool {
        let old = std::mem::replace(&mut self.settings, settings);
        old.request != self.settings.request
    }

    /// Fills the gallery with other boards.
    pub(in crate::editor) fn start(&mut self, jobs: &Jobs) {
        if !self.settings.keeps_seed {
            self.settings.request.seed = random_seed();
        }
        let mut request = self.settings.request.clone();
        if let Some(board) = self.filled_board() {
            request.base = board.clone();
        }
        self.tried = None;
        self.run(request, None, jobs);
    }

    /// Fills the gallery with the board that has this index, and variations of it.
    pub(in crate::editor) fn vary(&mut self, index: usize, jobs: &Jobs) {
        let (Some(card), Some((last, _))) = (self.cards.get(index), &self.run) else { return };
        let request = Request {
            base: card.found.board.clone(),
            varies: true,
            wanted: last.level(index),
            count: (self.settings.request.count - 1).max(1),
            rising: false,
            seed: if self.settings.keeps_seed { last.seed.wrapping_add(1) } else { random_seed() },
            ..last.clone()
        };
        self.tried.take_if(|(board, _)| *board != card.found.board);
        self.run(request, Some(card.clone()), jobs);
    }

    fn run(&mut self, request: Request, original: Option<Card>, jobs: &Jobs) {
        self.cards = Vec::from_iter(original);
        self.originals = self.cards.len();
        self.job = None;
        if let Err(refusal) = request.validate() {
            self.standing = Standing::Refused(refusal);
            return;
        }
        let time = Duration::from_secs(self.settings.seconds.into());
        let gallery = Arc::new(Gallery::new(&request));
        self.standing = Standing::Running;
        self.run = Some((request.clone(), Arc::clone(&gallery)));
        self.job = Some(jobs.start(Lane::Generator, move |budget| {
            generate(&request, &gallery, &budget.within(time)).unwrap_or_default();
        }));
    }

    pub(in crate::editor) fn stop(&self) {
        if let Some(job) = &self.job {
            job.cancel();
        }
    }

    pub(in crate::editor) fn tick(&mut self) -> Result<(), Crash> {
        let Some((request, gallery)) = self.run.as_ref().filter(|_| self.job.is_some()) else { return Ok(()) };
        let ended = Job::finish(&mut self.job, Duration::ZERO);
        let mut boards = gallery.boards();
        if ended.is_some() {
            let is_met = boards.len() == request.count;
            self.standing = if is_met { Standing::Met } else { Standing::NotMet(gallery.shortfall(request)) };
            if boards.is_empty() {
                boards.extend(gallery.closest());
            }
        }
        let mut old = self.cards.split_off(self.originals).into_iter();
        for found in boards {
            let same = old.next().filter(|card| card.found.board == found.board);
            self.cards.push(same.unwrap_or_else(|| Card::of(found)));
        }
        ended.unwrap_or(Ok(()))
    }
}

/// Short enough to be noted down.
fn random_seed() -> u64 {
    fastrand::u32(..1_000_000).into()
}
