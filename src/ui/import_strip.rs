//! The strip above an imported board, which says how it was read.

use egui::{Align, Label, Layout, RichText, Ui};

use super::handle::Handle;
use super::theme;
use super::widgets::close_button;
use crate::board::Movement;
use crate::editor::import::Import;
use crate::editor::notice::brief;
use crate::editor::{ImportInput, Input};
use crate::format::printable;

/// More than the widest window shows.
const LONGEST: usize = 600;

pub fn show(ui: &mut Ui, editor: &Handle, import: &Import) {
    let colors = theme::colors(ui);
    let send = |input| editor.send(Input::Import(editor.document().id(), input));
    let line = |text: &str| RichText::new(printable(&brief(text, LONGEST)));
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if close_button(ui, "Dismiss").clicked() {
                send(ImportInput::Dismiss);
            }
            if !import.cells.is_empty() && ui.button("Legend…").on_hover_text("Change what the cells mean").clicked()
            {
                send(ImportInput::ChangeLegend);
            }
            for movement in [Movement::Walk, Movement::Slide] {
                let is_on = editor.board().setup.movement == movement;
                let button = ui.selectable_label(is_on, format!("{movement:?}"));
                if button.accessible_name(format!("Read as {movement:?}")).clicked() {
                    send(ImportInput::ReadAs(movement));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(line(&format!("Read as {}", import.summary))).truncate());
            });
        });
    });
    if let Some(lost) = &import.lost {
        ui.add(Label::new(line(&format!("Left out: {lost}")).color(colors.caution)).truncate());
    }
}
