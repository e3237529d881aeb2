//! The search with helper robots: A* over the positions of all robots.
//!
//! - `bound` never overestimates and drops by at most 1 a move, so the first way found to a state is a shortest one.
//! - `frontier` works through the states in layers of equal moves plus bound. It stores no state before that
//!   state's layer comes up; instead it goes back to the parents.
//! - `expand` makes the moves, but only one order of two that commute. Helpers are interchangeable.
//! - The work is cut into the same rounds and shards on any number of cores, so the path is always the same.

mod bound;
mod expand;
mod frontier;
mod pairs;
mod seen;
mod state;

use super::{Budget, Halt, Move, Outcome, Path};
use crate::board::{Cell, Dir};
use crate::rules::Rules;
use bound::Bound;
use expand::Mover;
use frontier::{Ending, Frontier, Leg};
use state::{Key, Layout};

/// Solves for the robot and at least one helper. `at_least` hears of each bound as it is proved.
pub fn solve(rules: &Rules, robots: &[Cell], goal: Cell, budget: &Budget, at_least: &(dyn Fn(u32) + Sync)) -> Outcome {
    if robots[0] == goal {
        return Outcome::Solved(Path::default());
    }
    let mut proved = 1;
    let mut report = |moves: u32| {
        if moves > proved {
            proved = moves;
            at_least(moves);
        }
    };
    match search(rules, robots, goal, budget, &mut report) {
        Ok(Some(legs)) => Outcome::Solved(name_the_movers(robots, &legs)),
        Ok(None) => Outcome::Unsolvable,
        Err(why) => Outcome::GaveUp { at_least: proved, why },
    }
}

fn search(
    rules: &Rules,
    robots: &[Cell],
    goal: Cell,
    budget: &Budget,
    report: &mut (dyn FnMut(u32) + Send),
) -> Result<Option<Vec<Leg>>, Halt> {
    let layout = Layout::of(rules.size());
    let scaffolding = budget.reserve(Bound::bytes_to_build(layout))?;
    let robots = bound::within_reach(rules, robots, budget)?;
    if let [robot] = robots[..] {
        let path = super::solve_alone(rules, robot, goal, budget).into_result()?;
        return Ok(path.map(|path| path.moves.iter().map(|step| (step.from, step.to)).collect()));
    }
    let mut mover = Mover::new(rules, layout, Bound::new(rules, layout, goal, budget)?, goal);
    drop(scaffolding);
    // The table of pairs is built once the search has cost about as much as the table will.
    let mut patience = pairs::cost_in_states(layout).filter(|_| mover.bound.gains_from_pairs(layout.place(robots[0])));
    loop {
        match run(&mover, &robots, patience.take().unwrap_or(usize::MAX), budget, report)? {
            Ending::Solved(legs) => return Ok(Some(legs)),
            Ending::Exhausted => return Ok(None),
            Ending::TooLarge => mover.bound.add_pairs(rules, layout, goal, budget)?,
        }
    }
}

/// Runs the search with the narrowest state that holds these robots.
fn run(
    mover: &Mover,
    robots: &[Cell],
    most_states: usize,
    budget: &Budget,
    report: &mut (dyn FnMut(u32) + Send),
) -> Result<Ending, Halt> {
    type Search = fn(&Mover, &[Cell], usize, &Budget, &mut (dyn FnMut(u32) + Send)) -> Result<Ending, Halt>;
    fn with_key<K: Key>(robots: usize) -> Search {
        [Frontier::<K, 2>::run, Frontier::<K, 3>::run, Frontier::<K, 4>::run, Frontier::<K, 5>::run][robots - 2]
    }
    let search = match mover.layout.bits() as usize * robots.len() {
        ..=32 => with_key::<u32>(robots.len()),
        33..=64 => with_key::<u64>(robots.len()),
        _ => with_key::<u128>(robots.len()),
    };
    search(mover, robots, most_states, budget, report)
}

/// The search does not tell helpers apart, so each move goes to the robot that stands where it starts.
fn name_the_movers(robots: &[Cell], legs: &[Leg]) -> Path {
    let mut robots = robots.to_vec();
    let moves = legs.iter().map(|&(from, to)| {
        let robot = robots.iter().position(|&cell| cell == from).unwrap_or(0);
        robots[robot] = to;
        Move { robot: robot as u8, dir: from.dir_to(to).unwrap_or(Dir::Up), from, to }
    });
    Path { moves: moves.collect() }
}
