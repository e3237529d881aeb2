//! Improved, mended and swept boards, held to the reference.

use ricochet::analysis::{Findings, Topic};
use ricochet::board::{Board, Cell, Piece, Terrain};
use ricochet::generate::improve::{Aim, NoProposal, improve, remove_idle};
use ricochet::search::Budget;

use crate::support::boards::{self, show};
use crate::support::brute::Listing;
use crate::support::locks::assert_locks_are_kept;
use crate::support::reference;

/// What the aims are about, for a board that can be solved.
#[derive(Clone, Copy, Debug)]
struct Figures {
    moves: u32,
    solutions: usize,
    has_traps: bool,
    hundredths_of_bits: i64,
}

fn figures(board: &Board) -> Option<Figures> {
    let listing = Listing::of(board)?;
    let solutions = listing.solutions(board)?;
    Some(Figures {
        moves: listing.fewest_moves()?,
        solutions: solutions.distinct.len(),
        has_traps: listing.moves_left().contains(&None),
        hundredths_of_bits: (-100.0 * solutions.chance.log2()).round() as i64,
    })
}

fn is_reached(aim: Aim, before: Figures, after: Figures) -> bool {
    let is_as_long = after.moves >= before.moves;
    match aim {
        Aim::Harder => after.hundredths_of_bits > before.hundredths_of_bits,
        Aim::Longer | Aim::FarthestGoal => after.moves > before.moves,
        Aim::Unique => after.solutions == 1 && is_as_long,
        Aim::NoTraps => !after.has_traps && is_as_long,
    }
}

/// Simple boards and those with every mechanic, with the third column locked.
fn with_locks(simple: u64, mixed: u64) -> impl Iterator<Item = Board> {
    boards::many(simple, 7, 0).chain(boards::mixed(mixed, 6, 1)).map(|mut board| {
        board.set_locks(|cell| cell.col == 2);
        board
    })
}

#[test]
fn an_improvement_reaches_its_aim_with_one_cell_where_one_will_do() {
    const AIMS: [Aim; 4] = [Aim::Harder, Aim::Longer, Aim::Unique, Aim::NoTraps];
    let mut improved = [[0; 2]; AIMS.len()];
    let allowed = |cell: Cell| cell.row != 1;
    for board in with_locks(900, 1500).filter(|board| board.size().count() > 15) {
        let Some(before) = figures(&board).filter(|before| before.moves > 2) else { continue };
        if Listing::of(&board).is_none_or(|listing| listing.states.len() > 300) {
            continue;
        }
        let switched = |cell| {
            let mut changed = board.clone();
            changed.paint(cell, board.switched(cell)?);
            figures(&changed)
        };
        let open = board.size().cells().filter(|&cell| allowed(cell) && !board.is_locked(cell));
        let after_one: Vec<_> = open.filter_map(switched).collect();
        for aim in AIMS {
            if is_reached(aim, before, before) {
                assert_eq!(improve(&board, aim, &allowed, &Budget::default()).unwrap_err(), NoProposal::Already);
            } else if after_one.iter().any(|&after| is_reached(aim, before, after)) {
                let proposal = improve(&board, aim, &allowed, &Budget::default()).unwrap();
                let changed: Vec<_> =
                    board.size().cells().filter(|&cell| board.grid()[cell] != proposal.board.grid()[cell]).collect();
                let is_better = figures(&proposal.board).is_none_or(|after| is_reached(aim, before, after));
                assert!(is_better && proposal.after.moves().is_some(), "{aim:?} {}", show(&board));
                assert!(changed == proposal.changed && changed.len() == 1 && allowed(changed[0]), "{}", show(&board));
                assert_locks_are_kept(&board, &proposal.board);
                improved[aim as usize][usize::from(board.is_simple())] += 1;
            }
        }
    }
    assert!(improved.as_flattened().iter().all(|&count| count > 2), "{improved:?}");
}

