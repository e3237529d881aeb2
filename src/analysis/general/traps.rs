//! The positions from which a board cannot be solved.

use std::collections::HashMap;
use std::sync::Arc;

use crate::board::Cell;
use crate::memory;
use crate::search::space::{Id, Space};
use crate::search::{Bits, Budget, CellSet, Halt, Path};

/// Sweeps that are tried before the moves are reversed. Most boards need two or three.
const SWEEPS: usize = 6;

#[derive(Debug)]
pub struct PositionTraps {
    pub positions: usize,
    pub count: usize,
    space: Arc<Space>,
    /// Where the space goes on past solutions: the way to each position that does not.
    parents: Option<Vec<Id>>,
    alive: Bits,
    /// Asked before `lost`, for every cell on screen.
    cells: CellSet,
    lost: HashMap<Cell, Lost>,
}

/// The nearest trap that has the robot on some cell.
#[derive(Clone, Copy, Debug)]
pub struct Lost {
    id: Id,
    pub distance: u32,
    pub is_certain: bool,
}

impl PositionTraps {
    /// For a space that is complete, with its moves.
    pub fn of(space: Arc<Space>, budget: &Budget) -> Result<Self, Halt> {
        let size = space.rules().size();
        let goes_on = space.solved().iter().any(|&id| !space.moves(id).is_empty());
        let before_solving = goes_on.then(|| reachable_before_solving(&space));
        let alive = can_be_solved(&space, budget)?;
        let positions = before_solving.as_ref().map_or(space.len(), |(order, _)| order.len());
        let in_order =
            (0..positions).map(|place| before_solving.as_ref().map_or(place as Id, |(order, _)| order[place]));

        let mut count = 0;
        let mut cells = CellSet::new(size);
        let mut hopeful = CellSet::new(size);
        let mut nearest = Vec::new();
        for id in in_order.filter(|_| !space.solved().is_empty()) {
            let is_alive = alive.contains(id as usize);
            hopeful.insert_if(space.robot(id), is_alive);
            count += usize::from(!is_alive);
            if !is_alive && cells.insert(space.robot(id)) {
                nearest.push(id);
            }
        }
        let parents = before_solving.map(|(_, parents)| parents);
        let distance = |id: Id| match &parents {
            Some(parents) => std::iter::successors(Some(id), |&id| Some(parents[id as usize]))
                .take_while(|&id| id > 0)
                .count() as u32,
            None => space.depth(id),
        };
        let lost =
            |id| (space.robot(id), Lost { id, distance: distance(id), is_certain: !hopeful.contains(space.robot(id)) });
        Ok(Self { positions, count, lost: nearest.into_iter().map(lost).collect(), space, parents, alive, cells })
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Option<Lost> {
        self.cells.contains(cell).then(|| self.lost.get(&cell).copied())?
    }

    /// See [`Space::resting_cells`].
    pub fn resting_cells(&self) -> CellSet {
        self.space.resting_cells()
    }

    pub fn way_into(&self, cell: Cell) -> Option<(Path, usize)> {
        let parents = self.parents.as_deref().unwrap_or(self.space.parents());
        let id = self.at(cell)?.id;
        let path = self.space.path_by(parents, id)?;
        let backwards = std::iter::successors(Some(id), |&id| Some(parents[id as usize]));
        let lost_for = backwards.take_while(|&id| !self.alive.contains(id as usize)).count();
        let fatal = path.moves.len() - lost_for;
        Some((path, fatal))
    }
}

/// The positions that play reaches if it ends with a solution, the nearest first; and each one's parent.
fn reachable_before_solving(space: &Space) -> (Vec<Id>, Vec<Id>) {
    let mut is_solved = Bits::new(space.len());
    for &id in space.solved() {
        is_solved.insert(id as usize);
    }
    let mut seen = Bits::new(space.len());
    let mut parents = memory::table(0, space.len());
    let mut order = memory::room_for(space.len());
    seen.insert(0);
    order.push(0);
    let mut done = 0;
    while let Some(&id) = order.get(done) {
        done += 1;
        for &next in if is_solved.contains(id as usize) { &[] } else { space.moves(id) } {
            if seen.insert(next as usize) {
                parents[next as usize] = id;
                order.push(next);
            }
        }
    }
    (order, parents)
}

/// Most moves lead to a higher number, so sweeping down from the highest settles nearly all positions in the order in
/// which they lie in memory. A breadth-first search over the reversed moves of the rest settles those.
fn can_be_solved(space: &Space, budget: &Budget) -> Result<Bits, Halt> {
    let mut alive = Bits::new(space.len());
    for &id in space.solved() {
        alive.insert(id as usize);
    }
    let mut doubtful: Vec<Id> = (0..space.len() as Id).rev().filter(|&id| !alive.contains(id as usize)).collect();
    let leads_on =
        |alive: &Bits, id| space.moves(id).iter().fold(false, |any, &next| any | alive.contains(next as usize));
    for _ in 0..SWEEPS {
        budget.check()?;
        let before = doubtful.len();
        doubtful.retain(|&id| !alive.insert_if(id as usize, leads_on(&alive, id)));
        if doubtful.len() == before {
            return Ok(alive);
        }
    }

    let mut reversed: Vec<(Id, Id)> =
        doubtful.iter().flat_map(|&id| space.moves(id).iter().map(move |&to| (to, id))).collect();
    reversed.sort_unstable();
    budget.check()?;
    let mut revived: Vec<Id> =
        doubtful.into_iter().filter(|&id| alive.insert_if(id as usize, leads_on(&alive, id))).collect();
    while let Some(id) = revived.pop() {
        let into = reversed[reversed.partition_point(|&(to, _)| to < id)..].iter().take_while(|&&(to, _)| to == id);
        revived.extend(into.map(|&(_, from)| from).filter(|&from| alive.insert(from as usize)));
    }
    Ok(alive)
}
