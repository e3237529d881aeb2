//! The search with helpers, against a plain search over all robots' positions.

use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fastrand::Rng;
use ricochet::board::{Board, Cell, Dir, Finish, Movement, Piece, Size, Terrain};
use ricochet::rules::Rules;
use ricochet::search::team::{self, Search};
use ricochet::search::{self, Budget, Halt, Move, Outcome};

use crate::support::boards::{self, board, show};
use crate::support::reference;

/// A dealt game in which the robot need not turn, as the plain search here has it.
fn board_game(helpers: usize, seed: u64) -> Board {
    let mut board = ricochet::generate::board_game(helpers, seed);
    board.setup.must_turn = false;
    board
}

fn search_of(board: &Board) -> Search {
    Search::new(Arc::new(Rules::new(board)), &board.pieces().robots(), board.ends().unwrap().1)
}

fn finish(search: &mut Search, most_moves: u32) -> Option<Vec<Move>> {
    search.run(most_moves, &Budget::default(), &|_| ()).unwrap()
}

fn solves(board: &Board, moves: &[Move]) -> bool {
    let mut robots = board.pieces().robots();
    for made in moves {
        let mover = usize::from(made.robot);
        let is_over = Some(robots[0]) == board.pieces().goal;
        if is_over || robots[mover] != made.from || reference::step(board, &robots, mover, made.dir) != Some(made.to) {
            return false;
        }
        robots[mover] = made.to;
    }
    Some(robots[0]) == board.pieces().goal
}

fn successors(board: &Board, robots: &[Cell]) -> Vec<Vec<Cell>> {
    let orders = (0..robots.len()).flat_map(|mover| Dir::ALL.map(|dir| (mover, dir)));
    let play = |(mover, dir)| {
        let mut next = robots.to_vec();
        next[mover] = reference::step(board, robots, mover, dir)?;
        next[1..].sort();
        Some(next)
    };
    orders.filter_map(play).collect()
}

/// For each depth, the positions on shortest solutions, in order; no depths if there is no solution.
fn plain_positions(board: &Board) -> Vec<Vec<Vec<Cell>>> {
    let is_solved = |robots: &Vec<Cell>| Some(robots[0]) == board.pieces().goal;
    let mut start = board.pieces().robots();
    start[1..].sort();
    let mut seen = HashSet::from([start.clone()]);
    let mut wave = BTreeSet::from([start]);
    let mut waves = Vec::new();
    while !wave.iter().any(is_solved) {
        if wave.is_empty() {
            return Vec::new();
        }
        let next = wave.iter().flat_map(|robots| successors(board, robots)).filter(|next| seen.insert(next.clone()));
        let next = next.collect();
        waves.push(wave);
        wave = next;
    }
    wave.retain(is_solved);
    waves.push(wave);
    for depth in (1..waves.len()).rev() {
        let (earlier, later) = waves.split_at_mut(depth);
        earlier[depth - 1].retain(|robots| successors(board, robots).iter().any(|next| later[0].contains(next)));
    }
    waves.into_iter().map(Vec::from_iter).collect()
}

fn sorted(mut layers: Vec<Vec<Vec<Cell>>>) -> Vec<Vec<Vec<Cell>>> {
    for layer in &mut layers {
        layer.sort();
    }
    layers
}

/// Holds the path, the limit on moves and the positions to the plain search.
fn assert_optimal(board: &Board) -> Option<u32> {
    let positions = plain_positions(board);
    let fewest = (positions.len() as u32).checked_sub(1);
    let path = finish(&mut search_of(board), u32::MAX);
    assert_eq!(path.as_ref().map(|moves| moves.len() as u32), fewest, "{}", show(board));
    assert!(path.as_ref().is_none_or(|moves| solves(board, moves)), "{}", show(board));

    let mut search = search_of(board);
    for most_moves in 0..fewest.unwrap_or(3) {
        assert_eq!(finish(&mut search, most_moves), None, "{}", show(board));
    }
    assert_eq!(finish(&mut search, fewest.unwrap_or(u32::MAX)), path, "{}", show(board));
    let found = search.positions_on_shortest_solutions(&Budget::default()).unwrap();
    assert_eq!(sorted(found), positions, "{}", show(board));
    assert_eq!(finish(&mut search, u32::MAX), path);
    assert!(fewest.is_none_or(|moves| moves == 0 || finish(&mut search, moves - 1).is_none()));
    fewest
}

