//! The panel on the right: the verdict and the figures.

use egui::{Align, Button, Color32, Layout, RichText, ScrollArea, Ui, vec2};

use super::handle::Handle;
use super::widgets::{self, button_grid, figure, grouped, heading, icon_button, section};
use super::{keys, layer_switches, move_list, play_panel, theme, wave_chart};
use crate::analysis::{Findings, MAX_SOLUTIONS, plural};
use crate::board::{Dir, Draft, Movement};
use crate::editor::document::Highlight;
use crate::editor::notice::brief;
use crate::editor::{Command, Editor, Input, View};
use crate::generate::improve::Aim;
use crate::picture::{Point, draw_chevron};
use crate::search::Halt;

/// Stands for a figure that is still being worked out.
const PENDING: &str = "…";
const REPAIR_ROW: f32 = 24.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let mut highlight = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if editor.play().is_some() {
            return play_panel::show(ui, editor);
        }
        section(ui, |ui| {
            highlight = answer(ui, editor);
            if !editor.findings().is_simple() { helper_figures(ui, editor) } else { figures(ui, editor) }
        });
        section(ui, |ui| layer_switches::show(ui, editor));
        section(ui, |ui| wave_chart::show(ui, editor));
        section(ui, |ui| design(ui, editor));
        let notes = &editor.board().setup.notes;
        if !notes.is_empty() {
            section(ui, |ui| {
                heading(ui, "Notes");
                for line in notes[..notes.floor_char_boundary(4000)].lines().take(8) {
                    ui.label(RichText::new(brief(line, 300)).size(12.0).weak());
                }
            });
        }
    });
    if highlight != editor.document().insight.highlight {
        editor.send(View::Highlight(highlight));
    }
}

fn moves(count: u32) -> String {
    plural(grouped(count), "move")
}

/// The verdict, its colour, and a line about it.
pub fn verdict(findings: &Findings, gave_up: Option<Halt>, colors: &theme::Colors) -> (String, Color32, String) {
    let board = &findings.board;
    let draft = |verdict: &str, advice: &str| (verdict.to_owned(), colors.caution, advice.to_owned());
    match (board.lack(), findings.solution()) {
        (Some(Draft::NoRobot), _) => draft("No robot", "Press 2, and click a cell."),
        (Some(Draft::NoGoal), _) => draft("No goal", "Press 3, and click a cell. A gem or a pad will do too."),
        (Some(Draft::NoPieces), _) => {
            draft("No robot or goal", "Press 2 for the robot and 3 for the goal. A gem or a pad will do for a goal.")
        }
        (_, Some(Some(route))) => {
            let line = match findings.figures().map(|figures| figures.solutions.count()) {
                _ if route.move_count() == 0 => "The robot starts on the goal".to_owned(),
                _ if board.has_helpers() => "The fewest, counting all robots".to_owned(),
                None => "Solvable".to_owned(),
                Some(1) => "✓ Exactly one shortest solution".to_owned(),
                Some(_) => "Solvable in several shortest ways".to_owned(),
            };
            (moves(route.move_count()), colors.good, line)
        }
        (_, Some(None)) => {
            let reason = findings.diagnosis().map_or(PENDING, |diagnosis| diagnosis.reason.sentence());
            (
                "Unsolvable".to_owned(),
                colors.bad,
                if board.has_helpers() { "No moves of any robots solve it." } else { reason }.to_owned(),
            )
        }
        (_, None) if !findings.is_simple() => {
            let state = match gave_up {
                None => "Searching…",
                Some(Halt::Cancelled) => "Stopped.",
                Some(Halt::OutOfTime) => "Stopped at the time limit.",
                Some(Halt::OutOfMemory) => "Stopped at the memory limit.",
            };
            let at_most =
                findings.route().map_or(String::new(), |route| format!("At most {}. ", moves(route.move_count())));
            (format!("At least {}", moves(findings.at_least().max(1))), colors.caution, at_most + state)
        }
        (_, None) => ("Solving…".to_owned(), colors.weak, " ".to_owned()),
    }
}

/// Returns what is pointed at.
fn answer(ui: &mut Ui, editor: &Handle) -> Option<Highlight> {
    let (verdict, color, line) = verdict(editor.findings(), editor.document().live.gave_up(), theme::colors(ui));
    widgets::verdict(ui, &verdict, color);
    ui.weak(line);
    ui.add_space(2.0);
    for command in [Command::StopSearch, Command::KeepGoing] {
        if editor.can_run(command) {
            widgets::command_button(ui, editor, command, widgets::ButtonStyle::default());
        }
    }
    let mut highlight = move_list::show_solution(ui, editor);
    stepper(ui, editor);
    repairs(ui, editor, &mut highlight);
    ui.add_space(4.0);
    highlight
}

/// Steps through the shortest solutions.
fn stepper(ui: &mut Ui, editor: &Handle) {
    let Some(count) = editor.findings().figures().map(|figures| figures.solutions.count()).filter(|&count| count > 1)
    else {
        return;
    };
    let ink = theme::colors(ui).palette.ink;
    ui.horizontal(|ui| {
        ui.weak(format!(
            "Solution {} of {}",
            grouped(editor.document().insight.solution_index() + 1),
            solution_count(count)
        ));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (command, dir) in [(Command::NextSolution, Dir::Right), (Command::PreviousSolution, Dir::Left)] {
                let label = format!("{} ({})", command.label(), keys::brief(command));
                if icon_button(ui, &label, |pen, centre| {
                    draw_chevron(pen, dir, centre + Point::toward(dir) * 2.0, 4.5, 1.6, ink)
                })
                .clicked()
                {
                    editor.send(command);
                }
            }
        });
    });
}

