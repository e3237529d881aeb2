//! Generated and improved boards, held to the reference.

use std::time::Duration;

use ricochet::analysis::{MoveRange, Requirements};
use ricochet::board::{Board, Cell, Dir, Finish, Piece, Size, Symmetry, Terrain, Tile};
use ricochet::generate::improve::{Aim, NoProposal, improve};
use ricochet::generate::{Gallery, Materials, Request, board_game, generate};
use ricochet::search::Budget;

use crate::support::boards::{self, show};
use crate::support::reference;

fn boards_for(request: &Request, time: Duration) -> Vec<Board> {
    let gallery = Gallery::new(request);
    generate(request, &gallery, &Budget::default().within(time)).unwrap();
    gallery.boards().into_iter().map(|found| found.board).collect()
}

#[test]
fn every_option_is_honoured() {
    let mut used = Materials::default();
    for (seed, symmetry) in (0..24).zip(Symmetry::ALL.into_iter().cycle()) {
        let wanted = Requirements {
            difficulty: None,
            moves: Some(MoveRange { min: 7, max: 7 + seed as u32 % 3 }),
            unique: true,
            no_traps: true,
        };
        let finish = if seed % 4 == 1 { Finish::Pass } else { Finish::Stop };
        let obstacles = (seed % 5 < 2).then_some(16);
        let materials = Materials { rough: seed % 7 > 3, pits: seed % 7 > 4, walls: seed % 7 > 5 };
        let request = Request {
            wanted,
            finish,
            obstacles,
            symmetry,
            materials,
            count: 2,
            ..Request::new(Size::clamped(10, 10), seed)
        };
        let boards = boards_for(&request, Duration::from_secs(60));
        assert_ne!(boards[0].likeness(), boards[1].likeness());
        for board in boards {
            let count = |terrain| board.grid().count(|tile| tile.is(terrain));
            assert_eq!(wanted.moves.unwrap().miss(reference::moves(&board).unwrap()), 0, "{}", show(&board));
            assert_eq!(
                (reference::solutions(&board).0, reference::traps(&board).len(), board.setup.finish),
                (1, 0, finish)
            );
            assert!(obstacles.is_none_or(|wanted| count(Terrain::Obstacle) == wanted));
            let has = Materials {
                rough: count(Terrain::Rough) > 0,
                pits: count(Terrain::Pit) > 0,
                walls: board.grid().count(Tile::has_walls) > 0,
            };
            assert!(materials.rough || !has.rough, "{}", show(&board));
            assert!(materials.pits || !has.pits, "{}", show(&board));
            assert!(materials.walls || !has.walls, "{}", show(&board));
            used.rough |= has.rough;
            used.pits |= has.pits;
            used.walls |= has.walls;
            assert!(
                symmetry.orientations(board.size()).iter().all(|&turn| board.oriented(turn).grid() == board.grid()),
                "{}",
                show(&board)
            );
        }
    }
    // A material is allowed and not demanded, so one board may do without it.
    assert_eq!(used, Materials { rough: true, pits: true, walls: true });
}

#[test]
fn a_requested_length_is_a_puzzle_and_not_a_corridor() {
    let wanted =
        Requirements { difficulty: None, moves: Some(MoveRange { min: 15, max: 15 }), unique: true, no_traps: true };
    let boards =
        boards_for(&Request { wanted, count: 10, ..Request::new(Size::clamped(12, 12), 0) }, Duration::from_secs(60));
    assert_eq!(boards.iter().filter(|board| reference::choices(board) >= 14).count(), 10);
}

#[test]
fn the_hardest_board_meets_the_other_options() {
    let wanted = Requirements { difficulty: None, moves: None, unique: true, no_traps: true };
    let request = Request { wanted, obstacles: Some(3), finish: Finish::Pass, ..Request::new(Size::clamped(7, 6), 0) };
    let gallery = Gallery::new(&request);
    let budget = Budget::default();
    std::thread::scope(|scope| {
        scope.spawn(|| generate(&request, &gallery, &budget));
        crate::support::eventually("the record of 11 moves", || {
            gallery.standing().1.and_then(|rating| rating.moves()) == Some(11)
        });
        budget.cancel();
    });
    let board = &gallery.boards()[0].board;
    assert_eq!(
        (reference::moves(board), reference::solutions(board).0, reference::traps(board).len()),
        (Some(11), 1, 0)
    );
}

