//! The figures of any board as the manual defines them, by listing every position.

use std::collections::HashMap;

use ricochet::board::{Board, Cell, Dir};
use ricochet::search::Path;

use super::rulebook::{State, play};

/// All positions that can be reached, the nearest first, with their moves.
pub struct Listing {
    pub states: Vec<State>,
    pub depths: Vec<u32>,
    pub moves: Vec<Vec<(usize, Dir, usize)>>,
    pub is_solved: Vec<bool>,
}

/// A board with more positions is too slow to be worth testing.
const MOST_POSITIONS: usize = 4000;

impl Listing {
    pub fn of(board: &Board) -> Option<Self> {
        Self::with(board, board.pieces().robots().len(), false)
    }

    fn with(board: &Board, movers: usize, goes_on: bool) -> Option<Self> {
        let start = State::start(board).sorted();
        let mut numbers = HashMap::from([(start.clone(), 0)]);
        let mut all = Self { states: vec![start], depths: vec![0], moves: Vec::new(), is_solved: Vec::new() };
        while let Some(state) = all.states.get(all.moves.len()).cloned() {
            let is_solved = state.is_solved(board);
            let depth = all.depths[all.moves.len()];
            let mut moves = Vec::new();
            for (mover, dir) in actions(movers).filter(|_| goes_on || !is_solved) {
                let Some(next) = play(board, &state, mover, dir).map(|(next, _)| next.sorted()) else { continue };
                let number = *numbers.entry(next.clone()).or_insert(all.states.len());
                if number == all.states.len() {
                    all.states.push(next);
                    all.depths.push(depth + 1);
                }
                moves.push((mover, dir, number));
            }
            all.moves.push(moves);
            all.is_solved.push(is_solved);
            if all.states.len() > MOST_POSITIONS {
                return None;
            }
        }
        Some(all)
    }

    pub fn fewest_moves(&self) -> Option<u32> {
        self.is_solved.iter().position(|&is_solved| is_solved).map(|first| self.depths[first])
    }

    /// The directions of the first shortest solution of a board with one robot.
    pub fn first_solution(&self) -> Option<Vec<Dir>> {
        let mut at = self.is_solved.iter().position(|&is_solved| is_solved)?;
        let mut dirs = Vec::new();
        while at > 0 {
            let leads_here = |from: usize| Some((from, self.moves[from].iter().find(|made| made.2 == at)?.1));
            let (from, dir) = (0..at).find_map(leads_here)?;
            dirs.insert(0, dir);
            at = from;
        }
        Some(dirs)
    }
}

pub fn actions(movers: usize) -> impl Iterator<Item = (usize, Dir)> {
    (0..movers).flat_map(|mover| Dir::ALL.map(|dir| (mover, dir)))
}

/// Each stop with its distance.
pub fn stops(board: &Board) -> Option<HashMap<Cell, u32>> {
    let all = Listing::with(board, 1, board.pieces().goal.is_some())?;
    Some(all.states.iter().zip(all.depths).rev().map(|(state, depth)| (state.robots[0], depth)).collect())
}

/// The positions along `path`, its start included, and its `cells`; `None` unless every move is as the rules have it.
pub fn follow(board: &Board, path: &Path) -> Option<(Vec<State>, u64)> {
    let mut states = vec![State::start(board)];
    let mut cells = 1;
    for made in &path.moves {
        let mover = usize::from(made.robot);
        let state = states.last()?;
        let (next, steps) = play(board, state, mover, made.dir)?;
        (!state.is_solved(board) && state.robots[mover] == made.from && next.robots[mover] == made.to).then_some(())?;
        cells += steps;
        states.push(next);
    }
    Some((states, cells))
}

pub fn solves(board: &Board, path: &Path) -> bool {
    follow(board, path).is_some_and(|(states, _)| states[states.len() - 1].is_solved(board))
}
