//! Tools, selections, history and play, on the editor without its window.

use std::collections::HashSet;

use fastrand::Rng;
use ricochet::board::{Anchor, Axis, Board, Cell, Dir, Orientation, Size, Symmetry, Terrain};
use ricochet::editor::command::entries;
use ricochet::editor::history::History;
use ricochet::editor::paint::Ink;
use ricochet::editor::{Brush, Command, Effect, Tool};
use ricochet::format::text::Spelling;
use ricochet::format::{read_str, ron};
use ricochet::picture::Point;
use ricochet::search::Budget;

use crate::support::boards::{self, board, show};
use crate::support::program::Folder;
use crate::support::session::{Session, at};

fn editing(rows: &str) -> (Session, Folder) {
    let folder = Folder::with(&[("a.ron", &ron::write(&board(rows)))]);
    (Session::opening(&folder, "a.ron"), folder)
}

fn letters(session: &Session) -> String {
    Spelling::Letters.write(session.board()).trim().replace('\n', "/")
}

fn copied(session: &mut Session) -> String {
    let Some(Effect::CopyText(text)) = session.take_effects().pop() else { panic!("nothing was copied") };
    text
}

#[test]
fn each_tool_draws_its_shape_around_the_pieces() {
    for (tool, symmetry, to, expected) in [
        (Tool::Line, Symmetry::Off, at(3, 3), "D..../.R.../..D../...D./....G"),
        (Tool::Rectangle, Symmetry::Off, at(2, 3), "DDDD./DR.D./DDDD./...../....G"),
        (Tool::Block, Symmetry::Off, at(9, 1), "DD.../DR.../DD.../DD.../DD..G"),
        (Tool::Fill, Symmetry::Off, at(0, 0), "DDDDD/DRDDD/DDDDD/DDDDD/DDDDG"),
        (Tool::Brush, Symmetry::LeftRight, at(1, 0), "D...D/DR..D/...../...../....G"),
        (Tool::Brush, Symmetry::QuarterTurn, at(0, 1), "DD..D/.R..D/...../D..../D..DG"),
    ] {
        let (mut session, _folder) = editing("...../.R.../...../...../....G");
        (session.tool, session.symmetry) = (tool, symmetry);
        session.stroke(at(0, 0), to, false);
        assert_eq!(letters(&session), expected, "{tool:?}");
        session.command(Command::Undo);
        assert!(!session.document.is_unsaved() && !session.can_run(Command::Undo));
    }
}

#[test]
fn a_fill_covers_exactly_the_connected_cells() {
    for (seed, mut board) in (0..).zip(boards::many(500, 12, 0)) {
        board.remove_pieces(|_, _| true);
        let (start, mut filled) = (boards::random_cell(board.size(), &mut Rng::with_seed(seed)), board.clone());
        let paint = if board.terrain(start) == Terrain::Pit { Terrain::Rough } else { Terrain::Pit };
        Ink { brush: Brush::Ground(paint), erases: false, symmetry: Symmetry::Off }
            .fill(&mut filled, start, &Budget::default())
            .unwrap();
        let (mut region, mut open) = (HashSet::new(), vec![start]);
        while let Some(cell) = open.pop() {
            if board.terrain(cell) == board.terrain(start) && region.insert(cell) {
                open.extend(
                    Dir::ALL
                        .into_iter()
                        .filter(|&dir| !board.grid().has_wall(cell, dir))
                        .filter_map(|dir| board.size().neighbour(cell, dir)),
                );
            }
        }
        region.into_iter().for_each(|cell| board.paint(cell, paint));
        assert_eq!(filled, board);
    }
}

