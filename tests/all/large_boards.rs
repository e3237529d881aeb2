//! The shortcuts that only large boards take, held to the reference on small ones and to the plain search on large ones.

use std::collections::HashMap;
use std::sync::Arc;

use fastrand::Rng;
use ricochet::analysis::plain::Replanner;
use ricochet::analysis::{Findings, Route, Topic};
use ricochet::board::{Board, Cell, Dir, Edge, Movement, Piece, Size, Terrain};
use ricochet::editor::jobs::Lane;
use ricochet::picture::Point;
use ricochet::rules::Rules;
use ricochet::search::{self, Bfs, Budget, Distances, Flood, Forward, Outcome, Path, Stops};

use crate::support::boards::{self, random_cell, show};
use crate::support::headless::Headless;
use crate::support::reference;

/// The cells on which the path rests, as the reference gives them.
fn rests(board: &Board, outcome: &Outcome) -> Option<Vec<Cell>> {
    let path = outcome.path()?;
    assert!(reference::solves(board, path), "{}", show(board));
    Some(board.pieces().robot.into_iter().chain(path.moves.iter().map(|step| step.to)).collect())
}

/// The board with every move a single step: by Walk, or else by rough ground in place of all floor.
fn stepping(mut board: Board, walks: bool) -> Board {
    board.setup.movement = if walks { Movement::Walk } else { Movement::Slide };
    for cell in board.size().cells().filter(|_| !walks) {
        if board.terrain(cell) == Terrain::Floor {
            board.paint(cell, Terrain::Rough);
        }
    }
    board
}

#[test]
fn a_flood_finds_the_stops_and_the_first_path() {
    let budget = &Budget::default();
    for (index, board) in boards::many(600, 27, 0).enumerate() {
        let board = stepping(board, index % 3 > 0);
        let rules = Rules::new(&board);
        let (robot, goal) = board.ends().unwrap();
        let expected = reference::stops(&board);
        let flood = Flood::new(&rules, robot, budget).unwrap();
        let table = Distances::of(&flood.to_waves(&Forward(&rules)), board.size());
        let found: HashMap<_, _> = board.size().cells().filter_map(|cell| Some((cell, table.get(cell)?))).collect();
        assert_eq!((flood.count(), &found), (expected.len(), &expected), "{}", show(&board));
        assert!(board.size().cells().all(|cell| flood.contains(cell) == expected.contains_key(&cell)));
        let outcome = Flood::solve(&rules, robot, goal, budget);
        assert_eq!(rests(&board, &outcome), reference::solutions(&board).1, "{}", show(&board));
    }
}

#[test]
fn a_large_walk_has_the_answers_of_the_plain_search() {
    let budget = &Budget::default();
    let mut flooded = 0;
    for (seed, (width, height)) in (0..).zip([(257, 263), (4096, 17), (23, 3001), (301, 255)].repeat(2)) {
        let rng = &mut Rng::with_seed(seed);
        let board = stepping(boards::random(Size::clamped(width, height), 0, rng), seed % 3 > 0);
        let rules = Rules::new(&board);
        flooded += usize::from(Flood::suits_all_waves(&rules));
        let graph = Forward(&rules);
        let (robot, goal) = board.ends().unwrap();
        let mut plain = Bfs::new(&graph, [robot.pack()]);
        plain.spread(&graph, None, budget).unwrap();
        let distances = Distances::of(&plain, board.size());
        let way = |cell: Cell| Some(Path::through(&plain.trace(&graph, cell.pack(), distances.get(cell)?)));

        let stops = Stops::find(&rules, robot, budget).unwrap();
        assert_eq!(stops.count(), plain.nodes().len());
        let back = Distances::to_goal(&rules, robot, budget).unwrap();
        assert!(
            board.size().cells().all(|cell| [stops.distances().at(cell), back.at(cell)] == [distances.at(cell); 2])
        );
        for cell in (0..5).map(|_| random_cell(board.size(), rng)) {
            assert_eq!(stops.path_to(&rules, cell, &Budget::default()), Ok(way(cell)));
        }
        assert_eq!(search::solve(&board, budget).unwrap().path(), way(goal).as_ref());
    }
    assert!(flooded >= 4);
}

#[test]
fn a_board_with_no_floor_slides_once_it_has_some() {
    for board in boards::many(300, 8, 0).map(|board| stepping(board, false)) {
        let findings = Findings::new(board.clone(), None);
        for topic in [Topic::Figures, Topic::Traps, Topic::WhatIf] {
            findings.work_out(topic, &Budget::default()).unwrap();
        }
        assert_eq!(findings.figures().unwrap().solutions.count(), reference::solutions(&board).0, "{}", show(&board));
        assert_eq!(findings.traps().unwrap().count(), reference::traps(&board).len(), "{}", show(&board));
        assert_what_if_as_reference(&findings);
    }
}

fn assert_what_if_as_reference(findings: &Findings) {
    let board = &findings.board;
    for cell in board.size().cells() {
        let expected = board.switched_in_thought(cell).map(|terrain| {
            let mut switched = board.clone();
            switched.paint(cell, terrain);
            reference::moves(&switched).map_or(-1, i64::from)
        });
        let found = findings.what_if().unwrap().figure(board, findings.verdict().moves(), cell);
        assert_eq!(found, expected, "{cell} {}", show(board));
    }
}

