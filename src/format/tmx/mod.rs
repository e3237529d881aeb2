//! Tiled maps. A tile means what a legend or its own class says, and lies in the cell where Tiled shows it.

mod canvas;
mod classes;
mod layers;
mod meanings;
mod model;
mod parse;
mod properties;
mod read;
mod sets;
mod shape;
mod tag;
mod tiles;
mod write;
mod xml;

pub use classes::{Class, TileSheet};
pub(super) use read::read;
pub use sets::Sibling;
pub use write::{TILE_PIXELS, is_par_line, write, write_with_par};

pub(super) fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    ["<?xml", "<map ", "<tileset "].iter().any(|start| text.starts_with(start))
        || (text.starts_with('{') && text.contains("\"tilewidth\""))
}
