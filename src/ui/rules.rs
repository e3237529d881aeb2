//! The one place where a board's rules are set.

use egui::{Button, Popup, PopupCloseBehavior, RichText, ScrollArea, Ui, vec2};

use super::handle::Handle;
use super::theme;
use super::widgets::{ButtonStyle, command_button, heading};
use crate::board::Setup;
use crate::editor::{Command, Rule};

const WIDTH: f32 = 350.0;

/// A button that sums the rules up, and opens them.
pub fn show(ui: &mut Ui, editor: &Handle) {
    let rules = Rule::of(&editor.board().setup);
    let summary = summary(rules);
    let mut button = Button::new("Rules").min_size(vec2(0.0, 28.0));
    let color = theme::colors(ui).text.gamma_multiply(0.6);
    let galley = ui.painter().layout_no_wrap(summary, theme::regular(12.0), color);
    if galley.size().x + 70.0 <= ui.available_width() {
        button = button.right_text(galley);
    }
    let response = ui.add(button).accessible_name("Rules");
    let height = ui.ctx().content_rect().bottom() - response.rect.bottom() - 30.0;
    let popup = Popup::from_toggle_button_response(&response).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.gap(4.0).width(WIDTH).show(|ui| {
        ScrollArea::vertical().max_height(height).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            for (rule, values) in rules.into_iter().zip(Rule::ALL) {
                choice(ui, editor, rule, values);
            }
        });
    });
}

/// The movement and the finish, and of the rest only what is unusual.
fn summary(rules: [Rule; 5]) -> String {
    let usual = Rule::of(&Setup::default());
    let [movement, finish, rest @ ..] = rules;
    match rest.iter().filter(|rule| !usual.contains(rule)).collect::<Vec<_>>()[..] {
        [] => format!("{} · {}", movement.label(), finish.label()),
        [one] => format!("{} · {} · {}", movement.label(), finish.label(), one.label()),
        ref more => format!("{} · {} · {} more", movement.label(), finish.label(), more.len()),
    }
}

fn choice(ui: &mut Ui, editor: &Handle, chosen: Rule, values: &[Rule]) {
    heading(ui, chosen.topic());
    let width = (WIDTH + 3.0) / values.len() as f32 - 3.0;
    ui.horizontal(|ui| {
        for &value in values {
            let style = ButtonStyle { width, ..ButtonStyle::default() };
            command_button(ui, editor, Command::SetRule(value), style).on_hover_text(value.help());
        }
    });
    ui.label(RichText::new(chosen.help()).size(12.0).weak());
    ui.add_space(4.0);
}
