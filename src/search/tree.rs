//! A breadth-first search with all that it did, to be gone through step by step.

use std::ops::Range;

use super::bending::Bending;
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
    /// The last node is the target.
    pub has_found_target: bool,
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
        Ok(Self::up_to(found_at, &waves, parents))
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
        // The search goes from position to position. It shows on a cell when the robot first comes there.
        let size = rules.size();
        let mut places = vec![0; size.count()];
        let mut parents = Vec::new();
        let mut found_at = None;
        for (place, &id) in (0..).zip(firsts) {
            let cell = space.robot(id);
            places[size.index(cell)] = place;
            parents.push(places[size.index(space.robot(space.parents()[id as usize]))]);
            if Some(cell) == goal && space.rules().is_solved(&space.position(id)) {
                found_at = Some(place as usize);
            }
        }
        Ok(Self::up_to(found_at, stops.waves(), parents))
    }

    /// `found_at` is the target's place.
    fn up_to(found_at: Option<usize>, waves: &Bfs, mut parents: Vec<u32>) -> Self {
        let count = found_at.map_or(waves.nodes().len(), |place| place + 1);
        parents.truncate(count);
        let starts = (0..=waves.depth()).map(|depth| waves.nearer_than(depth) as u32);
        Self {
            nodes: waves.nodes()[..count].to_vec(),
            parents,
            starts: starts.take_while(|&start| (start as usize) < count).collect(),
            has_found_target: found_at.is_some(),
        }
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

    /// From the last node back to the source, by parents.
    pub fn way_back(&self) -> impl Iterator<Item = Node> + '_ {
        let places =
            std::iter::successors(Some(self.nodes.len() - 1), |&place| (place > 0).then(|| self.parent(place)));
        places.map(|place| self.nodes[place])
    }
}
