//! The levels in their order, kept up with the folder, and the part of them that the list shows.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::card::{Listing, read_all};
use super::change::Change;
use super::edited::EditedLevels;
use super::history::{History, Step};
use crate::editor::import::KnownLegends;
use crate::editor::jobs::{Crash, Job, Jobs, Lane};
use crate::editor::notice::brief;
use crate::editor::{Document, SAMPLES, Source, file_name};
use crate::format::Refusal;
use crate::storage::pack::{Index, Pack};
use crate::storage::{self, Watch, Watcher, natural_key};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortBy {
    /// The pack's own.
    #[default]
    Order,
    Name,
    Moves,
    Difficulty,
    Size,
}

/// A level in its place.
#[derive(Clone, Debug)]
pub struct Row {
    pub listing: Arc<Listing>,
    /// In the pack's order, from 0.
    pub place: usize,
    /// The place of another level that is the same puzzle, perhaps turned or mirrored.
    pub twin: Option<usize>,
}

/// What a look at the folder has found.
#[derive(Default)]
struct Contents {
    /// `None` for the samples.
    pack: Option<Pack>,
    listings: HashMap<Source, Arc<Listing>>,
}

#[derive(Default)]
pub struct Library {
    folder: Option<PathBuf>,
    pub order: SortBy,
    pub filter: String,
    /// Why the folder cannot be listed.
    pub trouble: Option<String>,
    contents: Contents,
    edited: EditedLevels,
    all: Vec<Row>,
    /// The rows that pass the filter, as they are sorted.
    shown: Vec<Row>,
    /// The order, the filter and the number of cards that the rows were worked out from.
    arranged_for: Option<(SortBy, String, usize)>,
    history: History,
    /// How many changes the list is ahead of the disk. A look at the folder would take them back, so it waits.
    unwritten: usize,
    is_stale: bool,
    /// The legends that the cards were made under.
    known: KnownLegends,
    offers_first: bool,
    /// It is a new pack, which gets a first level if it turns out to have none.
    pub(in crate::editor) wants_a_level: bool,
    listing: Option<Job<std::io::Result<Contents>>>,
    reading: Option<Job<()>>,
    /// The folder, and its `ricochet.pack`, which an editor may change in place.
    watches: Vec<Watch>,
}

