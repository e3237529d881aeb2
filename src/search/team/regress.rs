//! A cheap proof that the goal cannot be reached, on a board of any size: regression.
//!
//! It goes backwards from "the robot is on the goal" through *conditions*, which fix some robots and leave the rest
//! open. Every position that can be solved meets one of them, so if the start meets none, it cannot be solved.
//!
//! ```text
//! D . . . G . . . D     To stop on G the robot needs a helper beside it. That helper needed the robot beside it, and
//!                       so on to a wall. If the two cannot get round each other, the conditions soon run out.
//! ```
//!
//! A robot that could come from many places is left open again. That only lets more positions meet the condition,
//! and it keeps the conditions few.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::sync::Arc;

use super::slides::Slides;
use super::state::Place;
use crate::board::Cell;
use crate::rules::Rules;
use crate::search::{Budget, Halt};

/// A robot that could come from more places than this, or than a quarter of the board, is left open.
const MANY_PLACES: usize = 100;
const MOST_CONDITIONS: usize = 5000;

/// A robot that a condition fixes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Fixed {
    is_helper: bool,
    place: Place,
}

/// True only if there is no solution. It takes milliseconds, for any number of `robots`: the robot, then the helpers.
pub fn is_plainly_unsolvable(rules: Arc<Rules>, robots: &[Cell], goal: Cell, budget: &Budget) -> Result<bool, Halt> {
    let slides = Slides::new(rules, goal);
    let start: Vec<_> = robots.iter().map(|&robot| slides.layout.place(robot)).collect();
    Ok(!start.is_empty() && runs_out(&slides, &start, budget)?)
}

/// Whether the conditions run out before the position `start` meets one.
pub(super) fn runs_out(slides: &Slides, start: &[Place], budget: &Budget) -> Result<bool, Halt> {
    let is_met =
        |fixed: &Fixed| if fixed.is_helper { start[1..].contains(&fixed.place) } else { start[0] == fixed.place };
    let solved = vec![Fixed { is_helper: false, place: slides.goal }];
    let mut seen = HashSet::from([solved.clone()]);
    // The weakest condition first, since it is the likeliest to end the attempt.
    let mut queue = BinaryHeap::from([Reverse((1, solved))]);
    while let Some(Reverse((_, mut condition))) = queue.pop() {
        budget.check()?;
        if seen.len() > MOST_CONDITIONS || condition.iter().all(is_met) {
            return Ok(false);
        }
        let earlier = match (0..condition.len()).find(|&index| comes_from_many(slides, &condition, index)) {
            Some(index) => {
                condition.remove(index);
                vec![condition]
            }
            None => a_move_before(slides, &condition, start.len() - 1),
        };
        for mut condition in earlier {
            condition.sort_unstable();
            if seen.insert(condition.clone()) {
                queue.push(Reverse((condition.len(), condition)));
            }
        }
    }
    Ok(true)
}

/// The conditions from which a move of a fixed robot leads to `condition`.
fn a_move_before(slides: &Slides, condition: &[Fixed], helpers: usize) -> Vec<Vec<Fixed>> {
    let fixed_helpers = condition.iter().filter(|fixed| fixed.is_helper).count();
    let is_open =
        |&is_helper: &bool| if is_helper { fixed_helpers < helpers } else { fixed_helpers == condition.len() };
    let taken: Vec<_> = condition.iter().map(|fixed| fixed.place).collect();
    let mut earlier = Vec::new();
    for (index, mover) in condition.iter().enumerate() {
        for origin in slides.origins(mover.place, mover.is_helper, &taken) {
            let mut before = condition.to_vec();
            before[index].place = origin.from;
            if let Some(place) = origin.blocker {
                let with = |is_helper| [&before[..], &[Fixed { is_helper, place }]].concat();
                earlier.extend([false, true].into_iter().filter(is_open).map(with));
            } else {
                earlier.push(before);
            }
        }
    }
    earlier
}

/// Whether one robot has many places to come from while the others stand still.
fn comes_from_many(slides: &Slides, condition: &[Fixed], index: usize) -> bool {
    let mover = condition[index];
    let others: Vec<_> = condition.iter().map(|fixed| fixed.place).filter(|&place| place != mover.place).collect();
    let mut places = vec![mover.place];
    let many = MANY_PLACES.min(slides.layout.size.count() / 4);
    let mut next = 0;
    while let Some(&to) = places.get(next).filter(|_| places.len() <= many) {
        for origin in slides.origins(to, mover.is_helper, &others) {
            if origin.blocker.is_none() && !places.contains(&origin.from) {
                places.push(origin.from);
            }
        }
        next += 1;
    }
    places.len() > many
}
