//! The list of boards.

use std::sync::Arc;

use egui::{
    self, Align, Color32, ComboBox, Layout, Rect, Role, ScrollArea, TextEdit, Ui, text::LayoutJob, text::TextWrapping,
    vec2,
};

use super::widgets::{heading, plate};
use super::{surface, theme};
use crate::analysis::Rating;
use crate::board::Dir;
use crate::editor::library::{Listing, Order, Source, marks};
use crate::editor::prompt::sentence;
use crate::editor::{Editor, Prompt, file_name};
use crate::picture::{self, Point, marks::draw_trap};

const ROW: f32 = 54.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    header(ui, editor);
    let library = &editor.library;
    let empty = match &library.trouble {
        Some(trouble) => sentence(trouble),
        None if library.count() == 0 => "This folder has no boards.".to_owned(),
        None => "No board matches.".to_owned(),
    };
    if library.shown().is_empty() && !library.is_listing() {
        ui.weak(empty);
    }

    // The list follows the open board when that changes, such as by key.
    let (followed, place) = (
        ui.scope_id().with("followed"),
        library.shown().iter().position(|listing| Some(&listing.source) == editor.source.as_ref()),
    );
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<Option<usize>>(followed), place)) != place;
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, library.shown().len(), |ui, rows| {
        if let Some(place) = place.filter(|_| has_moved) {
            let top = ui.cursor().min + vec2(0.0, (place as f32 - rows.start as f32) * (ROW + 2.0));
            ui.scroll_to_rect_animation(
                Rect::from_min_size(top, vec2(1.0, ROW)),
                None,
                egui::style::ScrollAnimation::none(),
            );
        }
        let listings: Vec<Arc<Listing>> = editor.library.shown().get(rows).unwrap_or_default().to_vec();
        listings.iter().for_each(|listing| row(ui, editor, listing));
    });
}

fn header(ui: &mut Ui, editor: &mut Editor) {
    let library = &mut editor.library;
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        heading(
            ui,
            &library
                .folder
                .as_deref()
                .map_or("Samples".to_owned(), |folder| format!("{} in {}", library.count(), file_name(folder))),
        );
    });
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let orders = [(Order::Name, "Name"), (Order::Moves, "Moves"), (Order::Size, "Size")];
            ui.spacing_mut().button_padding = vec2(6.0, 3.0);
            let sort = ComboBox::from_id_salt("order").width(70.0).selected_text(orders[library.order as usize].1);
            let sort = sort.show_ui(ui, |ui| {
                orders.into_iter().for_each(|(order, name)| _ = ui.selectable_value(&mut library.order, order, name))
            });
            sort.response.accessible_name("Sort by").on_hover_text("Sort by");
            let filter = ui.add(
                TextEdit::singleline(&mut library.filter)
                    .hint_text("Filter")
                    .margin(vec2(6.0, 3.0))
                    .desired_width(f32::INFINITY),
            );
            if filter
                .accessible_name("Filter")
                .on_hover_text("A name, a size, \"7 moves\", \"unsolvable\", \"several\", \"traps\" or \"error\"")
                .changed()
            {
                ui.ctx().request_repaint();
            }
        });
    });
}

fn row(ui: &mut Ui, editor: &mut Editor, listing: &Listing) {
    let (colors, title) = (theme::colors(ui), listing.title());
    // Read once, since another thread may fill it in at any moment.
    let card = listing.card();
    let (line, color, more) = match card {
        Some(Ok(card)) => {
            let color = if card.rating == Rating::Unsolvable { colors.bad } else { colors.weak };
            (
                card.rating.verdict(),
                color,
                [card.size.to_string()]
                    .into_iter()
                    .chain(marks(card.rating).into_iter().map(str::to_owned))
                    .collect::<Vec<_>>(),
            )
        }
        Some(Err(refusal)) => (refusal.message.clone(), colors.bad, Vec::new()),
        None => ("…".to_owned(), colors.weak, Vec::new()),
    };
    let is_open = editor.source.as_ref() == Some(&listing.source);
    let description = [vec![title.clone(), line.clone()], more].concat().join(", ");
    let response = plate(
        ui,
        vec2(ui.available_width(), ROW),
        Role::ListBoxOption,
        &description,
        Some(is_open),
        if is_open { colors.control } else { Color32::TRANSPARENT },
    );
    let (rect, painter) = (response.rect, ui.painter());
    let picture = Rect::from_min_size(
        rect.min + vec2(4.0, 5.0),
        vec2(if rect.width() < 190.0 { 44.0 } else { 56.0 }, ROW - 10.0),
    );
    let write = |text: &str, size: f32, color: Color32, y: f32| {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), theme::regular(size), color);
        job.wrap = TextWrapping::truncate_at_width(rect.right() - picture.right() - 10.0);
        let galley = painter.layout_job(job);
        let width = galley.size().x;
        painter.galley(egui::pos2(picture.right() + 8.0, rect.top() + y), galley, color);
        picture.right() + 8.0 + width
    };
    write(&title, 13.0, colors.text, 4.0);
    write(&line, 12.0, color, 21.0);
    if let Some(Ok(card)) = card {
        let mut at = Point::new(write(&card.size.to_string(), 11.0, colors.weak, 36.0) + 11.0, rect.top() + 43.0);
        surface::paint(painter, |pen| {
            card.thumbnail.draw(pen, colors.palette, surface::from_egui(picture));
            let Rating::Alone { solutions, traps, .. } = card.rating else { return };
            if traps > 0 {
                draw_trap(pen, colors.palette, at, 4.5);
                at.x += 14.0;
            }
            if solutions > 1 {
                [-2.5, 2.5].into_iter().for_each(|aside| {
                    picture::draw_chevron(
                        pen,
                        Dir::Right,
                        at + Point::new(aside + 2.0, 0.0),
                        3.5,
                        1.6,
                        colors.palette.other_paths,
                    )
                });
            }
        });
    }

    if let Source::File(file) = &listing.source {
        response.context_menu(|ui| {
            if ui.button("Duplicate").clicked() {
                editor.duplicate(file);
            }
            if ui.button("Rename…").clicked() {
                editor.open_prompt(Prompt::rename(file));
            }
        });
    }
    if response.on_hover_text(description).clicked() {
        editor.open(listing.source.clone());
    }
}
