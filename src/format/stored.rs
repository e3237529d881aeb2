//! The fields that board files and JSON boards share, and their checks.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, EnumAccess, Error, IgnoredAny, SeqAccess, VariantAccess, Visitor};

use super::letters::{
    LOCKED_LETTER, plain_letter, terrain_letter, wall_letter, with_plain_letter, with_terrain_letter, with_wall_letter,
};
use super::{Refusal, SourceText};
use crate::board::{
    AfterJump, Board, BoardError, Cell, Finish, Grid, Locks, MAX_BLOCKS, MAX_HELPERS, MAX_SIDE, MAX_TARGETS, MarkError,
    Marks, Movement, Piece, Pieces, Rim, RobotColour, Setup, Size, Target, TargetColour, Terrain, Tile,
};

/// The newest format version. Either number is read with any content.
const NEWEST_VERSION: u32 = 2;

const MAX_COLOURS: usize = RobotColour::ALL.len();

/// The oldest version that can hold `board`, which is the one that it is written as.
pub(super) fn version_for(board: &Board) -> u32 {
    const HELPERS_IN_VERSION_1: usize = 4;
    let is_version_1 = board.is_plain()
        && board.setup.portals == AfterJump::default()
        && *board.marks() == Marks::default()
        && board.pieces().helpers.len() <= HELPERS_IN_VERSION_1;
    if is_version_1 { 1 } else { NEWEST_VERSION }
}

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
    #[serde(default)]
    edge: Rim,
    #[serde(default)]
    portals: AfterJump,
    #[serde(default)]
    must_turn: bool,
    #[serde(borrow)]
    rows: Rows<'a>,
    #[serde(borrow, default)]
    walls: Rows<'a>,
    #[serde(borrow, default)]
    locked: Rows<'a>,
    #[serde(default)]
    robot: Option<(u16, u16)>,
    #[serde(default)]
    goal: Option<(u16, u16)>,
    #[serde(default)]
    helpers: Limited<(u16, u16), MAX_HELPERS>,
    #[serde(default)]
    blocks: Limited<(u16, u16), MAX_BLOCKS>,
    #[serde(default)]
    colours: Limited<RobotColour, MAX_COLOURS>,
    #[serde(default)]
    targets: Limited<((u16, u16), TargetColour), MAX_TARGETS>,
    /// JSON adds the answer, which is worked out afresh.
    #[serde(rename = "solution", default = "Option::default")]
    _solution: Option<Extra>,
    /// So does a board that is taken out of a pack.
    #[serde(rename = "figures", default = "Option::default")]
    _figures: Option<Extra>,
}

/// The type of a field that a format does not have.
pub(super) struct Refused;

impl<'de> Deserialize<'de> for Refused {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(D::Error::custom("unknown field `solution` or `figures`, which only JSON has"))
    }
}

pub(super) type StoredWithSolution<'a> = Stored<'a, IgnoredAny>;

/// Checked as it is read, so that a newer file is refused for its version and not for a field that came with it.
struct Version;

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match u32::deserialize(input)? {
            1..=NEWEST_VERSION => Ok(Self),
            0 => Err(D::Error::custom("there is no format version 0")),
            newer => Err(D::Error::custom(format_args!(
                "format version {newer} is newer than this Ricochet, which reads up to version {NEWEST_VERSION}"
            ))),
        }
    }
}

/// A robot's colour or `Any`, written alike.
impl<'de> Deserialize<'de> for TargetColour {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        /// A bare word in a board file, and a string in JSON.
        #[derive(serde::Deserialize)]
        #[serde(field_identifier)]
        enum Word {
            Spelt(String),
        }

        struct Name;

        impl<'de> Visitor<'de> for Name {
            type Value = TargetColour;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a colour or Any")
            }

            fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<Self::Value, A::Error> {
                let (Word::Spelt(name), variant) = data.variant()?;
                variant.unit_variant()?;
                TargetColour::all().find(|colour| colour.identifier() == name).ok_or_else(|| {
                    let known: Vec<_> = TargetColour::all().map(TargetColour::identifier).collect();
                    A::Error::custom(format_args!("a target is `{name:.40}`, which is none of {}", known.join(", ")))
                })
            }
        }

        input.deserialize_enum("TargetColour", &[], Name)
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
                        // No two lists have the same limit, so that tells which this is.
                        let what = match MOST {
                            MAX_HELPERS => "helpers",
                            MAX_BLOCKS => "blocks",
                            MAX_COLOURS => "colours",
                            MAX_TARGETS => "targets",
                            _ => "rows",
                        };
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
        for (name, count) in [("walls", walls.len()), ("locked", self.locked.0.len())] {
            if count > 0 && count != rows.len() {
                let cause = format_args!("`{name}` has {count} rows, `rows` has {}", rows.len());
                return Err(source.refuse(field(source, name), cause));
            }
        }

        let grid = Grid::try_from_fn(size, |row, tiles| {
            let text = &rows[usize::from(row)].0;
            if !read_row(text, tiles, with_plain_letter, plain_letter)
                && !read_row(text, tiles, with_terrain_letter, terrain_letter)
            {
                let known = Terrain::ALL.map(|terrain| char::from(terrain.letter()).to_string()).join(" ");
                let refusal = refuse_row(source, text, format_args!("row {row}"), tiles.len(), &known);
                return Err(if refusal.excerpt.is_some() {
                    refusal
                } else {
                    source.refuse(row_start(source, row), refusal)
                });
            }
            match walls.get(usize::from(row)) {
                Some(Row(text)) if !read_row(text, tiles, with_wall_letter, wall_letter) => {
                    Err(refuse_row(source, text, format_args!("row {row} of `walls`"), tiles.len(), ". | _ +"))
                }
                _ => Ok(()),
            }
        })?;

        let locks = read_locks(source, &self.locked.0, size)?;

        let cell = |(row, col)| Cell::new(row, col);
        let targets: Vec<_> = self.targets.0.iter().map(|&(at, colour)| Target { cell: cell(at), colour }).collect();
        let pieces = Pieces {
            robot: self.robot.map(cell),
            goal: self.goal.map(cell),
            helpers: self.helpers.0.into_iter().map(cell).collect(),
            blocks: self.blocks.0.into_iter().map(cell).collect(),
        };
        let Self { name, notes, movement, finish, edge, portals, must_turn, .. } = self;
        let setup = Setup { name: name.into(), notes: notes.into(), movement, finish, edge, portals, must_turn };
        let board = Board::new(grid, pieces, setup).map_err(|error| {
            let place = match error {
                BoardError::ThirdPortal(_, cell) => row_start(source, cell.row),
                BoardError::Outside(piece, ..) | BoardError::BadGround(piece, ..) | BoardError::Shared(piece, ..) => {
                    field(source, field_of(piece))
                }
                BoardError::TooManyHelpers => field(source, "helpers"),
                BoardError::TooManyBlocks => field(source, "blocks"),
            };
            source.refuse(place, error)
        })?;
        board.marked(locks, &self.colours.0, &targets).map_err(|error| {
            let place = match error {
                MarkError::ColourCount { .. } | MarkError::SameColour(_) => field(source, "colours"),
                MarkError::Outside(target, _) | MarkError::BadGround(target, _) | MarkError::Shared(target) => {
                    target_start(source, targets.iter().rposition(|&other| other == target).unwrap_or(0))
                }
                MarkError::TooManyTargets => field(source, "targets"),
                MarkError::LocksOfAnotherSize => field(source, "locked"),
            };
            source.refuse(place, error)
        })
    }
}

/// `rows` is empty, or has as many rows as `size`.
fn read_locks(source: SourceText, rows: &[Row], size: Size) -> Result<Locks, Refusal> {
    if rows.is_empty() {
        return Ok(Locks::default());
    }
    let width = usize::from(size.width());
    for (row, Row(text)) in rows.iter().enumerate() {
        if text.len() != width || text.bytes().any(|letter| letter != b'.' && letter != LOCKED_LETTER) {
            return Err(refuse_row(source, text, format_args!("row {row} of `locked`"), width, ". x"));
        }
    }
    Ok(Locks::from_fn(size, |cell| rows[usize::from(cell.row)].0.as_bytes()[usize::from(cell.col)] == LOCKED_LETTER))
}

/// Where a target is written. After the list's own bracket, each opens two: its own and its cell's.
fn target_start(source: SourceText<'_>, index: usize) -> &str {
    let key = field(source, "targets");
    let after_key = &source.0[source.offset(key).unwrap_or(0)..];
    after_key.matches(['[', '(']).nth(1 + 2 * index).unwrap_or(key)
}

fn field_of(piece: Piece) -> &'static str {
    match piece {
        Piece::Robot => "robot",
        Piece::Goal => "goal",
        Piece::Helper(_) => "helpers",
        Piece::Block(_) => "blocks",
    }
}

/// Reads letters into tiles, and returns whether all are there and known: that is, spelt the same again.
fn read_row(text: &str, tiles: &mut [Tile], read: impl Fn(Tile, u8) -> Tile, spell: impl Fn(Tile) -> u8) -> bool {
    for (tile, &letter) in tiles.iter_mut().zip(text.as_bytes()) {
        *tile = read(*tile, letter);
    }
    let misread = tiles.iter().zip(text.as_bytes()).fold(0, |bits, (&tile, letter)| bits | (spell(tile) ^ letter));
    text.len() == tiles.len() && misread == 0
}

fn refuse_row(source: SourceText, text: &str, place: fmt::Arguments, width: usize, known: &str) -> Refusal {
    match text.char_indices().find(|&(_, letter)| letter == ' ' || !known.contains(letter)) {
        Some((at, letter)) => {
            source.refuse(&text[at..], format_args!("{place} has {letter:?}, which is none of {known}"))
        }
        None => source.refuse(text, format_args!("{place} has {} cells, row 0 has {width}", text.len())),
    }
}

/// Where a row is written. One with an escape, such as a doubled backslash, is a copy that does not point there.
fn row_start(source: SourceText<'_>, row: u16) -> &str {
    let key = field(source, "rows");
    let after_key = &source.0[key.as_ptr().addr() - source.0.as_ptr().addr()..];
    let list = after_key.split_once('[').map_or(after_key, |(_, list)| list);
    list.split('"').nth(2 * usize::from(row) + 1).unwrap_or(key)
}

/// Where a field is written. Names and notes come first, so the last mention is the field itself.
fn field<'a>(source: SourceText<'a>, name: &str) -> &'a str {
    let is_key = |&(at, _): &(usize, &str)| source.0[at + name.len()..].trim_start_matches(['"', ' ']).starts_with(':');
    source.0.rmatch_indices(name).find(is_key).map_or(source.0, |(_, key)| key)
}
