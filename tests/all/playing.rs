//! Play-testing with every mechanic, on the editor without its window.

use ricochet::board::{Board, Dir};
use ricochet::editor::jobs::Lane;
use ricochet::editor::{Command, Outlook};
use ricochet::picture::Point;
use ricochet::rules::Setback;

use crate::support::boards::{self, rows_of, show, with_fields};
use crate::support::headless::{Headless, at};
use crate::support::program::Folder;
use crate::support::rulebook::{self, State};

fn playing(board: &Board) -> (Headless, Folder) {
    let (mut desk, folder) = Headless::showing(board);
    desk.input(Command::TogglePlay);
    (desk, folder)
}

/// Gives a command, and returns for each frame of its animation the tiles and the last piece's place.
fn watch(desk: &mut Headless, command: Command) -> Vec<(String, Point)> {
    desk.input(command);
    let mut frames = Vec::new();
    while desk.is_animating() {
        desk.tick(frames.len() as f64 / 500.0);
        frames.push((rows_of(desk.shown_board()), desk.play().unwrap().figures().last().unwrap().place));
    }
    frames
}

fn tiles_in_turn(frames: &[(String, Point)]) -> Vec<&str> {
    let mut tiles: Vec<_> = frames.iter().map(|(tiles, _)| &**tiles).collect();
    tiles.dedup();
    tiles
}

#[test]
fn a_move_is_shown_along_its_bends_and_jumps_and_tiles_change_as_they_are_passed() {
    let (mut desk, _folder) = playing(&with_fields(r".$%\ 1..$ =..1 ...$", "robot: Some((0, 0))"));
    let frames = watch(&mut desk, Command::Slide(Dir::Right));
    let mut expected = [
        r".$%\ 1..$ =..1 ...$",
        r"..%\ 1..$ =..1 ...$",
        r"..*\ 1..$ =..1 ...$",
        r"..*\ 1... =..1 ...$",
        r"..*\ 1... D..1 ...$",
    ];
    assert_eq!(tiles_in_turn(&frames), expected);
    assert!(frames.iter().all(|(_, place)| place.y == 0.5 || place.x == 3.5 || place.x == 0.5));
    assert_eq!(frames.last().unwrap().1, at(3, 0));

    let frames = watch(&mut desk, Command::TakeBack);
    expected.reverse();
    assert_eq!((tiles_in_turn(&frames), frames.last().unwrap().1), (expected.to_vec(), at(0, 0)));
}

#[test]
fn a_kicked_block_goes_over_a_wrapping_edge_and_not_across_the_board() {
    let board = with_fields("OD...", "edge: Wrap, robot: Some((0, 3)), blocks: [(0, 4)]");
    let (mut desk, _folder) = playing(&board);
    let frames = watch(&mut desk, Command::Slide(Dir::Right));
    assert!(frames.len() > 10 && frames.iter().all(|(_, place)| place.x >= 4.5 || place.x <= 0.5));
    assert!(desk.play().unwrap().is_won() && desk.play().unwrap().is_kick(0));
}

#[test]
fn what_is_no_move_is_shown_and_taken_back() {
    for (rows, edge, setback) in
        [(".$.*", "Wall", Setback::Pit), (".$..", "Fall", Setback::OverTheEdge), (".$><", "Wall", Setback::Endless)]
    {
        let (mut desk, _folder) = playing(&with_fields(rows, &format!("edge: {edge}, robot: Some((0, 0))")));
        let frames = watch(&mut desk, Command::Slide(Dir::Right));
        assert_eq!(tiles_in_turn(&frames), [rows, &rows.replace('$', "."), rows]);
        assert!(frames.iter().any(|(_, place)| place.x > 3.0) && frames.last().unwrap().1 == at(0, 0));
        assert!(desk.play().unwrap().setback == Some(setback) && desk.play().unwrap().moves_made().is_empty());
    }
}

#[test]
fn the_picture_ends_where_the_rules_say_after_any_moves_and_undos() {
    let mut rng = fastrand::Rng::with_seed(1);
    for board in boards::mixed(40, 5, 0).filter(|board| board.lack().is_none()) {
        let (mut desk, _folder) = playing(&board);
        let _no_searches = desk.hold(Lane::Hint);
        let mut states = vec![State::start(&board)];
        for _ in 0..12 {
            let dir = Dir::ALL[rng.usize(..4)];
            let now = states.last().unwrap();
            if rng.u8(..4) == 0 {
                desk.send(Command::TakeBack);
                states.truncate((states.len() - 1).max(1));
            } else if !now.is_solved(&board) {
                desk.send(Command::Slide(dir));
                states.extend(rulebook::play(&board, now, 0, dir).map(|(next, _)| next));
            }
        }
        for frame in 0..600 {
            if desk.is_animating() {
                desk.tick(f64::from(frame));
            }
        }
        let state = states.last().unwrap();
        let places: Vec<_> = desk.play().unwrap().figures().map(|figure| figure.place).collect();
        let cells = state.robots.iter().chain(&state.blocks);
        assert_eq!(places, cells.map(|&cell| Point::centre_of(cell)).collect::<Vec<_>>(), "{}", show(&board));
        assert!(board.size().cells().all(|cell| desk.shown_board().terrain(cell) == state.terrain(&board, cell)));
    }
}

#[test]
fn hints_along_a_known_way_need_no_search() {
    let (mut desk, _folder) = playing(&boards::sample("The vault"));
    let follow_hints = |desk: &mut Headless| {
        let _no_searches = desk.hold(Lane::Hint);
        while !desk.play().unwrap().is_won() {
            desk.send(Command::Hint);
            desk.tick(0.0);
            let hint = desk.play().unwrap().hint().unwrap();
            desk.send(Command::Slide(hint.dir));
        }
    };
    follow_hints(&mut desk);
    let best = desk.play().unwrap().moves_made().to_vec();
    assert_eq!(best, desk.findings().route().unwrap().path.moves);

    // Off the solution, one search serves to the end.
    let (mut desk, _folder) = playing(&with_fields("$.. ... ..$", "robot: Some((1, 0))"));
    desk.input(Command::Slide(Dir::Right));
    assert!(matches!(desk.play().unwrap().outlook(), Some(Outlook::Solvable { moves_left: 3, .. })));
    follow_hints(&mut desk);
    assert_eq!(desk.play().unwrap().moves_made().len(), 4);
}
