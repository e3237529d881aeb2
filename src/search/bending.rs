//! One robot on a board where moves may bend, jump and wrap, but nothing changes: a graph over packed cells.

use super::graphs::{NOTE, ONE_AXIS, VERTICAL, index, turn_from, walk};
use super::{Graph, Node};
use crate::board::{Cell, Dir};
use crate::rules::{Action, Rules, Standing};

/// A run that ends at a barrier has met nothing that matters, and is the whole move. Any other is left to the rules.
///
/// The note to move along one axis (see `graphs`) holds only after such a run, and only if it set off from plain ground:
///
/// ```text
/// D . . v . . D      From the arrow, a robot can go left or right. But from the left end, going right is new: it
///       .            enters the arrow, and is sent down.
/// ```
#[derive(Clone, Copy)]
pub struct Bending<'a>(pub &'a Rules);

impl Bending<'_> {
    #[inline(never)]
    fn play(self, from: Cell, dir: Dir) -> Node {
        let standing = Standing { cells: &[from], robots: 1 };
        self.0.play_in_place(standing, &mut [], Action { robot: 0, dir }, &mut ()).map_or(from, |moved| moved.to).pack()
    }

    #[inline(always)]
    fn slide(self, from: Cell, vertical: bool, note: Node, visit: &mut impl FnMut(Node, usize)) {
        let dirs = if vertical { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] };
        let step = if vertical { Cell::new(1, 0) } else { Cell::new(0, 1) }.pack();
        let runs = self.0.runs_along(from, vertical);
        let ends = [from.pack() - Node::from(runs[0].cells) * step, from.pack() + Node::from(runs[1].cells) * step];
        for side in 0..2 {
            let is_whole = !runs[side].can_go_on && !self.0.is_on_open_rim(Cell::unpack(ends[side]));
            let next = if is_whole { ends[side] | note } else { self.play(from, dirs[side]) };
            visit(next, self.index(next));
        }
    }
}

impl Graph for Bending<'_> {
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
        let from = Cell::unpack(node);
        if self.0.is_reversible() {
            if !self.0.walks_beside_special(self.index(node)) && !self.0.is_on_open_rim(from) {
                return walk(self.0, node, visit);
            }
            for next in Dir::ALL.map(|dir| self.play(from, dir)) {
                visit(next, self.index(next));
            }
        } else if node & ONE_AXIS != 0 {
            let vertical = node & VERTICAL != 0;
            self.slide(from, vertical, turn_from(vertical), &mut visit);
        } else {
            let notes = if self.0.grid()[from].is_special() { 0 } else { NOTE };
            self.slide(from, true, turn_from(true) & notes, &mut visit);
            self.slide(from, false, turn_from(false) & notes, &mut visit);
        }
    }
}
