//! Under Walk: the fewest moves with each cell of the path blocked, all from one sweep. These are *replacement paths*.
//!
//! Take a tree of shortest ways from the robot that holds the path. A cell's *branch* is the number of the path's cell
//! at which its way leaves the path:
//!
//! ```text
//! R 1 2 3 G      The path is the top row, and each other cell shows its branch.
//! 0 D 2 D 4
//! 0 0 2 2 4
//! ```
//!
//! Block cell 2 of the path. Branches below 2 keep their distances from the robot, and branches above 2 keep theirs to
//! the goal. So the best detour is found at its first step into a branch above 2, which is one of two kinds:
//!
//! - It *leaps* from a branch below 2. One such step serves every cell of the path between the two branches.
//! - It comes from branch 2 itself, which must be entered from a lower one. No cell is in two branches, so one more
//!   search gives these distances for all of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::ChangeBounds;
use crate::board::Cell;
use crate::memory;
use crate::search::{Bits, Budget, FAR, Forward, Graph, Halt, Path};

/// A way to the goal that skips the path's cells from `first` to just before `end`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Leap {
    moves: u32,
    first: u32,
    end: u32,
}

/// For each cell of `path` but the goal, from the robot's on: the fewest moves if it is blocked, or [`FAR`].
pub(super) fn detours(bounds: &ChangeBounds, path: &Path, budget: &Budget) -> Result<Vec<u32>, Halt> {
    let graph = Forward(&bounds.puzzle.rules);
    let waves = bounds.puzzle.stops.waves();
    let branches = branches(bounds, path, budget)?;
    let mut best = vec![FAR; path.moves.len()];
    let mut leaps = Vec::new();

    // The search that enters each branch from a lower one. The path's own cells are the blocked ones.
    let mut seen = Bits::new(graph.bound());
    for step in &path.moves {
        seen.insert(graph.index(step.to.pack()));
    }
    let mut wave = Vec::new();
    let mut next_wave = Vec::new();
    let mut depth = 0;
    while depth <= waves.depth() || !wave.is_empty() {
        if depth % 64 == 63 {
            budget.check()?;
        }
        for &node in waves.wave(depth) {
            let branch = branches[graph.index(node)];
            graph.successors(node, |next, index| {
                if branches[index] > branch + 1 {
                    let moves = depth + 1 + bounds.left.by_index(index);
                    leaps.push(Leap { moves, first: branch + 1, end: branches[index] });
                }
                if branches[index] > branch && seen.insert(index) {
                    next_wave.push(next);
                }
            });
        }
        for node in wave.drain(..) {
            let branch = branches[graph.index(node)];
            graph.successors(node, |next, index| {
                if branches[index] > branch {
                    best[branch as usize] = best[branch as usize].min(depth + 1 + bounds.left.by_index(index));
                } else if branches[index] == branch && seen.insert(index) {
                    next_wave.push(next);
                }
            });
        }
        std::mem::swap(&mut wave, &mut next_wave);
        depth += 1;
    }

    leaps.sort_unstable_by_key(|leap| Reverse(leap.first));
    let mut begun = BinaryHeap::new();
    for (blocked, best) in (0..).zip(&mut best) {
        while let Some(leap) = leaps.pop_if(|leap| leap.first <= blocked) {
            begun.push(Reverse(leap));
        }
        while begun.peek().is_some_and(|Reverse(leap)| leap.end <= blocked) {
            begun.pop();
        }
        if let Some(Reverse(leap)) = begun.peek() {
            *best = leap.moves.min(*best);
        }
    }
    Ok(best)
}

/// The branch of each stop, by its index.
fn branches(bounds: &ChangeBounds, path: &Path, budget: &Budget) -> Result<Vec<u32>, Halt> {
    let graph = Forward(&bounds.puzzle.rules);
    let waves = bounds.puzzle.stops.waves();
    let distances = bounds.puzzle.stops.distances();
    let mut branches = memory::table(0, graph.bound());
    for depth in 1..=waves.depth() {
        if depth % 64 == 63 {
            budget.check()?;
        }
        for &node in waves.wave(depth) {
            let mut branch = FAR;
            graph.successors(node, |_, index| {
                if distances.by_index(index) < depth {
                    branch = branch.min(branches[index]);
                }
            });
            let is_on_path = path.moves.get(depth as usize - 1).is_some_and(|step| step.to == Cell::unpack(node));
            branches[graph.index(node)] = if is_on_path { depth } else { branch };
        }
    }
    Ok(branches)
}
