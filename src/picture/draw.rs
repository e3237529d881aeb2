//! The order in which the parts of a scene are drawn.

use super::{Detail, Pen, Scene, ground, marks, pieces, route};

impl Scene<'_> {
    /// The rim and the floor, which lie under the images at [`Detail::Far`].
    pub fn draw_base(&self, pen: &mut Pen) {
        let board = self.frame.rect(self.board.size().area());
        let rim = self.rim();
        pen.rect(board.grown(rim), rim * 1.4, self.palette.rim);
        pen.rect(board, 0.0, self.palette.floor);
    }

    /// All that lies on the floor, short of the robots.
    pub fn draw_ground(&self, pen: &mut Pen) {
        if self.detail > Detail::Far {
            ground::draw(self, pen);
            marks::draw_tints(self, pen);
        }
        route::draw_lines(self, pen);
        if self.detail > Detail::Far {
            marks::draw(self, pen);
        }
        if let Some(goal) = self.board.pieces().goal {
            pieces::draw_goal(pen, self.palette, self.frame.centre(goal), self.piece_size());
        }
        route::draw_nodes(self, pen);
    }

    /// The robots where the board has them. A play-test draws its own.
    pub fn draw_robots(&self, pen: &mut Pen) {
        let pieces = self.board.pieces();
        for (number, cell) in (0..).zip([pieces.robot].into_iter().chain(pieces.helpers.iter().copied().map(Some))) {
            // A robot on the goal leaves the goal's ring showing.
            let size = self.piece_size() * if cell == pieces.goal { 0.75 } else { 1.0 };
            if let Some(cell) = cell {
                pieces::draw_robot(pen, self.palette, number, self.frame.centre(cell), size);
            }
        }
    }

    /// Everything in order, for a surface that has no images.
    pub fn draw(&self, pen: &mut Pen) {
        self.draw_base(pen);
        self.draw_ground(pen);
        self.draw_robots(pen);
    }
}
