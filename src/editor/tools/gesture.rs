//! Pressing, dragging and letting go on a board. Points are in columns and rows.

use super::hit::{cell_at, is_on_body, nearest_cell};
use super::{Brush, Floating, Ink, PaintError, Selection, Tool, Toolbox};
use crate::board::{Area, Board, Cell, Piece, Target};
use crate::picture::Point;

/// What a press comes to.
pub enum Press {
    Nothing,
    Refused(PaintError),
    Later(Deferred),
    /// A drag begins, and may already have changed something.
    Drag(Box<Gesture>, Option<Box<Change>>),
}

/// A click that may take long, and so is left to a task.
pub enum Deferred {
    Fill(Ink, Cell),
    Aim(Target),
}

/// What a drag has done so far.
pub enum Change {
    /// With its name in the history.
    Board(&'static str, Board),
    Select(Option<Selection>),
    Float(Floating),
}

/// A drag under way.
#[derive(Debug)]
pub struct Gesture {
    kind: Kind,
    /// The board as it was at the press.
    pub base: Board,
    start: Point,
    last: Point,
    has_left_its_cell: bool,
    /// Begun with Enter, so the cell cursor drags it.
    pub by_keyboard: bool,
    /// Why it does nothing where it now is.
    pub refusal: Option<PaintError>,
}

#[derive(Debug)]
enum Kind {
    Freehand(Ink),
    Shape(Ink, Tool),
    /// A portal at the press, and its twin where the drag ends.
    Portals(Ink),
    /// A piece that was under the pointer, which a click with the eraser takes off instead.
    Carry {
        piece: Piece,
        erases: bool,
    },
    /// A piece that the brush has just put down.
    Place(Piece),
    /// A target, which the press has put down.
    Stamp,
    Marquee,
    Shift(Box<Floating>),
}

impl Gesture {
    /// A button goes down: the secondary one `erases`. `selected` lifts the selection, if the press is inside it.
    pub fn press(
        board: &Board,
        toolbox: Toolbox,
        point: Point,
        erases: bool,
        selected: impl FnOnce(Cell) -> Option<Floating>,
    ) -> Press {
        let Toolbox { tool, .. } = toolbox;
        let ink = toolbox.ink(erases);
        let under = cell_at(board.size(), point);
        if under.is_none() && (ink.piece(board).is_some() || matches!(tool, Tool::Fill | Tool::Pick)) {
            return Press::Nothing;
        }
        if let Some(target) = toolbox.aims_at(board, point).filter(|_| !erases) {
            return Press::Later(Deferred::Aim(target));
        }
        // A wall can be drawn right beside a piece, a target put under one, and one locked with its cell.
        let lays_target = ink.lays_targets() && !matches!(tool, Tool::Select | Tool::Pick);
        let locks = ink.locks() && !matches!(tool, Tool::Select | Tool::Pick);
        let grabs = !lays_target && !locks && (ink.brush != Brush::Wall || is_on_body(point));
        let held = under.filter(|_| grabs).and_then(|cell| board.pieces().at(cell)).filter(|_| !erases);
        let floating = under.filter(|_| tool == Tool::Select && !erases).and_then(selected);
        let kind = match (floating, held, tool, ink.piece(board)) {
            (Some(floating), ..) => Kind::Shift(Box::new(floating)),
            (_, Some(piece), ..) => Kind::Carry { piece, erases: tool == Tool::Eraser },
            (.., Tool::Pick, _) if !erases => return Press::Nothing,
            (.., Tool::Select, _) if !erases => Kind::Marquee,
            (.., Some(piece)) => Kind::Place(piece),
            _ if lays_target => Kind::Stamp,
            _ if ink.lays_portals() && under.is_none() => return Press::Nothing,
            _ if ink.lays_portals() => Kind::Portals(ink),
            (.., Tool::Fill, _) if ink.terrain().is_some() || locks => {
                return Press::Later(Deferred::Fill(ink, nearest_cell(board.size(), point)));
            }
            (.., Tool::Line | Tool::Rectangle | Tool::FilledRectangle, _) => Kind::Shape(ink, tool),
            _ => Kind::Freehand(ink),
        };

        let base = board.clone();
        let mut gesture =
            Self { kind, base, start: point, last: point, has_left_its_cell: false, by_keyboard: false, refusal: None };
        let change = match gesture.kind {
            Kind::Freehand(_) | Kind::Place(_) | Kind::Stamp => {
                let mut clicked = board.clone();
                if let Err(refusal) = ink.click(&mut clicked, point) {
                    return Press::Refused(refusal);
                }
                Some(Change::Board(gesture.label(), clicked))
            }
            _ => gesture.follow(board, point),
        };
        Press::Drag(Box::new(gesture), change.map(Box::new))
    }

