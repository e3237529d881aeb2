//! Every figure, map, role and repair, of one robot on a plain board, against brute force.

use std::collections::HashSet;

use fastrand::Rng;
use ricochet::analysis::{Findings, MAX_SOLUTIONS, Reason, Role, Topic};
use ricochet::board::{Board, Cell, Dir, Piece, Side, Size, Terrain};
use ricochet::generate::improve::remove_idle;
use ricochet::search::Budget;

use crate::support::boards::{self, EXAMPLE, board, show};
use crate::support::reference;

fn findings(board: &Board, topic: Topic) -> Findings {
    let findings = Findings::new(board.clone(), None);
    findings.work_out(topic, &Budget::default()).unwrap();
    assert!(findings.is_settled(topic));
    findings
}

/// Small boards and some larger ones, half of them with the goal moved to a far stop.
fn samples(small: u64, larger: u64) -> impl Iterator<Item = Board> {
    let larger = (0..larger).map(|seed| boards::random(Size::clamped(34, 19), 0, &mut Rng::with_seed(seed)));
    boards::many(small, 10, 0).chain(larger).enumerate().map(|(index, mut board)| {
        if index % 2 == 0 {
            let farthest = reference::stops(&board).into_iter().max_by_key(|&(cell, distance)| (distance, cell));
            board.place(Piece::Goal, farthest.unwrap().0).unwrap();
        }
        board
    })
}

fn with(board: &Board, cell: Cell, terrain: Terrain) -> Board {
    let mut board = board.clone();
    board.paint(cell, terrain);
    board
}

#[test]
fn the_example_has_three_solutions() {
    assert_eq!(findings(&board(EXAMPLE), Topic::Figures).figures().unwrap().solutions.count(), 3);
}

#[test]
fn counting_solutions_ends_at_a_million() {
    let open = findings(&board(&vec!["1".repeat(40); 40].join("\n")), Topic::Figures);
    assert_eq!(open.figures().unwrap().solutions.count(), MAX_SOLUTIONS);
}

#[test]
fn solutions_traps_and_choices() {
    for board in samples(4000, 200) {
        let findings = findings(&board, Topic::Figures);
        let figures = findings.figures().unwrap();
        let puzzle = findings.puzzle().unwrap();
        assert_eq!(figures.solutions.count(), reference::solutions(&board).0, "{}", show(&board));
        assert_eq!(figures.choices, reference::choices(&board), "{}", show(&board));
        findings.work_out(Topic::Traps, &Budget::default()).unwrap();
        let found = findings.traps().unwrap();
        let traps: HashSet<_> = board.size().cells().filter(|&cell| found.at(cell).is_some()).collect();
        assert_eq!((found.count(), &traps), (traps.len(), &reference::traps(&board)), "{}", show(&board));

        let all: Vec<_> = (0..50).map_while(|index| figures.solutions.nth(index)).collect();
        assert_eq!(all.len() as u32, figures.solutions.count().min(50), "{}", show(&board));
        assert!(all.iter().all(|path| reference::solves(&board, path) && Some(path.move_count()) == puzzle.moves()));
        let dirs: Vec<Vec<Dir>> = all.iter().map(|path| path.moves.iter().map(|step| step.dir).collect()).collect();
        assert!(dirs.is_sorted_by(|a, b| a < b), "{}", show(&board));
    }
}

#[test]
fn every_cell_of_the_what_if_map() {
    for board in samples(2000, 16) {
        let findings = findings(&board, Topic::WhatIf);
        for cell in board.size().cells() {
            let switched = board.terrain(cell).switched().filter(|_| board.pieces().at(cell).is_none());
            let expected = switched.map(|terrain| reference::moves(&with(&board, cell, terrain)).map_or(-1, i64::from));
            assert_eq!(
                findings.what_if().unwrap().figure(&board, findings.verdict().moves(), cell),
                expected,
                "{cell} {}",
                show(&board)
            );
        }
    }
}

