//! Finding shortest solutions: the breadth-first core, the searches with helpers and for any board, and the number puzzle.

mod bending;
mod bfs;
mod bits;
mod budget;
mod distances;
mod flood;
mod graphs;
mod guess;
pub mod numbers;
mod path;
mod solver;
pub mod space;
mod stops;
pub mod team;
mod tree;

pub use bfs::{Bfs, Graph, Node};
pub use bits::{Bits, CellSet};
pub use budget::{Budget, Halt, Reservation, on_all_cores};
pub use distances::{Distances, FAR};
pub use flood::Flood;
pub use graphs::{Backward, Forward, Pruned};
pub use guess::{Listener, guess};
pub use path::{Move, Outcome, Path};
pub use solver::{Engine, Solver, solve};
pub use stops::{Stops, solve_alone};
pub use tree::SearchTree;
