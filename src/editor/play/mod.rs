//! Play-testing. It works on a position of its own, and never changes the board.

mod animation;
mod game;
mod hints;

pub use animation::Figure;
pub use game::{Play, Setback};
pub use hints::Outlook;
