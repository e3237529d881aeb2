//! A board from afar: images with a pixel for each square block of cells.

use super::ground::color_of;
use super::marks::{effect_color, wave_color};
use super::{Color, Palette, Scene};
use crate::analysis::{Role, Route};
use crate::board::{Area, Cell, Grid, Side, Size, Terrain, Tile};
use crate::memory;

/// The cells that an image covers, and how many go along the side of a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Its top left corner lies on a multiple of `block`.
    pub area: Area,
    pub block: u16,
}

impl Patch {
    /// The least block whose pixel is `pixel` wide on a surface where a cell is `cell` wide.
    pub fn block_for(cell: f32, pixel: f32) -> u16 {
        ((pixel / cell).ceil().clamp(1.0, 1024.0) as u16).next_power_of_two()
    }

    /// The whole blocks that hold `area`, as far as the board goes.
    pub fn covering(area: Area, block: u16, size: Size) -> Self {
        let first = |line: u16| line / block * block;
        let last = |line: u16| i32::from(line / block * block + block - 1);
        let min = Cell::new(first(area.min.row), first(area.min.col));
        Self { area: Area { min, max: size.nearest(last(area.max.row), last(area.max.col)) }, block }
    }

    /// The image's width and height.
    pub fn pixels(self) -> [usize; 2] {
        let size = self.area.size();
        [size.width(), size.height()].map(|side| side.div_ceil(self.block).into())
    }
}

/// The terrain, row by row. A pixel is the mean of its block, in which floor counts least so that a thin line shows.
pub fn ground(grid: &Grid, patch: Patch, palette: &Palette) -> Vec<Color> {
    let mut weighted = [[0_u32; 4]; 256];
    for terrain in Terrain::ALL {
        for walls in 0..4_u8 {
            let tile = Tile::of(terrain).with_wall(Side::Right, walls & 1 != 0).with_wall(Side::Below, walls & 2 != 0);
            let Color([red, green, blue, _]) =
                color_of(terrain, palette).mixed(palette.wall, 0.2 * walls.count_ones() as f32);
            weighted[usize::from(tile.to_byte())] =
                [red, green, blue, 1].map(|part| u32::from(part) * if tile == Tile::FLOOR { 1 } else { 2 });
        }
    }
    let mean = |[red, green, blue, weight]: [u32; 4]| {
        let share = (weight as f32).recip();
        Color([red, green, blue, 255 * weight].map(|sum| (sum as f32 * share + 0.5) as u8))
    };

    let [width, height] = patch.pixels();
    let block = usize::from(patch.block);
    let mut pixels = memory::room_for(width * height);
    if block == 1 {
        let colors = weighted.map(mean);
        for row in patch.area.rows() {
            pixels.extend(grid.row(row)[patch.area.cols()].iter().map(|tile| colors[usize::from(tile.to_byte())]));
        }
        return pixels;
    }
    let mut sums = vec![[0; 4]; width];
    for row in patch.area.rows() {
        for (sum, tiles) in sums.iter_mut().zip(grid.row(row)[patch.area.cols()].chunks(block)) {
            let add = |sum: [u32; 4], tile: &Tile| {
                std::array::from_fn(|part| sum[part] + weighted[usize::from(tile.to_byte())][part])
            };
            *sum = tiles.iter().fold(*sum, add);
        }
        if (row + 1).is_multiple_of(patch.block) || row == patch.area.max.row {
            pixels.extend(sums.iter_mut().map(|sum| mean(std::mem::take(sum))));
        }
    }
    pixels
}

