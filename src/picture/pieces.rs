//! The look of the pieces.

use super::{Palette, Pen, Point, Rect, RobotLook};
use crate::board::{Board, Piece};

/// A piece of `board`, in a cell whose side is `size`. A robot has its colour there.
pub fn draw_piece_of(board: &Board, pen: &mut Pen, palette: &Palette, piece: Piece, centre: Point, size: f32) {
    match piece.number() {
        Some(number) => RobotLook::of(board, palette, number).draw(pen, palette, centre, size),
        None => draw_piece(pen, palette, piece, centre, size),
    }
}

/// Any piece as it looks on a board that names no colours.
pub fn draw_piece(pen: &mut Pen, palette: &Palette, piece: Piece, centre: Point, size: f32) {
    match piece {
        Piece::Robot => RobotLook::usual(palette, 0).draw(pen, palette, centre, size),
        Piece::Helper(index) => RobotLook::usual(palette, index as u8 + 1).draw(pen, palette, centre, size),
        Piece::Block(_) => draw_block(pen, palette, centre, size),
        Piece::Goal => draw_goal(pen, palette, centre, size),
    }
}

/// A crate.
fn draw_block(pen: &mut Pen, palette: &Palette, centre: Point, size: f32) {
    let square = |share: f32| Rect::around(centre, size * share, size * share);
    pen.rect(square(0.8), size * 0.08, palette.shadow.faded(0.7));
    pen.rect(square(0.74), size * 0.06, palette.block);
    pen.rect(square(0.54), 0.0, palette.block.mixed(palette.pit, 0.45));
    let corners = square(0.56).corners();
    for corner in 0..2 {
        pen.line(&[corners[corner], corners[corner + 2]], (size * 0.1).max(1.0), palette.block);
    }
}

pub fn draw_goal(pen: &mut Pen, palette: &Palette, centre: Point, size: f32) {
    pen.disc(centre, size * 0.36, palette.floor.mixed(palette.goal, 0.15));
    pen.ring(centre, size * 0.35, (size * 0.065).max(1.5), palette.goal);
    pen.disc(centre, size * 0.145, palette.goal);
}

/// The goal on a target, which it leaves showing with its walls: a ring around both.
pub fn draw_goal_around(pen: &mut Pen, palette: &Palette, centre: Point, size: f32) {
    let width = (size * 0.08).max(1.5);
    pen.ring(centre, size * 0.8, width, palette.goal);
}
