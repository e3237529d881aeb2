//! The whole window, driven as a person would, without a display.

use std::sync::Arc;

use egui::{self, Event, Key, Modifiers, PointerButton, Pos2, ViewportCommand, ViewportEvent, ViewportId, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use ricochet::board::{Board, Cell, Size, Terrain};
use ricochet::editor::command::entries;
use ricochet::editor::{Command, Editor};
use ricochet::format::ron;
use ricochet::ui::App;
use ricochet::ui::keys::Chord;

use crate::support::boards::{self, EXAMPLE, board};
use crate::support::eventually;
use crate::support::headless::{Dialogs, at};
use crate::support::program::Folder;

struct Window {
    harness: Harness<'static, App>,
    folder: Folder,
    dialogs: Dialogs,
}

impl Window {
    fn sized(size: [f32; 2]) -> Self {
        let (folder, dialogs) = (Folder::with(&[]), Dialogs::default());
        let harness =
            Harness::builder().with_size(size).build_eframe(|context| App::new(context, dialogs.picker(), None));
        let mut window = Self { harness, folder, dialogs };
        window.settle();
        window
    }

    /// With this board open as `a.ron`.
    fn showing(board: &Board) -> Self {
        let mut window = Self::sized([1280.0, 800.0]);
        window.folder.write("a.ron", ron::write(board));
        window.dialogs.will_pick(window.folder.path("a.ron"));
        window.keys("Ctrl+O");
        window
    }

    fn editor(&self) -> &Editor {
        &self.harness.state().editor
    }

    fn settle(&mut self) {
        self.harness.run_steps(2);
        eventually("the window comes to rest", || {
            self.harness.step();
            !self.editor().is_working()
        });
        self.harness.run_steps(2);
    }

    /// Presses keys that are named as in the table of commands, all within one frame.
    fn keys(&mut self, names: &str) {
        for Chord { ctrl, shift, alt, key } in names.split(' ').map(|name| Chord::named(name).unwrap()) {
            let modifiers = Modifiers { ctrl, command: ctrl, shift, alt, mac_cmd: false };
            let events =
                [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
            self.harness.input_mut().events.extend(events);
        }
        self.settle();
    }

    fn event(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    fn pos(&self, row: u16, col: u16) -> Pos2 {
        let point = self.editor().camera.frame(self.editor().board().size()).point(at(row, col));
        pos2(point.x, point.y)
    }

    fn button(&mut self, (row, col): (u16, u16), button: PointerButton, pressed: bool) {
        let pos = self.pos(row, col);
        self.harness.event(Event::PointerMoved(pos));
        self.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    fn drag(&mut self, from: (u16, u16), to: (u16, u16), button: PointerButton) {
        self.button(from, button, true);
        self.button(to, button, false);
    }

    fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    #[track_caller]
    fn assert_shows(&self, text: &str) {
        assert!(self.harness.query_all_by_label_contains(text).next().is_some(), "{text:?} is not shown");
    }

    #[track_caller]
    fn assert_board(&self, rows: &str) {
        assert_eq!(ron::write(self.editor().board()), ron::write(&board(rows)));
    }
}

#[test]
fn it_opens_on_a_solved_sample_and_then_rests() {
    let mut window = Window::sized([1280.0, 800.0]);
    window.assert_shows("Exactly one shortest solution");
    window.harness.get_by_label("9 moves");
    window.harness.run();
    assert!(!window.harness.ctx.has_requested_repaint() && !window.editor().document.is_unsaved());
}

#[test]
fn painting_dragging_undoing_and_saving() {
    let mut window = Window::showing(&board("R...../....../.....G"));
    window.button((1, 0), PointerButton::Primary, true);
    window.event(Event::PointerMoved(window.pos(1, 5)));
    window.assert_shows("Unsolvable");
    window.button((1, 5), PointerButton::Primary, false);
    window.drag((1, 5), (1, 4), PointerButton::Secondary);
    window.drag((0, 0), (0, 2), PointerButton::Primary);
    window.assert_board("..R.../DDDD../.....G");
    window.assert_shows("a.ron (unsaved changes)");

    window.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    window.harness.get_by_label("a.ron");
    window.keys("Ctrl+Shift+Z Ctrl+S");
    assert_eq!(window.folder.board("a.ron"), board("R...../DDDDDD/.....G"));
}

#[test]
fn with_no_file_dialog_a_path_is_typed() {
    let mut window = Window::sized([800.0, 600.0]);
    window.keys("Ctrl+S");
    window.keys("Ctrl+A");
    window.event(Event::Text(window.folder.path("typed").to_string_lossy().into_owned()));
    window.keys("Enter");
    assert_eq!(&window.folder.board("typed.ron"), window.editor().board());
}

#[test]
fn the_close_guard_holds_in_a_minimised_window() {
    let mut window = Window::showing(&board("R..G"));
    window.drag((0, 1), (0, 1), PointerButton::Primary);
    let mut input = egui::RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    (viewport.minimized, viewport.events) = (Some(true), vec![ViewportEvent::Close]);
    // Of a hidden window, only `logic` runs.
    let ctx = window.harness.ctx.clone();
    let mut output =
        ctx.run_ui(input, |_| eframe::App::logic(window.harness.state_mut(), &ctx, &mut eframe::Frame::_new_kittest()));
    output.textures_delta.clear();
    assert!(output.viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose));
    window.settle();
    window.click("Save");
    assert_eq!(window.folder.board("a.ron"), board("RD.G"));
}

#[test]
fn everything_works_from_the_keyboard() {
    let mut window = Window::sized([1280.0, 800.0]);
    window.keys("Ctrl+N");
    for (keys, number) in [("Tab", "4"), ("Tab", "2")] {
        window.keys(keys);
        window.event(Event::Text(number.to_owned()));
    }
    window.keys("Enter");
    window.assert_shows("No robot or goal");
    window.keys("Right 2 Enter Down 3 Enter Right 4 L Enter Right Right Enter");
    window.assert_board("R.../G~~~");
    window.assert_shows("The board: rough ground at (1, 3)");

    window.keys("Ctrl+P");
    window.event(Event::Text("flip top".to_owned()));
    window.keys("Enter");
    window.assert_board("G~~~/R...");
    window.keys("F2");
    window.harness.input_mut().events.push(Event::Key {
        key: Key::X,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    });
    window.event(Event::Text("x".to_owned()));
    window.keys("Enter");
    assert_eq!(
        (&*window.editor().board().setup.name, window.editor().board().pieces().goal),
        ("x", Some(Cell::new(0, 0)))
    );
}

#[test]
fn pointing_explains_and_solutions_can_be_stepped_through() {
    let mut window = Window::showing(&board(EXAMPLE));
    window.assert_shows("Shortest solutions: 3");
    window.event(Event::PointerMoved(window.pos(1, 2)));
    window.assert_shows("Obstacle here: 2 moves\nStop after 2 moves, 5 more to the goal");
    assert_eq!(window.editor().overlays().ghost.unwrap().move_count(), 2);

    window.harness.get_by_label_contains("Move 3: the robot goes up").hover();
    window.settle();
    assert_eq!(window.editor().overlays().lit_move, Some(2));
    window.keys("N");
    window.assert_shows("Move 3: the robot goes down");
    window.keys("J");
    window.assert_shows("With an obstacle at (1, 5): 8 moves");
}

#[test]
fn a_pasted_board_is_explained_and_mended() {
    let mut window = Window::sized([800.0, 600.0]);
    window.event(Event::Paste("[\"R..\", \".G\"]".to_owned()));
    window.assert_shows("1 | [\"R..\", \".G\"]");
    window.keys("Escape");
    window.event(Event::Paste("[\".D.R\", \"....\", \".G..\", \"...D\"]".to_owned()));
    window.assert_shows("Read as letters, Slide, Stop");
    window.assert_shows("Nothing can halt the robot on the goal.");
    window.harness.get_by_label_contains("Add obstacle (2, 0)").click();
    window.settle();
    window.assert_shows("Exactly one shortest solution");
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);

    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }

    let mut window = Window::sized([1280.0, 800.0]);
    window.folder.write("a.txt", EXAMPLE);
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(window.folder.path("a.txt"))));
    window.settle();
    window.assert_board(EXAMPLE);
}

