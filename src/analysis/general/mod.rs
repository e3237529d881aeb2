//! The analyses for any board. They go by positions, and know cells only to say where to draw.

mod diagnosis;
mod maps;
mod solutions;
mod touched;
mod traps;

pub use diagnosis::diagnose;
pub use maps::{Mends, map_parts, map_repairs, map_roles, map_what_if};
pub use solutions::{PositionSolutions, choices};
pub use touched::Touched;
pub use traps::PositionTraps;
