//! A lower bound on the moves that a position still needs.
//!
//! Either no helper stops the robot any more, and it needs its exact distance alone. Or there is a last such stop.
//! Then the robot needs its *relaxed* distance to that stop, as if it could halt anywhere, and its exact distance
//! from there; and some helper needs its relaxed distance to the cell that blocks. That last term is in `pairs`.

use std::cell::RefCell;

use super::pairs::{Pairs, blocker};
use super::state::{Layout, Place};
use crate::board::{Cell, Dir};
use crate::memory;
use crate::rules::Rules;
use crate::search::{Backward, Bfs, Bits, Budget, Distances, FAR, Graph, Halt, Node};

pub struct Bound {
    /// By the robot's place, [`FAR`] less the bound that holds wherever the helpers are.
    own: Vec<u32>,
    /// Once it is built, it takes over.
    pairs: Option<Pairs>,
}

impl Bound {
    /// The most memory that [`Self::new`] holds at once.
    pub fn bytes_to_build(layout: Layout) -> usize {
        layout.places() * 4 + layout.size.count() * 11
    }

    pub fn bytes(&self) -> usize {
        self.own.len() * 4 + self.pairs.as_ref().map_or(0, Pairs::bytes)
    }

    pub fn new(rules: &Rules, layout: Layout, goal: Cell, budget: &Budget) -> Result<Self, Halt> {
        let graph = Helped::new(rules);
        let mut waves = Bfs::new(&graph, [goal.pack()]);
        waves.spread(&graph, None, budget)?;
        // Stored as nearness, so that zeroed memory means "far".
        let mut own = memory::table(0, layout.places());
        for depth in (0..=waves.depth()).rev() {
            if depth % 16 == 15 {
                budget.check()?;
            }
            for &node in waves.wave(depth).iter() {
                own[layout.place(Cell::unpack(node)) as usize] = FAR - depth;
            }
        }
        Ok(Self { own, pairs: None })
    }

    /// Whether the robot is near enough to the goal for the table's bytes to count its moves.
    pub fn gains_from_pairs(&self, robot: Place) -> bool {
        self.own(robot) < 128
    }

    pub fn add_pairs(&mut self, rules: &Rules, layout: Layout, goal: Cell, budget: &Budget) -> Result<(), Halt> {
        let alone = Distances::to_goal(rules, goal, budget)?;
        self.pairs = Some(Pairs::build(rules, layout, &alone, budget)?);
        Ok(())
    }

    /// The bound wherever the helpers are.
    #[inline(always)]
    pub fn own(&self, robot: Place) -> u32 {
        FAR - self.own[robot as usize]
    }

    /// The bound of a position: the robot, then the helpers. [`FAR`] if it cannot be solved.
    pub fn of(&self, places: &[Place]) -> u32 {
        match &self.pairs {
            Some(pairs) => places[1..].iter().fold(FAR, |bound, &helper| bound.min(pairs.at(places[0], helper).into())),
            None => self.own(places[0]),
        }
    }

    pub fn pairs(&self) -> Option<&Pairs> {
        self.pairs.as_ref()
    }
}

/// The robot, and the helpers that are not shut off from it. The others would only multiply the states.
pub(super) fn within_reach(rules: &Rules, robots: &[Cell], budget: &Budget) -> Result<Vec<Cell>, Halt> {
    let graph = Helped::new(rules);
    let is_met = |waves: &Bfs, robot: &Cell| waves.has_seen(graph.index(robot.pack() | RELAXED));
    let mut waves = Bfs::new(&graph, [robots[0].pack() | RELAXED]);
    waves.spread_until(&graph, budget, |waves| robots.iter().all(|robot| is_met(waves, robot)))?;
    Ok(robots.iter().copied().filter(|robot| is_met(&waves, robot)).collect())
}

/// Marks a node that lies before the last stop by a helper.
const RELAXED: Node = 1 << 31;

/// The robot's moves backwards: exact ones, then from any stop that a helper could make, relaxed ones.
struct Helped<'a> {
    rules: &'a Rules,
    /// For each cell and direction, whether the cells behind it have been visited as relaxed nodes.
    swept: RefCell<Bits>,
}

impl<'a> Helped<'a> {
    fn new(rules: &'a Rules) -> Self {
        Self { rules, swept: RefCell::new(Bits::new(rules.size().count() * 4)) }
    }
}

impl Graph for Helped<'_> {
    fn bound(&self) -> usize {
        self.rules.size().count() * 2
    }

    fn index(&self, node: Node) -> usize {
        self.rules.size().index(Cell::unpack(node)) * 2 + usize::from(node & RELAXED != 0)
    }

    fn successors(&self, node: Node, mut visit: impl FnMut(Node, usize)) {
        let to = Cell::unpack(node);
        let swept = &mut *self.swept.borrow_mut();
        if node & RELAXED == 0 {
            Backward(self.rules).successors(node, |next, index| visit(next, index * 2));
        }
        for dir in Dir::ALL.into_iter().filter(|&dir| node & RELAXED != 0 || blocker(self.rules, to, dir).is_some()) {
            let behind = |cells| to.ahead(dir.opposite(), cells);
            let fresh = |&cells: &u16| swept.insert(self.rules.size().index(behind(cells)) * 4 + dir as usize);
            for cells in (0..self.rules.approach(to, dir)).take_while(fresh) {
                let next = behind(cells + 1).pack() | RELAXED;
                visit(next, self.index(next));
            }
        }
    }
}
