//! Keys, the pointer, the clipboard and dropped files, handed to the editor in the order in which they happened.

use egui::{Context, Event, Key, Order, PointerButton, Popup, Pos2};

use super::keys::{Chord, is_digit};
use super::{canvas, surface};
use crate::editor::{Command, Editor};
use crate::picture::Point;

/// How much one point of scrolling zooms.
const ZOOM_PER_POINT: f32 = 0.004;

#[derive(Default)]
pub struct Input {
    /// The button that holds a gesture or a pan.
    held: Option<PointerButton>,
    /// While panning: where the pointer last was.
    pan_from: Option<Pos2>,
    /// The editor has asked for the clipboard.
    pub awaits_paste: bool,
}

/// Who else may want the input of this frame.
struct Rivals {
    text_field: bool,
    control: bool,
    menu: bool,
}

impl Input {
    pub fn feed(&mut self, ctx: &Context, editor: &mut Editor) {
        let control = ctx.memory(|memory| memory.focused()).is_some_and(|focused| focused != canvas::id());
        let rivals = Rivals { text_field: ctx.text_edit_focused(), control, menu: Popup::is_any_open(ctx) };
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.take(ctx, editor, event, &rivals));
        ctx.input_mut(|input| input.events = events);

        let (hover, scroll, pinch) =
            ctx.input(|input| (input.pointer.latest_pos(), input.smooth_scroll_delta, input.zoom_delta()));
        let hover = hover.filter(|&pos| editor.is_dragging() || (is_on_canvas(ctx, editor, pos) && !rivals.menu));
        if let Some(pos) = hover {
            let (size, factor) = (editor.board().size(), pinch * (scroll.y * ZOOM_PER_POINT).exp());
            if factor != 1.0 {
                editor.camera.zoom(size, factor, surface::point(pos));
            }
            if scroll.x != 0.0 {
                editor.camera.pan(size, Point::new(scroll.x, 0.0));
            }
        }
        editor.point_at(hover.filter(|_| self.pan_from.is_none()).map(surface::point));

        let dropped = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        dropped.inspect(|path| editor.open_path(path));
    }

    /// Returns whether the event is used up.
    fn take(&mut self, ctx: &Context, editor: &mut Editor, event: &Event, rivals: &Rivals) -> bool {
        let is_free = editor.prompt().is_none();
        let on_board = |editor: &Editor, pos| editor.camera.frame(editor.board().size()).on_board(surface::point(pos));
        match *event {
            Event::PointerButton { pos, button, pressed: true, modifiers }
                if is_free && self.held.is_none() && !rivals.menu && is_on_canvas(ctx, editor, pos) =>
            {
                self.held = Some(button);
                let pans = button == PointerButton::Middle || ctx.input(|input| input.key_down(Key::Space));
                match button {
                    _ if pans => self.pan_from = Some(pos),
                    PointerButton::Primary if modifiers.alt => editor.pick(on_board(editor, pos)),
                    PointerButton::Primary => editor.press(on_board(editor, pos), false),
                    PointerButton::Secondary => editor.press(on_board(editor, pos), true),
                    _ => {}
                }
                ctx.memory_mut(|memory| memory.request_focus(canvas::id()));
            }
            Event::PointerMoved(pos) => match self.pan_from.as_mut().map(|from| pos - std::mem::replace(from, pos)) {
                Some(by) => editor.camera.pan(editor.board().size(), surface::point(by.to_pos2())),
                None => editor.drag(on_board(editor, pos)),
            },
            Event::PointerButton { pos, button, pressed: false, .. } if self.held == Some(button) => {
                editor.drag(on_board(editor, pos));
                self.let_go(editor);
            }
            // The release may go to another window.
            Event::WindowFocused(false) => self.let_go(editor),
            Event::WindowFocused(true) if editor.library.folder.is_some() => editor.library.refresh(),

            Event::Copy if is_free && !rivals.text_field => editor.run(Command::Copy),
            Event::Cut if is_free && !rivals.text_field => editor.run(Command::Cut),
            Event::Paste(ref text) if is_free && !rivals.text_field => {
                if !std::mem::take(&mut self.awaits_paste) {
                    editor.pastes_as_board = ctx.input(|input| input.modifiers.shift && input.modifiers.command);
                }
                editor.paste(text.clone());
            }
            Event::Key { key, physical_key, pressed: true, modifiers, .. } if is_free => {
                let chord = Chord::pressed(
                    physical_key.filter(|&place| is_digit(place) && !is_digit(key)).unwrap_or(key),
                    modifiers,
                );
                let is_wanted = (rivals.text_field && chord.edits_text())
                    || ((rivals.control || rivals.menu) && chord.works_controls());
                let command = [Chord::pressed(key, modifiers), chord]
                    .into_iter()
                    .find_map(|chord| chord.command(editor.play.is_some()));
                return command
                    .filter(|&command| !is_wanted && (editor.can_run(command) || editor.busy().is_some()))
                    .map(|command| editor.run(command))
                    .is_some();
            }
            _ => {}
        }
        false
    }

    fn let_go(&mut self, editor: &mut Editor) {
        if self.held.take().is_some() {
            self.pan_from = None;
            editor.release();
        }
    }
}

fn is_on_canvas(ctx: &Context, editor: &Editor, pos: Pos2) -> bool {
    surface::to_egui(editor.camera.window).contains(pos)
        && ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background)
}