impl Library {
    /// With no folder, the samples.
    pub(in crate::editor) fn new(folder: Option<&Path>, watcher: &Watcher) -> Self {
        let watched = folder.into_iter().flat_map(|folder| [folder.to_owned(), Pack::index_path(folder)]);
        Self {
            folder: folder.map(Path::to_owned),
            is_stale: true,
            watches: watched.map(|path| watcher.watch(&path, storage::stamp(&path))).collect(),
            ..Self::default()
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// That of the folder, once it has been listed.
    pub fn pack(&self) -> Option<&Pack> {
        self.contents.pack.as_ref()
    }

    /// The pack's name, or else the folder's, fit to show.
    pub fn title(&self) -> String {
        match (self.pack().filter(|pack| !pack.name.trim().is_empty()), self.folder()) {
            (Some(pack), _) => brief(&pack.name, 100),
            (None, Some(folder)) => file_name(folder),
            (None, None) => "Samples".to_owned(),
        }
    }

    /// What is wrong with `ricochet.pack`.
    pub fn damage(&self) -> Option<&Refusal> {
        if let Index::Damaged(refusal) = &self.pack()?.index { Some(refusal) } else { None }
    }

    /// Has the folder listed again, and those boards read that have changed.
    pub(in crate::editor) fn refresh(&mut self) {
        self.is_stale |= self.folder.is_some();
    }

    /// Every level, in the pack's order.
    pub fn all(&self) -> &[Row] {
        &self.all
    }

    pub fn shown(&self) -> &[Row] {
        &self.shown
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn row_of(&self, source: &Source) -> Option<&Row> {
        self.all.iter().find(|row| row.listing.source == *source)
    }

    pub fn is_listing(&self) -> bool {
        self.is_stale || self.listing.is_some()
    }

    pub fn is_working(&self) -> bool {
        self.is_listing() || self.reading.is_some() || self.offers_first || self.edited.is_working()
    }

    /// The board `by` places after `current` in the list; the first if that is not in it.
    pub fn neighbour(&self, current: Option<&Source>, by: isize) -> Option<Source> {
        let readable = |listing: &&Listing| Some(&listing.source) == current || !listing.is_unreadable();
        let listings = self.shown.iter().map(|row| &*row.listing);
        let sources: Vec<_> = listings.filter(readable).map(|listing| &listing.source).collect();
        let place = sources.iter().position(|&source| Some(source) == current);
        sources.get(place.map_or(Some(0), |place| place.checked_add_signed(by))?).copied().cloned()
    }

    /// Has [`Self::take_first`] give the first board that can be read.
    pub(in crate::editor) fn offer_first(&mut self) {
        self.offers_first = true;
    }

    /// That board, once, when it is known.
    pub(in crate::editor) fn take_first(&mut self) -> Option<Source> {
        let first = self.shown.iter().map(|row| &row.listing).find(|listing| !listing.is_unreadable());
        let is_known = !self.is_listing() && first.is_none_or(|first| first.card().is_some() || self.reading.is_none());
        if !(is_known && std::mem::take(&mut self.offers_first)) {
            return None;
        }
        first.map(|first| first.source.clone())
    }

    // Changing the pack. Each change that is made here must go to the disk, and then be reported as written.

    /// Returns whether it changed anything. `edits` counts those of boards so far.
    pub(in crate::editor) fn change(&mut self, label: String, change: &Change, edits: u64) -> bool {
        let Some(inverse) = self.apply(change) else { return false };
        self.history.record(Step { label, change: inverse, edits });
        true
    }

    /// What an undo, or else a redo, would take back or do again.
    pub fn step_label(&self, is_undo: bool) -> Option<&str> {
        self.history.next(is_undo).map(|step| &*step.label)
    }

    /// How many edits of boards there had been at the time of that step.
    pub(in crate::editor) fn edits_by_step(&self, is_undo: bool) -> Option<u64> {
        self.history.next(is_undo).map(|step| step.edits)
    }

    /// Undoes or redoes a step, and returns the change that this made.
    pub(in crate::editor) fn travel(&mut self, is_undo: bool, edits: u64) -> Option<Change> {
        let change = self.history.next(is_undo)?.change.clone();
        let inverse = self.apply(&change);
        let has_changed = inverse.is_some();
        self.history.travel(is_undo, inverse, edits);
        has_changed.then_some(change)
    }

    fn apply(&mut self, change: &Change) -> Option<Change> {
        let inverse = change.apply(self.contents.pack.as_mut()?)?;
        self.unwritten += 1;
        self.listing = None;
        self.is_stale = true;
        self.arranged_for = None;
        // Only in the pack's own order can the change be seen.
        self.order = SortBy::Order;
        self.arrange();
        Some(inverse)
    }

    pub(in crate::editor) fn change_is_written(&mut self) {
        self.unwritten = self.unwritten.saturating_sub(1);
    }

    /// For when the files are no longer those that the steps name.
    pub(in crate::editor) fn forget_history(&mut self) {
        self.history = History::default();
    }

    pub(in crate::editor) fn tick(
        &mut self,
        open: &[Document],
        known: &KnownLegends,
        jobs: &Jobs,
    ) -> Result<(), Crash> {
        // A new legend can make other boards of the same files.
        if self.known != *known {
            self.known = known.clone();
            self.contents.listings.clear();
            self.listing = None;
            self.is_stale = true;
        }
        for watch in &self.watches {
            self.is_stale |= watch.take_change();
        }
        if self.unwritten == 0 && std::mem::take(&mut self.is_stale) {
            let folder = self.folder.clone();
            let old = self.contents.listings.values().cloned().collect();
            self.reading = None;
            self.listing = Some(jobs.start(Lane::Library, move |_| Contents::of(folder.as_deref(), old)));
        }
        if let Some(listed) = Job::finish(&mut self.listing, Duration::ZERO) {
            let listed = listed?;
            self.trouble = listed.as_ref().err().map(storage::explain);
            self.contents = listed.unwrap_or_default();
            self.arranged_for = None;
            let all = self.contents.in_order();
            let known = known.clone();
            self.reading = Some(jobs.start(Lane::Library, move |budget| read_all(&all, &known, budget)));
        }
        Job::finish(&mut self.reading, Duration::ZERO).transpose()?;
        if self.edited.follow(open, |source| self.contents.listings.contains_key(source), jobs)? {
            self.arranged_for = None;
        }
        self.arrange();
        Ok(())
    }

    fn arrange(&mut self) {
        let filter = self.filter.to_lowercase();
        let cards = self.contents.listings.values().filter(|listing| listing.card().is_some()).count();
        let basis = Some((self.order, filter.clone(), cards));
        if basis == self.arranged_for {
            return;
        }
        self.arranged_for = basis;
        let as_on_screen = |saved: Arc<Listing>| self.edited.get(&saved.source).cloned().unwrap_or(saved);
        self.all = rows(self.contents.in_order().into_iter().map(as_on_screen).collect());
        let passes = |row: &&Row| filter.is_empty() || row.listing.matches(&filter, row.twin.is_some());
        self.shown = self.all.iter().filter(passes).cloned().collect();
        match self.order {
            SortBy::Order => {}
            SortBy::Name => self.shown.sort_by_cached_key(|row| natural_key(&row.listing.title())),
            order => self.shown.sort_by_cached_key(|row| figure_to_sort_by(order, &row.listing)),
        }
    }
}

/// Boards without the figure come last, and after them what is no board.
fn figure_to_sort_by(order: SortBy, listing: &Listing) -> usize {
    let Some(card) = listing.board_card() else { return usize::MAX };
    let figure = match order {
        SortBy::Moves => card.rating.moves().map(|moves| moves as usize),
        SortBy::Difficulty => card.rating.difficulty.map(|bits| (bits * 100.0).round() as usize),
        _ => Some(card.size.count()),
    };
    figure.unwrap_or(usize::MAX - 1)
}

/// A duplicate names the first of its kind, and the first names the second.
fn rows(listings: Vec<Arc<Listing>>) -> Vec<Row> {
    let mut firsts = HashMap::new();
    let mut rows: Vec<Row> = Vec::new();
    for (place, listing) in listings.into_iter().enumerate() {
        let likeness = listing.board_card().and_then(|card| card.likeness);
        let twin = likeness.map(|likeness| *firsts.entry(likeness).or_insert(place)).filter(|&first| first != place);
        if let Some(first) = twin {
            rows[first].twin.get_or_insert(place);
        }
        rows.push(Row { listing, place, twin });
    }
    rows
}

impl Contents {
    /// A file that has not changed keeps its listing among the `old` ones, and so its card.
    fn of(folder: Option<&Path>, old: Vec<Arc<Listing>>) -> std::io::Result<Self> {
        let old: HashMap<_, _> = old.iter().map(|listing| (&listing.source, listing)).collect();
        let listing = |source: Source, stamp| match old.get(&source) {
            Some(&known) if known.stamp == stamp => Arc::clone(known),
            _ => Arc::new(Listing::unread(source, stamp)),
        };
        let pack = folder.map(Pack::read).transpose()?;
        let mut listings = Vec::new();
        for level in pack.iter().flat_map(|pack| &pack.levels) {
            let source = Source::File(level.path.clone());
            listings.push(match level.is_missing {
                true => Arc::new(Listing::missing(source)),
                false => listing(source, storage::stamp(&level.path)),
            });
        }
        if pack.is_none() {
            listings.extend((0..SAMPLES.len()).map(|index| listing(Source::Sample(index), None)));
        }
        Ok(Self { pack, listings: listings.into_iter().map(|listing| (listing.source.clone(), listing)).collect() })
    }

    /// A level that has just been added has no listing yet, and gets an empty one.
    fn in_order(&self) -> Vec<Arc<Listing>> {
        let sources: Vec<_> = match &self.pack {
            Some(pack) => pack.levels.iter().map(|level| Source::File(level.path.clone())).collect(),
            None => (0..self.listings.len()).map(Source::Sample).collect(),
        };
        let listing =
            |source| self.listings.get(&source).cloned().unwrap_or_else(|| Arc::new(Listing::unread(source, None)));
        sources.into_iter().map(listing).collect()
    }
}
