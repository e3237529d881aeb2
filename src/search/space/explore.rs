//! The positions that have been found, and the way to each.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use super::expand::{Expander, Scope, Successors};
use super::numbering::{MOST_KEYS, Numbering, width};
use super::packing::Packing;
use crate::board::{Cell, Dir};
use crate::rules::{OFF_BOARD, Position, Rules};
use crate::search::{Budget, CellSet, Halt, Path, Reservation};

/// A position's number. The start is 0, and no position has a lower one than a position nearer to the start.
pub type Id = u32;

/// Where a move leads that leaves a space of given positions.
pub const OUTSIDE: Id = Id::MAX;

/// The words of positions, for each robot that moves, that are expanded at a time.
const BATCH: usize = 1 << 10;
/// The batches between two looks at the budget, at the most.
const ROUND: usize = 32;
/// Fewer batches are not worth starting a thread for.
const LEAST_SHARED: usize = 3;

#[derive(Debug)]
pub struct Space {
    /// Dropped first, so that the next search need not wait while the tables are freed.
    memory: Option<Reservation>,
    expander: Arc<Expander>,
    start: Position,
    numbering: Numbering,
    /// For each position, the one from which it was first reached.
    parents: Vec<Id>,
    /// Where the positions at each depth start. Those of the last may not all be known yet.
    layers: Vec<Id>,
    solved: Vec<Id>,
    /// The moves of all positions below this number have been made.
    expanded: usize,
    /// With `keeps_moves`: where each expanded position's moves start in `targets`, then where the last one's end.
    first_moves: Vec<u32>,
    targets: Vec<Id>,
    successors: Successors,
}

impl Space {
    pub fn new(rules: Arc<Rules>, start: Position, scope: Scope) -> Self {
        let packing = Packing::new(&rules, &start);
        let mut space = Self {
            numbering: Numbering::new(packing.words),
            expander: Arc::new(Expander { rules, packing, scope }),
            start: start.clone(),
            parents: Vec::new(),
            layers: Vec::new(),
            solved: Vec::new(),
            expanded: 0,
            first_moves: vec![0],
            targets: Vec::new(),
            successors: Successors::default(),
            memory: None,
        };
        space.add_layer([start]);
        space
    }

    /// The space of just these positions, given by their distance from the start, which is the first.
    pub fn of_layers(
        rules: Arc<Rules>,
        start: Position,
        layers: impl IntoIterator<Item = Vec<Position>>,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let mut space = Self::new(rules, start, Scope { keeps_moves: true, ..Scope::PLAY });
        for layer in layers.into_iter().skip(1) {
            space.add_layer(layer);
        }
        let Self { expander, numbering, successors, targets, first_moves, .. } = &mut space;
        for id in 0..numbering.len() {
            if id % BATCH == 0 {
                budget.check()?;
            }
            expander.expand::<0>(numbering.keys(id..id + 1), successors);
            targets.extend(
                successors.keys.chunks(expander.packing.words).map(|key| numbering.find(key).unwrap_or(OUTSIDE)),
            );
            first_moves.push(targets.len() as u32);
        }
        space.expanded = space.len();
        Ok(space)
    }

