//! Every figure, map, role and repair with helpers and mechanics, against brute force.

use std::collections::HashSet;
use std::sync::Arc;

use ricochet::analysis::{Findings, Mechanic, Reason, Role, Topic, Verdict};
use ricochet::board::{Board, Cell, Piece, Side, Terrain};
use ricochet::rules::Rules;
use ricochet::search::space::surely_has_over;
use ricochet::search::{self, Budget, Outcome};

use crate::support::boards::{self, show, with_fields};
use crate::support::brute::{self, Listing};

fn findings(board: &Board, topics: &[Topic]) -> Findings {
    let findings = Findings::new(board.clone(), None);
    for &topic in topics {
        findings.work_out(topic, &Budget::default()).unwrap();
        assert!(findings.is_settled(topic));
    }
    findings
}

/// Boards of every kind, each with its positions.
fn samples(each: u64, side: u16) -> impl Iterator<Item = (Board, Listing)> {
    let plain = boards::many(each, side, 0).chain(boards::many(each, side, 2));
    let all = plain
        .chain(boards::bending(each, side))
        .chain(boards::mixed(2 * each, side, 0))
        .chain(boards::mixed(each, side, 2));
    all.filter(|board| board.lack().is_none()).filter_map(|board| Listing::of(&board).map(|all| (board, all)))
}

/// `None` if there are too many positions to list.
fn verdict(board: &Board) -> Option<Verdict> {
    match board.lack() {
        Some(lack) => Some(Verdict::Draft(lack)),
        None => Listing::of(board).map(|all| Verdict::of_moves(all.fewest_moves())),
    }
}

fn with(board: &Board, cell: Cell, terrain: Terrain) -> Board {
    let mut board = board.clone();
    board.paint(cell, terrain);
    board
}

#[test]
fn solutions_choices_and_difficulty() {
    let mut several = 0;
    for (board, all) in samples(700, 6) {
        let Some(expected) = all.solutions(&board).filter(|all| all.distinct.len() < 1000) else { continue };
        let findings = findings(&board, &[Topic::Figures]);
        let figures = findings.figures().unwrap();
        assert_eq!(figures.solutions.count() as usize, expected.distinct.len(), "{}", show(&board));
        let Some(route) = findings.route() else {
            assert_eq!((figures.choices, figures.difficulty), (0, None));
            continue;
        };
        assert_eq!(figures.choices as usize, all.choices(&board, &route.path), "{}", show(&board));
        assert!((figures.difficulty.unwrap() + expected.chance.log2()).abs() < 0.005_001, "{}", show(&board));

        assert_eq!(figures.solutions.nth(0).as_ref(), Some(&*route.path), "{}", show(&board));
        let mut stepped = HashSet::new();
        for path in (0..).map_while(|index| figures.solutions.nth(index)) {
            assert!(brute::solves(&board, &path), "{}", show(&board));
            let mut made = vec![Vec::new(); board.pieces().robots().len()];
            for step in &path.moves {
                made[usize::from(step.robot)].push((step.dir, step.to));
            }
            assert!(stepped.insert(made), "{}", show(&board));
        }
        assert_eq!(stepped, expected.distinct, "{}", show(&board));
        several += usize::from(board.has_helpers() && stepped.len() > 1);
    }
    assert!(several > 30, "{several}");
}

#[test]
fn positions_traps_and_the_ways_into_them() {
    let mut uncertain = 0;
    for (board, all) in samples(500, 6) {
        let findings = findings(&board, &[Topic::Traps]);
        let traps = findings.traps().unwrap();
        let left = all.moves_left();
        let is_trap = |number: usize| left[0].is_some() && left[number].is_none();
        assert_eq!(traps.positions(), all.states.len(), "{}", show(&board));
        assert_eq!(traps.count(), (0..left.len()).filter(|&number| is_trap(number)).count(), "{}", show(&board));
        for cell in board.size().cells() {
            let here = || (0..left.len()).filter(|&number| all.states[number].robots[0] == cell);
            let expected = here().find(|&number| is_trap(number)).map(|first| (here().all(is_trap), all.depths[first]));
            assert_eq!(
                traps.at(cell).map(|trap| trap.is_certain),
                expected.map(|trap| trap.0),
                "{cell} {}",
                show(&board)
            );
            let Some((is_certain, distance)) = expected else { continue };
            assert!(findings.is_simple() || traps.at(cell).unwrap().distance == distance, "{cell} {}", show(&board));
            uncertain += usize::from(!is_certain);

            let (way, fatal) = traps.way_into(cell, &Budget::default()).unwrap();
            let (states, _) = brute::follow(&board, &way).unwrap();
            assert_eq!((way.move_count(), states[way.moves.len()].robots[0]), (distance, cell), "{}", show(&board));
            assert_eq!(states.iter().position(|state| is_trap(all.number(state))), Some(fatal + 1), "{}", show(&board));
        }
    }
    assert!(uncertain > 100, "{uncertain}");
}

