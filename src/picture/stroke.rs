//! One event of a move as a line: a slide, the two stubs of a wrap, or the dotted arc of a jump.

use super::{Color, Pen, Point, Scene};
use crate::board::Dir;
use crate::rules::Event;

/// Dots along a jump at the most.
const MOST_DOTS: f32 = 120.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    pub width: f32,
    pub color: Color,
    pub is_dashed: bool,
    /// How far it lies beside the middle of the cells.
    pub aside: Point,
}

impl Stroke {
    pub fn solid(width: f32, color: Color) -> Self {
        Self { width, color, is_dashed: false, aside: Point::default() }
    }

    pub fn draw(self, scene: &Scene, pen: &mut Pen, event: Event) {
        let frame = scene.frame;
        let (first, last) = event.ends();
        let from = frame.centre(first) + self.aside;
        let to = frame.centre(last) + self.aside;
        let to_rim = |dir| Point::toward(dir) * (frame.cell * 0.5 + scene.rim());
        match event {
            Event::Slide { .. } => self.line(scene, pen, from, to),
            Event::Wrap { dir, .. } => {
                self.line(scene, pen, from, from + to_rim(dir));
                self.line(scene, pen, to - to_rim(dir), to);
                for tip in [from + to_rim(dir), to - to_rim(dir) * 0.6] {
                    self.chevron(scene, pen, dir, tip);
                }
            }
            Event::Jump { .. } => self.arc(pen, from, to),
            Event::Fall { over_rim: Some(dir), .. } => self.line(scene, pen, from, from + to_rim(dir)),
            Event::Fall { over_rim: None, .. } | Event::Kick { .. } | Event::Change { .. } => {}
        }
    }

    pub fn chevron(self, scene: &Scene, pen: &mut Pen, dir: Dir, tip: Point) {
        let size = (scene.frame.cell * 0.13).max(3.5).min(self.width * 2.0);
        draw_chevron(pen, dir, tip, size, self.width * 0.75, self.color);
    }

    fn line(self, scene: &Scene, pen: &mut Pen, from: Point, to: Point) {
        if !self.is_dashed {
            return pen.bar(from, to, self.width, self.color);
        }
        // Dashes are drawn one by one, so only those in sight.
        let sight = scene.frame.rect(scene.visible).grown(scene.frame.cell);
        let inside =
            |point: Point| Point::new(point.x.clamp(sight.min.x, sight.max.x), point.y.clamp(sight.min.y, sight.max.y));
        pen.dashes(inside(from), inside(to), self.width, self.color);
    }

    /// It bows, so that it is never taken for a slide.
    fn arc(self, pen: &mut Pen, from: Point, to: Point) {
        let span = to - from;
        let radius = (self.width * 0.42).max(1.0);
        let dots = (span.length() / (radius * 5.0)).clamp(2.0, MOST_DOTS).round();
        for dot in 1..dots as u16 {
            let share = f32::from(dot) / dots;
            pen.disc(from + span * share + span.across() * (0.5 * share * (share - 1.0)), radius, self.color);
        }
    }
}

/// An arrowhead whose arms reach `size` back from its tip.
pub fn draw_chevron(pen: &mut Pen, dir: Dir, tip: Point, size: f32, width: f32, color: Color) {
    let back = Point::toward(dir) * -size;
    pen.line(&[tip + back + back.across(), tip, tip + back - back.across()], width, color);
}
