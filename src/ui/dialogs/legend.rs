//! The form that asks what the cells of a text or a map mean.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use egui::{
    Align, ColorImage, ComboBox, Id, Image, Label, Layout, RichText, ScrollArea, Sense, TextureHandle, TextureOptions,
    Ui, vec2,
};

use super::controls::buttons;
use crate::analysis::{Verdict, capitalised, grouped, plural};
use crate::board::{Finish, Movement, Setup};
use crate::editor::import::{LegendForm, Picture, Reason, Trial};
use crate::editor::notice::{brief, sentence};
use crate::editor::{Reply, file_name};
use crate::format::tmx::Class;
use crate::format::{CellForm, Found, cell_name, printable};
use crate::picture::{Detail, Frame, Overlays, Scene};
use crate::ui::widgets::verdict;
use crate::ui::{surface, theme};

const ROW_HEIGHT: f32 = 30.0;
const LIST_HEIGHT: f32 = 330.0;
const PREVIEW_HEIGHT: f32 = 250.0;

/// A larger board is previewed by a sample of its cells.
const MOST_DRAWN_CELLS: usize = 80 * 80;

pub(super) fn show(ui: &mut Ui, trial: &Trial, form: &mut LegendForm) -> Option<Reply> {
    let name = form.file.as_deref().map_or("the pasted text".to_owned(), file_name);
    ui.weak(format!("Say what each cell of {name} means. The legend is kept for the next file with these cells."));
    if let Some(cause) = &form.cause {
        ui.add(Label::new(RichText::new(sentence(cause)).color(theme::colors(ui).caution)).truncate());
    }
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 24.0);
    ui.columns_const(|[left, right]| {
        right.spacing_mut().item_spacing.x = gap;
        let list = ScrollArea::vertical().id_salt("cells").max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
        left.spacing_mut().item_spacing = vec2(gap, 2.0);
        list.auto_shrink([false, true]).show_rows(left, ROW_HEIGHT, trial.cells.len(), |ui, rows| {
            for found in &trial.cells[rows] {
                let size = vec2(ui.available_width() - 12.0, ROW_HEIGHT);
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                    row(ui, trial, found, form)
                });
            }
        });
        preview(right, trial);
        rules(right, trial, form);
    });
    ui.spacing_mut().item_spacing.x = gap;
    buttons(ui, &[if form.reason == Reason::Change { "Read again" } else { "Import" }, "Cancel"])
}

fn row(ui: &mut Ui, trial: &Trial, found: &Found, form: &mut LegendForm) {
    ui.set_min_height(ROW_HEIGHT);
    if found.picture.is_some() {
        match texture(ui, trial, &found.cell) {
            Some(texture) => {
                ui.add(Image::new((texture.id(), vec2(26.0, 26.0))).alt_text(format!("Tile {}", found.cell)))
            }
            None => ui.allocate_response(vec2(26.0, 26.0), Sense::hover()),
        };
    }
    let name = printable(&brief(cell_name(&found.cell), 40));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let current = form.options.legend.get(&found.cell).or(found.meaning);
        let words =
            |meaning: Option<Class>| meaning.map_or("nothing".to_owned(), |class| class.name().replace('_', " "));
        let mut chosen = current;
        let menu =
            ComboBox::from_id_salt(("meaning", &found.cell)).width(124.0).height(400.0).selected_text(words(current));
        let menu = menu.show_ui(ui, |ui| {
            let nothing = (found.form != CellForm::Text).then_some(None);
            for meaning in nothing.into_iter().chain(Class::all().map(Some)) {
                ui.selectable_value(&mut chosen, meaning, words(meaning));
            }
        });
        menu.response.accessible_name(format!("Meaning of {name}"));
        if chosen != current {
            form.choose(&found.cell, chosen);
        }
        ui.weak(format!("× {}", grouped(found.count)));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            // Without a font for them, emoji all look alike.
            let code = found.cell.chars().next().filter(|first| !first.is_ascii() && !first.is_alphanumeric());
            let note =
                code.map_or_else(|| printable(&brief(&found.class, 40)), |code| format!("U+{:04X}", u32::from(code)));
            let label = format!("{name}  {note}");
            ui.add(Label::new(RichText::new(label.trim_end()).monospace().size(14.0)).truncate());
        });
    });
}

