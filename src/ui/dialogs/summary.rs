//! How playing the pack went.

use egui::{Align2, Color32, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::controls::buttons;
use crate::analysis::plural;
use crate::editor::notice::brief;
use crate::editor::{Reply, Score};
use crate::ui::theme;
use crate::ui::widgets::{clock, verdict};

const ROW: f32 = 20.0;
const HEADINGS: [&str; 6] = ["Level", "Moves", "Best", "Restarts", "Hints", "Time"];

pub(super) fn show(ui: &mut Ui, scores: &[Score]) -> Option<Reply> {
    let colors = theme::colors(ui);
    let played: Vec<_> = scores.iter().filter(|score| score.was_played).collect();
    let solved: Vec<_> = played.iter().filter(|score| score.moves.is_some()).collect();
    let perfect = solved.iter().filter(|score| score.is_perfect()).count();
    let color = if solved.len() == scores.len() { colors.good } else { colors.text };
    verdict(ui, &format!("{} of {} solved", solved.len(), plural(scores.len(), "level")), color);
    ui.weak(format!("{perfect} in the fewest moves"));

    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, HEADINGS.map(str::to_owned), colors.weak, false);
    ScrollArea::vertical().id_salt("scores").max_height(12.0 * (ROW + 2.0)).show_rows(
        ui,
        ROW,
        played.len(),
        |ui, rows| {
            for score in played.get(rows).unwrap_or_default() {
                let figure = |count: Option<u32>| count.map_or("–".to_owned(), |count| count.to_string());
                let hints = if score.saw_solution { "solution".to_owned() } else { score.hints.to_string() };
                let cells = [
                    brief(&score.title, 28),
                    figure(score.moves),
                    figure(score.best),
                    score.restarts.to_string(),
                    hints,
                    clock(score.seconds),
                ];
                row(ui, cells, if score.is_perfect() { colors.good } else { colors.text }, false);
            }
        },
    );
    ui.separator();
    // Moves are set against the best only where there are both.
    let pairs = || solved.iter().filter_map(|score| score.moves.zip(score.best));
    let total = |count: fn(&Score) -> u32| played.iter().map(|score| u64::from(count(score))).sum::<u64>().to_string();
    let totals = [
        "In all".to_owned(),
        pairs().map(|(moves, _)| u64::from(moves)).sum::<u64>().to_string(),
        pairs().map(|(_, best)| u64::from(best)).sum::<u64>().to_string(),
        total(|score| score.restarts),
        total(|score| score.hints),
        clock(played.iter().map(|score| score.seconds).sum()),
    ];
    row(ui, totals, colors.text, true);
    ui.add_space(6.0);
    buttons(ui, &["Close"])
}

/// The first cell is on the left, and the figures end at even steps from the right.
fn row(ui: &mut Ui, cells: [String; 6], color: Color32, is_bold: bool) {
    const COLUMN: f32 = 62.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width() - 10.0, ROW), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, cells.join(", ")));
    let font = if is_bold { theme::bold(13.0) } else { theme::regular(13.0) };
    let [title, figures @ ..] = &cells;
    let title_room = rect.with_max_x(rect.right() - COLUMN * figures.len() as f32 + 12.0);
    ui.painter_at(title_room).text(rect.left_center(), Align2::LEFT_CENTER, title, font.clone(), color);
    for (steps, figure) in figures.iter().rev().enumerate() {
        let end = rect.right_center() - vec2(COLUMN * steps as f32, 0.0);
        ui.painter().text(end, Align2::RIGHT_CENTER, figure, font.clone(), color);
    }
}
