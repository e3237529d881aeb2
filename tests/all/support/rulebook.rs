//! Every rule as the manual words it, cell by cell, with no thought for speed.

use std::collections::{BTreeMap, HashSet};

use ricochet::board::{AfterJump, Board, Cell, Dir, Finish, Movement, Rim, Slope, Terrain};

/// A position, with the robots in the board's order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub robots: Vec<Cell>,
    pub blocks: Vec<Cell>,
    pub changed: BTreeMap<Cell, Terrain>,
    keys: u32,
    /// Whether the robot has travelled along a row, and along a column. Kept only under `must_turn`.
    axes: [bool; 2],
}

impl State {
    pub fn start(board: &Board) -> Self {
        let pieces = board.pieces();
        Self {
            robots: pieces.robots(),
            blocks: pieces.blocks.clone(),
            changed: BTreeMap::new(),
            keys: 0,
            axes: [false; 2],
        }
    }

    /// Helpers are interchangeable, as are blocks.
    pub fn sorted(mut self) -> Self {
        self.robots[1..].sort();
        self.blocks.sort();
        self
    }

    pub fn terrain(&self, board: &Board, cell: Cell) -> Terrain {
        self.changed.get(&cell).copied().unwrap_or(board.terrain(cell))
    }

    pub fn is_solved(&self, board: &Board) -> bool {
        let coverers = if board.pieces().blocks.is_empty() { &self.robots } else { &self.blocks };
        let is_done = |cell| match self.terrain(board, cell) {
            Terrain::Gem => false,
            Terrain::Pad => coverers.contains(&cell),
            _ => true,
        };
        board.lack().is_none()
            && board.pieces().goal.is_none_or(|goal| goal == self.robots[0])
            && (!board.setup.must_turn || self.axes == [true; 2])
            && board.size().cells().all(is_done)
    }
}

fn ahead(board: &Board, cell: Cell, dir: Dir) -> Option<Cell> {
    let row = i32::from(cell.row) + dir.offset().0;
    let col = i32::from(cell.col) + dir.offset().1;
    let size = board.size();
    match board.setup.edge {
        Rim::Wrap => size.cell(row.rem_euclid(size.height().into()), col.rem_euclid(size.width().into())),
        Rim::Wall | Rim::Fall => size.cell(row, col),
    }
}

fn bounce(slope: Slope, dir: Dir) -> Dir {
    match (slope, dir) {
        (Slope::Rising, Dir::Right) | (Slope::Falling, Dir::Left) => Dir::Up,
        (Slope::Rising, Dir::Left) | (Slope::Falling, Dir::Right) => Dir::Down,
        (Slope::Rising, Dir::Up) | (Slope::Falling, Dir::Down) => Dir::Right,
        (Slope::Rising, Dir::Down) | (Slope::Falling, Dir::Up) => Dir::Left,
    }
}

/// The position after a move, and the steps that a robot took in it; `None` if it is no move.
pub fn play(board: &Board, before: &State, mover: usize, mut dir: Dir) -> Option<(State, u64)> {
    let mut state = before.clone();
    let beside = ahead(board, state.robots[mover], dir).filter(|_| !board.grid().has_wall(state.robots[mover], dir));
    let kicked = state.blocks.iter().position(|&block| Some(block) == beside);
    let is_the_robot = mover == 0 && kicked.is_none();
    let mut at = kicked.map_or(state.robots[mover], |block| state.blocks[block]);
    let mut others = [state.robots.clone(), state.blocks.clone()].concat();
    others.retain(|&cell| cell != at);
    let mut steps = 0;
    let mut been = HashSet::new();
    loop {
        // The first few steps are not worth remembering: a move that never ends will come round again.
        if steps > 64 && !been.insert((at, dir, state.changed.clone(), state.axes)) {
            return None;
        }
        let next = ahead(board, at, dir);
        let is_shut = |next| match state.terrain(board, next) {
            Terrain::Obstacle => true,
            Terrain::Door if !(is_the_robot && state.keys > 0) => true,
            _ => others.contains(&next),
        };
        if board.grid().has_wall(at, dir) || next.map_or(board.setup.edge == Rim::Wall, is_shut) {
            break;
        }

        match state.terrain(board, at) {
            Terrain::Cracked if next != Some(at) => state.changed.insert(at, Terrain::Pit),
            Terrain::Gate if next != Some(at) => state.changed.insert(at, Terrain::Obstacle),
            _ => None,
        };
        steps += 1;
        if is_the_robot && board.setup.must_turn {
            state.axes[usize::from(dir.is_vertical())] = true;
        }

        let Some(entered) = next.filter(|&next| state.terrain(board, next) != Terrain::Pit) else {
            state.blocks.remove(kicked?);
            state.changed.extend(next.map(|pit| (pit, Terrain::Floor)));
            return Some((state, 0));
        };
        at = entered;
        let terrain = state.terrain(board, at);
        if is_the_robot && matches!(terrain, Terrain::Gem | Terrain::Key | Terrain::Door) {
            state.changed.insert(at, Terrain::Floor);
            state.keys = state.keys + u32::from(terrain == Terrain::Key) - u32::from(terrain == Terrain::Door);
        }

        let mut has_jumped = false;
        match terrain {
            Terrain::Arrow(way) => dir = way,
            Terrain::Mirror(slope) => dir = bounce(slope, dir),
            Terrain::Portal(_) => {
                let twin = board.size().cells().find(|&cell| cell != at && board.terrain(cell) == terrain);
                if let Some(twin) = twin.filter(|twin| !others.contains(twin)) {
                    at = twin;
                    has_jumped = true;
                }
            }
            _ => {}
        }
        match kicked {
            Some(block) => state.blocks[block] = at,
            None => state.robots[mover] = at,
        }

        let is_walking = board.setup.movement == Movement::Walk && kicked.is_none();
        if terrain == Terrain::Rough
            || (has_jumped && board.setup.portals == AfterJump::Halt)
            || (is_walking && !matches!(terrain, Terrain::Arrow(_) | Terrain::Mirror(_)))
            || (is_the_robot && board.setup.finish == Finish::Pass && state.is_solved(board))
        {
            break;
        }
    }
    (state != *before).then_some((state, if kicked.is_some() { 0 } else { steps }))
}
