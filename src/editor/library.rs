//! The list of boards: those of a folder, or the samples.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::import::KnownLegends;
use super::jobs::{Crash, Job, Jobs, Lane};
use super::notice::brief;
use super::{SAMPLES, Source};
use crate::analysis::Rating;
use crate::board::Size;
use crate::format::{Reading, Refusal};
use crate::picture::Thumbnail;
use crate::search::{Budget, on_all_cores};
use crate::storage::{self, Stamp, Watch, Watcher};

/// How long one board with helpers or mechanics is searched for the list.
const TIME_EACH: Duration = Duration::from_millis(300);

/// What the list shows of a board.
#[derive(Debug)]
pub struct Card {
    pub name: String,
    pub size: Size,
    pub rating: Rating,
    pub thumbnail: Thumbnail,
}

#[derive(Debug)]
pub struct Listing {
    pub source: Source,
    stamp: Stamp,
    card: OnceLock<Result<Card, Refusal>>,
}

impl Listing {
    /// `None` until the board has been read.
    pub fn card(&self) -> Option<&Result<Card, Refusal>> {
        self.card.get()
    }

    /// A file's name, or a sample's.
    pub fn title(&self) -> String {
        match (&self.source, self.card()) {
            (Source::Sample(_), Some(Ok(card))) => card.name.clone(),
            (source, _) => source.name(),
        }
    }

    fn matches(&self, filter: &str) -> bool {
        let about = match self.card() {
            Some(Ok(card)) => {
                format!("{} {} {} {}", card.name, card.size, card.rating.verdict, marks(card.rating).join(" "))
            }
            Some(Err(_)) => "error".to_owned(),
            None => String::new(),
        };
        let text = format!("{} {about}", self.title()).to_lowercase();
        filter.split_whitespace().all(|word| text.contains(word))
    }
}

/// What a designer may want to mend.
pub fn marks(rating: Rating) -> Vec<&'static str> {
    [rating.has_several_solutions().then_some("several solutions"), rating.has_traps().then_some("traps")]
        .into_iter()
        .flatten()
        .collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortBy {
    #[default]
    Name,
    Moves,
    Difficulty,
    Size,
}

type Listings = Vec<Arc<Listing>>;

pub struct Library {
    folder: Option<PathBuf>,
    pub order: SortBy,
    pub filter: String,
    /// Why the folder cannot be listed.
    pub trouble: Option<String>,
    all: Listings,
    /// The listings that pass the filter, in order.
    shown: Listings,
    /// The order, the filter and the number of cards that `shown` was worked out from.
    arranged_for: Option<(SortBy, String, usize)>,
    is_stale: bool,
    /// The legends that the cards were made under.
    known: KnownLegends,
    offers_first: bool,
    listing: Option<Job<std::io::Result<Listings>>>,
    reading: Option<Job<()>>,
    watch: Option<Watch>,
}

