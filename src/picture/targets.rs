//! The look of targets.

use super::pieces::draw_body;
use super::shape::regular;
use super::{Palette, Pen, Point};
use crate::board::{RobotColour, TargetColour};

/// A target in a cell whose side is `size`: the outline of its robot, or a whirl of the game's colours.
pub fn draw_target(pen: &mut Pen, palette: &Palette, colour: TargetColour, centre: Point, size: f32) {
    match colour {
        TargetColour::Of(colour) => {
            draw_body(pen, colour as u8, centre, size * 0.3, palette.colour(colour));
            draw_body(pen, colour as u8, centre, size * 0.2, palette.floor);
        }
        TargetColour::Any => {
            let corners = regular::<8>(centre, size * 0.36, 0.0);
            for (index, &corner) in corners.iter().enumerate() {
                pen.polygon(&[centre, corner, corners[(index + 1) % 8]], palette.colour(RobotColour::GAME[index % 4]));
            }
        }
    }
}
