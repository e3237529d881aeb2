//! The table of commands as a searchable palette, and as a list of shortcuts.

use egui::{Align2, Color32, Key, Modifiers, Role, ScrollArea, Ui, vec2};

use super::controls::{buttons, is_entered, line};
use crate::editor::command::{Entry, GROUPS, Group, entries};
use crate::editor::{Command, Editor, Reply};
use crate::ui::handle::Handle;
use crate::ui::widgets::{figure, heading, plate};
use crate::ui::{keys, theme};

const LIST_HEIGHT: f32 = 300.0;

fn title(group: &Group, entry: &Entry) -> String {
    group.submenu.map_or(entry.label.to_owned(), |submenu| format!("{submenu}: {}", entry.label))
}

/// The usable commands that have every word of the query, those that begin with it first.
fn matching(editor: &Editor, query: &str) -> Vec<(&'static Group, &'static Entry)> {
    let query = query.trim().to_lowercase();
    let has_words = |text: String| query.split_whitespace().all(|word| text.contains(word));
    let is_usable = |entry: &Entry| entry.command != Command::Palette && editor.can_run(entry.command);
    let mut found: Vec<_> = entries()
        .filter(|(group, entry)| {
            is_usable(entry) && has_words(format!("{} {}", group.menu, title(group, entry)).to_lowercase())
        })
        .collect();
    found.sort_by_key(|(group, entry)| {
        ![entry.label.to_owned(), title(group, entry)].iter().any(|name| name.to_lowercase().starts_with(&query))
    });
    found
}

pub(super) fn palette(ui: &mut Ui, editor: &Handle, query: &mut String, highlighted: &mut usize) -> Option<Reply> {
    let [up, down] = [Key::ArrowUp, Key::ArrowDown]
        .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
    let has_changed = line(ui, "Command", query);
    let found = matching(editor, query);
    let colors = theme::colors(ui);
    *highlighted =
        if has_changed { 0 } else { (*highlighted + down).saturating_sub(up).min(found.len().saturating_sub(1)) };
    let mut picked = is_entered(ui).then_some(*highlighted);
    ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, (group, entry)) in found.iter().enumerate() {
            let title = title(group, entry);
            let is_on = index == *highlighted;
            let row = plate(
                ui,
                vec2(ui.available_width(), 26.0),
                Role::ListBoxOption,
                &title,
                Some(is_on),
                if is_on { colors.selected } else { Color32::TRANSPARENT },
            );
            let inner = row.rect.shrink2(vec2(10.0, 0.0));
            let key = keys::spelt(entry.keys.first().unwrap_or(&""));
            ui.painter().text(inner.left_center(), Align2::LEFT_CENTER, title, theme::regular(13.0), colors.text);
            ui.painter().text(inner.right_center(), Align2::RIGHT_CENTER, key, theme::regular(12.0), colors.weak);
            if is_on && (has_changed || up + down > 0) {
                row.scroll_to_me(None);
            }
            if row.clicked() {
                picked = Some(index);
            }
        }
        if found.is_empty() {
            ui.weak("No command matches.");
        }
    });
    // The palette goes first, since the command may open a form of its own.
    let (_, entry) = found.get(picked?)?;
    editor.send(Reply::Dismiss);
    editor.send(entry.command);
    None
}

pub(super) fn shortcuts(ui: &mut Ui) -> Option<Reply> {
    let has_keys = |group: &&Group| group.entries.iter().any(|entry| !entry.keys.is_empty());
    let mut menus: Vec<_> = GROUPS.iter().filter(has_keys).map(|group| group.menu).collect();
    menus.dedup();
    let height = ui.ctx().content_rect().height() - 200.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(28.0, 3.0);
        ui.columns(2, |columns| {
            for (index, menu) in menus.iter().enumerate() {
                let ui = &mut columns[usize::from(index >= menus.len() / 2)];
                heading(ui, menu);
                for (group, entry) in entries().filter(|(group, entry)| group.menu == *menu && !entry.keys.is_empty()) {
                    let keys: Vec<_> = entry.keys.iter().take(2).map(|name| keys::spelt(name)).collect();
                    figure(ui, &title(group, entry), &keys.join("  or  "), theme::colors(ui).text);
                }
                ui.add_space(10.0);
            }
        });
    });
    buttons(ui, &["Close"])
}
