//! Finding rows that stand one to a line, below any title, comment, size line or header.

use super::kind::{Kind, cell_count, is_any_cell, is_blank, is_mostly, is_separator};
use crate::board::MAX_SIDE;
use crate::format::{Refusal, SourceText};

/// The lines that are not blank.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    text.trim_matches(['\n', '\r']).split('\n').flat_map(|line| line.split('\r')).filter(|line| !is_blank(line))
}

/// Lines above the rows that are allowed for.
const HEADER_LINES: usize = 1000;

/// The rows within `text`, which is a slice of `source`.
pub(super) fn rows<'a>(source: SourceText<'a>, text: &'a str) -> Result<Vec<&'a str>, Refusal> {
    let mut lines = Vec::new();
    for line in split(text) {
        push_row(source, &mut lines, line, HEADER_LINES)?;
    }

    // The bottom rows say what kind of board it is, and so which lines above them are mostly cells.
    let Some(last) = lines.iter().rposition(|line| is_mostly(&[line], is_any_cell)) else {
        let cause = "no rows of cells were found; a board looks like ..D.R, one row a line";
        return Err(source.refuse(lines.first().unwrap_or(&source.0), cause));
    };
    let kind = Kind::of(&lines[last.saturating_sub(64).max(last.div_ceil(2))..=last]);
    let width = cell_count(lines[last]);
    let is_row = |line: &str| {
        let like_the_rest = is_mostly(&[line], |character| kind.has(character));
        like_the_rest
            || (is_mostly(&[line], is_any_cell) && (cell_count(line) == width || !line.contains(char::is_alphabetic)))
    };
    let first_row_from = |from: usize| (from..last).find(|&at| is_row(lines[at])).unwrap_or(last);

    let mut first = first_row_from(0);
    if let Some(size) = size_of(lines[first]).filter(|_| first < last) {
        let next = first_row_from(first + 1);
        let could_be_row =
            cell_count(lines[first]) == width && lines[first].chars().all(|c| is_separator(c) || kind.has(c));
        if !could_be_row && (size.is_pair || size.fits(width, last + 1 - next)) {
            first = next;
        }
    }

    let rows = lines.split_off(first);
    one_board(source, &rows)?;
    let width = cell_count(rows[0]);
    let height = rows.len();
    let misfit = lines
        .iter()
        .find_map(|&line| Some((line, size_of(line).filter(|size| size.is_pair && !size.fits(width, height))?)));
    // Ragged rows have no size, and are the better complaint.
    match misfit.filter(|_| rows.iter().all(|row| cell_count(row) == width)) {
        Some((line, SizeLine { sides: [a, b], .. })) => Err(source
            .refuse(line, format_args!("the size line says {a} by {b}, but there are {height} rows of {width} cells"))),
        None => Ok(rows),
    }
}

/// A line of one or two numbers.
struct SizeLine {
    sides: [usize; 2],
    is_pair: bool,
}

impl SizeLine {
    fn fits(&self, width: usize, height: usize) -> bool {
        self.sides == [width, height] || self.sides == [height, width]
    }
}

fn size_of(line: &str) -> Option<SizeLine> {
    let mut words = line.split(|c| is_separator(c) || matches!(c, 'x' | 'X' | '×')).filter(|word| !word.is_empty());
    let first = words.next()?.parse().ok()?;
    let second = words.next().map(str::parse).transpose().ok()?;
    words.next().is_none().then_some(SizeLine { sides: [first, second.unwrap_or(first)], is_pair: second.is_some() })
}

/// Refuses rows that a blank line parts in two. A blank line after every row is only double spacing.
fn one_board(source: SourceText, rows: &[&str]) -> Result<(), Refusal> {
    let line_ends = |pair: &[&str]| {
        let gap = source
            .offset(pair[0])
            .zip(source.offset(pair[1]))
            .map_or("", |(from, to)| &source.0[from + pair[0].len()..to]);
        gap.matches(if gap.contains('\n') { '\n' } else { '\r' }).count()
    };
    let usual = if rows.len() > 2 { rows.windows(2).map(line_ends).min().unwrap_or(1) } else { 1 };
    match rows.windows(2).find(|pair| line_ends(pair) > usual) {
        Some(pair) => Err(source.refuse(pair[1], "more follows after a blank line; a text can hold only one board")),
        None => Ok(()),
    }
}

/// The rows of a MovingAI map, if the text has that header.
pub(super) fn moving_ai(source: SourceText<'_>) -> Result<Option<Vec<&str>>, Refusal> {
    let mut lines = split(source.0);
    let mut has_type = false;
    let mut width = None;
    let mut height = None;
    let has_header = lines.by_ref().take(16).any(|line| {
        let mut words = line.split(is_separator).filter(|word| !word.is_empty());
        let key = words.next().unwrap_or_default();
        let value = words.next();
        let stated = Some(line).zip(value.and_then(|value| value.parse::<usize>().ok()));
        has_type |= key.eq_ignore_ascii_case("type");
        width = width.or(stated.filter(|_| key.eq_ignore_ascii_case("width")));
        height = height.or(stated.filter(|_| key.eq_ignore_ascii_case("height")));
        key.eq_ignore_ascii_case("map") && value.is_none() && has_type
    });
    let (true, Some(width), Some(height)) = (has_header, width, height) else { return Ok(None) };

    let mut rows = Vec::new();
    for line in lines {
        push_row(source, &mut rows, line, 0)?;
    }
    let found_width = rows.first().map_or(0, |row| cell_count(row));
    for ((line, stated), found, what) in [(height, rows.len(), "rows"), (width, found_width, "columns")] {
        if stated != found {
            return Err(source.refuse(line, format_args!("the header says {stated} {what}, but there are {found}")));
        }
    }
    Ok(Some(rows))
}

/// Adds a row, unless there are too many.
pub(super) fn push_row<'a>(
    source: SourceText,
    rows: &mut Vec<&'a str>,
    row: &'a str,
    spare: usize,
) -> Result<(), Refusal> {
    if rows.len() == usize::from(MAX_SIDE) + spare {
        return Err(source.refuse(row, format_args!("over the limit of {MAX_SIDE} rows")));
    }
    rows.push(row);
    Ok(())
}
