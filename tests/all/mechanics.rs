//! Portals, arrows, mirrors, gems, keys, cracking ice, gates, blocks and the rim, held to the reference in any mix.

use std::collections::HashMap;
use std::sync::Arc;

use fastrand::Rng;
use ricochet::analysis::{Findings, Topic};
use ricochet::board::{Board, Cell, Dir, Orientation, Portals, Size, Terrain};
use ricochet::rules::{Action, Event, NoMove, Rules};
use ricochet::search::space::{Scope, Space};
use ricochet::search::{self, Budget, Halt, Outcome, Solver};

use crate::support::boards::{self, show, with_fields};
use crate::support::brute::{self, Listing};
use crate::support::rulebook::{self, State};

fn solve(board: &Board) -> Outcome {
    search::solve(board, &Budget::default()).unwrap()
}

fn first_move(board: &Board, dir: Dir) -> (Result<Cell, NoMove>, Vec<Event>) {
    let rules = Rules::new(board);
    let mut events = Vec::new();
    let played = rules.play(&rules.start(board.pieces()).unwrap(), Action { robot: 0, dir }, &mut events);
    (played.map(|position| position.robots()[0]), events)
}

#[test]
fn a_move_tells_its_segments_and_events() {
    let cell = Cell::new;
    let bent = with_fields(r"...\. .1... ...1.", "robot: (0, 0), goal: (2, 1)");
    let expected = [
        Event::Slide { from: cell(0, 0), to: cell(0, 3), dir: Dir::Right },
        Event::Slide { from: cell(0, 3), to: cell(2, 3), dir: Dir::Down },
        Event::Jump { from: cell(2, 3), to: cell(1, 1) },
        Event::Slide { from: cell(1, 1), to: cell(2, 1), dir: Dir::Down },
    ];
    assert_eq!(first_move(&bent, Dir::Right), (Ok(cell(2, 1)), expected.to_vec()));
    assert_eq!(solve(&bent).path().unwrap().cell_count(), 7);

    let kicked = with_fields("...*.", "robot: (0, 0), goal: (0, 4), blocks: [(0, 1)]");
    let expected = [
        Event::Kick { block: cell(0, 1) },
        Event::Slide { from: cell(0, 1), to: cell(0, 3), dir: Dir::Right },
        Event::Fall { cell: cell(0, 3), over_rim: None },
        Event::Change { cell: cell(0, 3), before: Terrain::Pit, after: Terrain::Floor },
    ];
    assert_eq!(first_move(&kicked, Dir::Right), (Ok(cell(0, 0)), expected.to_vec()));

    for (rows, rules, why) in [
        (".>.<", "", NoMove::Endless),
        ("....", "edge: Wrap", NoMove::Endless),
        ("....", "edge: Fall", NoMove::Fell),
        (".%<.", "", NoMove::Fell),
        ("..<.", "", NoMove::Blocked),
        (".L..", "", NoMove::Blocked),
    ] {
        assert_eq!(
            first_move(&with_fields(rows, &format!("robot: (0, 0), {rules}")), Dir::Right).0,
            Err(why),
            "{rows}"
        );
    }
}

#[test]
fn random_play_agrees_with_the_reference_move_by_move() {
    let mut moves = 0;
    for (seed, board) in (0..).zip(boards::mixed(4000, 7, 3)) {
        let rng = &mut Rng::with_seed(seed);
        let rules = Rules::new(&board);
        let mut position = rules.start(board.pieces()).unwrap();
        let mut state = State::start(&board);
        for _ in 0..30 {
            assert_eq!(rules.is_solved(&position), state.is_solved(&board), "{}", show(&board));
            if state.is_solved(&board) && board.pieces().goal.is_none() {
                break;
            }
            let action = Action { robot: rng.u8(..state.robots.len() as u8), dir: Dir::ALL[rng.usize(..4)] };
            let expected = rulebook::play(&board, &state, action.robot.into(), action.dir);
            let played = rules.play(&position, action, &mut ()).ok();
            assert_eq!(played.is_some(), expected.is_some(), "{action:?} from {state:?} on {}", show(&board));
            let (Some(next), Some((expected, _))) = (played, expected) else { continue };
            let shown = rules.board_in(&next, &board);
            assert_eq!(
                (next.robots(), &shown.pieces().blocks),
                (&expected.robots[..], &expected.blocks),
                "{}",
                show(&board)
            );
            assert!(board.size().cells().all(|cell| shown.terrain(cell) == expected.terrain(&board, cell)));
            position = next;
            state = expected;
            moves += 1;
        }
    }
    assert!(moves > 20_000, "{moves}");
}

