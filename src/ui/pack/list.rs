//! The list of boards.

use egui::{Align, Button, Color32, ComboBox, Label, Layout, Rect, RichText, ScrollArea, TextEdit, Ui, pos2, vec2};

use super::level::{Shown, follow_open_level, scroll_under_drag, write};
use crate::analysis::plural;
use crate::board::Dir;
use crate::editor::library::{Row, SortBy};
use crate::editor::notice::sentence;
use crate::editor::{Command, Input};
use crate::ui::handle::Handle;
use crate::ui::widgets::heading;
use crate::ui::{keys, surface, theme};

const ROW: f32 = 54.0;
const GAP: f32 = 2.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let library = editor.library();
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        let count = library.folder().map(|_| format!(" · {}", plural(library.count(), "level")));
        heading(ui, &(library.title() + &count.unwrap_or_default()));
    });
    if library.pack().is_some() {
        pack_buttons(ui, editor);
    }
    filter_and_order(ui, editor);
    if let Some(damage) = library.damage() {
        let text = RichText::new(format!("ricochet.pack, {damage}")).size(11.5).color(theme::colors(ui).bad);
        ui.add(Label::new(text).wrap())
            .on_hover_text("It is left as it is. The levels are in the order of their files.");
    }
    if library.shown().is_empty() && !library.is_listing() {
        ui.weak(match &library.trouble {
            Some(trouble) => sentence(trouble),
            None if library.count() == 0 => "This folder has no boards.".to_owned(),
            None => "No board matches.".to_owned(),
        });
    }

    let open = editor.document().source();
    let place = library.shown().iter().position(|row| Some(&row.listing.source) == open.as_ref());
    ui.spacing_mut().item_spacing.y = GAP;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, library.shown().len(), |ui, rows| {
        follow_open_level(ui, place, |place| {
            let top = ui.cursor().min + vec2(0.0, (place as f32 - rows.start as f32) * (ROW + GAP));
            Rect::from_min_size(top, vec2(1.0, ROW))
        });
        scroll_under_drag(ui);
        for shown in library.shown().get(rows).unwrap_or_default() {
            row(ui, editor, shown);
        }
    });
}

/// What is most often wanted of a pack. The samples go without.
fn pack_buttons(ui: &mut Ui, editor: &Handle) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding = vec2(5.0, 3.0);
        let buttons =
            [(Command::NewLevel, "New"), (Command::ToggleOverview, "Overview"), (Command::ExportPack, "Export")];
        let width = (ui.available_width() - 6.0) / 3.0;
        for (command, label) in buttons {
            let button = Button::new(RichText::new(label).size(12.0)).min_size(vec2(width.min(68.0), 0.0));
            let response = ui.add_enabled(editor.can_run(command), button).accessible_name(command.label());
            if response.on_hover_text(format!("{} ({})", command.label(), keys::brief(command))).clicked() {
                editor.send(command);
            }
        }
    });
}

fn filter_and_order(ui: &mut Ui, editor: &Handle) {
    const ORDERS: [(SortBy, &str); 5] = [
        (SortBy::Order, "Order"),
        (SortBy::Name, "Name"),
        (SortBy::Moves, "Moves"),
        (SortBy::Difficulty, "Difficulty"),
        (SortBy::Size, "Size"),
    ];
    const HELP: &str =
        "A name, a size, a mechanic, \"7 moves\", \"unsolvable\", \"several\", \"traps\", \"duplicate\" or \"error\"";
    let library = editor.library();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding = vec2(6.0, 3.0);
            let sort = ComboBox::from_id_salt("order").width(70.0).selected_text(ORDERS[library.order as usize].1);
            let sort = sort.show_ui(ui, |ui| {
                for (order, name) in ORDERS {
                    if ui.selectable_label(library.order == order, name).clicked() {
                        editor.send(Input::SortList(order));
                    }
                }
            });
            sort.response.accessible_name("Sort by").on_hover_text("Sort by");
            let mut text = library.filter.clone();
            let field = TextEdit::singleline(&mut text).hint_text("Filter").margin(vec2(6.0, 3.0));
            if ui.add(field.desired_width(f32::INFINITY)).accessible_name("Filter").on_hover_text(HELP).changed() {
                editor.send(Input::FilterList(text));
            }
        });
    });
}

fn row(ui: &mut Ui, editor: &Handle, row: &Row) {
    let colors = theme::colors(ui);
    let level = Shown::new(editor, row);
    let response = level.plate(ui, editor, vec2(ui.available_width(), ROW), Color32::TRANSPARENT, &[]);
    let rect = response.rect;
    let painter = ui.painter();
    let width = if rect.width() < 190.0 { 44.0 } else { 56.0 };
    let picture = Rect::from_min_size(rect.min + vec2(4.0, 5.0), vec2(width, ROW - 10.0));
    if let Some(card) = level.card() {
        surface::paint(painter, |pen| card.thumbnail.draw(pen, colors.palette, surface::from_egui(picture)));
    }
    let line_at = |down: f32| pos2(picture.right() + 8.0, rect.top() + down);
    let right = rect.right() - 2.0;
    let (line, color) = level.line(colors);
    level.write_title(painter, line_at(4.0), right, colors);
    write(painter, &line, theme::regular(12.0), color, line_at(21.0), right);
    level.write_marks(painter, line_at(36.0), right, colors);
    if editor.library().order == SortBy::Order {
        level.reorder_by_dragging(ui, editor, &response, Dir::Down);
    }
}
