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
use crate::support::headless::{Headless, at};
use crate::support::program::Folder;

fn editing(rows: &str) -> (Headless, Folder) {
    let folder = Folder::with(&[("a.ron", &ron::write(&board(rows)))]);
    (Headless::opening(&folder, "a.ron"), folder)
}

fn letters(desk: &Headless) -> String {
    Spelling::Letters.write(desk.board()).trim().replace('\n', "/")
}

fn copied(desk: &mut Headless) -> String {
    let Some(Effect::CopyText(text)) = desk.take_effects().pop() else { panic!("nothing was copied") };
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
        let (mut desk, _folder) = editing("...../.R.../...../...../....G");
        (desk.tool, desk.symmetry) = (tool, symmetry);
        desk.stroke(at(0, 0), to, false);
        assert_eq!(letters(&desk), expected, "{tool:?}");
        desk.command(Command::Undo);
        assert!(!desk.document.is_unsaved() && !desk.can_run(Command::Undo));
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
    let (mut desk, _folder) = editing("R.../..../...G");
    desk.command(Command::UseBrush(Brush::Wall));
    desk.stroke(Point::new(1.9, 0.4), Point::new(2.1, 2.6), false);
    desk.stroke(Point::new(0.5, 1.8), Point::new(0.5, 1.8), false);
    assert!(
        ron::write(desk.board()).contains("\".|..\",\n        \"_|..\",\n        \".|..\""),
        "{}",
        show(desk.board())
    );
    desk.stroke(Point::new(2.0, 0.5), Point::new(2.0, 2.9), true);
    assert_eq!(desk.board().grid().count(|tile| tile.has_walls()), 1);
}

#[test]
fn pieces_are_placed_carried_and_removed() {
    let (mut desk, _folder) = editing("RDD*./....G");
    desk.stroke(at(0, 0), at(0, 3), false);
    assert_eq!(letters(&desk), ".DDR./....G");
    desk.command(Command::UseBrush(Brush::Helper));
    [0, 1, 2, 3].into_iter().for_each(|col| desk.click(1, col));
    desk.click(0, 0);
    assert_eq!(desk.notice.as_ref().unwrap().text, "A board has at most 4 helpers.");
    desk.stroke(at(1, 1), at(1, 1), true);
    desk.stroke(at(0, 1), at(0, 4), true);
    assert_eq!(letters(&desk), "...R./H.HHG");
    desk.pick(at(1, 4));
    assert_eq!(desk.brush, Brush::Goal);
}

#[test]
fn a_selection_floats_and_takes_its_walls_and_pieces_along() {
    let (mut desk, _folder) = editing("RD.../..~../....G");
    desk.command(Command::ToggleWall(Dir::Down));
    desk.command(Command::UseTool(Tool::Select));
    desk.stroke(at(0, 1), at(0, 0), false);
    desk.stroke(at(0, 1), at(1, 2), false);
    assert_eq!(letters(&desk), "...../.RD../....G");
    desk.command(Command::MoveSelection(Dir::Up));
    assert_eq!(letters(&desk), ".RD../..~../....G");
    desk.command(Command::Orient(Orientation::CLOCKWISE));
    assert_eq!(letters(&desk), ".R.../.D~../....G");
    assert!(
        desk.board().grid().has_wall(Cell::new(0, 1), Dir::Left)
            && desk.board().grid().count(|tile| tile.has_walls()) == 1
    );
    desk.command(Command::Crop);
    assert_eq!(
        (&*letters(&desk), &*desk.notice.as_ref().unwrap().text),
        ("R/D", "That cut off the goal; Undo brings it back.")
    );
}

#[test]
fn copy_and_paste_within_a_board_and_between_windows() {
    let (mut desk, _folder) = editing("D~../R..G");
    desk.command(Command::ExtendSelection(Dir::Right));
    desk.command(Command::Cut);
    let text = copied(&mut desk);
    assert_eq!((&*text, &*letters(&desk)), ("D~\n", "..../R..G"));
    desk.command(Command::Cancel);
    desk.command(Command::MoveCursor(Dir::Right));
    desk.paste(text);
    desk.settle();
    assert_eq!(letters(&desk), "..D~/R..G");

    [Command::Cancel, Command::ToggleWall(Dir::Down), Command::Copy]
        .into_iter()
        .for_each(|command| desk.command(command));
    let (mut other, _folder) = editing("R.....G/......./.......");
    other.paste(copied(&mut desk));
    other.settle();
    assert!(other.board() == desk.board() && other.document.is_unsaved());
}

