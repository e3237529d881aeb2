//! Generated boards, held to the reference.

use std::collections::HashSet;
use std::time::Duration;

use ricochet::analysis::{DifficultyRange, MoveRange, Requirements};
use ricochet::board::{AfterJump, Board, Cell, Dir, Finish, Movement, Piece, Rim, Side, Size, Symmetry, Terrain, Tile};
use ricochet::generate::{Gallery, Impossible, Ingredient, Ingredients, Request, board_game, generate, outline};
use ricochet::search::Budget;

use crate::support::boards::{self, show};
use crate::support::brute::Listing;
use crate::support::locks::assert_locks_are_kept;
use crate::support::reference;

/// For one board with one solution of so many moves.
fn request(width: u16, height: u16, moves: u32, seed: u64) -> Request {
    let wanted = Requirements { moves: Some(MoveRange { min: moves, max: moves }), unique: true, ..Default::default() };
    Request { wanted, ..Request::new(Size::clamped(width, height), seed) }
}

/// The boards for a request, once the reference has found each to meet every demand.
#[track_caller]
fn checked_boards(request: &Request) -> Vec<Board> {
    let gallery = Gallery::new(request);
    // The limit only turns a hang into a failure.
    generate(request, &gallery, &Budget::default().within(Duration::from_secs(120))).unwrap();
    assert_eq!(gallery.count(), request.count, "{} for {request:?}", gallery.shortfall(request));
    let boards: Vec<_> = gallery.boards().into_iter().map(|found| found.board).collect();
    for (level, (board, found)) in boards.iter().zip(gallery.boards()).enumerate() {
        assert_meets(board, request, level, found.rating.moves().unwrap());
    }
    assert_eq!(boards.iter().map(Board::likeness).collect::<HashSet<_>>().len(), request.count);
    boards
}

#[track_caller]
fn assert_meets(board: &Board, request: &Request, level: usize, moves: u32) {
    let file = show(board);
    let wanted = request.level(level);
    let listing = Listing::within(board, moves);
    // The hardest board may have too many to play out, unless something is asked of them.
    let solutions = listing.solutions(board);
    let counted = || solutions.as_ref().unwrap();
    assert_eq!(listing.fewest_moves(), Some(moves), "{file}");
    assert!(wanted.moves.is_none_or(|range| range.miss(moves) == 0), "{file}");
    assert!(wanted.difficulty.is_none_or(|range| range.miss(-counted().chance.log2()) < 0.006), "{file}");
    assert!(!wanted.unique || counted().distinct.len() == 1, "{file}");
    assert!(!wanted.no_traps || Listing::of(board).unwrap().moves_left().iter().all(Option::is_some), "{file}");

    let is_new_obstacle = |&cell: &Cell| board.terrain(cell) == Terrain::Obstacle && !board.is_locked(cell);
    let obstacles = board.size().cells().filter(is_new_obstacle).count();
    assert!(request.obstacles.is_none_or(|wanted| wanted == obstacles), "{file}");
    assert!(board.same_rules(&request.base) && board.size() == request.size(), "{file}");
    assert_locks_are_kept(&request.base, board);

    let takes_as_many =
        |other: &Board| other.lack().is_none() && Listing::within(other, moves).fewest_moves() == Some(moves);
    for ingredient in Ingredient::ALL {
        let without = without(board, ingredient);
        if request.with.contains(ingredient) {
            assert!(!takes_as_many(&without), "{ingredient:?} {file}");
        } else if request.base.locks().is_empty() && !request.varies {
            assert_eq!(without, *board, "{ingredient:?}");
        }
    }
    if request.helpers > 0 {
        let mut alone = board.clone();
        alone.remove_pieces(|piece, _| matches!(piece, Piece::Helper(_)));
        assert!(board.pieces().helpers.len() == request.helpers && !takes_as_many(&alone), "{file}");
        assert!(
            solutions
                .iter()
                .flat_map(|all| &all.distinct)
                .all(|robots| robots[1..].iter().any(|moves| !moves.is_empty())),
            "{file}"
        );
    }
}

