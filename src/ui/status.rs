//! The status bar.

use egui::{Align, Button, Label, Layout, RichText, Spinner, Ui};

use super::handle::Handle;
use super::theme;
use crate::analysis::Topic;
use crate::editor::{Command, Editor, Tool};
use crate::picture::Layer;

pub fn show(ui: &mut Ui, editor: &Handle) {
    let weak = theme::colors(ui).weak;
    let text = |text: String| Label::new(RichText::new(text).size(12.0).color(weak)).truncate();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        let document = editor.document();
        let size = document.board().size();
        ui.add(text(document.title() + if document.is_unsaved() { " (unsaved changes)" } else { "" }));
        ui.add(text(format!("{} × {}", size.width(), size.height())));
        if let Some(cell) = document.focus_cell() {
            ui.add(text(format!("row {}, column {}", cell.row, cell.col)));
        }
        if let Some(selection) = document.editing.selection() {
            ui.add(text(format!(
                "{}{} selected",
                if selection.is_inverted { "all but " } else { "" },
                selection.area.size()
            )));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| match editor.busy() {
            Some((label, can_cancel)) => {
                ui.spacing_mut().item_spacing.x = 8.0;
                if can_cancel && ui.add(Button::new("Cancel").shortcut_text("Esc").small()).clicked() {
                    editor.send(Command::Cancel);
                }
                ui.add(Label::new(format!("{label}…")).truncate());
                // A spinner needs every frame, which a dialog that stays open is not worth.
                if editor.is_working() {
                    ui.add(Spinner::new().size(13.0));
                }
            }
            None => {
                ui.add(text(progress(editor).unwrap_or_else(|| hint(editor).to_owned())));
            }
        });
    });
}

fn progress(editor: &Editor) -> Option<String> {
    let findings = editor.findings();
    let is_pending = |layer: Layer, topic| {
        editor.prefs().layers.has(layer) && editor.play().is_none() && !findings.is_settled(topic)
    };
    let (what, share) = match () {
        () if is_pending(Layer::WhatIf, Topic::WhatIf) => ("What-if map", findings.what_if().map(|map| map.progress())),
        () if is_pending(Layer::Roles, Topic::Roles) => ("Roles", findings.roles().map(|map| map.progress())),
        () => return None,
    };
    Some(format!("{what}: {:.0}%", (share.unwrap_or(0.0) * 100.0).floor()))
}

fn hint(editor: &Editor) -> &'static str {
    match (editor.toolbox().tool, editor.toolbox().brush) {
        _ if editor.play().is_some() => "Arrows, WASD or a click to move · Esc to edit",
        _ if editor.document().insight.stepped_to.is_some() => {
            "Comma and full stop step through the moves · Esc to edit"
        }
        _ if editor.document().editing.shown_cursor().is_some() => {
            "Arrows to move · Enter to use the tool · Shift+arrows to select"
        }
        (Tool::Select, _) => "Drag to select · drag the selection to move it · Esc to deselect",
        (Tool::Pick, _) => "Click to paint with what is there · Alt+click with any tool",
        (Tool::Eraser, _) => "Drag to erase · click a piece to remove it",
        (_, brush) if brush.first_piece().is_some() => "Click to place · drag to move · right-click to remove",
        (_, brush) if brush.colour().is_some() => "Click to place · its key changes the colour · right-click to remove",
        (_, brush) if brush.is_portal() => "Click twice, or drag, for a pair · right-click to remove",
        (_, brush) if brush.turned().is_some() => "Click one again to turn it · its key turns the brush",
        (Tool::Fill, _) => "Click to fill · right-click to clear",
        _ => "Drag to paint · right-drag to erase · wheel to zoom · Space to pan",
    }
}
