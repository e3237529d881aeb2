//! The board game: aiming at a target, practising round after round, and the quarters of a player's own set.

mod aim;
mod deal;
mod practice;
mod quarters;

pub(super) use aim::aim_at;
pub use deal::{Deal, Dealt};
pub use practice::{Phase, Practice};
pub use quarters::{Choice, Quarter, Shelf};
