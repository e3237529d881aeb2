//! Two boards side by side: the figures of each, and the cells in which they differ.

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::handle::Handle;
use super::inspector::verdict;
use super::widgets::close_button;
use super::{keys, surface, theme};
use crate::analysis::{Findings, Rating, grouped, plural};
use crate::board::Board;
use crate::editor::compare::{Comparison, differs};
use crate::editor::{Command, Input};
use crate::picture::{self, Detail, Pen, Scene};

/// The height of the figures above each board.
pub const HEADER: f32 = 92.0;

pub fn draw_differences(pen: &mut Pen, scene: &Scene, other: &Board, comparison: &Comparison) {
    let mut mark = |rect: picture::Rect| {
        pen.rect(rect, 0.0, scene.palette.other_paths.faded(0.22));
        pen.outline(&rect.corners(), (rect.width() * 0.06).clamp(1.5, 3.0), scene.palette.other_paths);
    };
    if scene.detail > Detail::Far {
        for cell in scene.visible.cells().filter(|&cell| differs(scene.board, other, cell)) {
            mark(scene.frame.cell_rect(cell).grown(-scene.frame.cell * 0.04));
        }
    } else if let Some(differences) = &comparison.differences {
        for &patch in &differences.patches {
            mark(scene.frame.rect(patch));
        }
    }
}

pub fn show_headers(ui: &mut Ui, editor: &Handle, halves: [Rect; 2]) {
    let Some(comparison) = editor.comparison() else { return };
    let room = ui.max_rect();
    ui.painter().vline(halves[1].left(), room.top() + 30.0..=room.bottom(), (1.0, theme::colors(ui).line));

    let top = Rect::from_min_size(room.min, vec2(room.width(), 30.0)).shrink2(vec2(12.0, 4.0));
    ui.scope_builder(UiBuilder::new().max_rect(top).layout(Layout::right_to_left(Align::Center)), |ui| {
        if close_button(ui, &format!("Stop comparing ({})", keys::brief(Command::Cancel))).clicked() {
            editor.send(Input::StopComparing);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let text = RichText::new(summary(editor.board(), comparison))
                .color(surface::color(theme::colors(ui).palette.other_paths));
            ui.add(Label::new(text.font(theme::bold(13.0))).truncate());
        });
    });

    let sides =
        [(editor.document().title(), Some(editor.findings())), (comparison.title.clone(), comparison.other.as_ref())];
    for ((title, findings), half) in sides.into_iter().zip(halves) {
        let rect = Rect::from_x_y_ranges(half.x_range(), top.bottom() + 4.0..=half.top()).shrink2(vec2(12.0, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(rect), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(title).truncate());
            if let Some(findings) = findings {
                let (words, color, _) = verdict(findings, None, theme::colors(ui));
                ui.add(Label::new(RichText::new(words).font(theme::bold(19.0)).color(color)).truncate());
                ui.add(Label::new(RichText::new(figures(findings)).size(12.0).weak()).truncate());
            }
        });
    }
}

/// Such as "3 cells differ, and so do the rules".
fn summary(board: &Board, comparison: &Comparison) -> String {
    let (Some(differences), Some(other)) = (&comparison.differences, &comparison.other) else {
        return "…".to_owned();
    };
    let cells = match differences.count {
        0 => "No cell differs".to_owned(),
        1 => "1 cell differs".to_owned(),
        count => format!("{} cells differ", grouped(count)),
    };
    let rules = if board.same_rules(&other.board) { "" } else { " · the rules differ" };
    let marks = if board.marks() == other.board.marks() { "" } else { " · targets, colours or locks differ" };
    cells + rules + marks
}

fn figures(findings: &Findings) -> String {
    let mut parts = Rating::from(findings).all_figures();
    parts.extend(findings.survey().map(|survey| plural(grouped(survey.stops.count()), "stop")));
    parts.join(" · ")
}
