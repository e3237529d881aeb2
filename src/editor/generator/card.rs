//! A generated board, ready to be shown in the gallery.

use std::sync::Arc;

use crate::analysis::{Route, plural};
use crate::generate::{Found, Trail};
use crate::picture::{Detail, Frame, Overlays, Palette, Pen, Rect, Scene, Thumbnail};

/// A board with a longer side is too fine for its path to show, and is sampled.
const LONGEST_SIDE: u16 = 64;
const LARGEST_CELL: f32 = 40.0;

#[derive(Clone, Debug)]
enum Picture {
    Whole(Option<Arc<Route>>),
    Sampled(Thumbnail),
}

#[derive(Clone, Debug)]
pub struct Card {
    pub found: Found,
    /// The figures that tell it from the others, such as "3 traps · mean slide 4.5 · 6 crossings".
    pub details: String,
    picture: Picture,
}

impl Card {
    pub(super) fn of(found: Found) -> Self {
        let size = found.board.size();
        let picture = if size.width().max(size.height()) <= LONGEST_SIDE {
            Picture::Whole(found.solution.as_ref().map(|path| Arc::new(Route::new(Arc::clone(path), size))))
        } else {
            Picture::Sampled(Thumbnail::of(&found.board))
        };
        let rating = found.rating;
        let mut details = Vec::new();
        details.extend(rating.solutions.filter(|_| rating.has_several_solutions()).map(|count| count.to_string()));
        details.extend(rating.traps.map(|traps| plural(traps, "trap")));
        if let Some(path) = &found.solution {
            let trail = Trail::of(path, found.board.pieces().goal);
            details.push(format!("mean slide {:.1}", trail.mean_slide()));
            details.push(plural(trail.crossings, "crossing"));
        }
        Self { found, details: details.join(" · "), picture }
    }

    pub fn draw(&self, pen: &mut Pen, palette: &Palette, room: Rect) {
        let board = &self.found.board;
        match &self.picture {
            Picture::Sampled(thumbnail) => thumbnail.draw(pen, palette, room),
            Picture::Whole(route) => {
                let visible = board.size().area();
                let frame = Frame::fitting(board.size(), room.grown(-3.0), LARGEST_CELL);
                let detail = Detail::of(frame.cell, visible, visible.size().count()).max(Detail::Plain);
                let overlays = Overlays { route: route.as_deref(), ..Overlays::default() };
                Scene { board, overlays, palette, frame, visible, detail }.draw(pen);
            }
        }
    }
}
