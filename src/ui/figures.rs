//! The figures in the panel, each with a line that explains it.

use egui::{RichText, Ui};

use super::theme;
use super::widgets::figure;
use crate::analysis::{Topic, Traps, grouped};
use crate::board::Movement;
use crate::editor::Editor;

/// Stands for what is still being worked out.
pub const PENDING: &str = "…";

struct Row {
    name: &'static str,
    meaning: &'static str,
    /// What has to be worked out for it.
    topic: Topic,
    value: Option<String>,
    is_bad: bool,
}

pub fn show(ui: &mut Ui, editor: &Editor) {
    let colors = theme::colors(ui);
    let live = &editor.document().live;
    for Row { name, meaning, topic, value, is_bad } in rows(editor) {
        let missing = match () {
            () if editor.findings().is_settled(topic) => "too many to count",
            () if live.has_given_up_on(topic) => "not known",
            () => PENDING,
        };
        let color = if is_bad { colors.bad } else { colors.text };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            figure(ui, name, value.as_deref().unwrap_or(missing), if value.is_some() { color } else { colors.weak });
            ui.label(RichText::new(meaning).size(10.5).color(colors.weak.gamma_multiply(0.85)));
        });
    }
}

fn rows(editor: &Editor) -> Vec<Row> {
    let board = editor.board();
    let findings = editor.findings();
    let figures = findings.figures();
    let traps = findings.traps();
    let is_draft = board.lack().is_some();
    let is_solvable = !is_draft && !matches!(findings.solution(), Some(None));
    let is_maze = board.setup.movement == Movement::Walk;
    let row = |name, meaning, topic, value| Row { name, meaning, topic, value, is_bad: false };

    let mut rows = Vec::new();
    if is_solvable {
        let count = figures.map(|figures| figures.solutions.tally().figure());
        let meaning = if board.has_helpers() { "Mere reorderings count as one" } else { "Ways in the fewest moves" };
        rows.push(row("Shortest solutions", meaning, Topic::Figures, count));
    }
    if board.pieces().robot.is_some() {
        let meaning = if board.has_helpers() { "With the helpers standing still" } else { "Where the robot can rest" };
        let count = findings.survey().map(|survey| grouped(survey.stops.count()));
        rows.push(row("Stop cells", meaning, Topic::Stops, count));
    }
    if !is_draft {
        let count = traps.map(Traps::positions).map(grouped);
        rows.push(row("Positions", "All that play can lead to", Topic::Traps, count));
    }
    if !is_solvable {
        return rows;
    }
    let count = traps.map(Traps::count);
    if !(is_maze && findings.is_simple()) {
        let traps = row("Traps", "Positions with no way to win", Topic::Traps, count.map(grouped));
        rows.push(Row { is_bad: count > Some(0), ..traps });
    }
    if is_maze {
        let count = findings.route().map(|route| grouped(route.cells));
        rows.push(row("Cells on the path", "The start included", Topic::Solution, count));
    }
    let choices = figures.zip(findings.route());
    let choices =
        choices.map(|(figures, route)| format!("{} of {}", grouped(figures.choices), grouped(route.move_count())));
    rows.push(row("Moves with a choice", "Another move leads somewhere new", Topic::Figures, choices));
    let bits = figures.and_then(|figures| figures.difficulty).map(|bits| format!("{bits:.2} bits"));
    rows.push(row("Difficulty", "Each bit halves the odds of a lucky win", Topic::Figures, bits));
    rows
}
