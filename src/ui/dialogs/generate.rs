//! The generator's form, and the boards that it has found.

use egui::{Align2, ComboBox, DragValue, Grid, Label, ProgressBar, Rect, RichText, Role, Ui, vec2};

use super::controls::{buttons, size_fields};
use crate::board::{Finish, MAX_HELPERS, Symmetry};
use crate::editor::generator::{Generator, Settings};
use crate::editor::notice::sentence;
use crate::editor::{Input, Reply};
use crate::ui::handle::Handle;
use crate::ui::widgets::plate;
use crate::ui::{surface, theme};

pub(super) fn show(ui: &mut Ui, editor: &Handle) -> Option<Reply> {
    let generator = editor.generator();
    let colors = theme::colors(ui);
    let is_running = generator.progress().is_some();
    let mut settings = generator.settings;
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    let picked = ui.horizontal_top(|ui| {
        ui.add_enabled_ui(!is_running, |ui| form(ui, &mut settings));
        ui.add_space(10.0);
        ui.vertical(|ui| gallery(ui, generator)).inner
    });
    if settings != generator.settings {
        editor.send(Input::SetUpGenerator(settings));
    }
    let refusal = settings.request.validate().err();
    match (generator.progress(), refusal) {
        (Some(share), _) => ui.add(ProgressBar::new(share).desired_height(16.0)).accessible_name("Progress"),
        (None, Some(refusal)) => ui.colored_label(colors.bad, sentence(refusal)),
        (None, None) if !generator.has_run() => ui.label(" "),
        (None, None) if generator.is_met => ui.weak("Pick a board to open it."),
        (None, None) => ui.colored_label(colors.caution, "No board met the request. The closest, if any, is shown."),
    };
    match buttons(ui, &[if is_running { "Cancel" } else { "Generate boards" }, "Close"]) {
        Some(Reply::ACCEPT) if is_running => editor.send(Input::StopGenerator),
        Some(Reply::ACCEPT) if refusal.is_none() => editor.send(Input::StartGenerator),
        Some(Reply::ACCEPT) | None => {}
        Some(_) => return Some(Reply::Dismiss),
    }
    editor.send(Input::TakeGenerated(picked.inner?));
    Some(Reply::Dismiss)
}

fn form(ui: &mut Ui, Settings { request, moves, seconds, keeps_seed }: &mut Settings) {
    let row = |ui: &mut Ui, name: &str, contents: &mut dyn FnMut(&mut Ui)| {
        ui.weak(name);
        ui.horizontal(contents);
        ui.end_row();
    };
    let is_alone = request.helpers == 0;
    Grid::new("request").spacing([12.0, 7.0]).show(ui, |ui| {
        row(ui, "Size", &mut |ui| size_fields(ui, &mut request.size));
        row(ui, "Moves", &mut |ui| {
            let mut is_hardest = request.wanted.moves.is_none();
            ui.add_enabled(!is_hardest, DragValue::new(&mut moves.min).range(1..=1_000_000))
                .accessible_name("Fewest moves");
            ui.weak("to");
            ui.add_enabled(!is_hardest, DragValue::new(&mut moves.max).range(moves.min..=1_000_000))
                .accessible_name("Most moves");
            ui.checkbox(&mut is_hardest, "Hardest");
            moves.max = moves.max.max(moves.min);
            request.wanted.moves = (!is_hardest).then_some(*moves);
        });
        row(ui, "With", &mut |ui| {
            request.wanted.unique &= is_alone;
            request.wanted.no_traps &= is_alone;
            ui.add_enabled_ui(is_alone, |ui| {
                ui.checkbox(&mut request.wanted.unique, "One solution");
                ui.checkbox(&mut request.wanted.no_traps, "No traps");
            });
        });
        row(ui, "Obstacles", &mut |ui| {
            let mut is_exact = request.obstacles.is_some();
            let mut count = request.obstacles.unwrap_or(request.size.count() / 8);
            ui.checkbox(&mut is_exact, "Exactly");
            ui.add_enabled(is_exact, DragValue::new(&mut count)).accessible_name("Number of obstacles");
            request.obstacles = is_exact.then_some(count);
        });
        row(ui, "Also use", &mut |ui| {
            ui.add_enabled_ui(is_alone, |ui| {
                ui.checkbox(&mut request.materials.rough, "Rough");
                ui.checkbox(&mut request.materials.pits, "Pits");
                ui.checkbox(&mut request.materials.walls, "Walls");
            });
        });
        row(ui, "Symmetry", &mut |ui| {
            request.symmetry = if is_alone { request.symmetry } else { Symmetry::Off };
            ui.add_enabled_ui(is_alone, |ui| {
                let list = ComboBox::from_id_salt("symmetry").selected_text(request.symmetry.name());
                let options = |ui: &mut Ui| {
                    Symmetry::ALL.map(|symmetry| ui.selectable_value(&mut request.symmetry, symmetry, symmetry.name()))
                };
                list.show_ui(ui, options).response.accessible_name("Symmetry of the board");
            });
        });
        row(ui, "Finish", &mut |ui| {
            ui.selectable_value(&mut request.finish, Finish::Stop, "Stop");
            ui.selectable_value(&mut request.finish, Finish::Pass, "Pass");
        });
        row(ui, "Helpers", &mut |ui| {
            ui.add(DragValue::new(&mut request.helpers).range(0..=MAX_HELPERS).speed(0.05))
                .accessible_name("Number of helpers");
        });
        row(ui, "At most", &mut |ui| {
            ui.add(DragValue::new(seconds).range(1..=3600).suffix(" s")).accessible_name("Seconds");
        });
        row(ui, "Seed", &mut |ui| {
            ui.add_enabled(*keeps_seed, DragValue::new(&mut request.seed)).accessible_name("Seed number");
            ui.checkbox(keeps_seed, "Keep");
        });
    });
}

fn gallery(ui: &mut Ui, generator: &Generator) -> Option<usize> {
    let colors = theme::colors(ui);
    let mut picked = None;
    let size = vec2(((ui.available_width() - 8.0) / 2.0).max(60.0), 104.0);
    if generator.found.is_empty() {
        ui.add_sized([ui.available_width(), 3.0 * size.y], Label::new(RichText::new("The boards appear here.").weak()));
    }
    for (row, pair) in generator.found.chunks(2).enumerate() {
        ui.horizontal(|ui| {
            for (column, (found, thumbnail)) in pair.iter().enumerate() {
                let index = 2 * row + column;
                let rating = found.rating;
                let response =
                    plate(ui, size, Role::Button, &format!("Board {}: {rating}", index + 1), None, colors.control);
                let picture = Rect::from_min_max(response.rect.min, response.rect.max - vec2(0.0, 16.0)).shrink(6.0);
                surface::paint(ui.painter(), |pen| thumbnail.draw(pen, colors.palette, surface::from_egui(picture)));
                let choices = rating.choices.map_or(String::new(), |choices| format!(", {choices} choices"));
                ui.painter().text(
                    response.rect.center_bottom() - vec2(0.0, 4.0),
                    Align2::CENTER_BOTTOM,
                    format!("{:#}{choices}", rating.verdict),
                    theme::regular(11.5),
                    colors.text,
                );
                picked = picked.or(response.on_hover_text(rating.to_string()).clicked().then_some(index));
            }
        });
    }
    picked
}
