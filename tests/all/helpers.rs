//! The search with helpers, against a plain search over all robots' positions.

use std::sync::Mutex;

use fastrand::Rng;
use ricochet::board::{Board, Cell, Finish, Movement, Piece, Size, Terrain};
use ricochet::generate::board_game;
use ricochet::rules::Rules;
use ricochet::search::{self, Budget, Halt, Outcome};

use crate::support::boards::{self, board, show};
use crate::support::reference;

fn assert_optimal(board: &Board) -> Option<u32> {
    let outcome = search::solve(board, &Budget::default()).unwrap();
    assert!(!matches!(outcome, Outcome::GaveUp { .. }), "{}", show(board));
    assert_eq!(outcome.move_count(), reference::team_moves(board), "{}", show(board));
    assert!(outcome.path().is_none_or(|path| reference::solves(board, path)), "{}", show(board));
    outcome.move_count()
}

#[test]
fn one_to_four_helpers_on_every_terrain_and_rule() {
    for (helpers, count, side) in [(1, 2500, 9), (2, 1500, 6), (3, 600, 5), (4, 400, 4)] {
        for board in boards::many(count, side, helpers) {
            assert_optimal(&board);
        }
    }
}

/// These run long enough for the table of pairs to be built.
#[test]
fn open_boards_where_helpers_must_be_brought() {
    let mut deep = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut board = boards::random(Size::clamped(rng.u16(6..=8), rng.u16(6..=8)), 2, rng);
        board.setup.movement = Movement::Slide;
        board.setup.finish = if seed % 4 == 0 { Finish::Pass } else { Finish::Stop };
        board.place(Piece::Goal, Cell::new(rng.u16(2..4), rng.u16(2..4))).unwrap();
        deep += u32::from(assert_optimal(&board) > Some(7));
    }
    assert!(deep > 30);
}

#[test]
fn a_helper_leaves_the_robots_way() {
    let mut corridor = board("R..H..G/DDD.DDD");
    assert_eq!(assert_optimal(&corridor), Some(2));
    corridor.setup.movement = Movement::Walk;
    assert_eq!(assert_optimal(&corridor), Some(7));
}

/// A small room in the far corner of a large board needs the widest states, and is still within the reference's reach.
#[test]
fn wide_states() {
    for (seed, side) in (0..40).zip([40, 300, 1100, 70].into_iter().cycle()) {
        let room = boards::random(Size::clamped(4, 4), 1 + seed % 4, &mut Rng::with_seed(seed as u64));
        let mut board = room.reframed(Size::clamped(side, side), (i32::from(side) - 4, i32::from(side) - 4));
        for along in side - 5..side {
            for cell in [Cell::new(side - 5, along), Cell::new(along, side - 5)] {
                board.paint(cell, Terrain::Obstacle);
            }
        }
        assert_eq!(assert_optimal(&board), reference::team_moves(&room));
    }
}

#[test]
fn at_the_memory_limit_it_gives_up_with_bounds_that_are_true() {
    let solve = |board: &Board, budget: &Budget| search::solve(board, budget).unwrap();
    let small = Budget::default().with_memory_mib(1);
    let board = (0..).map(|seed| board_game(3, seed)).find(|board| solve(board, &small).path().is_none()).unwrap();
    let Outcome::GaveUp { at_least, why: Halt::OutOfMemory } = solve(&board, &small) else {
        panic!("{}", show(&board))
    };

    let bounds = Mutex::new(Vec::new());
    let goal = board.ends().unwrap().1;
    let whole = search::solve_from(&Rules::new(&board), &board.pieces().robots(), goal, &Budget::default(), &|moves| {
        bounds.lock().unwrap().push(moves)
    });
    let bounds = bounds.into_inner().unwrap();
    assert!(at_least > 3 && bounds.contains(&at_least) && bounds.is_sorted());
    assert_eq!(bounds.last().copied(), whole.move_count());
    assert!(reference::solves(&board, whole.path().unwrap()));
}