#[test]
fn every_role() {
    let figures = |board: &Board| (reference::moves(board), reference::solutions(board).0);
    for board in samples(2500, 30) {
        let findings = findings(&board, Topic::Roles);
        let stops = reference::stops(&board);
        let before = figures(&board);
        for cell in board.size().cells() {
            let blocks = |dir: Dir| stops.contains_key(&cell.ahead(dir, 1)) && !board.grid().has_wall(cell, dir);
            let expected = (board.terrain(cell) == Terrain::Obstacle).then(|| match Dir::ALL.into_iter().any(blocks) {
                _ if figures(&with(&board, cell, Terrain::Floor)) != before => Role::Essential,
                true => Role::Decoy,
                false => Role::Idle,
            });
            assert_eq!(findings.roles().unwrap().get(cell), expected, "{cell} {}", show(&board));
        }

        let swept = remove_idle(&board, &findings, &Budget::default()).unwrap();
        assert_eq!((reference::stops(&swept), reference::solutions(&swept)), (stops, reference::solutions(&board)));
        let is_kept = |cell| matches!(findings.roles().unwrap().get(cell), Some(Role::Essential | Role::Decoy));
        assert!(board.size().cells().all(|cell| (swept.terrain(cell) == Terrain::Obstacle) == is_kept(cell)));
    }
}

#[test]
fn the_repairs_are_exactly_the_single_edits_that_mend() {
    for board in samples(2500, 20).filter(|board| reference::moves(board).is_none()) {
        let mut expected = HashSet::new();
        for cell in board.size().cells() {
            let tile = board.grid()[cell];
            let is_goal = board.pieces().goal == Some(cell);
            let ground = match tile.terrain() {
                Terrain::Floor if is_goal => Terrain::Rough,
                Terrain::Floor => Terrain::Obstacle,
                _ => Terrain::Floor,
            };
            for after in
                [tile.with_terrain(ground), tile.with_wall(Side::Right, false), tile.with_wall(Side::Below, false)]
            {
                let mut mended = board.clone();
                mended.edit_grid(|grid| grid.set(cell, after));
                expected.extend(
                    (mended != board).then(|| reference::moves(&mended)).flatten().map(|moves| (cell, after, moves)),
                );
            }
        }
        let offered = findings(&board, Topic::Repairs);
        let offered: HashSet<_> =
            offered.repairs().iter().map(|repair| (repair.cell, repair.after, repair.moves)).collect();
        assert_eq!(offered, expected, "{}", show(&board));
    }
}

#[test]
fn each_reason_for_being_unsolvable_marks_its_cells() {
    for (rows, reason, marked, unmarked) in [
        ("RD./D../..G", Reason::RobotStuck, (0, 1), (2, 2)),
        ("R.D./..DG", Reason::GoalSealedOff, (0, 3), (0, 0)),
        ("R../.G./...", Reason::NothingHalts, (1, 1), (2, 2)),
        ("R.G../...../.....", Reason::NoWayToStart, (2, 2), (0, 0)),
    ] {
        let findings = findings(&board(rows), Topic::Reason);
        let diagnosis = findings.diagnosis().unwrap();
        let is_marked = |(row, col)| diagnosis.cells.contains(Cell::new(row, col));
        assert_eq!((diagnosis.reason, is_marked(marked), is_marked(unmarked)), (reason, true, false), "{rows}");
    }
}

#[test]
fn a_map_that_was_cut_short_carries_on() {
    let board = samples(0, 1).next().unwrap();
    let whole = findings(&board, Topic::WhatIf);
    let cancelled = Budget::default();
    cancelled.cancel();
    // Each thread finishes a block before it looks at the budget, so there must be fewer threads than the six blocks.
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let cut_short = findings(&board, Topic::Repairs);
        assert!(pool.install(|| cut_short.work_out(Topic::WhatIf, &cancelled)).is_err());
        assert!(!cut_short.is_settled(Topic::WhatIf));
        assert!(cut_short.what_if().unwrap().progress() > 0.0);
        cut_short.work_out(Topic::WhatIf, &Budget::default()).unwrap();
        assert!(cut_short.what_if().unwrap().values().eq(whole.what_if().unwrap().values()));
    }
}