#[test]
fn one_to_four_helpers_on_every_terrain_and_rule() {
    for (helpers, count, side) in [(1, 2500, 9), (2, 1500, 6), (3, 600, 5), (4, 400, 4)] {
        for board in boards::many(count, side, helpers) {
            assert_optimal(&board);
        }
    }
}

/// A random board on which no helper has been left out, if there is room for all.
fn crowded(size: Size, helpers: usize, rng: &mut Rng) -> Board {
    let mut board = boards::random(size, 0, rng);
    for _ in 0..100 {
        let placed = board.pieces().helpers.len();
        if placed < helpers {
            let _ = board.place(Piece::Helper(placed), boards::random_cell(size, rng));
        }
    }
    board
}

#[test]
fn five_to_nine_helpers_on_tiny_boards() {
    let mut deep = 0;
    for seed in 0..250 {
        let rng = &mut Rng::with_seed(seed);
        let board = crowded(Size::clamped(rng.u16(3..=4), rng.u16(3..=4)), 5 + seed as usize % 5, rng);
        deep += u32::from(assert_optimal(&board) > Some(4));
    }
    assert!(deep > 30);
}

#[test]
fn a_state_holds_ten_robots_up_to_64_by_64() {
    let fits = |side, robots| Search::fits(Size::clamped(side, side), robots);
    assert!(fits(64, 10) && fits(128, 9) && fits(4096, 5));
    assert!(!fits(65, 10) && !fits(4096, 6) && !fits(4, 11) && !fits(4, 1));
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
        let most = (1..10).filter(|helpers| Search::fits(Size::clamped(side, side), helpers + 1)).count();
        let room = crowded(Size::clamped(4, 4), most - seed / 4 % most, &mut Rng::with_seed(seed as u64));
        let mut board = room.reframed(Size::clamped(side, side), (i32::from(side) - 4, i32::from(side) - 4));
        for along in side - 5..side {
            for cell in [Cell::new(side - 5, along), Cell::new(along, side - 5)] {
                board.paint(cell, Terrain::Obstacle);
            }
        }
        assert_eq!(assert_optimal(&board), assert_optimal(&room));
    }
}

/// Board-game positions whose search needs more than a mebibyte.
fn large_searches() -> impl Iterator<Item = Board> {
    let is_large =
        |board: &Board| search_of(board).run(u32::MAX, &Budget::default().with_memory_mib(1), &|_| ()).is_err();
    (0..).map(|seed| board_game(4, seed)).filter(is_large)
}

#[test]
fn at_the_memory_limit_it_gives_up_with_bounds_that_are_true() {
    // A guess that meets the bound is a proof after all.
    let gave_up = |board: Board| match search::solve(&board, &Budget::default().with_memory_mib(1)).unwrap() {
        Outcome::GaveUp { at_least, why: Halt::OutOfMemory, best } => Some((board, at_least, best)),
        _ => None,
    };
    let (board, at_least, best) = large_searches().take(20).find_map(gave_up).unwrap();
    assert!(best.is_none_or(|best| solves(&board, &best.moves)));

    let bounds = Mutex::new(Vec::new());
    let path = search_of(&board).run(u32::MAX, &Budget::default(), &|moves| bounds.lock().unwrap().push(moves));
    let path = path.unwrap().unwrap();
    let bounds = bounds.into_inner().unwrap();
    assert!(at_least > 3 && bounds.contains(&at_least) && bounds.is_sorted());
    assert_eq!(bounds.last().copied(), Some(path.len() as u32));
    assert!(solves(&board, &path));
}

