//! The board game: aiming at a target, and practising round after round.

mod aim;
mod deal;
mod practice;

pub(super) use aim::aim_at;
pub use deal::{Deal, Dealt};
pub use practice::{Phase, Practice};
