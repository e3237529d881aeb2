//! The mark of a locked cell.

use super::{Color, Palette, Pen, Point, Rect, Scene};

/// How much of the ink shows on a locked cell.
pub(super) const VEIL: f32 = 0.12;

pub(super) fn draw(scene: &Scene, pen: &mut Pen) {
    if scene.overlays.shows_locks && !scene.board.locks().is_empty() {
        for cell in scene.visible.cells().filter(|&cell| scene.board.is_locked(cell)) {
            draw_lock(pen, scene.palette, scene.frame.cell_rect(cell));
        }
    }
}

/// A veil, and where there is room a small padlock in the top left corner.
pub fn draw_lock(pen: &mut Pen, palette: &Palette, cell: Rect) {
    let size = cell.width();
    pen.rect(cell, 0.0, palette.ink.faded(VEIL));
    if size >= 16.0 {
        draw_padlock(pen, cell.min + Point::new(0.2, 0.25) * size, size, palette.ink.faded(0.75));
    }
}

/// A padlock with its `body` there, as large as on a cell of `size`.
pub fn draw_padlock(pen: &mut Pen, body: Point, size: f32, color: Color) {
    pen.ring(body - Point::new(0.0, 0.075) * size, size * 0.05, (size * 0.025).max(1.0), color);
    pen.rect(Rect::around(body, size * 0.17, size * 0.13), size * 0.02, color);
}
