//! What the window shows and does.

use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, ViewportCommand, ViewportEvent};
use egui_kittest::kittest::Queryable;
use ricochet::analysis::Topic;
use ricochet::board::{Cell, Size, Terrain};
use ricochet::editor::command::{Mode, entries};
use ricochet::editor::jobs::Lane;
use ricochet::editor::{Command, Pointer};
use ricochet::ui::keys::Chord;

use crate::support::boards::{self, EXAMPLE, board};
use crate::support::headless::{Hold, at};
use crate::support::window::Window;

#[test]
fn it_opens_on_a_solved_sample_and_then_rests() {
    let mut window = Window::sized([1280.0, 800.0]);
    window.assert_shows("Exactly one shortest solution");
    window.harness.get_by_label("9 moves");
    window.harness.run();
    assert!(!window.harness.ctx.has_requested_repaint() && !window.editor().document().is_unsaved());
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
    assert!(window.run_hidden(vec![ViewportEvent::Close]).commands.contains(&ViewportCommand::CancelClose));
    window.settle();
    window.click("Save");
    assert_eq!(window.folder.board("a.ron"), board("RD.G"));
}

#[test]
fn a_covered_window_asks_for_no_frames() {
    let mut window = Window::showing(&board(EXAMPLE));
    window.keys("V");
    // The first few pay off what the last drawn frame had asked for.
    let delays: Vec<_> = (0..5).map(|_| window.run_hidden(Vec::new()).repaint_delay).collect();
    assert!(window.editor().is_animating());
    assert_eq!(delays[4], std::time::Duration::MAX);
}

#[test]
fn tabs_are_clicked_cycled_closed_and_compared() {
    let mut window = Window::showing(&board("R..G"));
    window.drag((0, 1), (0, 1), PointerButton::Primary);
    window.click("Tab: Thin ice");
    window.assert_shows("9 moves");
    window.keys("Ctrl+Tab");
    window.keys("C");
    for text in ["1 cell differs", "a.ron, as saved", "1 solution · 0 traps"] {
        window.assert_shows(text);
    }
    window.drag((0, 2), (0, 2), PointerButton::Primary);
    window.assert_shows("2 cells differ");
    window.keys("Escape Shift+C");
    window.assert_shows("130 cells differ");
    window.click("Close Thin ice (Ctrl+W)");
    assert!(!window.shows("cells differ") && !window.shows("Tab: Thin ice"));
    window.keys("Ctrl+Shift+T");
    window.assert_shows("Tab: a.ron, unsaved");
    window.assert_shows("9 moves");
}

#[test]
fn the_name_is_edited_in_place_and_text_in_a_form_is_guarded() {
    let mut window = Window::showing(&board("R..G"));
    window.click("The board's name");
    for letters in ["Ice", " cave"] {
        window.event(Event::Text(letters.to_owned()));
    }
    window.keys("Enter");
    window.keys("Ctrl+S");
    assert_eq!(&*window.folder.board("a.ron").setup.name, "Ice cave");
    window.keys("Ctrl+Z");
    assert_eq!(&*window.editor().board().setup.name, "");
    window.keys("Ctrl+Y F2");
    window.event(Event::Text(" 2".to_owned()));
    window.keys("Escape");
    assert!(!window.editor().document().is_unsaved());

    window.keys("F2");
    window.event(Event::Text("!".to_owned()));
    window.run_hidden(vec![ViewportEvent::Close]);
    window.settle();
    window.click("Save");
    assert!(window.folder.board("a.ron").setup.name.contains('!'));
}

#[test]
fn megabytes_of_name_and_notes_are_kept_whole_and_never_laid_out() {
    let mut wordy = board("R..G");
    wordy.setup.name = "name ".repeat(1 << 19).into();
    wordy.setup.notes = "notes ".repeat(1 << 20).into();
    let mut window = Window::showing(&wordy);
    window.keys("F2");
    assert_eq!(window.harness.query_all_by_label_contains("too long to edit").count(), 2);
    window.keys("Enter");
    window.drag((0, 1), (0, 1), PointerButton::Primary);
    window.keys("Ctrl+S");
    assert!(window.folder.board("a.ron").setup == wordy.setup && window.folder.read("a.ron").contains(".D.."));
}

#[test]
fn a_paste_that_found_nothing_leaves_nothing_behind() {
    let mut window = Window::showing(&board("R..G"));
    window.send(Command::PasteAsBoard);
    window.assert_shows("The clipboard holds no text.");
    window.event(Event::PointerMoved(window.pos(0, 1)));
    window.event(Event::Paste("D~".to_owned()));
    window.assert_board("RD~G");
}

#[test]
fn a_solution_is_called_shortest_only_when_it_is() {
    let mut window = Window::showing(&board("R..G/...."));
    window.keys("F5 P");
    window.finish_animation();
    window.assert_shows("That is a shortest solution.");
    window.keys("Z Down Right Up");
    window.harness.get_by_label("Solved.");

    // With a helper, and a search that is stopped before it has begun.
    let mut window = Window::showing(&board("R..G/...."));
    window.keys("7");
    let _hold = Hold::new(&window.jobs, Lane::Analysis(Topic::Solution));
    for pointer in [Pointer::Press { point: at(1, 0), erases: false }, Pointer::Release] {
        window.harness.state_mut().editor.send(pointer);
    }
    window.send(Command::StopSearch);
    window.keys("F5 P");
    window.finish_animation();
    window.assert_shows("A shorter way is not ruled out.");
}

#[test]
fn everything_works_from_the_keyboard() {
    let mut window = Window::sized([1280.0, 800.0]);
    window.keys("Ctrl+N");
    for (number, key) in [("4", "Tab"), ("2", "Enter")] {
        window.event(Event::Text(number.to_owned()));
        window.keys(key);
    }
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
    window.finish_animation();
    window.assert_shows("That is a shortest solution.");
    window.keys("Escape");
    assert!(window.editor().play().is_none() && !window.editor().can_run(Command::Undo));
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
    window.assert_shows("Shortest solutions: 1");
    window.keys("F5");
    window.keys("Tab Up Tab Right");
    window.assert_shows("Solved in the fewest moves.");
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
            let pos = window.pos(9, 12);
            let button = PointerButton::Primary;
            let modifiers = Modifiers::NONE;
            for pressed in [true, false] {
                window.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
            }
            window.settle();
        }
        assert!(!window.editor().document().is_unsaved());
    }
    for (_, entry) in entries()
        .filter(|(_, entry)| !matches!(entry.command, Command::Quit | Command::CloseTab | Command::NewBoardGame))
    {
        window.send(entry.command);
        window.keys(if window.editor().prompt().is_some() { "Escape" } else { "F10" });
        assert!(window.editor().prompt().is_none(), "{}", entry.label);
    }
}

#[test]
fn no_two_commands_share_a_key() {
    for mode in [Mode::Editing, Mode::Playing, Mode::Teaching] {
        for (_, entry) in entries().filter(|(_, entry)| entry.command.applies(mode)) {
            for name in entry.keys {
                assert_eq!(Chord::named(name).and_then(|chord| chord.command(mode)), Some(entry.command), "{name}");
            }
        }
    }
}
