//! The board game below the window: dealing, targets, rounds and quarters.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use ricochet::analysis::{Findings, Topic, Verdict, needs_at_least, path_in_words};
use ricochet::board::RobotColour::{Blue, Green, Red};
use ricochet::board::{
    Board, Cell, Corner, Dir, NoNextRound, NoRobot, Orientation, Piece, QuarterError, RobotColour, Size, Target,
    TargetColour,
};
use ricochet::format::read_str;
use ricochet::generate::board_game;
use ricochet::search::{self, Budget, Path};
use serde_json::json;

use crate::support::boards::{self, board, random_cell, show, with_fields};
use crate::support::brute::{self, Listing};
use crate::support::program::Folder;

/// The board with its goal on `target` and robot `number` first, made from its file's fields alone.
fn plainly_aimed(board: &Board, target: Target, number: usize) -> Board {
    let mut pieces = board.pieces().clone();
    let mut robots = pieces.robots();
    robots.swap(0, number);
    pieces.robot = Some(robots.remove(0));
    pieces.helpers = robots;
    pieces.goal = Some(target.cell);
    Board::new(board.grid().clone(), pieces, board.setup.clone()).unwrap()
}

/// Boards of every kind with three targets, some with no goal.
fn with_targets() -> impl Iterator<Item = Board> {
    (0..).zip(boards::many(350, 5, 2).chain(boards::mixed(350, 4, 2))).map(|(seed, mut board)| {
        let rng = &mut Rng::with_seed(seed);
        board.setup.must_turn = rng.bool();
        board.set_colour(0, RobotColour::ALL[rng.usize(..4)]);
        for colour in [TargetColour::Any, TargetColour::Of(board.colour_of(0)), TargetColour::Of(board.colour_of(1))] {
            board.place_target(random_cell(board.size(), rng), colour).unwrap();
        }
        board.remove_pieces(|piece, _| piece == Piece::Goal && seed % 2 == 0);
        board
    })
}

#[test]
fn every_target_takes_the_fewest_moves_of_any_robot_that_may_go() {
    let mut by_helpers = 0;
    for board in with_targets() {
        let findings = Findings::new(board.clone(), None);
        findings.work_out(Topic::Targets, &Budget::default()).unwrap();
        assert!(findings.is_settled(Topic::Targets));
        for (index, &target) in board.targets().iter().enumerate() {
            let may_go = |&number: &usize| {
                [TargetColour::Any, TargetColour::Of(board.colours()[number])].contains(&target.colour)
            };
            let fewest = |board: &Board| {
                let of = |number| {
                    Some(
                        Listing::of(&plainly_aimed(board, target, number))?.fewest_moves().map(|moves| (moves, number)),
                    )
                };
                let each: Option<Vec<_>> = (0..board.colours().len()).filter(may_go).map(of).collect();
                Some(each?.into_iter().flatten().min())
            };
            let Ok(answer) = findings.targets().unwrap().get(index).unwrap() else {
                assert!(!(0..board.colours().len()).any(|number| may_go(&number)));
                continue;
            };
            let mut waived = board.clone();
            waived.setup.must_turn = false;
            let Some((best, without)) = fewest(&board).zip(fewest(&waived)) else { continue };
            let moves = best.map(|(moves, _)| moves);
            assert_eq!(answer.outcome.move_count(), moves, "{target} {}", show(&board));
            assert_eq!(answer.without_turning, without.map(|(moves, _)| moves).filter(|&fewer| Some(fewer) != moves));
            for bar in 0..5 {
                let is_so = moves.is_none_or(|moves| moves >= bar);
                assert_eq!(needs_at_least(&board, target, bar, &Budget::default()), Ok(Ok(is_so)));
            }

            let Some((_, number)) = best else { continue };
            assert_eq!(usize::from(answer.robot), number, "{target} {}", show(&board));
            let mut path = answer.outcome.path().unwrap().clone();
            for step in path.moves.iter_mut().filter(|step| [0, answer.robot].contains(&step.robot)) {
                step.robot = answer.robot - step.robot;
            }
            assert!(brute::solves(&plainly_aimed(&board, target, number), &path), "{target} {}", show(&board));
            by_helpers += usize::from(number > 0);
        }
    }
    assert!(by_helpers > 100, "{by_helpers}");
}

#[test]
fn a_target_out_of_reach_holds_up_no_other() {
    let mut board = boards::out_of_reach();
    board.place_target(Cell::new(30, 30), TargetColour::Of(board.colour_of(0))).unwrap();
    board.place_target(Cell::new(0, 59), TargetColour::Any).unwrap();
    board.place_target(Cell::new(5, 5), TargetColour::Of(Red)).unwrap();
    let findings = Findings::new(board, None);
    let budget = Budget::default().with_memory_mib(8).within(Duration::from_secs(600));
    assert!(findings.work_out(Topic::Targets, &budget).is_err() && !findings.is_settled(Topic::Targets));
    let verdict = |index| findings.targets().unwrap().verdict(index).unwrap();
    assert!(matches!(verdict(0), Ok(Verdict::Open { at_least: 3.., .. })));
    assert_eq!([verdict(1), verdict(2)], [Ok(Verdict::Moves(1)), Err(NoRobot::OfColour(Red))]);
}

