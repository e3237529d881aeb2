//! The robots' colours, and which of them must reach the goal.

use egui::{Color32, Grid, Role, Ui, vec2};

use crate::analysis::{capitalised, robot_name};
use crate::board::{Board, RobotColour};
use crate::editor::{DocumentId, Input};
use crate::picture::RobotLook;
use crate::ui::handle::Handle;
use crate::ui::widgets::plate;
use crate::ui::{surface, theme};

const SWATCH: f32 = 28.0;

/// A row for each robot. They are in the order of their cells, which no choice here changes.
pub fn show(ui: &mut Ui, editor: &Handle, document: DocumentId, board: &Board) {
    let mut robots: Vec<_> = board.pieces().iter().filter_map(|(piece, cell)| Some((cell, piece.number()?))).collect();
    robots.sort();
    Grid::new("robots").spacing([14.0, 4.0]).show(ui, |ui| {
        ui.weak("Must reach the goal");
        ui.weak("Colour");
        ui.end_row();
        for (cell, number) in robots {
            let name = capitalised(&robot_name(board, number));
            if ui.radio(number == 0, format!("{name} at {cell}")).clicked() {
                editor.send(Input::MakeTheRobot(document, number));
            }
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for colour in RobotColour::in_the_games_order() {
                    let label = format!("{} at {cell}", capitalised(colour.name()));
                    if swatch(ui, colour, &label, board.colour_of(number) == colour) {
                        editor.send(Input::SetColour(document, number, colour));
                    }
                }
            });
            ui.end_row();
        }
    });
}

/// Returns whether it is clicked.
fn swatch(ui: &mut Ui, colour: RobotColour, label: &str, is_on: bool) -> bool {
    let colors = theme::colors(ui);
    let fill = if is_on { colors.selected } else { Color32::TRANSPARENT };
    let response = plate(ui, vec2(SWATCH, SWATCH), Role::Button, label, Some(is_on), fill);
    let look = RobotLook::coloured(colors.palette, colour);
    let size = if is_on { SWATCH } else { SWATCH * 0.48 };
    surface::paint(ui.painter(), |pen| look.draw(pen, colors.palette, surface::point(response.rect.center()), size));
    response.on_hover_text(colour.name()).clicked()
}
