//! A board and its path in characters.

use std::collections::HashMap;

use crate::board::{Board, Cell, Dir, Piece, Side, Size};
use crate::format::letter_of;
use crate::search::Path;

/// A board with a longer side is of no use in a terminal.
const LONGEST_SIDE: u16 = 256;

fn too_large(size: Size) -> Option<String> {
    (size.width().max(size.height()) > LONGEST_SIDE)
        .then(|| format!("(over {LONGEST_SIDE} cells a side, so not drawn; see --json)\n"))
}

/// The board with each move's number where it ends and arrows where it passes.
pub fn draw(board: &Board, path: Option<&Path>) -> String {
    if let Some(excuse) = too_large(board.size()) {
        return excuse;
    }
    let mut marks: HashMap<Cell, String> = HashMap::new();
    let moves = path.map_or(&[][..], |path| &path.moves);
    for step in moves {
        let arrow = ["↑", "↓", "←", "→"][step.dir as usize];
        for cell in step.from.through(step.to) {
            let crosses = marks.get(&cell).is_some_and(|other| other != arrow);
            marks.insert(cell, if crosses { "+" } else { arrow }.to_owned());
        }
    }
    marks.extend((1..).zip(moves).map(|(number, step): (u32, _)| (step.to, number.to_string())));
    marks.extend(board.pieces().iter().rev().map(|(piece, cell)| match piece {
        Piece::Robot => (cell, "R".to_owned()),
        Piece::Goal => (cell, "G".to_owned()),
        Piece::Helper(index) => (cell, format!("H{}", index + 1)),
    }));
    let entry = |cell| marks.get(&cell).cloned().unwrap_or_else(|| char::from(letter_of(board.terrain(cell))).into());
    layout(board.size(), entry, |cell, side| board.grid()[cell].has_wall(side))
}

/// An entry for each cell, with row and column numbers.
pub fn table(size: Size, entry: impl Fn(Cell) -> String) -> String {
    too_large(size).unwrap_or_else(|| layout(size, entry, |_, _| false))
}

fn layout(size: Size, entry: impl Fn(Cell) -> String, has_wall: impl Fn(Cell, Side) -> bool) -> String {
    let digits = |number: u16| (number - 1).to_string().len();
    let width = size.cells().map(|cell| entry(cell).chars().count()).fold(digits(size.width()), usize::max);
    let margin = digits(size.height());
    let line = |label: String, cell: &dyn Fn(u16) -> String| {
        format!("{label:>margin$}  {}", (0..size.width()).map(cell).collect::<String>()).trim_end().to_owned() + "\n"
    };
    let mut text = line(String::new(), &|col| format!("{col:>width$} "));
    for row in 0..size.height() {
        let walled =
            |col, dir: Dir| has_wall(Cell::new(row, col), if dir.is_vertical() { Side::Below } else { Side::Right });
        text += &line(row.to_string(), &|col| {
            format!("{:>width$}{}", entry(Cell::new(row, col)), if walled(col, Dir::Right) { '│' } else { ' ' })
        });
        if (0..size.width()).any(|col| walled(col, Dir::Down)) {
            text += &line(String::new(), &|col| if walled(col, Dir::Down) { "─" } else { " " }.repeat(width) + " ");
        }
    }
    text
}
