//! A solution as a row of arrows.

use egui::{Response, Role, ScrollArea, Ui, vec2};

use super::handle::Handle;
use super::widgets::plate;
use super::{surface, theme};
use crate::analysis::robot_name;
use crate::board::Board;
use crate::editor::document::Highlight;
use crate::editor::{Play, View};
use crate::picture::{Point, Rect, RobotLook, draw_chevron};
use crate::search::Move;

const CHIP: f32 = 25.0;
const GAP: f32 = 3.0;
const MOST_ROWS: f32 = 3.5;

/// Moves to list.
struct List<'a> {
    board: &'a Board,
    moves: &'a [Move],
    is_kick: &'a dyn Fn(usize) -> bool,
    has_helpers: bool,
    /// The move that is stepped to.
    current: Option<usize>,
    /// It keeps its end in sight.
    grows: bool,
}

/// The solution on show, if there is one. Returns the move that is pointed at.
pub fn show_solution(ui: &mut Ui, editor: &Handle) -> Option<Highlight> {
    let path = &editor.document().route()?.path;
    let list = List {
        board: editor.board(),
        moves: &path.moves,
        is_kick: &|index| path.is_kick(index),
        has_helpers: editor.board().has_helpers(),
        current: editor.document().insight.stepped_to,
        grows: false,
    };
    let mut lit = None;
    list.show(ui, |index, chip| {
        if chip.hovered() || chip.has_focus() {
            lit.get_or_insert(Highlight::Move(index));
        }
        if chip.clicked() {
            editor.send(View::ShowCell(path.moves[index].to));
        }
    });
    lit
}

pub fn show_played(ui: &mut Ui, board: &Board, play: &Play) {
    let is_kick = &|index| play.is_kick(index);
    let has_helpers = play.robots().len() > 1;
    List { board, moves: play.moves_made(), is_kick, has_helpers, current: None, grows: true }.show(ui, |_, _| {});
}

impl List<'_> {
    /// `heed` is told of each chip in sight.
    fn show(&self, ui: &mut Ui, mut heed: impl FnMut(usize, Response)) {
        let per_row = (((ui.available_width() + GAP) / (CHIP + GAP)) as usize).max(1);
        let mut area = ScrollArea::vertical().id_salt("moves").auto_shrink([false, true]).stick_to_bottom(self.grows);
        if let Some(index) = self.current {
            area = area.vertical_scroll_offset((index / per_row).saturating_sub(1) as f32 * (CHIP + GAP));
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, GAP);
            let area = area.max_height(MOST_ROWS * (CHIP + GAP)).min_scrolled_height(CHIP);
            area.show_rows(ui, CHIP, self.moves.len().div_ceil(per_row), |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| {
                        for index in (row * per_row..self.moves.len()).take(per_row) {
                            heed(index, self.chip(ui, index));
                        }
                    });
                }
            });
        });
    }

    /// A kick's arrow is in a frame like a block's.
    fn chip(&self, ui: &mut Ui, index: usize) -> Response {
        let colors = theme::colors(ui);
        let palette = colors.palette;
        let Move { robot, dir, to, .. } = self.moves[index];
        let is_kick = (self.is_kick)(index);
        let deed =
            if is_kick { format!("kicks a block {}", dir.name()) } else { format!("goes {} to {to}", dir.name()) };
        let label = format!("Move {}: {} {deed}", index + 1, robot_name(self.board, robot));
        let look = RobotLook::of(self.board, palette, robot);
        let fill = if self.current == Some(index) { colors.selected } else { colors.control };
        let response = plate(ui, vec2(CHIP, CHIP), Role::Button, &label, None, fill);
        let centre = surface::point(response.rect.center());
        surface::paint(ui.painter(), |pen| {
            if is_kick {
                pen.outline(&Rect::around(centre, CHIP - 4.0, CHIP - 4.0).corners(), 2.0, palette.block);
            }
            if self.has_helpers {
                look.draw_node(pen, centre, 10.0);
            }
            let (size, ink) = if self.has_helpers { (4.2, look.ink) } else { (5.5, look.path) };
            draw_chevron(pen, dir, centre + Point::toward(dir) * (size / 2.0), size, 2.0, ink);
        });
        response.on_hover_text(label)
    }
}
