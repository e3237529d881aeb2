//! The figures of any board as the manual defines them, by listing every position.

use std::collections::{HashMap, HashSet};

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
        Self::with(board, board.pieces().robots().len(), false, None)
    }

    /// Only the positions up to so many moves away, however many they are.
    pub fn within(board: &Board, moves: u32) -> Self {
        Self::with(board, board.pieces().robots().len(), false, Some(moves)).unwrap()
    }

    fn with(board: &Board, movers: usize, goes_on: bool, last_depth: Option<u32>) -> Option<Self> {
        let start = State::start(board).sorted();
        let mut numbers = HashMap::from([(start.clone(), 0)]);
        let mut all = Self { states: vec![start], depths: vec![0], moves: Vec::new(), is_solved: Vec::new() };
        while let Some(state) = all.states.get(all.moves.len()).cloned() {
            let is_solved = state.is_solved(board);
            let depth = all.depths[all.moves.len()];
            let mut moves = Vec::new();
            for (mover, dir) in actions(movers).filter(|_| (goes_on || !is_solved) && Some(depth) != last_depth) {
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
            if all.states.len() > MOST_POSITIONS && last_depth.is_none() {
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

    /// The fewest moves that solve each position.
    pub fn moves_left(&self) -> Vec<Option<u32>> {
        let mut left: Vec<_> = self.is_solved.iter().map(|&is_solved| is_solved.then_some(0)).collect();
        for moves in 0.. {
            let is_next =
                |&from: &usize| left[from].is_none() && self.moves[from].iter().any(|made| left[made.2] == Some(moves));
            let next: Vec<_> = (0..left.len()).filter(is_next).collect();
            if next.is_empty() {
                break;
            }
            for from in next {
                left[from] = Some(moves + 1);
            }
        }
        left
    }

    pub fn number(&self, state: &State) -> usize {
        let state = state.clone().sorted();
        self.states.iter().position(|listed| *listed == state).unwrap()
    }

    /// Plays every shortest solution out; `None` if they are too many.
    pub fn solutions(&self, board: &Board) -> Option<Solutions> {
        let left: HashMap<_, _> = self.states.iter().zip(self.moves_left()).collect();
        let left = |state: &State| left[&state.clone().sorted()];
        let start = State::start(board);
        let mut all = Solutions { distinct: HashSet::new(), chance: 0.0 };
        let mut open = vec![(None, start.clone(), vec![Vec::new(); start.robots.len()], 1.0)];
        open.retain(|_| left(&start).is_some());
        for _ in 0..20_000 {
            let Some((before, state, made, chance)) = open.pop() else { return Some(all) };
            if left(&state) == Some(0) {
                all.distinct.insert(made);
                all.chance += chance;
                continue;
            }
            let played =
                actions(made.len()).filter_map(|(mover, dir)| Some((mover, dir, play(board, &state, mover, dir)?.0)));
            let onward: Vec<_> = played.filter(|(_, _, next)| Some(next.clone().sorted()) != before).collect();
            for (mover, dir, next) in
                onward.iter().filter(|(_, _, next)| left(next).map(|left| left + 1) == left(&state))
            {
                let mut made = made.clone();
                made[*mover].push((*dir, next.robots[*mover]));
                open.push((Some(state.clone().sorted()), next.clone(), made, chance / onward.len() as f64));
            }
        }
        None
    }

    pub fn choices(&self, board: &Board, path: &Path) -> usize {
        let way: Vec<_> = follow(board, path).unwrap().0.iter().map(|state| self.number(state)).collect();
        let has_a_choice = |&step: &usize| self.moves[way[step]].iter().any(|made| !way[..=step + 1].contains(&made.2));
        (0..path.moves.len()).filter(has_a_choice).count()
    }
}

pub struct Solutions {
    /// Each as the moves of each robot.
    pub distinct: HashSet<Vec<Vec<(Dir, Cell)>>>,
    /// That a player who picks at random makes one of them.
    pub chance: f64,
}

pub fn actions(movers: usize) -> impl Iterator<Item = (usize, Dir)> {
    (0..movers).flat_map(|mover| Dir::ALL.map(|dir| (mover, dir)))
}

/// Each stop with its distance.
pub fn stops(board: &Board) -> Option<HashMap<Cell, u32>> {
    let all = Listing::with(board, 1, board.pieces().goal.is_some(), None)?;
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
