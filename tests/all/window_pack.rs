//! The pack in the window: dragging levels, the overview, and playing it.

use egui::accesskit::Role;
use egui::{Event, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::Queryable;
use ricochet::editor::Input;

use crate::pack::{listed, on_disk, write_levels};
use crate::support::window::Window;

fn open_pack(levels: &[&str]) -> Window {
    let mut window = Window::sized([1280.0, 800.0]);
    write_levels(&window.folder, levels);
    window.send(Input::Open(window.folder.path("levels")));
    window
}

fn level_named<'a>(window: &'a Window, name: &str) -> Node<'a> {
    let start = format!("{name}, ");
    window.harness.get_by(move |node| node.role() == Role::ListBoxOption && node.label().unwrap().starts_with(&start))
}

fn middle_of(window: &Window, level: &str) -> Pos2 {
    level_named(window, level).rect().center()
}

#[test]
fn levels_are_reordered_by_drag_and_by_key_in_the_list_and_the_overview() {
    let mut window = open_pack(&["R.G", "R~./..G", "G.R"]);
    window.assert_shows("C, 1 move, 0.0 bits, 3x1, same as 1");
    let from = middle_of(&window, "C");
    let to = middle_of(&window, "A") - vec2(0.0, 10.0);
    window.drag_between(from, to);
    assert_eq!((&*listed(window.editor()), &*on_disk(&window.folder)), ("C A B", "c a b"));
    assert_eq!(window.editor().document().title(), "a.ron", "a drag opens nothing");
    window.keys("Shift+PageDown");
    assert_eq!(listed(window.editor()), "C B A");

    window.keys("F3 Delete 1 Enter");
    window.assert_shows("new: rough ground");
    assert!(!window.shows("The board") && !window.editor().document().is_unsaved());
    let from = middle_of(&window, "C");
    let to = middle_of(&window, "A") + vec2(30.0, 0.0);
    window.drag_between(from, to);
    assert_eq!(on_disk(&window.folder), "b a c");
    window.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!(on_disk(&window.folder), "a b c");

    // The second click of a double click lands on the board.
    let second = window.pos(0, 1) - vec2(0.0, 20.0);
    for pos in [middle_of(&window, "B"), second] {
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        window.harness.input_mut().events.extend([Event::PointerMoved(pos), button(true), button(false)]);
        window.harness.step();
    }
    window.settle();
    assert!(!window.editor().document().is_unsaved());
    assert_eq!((window.shows("The board"), &*window.editor().document().title()), (true, "b.ron"));
}

#[test]
fn a_level_shows_all_its_figures_when_it_is_pointed_at() {
    let mut window = open_pack(&["R../..G"]);
    window.event(Event::PointerMoved(middle_of(&window, "A")));
    window.harness.run_steps(10);
    window.assert_shows("a.ron\n2 solutions\n0 traps");
}

#[test]
fn the_pack_is_played_to_its_summary_and_the_warning_can_be_switched_off() {
    let mut window = open_pack(&["R.G", "R~G./D.D./D.../DD.."]);
    window.keys("Shift+F5 Right Enter");
    window.assert_shows("LEVEL 2 OF 2");
    window.keys("Escape");
    window.assert_shows("1 of 2 levels solved");
    window.assert_shows("A, 1, 1, 0, 0, 0:0");
    window.keys("Enter");

    window.send(Input::Paste { text: "R.G..\n.....".to_owned(), as_board: true });
    window.keys("F5");
    window.assert_shows("cannot be solved.");
    window.click("Warn when it cannot be solved");
    assert!(!window.shows("cannot be solved."));
    window.keys("H");
    window.assert_shows("cannot be solved.");
}
