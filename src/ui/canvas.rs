//! The board in the middle of the window.

use egui::{Align2, CursorIcon, EventFilter, Id, Key, Popup, Role, Sense, Ui, WidgetInfo, vec2};

use super::textures::Textures;
use super::widgets::bubble;
use super::{cues, surface, theme};
use crate::analysis::plural;
use crate::editor::prompt::Tone;
use crate::editor::{Editor, Tool};
use crate::generate::improve::Proposal;
use crate::picture::{Detail, Scene, draw_rulers};

/// Cells that can be drawn in full within a frame.
const MOST_CELLS: usize = 2600;

pub fn id() -> Id {
    Id::unique("canvas")
}

pub fn show(ui: &mut Ui, editor: &mut Editor, textures: &mut Textures) {
    let rect = ui.max_rect();
    editor.camera.window = surface::from_egui(rect);
    interact(ui, editor);

    let (editor, painter) = (&*editor, &ui.painter_at(rect));
    let (board, palette) = (editor.board(), editor.prefs.theme.palette());
    let (frame, Some(visible)) = (editor.camera.frame(board.size()), editor.camera.visible(board.size())) else {
        return;
    };
    let scene = Scene {
        board,
        overlays: editor.overlays(),
        palette,
        frame,
        visible,
        detail: Detail::of(frame.cell, visible, MOST_CELLS),
    };
    surface::paint(painter, |pen| scene.draw_base(pen));
    if scene.detail == Detail::Far {
        textures.paint(painter, &scene, editor.live.serial())
    } else {
        textures.clear()
    }
    surface::paint(painter, |pen| {
        scene.draw_ground(pen);
        match &editor.play {
            Some(play) => cues::draw_play(pen, &scene, play),
            None => {
                scene.draw_robots(pen);
                cues::draw_editing(pen, &scene, editor);
            }
        }
        draw_rulers(&scene, pen, editor.camera.window);
    });

    let colors = theme::colors(ui);
    if let Some((cell, text)) = cues::label(editor) {
        let corner = surface::pos(frame.cell_rect(cell).max)
            + vec2(4.0, 4.0).max(vec2(14.0, 18.0) - vec2(frame.cell, frame.cell) / 2.0);
        // Near the lower edge it goes above the cell, so as not to cover it.
        let (anchor, align) = if corner.y + 60.0 < rect.bottom() {
            (corner, Align2::LEFT_TOP)
        } else {
            (corner - vec2(0.0, frame.cell + 24.0), Align2::LEFT_BOTTOM)
        };
        bubble(ui, "label", anchor, align, &text, (colors.text, colors.panel));
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        bubble(ui, "drop", rect.center(), Align2::CENTER_CENTER, "Drop to open", (colors.accent, colors.on_bright));
    }
    if let Some(notice) = &editor.notice {
        let look = if notice.tone == Tone::Warning {
            (colors.caution, colors.on_bright)
        } else {
            (colors.selected, colors.text)
        };
        bubble(ui, "notice", rect.center_bottom(), Align2::CENTER_BOTTOM, &notice.text, look);
    } else if let Some(Proposal { changed, before, after, .. }) = &editor.improvement {
        let text = format!("Changed {}\nBefore: {before}\nAfter: {after}", plural(changed.len(), "cell"));
        bubble(
            ui,
            "notice",
            rect.center_bottom(),
            Align2::CENTER_BOTTOM,
            &text,
            (colors.selected.gamma_multiply(0.92), colors.text),
        );
    }
}

/// The canvas holds the keyboard focus whenever no other control does, and tells a screen reader where the cursor is.
fn interact(ui: &Ui, editor: &Editor) {
    let response = ui.interact(ui.max_rect(), id(), Sense::click_and_drag());
    let board = editor.board();
    response.widget_info(|| {
        let place = editor.focus_cell().map(|cell| {
            let content =
                board.pieces().at(cell).map_or(board.terrain(cell).name().to_owned(), |piece| piece.to_string());
            format!(": {content} at {cell}")
        });
        WidgetInfo::labeled(Role::Canvas, true, format!("The board{}", place.unwrap_or_default()))
    });
    let is_free =
        editor.prompt().is_none() && !Popup::is_any_open(ui.ctx()) && !ui.input(|input| input.key_pressed(Key::Tab));
    let tab = editor.play.is_some() && board.has_helpers();
    ui.memory_mut(|memory| {
        if is_free && memory.focused().is_none() {
            memory.request_focus(id());
        }
        memory.set_focus_lock_filter(
            id(),
            EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, escape: true },
        );
    });

    let can_move = |cell| {
        board.pieces().at(cell).is_some()
            || (editor.tool == Tool::Select && editor.selected_area().is_some_and(|area| area.contains(cell)))
    };
    let is_over_movable = editor.play.is_none() && !editor.shows_cursor && editor.focus_cell().is_some_and(can_move);
    if response.contains_pointer() && (is_over_movable || ui.input(|input| input.key_down(Key::Space))) {
        ui.ctx().set_cursor_icon(if ui.input(|input| input.pointer.any_down()) {
            CursorIcon::Grabbing
        } else {
            CursorIcon::Grab
        });
    }
}
