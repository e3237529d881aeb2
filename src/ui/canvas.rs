//! The board in the middle of the window.

use egui::{Align2, Context, CursorIcon, EventFilter, Id, Key, Popup, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::handle::Handle;
use super::textures::Textures;
use super::widgets::{bubble, bubble_among};
use super::{comparison, editing_overlays, inspector, lesson, play_overlays, surface, theme};
use crate::analysis::plural;
use crate::board::Board;
use crate::editor::command::Mode;
use crate::editor::document::Camera;
use crate::editor::lesson::Lesson;
use crate::editor::notice::Tone;
use crate::editor::{Editor, Tool};
use crate::generate::improve::Proposal;
use crate::picture::{Detail, Layer, Layers, Overlays, Pen, Scene, Wave, draw_rulers};

/// Cells that can be drawn in full within a frame.
const MOST_CELLS: usize = 2600;

pub fn id() -> Id {
    Id::unique("canvas")
}

/// The part of the canvas that takes clicks. Its outermost points belong to the panels' edges, which can be dragged.
pub fn within_grips(ctx: &Context, canvas: Rect) -> Rect {
    canvas.shrink2(vec2(ctx.global_style().interaction.resize_grab_radius_side, 0.0))
}

#[derive(Default)]
pub struct Canvas {
    own: Textures,
    compared: Textures,
}

/// A board to draw, and where.
struct Pane<'a> {
    board: &'a Board,
    overlays: Overlays<'a>,
    /// The serial number of the findings behind the overlays.
    findings: u64,
    camera: Camera,
}

impl Canvas {
    /// Where the document's board goes within `room`, and where the one that it is compared with.
    pub fn halves(room: Rect, editor: &Editor) -> [Rect; 2] {
        if editor.comparison().is_none() {
            return [room, Rect::NOTHING];
        }
        let (left, right) = room.with_min_y(room.top() + comparison::HEADER).split_left_right_at_fraction(0.5);
        [left, right]
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &Handle) {
        let document = editor.document();
        let halves = Self::halves(ui.max_rect(), editor);
        interact(ui, halves[0], editor);

        let other = editor.comparison().and_then(|comparison| comparison.other.as_ref());
        let mark_differences = |pen: &mut Pen, scene: &Scene, other: Option<&Board>| {
            if let Some((comparison, other)) = editor.comparison().zip(other) {
                comparison::draw_differences(pen, scene, other, comparison);
            }
        };
        let findings = document.findings().serial();
        let mut pane =
            Pane { board: editor.shown_board(), overlays: editor.overlays(), findings, camera: document.camera };
        // Near enough, a lesson draws the stops itself, one by one.
        if editor.lesson().is_some() && pane.detail() > Some(Detail::Far) {
            pane.overlays.stops = None;
        }
        pane.paint(ui, &mut self.own, |pen, scene| match editor.play() {
            Some(play) => play_overlays::draw(pen, scene, play),
            None if editor.lesson().is_some() => {
                if let Some(progress) = editor.lesson().and_then(Lesson::progress) {
                    lesson::board::draw(pen, scene, progress);
                }
                scene.draw_robots(pen);
            }
            None => {
                scene.draw_robots(pen);
                mark_differences(pen, scene, other.map(|other| &other.board));
                editing_overlays::draw(pen, scene, editor);
            }
        });

        match other {
            Some(other) => {
                let shown = editor.prefs().layers.iter().filter(|layer| !matches!(layer, Layer::WhatIf | Layer::Roles));
                let overlays = Overlays::of(other, Layers::of(shown), Wave::default());
                let camera = document.camera.moved_to(surface::from_egui(halves[1]));
                let pane = Pane { board: &other.board, overlays, findings: other.serial(), camera };
                pane.paint(ui, &mut self.compared, |pen, scene| {
                    scene.draw_robots(pen);
                    mark_differences(pen, scene, Some(document.board()));
                });
            }
            None => self.compared.clear(),
        }
        comparison::show_headers(ui, editor, halves);
        if editor.screen().is_full && !editor.needs_the_panel() {
            show_verdict(ui, editor);
        }
        show_label(ui, editor);
    }
}

impl Pane<'_> {
    /// `None` if none of the board is in sight.
    fn detail(&self) -> Option<Detail> {
        let size = self.board.size();
        Some(Detail::of(self.camera.frame(size).cell, self.camera.visible(size)?, MOST_CELLS))
    }

    /// `on_top` draws whatever stands on the ground.
    fn paint(self, ui: &Ui, textures: &mut Textures, on_top: impl FnOnce(&mut Pen, &Scene)) {
        let Self { board, overlays, findings, camera } = self;
        let Some((visible, detail)) = camera.visible(board.size()).zip(self.detail()) else { return };
        let frame = camera.frame(board.size());
        let scene = Scene { board, overlays, palette: theme::colors(ui).palette, frame, visible, detail };
        let painter = &ui.painter_at(surface::to_egui(camera.window));
        surface::paint(painter, |pen| scene.draw_base(pen));
        if detail == Detail::Far {
            textures.paint(painter, &scene, findings);
        } else {
            textures.clear();
        }
        surface::paint(painter, |pen| {
            scene.draw_ground(pen);
            on_top(pen, &scene);
            draw_rulers(&scene, pen, camera.window);
        });
    }
}

