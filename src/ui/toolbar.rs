//! The bar above the board: the tools, the symmetry, the rules and the way into play.

use egui::{Align, Layout, Ui};

use super::handle::Handle;
use super::widgets::{ButtonStyle, button_with_key, command_button};
use super::{keys, rules};
use crate::board::Symmetry;
use crate::editor::{Command, Tool};

/// Under this width the bar takes two rows...
const ONE_ROW: f32 = 1230.0;
/// ...unless the window is too low to spare one. The buttons then tell their keys only when they are pointed at.
const TWO_ROWS_HIGH: f32 = 700.0;
const ONE_ROW_WITHOUT_KEYS: f32 = 690.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let width = ui.available_width();
    let is_compact =
        (ONE_ROW_WITHOUT_KEYS..ONE_ROW).contains(&width) && ui.ctx().content_rect().height() < TWO_ROWS_HIGH;
    let is_one_row = is_compact || width >= ONE_ROW;
    ui.spacing_mut().button_padding.x = if is_compact { 7.0 } else { 9.0 };
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal(|ui| {
        tools(ui, editor, is_compact);
        if is_one_row {
            ui.add_space(8.0);
            settings(ui, editor, is_compact);
        }
    });
    if !is_one_row {
        ui.horizontal(|ui| settings(ui, editor, is_compact));
    }
}

fn button(ui: &mut Ui, editor: &Handle, command: Command, style: ButtonStyle, is_compact: bool) {
    if !is_compact {
        command_button(ui, editor, command, style);
        return;
    }
    let style = ButtonStyle { width: 0.0, ..style };
    let about = format!("{} ({})", style.label.unwrap_or(command.label()), keys::brief(command));
    button_with_key(ui, editor, command, style, "").on_hover_text(about);
}

fn tools(ui: &mut Ui, editor: &Handle, is_compact: bool) {
    use Tool::*;
    for tool in [Brush, Eraser, Line, Rectangle, FilledRectangle, Fill, Select, Pick] {
        let style = ButtonStyle { label: (tool == FilledRectangle).then_some("Filled"), ..ButtonStyle::default() };
        button(ui, editor, Command::UseTool(tool), style, is_compact);
    }
}

fn settings(ui: &mut Ui, editor: &Handle, is_compact: bool) {
    let symmetry = match editor.toolbox().symmetry {
        Symmetry::Off => "Symmetry: off",
        symmetry => Command::UseSymmetry(symmetry).label(),
    };
    let style = ButtonStyle { label: Some(symmetry), width: 128.0, is_main: false };
    button(ui, editor, Command::NextSymmetry, style, is_compact);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let label = Some(if editor.play().is_some() { "Edit" } else { "Play" });
        let width = if is_compact { 44.0 } else { 76.0 };
        ui.allocate_ui_with_layout([width, 28.0].into(), Layout::left_to_right(Align::Center), |ui| {
            button(ui, editor, Command::TogglePlay, ButtonStyle { label, width, is_main: true }, is_compact);
        });
        ui.add_space(if is_compact { 0.0 } else { 8.0 });
        rules::show(ui, editor);
    });
}
