//! A board and its path in characters.

use std::collections::HashMap;

use crate::board::{Board, Cell, Dir, Piece, Side, Size, Terrain};
use crate::rules::Event;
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
    for event in path.iter().flat_map(|path| (0..moves.len()).flat_map(|index| path.events_of(index))) {
        let (dir, entered): (Dir, Vec<Cell>) = match event {
            Event::Slide { from, to, dir } => (dir, from.through(to).collect()),
            Event::Wrap { to, dir, .. } => (dir, vec![to]),
            Event::Kick { .. } | Event::Jump { .. } | Event::Change { .. } | Event::Fall { .. } => continue,
        };
        let arrow = ["↑", "↓", "←", "→"][dir as usize];
        for cell in entered.into_iter().filter(|&cell| !board.terrain(cell).is_special()) {
            let crosses = marks.get(&cell).is_some_and(|other| other != arrow);
            marks.insert(cell, if crosses { "+" } else { arrow }.to_owned());
        }
    }
    // A number stands beside a special tile's letter, and a portal's digit gets a sign, so that neither is mistaken.
    let letter = |cell| match board.terrain(cell) {
        Terrain::Portal(digit) => format!("@{digit}"),
        terrain => char::from(terrain.letter()).into(),
    };
    let on_ground =
        |cell, mark: String| if board.terrain(cell).is_special() { format!("{mark}:{}", letter(cell)) } else { mark };
    marks.extend((1..).zip(moves).map(|(number, step): (u32, _)| (step.to, on_ground(step.to, number.to_string()))));
    for target in board.targets() {
        marks.entry(target.cell).or_insert("T".to_owned());
    }
    for (piece, cell) in board.pieces().iter().rev() {
        marks.insert(cell, on_ground(cell, sign(piece)));
    }
    let entry = |cell| marks.get(&cell).cloned().unwrap_or_else(|| letter(cell));
    layout(board.size(), entry, |cell, side| board.grid()[cell].has_wall(side))
}

fn sign(piece: Piece) -> String {
    match piece {
        Piece::Robot => "R".to_owned(),
        Piece::Goal => "G".to_owned(),
        Piece::Helper(index) => format!("H{}", index + 1),
        Piece::Block(_) => "B".to_owned(),
    }
}

/// Which robot of the drawing has which colour, on a board that has colours.
pub fn colour_key(board: &Board) -> Option<String> {
    let entry = |(number, colour)| format!("{} {colour}", sign(Piece::robot(number)));
    board.has_colours().then(|| (0..).zip(board.colours()).map(entry).collect::<Vec<_>>().join(", ") + "\n")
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
