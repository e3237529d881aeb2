//! The order of the search, and its spread over the cores.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::engine::{Engine, Held, Layers, Leg};
use super::expand::{Expander, Harvest};
use super::retrace::{Batch, Stored};
use super::seen::{Seen, shard_of, shards_of};
use super::sift::{ROUND, into_batches, sift};
use super::state::{Item, Key, Place};
use super::{pairs, regress};
use crate::board::Cell;
use crate::rules::Axes;
use crate::search::{Budget, FAR, Halt};

/// The states that one thread expands at a time.
const SHARE: usize = 1 << 10;

/// Searches under way. One that has the machine to itself spreads over it; several already fill it.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// What the states of a batch share, in the order that decides which batch is expanded next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    /// That of their next successors.
    layer: u32,
    /// The deepest first, since those are nearest the goal.
    depth: Reverse<u32>,
    axes: Axes,
}

impl Turn {
    /// For states that are new in `layer`. A robot that is on the goal before it has turned has a bound of 0, but its
    /// successors lie a move further.
    fn first(layer: u32, depth: u32, axes: Axes) -> Self {
        Self { layer: layer.max(depth + 1), depth: Reverse(depth), axes }
    }
}

/// How far a search goes on.
#[derive(Clone, Copy)]
struct Until {
    last_layer: u32,
    first_solution: bool,
}

pub struct Frontier<K: Key> {
    expander: Expander,
    start: Vec<Place>,
    /// The number of states at which the search has cost about as much as the table of pairs will.
    patience: usize,
    /// Whether the cheap proof that there is no solution has been tried, which a small search is not worth.
    has_regressed: bool,
    memory: Held,
    /// Every state reached, in batches of equal depth. Those with no successor to come wait at layer [`FAR`].
    batches: BTreeMap<Turn, Vec<Vec<Item<K>>>>,
    seen: Vec<Seen<K>>,
    states: usize,
    harvests: Vec<Harvest<K>>,
    /// The solved states found so far, some more than once, and their depth.
    solved: Vec<Item<K>>,
    moves: u32,
}

impl<K: Key> Engine for Frontier<K> {
    fn solve(
        &mut self,
        most_moves: u32,
        budget: &Budget,
        at_least: &mut (dyn FnMut(u32) + Send),
    ) -> Result<Option<Vec<Leg>>, Halt> {
        self.run(Until { last_layer: most_moves.min(FAR - 1), first_solution: true }, budget, at_least)?;
        Ok(self.solved.first().map(|&solved| self.stored().legs_to(solved)))
    }

    fn at_least(&self) -> u32 {
        if self.solved.is_empty() { self.batches.keys().next().map_or(FAR, |turn| turn.layer) } else { self.moves }
    }

    fn positions(&mut self, moves: u32, budget: &Budget) -> Result<Layers, Halt> {
        self.run(Until { last_layer: moves, first_solution: false }, budget, &mut |_| ())?;
        self.stored().positions_toward(&self.solved, budget)
    }
}

impl<K: Key> Frontier<K> {
    pub fn new(expander: Expander, robots: &[Cell], budget: &Budget) -> Result<Self, Halt> {
        let Expander { slides, bound, .. } = &expander;
        let start: Vec<_> = robots.iter().map(|&robot| slides.layout.place(robot)).collect();
        let patience = pairs::cost_in_states(slides.layout).filter(|_| bound.gains_from_pairs(start[0]));
        let mut frontier = Self {
            memory: Held::new(bound.bytes(), budget)?,
            expander,
            start,
            patience: patience.unwrap_or(usize::MAX),
            has_regressed: false,
            batches: BTreeMap::new(),
            seen: Vec::new(),
            states: 0,
            harvests: Vec::new(),
            solved: Vec::new(),
            moves: 0,
        };
        frontier.restart();
        Ok(frontier)
    }

    /// Forgets all states but the start.
    fn restart(&mut self) {
        let key: K = self.expander.slides.layout.key(&mut self.start);
        let axes = self.expander.axes;
        self.seen = (0..shards_of(axes).end).map(|_| Seen::new()).collect();
        self.seen[shards_of(axes)][shard_of(key.hash())] = Seen::of(key);
        let start = vec![Item::unreached(key)];
        self.batches = BTreeMap::from([(Turn::first(self.expander.bound.of(&self.start), 0, axes), vec![start])]);
        self.states = 1;
        self.solved.clear();
    }

