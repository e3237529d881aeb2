//! Keys, the pointer, the clipboard and dropped files, handed to the editor in the order in which they happened.

use egui::{Context, Event, Key, Modifiers, Order, PointerButton, Popup, Pos2, ViewportCommand};

use super::keys::{Chord, is_digit};
use super::navigation::Navigation;
use super::{canvas, surface};
use crate::editor::{Command, Editor, Input, Pointer, Tool, View};

/// How far a finger moves before it is taken to paint, and not to be the first of a pinch.
const TOUCH_SLACK: f32 = 10.0;

#[derive(Default)]
pub struct Events {
    /// The button that holds a gesture or a pan.
    held: Option<PointerButton>,
    /// While panning: where the pointer last was.
    pan_from: Option<Pos2>,
    /// Where a finger has come down that has painted nothing yet, since a second may follow.
    waiting_touch: Option<Pos2>,
    /// When the board was last hidden, in seconds.
    hidden_at: Option<f64>,
    navigation: Navigation,
    asked_paste: Option<AskedPaste>,
}

/// The clipboard's text comes in the next frame, or never: an empty clipboard sends no event.
struct AskedPaste {
    frame: u64,
    as_board: bool,
}

/// Who else may want the input of this frame.
struct Rivals {
    text_field: bool,
    control: bool,
    menu: bool,
}

impl Events {
    pub fn ask_for_paste(&mut self, ctx: &Context, as_board: bool) {
        self.asked_paste = Some(AskedPaste { frame: ctx.cumulative_frame_nr(), as_board });
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        ctx.request_repaint();
    }

    pub fn feed(&mut self, ctx: &Context, editor: &mut Editor) {
        let control = ctx.memory(|memory| memory.focused()).is_some_and(|focused| focused != canvas::id());
        let rivals = Rivals { text_field: ctx.text_edit_focused(), control, menu: Popup::is_any_open(ctx) };
        if !editor.shows_board() {
            self.hidden_at = Some(ctx.input(|input| input.time));
        }
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| !self.take(ctx, editor, event, &rivals));
        ctx.input_mut(|input| input.events = events);
        if let Some(AskedPaste { as_board, .. }) =
            self.asked_paste.take_if(|asked| asked.frame < ctx.cumulative_frame_nr())
        {
            editor.send(Input::Paste { text: String::new(), as_board });
        }

