//! The keys and clicks that differ on a Mac.

use egui::{Event, Key, Modifiers, PointerButton};
use ricochet::editor::Input;

use crate::pack::{on_disk, write_levels};
use crate::support::boards::board;
use crate::support::window::Window;

const CMD: Modifiers = Modifiers { mac_cmd: true, command: true, ..Modifiers::NONE };

fn press(window: &mut Window, modifiers: Modifiers, key: Key) {
    for pressed in [true, false] {
        window.event(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }
}

#[test]
fn control_cmd_f_is_the_full_screen() {
    let mut window = Window::showing(&board("R.G"));
    press(&mut window, CMD | Modifiers::CTRL, Key::F);
    assert!(window.editor().screen().is_full);
}

#[test]
fn cmd_backspace_deletes_a_level() {
    let mut window = Window::sized([1280.0, 800.0]);
    write_levels(&window.folder, &["R.G", "R..G"]);
    window.send(Input::Open(window.folder.path("levels")));
    window.keys("Ctrl+Backspace");
    assert_eq!(on_disk(&window.folder), "a b", "elsewhere that key deletes a word, and no file");
    press(&mut window, CMD, Key::Backspace);
    assert_eq!(on_disk(&window.folder), "b");
}

#[test]
fn a_control_drag_erases() {
    let mut window = Window::showing(&board("R.DG"));
    for (col, pressed) in [(1, true), (2, false)] {
        let pos = window.pos(0, col);
        window.event(Event::PointerMoved(pos));
        window.event(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::CTRL });
    }
    window.assert_board("R..G");
}
