//! The chart of stops by distance, and the slider that reveals them.

use egui::{Align2, Rect, Role, Sense, Slider, Ui, WidgetInfo, pos2, vec2};

use super::handle::Handle;
use super::widgets::{heading, icon_button};
use super::{keys, theme};
use crate::analysis::{grouped, plural};
use crate::board::Movement;
use crate::editor::{Command, View};
use crate::picture::Point;
use crate::search::Bfs;

const MOST_BARS: u32 = 40;
const HEIGHT: f32 = 44.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let findings = editor.findings();
    let is_maze = editor.board().setup.movement == Movement::Walk;
    heading(
        ui,
        if editor.board().has_helpers() { "Stops by moves, helpers still" } else { "Stops by moves from the start" },
    );
    let Some(waves) = findings.survey().map(|survey| survey.stops.waves()) else {
        return ui.add_space(HEIGHT + 44.0);
    };
    let goal = findings.puzzle().and_then(|puzzle| puzzle.moves());
    let mut picked = chart(
        ui,
        waves,
        goal,
        editor.document().insight.wave.front,
        u32::from(is_maze && editor.document().insight.wave.in_cells),
    );

    ui.horizontal(|ui| {
        let ink = theme::colors(ui).palette.ink;
        let button =
            icon_button(ui, &format!("Play the waves ({})", keys::brief(Command::PlayWaves)), |pen, centre| {
                pen.polygon(&[(-3.5, -5.0), (5.0, 0.0), (-3.5, 5.0)].map(|(x, y)| centre + Point::new(x, y)), ink);
            });
        if button.clicked() {
            editor.send(Command::PlayWaves);
        }
        // One step past the last wave shows everything again.
        let mut front = editor.document().insight.wave.front.unwrap_or(waves.depth() + 1);
        let shown = editor.document().insight.wave.front.map_or("all".to_owned(), grouped);
        ui.spacing_mut().slider_width = ui.available_width() - 12.0 - 8.0 * grouped(waves.depth()).len().max(3) as f32;
        if ui.add(Slider::new(&mut front, 0..=waves.depth() + 1).show_value(false)).accessible_name("Wave").changed() {
            picked = Some(front);
        }
        ui.weak(shown);
    });
    if let Some(front) = picked {
        editor.send(View::Wave((front <= waves.depth()).then_some(front)));
    }
    if is_maze {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.y = 2.0;
            ui.weak("Count in");
            for (in_cells, unit) in [(false, "moves"), (true, "cells")] {
                if ui.selectable_label(editor.document().insight.wave.in_cells == in_cells, unit).clicked() {
                    editor.send(View::CountInCells(in_cells));
                }
            }
        });
    }
}

/// Returns the distance that is clicked. Labels start from `first`.
fn chart(ui: &mut Ui, waves: &Bfs, goal: Option<u32>, front: Option<u32>, first: u32) -> Option<u32> {
    let colors = theme::colors(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT + 14.0), Sense::CLICK | Sense::DRAG);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Chart of stops over {} moves", waves.depth())));
    let per_bar = (waves.depth() + 1).div_ceil(MOST_BARS);
    let bars = (waves.depth() + 1).div_ceil(per_bar);
    let count = |bar: u32| waves.nearer_than((bar + 1) * per_bar) - waves.nearer_than(bar * per_bar);
    let most = (0..bars).map(count).max().unwrap_or(1) as f32;
    let width = (rect.width() / bars as f32).min(32.0);
    let label_every = ((8.0 * (waves.depth() + first).to_string().len() as f32 + 8.0) / width).ceil() as u32;
    for bar in 0..bars {
        let left = rect.left() + bar as f32 * width;
        let bottom = rect.top() + HEIGHT;
        let distance = bar * per_bar;
        let top = bottom - (HEIGHT * count(bar) as f32 / most).max(2.0);
        let color = match front {
            Some(front) if front / per_bar == bar => colors.accent,
            Some(front) if front < distance => colors.control,
            _ if goal.is_some_and(|goal| goal / per_bar == bar) => colors.caution,
            _ => colors.selected,
        };
        ui.painter().rect_filled(
            Rect::from_min_max(pos2(left, top), pos2(left + width * 0.86, bottom)),
            (width / 8.0).min(3.0),
            color,
        );
        if bar % label_every == 0 {
            ui.painter().text(
                pos2(left + width * 0.43, bottom + 2.0),
                Align2::CENTER_TOP,
                distance + first,
                theme::regular(10.0),
                colors.weak,
            );
        }
    }
    let bar =
        (((response.hover_pos().or(response.interact_pointer_pos())?.x - rect.left()) / width) as u32).min(bars - 1);
    let distances = if per_bar == 1 {
        plural(bar, "move")
    } else {
        format!("{} to {} moves", bar * per_bar, (bar + 1) * per_bar - 1)
    };
    let response = response.on_hover_text_at_pointer(format!("{} at {distances}", plural(grouped(count(bar)), "stop")));
    (response.clicked() || response.dragged()).then_some(bar * per_bar)
}
