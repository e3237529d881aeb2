//! The window on other desks than one with a mouse and a large screen.

use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId, TouchId};
use egui::{TouchPhase, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use ricochet::editor::{Brush, SidePanel};
use ricochet::picture::Frame;

use crate::support::boards::board;
use crate::support::window::Window;

const ROWS: &str = "R..../...../...../...../....G";

fn frame(window: &Window) -> Frame {
    window.editor().document().camera.frame(window.editor().board().size())
}

#[test]
fn two_fingers_pan_while_a_wheel_and_a_pinch_zoom() {
    use MouseWheelSource::{Trackpad, Unknown, Wheel};
    use MouseWheelUnit::{Line, Point};
    let cases = [
        ("a wheel", Line, vec2(0.0, 1.0), Unknown, Modifiers::NONE, true),
        ("a fine wheel", Line, vec2(0.0, 0.125), Unknown, Modifiers::NONE, true),
        ("a wheel on macOS", Line, vec2(0.0, 0.3), Wheel, Modifiers::NONE, true),
        ("a pinch on Windows", Line, vec2(0.0, 0.3), Unknown, Modifiers::COMMAND, true),
        ("fingers on macOS", Point, vec2(0.0, 7.0), Trackpad, Modifiers::NONE, false),
        ("fingers on Wayland", Point, vec2(0.0, 7.0), Unknown, Modifiers::NONE, false),
        ("fingers on Windows", Line, vec2(0.0, 0.3), Unknown, Modifiers::NONE, false),
    ];
    let mut window = Window::showing(&board(ROWS));
    for (device, unit, delta, source, modifiers, zooms) in cases {
        window.keys("0");
        let before = frame(&window);
        window.event(Event::PointerMoved(window.pos(2, 2)));
        window.event(Event::MouseWheel { unit, delta, phase: TouchPhase::Move, source, modifiers });
        let after = frame(&window);
        let pans = after.cell == before.cell && after.origin.y > before.origin.y;
        assert_eq!((after.cell > before.cell, pans), (zooms, !zooms), "{device}");
    }
}

/// As the system does, it also makes the first finger the pointer.
fn touch(window: &mut Window, finger: u64, phase: TouchPhase, pos: Pos2) {
    let mut events = vec![Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }];
    if finger == 0 {
        events.push(Event::PointerMoved(pos));
    }
    if finger == 0 && phase != TouchPhase::Move {
        let pressed = phase == TouchPhase::Start;
        events.push(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE });
    }
    window.harness.input_mut().events.extend(events);
    window.settle();
}

#[test]
fn a_finger_paints_and_a_pinch_does_not() {
    for (tool, head_start) in [("B", Vec2::ZERO), ("B", vec2(-100.0, 0.0)), ("F", vec2(-100.0, 0.0))] {
        let mut window = Window::showing(&board(ROWS));
        window.keys(tool);
        let before = frame(&window);
        let first = window.pos(2, 2);
        let second = window.pos(2, 3);
        touch(&mut window, 0, TouchPhase::Start, first);
        touch(&mut window, 0, TouchPhase::Move, first + head_start);
        touch(&mut window, 1, TouchPhase::Start, second);
        touch(&mut window, 1, TouchPhase::Move, second + vec2(90.0, 0.0));
        touch(&mut window, 1, TouchPhase::End, second);
        touch(&mut window, 0, TouchPhase::Move, second);
        touch(&mut window, 0, TouchPhase::End, second);
        window.assert_board(ROWS);
        assert!(
            frame(&window).cell > before.cell && window.editor().document().editing.buffer().undo_label().is_none()
        );
    }

    let mut window = Window::showing(&board(ROWS));
    for (from, to) in [((1, 1), (1, 1)), ((3, 0), (3, 2))] {
        let from = window.pos(from.0, from.1);
        let to = window.pos(to.0, to.1);
        touch(&mut window, 0, TouchPhase::Start, from);
        touch(&mut window, 0, TouchPhase::Move, to);
        touch(&mut window, 0, TouchPhase::End, to);
    }
    window.assert_board("R..../.D.../...../DDD../....G");
}

fn board_width(window: &Window) -> f32 {
    frame(window).rect(window.editor().board().size().area()).width()
}

#[test]
fn a_small_screen_gives_the_board_its_room() {
    let mut window = Window::sized([800.0, 600.0]);
    let at_first = board_width(&window);
    assert!(at_first > 440.0 && !window.shows("Filter"), "{at_first}");
    window.click("Goal");
    assert_eq!(window.editor().toolbox().brush, Brush::Goal);

    window.click("Left panel (F7)");
    assert!(window.shows("Filter") && board_width(&window) < at_first);
    window.keys("F7 F8");
    let folded = board_width(&window);
    assert!(folded > at_first && !window.shows("Shortest solutions"));
    window.assert_shows("9 moves");

    window.keys("F11");
    assert!(board_width(&window) > folded && !window.shows("Brush"));
    window.assert_shows("9 moves");
    window.keys("Escape");
    assert_eq!(board_width(&window), folded);
}

#[test]
fn panels_are_resized_and_the_interface_is_scaled() {
    let mut window = Window::sized([1280.0, 800.0]);
    let canvas = |window: &Window| window.editor().document().camera.window;
    let before = canvas(&window);
    let edge = Pos2::new(before.min.x - 1.0, 400.0);
    window.drag_between(edge, edge + vec2(100.0, 0.0));
    assert!((canvas(&window).min.x - before.min.x - 100.0).abs() < 2.0, "{:?}", canvas(&window));
    assert!(window.editor().prefs().layout.panel(SidePanel::Left).width.is_some_and(|width| width > 315));
    // From within the canvas, the same drag of the edge paints nothing.
    let edge = Pos2::new(canvas(&window).max.x - 1.0, 400.0);
    window.drag_between(edge, edge - vec2(150.0, 0.0));
    assert!(canvas(&window).max.x < before.max.x - 140.0 && !window.editor().document().is_unsaved());

    window.keys("Ctrl+Alt+Plus Ctrl+Alt+Plus");
    assert_eq!(window.harness.ctx.zoom_factor(), 1.25);
}

#[test]
fn a_label_covers_no_piece_and_says_nothing_of_a_draft() {
    let mut window = Window::showing(&board("...../..R../...../....G"));
    window.event(Event::PointerMoved(window.pos(0, 1)));
    let label = window.harness.get_by_label_contains("Obstacle here").rect();
    assert!(!label.intersects(egui::Rect::from_center_size(window.pos(1, 2), Vec2::splat(frame(&window).cell - 4.0))));

    let mut window = Window::showing(&board(".D."));
    window.event(Event::PointerMoved(window.pos(0, 1)));
    assert!(window.editor().document().preview().is_some() && !window.shows("Without it"));
}
