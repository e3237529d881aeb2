//! The cards of levels that are open with changes, which stand in for those of their files.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::card::Listing;
use crate::editor::jobs::{Crash, Job, Jobs, Lane};
use crate::editor::{Document, DocumentId, Source};

/// A card for every stroke on a larger board would take the cores from the stroke, so it keeps its file's.
const MOST_CELLS: usize = 256 * 256;

#[derive(Default)]
struct Entry {
    /// The document and its revision that the last card was asked for.
    asked_for: Option<(DocumentId, u64)>,
    job: Option<Job<Listing>>,
    listing: Option<Arc<Listing>>,
}

#[derive(Default)]
pub(super) struct EditedLevels(HashMap<Source, Entry>);

impl EditedLevels {
    pub fn get(&self, source: &Source) -> Option<&Arc<Listing>> {
        self.0.get(source)?.listing.as_ref()
    }

    pub fn is_working(&self) -> bool {
        self.0.values().any(|entry| entry.job.is_some())
    }

    /// Keeps up with those `documents` that `is_listed`. Returns whether any card has come or gone.
    pub fn follow(
        &mut self,
        documents: &[Document],
        is_listed: impl Fn(&Source) -> bool,
        jobs: &Jobs,
    ) -> Result<bool, Crash> {
        let mut old = std::mem::take(&mut self.0);
        let mut has_changed = false;
        for document in documents.iter().filter(|open| open.is_unsaved() && open.board().size().count() <= MOST_CELLS) {
            let Some(source) = document.source().filter(&is_listed) else { continue };
            let entry = self.0.entry(source.clone()).or_insert(old.remove(&source).unwrap_or_default());
            let now = Some((document.id(), document.revision()));
            if entry.asked_for != now && !document.editing.is_dragging() {
                let board = document.board().clone();
                entry.asked_for = now;
                entry.job = Some(jobs.start(Lane::Library, move |budget| Listing::edited(source, &board, budget)));
            }
            if let Some(listing) = Job::finish(&mut entry.job, Duration::ZERO) {
                entry.listing = Some(Arc::new(listing?));
                has_changed = true;
            }
        }
        Ok(has_changed || !old.is_empty())
    }
}
