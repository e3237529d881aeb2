//! The generator, as the window uses it.

use std::sync::Arc;
use std::time::Duration;

use super::jobs::{Crash, Job, Jobs, Lane};
use crate::analysis::{MoveRange, Requirements};
use crate::board::Size;
use crate::generate::{Found, Gallery, Request, generate};
use crate::picture::Thumbnail;

/// The boards that are offered to pick from.
const CANDIDATES: usize = 6;

/// The generator's form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub request: Request,
    /// The range that the request has when the hardest board is not wanted.
    pub moves: MoveRange,
    pub seconds: u32,
    /// Whether the next run uses the seed of the last.
    pub keeps_seed: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let moves = MoveRange { min: 8, max: 12 };
        let wanted = Requirements { moves: Some(moves), unique: true, ..Requirements::default() };
        let request = Request { wanted, count: CANDIDATES, ..Request::new(Size::clamped(12, 10), 0) };
        Self { request, moves, seconds: 5, keeps_seed: false }
    }
}

#[derive(Default)]
pub struct Generator {
    pub settings: Settings,
    /// The best boards so far.
    pub found: Vec<(Found, Thumbnail)>,
    /// Whether they meet the request, or are only the nearest miss.
    pub is_met: bool,
    /// That of the last run.
    gallery: Option<Arc<Gallery>>,
    run: Option<Job<()>>,
}

impl Generator {
    pub fn has_run(&self) -> bool {
        self.gallery.is_some()
    }

    /// The share of its time that a run has used, while there is one.
    pub fn progress(&self) -> Option<f32> {
        self.run.as_ref().map(|run| (run.age().as_secs_f32() / self.settings.seconds as f32).min(1.0))
    }

    pub(super) fn start(&mut self, jobs: &Jobs) {
        if !self.settings.keeps_seed {
            self.settings.request.seed = fastrand::u32(..1_000_000).into();
        }
        let Settings { request, seconds, .. } = self.settings;
        let gallery = Arc::new(Gallery::new(&request));
        self.gallery = Some(Arc::clone(&gallery));
        self.found.clear();
        self.run = Some(jobs.start(Lane::Generator, move |budget| {
            generate(&request, &gallery, &budget.within(Duration::from_secs(seconds.into()))).unwrap_or_default();
        }));
    }

    pub(super) fn stop(&self) {
        if let Some(run) = &self.run {
            run.cancel();
        }
    }

    pub(super) fn tick(&mut self) -> Result<(), Crash> {
        let Some(gallery) = self.gallery.as_ref().filter(|_| self.run.is_some()) else { return Ok(()) };
        let ended = Job::finish(&mut self.run, Duration::ZERO);
        let boards = gallery.boards();
        self.is_met = !boards.is_empty();
        let boards = if self.is_met { boards } else { gallery.closest().into_iter().collect() };
        self.found = boards.into_iter().map(|found| (found.clone(), Thumbnail::of(&found.board))).collect();
        ended.unwrap_or(Ok(()))
    }
}
