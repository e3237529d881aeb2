//! The generator's dialog, and the improving commands, in the window.

use egui_kittest::kittest::Queryable;
use ricochet::board::{Size, Terrain};
use ricochet::editor::generator::{GeneratorInput, Settings};

use crate::support::boards;
use crate::support::window::Window;

/// With time enough for a busy machine.
fn generating(size: [f32; 2]) -> Window {
    let mut window = Window::sized(size);
    window.send(GeneratorInput::SetUp(Settings { seconds: 120, ..Settings::default() }.into()));
    window.keys("Ctrl+G");
    window
}

fn click_card(window: &mut Window, name: &str) {
    window.harness.get_by_label_contains(&format!("{name}:")).click();
    window.settle();
}

#[test]
fn an_improvement_shows_the_figures_before_and_after_and_is_one_step() {
    let mut window = Window::sized([1280.0, 800.0]);
    let before = window.editor().board().clone();
    for button in ["Make harder", "Make longer"] {
        window.click(button);
        window.assert_shows("Before: 9 moves");
        window.assert_shows("bits\nAfter: ");
        window.keys("Ctrl+Z");
        assert_eq!(*window.editor().board(), before);
    }
}

#[test]
fn a_board_with_mechanics_can_be_improved() {
    let mut window = Window::showing(&boards::with_fields("..$.. ..... .1.1. .....", "robot: (0, 0), goal: (3, 4),"));
    window.keys("Shift+H");
    window.assert_shows("Before: 2 moves");
}

#[test]
fn the_gallery_fills_at_once_and_follows_the_form() {
    let mut window = generating([1280.0, 800.0]);
    window.assert_shows("Board 6:");
    window.click("Gems");
    click_card(&mut window, "Board 6");
    let board = window.editor().board();
    assert!(board.size() == Size::clamped(12, 10) && board.grid().specials().contains(Terrain::Gem));
    assert!(window.editor().document().is_unsaved() && window.editor().prompt().is_none());
}

#[test]
fn more_like_this_keeps_the_original_first() {
    let mut window = generating([1280.0, 800.0]);
    let boards = |window: &Window| -> Vec<_> {
        window.editor().generator().cards().iter().map(|card| card.found.board.clone()).collect()
    };
    let before = boards(&window);
    window.click("More like board 3");
    window.assert_shows("The original:");
    let after = boards(&window);
    assert!(after.len() == 6 && after[0] == before[2] && after[1..].iter().all(|board| !before.contains(board)));
}

#[test]
fn a_request_with_no_aim_is_refused_in_words() {
    let mut window = generating([1280.0, 800.0]);
    window.click("Moves");
    window.assert_shows("Ask for a number of moves, a difficulty, or the hardest board");
    window.click("Difficulty");
    window.assert_shows("Board 6:");
}

#[test]
fn a_small_window_has_the_form_two_boards_and_the_buttons_in_sight() {
    let window = generating([800.0, 600.0]);
    let screen = window.harness.ctx.content_rect();
    for label in ["One solution", "Blocks", "More like board 2", "Other boards", "Close"] {
        assert!(screen.contains_rect(window.harness.get_by_label(label).rect()), "{label}");
    }
    // Each check box is nearer to its own label than to the one before it.
    let place = |label| window.harness.get_by_label(label).rect();
    assert!(place("Gates").left() - place("Cracked ice").right() >= 15.0);
}
