//! Tiled maps. A tile means what its class says, so anyone's map opens once its tiles have these classes.

mod classes;
mod read;
mod vet;
mod write;

pub use classes::{Class, TileSheet};
pub use read::Sibling;
pub(super) use read::read;
pub use write::{TILE_PIXELS, write};

pub(super) fn recognises(text: &str) -> bool {
    ["<?xml", "<map "].iter().any(|start| text.trim_start().starts_with(start))
}
