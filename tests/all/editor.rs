//! Tools, selections, history and play, on the editor without its window.

use std::collections::HashSet;
use std::time::Instant;

use fastrand::Rng;
use ricochet::analysis::Topic;
use ricochet::board::{Anchor, Axis, Board, Cell, Dir, Orientation, Size, Symmetry, Terrain};
use ricochet::editor::document::history::History;
use ricochet::editor::jobs::Lane;
use ricochet::editor::tools::Ink;
use ricochet::editor::{Brush, Command, Effect, Form, Input, Pointer, Tool};
use ricochet::format::ron;
use ricochet::format::text::Spelling;
use ricochet::picture::Point;
use ricochet::search::{Budget, Halt};

use crate::support::boards::{self, board, show};
use crate::support::eventually;
use crate::support::headless::{Headless, at};
use crate::support::program::{Folder, project};

fn editing(rows: &str) -> (Headless, Folder) {
    Headless::showing(&board(rows))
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
        (Tool::FilledRectangle, Symmetry::Off, at(9, 1), "DD.../DR.../DD.../DD.../DD..G"),
        (Tool::Fill, Symmetry::Off, at(0, 0), "DDDDD/DRDDD/DDDDD/DDDDD/DDDDG"),
        (Tool::Brush, Symmetry::LeftRight, at(1, 0), "D...D/DR..D/...../...../....G"),
        (Tool::Brush, Symmetry::QuarterTurn, at(0, 1), "DD..D/.R..D/...../D..../D..DG"),
    ] {
        let (mut desk, _folder) = editing("...../.R.../...../...../....G");
        desk.commands([Command::UseTool(tool), Command::UseSymmetry(symmetry)]);
        desk.stroke(at(0, 0), to, false);
        assert_eq!(letters(&desk), expected, "{tool:?}");
        desk.input(Command::Undo);
        assert!(!desk.is_unsaved() && !desk.can_run(Command::Undo));
    }
}

#[test]
fn a_fill_covers_exactly_the_connected_cells() {
    for (seed, mut board) in (0..).zip(boards::many(500, 12, 0)) {
        board.remove_pieces(|_, _| true);
        let start = boards::random_cell(board.size(), &mut Rng::with_seed(seed));
        let mut filled = board.clone();
        let paint = if board.terrain(start) == Terrain::Pit { Terrain::Rough } else { Terrain::Pit };
        Ink { brush: Brush::Ground(paint), erases: false, symmetry: Symmetry::Off }
            .fill(&mut filled, start, &Budget::default())
            .unwrap();
        let mut region = HashSet::new();
        let mut open = vec![start];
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
        for cell in region {
            board.paint(cell, paint);
        }
        assert_eq!(filled, board);
    }
}

#[test]
fn walls_snap_to_edges_and_a_drag_along_a_line_draws_only_that_line() {
    let (mut desk, _folder) = editing("R.../..../...G");
    desk.input(Command::UseBrush(Brush::Wall));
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
    let (mut desk, _folder) = editing("RDD*./....G/.....");
    desk.stroke(at(0, 0), at(0, 3), false);
    assert_eq!(letters(&desk), ".DDR./....G/.....");
    desk.input(Command::UseBrush(Brush::Helper));
    for cell in (0..4).map(|col| (1, col)).chain((0..5).map(|col| (2, col))) {
        desk.click(cell.0, cell.1);
    }
    desk.click(0, 0);
    assert_eq!(desk.news(), "A board has at most 9 helpers.");
    desk.stroke(at(1, 1), at(1, 1), true);
    desk.stroke(at(0, 1), at(0, 4), true);
    assert_eq!(letters(&desk), "...R./H.HHG/HHHHH");
    desk.input(Pointer::Pick(at(1, 4)));
    assert_eq!(desk.toolbox().brush, Brush::Goal);
}

#[test]
fn a_robot_dropped_on_another_swaps_with_it() {
    let (mut desk, _folder) = editing("R.H.H/....G");
    desk.send(Pointer::Press { point: at(0, 0), erases: false });
    for col in 1..=4 {
        desk.send(Pointer::Drag(at(0, col)));
    }
    desk.input(Pointer::Release);
    assert_eq!(desk.board().pieces().robots(), [4, 2, 0].map(|col| Cell::new(0, col)));
}

#[test]
fn a_selection_floats_and_takes_its_walls_and_pieces_along() {
    let (mut desk, _folder) = editing("RD.../..~../....G");
    desk.input(Command::ToggleWall(Dir::Down));
    desk.input(Command::UseTool(Tool::Select));
    desk.stroke(at(0, 1), at(0, 0), false);
    desk.stroke(at(0, 1), at(1, 2), false);
    assert_eq!(letters(&desk), "...../.RD../....G");
    desk.input(Command::MoveSelection(Dir::Up));
    assert_eq!(letters(&desk), ".RD../..~../....G");
    desk.input(Command::Orient(Orientation::CLOCKWISE));
    assert_eq!(letters(&desk), ".R.../.D~../....G");
    assert!(
        desk.board().grid().has_wall(Cell::new(0, 1), Dir::Left)
            && desk.board().grid().count(|tile| tile.has_walls()) == 1
    );
    desk.input(Command::Crop);
    assert_eq!((&*letters(&desk), desk.news()), ("R/D", "That cut off the goal; Undo brings it back."));
}

