//! The list of boards.

use egui::{
    self, Align, Color32, ComboBox, Layout, Rect, Role, ScrollArea, TextEdit, Ui, text::LayoutJob, text::TextWrapping,
    vec2,
};

use super::handle::Handle;
use super::widgets::{heading, plate};
use super::{surface, theme};
use crate::analysis::Verdict;
use crate::board::Dir;
use crate::editor::library::{Listing, SortBy, marks};
use crate::editor::notice::sentence;
use crate::editor::{Input, Source, file_name};
use crate::picture::{self, Point, marks::draw_trap};

const ROW: f32 = 54.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    header(ui, editor);
    let library = editor.library();
    let open = editor.document().source();
    let empty = match &library.trouble {
        Some(trouble) => sentence(trouble),
        None if library.count() == 0 => "This folder has no boards.".to_owned(),
        None => "No board matches.".to_owned(),
    };
    if library.shown().is_empty() && !library.is_listing() {
        ui.weak(empty);
    }

    // The list follows the open board when that changes, such as by key.
    let followed = ui.scope_id().with("followed");
    let place = library.shown().iter().position(|listing| Some(&listing.source) == open.as_ref());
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
        for listing in library.shown().get(rows).unwrap_or_default() {
            row(ui, editor, listing);
        }
    });
}

fn header(ui: &mut Ui, editor: &Handle) {
    let library = editor.library();
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        heading(
            ui,
            &library
                .folder()
                .map_or("Samples".to_owned(), |folder| format!("{} in {}", library.count(), file_name(folder))),
        );
    });
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let orders = [
                (SortBy::Name, "Name"),
                (SortBy::Moves, "Moves"),
                (SortBy::Difficulty, "Difficulty"),
                (SortBy::Size, "Size"),
            ];
            ui.spacing_mut().button_padding = vec2(6.0, 3.0);
            let sort = ComboBox::from_id_salt("order").width(70.0).selected_text(orders[library.order as usize].1);
            let sort = sort.show_ui(ui, |ui| {
                for (order, name) in orders {
                    if ui.selectable_label(library.order == order, name).clicked() {
                        editor.send(Input::SortList(order));
                    }
                }
            });
            sort.response.accessible_name("Sort by").on_hover_text("Sort by");
            let mut text = library.filter.clone();
            let filter = ui.add(
                TextEdit::singleline(&mut text).hint_text("Filter").margin(vec2(6.0, 3.0)).desired_width(f32::INFINITY),
            );
            if filter
                .accessible_name("Filter")
                .on_hover_text("A name, a size, \"7 moves\", \"unsolvable\", \"several\", \"traps\" or \"error\"")
                .changed()
            {
                editor.send(Input::FilterList(text));
            }
        });
    });
}

fn row(ui: &mut Ui, editor: &Handle, listing: &Listing) {
    let colors = theme::colors(ui);
    let title = listing.title();
    // Read once, since another thread may fill it in at any moment.
    let card = listing.card();
    let (line, color, more) = match card {
        Some(Ok(card)) => {
            let color = if card.rating.verdict == Verdict::Unsolvable { colors.bad } else { colors.weak };
            (
                card.rating.brief(),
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
    let is_open = editor.document().source().as_ref() == Some(&listing.source);
    let description = [vec![title.clone(), line.clone()], more].concat().join(", ");
    let response = plate(
        ui,
        vec2(ui.available_width(), ROW),
        Role::ListBoxOption,
        &description,
        Some(is_open),
        if is_open { colors.control } else { Color32::TRANSPARENT },
    );
    let rect = response.rect;
    let painter = ui.painter();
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
            if card.rating.has_traps() {
                draw_trap(pen, colors.palette, true, at, 4.5);
                at.x += 14.0;
            }
            if card.rating.has_several_solutions() {
                for aside in [-2.5, 2.5] {
                    picture::draw_chevron(
                        pen,
                        Dir::Right,
                        at + Point::new(aside + 2.0, 0.0),
                        3.5,
                        1.6,
                        colors.palette.other_paths,
                    );
                }
            }
        });
    }

    if let Source::File(file) = &listing.source {
        response.context_menu(|ui| {
            if ui.button("Duplicate").clicked() {
                editor.send(Input::Duplicate(file.clone()));
            }
            if ui.button("Rename…").clicked() {
                editor.send(Input::Rename(file.clone()));
            }
        });
    }
    let figures = card.into_iter().flatten().flat_map(|card| card.rating.all_figures());
    let hint: Vec<_> = std::iter::once(description).chain(figures).collect();
    if response.on_hover_text(hint.join("\n")).clicked() {
        editor.send(Input::Browse(listing.source.clone()));
    }
}
