//! A solution as a row of arrows.

use egui::{Role, ScrollArea, Ui, vec2};

use super::widgets::plate;
use super::{surface, theme};
use crate::board::Piece;
use crate::picture::{Point, draw_chevron, draw_node};
use crate::search::Move;

const CHIP: f32 = 25.0;
const GAP: f32 = 3.0;
const MOST_ROWS: f32 = 3.5;

/// Returns the move that is pointed at, and the one that is clicked. A list that `grows` keeps its end in sight.
pub fn show(ui: &mut Ui, moves: &[Move], has_helpers: bool, grows: bool) -> (Option<usize>, Option<usize>) {
    let colors = theme::colors(ui);
    let mut lit = None;
    let mut clicked = None;
    let per_row = (((ui.available_width() + GAP) / (CHIP + GAP)) as usize).max(1);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let area =
            ScrollArea::vertical().id_salt("moves").max_height(MOST_ROWS * (CHIP + GAP)).min_scrolled_height(CHIP);
        area.auto_shrink([false, true]).stick_to_bottom(grows).show_rows(
            ui,
            CHIP,
            moves.len().div_ceil(per_row),
            |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| {
                        for (index, step) in moves.iter().enumerate().skip(row * per_row).take(per_row) {
                            let label = format!(
                                "Move {}: {} goes {} to {}",
                                index + 1,
                                Piece::robot(step.robot),
                                step.dir.name(),
                                step.to
                            );
                            let response = plate(ui, vec2(CHIP, CHIP), Role::Button, &label, None, colors.control);
                            let centre = surface::point(response.rect.center());
                            let palette = colors.palette;
                            surface::paint(ui.painter(), |pen| {
                                if has_helpers {
                                    draw_node(pen, palette, step.robot, centre, 10.0);
                                }
                                let (size, ink) =
                                    if has_helpers { (4.2, palette.on_robot) } else { (5.5, palette.paths[0]) };
                                draw_chevron(
                                    pen,
                                    step.dir,
                                    centre + Point::toward(step.dir) * (size / 2.0),
                                    size,
                                    2.0,
                                    ink,
                                );
                            });
                            lit = lit.or((response.hovered() || response.has_focus()).then_some(index));
                            clicked = clicked.or(response.on_hover_text(label).clicked().then_some(index));
                        }
                    });
                }
            },
        );
    });
    (lit, clicked)
}
