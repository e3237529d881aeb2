//! The look of the robots and the goal.

use super::shape::regular;
use super::{Color, Palette, Pen, Point, Rect};

/// The mark of a robot: a disc for the robot, and a shape of its own for each helper.
pub fn draw_body(pen: &mut Pen, number: u8, centre: Point, radius: f32, color: Color) {
    match number {
        0 => pen.disc(centre, radius, color),
        1 => pen.rect(Rect::around(centre, radius * 1.76, radius * 1.76), radius * 0.25, color),
        2 => pen.polygon(&regular::<4>(centre, radius * 1.22, 0.0), color),
        3 => pen.polygon(&regular::<6>(centre, radius * 1.1, 0.5), color),
        _ => pen.polygon(&regular::<5>(centre, radius * 1.14, 0.0), color),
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
            pen.disc(visor + Point::new(side * 0.095 * size, 0.0), size * 0.045, Color::hex(0xFFFFFF));
        }
    }
    if number > 0 && size >= 34.0 {
        pen.text(centre + Point::new(0.0, 0.19) * size, size * 0.2, true, palette.on_robot, &number.to_string());
    }
}

pub fn draw_goal(pen: &mut Pen, palette: &Palette, centre: Point, size: f32) {
    pen.disc(centre, size * 0.36, palette.floor.mixed(palette.goal, 0.15));
    pen.ring(centre, size * 0.35, (size * 0.065).max(1.5), palette.goal);
    pen.disc(centre, size * 0.145, palette.goal);
}