#[test]
fn playing_drops_no_key_and_never_changes_the_board() {
    let mut window = Window::showing(&board(EXAMPLE));
    window.keys("F5 Down A W Left S H");
    window.assert_shows("Move the robot right; 2 moves to go.");
    assert!(window.editor().overlays().route.is_none() && window.editor().overlays().stops.is_none());
    window.drag((2, 5), (2, 5), PointerButton::Primary);
    window.keys("Up");
    window.assert_shows("Solved in the fewest moves.");
    window.keys("P");
    eventually("the playback ends", || {
        window.harness.step();
        !window.editor().is_animating()
    });
    window.assert_shows("That is a shortest solution.");
    window.keys("Escape");
    assert!(window.editor().play.is_none() && !window.editor().can_run(Command::Undo));
}

#[test]
fn pits_and_traps_are_announced_and_helpers_are_played_by_tab() {
    let mut window = Window::showing(&board("D.DD/GR.*/D.DD"));
    window.keys("F5 Right");
    window.assert_shows("That ends in a pit");
    window.keys("Up");
    window.assert_shows("The goal is out of reach.");
    window.keys("Z Left");
    window.assert_shows("Solved in the fewest moves.");

    let mut window = Window::showing(&board("R.G./...H"));
    window.assert_shows("With the helpers: 2 moves");
    window.assert_shows("do not apply to a board with helpers");
    window.keys("F5");
    window.keys("Tab Up Tab Right");
    window.assert_shows("Solved in the fewest moves.");
}

