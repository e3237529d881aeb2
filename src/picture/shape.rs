//! The few shapes that every surface must be able to draw.

use std::ops::{Add, Mul, Sub};

use super::Color;
use crate::board::{Cell, Dir};

/// A point, or a step: `x` to the right and `y` down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The middle of a cell, in columns and rows.
    pub fn centre_of(cell: Cell) -> Self {
        Self::new(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5)
    }

    /// One unit in a direction.
    pub fn toward(dir: Dir) -> Self {
        Self::new(dir.offset().1 as f32, dir.offset().0 as f32)
    }

    /// The row and column that a point in columns and rows lies in.
    pub fn row_col(self) -> (i32, i32) {
        // Far enough off any board, and near enough for sums not to overflow.
        let line = |at: f32| at.floor().clamp(-1e6, 1e6) as i32;
        (line(self.y), line(self.x))
    }

    /// The direction that it mostly points in.
    pub fn main_dir(self) -> Dir {
        match self.x.abs() > self.y.abs() {
            true if self.x < 0.0 => Dir::Left,
            true => Dir::Right,
            false if self.y < 0.0 => Dir::Up,
            false => Dir::Down,
        }
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// A quarter turn.
    pub fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        let half = Point::new(width, height) * 0.5;
        Self { min: centre - half, max: centre + half }
    }

    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - Point::new(margin, margin), max: self.max + Point::new(margin, margin) }
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        [self.min, Point::new(self.max.x, self.min.y), self.max, Point::new(self.min.x, self.max.y)]
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    Rect {
        rect: Rect,
        radius: f32,
        color: Color,
    },
    Disc {
        centre: Point,
        radius: f32,
        color: Color,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        color: Color,
    },
    Line {
        points: &'a [Point],
        closed: bool,
        width: f32,
        color: Color,
    },
    /// Convex and clockwise.
    Polygon {
        points: &'a [Point],
        color: Color,
    },
    Text {
        centre: Point,
        size: f32,
        bold: bool,
        color: Color,
        text: &'a str,
    },
}

impl Shape<'_> {
    /// How far below its centre a text's baseline lies, as a share of its size.
    pub const BASELINE: f32 = 0.36;

    pub fn color(mut self) -> Color {
        *self.color_mut()
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        *self.color_mut() = self.color().faded(opacity);
        self
    }

    fn color_mut(&mut self) -> &mut Color {
        let (Self::Rect { color, .. }
        | Self::Disc { color, .. }
        | Self::Ring { color, .. }
        | Self::Line { color, .. }
        | Self::Polygon { color, .. }
        | Self::Text { color, .. }) = self;
        color
    }
}

/// Hands shapes to a surface.
pub struct Pen<'a>(pub &'a mut dyn FnMut(Shape));

impl Pen<'_> {
    pub fn rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.0(Shape::Rect { rect, radius, color });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.0(Shape::Disc { centre, radius, color });
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, color: Color) {
        self.0(Shape::Ring { centre, radius, width, color });
    }

    pub fn line(&mut self, points: &[Point], width: f32, color: Color) {
        self.0(Shape::Line { points, closed: false, width, color });
    }

    pub fn outline(&mut self, points: &[Point], width: f32, color: Color) {
        self.0(Shape::Line { points, closed: true, width, color });
    }

    pub fn polygon(&mut self, points: &[Point], color: Color) {
        self.0(Shape::Polygon { points, color });
    }

    pub fn text(&mut self, centre: Point, size: f32, bold: bool, color: Color, text: &str) {
        self.0(Shape::Text { centre, size, bold, color, text });
    }

    /// A level or upright line, which is cheaper to draw as a rectangle.
    pub fn bar(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let min = Point::new(from.x.min(to.x), from.y.min(to.y));
        let max = Point::new(from.x.max(to.x), from.y.max(to.y));
        self.rect(Rect { min, max }.grown(width / 2.0), 0.0, color);
    }

    /// A level or upright line in dashes, or whole if they would be too many to tell apart.
    pub fn dashes(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let count = ((to - from).length() / (width * 5.0)).round().max(1.0);
        if count > 400.0 {
            return self.bar(from, to, width, color);
        }
        let at = |part: f32| from + (to - from) * (part / count).clamp(0.0, 1.0);
        for dash in (0..=count as u16).map(f32::from) {
            self.bar(at(dash - 0.2), at(dash + 0.2), width, color);
        }
    }

    /// A number that shrinks to fit a mark of this `width`, and is left out when it would be too small to read.
    pub fn number(&mut self, centre: Point, width: f32, bold: bool, color: Color, number: impl ToString) {
        let text = number.to_string();
        let size = width * (1.5 / text.len() as f32).min(0.62);
        if size >= 6.0 {
            self.text(centre, size, bold, color, &text);
        }
    }
}

/// The corners of a regular polygon, clockwise; `turn` 0 puts one at the top.
pub(super) fn regular<const N: usize>(centre: Point, radius: f32, turn: f32) -> [Point; N] {
    std::array::from_fn(|corner| {
        let (sin, cos) = ((corner as f32 + turn) * std::f32::consts::TAU / N as f32).sin_cos();
        centre + Point::new(sin, -cos) * radius
    })
}
