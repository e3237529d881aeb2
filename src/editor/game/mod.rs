//! The board game: aiming at a target, round after round.

mod aim;

pub(super) use aim::aim_at;
