//! A board in the layers that the script can change one by one: the floor, the tiles, what lies on them, the pieces.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::art::Art;
use crate::analysis::{Findings, Route};
use crate::board::{Board, Cell, Dir, Piece, TargetColour, Terrain, Tile};
use crate::export::image::{self, Look};
use crate::export::report::ExportError;
use crate::picture::{
    Detail, Frame, Layer, Layers, Overlays, Palette, Pen, Point, Rect, Scene, Shape, draw_chevron, draw_target,
    draw_tile, pieces,
};
use crate::search::{Budget, Listener, Path};

/// A larger board is drawn as an image, and cannot be played.
pub const MOST_CELLS: usize = 1 << 16;
/// The side of a cell, in the units of the page's pictures.
pub const CELL: f32 = 50.0;
/// Room for the rim.
const MARGIN: f32 = 12.0;
const FRAME: Frame = Frame { origin: Point::new(0.0, 0.0), cell: CELL };

/// The ids of a board's layers, from the lowest up, and where its pieces start.
#[derive(Serialize)]
pub struct Scenery {
    rows: u16,
    cols: u16,
    floor: String,
    tiles: String,
    marks: String,
    /// The robot, the helpers, then the blocks.
    pieces: Vec<Figure>,
    /// The cells on which a piece is drawn smaller, so that what is under it shows.
    narrow: Vec<[u16; 2]>,
}

#[derive(Serialize)]
struct Figure {
    sprite: String,
    cell: [u16; 2],
}

fn scene<'a>(board: &'a Board, palette: &'a Palette, route: Option<&'a Route>) -> Scene<'a> {
    let overlays = Overlays { route, ..Overlays::default() };
    Scene { board, overlays, palette, frame: FRAME, visible: board.size().area(), detail: Detail::Full }
}

impl Scenery {
    /// For a board of at most [`MOST_CELLS`].
    pub fn of(board: &Board, art: &mut Art) -> Self {
        let size = board.size();
        let mut empty = Board::empty(size);
        empty.setup.edge = board.setup.edge;
        let floor = art.sprite(|pen, palette| scene(&empty, palette, None).draw(pen));
        let tiles = tiles(board, |_| true, art);
        let marks = marks(board, |_| true, None, art);
        let pair = |cell: Cell| [cell.row, cell.col];
        let movers = board.pieces().iter().filter(|&(piece, _)| piece != Piece::Goal);
        let pieces = movers.map(|(piece, cell)| Figure { sprite: piece_sprite(board, piece, art), cell: pair(cell) });
        let pieces = pieces.collect();
        let sizes = scene(board, &Palette::DARK, None);
        let narrow = size.cells().filter(|&cell| sizes.size_on(cell) < CELL).map(pair).collect();
        Self { rows: size.height(), cols: size.width(), floor, tiles, marks: art.group(marks), pieces, narrow }
    }

    /// The board as it starts.
    pub fn puzzle(&self, board: &Board, art: &mut Art) -> String {
        self.picture(board, &(shown(&self.tiles) + &shown(&self.marks)), art)
    }

    /// The board with a solution on it. The tiles that do something are drawn with that, as some lie over its lines.
    pub fn answer(&self, board: &Board, solution: &Path, art: &mut Art) -> String {
        let route = Route::new(solution.clone(), board.size());
        let is_plain = |terrain: Terrain| !terrain.is_special();
        let layers = shown(&tiles(board, is_plain, art)) + &marks(board, is_plain, Some(&route), art);
        self.picture(board, &layers, art)
    }

    fn picture(&self, board: &Board, layers: &str, art: &mut Art) -> String {
        let [width, height] = [self.cols, self.rows].map(|cells| f32::from(cells) * CELL + 2.0 * MARGIN);
        let pieces = art.sprite(|pen, palette| scene(board, palette, None).draw_robots(pen));
        format!(
            "<svg class=board viewBox=\"-{MARGIN} -{MARGIN} {width} {height}\" width={width} height={height} role=img \
             aria-label=\"A board of {} columns and {} rows\">{}{layers}{}</svg>",
            self.cols,
            self.rows,
            shown(&self.floor),
            shown(&pieces)
        )
    }
}

