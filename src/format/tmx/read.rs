//! Reading a Tiled map.

use std::fmt::Debug;
use std::io::{self, Cursor};
use std::path::Path;

use tiled::{
    ChunkData, Layer, LayerTileData, LayerType, Loader, Map, Object, ObjectShape, Orientation, PropertyValue, TileLayer,
};

use super::Class;
use super::vet::vet;
use super::write::ESCAPED;
use crate::board::{self, AfterJump, Board, Cell, Dir, Edge, Finish, Grid, Movement, Piece, Pieces, Rim, Setup, Size};
use crate::format::Refusal;

/// Gives the bytes of a file that another one names, such as a map's tile set.
pub type Sibling<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

const MOST_FILES: usize = 64;

pub(in crate::format) fn read(text: &str, sibling: Sibling) -> Result<Board, Refusal> {
    let map = load(text, sibling)?;
    if map.orientation != Orientation::Orthogonal {
        return Err(Refusal::new(format_args!("the map is {}; only orthogonal maps are boards", map.orientation)));
    }
    let layers = flatten(map.layers());
    let (origin, size) = extent(&map, &layers)?;
    let mut builder = Builder { grid: Grid::new(size), pieces: Pieces::default(), origin, classes_seen: false };
    let classes = classes(&map);
    for layer in &layers {
        match layer.layer_type() {
            LayerType::Tiles(tiles) => builder.add_tiles(&tiles, &classes)?,
            LayerType::Objects(objects) => {
                for object in objects.objects() {
                    builder.add_object(&map, &object)?;
                }
            }
            LayerType::Image(_) | LayerType::Group(_) => {}
        }
    }
    if !builder.classes_seen {
        let names = Class::all().map(Class::name).collect::<Vec<_>>().join(", ");
        return Err(Refusal::new(format_args!(
            "no tile of this map has a class that Ricochet knows. In Tiled, edit the tile set, select a tile, \
             and set its Class (Type before Tiled 1.9) to one of: {names}"
        )));
    }
    Board::new(builder.grid, builder.pieces, setup(&map)?).map_err(Refusal::new)
}

fn load(text: &str, sibling: Sibling) -> Result<Map, Refusal> {
    // No file is called this, so a tile set's path is never mistaken for the map's.
    let own_name = Path::new("\0map");
    let vetted = std::cell::Cell::new(vet(text)?);
    let opened = std::cell::Cell::new(0);
    let open = |path: &Path| -> io::Result<Cursor<Vec<u8>>> {
        if path == own_name {
            return Ok(Cursor::new(vetted.take()));
        }
        // Tile sets and templates can name each other in a circle.
        if opened.replace(opened.get() + 1) == MOST_FILES {
            return Err(io::Error::other(format!("the map names more than {MOST_FILES} other files")));
        }
        vet(&encoding_rs::UTF_8.decode(&sibling(path)?).0).map(Cursor::new).map_err(io::Error::other)
    };
    // The crate does arithmetic on numbers from the file, such as a tile set's margins, and can panic on odd ones.
    let loaded =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| Loader::with_reader(open).load_tmx_map(own_name)));
    loaded.map_err(|_| Refusal::new("the map is damaged"))?.map_err(Refusal::new)
}

/// The layers from the bottom up, out of their groups.
fn flatten<'map>(layers: impl Iterator<Item = Layer<'map>>) -> Vec<Layer<'map>> {
    layers.flat_map(|layer| layer.as_group_layer().map_or(vec![layer], |group| flatten(group.layers()))).collect()
}

