//! The board game in the window.

use egui::accesskit::Role;
use egui::{Event, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use ricochet::board::{Board, Cell, Dir, Orientation, Piece, RobotColour, Target, TargetColour};
use ricochet::editor::game::Phase;
use ricochet::editor::jobs::Lane;
use ricochet::editor::{Command, Input};
use ricochet::generate::board_game;
use ricochet::search::{self, Budget, Move};

use crate::support::boards::board;
use crate::support::headless::Headless;
use crate::support::window::Window;

fn click(window: &mut Window, cell: Cell, button: PointerButton) {
    window.drag((cell.row, cell.col), (cell.row, cell.col), button);
}

fn fewest_moves(board: &Board) -> u32 {
    search::solve(board, &Budget::default()).unwrap().best().unwrap().move_count()
}

/// The cell of each robot, in the order of their colours.
fn robots(board: &Board) -> Vec<(RobotColour, Cell)> {
    let mut robots: Vec<_> = board.colours().iter().copied().zip(board.pieces().robots()).collect();
    robots.sort();
    robots
}

fn robots_after(board: &Board, moves: &[Move]) -> Vec<(RobotColour, Cell)> {
    let mut robots = robots(board);
    for step in moves {
        robots.iter_mut().find(|(colour, _)| *colour == board.colour_of(step.robot)).unwrap().1 = step.to;
    }
    robots
}

/// Picks each robot with a click, and moves it with a key.
fn play(window: &mut Window, moves: &[Move]) {
    for step in moves {
        click(window, step.from, PointerButton::Primary);
        window.keys(&format!("{:?}", step.dir));
        window.finish_animation();
    }
}

fn free_target(board: &Board, is_for_any: bool) -> Target {
    let is_wanted = |target: &&Target| {
        (target.colour == TargetColour::Any) == is_for_any && board.pieces().at(target.cell).is_none()
    };
    *board.targets().iter().find(is_wanted).unwrap()
}

#[test]
fn three_rounds_are_played_one_after_another() {
    let mut window = Window::showing(&board_game(3, 7));
    for round in 0..3 {
        let before = window.editor().board().clone();
        let target = free_target(&before, round == 1);
        let takers = before.robots_for(target.colour).unwrap();
        let fewest = takers.iter().map(|&robot| fewest_moves(&before.aimed(target, robot))).min().unwrap();
        window.assert_shows(&format!("at {}: {fewest} move", target.cell));

        click(&mut window, target.cell, PointerButton::Primary);
        let aimed = window.editor().board().clone();
        assert_eq!((aimed.pieces().goal, fewest_moves(&aimed)), (Some(target.cell), fewest));
        assert!(round == 1 || TargetColour::Of(aimed.colour_of(0)) == target.colour);
        assert_eq!((robots(&aimed), aimed.grid()), (robots(&before), before.grid()));

        let mut moves = window.editor().document().route().unwrap().path.moves.clone();
        if round == 2 {
            // The player's own way: a robot that the solution has no use for is moved first.
            let idle = (1..4).rfind(|&robot| moves.iter().all(|step| step.robot != robot)).unwrap();
            window.keys("F5");
            click(&mut window, aimed.pieces().robots()[usize::from(idle)], PointerButton::Primary);
            window.keys("Up");
            play(&mut window, &moves);
            moves = window.editor().play().unwrap().moves_made().to_vec();
            assert!(window.editor().play().unwrap().is_won() && moves.len() as u32 > fewest);
        }
        window.click("Next round");
        assert_eq!(robots(window.editor().board()), robots_after(&aimed, &moves));
        window.keys("Ctrl+Z");
        assert_eq!(*window.editor().board(), aimed);
        window.keys("Ctrl+Y");
    }
}

#[test]
fn a_click_puts_down_a_corner_with_its_target() {
    let mut window = Window::showing(&board("R..../...../...../....G"));
    let walls = |window: &Window| Dir::ALL.map(|dir| window.editor().board().grid().has_wall(Cell::new(1, 2), dir));
    window.keys("Shift+Q Shift+Q");
    let corner = window.pos(1, 2) + vec2(20.0, 20.0);
    window.drag_between(corner, corner);
    let green = Target { cell: Cell::new(1, 2), colour: TargetColour::Of(RobotColour::Green) };
    assert_eq!((window.editor().board().targets(), walls(&window)), (&[green][..], [false, true, false, true]));
    window.assert_shows("The green target at (1, 2): no robot is green");
    window.drag_between(corner, corner);
    assert_eq!(walls(&window), [false, true, true, false]);

    window.keys("1");
    click(&mut window, green.cell, PointerButton::Primary);
    window.assert_shows("No robot is green.");
    click(&mut window, green.cell, PointerButton::Secondary);
    assert_eq!(window.editor().board().targets(), []);
}

#[test]
fn any_robot_gets_any_colour_and_becomes_the_one() {
    let mut start = board("R..../....G");
    for (index, col) in [2, 3].into_iter().enumerate() {
        start.place(Piece::Helper(index), Cell::new(0, col)).unwrap();
    }
    let mut window = Window::showing(&start);
    window.keys("D");
    window.click("Red at (0, 3)");
    window.harness.get_by_role_and_label(Role::RadioButton, "Red at (0, 3)").click();
    window.settle();
    window.click("Close");
    click(&mut window, Cell::new(0, 2), PointerButton::Secondary);
    let edited = window.editor().board();
    assert_eq!(edited.colours(), [RobotColour::Red, RobotColour::Cyan]);
    assert_eq!(edited.pieces().robots(), [Cell::new(0, 3), Cell::new(0, 0)]);
    window.assert_shows("Move 1: red goes");
}

#[test]
fn the_window_says_where_turning_changes_the_answer() {
    let mut straight = board("R..G/....");
    straight.setup.must_turn = true;
    let window = Window::showing(&straight);
    window.assert_shows("3 moves");
    window.assert_shows("1 move without the rule that the robot must turn");
}

#[test]
fn a_practice_hides_the_answer_until_the_bid_is_played_out() {
    let mut window = Window::showing(&board_game(3, 7));
    window.send(Input::SetLeastMoves(5));
    window.keys("F4");
    let mut dealt = Vec::new();
    for round in 1..=3 {
        let aimed = window.editor().board().clone();
        let best = window.editor().findings().route().unwrap().path.clone();
        dealt.push(aimed.pieces().goal);
        assert!(best.move_count() >= 5 && dealt.iter().filter(|&&goal| goal == aimed.pieces().goal).count() == 1);
        window.assert_shows(&format!("PRACTICE, ROUND {round}"));
        let secret = format!("{} moves", best.move_count());
        let tells = |window: &Window| window.shows(&secret);
        assert!(!tells(&window) && window.editor().overlays().targets.is_none());
        click(&mut window, Cell::new(0, 0), PointerButton::Primary);
        window.keys("Up Down H");
        assert!(window.editor().play().unwrap().moves_made().is_empty() && !tells(&window));

        match round {
            1 => {
                window.event(Event::Text(format!("{}7", best.move_count())));
                window.keys("Backspace");
                window.keys("Enter");
                play(&mut window, &best.moves);
                window.assert_shows("You found the best.");
            }
            2 => {
                window.click("Bid 4");
                play(&mut window, &best.moves);
                window.assert_shows("more than your bid");
            }
            _ => {
                window.click("Show the best");
                window.finish_animation();
                window.assert_shows("You did not solve it.");
            }
        }
        window.assert_shows(&format!("Best: {secret}"));
        window.assert_shows(&format!("Bids made: 1 of {round}"));
        window.send(Input::SetLeastMoves(if round == 3 { 1 } else { 5 }));
        window.click("Next round");
        let is_scattered = window.shows("so the robots have moved");
        assert!(is_scattered || robots(window.editor().board()) == robots_after(&aimed, &best.moves));
        assert!(round < 3 || !is_scattered);
    }
    window.keys("F4");
    assert!(window.editor().practice().is_none() && window.editor().play().is_none());
}

#[test]
fn in_a_practice_any_robot_may_take_the_target_for_any() {
    // The robot needs two moves. The helper is in line with the target, and must go round to have turned.
    let mut start = board("R..../...../.....");
    start.place(Piece::Helper(0), Cell::new(2, 2)).unwrap();
    start.place_target(Cell::new(2, 4), TargetColour::Any).unwrap();
    start.setup.must_turn = true;
    let mut window = Window::showing(&start);
    window.keys("F4");
    window.click("Bid 3");
    click(&mut window, Cell::new(2, 2), PointerButton::Primary);
    window.keys("Right");
    window.assert_shows("1 of 3 moves");
    window.keys("Up Down");
    window.assert_shows("You made your bid, in 3.");
    window.assert_shows("Best: 2 moves");
}

#[test]
fn a_board_is_built_from_four_kept_quarters() {
    let own_set = board_game(3, 11);
    let mut window = Window::showing(&own_set);
    for (place, name) in [("Top left", "One"), ("Top right", "Two"), ("Bottom right", "Three"), ("Bottom left", "one")]
    {
        window.send(Command::KeepQuarter);
        window.click(place);
        window.event(Event::Text(name.to_owned()));
        window.keys("Enter");
        window.assert_shows(&format!("Kept the quarter {name}"));
    }
    assert_eq!(window.folder.list("data/quarters"), ["one-2.ron", "one.ron", "three.ron", "two.ron"]);

    window.folder.write("data/quarters/junk.ron", "(version: 1, rows: [\"...\"])");
    window.send(Command::NewFromQuarters);
    window.assert_shows("junk.ron: a 3x1 board is no quarter");
    // Each goes one place further than it was, which turns the whole board.
    for name in ["one", "One", "Two", "Build the board", "Three", "Build the board"] {
        window.click(name);
    }
    let built = window.editor().board();
    let turned = own_set.oriented(Orientation::CLOCKWISE);
    assert_eq!((built.grid(), built.targets().len()), (turned.grid(), 17));
    assert!(turned.targets().iter().all(|target| built.targets().contains(target)));
    assert!(built.setup.must_turn && built.colours().len() == 4 && window.editor().findings().route().is_some());

    window.send(Command::NewFromQuarters);
    window.click("Move Two to the trash");
    assert!(!window.shows("Two") && window.folder.path(".trash/two.ron").exists());
}

#[test]
fn a_deal_that_is_called_off_leaves_the_round_as_it_was() {
    let (mut desk, _folder) = Headless::showing(&board_game(3, 7));
    desk.input(Command::TogglePractice);
    let round = desk.board().clone();
    let _hold = desk.hold(Lane::Task);
    desk.send(Command::DealAnother);
    desk.send(Command::Cancel);
    let practice = desk.practice().unwrap();
    assert_eq!((practice.phase, practice.finished, desk.board()), (Phase::Thinking, 0, &round));
    desk.send(Command::DealAnother);
    desk.send(Command::TogglePractice);
    assert!(desk.practice().is_none() && desk.busy().is_none());
}
