//! Laying a board out as a picture of its own.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::analysis::{Findings, Route, Topic};
use crate::board::{Board, Side, Terrain, Tile};
use crate::format::tmx::{Class, TILE_PIXELS, TileSheet};
use crate::format::{Legend, printable};
use crate::picture::raster::{self, Patch};
use crate::picture::svg::Drawing;
use crate::picture::{
    Detail, Frame, Layers, Overlays, Palette, Point, Rect, Scene, Wave, draw_lock, draw_rulers, draw_target, draw_tile,
    pieces,
};
use crate::search::{Budget, Halt};

/// The lengths that a picture's longer side can have.
pub const PIXELS: RangeInclusive<u32> = 64..=8192;
/// Cells that are drawn in full at the most. Beyond that a file would be too large to open.
const MOST_CELLS: usize = 20_000;

/// How a picture looks.
#[derive(Clone, Debug)]
pub struct Look {
    pub layers: Layers,
    pub wave: Wave,
    /// What is known of the board. With it, the picture shows just that, and nothing is worked out.
    pub known: Option<Arc<Findings>>,
    /// Another solution than the first.
    pub route: Option<Arc<Route>>,
    pub palette: &'static Palette,
    /// The longer side; by default one that suits the board.
    pub pixels: Option<u32>,
    /// The cells that text is written in.
    pub legend: Legend,
}

impl Default for Look {
    /// The puzzle alone.
    fn default() -> Self {
        Self {
            layers: Layers::default(),
            wave: Wave::default(),
            known: None,
            route: None,
            palette: &Palette::DARK,
            pixels: None,
            legend: Legend::default(),
        }
    }
}

impl Look {
    /// The longer side of a picture of `board`.
    pub fn side(&self, board: &Board) -> u32 {
        let cells = u32::from(board.size().width().max(board.size().height()));
        self.pixels.unwrap_or(cells * (1600 / cells).clamp(1, 64) + 2 * MARGIN).clamp(*PIXELS.start(), *PIXELS.end())
    }
}

/// Room for the rim and the row and column numbers.
const MARGIN: u32 = 40;

fn work_out(board: &Board, look: &Look, budget: &Budget) -> Result<Findings, Halt> {
    let findings = Findings::new(board.clone(), None);
    let stops = look.wave.front.map(|_| Topic::Stops);
    for topic in look.layers.topics().chain(stops) {
        findings.work_out(topic, budget)?;
    }
    Ok(findings)
}

pub(super) fn draw(board: &Board, look: &Look, budget: &Budget) -> Result<Drawing, Halt> {
    let findings = match &look.known {
        Some(known) => Arc::clone(known),
        None => Arc::new(work_out(board, look, budget)?),
    };
    let mut overlays = Overlays::of(&findings, look.layers, look.wave);
    overlays.route = overlays.route.map(|first| look.route.as_deref().unwrap_or(first));

    let size = board.size();
    let side = look.side(board);
    let has_rulers = side >= 6 * MARGIN;
    let margin = if has_rulers { MARGIN as f32 } else { 4.0 };
    let cell = (side as f32 - 2.0 * margin) / f32::from(size.width().max(size.height()));
    let [width, height] = [size.width(), size.height()].map(|cells| (f32::from(cells) * cell + 2.0 * margin).round());
    let frame = Frame { origin: Point::new(margin, margin), cell };
    let visible = size.area();
    let scene =
        Scene { board, overlays, palette: look.palette, frame, visible, detail: Detail::of(cell, visible, MOST_CELLS) };

    let page = Rect { min: Point::default(), max: Point::new(width, height) };
    let mut drawing = Drawing::new([width as u32, height as u32], &printable(&board.setup.name));
    drawing.shapes(|pen| {
        pen.rect(page, 0.0, look.palette.backdrop);
        scene.draw_base(pen);
    });
    if scene.detail == Detail::Far {
        let patch = Patch::covering(visible, Patch::block_for(cell, 0.99), size);
        for pixels in [Some(raster::ground(board.grid(), patch, look.palette)), raster::marks(&scene, patch)]
            .into_iter()
            .flatten()
        {
            drawing.image(pixels, patch, frame.rect(visible));
        }
    }
    drawing.shapes(|pen| {
        scene.draw_ground(pen);
        scene.draw_robots(pen);
        if has_rulers {
            draw_rulers(&scene, pen, page);
        }
    });
    Ok(drawing)
}

/// The tiles of a Tiled map, in one row.
pub(super) fn tile_set(sheet: TileSheet) -> Drawing {
    let palette = &Palette::DARK;
    let side = TILE_PIXELS as f32;
    let mut drawing = Drawing::new([TILE_PIXELS * sheet.tiles().len() as u32, TILE_PIXELS], "");
    drawing.shapes(|pen| {
        for (index, class) in (0_u8..).zip(sheet.tiles()) {
            let rect = Rect::around(Point::new(f32::from(index) + 0.5, 0.5) * side, side, side);
            match class {
                Class::Ground(terrain) => {
                    pen.rect(rect, 0.0, palette.grid);
                    pen.rect(rect.grown(-1.0), 0.0, palette.floor);
                    draw_tile(pen, palette, Tile::of(terrain), rect, Detail::Full);
                }
                Class::Walls { right, below } => {
                    // Drawn inside the tile, which cannot reach into its neighbours.
                    let tile = Tile::of(Terrain::Floor).with_wall(Side::Right, right).with_wall(Side::Below, below);
                    draw_tile(pen, palette, tile, rect.grown(-side * 0.05), Detail::Full);
                }
                Class::Piece(piece) => pieces::draw_piece(pen, palette, piece, rect.centre(), side),
                Class::Locked => draw_lock(pen, palette, rect),
                Class::Target(colour) => draw_target(pen, palette, colour, rect.centre(), side),
            }
        }
    });
    drawing
}