fn without(board: &Board, ingredient: Ingredient) -> Board {
    let letters = match ingredient {
        Ingredient::Rough => "~",
        Ingredient::Pit => "*",
        Ingredient::Arrow => "^v<>",
        Ingredient::Mirror => r"/\",
        Ingredient::Portal => "123456789",
        Ingredient::Gem => "$",
        Ingredient::Key => "KL",
        Ingredient::Cracked => "%",
        Ingredient::Gate => "=",
        Ingredient::Wall | Ingredient::Block => "",
    };
    let mut without = board.clone();
    without.remove_pieces(|piece, _| ingredient == Ingredient::Block && matches!(piece, Piece::Block(_)));
    without.edit_grid(|grid| {
        for cell in board.size().cells() {
            if ingredient == Ingredient::Wall {
                grid.set(cell, Tile::of(board.terrain(cell)));
            } else if letters.contains(char::from(board.terrain(cell).letter())) {
                grid.set(cell, grid[cell].with_terrain(Terrain::Floor));
            }
        }
    });
    without
}

#[test]
fn each_ingredient_matters() {
    for (seed, ingredient) in (0..).zip(Ingredient::ALL) {
        let boards = checked_boards(&Request { with: [ingredient].into_iter().collect(), ..request(8, 7, 8, seed) });
        assert_eq!(boards[0].grid().specials().contains(Terrain::Portal(1)), ingredient == Ingredient::Portal);
    }
}

#[test]
fn any_mix_of_ingredients_and_rules_is_honoured() {
    for seed in 0..14 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let with: Ingredients = rng.choose_multiple(Ingredient::ALL, 1 + seed as usize % 3).into_iter().collect();
        let mut request = Request { with, ..request(7, 7, 6, seed) };
        let setup = &mut request.base.setup;
        setup.finish = [Finish::Stop, Finish::Pass][seed as usize % 2];
        setup.edge = [Rim::Wall, Rim::Fall, Rim::Wrap][rng.usize(..3)];
        setup.portals = [AfterJump::SlideOn, AfterJump::Halt][rng.usize(..2)];
        setup.must_turn = seed % 5 == 0;
        request.wanted.no_traps = seed % 7 == 3;
        checked_boards(&request);
    }
}

#[test]
fn a_walk_is_a_maze() {
    let mut request = request(8, 8, 16, 1);
    request.base.setup.movement = Movement::Walk;
    checked_boards(&request);
    request.with.set(Ingredient::Rough, true);
    assert_eq!(request.validate(), Err(Impossible::RoughUnderWalk));
}

#[test]
fn symmetry_and_a_number_of_obstacles_are_honoured() {
    let ingredients = [None, Some(Ingredient::Wall), Some(Ingredient::Mirror), Some(Ingredient::Rough), None];
    for (seed, symmetry) in (0..12).zip(Symmetry::ALL.into_iter().cycle()) {
        let with = ingredients[seed as usize % 5].into_iter().collect();
        let mut request =
            Request { obstacles: (seed % 2 == 0).then_some(16), symmetry, with, ..request(10, 10, 7, seed) };
        request.wanted.no_traps = true;
        let board = &checked_boards(&request)[0];
        for &turn in symmetry.orientations(board.size()) {
            assert!(board.oriented(turn).grid() == board.grid(), "{}", show(board));
        }
    }
}

#[test]
fn a_level_has_long_slides_that_span_the_board_and_no_idle_obstacle() {
    for board in checked_boards(&Request { count: 4, ..request(14, 12, 20, 0) }) {
        let file = show(&board);
        let way = reference::solutions(&board).1.unwrap();
        let slides: Vec<_> = way.windows(2).map(|ends| ends[0].distance(ends[1])).collect();
        let span =
            |line: fn(&Cell) -> u16| way.iter().map(line).max().unwrap() - way.iter().map(line).min().unwrap() + 1;
        assert!(slides.iter().sum::<u16>() >= 70 && slides.iter().filter(|&&cells| cells == 1).count() <= 3, "{file}");
        assert!(
            span(|cell| cell.row) >= 9 && span(|cell| cell.col) >= 11 && reference::choices(&board) >= 17,
            "{file}"
        );

        let stops = reference::stops(&board);
        let is_met = |cell: Cell| Dir::ALL.into_iter().any(|dir| stops.contains_key(&cell.ahead(dir, 1)));
        assert!(board.size().cells().filter(|&cell| board.terrain(cell) == Terrain::Obstacle).all(is_met), "{file}");
    }
}