#[test]
fn random_walks_never_claim_more_positions_than_there_are() {
    let mut told = 0;
    for (board, all) in samples(200, 6) {
        let rules = Arc::new(Rules::new(&board));
        let start = rules.start(board.pieces()).unwrap();
        let has_over = |most| surely_has_over(most, &rules, &start, &Budget::default()).unwrap();
        assert!(!has_over(all.states.len()), "{}", show(&board));
        told += usize::from(all.states.len() > 100 && has_over(all.states.len() / 2));
    }
    assert!(told > 20, "{told}");
}

#[test]
fn every_cell_of_the_what_if_map() {
    for (board, all) in samples(120, 5) {
        let findings = findings(&board, &[Topic::WhatIf]);
        for cell in board.size().cells() {
            let figure = findings.what_if().unwrap().figure(&board, all.fewest_moves(), cell);
            match board.terrain(cell).switched().filter(|_| board.pieces().at(cell).is_none()) {
                None => assert_eq!(figure, None),
                Some(terrain) => {
                    let Some(after) = verdict(&with(&board, cell, terrain)) else { continue };
                    assert_eq!(figure, Some(after.moves().map_or(-1, i64::from)), "{cell} {}", show(&board));
                }
            }
        }
    }
}

#[test]
fn the_roles_of_obstacles() {
    let figures = |board: &Board| {
        let all = Listing::of(board)?;
        Some((all.fewest_moves(), all.solutions(board)?.distinct.len()))
    };
    let mut seen = Vec::new();
    for (board, all) in samples(150, 5) {
        let findings = findings(&board, &[Topic::Roles]);
        for cell in board.size().cells() {
            let role = findings.roles().unwrap().get(cell);
            assert_eq!(role.is_some(), board.terrain(cell) == Terrain::Obstacle, "{cell} {}", show(&board));
            let without = with(&board, cell, Terrain::Floor);
            let Some((role, (before, after))) =
                role.and_then(|role| Some((role, figures(&board).zip(figures(&without))?)))
            else {
                continue;
            };
            assert_eq!(role == Role::Essential, before != after, "{cell} {}", show(&board));
            if role == Role::Idle {
                assert_eq!(Listing::of(&without).unwrap().states.len(), all.states.len(), "{cell} {}", show(&board));
            }
            seen.extend((!findings.is_simple()).then_some(role));
        }
    }
    assert!([Role::Essential, Role::Decoy, Role::Idle].iter().all(|role| seen.contains(role)));
}

#[test]
fn the_moves_without_each_part_and_each_mechanic() {
    let mut unneeded = 0;
    for (board, all) in samples(250, 5).filter(|(board, _)| !board.is_plain() || board.has_helpers()) {
        let findings = findings(&board, &[Topic::Parts, Topic::Needs]);
        for cell in board.size().cells() {
            let found = findings.parts().unwrap().get(cell);
            let no_tile = board.terrain(cell).is_special().then(|| with(&board, cell, Terrain::Floor));
            let mut no_piece = board.clone();
            no_piece.remove_pieces(|piece, at| at == cell && matches!(piece, Piece::Helper(_) | Piece::Block(_)));
            let no_piece = (no_piece != board).then_some(no_piece);
            for (found, without) in
                [(found.and_then(|found| found.tile), no_tile), (found.and_then(|found| found.piece), no_piece)]
            {
                if let Some(expected) = without.map_or(Some(None), |without| verdict(&without).map(Some)) {
                    assert_eq!(found, expected, "{cell} {}", show(&board));
                }
            }
        }
        let Some(moves) = all.fewest_moves() else { continue };
        for mechanic in Mechanic::all_on(&board) {
            let Some(after) = verdict(&mechanic.taken_from(&board)) else { continue };
            let is_listed = findings.needs().unwrap().unneeded.iter().any(|&(listed, _)| listed == mechanic);
            assert_eq!(is_listed, after == Verdict::Moves(moves), "{mechanic:?} {}", show(&board));
            unneeded += usize::from(is_listed);
        }
    }
    assert!(unneeded > 50, "{unneeded}");
}

#[test]
fn a_solution_that_skips_a_mechanic_is_told() {
    for (rows, fields, expected) in [
        ("...K ....", "robot: (0, 0), goal: (1, 0)", vec!["the key is not needed"]),
        (".K.L.", "robot: (0, 0), goal: (0, 4)", vec![]),
        (
            ".>^. ....",
            "robot: (0, 0), goal: (1, 0), helpers: [(0, 3), (1, 3)]",
            vec!["the arrows are not needed", "the helpers are not needed"],
        ),
        // Without its gem it would be a draft.
        ("..$", "robot: (0, 0)", vec![]),
    ] {
        let findings = findings(&with_fields(rows, fields), &[Topic::Needs]);
        assert_eq!(findings.needs().unwrap().complaints().collect::<Vec<_>>(), expected, "{rows}");
    }
}

