//! The look of each terrain, and of thin walls.

use super::special::Stamp;
use super::{Color, Detail, Palette, Pen, Point, Rect, Scene};
use crate::board::{Area, Cell, Side, Terrain, Tile};

/// The one colour that stands for a terrain from afar.
pub(super) fn color_of(terrain: Terrain, palette: &Palette) -> Color {
    match terrain {
        Terrain::Floor => palette.floor,
        Terrain::Obstacle => palette.obstacle,
        Terrain::Rough => palette.rough,
        Terrain::Pit => palette.pit,
        Terrain::Arrow(_) => palette.arrow,
        Terrain::Mirror(_) => palette.mirror,
        Terrain::Portal(digit) => palette.paths[usize::from(digit)],
        Terrain::Cracked => palette.crack,
        Terrain::Gate => palette.gate,
        Terrain::Gem => palette.gem,
        Terrain::Key => palette.key,
        Terrain::Door => palette.door,
        Terrain::Pad => palette.pad,
    }
}

/// Whether it is drawn over the paths' lines, which would otherwise strike it out.
fn is_raised(terrain: Terrain) -> bool {
    match terrain {
        Terrain::Arrow(_) | Terrain::Cracked | Terrain::Gate | Terrain::Pad => false,
        Terrain::Floor | Terrain::Obstacle | Terrain::Rough | Terrain::Pit => false,
        Terrain::Mirror(_) | Terrain::Portal(_) | Terrain::Gem | Terrain::Key | Terrain::Door => true,
    }
}

pub(super) fn draw(scene: &Scene, pen: &mut Pen) {
    let Scene { frame, palette, visible, detail, .. } = *scene;
    let Area { min, max } = visible;
    if frame.cell >= 9.0 {
        let whole = frame.rect(visible);
        let width = (frame.cell / 30.0).clamp(1.0, 2.0);
        for y in (min.row..max.row).map(|row| frame.cell_rect(Cell::new(row, 0)).max.y) {
            pen.rect(Rect::around(Point::new(whole.centre().x, y), whole.width(), width), 0.0, palette.grid);
        }
        for x in (min.col..max.col).map(|col| frame.cell_rect(Cell::new(0, col)).max.x) {
            pen.rect(Rect::around(Point::new(x, whole.centre().y), width, whole.height()), 0.0, palette.grid);
        }
    }
    let tiles = || visible.cells().map(|cell| (cell, scene.board.grid()[cell]));
    for (cell, tile) in tiles().filter(|(_, tile)| !tile.is(Terrain::Floor) && !is_raised(tile.terrain())) {
        draw_terrain(pen, palette, tile.terrain(), frame.cell_rect(cell), detail);
    }
    for (cell, tile) in tiles().filter(|(_, tile)| tile.has_walls()) {
        draw_walls(pen, palette, tile, frame.cell_rect(cell));
    }
}

/// The tiles that lie over the paths' lines.
pub(super) fn draw_raised(scene: &Scene, pen: &mut Pen) {
    for cell in scene.visible.cells() {
        let terrain = scene.board.terrain(cell);
        if is_raised(terrain) {
            draw_terrain(pen, scene.palette, terrain, scene.frame.cell_rect(cell), scene.detail);
        }
    }
}

/// One tile by itself, for a palette or a tile set.
pub fn draw_tile(pen: &mut Pen, palette: &Palette, tile: Tile, rect: Rect, detail: Detail) {
    draw_terrain(pen, palette, tile.terrain(), rect, detail);
    draw_walls(pen, palette, tile, rect);
}

fn draw_terrain(pen: &mut Pen, palette: &Palette, terrain: Terrain, rect: Rect, detail: Detail) {
    let centre = rect.centre();
    let side = rect.width();
    let color = color_of(terrain, palette);
    let at = |x: f32, y: f32| centre + Point::new(x, y) * side;
    let stamp = Stamp { palette, rect, color, is_fine: detail == Detail::Full };
    match (terrain, detail) {
        (Terrain::Floor, _) => {}
        (Terrain::Obstacle, Detail::Full) if side >= 22.0 => {
            pen.rect(Rect::around(at(0.0, 0.04), side * 0.87, side * 0.84), side * 0.12, palette.shadow);
            pen.rect(Rect::around(at(0.0, -0.03), side * 0.87, side * 0.84), side * 0.12, color);
            pen.rect(Rect::around(at(0.0, -0.32), side * 0.7, side * 0.12), side * 0.06, palette.obstacle_shine);
        }
        (Terrain::Obstacle, Detail::Full) => pen.rect(rect.grown(-side * 0.06), side * 0.14, color),
        (Terrain::Rough, Detail::Full) => {
            pen.rect(rect.grown(-side * 0.02), 0.0, color);
            for (x, y) in [(-0.3, -0.24), (0.28, -0.3), (0.33, 0.17), (-0.27, 0.3), (0.06, 0.33), (0.0, -0.04)] {
                pen.disc(at(x, y), (side * 0.035).max(0.9), palette.grit);
            }
        }
        (Terrain::Pit, _) => {
            pen.disc(centre, side * 0.41, palette.rim);
            pen.disc(centre, side * 0.37, color);
        }
        (Terrain::Obstacle | Terrain::Rough, Detail::Plain | Detail::Far) => {
            pen.rect(rect.grown(if side >= 9.0 { -0.5 } else { 0.0 }), 0.0, color)
        }
        (Terrain::Arrow(dir), _) => stamp.arrow(pen, dir),
        (Terrain::Mirror(slope), _) => stamp.mirror(pen, slope),
        (Terrain::Portal(digit), _) => stamp.portal(pen, digit),
        (Terrain::Cracked, _) => stamp.cracked(pen),
        (Terrain::Gate, _) => stamp.gate(pen),
        (Terrain::Gem, _) => stamp.gem(pen),
        (Terrain::Key, _) => stamp.key(pen),
        (Terrain::Door, _) => stamp.door(pen),
        (Terrain::Pad, _) => stamp.pad(pen),
    }
}

fn draw_walls(pen: &mut Pen, palette: &Palette, tile: Tile, rect: Rect) {
    let [_, top_right, corner, bottom_left] = rect.corners();
    let width = (rect.width() * 0.11).max(1.0);
    for (side, end) in [(Side::Right, top_right), (Side::Below, bottom_left)] {
        if tile.has_wall(side) {
            pen.bar(end, corner, width, palette.wall);
        }
    }
}