/// The column and row of the top left cell, and the size. An infinite map is as large as what is drawn on it.
fn extent(map: &Map, layers: &[Layer]) -> Result<((i32, i32), Size), Refusal> {
    let mut bounds: Option<((i64, i64), (i64, i64))> = None;
    for layer in layers {
        let Some(TileLayer::Infinite(layer)) = layer.as_tile_layer() else { continue };
        for ((across, down), chunk) in layer.chunk_data() {
            let width = ChunkData::WIDTH as i32;
            let height = ChunkData::HEIGHT as i32;
            for (x, y) in (0..width * height)
                .map(|at| (at % width, at / width))
                .filter(|&(x, y)| chunk.get_tile_data(x, y).is_some())
            {
                let at = (
                    i64::from(across) * i64::from(width) + i64::from(x),
                    i64::from(down) * i64::from(height) + i64::from(y),
                );
                let (min, max) = bounds.unwrap_or((at, at));
                bounds = Some(((min.0.min(at.0), min.1.min(at.1)), (max.0.max(at.0), max.1.max(at.1))));
            }
        }
    }
    let (min, max) = bounds.unwrap_or(((0, 0), (i64::from(map.width) - 1, i64::from(map.height) - 1)));
    let size = Size::new((max.0 - min.0 + 1) as usize, (max.1 - min.1 + 1) as usize).map_err(Refusal::new)?;
    Ok(((min.0 as i32, min.1 as i32), size))
}

/// For each tile set, its tiles that have a known class, sorted by number.
fn classes(map: &Map) -> Vec<Vec<(u32, Class)>> {
    let of_set = |set: &std::sync::Arc<tiled::Tileset>| {
        let mut known: Vec<_> =
            set.tiles().filter_map(|(id, tile)| Some((id, Class::named(&tile.user_type)?))).collect();
        known.sort_by_key(|&(id, _)| id);
        known
    };
    map.tilesets().iter().map(of_set).collect()
}

struct Builder {
    grid: Grid,
    pieces: Pieces,
    origin: (i32, i32),
    classes_seen: bool,
}

/// How a tile is turned. Tiled too flips along the diagonal first.
fn turn(diagonal: bool, horizontal: bool, vertical: bool) -> board::Orientation {
    board::Orientation { transpose: diagonal, flip_cols: horizontal, flip_rows: vertical }
}

impl Builder {
    fn add_tiles(&mut self, layer: &TileLayer, classes: &[Vec<(u32, Class)>]) -> Result<(), Refusal> {
        for cell in self.grid.size().cells() {
            let x = self.origin.0.saturating_add(cell.col.into());
            let y = self.origin.1.saturating_add(cell.row.into());
            let tile: Option<&LayerTileData> = match layer {
                TileLayer::Finite(layer) => layer.get_tile_data(x, y),
                TileLayer::Infinite(layer) => layer.get_tile_data(x, y),
            };
            let Some(tile) = tile else { continue };
            let known = &classes[tile.tileset_index()];
            if let Ok(at) = known.binary_search_by_key(&tile.id(), |&(id, _)| id) {
                self.add(known[at].1, cell, turn(tile.flip_d, tile.flip_h, tile.flip_v))?;
            }
        }
        Ok(())
    }

    fn add_object(&mut self, map: &Map, object: &Object) -> Result<(), Refusal> {
        let tile = object.get_tile();
        let inherited = || Class::named(&tile.as_ref()?.get_tile()?.user_type);
        let Some(class) = Class::named(&object.user_type).or_else(inherited) else { return Ok(()) };
        let (width, height) = match object.shape {
            ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => (width, height),
            _ => (0.0, 0.0),
        };
        // A tile object hangs from its bottom left corner, any other from its top left, and turns about it.
        let across = width / 2.0;
        let down = if tile.is_some() { -height } else { height } / 2.0;
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        let line = |pixels: f32, side: u32, origin: i32| ((pixels / side as f32).floor() as i32).saturating_sub(origin);
        let row = line(object.y + across * sin + down * cos, map.tile_height, self.origin.1);
        let col = line(object.x + across * cos - down * sin, map.tile_width, self.origin.0);
        let cell = self
            .grid
            .size()
            .cell(row, col)
            .ok_or_else(|| Refusal::new(format_args!("object {} lies outside the map", object.id())))?;
        let flips = tile.map_or(board::Orientation::SAME, |tile| turn(tile.flip_d, tile.flip_h, tile.flip_v));
        let quarter_turns = (object.rotation / 90.0).round().rem_euclid(4.0) as usize;
        let turned = |dir| (0..quarter_turns).fold(flips.dir(dir), |dir, _| board::Orientation::CLOCKWISE.dir(dir));
        let does_that = |whole: &board::Orientation| Dir::ALL.into_iter().all(|dir| whole.dir(dir) == turned(dir));
        self.add(class, cell, board::Orientation::all().find(does_that).unwrap_or(flips))
    }

