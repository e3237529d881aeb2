//! Reading the cells of rows that have been found.

use super::alphabet::{Alphabet, is_token};
use super::kind::Kind;
use super::rows::Rows;
use super::split::{DELIMITERS, Split, has_other_floor};
use super::symbols::{Symbol, Symbols};
use crate::board::{Cell, Grid, Pieces, Size};
use crate::format::legend::list_some;
use crate::format::tmx::Class;
use crate::format::{Found, ReadOptions, Refusal, SourceText, cell_name};

pub(super) struct Cells {
    pub grid: Grid,
    pub pieces: Pieces,
    pub found: Vec<Found>,
}

/// It reads on past an unknown cell or a second robot, so that a refusal knows all the cells that a legend must name.
pub(super) fn read(
    source: SourceText,
    rows: &Rows,
    kind: Kind,
    alphabet: &Alphabet,
    options: &ReadOptions,
) -> Result<Cells, Refusal> {
    let Rows { lines, split, .. } = rows;
    let first = lines[0];
    let width = match *split {
        Split::Boxes(pitch) => rows.posts[0].len() / pitch,
        _ => split.count(first, alphabet),
    };
    let size = Size::new(width, lines.len()).map_err(|error| source.refuse(first, error))?;
    let has_floor_of_spaces = match split {
        Split::Spaced | Split::Boxes(_) => true,
        Split::Fields(_) => !has_other_floor(lines, alphabet),
        Split::Characters | Split::Words => false,
    };
    let mut symbols = Symbols::new(alphabet, kind, has_floor_of_spaces);
    let mut pieces = Pieces::default();
    let mut misplaced = None;
    let mut packed = Vec::new();
    let grid = Grid::try_from_fn(size, |row, tiles| {
        let text = lines[usize::from(row)];
        if matches!(split, Split::Characters | Split::Spaced) && symbols.read_ground(text.as_bytes(), tiles) {
            return Ok(());
        }
        if matches!(split, Split::Characters | Split::Words)
            && every_other_byte(text, alphabet, &mut packed)
            && symbols.read_ground(&packed, tiles)
        {
            return no_empty_cell(source, text, rows, alphabet);
        }
        let mut col = 0;
        split.each(text, alphabet, |cell| {
            let symbol = symbols.count(cell);
            if let Some(tile) = tiles.get_mut(col) {
                *tile = symbol.tile;
                if let Some(Class::Piece(piece)) = symbol.found.meaning
                    && misplaced.is_none()
                {
                    let placed = options.place(&mut pieces, piece, Cell::new(row, col as u16));
                    misplaced = placed.err().map(|cause| source.refuse(cell, cause));
                }
            }
            col += 1;
        });
        if matches!(split, Split::Characters | Split::Words) {
            no_empty_cell(source, text, rows, alphabet)?;
        }
        // A drawing's width is that of its posts. Where its rim is open, a line may stop short.
        if col == width || matches!(split, Split::Boxes(_)) {
            Ok(())
        } else {
            Err(unequal(source, rows, row, col, width))
        }
    });

    let symbols = symbols.finish();
    let unknown = unknown(source, &symbols, kind, alphabet);
    let found: Vec<_> = symbols.into_iter().map(|symbol| symbol.found).collect();
    match (grid, unknown.or(misplaced)) {
        (Ok(grid), None) => Ok(Cells { grid, pieces, found }),
        (Ok(_), Some(refusal)) => Err(Refusal { found, ..refusal }),
        (Err(ragged), Some(refusal)) if ragged.found.is_empty() => Err(refusal),
        (Err(refusal), _) => Err(refusal),
    }
}

/// Takes the cells out of a row such as `.,.,D`, and returns whether it is one.
fn every_other_byte(row: &str, alphabet: &Alphabet, cells: &mut Vec<u8>) -> bool {
    let (pairs @ [[_, separator], ..], [last]) = row.as_bytes().as_chunks() else { return false };
    cells.clear();
    cells.extend(pairs.iter().map(|[cell, _]| cell).chain([last]));
    separator.is_ascii()
        && alphabet.is_separator(char::from(*separator))
        && pairs.iter().fold(true, |all, [_, between]| all & (between == separator))
}

