//! What the window draws on a board in play: the hint, and the robots and blocks on their way.

use crate::board::Piece;
use crate::editor::tools::hit::cell_at;
use crate::editor::{Figure, Play};
use crate::picture::{Pen, Point, Scene, draw_chevron};

pub fn draw(pen: &mut Pen, scene: &Scene, play: &Play) {
    let Scene { frame, palette, board, .. } = *scene;
    let size = scene.piece_size();
    for Figure { piece, place, scale } in play.figures() {
        let is_home = piece == Piece::robot(play.winner()) && play.is_won() && !play.is_animating();
        let is_chosen = piece == Piece::robot(play.chosen as u8) && play.robots().len() > 1;
        if is_home || is_chosen {
            let color = if is_home { palette.goal } else { palette.ink };
            pen.ring(frame.point(place), size * 0.5, (size * 0.05).max(1.5), color);
        }
        let resting_on = cell_at(board.size(), place).filter(|&cell| Point::centre_of(cell) == place);
        let size = resting_on.map_or(size, |cell| scene.size_on(cell));
        scene.draw_piece(pen, piece, frame.point(place), size * scale);
    }
    if let Some(hint) = play.hint() {
        let color = scene.robot(hint.robot).path;
        for reach in [0.68, 0.92] {
            let tip = frame.centre(hint.from) + Point::toward(hint.dir) * (size * reach);
            draw_chevron(pen, hint.dir, tip, size * 0.18, (size * 0.13).max(4.0), palette.floor);
            draw_chevron(pen, hint.dir, tip, size * 0.18, (size * 0.07).max(2.0), color);
        }
    }
}
