//! The look of the robots: each has a colour and a shape of its own.

use super::shape::regular;
use super::{Color, Palette, Pen, Point, Rect};
use crate::board::{Board, RobotColour};

/// The shape of a robot, of the ends of its moves, and of its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Disc,
    Square,
    Diamond,
    Heart,
    Hexagon,
    Pentagon,
    Shield,
    Star,
    Cross,
    Bell,
    Clover,
}

impl Body {
    /// No colour has the diamond, which is the mark of a trap.
    pub fn of(colour: RobotColour) -> Self {
        match colour {
            RobotColour::Cyan => Self::Disc,
            RobotColour::Purple => Self::Square,
            RobotColour::Pink => Self::Heart,
            RobotColour::Lime => Self::Hexagon,
            RobotColour::Blue => Self::Pentagon,
            RobotColour::Green => Self::Shield,
            RobotColour::Yellow => Self::Star,
            RobotColour::Orange => Self::Cross,
            RobotColour::Silver => Self::Bell,
            RobotColour::Red => Self::Clover,
        }
    }

    pub fn draw(self, pen: &mut Pen, centre: Point, radius: f32, color: Color) {
        let at = |(x, y)| centre + Point::new(x, y) * radius;
        match self {
            Self::Disc => pen.disc(centre, radius, color),
            Self::Square => pen.rect(Rect::around(centre, radius * 1.76, radius * 1.76), radius * 0.25, color),
            Self::Diamond => pen.polygon(&regular::<4>(centre, radius * 1.22, 0.0), color),
            Self::Heart => {
                for lobe in [(-0.48, -0.3), (0.48, -0.3)] {
                    pen.disc(at(lobe), radius * 0.62, color);
                }
                pen.polygon(&[(0.0, -0.5), (0.95, 0.1), (0.0, 1.15), (-0.95, 0.1)].map(at), color);
            }
            Self::Hexagon => pen.polygon(&regular::<6>(centre, radius * 1.1, 0.5), color),
            Self::Pentagon => pen.polygon(&regular::<5>(centre, radius * 1.14, 0.0), color),
            Self::Shield => {
                pen.polygon(&[(-0.95, -0.85), (0.95, -0.85), (0.95, 0.3), (0.0, 1.2), (-0.95, 0.3)].map(at), color)
            }
            Self::Star => {
                for turn in [0.0, 0.5] {
                    pen.polygon(&regular::<4>(centre, radius * 1.2, turn), color);
                }
            }
            Self::Cross => {
                for (width, height) in [(2.15, 1.15), (1.15, 2.15)] {
                    pen.rect(Rect::around(centre, radius * width, radius * height), radius * 0.15, color);
                }
            }
            Self::Bell => pen.polygon(&[(-0.5, -0.95), (0.5, -0.95), (1.15, 0.9), (-1.15, 0.9)].map(at), color),
            Self::Clover => {
                for leaf in regular::<4>(centre, radius * 0.58, 0.5) {
                    pen.disc(leaf, radius * 0.6, color);
                }
            }
        }
    }
}

/// How one robot and its moves are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RobotLook {
    /// What is written on a helper that has no colour to go by.
    number: Option<u8>,
    pub body: Body,
    pub color: Color,
    pub path: Color,
    /// What is written on its colour.
    pub ink: Color,
}

impl RobotLook {
    /// Robot `number` of `board`.
    pub fn of(board: &Board, palette: &Palette, number: u8) -> Self {
        if board.goes_by_colours() {
            Self::coloured(palette, board.colour_of(number))
        } else {
            Self::usual(palette, number)
        }
    }

    pub fn coloured(palette: &Palette, colour: RobotColour) -> Self {
        let color = palette.colour(colour);
        let ink = if color.is_bright() { palette.pit } else { Color::WHITE };
        Self { number: None, body: Body::of(colour), color, path: color, ink }
    }

    /// On a board that names no colours, where the robot's path stands out from the robot.
    pub fn usual(palette: &Palette, number: u8) -> Self {
        let body = match Body::of(RobotColour::ALL[usize::from(number)]) {
            Body::Heart => Body::Diamond,
            body => body,
        };
        let path = palette.paths[usize::from(number)];
        let color = if number == 0 { palette.robot } else { path };
        Self { number: (number > 0).then_some(number), body, color, path, ink: palette.on_robot }
    }

    /// The robot, in a cell whose side is `size`.
    pub fn draw(self, pen: &mut Pen, palette: &Palette, centre: Point, size: f32) {
        self.body.draw(pen, centre, size * 0.385, palette.shadow.faded(0.7));
        self.body.draw(pen, centre, size * 0.355, self.color);
        if size >= 14.0 {
            let visor = centre + Point::new(0.0, -0.03) * size;
            pen.rect(Rect::around(visor, size * 0.44, size * 0.2), size * 0.1, palette.pit);
            for side in [-1.0, 1.0] {
                pen.disc(visor + Point::new(side * 0.095 * size, 0.0), size * 0.045, Color::WHITE);
            }
        }
        if let Some(number) = self.number.filter(|_| size >= 34.0) {
            pen.text(centre + Point::new(0.0, 0.19) * size, size * 0.2, true, self.ink, &number.to_string());
        }
    }

    /// The mark with which its moves end.
    pub fn draw_node(self, pen: &mut Pen, centre: Point, radius: f32) {
        self.body.draw(pen, centre, radius, self.path);
    }
}
