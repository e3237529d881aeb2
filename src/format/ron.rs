//! Board files.

use std::fmt::{Display, Write};

use ron::extensions::Extensions;

use super::letters::{spell, spell_locks, spell_terrain, wall_letter};
use super::stored::{Stored, version_for};
use super::{Refusal, SourceText};
use crate::board::{AfterJump, Board, Cell, Rim, Slope, Terrain, Tile};

pub(super) fn read(source: SourceText) -> Result<Board, Refusal> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let stored: Stored = options.from_str(source.0).map_err(|error: ron::error::SpannedError| {
        // The list of known fields ends in two that only JSON has.
        let mut cause = error.code.to_string().replace(", `solution`, or `figures`", "").replace(" in `Board`", "");
        if let ron::Error::InvalidEscape(_) = error.code {
            cause += r#"; a row with a \ is written as a raw string, such as r"..\.""#;
        }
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
    let list = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");

    let mut text = String::from("(\n");
    field(&mut text, "version", version_for(board));
    field(&mut text, "name", quoted(&setup.name));
    field(&mut text, "notes", quoted(&setup.notes));
    field(&mut text, "movement", format_args!("{:?}", setup.movement));
    field(&mut text, "finish", format_args!("{:?}", setup.finish));
    if setup.edge != Rim::default() {
        field(&mut text, "edge", format_args!("{:?}", setup.edge));
    }
    if setup.portals != AfterJump::default() {
        field(&mut text, "portals", format_args!("{:?}", setup.portals));
    }
    if setup.must_turn {
        field(&mut text, "must_turn", true);
    }
    // If one row needs to be a raw string, all are, so that the columns stay in line.
    let prefix = if grid.specials().contains(Terrain::Mirror(Slope::Falling)) { "r" } else { "" };
    write_rows(&mut text, "rows", prefix, grid.rows().map(spell_terrain));
    if grid.count(Tile::has_walls) > 0 {
        write_rows(&mut text, "walls", "", grid.rows().map(|row| spell(row, wall_letter)));
    }
    if !board.locks().is_empty() {
        write_rows(&mut text, "locked", "", spell_locks(board));
    }
    field(&mut text, "robot", optional(pieces.robot));
    field(&mut text, "goal", optional(pieces.goal));
    field(&mut text, "helpers", format_args!("[{}]", list(&pieces.helpers)));
    if !pieces.blocks.is_empty() {
        field(&mut text, "blocks", format_args!("[{}]", list(&pieces.blocks)));
    }
    if board.has_colours() {
        field(&mut text, "colours", format_args!("{:?}", board.colours()));
    }
    if !board.targets().is_empty() {
        text.push_str("    targets: [\n");
        for target in board.targets() {
            text += &format!("        ({}, {}),\n", target.cell, target.colour.identifier());
        }
        text.push_str("    ],\n");
    }
    text + ")\n"
}

fn field(text: &mut String, name: &str, value: impl Display) {
    // Writing to a string cannot fail.
    let _ = writeln!(text, "    {name}: {value},");
}

fn write_rows(text: &mut String, field: &str, prefix: &str, rows: impl Iterator<Item = String>) {
    text.extend(["    ", field, ": [\n"]);
    for row in rows {
        text.extend(["        ", prefix, "\"", &row, "\",\n"]);
    }
    text.push_str("    ],\n");
}

/// Whether text opens as a board file does: `(`, then one of its fields.
pub(super) fn recognises(text: &str) -> bool {
    const FIELDS: [&str; 17] = [
        "version",
        "name",
        "notes",
        "movement",
        "finish",
        "rows",
        "walls",
        "robot",
        "goal",
        "helpers",
        "edge",
        "portals",
        "must_turn",
        "blocks",
        "locked",
        "colours",
        "targets",
    ];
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
