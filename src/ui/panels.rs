//! The bars and panels around the board, and how they are resized and folded away.

use egui::{Align, Frame, Layout, Margin, Panel, RichText, Ui};

use super::handle::Handle;
use super::widgets::icon_button;
use super::{brushes, import_strip, inspector, keys, menus, name_field, pack, status, tabs, theme, toolbar};
use crate::board::Dir;
use crate::editor::{Command, Input, SidePanel};
use crate::picture::{Point, draw_chevron};

/// The left panel's width when it is folded.
const STRIP: f32 = 46.0;
/// Under this width of the window, the panels start out narrower.
const NARROW: f32 = 1100.0;

pub fn show(ui: &mut Ui, editor: &Handle) {
    if editor.screen().is_full {
        if editor.needs_the_panel() {
            right(ui, editor);
        }
        return;
    }
    Panel::top("menus").frame(frame(ui, 6, 3)).show(ui, |ui| menus::show(ui, editor));
    if editor.shows_overview() {
        return;
    }
    // The list would give the answer away.
    if editor.needs_the_panel() {
        return right(ui, editor);
    }
    Panel::top("toolbar").frame(frame(ui, 10, 7)).show(ui, |ui| toolbar::show(ui, editor));
    Panel::bottom("status").frame(frame(ui, 12, 3)).show(ui, |ui| status::show(ui, editor));
    left(ui, editor);
    right(ui, editor);
    Panel::top("tabs").frame(frame(ui, 0, 0)).show_separator_line(false).show(ui, |ui| tab_row(ui, editor));
    if let Some(import) = editor.document().import.as_ref().filter(|import| import.is_shown) {
        let strip = Panel::top("import").frame(frame(ui, 10, 5).fill(theme::colors(ui).control));
        strip.show(ui, |ui| import_strip::show(ui, editor, import));
    }
}

fn frame(ui: &Ui, x: i8, y: i8) -> Frame {
    Frame::NONE.fill(theme::colors(ui).panel).inner_margin(Margin::symmetric(x, y))
}

fn left(ui: &mut Ui, editor: &Handle) {
    let is_editing = editor.play().is_none();
    if !editor.is_folded(SidePanel::Left) {
        resizable(ui, editor, SidePanel::Left, frame(ui, 8, 8), |ui| {
            if is_editing {
                brushes::show(ui, editor);
            }
            pack::list::show(ui, editor);
        });
    } else if is_editing {
        let strip = Panel::left("brushes").resizable(false).exact_size(STRIP).frame(frame(ui, 6, 6));
        strip.show(ui, |ui| brushes::show_strip(ui, editor));
    }
}

fn right(ui: &mut Ui, editor: &Handle) {
    if !editor.is_folded(SidePanel::Right) {
        resizable(ui, editor, SidePanel::Right, frame(ui, 0, 0), |ui| {
            if editor.shows_board() {
                name_field::show(ui, editor);
            }
            inspector::show(ui, editor);
        });
    }
}

/// A side panel whose edge can be dragged. The width that it is left at is remembered.
fn resizable(ui: &mut Ui, editor: &Handle, side: SidePanel, frame: Frame, contents: impl FnOnce(&mut Ui)) {
    let window = editor.screen().width;
    let (least, usual) = if side == SidePanel::Left { (176.0, 220.0) } else { (240.0, 288.0) };
    let most = (window * 0.4).max(least);
    let chosen = editor.prefs().layout.panel(side).width.map(f32::from);
    let width = chosen.unwrap_or(if window < NARROW { least } else { usual }).clamp(least, most).round();
    // egui keeps a width for each id, so another width to start from takes another id.
    let id = (side == SidePanel::Left, width as u16);
    let panel = if side == SidePanel::Left { Panel::left(id) } else { Panel::right(id) };
    let panel = panel.resizable(true).default_size(width).size_range(least..=most).frame(frame);
    let shown = panel.show(ui, contents).response.rect.width().round();
    if shown != width && ui.input(|input| input.pointer.any_released()) {
        editor.send(Input::ResizePanel(side, shown as u16));
    }
}

/// The tabs, between the two buttons that fold the panels.
fn tab_row(ui: &mut Ui, editor: &Handle) {
    ui.horizontal(|ui| {
        ui.set_height(tabs::HEIGHT);
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.add_space(3.0);
        fold_button(ui, editor, SidePanel::Left, Dir::Left);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(3.0);
            fold_button(ui, editor, SidePanel::Right, Dir::Right);
            if editor.is_folded(SidePanel::Right) {
                let (text, color) = inspector::headline(editor, theme::colors(ui));
                ui.label(RichText::new(text).font(theme::bold(17.0)).color(color));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| tabs::show(ui, editor));
        });
    });
}

/// It points the way that the panel's edge would go.
fn fold_button(ui: &mut Ui, editor: &Handle, side: SidePanel, outward: Dir) {
    let command = Command::TogglePanel(side);
    let dir = if editor.is_folded(side) { outward.opposite() } else { outward };
    let ink = theme::colors(ui).palette.faint;
    let button = icon_button(ui, &format!("{} ({})", command.label(), keys::brief(command)), |pen, centre| {
        for reach in [-0.5, 4.5] {
            draw_chevron(pen, dir, centre + Point::toward(dir) * reach, 3.8, 1.4, ink);
        }
    });
    if button.clicked() {
        editor.send(command);
    }
}
