//! A path, indexed by place, so that the visible part of one with millions of moves is found at once.

use std::ops::Range;
use std::sync::Arc;

use crate::board::{Area, Cell, Size};
use crate::rules::Event;
use crate::search::{CellSet, Move, Path};

/// Moves under one bounding box.
const STRETCH: usize = 128;

/// One event of a path, with the move that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// The move's place in the path.
    pub index: usize,
    pub step: Move,
    /// What travels is a block.
    pub is_kick: bool,
    pub event: Event,
    pub ends_move: bool,
}

impl Segment {
    fn area(self) -> Area {
        let (from, to) = self.event.ends();
        Area::between(from, to)
    }

    /// The cells that it enters. A jump or a wrap enters none between its ends.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (from, to) = self.event.ends();
        let is_slide = matches!(self.event, Event::Slide { .. });
        from.through(if is_slide { to } else { from }).chain((!is_slide && to != from).then_some(to))
    }
}

fn segments_of(path: &Path, moves: Range<usize>) -> impl Iterator<Item = Segment> + '_ {
    moves.flat_map(|index| {
        let step = path.moves[index];
        let is_kick = path.is_kick(index);
        let mut events = path.events_of(index).peekable();
        std::iter::from_fn(move || {
            let event = events.next()?;
            Some(Segment { index, step, is_kick, event, ends_move: events.peek().is_none() })
        })
    })
}

/// The moves under the bounding box with this number.
fn stretch(path: &Path, number: usize) -> Range<usize> {
    number * STRETCH..path.moves.len().min((number + 1) * STRETCH)
}

#[derive(Debug)]
pub struct Route {
    pub path: Arc<Path>,
    /// [`Path::cell_count`], worked out once.
    pub cells: u64,
    bounds: Vec<Area>,
    /// The cells that it crosses, if it is long enough ever to be drawn as cells.
    crossed: Option<CellSet>,
}

impl Route {
    /// A route with no more segments than this is always drawn as lines.
    pub const FEW_SEGMENTS: usize = 3000;

    pub fn new(path: impl Into<Arc<Path>>, size: Size) -> Self {
        let path: Arc<Path> = path.into();
        if path.is_straight() && path.moves.len() > Self::FEW_SEGMENTS {
            return Self::of_slides(path, size);
        }
        let all = || segments_of(&path, 0..path.moves.len());
        let bound = |number| segments_of(&path, stretch(&path, number)).map(Segment::area).reduce(Area::joined);
        let crossed = all().nth(Self::FEW_SEGMENTS).map(|_| CellSet::of(size, all().flat_map(Segment::cells)));
        let bounds = (0..path.moves.len().div_ceil(STRETCH)).filter_map(bound).collect();
        Self { cells: path.cell_count(), bounds, crossed, path }
    }

    /// A maze's path has millions of moves. Each is one segment, so its events need no look, and one pass does all.
    fn of_slides(path: Arc<Path>, size: Size) -> Self {
        let mut crossed = CellSet::new(size);
        let mut bounds = Vec::new();
        let mut cells = 1;
        for moves in path.moves.chunks(STRETCH) {
            let mut bound = Area::between(moves[0].from, moves[0].to);
            for &Move { dir, from, to, .. } in moves {
                bound = bound.joined(Area::between(from, to));
                cells += u64::from(from.distance(to));
                crossed.insert_if(to, true);
                for steps in 1..from.distance(to) {
                    crossed.insert_if(from.ahead(dir, steps), true);
                }
            }
            bounds.push(bound);
        }
        Self { path, cells, bounds, crossed: Some(crossed) }
    }

    pub fn move_count(&self) -> u32 {
        self.path.move_count()
    }

    /// All of it, in the order of play.
    pub fn segments(&self) -> impl Iterator<Item = Segment> + '_ {
        segments_of(&self.path, 0..self.path.moves.len())
    }

    /// The segments that may show in `area`.
    pub fn within(&self, area: Area) -> impl Iterator<Item = Segment> + '_ {
        let near = self.bounds.iter().enumerate().filter(move |(_, bound)| bound.overlap(area).is_some());
        near.flat_map(|(number, _)| segments_of(&self.path, stretch(&self.path, number)))
            .filter(move |segment| segment.area().overlap(area).is_some())
    }

    /// Whether a route of more than [`Self::FEW_SEGMENTS`] enters `cell`.
    #[inline]
    pub fn long_way_crosses(&self, cell: Cell) -> bool {
        self.crossed.as_ref().is_some_and(|crossed| crossed.contains(cell))
    }
}