/// The overlays, row by row, from one cell of each block; `None` if there is nothing to show.
pub fn marks(scene: &Scene, patch: Patch) -> Option<Vec<Color>> {
    let Scene { overlays, palette, .. } = *scene;
    let mut image = Image { patch, pixels: Vec::new() };
    // Marks on a few cells are lost among the obstacles and stops, unless those are veiled.
    let is_veiled = overlays.what_if.is_some() || overlays.roles.is_some() || overlays.solutions.is_some();
    let veil = palette.floor.faded(if is_veiled { 0.6 } else { 0.0 });
    // From the least telling to the most, each over the one before.
    match (overlays.stops, overlays.wave.front) {
        (Some(stops), None) => {
            let color = palette.stop.faded(if is_veiled { 0.5 } else { 1.0 });
            image.paint(|cell| Some(if stops.contains(cell) { color } else { veil }));
        }
        (None, _) if is_veiled => image.paint(|_| Some(veil)),
        (Some(_), Some(front)) => image.paint(|cell| Some(wave_color(overlays.shown_distance(cell)?, front, palette))),
        (None, _) => {}
    }
    if overlays.shows_locks && !scene.board.locks().is_empty() {
        let color = palette.ink.faded(2.0 * super::locks::VEIL);
        image.paint(|cell| scene.board.is_locked(cell).then_some(color));
    }
    if let Some(marked) = overlays.marked {
        let color = palette.trap.faded(0.45);
        image.paint(|cell| marked.contains(cell).then_some(color));
    }
    if let Some(roles) = overlays.roles {
        let decoy = palette.obstacle;
        let idle = palette.floor.faded(0.85);
        image.paint(|cell| match roles.get(cell)? {
            Role::Essential => Some(palette.ink),
            Role::Decoy => Some(decoy),
            Role::Idle => Some(idle),
        });
    }
    if let Some(map) = overlays.what_if {
        image.paint(|cell| Some(effect_color(map.get(cell)?, palette)));
    }
    if let Some((puzzle, solutions)) = overlays.solutions {
        // A slide is worth following cell by cell only where every cell has a pixel.
        image.paint(|cell| solutions.rests_on(cell).then_some(palette.other_paths));
        let starts = patch.area.cells().take_while(|_| patch.block == 1).filter(|&cell| solutions.rests_on(cell));
        for cell in starts.flat_map(|from| solutions.next_stops(puzzle, from).flat_map(move |to| from.through(to))) {
            image.tint(cell, palette.other_paths);
        }
    }
    if let Some(traps) = overlays.traps.filter(|traps| traps.count() > 0) {
        image.paint(|cell| Some(palette.trap.faded(if traps.at(cell)?.is_certain { 1.0 } else { 0.5 })));
    }
    if let Some(route) = long_route(scene) {
        let color = scene.robot(0).path;
        image.paint(|cell| route.long_way_crosses(cell).then_some(color));
    }
    Some(image.pixels).filter(|pixels| !pixels.is_empty())
}

/// The scene's route, if it has too many moves in sight to be drawn as lines.
pub fn long_route<'a>(scene: &Scene<'a>) -> Option<&'a Route> {
    scene.overlays.route.filter(|route| super::route::legs(route, scene.visible).is_none())
}

struct Image {
    patch: Patch,
    /// Empty until something is painted.
    pixels: Vec<Color>,
}

impl Image {
    fn paint(&mut self, color: impl Fn(Cell) -> Option<Color>) {
        let Patch { area, block } = self.patch;
        let [width, height] = self.patch.pixels();
        if self.pixels.is_empty() {
            self.pixels = memory::room_for(width * height);
            self.pixels.resize(width * height, Color::CLEAR);
        }
        for (row, line) in area.rows().step_by(block.into()).zip(self.pixels.chunks_exact_mut(width)) {
            for (index, pixel) in (0..).zip(line) {
                *pixel = color(Cell::new(row, area.min.col + index * block)).unwrap_or(*pixel);
            }
        }
    }

    /// Colours a cell's pixel, in an image that has one for every cell.
    fn tint(&mut self, cell: Cell, color: Color) {
        let area = self.patch.area;
        if area.contains(cell) {
            self.pixels[area.size().index(Cell::new(cell.row - area.min.row, cell.col - area.min.col))] = color;
        }
    }
}