#[test]
fn helpers_are_needed_at_any_size() {
    checked_boards(&Request { helpers: 2, ..request(6, 6, 10, 0) });
    checked_boards(&Request { helpers: 1, with: [Ingredient::Portal].into_iter().collect(), ..request(7, 6, 7, 0) });
    let mut lunar_lockout = Request { helpers: 5, obstacles: Some(0), ..request(5, 5, 12, 0) };
    lunar_lockout.base.setup.edge = Rim::Fall;
    checked_boards(&lunar_lockout);
}

#[test]
fn helpers_at_the_board_games_size_get_its_layout() {
    let request = Request { helpers: 2, ..request(16, 16, 5, 0) };
    let gallery = Gallery::new(&request);
    generate(&request, &gallery, &Budget::default()).unwrap();
    let board = &gallery.boards()[0].board;
    assert!(has_its_goal_in_a_corner(board) && reference::team_moves(board) == Some(5), "{}", show(board));
}

fn has_its_goal_in_a_corner(board: &Board) -> bool {
    let is_walled = |dirs: [Dir; 2]| dirs.into_iter().any(|dir| board.grid().has_wall(board.ends().unwrap().1, dir));
    is_walled([Dir::Up, Dir::Down]) && is_walled([Dir::Left, Dir::Right])
}

#[test]
fn the_board_game_has_its_goal_in_a_corner() {
    for board in (0..200).map(|seed| board_game(4, seed)) {
        assert!(has_its_goal_in_a_corner(&board), "{}", show(&board));
        assert_eq!((board.pieces().robots().len(), board.terrain(Cell::new(7, 8))), (5, Terrain::Obstacle));
    }
}

#[test]
fn rising_levels_are_spread_evenly() {
    let mut by_moves = Request { count: 5, rising: true, ..request(9, 8, 0, 0) };
    by_moves.wanted.moves = Some(MoveRange { min: 3, max: 11 });
    let moves: Vec<_> = checked_boards(&by_moves).iter().map(|board| reference::moves(board).unwrap()).collect();
    assert_eq!(moves, [3, 5, 7, 9, 11]);

    let difficulty = Some(DifficultyRange { min: 4.0, max: 16.0 });
    let by_difficulty = Request { wanted: Requirements { difficulty, ..Default::default() }, count: 4, ..by_moves };
    for (board, bits) in checked_boards(&by_difficulty).iter().zip([4.0, 8.0, 12.0, 16.0]) {
        let chance = Listing::of(board).unwrap().solutions(board).unwrap().chance;
        assert!((-chance.log2() - bits).abs() < 0.51, "{}", show(board));
    }
}

#[test]
fn a_difficulty_goes_with_moves_and_with_helpers() {
    let mut easy = request(9, 9, 10, 0);
    easy.wanted.difficulty = Some(DifficultyRange { min: 5.0, max: 7.0 });
    checked_boards(&easy);
    let difficulty = Some(DifficultyRange { min: 14.0, max: 15.0 });
    checked_boards(&Request {
        wanted: Requirements { difficulty, ..Default::default() },
        helpers: 1,
        ..request(6, 6, 0, 0)
    });
}

#[test]
fn a_cave_is_filled_within_its_outline() {
    let mut cave = boards::with_fields(
        "..DDDDDD.. .D......D. D........D D...D....D D........D D........D .D......D. ..DDDDDD..",
        "",
    );
    let walls = outline(&cave);
    cave.set_locks(|cell| walls.contains(cell));
    assert_eq!(cave.locks().count(), 24);
    let with = [Ingredient::Gem].into_iter().collect();
    for board in checked_boards(&Request { base: cave.clone(), with, count: 3, ..request(1, 1, 9, 0) }) {
        let corners = [(0, 0), (0, 1), (1, 0), (0, 8), (0, 9), (1, 9), (6, 0), (7, 0), (7, 1), (6, 9), (7, 8), (7, 9)];
        for cell in corners.map(|(row, col)| Cell::new(row, col)) {
            assert!(board.grid()[cell] == Tile::FLOOR && board.pieces().at(cell).is_none(), "{}", show(&board));
        }
    }
}

