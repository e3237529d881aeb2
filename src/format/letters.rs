//! The letter of each terrain and of each set of thin walls.

use crate::board::{Side, Terrain, Tile};

#[inline]
pub const fn letter_of(terrain: Terrain) -> u8 {
    match terrain {
        Terrain::Floor => b'.',
        Terrain::Obstacle => b'D',
        Terrain::Rough => b'~',
        Terrain::Pit => b'*',
    }
}

/// Written as comparisons and not as a table, so that a loop over a row vectorises.
#[inline]
pub(super) fn terrain_letter(tile: Tile) -> u8 {
    Terrain::ALL.into_iter().fold(0, |letter, terrain| if tile.is(terrain) { letter_of(terrain) } else { letter })
}

/// Floor for a letter that is not known, which [`terrain_letter`] then tells apart.
#[inline]
pub(super) fn with_terrain_letter(_: Tile, letter: u8) -> Tile {
    Terrain::ALL
        .into_iter()
        .fold(Tile::FLOOR, |tile, terrain| if letter == letter_of(terrain) { Tile::of(terrain) } else { tile })
}

#[inline]
pub(super) fn wall_letter(tile: Tile) -> u8 {
    match (tile.has_wall(Side::Right), tile.has_wall(Side::Below)) {
        (false, false) => b'.',
        (true, false) => b'|',
        (false, true) => b'_',
        (true, true) => b'+',
    }
}

#[inline]
pub(super) fn with_wall_letter(tile: Tile, letter: u8) -> Tile {
    let both = letter == b'+';
    tile.with_wall(Side::Right, both | (letter == b'|')).with_wall(Side::Below, both | (letter == b'_'))
}

/// A row of tiles as letters.
pub(super) fn spell(row: &[Tile], letter: impl Fn(Tile) -> u8) -> String {
    String::from_utf8(row.iter().map(|&tile| letter(tile)).collect()).unwrap_or_default()
}
