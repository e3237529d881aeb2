//! Pixels in memory: stretching an image over a canvas, and writing either as PNG.

use resvg::tiny_skia::{IntSize, Pixmap};

use super::{Color, Rect};
use crate::memory;

/// A picture with more pixels than this is mostly flat colour, and a quick compression does as well as a slow one.
const MANY_PIXELS: usize = 1 << 22;

/// A canvas that is all clear; `None` if it has no pixels or too many.
pub(super) fn canvas([width, height]: [u32; 2]) -> Option<Pixmap> {
    let size = IntSize::from_wh(width, height)?;
    Pixmap::from_vec(memory::table(0, width as usize * height as usize * 4), size)
}

/// Colours row by row, and the part of a canvas that they cover.
pub(super) struct Image {
    pub size: [usize; 2],
    pub pixels: Vec<Color>,
    pub rect: Rect,
}

impl Image {
    /// Lays it over a canvas, with hard edges between its pixels.
    pub fn draw_on(&self, canvas: &mut Pixmap) {
        let [width, height] = self.size;
        let Rect { min, max } = self.rect;
        let (left, cols) = nearest_pixels(min.x, max.x, width, canvas.width());
        let (top, rows) = nearest_pixels(min.y, max.y, height, canvas.height());
        let stride = canvas.width() as usize;
        let lines = canvas.data_mut().as_chunks_mut::<4>().0.chunks_exact_mut(stride);
        for (line, row) in lines.skip(top).zip(rows) {
            let colors = &self.pixels[row * width..][..width];
            for (pixel, &col) in line[left..].iter_mut().zip(&cols) {
                *pixel = over(colors[col], *pixel);
            }
        }
    }

    pub fn to_png(&self) -> Option<Vec<u8>> {
        let mut bytes = memory::room_for(self.pixels.len());
        bytes.extend(self.pixels.iter().map(|color| color.0));
        encode(self.size.map(|side| side as u32), bytes.into_flattened())
    }
}

/// Along one axis, where `count` pixels reach from `start` to `end`: the first of the canvas's pixels that they cover,
/// and which of them lies under the centre of each.
fn nearest_pixels(start: f32, end: f32, count: usize, canvas: u32) -> (usize, Vec<usize>) {
    let [first, last] = [start, end].map(|edge| (edge.round() as usize).min(canvas as usize));
    let under = |pixel: usize| ((pixel as f32 + 0.5 - start) / (end - start) * count as f32) as usize;
    (first, (first..last).map(|pixel| under(pixel).min(count - 1)).collect())
}

/// A colour over a premultiplied pixel.
#[inline(always)]
fn over(Color([red, green, blue, alpha]): Color, below: [u8; 4]) -> [u8; 4] {
    let opaque = [red, green, blue, u8::MAX];
    if alpha == u8::MAX {
        return opaque;
    }
    let alpha = u16::from(alpha);
    let mix = |part: usize| u16::from(opaque[part]) * alpha + u16::from(below[part]) * (255 - alpha);
    std::array::from_fn(|part| ((mix(part) + 127) / 255) as u8)
}

pub(super) fn to_png(canvas: Pixmap) -> Option<Vec<u8>> {
    let size = [canvas.width(), canvas.height()];
    encode(size, if is_opaque(canvas.data()) { canvas.take() } else { canvas.take_demultiplied() })
}

fn is_opaque(bytes: &[u8]) -> bool {
    let common = bytes.as_chunks().0.iter().fold(u32::MAX, |common, &pixel| common & u32::from_le_bytes(pixel));
    common >> 24 == u32::from(u8::MAX)
}

/// `bytes` are red, green, blue and opacity, not premultiplied.
fn encode([width, height]: [u32; 2], mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let count = bytes.len() / 4;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    if is_opaque(&bytes) {
        for pixel in 0..count {
            bytes.copy_within(pixel * 4..pixel * 4 + 4, pixel * 3);
        }
        bytes.truncate(count * 3);
        encoder.set_color(png::ColorType::Rgb);
    } else {
        encoder.set_color(png::ColorType::Rgba);
    }
    if count > MANY_PIXELS {
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::NoFilter);
    }
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&bytes).ok()?;
    writer.finish().ok()?;
    Some(file)
}