#[test]
fn after_any_halt_it_goes_on_to_the_same_answers() {
    for board in large_searches().take(4) {
        let mut unbroken = search_of(&board);
        let path = finish(&mut unbroken, u32::MAX);
        let positions = unbroken.positions_on_shortest_solutions(&Budget::default()).unwrap();

        let mut search = search_of(&board);
        let proved = Mutex::new(0);
        let mut mib = 0;
        let mut cancels = 0;
        let resumed = loop {
            let budget = Budget::default().with_memory_mib(mib);
            let cancel_at_a_new_bound = |moves| {
                let before = std::mem::replace(&mut *proved.lock().unwrap(), moves);
                assert!(moves >= before);
                if moves > before {
                    budget.cancel();
                }
            };
            match search.run(u32::MAX, &budget, &cancel_at_a_new_bound) {
                Ok(path) => break path,
                Err(Halt::OutOfMemory) => mib += 1,
                Err(_) => cancels += 1,
            }
            assert!(search.run(u32::MAX, &Budget::default().within(Duration::ZERO), &|_| ()).is_err());
        };
        assert!(cancels > 1 && mib > 1);
        assert_eq!(resumed, path);
        let within = |mib| search.positions_on_shortest_solutions(&Budget::default().with_memory_mib(mib)).ok();
        assert_eq!((mib..).find_map(within), Some(positions));
    }
}

#[test]
fn its_tables_stay_reserved_for_as_long_as_it_lives() {
    let budget = Budget::default().with_memory_mib(1);
    let mut search = search_of(&large_searches().next().unwrap());
    assert_eq!(search.run(u32::MAX, &budget, &|_| ()), Err(Halt::OutOfMemory));
    assert!(budget.reserve(1 << 20).is_err());
    assert_eq!(search.run(u32::MAX, &Budget::default().with_memory_mib(0), &|_| ()), Err(Halt::OutOfMemory));
    assert!(budget.reserve(1 << 20).is_err());
    drop(search);
    assert!(budget.reserve(1 << 20).is_ok());
}

#[test]
fn the_path_is_the_same_on_any_number_of_threads() {
    for board in large_searches().take(3) {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| finish(&mut search_of(&board), u32::MAX))
        };
        assert_eq!(on(1), on(3));
    }
}

/// Boards of each shape that has its own width of place, and whose places fill that width.
#[test]
fn long_thin_boards() {
    for (seed, (width, height)) in
        (0..60).zip([(256, 1), (1, 256), (128, 2), (2, 128), (257, 1), (2, 200)].into_iter().cycle())
    {
        let rng = &mut Rng::with_seed(seed);
        let mut board = crowded(Size::clamped(width, height), 1, rng);
        for cell in board.size().cells().filter(|_| rng.u8(..30) > 0) {
            board.paint(cell, Terrain::Floor);
        }
        assert_optimal(&board);
    }
}

fn is_plainly_unsolvable(board: &Board) -> bool {
    let rules = Arc::new(Rules::new(board));
    team::is_plainly_unsolvable(rules, &board.pieces().robots(), board.ends().unwrap().1, &Budget::default()).unwrap()
}

#[test]
fn regression_refutes_only_boards_without_a_solution() {
    for (helpers, count, side) in [(1, 3000, 9), (2, 1500, 6), (4, 400, 4)] {
        let mut refuted = 0;
        for board in boards::many(count, side, helpers).filter(is_plainly_unsolvable) {
            assert_eq!(reference::team_moves(&board), None, "{}", show(&board));
            refuted += 1;
        }
        assert!(refuted > count / 100, "{refuted}");
    }
}

/// A board with a tenth of obstacles, and its pieces anywhere.
fn scattered(side: u16, helpers: usize, seed: u64) -> Board {
    let rng = &mut Rng::with_seed(seed);
    let mut board = Board::empty(Size::clamped(side, side));
    for cell in board.size().cells().filter(|_| rng.u8(..10) == 0) {
        board.paint(cell, Terrain::Obstacle);
    }
    for piece in [Piece::Robot, Piece::Goal].into_iter().chain((0..helpers).map(Piece::Helper)) {
        while board.place(piece, boards::random_cell(board.size(), rng)).is_err() {}
    }
    board
}

