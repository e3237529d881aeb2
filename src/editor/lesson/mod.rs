//! A classroom's view of a search: it is stepped through or played, and nothing gives its end away.

mod progress;
mod state;
mod subject;

pub use progress::{Progress, Stride};
pub use state::{Lesson, LessonCommand};
pub use subject::{Search, Subject, Sum};
