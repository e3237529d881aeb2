//! What the list knows of one board, which is worked out in the background.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::analysis::Rating;
use crate::board::{Board, Finish, Movement, Rim, Size, Terrain, Tile};
use crate::editor::Source;
use crate::editor::import::KnownLegends;
use crate::editor::notice::brief;
use crate::format::Refusal;
use crate::picture::Thumbnail;
use crate::search::{Budget, on_all_cores};
use crate::storage::Stamp;
use crate::storage::pack::MISSING;

/// How long one board with helpers or mechanics is searched for the list.
const TIME_EACH: Duration = Duration::from_millis(300);

/// What the list shows of a board.
#[derive(Debug)]
pub struct Card {
    pub name: String,
    pub size: Size,
    pub rating: Rating,
    pub thumbnail: Thumbnail,
    /// All that a player must know besides sliding up to rocks, by name.
    pub mechanics: Vec<&'static str>,
    /// Drafts have none: two empty boards are no duplicates yet.
    pub(super) likeness: Option<u64>,
}

impl Card {
    fn of(board: &Board, budget: &Budget) -> Self {
        let budget = if board.is_simple() { budget.clone() } else { budget.within(TIME_EACH) };
        Self {
            name: brief(&board.setup.name, 200),
            size: board.size(),
            rating: Rating::of(board, &budget),
            thumbnail: Thumbnail::of(board),
            mechanics: mechanics(board),
            likeness: board.lack().is_none().then(|| board.likeness()),
        }
    }
}

fn mechanics(board: &Board) -> Vec<&'static str> {
    let grid = board.grid();
    let setup = &board.setup;
    let plain = [Terrain::Rough, Terrain::Pit].into_iter().filter(|&terrain| grid.count(|tile| tile.is(terrain)) > 0);
    let mut names: Vec<_> = plain.chain(grid.specials().iter()).map(Terrain::name).collect();
    names.dedup();
    let others = [
        (grid.count(Tile::has_walls) > 0, "thin wall"),
        (board.has_helpers(), "helper"),
        (!board.pieces().blocks.is_empty(), "block"),
        (setup.movement == Movement::Walk, "walking"),
        (setup.finish == Finish::Pass, "passing the goal"),
        (setup.edge == Rim::Fall, "falling edge"),
        (setup.edge == Rim::Wrap, "wrapping edge"),
        (setup.must_turn, "must turn"),
    ];
    names.extend(others.into_iter().filter_map(|(has, name)| has.then_some(name)));
    names
}

#[derive(Debug)]
pub struct Listing {
    pub source: Source,
    pub(super) stamp: Stamp,
    card: OnceLock<Result<Card, Refusal>>,
}

impl Listing {
    pub(super) fn unread(source: Source, stamp: Stamp) -> Self {
        Self { source, stamp, card: OnceLock::new() }
    }

    /// Of a level as it is in its tab.
    pub(super) fn edited(source: Source, board: &Board, budget: &Budget) -> Self {
        Self { source, stamp: None, card: Ok(Card::of(board, budget)).into() }
    }

    pub(super) fn missing(source: Source) -> Self {
        Self { source, stamp: None, card: Err(Refusal::new(MISSING)).into() }
    }

    /// `None` until the board has been read.
    pub fn card(&self) -> Option<&Result<Card, Refusal>> {
        self.card.get()
    }

    /// Its card, if it has been read and is a board.
    pub fn board_card(&self) -> Option<&Card> {
        self.card()?.as_ref().ok()
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self.card(), Some(Err(_)))
    }

    /// The board's name, or else its file's.
    pub fn title(&self) -> String {
        self.source.title(self.board_card().map_or("", |card| &card.name))
    }

    /// Whether it has every word of `filter`, which is in lower case. `is_duplicate` makes that one of its words.
    pub(super) fn matches(&self, filter: &str, is_duplicate: bool) -> bool {
        let mut words = vec![self.title(), self.source.name()];
        match self.card() {
            Some(Ok(card)) => {
                words.extend([card.size.to_string(), card.rating.verdict.to_string()]);
                words.extend([marks(card.rating).join(" "), card.mechanics.join(" ")]);
            }
            Some(Err(_)) => words.push("error".to_owned()),
            None => {}
        }
        words.extend(is_duplicate.then(|| "duplicate".to_owned()));
        let text = words.join(" ").to_lowercase();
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

/// Gives a card to each listing that has none, from the first on.
pub(super) fn read_all(listings: &[Arc<Listing>], known: &KnownLegends, budget: &Budget) {
    let next = AtomicUsize::new(0);
    on_all_cores(|| {
        let taken = std::iter::from_fn(|| listings.get(next.fetch_add(1, Ordering::Relaxed)));
        for listing in taken.filter(|listing| listing.card().is_none()) {
            let card = listing.source.read(known).map(|reading| Card::of(&reading.board, budget));
            if budget.check().is_err() {
                return;
            }
            listing.card.get_or_init(|| card);
        }
    });
}
