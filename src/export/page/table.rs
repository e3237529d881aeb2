//! A level's every position and move, as the table that the page's script walks.
//!
//! A row is a position. Its columns are the fewest moves left, what is still to be done, and two for each action: the
//! way that it goes, and the row that it leads to. Helpers are interchangeable in a position, so an action counts them
//! in reading order of their cells. `web/table.js` reads what is written here.

use std::io::Write;
use std::sync::Arc;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use super::ways::{Way, Ways};
use crate::analysis::Game;
use crate::board::Terrain;
use crate::rules::{Action, Position, Rules};
use crate::search::space::{Id, Scope, Space};
use crate::search::{Budget, Halt, Path};

/// A level with more is not played.
pub const MOST_POSITIONS: usize = 200_000;
/// The steps of all different ways together. Only a maze of mirrors comes near.
const MOST_STEPS: usize = 1_000_000;
/// The moves left from a position that cannot be solved.
const LOST: i32 = -1;

/// Why a level has no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("it has over 200,000 positions")]
    TooManyPositions,
    #[error("it has over 65,536 cells")]
    TooManyCells,
    #[error("its moves have too many bends to list")]
    TooManySteps,
    #[error("its positions were not all found: {0}")]
    Halted(#[from] Halt),
}

pub struct Table {
    /// In zlib: a line of JSON, and then the columns.
    pub packed: Vec<u8>,
    /// A shortest one.
    pub solution: Option<Path>,
}

#[derive(Serialize)]
struct Header<'a> {
    rows: usize,
    start: i32,
    tallies: Vec<&'static str>,
    ways: &'a [Way],
}

/// A number that is shown during play.
struct Tally {
    label: &'static str,
    count: fn(&Rules, &Position) -> usize,
}

impl Tally {
    fn all_of(Game { rules, start }: &Game) -> Vec<Self> {
        let has = |terrain| rules.grid().specials().contains(terrain);
        let mut all = Vec::new();
        if has(Terrain::Gem) {
            all.push(Self { label: "Gems left", count: Rules::gems_left });
        }
        if has(Terrain::Key) {
            all.push(Self { label: "Keys", count: |rules, position| rules.keys_held(position) as usize });
        }
        if has(Terrain::Pad) {
            all.push(Self { label: "Pads left", count: |rules, position| rules.open_pads(position).count() });
        }
        if rules.must_still_turn(start) {
            all.push(Self { label: "Turns due", count: |rules, position| rules.must_still_turn(position).into() });
        }
        all
    }
}

impl Table {
    pub fn of(game: &Game, budget: &Budget) -> Result<Self, Unplayable> {
        let rules = &game.rules;
        let mut space = Space::new(Arc::clone(rules), game.start.clone(), Scope { keeps_moves: true, ..Scope::PLAY });
        space.explore(budget, |space| space.len() > MOST_POSITIONS)?;
        if space.len() > MOST_POSITIONS {
            return Err(Unplayable::TooManyPositions);
        }
        let actions: Vec<_> = Action::all(game.start.robots().len()).collect();
        let _memory = budget.reserve(space.bytes() + space.len() * (size_of::<Position>() + 8 * actions.len()))?;

        // Sorted, each row is much like the one before, and so the columns pack several times smaller.
        let mut rows: Vec<_> = (0..space.len() as Id).map(|id| (space.position(id), id)).collect();
        rows.sort_unstable_by(|(a, _), (b, _)| (&a.cells, &a.changes).cmp(&(&b.cells, &b.changes)));
        let mut row_of = vec![0; rows.len()];
        for (row, &(_, id)) in (0..).zip(&rows) {
            row_of[id as usize] = row;
        }

        let moves_left = moves_left(&space);
        let tallies = Tally::all_of(game);
        let mut figures = vec![Column::default(); 1 + tallies.len()];
        let mut moves = vec![[Column::default(), Column::default()]; actions.len()];
        let mut ways = Ways::default();
        for (row, (position, id)) in (0..).zip(&rows) {
            if row % 1024 == 0 {
                budget.check()?;
            }
            if ways.step_count() > MOST_STEPS {
                return Err(Unplayable::TooManySteps);
            }
            figures[0].push(moves_left[*id as usize]);
            for (column, tally) in figures[1..].iter_mut().zip(&tallies) {
                column.push((tally.count)(rules, position) as i32);
            }
            // The space lists the actions that are moves, in this order, and none once the board is solved.
            let mut targets = space.moves(*id).iter();
            for (&action, [way_column, leap_column]) in actions.iter().zip(&mut moves) {
                let way = ways.number(rules, position, action, way_column.last as usize);
                let target = if ways.all()[way].is_a_move() { targets.next() } else { None };
                way_column.push(way as i32);
                leap_column.push(target.map_or(0, |&target| row_of[target as usize] - row));
            }
        }

        let tallies = tallies.iter().map(|tally| tally.label).collect();
        let header = Header { rows: rows.len(), start: row_of[0], tallies, ways: ways.all() };
        let packed = pack(&header, figures.iter().chain(moves.as_flattened()));
        Ok(Self { packed, solution: space.first_solution() })
    }
}

/// For each position, by a breadth-first search back from the solved ones.
fn moves_left(space: &Space) -> Vec<i32> {
    let all_moves = || (0..space.len() as Id).flat_map(|from| space.moves(from).iter().map(move |&to| (from, to)));
    // A counting sort by target, after which `first[id]..first[id + 1]` are the moves that lead to `id`.
    let mut first = vec![0; space.len() + 1];
    for (_, to) in all_moves() {
        first[to as usize] += 1;
    }
    for id in 0..space.len() {
        first[id + 1] += first[id];
    }
    let mut sources = vec![0; first[space.len()]];
    for (from, to) in all_moves() {
        first[to as usize] -= 1;
        sources[first[to as usize]] = from as usize;
    }

    let mut left = vec![LOST; space.len()];
    let mut queue: std::collections::VecDeque<_> = space.solved().iter().map(|&id| id as usize).collect();
    for &id in &queue {
        left[id] = 0;
    }
    while let Some(id) = queue.pop_front() {
        for &source in &sources[first[id]..first[id + 1]] {
            if left[source] == LOST {
                left[source] = left[id] + 1;
                queue.push_back(source);
            }
        }
    }
    left
}

/// Each number as its difference from the one above, in zigzag LEB128.
#[derive(Clone, Default)]
struct Column {
    bytes: Vec<u8>,
    last: i32,
}

impl Column {
    fn push(&mut self, number: i32) {
        let difference = number - self.last;
        self.last = number;
        let mut rest = ((difference << 1) ^ (difference >> 31)) as u32;
        while rest >= 0x80 {
            self.bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.bytes.push(rest as u8);
    }
}

fn pack<'a>(header: &Header, columns: impl Iterator<Item = &'a Column>) -> Vec<u8> {
    let mut plain = serde_json::to_vec(header).unwrap_or_default();
    plain.push(b'\n');
    for column in columns {
        plain.extend_from_slice(&column.bytes);
    }
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::new(3));
    // Writing to memory cannot fail.
    packed.write_all(&plain).and_then(|()| packed.finish()).unwrap_or_default()
}
