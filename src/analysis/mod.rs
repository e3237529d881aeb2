//! What there is to say about a puzzle besides its solution.
//!
//! `general` works each thing out over positions, for any board. `plain` has shortcuts for one robot on plain terrain,
//! and `workings` picks between them.

mod cell_map;
mod chance;
mod diagnosis;
mod english;
mod figures;
mod findings;
mod general;
mod needs;
mod once;
pub mod plain;
mod rating;
mod requirements;
mod roles;
mod route;
mod targets;
mod topic;
mod traps;
mod turning;
mod variant;
mod verdict;
mod what_if;
mod words;
mod workings;

pub use cell_map::CellMap;
pub use diagnosis::{Diagnosis, Reason, Repair};
pub use english::{capitalised, grouped, plural};
pub use figures::{Figures, Solutions};
pub use findings::{Findings, Game, Survey};
pub use general::PositionTraps;
pub use needs::{Mechanic, Needs};
pub use rating::Rating;
pub use requirements::{DifficultyRange, MoveRange, Requirements, Shortfall};
pub use roles::{Role, Without, is_idle};
pub use route::{Route, Segment};
pub use targets::{TargetAnswer, TargetAnswers, needs_at_least};
pub use topic::Topic;
pub use traps::{Trap, Traps};
pub use turning::{moves_without_turning, turning_remark};
pub use variant::Variant;
pub use verdict::{MAX_SOLUTIONS, MAX_SOLUTIONS_WITH_HELPERS, SolutionCount, Verdict};
pub use what_if::{Impact, WhatIf};
pub use words::{aim_in_words, move_in_words, path_in_words, robot_name};
