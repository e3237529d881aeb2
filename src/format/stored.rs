//! The fields that board files and JSON boards share, and their checks.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, SeqAccess, Visitor};

use super::letters::{terrain_letter, wall_letter, with_terrain_letter, with_wall_letter};
use super::{Refusal, SourceText};
use crate::board::{
    Board, Cell, Finish, Grid, MAX_HELPERS, MAX_SIDE, Movement, Piece, PieceError, Pieces, Setup, Size, Tile,
};

/// The format version that is written, and the newest that is read.
pub const VERSION: u32 = 1;

/// A board as a file holds it.
#[derive(serde::Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
pub(super) struct Stored<'a, Extra = Refused> {
    #[serde(rename = "version")]
    _version: Version,
    #[serde(default)]
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    movement: Movement,
    #[serde(default)]
    finish: Finish,
    #[serde(borrow)]
    rows: Rows<'a>,
    #[serde(borrow, default)]
    walls: Rows<'a>,
    #[serde(default)]
    robot: Option<(u16, u16)>,
    #[serde(default)]
    goal: Option<(u16, u16)>,
    #[serde(default)]
    helpers: Limited<(u16, u16), MAX_HELPERS>,
    /// JSON adds the answer, which is worked out afresh.
    #[serde(rename = "solution", default = "Option::default")]
    _solution: Option<Extra>,
}

/// The type of a field that a format does not have.
pub(super) struct Refused;

impl<'de> Deserialize<'de> for Refused {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(D::Error::custom("unknown field `solution`"))
    }
}

pub(super) type StoredWithSolution<'a> = Stored<'a, IgnoredAny>;

/// Checked as it is read, so that a newer file is refused for its version and not for a field that came with it.
struct Version;

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match u32::deserialize(input)? {
            VERSION => Ok(Self),
            0 => Err(D::Error::custom("there is no format version 0")),
            newer => Err(D::Error::custom(format_args!(
                "format version {newer} is newer than this Ricochet, which reads version {VERSION}"
            ))),
        }
    }
}

#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

type Rows<'a> = Limited<Row<'a>, { MAX_SIDE as usize }>;

/// A list that is refused as soon as it passes its limit.
struct Limited<T, const MOST: usize>(Vec<T>);

impl<T, const MOST: usize> Default for Limited<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for Limited<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Items<T, const MOST: usize>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Items<T, MOST> {
            type Value = Limited<T, MOST>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
                let mut items = Vec::new();
                while let Some(item) = list.next_element()? {
                    if items.len() == MOST {
                        let what = if MOST == MAX_HELPERS { "helpers" } else { "rows" };
                        return Err(A::Error::custom(format_args!("over the limit of {MOST} {what}")));
                    }
                    items.push(item);
                }
                Ok(Limited(items))
            }
        }

        input.deserialize_seq(Items(PhantomData))
    }
}

impl<Extra> Stored<'_, Extra> {
    pub fn into_board(self, source: SourceText) -> Result<Board, Refusal> {
        let rows = &self.rows.0;
        let walls = &self.walls.0;
        let first = rows.first().map_or_else(|| field(source, "rows"), |row| &*row.0);
        let width = if rows.is_empty() { 0 } else { first.chars().count() };
        let size = Size::new(width, rows.len()).map_err(|error| source.refuse(first, error))?;
        if !walls.is_empty() && walls.len() != rows.len() {
            let cause = format_args!("`walls` has {} rows, `rows` has {}", walls.len(), rows.len());
            return Err(source.refuse(field(source, "walls"), cause));
        }

        let grid = Grid::try_from_fn(size, |row, tiles| {
            let text = &rows[usize::from(row)].0;
            let place = format_args!("row {row}");
            read_row(source, text, place, tiles, with_terrain_letter, terrain_letter, ". D ~ *")?;
            let Some(Row(text)) = walls.get(usize::from(row)) else { return Ok(()) };
            read_row(
                source,
                text,
                format_args!("row {row} of `walls`"),
                tiles,
                with_wall_letter,
                wall_letter,
                ". | _ +",
            )
        })?;

        let cell = |(row, col)| Cell::new(row, col);
        let helpers = self.helpers.0.into_iter().map(cell).collect();
        let pieces = Pieces { robot: self.robot.map(cell), goal: self.goal.map(cell), helpers };
        let setup =
            Setup { name: self.name.into(), notes: self.notes.into(), movement: self.movement, finish: self.finish };
        Board::new(grid, pieces, setup).map_err(|error| {
            let name = match error {
                PieceError::Outside(Piece::Robot, ..) | PieceError::BadGround(Piece::Robot, ..) => "robot",
                PieceError::Outside(Piece::Goal, ..) | PieceError::BadGround(Piece::Goal, ..) => "goal",
                _ => "helpers",
            };
            source.refuse(field(source, name), error)
        })
    }
}

/// Reads letters into tiles. A letter is known if its tile is spelt with it again.
fn read_row(
    source: SourceText,
    text: &str,
    place: fmt::Arguments,
    tiles: &mut [Tile],
    read: impl Fn(Tile, u8) -> Tile,
    spell: impl Fn(Tile) -> u8,
    known: &str,
) -> Result<(), Refusal> {
    for (tile, &letter) in tiles.iter_mut().zip(text.as_bytes()) {
        *tile = read(*tile, letter);
    }
    let misread = tiles.iter().zip(text.as_bytes()).fold(0, |bits, (&tile, letter)| bits | (spell(tile) ^ letter));
    if text.len() == tiles.len() && misread == 0 {
        return Ok(());
    }
    Err(match text.char_indices().find(|&(_, letter)| letter == ' ' || !known.contains(letter)) {
        Some((at, letter)) => {
            source.refuse(&text[at..], format_args!("{place} has {letter:?}, which is none of {known}"))
        }
        None => source.refuse(text, format_args!("{place} has {} cells, row 0 has {}", text.len(), tiles.len())),
    })
}

/// Where a field is written. Names and notes come first, so the last mention is the field itself.
fn field<'a>(source: SourceText<'a>, name: &str) -> &'a str {
    let is_key = |&(at, _): &(usize, &str)| source.0[at + name.len()..].trim_start_matches(['"', ' ']).starts_with(':');
    source.0.rmatch_indices(name).find(is_key).map_or(source.0, |(_, key)| key)
}