#[test]
fn targets_change_no_figure_of_the_what_if_map() {
    for marked in with_targets().step_by(9).filter(|board| board.lack().is_none()) {
        let map = |board: &Board| {
            let findings = Findings::new(board.clone(), None);
            findings.work_out(Topic::WhatIf, &Budget::default()).unwrap();
            let figure = |cell| findings.what_if().unwrap().figure(board, findings.verdict().moves(), cell);
            board.size().cells().map(figure).collect::<Vec<_>>()
        };
        assert_eq!(map(&marked), map(&marked.unmarked()), "{}", show(&marked));
    }
}

#[test]
fn a_dealt_game_has_seventeen_targets_in_corners() {
    for seed in 0..200 {
        let board = board_game(3 + seed as usize % 2, seed);
        let kinds: HashSet<_> =
            board.targets().iter().map(|target| (target.colour, target.cell.row / 8, target.cell.col / 8)).collect();
        let of = |colour| kinds.iter().filter(|kind| kind.0 == colour).count();
        assert_eq!((board.targets().len(), of(TargetColour::Any)), (17, 1));
        assert!(RobotColour::GAME[..4].iter().all(|&colour| of(TargetColour::Of(colour)) == 4));
        for target in board.targets() {
            let walled: Vec<_> = Dir::ALL.into_iter().filter(|&dir| board.grid().has_wall(target.cell, dir)).collect();
            assert!(Corner::ALL.iter().any(|corner| corner.sides() == walled[..]), "{}", show(&board));
            assert!(!board.pieces().robots().contains(&target.cell));
        }
        let colours: HashSet<_> = board.colours().iter().collect();
        assert_eq!(colours, RobotColour::GAME[..4 + seed as usize % 2].iter().collect());
        let aim = board.target_at(board.ends().unwrap().1).unwrap();
        assert!(board.setup.must_turn && aim.colour == TargetColour::Of(board.colour_of(0)));
    }
}

#[test]
fn round_after_round_the_robots_stay_where_they_ended() {
    let mut board = board_game(3, 5);
    let cell_of = |board: &Board, colour| board.pieces().robots()[usize::from(board.robot_with(colour).unwrap())];
    for target in board.targets().to_vec() {
        let TargetColour::Of(colour) = target.colour else { continue };
        let aimed = board.aimed(target, board.robot_with(colour).unwrap());
        assert!(board.colours().iter().all(|&colour| cell_of(&aimed, colour) == cell_of(&board, colour)));
        let path = search::solve(&aimed, &Budget::default()).unwrap().path().unwrap().clone();
        board = aimed.next_round(&path.robots_after(&aimed.pieces().robots())).unwrap();
        assert_eq!(board.pieces().robots(), brute::follow(&aimed, &path).unwrap().0.pop().unwrap().robots);
        assert_eq!((cell_of(&board, colour), board.marks()), (target.cell, aimed.marks()));
    }
    let home = [Cell::new(0, 0)];
    assert_eq!(board.next_round(&home), Err(NoNextRound::OtherRobots));
    assert_eq!(with_fields("..", "robot: (0, 0), blocks: [(0, 1)]").next_round(&home), Err(NoNextRound::Blocks));
    assert_eq!(with_fields(".$", "robot: (0, 0)").next_round(&home), Err(NoNextRound::ChangingTiles));
}

#[test]
fn a_helper_takes_the_place_of_a_robot_that_is_missing() {
    let mut draft =
        with_fields("...", "helpers: [(0, 0), (0, 1)], colours: [Red, Green, Blue], targets: [((0, 2), Blue)]");
    assert_eq!(draft.robots_for(TargetColour::Of(Red)), Err(NoRobot::OfColour(Red)));
    let findings = Findings::new(draft.clone(), None);
    findings.work_out(Topic::Targets, &Budget::default()).unwrap();
    let answer = findings.targets().unwrap().get(0).unwrap().unwrap();
    assert_eq!(path_in_words(&draft, answer.outcome.path().unwrap()), "blue right");
    draft.make_the_robot(2);
    assert_eq!((draft.colours(), draft.pieces().robot), (&[Blue, Green][..], Some(Cell::new(0, 1))));
}

#[test]
fn moves_name_colours_only_on_a_board_that_has_them() {
    let words = |board: &Board| path_in_words(board, search::solve(board, &Budget::default()).unwrap().path().unwrap());
    let mut corridor = board("R..H..G/DDD.DDD");
    assert_eq!(words(&corridor), "helper 1 down, right");
    corridor.set_colour(0, Red);
    corridor.set_colour(1, Blue);
    assert_eq!(words(&corridor), "blue down, red right");
    assert_eq!(path_in_words(&corridor, &Path::default()), "");
}

