//! The search for any board: breadth first over positions, which it numbers as it finds them.
//!
//! It knows no mechanic. It asks `Rules::play_in_place` for every move, and keeps the answer as a string of bits.

mod beam;
mod expand;
mod explore;
mod numbering;
mod packing;
mod walks;

pub(super) use beam::beam_search;
pub use expand::Scope;
pub use explore::{Id, OUTSIDE, Space};
pub use walks::surely_has_over;