/// Lists the cells that have no meaning, if there are any, and shows how to give them one.
fn unknown(source: SourceText, symbols: &[Symbol], kind: Kind, alphabet: &Alphabet) -> Option<Refusal> {
    let unknown: Vec<_> = symbols.iter().filter(|symbol| symbol.found.meaning.is_none()).collect();
    let Symbol { place, found: Found { cell, .. }, .. } = unknown.first()?;
    let short = |cell: &str| cell_name(cell).chars().take(24).collect::<String>();
    let list = list_some(unknown.iter().map(|symbol| format!("'{}'", short(&symbol.found.cell))));
    let ours = if alphabet.legend.is_empty() { kind.alphabet() } else { "the legend or the capital letters" };
    let noun = if unknown.iter().any(|symbol| is_token(&symbol.found.cell)) { "cell" } else { "character" };
    let cause = match Kind::owning(cell).map(Kind::alphabet).filter(|_| alphabet.legend.is_empty()) {
        _ if cell.is_empty() && unknown.len() == 1 => return Some(source.refuse(place, EMPTY_CELL)),
        Some(theirs) if unknown.len() == 1 => {
            format!("two kinds are mixed: {list} belongs to {theirs}, the rest to {ours}")
        }
        _ if unknown.len() == 1 => format!("unknown {noun} {list} in {ours}"),
        _ => format!("unknown {noun}s {list} in {ours}"),
    };
    let option = format!("{}={}", short(cell), if cell.trim().is_empty() { "floor" } else { "obstacle" });
    let needs_quotes = option.contains(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '=');
    let quote = if !needs_quotes {
        ""
    } else if option.contains('\'') {
        "\""
    } else {
        "'"
    };
    Some(source.refuse(place, format_args!("{cause}; say what each cell means, as in --legend {quote}{option}{quote}")))
}

fn unequal(source: SourceText, rows: &Rows, row: u16, cells: usize, width: usize) -> Refusal {
    let text = rows.lines[usize::from(row)];
    let note = if rows.split == Split::Spaced { ", counting spaces as cells" } else { "" };
    match (source.line_of(text), source.line_of(rows.lines[0])) {
        (line, top) if line == top => {
            source.refuse(text, format_args!("row {row} has {cells} cells, row 0 has {width}{note}"))
        }
        (line, top) => {
            source.point_at(text, format_args!("line {line} has {cells} cells, line {top} has {width}{note}"))
        }
    }
}

const EMPTY_CELL: &str = "a cell is empty; write . for floor, or give --legend empty=floor";

/// Refuses a spreadsheet's row with a cell left empty: skipping it would shift the cells after it.
fn no_empty_cell(source: SourceText, text: &str, rows: &Rows, alphabet: &Alphabet) -> Result<(), Refusal> {
    let is_separator = |character| alphabet.is_separator(character);
    let margin =
        |row: &str, delimiter| row[..row.len() - row.trim_start_matches(is_separator).len()].matches(delimiter).count();
    let cells = text.trim_matches(is_separator);
    for (delimiter, twice) in DELIMITERS.into_iter().zip([",,", ";;", "\t\t"]).filter(|&(one, _)| is_separator(one)) {
        let is_shifted = margin(text, delimiter) != margin(rows.lines[0], delimiter);
        let is_lone = || delimiter != '\t' && text.matches(delimiter).count() > 1 && !text.contains(['"', '\'']);
        let has_gap = match cells.contains(delimiter) {
            true => is_shifted || cells.contains(twice),
            false => text.contains(delimiter) && is_lone() && (is_shifted || text.trim_end().ends_with(twice)),
        };
        if has_gap {
            let refusal = source.refuse(&cells[cells.find(twice).unwrap_or(0)..], EMPTY_CELL);
            let mut symbols = Symbols::new(alphabet, Kind::Letters, false);
            for row in &rows.lines {
                Split::Fields(delimiter).each(row, alphabet, |cell| _ = symbols.count(cell));
            }
            return Err(Refusal {
                found: symbols.finish().into_iter().map(|symbol| symbol.found).collect(),
                ..refusal
            });
        }
    }
    Ok(())
}
