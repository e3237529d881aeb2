//! Textbook searches, written to be fair: flat arrays, a ring of obstacles in place of bounds checks, no hashing
//! where a table will do.

use std::collections::{HashSet, VecDeque};

use ricochet::board::{Board, Cell, Dir, Movement, Terrain};

/// The argument that makes the benchmark run as the textbook program.
pub const AS_PROGRAM: &str = "--as-textbook-program";
const UNSEEN: u32 = u32::MAX;

/// A board of floor and obstacles.
pub struct Textbook {
    pub blocked: Vec<bool>,
    stride: usize,
    walks: bool,
}

impl Textbook {
    fn of_rows<Row: Iterator<Item = bool>>(width: usize, rows: impl Iterator<Item = Row>, walks: bool) -> Self {
        let mut blocked = vec![true; width + 3];
        for row in rows {
            blocked.extend(row.chain([true, true]));
        }
        blocked.resize(blocked.len() + width + 1, true);
        Self { blocked, stride: width + 2, walks }
    }

    pub fn of(board: &Board) -> Self {
        let rows = board.grid().rows().map(|row| row.iter().map(|tile| tile.is(Terrain::Obstacle)));
        Self::of_rows(board.size().width().into(), rows, board.setup.movement == Movement::Walk)
    }

    pub fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * self.stride + usize::from(cell.col) + 1
    }

    fn moves(&self, from: usize) -> [usize; 4] {
        [self.stride.wrapping_neg(), self.stride, usize::MAX, 1].map(|step| {
            let mut at = from;
            while !self.blocked[at.wrapping_add(step)] {
                at = at.wrapping_add(step);
                if self.walks {
                    break;
                }
            }
            at
        })
    }

    /// Steps cell by cell, with a queue and a distance table. Returns the stops seen, and the moves to `goal`.
    pub fn search(&self, start: usize, goal: Option<usize>) -> (usize, Option<u32>) {
        let mut distances = vec![UNSEEN; self.blocked.len()];
        let mut queue = VecDeque::from([start as u32]);
        let mut seen = 0;
        distances[start] = 0;
        while let Some(at) = queue.pop_front().map(|at| at as usize) {
            seen += 1;
            if Some(at) == goal {
                return (seen, Some(distances[at]));
            }
            for next in self.moves(at) {
                if distances[next] == UNSEEN {
                    distances[next] = distances[at] + 1;
                    queue.push_back(next as u32);
                }
            }
        }
        (seen, None)
    }

    /// The number of stops, by the `pathfinding` crate.
    pub fn stops_by_crate(&self, start: usize) -> usize {
        pathfinding::prelude::bfs_reach(start as u32, |&at| self.moves(at as usize).map(|next| next as u32)).count()
    }
}

/// Reads a board file, and prints its moves.
pub fn program(file: &str) {
    let text = std::fs::read_to_string(file).unwrap();
    let rows: Vec<_> = text.lines().filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix("\",")).collect();
    let walks = text.lines().take(8).any(|line| line.trim() == "movement: Walk,");
    let board = Textbook::of_rows(rows[0].len(), rows.iter().map(|row| row.bytes().map(|byte| byte == b'D')), walks);
    let piece = |field: &str| {
        let line = text.lines().rev().find_map(|line| line.trim().strip_prefix(field)).unwrap();
        board.index(line.trim_end_matches(',').parse().unwrap())
    };
    println!("{}", board.search(piece("robot: Some"), Some(piece("goal: Some"))).1.map_or(-1, i64::from));
}

/// A breadth-first search over all robots' positions, helpers sorted, on a 16x16 board of obstacles and thin walls.
pub fn team_moves(board: &Board) -> Option<u32> {
    let size = board.size();
    let next_to = |cell, dir| {
        size.neighbour(cell, dir)
            .filter(|&next| board.terrain(next) != Terrain::Obstacle && !board.grid().has_wall(cell, dir))
    };
    let steps: Vec<_> =
        size.cells().map(|cell| Dir::ALL.map(|dir| next_to(cell, dir).map(|next| size.index(next) as u8))).collect();
    let robots = board.pieces().robots();
    let goal = size.index(board.ends().ok()?.1) as u8;
    let mut start = [0; 8];
    for (&cell, place) in robots.iter().zip(&mut start) {
        *place = size.index(cell) as u8;
    }
    let mut seen = HashSet::from([u64::from_le_bytes(start)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((places, moves)) = queue.pop_front() {
        for (mover, dir) in (0..robots.len()).flat_map(|mover| (0..4).map(move |dir| (mover, dir))) {
            let mut next = places;
            while let Some(ahead) =
                steps[usize::from(next[mover])][dir].filter(|ahead| !places[..robots.len()].contains(ahead))
            {
                next[mover] = ahead;
            }
            if next[0] == goal {
                return Some(moves + 1);
            }
            next[1..robots.len()].sort_unstable();
            if seen.insert(u64::from_le_bytes(next)) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
