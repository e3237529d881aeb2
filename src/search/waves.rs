//! The breadth-first core. It knows nothing of grids.

use super::{Bits, Budget, Halt};

/// A state of a search, in whatever encoding suits the graph.
pub type Node = u32;

/// What a breadth-first search needs to know.
pub trait Graph {
    /// A number above every index.
    fn bound(&self) -> usize;

    /// A node's own number below [`Self::bound`].
    fn index(&self, node: Node) -> usize;

    /// Visits the nodes one step on, best first. Visiting a node that the search has seen is harmless, so a graph
    /// can answer "no such step" with `node` itself and need not branch.
    fn successors(&self, node: Node, visit: impl FnMut(Node));

    /// False only if there is no step from `from` to `to`. A quick test here speeds up [`Waves::trace`].
    fn may_lead(&self, _from: Node, _to: Node) -> bool {
        true
    }
}

/// The nodes that a search has reached, grouped by their distance from its sources.
///
/// ```
/// use ricochet::search::{Budget, Graph, Node, Waves};
///
/// /// A clock's hand that jumps five hours.
/// struct Clock;
/// impl Graph for Clock {
///     fn bound(&self) -> usize { 12 }
///     fn index(&self, hour: Node) -> usize { hour as usize }
///     fn successors(&self, hour: Node, mut visit: impl FnMut(Node)) { visit((hour + 5) % 12) }
/// }
///
/// let mut waves = Waves::new(&Clock, [0]);
/// let steps = waves.spread(&Clock, Some(3), &Budget::default()).unwrap();
/// assert_eq!(waves.trace(&Clock, 3, steps.unwrap()), [0, 5, 10, 3]);
/// ```
#[derive(Clone, Debug)]
pub struct Waves {
    /// The nodes in the order found, then scratch space.
    queue: Vec<Node>,
    /// Where each wave starts in the queue, then where the last one ends.
    starts: Vec<u32>,
    seen: Bits,
}

/// Nodes expanded between two looks at the budget.
const CHECK_EVERY: usize = 1 << 16;

impl Waves {
    pub fn new(graph: &impl Graph, sources: impl IntoIterator<Item = Node>) -> Self {
        // Zeroed memory is only paid for where it is written.
        let mut waves = Self { queue: vec![0; graph.bound() + 1], starts: vec![0], seen: Bits::new(graph.bound()) };
        waves.restart(graph, sources);
        waves
    }

    /// The search `done` as it stood when it had found the wave at `depth`.
    pub fn resume(graph: &impl Graph, done: &Self, depth: u32) -> Self {
        let mut waves = Self::new(graph, done.nodes()[..done.nearer_than(depth + 1)].iter().copied());
        waves.starts = done.starts[..depth as usize + 2].to_vec();
        waves
    }

    /// Begins again in the same memory, on a graph with the same indices.
    pub fn restart(&mut self, graph: &impl Graph, sources: impl IntoIterator<Item = Node>) {
        let reached = self.len();
        self.seen.clear(self.queue[..reached].iter().map(|&node| graph.index(node)));
        let mut len = 0;
        for node in sources {
            self.queue[len] = node;
            len += usize::from(self.seen.insert(graph.index(node)));
        }
        self.starts.clear();
        self.starts.extend([0, len as u32]);
    }

    /// Finds the next wave, and returns whether there was one.
    #[inline]
    pub fn advance(&mut self, graph: &impl Graph) -> bool {
        let (from, to) = (self.starts[self.depth() as usize] as usize, self.len());
        let (queue, seen, mut len) = (&mut self.queue[..], &mut self.seen, to);
        for at in from..to {
            // Every successor is written and only a new one is kept: whether it is new is too random to branch on.
            graph.successors(
                queue[at],
                #[inline(always)]
                |next| {
                    queue[len] = next;
                    len += usize::from(seen.insert(graph.index(next)));
                },
            );
        }
        if len > to {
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
        self.seen.contains(index)
    }

    /// Every node reached, nearest first.
    pub fn nodes(&self) -> &[Node] {
        &self.queue[..self.len()]
    }

    /// The nodes at distance `depth`, in the order of their first paths.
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
    pub fn depth_of(&self, node: Node) -> Option<u32> {
        let place = self.nodes().iter().position(|&other| other == node)?;
        Some(self.starts.partition_point(|&start| start as usize <= place) as u32 - 1)
    }

    /// The first shortest path to `node`, which lies at `depth`, from its source to itself.
    ///
    /// Parents are looked up afterwards, since storing them would slow every search for the sake of one path.
    pub fn trace(&self, graph: &impl Graph, node: Node, depth: u32) -> Vec<Node> {
        let mut path = vec![node; depth as usize + 1];
        for depth in (0..depth).rev() {
            let child = path[depth as usize + 1];
            let is_parent = |&&parent: &&Node| {
                let mut leads = false;
                if graph.may_lead(parent, child) {
                    graph.successors(parent, |next| leads |= next == child);
                }
                leads
            };
            path[depth as usize] = *self.wave(depth).iter().find(is_parent).unwrap_or(&child);
        }
        path
    }
}