#[test]
fn every_mix_is_solved_in_the_fewest_moves_and_has_its_stops() {
    let mut solved = 0;
    for board in boards::mixed(2500, 6, 2).chain(boards::bending(1500, 14)) {
        let (Some(listing), Some(stops)) = (Listing::of(&board), brute::stops(&board)) else { continue };
        let outcome = solve(&board);
        assert_eq!(outcome.move_count(), listing.fewest_moves(), "{}", show(&board));
        if let Some(path) = outcome.path() {
            assert!(brute::solves(&board, path), "{}", show(&board));
            assert_eq!(path.cell_count(), brute::follow(&board, path).unwrap().1, "{}", show(&board));
            let dirs = Some(path.moves.iter().map(|step| step.dir).collect());
            assert!(board.has_helpers() || dirs == listing.first_solution(), "{}", show(&board));
            solved += usize::from(path.move_count() > 1);
        }

        let findings = Findings::new(board.clone(), None);
        findings.work_out(Topic::Stops, &Budget::default()).unwrap();
        let survey = findings.survey().unwrap();
        let found: HashMap<_, _> = survey.stops.cells().map(|cell| (cell, survey.stops.distances().at(cell))).collect();
        assert_eq!(found, stops, "{}", show(&board));
        for (&cell, &distance) in stops.iter().take(3) {
            assert_eq!(
                survey.stops.path_to(&survey.rules, cell, &Budget::default()).unwrap().unwrap().move_count(),
                distance
            );
        }
    }
    assert!(solved > 500, "{solved}");
}

#[test]
fn the_tuned_searches_agree_with_the_one_definition_of_a_move() {
    for board in boards::many(600, 6, 2).chain(boards::many(600, 12, 0)).chain(boards::bending(600, 12)) {
        let rules = Arc::new(Rules::new(&board));
        let mut space = Space::new(Arc::clone(&rules), rules.start(board.pieces()).unwrap(), Scope::PLAY);
        space.explore(&Budget::default(), |space| !space.solved().is_empty()).unwrap();
        assert_eq!(space.solved().first().map(|&id| space.depth(id)), solve(&board).move_count(), "{}", show(&board));
    }
}

#[test]
fn turning_or_flipping_any_board_keeps_its_moves_and_its_likeness() {
    for board in boards::mixed(500, 6, 1).filter(|board| Listing::of(board).is_some()) {
        for turned in Orientation::all().map(|turn| board.oriented(turn)) {
            assert_eq!(solve(&turned).move_count(), solve(&board).move_count(), "{}", show(&board));
            assert_eq!(turned.likeness(), board.likeness(), "{}", show(&board));
        }
    }
    let likeness = |rows, rules| with_fields(rows, rules).likeness();
    assert_eq!(likeness("1122", ""), likeness("7733", ""));
    assert!(likeness("1122", "") != likeness("1212", "") && likeness("1122", "") != likeness("1122", "edge: Wrap"));
}

#[test]
fn hundreds_of_gems_end_at_a_true_bound_and_the_search_carries_on() {
    let lane = with_fields(&format!(".{}", "$".repeat(300)), "robot: (0, 0), movement: Walk");
    assert_eq!(solve(&lane).move_count(), Some(300));

    let field =
        with_fields(&format!(".{}", vec!["$".repeat(20); 20].join(" ").split_off(1)), "robot: (0, 0), movement: Walk");
    let bound = |mib| match search::solve(&field, &Budget::default().with_memory_mib(mib)) {
        Ok(Outcome::GaveUp { at_least, why: Halt::OutOfMemory, .. }) => at_least,
        other => panic!("{other:?}"),
    };
    assert!(2 < bound(1) && bound(1) < bound(8) && bound(8) < 399);

    let corner = with_fields(".$$$ $$$$ $$$$ $$$$", "robot: (0, 0), movement: Walk");
    let mut solver = Solver::of(&corner).unwrap();
    assert_eq!(solver.run(14, &Budget::default(), &|_| ()), Ok(None));
    assert_eq!(solver.run(15, &Budget::default().with_memory_mib(0), &|_| ()), Err(Halt::OutOfMemory));
    assert_eq!(solver.run(15, &Budget::default(), &|_| ()).unwrap().as_ref(), solve(&corner).path());
}

#[test]
fn no_edit_makes_a_third_portal() {
    let mut board = with_fields("1.1..... 2.......", "");
    let pair = board.copy(Size::clamped(3, 1).area());
    board.paste(&pair, (0, 4));
    board.paint(Cell::new(1, 2), Terrain::Portal(2));
    board.paint(Cell::new(1, 4), Terrain::Portal(2));
    assert_eq!(board, with_fields("1.1.3.3. 2.2.4...", ""));
    assert_eq!(Portals::of(board.grid()).next_digit(), Some(4));

    let mut full = with_fields("112233445566778899...", "");
    full.paste(&pair, (0, 18));
    assert_eq!(full, with_fields("112233445566778899...", ""));
}

#[test]
fn nothing_solves_a_draft() {
    for (rows, fields) in [(".K..", "finish: Pass"), (".>..", "finish: Pass"), (".K..", "finish: Stop")] {
        let draft = with_fields(rows, &format!("robot: (0, 0), {fields}"));
        assert_eq!(first_move(&draft, Dir::Right).0, Ok(Cell::new(0, 3)), "{rows} {fields}");

        let findings = Findings::new(draft, None);
        findings.work_out(Topic::Stops, &Budget::default()).unwrap();
        assert!(findings.route().is_none(), "{rows} {fields}");
        let survey = findings.survey().unwrap();
        let tree = search::SearchTree::of_stops(&survey.stops, &survey.rules, None, &Budget::default()).unwrap();
        assert!(!tree.has_found_target() && tree.nodes().len() == survey.stops.count(), "{rows} {fields}");
    }
}
