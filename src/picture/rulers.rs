//! Row and column numbers.

use super::{Pen, Point, Rect, Scene};
use crate::board::Cell;

const TEXT: f32 = 11.0;

/// Numbers along the top and the left of the board, or of `window` where the board reaches beyond it.
pub fn draw_rulers(scene: &Scene, pen: &mut Pen, window: Rect) {
    let Scene { frame, palette, visible, .. } = *scene;
    let width = |number: u16| (number.max(1).ilog10() + 1) as f32 * TEXT * 0.62;
    let every = |room: f32| {
        [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
            .into_iter()
            .find(|&step| f32::from(step) * frame.cell >= room)
            .unwrap_or(2000)
    };
    let board = frame.rect(scene.board.size().area()).grown(scene.rim());
    let digits = width(visible.max.row);
    let y = (board.min.y - 12.0).max(window.min.y + 10.0);
    let x = (board.min.x - 8.0 - digits / 2.0).max(window.min.x + 5.0 + digits / 2.0);
    let corner = Point::new(x + digits / 2.0 + 5.0, y + 10.0);
    if corner.y > board.min.y {
        pen.rect(Rect { min: window.min, max: Point::new(window.max.x, corner.y) }, 0.0, palette.backdrop.faded(0.92));
    }
    if corner.x > board.min.x {
        pen.rect(Rect { min: window.min, max: Point::new(corner.x, window.max.y) }, 0.0, palette.backdrop.faded(0.92));
    }
    let cols = every(width(visible.max.col) + 9.0);
    let rows = every(TEXT + 5.0);
    for col in (visible.min.col.next_multiple_of(cols)..=visible.max.col).step_by(cols.into()) {
        let at = Point::new(frame.centre(Cell::new(0, col)).x, y);
        if at.x > corner.x {
            pen.text(at, TEXT, false, palette.faint, &col.to_string());
        }
    }
    for row in (visible.min.row.next_multiple_of(rows)..=visible.max.row).step_by(rows.into()) {
        let at = Point::new(x, frame.centre(Cell::new(row, 0)).y);
        if at.y > corner.y {
            pen.text(at, TEXT, false, palette.faint, &row.to_string());
        }
    }
}
