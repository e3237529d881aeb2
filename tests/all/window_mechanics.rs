//! The further mechanics in the window.

use egui::{Event, PointerButton};
use egui_kittest::kittest::Queryable;
use ricochet::board::{AfterJump, Cell, Finish, Movement, Rim, Setup, Terrain};
use ricochet::editor::{Brush, Rule};

use crate::support::boards::{board, rows_of, with_fields};
use crate::support::window::Window;

#[test]
fn the_palette_opens_with_seven_brushes_and_the_rest_are_within_reach_at_the_smallest_size() {
    let mut window = Window::sized([720.0, 480.0]);
    let listed =
        |window: &Window| Brush::all().filter(|brush| window.harness.query_by_label(&brush.label()).is_some()).count();
    assert_eq!(listed(&window), 7);
    window.click("Show all brushes");
    assert!(listed(&window) == Brush::all().count() && window.editor().prefs().shows_all_brushes);
    for brush in Brush::all() {
        window.keys(brush.key());
        assert_eq!(window.editor().toolbox().brush.kind(), brush);
        assert!(window.harness.get_by_label(&brush.label()).rect().bottom() < 450.0, "{brush:?} is out of sight");
    }
    window.click("Show all brushes");
    assert_eq!(listed(&window), 8);
}

#[test]
fn all_rules_are_set_in_one_place() {
    let mut window = Window::showing(&board("R..G"));
    window.click("Rules");
    for values in Rule::ALL {
        window.assert_shows(values[0].help());
        window.click(values[1].label());
        window.assert_shows(values[1].help());
    }
    let expected = Setup {
        movement: Movement::Walk,
        finish: Finish::Pass,
        edge: Rim::Fall,
        portals: AfterJump::Halt,
        must_turn: true,
        ..Setup::default()
    };
    assert_eq!(window.editor().board().setup, expected);
    window.keys("Escape");
    window.keys("Ctrl+Z");
    assert!(!window.editor().board().setup.must_turn);
}

#[test]
fn pointing_names_the_brush_and_a_portals_twin() {
    let mut window = Window::showing(&with_fields(".1.. ^..1", "robot: Some((0, 0))"));
    window.assert_shows("A gem or a pad will do");
    window.keys("Ctrl+4");
    window.event(Event::PointerMoved(window.pos(0, 2)));
    window.assert_shows("Gem here: ");
    window.event(Event::PointerMoved(window.pos(0, 1)));
    window.assert_shows("Leads to its twin at (1, 3)");
    window.keys("Ctrl+8");
    window.drag((1, 1), (1, 2), PointerButton::Primary);
    assert_eq!(window.editor().board().pieces().blocks, [Cell::new(1, 2)]);
}

#[test]
fn pointing_at_a_move_or_stepping_to_it_shows_the_board_by_then() {
    let mut window = Window::showing(&with_fields(".$..O", "robot: Some((0, 0)), blocks: [(0, 3)]"));
    window.harness.get_by_label("Move 2: the robot kicks a block right").hover();
    window.settle();
    let shown = window.editor().shown_board();
    assert_eq!((&*rows_of(shown), shown.pieces().blocks[0].col), ("....O", 4));
    window.event(Event::PointerGone);
    window.keys("Period");
    let shown = window.editor().shown_board();
    assert_eq!((&*rows_of(shown), shown.pieces().blocks[0].col), ("....O", 3));
    window.keys("Escape");
    assert_eq!(window.editor().shown_board(), window.editor().board());
}

#[test]
fn the_panel_says_who_must_reach_the_goal_and_how() {
    for (fields, aim) in [
        ("finish: Stop", "Stop the robot on the goal."),
        ("finish: Pass", "Bring the robot to the goal."),
        ("colours: [Red]", "Stop red on the goal."),
    ] {
        let mut window = Window::showing(&with_fields("...", &format!("robot: (0, 0), goal: (0, 2), {fields}")));
        window.keys("F5");
        window.assert_shows(aim);
    }
}

#[test]
fn the_panel_says_what_is_left() {
    let board = with_fields(".$K..O ><DLDD", "must_turn: true, robot: Some((0, 0)), blocks: [(0, 4)]");
    let mut window = Window::showing(&board);
    window.keys("F5");
    for line in [
        "Take every gem, and kick a block",
        "Gems left: 1",
        "Keys held: 0",
        "Pads to cover: 1",
        "Has turned a corner: not yet",
    ] {
        window.assert_shows(line);
    }
    window.keys("Down");
    window.assert_shows("That would never end, and is taken back.");
    window.keys("Right Right");
    for line in ["Gems left: 0", "Keys held: 1", "Pads to cover: 0"] {
        window.assert_shows(line);
    }
    window.keys("Down");
    for line in ["Keys held: 0", "Has turned a corner: yes", "Solved in the fewest moves."] {
        window.assert_shows(line);
    }
}

#[test]
fn the_panel_explains_a_board_with_mechanics() {
    let window = Window::showing(&with_fields("...K ....", "robot: (0, 0), goal: (1, 0)"));
    for text in ["The key is not needed", "Positions: 6", "Traps: 0", "Difficulty: 1.00 bits"] {
        window.assert_shows(text);
    }

    let mut window = Window::showing(&with_fields(".KLL.", "robot: (0, 0), goal: (0, 4)"));
    window.assert_shows("There are more doors than keys.");
    window.click("Remove door (0, 2) 1 move");
    assert_eq!(window.editor().board().terrain(Cell::new(0, 2)), Terrain::Floor);
}

#[test]
fn pointing_at_a_trap_shows_the_move_that_loses() {
    let mut window = Window::showing(&with_fields("..%. .DDD", "robot: (0, 0), goal: (1, 0)"));
    window.keys("Right Right Right Right");
    window.assert_shows("Always a trap: lost by move 1 of 1 (right)");
    assert_eq!(window.editor().overlays().fatal_move, Some(0));
}
