//! Locked cells, colours and targets: they go where their cells and robots go, and change no answer.

use fastrand::Rng;
use ricochet::board::RobotColour::{Blue, Cyan, Green, Lime, Pink, Red, Yellow};
use ricochet::board::{Area, Axis, Board, Cell, Orientation, Piece, RobotColour, Size, TargetColour, Terrain};
use ricochet::editor::document::history::History;
use ricochet::format::{read_str, ron};

use crate::support::boards::{self, board, random_cell, show, with_fields};

fn marked(count: u64) -> impl Iterator<Item = (Board, Rng)> {
    (0..).zip(boards::many(count, 6, 3)).map(|(seed, mut board)| {
        let mut rng = Rng::with_seed(seed);
        boards::mark(&mut board, &mut rng);
        (board, rng)
    })
}

/// Whether a cell is locked, the colour of its target, and that of its robot.
fn marks_on(board: &Board, cell: Cell) -> (bool, Option<TargetColour>, Option<RobotColour>) {
    let robot = board.pieces().at(cell).and_then(Piece::number).map(|number| board.colour_of(number));
    (board.is_locked(cell), board.target_at(cell).map(|target| target.colour), robot)
}

#[test]
fn marks_are_written_in_their_order() {
    let fields = r#"targets: [((0, 2), Any), ((0, 0), Red)], colours: [Red, Blue], locked: ["x.."], helpers: [(0, 1)]"#;
    let expected = r#"    locked: [
        "x..",
    ],
    robot: None,
    goal: None,
    helpers: [(0, 1)],
    colours: [Red, Blue],
    targets: [
        ((0, 2), Any),
        ((0, 0), Red),
    ],
)
"#;
    let text = show(&with_fields("...", fields));
    assert!(text.contains("version: 2") && text.ends_with(expected), "{text}");
    let defaults = r#"robot: (0, 0), helpers: [(0, 1)], colours: [Cyan, Purple], locked: ["..."], targets: []"#;
    assert_eq!(show(&with_fields("...", defaults)), show(&board("RH.")));
}

#[test]
fn bad_marks_are_refused_with_their_line() {
    let too_many = format!("targets: [{}]", "((0, 0), Any), ".repeat(1001));
    for (fields, message) in [
        (
            "colours: [Red]",
            "line 2: `colours` needs one for the robot and one for each helper, which is 2, and it has 1",
        ),
        ("colours: [Red, Red]", "line 2: two robots are red"),
        ("colours: [Red, Any]", "line 2: Unexpected variant named `Any`"),
        ("targets: [((0, 0), Mauve)]", "line 2: a target is `Mauve`, which is none of Cyan,"),
        ("targets: [((0, 0), Red),\n((0, 2), Blue)]", "line 3: the blue target at (0, 2) stands on an obstacle"),
        ("targets: [((1, 0), Any)]", "line 2: the target for any robot at (1, 0) is outside the 3x1 board"),
        ("targets: [((0, 0), Red),\n((0, 0), Red)]", "line 3: the red target at (0, 0) shares its cell"),
        (&too_many, "line 2: over the limit of 1000 targets"),
        (r#"locked: ["...", "..."]"#, "line 2: `locked` has 2 rows, `rows` has 1"),
        (r#"locked: [".D."]"#, "line 2: row 0 of `locked` has 'D', which is none of . x"),
        (r#"locked: [".x"]"#, "line 2: row 0 of `locked` has 2 cells"),
    ] {
        let text = format!("(version: 2, rows: [\"..D\"], helpers: [(0, 1)],\n{fields})");
        let refusal = read_str(&text).unwrap_err().message;
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn marks_follow_their_cells() {
    for (board, mut rng) in marked(300) {
        let size = board.size();
        let check = |new: &Board, place: &dyn Fn(Cell) -> Option<Cell>| {
            for cell in size.cells() {
                if let Some(to) = place(cell) {
                    assert_eq!(marks_on(new, to), marks_on(&board, cell), "{}", show(&board));
                }
            }
            assert_eq!(read_str(&ron::write(new)).unwrap().board, *new);
        };
        for turn in Orientation::all() {
            check(&board.oriented(turn), &|cell| Some(turn.cell(cell, size)));
        }
        let frame = Size::clamped(4, 4);
        check(&board.reframed(frame, (1, -1)), &|cell| frame.cell(i32::from(cell.row) + 1, i32::from(cell.col) - 1));
        let spliced = board.spliced(Axis::Columns, 0, 1, 2).unwrap();
        check(&spliced, &|cell| (cell.col > 0).then(|| Cell::new(cell.row, cell.col + 1)));
        check(&board.spliced(Axis::Rows, 0, 0, 1).unwrap(), &|cell| Some(Cell::new(cell.row + 1, cell.col)));

        let area = Area::between(random_cell(size, &mut rng), random_cell(size, &mut rng));
        let mut cut = board.clone();
        cut.clear(area);
        assert!(area.cells().all(|cell| marks_on(&cut, cell) == (false, None, None)));
        check(&cut, &|cell| (!area.contains(cell)).then_some(cell));
        cut.paste(&board.copy(area), (area.min.row.into(), area.min.col.into()));
        check(&cut, &Some);
        assert_eq!(cut.colours(), board.colours());
        assert_eq!(board.likeness(), board.unmarked().likeness());
    }
}

#[test]
fn undo_and_redo_bring_marks_back() {
    for (before, mut rng) in marked(100) {
        let mut after = before.oriented(Orientation::CLOCKWISE);
        boards::mark(&mut after, &mut rng);
        let mut history = History::default();
        history.record("mark", &before, &after);
        let mut board = after.clone();
        history.undo(&mut board);
        assert_eq!(board, before);
        history.redo(&mut board);
        assert_eq!(board, after);
    }
}

#[test]
fn colours_stay_with_their_robots() {
    let mut usual = board("RHHH.");
    usual.remove_pieces(|piece, _| piece == Piece::Helper(0));
    assert_eq!(usual.colours(), [Cyan, Pink, Lime]);

    let mut game = with_fields(".....", "robot: (0, 0), helpers: [(0, 1), (0, 2)], colours: [Blue, Red, Yellow]");
    game.paste(&game.copy(Area::between(Cell::new(0, 1), Cell::new(0, 1))), (0, 4));
    assert_eq!(game.colours(), [Blue, Red, Yellow, Green]);
    game.set_colour(0, Yellow);
    assert_eq!(game.colours(), [Yellow, Red, Blue, Green]);
}

#[test]
fn a_target_keeps_its_ground_and_a_lock_is_no_other_puzzle() {
    let cell = Cell::new(0, 1);
    let mut marked = board("RDG");
    marked.place_target(cell, TargetColour::Any).unwrap();
    marked.paint(cell, Terrain::Pit);
    assert_eq!(marked.terrain(cell), Terrain::Floor);

    let mut locked = marked.clone();
    locked.set_locked(cell, true);
    assert!(locked != marked && locked.same_puzzle(&marked));
    locked.set_locked(cell, false);
    assert_eq!(locked, marked);
}