#[test]
fn lines_and_sizes_change() {
    let (mut desk, _folder) = editing("RD/.G");
    [Command::InsertLine(Dir::Right), Command::InsertLine(Dir::Up)]
        .into_iter()
        .for_each(|command| desk.command(command));
    assert_eq!(letters(&desk), ".../R.D/..G");
    desk.command(Command::DeleteLines(Axis::Rows));
    desk.resize(Size::clamped(5, 3), (Anchor::End, Anchor::Middle));
    desk.settle();
    assert_eq!(letters(&desk), "...../.R.D./...G.");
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
        let (mut desk, mut clipboard, mut changes) = (Headless::opening(&folder, "a.ron"), "D".to_owned(), 0);
        for _ in 0..2500 {
            let (before, size) = (desk.board().clone(), desk.board().size());
            let mut point = || {
                Point::new(
                    rng.f32() * f32::from(size.width() + 2) - 1.0,
                    rng.f32() * f32::from(size.height() + 2) - 1.0,
                )
            };
            let (from, to) = (point(), point());
            match rng.u8(..40) {
                0..6 => desk.press(from, rng.u8(..3) == 0),
                6..12 => desk.drag(to),
                12..15 => desk.release(),
                15 => desk.resize(Size::clamped(rng.u16(1..10), rng.u16(1..10)), (Anchor::Middle, Anchor::End)),
                16 => desk.paste(clipboard.clone()),
                17 => desk.set_name_and_notes(rng.u8(..).to_string(), String::new()),
                18 if desk.play.is_some() => desk.run(Command::Cancel),
                _ => desk.run(commands[rng.usize(..commands.len())]),
            }
            desk.until("the task ends", |editor| editor.busy().is_none());
            // Every question is whether to replace the board, which stays.
            while desk.take_prompt().is_some() {}
            desk.take_effects().into_iter().for_each(|effect| {
                if let Effect::CopyText(text) = effect {
                    clipboard = text
                }
            });
            assert_eq!(&read_str(&ron::write(desk.board())).unwrap().board, desk.board());
            assert!(desk.findings().board.same_puzzle(desk.board()));
            changes += usize::from(before != *desk.board());
        }
        desk.release();
        desk.play = None;
        let exhaust = |desk: &mut Headless, command| {
            while desk.can_run(command) {
                desk.run(command);
            }
            desk.board().clone()
        };
        let last = exhaust(&mut desk, Command::Redo);
        assert!(changes > 300 && desk.document.path().is_some());
        assert_eq!((exhaust(&mut desk, Command::Undo), desk.document.is_unsaved()), (first, false));
        assert_eq!(exhaust(&mut desk, Command::Redo), last);
    }
}

#[test]
fn with_helpers_the_last_solution_shows_at_once_and_the_search_can_be_stopped() {
    let folder = Folder::with(&[(
        "a.ron",
        &std::fs::read_to_string(crate::support::program::project("benches/boards/deep/board-01.ron")).unwrap(),
    )]);
    let mut desk = Headless::opening(&folder, "a.ron");
    let path = desk.route().unwrap().path.clone();
    let is_clear = |cell: &Cell| {
        path.moves.iter().all(|step| step.from.through(step.to).all(|on| on != *cell))
            && desk.board().switched(*cell) == Some(Terrain::Obstacle)
    };
    let cell = desk.board().size().cells().find(is_clear).unwrap();
    desk.press(Point::centre_of(cell), false);
    desk.release();
    desk.command(Command::StopSearch);
    assert!(desk.findings().solution().is_none() && desk.route().unwrap().path == path);
    desk.command(Command::KeepGoing);
    assert!(desk.findings().solution().flatten().unwrap().move_count() <= path.move_count());
}
