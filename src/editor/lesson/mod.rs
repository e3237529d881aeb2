//! A classroom's view of a search: it is stepped through or played, and nothing gives its end away.

mod command;
mod progress;
mod state;
mod subject;

pub use command::LessonCommand;
pub use progress::{Progress, Stride};
pub use state::Lesson;
pub use subject::{Search, Subject, Sum};
