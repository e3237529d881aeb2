//! The look of the terrain that bends, changes or must be visited. Each kind has an outline of its own.

use std::f32::consts::TAU;

use super::{Color, Palette, Pen, Point, Rect};
use crate::board::{Dir, Slope};

/// A cell to draw in. Lengths are shares of its side, and places are counted from its middle.
#[derive(Clone, Copy)]
pub(super) struct Stamp<'a> {
    pub palette: &'a Palette,
    pub rect: Rect,
    pub color: Color,
    /// Whether there is room for more than the outline.
    pub is_fine: bool,
}

impl Stamp<'_> {
    fn at(self, x: f32, y: f32) -> Point {
        self.rect.centre() + Point::new(x, y) * self.rect.width()
    }

    fn length(self, share: f32) -> f32 {
        (self.rect.width() * share).max(1.0)
    }

    fn points<const N: usize>(self, places: [(f32, f32); N]) -> [Point; N] {
        places.map(|(x, y)| self.at(x, y))
    }

    fn square(self, share: f32) -> Rect {
        Rect::around(self.rect.centre(), self.length(share), self.length(share))
    }

    fn tint(self, share: f32) -> Color {
        self.palette.floor.mixed(self.color, share)
    }

    pub fn arrow(self, pen: &mut Pen, dir: Dir) {
        let ahead = Point::toward(dir) * self.rect.width();
        let at = |(along, aside): (f32, f32)| self.rect.centre() + ahead * along + ahead.across() * aside;
        if self.is_fine {
            pen.rect(self.square(0.9), self.length(0.12), self.tint(0.16));
        }
        pen.polygon(&[(0.4, 0.0), (-0.02, 0.34), (-0.02, -0.34)].map(at), self.color);
        pen.bar(at((-0.23, 0.0)), at((0.0, 0.0)), self.length(0.24), self.color);
    }

    pub fn mirror(self, pen: &mut Pen, slope: Slope) {
        let rise = match slope {
            Slope::Rising => -1.0,
            Slope::Falling => 1.0,
        };
        let diagonal = |reach: f32| self.points([(-reach, -reach * rise), (reach, reach * rise)]);
        pen.line(&diagonal(0.38), self.length(0.17), self.color);
        if self.is_fine {
            pen.line(&diagonal(0.33), self.length(0.05), self.color.mixed(Color::WHITE, 0.85));
        }
    }

    /// A whirl around its digit.
    pub fn portal(self, pen: &mut Pen, digit: u8) {
        let centre = self.rect.centre();
        pen.disc(centre, self.length(0.3), self.tint(0.25));
        pen.ring(centre, self.length(0.29), self.length(0.07), self.color);
        for arm in 0..7_u8 {
            let whirl = [0.0, 0.35, 0.7, 1.0].map(|share: f32| {
                let (sin, cos) = ((f32::from(arm) / 7.0 + share * 0.15) * TAU).sin_cos();
                centre + Point::new(sin, -cos) * self.length(0.3 + 0.15 * share)
            });
            pen.line(&whirl, self.length(0.045), self.color);
        }
        pen.number(centre, self.length(0.58), true, self.palette.ink, digit);
    }

    pub fn cracked(self, pen: &mut Pen) {
        let width = self.length(0.04);
        pen.rect(self.square(0.94), 0.0, self.tint(0.22));
        pen.line(
            &self.points([(-0.44, -0.3), (-0.16, -0.2), (-0.02, 0.04), (0.22, 0.1), (0.44, 0.36)]),
            width,
            self.color,
        );
        pen.line(
            &self.points([(0.26, -0.45), (0.18, -0.18), (-0.02, 0.04), (-0.1, 0.26), (-0.3, 0.44)]),
            width,
            self.color,
        );
        if self.is_fine {
            pen.line(&self.points([(0.18, -0.18), (0.44, -0.12)]), width * 0.7, self.color);
            pen.line(&self.points([(-0.1, 0.26), (-0.42, 0.12)]), width * 0.7, self.color);
        }
    }

    /// A portcullis that is still up.
    pub fn gate(self, pen: &mut Pen) {
        let width = self.length(0.11);
        pen.bar(self.at(-0.38, -0.38), self.at(0.38, -0.38), width, self.color);
        for x in [-0.38, 0.38] {
            pen.bar(self.at(x, -0.38), self.at(x, 0.38), width, self.color);
        }
        if self.is_fine {
            pen.bar(self.at(-0.38, -0.2), self.at(0.38, -0.2), self.length(0.04), self.color);
            for x in [-0.19, 0.0, 0.19] {
                pen.bar(self.at(x, -0.38), self.at(x, -0.08), self.length(0.05), self.color);
                pen.polygon(&self.points([(x - 0.06, -0.08), (x + 0.06, -0.08), (x, 0.06)]), self.color);
            }
        }
    }

    pub fn gem(self, pen: &mut Pen) {
        let outline = [(-0.17, -0.24), (0.17, -0.24), (0.32, -0.06), (0.0, 0.32), (-0.32, -0.06)];
        pen.polygon(&self.points(outline), self.color);
        if self.is_fine {
            let crown = [outline[0], outline[1], outline[2], outline[4]];
            pen.polygon(&self.points(crown), self.color.mixed(Color::WHITE, 0.5));
            pen.polygon(
                &self.points([(-0.12, -0.06), (0.12, -0.06), outline[3]]),
                self.color.mixed(Color::WHITE, 0.25),
            );
        }
    }

    pub fn key(self, pen: &mut Pen) {
        let width = self.length(0.085);
        pen.ring(self.at(-0.19, 0.0), self.length(0.13), width, self.color);
        pen.bar(self.at(-0.03, 0.0), self.at(0.32, 0.0), width, self.color);
        for x in [0.17, 0.32] {
            pen.bar(self.at(x, 0.0), self.at(x, 0.14), width, self.color);
        }
    }

    /// An arch in the key's colour, with a keyhole.
    pub fn door(self, pen: &mut Pen) {
        pen.disc(self.at(0.0, -0.05), self.length(0.4), self.color);
        pen.rect(Rect { min: self.at(-0.4, -0.05), max: self.at(0.4, 0.44) }, 0.0, self.color);
        pen.disc(self.at(0.0, -0.06), self.length(0.115), self.palette.pit);
        pen.polygon(&self.points([(0.0, -0.12), (0.1, 0.25), (-0.1, 0.25)]), self.palette.pit);
    }

    /// The corners of a block's place, which still show around one.
    pub fn pad(self, pen: &mut Pen) {
        pen.rect(self.square(0.86), 0.0, self.tint(0.18));
        for (x, y) in [(-0.41, -0.41), (0.41, -0.41), (0.41, 0.41), (-0.41, 0.41)] {
            pen.line(&self.points([(x * 0.4, y), (x, y), (x, y * 0.4)]), self.length(0.07), self.color);
        }
        if self.is_fine {
            for y in [-0.13, 0.13] {
                pen.line(&self.points([(-0.13, y), (0.13, -y)]), self.length(0.06), self.color);
            }
        }
    }
}
