//! The positions that have been found, and the way to each.

use std::ops::Range;
use std::sync::Arc;

use super::expand::{Expander, Scope, Successors};
use super::numbering::{MOST_KEYS, Numbering, width};
use super::packing::Packing;
use crate::board::Cell;
use crate::rules::{Position, Rules};
use crate::search::{Budget, Halt, Path, Reservation};

/// A position's number. The start is 0, and no position has a lower one than a position nearer to the start.
pub type Id = u32;

/// Where a move leads that leaves a space of given positions.
pub const OUTSIDE: Id = Id::MAX;

/// The words of positions that are expanded between two looks at the budget.
const ROUND: usize = 1 << 12;

#[derive(Debug)]
pub struct Space {
    expander: Expander,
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
    memory: Option<Reservation>,
}

impl Space {
    pub fn new(rules: Arc<Rules>, start: Position, scope: Scope) -> Self {
        let packing = Packing::new(&rules, &start);
        let mut space = Self {
            numbering: Numbering::new(packing.words),
            expander: Expander { rules, packing, scope },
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
            if id % ROUND == 0 {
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
            let key = self.expander.packing.pack(position);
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

    pub fn scope(&self) -> Scope {
        self.expander.scope
    }

    /// The positions found so far.
    #[expect(clippy::len_without_is_empty, reason = "there is always the start")]
    pub fn len(&self) -> usize {
        self.parents.len()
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

    /// With its helpers and blocks in order.
    pub fn position(&self, id: Id) -> Position {
        self.expander.packing.unpack(self.key(id))
    }

    pub fn id_of(&self, position: Position) -> Option<Id> {
        self.numbering.find(&self.expander.packing.pack(position))
    }

    pub fn parents(&self) -> &[Id] {
        &self.parents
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
        let count =
            (ROUND / words / self.expander.movers()).clamp(1, self.layer(self.depth(first as Id)).end as usize - first);
        let most = count * self.expander.movers() * 4;
        let moves = self.first_moves.len() + self.targets.len() + self.solved.len();
        memory.resize(self.numbering.bytes_with(most) + most * words * 8 + (self.len() + moves + 2 * most) * 4)?;
        if self.len().max(self.targets.len() / 2) + most > MOST_KEYS {
            return Err(Halt::OutOfMemory);
        }

        let Self { expander, numbering, successors, parents, solved, first_moves, targets, .. } = self;
        expander.expand::<W>(numbering.keys(first..first + count), successors);
        numbering.reserve::<W>(successors.parents.len());
        let keeps_moves = expander.scope.keeps_moves;
        let moves_before = targets.len();
        numbering.add_all::<W>(&successors.keys, |index, id, is_new| {
            if is_new {
                parents.push(first as Id + successors.parents[index]);
                if expander.is_solved(&successors.keys[index * words..][..width::<W>(words)]) {
                    solved.push(id);
                }
            }
            if keeps_moves {
                targets.push(id);
            }
        });
        if keeps_moves {
            let mut made = 0;
            for parent in 0..count as u32 {
                made += successors.parents[made..].iter().take_while(|&&of| of == parent).count();
                first_moves.push((moves_before + made) as u32);
            }
        }
        self.expanded += count;
        Ok(())
    }
}
