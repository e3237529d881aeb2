//! The open documents, and which of them is shown.

use super::document::Buffer;
use super::{Document, DocumentId, Source};
use crate::board::{Board, Size};

/// How many closed tabs can be brought back.
const MOST_CLOSED: usize = 10;

/// Which tab a board opens in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    OwnTab,
    /// The one that browsing reuses, until its board is edited.
    BrowsingTab,
}

pub struct Tabs {
    /// Never empty.
    open: Vec<Document>,
    active: usize,
    browsing: Option<DocumentId>,
    /// The latest last, each with its history, and with any changes that were not saved.
    closed: Vec<Document>,
    edits: u64,
    /// The revisions that `edits` has taken in.
    counted: Vec<(DocumentId, u64)>,
}

impl Tabs {
    pub fn new(first: Document) -> Self {
        Self {
            browsing: Some(first.id()),
            open: vec![first],
            active: 0,
            closed: Vec::new(),
            edits: 0,
            counted: Vec::new(),
        }
    }

    pub fn all(&self) -> &[Document] {
        &self.open
    }

    pub fn all_mut(&mut self) -> &mut [Document] {
        &mut self.open
    }

    pub fn ids(&self) -> Vec<DocumentId> {
        self.open.iter().map(Document::id).collect()
    }

    /// Goes up whenever [`Self::count_edits`] finds that a board has been edited.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    pub fn count_edits(&mut self) {
        let now: Vec<_> = self.open.iter().map(|document| (document.id(), document.revision())).collect();
        self.edits += u64::from(now.iter().any(|board @ &(_, revision)| revision > 0 && !self.counted.contains(board)));
        self.counted = now;
    }

    pub fn active(&self) -> &Document {
        &self.open[self.active]
    }

    pub fn active_mut(&mut self) -> &mut Document {
        &mut self.open[self.active]
    }

    fn place_of(&self, id: DocumentId) -> Option<usize> {
        self.open.iter().position(|document| document.id() == id)
    }

    pub fn get(&self, id: DocumentId) -> Option<&Document> {
        self.open.get(self.place_of(id)?)
    }

    pub fn get_mut(&mut self, id: DocumentId) -> Option<&mut Document> {
        self.open.iter_mut().find(|document| document.id() == id)
    }

    pub fn showing(&self, source: &Source) -> Option<&Document> {
        self.open.iter().find(|document| document.source().as_ref() == Some(source))
    }

    /// The document whose tab the next board from the list would take.
    pub fn browsing(&self) -> Option<&Document> {
        self.get(self.browsing?).filter(|document| document.is_untouched())
    }

    /// Makes a tab the one that browsing reuses.
    pub fn browse_in(&mut self, id: DocumentId) {
        self.browsing = Some(id);
    }

    /// Keeps a document from being browsed away.
    pub fn pin(&mut self, id: DocumentId) {
        self.browsing.take_if(|browsing| *browsing == id);
    }

    pub fn activate(&mut self, id: DocumentId) {
        self.active = self.place_of(id).unwrap_or(self.active);
    }

    pub fn cycle(&mut self, by: isize) {
        self.active = (self.active as isize + by).rem_euclid(self.open.len() as isize) as usize;
    }

    /// Goes to the tab that has `source`, and returns whether there is one.
    pub fn go_to(&mut self, source: &Source, placement: Placement) -> bool {
        let Some(id) = self.showing(source).map(Document::id) else { return false };
        self.activate(id);
        if placement == Placement::OwnTab {
            self.pin(id);
        }
        true
    }

    /// Opens a document, and shows it.
    pub fn add(&mut self, document: Document, placement: Placement) {
        let reused = self.browsing().map(Document::id).filter(|_| placement == Placement::BrowsingTab);
        if placement == Placement::BrowsingTab {
            self.browse_in(document.id());
        }
        self.add_in_place_of(reused, document);
    }

    /// Opens a document in the tab of another one if that is untouched, and else in a new tab.
    pub fn add_in_place_of(&mut self, other: Option<DocumentId>, document: Document) {
        match other.and_then(|id| self.place_of(id)).filter(|&place| self.open[place].is_untouched()) {
            Some(place) => {
                self.open[place] = document;
                self.active = place;
            }
            None => {
                self.active = self.open.len();
                self.open.push(document);
            }
        }
    }

    /// Closes a tab without asking, and returns its document. The last one leaves an empty board.
    pub fn close(&mut self, id: DocumentId) -> Option<&mut Document> {
        let place = self.place_of(id)?;
        self.pin(id);
        self.closed.push(self.open.remove(place));
        if self.closed.len() > MOST_CLOSED {
            self.closed.remove(0);
        }
        if self.open.is_empty() {
            self.add(Document::new(Buffer::new(Board::empty(Size::clamped(12, 10)))), Placement::BrowsingTab);
        }
        if self.active > place || self.active == self.open.len() {
            self.active -= 1;
        }
        self.closed.last_mut()
    }

    pub fn can_reopen(&self) -> bool {
        !self.closed.is_empty()
    }

    /// Brings back the tab that was closed last.
    pub fn reopen(&mut self) {
        let Some(document) = self.closed.pop() else { return };
        let same_source = document.source().and_then(|source| self.showing(&source));
        match same_source.map(|twin| (twin.id(), twin.is_untouched())) {
            Some((twin, false)) => self.activate(twin),
            twin => self.add_in_place_of(twin.map(|(id, _)| id), document),
        }
    }
}
