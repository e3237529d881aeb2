//! A search as a class sees it: on the board or among numbers, with its queue in the panel.

pub mod board;
pub mod numbers;
pub mod panel;

use crate::editor::lesson::Progress;
use crate::picture::{Color, Palette};

/// The fill and the ink of the node at `place`: bright while it is in the queue, and dull once it has been through.
fn colors_of(place: usize, progress: &Progress, palette: &Palette) -> (Color, Color) {
    if progress.taken() == Some(place) {
        (palette.ink, palette.floor)
    } else if progress.queue().contains(&place) {
        (palette.robot, palette.on_robot)
    } else {
        (palette.stop, palette.ink)
    }
}