#[test]
fn the_what_if_map_of_a_maze_has_every_detour() {
    for (seed, board) in (0..).zip(boards::many(250, 13, 0)) {
        let rng = &mut Rng::with_seed(seed);
        let mut board = stepping(board, true);
        // Enough obstacles for long detours, and the goal far away.
        for _ in 0..board.size().count() / 4 {
            board.paint(random_cell(board.size(), rng), Terrain::Obstacle);
        }
        let farthest = reference::stops(&board).into_iter().max_by_key(|&(cell, distance)| (distance, cell));
        board.place(Piece::Goal, farthest.unwrap().0).unwrap();
        let findings = Findings::new(board, None);
        findings.work_out(Topic::WhatIf, &Budget::default()).unwrap();
        assert_what_if_as_reference(&findings);
    }
}

fn replanner(board: &Board) -> Replanner {
    let findings = Findings::new(board.clone(), None);
    findings.work_out(Topic::MovesLeft, &Budget::default()).unwrap();
    findings.replanner().unwrap()
}

#[test]
fn a_replanned_path_is_the_first_shortest_one() {
    for (seed, mut board) in (0..).zip(boards::many(4000, 14, 0)) {
        let rng = &mut Rng::with_seed(!seed);
        let size = board.size();
        let farthest = reference::stops(&board).into_iter().max_by_key(|&(cell, distance)| (distance, cell));
        board.place(Piece::Goal, farthest.unwrap().0).unwrap();
        let replanner = replanner(&board);
        for _ in 0..6 {
            let cell = random_cell(size, rng);
            match (rng.u8(..6), Edge::toward(cell, Dir::ALL[rng.usize(..4)], size)) {
                (0, _) => drop(board.place(Piece::Robot, cell)),
                (1, Some(edge)) => board.set_wall(edge, !board.grid()[edge.cell].has_wall(edge.side)),
                _ => board.paint(cell, Terrain::PLAIN[rng.usize(..Terrain::PLAIN.len())]),
            }
            let outcome = replanner.solve(&board, &Rules::new(&board), usize::MAX).unwrap();
            let both = || show(&replanner.board) + &show(&board);
            assert_eq!(rests(&board, &outcome), reference::solutions(&board).1, "{}", both());
        }
    }
}

#[test]
fn replanning_declines_another_goal_other_rules_and_too_much_work() {
    let board = boards::board("R..D/..../D..G");
    let replanner = replanner(&board);
    let replans = |board: &Board, effort| replanner.solve(board, &Rules::new(board), effort).is_some();
    let mut walking = board.clone();
    walking.setup.movement = Movement::Walk;
    assert!(replans(&boards::board("R.../..../D..G"), 1000));
    assert!(!replans(&boards::board("R.../..../D..G"), 2));
    assert!(!replans(&boards::board("R..D/...G/D..."), 1000));
    assert!(!replans(&boards::board("R..D./...../D..G."), 1000));
    assert!(!replans(&walking, 1000));
}

#[test]
fn a_long_route_knows_the_cells_that_it_crosses() {
    let size = Size::clamped(5, 4001);
    let stairs = (0..4000).flat_map(|row| [Cell::new(row, row % 2 * 3), Cell::new(row + 1, row % 2 * 3)]);
    let path = Path::through(&stairs.map(Cell::pack).collect::<Vec<_>>());
    let cells = path.cell_count();
    let route = Route::new(path, size);
    assert_eq!(route.cells, cells);
    assert!(size.cells().all(|cell| route.long_way_crosses(cell)
        == (cell.col < 4 && (1..4000).contains(&cell.row) || cell == Cell::new(4000, 3))));
    assert_eq!(route.within(size.area()).count(), 7999);
}

#[test]
fn the_path_of_a_large_board_follows_each_edit_without_waiting_for_the_stops() {
    let rng = &mut Rng::with_seed(1);
    let mut board = Board::empty(Size::clamped(331, 317));
    for _ in 0..board.size().count() / 7 {
        board.paint(random_cell(board.size(), rng), Terrain::Obstacle);
    }
    let robot = Cell::new(150, 150);
    board.place(Piece::Robot, robot).unwrap();
    let stops = Stops::find(&Rules::new(&board), robot, &Budget::default()).unwrap();
    board.place(Piece::Goal, stops.cells().next_back().unwrap()).unwrap();
    let (mut desk, _folder) = Headless::showing(&board);
    assert!(desk.findings().moves_left().is_some());
    let first = Arc::clone(&desk.findings().route().unwrap().path);

    let _hold = desk.hold(Lane::Analysis(Topic::Stops));
    for step in first.moves[1..].iter().step_by(9) {
        desk.draw(Point::centre_of(step.from), Point::centre_of(step.from), false);
        desk.until("the path", |editor| editor.findings().is_settled(Topic::Solution));
        assert!(desk.board().terrain(step.from) == Terrain::Obstacle && desk.findings().survey().is_none());
        let expected = search::solve(desk.board(), &Budget::default()).unwrap();
        assert_eq!(desk.findings().route().map(|route| &*route.path), expected.path());
    }
}