#[test]
fn the_repairs_are_exactly_the_single_edits_that_mend() {
    'boards: for (board, _) in samples(120, 5).filter(|(_, all)| all.fewest_moves().is_none()) {
        let mut expected = HashSet::new();
        for cell in board.size().cells() {
            let tile = board.grid()[cell];
            let ground = match tile.terrain() {
                Terrain::Floor if board.pieces().goal == Some(cell) => Terrain::Rough,
                Terrain::Floor if board.pieces().at(cell).is_none() => Terrain::Obstacle,
                _ => Terrain::Floor,
            };
            let edits =
                [tile.with_terrain(ground), tile.with_wall(Side::Right, false), tile.with_wall(Side::Below, false)];
            for after in edits.into_iter().filter(|&after| after != tile) {
                let mut mended = board.clone();
                mended.edit_grid(|grid| grid.set(cell, after));
                let Some(verdict) = verdict(&mended) else { continue 'boards };
                expected.extend(verdict.moves().map(|moves| (cell, after, moves)));
            }
        }
        let findings = findings(&board, &[Topic::Repairs, Topic::Reason]);
        let offered: HashSet<_> =
            findings.repairs().iter().map(|repair| (repair.cell, repair.after, repair.moves)).collect();
        assert_eq!(offered, expected, "{}", show(&board));
    }
}

#[test]
fn the_cells_that_the_what_if_map_passes_over_change_nothing() {
    let moves = |board: &Board| search::solve(board, &Budget::default()).unwrap().move_count();
    for board in boards::bending(80, 11).chain(boards::mixed(160, 8, 0)).filter(|board| board.lack().is_none()) {
        if Listing::of(&board).is_none() {
            continue;
        }
        let findings = findings(&board, &[Topic::WhatIf]);
        let before = moves(&board);
        for cell in board.size().cells().filter(|&cell| findings.what_if().unwrap().get(cell).is_none()) {
            if let Some(terrain) = board.switched_in_thought(cell) {
                assert_eq!(moves(&with(&board, cell, terrain)), before, "{cell} {}", show(&board));
            }
        }
    }
}

#[test]
fn each_reason_for_being_unsolvable() {
    for (rows, fields, reason) in [
        (".D$ ..D", "robot: (0, 0)", Reason::GemOutOfReach),
        (".KLL.", "robot: (0, 0), goal: (0, 4)", Reason::TooFewKeys),
        ("... .O. ...", "robot: (0, 0)", Reason::PadNeverCovered),
        ("O.O", "robot: (0, 1)", Reason::TooManyPads),
        ("....", "robot: (0, 0), goal: (0, 3), must_turn: true", Reason::CannotTurn),
        (".<.. DDDD", "robot: (0, 0), goal: (0, 3)", Reason::RobotStuck),
    ] {
        let findings = findings(&with_fields(rows, fields), &[Topic::Reason]);
        assert_eq!(findings.diagnosis().map(|diagnosis| diagnosis.reason), Some(reason), "{rows}");
    }
}

#[test]
fn every_guess_is_a_solution_and_beats_the_one_before() {
    let mut guessed = 0;
    for (board, all) in samples(200, 6) {
        let rules = Arc::new(Rules::new(&board));
        let start = rules.start(board.pieces()).unwrap();
        let enough = Budget::default();
        let mut lengths = Vec::new();
        search::guess(&rules, &start, None, &enough, &mut |path| {
            assert!(brute::solves(&board, &path), "{}", show(&board));
            lengths.push(path.move_count());
            if Some(path.move_count()) == all.fewest_moves() {
                enough.cancel();
            }
        });
        assert!(lengths.is_sorted_by(|a, b| a > b), "{}", show(&board));
        guessed += usize::from(!lengths.is_empty());
    }
    assert!(guessed > 200, "{guessed}");
}

#[test]
fn a_search_that_runs_out_of_memory_still_has_a_solution() {
    let board = with_fields(&[".$..$...$.$. ............"; 6].join(" "), "robot: (0, 0), movement: Walk");
    let outcome = search::solve(&board, &Budget::default().with_memory_mib(8)).unwrap();
    let Outcome::GaveUp { at_least, best: Some(path), .. } = outcome else { panic!("{outcome:?} {}", show(&board)) };
    assert!(brute::solves(&board, &path) && at_least < path.move_count());
}
