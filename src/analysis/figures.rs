//! The figures that describe a puzzle.

use super::{Puzzle, Solutions, Traps};
use crate::rules::Rules;
use crate::search::{Budget, CellSet, Halt, Path};

/// Solutions, traps and choices.
#[derive(Debug)]
pub struct Figures {
    pub solutions: Solutions,
    pub traps: Traps,
    pub choices: u32,
}

impl Figures {
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Halt> {
        Ok(Self {
            solutions: Solutions::of(puzzle, budget)?,
            traps: Traps::of(puzzle, budget)?,
            choices: puzzle.path.as_ref().map_or(0, |path| choices(&puzzle.rules, path)),
        })
    }
}

/// The steps of `path` at which some other move leads to a cell that it has not yet rested on.
pub fn choices(rules: &Rules, path: &Path) -> u32 {
    let mut rested = CellSet::new(rules.size());
    let steps = path.moves.iter().filter(|step| {
        rested.insert_if(step.from, true);
        rules.landings(step.from).iter().fold(false, |any, &other| any | (other != step.to) & !rested.contains(other))
    });
    steps.count() as u32
}
