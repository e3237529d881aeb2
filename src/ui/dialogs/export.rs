//! The export form.

use egui::{ComboBox, DragValue, Grid, Ui};

use super::controls::buttons;
use crate::board::Board;
use crate::editor::Reply;
use crate::editor::import::KnownLegends;
use crate::editor::notice::brief;
use crate::editor::prompt::{Content, ExportForm, PackForm};
use crate::export::{Look, PIXELS, PackTarget, Target};
use crate::format::text::Spelling;
use crate::format::{Legend, printable};

const FORMATS: [(Target, &str, &str); 9] = [
    (Target::Png, "PNG", "A picture."),
    (Target::Svg, "SVG", "A picture that scales."),
    (Target::Html, "Web page", "One file that anyone can play in a browser, or print."),
    (Target::Json, "JSON", "The board and its solution, for a game to load."),
    (Target::Tmx, "Tiled", "A map, with its tile set's image beside it."),
    (Target::Text(Spelling::Letters), "Letters", "Rows of . D R G, one a line."),
    (Target::Text(Spelling::Csv), "CSV", "A cell a field, for a spreadsheet or a game."),
    (Target::Text(Spelling::QuotedList), "Quoted list", "Rows as a list of strings, for source code."),
    (Target::Text(Spelling::Maze), "0/1 maze", "1 for floor, from the top left to the bottom right."),
];

pub(super) fn show(ui: &mut Ui, board: &Board, known: &KnownLegends, form: &mut ExportForm) -> Option<Reply> {
    choices(ui, board, known, form);
    buttons(ui, &["Export…", "Cancel"])
}

pub(super) fn show_for_pack(ui: &mut Ui, board: &Board, known: &KnownLegends, form: &mut PackForm) -> Option<Reply> {
    let kinds = [
        (Some(PackTarget::Page), "A game to play", "One web page, to play offline or to print as puzzle sheets."),
        (
            Some(PackTarget::Json),
            "One JSON file",
            "The levels in order, with their solutions and figures, for a game to load.",
        ),
        (None, "A file for each level", "Pictures, Tiled maps or text, in a folder."),
    ];
    for (whole, name, purpose) in kinds {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.radio_value(&mut form.whole, whole, name);
            ui.horizontal_wrapped(|ui| {
                ui.add_space(24.0);
                ui.weak(purpose);
            });
        });
    }
    if form.whole.is_none() {
        ui.separator();
        choices(ui, board, known, &mut form.each);
        if matches!(form.each.target, Target::Text(_)) {
            ui.checkbox(&mut form.is_lossy, "Also the levels whose answer this format would change");
        }
    }
    buttons(ui, &["Export…", "Cancel"])
}

fn choices(ui: &mut Ui, board: &Board, known: &KnownLegends, form: &mut ExportForm) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (target, name, _) in FORMATS {
            ui.selectable_value(&mut form.target, target, name);
        }
    });
    ui.weak(FORMATS.iter().find(|(target, ..)| *target == form.target).map_or("", |&(.., purpose)| purpose));
    if known.legends().next().is_some() {
        let takes_legend = matches!(form.target, Target::Text(spelling) if spelling != Spelling::Maze);
        ui.add_enabled_ui(takes_legend, |ui| ui.horizontal(|ui| choose_legend(ui, known, &mut form.legend)));
    }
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
}

fn choose_legend(ui: &mut Ui, known: &KnownLegends, chosen: &mut Option<usize>) {
    let words = |legend: Legend| match legend.is_empty() {
        true => "Ricochet's letters".to_owned(),
        false => printable(&brief(&legend.entries().join("  "), 56)),
    };
    ui.label("Legend");
    let menu =
        ComboBox::from_id_salt("legend").width(380.0).selected_text(words(known.legend(*chosen))).show_ui(ui, |ui| {
            ui.selectable_value(chosen, None, words(Legend::default()));
            for (index, legend) in known.legends().enumerate() {
                ui.selectable_value(chosen, Some(index), words(legend));
            }
        });
    menu.response.accessible_name("Legend to write in");
}
