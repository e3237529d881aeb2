//! All shortest solutions of any board: how many, how hard they are to hit on, and the nth of them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::analysis::chance::Chance;
use crate::analysis::{MAX_SOLUTIONS, MAX_SOLUTIONS_WITH_HELPERS, SolutionCount};
use crate::board::{Cell, Dir};
use crate::rules::{Action, Event, Position};
use crate::search::space::{Id, Space};
use crate::search::{Bits, Budget, Halt, Path};

/// The positions whose moves are drawn as other shortest paths. More could not be told apart.
const MOST_DRAWN: usize = 20_000;

#[derive(Debug)]
pub struct PositionSolutions {
    space: Arc<Space>,
    moves: u32,
    /// For each position up to the last layer: its ways on to the end in the fewest moves, up to [`MAX_SOLUTIONS`].
    ways: Vec<u32>,
    /// With helpers, where many ways are one solution in another order: one way for each solution.
    listed: Option<Vec<Vec<Action>>>,
    pub difficulty: f64,
}

impl PositionSolutions {
    pub fn of(space: Arc<Space>, first: &Path, budget: &Budget) -> Result<Self, Halt> {
        let moves = first.move_count();
        let last = space.layer(moves);
        let mut ways = vec![0; last.end as usize];
        for &id in space.solved().iter().take_while(|&id| last.contains(id)) {
            ways[id as usize] = 1;
        }
        // Backwards, a layer at a time. For `sums`, see `chance`.
        let mut sums = Vec::new();
        let mut onward_sums: Vec<Chance> = Vec::new();
        for depth in (0..moves).rev() {
            budget.check()?;
            let onward = space.layer(depth + 1);
            for id in space.layer(depth) {
                let mut sum = Chance::NONE;
                for &next in space.moves(id).iter().filter(|next| onward.contains(next)) {
                    if ways[next as usize] == 0 {
                        continue;
                    }
                    ways[id as usize] = (ways[id as usize] + ways[next as usize]).min(MAX_SOLUTIONS);
                    sum += match onward_sums.get((next - onward.start) as usize) {
                        Some(sum) => sum.one_in(space.moves(next).iter().filter(|&&to| to != id).count()),
                        None => Chance::CERTAIN,
                    };
                }
                sums.push(sum);
            }
            std::mem::swap(&mut sums, &mut onward_sums);
            sums.clear();
        }
        let difficulty = onward_sums.first().map_or(0.0, |sum| sum.one_in(space.moves(0).len()).bits());

        let mut all = Self { space, moves, ways, listed: None, difficulty };
        if all.space.start().robots().len() > 1 {
            all.listed = Some(all.list(first, budget)?);
        }
        Ok(all)
    }

    pub fn tally(&self) -> SolutionCount {
        let (count, most) = match &self.listed {
            Some(listed) => (listed.len() as u32, MAX_SOLUTIONS_WITH_HELPERS),
            None => (self.ways[0], MAX_SOLUTIONS),
        };
        SolutionCount { count, or_more: count == most }
    }

    /// The moves that go on along a shortest solution from `position`, which lies at `depth`.
    fn onward(&self, position: &Position, depth: u32) -> impl Iterator<Item = (Action, Position, Id)> {
        let layer = self.space.layer(depth + 1);
        Action::all(position.robots().len()).filter_map(move |action| {
            let next = self.space.rules().play(position, action, &mut ()).ok()?;
            let id = self.space.id_of(&next).filter(|id| layer.contains(id) && self.ways[*id as usize] > 0)?;
            Some((action, next, id))
        })
    }

    /// Without helpers they are in the order up, down, left, right.
    pub fn nth(&self, mut index: u32) -> Option<Path> {
        let rules = self.space.rules();
        if let Some(listed) = &self.listed {
            return Path::replay(rules, self.space.start(), listed.get(index as usize)?.iter().copied());
        }
        let mut position = self.space.start().clone();
        let mut path = Path::default();
        for depth in 0..self.moves {
            let (action, ..) = self.onward(&position, depth).find(|&(.., id)| {
                let rest = index.checked_sub(self.ways[id as usize]);
                index = rest.unwrap_or(index);
                rest.is_none()
            })?;
            path.push(rules, &mut position, action);
        }
        (index == 0).then_some(path)
    }