fn show_verdict(ui: &Ui, editor: &Editor) {
    let colors = theme::colors(ui);
    let (text, color) = inspector::headline(editor, colors);
    bubble(ui, "verdict", ui.max_rect().right_top(), Align2::RIGHT_TOP, &text, (colors.panel, color));
}

/// What there is to say of the cell in focus, beside it, where it covers no piece.
fn show_label(ui: &Ui, editor: &Editor) {
    let Some((cell, text)) = editing_overlays::label(editor) else { return };
    let colors = theme::colors(ui);
    let frame = editor.document().camera.frame(editor.board().size());
    // It keeps clear of the pointer's arrow, also where a cell is smaller than that.
    let gap = vec2(4.0, 4.0).max(vec2(14.0, 18.0) - vec2(frame.cell, frame.cell) / 2.0);
    let around = surface::to_egui(frame.cell_rect(cell)).expand2(gap);
    let pieces = editor.board().pieces().iter().map(|(_, cell)| cell);
    let keep_clear: Vec<_> = pieces.chain([cell]).map(|cell| surface::to_egui(frame.cell_rect(cell))).collect();
    let places = [
        (around.right_bottom(), Align2::LEFT_TOP),
        (around.right_top(), Align2::LEFT_BOTTOM),
        (around.left_bottom(), Align2::RIGHT_TOP),
        (around.left_top(), Align2::RIGHT_BOTTOM),
        (around.right_center(), Align2::LEFT_CENTER),
        (around.left_center(), Align2::RIGHT_CENTER),
    ];
    bubble_among(ui, "label", &places, &keep_clear, &text, (colors.text, colors.panel));
}

pub fn show_news(ui: &Ui, editor: &Editor) {
    let colors = theme::colors(ui);
    let rect = ui.max_rect();
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        bubble(ui, "drop", rect.center(), Align2::CENTER_CENTER, "Drop to open", (colors.accent, colors.on_bright));
    }
    // Its figures would give the answer away.
    let improvement =
        editor.document().improvement.as_ref().filter(|_| editor.mode() == Mode::Editing && editor.shows_board());
    let (text, look) = match (editor.notice(), improvement) {
        (Some(notice), _) if notice.tone == Tone::Warning => (notice.text.clone(), (colors.caution, colors.on_bright)),
        (Some(notice), _) => (notice.text.clone(), (colors.selected, colors.text)),
        (None, Some(Proposal { changed, before, after, .. })) => (
            format!("Changed {}\nBefore: {before:#}\nAfter: {after:#}", plural(changed.len(), "cell")),
            (colors.selected.gamma_multiply(0.92), colors.text),
        ),
        (None, None) => return,
    };
    bubble(ui, "notice", rect.center_bottom(), Align2::CENTER_BOTTOM, &text, look);
}

/// The canvas holds the keyboard focus whenever no other control does, and tells a screen reader where the cursor is.
fn interact(ui: &Ui, rect: Rect, editor: &Editor) {
    let response = ui.interact(within_grips(ui.ctx(), rect), id(), Sense::click_and_drag());
    let document = editor.document();
    let board = document.board();
    response.widget_info(|| {
        let place = document.focus_cell().map(|cell| {
            let content =
                board.pieces().at(cell).map_or(board.terrain(cell).name().to_owned(), |piece| piece.to_string());
            format!(": {content} at {cell}")
        });
        WidgetInfo::labeled(Role::Canvas, true, format!("The board{}", place.unwrap_or_default()))
    });
    let is_free =
        editor.prompt().is_none() && !Popup::is_any_open(ui.ctx()) && !ui.input(|input| input.key_pressed(Key::Tab));
    let tab = editor.play().is_some() && board.has_helpers();
    ui.memory_mut(|memory| {
        if is_free && memory.focused().is_none() {
            memory.request_focus(id());
        }
        memory.set_focus_lock_filter(
            id(),
            EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, escape: true },
        );
    });

    let selected = document.editing.selected_area().filter(|_| editor.toolbox().tool == Tool::Select);
    let can_move = |cell| board.pieces().at(cell).is_some() || selected.is_some_and(|area| area.contains(cell));
    let is_over_movable = editor.mode() == Mode::Editing
        && document.editing.shown_cursor().is_none()
        && document.focus_cell().is_some_and(can_move);
    if response.contains_pointer() && (is_over_movable || ui.input(|input| input.key_down(Key::Space))) {
        let is_held = ui.input(|input| input.pointer.any_down());
        ui.ctx().set_cursor_icon(if is_held { CursorIcon::Grabbing } else { CursorIcon::Grab });
    }
}
