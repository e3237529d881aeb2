//! The look of the robots, the blocks and the goal.

use super::shape::regular;
use super::{Color, Palette, Pen, Point, Rect};
use crate::board::Piece;

/// Any piece, in a cell whose side is `size`.
pub fn draw_piece(pen: &mut Pen, palette: &Palette, piece: Piece, centre: Point, size: f32) {
    match piece {
        Piece::Robot => draw_robot(pen, palette, 0, centre, size),
        Piece::Helper(index) => draw_robot(pen, palette, index as u8 + 1, centre, size),
        Piece::Block(_) => draw_block(pen, palette, centre, size),
        Piece::Goal => draw_goal(pen, palette, centre, size),
    }
}

/// The mark of a robot: a disc for the robot, and a shape of its own for each helper.
pub fn draw_body(pen: &mut Pen, number: u8, centre: Point, radius: f32, color: Color) {
    match number {
        0 => pen.disc(centre, radius, color),
        1 => pen.rect(Rect::around(centre, radius * 1.76, radius * 1.76), radius * 0.25, color),
        2 => pen.polygon(&regular::<4>(centre, radius * 1.22, 0.0), color),
        3 => pen.polygon(&regular::<6>(centre, radius * 1.1, 0.5), color),
        4 => pen.polygon(&regular::<5>(centre, radius * 1.14, 0.0), color),
        // A shield.
        5 => {
            let corners = [(-0.95, -0.85), (0.95, -0.85), (0.95, 0.3), (0.0, 1.2), (-0.95, 0.3)];
            pen.polygon(&corners.map(|(x, y)| centre + Point::new(x, y) * radius), color);
        }
        // A star.
        6 => {
            for turn in [0.0, 0.5] {
                pen.polygon(&regular::<4>(centre, radius * 1.2, turn), color);
            }
        }
        // A cross.
        7 => {
            for (width, height) in [(2.15, 1.15), (1.15, 2.15)] {
                pen.rect(Rect::around(centre, radius * width, radius * height), radius * 0.15, color);
            }
        }
        // A bell.
        8 => {
            let corners = [(-0.5, -0.95), (0.5, -0.95), (1.15, 0.9), (-1.15, 0.9)];
            pen.polygon(&corners.map(|(x, y)| centre + Point::new(x, y) * radius), color);
        }
        // A clover.
        _ => {
            for leaf in regular::<4>(centre, radius * 0.58, 0.5) {
                pen.disc(leaf, radius * 0.6, color);
            }
        }
    }
}

/// Robot `number` in a cell whose side is `size`.
pub fn draw_robot(pen: &mut Pen, palette: &Palette, number: u8, centre: Point, size: f32) {
    let color = if number == 0 { palette.robot } else { palette.paths[usize::from(number)] };
    draw_body(pen, number, centre, size * 0.385, palette.shadow.faded(0.7));
    draw_body(pen, number, centre, size * 0.355, color);
    if size >= 14.0 {
        let visor = centre + Point::new(0.0, -0.03) * size;
        pen.rect(Rect::around(visor, size * 0.44, size * 0.2), size * 0.1, palette.pit);
        for side in [-1.0, 1.0] {
            pen.disc(visor + Point::new(side * 0.095 * size, 0.0), size * 0.045, Color::WHITE);
        }
    }
    if number > 0 && size >= 34.0 {
        pen.text(centre + Point::new(0.0, 0.19) * size, size * 0.2, true, palette.on_robot, &number.to_string());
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
