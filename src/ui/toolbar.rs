//! The tools, the rules of the board, and what to paint with.

use egui::{Align, Layout, Role, Ui};

use super::handle::Handle;
use super::theme;
use super::widgets::{ButtonStyle, command_button, command_row, heading};
use crate::board::{Finish, Movement, Symmetry, Terrain, Tile};
use crate::editor::command::entries;
use crate::editor::{Brush, Command, Tool};
use crate::picture::{Detail, Point, Rect, draw_tile, pieces};

/// Under this width the bar takes two rows.
const ONE_ROW: f32 = 1230.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let is_wide = ui.available_width() >= ONE_ROW;
    ui.spacing_mut().button_padding.x = 9.0;
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal(|ui| {
        tools(ui, editor);
        if is_wide {
            ui.add_space(8.0);
            rules(ui, editor);
        }
    });
    if !is_wide {
        ui.horizontal(|ui| rules(ui, editor));
    }
}

fn tools(ui: &mut Ui, editor: &Handle) {
    for tool in [
        Tool::Brush,
        Tool::Eraser,
        Tool::Line,
        Tool::Rectangle,
        Tool::FilledRectangle,
        Tool::Fill,
        Tool::Select,
        Tool::Pick,
    ] {
        command_button(
            ui,
            editor,
            Command::UseTool(tool),
            ButtonStyle { label: (tool == Tool::FilledRectangle).then_some("Filled"), ..ButtonStyle::default() },
        );
    }
}

fn rules(ui: &mut Ui, editor: &Handle) {
    let symmetry = if editor.toolbox().symmetry == Symmetry::Off {
        "Symmetry: off".to_owned()
    } else {
        Command::UseSymmetry(editor.toolbox().symmetry).label().to_owned()
    };
    command_button(
        ui,
        editor,
        Command::NextSymmetry,
        ButtonStyle { label: Some(&symmetry), width: 128.0, is_main: false },
    )
    .on_hover_text("Symmetry while painting");
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let label = Some(if editor.play().is_some() { "Edit" } else { "Play" });
        ui.allocate_ui_with_layout([76.0, 28.0].into(), Layout::left_to_right(Align::Center), |ui| {
            command_button(ui, editor, Command::TogglePlay, ButtonStyle { label, width: 76.0, is_main: true });
        });
        for pair in [
            [
                (Command::SetFinish(Finish::Pass), "Touching the goal is enough"),
                (Command::SetFinish(Finish::Stop), "The robot must come to rest on the goal"),
            ],
            [
                (Command::SetMovement(Movement::Walk), "A move is one cell"),
                (Command::SetMovement(Movement::Slide), "A move goes on until something halts it"),
            ],
        ] {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.add_space(12.0);
            for (command, meaning) in pair {
                command_button(ui, editor, command, ButtonStyle::default()).on_hover_text(meaning);
            }
        }
    });
}

pub fn show_brushes(ui: &mut Ui, editor: &Handle) {
    let palette = theme::colors(ui).palette;
    let height = if ui.available_height() < 560.0 { 24.0 } else { 32.0 };
    ui.horizontal(|ui| {
        ui.add_space(6.0);
        heading(ui, "Paint");
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for command in entries().map(|(_, entry)| entry.command) {
            let (Command::UseBrush(brush), side) = (command, height * 0.8) else { continue };
            command_row(ui, editor, command, Role::RadioButton, height, |pen, centre| match brush {
                Brush::Ground(terrain) => draw_tile(
                    pen,
                    palette,
                    Tile::of(terrain),
                    Rect::around(centre, side, side).grown(if terrain == Terrain::Rough { -2.0 } else { 0.0 }),
                    Detail::Full,
                ),
                Brush::Wall => pen.bar(
                    centre - Point::new(0.0, side * 0.35),
                    centre + Point::new(0.0, side * 0.35),
                    4.0,
                    palette.wall,
                ),
                Brush::Goal => pieces::draw_goal(pen, palette, centre, side * 1.1),
                Brush::Robot | Brush::Helper => {
                    pieces::draw_robot(pen, palette, u8::from(brush == Brush::Helper), centre, side * 1.15)
                }
            });
        }
    });
    ui.add_space(4.0);
}
