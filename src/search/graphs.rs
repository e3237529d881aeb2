//! The robot's moves as graphs over packed cells.

use super::{Graph, Node};
use crate::board::{Cell, Dir, Size};
use crate::rules::Rules;

/// From a cell to where each move ends.
pub struct Forward<'a>(pub &'a Rules);

/// From a cell to each cell that has a move which ends on it.
pub struct Backward<'a>(pub &'a Rules);

/// A graph in which only the nodes that pass a test have successors.
pub struct Pruned<G, F>(pub G, pub F);

#[inline(always)]
fn index(size: Size, node: Node) -> usize {
    size.index(Cell::unpack(node))
}

impl Graph for Forward<'_> {
    fn bound(&self) -> usize {
        self.0.size().count()
    }

    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        index(self.0.size(), node)
    }

    #[inline(always)]
    fn successors(&self, node: Node, mut visit: impl FnMut(Node)) {
        let [up, down, left, right] = self.0.landings(Cell::unpack(node));
        visit(up.pack());
        visit(down.pack());
        visit(left.pack());
        visit(right.pack());
    }

    #[inline(always)]
    fn may_lead(&self, from: Node, to: Node) -> bool {
        let (from, to) = (Cell::unpack(from), Cell::unpack(to));
        from.row == to.row || from.col == to.col
    }
}

impl Graph for Backward<'_> {
    fn bound(&self) -> usize {
        self.0.size().count()
    }

    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        index(self.0.size(), node)
    }

    #[inline(always)]
    fn successors(&self, node: Node, mut visit: impl FnMut(Node)) {
        let to = Cell::unpack(node);
        for dir in Dir::ALL {
            (0..self.0.origins(to, dir)).for_each(|behind| visit(to.ahead(dir.opposite(), behind + 1).pack()));
        }
    }
}

impl<G: Graph, F: Fn(Cell) -> bool> Graph for Pruned<G, F> {
    fn bound(&self) -> usize {
        self.0.bound()
    }

    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        self.0.index(node)
    }

    #[inline(always)]
    fn successors(&self, node: Node, visit: impl FnMut(Node)) {
        if self.1(Cell::unpack(node)) {
            self.0.successors(node, visit);
        }
    }
}