    fn add(&mut self, class: Class, cell: Cell, turn: board::Orientation) -> Result<(), Refusal> {
        self.classes_seen = true;
        let mut single =
            |slot: fn(&mut Pieces) -> &mut Option<Cell>, name: &str| match slot(&mut self.pieces).replace(cell) {
                Some(first) => Err(Refusal::new(format_args!("a second {name} at {cell}; the first is at {first}"))),
                None => Ok(()),
            };
        match class {
            Class::Piece(Piece::Robot) => single(|pieces| &mut pieces.robot, "robot")?,
            Class::Piece(Piece::Goal) => single(|pieces| &mut pieces.goal, "goal")?,
            Class::Piece(Piece::Helper(_)) => self.pieces.helpers.push(cell),
            Class::Piece(Piece::Block(_)) => self.pieces.blocks.push(cell),
            Class::Ground(terrain) => self.grid.set(cell, self.grid[cell].with_terrain(turn.terrain(terrain))),
            Class::Walls { right, below } => {
                for (present, dir) in [(right, Dir::Right), (below, Dir::Down)] {
                    if present && let Some(edge) = Edge::toward(cell, turn.dir(dir), self.grid.size()) {
                        self.grid.set_wall(edge, true);
                    }
                }
            }
        }
        Ok(())
    }
}

fn setup(map: &Map) -> Result<Setup, Refusal> {
    let property = |name: &str| match map.properties.get(name) {
        Some(PropertyValue::StringValue(text)) => Some(text.as_str()),
        _ => None,
    };
    let text = |name: &str| {
        let escaped = property(&format!("{name}{ESCAPED}")).and_then(|quoted| ron::from_str(quoted).ok());
        escaped.or(property(name).map(str::to_owned)).unwrap_or_default()
    };
    let must_turn = match map.properties.get("must_turn") {
        Some(&PropertyValue::BoolValue(must_turn)) => must_turn,
        _ => rule(map, "must_turn", &[false, true])?,
    };
    Ok(Setup {
        name: text("name").into(),
        notes: text("notes").into(),
        movement: rule(map, "movement", &[Movement::Slide, Movement::Walk])?,
        finish: rule(map, "finish", &[Finish::Stop, Finish::Pass])?,
        edge: rule(map, "edge", &[Rim::Wall, Rim::Fall, Rim::Wrap])?,
        portals: rule(map, "portals", &[AfterJump::SlideOn, AfterJump::Halt])?,
        must_turn,
    })
}

/// The one of `choices` that a property names; the first if there is no such property.
fn rule<T: Copy + Debug>(map: &Map, name: &str, choices: &[T]) -> Result<T, Refusal> {
    let Some(PropertyValue::StringValue(value)) = map.properties.get(name) else { return Ok(choices[0]) };
    let names: Vec<_> = choices.iter().map(|choice| format!("{choice:?}")).collect();
    let index = names.iter().position(|name| name.eq_ignore_ascii_case(value.trim()));
    let refusal =
        || Refusal::new(format_args!("the map's property `{name}` is {:?}, not {}", value.trim(), names.join(" or ")));
    index.map(|index| choices[index]).ok_or_else(refusal)
}
