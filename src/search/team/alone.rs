//! The search when every helper is shut off from the robot.

use std::sync::Arc;

use super::engine::{Engine, Held, Layers, Leg};
use crate::board::Cell;
use crate::rules::Rules;
use crate::search::{Budget, Distances, Halt};

pub struct Alone {
    rules: Arc<Rules>,
    start: Cell,
    to_goal: Distances,
    memory: Held,
}

impl Alone {
    pub fn new(rules: Arc<Rules>, start: Cell, goal: Cell, budget: &Budget) -> Result<Self, Halt> {
        let memory = Held::new(rules.size().count() * size_of::<u32>(), budget)?;
        let to_goal = Distances::to_goal(&rules, goal, budget)?;
        Ok(Self { rules, start, to_goal, memory })
    }

    /// The landings that are a move nearer the goal.
    fn onward(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.rules.landings(from).into_iter().filter(move |&to| self.to_goal.at(to) + 1 == self.to_goal.at(from))
    }
}

impl Engine for Alone {
    fn solve(&mut self, _: u32, budget: &Budget, _: &mut (dyn FnMut(u32) + Send)) -> Result<Option<Vec<Leg>>, Halt> {
        self.memory.move_to(budget)?;
        let mut legs = Vec::new();
        let mut from = self.start;
        while let Some(to) = self.onward(from).next() {
            legs.push(Leg { from, to });
            from = to;
        }
        Ok(self.to_goal.get(self.start).map(|_| legs))
    }

    fn at_least(&self) -> u32 {
        self.to_goal.at(self.start)
    }

    fn positions(&mut self, moves: u32, budget: &Budget) -> Result<Layers, Halt> {
        let mut layers = Vec::new();
        let mut cells = vec![self.start];
        for _ in 0..=moves {
            budget.check()?;
            layers.push(cells.iter().map(|&cell| vec![cell]).collect());
            cells = cells.iter().flat_map(|&cell| self.onward(cell)).collect();
            cells.sort_unstable();
            cells.dedup();
        }
        Ok(layers)
    }
}