#[test]
fn locked_cells_and_their_pieces_never_change() {
    let mut met = 0;
    for (seed, mut base) in (0..).zip(boards::mixed(400, 8, 2).filter(|board| board.size().count() >= 42).take(16)) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let locked: HashSet<_> = base.size().cells().filter(|_| rng.u8(..5) == 0).collect();
        base.set_locks(|cell| locked.contains(&cell));
        let with =
            rng.choose_multiple([Ingredient::Wall, Ingredient::Portal, Ingredient::Block], 1).into_iter().collect();
        let request = Request { base, with, varies: seed % 4 == 3, ..request(1, 1, 4, seed) };
        // Not all of these can be met, and a near miss must keep the locks too.
        let gallery = Gallery::new(&request);
        let budget = Budget::default();
        std::thread::scope(|scope| {
            let run = scope.spawn(|| generate(&request, &gallery, &budget));
            crate::support::eventually("some attempts", || run.is_finished() || gallery.failed_attempts() >= 2);
            budget.cancel();
        });
        if let Some(found) = gallery.best() {
            assert_locks_are_kept(&request.base, &found.board);
        }
        for found in gallery.boards() {
            assert_meets(&found.board, &request, 0, 4);
            met += 1;
        }
    }
    assert!(met >= 6, "{met}");
}

#[test]
fn a_locked_robot_and_goal_stay_and_so_does_a_locked_wall() {
    let mut base = boards::board("R......./......../......../......../....G.../......../........");
    base.edit_grid(|grid| grid.set(Cell::new(0, 0), Tile::FLOOR.with_wall(Side::Right, true)));
    base.set_locks(|cell| [Cell::new(0, 0), Cell::new(4, 4)].contains(&cell));
    for finish in [Finish::Stop, Finish::Pass] {
        base.setup.finish = finish;
        let board = &checked_boards(&Request { base: base.clone(), ..request(1, 1, 9, 0) })[0];
        assert_eq!(board.pieces(), base.pieces());
    }
}

#[test]
fn a_variation_keeps_much_of_its_board_and_has_another_solution() {
    let plain = request(11, 10, 12, 0);
    let original = checked_boards(&plain).remove(0);
    let obstacles = |board: &Board| -> HashSet<_> {
        board.size().cells().filter(|&cell| board.terrain(cell) == Terrain::Obstacle).collect()
    };
    for board in checked_boards(&Request { base: original.clone(), varies: true, count: 3, ..plain }) {
        assert!(2 * obstacles(&board).intersection(&obstacles(&original)).count() >= obstacles(&original).len());
        assert_ne!(reference::solutions(&board).1, reference::solutions(&original).1);
    }
}

/// The hardest board so far, once it has `moves`.
fn hardest_with(moves: u32, request: &Request) -> Board {
    let gallery = Gallery::new(request);
    let budget = Budget::default();
    std::thread::scope(|scope| {
        scope.spawn(|| generate(request, &gallery, &budget));
        let is_long = || gallery.boards().first().and_then(|found| found.rating.moves()) >= Some(moves);
        crate::support::eventually("so many moves", is_long);
        budget.cancel();
    });
    let found = gallery.boards().remove(0);
    assert_meets(&found.board, request, 0, found.rating.moves().unwrap());
    found.board
}

#[test]
fn the_hardest_board_meets_the_other_options() {
    let wanted = Requirements { unique: true, no_traps: true, ..Default::default() };
    let mut record = Request { wanted, hardest: true, obstacles: Some(3), ..Request::new(Size::clamped(7, 6), 0) };
    record.base.setup.finish = Finish::Pass;
    assert_eq!(reference::moves(&hardest_with(11, &record)), Some(11));

    let any = Request { hardest: true, ..Request::new(Size::clamped(8, 8), 0) };
    hardest_with(28, &any);
    hardest_with(14, &Request { with: [Ingredient::Key].into_iter().collect(), ..any });
    hardest_with(10, &Request { hardest: true, helpers: 2, ..Request::new(Size::clamped(5, 5), 0) });
}

#[test]
fn a_board_with_no_room_is_refused_or_comes_to_nothing() {
    let mut full = request(3, 3, 2, 0);
    full.base.set_locks(|_| true);
    assert!(matches!(full.validate(), Err(Impossible::Crowded { free: 0, .. })));
    assert_eq!(reference::moves(&checked_boards(&request(1, 1, 0, 0))[0]), Some(0));
    assert_eq!(reference::moves(&checked_boards(&request(1, 2, 1, 0))[0]), Some(1));
}
