//! Locking, filling and the gallery, on the editor without its window.

use ricochet::board::{Board, Cell, Symmetry};
use ricochet::editor::generator::{GeneratorInput, Settings, Standing};
use ricochet::editor::{Brush, Command, Reply, Tool};
use ricochet::generate::improve::Aim;

use crate::support::boards::{self, rows_of, with_fields};
use crate::support::headless::{Headless, at};
use crate::support::locks::assert_locks_are_kept;
use crate::support::program::Folder;
use crate::support::reference;

const CAVE: &str = "DDDDDDDDDD D........D D..D.....D D........D D........D D........D D.......DD DDDDDDDDDD";

fn locks_of(board: &Board) -> String {
    let letter = |row, col| if board.is_locked(Cell::new(row, col)) { 'x' } else { '.' };
    let row = |row| (0..board.size().width()).map(|col| letter(row, col)).collect::<String>();
    (0..board.size().height()).map(row).collect::<Vec<_>>().join(" ")
}

/// Three short boards, with time enough for a busy machine.
fn ask_for_little(desk: &mut Headless) {
    let mut settings = Settings { seconds: 120, ..Settings::default() };
    settings.request.count = 3;
    settings.request.wanted.moves = "5".parse().ok();
    desk.input(GeneratorInput::SetUp(settings.into()));
}

fn pick(desk: &mut Headless, command: Command, input: GeneratorInput) {
    desk.input(command);
    assert_eq!(*desk.generator().standing(), Standing::Met);
    desk.input(input);
    desk.input(Reply::Dismiss);
}

#[test]
fn the_lock_brush_locks_and_frees_with_every_tool_and_touches_nothing_else() {
    let board = with_fields("..D. .D.. ....", r#"walls: ["|...", "....", "...."], robot: (0, 0), goal: (2, 2),"#);
    for (tool, locks) in [
        (Tool::Brush, "x... .x.. ..x."),
        (Tool::Line, "x... .x.. ..x."),
        (Tool::Rectangle, "xxx. x.x. xxx."),
        (Tool::FilledRectangle, "xxx. xxx. xxx."),
        (Tool::Fill, "x..x x.xx xxxx"),
    ] {
        let (mut desk, _folder) = Headless::showing(&board);
        desk.commands([Command::UseTool(tool), Command::UseBrush(Brush::Lock)]);
        desk.stroke(at(0, 0), at(2, 2), false);
        assert!(
            locks_of(desk.board()) == locks && desk.board().same_puzzle(&board),
            "{tool:?} {}",
            locks_of(desk.board())
        );
        desk.stroke(at(0, 0), at(2, 2), true);
        desk.stroke(at(0, 0), at(0, 0), true);
        assert_eq!(*desk.board(), board, "{tool:?}");
        desk.input(Command::Undo);
        assert_eq!(locks_of(desk.board()), locks);
    }
}

#[test]
fn locks_follow_the_symmetry() {
    let (mut desk, _folder) = Headless::showing(&with_fields("... ...", ""));
    desk.commands([Command::UseBrush(Brush::Lock), Command::UseSymmetry(Symmetry::HalfTurn)]);
    desk.click(0, 0);
    assert_eq!(locks_of(desk.board()), "x.. ..x");
}

#[test]
fn a_locked_outline_outlasts_improving_and_sweeping() {
    let (mut desk, _folder) = Headless::showing(&with_fields(CAVE, "robot: (1, 1), goal: (5, 8),"));
    desk.input(Command::LockOutline);
    assert_eq!(desk.news(), "Locked 33 cells");
    let locked = desk.board().clone();
    desk.input(Command::RemoveIdle);
    assert_eq!(rows_of(desk.board()), CAVE.replace("D..D.", "D...."));
    for aim in [Aim::Longer, Aim::Harder, Aim::FarthestGoal] {
        desk.input(Command::Improve(aim));
        assert_locks_are_kept(&locked, desk.board());
    }
    assert!(reference::moves(desk.board()) > reference::moves(&locked));
    desk.input(Command::UnlockAll);
    assert!(desk.board().locks().is_empty() && !desk.can_run(Command::UnlockAll));
}

#[test]
fn filling_is_one_step_for_each_try_and_keeps_the_name() {
    let (mut desk, _folder) = Headless::showing(&with_fields(CAVE, r#"name: "Cave", finish: Pass,"#));
    desk.input(Command::LockOutline);
    let cave = desk.board().clone();
    ask_for_little(&mut desk);
    pick(&mut desk, Command::FillBoard, GeneratorInput::Try(0));
    let first = desk.board().clone();
    let second = desk.generator().cards()[1].found.board.clone();
    pick(&mut desk, Command::FillBoard, GeneratorInput::Try(1));
    assert!(desk.board().same_puzzle(&second) && desk.board().setup == cave.setup && desk.documents().len() == 1);
    assert_eq!(reference::moves(desk.board()), Some(5));
    assert_locks_are_kept(&cave, desk.board());
    desk.input(Command::Undo);
    assert_eq!(*desk.board(), first);
    desk.input(Command::Undo);
    assert_eq!(*desk.board(), cave);

    // Other locks need other boards.
    desk.commands([Command::UnlockAll, Command::FillBoard]);
    assert!(desk.generator().cards().iter().all(|card| card.found.board.locks().is_empty()));
}

#[test]
fn trying_one_after_another_asks_nothing_and_loses_no_edit() {
    let (mut desk, _folder) = Headless::showing(&boards::board("R.G"));
    ask_for_little(&mut desk);
    for index in [0, 1, 2] {
        pick(&mut desk, Command::Generate, GeneratorInput::Try(index));
        assert_eq!(*desk.board(), desk.generator().cards()[index].found.board);
        assert!(desk.prompt().is_none() && desk.documents().len() == 2 && desk.is_unsaved());
    }
    desk.input(Command::LockOutline);
    desk.commands([Command::UseBrush(Brush::Lock)]);
    desk.click(4, 4);
    pick(&mut desk, Command::Generate, GeneratorInput::Try(0));
    assert_eq!(desk.documents().len(), 3);
}

#[test]
fn all_boards_open_in_tabs_or_join_the_pack() {
    let (mut desk, _folder) = Headless::showing(&boards::board("R.G"));
    ask_for_little(&mut desk);
    pick(&mut desk, Command::Generate, GeneratorInput::TakeAll);
    assert_eq!(desk.documents().len(), 4);

    let folder = Folder::with(&[("levels/first.ron", &boards::file("R.G"))]);
    let mut desk = Headless::opening(&folder, "levels");
    ask_for_little(&mut desk);
    pick(&mut desk, Command::Generate, GeneratorInput::TakeAll);
    for (number, card) in (2..).zip(desk.generator().cards()) {
        assert!(folder.board(&format!("levels/level-{number}.ron")).same_puzzle(&card.found.board));
    }
    assert_eq!(desk.library().pack().unwrap().levels.len(), 4);
}
