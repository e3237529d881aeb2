//! From the successors of a round to batches of new states.

use std::ops::Range;

use rayon::prelude::*;

use super::expand::Harvest;
use super::seen::Seen;
use super::state::{Item, Key};
use crate::search::{Budget, Halt};

/// The most states in a batch, and so between two looks at the budget.
pub const ROUND: usize = 1 << 15;

/// Leaves in `harvests`, which hold `counts` states by shard, only the new ones. If it halts, it has added none.
pub fn sift<K: Key>(
    seen: &mut [Seen<K>],
    harvests: &mut [Harvest<K>],
    counts: &[usize],
    spread: bool,
    budget: &Budget,
) -> Result<(), Halt> {
    let grow = |(seen, &count): (&mut Seen<K>, &usize)| seen.reserve(count, budget);
    if spread && seen.iter().zip(counts).any(|(seen, &count)| !seen.has_room_for(count)) {
        seen.par_iter_mut().zip(counts).try_for_each(grow)?;
    } else {
        for shard in seen.iter_mut().zip(counts) {
            grow(shard)?;
        }
    }

    if spread {
        let mut by_shard: Vec<_> = seen.iter().map(|_| Vec::with_capacity(harvests.len())).collect();
        for harvest in harvests {
            for (lists, list) in by_shard.iter_mut().zip(&mut harvest.shards) {
                lists.push(list);
            }
        }
        seen.par_iter_mut().zip(by_shard).for_each(|(seen, lists)| {
            for list in lists {
                seen.keep_new(list);
            }
        });
    } else {
        for harvest in harvests {
            for (seen, list) in seen.iter_mut().zip(&mut harvest.shards).filter(|(_, list)| !list.is_empty()) {
                seen.keep_new(list);
            }
        }
    }
    Ok(())
}

/// The states in some `shards` of `harvests`, shard by shard, an order that does not depend on how they were shared out.
pub fn into_batches<K: Key>(harvests: &[Harvest<K>], shards: Range<usize>) -> Vec<Vec<Item<K>>> {
    let mut left: usize = harvests.iter().flat_map(|harvest| &harvest.shards[shards.clone()]).map(Vec::len).sum();
    let mut batches: Vec<Vec<_>> = Vec::new();
    for mut list in shards.flat_map(|shard| harvests.iter().map(move |harvest| &harvest.shards[shard][..])) {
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
    batches
}