    fn label(&self) -> &'static str {
        match self.kind {
            Kind::Freehand(_) => "stroke",
            Kind::Shape(..) => "shape",
            Kind::Portals(_) => "portals",
            Kind::Stamp => "target",
            Kind::Carry { .. } | Kind::Place(_) => "move piece",
            Kind::Marquee | Kind::Shift(_) => "move",
        }
    }

    /// Whether going on to `point` can change anything.
    pub fn heeds(&self, point: Point) -> bool {
        match self.kind {
            Kind::Freehand(_) => self.last != point,
            _ => self.last.row_col() != point.row_col(),
        }
    }

    /// Goes on to `point`, from the board as it is `now`.
    pub fn follow(&mut self, now: &Board, point: Point) -> Option<Change> {
        let size = self.base.size();
        let from = self.start.row_col();
        let to = point.row_col();
        let area = Area::between(nearest_cell(size, self.start), nearest_cell(size, point));
        let last = std::mem::replace(&mut self.last, point);
        self.has_left_its_cell |= from != to;

        let mut board = if matches!(self.kind, Kind::Freehand(_)) { now.clone() } else { self.base.clone() };
        match self.kind {
            Kind::Freehand(ink) => ink.drag(&mut board, last, point),
            Kind::Portals(ink) => {
                self.refusal = ink.portals(&mut board, nearest_cell(size, self.start), nearest_cell(size, point)).err();
            }
            Kind::Shape(ink, _) if !self.has_left_its_cell && ink.turning(&board, area.min).is_some() => {
                ink.click(&mut board, point).ok()?
            }
            Kind::Shape(ink, Tool::Line) => ink.line(&mut board, self.start, point),
            Kind::Shape(ink, tool) => ink.rectangle(&mut board, area, tool == Tool::FilledRectangle),
            // A new helper or block has no cell to give in exchange, and stays where it last could stand.
            Kind::Carry { piece, .. } | Kind::Place(piece) => {
                board.place_or_swap(piece, nearest_cell(size, point)).ok()?
            }
            Kind::Stamp => return None,
            Kind::Marquee => return Some(Change::Select(self.has_left_its_cell.then_some(Selection::of(area)))),
            Kind::Shift(ref floating) => {
                let moved = || Change::Float(Floating::clone(floating).moved((to.0 - from.0, to.1 - from.1)));
                return self.has_left_its_cell.then(moved);
            }
        }
        Some(Change::Board(self.label(), board))
    }

    /// Strokes skip pieces, but a click that erases, and has found nothing else to erase, takes the piece or the target here.
    pub fn erased_cell(&self, now: &Board) -> Option<Cell> {
        let erases = match self.kind {
            Kind::Freehand(ink) | Kind::Shape(ink, _) => ink.erases && !ink.locks() && *now == self.base,
            Kind::Carry { erases, .. } => erases,
            Kind::Portals(_) | Kind::Place(_) | Kind::Stamp | Kind::Marquee | Kind::Shift(_) => false,
        };
        cell_at(self.base.size(), self.start).filter(|_| erases && !self.has_left_its_cell)
    }

    /// The selection that it moves, as it was at the press.
    pub fn floating(&self) -> Option<&Floating> {
        if let Kind::Shift(floating) = &self.kind { Some(floating) } else { None }
    }

    /// Whether, from the keyboard, one Enter is the whole of it.
    pub fn is_a_click(&self) -> bool {
        matches!(self.kind, Kind::Freehand(_) | Kind::Place(_) | Kind::Stamp | Kind::Carry { erases: true, .. })
    }
}
