//! The search with helper robots: A* over the positions of all robots.
//!
//! - `bound` never overestimates and drops by at most 1 a move, so the first way found to a state is a shortest one.
//! - `frontier` works through the states in layers of equal moves plus bound. It stores no state before that
//!   state's layer comes up; instead it goes back to the parents.
//! - `expand` makes the moves, a `block` of states at a time, but in only one `order` of two that commute. Helpers are
//!   interchangeable.
//! - A robot that must turn, and starts in line with the goal, has its states kept apart by the `Axes` that it has left.
//!   Those belong to a whole batch, so a state is no wider. Any other robot turns in any case.
//! - The work is cut into the same rounds and shards on any number of cores, so the path is always the same.
//!
//! Where that is out of reach, `regress` may still prove that there is no solution, and `improve` may find one.

mod alone;
mod block;
mod block_bounds;
mod bound;
mod engine;
mod expand;
mod frontier;
mod improve;
mod order;
mod pairs;
mod proof;
mod regress;
mod retrace;
mod seen;
mod sift;
mod slides;
mod state;

pub use improve::improve;
pub use proof::Search;
pub use regress::is_plainly_unsolvable;