#[test]
fn generating_and_improving() {
    let mut window = Window::sized([1280.0, 800.0]);
    let before = window.editor().board().clone();
    window.click("Make harder");
    window.assert_shows("Before: 9 moves");
    window.keys("Ctrl+Z");
    assert_eq!(*window.editor().board(), before);

    window.harness.state_mut().editor.workshop.seconds = 60;
    window.keys("Ctrl+G");
    window.keys("Enter");
    window.harness.get_by_label_contains("Board 6:").click();
    window.settle();
    assert!(window.editor().board().size() == Size::clamped(12, 10) && window.editor().document.is_unsaved());
}

#[test]
fn a_large_board_zooms_at_the_pointer_and_is_painted_from_afar() {
    let mut large = boards::random(Size::clamped(2500, 300), 0, &mut fastrand::Rng::with_seed(1));
    large.paint(Cell::new(100, 2000), Terrain::Floor);
    let mut window = Window::showing(&large);
    window.drag((100, 2000), (100, 2000), PointerButton::Primary);
    assert_eq!(window.editor().board().terrain(Cell::new(100, 2000)), Terrain::Obstacle);
    let anchor = window.pos(100, 2000);
    for _ in 0..5 {
        window.event(Event::Zoom(2.5));
        assert!(window.pos(100, 2000).distance(anchor) < 0.5);
    }
    window.assert_shows("row 100, column 2000");
}

/// The harness fails on a control with no label and on a missing glyph.
#[test]
fn every_command_draws_at_the_smallest_size() {
    let mut window = Window::sized([720.0, 480.0]);
    for menu in ricochet::editor::command::MENUS {
        window.harness.get_all_by_label(menu).next().unwrap().click();
        window.settle();
        assert!(egui::Popup::is_any_open(&window.harness.ctx), "{menu}");
        // A click that closes a menu paints nothing.
        if menu.len() % 2 == 0 {
            window.keys("Escape");
        } else {
            let (pos, button, modifiers) = (window.pos(9, 12), PointerButton::Primary, Modifiers::NONE);
            [true, false]
                .into_iter()
                .for_each(|pressed| window.harness.event(Event::PointerButton { pos, button, pressed, modifiers }));
            window.settle();
        }
        assert!(!window.editor().document.is_unsaved());
    }
    for (_, entry) in entries().filter(|(_, entry)| !matches!(entry.command, Command::Quit | Command::NewBoardGame)) {
        window.harness.state_mut().editor.run(entry.command);
        window.settle();
        window.keys(if window.editor().prompt().is_some() { "Escape" } else { "F10" });
        assert!(window.editor().prompt().is_none(), "{}", entry.label);
    }
}

#[test]
fn no_two_commands_share_a_key() {
    for is_playing in [false, true] {
        for (_, entry) in entries().filter(|(_, entry)| entry.command.applies(is_playing)) {
            for name in entry.keys {
                assert_eq!(
                    Chord::named(name).and_then(|chord| chord.command(is_playing)),
                    Some(entry.command),
                    "{name}"
                );
            }
        }
    }
}
