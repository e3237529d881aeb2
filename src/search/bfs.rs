//! The breadth-first core. It knows nothing of grids.

use super::{Budget, Halt};
use crate::memory;

/// A state of a search, in whatever encoding suits the graph.
pub type Node = u32;

/// What a breadth-first search needs to know.
pub trait Graph {
    /// A number above every index.
    fn bound(&self) -> usize;

    /// A node's own number below [`Self::bound`].
    fn index(&self, node: Node) -> usize;

    /// Visits the nodes one step on, best first, each with its index. A visit with an index that the search has seen
    /// is ignored, so a graph can answer "no such step" with the index of `node` itself and need not branch.
    fn successors(&self, node: Node, visit: impl FnMut(Node, usize));

    /// Whether a search will look at most indices, and at ones that lie close together.
    fn is_dense(&self) -> bool {
        false
    }

    /// False only if there is no step from `from` to `to`. A quick test here speeds up [`Bfs::trace`].
    fn may_lead(&self, _from: Node, _to: Node) -> bool {
        true
    }
}

/// The nodes that a search has reached, grouped by their distance from its sources.
///
/// ```
/// use ricochet::search::{Budget, Graph, Node, Bfs};
///
/// /// A clock's hand that jumps five hours.
/// struct Clock;
/// impl Graph for Clock {
///     fn bound(&self) -> usize { 12 }
///     fn index(&self, hour: Node) -> usize { hour as usize }
///     fn successors(&self, hour: Node, mut visit: impl FnMut(Node, usize)) {
///         visit((hour + 5) % 12, (hour as usize + 5) % 12);
///     }
/// }
///
/// let mut waves = Bfs::new(&Clock, [0]);
/// let steps = waves.spread(&Clock, Some(3), &Budget::default()).unwrap();
/// assert_eq!(waves.trace(&Clock, 3, steps.unwrap()), [0, 5, 10, 3]);
/// ```
#[derive(Clone, Debug)]
pub struct Bfs {
    /// The nodes in the order found, then scratch space.
    queue: Vec<Node>,
    /// Where each wave starts in the queue, then where the last one ends.
    starts: Vec<u32>,
    seen: Vec<u8>,
    /// [`BYTES`] or [`BITS`].
    shift: u32,
}

/// A byte of `seen` for each index takes half the instructions, and a bit for each an eighth of the cache.
const BYTES: u32 = 0;
const BITS: u32 = 3;

/// Nodes expanded between two looks at the budget.
const CHECK_EVERY: usize = 1 << 16;

impl Bfs {
    pub fn new(graph: &impl Graph, sources: impl IntoIterator<Item = Node>) -> Self {
        let shift = if graph.bound() <= if graph.is_dense() { 1 << 22 } else { 1 << 16 } { BYTES } else { BITS };
        let queue = memory::table(0, graph.bound() + 1);
        let seen = memory::table(0, (graph.bound() >> shift) + 1);
        let mut waves = Self { queue, starts: vec![0], seen, shift };
        waves.restart(graph, sources);
        waves
    }

    /// What another search has found: different nodes, the nearest first, each with its distance.
    pub fn of_waves(graph: &impl Graph, nodes: impl Iterator<Item = (u32, Node)> + Clone) -> Self {
        let mut waves = Self::new(graph, nodes.clone().map(|(_, node)| node));
        let end = waves.len() as u32;
        waves.starts.clear();
        for (place, (depth, _)) in (0..).zip(nodes) {
            waves.starts.resize(depth as usize + 1, place);
        }
        waves.starts.push(end);
        waves
    }

    /// Appends a wave that another search has found. None of its nodes has been seen.
    pub fn add_wave(&mut self, graph: &impl Graph, nodes: impl Iterator<Item = Node>) {
        let mut len = self.len();
        // The nodes come from nested iterators, which `for_each` runs as plain loops.
        nodes.for_each(|node| {
            self.queue[len] = node;
            len += 1;
            mark(&mut self.seen, self.shift, graph.index(node));
        });
        self.starts.push(len as u32);
    }

    /// The search `done` as it stood when it had found the wave at `depth`.
    pub fn resume(graph: &impl Graph, done: &Self, depth: u32) -> Self {
        let mut waves = Self::new(graph, done.nodes()[..done.nearer_than(depth + 1)].iter().copied());
        waves.starts = done.starts[..depth as usize + 2].to_vec();
        waves
    }

    /// A search that keeps to the nodes which the search `other` has reached, `source` among them.
    pub fn within(graph: &impl Graph, other: &Self, source: Node) -> Self {
        let all = if other.shift == BYTES { 1 } else { u8::MAX };
        let mut queue = memory::table(0, other.len() + 1);
        let mut seen = other.seen.iter().map(|reached| reached ^ all).collect::<Vec<_>>();
        queue[0] = source;
        mark(&mut seen, other.shift, graph.index(source));
        Self { queue, starts: vec![0, 1], seen, shift: other.shift }
    }

    /// Begins again in the same memory, on a graph with the same indices.
    pub fn restart(&mut self, graph: &impl Graph, sources: impl IntoIterator<Item = Node>) {
        let reached = self.len();
        if reached * 32 < self.seen.len() {
            for &node in self.queue[..reached].iter() {
                self.seen[graph.index(node) >> self.shift] = 0;
            }
        } else {
            self.seen.fill(0);
        }
        let mut len = 0;
        for node in sources {
            self.queue[len] = node;
            len += mark(&mut self.seen, self.shift, graph.index(node));
        }
        self.starts.clear();
        self.starts.extend([0, len as u32]);
    }

