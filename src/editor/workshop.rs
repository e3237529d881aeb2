//! The generator and the improvements, as the window uses them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::job::{Crash, Job, Wake};
use super::{Document, Editor, task};
use crate::analysis::{MoveRange, Requirements};
use crate::board::Size;
use crate::generate::improve::{Aim, improve};
use crate::generate::{Found, Gallery, Request, board_game, generate};
use crate::picture::Thumbnail;
use crate::search::Budget;

/// The boards that are offered to pick from.
const CANDIDATES: usize = 6;
const IMPROVE_TIME: Duration = Duration::from_secs(5);

/// The generator's form, and its last run.
pub struct Workshop {
    pub request: Request,
    /// The range that the request has when the hardest board is not wanted.
    pub moves: MoveRange,
    pub seconds: u32,
    /// Whether the next run uses the seed of the last.
    pub keeps_seed: bool,
    /// The best boards so far.
    pub found: Vec<(Found, Thumbnail)>,
    /// Whether they meet the request, or are only the nearest miss.
    pub is_met: bool,
    run: Option<(Arc<Gallery>, Job<()>, Instant)>,
    pub has_run: bool,
}

impl Default for Workshop {
    fn default() -> Self {
        let moves = MoveRange { min: 8, max: 12 };
        let wanted = Requirements { moves: Some(moves), unique: true, no_traps: false };
        let request = Request { wanted, count: CANDIDATES, ..Request::new(Size::clamped(12, 10), 0) };
        Self {
            request,
            moves,
            seconds: 5,
            keeps_seed: false,
            found: Vec::new(),
            is_met: false,
            run: None,
            has_run: false,
        }
    }
}

impl Workshop {
    /// The share of its time that a run has used, while there is one.
    pub fn progress(&self) -> Option<f32> {
        self.run.as_ref().map(|(.., began)| (began.elapsed().as_secs_f32() / self.seconds as f32).min(1.0))
    }

    pub fn cancel(&self) {
        self.run.iter().for_each(|(_, job, _)| job.cancel());
    }

    fn start(&mut self, wake: &Wake) {
        if !self.keeps_seed {
            self.request.seed = fastrand::u32(..1_000_000).into();
        }
        let (request, gallery) = (self.request, Arc::new(Gallery::new(&self.request)));
        let (filled, budget) =
            (Arc::clone(&gallery), Budget::default().within(Duration::from_secs(self.seconds.into())));
        let job = Job::start(wake, budget, move |budget| generate(&request, &filled, budget).unwrap_or_default());
        (self.run, self.has_run) = (Some((gallery, job, Instant::now())), true);
        self.found.clear();
    }

    pub(super) fn tick(&mut self) -> Result<(), Crash> {
        let Some((gallery, job, _)) = &self.run else { return Ok(()) };
        let ended = job.poll();
        let boards = gallery.boards();
        self.is_met = !boards.is_empty();
        let boards = if self.is_met { boards } else { gallery.closest().into_iter().collect() };
        self.found = boards.into_iter().map(|found| (found.clone(), Thumbnail::of(&found.board))).collect();
        self.run.take_if(|_| ended.is_some());
        ended.unwrap_or(Ok(()))
    }
}

impl Editor {
    pub fn start_generator(&mut self) {
        self.workshop.start(&self.host.wake);
    }

    /// Opens one of the generator's boards.
    pub fn take_generated(&mut self, index: usize) {
        self.workshop.cancel();
        let Some(board) = self.workshop.found.get(index).map(|(found, _)| found.board.clone()) else { return };
        self.open_unsaved(board, format!("Generated with seed {}", self.workshop.request.seed));
    }

    pub(super) fn new_board_game(&mut self) {
        let board = board_game(fastrand::usize(3..=4), fastrand::u64(..));
        self.guard(move |editor| editor.install(Document::new(board.clone(), None), None));
    }

    pub(super) fn improve(&mut self, aim: Aim) {
        let (board, selection) = (self.board().clone(), self.selection);
        self.start_task("Looking for a change", move |budget| {
            let allowed = |cell| selection.is_none_or(|selection| selection.contains(cell));
            let proposal = improve(&board, aim, &allowed, &budget.within(IMPROVE_TIME));
            task::then(move |editor| match proposal {
                Ok(proposal) => {
                    editor.replace_board("improvement", proposal.board.clone());
                    proposal.changed.first().into_iter().for_each(|&cell| editor.camera.follow(board.size(), cell));
                    (editor.improvement, editor.notice) = (Some(proposal), None);
                }
                Err(why) => editor.warn(why),
            })
        });
    }
}
