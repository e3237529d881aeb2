//! The robot's moves on a plain board, as graphs over packed cells.
//!
//! A robot that has slid along a row and halted at a barrier gains nothing by moving along that row again: the cell
//! it came from has been everywhere that it could go. So a node may carry a note to move only along one axis, which
//! halves the work. A bare cell is a node that moves along both.
//!
//! Nodes of one axis lead to nodes of the other, so a wave has them in long runs, and a branch on the note is free.

use super::{Graph, Node};
use crate::board::{Cell, Size};
use crate::rules::Rules;

/// The note on a node, in bits that a packed cell leaves free.
pub(super) const ONE_AXIS: Node = 1 << 15;
pub(super) const VERTICAL: Node = 1 << 14;
pub(super) const NOTE: Node = ONE_AXIS | VERTICAL;
/// What a step right, and a step down, add to a packed cell.
const STEPS: [Node; 2] = [Cell::new(0, 1).pack(), Cell::new(1, 0).pack()];

/// From a cell to where each move ends.
#[derive(Clone, Copy)]
pub struct Forward<'a>(pub &'a Rules);

/// From a cell to each cell that has a move which ends on it.
#[derive(Clone, Copy)]
pub struct Backward<'a>(pub &'a Rules);

/// The cells of a board with no moves between them, to hold waves that were found in another way.
pub(super) struct Cells(pub Size);

impl Graph for Cells {
    fn bound(&self) -> usize {
        self.0.count()
    }

    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        index(self.0, node)
    }

    fn successors(&self, _: Node, _: impl FnMut(Node, usize)) {}
}

/// A graph in which only the nodes that pass a test have successors.
pub struct Pruned<G, F>(pub G, pub F);

#[inline(always)]
pub(super) fn index(size: Size, node: Node) -> usize {
    size.index(Cell::unpack(node))
}

/// The note for a node that was reached along one axis.
#[inline(always)]
pub(super) fn turn_from(vertical: bool) -> Node {
    if vertical { ONE_AXIS } else { ONE_AXIS | VERTICAL }
}

/// Walking is the same forwards and backwards.
#[inline(always)]
pub(super) fn walk(rules: &Rules, node: Node, mut visit: impl FnMut(Node, usize)) {
    let at = index(rules.size(), node);
    let [up, down, left, right] = rules.walks_from(at);
    visit(node.wrapping_sub(STEPS[1]), at.wrapping_add_signed(up));
    visit(node + STEPS[1], at.wrapping_add_signed(down));
    visit(node.wrapping_sub(STEPS[0]), at.wrapping_add_signed(left));
    visit(node + STEPS[0], at.wrapping_add_signed(right));
}

impl Forward<'_> {
    #[inline(always)]
    fn slide(self, node: Node, vertical: bool, visit: &mut impl FnMut(Node, usize)) {
        let from = node & !NOTE;
        let at = index(self.0.size(), node);
        let step = STEPS[usize::from(vertical)];
        let stride = if vertical { usize::from(self.0.size().width()) } else { 1 };
        let [back, forth] = self.0.moves_along(Cell::unpack(node), vertical);
        let note = |can_go_on: bool| if can_go_on { 0 } else { turn_from(vertical) };
        visit((from - Node::from(back.cells) * step) | note(back.can_go_on), at - usize::from(back.cells) * stride);
        visit((from + Node::from(forth.cells) * step) | note(forth.can_go_on), at + usize::from(forth.cells) * stride);
    }
}

impl Graph for Forward<'_> {
    fn is_dense(&self) -> bool {
        self.0.is_reversible()
    }

    fn bound(&self) -> usize {
        self.0.size().count()
    }

    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        index(self.0.size(), node)
    }

    #[inline(always)]
    fn successors(&self, node: Node, mut visit: impl FnMut(Node, usize)) {
        if self.0.is_reversible() {
            return walk(self.0, node, visit);
        }
        if node & NOTE != ONE_AXIS {
            self.slide(node, true, &mut visit);
        }
        if node & VERTICAL == 0 {
            self.slide(node, false, &mut visit);
        }
    }

    #[inline(always)]
    fn may_lead(&self, from: Node, to: Node) -> bool {
        let from = Cell::unpack(from);
        let to = Cell::unpack(to);
        (from.row == to.row) | (from.col == to.col)
    }
}

impl Backward<'_> {
    /// The origins along one axis of a cell that does not always halt. They all lie on one side of it.
    #[inline(always)]
    fn one_side(self, node: Node, vertical: bool, visit: &mut impl FnMut(Node, usize)) {
        let [before, after] = self.0.origins_along(Cell::unpack(node), vertical, false);
        self.line(node, vertical, before > 0, before + after, visit);
    }

    /// Visits the `count` cells on one side of `node`, of which only the last can be one that always halts.
    #[inline(always)]
    fn line(self, node: Node, vertical: bool, is_before: bool, count: u16, visit: &mut impl FnMut(Node, usize)) {
        let sign = if is_before { -1 } else { 1 };
        let step = STEPS[usize::from(vertical)] as i32;
        let stride = if vertical { self.0.size().width() as isize } else { 1 };
        let mut next = node & !NOTE;
        let mut at = index(self.0.size(), node);
        let last = next.wrapping_add_signed(sign * step * i32::from(count));
        next |= if self.0.always_halts(Cell::unpack(last)) { 0 } else { turn_from(vertical) };
        for _ in 0..count {
            next = next.wrapping_add_signed(sign * step);
            at = at.wrapping_add_signed(sign as isize * stride);
            visit(next, at);
        }
    }
}

impl Graph for Backward<'_> {
    fn is_dense(&self) -> bool {
        self.0.is_reversible()
    }

    fn bound(&self) -> usize {
        self.0.size().count()
    }

    #[inline(always)]
    fn index(&self, node: Node) -> usize {
        index(self.0.size(), node)
    }

    #[inline(always)]
    fn successors(&self, node: Node, mut visit: impl FnMut(Node, usize)) {
        let to = Cell::unpack(node);
        if self.0.is_reversible() {
            walk(self.0, node, visit);
        } else if node & ONE_AXIS != 0 {
            if node & VERTICAL != 0 {
                self.one_side(node, true, &mut visit);
            } else {
                self.one_side(node, false, &mut visit);
            }
        } else {
            for vertical in [true, false] {
                let [before, after] = self.0.origins_along(to, vertical, self.0.always_halts(to));
                self.line(node, vertical, true, before, &mut visit);
                self.line(node, vertical, false, after, &mut visit);
            }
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
    fn successors(&self, node: Node, visit: impl FnMut(Node, usize)) {
        if self.1(Cell::unpack(node)) {
            self.0.successors(node, visit);
        }
    }
}
