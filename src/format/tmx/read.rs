//! Reading a Tiled map, as XML or as JSON.

use super::canvas::{Canvas, Painted};
use super::layers::{MOST_BOARDS, MOST_CELLS, Reader, flatten};
use super::model::{Map, Point};
use super::sets::{Sets, Sibling};
use super::{Class, parse, properties};
use crate::board::{MAX_SIDE, Size};
use crate::format::legend::{key, list_some};
use crate::format::{Format, Found, ReadOptions, Reading, Refusal};

pub(in crate::format) fn read(text: &str, sibling: Sibling, options: &ReadOptions) -> Result<Reading, Refusal> {
    let mut map = parse::map(text)?;
    check(&map)?;
    let setup = properties::setup(&map.properties)?;
    let colours = properties::colours(&map.properties)?;
    let mut sets = Sets::load(std::mem::take(&mut map.tilesets), sibling)?;
    sets.apply_templates(&mut map.layers)?;
    let mut layers = Vec::new();
    flatten(&map.layers, Point::default(), false, map.infinite, &mut layers)?;
    if layers.iter().flat_map(|layer| &layer.patches).map(|patch| patch.size.count()).sum::<usize>() > MOST_CELLS {
        return Err(Refusal::new(format_args!(
            "the layers are over the limit of {MOST_BOARDS} of {MAX_SIDE}x{MAX_SIDE}"
        )));
    }

    let reader = || Reader::new(&map, &sets, &options.legend);
    let drawn = if map.infinite { reader().drawn_part(&layers)? } else { None };
    let (origin, width, height) = match drawn {
        Some([min, max]) => (min, (max[0] - min[0] + 1) as usize, (max[1] - min[1] + 1) as usize),
        None => ([0, 0], map.width, map.height),
    };
    let mut canvas = Canvas::new(origin, Size::new(width, height).map_err(Refusal::new)?, options);
    let mut reader = reader();
    for layer in &layers {
        reader.paint_tiles(layer, &mut canvas)?;
        reader.paint_objects(layer, &mut canvas)?;
    }

    let found = reader.meanings.finish();
    let with_cells = |cause: String| Refusal { found: found.clone(), ..Refusal::new(cause) };
    if found.iter().all(|found| found.meaning.is_none()) {
        return Err(with_cells(nothing_known(&found)));
    }
    let Painted { grid, pieces, locks, targets, lost } = canvas.finish().map_err(with_cells)?;
    let board = options.board(grid, pieces, setup).map_err(|error| with_cells(error.to_string()))?;
    let board = board.marked(locks, &colours, &targets).map_err(|error| with_cells(error.to_string()))?;
    let mut reading = Reading::new(board, Format::Tmx, "Tiled map");
    let is_named = |found: &&Found| options.legend.names(&found.cell) || options.legend.names(&found.class);
    reading.add_key(&key(found.iter().filter(is_named)));
    Ok(Reading { found, lost, ..reading })
}

fn check(map: &Map) -> Result<(), Refusal> {
    Err(Refusal::new(match (&*map.kind, &*map.orientation) {
        ("map" | "", "orthogonal" | "") if map.tilewidth > 0 && map.tileheight > 0 => return Ok(()),
        ("map" | "", "orthogonal" | "") => "the map does not give the width and height of its tiles".to_owned(),
        ("map" | "", other) => format!("the map is {other}; only orthogonal maps are boards"),
        ("tileset", _) => "this is a tile set; open a map that uses it".to_owned(),
        (other, _) => format!("this holds a `{other}`, not a Tiled map"),
    }))
}

fn nothing_known(found: &[Found]) -> String {
    let Some(first) = found.first() else { return "the map has no tiles and no objects".to_owned() };
    format!(
        "no tile of this map has a class that Ricochet knows. It has {}. Say what they mean, as in --legend {}=obstacle; \
         or in Tiled, edit the tile set, select a tile, and set its Class (Type before Tiled 1.9) to one of: {}",
        list_some(found.iter().map(|found| found.cell.chars().take(24).collect())),
        first.cell.chars().take(24).collect::<String>(),
        Class::all().map(Class::name).collect::<Vec<_>>().join(", ")
    )
}
