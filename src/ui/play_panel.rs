//! The panel on the right during a play-test.

use egui::{RichText, Ui};

use super::handle::Handle;
use super::widgets::{self, ButtonStyle, button_grid, command_button, figure, grouped, section};
use super::{move_list, theme};
use crate::analysis::plural;
use crate::board::Piece;
use crate::editor::Command;
use crate::search::Outcome;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let (Some(play), colors) = (editor.play(), theme::colors(ui)) else { return };
    let made = play.moves_made().len() as u32;
    let best = editor.findings().solution().map(|route| route.map(|route| route.move_count()));
    let is_won = play.is_won();
    let has_helpers = editor.board().has_helpers();
    let (line, color) = match (play.outlook(), play.hint()) {
        _ if is_won && play.was_shown && best == Some(Some(made)) => {
            ("That is a shortest solution.".to_owned(), colors.weak)
        }
        _ if is_won && play.was_shown => ("That solves it. A shorter way is not ruled out.".to_owned(), colors.weak),
        _ if is_won && best == Some(Some(made)) => ("Solved in the fewest moves.".to_owned(), colors.good),
        _ if is_won => ("Solved.".to_owned(), colors.good),
        (Some(Outcome::Unsolvable), _) if made == 0 => ("This board cannot be solved.".to_owned(), colors.bad),
        (Some(Outcome::Unsolvable), _) => ("The goal is out of reach. Undo or restart.".to_owned(), colors.bad),
        (Some(Outcome::Solved(rest)), Some(hint)) => (
            format!(
                "Move {} {}; {} to go.",
                Piece::robot(hint.robot),
                hint.dir.name(),
                plural(rest.move_count(), "move")
            ),
            colors.caution,
        ),
        (None, _) if play.wants_hint && (made > 0 || editor.document().live.gave_up().is_none()) => {
            ("Thinking…".to_owned(), colors.weak)
        }
        (None | Some(Outcome::GaveUp { .. }), _) if play.wants_hint => {
            ("No hint was found in time.".to_owned(), colors.weak)
        }
        _ if play.fell => ("That ends in a pit, and is taken back.".to_owned(), colors.caution),
        _ => ("Bring the robot to the goal.".to_owned(), colors.weak),
    };
    section(ui, |ui| {
        widgets::verdict(ui, &plural(grouped(made), "move"), if is_won { colors.good } else { colors.text });
        ui.label(RichText::new(line).color(color));
        let best = best.map_or("…".to_owned(), |best| {
            best.map_or("unsolvable".to_owned(), |best| plural(grouped(best), "move"))
        });
        figure(ui, "Best possible", &best, colors.text);
    });
    let moves = play.moves_made();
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
        if editor.library().neighbour(editor.document().source().as_ref(), 1).is_some() {
            command_button(
                ui,
                editor,
                Command::NextBoard,
                ButtonStyle { label: None, width: ui.available_width(), is_main: is_won },
            );
        }
    });
    if !moves.is_empty() {
        section(ui, |ui| {
            move_list::show(ui, moves, has_helpers, true);
        });
    }
}
