//! A board beside another tab's, or beside its own saved file.

use std::sync::Arc;
use std::time::Duration;

use super::jobs::{Job, Jobs, Lane, PATIENCE};
use super::tabs::Tabs;
use super::{Document, DocumentId, Source};
use crate::analysis::{Findings, Topic};
use crate::board::{Area, Board, Cell, Size};
use crate::search::Budget;
use crate::storage::recovery::Origin;

/// How long the other board is searched.
const SEARCH_TIME: Duration = Duration::from_secs(20);
/// From afar, differences are marked in at most this many patches along a side.
const PATCHES: u16 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    SavedFile,
    Tab(DocumentId),
}

/// Where two boards differ.
#[derive(Debug, Default)]
pub struct Differences {
    /// Cells, including those that only one board has.
    pub count: usize,
    /// Areas that hold a differing cell of both boards, large enough to be seen from afar.
    pub patches: Vec<Area>,
}

/// Whether `cell` has another tile or other pieces on one board than on the other, or lies on only one.
pub fn differs(one: &Board, other: &Board, cell: Cell) -> bool {
    let pieces = |board: &Board| board.pieces().iter().filter(|&(_, at)| at == cell).collect::<Vec<_>>();
    let tile = |board: &Board| board.size().contains(cell).then(|| board.grid()[cell]);
    tile(one) != tile(other) || pieces(one) != pieces(other)
}

impl Differences {
    fn between(one: &Board, other: &Board) -> Self {
        let shared =
            Size::clamped(one.size().width().min(other.size().width()), one.size().height().min(other.size().height()));
        let side = shared.width().max(shared.height()).div_ceil(PATCHES);
        let mut is_marked = [[false; PATCHES as usize]; PATCHES as usize];
        let mut count = one.size().count() + other.size().count() - 2 * shared.count();
        for row in 0..shared.height() {
            let runs = one.grid().row(row).chunks(side.into()).zip(other.grid().row(row).chunks(side.into()));
            for (is_marked, (ours, theirs)) in is_marked[usize::from(row / side)].iter_mut().zip(runs) {
                let differing = ours.iter().zip(theirs).filter(|(a, b)| a != b).count();
                *is_marked |= differing > 0;
                count += differing;
            }
        }
        let mut occupied: Vec<_> = one.pieces().iter().chain(other.pieces().iter()).map(|(_, cell)| cell).collect();
        occupied.sort();
        occupied.dedup();
        for cell in occupied.into_iter().filter(|&cell| shared.contains(cell)) {
            if one.grid()[cell] == other.grid()[cell] && differs(one, other, cell) {
                is_marked[usize::from(cell.row / side)][usize::from(cell.col / side)] = true;
                count += 1;
            }
        }

        let area = |Cell { row, col }| {
            let min = Cell::new(row * side, col * side);
            Area { min, max: shared.nearest((min.row + side - 1).into(), (min.col + side - 1).into()) }
        };
        let patches = Size::clamped(PATCHES, PATCHES).cells();
        let marked = patches.filter(|patch| is_marked[usize::from(patch.row)][usize::from(patch.col)]);
        Self { count, patches: marked.map(area).collect() }
    }
}

/// Which state of the other board is on show.
#[derive(PartialEq)]
enum Version {
    Saved(Option<Source>, Option<Origin>),
    Revision(u64),
}

pub struct Comparison {
    pub document: DocumentId,
    against: Against,
    pub title: String,
    /// The other board and what is known of it, once it has been read.
    pub other: Option<Arc<Findings>>,
    pub differences: Option<Differences>,
    version: Option<Version>,
    /// The revision of the document that `differences` is, or is about to be, true of.
    compared: Option<u64>,
    reading: Option<Job<Result<Board, String>>>,
    solving: Option<Job<()>>,
    comparing: Option<Job<Differences>>,
}

impl Comparison {
    pub(super) fn new(document: DocumentId, against: Against) -> Self {
        Self {
            document,
            against,
            title: String::new(),
            other: None,
            differences: None,
            version: None,
            compared: None,
            reading: None,
            solving: None,
            comparing: None,
        }
    }

    pub fn is_working(&self) -> bool {
        self.reading.is_some() || self.solving.is_some() || self.comparing.is_some()
    }

    /// Keeps up with both boards. Returns whether both are still there, or why the other cannot be read.
    pub(super) fn follow(&mut self, tabs: &Tabs, jobs: &Jobs) -> Result<bool, String> {
        let document = tabs.active();
        let other = match self.against {
            Against::SavedFile => Some(document),
            Against::Tab(id) => tabs.get(id),
        };
        let Some(other) = other.filter(|_| document.id() == self.document) else { return Ok(false) };
        self.fetch(other, jobs);
        if let Some(read) = Job::finish(&mut self.reading, PATIENCE) {
            self.solve(read.map_err(|crash| crash.to_string())??, jobs);
        }
        if let Some(other) = self.other.as_ref().filter(|_| self.compared != Some(document.revision())) {
            let boards = (document.board().clone(), other.board.clone());
            self.compared = Some(document.revision());
            self.comparing = Some(jobs.start(Lane::Comparison, move |_| Differences::between(&boards.0, &boards.1)));
        }
        let within_the_frame = Duration::from_millis(2);
        if let Some(differences) = Job::finish(&mut self.comparing, within_the_frame) {
            self.differences = differences.ok();
        }
        Job::finish(&mut self.solving, within_the_frame);
        Ok(true)
    }

    fn fetch(&mut self, other: &Document, jobs: &Jobs) {
        let version = match self.against {
            Against::SavedFile => Version::Saved(other.source(), other.origin().cloned()),
            Against::Tab(_) => Version::Revision(other.revision()),
        };
        if self.version.as_ref() == Some(&version) {
            return;
        }
        self.title = other.title();
        match &version {
            Version::Revision(_) => self.solve(other.board().clone(), jobs),
            Version::Saved(source, _) => {
                self.title += ", as saved";
                let source = other.path().map(|path| Source::File(path.to_owned())).or(source.clone());
                let import = other.import.clone();
                let read = move |_: &Budget| {
                    let source = source.ok_or("the board has never been saved")?;
                    let reading = source.read_again(import.as_ref());
                    Ok(reading.map_err(|refusal| format!("{} cannot be read ({refusal})", source.name()))?.board)
                };
                self.reading = Some(jobs.start(Lane::Comparison, read));
            }
        }
        self.version = Some(version);
    }

    fn solve(&mut self, board: Board, jobs: &Jobs) {
        let findings = Arc::new(Findings::new(board, None));
        self.other = Some(Arc::clone(&findings));
        self.compared = None;
        self.solving = Some(jobs.start(Lane::Comparison, move |budget| {
            let budget = budget.within(SEARCH_TIME);
            for topic in [Topic::Solution, Topic::Stops, Topic::Figures, Topic::Traps] {
                // What is known by then is shown.
                let _ = findings.work_out(topic, &budget);
            }
        }));
    }
}