        let is_heeded = |editor: &Editor, pos| {
            editor.document().editing.is_dragging() || (is_on_canvas(ctx, editor, pos) && !rivals.menu)
        };
        let hover = ctx.pointer_latest_pos().filter(|&pos| is_heeded(editor, pos)).map(surface::point);
        self.navigation.apply(ctx, editor, is_heeded);
        editor.send(View::Hover(hover.filter(|_| self.pan_from.is_none() && !self.navigation.is_pinching())));

        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            editor.send(Input::Open(file.path().to_owned()));
        }
    }

    /// Returns whether the event is used up.
    fn take(&mut self, ctx: &Context, editor: &mut Editor, event: &Event, rivals: &Rivals) -> bool {
        let is_free = editor.prompt().is_none();
        let frame = editor.document().camera.frame(editor.board().size());
        let on_board = |pos| frame.on_board(surface::point(pos));
        let now = ctx.input(|input| input.time);
        // The first click of a double click in the overview brings the board back, and the second must not paint.
        let double_click = ctx.options(|options| options.input_options.max_double_click_delay);
        let has_just_come = self.hidden_at.is_some_and(|then| now - then < 1.5 * double_click);
        self.navigation.note(event, now);
        match *event {
            Event::Touch { .. } | Event::PointerButton { .. } if self.navigation.is_pinching() => {
                self.waiting_touch = None;
                self.pan_from = None;
                if self.held.take().is_some() {
                    editor.send(Pointer::Cancel);
                }
            }
            Event::PointerButton { pos, button, pressed: true, modifiers }
                if is_free
                    && !has_just_come
                    && self.held.is_none()
                    && !rivals.menu
                    && is_on_canvas(ctx, editor, pos) =>
            {
                self.held = Some(button);
                let pans = button == PointerButton::Middle || ctx.input(|input| input.key_down(Key::Space));
                match button {
                    _ if pans => self.pan_from = Some(pos),
                    PointerButton::Primary if self.navigation.is_touched() => self.waiting_touch = Some(pos),
                    PointerButton::Primary if modifiers.alt => editor.send(Pointer::Pick(on_board(pos))),
                    PointerButton::Primary => {
                        // On a Mac, where Control is not the command key, a Control-click is a right-click.
                        let erases = modifiers.ctrl && !modifiers.command;
                        editor.send(Pointer::Press { point: on_board(pos), erases });
                    }
                    PointerButton::Secondary => editor.send(Pointer::Press { point: on_board(pos), erases: true }),
                    _ => {}
                }
                ctx.memory_mut(|memory| memory.request_focus(canvas::id()));
            }
            Event::PointerMoved(pos) if self.waiting_touch.is_some() => {
                // A fill or a move could not be taken back, and so waits for the finger to lift.
                let can_be_cancelled = editor.play().is_none() && editor.toolbox().tool != Tool::Fill;
                if let Some(start) =
                    self.waiting_touch.take_if(|start| can_be_cancelled && start.distance(pos) > TOUCH_SLACK)
                {
                    editor.send(Pointer::Press { point: on_board(start), erases: false });
                    editor.send(Pointer::Drag(on_board(pos)));
                }
            }
            Event::PointerMoved(pos) => match self.pan_from.as_mut().map(|from| pos - std::mem::replace(from, pos)) {
                Some(by) => editor.send(View::Pan(surface::point(by.to_pos2()))),
                None if self.held.is_some() => editor.send(Pointer::Drag(on_board(pos))),
                None => {}
            },
            Event::PointerButton { pos, button, pressed: false, .. } if self.held == Some(button) => {
                if let Some(start) = self.waiting_touch.take() {
                    editor.send(Pointer::Press { point: on_board(start), erases: false });
                }
                editor.send(Pointer::Drag(on_board(pos)));
                self.let_go(editor);
            }
            // The release may go to another window.
            Event::WindowFocused(false) => self.let_go(editor),
            Event::WindowFocused(true) => editor.send(Input::Focused),

            Event::Text(ref text) if is_free && !rivals.text_field && editor.practice().is_some() => {
                for digit in text.chars().filter_map(|letter| letter.to_digit(10)) {
                    editor.send(Input::BidDigit(digit));
                }
            }
            Event::Copy if is_free && !rivals.text_field => editor.send(Command::Copy),
            Event::Cut if is_free && !rivals.text_field => editor.send(Command::Cut),
            Event::Paste(ref text) if is_free && (!rivals.text_field || self.asked_paste.is_some()) => {
                let with_shift = || ctx.input(|input| input.modifiers.shift && input.modifiers.command);
                let as_board = self.asked_paste.take().map_or_else(with_shift, |asked| asked.as_board);
                editor.send(Input::Paste { text: text.clone(), as_board });
                return true;
            }
            Event::Key { key, physical_key, pressed: true, modifiers, repeat } if is_free => {
                let Some(command) = command_of(key, physical_key, modifiers, editor, rivals) else { return false };
                if !repeat || command.repeats() {
                    editor.send(command);
                }
                return true;
            }
            _ => {}
        }
        false
    }

    fn let_go(&mut self, editor: &mut Editor) {
        if self.held.take().is_some() {
            self.pan_from = None;
            self.waiting_touch = None;
            editor.send(Pointer::Release);
        }
    }
}

/// The command of a key, unless a control has a use for that key.
fn command_of(key: Key, place: Option<Key>, modifiers: Modifiers, editor: &Editor, rivals: &Rivals) -> Option<Command> {
    let by_place = Chord::pressed(place.filter(|&place| is_digit(place) && !is_digit(key)).unwrap_or(key), modifiers);
    let is_wanted =
        (rivals.text_field && by_place.edits_text()) || ((rivals.control || rivals.menu) && by_place.works_controls());
    let mode = editor.mode();
    let command = Chord::pressed(key, modifiers).command(mode).or(by_place.command(mode))?;
    (!is_wanted && (editor.can_run(command) || editor.busy().is_some())).then_some(command)
}

fn is_on_canvas(ctx: &Context, editor: &Editor, pos: Pos2) -> bool {
    let canvas = canvas::within_grips(ctx, surface::to_egui(editor.document().camera.window));
    editor.shows_board()
        && canvas.contains(pos)
        && ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background)
}
