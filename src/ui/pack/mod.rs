//! The pack of levels: as a list beside the board, and as an overview in its place.

mod chart;
mod level;
pub mod list;
pub mod overview;
