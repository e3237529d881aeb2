//! Board files.

use std::fmt::Write;

use ron::extensions::Extensions;

use super::letters::{spell, terrain_letter, wall_letter};
use super::stored::{Stored, VERSION};
use super::{Refusal, SourceText};
use crate::board::{Board, Cell, Tile};

pub(super) fn read(source: SourceText) -> Result<Board, Refusal> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let stored: Stored = options.from_str(source.0).map_err(|error: ron::error::SpannedError| {
        let cause = error.code.to_string().replace(", or `solution`", "").replace(" in `Board`", "");
        source.refuse(source.at(error.span.start.line, error.span.start.col), cause)
    })?;
    stored.into_board(source)
}

/// One row a line and the fields in a fixed order, so that equal boards are equal bytes and an edit is a small diff.
pub fn write(board: &Board) -> String {
    let setup = &board.setup;
    let pieces = board.pieces();
    let grid = board.grid();
    let quoted = |text: &str| ron::to_string(text).unwrap_or_default();
    let optional = |cell: Option<Cell>| cell.map_or("None".to_owned(), |cell| format!("Some({cell})"));
    let helpers: Vec<_> = pieces.helpers.iter().map(Cell::to_string).collect();

    let mut text = format!("(\n    version: {VERSION},\n");
    // Writing to a string cannot fail.
    let _ = writeln!(text, "    name: {},\n    notes: {},", quoted(&setup.name), quoted(&setup.notes));
    let _ = writeln!(text, "    movement: {:?},\n    finish: {:?},", setup.movement, setup.finish);
    write_rows(&mut text, "rows", board, terrain_letter);
    if grid.count(Tile::has_walls) > 0 {
        write_rows(&mut text, "walls", board, wall_letter);
    }
    let _ = writeln!(text, "    robot: {},\n    goal: {},", optional(pieces.robot), optional(pieces.goal));
    let _ = writeln!(text, "    helpers: [{}],\n)", helpers.join(", "));
    text
}

fn write_rows(text: &mut String, field: &str, board: &Board, letter: impl Fn(Tile) -> u8) {
    text.extend(["    ", field, ": [\n"]);
    for row in board.grid().rows() {
        text.extend(["        \"", &spell(row, &letter), "\",\n"]);
    }
    text.push_str("    ],\n");
}

/// Whether text opens as a board file does: `(`, then one of its fields.
pub(super) fn recognises(text: &str) -> bool {
    const FIELDS: [&str; 10] =
        ["version", "name", "notes", "movement", "finish", "rows", "walls", "robot", "goal", "helpers"];
    let text = skip_comments(text);
    let Some(inside) = skip_comments(text.strip_prefix("Board").unwrap_or(text)).strip_prefix('(') else {
        return false;
    };
    let inside = skip_comments(inside);
    let (name, rest) =
        inside.split_at(inside.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(0));
    skip_comments(rest).starts_with(':') && (FIELDS.contains(&name) || rest.contains("version:"))
}

fn skip_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let Some((_, end)) =
            [("//", "\n"), ("/*", "*/"), ("#![", "]")].into_iter().find(|(start, _)| text.starts_with(start))
        else {
            return text;
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// Whether a board file that has been read has a comment. Outside strings, nothing else has a slash.
pub(super) fn has_comments(text: &str) -> bool {
    let mut rest = if text.contains('/') { text } else { "" };
    while let Some(at) = rest.find(['"', '/']) {
        let before = &rest[..at];
        let string = &rest[at + 1..];
        if rest[at..].starts_with('/') {
            return true;
        }
        let unfenced = before.trim_end_matches('#');
        rest = if unfenced.ends_with('r') {
            string.split_once(&format!("\"{}", &before[unfenced.len()..])).map_or("", |(_, after)| after)
        } else {
            let mut escaped = false;
            let end = string.bytes().position(|byte| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            });
            end.map_or("", |end| &string[end + 1..])
        };
    }
    false
}
