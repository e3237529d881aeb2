//! Taking a player through the pack: opening each level, and ending with the summary.

use super::files::Open;
use super::play::{Score, Tour};
use super::tabs::Placement;
use super::{Editor, Form, Play};
use crate::analysis::Verdict;

impl Editor {
    /// From the first level on, without those that are known not to be playable.
    pub(super) fn start_tour(&mut self) {
        let listings = self.library().all().iter().map(|row| &row.listing);
        let playable = listings.filter(|listing| match self.workspace.tabs.showing(&listing.source) {
            Some(document) => document.board().lack().is_none(),
            None => listing
                .card()
                .is_none_or(|card| card.as_ref().is_ok_and(|card| !matches!(card.rating.verdict, Verdict::Draft(_)))),
        });
        let scores = playable.map(|listing| Score::new(listing.source.clone(), self.level_title(&listing.source)));
        self.tour = Tour::new(scores.collect());
        self.comparison = None;
        self.practice = None;
        if self.tour.is_none() {
            self.workspace.notices.warn("no level has a robot and a goal yet");
        }
        self.tour_to(0);
    }

    /// Opens the board `by` places on: among the levels being played, or else in the list as it is shown.
    pub(super) fn go_along_the_list(&mut self, by: isize) {
        if let Some(tour) = &self.tour {
            return self.tour_to(tour.current().saturating_add_signed(by));
        }
        let current = self.files.last_to_open().or(self.document().source());
        match self.library().neighbour(current.as_ref(), by) {
            Some(source) => self.files.open(Open::One(source, Placement::BrowsingTab), &mut self.workspace),
            None => self.workspace.notices.tell("No more boards that way"),
        }
    }

    /// Past the last level is the summary.
    fn tour_to(&mut self, place: usize) {
        let Some(tour) = &mut self.tour else { return };
        if tour.go_to(place) {
            self.files.open(Open::One(tour.score().source.clone(), Placement::BrowsingTab), &mut self.workspace);
        } else {
            self.end_tour();
        }
    }

    fn end_tour(&mut self) {
        let Some(tour) = self.tour.take() else { return };
        self.play = None;
        if tour.scores().iter().any(|score| score.was_played) {
            self.workspace.prompts.open(Form::Summary(tour.scores().to_vec()));
        }
    }

    /// Keeps the tour up with the board on show, `seconds` after the last time.
    pub(super) fn follow_tour(&mut self, seconds: f64) {
        let Some(tour) = self.tour.as_mut().filter(|_| !self.files.is_opening()) else { return };
        let document = self.workspace.tabs.active();
        let shown = document.source().and_then(|source| tour.place_of(&source));
        // The player may also pick a level from the list.
        if let Some(place) = shown.filter(|&place| !tour.is_arriving && place != tour.current()) {
            tour.go_to(place);
        }
        let is_there = shown == Some(tour.current());
        let has_arrived = std::mem::take(&mut tour.is_arriving);
        if has_arrived {
            self.play = Play::new(document.board()).ok().filter(|_| is_there);
        }
        let next = tour.current() + 1;
        match &self.play {
            Some(play) if is_there => tour.keep_score(play, document.findings(), seconds),
            None if has_arrived => self.tour_to(next),
            _ => self.end_tour(),
        }
    }
}
