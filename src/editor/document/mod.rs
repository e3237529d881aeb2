//! One open board: its history, selection, view, analysis and tasks, and the file that it belongs to.

mod buffer;
mod camera;
mod editing;
pub mod history;
mod id;
mod insight;
mod live;
mod preview;
mod queue;
mod state;
mod task;

pub use buffer::Buffer;
pub use camera::Camera;
pub use editing::Editing;
pub use id::DocumentId;
pub use insight::Highlight;
pub use queue::Request;
pub use state::Document;
pub use task::{Done, Edited, Task};
