//! Brushes, gestures, selections and the clipboard: what they make of a board. They know no document.

mod brush;
mod clipboard;
mod flood;
mod gesture;
pub mod hit;
mod ink;
mod portals;
mod reshape;
mod selection;
mod toolbox;

pub use brush::{Brush, Tool};
pub use clipboard::{Clipboard, Copied, Pasted};
pub use gesture::{Change, Deferred, Gesture, Press};
pub use ink::{Ink, PaintError};
pub use reshape::{Reshape, lost_pieces};
pub use selection::{Floating, Selection};
pub use toolbox::Toolbox;
