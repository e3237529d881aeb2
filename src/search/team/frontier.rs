//! The order of the search, and its spread over the cores.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::expand::{Harvest, Mover};
use super::seen::{SHARDS, Seen, shard_of};
use super::state::{Item, Key, LastMove, Place};
use crate::board::Cell;
use crate::search::{Budget, FAR, Halt, Reservation};

/// The most states that are expanded between two looks at the budget.
const ROUND: usize = 1 << 15;
/// The states that one thread expands at a time.
const SHARE: usize = 1 << 10;

/// Searches under way. One that has the machine to itself spreads over it; several already fill it.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// Where a move starts and ends.
pub type Leg = (Cell, Cell);

pub enum Ending {
    Solved(Vec<Leg>),
    /// Every state that could lead to the goal has been seen.
    Exhausted,
    /// It passed the number of states that it was given.
    TooLarge,
}

/// When a batch is next expanded: its successors' layer, then the deepest first, since those are nearest the goal.
type Turn = (u32, Reverse<u32>);

pub struct Frontier<'a, K, const N: usize> {
    mover: &'a Mover<'a>,
    budget: &'a Budget,
    memory: Reservation,
    /// Every state reached, in batches of equal depth. Those with no successor to come wait at layer [`FAR`].
    batches: BTreeMap<Turn, Vec<Vec<Item<K>>>>,
    seen: Vec<Seen<K>>,
    states: usize,
    harvests: Vec<Harvest<K>>,
}

impl<'a, K: Key, const N: usize> Frontier<'a, K, N> {
    pub fn run(
        mover: &Mover,
        robots: &[Cell],
        most_states: usize,
        budget: &Budget,
        report: &mut (dyn FnMut(u32) + Send),
    ) -> Result<Ending, Halt> {
        let places: [Place; N] = std::array::from_fn(|robot| mover.layout.place(robots[robot]));
        let mut start = vec![Item { key: mover.layout.key::<K, N>(places), last: LastMove::NONE }];
        let mut seen: Vec<_> = (0..SHARDS).map(|_| Seen::new()).collect();
        let shard = &mut seen[shard_of({ start[0].key }.hash())];
        shard.reserve(1);
        shard.keep_new(&mut start);
        let batches = BTreeMap::from([((mover.bound.of(places), Reverse(0)), vec![start])]);
        let memory = budget.reserve(mover.bound.bytes())?;
        let mut frontier = Frontier::<K, N> { mover, budget, memory, batches, seen, states: 1, harvests: Vec::new() };

        RUNNING.fetch_add(1, Ordering::Relaxed);
        let ending = frontier.finish(most_states, report);
        RUNNING.fetch_sub(1, Ordering::Relaxed);
        if frontier.states > 32 * ROUND && ending.as_ref().is_err_and(|&why| why == Halt::Cancelled) {
            // Giving back this much memory takes longer than a cancel may.
            let tables = (frontier.batches, frontier.seen);
            rayon::spawn(move || drop(tables));
        }
        ending
    }

    fn finish(&mut self, most_states: usize, report: &mut (dyn FnMut(u32) + Send)) -> Result<Ending, Halt> {
        let worth_spreading =
            |states| states > ROUND && RUNNING.load(Ordering::Relaxed) == 1 && rayon::current_num_threads() > 1;
        loop {
            let spread = worth_spreading(self.states);
            let mut rounds = || {
                while worth_spreading(self.states) == spread {
                    if self.states > most_states {
                        return Ok(Some(Ending::TooLarge));
                    }
                    if let Some(ending) = self.round(spread, report)? {
                        return Ok(Some(ending));
                    }
                }
                Ok(None)
            };
            // From within the pool, a round starts without waking a thread.
            if let Some(ending) = if spread { rayon::scope(|_| rounds()) } else { rounds() }? {
                return Ok(ending);
            }
        }
    }

    /// Expands the states whose turn it is, and files their new successors.
    fn round(&mut self, spread: bool, report: &mut dyn FnMut(u32)) -> Result<Option<Ending>, Halt> {
        let Some(mut entry) = self.batches.first_entry().filter(|entry| entry.key().0 < FAR) else {
            return Ok(Some(Ending::Exhausted));
        };
        let (layer, Reverse(depth)) = *entry.key();
        report(layer);
        self.budget.check()?;
        let mut items = entry.get_mut().pop().unwrap_or_default();
        while let Some(more) = entry.get_mut().pop_if(|more| items.len() + more.len() <= ROUND) {
            items.extend(more);
        }
        if entry.get().is_empty() {
            entry.remove();
        }

        let spread = spread && items.len() > SHARE;
        let share = if spread { SHARE } else { ROUND };
        let shares = items.len().div_ceil(share);
        if self.harvests.len() < shares {
            self.harvests.resize_with(shares, Harvest::default);
        }
        let harvests = &mut self.harvests[..shares];
        let expand = |(items, harvest)| self.mover.expand::<K, N>(items, layer - depth - 1, harvest);
        if spread {
            items.par_chunks(share).zip(&mut *harvests).for_each(expand);
        } else {
            for pair in items.chunks(share).zip(&mut *harvests) {
                expand(pair);
            }
        }
        let solved = harvests.iter().find_map(|harvest| harvest.solved);
        let next_layer = harvests.iter().map(|harvest| harvest.next_bound + depth + 1).fold(FAR, u32::min);
        items.shrink_to_fit();
        self.batches.entry((next_layer, Reverse(depth))).or_default().push(items);
        if let Some(solved) = solved {
            return Ok(Some(Ending::Solved(self.trace(solved, depth + 1))));
        }
        self.file(shares, spread, (layer, Reverse(depth + 1))).map(|()| None)
    }

