//! The letter of each terrain and of each set of thin walls, and of a lock.

use crate::board::{Board, Side, Terrain, Tile};

// These are sums of comparisons, and not tables or branches, so that a loop over a row vectorises.

/// The letter of plain terrain; 0 for any other.
#[inline]
pub(super) fn plain_letter(tile: Tile) -> u8 {
    Terrain::PLAIN.iter().map(|&terrain| u8::from(tile.is(terrain)) * terrain.letter()).fold(0, |all, one| all | one)
}

/// Floor for a letter that is not of plain terrain, which [`plain_letter`] then tells apart.
#[inline]
pub(super) fn with_plain_letter(_: Tile, letter: u8) -> Tile {
    Tile::of_the_one(|terrain| letter == terrain.letter())
}

/// Floor for a letter that is not known.
#[inline]
pub(super) fn with_terrain_letter(_: Tile, letter: u8) -> Tile {
    const TILES: [Tile; 256] = {
        let mut tiles = [Tile::FLOOR; 256];
        let mut code = 0;
        while code < Terrain::ALL.len() {
            tiles[Terrain::ALL[code].letter() as usize] = Tile::of(Terrain::ALL[code]);
            code += 1;
        }
        tiles
    };
    TILES[usize::from(letter)]
}

#[inline]
pub(super) fn terrain_letter(tile: Tile) -> u8 {
    tile.terrain().letter()
}

/// A row's terrain as letters.
pub(super) fn spell_terrain(row: &[Tile]) -> String {
    Some(spell(row, plain_letter)).filter(|text| !text.contains('\0')).unwrap_or_else(|| spell(row, terrain_letter))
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

pub(super) const LOCKED_LETTER: u8 = b'x';

/// The rows of the field `locked`; none if no cell is locked.
pub(super) fn spell_locks(board: &Board) -> impl Iterator<Item = String> {
    let letter = |is_locked| if is_locked { LOCKED_LETTER } else { b'.' };
    let rows = if board.locks().is_empty() { 0 } else { board.size().height() };
    (0..rows).map(move |row| String::from_utf8(board.locks().row(row).map(letter).collect()).unwrap_or_default())
}
