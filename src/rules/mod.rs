//! What one move does. `play` is the one definition: searches, drawing and play-testing all go by it.

mod axes;
mod changes;
mod event;
mod exits;
mod index;
mod lanes;
mod play;
mod position;
mod setback;

pub use axes::Axes;
pub use event::{Event, Trace};
pub use index::Rules;
pub use lanes::Run;
pub use play::{Action, Moved, NoMove};
pub use position::{OFF_BOARD, Position, Standing};
pub use setback::Setback;
