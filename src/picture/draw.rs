//! The order in which the parts of a scene are drawn.

use super::{Detail, Pen, Point, Scene, ground, locks, marks, pieces, rim, route, targets};
use crate::board::Piece;

impl Scene<'_> {
    /// The rim and the floor, which lie under the images at [`Detail::Far`].
    pub fn draw_base(&self, pen: &mut Pen) {
        rim::draw(self, pen);
        pen.rect(self.frame.rect(self.board.size().area()), 0.0, self.palette.floor);
    }

    /// All that lies on the floor, short of the robots and the blocks.
    pub fn draw_ground(&self, pen: &mut Pen) {
        if self.detail > Detail::Far {
            ground::draw(self, pen);
            marks::draw_tints(self, pen);
        }
        targets::draw(self, pen);
        route::draw_lines(self, pen);
        if self.detail > Detail::Far {
            ground::draw_raised(self, pen);
            locks::draw(self, pen);
            marks::draw(self, pen);
        }
        if let Some(goal) = self.board.pieces().goal {
            let draw = if self.board.target_at(goal).is_some() { pieces::draw_goal_around } else { pieces::draw_goal };
            draw(pen, self.palette, self.frame.centre(goal), self.piece_size());
        }
        route::draw_nodes(self, pen);
    }

    /// The robots and the blocks where the board has them. A play-test draws its own.
    pub fn draw_robots(&self, pen: &mut Pen) {
        for (piece, cell) in self.board.pieces().iter().filter(|&(piece, _)| piece != Piece::Goal) {
            self.draw_piece(pen, piece, self.frame.centre(cell), self.size_on(cell));
        }
        marks::draw_parts(self, pen);
        targets::draw_answers(self, pen);
    }

    /// One of the board's pieces, anywhere.
    pub fn draw_piece(&self, pen: &mut Pen, piece: Piece, centre: Point, size: f32) {
        pieces::draw_piece_of(self.board, pen, self.palette, piece, centre, size);
    }

    /// Everything in order, for a surface that has no images.
    pub fn draw(&self, pen: &mut Pen) {
        self.draw_base(pen);
        self.draw_ground(pen);
        self.draw_robots(pen);
    }
}
