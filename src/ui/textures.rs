//! The images of a board whose cells are too small for shapes, kept from frame to frame.

use egui::{Color32, ColorImage, Painter, Rect, TextureFilter, TextureHandle, TextureOptions, pos2};

use super::surface;
use crate::board::{Area, Cell, Grid, Locks};
use crate::picture::raster::{self, Patch};
use crate::picture::{Color, Palette, Scene, Wave};

/// The least width of a pixel of each image, in points. Marks are redrawn at every edit, so they have fewer.
const GROUND_PIXEL: f32 = 0.95;
const MARK_PIXEL: f32 = 1.5;
const OPTIONS: TextureOptions = TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };

#[derive(Default)]
pub struct Textures {
    /// With the grid that it shows, so that an edit redraws only what differs.
    ground: Option<(TextureHandle, Patch, Grid, Color)>,
    marks: Option<(Option<TextureHandle>, MarksKey)>,
}

/// All that the image of the marks depends on.
#[derive(PartialEq)]
struct MarksKey {
    findings: u64,
    patch: Patch,
    floor: Color,
    wave: Wave,
    shown: [bool; 4],
    progress: [Option<f32>; 2],
    long_route: Option<usize>,
    locks: Option<Locks>,
}

impl Textures {
    /// `findings` tells the findings behind the scene's overlays from all others.
    pub fn paint(&mut self, painter: &Painter, scene: &Scene, findings: u64) {
        self.update_ground(painter, scene);
        self.update_marks(painter, scene, findings);
        let ground = self.ground.as_ref().map(|(texture, patch, ..)| (texture, *patch));
        let marks = self.marks.as_ref().and_then(|(texture, key)| Some((texture.as_ref()?, key.patch)));
        for (texture, patch) in ground.into_iter().chain(marks) {
            // The last pixel of a row or column may cover less than a whole block.
            let [width, height] = patch.pixels();
            let size = patch.area.size();
            let used = |cells: u16, pixels: usize| f32::from(cells) / (pixels as f32 * f32::from(patch.block));
            let uv = Rect::from_min_max(pos2(0.0, 0.0), pos2(used(size.width(), width), used(size.height(), height)));
            painter.image(texture.id(), surface::to_egui(scene.frame.rect(patch.area)), uv, Color32::WHITE);
        }
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    fn update_ground(&mut self, painter: &Painter, scene: &Scene) {
        let grid = scene.board.grid();
        let palette = scene.palette;
        let old =
            self.ground.as_ref().filter(|(_, _, shown, floor)| shown.size() == grid.size() && *floor == palette.floor);
        let patch = patch_for(painter, scene, GROUND_PIXEL, old.map(|(_, patch, ..)| *patch));
        let is_reusable = old.is_some_and(|(_, old, ..)| *old == patch);
        match &mut self.ground {
            Some((texture, _, shown, _)) if is_reusable => {
                for area in changed_areas(shown, grid).into_iter().filter_map(|area| area.overlap(patch.area)) {
                    let part = Patch::covering(area, patch.block, grid.size());
                    let corner = [part.area.min.col - patch.area.min.col, part.area.min.row - patch.area.min.row];
                    texture.set_partial(
                        corner.map(|cells| (cells / patch.block).into()),
                        ground_image(grid, part, palette),
                        OPTIONS,
                    );
                }
                *shown = grid.clone();
            }
            ground => {
                *ground = Some((
                    painter.ctx().load_texture("ground", ground_image(grid, patch, palette), OPTIONS),
                    patch,
                    grid.clone(),
                    palette.floor,
                ))
            }
        }
    }

    fn update_marks(&mut self, painter: &Painter, scene: &Scene, findings: u64) {
        let overlays = scene.overlays;
        let old = self.marks.as_ref().filter(|(_, key)| key.findings == findings).map(|(_, key)| key.patch);
        let key = MarksKey {
            findings,
            patch: patch_for(painter, scene, MARK_PIXEL, old),
            floor: scene.palette.floor,
            wave: overlays.wave,
            shown: [
                overlays.stops.is_some(),
                overlays.traps.is_some(),
                overlays.solutions.is_some(),
                overlays.marked.is_some(),
            ],
            progress: [overlays.what_if.map(|map| map.progress()), overlays.roles.map(|map| map.progress())],
            long_route: raster::long_route(scene).map(|route| std::ptr::from_ref(route).addr()),
            locks: overlays.shows_locks.then(|| scene.board.locks().clone()),
        };
        if self.marks.as_ref().is_none_or(|(_, old)| *old != key) {
            let texture = raster::marks(scene, key.patch)
                .map(|pixels| painter.ctx().load_texture("marks", image(key.patch, pixels), OPTIONS));
            self.marks = Some((texture, key));
        }
    }
}

/// The `old` patch while it will do, or else the visible cells with a margin to pan in.
fn patch_for(painter: &Painter, scene: &Scene, pixel: f32, old: Option<Patch>) -> Patch {
    let Area { min, max } = scene.visible;
    let size = scene.board.size();
    let rows = i32::from(max.row - min.row) / 8;
    let cols = i32::from(max.col - min.col) / 8;
    let area = Area {
        min: size.nearest(i32::from(min.row) - rows, i32::from(min.col) - cols),
        max: size.nearest(i32::from(max.row) + rows, i32::from(max.col) + cols),
    };
    let longest = f32::from(area.size().width().max(area.size().height()));
    let for_the_card = Patch::block_for(painter.ctx().input(|input| input.max_texture_side - 2) as f32 / longest, 1.0);
    let block = Patch::block_for(scene.frame.cell, pixel).max(for_the_card);
    old.filter(|old| old.block == block && old.area.contains(min) && old.area.contains(max))
        .unwrap_or(Patch::covering(area, block, size))
}

/// An area for each run of rows that differ.
fn changed_areas(old: &Grid, new: &Grid) -> Vec<Area> {
    let mut areas: Vec<Area> = Vec::new();
    for (row, cols) in old.differences(new) {
        let area = Area::between(Cell::new(row, cols.start as u16), Cell::new(row, cols.end as u16 - 1));
        match areas.last_mut().filter(|last| row - last.max.row <= 16) {
            Some(last) => *last = last.joined(area),
            None => areas.push(area),
        }
    }
    areas
}

fn ground_image(grid: &Grid, patch: Patch, palette: &Palette) -> ColorImage {
    image(patch, raster::ground(grid, patch, palette))
}

fn image(patch: Patch, pixels: Vec<Color>) -> ColorImage {
    ColorImage::new(patch.pixels(), pixels.into_iter().map(surface::color).collect())
}