#[test]
fn walls_snap_to_edges_and_a_drag_along_a_line_draws_only_that_line() {
    let (mut session, _folder) = editing("R.../..../...G");
    session.command(Command::UseBrush(Brush::Wall));
    session.stroke(Point::new(1.9, 0.4), Point::new(2.1, 2.6), false);
    session.stroke(Point::new(0.5, 1.8), Point::new(0.5, 1.8), false);
    assert!(
        ron::write(session.board()).contains("\".|..\",\n        \"_|..\",\n        \".|..\""),
        "{}",
        show(session.board())
    );
    session.stroke(Point::new(2.0, 0.5), Point::new(2.0, 2.9), true);
    assert_eq!(session.board().grid().count(|tile| tile.has_walls()), 1);
}

#[test]
fn pieces_are_placed_carried_and_removed() {
    let (mut session, _folder) = editing("RDD*./....G");
    session.stroke(at(0, 0), at(0, 3), false);
    assert_eq!(letters(&session), ".DDR./....G");
    session.command(Command::UseBrush(Brush::Helper));
    [0, 1, 2, 3].into_iter().for_each(|col| session.click(1, col));
    session.click(0, 0);
    assert_eq!(session.notice.as_ref().unwrap().text, "A board has at most 4 helpers.");
    session.stroke(at(1, 1), at(1, 1), true);
    session.stroke(at(0, 1), at(0, 4), true);
    assert_eq!(letters(&session), "...R./H.HHG");
    session.pick(at(1, 4));
    assert_eq!(session.brush, Brush::Goal);
}

#[test]
fn a_selection_floats_and_takes_its_walls_and_pieces_along() {
    let (mut session, _folder) = editing("RD.../..~../....G");
    session.command(Command::ToggleWall(Dir::Down));
    session.command(Command::UseTool(Tool::Select));
    session.stroke(at(0, 1), at(0, 0), false);
    session.stroke(at(0, 1), at(1, 2), false);
    assert_eq!(letters(&session), "...../.RD../....G");
    session.command(Command::MoveSelection(Dir::Up));
    assert_eq!(letters(&session), ".RD../..~../....G");
    session.command(Command::Orient(Orientation::CLOCKWISE));
    assert_eq!(letters(&session), ".R.../.D~../....G");
    assert!(
        session.board().grid().has_wall(Cell::new(0, 1), Dir::Left)
            && session.board().grid().count(|tile| tile.has_walls()) == 1
    );
    session.command(Command::Crop);
    assert_eq!(
        (&*letters(&session), &*session.notice.as_ref().unwrap().text),
        ("R/D", "That cut off the goal; Undo brings it back.")
    );
}

#[test]
fn copy_and_paste_within_a_board_and_between_windows() {
    let (mut session, _folder) = editing("D~../R..G");
    session.command(Command::ExtendSelection(Dir::Right));
    session.command(Command::Cut);
    let text = copied(&mut session);
    assert_eq!((&*text, &*letters(&session)), ("D~\n", "..../R..G"));
    session.command(Command::Cancel);
    session.command(Command::MoveCursor(Dir::Right));
    session.paste(text);
    session.settle();
    assert_eq!(letters(&session), "..D~/R..G");

    [Command::Cancel, Command::ToggleWall(Dir::Down), Command::Copy]
        .into_iter()
        .for_each(|command| session.command(command));
    let (mut other, _folder) = editing("R.....G/......./.......");
    other.paste(copied(&mut session));
    other.settle();
    assert!(other.board() == session.board() && other.document.is_unsaved());
}

#[test]
fn lines_and_sizes_change() {
    let (mut session, _folder) = editing("RD/.G");
    [Command::InsertLine(Dir::Right), Command::InsertLine(Dir::Up)]
        .into_iter()
        .for_each(|command| session.command(command));
    assert_eq!(letters(&session), ".../R.D/..G");
    session.command(Command::DeleteLines(Axis::Rows));
    session.resize(Size::clamped(5, 3), (Anchor::End, Anchor::Middle));
    session.settle();
    assert_eq!(letters(&session), "...../.R.D./...G.");
}

