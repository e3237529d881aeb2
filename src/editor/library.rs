//! The list of boards: those of a folder, or the samples.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::document::file_name;
use super::job::{Crash, Job, Wake};
use super::samples::SAMPLES;
use crate::analysis::Rating;
use crate::board::Size;
use crate::format::{self, Reading, Refusal, printable};
use crate::picture::Thumbnail;
use crate::search::{Budget, on_all_cores};
use crate::storage::{self, Stamp, Watch, Watcher};

/// How long one board with helpers is searched for the list.
const TIME_EACH: Duration = Duration::from_millis(300);

/// Where a listed board comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Sample(usize),
    File(PathBuf),
}

impl Source {
    pub(super) fn read(&self) -> Result<Reading, Refusal> {
        match self {
            Self::Sample(index) => format::read_str(SAMPLES[*index]),
            Self::File(path) => storage::load(path),
        }
    }
}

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
            (Source::File(path), _) => file_name(path),
            (Source::Sample(_), Some(Ok(card))) => card.name.clone(),
            (Source::Sample(index), _) => format!("Sample {}", index + 1),
        }
    }

    fn matches(&self, filter: &str) -> bool {
        let about = match self.card() {
            Some(Ok(card)) => {
                format!("{} {} {} {}", card.name, card.size, card.rating.verdict(), marks(card.rating).join(" "))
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
    let Rating::Alone { solutions, traps, .. } = rating else { return Vec::new() };
    [(solutions > 1).then_some("several solutions"), (traps > 0).then_some("traps")].into_iter().flatten().collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Name,
    Moves,
    Size,
}

type Listings = Vec<Arc<Listing>>;

pub struct Library {
    pub folder: Option<PathBuf>,
    pub order: Order,
    pub filter: String,
    /// Why the folder cannot be listed.
    pub trouble: Option<String>,
    all: Listings,
    /// The listings that pass the filter, in order, and what that was worked out from.
    shown: (Listings, Option<(Order, String, usize)>),
    listing: Option<Job<std::io::Result<Listings>>>,
    reading: Option<Job<()>>,
    watcher: Option<(Watcher, Watch)>,
    wake: Wake,
}

impl Library {
    /// With no folder, the samples.
    pub(super) fn new(folder: Option<PathBuf>, wake: &Wake) -> Self {
        let woken = Arc::clone(wake);
        let watcher = folder.clone().map(|folder| {
            let watcher = Watcher::new(move || woken());
            let watch = watcher.watch(&folder, storage::stamp(&folder));
            (watcher, watch)
        });
        let (order, filter, trouble, all, shown, listing, reading) = Default::default();
        let mut library =
            Self { folder, order, filter, trouble, all, shown, listing, reading, watcher, wake: Arc::clone(wake) };
        library.refresh();
        library
    }

    /// Lists the boards again, and reads those that have changed.
    pub fn refresh(&mut self) {
        let (folder, old) = (self.folder.clone(), self.all.clone());
        self.listing = Some(Job::start(&self.wake, Budget::default(), move |_| list(folder.as_deref(), old)));
    }

    pub fn shown(&self) -> &[Arc<Listing>] {
        &self.shown.0
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    pub fn is_working(&self) -> bool {
        self.is_listing() || self.reading.is_some()
    }

    /// The board `by` places after `current` in the list; the first if that is not in it.
    pub fn neighbour(&self, current: Option<&Source>, by: isize) -> Option<Source> {
        let readable =
            |listing: &&Arc<Listing>| Some(&listing.source) == current || !matches!(listing.card(), Some(Err(_)));
        let sources: Vec<_> = self.shown().iter().filter(readable).map(|listing| &listing.source).collect();
        let place = sources.iter().position(|&source| Some(source) == current);
        sources.get(place.map_or(Some(0), |place| place.checked_add_signed(by))?).copied().cloned()
    }

    pub(super) fn tick(&mut self) -> Result<(), Crash> {
        if self.watcher.as_ref().is_some_and(|(_, watch)| watch.take_change()) {
            self.refresh();
        }
        if let Some(listed) = self.listing.as_ref().and_then(Job::poll) {
            self.listing = None;
            let listed = listed?;
            self.trouble = listed.as_ref().err().map(storage::explain);
            (self.all, self.shown.1) = (listed.unwrap_or_default(), None);
            let all = self.all.clone();
            self.reading = Some(Job::start(&self.wake, Budget::default(), move |budget| read_all(&all, budget)));
        }
        if let Some(result) = self.reading.as_ref().and_then(Job::poll) {
            self.reading = None;
            result?;
        }
        self.arrange();
        Ok(())
    }

    fn arrange(&mut self) {
        let basis = Some((
            self.order,
            self.filter.to_lowercase(),
            self.all.iter().filter(|listing| listing.card().is_some()).count(),
        ));
        let Some((order, filter, _)) = basis.as_ref().filter(|_| basis != self.shown.1) else { return };
        let mut shown: Listings =
            self.all.iter().filter(|listing| filter.is_empty() || listing.matches(filter)).cloned().collect();
        shown.sort_by_cached_key(|listing| match (order, listing.card()) {
            (Order::Name, _) => 0,
            (Order::Moves, Some(Ok(card))) => card.rating.moves().map_or(usize::MAX - 1, |moves| moves as usize),
            (Order::Size, Some(Ok(card))) => card.size.count(),
            _ => usize::MAX,
        });
        self.shown = (shown, basis);
    }
}

fn list(folder: Option<&Path>, old: Listings) -> std::io::Result<Listings> {
    let found: Vec<_> = match folder {
        Some(folder) => {
            storage::board_files(folder)?.into_iter().map(|path| (storage::stamp(&path), Source::File(path))).collect()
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

fn read_all(listings: &[Arc<Listing>], budget: &Budget) {
    let next = AtomicUsize::new(0);
    on_all_cores(|| {
        let taken = std::iter::from_fn(|| listings.get(next.fetch_add(1, Ordering::Relaxed)));
        for listing in taken.filter(|listing| listing.card().is_none()) {
            let card = listing.source.read().map(|Reading { board, .. }| {
                let budget = if board.has_helpers() { budget.within(TIME_EACH) } else { budget.clone() };
                Card {
                    name: printable(&board.setup.name),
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
