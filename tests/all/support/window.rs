//! The whole window, driven as a person would, without a display.

use std::sync::Arc;

use egui::{Event, Modifiers, PointerButton, Pos2, RawInput, ViewportEvent, ViewportId, ViewportOutput, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use ricochet::board::Board;
use ricochet::editor::jobs::Jobs;
use ricochet::editor::{Editor, Host, Input};
use ricochet::format::ron;
use ricochet::ui::App;
use ricochet::ui::keys::Chord;

use super::boards::board;
use super::eventually;
use super::headless::{Dialogs, at, trash_in};
use super::program::Folder;

pub struct Window {
    pub harness: Harness<'static, App>,
    pub folder: Folder,
    pub dialogs: Dialogs,
    pub jobs: Jobs,
}

impl Window {
    pub fn sized(size: [f32; 2]) -> Self {
        let folder = Folder::with(&[]);
        let dialogs = Dialogs::default();
        let jobs = Jobs::new(Arc::new(|| ()));
        let host = Host {
            jobs: jobs.clone(),
            picker: dialogs.picker(),
            trash: trash_in(&folder),
            data_folder: Some(folder.path("data")),
        };
        let harness = Harness::builder().with_size(size).build_eframe(|context| App::new(context, host, None));
        let mut window = Self { harness, folder, dialogs, jobs };
        window.settle();
        window
    }

    /// With this board open as `a.ron`.
    pub fn showing(board: &Board) -> Self {
        let mut window = Self::sized([1280.0, 800.0]);
        window.folder.write("a.ron", ron::write(board));
        window.dialogs.will_pick(window.folder.path("a.ron"));
        window.keys("Ctrl+O");
        window
    }

    pub fn editor(&self) -> &Editor {
        &self.harness.state().editor
    }

    pub fn settle(&mut self) {
        self.harness.run_steps(2);
        eventually("the window comes to rest", || {
            self.harness.step();
            !self.editor().is_working() && self.editor().busy().is_none()
        });
        self.harness.run_steps(2);
    }

    /// Presses keys that are named as in the table of commands, all within one frame.
    pub fn keys(&mut self, names: &str) {
        for Chord { ctrl, shift, alt, key } in names.split(' ').map(|name| Chord::named(name).unwrap()) {
            let modifiers = Modifiers { ctrl, command: ctrl, shift, alt, mac_cmd: false };
            let events =
                [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
            self.harness.input_mut().events.extend(events);
        }
        self.settle();
    }

    pub fn event(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    pub fn send(&mut self, input: impl Into<Input>) {
        self.harness.state_mut().editor.send(input);
        self.settle();
    }

    /// Runs only the `logic` of a frame, as eframe does for a window that is covered, and returns what it asks for.
    pub fn run_hidden(&mut self, events: Vec<ViewportEvent>) -> ViewportOutput {
        let mut input = RawInput::default();
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.minimized = Some(true);
        viewport.events = events;
        let ctx = self.harness.ctx.clone();
        let logic =
            |_: &mut egui::Ui| eframe::App::logic(self.harness.state_mut(), &ctx, &mut eframe::Frame::_new_kittest());
        let mut output = ctx.run_ui(input, logic);
        output.textures_delta.clear();
        output.viewport_output.remove(&ViewportId::ROOT).unwrap()
    }

    pub fn finish_animation(&mut self) {
        eventually("the animation ends", || {
            self.harness.step();
            !self.editor().is_animating()
        });
        self.settle();
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn pos(&self, row: u16, col: u16) -> Pos2 {
        let point = self.editor().document().camera.frame(self.editor().board().size()).point(at(row, col));
        pos2(point.x, point.y)
    }

    pub fn button(&mut self, (row, col): (u16, u16), button: PointerButton, pressed: bool) {
        let pos = self.pos(row, col);
        self.harness.event(Event::PointerMoved(pos));
        self.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16), button: PointerButton) {
        self.button(from, button, true);
        self.button(to, button, false);
    }

    /// A drag anywhere in the window.
    pub fn drag_between(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = [from.lerp(to, 0.5), to].map(Event::PointerMoved);
        for event in [Event::PointerMoved(from), button(from, true)].into_iter().chain(moves).chain([button(to, false)])
        {
            self.event(event);
        }
    }

    pub fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not shown");
    }

    #[track_caller]
    pub fn assert_board(&self, rows: &str) {
        assert_eq!(ron::write(self.editor().board()), ron::write(&board(rows)));
    }
}
