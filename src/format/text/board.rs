//! From the rows of one board to the board, and the words for how it was read.

use super::alphabet::Alphabet;
use super::cells::{self, Cells};
use super::kind::Kind;
use super::rows::Rows;
use super::split::Split;
use super::{drawn, maze};
use crate::board::{Finish, Movement, Pieces, Setup};
use crate::format::legend::key;
use crate::format::{Format, ReadOptions, Reading, Refusal, SourceText};

/// `named` has the ends that the text around the rows gives. They count where the rows show none.
pub(super) fn read(
    source: SourceText,
    rows: &Rows,
    named: &Pieces,
    alphabet: &Alphabet,
    options: &ReadOptions,
) -> Result<Reading, Refusal> {
    let given = Pieces { robot: options.robot.or(named.robot), goal: options.goal.or(named.goal), ..Pieces::default() };
    let kind = match (rows.kind.unwrap_or_else(|| alphabet.kind(&rows.lines)), given.robot) {
        (Kind::Maze { floor }, Some(robot)) => {
            Kind::Maze { floor: maze::digit_at(rows, robot, alphabet).unwrap_or(floor) }
        }
        (kind, _) => kind,
    };
    let Cells { mut grid, mut pieces, found } = cells::read(source, rows, kind, alphabet, options)?;
    let with_cells = |refusal| Refusal { found: found.clone(), ..refusal };
    if let Kind::Maze { floor } = kind {
        pieces = maze::ends(source, rows, &grid, floor, &given).map_err(with_cells)?;
    }
    pieces.robot = pieces.robot.or(named.robot);
    pieces.goal = pieces.goal.or(named.goal);

    let is_drawn = matches!(rows.split, Split::Boxes(pitch) if drawn::add_walls(&mut grid, rows, pitch));
    let (name, (movement, finish)) = match (alphabet.legend.is_empty(), is_drawn) {
        (false, _) => ("text with a legend".to_owned(), (Movement::Slide, Finish::Stop)),
        (true, true) => ("drawn maze".to_owned(), (Movement::Walk, Finish::Stop)),
        (true, false) => (kind.name(), kind.rules()),
    };
    let setup = Setup { movement, finish, ..Setup::default() };
    let board = options.board(grid, pieces, setup).map_err(|error| with_cells(Refusal::new(error)))?;

    let mut reading = Reading::new(board, Format::Text, &name);
    let Setup { movement, finish, .. } = reading.board.setup;
    // One cell at a time, stopping on the goal and passing it are the same.
    reading.read_as += &if movement == Movement::Walk { ", Walk".to_owned() } else { format!(", Slide, {finish:?}") };
    if kind == Kind::MovingAi && reading.board.pieces().iter().next().is_none() {
        reading.read_as += ", no pieces";
    }
    if !matches!(kind, Kind::Maze { .. }) {
        reading.add_key(&key(&found));
    }
    let pieces = reading.board.pieces();
    let ends = [("robot", named.robot, pieces.robot), ("goal", named.goal, pieces.goal)];
    let used = ends.into_iter().filter_map(|(name, named, placed)| Some((name, named.filter(|_| named == placed)?)));
    reading.add_key(
        &used.map(|(name, cell)| format!("the text puts the {name} at {cell}")).collect::<Vec<_>>().join(", "),
    );
    Ok(Reading { found, ..reading })
}