    /// Finds the next wave, and returns whether there was one.
    #[inline]
    pub fn advance(&mut self, graph: &impl Graph) -> bool {
        let from = self.starts[self.depth() as usize] as usize;
        let to = self.len();
        let queue = &mut self.queue[..];
        let seen = &mut self.seen[..];
        let len = if self.shift == BYTES {
            expand(graph, queue, seen, BYTES, from, to)
        } else {
            expand(graph, queue, seen, BITS, from, to)
        };
        if len > to {
            if self.starts.len() == 1 << 16 {
                // A search this deep is a corridor, and may have as many waves as nodes.
                let mut starts = memory::room_for(graph.bound() + 2);
                starts.append(&mut self.starts);
                self.starts = starts;
            }
            self.starts.push(len as u32);
        }
        len > to
    }

    /// Advances until the search has reached `target`, and returns its distance; with none, until it dies out.
    pub fn spread(&mut self, graph: &impl Graph, target: Option<Node>, budget: &Budget) -> Result<Option<u32>, Halt> {
        let target = target.map(|node| graph.index(node));
        let found = self.spread_until(graph, budget, |waves| target.is_some_and(|index| waves.has_seen(index)))?;
        Ok(found.then(|| self.depth()))
    }

    /// Advances until `done` or until the search dies out, and returns whether it is done.
    pub fn spread_until(
        &mut self,
        graph: &impl Graph,
        budget: &Budget,
        done: impl Fn(&Self) -> bool,
    ) -> Result<bool, Halt> {
        let mut checked = self.len();
        while !done(self) {
            if !self.advance(graph) {
                return Ok(false);
            }
            if self.len() - checked > CHECK_EVERY {
                checked = self.len();
                budget.check()?;
            }
        }
        Ok(true)
    }

    /// The distance of the last wave.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.starts.len() as u32 - 2
    }

    #[inline]
    fn len(&self) -> usize {
        self.starts.last().map_or(0, |&len| len as usize)
    }

    #[inline]
    pub fn has_seen(&self, index: usize) -> bool {
        let (byte, bit) = place(self.shift, index);
        self.seen[byte] & bit != 0
    }

    /// Every node reached, nearest first.
    pub fn nodes(&self) -> &[Node] {
        &self.queue[..self.len()]
    }

    /// The nodes at distance `depth`: in the order of their first paths, unless the waves were given ready-made.
    #[inline]
    pub fn wave(&self, depth: u32) -> &[Node] {
        &self.queue[self.nearer_than(depth)..self.nearer_than(depth + 1)]
    }

    /// How many nodes lie at less than `depth`.
    #[inline]
    pub fn nearer_than(&self, depth: u32) -> usize {
        self.starts.get(depth as usize).map_or(self.len(), |&start| start as usize)
    }

    /// The distance of `node`, by looking through the waves.
    pub fn depth_of(&self, graph: &impl Graph, node: Node) -> Option<u32> {
        let place = self.nodes().iter().position(|&other| graph.index(other) == graph.index(node))?;
        Some(self.starts.partition_point(|&start| start as usize <= place) as u32 - 1)
    }

    /// The first shortest path to `node`, which lies at `depth`, from its source to itself.
    ///
    /// Parents are looked up afterwards, since storing them would slow every search for the sake of one path.
    pub fn trace(&self, graph: &impl Graph, node: Node, depth: u32) -> Vec<Node> {
        let mut path = memory::table(0, depth as usize + 1);
        path[depth as usize] = node;
        for depth in (0..depth).rev() {
            let child = path[depth as usize + 1];
            let is_parent = |&&parent: &&Node| {
                let mut leads = false;
                if graph.may_lead(parent, child) {
                    graph.successors(parent, |_, index| leads |= index == graph.index(child));
                }
                leads
            };
            path[depth as usize] = match self.wave(depth) {
                &[only] => only,
                wave => *wave.iter().find(is_parent).unwrap_or(&child),
            };
        }
        path
    }
}

/// Appends the new successors of `queue[from..to]`, and returns the queue's length.
#[inline(always)]
fn expand(graph: &impl Graph, queue: &mut [Node], seen: &mut [u8], shift: u32, from: usize, to: usize) -> usize {
    let (old, new) = queue.split_at_mut(to);
    let mut len = 0;
    for &node in &old[from..] {
        // Every successor is written and only a new one is kept: whether it is new is too random to branch on.
        graph.successors(
            node,
            #[inline(always)]
            |next, index| {
                new[len] = next;
                len += mark(seen, shift, index);
            },
        );
    }
    to + len
}

/// The byte and the bit that say whether an index has been seen.
#[inline(always)]
fn place(shift: u32, index: usize) -> (usize, u8) {
    (index >> shift, 1 << (index & ((1 << shift) - 1)))
}

/// Returns 1 if the index is new, and else 0.
#[inline(always)]
fn mark(seen: &mut [u8], shift: u32, index: usize) -> usize {
    let (byte, bit) = place(shift, index);
    let old = seen[byte];
    seen[byte] = if shift == BYTES { bit } else { old | bit };
    if shift == BYTES { usize::from(old) ^ 1 } else { usize::from(old & bit == 0) }
}
