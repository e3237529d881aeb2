//! The menu bar, made from the table of commands.

use egui::{Button, Color32, MenuBar, RichText, Ui, vec2};

use super::handle::Handle;
use super::keys;
use crate::editor::command::{Entry, GROUPS, MENUS};
use crate::editor::notice::brief;
use crate::editor::{Command, Input, file_name};
use crate::format::printable;

pub fn show(ui: &mut Ui, editor: &Handle) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        for menu in MENUS {
            ui.menu_button(menu, |ui| show_menu(ui, editor, menu));
        }
    });
}

fn show_menu(ui: &mut Ui, editor: &Handle, menu: &str) {
    tighten(ui);
    let mut last_was_submenu = true;
    for group in GROUPS.iter().filter(|group| group.menu == menu) {
        if !std::mem::replace(&mut last_was_submenu, group.submenu.is_some()) {
            ui.separator();
        }
        let items = |ui: &mut Ui| {
            for entry in &group.entries {
                item(ui, editor, entry);
            }
        };
        match group.submenu {
            Some(submenu) => {
                let button = ui.menu_button(unmarked(submenu), |ui| {
                    tighten(ui);
                    items(ui);
                });
                button.response.accessible_name(submenu);
            }
            None => items(ui),
        }
    }
}

fn tighten(ui: &mut Ui) {
    ui.set_min_width(190.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = vec2(6.0, 3.0);
}

/// Every item has room for a tick, so that the names line up.
fn unmarked(label: &str) -> (RichText, &str) {
    (RichText::new("✓").color(Color32::TRANSPARENT), label)
}

fn item(ui: &mut Ui, editor: &Handle, &Entry { command, label, keys }: &Entry) {
    let step = match command {
        Command::Undo | Command::Redo => editor.step_label(editor.document(), command == Command::Undo),
        _ => None,
    };
    let label = step.map_or(label.to_owned(), |step| format!("{label} {}", brief(step, 40)));
    let content = if editor.is_on(command) == Some(true) { (RichText::new("✓"), &*label) } else { unmarked(&label) };
    let button = Button::new(content).shortcut_text(keys::spelt(keys.first().unwrap_or(&"")));
    if ui.add_enabled(editor.can_run(command), button).accessible_name(&label).clicked() {
        editor.send(command);
    }
    if command == Command::Open {
        ui.add_enabled_ui(!editor.prefs().recent.is_empty(), |ui| {
            ui.menu_button(unmarked("Open recent"), |ui| recent(ui, editor)).response.accessible_name("Open recent")
        });
    }
}

fn recent(ui: &mut Ui, editor: &Handle) {
    tighten(ui);
    for path in &editor.prefs().recent {
        // Asking the disk could stall on a drive that has gone, and boards have extensions.
        let name = file_name(path) + if path.extension().is_none() { std::path::MAIN_SEPARATOR_STR } else { "" };
        if ui.button(name).on_hover_text(printable(&path.to_string_lossy())).clicked() {
            editor.send(Input::Open(path.clone()));
        }
    }
}