#[test]
fn copy_and_paste_within_a_board_and_between_windows() {
    let (mut desk, _folder) = editing("D~../R..G");
    desk.input(Command::ExtendSelection(Dir::Right));
    desk.input(Command::Cut);
    let text = copied(&mut desk);
    assert_eq!((&*text, &*letters(&desk)), ("D~\n", "..../R..G"));
    desk.input(Command::Cancel);
    desk.input(Command::MoveCursor(Dir::Right));
    desk.paste(&text);
    assert_eq!(letters(&desk), "..D~/R..G");

    desk.commands([Command::Cancel, Command::ToggleWall(Dir::Down), Command::Copy]);
    let (mut other, _folder) = editing("R.....G/......./.......");
    other.paste(&copied(&mut desk));
    assert!(other.board() == desk.board() && other.is_unsaved());
}

#[test]
fn lines_and_sizes_change() {
    let (mut desk, _folder) = editing("RD/.G");
    desk.commands([Command::InsertLine(Dir::Right), Command::InsertLine(Dir::Up)]);
    assert_eq!(letters(&desk), ".../R.D/..G");
    desk.input(Command::DeleteLines(Axis::Rows));
    let document = desk.document().id();
    let resize = Form::Resize { document, size: Size::clamped(5, 3), anchors: (Anchor::End, Anchor::Middle) };
    desk.fill_in(Command::Resize, |form| *form = resize);
    assert_eq!(letters(&desk), "...../.R.D./...G.");
}

#[test]
fn the_history_forgets_its_oldest_steps_at_its_limit() {
    let mut history = History::within(4000);
    let mut board = Board::empty(Size::clamped(4096, 100));
    for row in 0..100 {
        let old = board.clone();
        for col in [0, 4095] {
            board.paint(Cell::new(row, col), Terrain::Pit);
        }
        assert!(history.record("stroke", &old, &board));
    }
    for _ in 0..100 {
        history.undo(&mut board);
    }
    assert!((100..190).contains(&board.grid().count(|tile| tile.is(Terrain::Pit))));
}

#[test]
fn with_helpers_the_last_solution_shows_at_once() {
    let folder =
        Folder::with(&[("a.ron", &std::fs::read_to_string(project("benches/boards/deep/board-01.ron")).unwrap())]);
    let mut desk = Headless::opening(&folder, "a.ron");
    let path = desk.document().route().unwrap().path.clone();
    let is_clear = |cell: &Cell| {
        path.moves.iter().all(|step| step.from.through(step.to).all(|on| on != *cell))
            && desk.board().switched(*cell) == Some(Terrain::Obstacle)
    };
    let cell = Point::centre_of(desk.board().size().cells().find(is_clear).unwrap());
    let hold = desk.hold(Lane::Analysis(Topic::Solution));
    desk.draw(cell, cell, false);
    desk.until("the stops", |editor| editor.findings().is_settled(Topic::Stops));
    desk.input(Command::StopSearch);
    assert!(desk.findings().solution().is_none() && desk.document().route().unwrap().path == path);
    drop(hold);
    desk.input(Command::KeepGoing);
    assert!(desk.findings().solution().flatten().unwrap().move_count() <= path.move_count());
}

#[test]
fn a_figure_that_ran_out_of_memory_is_carried_on() {
    let folder = Folder::with(&[(
        "a.ron",
        &show(&boards::with_fields(".... ....", "robot: (0, 0), goal: (0, 3), helpers: [(1, 1)]")),
    )]);
    let mut desk = Headless::start(&folder);
    let hold = desk.hold(Lane::Analysis(Topic::Traps));
    desk.send(Input::Open(folder.path("a.ron")));
    desk.until("the figures", |editor| editor.findings().board.has_helpers() && editor.findings().figures().is_some());
    let mut all_memory = Vec::new();
    for bytes in [1 << 20, 1 << 10, 1] {
        all_memory.extend(std::iter::from_fn(|| desk.jobs.budget().reserve(bytes).ok()));
    }
    drop(hold);
    desk.until("the traps are given up", |editor| editor.document().live.has_given_up_on(Topic::Traps));
    desk.input(Command::KeepGoing);
    assert!(desk.findings().traps().is_some() && !desk.document().live.can_keep_going());
}

#[test]
fn a_running_search_is_stopped_and_its_picture_exported_without_another() {
    let folder = Folder::with(&[("a.ron", &show(&boards::out_of_reach()))]);
    let mut desk = Headless::start(&folder);
    desk.send(Input::Open(folder.path("a.ron")));
    desk.until("the search proves something", |editor| editor.findings().at_least() > 1);
    desk.input(Command::StopSearch);
    // The search's thread is free again only if the search has really ended.
    let next = desk.jobs.start(Lane::Analysis(Topic::Solution), |_| ());
    eventually("the search ends", || next.wait_until(Instant::now()).is_some());
    assert!(desk.findings().solution().is_none() && desk.document().live.gave_up() == Some(Halt::Cancelled));

    let _all_memory: Vec<_> = std::iter::from_fn(|| desk.jobs.budget().reserve(1 << 16).ok()).collect();
    desk.dialogs.will_pick(folder.path("a.png"));
    desk.fill_in(Command::Export, |_| ());
    assert_eq!(desk.news(), "Exported a.png");
}
