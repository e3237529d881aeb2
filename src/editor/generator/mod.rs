//! The generator, as the window uses it.

mod card;
mod settings;
mod state;

pub use card::Card;
pub use settings::{GeneratorInput, MOST_BOARDS, Settings};
pub use state::{Generator, Standing};
