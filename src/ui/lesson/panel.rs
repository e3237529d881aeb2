//! The panel on the right during a lesson: how far the search is, its queue, and the controls.

use egui::{Align2, DragValue, Role, Sense, Ui, WidgetInfo, vec2};

use super::colors_of;
use crate::analysis::{grouped, plural};
use crate::board::Cell;
use crate::editor::lesson::{Lesson, LessonCommand, Progress, Stride, Subject, Sum};
use crate::editor::notice::sentence;
use crate::editor::{Command, Input};
use crate::search::numbers::MAX_VALUE;
use crate::ui::handle::Handle;
use crate::ui::widgets::{ButtonStyle, button_grid, command_button, figure, heading, section, verdict};
use crate::ui::{surface, theme};

const MOST_IN_QUEUE: usize = 24;

pub fn show(ui: &mut Ui, editor: &Handle, lesson: &Lesson) {
    let colors = theme::colors(ui);
    let is_a_board = matches!(lesson.subject(), Subject::Board(_));
    section(ui, |ui| {
        heading(ui, "Breadth-first search");
        if let Subject::Numbers(sum) = lesson.subject() {
            fields(ui, editor, sum);
        }
        match (lesson.progress(), lesson.failure()) {
            (Some(progress), _) => standing(ui, editor, progress, is_a_board),
            (None, Some(failure)) => drop(ui.colored_label(colors.bad, sentence(failure))),
            (None, None) => verdict(ui, "…", colors.weak),
        }
    });
    section(ui, |ui| controls(ui, editor, lesson, if is_a_board { "cell" } else { "number" }));
    if let Some(progress) = lesson.progress() {
        section(ui, |ui| queue(ui, progress, is_a_board));
    }
}

fn fields(ui: &mut Ui, editor: &Handle, shown: Sum) {
    let mut sum = shown;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        for (word, name, value) in [("From", "Start", &mut sum.x), ("to", "Target", &mut sum.y), ("N", "N", &mut sum.n)]
        {
            ui.weak(word);
            ui.add(DragValue::new(value).range(1..=MAX_VALUE).speed(0.1).update_while_editing(false))
                .accessible_name(name);
        }
    });
    ui.weak("A step adds N, doubles or triples.");
    if sum != shown {
        editor.send(Input::SetSum(sum));
    }
}

fn standing(ui: &mut Ui, editor: &Handle, progress: &Progress, is_a_board: bool) {
    let colors = theme::colors(ui);
    let (step, target) = if is_a_board { ("move", "goal") } else { ("step", "target") };
    let distance = plural(grouped(progress.depth()), step);
    let (headline, color, line) = match (progress.has_searched(), progress.has_reached_target()) {
        (false, _) => {
            (format!("Wave {}", grouped(progress.depth())), colors.text, format!("{distance} from the start"))
        }
        (true, true) if progress.is_over() => (distance, colors.good, "No way is shorter.".to_owned()),
        (true, true) => ("Found".to_owned(), colors.good, format!("The arrows lead back from the {target}.")),
        (true, false) if is_a_board => ("All stops".to_owned(), colors.text, "The queue is empty.".to_owned()),
        (true, false) => ("No way".to_owned(), colors.bad, "The queue is empty.".to_owned()),
    };
    verdict(ui, &headline, color);
    ui.weak(if is_a_board && editor.board().has_helpers() { line + " The helpers stand still." } else { line });
    figure(ui, "Found", &grouped(progress.found()), colors.text);
}

fn controls(ui: &mut Ui, editor: &Handle, lesson: &Lesson, node: &str) {
    use LessonCommand::{Back, Faster, Forward, Restart, Run, Slower};
    let by_wave = lesson.progress().is_none_or(|progress| progress.stride == Stride::Wave);
    let stride = if by_wave { "wave" } else { node };
    let label = if lesson.is_running { "Pause".to_owned() } else { format!("Play, {stride} by {stride}") };
    ui.add_space(2.0);
    let style = ButtonStyle { label: Some(&label), width: ui.available_width(), is_main: true };
    command_button(ui, editor, Command::Lesson(Run), style);
    let next_node = format!("Next {node}");
    let buttons = [
        (Back(Stride::Wave), "Wave back"),
        (Forward(Stride::Wave), "Next wave"),
        (Back(Stride::Node), "One back"),
        (Forward(Stride::Node), &next_node),
        (Slower, "Slower"),
        (Faster, "Faster"),
    ];
    button_grid(ui, editor, &buttons.map(|(command, label)| (Command::Lesson(command), label)));
    button_grid(ui, editor, &[(Command::Lesson(Restart), "Restart"), (Command::Cancel, "Leave")]);
    figure(ui, "Steps a second", &lesson.pace().to_string(), theme::colors(ui).text);
}

/// Its front comes first, after the node that has just been taken from it.
fn queue(ui: &mut Ui, progress: &Progress, is_a_board: bool) {
    let colors = theme::colors(ui);
    let queue = progress.queue();
    heading(ui, &format!("Queue: {}", grouped(queue.len())));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for place in progress.taken().into_iter().chain(queue.clone().take(MOST_IN_QUEUE)) {
            let node = progress.search.tree.nodes()[place];
            let text = if is_a_board { Cell::unpack(node).to_string() } else { node.to_string() };
            let role = if queue.contains(&place) { "Queued" } else { "Taken" };
            let (rect, response) = ui.allocate_exact_size(vec2(text.len() as f32 * 6.0 + 14.0, 22.0), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{role}: {text}")));
            let (fill, ink) = colors_of(place, progress, colors.palette);
            ui.painter().rect_filled(rect, 11.0, surface::color(fill));
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, &text, theme::bold(12.0), surface::color(ink));
        }
        if queue.len() > MOST_IN_QUEUE {
            ui.weak("…");
        }
    });
}
