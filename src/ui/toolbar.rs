//! The bar above the board: the tools, the symmetry, the rules and the way into play.

use egui::{Align, Layout, Ui};

use super::handle::Handle;
use super::rules;
use super::widgets::{ButtonStyle, command_button};
use crate::board::Symmetry;
use crate::editor::{Command, Tool};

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
            settings(ui, editor);
        }
    });
    if !is_wide {
        ui.horizontal(|ui| settings(ui, editor));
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

fn settings(ui: &mut Ui, editor: &Handle) {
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
        ui.add_space(8.0);
        rules::show(ui, editor);
    });
}
