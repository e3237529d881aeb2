//! The whole pack in place of the board: its chart, and a large picture of each level.

use egui::{Align, Frame, Label, Layout, Margin, Rect, RichText, ScrollArea, Ui, pos2, vec2};

use super::chart;
use super::level::{Shown, follow_open_level, scroll_under_drag, write};
use crate::analysis::plural;
use crate::board::Dir;
use crate::editor::Command;
use crate::editor::library::{Remark, Row, remarks};
use crate::ui::handle::Handle;
use crate::ui::widgets::{ButtonStyle, command_button};
use crate::ui::{keys, surface, theme};

const LEAST_WIDTH: f32 = 220.0;
const CARD_HEIGHT: f32 = 216.0;
/// The room for a card's three lines.
const CAPTION: f32 = 58.0;
const GAP: f32 = 10.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let levels = editor.library().all();
    let remarks = remarks(levels);
    let open = editor.document().source().and_then(|source| editor.library().row_of(&source)).map(|row| row.place);
    Frame::NONE.inner_margin(Margin { left: 16, right: 16, top: 12, bottom: 0 }).show(ui, |ui| {
        header(ui, editor);
        chart::show(ui, editor, &remarks, open);
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        // The scroll bar takes some of the width.
        let room = ui.available_width() - 12.0;
        let columns = (((room + GAP) / (LEAST_WIDTH + GAP)) as usize).max(1);
        let width = (room + GAP) / columns as f32 - GAP;
        let lines = levels.len().div_ceil(columns);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, CARD_HEIGHT, lines, |ui, lines| {
            follow_open_level(ui, open, |place| {
                let down = ((place / columns) as f32 - lines.start as f32) * (CARD_HEIGHT + GAP);
                Rect::from_min_size(ui.cursor().min + vec2(0.0, down), vec2(1.0, CARD_HEIGHT))
            });
            scroll_under_drag(ui);
            for line in levels.chunks(columns).take(lines.end).skip(lines.start) {
                ui.horizontal(|ui| {
                    for row in line {
                        card(ui, editor, row, &remarks[row.place], width);
                    }
                });
            }
        });
    });
}

fn header(ui: &mut Ui, editor: &Handle) {
    let library = editor.library();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let buttons = [
                (Command::ToggleOverview, "Back"),
                (Command::PlayPack, "Play"),
                (Command::ExportPack, "Export"),
                (Command::NewLevel, "New level"),
            ];
            for (command, label) in buttons {
                let style = ButtonStyle { label: Some(label), width: 0.0, is_main: command == Command::PlayPack };
                let size = vec2((label.len() + keys::brief(command).len()) as f32 * 7.0 + 36.0, 28.0);
                ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                    command_button(ui, editor, command, ButtonStyle { width: size.x, ..style });
                });
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(library.title()).font(theme::bold(22.0))).truncate());
                ui.add(Label::new(RichText::new(plural(library.count(), "level")).weak()).truncate());
            });
        });
    });
}

fn card(ui: &mut Ui, editor: &Handle, row: &Row, remark: &Remark, width: f32) {
    let colors = theme::colors(ui);
    let level = Shown::new(editor, row);
    let news = (!remark.introduces.is_empty()).then(|| format!("new: {}", remark.introduces.join(", ")));
    let bend = remark.bend.map(|bend| bend.name().to_owned());
    let more: Vec<_> = bend.iter().chain(&news).cloned().collect();
    let response = level.plate(ui, editor, vec2(width, CARD_HEIGHT), colors.panel, &more);
    let inside = response.rect.shrink(10.0);
    let painter = ui.painter();
    if let Some(card) = level.card() {
        let picture = inside.with_max_y(inside.bottom() - CAPTION);
        surface::paint(painter, |pen| card.thumbnail.draw(pen, colors.palette, surface::from_egui(picture)));
    }
    let line_at = |down: f32| pos2(inside.left(), inside.bottom() - CAPTION + down);
    let right = inside.right();
    let (line, color) = level.line(colors);
    level.write_title(painter, line_at(8.0), right, colors);
    let end = write(painter, &line, theme::regular(12.0), color, line_at(26.0), right);
    level.write_marks(painter, pos2(end + 8.0, line_at(27.0).y), right, colors);
    let mut next = line_at(43.0);
    for (text, color) in [(bend, colors.bad), (news, colors.good)] {
        if let Some(text) = text {
            next.x = write(painter, &text, theme::bold(11.5), color, next, right) + 8.0;
        }
    }
    level.reorder_by_dragging(ui, editor, &response, Dir::Right);
}