    fn add_layer(&mut self, positions: impl IntoIterator<Item = Position>) {
        self.layers.push(self.len() as Id);
        for position in positions {
            let key = self.expander.packing.pack(&position);
            self.numbering.reserve::<0>(1);
            self.numbering.add_all::<0>(&key, |_, id, is_new| {
                self.parents.extend(is_new.then_some(0));
                self.solved.extend((is_new && self.expander.is_solved(&key)).then_some(id));
            });
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.expander.rules
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The positions found so far.
    #[expect(clippy::len_without_is_empty, reason = "there is always the start")]
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.bytes_with(0)
    }

    fn bytes_with(&self, more_positions: usize) -> usize {
        let numbers = self.len() + self.first_moves.len() + self.targets.len() + self.solved.len();
        self.numbering.bytes_with(more_positions) + (numbers + 2 * more_positions) * size_of::<Id>()
    }

    pub fn is_complete(&self) -> bool {
        self.expanded == self.len()
    }

    /// The positions found so far that solve the board, the nearest first.
    pub fn solved(&self) -> &[Id] {
        &self.solved
    }

    /// A position's distance from the start.
    pub fn depth(&self, id: Id) -> u32 {
        self.layers.partition_point(|&first| first <= id) as u32 - 1
    }

    /// The positions at one distance from the start.
    pub fn layer(&self, depth: u32) -> Range<Id> {
        let first = |depth: u32| self.layers.get(depth as usize).copied().unwrap_or(self.len() as Id);
        first(depth)..first(depth + 1)
    }

    /// All positions up to this distance are known.
    pub fn known_depth(&self) -> u32 {
        if self.is_complete() { u32::MAX } else { self.depth(self.expanded as Id) }
    }

    /// Where a position's moves lead. None are known until it is expanded, nor without `keeps_moves`.
    #[inline]
    pub fn moves(&self, id: Id) -> &[Id] {
        match self.first_moves.get(id as usize..id as usize + 2) {
            Some(&[first, end]) => &self.targets[first as usize..end as usize],
            _ => &[],
        }
    }

    #[inline]
    fn key(&self, id: Id) -> &[u64] {
        self.numbering.keys(id as usize..id as usize + 1)
    }

    #[inline]
    pub fn robot(&self, id: Id) -> Cell {
        self.expander.packing.cell(self.key(id), 0)
    }

    /// The cells of its robots, and then of the blocks that have not fallen.
    pub fn piece_cells(&self, id: Id) -> impl Iterator<Item = Cell> + '_ {
        let packing = &self.expander.packing;
        (0..packing.pieces()).map(move |piece| packing.cell(self.key(id), piece)).filter(|&cell| cell != OFF_BOARD)
    }

    /// The cells on which any robot or block rests in any position.
    pub fn resting_cells(&self) -> CellSet {
        CellSet::of(self.rules().size(), (0..self.len() as Id).flat_map(|id| self.piece_cells(id)))
    }

    /// The start, but with every change made that any position has. No play need lead there.
    pub fn all_changes_at_once(&self) -> Position {
        let mut union = self.key(0).to_vec();
        for id in 1..self.len() as Id {
            for (all, word) in union.iter_mut().zip(self.key(id)) {
                *all |= word;
            }
        }
        Position { changes: self.expander.packing.unpack(&union).changes, ..self.start.clone() }
    }

    /// With its helpers and blocks in order.
    pub fn position(&self, id: Id) -> Position {
        self.expander.packing.unpack(self.key(id))
    }

    pub fn id_of(&self, position: &Position) -> Option<Id> {
        self.numbering.find(&self.expander.packing.pack(position))
    }

    pub fn parents(&self) -> &[Id] {
        &self.parents
    }

    /// The first shortest solution, if one has been found.
    pub fn first_solution(&self) -> Option<Path> {
        self.path_to(*self.solved.first()?)
    }

    /// The first shortest way to a position.
    pub fn path_to(&self, id: Id) -> Option<Path> {
        self.path_by(&self.parents, id)
    }

    /// The way to a position along other `parents` than its own.
    pub fn path_by(&self, parents: &[Id], id: Id) -> Option<Path> {
        let mut ids: Vec<_> = std::iter::successors(Some(id), |&id| (id > 0).then(|| parents[id as usize])).collect();
        ids.reverse();
        Path::following(self.rules(), &self.start, ids.len() - 1, |index, next| {
            self.id_of(next) == Some(ids[index + 1])
        })
    }

