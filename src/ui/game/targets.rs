//! A board's targets in the panel, each with its fewest moves.

use egui::{Align2, Role, ScrollArea, Ui, vec2};

use crate::analysis::{Verdict, capitalised, path_in_words, turning_remark};
use crate::board::{Target, TargetColour};
use crate::editor::document::Highlight;
use crate::editor::{Command, Editor, Input};
use crate::picture::draw_target;
use crate::ui::handle::Handle;
use crate::ui::widgets::{button_grid, heading, plate};
use crate::ui::{surface, theme};

const CHIP: egui::Vec2 = vec2(48.0, 24.0);
const GAP: f32 = 3.0;
const MOST_ROWS: f32 = 5.5;
/// A longer solution is not spelt out beside the pointer.
const MOST_MOVES_IN_WORDS: u32 = 30;

/// Returns the target that is pointed at.
pub fn show(ui: &mut Ui, editor: &Handle) -> Option<Highlight> {
    let mut pointed_at = None;
    heading(ui, "Targets");
    let lines = lines(editor.board().targets(), (((ui.available_width() + GAP) / (CHIP.x + GAP)) as usize).max(1));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let area = ScrollArea::vertical().id_salt("targets").max_height(MOST_ROWS * (CHIP.y + GAP));
        area.min_scrolled_height(CHIP.y).show_rows(ui, CHIP.y, lines.len(), |ui, rows| {
            for line in lines.get(rows).unwrap_or_default() {
                ui.horizontal(|ui| {
                    for &index in line {
                        if chip(ui, editor, index) {
                            pointed_at = Some(Highlight::Target(editor.board().targets()[index].cell));
                        }
                    }
                });
            }
        });
    });
    ui.add_space(2.0);
    button_grid(ui, editor, &[(Command::NextRound, "Next round"), (Command::TogglePractice, "Practise")]);
    pointed_at
}

/// The targets' indices, colour by colour. One for any robot goes beside the last colour, if there is room.
fn lines(targets: &[Target], per_line: usize) -> Vec<Vec<usize>> {
    let mut lines: Vec<Vec<usize>> = Vec::new();
    for colour in TargetColour::in_the_games_order() {
        let mut starts_a_line = colour != TargetColour::Any;
        for index in (0..targets.len()).filter(|&index| targets[index].colour == colour) {
            match lines.last_mut().filter(|line| !starts_a_line && line.len() < per_line) {
                Some(line) => line.push(index),
                None => lines.push(vec![index]),
            }
            starts_a_line = false;
        }
    }
    lines
}

/// Returns whether it is pointed at.
fn chip(ui: &mut Ui, editor: &Handle, index: usize) -> bool {
    let colors = theme::colors(ui);
    let target = editor.board().targets()[index];
    let is_aimed_at = editor.board().pieces().goal == Some(target.cell);
    let (figure, color) = match editor.findings().targets().and_then(|answers| answers.verdict(index)) {
        Some(Ok(Verdict::Moves(moves))) => (moves.to_string(), colors.text),
        Some(Ok(Verdict::Unsolvable)) => ("×".to_owned(), colors.bad),
        Some(Err(_)) => ("!".to_owned(), colors.caution),
        Some(Ok(_)) | None => ("…".to_owned(), colors.weak),
    };
    let about = about(editor, index);
    let fill = if is_aimed_at { colors.selected } else { colors.control };
    let response = plate(ui, CHIP, Role::RadioButton, &about[0], Some(is_aimed_at), fill);
    let sign = surface::point(response.rect.left_center() + vec2(13.0, 0.0));
    surface::paint(ui.painter(), |pen| draw_target(pen, colors.palette, target.colour, sign, 23.0));
    let middle = response.rect.right_center() - vec2(12.5, 0.0);
    ui.painter().text(middle, Align2::CENTER_CENTER, figure, theme::bold(13.0), color);
    let response = response.on_hover_ui(|ui| {
        ui.set_max_width(250.0);
        ui.label(about.join("\n"));
    });
    if response.clicked() {
        editor.send(Input::Aim(target));
    }
    response.hovered() || response.has_focus()
}

/// What there is to say of a target, in lines, of which the first is its verdict.
pub fn about(editor: &Editor, index: usize) -> Vec<String> {
    let board = editor.board();
    let name = capitalised(&board.targets()[index].to_string());
    let answer = match editor.findings().targets().and_then(|answers| answers.get(index)) {
        Some(Ok(answer)) => answer,
        Some(Err(lack)) => return vec![format!("{name}: {lack}")],
        None => return vec![name],
    };
    let mut lines = vec![format!("{name}: {:#}", Verdict::of(&answer.outcome))];
    let path = answer.outcome.best().filter(|path| (1..=MOST_MOVES_IN_WORDS).contains(&path.move_count()));
    lines.extend(path.map(|path| capitalised(&path_in_words(board, path))));
    lines.extend(answer.without_turning.map(turning_remark));
    lines
}