#[test]
fn a_corner_comes_with_its_target_and_can_be_turned() {
    let mut board = board("R../.D./..G");
    let cell = Cell::new(1, 1);
    for (corner, colour) in Corner::ALL.into_iter().zip(TargetColour::all()) {
        board.place_corner(cell, corner, colour).unwrap();
        assert!(Dir::ALL.iter().all(|dir| board.grid().has_wall(cell, *dir) == corner.sides().contains(dir)));
        assert_eq!(board.targets(), [Target { cell, colour }]);
    }
}

#[test]
fn four_saved_quarters_make_the_board_again_in_any_turn() {
    let kept = |board: &Board, corner| read_str(&show(&board.quarter(corner).unwrap())).unwrap().board;
    let layout = |board: &Board| (board.grid().clone(), board.targets().iter().copied().collect::<HashSet<_>>());
    let random = (0..60).map(|seed| boards::random(Size::clamped(6, 6), 1, &mut Rng::with_seed(seed)));
    let bending = boards::bending(300, 4).filter(|board| board.size() == Size::clamped(4, 4));
    for board in (0..40).map(|seed| board_game(3, seed)).chain(random).chain(bending) {
        let [first, second, third, fourth] = &Corner::ALL.map(|corner| kept(&board, corner));
        assert_eq!(layout(&Board::of_quarters([first, second, third, fourth]).unwrap()), layout(&board));
        let turned = Board::of_quarters([fourth, first, second, third]).unwrap();
        assert_eq!(layout(&turned), layout(&board.oriented(Orientation::CLOCKWISE)), "{}", show(&board));
    }
}

#[test]
fn a_wall_on_a_seam_goes_with_its_target() {
    let mut table = Board::empty(Size::clamped(6, 6));
    let cell = Cell::new(1, 3);
    table.place_corner(cell, Corner::TopLeft, TargetColour::Any).unwrap();
    assert_eq!(table.quarter(Corner::TopLeft), Ok(Board::empty(Size::clamped(4, 4))));
    let quarter = table.quarter(Corner::TopRight).unwrap();
    assert!(quarter.grid().has_wall(quarter.targets()[0].cell, Dir::Down));

    assert_eq!(board("R.G").quarter(Corner::TopLeft), Err(QuarterError::Uneven(Size::clamped(3, 1))));
    assert_eq!(Board::of_quarters([&quarter, &quarter, &table, &quarter]), Err(QuarterError::Unequal));
}

#[test]
fn the_command_line_answers_for_each_target_in_order() {
    let table = |targets: &str| {
        let pieces = "robot: (0, 0), helpers: [(2, 3)], colours: [Red, Blue]";
        format!(r#"(version: 2, must_turn: true, rows: ["....", "...D", "...."], {pieces}, targets: [{targets}])"#)
    };
    let folder = Folder::with(&[
        ("game.ron", &table("((0, 0), Blue), ((0, 3), Red), ((2, 2), Any)")),
        ("odd.ron", &table("((0, 1), Green), ((0, 0), Blue)")),
        ("sealed.ron", r#"(version: 2, rows: [".D."], robot: (0, 0), targets: [((0, 2), Any)])"#),
        ("bare.txt", "R.G"),
    ]);
    let words = folder.run("solve --targets game.ron");
    let lines: Vec<_> = words.out.lines().collect();
    assert_eq!((words.status, lines.len()), (0, 3), "{words:?}");
    assert!(lines[0].starts_with("game.ron: blue (0, 0): 3 moves, "), "{words:?}");
    assert!(lines[1].ends_with("red right (1 move without the rule that the robot must turn)"), "{words:?}");
    assert_eq!(lines[2], "game.ron: any (2, 2): 2 moves, 5 cells: red down, red right");
    assert_eq!(folder.run("solve --targets --print moves game.ron").out, "3\n3\n2\n");

    let odd = folder.run("solve --targets --json odd.ron");
    let [error, blue] = &odd.json()[..] else { panic!("{odd:?}") };
    assert_eq!((odd.status, &error["message"], &error["target"]), (2, &json!("no robot is green"), &json!([0, 1])));
    assert_eq!((&blue["path"][2]["robot"], &blue["path"][2]["to"]), (&json!(1), &json!([0, 0])));
    assert_eq!(folder.run("solve --targets odd.ron").err, "error: odd.ron: green (0, 1): no robot is green\n");

    let sealed = folder.run("solve --targets --print moves sealed.ron");
    assert_eq!((sealed.status, &*sealed.out), (1, "-1\n"));
    assert_eq!(folder.run("solve --targets bare.txt").err, "error: bare.txt: the board has no targets\n");
    assert!(folder.run("solve game.ron").err.contains("--targets"));
    for command in ["solve", "inspect"] {
        assert!(folder.run(&format!("{command} game.ron --goal 0,3")).out.contains("(1 move without the rule"));
    }
}
