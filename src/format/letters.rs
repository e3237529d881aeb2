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

// These are sums of comparisons, and not tables or branches, so that a loop over a row vectorises.

#[inline]
pub(super) fn terrain_letter(tile: Tile) -> u8 {
    Terrain::ALL.iter().map(|&terrain| u8::from(tile.is(terrain)) * letter_of(terrain)).fold(0, |all, one| all | one)
}

/// Floor for a letter that is not known, which [`terrain_letter`] then tells apart.
#[inline]
pub(super) fn with_terrain_letter(_: Tile, letter: u8) -> Tile {
    Tile::of_the_one(|terrain| letter == letter_of(terrain))
}

#[inline]
pub(super) fn wall_letter(tile: Tile) -> u8 {
    let right = tile.has_wall(Side::Right);
    let below = tile.has_wall(Side::Below);
    let letters = [(!right & !below, b'.'), (right & !below, b'|'), (!right & below, b'_'), (right & below, b'+')];
    letters.iter().fold(0, |all, &(is_it, letter)| all | (u8::from(is_it) * letter))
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
