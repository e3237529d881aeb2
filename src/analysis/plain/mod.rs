//! Shortcuts for one robot on a plain board, where a position is a cell and every move is straight.

mod change_bounds;
mod detours;
mod diagnosis;
mod incremental;
mod puzzle;
mod replan;
mod roles;
mod solutions;
mod traps;
mod what_if;

pub use change_bounds::ChangeBounds;
pub use diagnosis::{diagnose, repairs, sealed_off};
pub use puzzle::Puzzle;
pub use replan::Replanner;
pub use roles::map_roles;
pub use solutions::{CellSolutions, choices};
pub use traps::CellTraps;
pub use what_if::map_what_if;