    /// Turns the new states among the first `shares` harvests into batches.
    fn file(&mut self, shares: usize, spread: bool, turn: Turn) -> Result<(), Halt> {
        let harvests = &mut self.harvests[..shares];
        let counts: [usize; SHARDS] =
            std::array::from_fn(|shard| harvests.iter().map(|harvest| harvest.shards[shard].len()).sum());
        let tables: usize = self.seen.iter().zip(counts).map(|(seen, count)| seen.bytes_with(count)).sum();
        // A shard that grows is held twice for a moment, and harvests keep spare room.
        let items = (self.states + 3 * counts.iter().sum::<usize>()) * size_of::<Item<K>>();
        self.memory.resize(tables + tables / 8 + items + self.mover.bound.bytes())?;

        if spread {
            let mut by_shard: [Vec<_>; SHARDS] = std::array::from_fn(|_| Vec::with_capacity(shares));
            for harvest in harvests.iter_mut() {
                for (lists, list) in by_shard.iter_mut().zip(&mut harvest.shards) {
                    lists.push(list);
                }
            }
            let shards = self.seen.par_iter_mut().zip(by_shard).zip(counts);
            shards.try_for_each(|((seen, lists), count)| sift(seen, lists, count, self.budget))?;
        } else {
            let shards = self.seen.iter_mut().zip(&mut harvests[0].shards).zip(counts);
            for ((seen, list), count) in shards.filter(|&(_, count)| count > 0) {
                sift(seen, [list], count, self.budget)?;
            }
        }

        let mut left: usize = harvests.iter().flat_map(|harvest| &harvest.shards).map(Vec::len).sum();
        self.states += left;
        let mut batches: Vec<Vec<_>> = Vec::new();
        for mut list in (0..SHARDS).flat_map(|shard| harvests.iter().map(move |harvest| &harvest.shards[shard][..])) {
            while !list.is_empty() {
                if batches.last().is_none_or(|batch| batch.len() == ROUND) {
                    batches.push(Vec::with_capacity(left.min(ROUND)));
                }
                let last = batches.len() - 1;
                let (fitting, rest) = list.split_at(list.len().min(ROUND - batches[last].len()));
                batches[last].extend_from_slice(fitting);
                list = rest;
                left -= fitting.len();
            }
        }
        if !batches.is_empty() {
            self.batches.entry(turn).or_default().append(&mut batches);
        }
        Ok(())
    }

    /// The moves that led to `item`, which lies at `depth`.
    fn trace(&self, mut item: Item<K>, depth: u32) -> Vec<Leg> {
        let layout = self.mover.layout;
        let mut by_depth = vec![Vec::new(); depth as usize];
        for (&(_, Reverse(depth)), batches) in &self.batches {
            if let Some(all) = by_depth.get_mut(depth as usize) {
                all.extend(batches);
            }
        }
        let mut legs = Vec::new();
        for batches in by_depth.iter().rev() {
            let mut places = layout.places_of::<K, N>(item.key);
            let last = item.last;
            legs.push((layout.cell(last.from()), layout.cell(places[last.slot()])));
            places[last.slot()] = last.from();
            let parent: K = layout.key(places);
            item = batches
                .iter()
                .copied()
                .flatten()
                .copied()
                .find(|item: &Item<K>| { item.key } == parent)
                .unwrap_or(item);
        }
        legs.reverse();
        legs
    }
}

/// Leaves in `lists`, which hold `count` states of one shard, only those that are new.
fn sift<'a, K: Key>(
    seen: &mut Seen<K>,
    lists: impl IntoIterator<Item = &'a mut Vec<Item<K>>>,
    count: usize,
    budget: &Budget,
) -> Result<(), Halt> {
    if seen.bytes_with(count) > seen.bytes_with(0).max(1 << 18) {
        budget.check()?;
    }
    seen.reserve(count);
    for list in lists {
        seen.keep_new(list);
    }
    Ok(())
}
