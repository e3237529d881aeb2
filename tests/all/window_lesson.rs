//! Stepping through a search in front of a class.

use std::collections::{HashMap, VecDeque};

use egui::{Event, PointerButton};
use egui_kittest::kittest::Queryable;
use fastrand::Rng;
use ricochet::analysis::{Findings, Topic};
use ricochet::board::Cell;
use ricochet::editor::lesson::Sum;
use ricochet::editor::{Command, Input};
use ricochet::search::{Budget, SearchTree, numbers};

use crate::support::boards::{self, board};
use crate::support::window::Window;

fn queue(window: &Window) -> String {
    let chips = ["Taken: ", "Queued: "].into_iter().flat_map(|role| window.harness.query_all_by_label_contains(role));
    let labels: Vec<_> = chips.map(|chip| chip.value().unwrap()).collect();
    labels.join(" ").replace("Queued: ", "").replace("Taken: ", "from ")
}

#[test]
fn the_search_is_stepped_through_and_its_path_traced_back() {
    const ROWS: &str = "R..D/..../D.G./..D.";
    let mut window = Window::showing(&board(ROWS));
    window.assert_shows("2 moves");
    window.keys("Shift+V");
    assert_eq!(queue(&window), "(0, 0)");
    window.keys("Right");
    assert_eq!(queue(&window), "from (0, 0) (1, 0)");
    window.keys("Down");
    assert_eq!(queue(&window), "(1, 0) (0, 2)");
    window.keys("Right");
    assert_eq!(queue(&window), "from (1, 0) (0, 2) (1, 3)");
    window.keys("Up");

    // Neither pointing nor painting tells or changes anything.
    window.drag((1, 1), (1, 1), PointerButton::Primary);
    window.event(Event::PointerMoved(window.pos(2, 2)));
    assert!(!window.shows("2 moves") && !window.shows("here") && window.editor().overlays().route.is_none());
    window.assert_board(ROWS);

    window.keys("Down Down");
    window.assert_shows("The arrows lead back");
    let traced = window.editor().lesson().unwrap().progress().unwrap().traced();
    assert_eq!(traced.iter().map(|&node| Cell::unpack(node)).collect::<Vec<_>>(), [Cell::new(2, 2), Cell::new(0, 2)]);
    window.keys("R F F V");
    window.finish_animation();
    assert!(window.shows("2 moves") && window.shows("Steps a second: 8") && window.editor().overlays().route.is_some());
    window.keys("Escape");
    window.assert_shows("Shortest solutions");
}

#[test]
fn the_number_puzzle_shows_its_waves_in_the_same_way() {
    let mut window = Window::sized([800.0, 600.0]);
    window.send(Command::NumberPuzzle);
    window.send(Input::SetSum(Sum { x: 10, y: 40, n: 5 }));
    window.keys("Down Right");
    window.assert_shows("Wave 1: 15, 20, 30");
    assert_eq!(queue(&window), "from 20 30 25");
    window.keys("V");
    window.finish_animation();
    window.assert_shows("2 steps");

    for sum in [Sum { x: 2, y: 5, n: 4 }, Sum { x: 9, y: 3, n: 1 }] {
        window.send(Input::SetSum(sum));
        window.keys("Down Down Left Down");
        window.assert_shows("No way");
    }
    window.send(Input::SetSum(Sum { x: 1, y: 99_991, n: 1 }));
    window.keys("F F F V");
    window.finish_animation();
    window.assert_shows(&format!("{} steps", numbers::solve(1, 99_991, 1).unwrap().count()));
}

#[test]
fn a_tree_is_what_a_plain_queue_makes() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..200 {
        let Sum { x, y, n } = Sum { x: rng.u32(1..20), y: rng.u32(1..300), n: rng.u32(1..20) };
        let mut parents = HashMap::from([(x, x)]);
        let mut order = vec![x];
        let mut queue = VecDeque::from([x]);
        while let Some(value) = queue.pop_front() {
            for next in [value + n, value * 2, value * 3] {
                if next <= y && !parents.contains_key(&y) && !parents.contains_key(&next) {
                    parents.insert(next, value);
                    order.push(next);
                    queue.push_back(next);
                }
            }
        }
        let tree = numbers::tree(x, y, n, &Budget::default()).unwrap();
        assert_eq!((tree.nodes(), tree.has_found_target()), (&order[..], parents.contains_key(&y)));
        assert!((0..order.len()).all(|place| order[tree.parent(place)] == parents[&order[place]]));
    }
}

#[test]
fn on_any_board_each_stop_has_its_distance_and_an_earlier_parent() {
    for board in boards::many(100, 7, 0).chain(boards::bending(100, 7)).chain(boards::mixed(100, 6, 0)) {
        let findings = Findings::new(board.clone(), None);
        findings.work_out(Topic::Stops, &Budget::default()).unwrap();
        let survey = findings.survey().unwrap();
        let tree = SearchTree::of_stops(&survey.stops, &survey.rules, board.pieces().goal, &Budget::default()).unwrap();
        assert!(tree.has_found_target() || tree.nodes().len() == survey.stops.count());
        for (place, &node) in tree.nodes().iter().enumerate().skip(1).rev().skip(usize::from(tree.has_found_target())) {
            assert_eq!(Some(tree.depth(place)), survey.stops.distances().get(Cell::unpack(node)));
            assert!(tree.depth(tree.parent(place)) < tree.depth(place));
        }
        let last = tree.depth(tree.nodes().len() - 1);
        let solved = ricochet::search::solve(&board, &Budget::default()).ok().and_then(|outcome| outcome.move_count());
        assert!(!tree.has_found_target() || (solved == Some(last) && tree.way_back().len() == last as usize + 1));
        assert!(tree.has_found_target() || solved.is_none());
    }
}

#[test]
fn a_hidden_board_is_not_edited_and_no_bubble_tells_the_answer() {
    let mut window = Window::sized([1280.0, 800.0]);
    window.keys("Shift+H");
    window.assert_shows("Before: ");
    let improved = window.editor().board().clone();
    window.keys("Shift+V F6");
    assert!(!window.shows("Before: ") && *window.editor().board() == improved);

    window.keys("Escape");
    window.send(Command::NumberPuzzle);
    window.event(Event::Paste("DD".to_owned()));
    assert!(*window.editor().documents()[0].board() == improved && window.editor().shows_board());
}