fn solution_count(count: u32) -> String {
    grouped(count) + if count == MAX_SOLUTIONS { "+" } else { "" }
}

fn repairs(ui: &mut Ui, editor: &Handle, highlight: &mut Option<Highlight>) {
    let Some(repairs) = editor.findings().repairs() else { return };
    ui.add_space(4.0);
    heading(
        ui,
        &if repairs.is_empty() {
            "No single edit mends it".to_owned()
        } else {
            format!("Mend it with one edit ({})", grouped(repairs.len()))
        },
    );
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    ScrollArea::vertical().id_salt("repairs").max_height(4.5 * (REPAIR_ROW + 4.0)).show_rows(
        ui,
        REPAIR_ROW,
        repairs.len(),
        |ui, rows| {
            for &repair in repairs.get(rows).unwrap_or_default() {
                let count = if ui.available_width() < 240.0 {
                    format!("→ {}", grouped(repair.moves))
                } else {
                    moves(repair.moves)
                };
                let after = RichText::new(count).size(12.0).color(theme::colors(ui).good);
                let button = Button::new(RichText::new(repair.to_string()).size(12.0)).right_text(after).truncate();
                let response = ui.add(button.min_size(vec2(ui.available_width(), REPAIR_ROW)));
                if response.clicked() {
                    editor.send(Input::Repair(repair));
                } else if response.hovered() || response.has_focus() {
                    *highlight = Some(Highlight::Repair(repair));
                }
            }
        },
    );
}

fn stop_count(editor: &Editor) -> String {
    editor.findings().survey().map_or(PENDING.to_owned(), |survey| grouped(survey.stops.count()))
}

fn figures(ui: &mut Ui, editor: &Editor) {
    let colors = theme::colors(ui);
    let findings = editor.findings();
    let figures = findings.figures();
    let or_pending = |value: Option<String>| value.unwrap_or(PENDING.to_owned());
    let is_solvable = editor.board().lack().is_none() && !matches!(findings.solution(), Some(None));
    if is_solvable {
        figure(
            ui,
            "Shortest solutions",
            &or_pending(figures.map(|figures| solution_count(figures.solutions.count()))),
            colors.text,
        );
    }
    if editor.board().pieces().robot.is_some() {
        figure(ui, "Stop cells", &stop_count(editor), colors.text)
            .on_hover_text("Cells where the robot can come to rest");
    }
    if !is_solvable {
        return;
    }
    let traps = figures.map(|figures| figures.traps.count());
    match editor.board().setup.movement {
        Movement::Slide => {
            figure(ui, "Traps", &or_pending(traps.map(grouped)), if traps > Some(0) { colors.bad } else { colors.text })
                .on_hover_text("Stops from which the goal cannot be reached")
        }
        Movement::Walk => figure(
            ui,
            "Cells on the path",
            &or_pending(findings.route().map(|route| grouped(route.cells))),
            colors.text,
        ),
    };
    let choices = figures
        .zip(findings.route())
        .map(|(figures, route)| format!("{} of {}", grouped(figures.choices), grouped(route.move_count())));
    figure(ui, "Moves with a choice", &or_pending(choices), colors.text)
        .on_hover_text("Moves at which another move leads somewhere new");
}

/// What the helpers are worth.
fn helper_figures(ui: &mut Ui, editor: &Editor) {
    let colors = theme::colors(ui);
    let findings = editor.findings();
    let worth = |count: Option<Option<u32>>| {
        count.map_or(PENDING.to_owned(), |count| count.map_or("unsolvable".to_owned(), moves))
    };
    if editor.board().lack().is_none() {
        figure(
            ui,
            "With the helpers",
            &worth(findings.solution().map(|route| route.map(|route| route.move_count()))),
            colors.text,
        );
        figure(
            ui,
            "With them still",
            &worth(findings.survey().and_then(|survey| survey.puzzle.as_ref()).map(|puzzle| puzzle.moves())),
            colors.text,
        );
    }
    if editor.board().pieces().robot.is_some() {
        figure(ui, "Stops with them still", &stop_count(editor), colors.text);
    }
    ui.label(
        RichText::new("Solutions, traps, choices, what-if and roles do not apply to a board with helpers.")
            .small()
            .weak(),
    );
}

fn design(ui: &mut Ui, editor: &Handle) {
    let improvements = [
        (Aim::Harder, "Make harder"),
        (Aim::Unique, "Make unique"),
        (Aim::NoTraps, "No traps"),
        (Aim::FarthestGoal, "Farthest goal"),
    ];
    let improvements = improvements.map(|(aim, label)| (Command::Improve(aim), label));
    ui.add_space(2.0);
    button_grid(ui, editor, &improvements);
    widgets::command_button(
        ui,
        editor,
        Command::Generate,
        widgets::ButtonStyle { width: ui.available_width(), ..Default::default() },
    );
}
