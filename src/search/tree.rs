//! A breadth-first search with all that it did, to be gone through step by step.

use std::ops::Range;

use super::bending::Bending;
use super::space::{Id, Space};
use super::{Bfs, Budget, Forward, Graph, Halt, Node, Stops};
use crate::board::Cell;
use crate::rules::Rules;

/// The nodes in the order in which they joined the queue, up to the target. A node's *place* is its index in that.
#[derive(Debug)]
pub struct SearchTree {
    nodes: Vec<Node>,
    /// For each place, that of the node which it was reached from. The source is its own parent.
    parents: Vec<u32>,
    /// The place at which each wave starts.
    starts: Vec<u32>,
    /// For each place, the greatest parent so far. It is empty where that is always the place's own.
    fronts: Vec<u32>,
    /// From the target, which is then the last node, back to the source. It is empty if the target was not found.
    way_back: Vec<Node>,
}

impl SearchTree {
    pub fn grow(graph: &impl Graph, source: Node, target: Option<Node>, budget: &Budget) -> Result<Self, Halt> {
        let mut waves = Bfs::new(graph, [source]);
        waves.spread(graph, target, budget)?;
        // Going through the queue again, each node turns up first as a successor of its parent.
        let nodes = waves.nodes();
        let mut parents = vec![0];
        for (place, &node) in (0..).zip(nodes) {
            graph.successors(node, |_, index| {
                if nodes.get(parents.len()).is_some_and(|&next| graph.index(next) == index) {
                    parents.push(place);
                }
            });
        }
        let found_at =
            target.and_then(|target| nodes.iter().position(|&node| graph.index(node) == graph.index(target)));
        let count = found_at.map_or(nodes.len(), |place| place + 1);
        parents.truncate(count);
        let way_back = std::iter::successors(found_at, |&place| (place > 0).then(|| parents[place] as usize));
        let way_back = way_back.map(|place| nodes[place]).collect();
        let starts = (0..=waves.depth()).map(|depth| waves.nearer_than(depth) as u32).collect();
        Ok(Self { nodes: nodes[..count].to_vec(), parents, starts, fronts: Vec::new(), way_back })
    }

    /// The robot's search for `goal` among its `stops`, whose nodes are packed cells.
    pub fn of_stops(stops: &Stops, rules: &Rules, goal: Option<Cell>, budget: &Budget) -> Result<Self, Halt> {
        let source = stops.cells().next().unwrap_or_default().pack();
        let Some((space, firsts)) = stops.positions() else {
            return match rules.is_plain() {
                true => Self::grow(&Forward(rules), source, goal.map(Cell::pack), budget),
                false => Self::grow(&Bending(rules), source, goal.map(Cell::pack), budget),
            };
        };
        Ok(Self::of_positions(space, firsts))
    }

    /// A search from position to position. It shows on a cell when the robot first comes there, and when it has won.
    fn of_positions(space: &Space, firsts: &[Id]) -> Self {
        let solved = space.solved().first().copied();
        let size = space.rules().size();
        let parent = |id: Id| space.parents()[id as usize];
        let way_back = std::iter::successors(solved, |&id| (id > 0).then(|| parent(id)));
        let way_back = way_back.map(|id| space.robot(id).pack()).collect();
        let mut tree =
            Self { nodes: Vec::new(), parents: Vec::new(), starts: Vec::new(), fronts: Vec::new(), way_back };
        let mut places = vec![0; size.count()];
        let before_the_end = firsts.iter().copied().take_while(|&id| solved.is_none_or(|solved| id < solved));
        for (place, id) in (0..).zip(before_the_end.chain(solved)) {
            let parent = places[size.index(space.robot(parent(id)))];
            places[size.index(space.robot(id))] = place;
            tree.nodes.push(space.robot(id).pack());
            tree.parents.push(parent);
            tree.fronts.push(parent.max(tree.fronts.last().copied().unwrap_or(0)));
            tree.starts.resize(space.depth(id) as usize + 1, place);
        }
        tree
    }

    /// There is always the source.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn parent(&self, place: usize) -> usize {
        self.parents[place] as usize
    }

    pub fn depth(&self, place: usize) -> u32 {
        self.starts.partition_point(|&start| start as usize <= place) as u32 - 1
    }

    /// The places of the nodes at `depth`.
    pub fn wave(&self, depth: u32) -> Range<usize> {
        let start = |depth: u32| self.starts.get(depth as usize).map_or(self.nodes.len(), |&start| start as usize);
        start(depth)..start(depth + 1)
    }

    /// The place of the first node that is still in the queue when the one at `place` joins it.
    pub fn queue_front(&self, place: usize) -> usize {
        *self.fronts.get(place).unwrap_or(&self.parents[place]) as usize + 1
    }

    pub fn has_found_target(&self) -> bool {
        !self.way_back.is_empty()
    }

    pub fn way_back(&self) -> &[Node] {
        &self.way_back
    }
}