    fn stored(&self) -> Stored<'_, K> {
        let mut by_depth = vec![Vec::new(); self.moves as usize];
        for (&Turn { depth: Reverse(depth), axes, .. }, batches) in &self.batches {
            if let Some(all) = by_depth.get_mut(depth as usize) {
                all.extend(batches.iter().map(|items| Batch { axes, items }));
            }
        }
        Stored {
            slides: &self.expander.slides,
            robots: self.start.len(),
            must_turn: !self.expander.axes.is_empty(),
            by_depth,
        }
    }

    fn run(&mut self, until: Until, budget: &Budget, at_least: &mut (dyn FnMut(u32) + Send)) -> Result<(), Halt> {
        self.memory.move_to(budget)?;
        RUNNING.fetch_add(1, Ordering::Relaxed);
        let mut is_done = Ok(false);
        while is_done == Ok(false) {
            let spread = self.is_worth_spreading();
            let mut rounds = || self.rounds(until, spread, budget, at_least);
            // From within the pool, a round starts without waking a thread.
            is_done = if spread { rayon::scope(|_| rounds()) } else { rounds() };
        }
        RUNNING.fetch_sub(1, Ordering::Relaxed);
        is_done.map(|_| ())
    }

    fn is_worth_spreading(&self) -> bool {
        self.states > ROUND && RUNNING.load(Ordering::Relaxed) == 1 && rayon::current_num_threads() > 1
    }

    /// Plays rounds for as long as `spread` is the right choice, and returns whether the search is done.
    fn rounds(
        &mut self,
        until: Until,
        spread: bool,
        budget: &Budget,
        at_least: &mut dyn FnMut(u32),
    ) -> Result<bool, Halt> {
        while self.is_worth_spreading() == spread {
            if until.first_solution && !self.solved.is_empty() {
                return Ok(true);
            }
            let Some(mut entry) = self.batches.first_entry().filter(|entry| entry.key().layer <= until.last_layer)
            else {
                return Ok(true);
            };
            let turn = *entry.key();
            at_least(turn.layer);
            budget.check()?;
            if self.states > ROUND && !self.has_regressed {
                if regress::runs_out(&self.expander.slides, &self.start, budget)? {
                    self.batches.clear();
                }
                self.has_regressed = true;
                continue;
            }
            if self.states > self.patience {
                self.add_pairs(budget)?;
                continue;
            }
            let mut items = entry.get_mut().pop().unwrap_or_default();
            while let Some(more) = entry.get_mut().pop_if(|more| items.len() + more.len() <= ROUND) {
                items.extend(more);
            }
            if entry.get().is_empty() {
                entry.remove();
            }
            items.shrink_to_fit();
            let next_layer = self.round(&items, turn, spread && items.len() > SHARE, budget);
            // A round that halts has stored nothing, and its states are the next to be taken again.
            self.batches.entry(Turn { layer: next_layer.unwrap_or(turn.layer), ..turn }).or_default().push(items);
            next_layer?;
        }
        Ok(false)
    }

    fn add_pairs(&mut self, budget: &Budget) -> Result<(), Halt> {
        let layout = self.expander.slides.layout;
        self.expander.bound.add_pairs(
            &self.expander.slides.rules,
            layout,
            layout.cell(self.expander.slides.goal),
            budget,
        )?;
        self.patience = usize::MAX;
        self.restart();
        self.memory.resize(self.expander.bound.bytes())
    }

    /// Expands `items`, files their new successors, and returns the next layer in which they have any.
    fn round(&mut self, items: &[Item<K>], turn: Turn, spread: bool, budget: &Budget) -> Result<u32, Halt> {
        let Turn { layer, depth: Reverse(depth), axes } = turn;
        let share = if spread { SHARE } else { ROUND };
        let shares = items.len().div_ceil(share);
        if self.harvests.len() < shares {
            self.harvests.resize_with(shares, || Harvest::new(self.seen.len()));
        }
        let harvests = &mut self.harvests[..shares];
        let expand = |(items, harvest)| self.expander.expand(items, axes, layer - depth - 1, harvest);
        if spread {
            items.par_chunks(share).zip(&mut *harvests).for_each(expand);
        } else {
            for pair in items.chunks(share).zip(&mut *harvests) {
                expand(pair);
            }
        }

        let counts: Vec<usize> = (0..self.seen.len())
            .map(|shard| harvests.iter().map(|harvest| harvest.shards[shard].len()).sum())
            .collect();
        let tables: usize = self.seen.iter().zip(&counts).map(|(seen, &count)| seen.bytes_with(count)).sum();
        // A shard that grows is held twice for a moment, and harvests keep spare room.
        let stored = (self.states + self.solved.len() + 3 * counts.iter().sum::<usize>()) * size_of::<Item<K>>();
        self.memory.resize(tables + tables / 8 + stored + self.expander.bound.bytes())?;
        sift(&mut self.seen, harvests, &counts, spread, budget)?;

        for left in axes.up_to_here() {
            let mut batches = into_batches(harvests, shards_of(left));
            if !batches.is_empty() {
                self.states += batches.iter().map(Vec::len).sum::<usize>();
                self.batches.entry(Turn::first(layer, depth + 1, left)).or_default().append(&mut batches);
            }
        }
        for harvest in harvests.iter().filter(|harvest| !harvest.solved.is_empty()) {
            self.solved.extend(&harvest.solved);
            self.moves = depth + 1;
        }
        Ok(harvests.iter().map(|harvest| harvest.next_bound + depth + 1).fold(FAR, u32::min))
    }
}

impl<K: Key> Drop for Frontier<K> {
    fn drop(&mut self) {
        if self.states > 32 * ROUND {
            // Giving back this much memory takes longer than a cancel may. Without a thread it happens here.
            let tables = (std::mem::take(&mut self.batches), std::mem::take(&mut self.seen));
            let _ = std::thread::Builder::new().spawn(move || drop(tables));
        }
    }
}
