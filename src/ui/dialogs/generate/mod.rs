//! The generator's dialog: its form, and beside it the boards that it has found.

mod form;
mod gallery;

use egui::{Align, Button, Layout, ProgressBar, ScrollArea, Ui, vec2};

use super::controls::buttons;
use crate::editor::Reply;
use crate::editor::generator::{Generator, GeneratorInput, Standing};
use crate::editor::notice::sentence;
use crate::ui::handle::Handle;
use crate::ui::theme;

pub(super) const WIDTH: f32 = 1170.0;
const FORM_WIDTH: f32 = 282.0;
const MOST_HEIGHT: f32 = 760.0;
/// What the dialog's frame, its title and its buttons take of the window's height.
const SURROUNDINGS: f32 = 150.0;

pub(super) fn show(ui: &mut Ui, editor: &Handle) -> Option<Reply> {
    let generator = editor.generator();
    let height = (ui.ctx().content_rect().height() - SURROUNDINGS).clamp(120.0, MOST_HEIGHT);
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    let pane = |name: &str| ScrollArea::vertical().id_salt(name).auto_shrink(false);
    let mut asked = None;
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(FORM_WIDTH, height), Layout::top_down(Align::Min), |ui| {
            pane("form").show(ui, |ui| form::show(ui, editor));
        });
        ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::top_down(Align::Min), |ui| {
            asked = pane("gallery").show(ui, |ui| gallery::show(ui, generator, height)).inner;
        });
    });

    let is_running = generator.progress().is_some();
    let row = Layout::right_to_left(Align::Center);
    let pressed = ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), row, |ui| {
        let labels = [if is_running { "Stop" } else { "Other boards" }, "Close"];
        let pressed = ui.allocate_ui(vec2(170.0, 28.0), |ui| buttons(ui, &labels)).inner;
        let label = if editor.library().pack().is_some() { "Add all to the pack" } else { "Open all" };
        let has_several = !is_running && generator.cards().len() > 1;
        if ui.add_enabled(has_several, Button::new(label).min_size(vec2(0.0, 28.0))).clicked() {
            asked = Some(GeneratorInput::TakeAll);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| standing(ui, generator));
        pressed
    });
    let input = match pressed.inner {
        Some(Reply::ACCEPT) if is_running => GeneratorInput::Stop,
        Some(Reply::ACCEPT) => GeneratorInput::Start,
        Some(_) => return Some(Reply::Dismiss),
        None => asked?,
    };
    let closes = matches!(input, GeneratorInput::Try(_) | GeneratorInput::TakeAll);
    editor.send(input);
    closes.then_some(Reply::Dismiss)
}

fn standing(ui: &mut Ui, generator: &Generator) {
    let colors = theme::colors(ui);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
    match generator.standing() {
        Standing::NotBegun => ui.label(" "),
        Standing::Running => {
            let bar = ProgressBar::new(generator.progress().unwrap_or(1.0)).desired_height(8.0);
            ui.add(bar.desired_width(FORM_WIDTH.min(ui.available_width()))).accessible_name("Progress")
        }
        Standing::Refused(refusal) => ui.colored_label(colors.bad, sentence(refusal)),
        Standing::NotMet(shortfall) => ui.colored_label(colors.caution, sentence(shortfall)),
        Standing::Met => ui.weak("Click a board to try it. The others stay here."),
    };
}
