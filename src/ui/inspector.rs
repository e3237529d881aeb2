//! The panel on the right: the verdict and the figures.

use egui::{Align, Button, Color32, Layout, RichText, ScrollArea, Ui, vec2};

use super::figures::PENDING;
use super::game::{practice, targets};
use super::handle::Handle;
use super::widgets::{self, button_grid, heading, icon_button, section};
use super::{figures, keys, layer_switches, lesson, move_list, play_panel, theme, wave_chart};
use crate::analysis::{Findings, Topic, Verdict, capitalised, grouped, turning_remark};
use crate::board::{Dir, Draft};
use crate::editor::document::Highlight;
use crate::editor::notice::brief;
use crate::editor::{Command, Editor, Input, View};
use crate::generate::improve::Aim;
use crate::picture::{Point, draw_chevron};
use crate::search::Halt;

const REPAIR_ROW: f32 = 24.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let mut highlight = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(lesson) = editor.lesson() {
            return lesson::panel::show(ui, editor, lesson);
        }
        if let Some(practice) = editor.practice() {
            return practice::show(ui, editor, practice);
        }
        if editor.play().is_some() {
            return play_panel::show(ui, editor);
        }
        let has_targets = !editor.board().targets().is_empty();
        section(ui, |ui| {
            highlight = answer(ui, editor);
            if !has_targets {
                figures::show(ui, editor);
            }
        });
        // A player of the board game wants its targets before a designer's figures.
        if has_targets {
            section(ui, |ui| highlight = targets::show(ui, editor).or(highlight));
            section(ui, |ui| figures::show(ui, editor));
        }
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
    format!("{:#}", Verdict::Moves(count))
}

/// The verdict, its colour, and a line about it.
pub fn verdict(findings: &Findings, gave_up: Option<Halt>, colors: &theme::Colors) -> (String, Color32, String) {
    let verdict = findings.verdict();
    let (color, line) = match verdict {
        Verdict::Draft(Draft::NoRobot) => (colors.caution, "Press 2, and click a cell."),
        Verdict::Draft(Draft::NoGoal) if !findings.board.targets().is_empty() => (colors.caution, "Click a target."),
        Verdict::Draft(Draft::NoGoal) => (colors.caution, "Press 3, and click a cell. A gem or a pad will do too."),
        Verdict::Draft(Draft::NoPieces) => {
            (colors.caution, "Press 2 for the robot and 3 for the goal. A gem or a pad will do for a goal.")
        }
        Verdict::Moves(0) if !findings.board.targets().is_empty() => (colors.good, "Click the next target."),
        Verdict::Moves(0) => (colors.good, "The robot starts on the goal"),
        Verdict::Moves(_) => match findings.figures().map(|figures| figures.solutions.count()) {
            None => (colors.good, "Solvable"),
            Some(1) => (colors.good, "✓ Exactly one shortest solution"),
            Some(_) => (colors.good, "Solvable in several shortest ways"),
        },
        Verdict::Unsolvable => {
            (colors.bad, findings.diagnosis().map_or(PENDING, |diagnosis| diagnosis.reason.sentence()))
        }
        Verdict::Open { .. } if findings.is_simple() => return ("Solving…".to_owned(), colors.weak, " ".to_owned()),
        Verdict::Open { .. } => match gave_up {
            None => (colors.caution, "Searching…"),
            Some(Halt::Cancelled) => (colors.caution, "Stopped."),
            Some(Halt::OutOfTime) => (colors.caution, "Stopped at the time limit."),
            Some(Halt::OutOfMemory) => (colors.caution, "Stopped at the memory limit."),
        },
    };
    (capitalised(&format!("{verdict:#}")), color, line.to_owned())
}

/// The one thing from the panel that must stay in sight when it is put away.
pub fn headline(editor: &Editor, colors: &theme::Colors) -> (String, Color32) {
    match editor.play() {
        Some(play) if play.is_won() => (format!("Solved in {}", moves(play.moves_made().len() as u32)), colors.good),
        Some(play) => (moves(play.moves_made().len() as u32), colors.text),
        None => {
            let (verdict, color, _) = verdict(editor.findings(), editor.document().live.gave_up(), colors);
            (verdict, color)
        }
    }
}

/// Returns what is pointed at.
fn answer(ui: &mut Ui, editor: &Handle) -> Option<Highlight> {
    let (verdict, color, line) = verdict(editor.findings(), editor.document().live.gave_up(), theme::colors(ui));
    widgets::verdict(ui, &verdict, color);
    ui.weak(line);
    // In the board game it is no fault that a round needs no helper.
    let needs = editor.findings().needs().filter(|_| editor.board().targets().is_empty());
    for complaint in needs.into_iter().flat_map(|needs| needs.complaints()) {
        let text = RichText::new(capitalised(&complaint)).font(theme::bold(13.0));
        ui.label(text.color(theme::colors(ui).caution)).on_hover_text("Without it the board takes as many moves");
    }
    if let Some(moves) = editor.findings().moves_without_turning() {
        ui.colored_label(theme::colors(ui).caution, turning_remark(moves));
    }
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
    let Some(all) = editor.findings().figures().map(|figures| figures.solutions.tally()).filter(|all| all.count > 1)
    else {
        return;
    };
    let ink = theme::colors(ui).palette.ink;
    ui.horizontal(|ui| {
        ui.weak(format!("Solution {} of {}", grouped(editor.document().insight.solution_index() + 1), all.figure()));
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

fn repairs(ui: &mut Ui, editor: &Handle, highlight: &mut Option<Highlight>) {
    let findings = editor.findings();
    let repairs = findings.repairs();
    let are_all = findings.is_settled(Topic::Repairs);
    if findings.verdict() != Verdict::Unsolvable || (repairs.is_empty() && !are_all) {
        return;
    }
    ui.add_space(4.0);
    match repairs.len() {
        0 => heading(ui, "No single edit mends it"),
        count => {
            heading(ui, &format!("Mend it with one edit ({}{})", grouped(count), if are_all { "" } else { " so far" }))
        }
    }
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

fn design(ui: &mut Ui, editor: &Handle) {
    let improvements = [
        (Aim::Harder, "Make harder"),
        (Aim::Longer, "Make longer"),
        (Aim::Unique, "Make unique"),
        (Aim::NoTraps, "No traps"),
        (Aim::FarthestGoal, "Farthest goal"),
    ];
    let mut buttons = improvements.map(|(aim, label)| (Command::Improve(aim), label)).to_vec();
    buttons.push((Command::Generate, "Generate…"));
    ui.add_space(2.0);
    button_grid(ui, editor, &buttons);
}
