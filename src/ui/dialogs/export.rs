//! The export form.

use egui::{DragValue, Grid, Ui};

use super::controls::buttons;
use crate::board::Board;
use crate::editor::Reply;
use crate::editor::prompt::{Content, ExportForm};
use crate::export::{Look, PIXELS, Target};
use crate::format::text::Spelling;

const FORMATS: [(Target, &str, &str); 7] = [
    (Target::Png, "PNG", "A picture."),
    (Target::Svg, "SVG", "A picture that scales."),
    (Target::Json, "JSON", "The board and its solution, for a game to load."),
    (Target::Tmx, "Tiled", "A map, with its tile set's image beside it."),
    (Target::Text(Spelling::Letters), "Letters", "Rows of . D R G, one a line."),
    (Target::Text(Spelling::QuotedList), "Quoted list", "Rows as a list of strings, for source code."),
    (Target::Text(Spelling::Maze), "0/1 maze", "1 for floor, from the top left to the bottom right."),
];

pub(super) fn show(ui: &mut Ui, board: &Board, form: &mut ExportForm) -> Option<Reply> {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (target, name, _) in FORMATS {
            ui.selectable_value(&mut form.target, target, name);
        }
    });
    ui.weak(FORMATS.iter().find(|(target, ..)| *target == form.target).map_or("", |&(.., purpose)| purpose));
    ui.add_enabled_ui(form.target.is_picture(), |ui| {
        Grid::new("picture").spacing([14.0, 8.0]).show(ui, |ui| {
            ui.label("Show");
            ui.horizontal(|ui| {
                let contents = [
                    (Content::Puzzle, "The puzzle"),
                    (Content::Solution, "Its solution"),
                    (Content::AsShown, "As on screen"),
                ];
                for (content, name) in contents {
                    ui.selectable_value(&mut form.content, content, name);
                }
            });
            ui.end_row();
            ui.label("Style");
            ui.horizontal(|ui| {
                ui.selectable_value(&mut form.for_print, false, "The theme's");
                ui.selectable_value(&mut form.for_print, true, "Light, for print");
            });
            ui.end_row();
            ui.label("Longer side");
            let mut pixels = Look { pixels: form.pixels, ..Look::default() }.side(board);
            if ui
                .add(DragValue::new(&mut pixels).range(PIXELS).speed(8).suffix(" pixels"))
                .accessible_name("Pixels")
                .changed()
            {
                form.pixels = Some(pixels);
            }
        });
    });
    buttons(ui, &["Export…", "Cancel"])
}