    /// A depth-first search that tells robots apart, and goes on only once from all orders of the same moves.
    ///
    /// ```text
    /// red up, blue left, red right    }  one solution: red goes up and right, and blue left
    /// blue left, red up, red right    }
    /// red up, green left, red right      another, though it may pass through the very same positions
    /// ```
    fn list(&self, first: &Path, budget: &Budget) -> Result<Vec<Vec<Action>>, Halt> {
        let start = self.space.start();
        let mut histories = Histories::default();
        let blank = vec![0; start.robots().len()];
        let of_first =
            first.moves.iter().fold(blank.clone(), |so_far, step| histories.after(&so_far, step.action(), step.to));
        let mut ends = HashSet::from([of_first]);
        let mut listed = vec![first.actions().collect()];

        let mut visited = HashSet::new();
        let mut actions = Vec::new();
        // Each with its depth, and the action that leads there.
        let mut stack = vec![(start.clone(), blank, 0, None)];
        while let Some((position, history, depth, action)) = stack.pop() {
            if visited.len() % 256 == 255 {
                budget.check()?;
            }
            actions.truncate((depth as usize).saturating_sub(1));
            actions.extend(action);
            if depth == self.moves {
                listed.extend(ends.insert(history).then(|| actions.clone()));
                if listed.len() == MAX_SOLUTIONS_WITH_HELPERS as usize {
                    break;
                }
                continue;
            }
            for (action, next, id) in self.onward(&position, depth) {
                let history = histories.after(&history, action, next.robots()[usize::from(action.robot)]);
                // The position too, since the order of the same moves can decide where a block ends up.
                if visited.insert((history.clone(), id)) {
                    stack.push((next, history, depth + 1, Some(action)));
                }
            }
        }
        Ok(listed)
    }

    /// The events of all moves that shortest solutions make, each once; none if there is just the one solution.
    pub fn events(&self) -> Vec<Event> {
        let mut seen = HashSet::new();
        let mut all = Vec::new();
        if self.tally().count == 1 {
            return all;
        }
        let on_solutions = (0..self.space.layer(self.moves).start).filter(|&id| self.ways[id as usize] > 0);
        for id in on_solutions.take(MOST_DRAWN) {
            let position = self.space.position(id);
            for (action, ..) in self.onward(&position, self.space.depth(id)) {
                let mut events = Vec::new();
                if self.space.rules().play(&position, action, &mut events).is_ok() {
                    all.extend(events.into_iter().filter(|&event| seen.insert(event)));
                }
            }
        }
        all
    }
}

/// Numbers each sequence of one robot's moves, as a trie does. No moves are 0.
#[derive(Default)]
struct Histories(HashMap<(u32, Dir, Cell), u32>);

impl Histories {
    /// Each robot's number, after one of them has made a move that ends on `to`.
    fn after(&mut self, before: &[u32], Action { robot, dir }: Action, to: Cell) -> Vec<u32> {
        let mut after = before.to_vec();
        let unused = self.0.len() as u32 + 1;
        after[usize::from(robot)] = *self.0.entry((before[usize::from(robot)], dir, to)).or_insert(unused);
        after
    }
}

/// The steps of a shortest `path` at which another move leads to a position that it has not been in.
pub fn choices(space: &Space, path: &Path) -> u32 {
    let mut visited = Bits::new(space.len());
    let mut position = space.start().clone();
    let mut at = 0;
    let mut count = 0;
    visited.insert(0);
    for action in path.actions() {
        position = space.rules().play(&position, action, &mut ()).unwrap_or(position);
        let next = space.id_of(&position).unwrap_or(at);
        visited.insert(next as usize);
        count += u32::from(
            space.moves(at).iter().any(|&other| other as usize >= space.len() || !visited.contains(other as usize)),
        );
        at = next;
    }
    count
}
