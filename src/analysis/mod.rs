//! What there is to say about a puzzle besides its solution. Most of it is for boards without helpers.

mod cell_map;
mod change_bounds;
mod diagnosis;
mod figures;
mod findings;
mod incremental;
mod puzzle;
mod rating;
mod roles;
mod route;
mod solutions;
mod traps;
mod what_if;

pub use cell_map::CellMap;
pub use change_bounds::ChangeBounds;
pub use diagnosis::{Diagnosis, Reason, Repair, repairs};
pub use figures::{Figures, choices};
pub use findings::{Findings, Game, Survey, Topic};
pub use puzzle::Puzzle;
pub use rating::{MoveRange, Rating, Requirements, Shortfall, plural};
pub use roles::{Role, is_idle, map_roles, remove_idle};
pub use route::{Route, Segment};
pub use solutions::{MAX_SOLUTIONS, Solutions};
pub use traps::Traps;
pub use what_if::{Impact, WhatIf};
