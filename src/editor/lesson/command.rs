//! What a teacher can do.

use super::Stride;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonCommand {
    Forward(Stride),
    Back(Stride),
    /// Plays it, by the stride of the last step, or pauses it.
    Run,
    Faster,
    Slower,
    Restart,
}