#[test]
fn an_improvement_takes_more_cells_where_it_must() {
    let mut board = boards::board("R..../...../...../...../....G");
    board.set_locks(|cell| !cell.row.is_multiple_of(4) && !cell.col.is_multiple_of(4));
    let proposal = improve(&board, Aim::Longer, &|_| true, &Budget::default()).unwrap();
    assert!(proposal.changed.len() == 2 && reference::moves(&proposal.board) > Some(2));
}

#[test]
fn the_farthest_goal_is_the_farthest() {
    let mut moved_on = [0; 2];
    for board in with_locks(400, 300) {
        let Some(listing) = Listing::of(&board).filter(|listing| listing.states.len() < 200) else { continue };
        let proposal = improve(&board, Aim::FarthestGoal, &|_| true, &Budget::default());
        if board.pieces().goal.is_some_and(|goal| board.is_locked(goal)) {
            assert_eq!(proposal.unwrap_err(), NoProposal::LockedGoal);
            continue;
        }
        let with_goal = |cell| {
            let mut moved = board.clone();
            moved.place(Piece::Goal, cell).unwrap();
            Listing::of(&moved).map(|listing| listing.fewest_moves())
        };
        let places = board.size().cells().filter(|&cell| board.terrain(cell).bears_goal() && !board.is_locked(cell));
        let Some(all) = places.map(with_goal).collect::<Option<Vec<_>>>() else { continue };
        moved_on[usize::from(board.is_simple())] += usize::from(proposal.is_ok());
        let moved = proposal.map_or(board.clone(), |proposal| proposal.board);
        let farthest = all.into_iter().flatten().chain(listing.fewest_moves()).max();
        assert_eq!(Listing::of(&moved).unwrap().fewest_moves(), farthest, "{}", show(&board));
        assert_eq!(moved.grid(), board.grid());
        assert_locks_are_kept(&board, &moved);
    }
    assert!(moved_on.iter().all(|&count| count > 20), "{moved_on:?}");
}

#[test]
fn sweeping_takes_only_unlocked_obstacles_and_changes_no_move() {
    let mut swept_from = [0; 2];
    for board in with_locks(200, 400) {
        let Some(before) = Listing::of(&board) else { continue };
        let swept = remove_idle(&board, &Findings::new(board.clone(), None), &Budget::default()).unwrap();
        let after = Listing::of(&swept).unwrap();
        assert!(after.states == before.states && after.moves == before.moves, "{}", show(&board));
        assert_locks_are_kept(&board, &swept);
        for cell in board.size().cells().filter(|&cell| board.grid()[cell] != swept.grid()[cell]) {
            assert_eq!((board.terrain(cell), swept.terrain(cell)), (Terrain::Obstacle, Terrain::Floor));
            swept_from[usize::from(board.is_simple())] += 1;
        }
    }
    assert!(swept_from.iter().all(|&count| count > 20), "{swept_from:?}");
}

#[test]
fn the_repairs_are_those_that_leave_locked_cells_alone() {
    let repairs = |board: &Board| {
        let findings = Findings::new(board.clone(), None);
        findings.work_out(Topic::Repairs, &Budget::default()).unwrap();
        findings.repairs().into_owned()
    };
    let (mut kept, mut dropped) = (0, 0);
    for board in with_locks(300, 200).filter(|board| Listing::of(board).is_some_and(|all| all.states.len() < 100)) {
        let found = repairs(&board);
        for &repair in &found {
            let mut mended = board.clone();
            repair.apply(&mut mended);
            assert_locks_are_kept(&board, &mended);
        }
        let mut unlocked = board.clone();
        unlocked.set_locks(|_| false);
        for repair in repairs(&unlocked).into_iter().filter(|repair| !found.contains(repair)) {
            assert!(matches!(repair.cell.col, 1 | 2), "{repair} {}", show(&board));
            dropped += 1;
        }
        kept += found.len();
    }
    assert!(kept > 20 && dropped > 20, "{kept} {dropped}");
}
