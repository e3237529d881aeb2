//! Play-testing. It works on a position of its own, and never changes the board.

mod animation;
mod game;
mod hints;
mod tour;

pub use animation::Figure;
pub use game::Play;
pub use hints::Outlook;
pub use tour::{Score, Tour};