/// All that `improve` reports, checked, until it has reported `most` solutions.
fn improvements(board: &Board, known: Option<&[Move]>, most: usize, budget: &Budget) -> Vec<Vec<Move>> {
    let mut found: Vec<Vec<Move>> = Vec::new();
    let goal = board.ends().unwrap().1;
    team::improve(&Rules::new(board), &board.pieces().robots(), goal, known, budget, &mut |moves| {
        assert!(solves(board, &moves), "{}", show(board));
        assert!(found.last().map(Vec::as_slice).or(known).is_none_or(|best| moves.len() < best.len()));
        found.push(moves);
        if found.len() == most {
            budget.cancel();
        }
    });
    assert!(found.len() <= most);
    found
}

#[test]
fn improving_ends_with_a_shortest_solution_on_small_boards() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let helpers = 1 + seed as usize % 9;
        let side = if helpers < 3 { 7 } else { 4 };
        let board = crowded(Size::clamped(rng.u16(3..=side), rng.u16(3..=side)), helpers, rng);
        let shortest = finish(&mut search_of(&board), u32::MAX);
        let best = improvements(&board, None, usize::MAX, &Budget::default()).pop();
        assert_eq!(best.as_ref().map(Vec::len), shortest.map(|moves| moves.len()), "{}", show(&board));
        assert!(improvements(&board, best.as_deref(), usize::MAX, &Budget::default()).is_empty());
    }
}

#[test]
fn large_boards_get_a_solution_or_a_proof_that_there_is_none() {
    let mut unsolvable = 0;
    for (helpers, seeds) in [(1, 0..20), (2, 20..25), (4, 25..30), (9, 30..33)] {
        for seed in seeds {
            let board = scattered(150, helpers, seed);
            if is_plainly_unsolvable(&board) {
                assert_eq!(search_of(&board).run(u32::MAX, &Budget::default().with_memory_mib(8), &|_| ()), Ok(None));
                unsolvable += 1;
            } else {
                assert_eq!(improvements(&board, None, 1, &Budget::default().with_memory_mib(64)).len(), 1, "{seed}");
            }
        }
    }
    assert!(unsolvable > 0);
}

/// The helpers must all go down the shaft, and the robot, which is nearest, last.
#[test]
fn improving_stacks_helpers_and_keeps_the_robot_out_of_a_dead_end() {
    let board = board(
        "H...D...R./..H......./D.....H.../....H....D/DDDDDDDD.D/DDDDDDDD.D/DDDDDDDD.D/DDDDDDDD.D/DDDDDG...D/DDDDDDDD.D/DDDDDDDD.D/DDDDDDDD.D/DDDDDDDD.D",
    );
    let best = improvements(&board, None, 1, &Budget::default()).pop().unwrap();
    assert!((1..=4).all(|helper| best.iter().any(|made| made.robot == helper)));
}

#[test]
fn improving_shortens_a_known_solution_and_heeds_its_budget() {
    let board = board_game(3, 0);
    let shortest = finish(&mut search_of(&board), u32::MAX).unwrap();
    let robots = board.pieces().robots();
    let idle = (1..4).find(|&helper| shortest.iter().all(|made| made.robot != helper)).unwrap();
    let mover = usize::from(idle);
    let detour =
        |dir| Some(Move { robot: idle, dir, from: robots[mover], to: reference::step(&board, &robots, mover, dir)? });
    let with_detour = |detour| [&[detour], &shortest[..]].concat();
    let longer = Dir::ALL.into_iter().filter_map(detour).map(with_detour).find(|moves| solves(&board, moves)).unwrap();
    assert_eq!(improvements(&board, Some(&longer), 1, &Budget::default()).len(), 1);
    assert!(improvements(&board, None, 1, &Budget::default().with_memory_mib(0)).is_empty());
    assert!(improvements(&board, None, 1, &Budget::default().within(Duration::ZERO)).is_empty());
}
