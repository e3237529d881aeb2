//! The switches of the overlays, with the legends of those that are on.

use egui::{RichText, Role as Widget, Sense, Ui, vec2};

use super::handle::Handle;
use super::widgets::{ButtonStyle, command_button, command_row, heading};
use super::{surface, theme};
use crate::analysis::{Impact, Role};
use crate::board::{Terrain, Tile};
use crate::editor::Command;
use crate::picture::marks::{draw_impact, draw_no_impact, draw_role, draw_trap};
use crate::picture::{Detail, Layer, Pen, Point, Rect, draw_tile};

pub fn show(ui: &mut Ui, editor: &Handle) {
    let palette = theme::colors(ui).palette;
    heading(ui, "Show");
    ui.spacing_mut().item_spacing.y = 1.0;
    for layer in Layer::ALL {
        let command = Command::ToggleLayer(layer);
        let is_shown = editor.prefs().layers.has(layer);
        command_row(ui, editor, command, Widget::CheckBox, 22.0, |pen, centre| {
            let centre = centre - Point::new(2.0, 0.0);
            pen.rect(
                Rect::around(centre, 16.0, 16.0),
                4.0,
                if is_shown { palette.robot } else { palette.rim.faded(0.6) },
            );
            if is_shown {
                pen.line(
                    &[(-4.0, 0.0), (-1.2, 3.0), (4.2, -3.5)].map(|(x, y)| centre + Point::new(x, y)),
                    2.0,
                    palette.on_robot,
                );
            }
        });
        match layer {
            Layer::Traps if is_shown && !editor.findings().is_simple() => {
                let kinds = [(true, "always"), (false, "sometimes")];
                legend(ui, &kinds, |pen, is_certain, centre| draw_trap(pen, palette, is_certain, centre, 8.0));
            }
            Layer::WhatIf if is_shown => {
                let impacts = [
                    (Impact::Longer(0), "longer"),
                    (Impact::Shorter(0), "shorter"),
                    (Impact::Breaks, "breaks it"),
                    (Impact::Mends(0), "mends it"),
                ];
                legend(ui, &impacts, |pen, impact, centre| draw_impact(pen, palette, impact, centre, 4.5));
                action(ui, editor, Command::GoToHardestEdit, "Go to the hardest edit");
            }
            Layer::Roles if is_shown => {
                legend(
                    ui,
                    &[(Role::Essential, "essential"), (Role::Decoy, "decoy"), (Role::Idle, "idle")],
                    |pen, role, centre| {
                        draw_tile(
                            pen,
                            palette,
                            Tile::of(Terrain::Obstacle),
                            Rect::around(centre, 17.0, 17.0),
                            Detail::Full,
                        );
                        draw_role(pen, palette, role, centre, 17.0);
                    },
                );
                if editor.findings().is_simple() {
                    action(ui, editor, Command::RemoveIdle, "Remove idle obstacles");
                } else {
                    let impacts = [
                        (Some(Impact::Longer(0)), "longer"),
                        (Some(Impact::Shorter(0)), "shorter"),
                        (Some(Impact::Breaks), "breaks it"),
                        (None, "not needed"),
                    ];
                    ui.label(RichText::new("Without a tile, a block or a helper:").size(12.0).weak());
                    legend(ui, &impacts, |pen, impact, centre| match impact {
                        Some(impact) => draw_impact(pen, palette, impact, centre, 4.5),
                        None => draw_no_impact(pen, palette, centre, 4.5),
                    });
                }
            }
            _ => {}
        }
    }
}

fn legend<T: Copy>(ui: &mut Ui, entries: &[(T, &str)], draw: impl Fn(&mut Pen, T, Point)) {
    for row in entries.chunks(if entries.len() == 3 { 3 } else { 2 }) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for &(entry, name) in row {
                let (rect, _) = ui.allocate_exact_size(vec2(20.0, 18.0), Sense::hover());
                surface::paint(ui.painter(), |pen| draw(pen, entry, surface::point(rect.center())));
                let width = ui.label(RichText::new(name).size(12.0).weak()).rect.width();
                ui.add_space(if entries.len() == 3 { 4.0 } else { 70.0 - width });
            }
        });
    }
}

fn action(ui: &mut Ui, editor: &Handle, command: Command, label: &str) {
    command_button(
        ui,
        editor,
        command,
        ButtonStyle { label: Some(label), width: ui.available_width(), is_main: false },
    );
    ui.add_space(4.0);
}