#[test]
fn the_history_forgets_its_oldest_steps_at_its_limit() {
    let (mut history, mut board) = (History::within(4000), Board::empty(Size::clamped(4096, 100)));
    for row in 0..100 {
        let old = board.clone();
        [0, 4095].into_iter().for_each(|col| board.paint(Cell::new(row, col), Terrain::Pit));
        assert!(history.record("stroke", &old, &board));
    }
    (0..100).for_each(|_| history.undo(&mut board));
    assert!((100..190).contains(&board.grid().count(|tile| tile.is(Terrain::Pit))));
}

#[test]
fn thousands_of_random_commands_undo_and_redo() {
    let replaces_or_asks = ["File", "Generate", "Help"];
    let commands: Vec<_> = entries()
        .filter(|(group, _)| !replaces_or_asks.contains(&group.menu) && group.submenu != Some("Copy as"))
        .map(|(_, entry)| entry.command)
        .collect();
    for seed in 0..4 {
        let rng = &mut Rng::with_seed(seed);
        let first = boards::random(Size::clamped(8, 6), 2, rng);
        let folder = Folder::with(&[("a.ron", &ron::write(&first))]);
        let (mut session, mut clipboard, mut changes) = (Session::opening(&folder, "a.ron"), "D".to_owned(), 0);
        for _ in 0..2500 {
            let (before, size) = (session.board().clone(), session.board().size());
            let mut point = || {
                Point::new(
                    rng.f32() * f32::from(size.width() + 2) - 1.0,
                    rng.f32() * f32::from(size.height() + 2) - 1.0,
                )
            };
            let (from, to) = (point(), point());
            match rng.u8(..40) {
                0..6 => session.press(from, rng.u8(..3) == 0),
                6..12 => session.drag(to),
                12..15 => session.release(),
                15 => session.resize(Size::clamped(rng.u16(1..10), rng.u16(1..10)), (Anchor::Middle, Anchor::End)),
                16 => session.paste(clipboard.clone()),
                17 => session.set_name_and_notes(rng.u8(..).to_string(), String::new()),
                18 if session.play.is_some() => session.run(Command::Cancel),
                _ => session.run(commands[rng.usize(..commands.len())]),
            }
            session.until("the task ends", |editor| editor.busy().is_none());
            // Every question is whether to replace the board, which stays.
            while session.take_prompt().is_some() {}
            session.take_effects().into_iter().for_each(|effect| {
                if let Effect::CopyText(text) = effect {
                    clipboard = text
                }
            });
            assert_eq!(&read_str(&ron::write(session.board())).unwrap().board, session.board());
            assert!(session.findings().board.same_puzzle(session.board()));
            changes += usize::from(before != *session.board());
        }
        session.release();
        session.play = None;
        let exhaust = |session: &mut Session, command| {
            while session.can_run(command) {
                session.run(command);
            }
            session.board().clone()
        };
        let last = exhaust(&mut session, Command::Redo);
        assert!(changes > 300 && session.document.path().is_some());
        assert_eq!((exhaust(&mut session, Command::Undo), session.document.is_unsaved()), (first, false));
        assert_eq!(exhaust(&mut session, Command::Redo), last);
    }
}

#[test]
fn with_helpers_the_last_solution_shows_at_once_and_the_search_can_be_stopped() {
    let folder = Folder::with(&[(
        "a.ron",
        &std::fs::read_to_string(crate::support::program::project("benches/boards/deep/board-01.ron")).unwrap(),
    )]);
    let mut session = Session::opening(&folder, "a.ron");
    let path = session.route().unwrap().path.clone();
    let is_clear = |cell: &Cell| {
        path.moves.iter().all(|step| step.from.through(step.to).all(|on| on != *cell))
            && session.board().switched(*cell) == Some(Terrain::Obstacle)
    };
    let cell = session.board().size().cells().find(is_clear).unwrap();
    session.press(Point::centre_of(cell), false);
    session.release();
    session.command(Command::StopSearch);
    assert!(session.findings().solution().is_none() && session.route().unwrap().path == path);
    session.command(Command::KeepGoing);
    assert!(session.findings().solution().flatten().unwrap().move_count() <= path.move_count());
}
