//! The picture's shapes, drawn by egui.

use egui::{self, Align2, Color32, Mesh, Painter, Pos2, Stroke, pos2};

use super::theme;
use crate::picture::{Color, Pen, Point, Rect, Shape};

#[inline]
pub fn color(Color([red, green, blue, alpha]): Color) -> Color32 {
    let scaled = |part: u8| ((u16::from(part) * u16::from(alpha) + 255) >> 8) as u8;
    Color32::from_rgba_premultiplied(scaled(red), scaled(green), scaled(blue), alpha)
}

pub fn pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn point(pos: Pos2) -> Point {
    Point::new(pos.x, pos.y)
}

pub fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(pos(rect.min), pos(rect.max))
}

pub fn from_egui(rect: egui::Rect) -> Rect {
    Rect { min: point(rect.min), max: point(rect.max) }
}

pub fn paint(painter: &Painter, draw: impl FnOnce(&mut Pen)) {
    // Square rectangles are most of a board. One mesh of them costs a fifteenth of a shape each.
    let mut shapes = Vec::new();
    let mut squares = Mesh::default();
    let scale = painter.pixels_per_point();
    let reach = painter.clip_rect().expand(64.0);
    // Whole pixels, and the same number of them wherever a thin line falls.
    let snap = |min: f32, max: f32| {
        let start = (min * scale).round();
        let length = (max - min) * scale;
        (start / scale, if length < 5.0 { start + length.round().max(1.0) } else { (max * scale).round() } / scale)
    };
    let points = |points: &[Point]| points.iter().copied().map(pos).collect::<Vec<_>>();
    draw(&mut Pen(&mut |shape| {
        let shape = match shape {
            Shape::Rect { rect, radius, color: fill } => {
                let rect = to_egui(rect).intersect(reach);
                if radius > 0.0 {
                    egui::Shape::rect_filled(rect, radius, color(fill))
                } else {
                    let x = snap(rect.min.x, rect.max.x);
                    let y = snap(rect.min.y, rect.max.y);
                    return if rect.is_positive() {
                        squares.add_colored_rect(egui::Rect::from_x_y_ranges(x.0..=x.1, y.0..=y.1), color(fill))
                    };
                }
            }
            Shape::Disc { centre, radius, color: fill } => egui::Shape::circle_filled(pos(centre), radius, color(fill)),
            // egui draws a circle's stroke outside its radius.
            Shape::Ring { centre, radius, width, color: ink } => {
                egui::Shape::circle_stroke(pos(centre), radius - width / 2.0, (width, color(ink)))
            }
            Shape::Line { points: path, closed: true, width, color: ink } => {
                egui::Shape::closed_line(points(path), Stroke::new(width, color(ink)))
            }
            Shape::Line { points: path, closed: false, width, color: ink } => {
                egui::Shape::line(points(path), Stroke::new(width, color(ink)))
            }
            Shape::Polygon { points: path, color: fill } => {
                egui::Shape::convex_polygon(points(path), color(fill), Stroke::NONE)
            }
            Shape::Text { centre, size, bold, color: ink, text } => {
                // Each size is rasterised anew, so zooming should meet few of them.
                let font = if bold { theme::bold(size.round()) } else { theme::regular(size.round()) };
                painter.fonts_mut(|fonts| {
                    egui::Shape::text(fonts, pos(centre), Align2::CENTER_CENTER, text, font, color(ink))
                })
            }
        };
        if !squares.is_empty() {
            shapes.push(egui::Shape::mesh(std::mem::take(&mut squares)));
        }
        shapes.push(shape);
    }));
    shapes.push(egui::Shape::mesh(squares));
    painter.extend(shapes);
}
