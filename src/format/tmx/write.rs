//! Writing a Tiled map.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::ZlibEncoder};
use quick_xml::escape::escape;

use super::{Class, TileSheet};
use crate::board::{AfterJump, Board, Cell, Rim, Side, Size, Terrain, Tile};
use crate::format::printable;

/// The side of a tile in the tile set's image.
pub const TILE_PIXELS: u32 = 64;

/// Ends the name of a property whose text XML cannot hold, and which is written as a quoted string with escapes.
pub(super) const ESCAPED: &str = "_escaped";

/// Layers of up to this many cells are CSV, which people can read and compare. Larger ones are compressed.
const MOST_CSV_CELLS: usize = 256 * 256;

const PAR_START: &str = r#"<property name="par" type="int" "#;

/// Whether this line of a map gives the fewest moves, which are worked out afresh whenever it is written.
pub fn is_par_line(line: &str) -> bool {
    line.trim_start().starts_with(PAR_START)
}

/// Layers of ground, thin walls and any locks. Targets and pieces are objects, which can share a cell and keep their order.
pub fn write(board: &Board) -> String {
    write_with_par(board, None)
}

/// [`write`], with the fewest moves as a property.
pub fn write_with_par(board: &Board, par: Option<u32>) -> String {
    let width = board.size().width();
    let height = board.size().height();
    let setup = &board.setup;
    let side = TILE_PIXELS;
    let sheet = TileSheet::for_board(board);
    let image = sheet.file_name();
    let count = sheet.tiles().len();
    let unless_default = |is_default: bool, property: String| if is_default { String::new() } else { property };
    let colours: Vec<_> = board.colours().iter().map(|colour| format!("{colour:?}")).collect();
    let properties = [
        unless_default(!board.has_colours(), property("colours", &colours.join(", "))),
        unless_default(setup.edge == Rim::default(), property("edge", &format!("{:?}", setup.edge))),
        property("finish", &format!("{:?}", setup.finish)),
        property("movement", &format!("{:?}", setup.movement)),
        unless_default(!setup.must_turn, "  <property name=\"must_turn\" type=\"bool\" value=\"true\"/>\n".to_owned()),
        property("name", &setup.name),
        property("notes", &setup.notes),
        par.map_or(String::new(), |moves| format!("  {PAR_START}value=\"{moves}\"/>\n")),
        unless_default(setup.portals == AfterJump::default(), property("portals", &format!("{:?}", setup.portals))),
    ]
    .concat();
    let tiles: String = (0..)
        .zip(sheet.tiles())
        .map(|(id, class)| format!("  <tile id=\"{id}\" type=\"{}\"/>\n", class.name()))
        .collect();
    let ground = tile_layer(1, "Ground", board, |tile| Class::Ground(tile.terrain()));
    // An empty layer is handy to draw on, but not worth its memory on a large board.
    let walls = if board.size().count() <= MOST_CSV_CELLS || board.grid().count(Tile::has_walls) > 0 {
        tile_layer(2, "Thin walls", board, |tile| Class::Walls {
            right: tile.has_wall(Side::Right),
            below: tile.has_wall(Side::Below),
        })
    } else {
        String::new()
    };
    let locks = if board.locks().is_empty() { String::new() } else { lock_layer(4, board) };
    let next_layer = if locks.is_empty() { 4 } else { 5 };
    let object = |(id, (class, cell)): (u32, (Class, Cell))| {
        let gid = class.gid();
        // A tile object hangs from its bottom left corner.
        let x = u32::from(cell.col) * side;
        let y = u32::from(cell.row + 1) * side;
        format!("  <object id=\"{id}\" gid=\"{gid}\" x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\"/>\n")
    };
    let targets = board.targets().iter().map(|target| (Class::Target(target.colour), target.cell));
    let pieces = board.pieces().iter().map(|(piece, cell)| (Class::Piece(piece.first_of_its_kind()), cell));
    let objects: String = (1..).zip(targets.chain(pieces)).map(object).collect();
    // Maps have always had at least this, and one is rewritten in place only if it would come out the same.
    let next_object = (objects.lines().count() + 1).max(7);
    let image_width = side * count as u32;
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <properties>
{properties} </properties>
 <tileset firstgid="1" name="Ricochet" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{count}">
  <image source="{image}" width="{image_width}" height="{side}"/>
{tiles} </tileset>
{ground}{walls}{locks} <objectgroup id="3" name="Pieces">
{objects} </objectgroup>
</map>
"#
    )
}

fn property(name: &str, text: &str) -> String {
    let is_plain = text.trim() == text && text.split('\n').all(|line| printable(line) == line);
    let (suffix, value) =
        if is_plain { ("", text.to_owned()) } else { (ESCAPED, format!("\"{}\"", text.escape_default())) };
    format!("  <property name=\"{name}{suffix}\" value=\"{}\"/>\n", escape(&value).replace('\n', "&#10;"))
}

fn tile_layer(id: u32, name: &str, board: &Board, class: impl Fn(Tile) -> Class) -> String {
    let mut gids = [0; 256];
    for tile in Terrain::ALL.into_iter().flat_map(Tile::with_each_set_of_walls) {
        gids[usize::from(tile.to_byte())] = class(tile).gid();
    }
    let gid = |tile: &Tile| gids[usize::from(tile.to_byte())];
    layer(id, name, board.size(), board.grid().rows().map(|row| row.iter().map(gid).collect()))
}

fn lock_layer(id: u32, board: &Board) -> String {
    let gid = Class::Locked.gid();
    let row = |row| board.locks().row(row).map(|is_locked| if is_locked { gid } else { 0 }).collect();
    layer(id, "Locked", board.size(), board.size().area().rows().map(row))
}

fn layer(id: u32, name: &str, size: Size, rows: impl Iterator<Item = Vec<u32>>) -> String {
    let (encoding, data) = if size.count() <= MOST_CSV_CELLS {
        let line = |row: Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        (r#"encoding="csv""#, rows.map(line).collect::<Vec<_>>().join(",\n"))
    } else {
        let mut packed = ZlibEncoder::new(Vec::new(), Compression::fast());
        for row in rows {
            // Writing to memory cannot fail.
            let _ = packed.write_all(row.iter().map(|gid| gid.to_le_bytes()).collect::<Vec<_>>().as_flattened());
        }
        (r#"encoding="base64" compression="zlib""#, BASE64_STANDARD.encode(packed.finish().unwrap_or_default()))
    };
    let width = size.width();
    let height = size.height();
    format!(
        " <layer id=\"{id}\" name=\"{name}\" width=\"{width}\" height=\"{height}\">\n  <data {encoding}>\n{data}\n</data>\n </layer>\n"
    )
}
