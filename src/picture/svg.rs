//! Shapes as SVG, and SVG as PNG.

use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::escape::escape;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::bitmap::{self, Image};
use super::raster::Patch;
use super::{Color, FONT_BOLD, FONT_REGULAR, Pen, Point, Rect, Shape};

/// A picture being drawn.
pub struct Drawing {
    size: [u32; 2],
    title: String,
    parts: Vec<Part>,
}

enum Part {
    Shapes(String),
    Image(Image),
}

/// A picture with no pixels, or more than can be held.
#[derive(Debug, thiserror::Error)]
#[error("the picture could not be drawn at this size")]
pub struct Undrawable;

impl Drawing {
    /// `title` must be printable.
    pub fn new(size: [u32; 2], title: &str) -> Self {
        Self { size, title: title.to_owned(), parts: Vec::new() }
    }

    pub fn shapes(&mut self, draw: impl FnOnce(&mut Pen)) {
        let mut text = String::new();
        // Writing to a string cannot fail.
        draw(&mut Pen(&mut |shape| write_shape(&mut text, shape).unwrap_or_default()));
        self.parts.push(Part::Shapes(text));
    }

    /// Stretches an image over `rect`, with hard edges between its pixels.
    pub fn image(&mut self, pixels: Vec<Color>, patch: Patch, rect: Rect) {
        self.parts.push(Part::Image(Image { size: patch.pixels(), pixels, rect }));
    }

    fn document(&self, body: &str) -> String {
        let [width, height] = self.size;
        let title = escape(&self.title);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"Inter, 'Segoe UI', Helvetica, Arial, sans-serif\" text-anchor=\"middle\" stroke-linejoin=\"round\">\n\
             <title>{title}</title>\n{body}</svg>\n"
        )
    }

    pub fn to_svg(&self) -> Result<String, Undrawable> {
        let part = |part: &Part| match part {
            Part::Shapes(text) => Ok(text.clone()),
            Part::Image(image) => Ok(format!(
                "<image {} preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" \
                 href=\"data:image/png;base64,{}\"/>\n",
                Bounds(image.rect),
                BASE64_STANDARD.encode(image.to_png().ok_or(Undrawable)?)
            )),
        };
        Ok(self.document(&self.parts.iter().map(part).collect::<Result<String, _>>()?))
    }

    pub fn to_png(&self) -> Result<Vec<u8>, Undrawable> {
        let mut options = usvg::Options::default();
        for font in [FONT_REGULAR, FONT_BOLD] {
            options.fontdb_mut().load_font_data(font.to_vec());
        }
        let mut canvas = bitmap::canvas(self.size).ok_or(Undrawable)?;
        for part in &self.parts {
            match part {
                Part::Shapes(text) => {
                    let tree = usvg::Tree::from_str(&self.document(text), &options).map_err(|_| Undrawable)?;
                    resvg::render(&tree, Transform::identity(), &mut canvas.as_mut());
                }
                Part::Image(image) => image.draw_on(&mut canvas),
            }
        }
        bitmap::to_png(canvas).ok_or(Undrawable)
    }
}

/// The width, the height and the premultiplied RGBA bytes of a PNG.
pub fn decode_png(png: &[u8]) -> Option<([usize; 2], Vec<u8>)> {
    let image = Pixmap::decode_png(png).ok()?;
    Some(([image.width() as usize, image.height() as usize], image.take()))
}

fn write_shape(out: &mut String, shape: Shape) -> fmt::Result {
    let list = |points: &[Point]| {
        points.iter().map(|point| format!("{:.2},{:.2}", point.x, point.y)).collect::<Vec<_>>().join(" ")
    };
    let circle = |Point { x, y }, radius: f32| format!("circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\"");
    let stroke = |width: f32, color| format!("fill=\"none\" stroke-width=\"{width:.2}\" {}", Paint("stroke", color));
    match shape {
        Shape::Rect { rect, radius: 0.0, color } => writeln!(out, "<rect {} {}/>", Bounds(rect), Paint("fill", color)),
        Shape::Rect { rect, radius, color } => {
            writeln!(out, "<rect {} rx=\"{radius:.2}\" {}/>", Bounds(rect), Paint("fill", color))
        }
        Shape::Disc { centre, radius, color } => {
            writeln!(out, "<{} {}/>", circle(centre, radius), Paint("fill", color))
        }
        Shape::Ring { centre, radius, width, color } => {
            writeln!(out, "<{} {}/>", circle(centre, radius), stroke(width, color))
        }
        Shape::Line { points, closed, width, color } => {
            writeln!(
                out,
                "<{} points=\"{}\" {}/>",
                if closed { "polygon" } else { "polyline" },
                list(points),
                stroke(width, color)
            )
        }
        Shape::Polygon { points, color } => {
            writeln!(out, "<polygon points=\"{}\" {}/>", list(points), Paint("fill", color))
        }
        Shape::Text { centre, size, bold, color, text } => {
            // Not every viewer can centre text upright, so the baseline is given.
            let x = centre.x;
            let y = centre.y + size * Shape::BASELINE;
            let weight = if bold { " font-weight=\"600\"" } else { "" };
            writeln!(
                out,
                "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\"{weight} {}>{}</text>",
                Paint("fill", color),
                escape(text)
            )
        }
    }
}

struct Bounds(Rect);

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(rect) = self;
        write!(
            f,
            "x=\"{:.2}\" y=\"{:.2}\" width=\"{:.2}\" height=\"{:.2}\"",
            rect.min.x,
            rect.min.y,
            rect.width(),
            rect.height()
        )
    }
}

/// `fill` or `stroke`, and its colour.
struct Paint(&'static str, Color);

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(name, Color([red, green, blue, alpha])) = *self;
        write!(f, "{name}=\"#{red:02x}{green:02x}{blue:02x}\"")?;
        if alpha == u8::MAX { Ok(()) } else { write!(f, " {name}-opacity=\"{:.2}\"", f32::from(alpha) / 255.0) }
    }
}