    /// Goes on until `is_enough`, or until every position is known. After a halt, another call carries on.
    pub fn explore(&mut self, budget: &Budget, mut is_enough: impl FnMut(&Self) -> bool) -> Result<(), Halt> {
        // The budget may be a new one, with another limit.
        self.memory = None;
        let mut memory = budget.reserve(0)?;
        let mut result = Ok(());
        while result.is_ok() && !self.is_complete() && !is_enough(self) {
            result = match self.expander.packing.words {
                1 => self.round::<1>(budget, &mut memory),
                2 => self.round::<2>(budget, &mut memory),
                _ => self.round::<0>(budget, &mut memory),
            };
        }
        self.memory = Some(memory);
        result
    }

    /// Expands the next positions of one layer, and numbers their new successors.
    fn round<const W: usize>(&mut self, budget: &Budget, memory: &mut Reservation) -> Result<(), Halt> {
        budget.check()?;
        if self.layers.last() == Some(&(self.expanded as Id)) {
            self.layers.push(self.len() as Id);
        }
        let words = self.expander.packing.words;
        let first = self.expanded;
        let moves_each = self.expander.movers() * Dir::ALL.len();
        let batch = (BATCH / words / self.expander.movers()).max(1);
        // A round adds only a share to what there is, so a search that is told to stop has not gone far beyond.
        let batches = (self.len() / batch / 8).clamp(1, ROUND);
        let count = (batches * batch).min(self.layer(self.depth(first as Id)).end as usize - first);
        let most = count * moves_each;
        memory.resize(self.bytes_with(most) + most * words * size_of::<u64>())?;
        if self.len().max(self.targets.len() / 2) + most > MOST_KEYS {
            return Err(Halt::OutOfMemory);
        }

        if count >= LEAST_SHARED * batch && rayon::current_num_threads() > 1 {
            self.expand_on_two_threads::<W>(count, batch);
            return Ok(());
        }
        let mut successors = std::mem::take(&mut self.successors);
        self.expander.expand::<W>(self.numbering.keys(first..first + count), &mut successors);
        self.add::<W>(&successors);
        self.successors = successors;
        Ok(())
    }

    /// Another thread makes moves, and this one numbers where they lead, in order, so the numbers come out the same.
    /// Whenever it would have to wait, it makes moves too.
    fn expand_on_two_threads<const W: usize>(&mut self, count: usize, batch: usize) {
        let expander = Arc::clone(&self.expander);
        let keys = self.numbering.keys(self.expanded..self.expanded + count).to_vec();
        let batches: Vec<_> = keys.chunks(batch * expander.packing.words).map(|keys| (keys, OnceLock::new())).collect();
        let expanded = |index: usize| {
            let (keys, successors) = batches.get(index)?;
            Some(successors.get_or_init(|| {
                let mut successors = Successors::default();
                expander.expand::<W>(keys, &mut successors);
                successors
            }))
        };
        let taken = AtomicUsize::new(0);
        let take_one = || expanded(taken.fetch_add(1, Ordering::Relaxed)).is_some();
        std::thread::scope(|scope| {
            // If no thread can be had, this one takes all.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || while take_one() {});
            for (index, (_, successors)) in batches.iter().enumerate() {
                while successors.get().is_none() && take_one() {}
                if let Some(successors) = expanded(index) {
                    self.add::<W>(successors);
                }
            }
        });
    }

    /// Numbers the successors of the next positions that have not been expanded.
    fn add<const W: usize>(&mut self, successors: &Successors) {
        let Self { expander, numbering, parents, solved, first_moves, targets, expanded, .. } = self;
        let keeps_moves = expander.scope.keeps_moves;
        let words = width::<W>(expander.packing.words);
        if keeps_moves {
            let moves_before = targets.len() as u32;
            first_moves.extend(successors.ends.iter().map(|end| moves_before + end));
        }
        numbering.reserve::<W>(successors.parents.len());
        numbering.add_all::<W>(&successors.keys, |index, id, is_new| {
            if is_new {
                parents.push(*expanded as Id + successors.parents[index]);
                if expander.is_solved(&successors.keys[index * words..][..words]) {
                    solved.push(id);
                }
            }
            if keeps_moves {
                targets.push(id);
            }
        });
        *expanded += successors.ends.len();
    }
}