fn shown(id: &str) -> String {
    format!("<use href=#{id} />")
}

/// The id of a group with a sprite on each tile that `is_sprite`.
fn tiles(board: &Board, is_sprite: impl Fn(Terrain) -> bool, art: &mut Art) -> String {
    let mut sprites = [const { None }; Terrain::ALL.len()];
    let mut markup = String::new();
    for cell in board.size().cells() {
        let terrain = board.terrain(cell);
        if terrain != Terrain::Floor && is_sprite(terrain) {
            let sprite =
                sprites[usize::from(terrain.code())].get_or_insert_with(|| tile_sprite(Tile::of(terrain), art));
            let Point { x, y } = FRAME.centre(cell);
            markup += &format!("<use href=#{sprite} x={x} y={y} />");
        }
    }
    art.group(markup)
}

/// All on the ground but the grid and the tiles that are sprites: thin walls, the goal, a route.
fn marks(board: &Board, is_sprite: impl Fn(Terrain) -> bool, route: Option<&Route>, art: &mut Art) -> String {
    let cleared =
        board.size().cells().filter(|&cell| is_sprite(board.terrain(cell))).map(|cell| (cell, Terrain::Floor));
    let rest = board.during_play(board.pieces().clone(), cleared);
    art.shapes(|pen, palette| {
        let mut unless_grid = |shape: Shape| {
            if shape.color() != palette.grid {
                pen.0(shape);
            }
        };
        scene(&rest, palette, route).draw_ground(&mut Pen(&mut unless_grid));
    })
}

/// The id of a tile's picture. Like every sprite, it has its middle at the origin.
pub fn tile_sprite(tile: Tile, art: &mut Art) -> String {
    let rect = Rect::around(Point::default(), CELL, CELL);
    // A thin wall lies half in the next cell.
    let rect = if tile.has_walls() { rect.grown(-CELL * 0.15) } else { rect };
    art.sprite(|pen, palette| draw_tile(pen, palette, tile, rect, Detail::Full))
}

pub fn piece_sprite(board: &Board, piece: Piece, art: &mut Art) -> String {
    art.sprite(|pen, palette| pieces::draw_piece_of(board, pen, palette, piece, Point::default(), CELL))
}

pub fn target_sprite(colour: TargetColour, art: &mut Art) -> String {
    art.sprite(|pen, palette| draw_target(pen, palette, colour, Point::default(), CELL))
}

/// The id of a hint that sends the robot on the origin to the right.
pub fn hint_sprite(art: &mut Art) -> String {
    art.sprite(|pen: &mut Pen, palette| {
        for reach in [0.72, 0.98] {
            let tip = Point::new(CELL * reach, 0.0);
            draw_chevron(pen, Dir::Right, tip, CELL * 0.22, CELL * 0.17, palette.floor);
            draw_chevron(pen, Dir::Right, tip, CELL * 0.22, CELL * 0.09, palette.paths[0]);
        }
    })
}

/// A board of over [`MOST_CELLS`], as a PNG.
pub fn image(board: &Board, solution: Option<&Path>, budget: &Budget) -> Result<String, ExportError> {
    let findings = Findings::new(board.clone(), None);
    if let Some(path) = solution {
        findings.found(path.clone());
    }
    let layers = Layers::of([Layer::Path]);
    let look = Look { layers, known: Some(findings.into()), palette: &Palette::PRINT, ..Look::default() };
    let png = BASE64_STANDARD.encode(image::draw(board, &look, budget)?.to_png()?);
    Ok(format!("<img class=board alt=\"A board of {} cells\" src=\"data:image/png;base64,{png}\">", board.size()))
}
