//! The panel on the right during a play-test.

use egui::{RichText, Ui};

use super::handle::Handle;
use super::widgets::{self, ButtonStyle, button_grid, command_button, figure, heading, section};
use super::{move_list, theme};
use crate::analysis::{Verdict, aim_in_words, grouped, plural, robot_name};
use crate::board::{Board, Terrain};
use crate::editor::{Command, Outlook, Play, Tour};

pub fn show(ui: &mut Ui, editor: &Handle) {
    let (Some(play), colors) = (editor.play(), theme::colors(ui)) else { return };
    let made = play.moves_made().len() as u32;
    let best = editor.findings().solution().map(|route| route.map(|route| route.move_count()));
    let is_won = play.is_won();
    let has_helpers = editor.board().has_helpers();
    // The warning gives some of the puzzle away, but a hint must not hide it.
    let outlook = play.outlook().filter(|_| editor.prefs().warns_when_lost || play.wants_hint);
    let (line, color) = match (outlook, play.hint()) {
        _ if is_won && play.was_shown && best == Some(Some(made)) => {
            ("That is a shortest solution.".to_owned(), colors.weak)
        }
        _ if is_won && play.was_shown => ("That solves it. A shorter way is not ruled out.".to_owned(), colors.weak),
        _ if is_won && best == Some(Some(made)) => ("Solved in the fewest moves.".to_owned(), colors.good),
        _ if is_won => ("Solved.".to_owned(), colors.good),
        _ if let Some(setback) = play.setback.filter(|_| !play.wants_hint) => (setback.sentence(), colors.caution),
        (Some(Outlook::Unsolvable), _) if made == 0 => ("This board cannot be solved.".to_owned(), colors.bad),
        (Some(Outlook::Unsolvable), _) if play.rules().has_only_a_goal() => {
            ("The goal is out of reach. Undo or restart.".to_owned(), colors.bad)
        }
        (Some(Outlook::Unsolvable), _) => ("It cannot be solved from here. Undo or restart.".to_owned(), colors.bad),
        (Some(Outlook::Solvable { moves_left, .. }), Some(hint)) => (
            format!(
                "Move {} {}; {} to go.",
                robot_name(editor.board(), hint.robot),
                hint.dir.name(),
                plural(moves_left, "move")
            ),
            colors.caution,
        ),
        (None, _) if play.wants_hint && (made > 0 || editor.document().live.gave_up().is_none()) => {
            ("Thinking…".to_owned(), colors.weak)
        }
        (None | Some(Outlook::Unknown), _) if play.wants_hint => ("No hint was found in time.".to_owned(), colors.weak),
        _ => (aim_in_words(editor.board()), colors.weak),
    };
    section(ui, |ui| {
        if let Some(tour) = editor.tour() {
            heading(ui, &format!("Level {} of {}", tour.current() + 1, tour.scores().len()));
        }
        widgets::verdict(ui, &plural(grouped(made), "move"), if is_won { colors.good } else { colors.text });
        ui.label(RichText::new(line).color(color));
        let best = best.map_or("…".to_owned(), |best| format!("{:#}", Verdict::of_moves(best)));
        figure(ui, "Best possible", &best, colors.text);
        what_is_left(ui, editor.board(), play);
        if let Some(tour) = editor.tour() {
            count_so_far(ui, tour);
        }
    });
    section(ui, |ui| {
        ui.add_space(2.0);
        let buttons = [
            (Command::TakeBack, "Undo"),
            (Command::Restart, "Restart"),
            (Command::Hint, "Hint"),
            (Command::PlaySolution, "Solution"),
            (Command::NextRobot, "Next robot"),
        ];
        button_grid(ui, editor, &buttons[..buttons.len() - usize::from(!has_helpers)]);
        let onward = match editor.tour() {
            Some(tour) if tour.current() + 1 == tour.scores().len() => Some("Finish"),
            Some(_) => Some(if is_won { "Next level" } else { "Skip this level" }),
            None if editor.goes_round_by_round() => is_won.then_some("Next round"),
            None => editor.library().neighbour(editor.document().source().as_ref(), 1).map(|_| "Next board"),
        };
        if onward.is_some() {
            let command = if is_won { Command::GoOn } else { Command::NextBoard };
            command_button(
                ui,
                editor,
                command,
                ButtonStyle { label: onward, width: ui.available_width(), is_main: is_won },
            );
        }
        let mut warns = editor.prefs().warns_when_lost;
        if ui.checkbox(&mut warns, Command::ToggleWarning.label()).changed() {
            editor.send(Command::ToggleWarning);
        }
    });
    if made > 0 {
        section(ui, |ui| move_list::show_played(ui, editor.board(), play));
    }
}

fn count_so_far(ui: &mut Ui, tour: &Tour) {
    let color = theme::colors(ui).text;
    let solved = tour.scores().iter().filter(|score| score.moves.is_some()).count();
    figure(ui, "Levels solved", &grouped(solved), color);
    figure(ui, "Restarts", &grouped(tour.score().restarts), color);
    figure(ui, "Hints", &grouped(tour.score().hints), color);
    figure(ui, "Time", &widgets::clock(tour.score().seconds), color);
    ui.ctx().request_repaint_after_secs(1.0 - tour.score().seconds.fract() as f32);
}

fn has(board: &Board, terrain: Terrain) -> bool {
    board.grid().specials().contains(terrain)
}

/// A line for each thing that this board asks for, or lets the robot carry.
fn what_is_left(ui: &mut Ui, board: &Board, play: &Play) {
    let colors = theme::colors(ui);
    let color = |is_done: bool| if is_done { colors.good } else { colors.text };
    let rules = play.rules();
    let position = play.position();
    if has(board, Terrain::Gem) {
        let gems = rules.gems_left(position);
        figure(ui, "Gems left", &grouped(gems), color(gems == 0));
    }
    if has(board, Terrain::Key) || has(board, Terrain::Door) {
        figure(ui, "Keys held", &grouped(rules.keys_held(position)), colors.text);
    }
    if has(board, Terrain::Pad) {
        let pads = rules.open_pads(position).count();
        figure(ui, "Pads to cover", &grouped(pads), color(pads == 0));
    }
    if board.setup.must_turn {
        let has_turned = !rules.must_still_turn(position);
        figure(ui, "Has turned a corner", if has_turned { "yes" } else { "not yet" }, color(has_turned));
    }
}
