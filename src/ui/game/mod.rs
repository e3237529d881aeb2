//! The views of the board game, which show only on a board that has targets, or when they are asked for.

pub mod practice;
pub mod robots;
pub mod targets;
