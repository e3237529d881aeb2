//! The panel on the right during a practice.

use egui::{Button, DragValue, RichText, Sense, Ui, vec2};

use crate::analysis::{capitalised, path_in_words, plural, turning_remark};
use crate::board::{Target, TargetColour};
use crate::editor::game::{Phase, Practice};
use crate::editor::{Command, Input, Play};
use crate::picture::draw_target;
use crate::ui::handle::Handle;
use crate::ui::widgets::{ButtonStyle, button_grid, clock, command_button, figure, heading, section, verdict};
use crate::ui::{move_list, surface, theme};

/// The bids that have a button. Any other is typed.
const BUTTON_BIDS: std::ops::RangeInclusive<u32> = 1..=16;
const MOST_MOVES_ASKED: u32 = 30;

pub fn show(ui: &mut Ui, editor: &Handle, practice: &Practice) {
    let colors = theme::colors(ui);
    section(ui, |ui| {
        heading(ui, &format!("Practice, round {}", practice.round.max(1)));
        let (Some(play), Some(target)) = (editor.play(), practice.target()) else {
            return verdict(ui, "Dealing…", colors.weak);
        };
        aim(ui, editor, target);
        match practice.phase {
            Phase::Dealing => verdict(ui, "Dealing…", colors.weak),
            Phase::Thinking => think(ui, editor, practice),
            Phase::Playing => play_out(ui, practice, play),
            Phase::Revealed => reveal(ui, editor, practice),
        }
    });
    section(ui, |ui| buttons(ui, editor, practice));
    if let Some(play) = editor.play().filter(|play| !play.moves_made().is_empty()) {
        section(ui, |ui| move_list::show_played(ui, editor.board(), play));
    }
    section(ui, |ui| {
        figure(ui, "Bids made", &format!("{} of {}", practice.bids_made, practice.finished), colors.text);
        ui.horizontal(|ui| {
            ui.set_height(28.0);
            ui.weak("Deal targets of at least");
            let mut least = editor.prefs().least_moves_in_practice.max(1);
            let field = DragValue::new(&mut least).range(1..=MOST_MOVES_ASKED).speed(0.1);
            if ui.add(field).accessible_name("Least moves").changed() {
                editor.send(Input::SetLeastMoves(least));
            }
            ui.weak("moves");
        });
    });
}

fn aim(ui: &mut Ui, editor: &Handle, target: Target) {
    let colors = theme::colors(ui);
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(40.0, 40.0), Sense::hover());
        let centre = surface::point(rect.center());
        surface::paint(ui.painter(), |pen| draw_target(pen, colors.palette, target.colour, centre, 48.0));
        let who = match target.colour {
            TargetColour::Of(colour) => capitalised(colour.name()),
            TargetColour::Any => "Any robot".to_owned(),
        };
        let rule = if editor.board().setup.must_turn { ", with a turn" } else { "" };
        ui.label(RichText::new(format!("{who} to the ring{rule}")).font(theme::bold(13.0)));
    });
}

fn think(ui: &mut Ui, editor: &Handle, practice: &Practice) {
    verdict(ui, &clock(practice.seconds), theme::colors(ui).text);
    ui.ctx().request_repaint_after_secs(1.0 - practice.seconds.fract() as f32);
    match practice.bid {
        Some(typed) => {
            let label = format!("Bid {}", plural(typed, "move"));
            let style = ButtonStyle { label: Some(&label), width: ui.available_width(), is_main: true };
            command_button(ui, editor, Command::GoOn, style);
        }
        None => {
            ui.horizontal(|ui| {
                ui.set_height(28.0);
                ui.label("In how many moves? Type it, or click.");
            });
        }
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding = vec2(2.0, 2.0);
        for bid in BUTTON_BIDS {
            let button = Button::new(bid.to_string()).min_size(vec2(29.0, 28.0));
            if ui.add(button).accessible_name(format!("Bid {bid}")).clicked() {
                editor.send(Input::Bid(bid));
            }
        }
    });
}

fn play_out(ui: &mut Ui, practice: &Practice, play: &Play) {
    let colors = theme::colors(ui);
    let made = play.moves_made().len() as u32;
    let bid = practice.bid.unwrap_or_default();
    verdict(ui, &format!("{made} of {}", plural(bid, "move")), if made < bid { colors.text } else { colors.caution });
    ui.weak(if made < bid { "Click a robot, and move it." } else { "Your bid is used up. Undo, or play on." });
}

fn reveal(ui: &mut Ui, editor: &Handle, practice: &Practice) {
    let colors = theme::colors(ui);
    let findings = editor.findings();
    verdict(ui, &format!("Best: {:#}", findings.verdict()), colors.good);
    let (line, color) = match practice.solved.as_ref().map(|solved| solved.moves) {
        Some(moves) if Some(moves) > practice.bid => (format!("You took {moves}, more than your bid."), colors.caution),
        Some(moves) if Some(moves) == findings.verdict().moves() => ("You found the best.".to_owned(), colors.good),
        Some(moves) => (format!("You made your bid, in {moves}."), colors.text),
        None => ("You did not solve it.".to_owned(), colors.weak),
    };
    ui.colored_label(color, line);
    if let Some(route) = findings.route().filter(|route| route.move_count() <= MOST_MOVES_ASKED) {
        ui.weak(capitalised(&path_in_words(editor.board(), &route.path)));
    }
    if let Some(moves) = findings.moves_without_turning() {
        ui.colored_label(colors.caution, turning_remark(moves));
    }
    figure(ui, "Your bid", &practice.bid.map_or("none".to_owned(), |bid| bid.to_string()), colors.text);
    figure(ui, "Time to think", &clock(practice.seconds), colors.text);
}

fn buttons(ui: &mut Ui, editor: &Handle, practice: &Practice) {
    ui.add_space(2.0);
    if practice.phase == Phase::Revealed {
        let style = ButtonStyle { label: Some("Next round"), width: ui.available_width(), is_main: true };
        command_button(ui, editor, Command::GoOn, style);
    }
    let mut buttons = Vec::new();
    if practice.lets_robots_move() {
        buttons.extend([(Command::TakeBack, "Undo"), (Command::Restart, "Restart")]);
    }
    buttons.push((Command::PlaySolution, "Show the best"));
    buttons.push(match practice.phase {
        Phase::Thinking => (Command::DealAnother, "Deal another"),
        _ => (Command::NextRobot, "Next robot"),
    });
    buttons.push((Command::TogglePractice, "Stop"));
    button_grid(ui, editor, &buttons);
}