#[test]
fn positions_with_helpers() {
    let wanted =
        Requirements { difficulty: None, moves: Some(MoveRange { min: 6, max: 7 }), ..Requirements::default() };
    let boards = boards_for(
        &Request { wanted, helpers: 2, count: 3, ..Request::new(Size::clamped(10, 10), 0) },
        Duration::from_secs(60),
    );
    assert_eq!(
        boards
            .iter()
            .filter(|board| board.pieces().helpers.len() == 2 && matches!(reference::team_moves(board), Some(6 | 7)))
            .count(),
        3
    );
}

#[test]
fn the_board_game_has_its_goal_in_a_corner() {
    for board in (0..200).map(|seed| board_game(4, seed)) {
        let is_walled =
            |dirs: [Dir; 2]| dirs.into_iter().any(|dir| board.grid().has_wall(board.ends().unwrap().1, dir));
        assert!(is_walled([Dir::Up, Dir::Down]) && is_walled([Dir::Left, Dir::Right]), "{}", show(&board));
        assert_eq!((board.pieces().robots().len(), board.terrain(Cell::new(7, 8))), (5, Terrain::Obstacle));
    }
}

#[test]
fn an_improvement_reaches_its_aim_with_one_cell_where_one_will_do() {
    let mut improved = [0; 3];
    let allowed = |cell: Cell| cell.col != 2;
    for board in boards::many(1500, 7, 0).filter(|board| board.size().count() > 24) {
        let Some(before) = reference::moves(&board).filter(|&moves| moves > 2) else { continue };
        for aim in [Aim::Harder, Aim::Unique, Aim::NoTraps] {
            let is_reached = |board: &Board| match aim {
                Aim::Harder => reference::moves(board) > Some(before),
                Aim::Unique => reference::solutions(board).0 == 1,
                _ => reference::moves(board).is_some() && reference::traps(board).is_empty(),
            };
            let one_will_do = board.size().cells().filter(|&cell| allowed(cell)).any(|cell| {
                let mut changed = board.clone();
                if let Some(terrain) = board.switched(cell) {
                    changed.paint(cell, terrain);
                }
                is_reached(&changed) && reference::moves(&changed) >= Some(before)
            });
            if is_reached(&board) {
                assert_eq!(improve(&board, aim, &allowed, &Budget::default()).unwrap_err(), NoProposal::Already);
            } else if one_will_do {
                let proposal = improve(&board, aim, &allowed, &Budget::default()).unwrap();
                let changed: Vec<_> =
                    board.size().cells().filter(|&cell| board.grid()[cell] != proposal.board.grid()[cell]).collect();
                assert!(
                    is_reached(&proposal.board)
                        && changed == proposal.changed
                        && changed.len() == 1
                        && allowed(changed[0]),
                    "{aim:?} {}",
                    show(&board)
                );
                improved[aim as usize] += 1;
            }
        }
    }
    assert!(improved.iter().all(|&count| count > 3), "{improved:?}");
}

#[test]
fn an_improvement_takes_more_cells_where_it_must() {
    let board = boards::board("R..../...../...../...../....G");
    let on_the_rim = |cell: Cell| cell.row.is_multiple_of(4) || cell.col.is_multiple_of(4);
    let proposal = improve(&board, Aim::Harder, &on_the_rim, &Budget::default()).unwrap();
    assert!(proposal.changed.len() == 2 && reference::moves(&proposal.board) > Some(2));
}

#[test]
fn the_farthest_goal_is_the_farthest() {
    for board in boards::many(600, 7, 0) {
        let with_goal = |cell| {
            let mut moved = board.clone();
            moved.place(Piece::Goal, cell).unwrap();
            reference::moves(&moved)
        };
        let farthest =
            board.size().cells().filter(|&cell| board.terrain(cell).bears_piece()).filter_map(with_goal).max();
        let moved = improve(&board, Aim::FarthestGoal, &|_| true, &Budget::default())
            .map_or(board.clone(), |proposal| proposal.board);
        assert_eq!((reference::moves(&moved), moved.grid()), (farthest, board.grid()), "{}", show(&board));
    }
}
