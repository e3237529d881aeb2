//! Reading the cells of rows that have been found.

use super::kind::{Kind, Symbol, cell_count, is_separator};
use crate::board::{Board, BoardError, Cell, Grid, MAX_HELPERS, Piece, Pieces, Setup, Size, Terrain, Tile};
use crate::format::{Refusal, SourceText};

/// The board, and how it was read.
pub(super) fn read(source: SourceText, rows: &[&str], kind: Kind) -> Result<(Board, String), Refusal> {
    let first = rows.first().copied().unwrap_or(source.0);
    let size = Size::new(cell_count(first), rows.len()).map_err(|error| source.refuse(first, error))?;
    let mut reader = Reader {
        source,
        kind,
        pieces: Pieces::default(),
        symbols: std::array::from_fn(|byte| kind.symbol(byte as u8)),
    };
    let grid = Grid::try_from_fn(size, |row, tiles| {
        let text = rows[usize::from(row)];
        match reader.read_row(row, text, tiles)? {
            cells if cells == tiles.len() => no_empty_cell(source, text, first),
            cells => Err(unequal(source, (row, text, cells), (first, tiles.len()))),
        }
    })?;

    let mut pieces = reader.pieces;
    if let Kind::Maze { .. } = kind {
        let corners = size.area();
        if !grid[corners.max].is(Terrain::Floor) {
            let last = rows[rows.len() - 1].trim_end_matches(is_separator);
            let cause = "the maze's top left and bottom right corners differ, so neither digit can be the floor";
            return Err(source.refuse(&last[last.len() - 1..], cause));
        }
        pieces.robot = Some(corners.min);
        pieces.goal = Some(corners.max);
    }
    let (movement, finish) = kind.rules();
    let board = Board::new(grid, pieces, Setup { movement, finish, ..Setup::default() }).map_err(Refusal::new)?;
    Ok((board, kind.read_as()))
}

struct Reader<'a> {
    source: SourceText<'a>,
    kind: Kind,
    symbols: [Option<Symbol>; 128],
    pieces: Pieces,
}

impl Reader<'_> {
    /// Fills as many tiles as there is room for, and returns the number of cells in the row.
    fn read_row(&mut self, row: u16, text: &str, tiles: &mut [Tile]) -> Result<usize, Refusal> {
        let mut col = 0;
        for (at, character) in text.char_indices() {
            match (self.symbols.get(character as usize).copied().flatten(), tiles.get_mut(col)) {
                (Some(Symbol::Ground(terrain)), Some(tile)) => *tile = Tile::of(terrain),
                (Some(Symbol::Piece(piece)), Some(_)) => self.place(piece, Cell::new(row, col as u16), &text[at..])?,
                (Some(_), None) => {}
                (None, _) if is_separator(character) => continue,
                (None, _) => return Err(self.unknown(character, &text[at..])),
            }
            col += 1;
        }
        Ok(col)
    }

    fn place(&mut self, piece: Piece, cell: Cell, place: &str) -> Result<(), Refusal> {
        let (slot, name) = match piece {
            Piece::Robot => (&mut self.pieces.robot, "robot"),
            Piece::Goal => (&mut self.pieces.goal, "goal"),
            Piece::Helper(_) if self.pieces.helpers.len() == MAX_HELPERS => {
                return Err(self.source.refuse(place, BoardError::TooManyHelpers));
            }
            Piece::Block(_) => {
                self.pieces.blocks.push(cell);
                return Ok(());
            }
            Piece::Helper(_) => {
                self.pieces.helpers.push(cell);
                return Ok(());
            }
        };
        match slot.replace(cell) {
            Some(first) => {
                Err(self.source.refuse(place, format_args!("a second {name} at {cell}; the first is at {first}")))
            }
            None => Ok(()),
        }
    }

    fn unknown(&self, character: char, place: &str) -> Refusal {
        let ours = self.kind.alphabet();
        match Kind::owning(character).map(Kind::alphabet) {
            Some(theirs) => self.source.refuse(
                place,
                format_args!("two kinds are mixed: {character:?} belongs to {theirs}, the rest to {ours}"),
            ),
            None => self.source.refuse(place, format_args!("unknown character {character:?} in {ours}")),
        }
    }
}

fn unequal(source: SourceText, (row, text, cells): (u16, &str, usize), (first, width): (&str, usize)) -> Refusal {
    match (source.line_of(text), source.line_of(first)) {
        (line, top) if line == top => {
            source.refuse(text, format_args!("row {row} has {cells} cells, row 0 has {width}"))
        }
        (line, top) => source.point_at(text, format_args!("line {line} has {cells} cells, line {top} has {width}")),
    }
}

/// Refuses a spreadsheet's row with a cell left empty: skipping it would shift the cells after it.
fn no_empty_cell(source: SourceText, text: &str, first: &str) -> Result<(), Refusal> {
    let margin =
        |row: &str, delimiter| row[..row.len() - row.trim_start_matches(is_separator).len()].matches(delimiter).count();
    let cells = text.trim_matches(is_separator);
    for (delimiter, twice) in [(',', ",,"), (';', ";;"), ('\t', "\t\t")] {
        if cells.contains(delimiter) && (cells.contains(twice) || margin(text, delimiter) != margin(first, delimiter)) {
            return Err(source.refuse(&cells[cells.find(twice).unwrap_or(0)..], "a cell is empty; write . for floor"));
        }
    }
    Ok(())
}
