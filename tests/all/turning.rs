//! The rule that the robot must turn, in the search with helpers, against a listing of every position.

use std::sync::Arc;

use fastrand::Rng;
use ricochet::analysis::{Findings, Topic};
use ricochet::board::{Board, Cell, Piece, Terrain};
use ricochet::rules::Action;
use ricochet::search::{Budget, Engine, Solver, guess};

use crate::support::boards::{self, board, random_cell, show};
use crate::support::brute::{self, Listing};

/// Plain boards with helpers, most of them with the goal in the robot's row, in its column, or under it.
fn turning(count: u64, side: u16, helpers: usize) -> impl Iterator<Item = Board> {
    (0..).zip(boards::many(count, side, helpers)).filter(|(_, board)| board.has_helpers()).map(|(seed, mut board)| {
        let (robot, goal) = board.ends().unwrap();
        let goals = [goal, robot, Cell::new(robot.row, goal.col), Cell::new(goal.row, robot.col)];
        board.place(Piece::Goal, goals[seed % 4]).unwrap();
        board.setup.must_turn = true;
        board
    })
}

fn listed(boards: impl Iterator<Item = Board>) -> impl Iterator<Item = (Board, Listing)> {
    boards.filter_map(|board| Listing::of(&board).map(|all| (board, all)))
}

#[test]
fn the_tuned_search_gives_the_fewest_moves_and_all_figures() {
    let mut solved = 0;
    for (board, all) in listed(turning(1500, 7, 1).chain(turning(700, 5, 2)).chain(turning(250, 4, 3))) {
        let findings = Findings::new(board.clone(), None);
        let game = findings.game().unwrap();
        assert_eq!(Engine::of(&game.rules, &game.start), Engine::Team);
        findings.work_out(Topic::Figures, &Budget::default()).unwrap();
        assert_eq!(findings.verdict().moves(), all.fewest_moves(), "{}", show(&board));
        let (Some(route), Some(expected)) = (findings.route(), all.solutions(&board)) else { continue };
        let figures = findings.figures().unwrap();
        assert!(brute::solves(&board, &route.path), "{}", show(&board));
        assert_eq!(figures.solutions.count() as usize, expected.distinct.len().min(1000), "{}", show(&board));
        assert_eq!(figures.choices as usize, all.choices(&board, &route.path), "{}", show(&board));
        assert!((figures.difficulty.unwrap() + expected.chance.log2()).abs() < 0.0051, "{}", show(&board));
        solved += 1;
    }
    assert!(solved > 700, "{solved}");
}

#[test]
fn it_carries_on_from_any_moment_of_play() {
    for (seed, (board, all)) in (0..).zip(listed(turning(500, 6, 1))) {
        let rng = &mut Rng::with_seed(seed);
        let first = Solver::of(&board).unwrap();
        let mut position = first.start().clone();
        let mut played = ricochet::search::Path::default();
        for _ in 0..3 {
            let action = rng.choice(Action::all(2).collect::<Vec<_>>()).unwrap();
            if !first.rules().is_solved(&position) {
                played.push(first.rules(), &mut position, action);
            }
        }
        let state = brute::follow(&board, &played).unwrap().0.pop().unwrap();
        let rest = Solver::new(Arc::clone(first.rules()), position).outcome(&Budget::default());
        assert_eq!(rest.move_count(), all.moves_left()[all.number(&state)], "{played:?} {}", show(&board));
    }
}

#[test]
fn a_robot_may_go_out_and_back_and_a_helper_may_be_shut_away() {
    for (rows, moves) in [("R..H/..../G...", 3), ("R.DH/..DD/G.DD", 3), ("RDH/.DD/GDD", 0)] {
        let mut board = board(rows);
        board.setup.must_turn = true;
        let outcome = Solver::of(&board).unwrap().outcome(&Budget::default());
        assert_eq!(outcome.move_count().unwrap_or(0), moves, "{rows}");
    }
}

#[test]
fn guesses_obey_the_rule() {
    let mut guessed = 0;
    for board in turning(80, 5, 2) {
        let solver = Solver::of(&board).unwrap();
        let budget = Budget::default();
        guess(solver.rules(), solver.start(), None, &budget, &mut |path| {
            assert!(brute::solves(&board, &path), "{}", show(&board));
            guessed += 1;
            budget.cancel();
        });
    }
    assert!(guessed > 20);
}

#[test]
fn it_says_where_the_rule_changes_the_answer() {
    let with_portals = (0..).zip(turning(200, 5, 1)).map(|(seed, mut board)| {
        let rng = &mut Rng::with_seed(seed);
        for _ in 0..2 {
            board.paint(random_cell(board.size(), rng), Terrain::Portal(1));
        }
        board
    });
    let mut changed = 0;
    for (board, all) in listed(turning(300, 5, 1).chain(with_portals).chain(boards::mixed(600, 4, 1))) {
        let mut waived = board.clone();
        waived.setup.must_turn = false;
        let Some(without) = Listing::of(&waived).map(|all| all.fewest_moves()) else { continue };
        let findings = Findings::new(board.clone(), None);
        findings.work_out(Topic::Turning, &Budget::default()).unwrap();
        assert_eq!(
            findings.moves_without_turning(),
            without.filter(|_| without != all.fewest_moves()),
            "{}",
            show(&board)
        );
        changed += usize::from(without != all.fewest_moves());
    }
    assert!(changed > 100);

    let mut out_of_line = board("R.H/..G");
    out_of_line.setup.must_turn = true;
    assert!(Findings::new(out_of_line, None).is_settled(Topic::Turning));
}
