//! The boards to pick from, each with its path and its figures.

use egui::{Align2, Button, Rect, RichText, Role, Sense, Ui, UiBuilder, Vec2, pos2, vec2};

use crate::editor::generator::{Card, Generator, GeneratorInput, Standing};
use crate::ui::widgets::plate;
use crate::ui::{surface, theme};

const GAP: f32 = 8.0;
/// A card is no narrower than this, unless the gallery is.
const LEAST_WIDTH: f32 = 205.0;
const MOST_COLUMNS: f32 = 3.0;
/// The height of the figures below a picture.
const CAPTION: f32 = 48.0;
const MARGIN: f32 = 8.0;

/// `height` is what can be seen without scrolling.
pub(super) fn show(ui: &mut Ui, generator: &Generator, height: f32) -> Option<GeneratorInput> {
    let request = &generator.settings().request;
    let cards = generator.cards();
    let is_running = *generator.standing() == Standing::Running;
    // Boards that are still to come have their places, so that none moves when one arrives.
    let places = if is_running { request.count.max(cards.len()) } else { cards.len() };
    let shape = generator.filled_board().unwrap_or(&request.base).size();

    // A scroll bar lies over the right edge.
    let room = ui.available_width() - 12.0;
    let most_columns = if request.count == 4 { 2.0 } else { MOST_COLUMNS.min(request.count as f32) };
    let columns = ((room + GAP) / (LEAST_WIDTH + GAP)).floor().clamp(1.0, most_columns.max(1.0));
    let width = (room + GAP) / columns - GAP;
    let rows_in_sight = if request.count as f32 > columns { 2.0 } else { 1.0 };
    let natural = width * f32::from(shape.height()) / f32::from(shape.width()) + CAPTION;
    let size = vec2(width, natural.max(140.0).min(((height + GAP) / rows_in_sight - GAP - 1.0).max(200.0)));

    let mut asked = None;
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    for first in (0..places).step_by(columns as usize) {
        ui.horizontal(|ui| {
            for index in first..places.min(first + columns as usize) {
                match cards.get(index) {
                    Some(card) => asked = show_card(ui, generator, card, index, size).or(asked.take()),
                    None => {
                        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
                        ui.painter().rect_filled(rect, 6.0, theme::colors(ui).control.gamma_multiply(0.4));
                    }
                }
            }
        });
    }
    asked
}

fn show_card(ui: &mut Ui, generator: &Generator, card: &Card, index: usize, size: Vec2) -> Option<GeneratorInput> {
    let colors = theme::colors(ui);
    let name = match index {
        0 if generator.is_varying() => "The original".to_owned(),
        _ => format!("Board {}", index + 1),
    };
    let fill = if generator.is_tried(card) { colors.selected } else { colors.control };
    let response = plate(ui, size, Role::Button, &format!("{name}: {}", card.found), None, fill);
    let inside = response.rect.shrink(MARGIN);
    let caption = Rect::from_min_max(pos2(inside.left(), response.rect.bottom() - CAPTION), inside.max);
    let first_line = Rect::from_min_size(caption.min + vec2(0.0, 2.0), vec2(caption.width(), 22.0));

    if ui.is_rect_visible(response.rect) {
        let picture = Rect::from_min_max(inside.min, caption.right_top());
        surface::paint(ui.painter(), |pen| card.draw(pen, colors.palette, surface::from_egui(picture)));
        let painter = ui.painter_at(caption.expand(2.0));
        let brief = card.found.rating.brief();
        painter.text(first_line.left_center(), Align2::LEFT_CENTER, brief, theme::bold(12.5), colors.text);
        let faint = colors.text.gamma_multiply(0.7);
        let font = theme::regular(if size.x < 250.0 { 10.5 } else { 11.5 });
        painter.text(caption.left_bottom(), Align2::LEFT_BOTTOM, &card.details, font, faint);
    }
    let label = if size.x < 250.0 { "Vary" } else { "More like this" };
    let corner = UiBuilder::new().max_rect(first_line).layout(egui::Layout::right_to_left(egui::Align::Center));
    let vary = ui.new_child(corner).add(Button::new(RichText::new(label).size(12.0)).fill(ui.visuals().window_fill));
    if vary.accessible_name(format!("More like board {}", index + 1)).clicked() {
        return Some(GeneratorInput::Vary(index));
    }
    response.on_hover_text(format!("{name}: {}", card.found)).clicked().then_some(GeneratorInput::Try(index))
}
