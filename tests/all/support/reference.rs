//! The figures of plain boards as the manual words them, over cells, with no thought for speed.

use std::collections::{HashMap, HashSet, VecDeque};

use ricochet::board::{Board, Cell, Dir};

pub use super::brute::solves;
use super::rulebook::{State, play};

/// Where robot `mover` comes to rest, if that is a move.
pub fn step(board: &Board, robots: &[Cell], mover: usize, dir: Dir) -> Option<Cell> {
    let mut state = State::start(board);
    state.robots = robots.to_vec();
    play(board, &state, mover, dir).map(|(next, _)| next.robots[mover])
}

/// The robot's moves from `from`, with the helpers standing still.
pub fn moves_from(board: &Board, from: Cell) -> Vec<Cell> {
    let robots = [&[from], &board.pieces().helpers[..]].concat();
    Dir::ALL.into_iter().filter_map(|dir| step(board, &robots, 0, dir)).collect()
}

/// The distance of each stop from `start`, never moving on from `end`.
pub fn distances(board: &Board, start: Cell, end: Option<Cell>) -> HashMap<Cell, u32> {
    let mut found = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front() {
        for next in moves_from(board, at).into_iter().filter(|_| Some(at) != end) {
            if !found.contains_key(&next) {
                found.insert(next, found[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

pub fn stops(board: &Board) -> HashMap<Cell, u32> {
    distances(board, board.ends().unwrap().0, None)
}

pub fn moves(board: &Board) -> Option<u32> {
    stops(board).get(&board.ends().unwrap().1).copied()
}

/// The number of shortest solutions, and the cells on which the first of them rests.
pub fn solutions(board: &Board) -> (u32, Option<Vec<Cell>>) {
    let (robot, goal) = board.ends().unwrap();
    let stops = stops(board);
    let mut order: Vec<_> = stops.keys().copied().collect();
    order.sort_by_key(|cell| std::cmp::Reverse(stops[cell]));
    let onward =
        |at: Cell| moves_from(board, at).into_iter().filter(|next| stops[next] == stops[&at] + 1).collect::<Vec<_>>();
    let mut ways = HashMap::new();
    for at in order {
        let count = if at == goal { 1 } else { onward(at).iter().map(|next| ways[next]).sum::<u32>() };
        ways.insert(at, count.min(1_000_000));
    }
    let next = |&at: &Cell| onward(at).into_iter().find(|next| ways[next] > 0).filter(|_| at != goal);
    (ways[&robot], (ways[&robot] > 0).then(|| std::iter::successors(Some(robot), next).collect()))
}

pub fn traps(board: &Board) -> HashSet<Cell> {
    let (robot, goal) = board.ends().unwrap();
    let before_goal = distances(board, robot, Some(goal));
    let mut alive = HashSet::from([goal]);
    loop {
        let more: Vec<_> = before_goal
            .keys()
            .filter(|&at| !alive.contains(at) && moves_from(board, *at).iter().any(|next| alive.contains(next)))
            .collect();
        if more.is_empty() {
            return before_goal
                .keys()
                .copied()
                .filter(|at| before_goal.contains_key(&goal) && !alive.contains(at))
                .collect();
        }
        alive.extend(more);
    }
}

pub fn choices(board: &Board) -> u32 {
    let path = solutions(board).1.unwrap_or_default();
    let has_choice =
        |&step: &usize| moves_from(board, path[step - 1]).iter().any(|other| !path[..=step].contains(other));
    (1..path.len()).filter(has_choice).count() as u32
}

/// The fewest moves of all robots, by a search over all their positions.
pub fn team_moves(board: &Board) -> Option<u32> {
    let start = board.pieces().robots();
    let goal = board.ends().unwrap().1;
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((robots, moves)) = queue.pop_front() {
        if robots[0] == goal {
            return Some(moves);
        }
        for (mover, dir) in (0..robots.len()).flat_map(|mover| Dir::ALL.map(|dir| (mover, dir))) {
            let mut next = robots.clone();
            next[mover] = step(board, &robots, mover, dir).unwrap_or(robots[mover]);
            next[1..].sort();
            if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