/// The textures of the pictures that have been on show. They go when another form's pictures come.
fn texture(ui: &Ui, trial: &Trial, cell: &str) -> Option<TextureHandle> {
    type Cache = (Weak<HashMap<String, Picture>>, HashMap<String, TextureHandle>);
    let Picture(pixels) = trial.pictures.get(cell)?;
    let id = Id::unique("legend pictures");
    let (owner, mut textures): Cache = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let pictures = Arc::downgrade(&trial.pictures);
    if !owner.ptr_eq(&pictures) {
        textures.clear();
    }
    let image = || ColorImage::from_rgba_premultiplied([Picture::SIDE; 2], pixels);
    let texture = textures
        .entry(cell.to_owned())
        .or_insert_with(|| ui.ctx().load_texture("tile", image(), TextureOptions::LINEAR))
        .clone();
    ui.data_mut(|data| data.insert_temp::<Cache>(id, (pictures, textures)));
    Some(texture)
}

fn preview(ui: &mut Ui, trial: &Trial) {
    let colors = theme::colors(ui);
    let (text, color) = match (&trial.preview, trial.verdict) {
        (Some(Err(_)), _) => ("Not a board yet".to_owned(), colors.caution),
        (_, None) => ("…".to_owned(), colors.weak),
        (_, Some(found @ Verdict::Unsolvable)) => (found.to_string(), colors.bad),
        (_, Some(found)) => (found.to_string(), if found.moves().is_some() { colors.good } else { colors.caution }),
    };
    verdict(ui, &capitalised(&text), color);
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), PREVIEW_HEIGHT), Sense::hover());
    ui.painter().rect_filled(room, 6.0, colors.backdrop);
    match &trial.preview {
        Some(Ok(preview)) => {
            let board = &preview.board;
            let palette = colors.palette;
            let inside = surface::from_egui(room.shrink(8.0));
            surface::paint(&ui.painter_at(room), |pen| {
                if board.size().count() > MOST_DRAWN_CELLS {
                    return preview.thumbnail.draw(pen, palette, inside);
                }
                let frame = Frame::fitting(board.size(), inside, 40.0);
                let visible = board.size().area();
                Scene { board, overlays: Overlays::default(), palette, frame, visible, detail: Detail::Plain }
                    .draw(pen);
            });
            let several = if preview.count > 1 {
                format!(", the first of {}", plural(preview.count, "board"))
            } else {
                String::new()
            };
            let lost = preview.lost.as_ref().map(|lost| format!(". Left out: {}", printable(lost))).unwrap_or_default();
            ui.add(Label::new(RichText::new(format!("{}{several}{lost}", board.size())).weak()).truncate());
        }
        Some(Err(refusal)) => {
            let mut inside =
                ui.new_child(egui::UiBuilder::new().max_rect(room.shrink(12.0)).layout(Layout::top_down(Align::Min)));
            inside.label(sentence(brief(refusal.cause(), 400)));
            ui.weak(" ");
        }
        None => _ = ui.weak(" "),
    }
}

/// A rule that the form does not give is as the text or the map has it.
fn rules(ui: &mut Ui, trial: &Trial, form: &mut LegendForm) {
    let read = trial.preview.iter().flatten().next().map_or_else(Setup::default, |preview| preview.board.setup.clone());
    let options = &mut form.options;
    ui.horizontal(|ui| {
        for movement in [Movement::Slide, Movement::Walk] {
            if ui
                .selectable_label(options.movement.unwrap_or(read.movement) == movement, format!("{movement:?}"))
                .clicked()
            {
                options.movement = Some(movement);
            }
        }
        ui.separator();
        for (finish, name) in [(Finish::Stop, "Stop on the goal"), (Finish::Pass, "Pass over it")] {
            if ui.selectable_label(options.finish.unwrap_or(read.finish) == finish, name).clicked() {
                options.finish = Some(finish);
            }
        }
    });
}
