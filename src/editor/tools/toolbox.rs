//! The tool, the brush and the symmetry in hand, which all tabs share.

use super::hit::{cell_at, is_on_body};
use super::{Brush, Ink, Tool};
use crate::board::{Board, Piece, Symmetry, Target, Terrain};
use crate::picture::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toolbox {
    pub tool: Tool,
    pub brush: Brush,
    pub symmetry: Symmetry,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tool: Tool::Brush, brush: Brush::Ground(Terrain::Obstacle), symmetry: Symmetry::Off }
    }
}

impl Toolbox {
    /// What the tool paints with, or with the secondary button `erases`.
    pub fn ink(self, erases: bool) -> Ink {
        let brush = if self.tool == Tool::Eraser { Brush::Ground(Terrain::Floor) } else { self.brush };
        Ink { brush, erases: erases || self.tool == Tool::Eraser, symmetry: self.symmetry }
    }

    /// Takes up a kind of brush. An arrow or a mirror that is already in hand turns, and a target changes its colour.
    pub fn use_brush(&mut self, brush: Brush) {
        let is_in_hand = self.brush.kind() == brush && self.paints();
        self.take_up(self.brush.next_variant().filter(|_| is_in_hand).unwrap_or(brush));
    }

    fn paints(self) -> bool {
        !matches!(self.tool, Tool::Eraser | Tool::Select | Tool::Pick)
    }

    pub fn take_up(&mut self, brush: Brush) {
        self.brush = brush;
        if !self.paints() {
            self.tool = Tool::Brush;
        }
    }

    /// Takes up what is under `point` as the brush; on bare floor, the eraser.
    pub fn pick(&mut self, board: &Board, point: Point) {
        match Brush::at(board, point) {
            Some(brush) => self.take_up(brush),
            None => self.tool = Tool::Eraser,
        }
    }

    /// The target that a plain click at `point` makes the goal. Tools that have a use for its cell leave it alone.
    pub fn aims_at(self, board: &Board, point: Point) -> Option<Target> {
        let target = board.target_at(cell_at(board.size(), point)?)?;
        let is_free = matches!(board.pieces().at(target.cell), None | Some(Piece::Goal));
        let has_other_use = match self.brush {
            Brush::Ground(_) | Brush::Goal => false,
            Brush::Wall => !is_on_body(point),
            _ => true,
        };
        (is_free && self.paints() && !has_other_use).then_some(target)
    }

    pub fn next_symmetry(&mut self) {
        self.symmetry = Symmetry::ALL[(self.symmetry as usize + 1) % Symmetry::ALL.len()];
    }
}