impl Library {
    /// With no folder, the samples.
    pub(super) fn new(folder: Option<&Path>, watcher: &Watcher) -> Self {
        Self {
            folder: folder.map(Path::to_owned),
            order: SortBy::default(),
            filter: String::new(),
            trouble: None,
            all: Vec::new(),
            shown: Vec::new(),
            arranged_for: None,
            is_stale: true,
            known: KnownLegends::default(),
            offers_first: false,
            listing: None,
            reading: None,
            watch: folder.map(|folder| watcher.watch(folder, storage::stamp(folder))),
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Has the folder listed again, and those boards read that have changed.
    pub(super) fn refresh(&mut self) {
        self.is_stale |= self.folder.is_some();
    }

    pub fn shown(&self) -> &[Arc<Listing>] {
        &self.shown
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn is_listing(&self) -> bool {
        self.is_stale || self.listing.is_some()
    }

    pub fn is_working(&self) -> bool {
        self.is_listing() || self.reading.is_some() || self.offers_first
    }

    /// The board `by` places after `current` in the list; the first if that is not in it.
    pub fn neighbour(&self, current: Option<&Source>, by: isize) -> Option<Source> {
        let readable =
            |listing: &&Arc<Listing>| Some(&listing.source) == current || !matches!(listing.card(), Some(Err(_)));
        let sources: Vec<_> = self.shown().iter().filter(readable).map(|listing| &listing.source).collect();
        let place = sources.iter().position(|&source| Some(source) == current);
        sources.get(place.map_or(Some(0), |place| place.checked_add_signed(by))?).copied().cloned()
    }

    /// Has [`Self::take_first`] give the first board that can be read.
    pub(super) fn offer_first(&mut self) {
        self.offers_first = true;
    }

    /// That board, once, when it is known.
    pub(super) fn take_first(&mut self) -> Option<Source> {
        let first = self.shown.iter().find(|listing| !matches!(listing.card(), Some(Err(_))));
        let is_known = !self.is_listing() && first.is_none_or(|first| first.card().is_some() || self.reading.is_none());
        if !(is_known && std::mem::take(&mut self.offers_first)) {
            return None;
        }
        first.map(|first| first.source.clone())
    }

    pub(super) fn tick(&mut self, known: &KnownLegends, jobs: &Jobs) -> Result<(), Crash> {
        // A new legend can make other boards of the same files.
        if self.known != *known {
            self.known = known.clone();
            self.all.clear();
            self.listing = None;
            self.is_stale = true;
        }
        if self.watch.as_ref().is_some_and(Watch::take_change) | std::mem::take(&mut self.is_stale) {
            let folder = self.folder.clone();
            let old = self.all.clone();
            self.reading = None;
            self.listing = Some(jobs.start(Lane::Library, move |_| list(folder.as_deref(), old)));
        }
        if let Some(listed) = Job::finish(&mut self.listing, Duration::ZERO) {
            let listed = listed?;
            self.trouble = listed.as_ref().err().map(storage::explain);
            self.all = listed.unwrap_or_default();
            self.arranged_for = None;
            let all = self.all.clone();
            let known = known.clone();
            self.reading = Some(jobs.start(Lane::Library, move |budget| read_all(&all, &known, budget)));
        }
        Job::finish(&mut self.reading, Duration::ZERO).transpose()?;
        self.arrange();
        Ok(())
    }

    fn arrange(&mut self) {
        let filter = self.filter.to_lowercase();
        let cards = self.all.iter().filter(|listing| listing.card().is_some()).count();
        let basis = Some((self.order, filter.clone(), cards));
        if basis == self.arranged_for {
            return;
        }
        self.arranged_for = basis;
        self.shown = self.all.iter().filter(|listing| filter.is_empty() || listing.matches(&filter)).cloned().collect();
        self.shown.sort_by_cached_key(|listing| match (self.order, listing.card()) {
            (SortBy::Name, _) => 0,
            (SortBy::Moves, Some(Ok(card))) => card.rating.moves().map_or(usize::MAX - 1, |moves| moves as usize),
            (SortBy::Difficulty, Some(Ok(card))) => {
                card.rating.difficulty.map_or(usize::MAX - 1, |bits| (bits * 100.0).round() as usize)
            }
            (SortBy::Size, Some(Ok(card))) => card.size.count(),
            _ => usize::MAX,
        });
    }
}

fn list(folder: Option<&Path>, old: Listings) -> std::io::Result<Listings> {
    let found: Vec<_> = match folder {
        Some(folder) => {
            let levels = storage::pack::Pack::read(folder)?.levels.into_iter();
            levels.map(|level| (storage::stamp(&level.path), Source::File(level.path))).collect()
        }
        None => (0..SAMPLES.len()).map(|index| (None, Source::Sample(index))).collect(),
    };
    let mut old: HashMap<_, _> =
        old.into_iter().map(|listing| ((listing.stamp, listing.source.clone()), listing)).collect();
    let listing = |key: (Stamp, Source)| {
        old.remove(&key).unwrap_or_else(|| Arc::new(Listing { stamp: key.0, source: key.1, card: OnceLock::new() }))
    };
    Ok(found.into_iter().map(listing).collect())
}

fn read_all(listings: &[Arc<Listing>], known: &KnownLegends, budget: &Budget) {
    let next = AtomicUsize::new(0);
    on_all_cores(|| {
        let taken = std::iter::from_fn(|| listings.get(next.fetch_add(1, Ordering::Relaxed)));
        for listing in taken.filter(|listing| listing.card().is_none()) {
            let card = listing.source.read(known).map(|Reading { board, .. }| {
                let budget = if board.is_simple() { budget.clone() } else { budget.within(TIME_EACH) };
                Card {
                    name: brief(&board.setup.name, 200),
                    size: board.size(),
                    rating: Rating::of(&board, &budget),
                    thumbnail: Thumbnail::of(&board),
                }
            });
            if budget.check().is_err() {
                return;
            }
            listing.card.get_or_init(|| card);
        }
    });
}
