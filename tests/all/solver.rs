//! The rules and the one-robot search, against the reference.

use std::collections::HashMap;

use fastrand::Rng;
use ricochet::board::{Board, Dir, Orientation, Size};
use ricochet::rules::{Action, Rules};
use ricochet::search::{self, Budget, Distances, Halt, Outcome, Stops, numbers};

use crate::support::boards::{self, EXAMPLE, MAZE, board, show};
use crate::support::reference;

fn solve(board: &Board) -> Outcome {
    search::solve(board, &Budget::default()).unwrap()
}

fn assert_as_reference(board: &Board) {
    let rules = Rules::new(board);
    let (robot, _) = board.ends().unwrap();
    let stops = Stops::find(&rules, robot, &Budget::default()).unwrap();
    let found: HashMap<_, _> = stops.cells().map(|cell| (cell, stops.distances().at(cell))).collect();
    assert_eq!(found, reference::stops(board), "{}", show(board));

    let outcome = solve(board);
    let rests = outcome.path().map(|path| [robot].into_iter().chain(path.moves.iter().map(|step| step.to)).collect());
    assert_eq!(rests, reference::solutions(board).1, "{}", show(board));
    assert!(outcome.path().is_none_or(|path| reference::solves(board, path)), "{}", show(board));
}

#[test]
fn the_published_examples() {
    let example = board(EXAMPLE);
    assert_eq!(solve(&example).move_count(), Some(7));
    assert_eq!(Stops::find(&Rules::new(&example), example.ends().unwrap().0, &Budget::default()).unwrap().count(), 20);
    assert_eq!(solve(&board(MAZE)).path().unwrap().cell_count(), 15);
}

#[test]
fn small_boards_agree_with_the_reference() {
    for board in boards::many(3000, 12, 0) {
        assert_as_reference(&board);
    }
}

#[test]
fn sides_around_a_word_of_bits_agree_with_the_reference() {
    let rng = &mut Rng::with_seed(1);
    let sides = [1, 27, 28, 29, 32, 33, 63, 64, 65, 127, 128, 129];
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        assert_as_reference(&boards::random(Size::clamped(width, height), 0, rng));
    }
    assert_as_reference(&boards::random(Size::clamped(4096, 2), 0, rng));
    assert_as_reference(&boards::random(Size::clamped(1, 4096), 0, rng));
}

#[test]
fn every_robot_moves_as_the_reference_does() {
    for board in boards::many(3000, 7, 4) {
        let rules = Rules::new(&board);
        let robots = board.pieces().robots();
        for (mover, dir) in (0..robots.len()).flat_map(|mover| Dir::ALL.map(|dir| (mover, dir))) {
            let end = rules
                .play(&rules.start(board.pieces()).unwrap(), Action { robot: mover as u8, dir }, &mut ())
                .ok()
                .map(|next| next.robots()[mover]);
            assert_eq!(end, reference::step(&board, &robots, mover, dir), "{mover} {dir:?} {}", show(&board));
        }
    }
}

#[test]
fn the_backward_search_gives_the_moves_left_from_every_cell() {
    for board in boards::many(400, 8, 0) {
        let goal = board.ends().unwrap().1;
        let left = Distances::to_goal(&Rules::new(&board), goal, &Budget::default()).unwrap();
        for cell in board.size().cells().filter(|&cell| board.terrain(cell).bears_piece()) {
            assert_eq!(
                left.get(cell),
                reference::distances(&board, cell, None).get(&goal).copied(),
                "{cell} {}",
                show(&board)
            );
        }
    }
}

#[test]
fn turning_and_mirroring_keep_the_moves_and_the_likeness() {
    let large = (0..4).map(|seed| boards::random(Size::clamped(130, 67), 0, &mut Rng::with_seed(seed)));
    for board in boards::many(300, 9, 1).chain(large) {
        for turned in Orientation::all().map(|turn| board.oriented(turn)) {
            assert_eq!(solve(&turned).move_count(), solve(&board).move_count(), "{}", show(&board));
            assert_eq!(turned.likeness(), board.likeness(), "{}", show(&board));
        }
    }
    assert_ne!(board("R.D./...G").likeness(), board("R..D/...G").likeness());
}

#[test]
fn a_cancelled_search_says_so_with_a_true_bound() {
    let open = board(&vec!["1".repeat(600); 600].join("\n"));
    let budget = Budget::default();
    budget.cancel();
    assert!(matches!(
        search::solve(&open, &budget),
        Ok(Outcome::GaveUp { at_least: 1..=1198, why: Halt::Cancelled, .. })
    ));
}

#[test]
fn the_number_puzzle_agrees_with_a_table() {
    let count = |x, y, n| numbers::solve(x, y, n).map(|steps| steps.count());
    assert_eq!(
        [count(10, 40, 5), count(10, 40, 30), count(2, 5, 4), count(7, 7, 1), count(9, 3, 1)],
        [Some(2), Some(1), None, Some(0), None]
    );
    for (x, n) in (1..12).flat_map(|x| (1..12).map(move |n| (x, n))) {
        let mut fewest = HashMap::from([(x, 0_u32)]);
        for y in x..200 {
            assert_eq!(count(x, y, n), fewest.get(&y).copied(), "{x} {y} {n}");
            for (next, steps) in
                fewest.get(&y).map(|steps| [y + n, y * 2, y * 3].map(|next| (next, steps + 1))).into_iter().flatten()
            {
                fewest.entry(next).and_modify(|known| *known = steps.min(*known)).or_insert(steps);
            }
        }
    }
}
