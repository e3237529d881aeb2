//! Board files, JSON, maps and pictures.

use fastrand::Rng;
use ricochet::board::{Board, Cell, Dir, Finish, Movement, Piece, Size, Terrain};
use ricochet::editor::SAMPLES;
use ricochet::export::{Look, Target};
use ricochet::format::text::Spelling;
use ricochet::format::{read_str, ron};
use ricochet::picture::{Layer, Layers, Palette, svg};
use ricochet::search::{self, Budget};
use ricochet::storage;

use crate::support::boards::{self, board, show};
use crate::support::program::project;
use crate::support::reference;

const AWKWARD: [&str; 5] = ["", "<b>&\"x\"</b>", "\u{1b}[31mred\u{7}\0", " two\nlines\t\\ ", "보드 // \u{FFFF}'"];
const SPELLINGS: [Spelling; 3] = [Spelling::Letters, Spelling::QuotedList, Spelling::Maze];

fn text_of(target: Target, board: &Board) -> String {
    String::from_utf8(target.render(board, &Look::default(), &Budget::default()).unwrap()).unwrap()
}

/// Random boards, drafts among them, with names that are hard to store.
fn named(count: u64) -> impl Iterator<Item = Board> {
    boards::many(count, 6, 2).chain(boards::mixed(count, 4, 1)).enumerate().map(|(index, mut board)| {
        board.setup.name = AWKWARD[index % 5].into();
        board.setup.notes = AWKWARD[index / 5 % 5].into();
        if index % 3 == 0 {
            boards::mark(&mut board, &mut Rng::with_seed(index as u64));
        }
        board.remove_pieces(|piece, _| {
            index % 7 == 0 && piece == Piece::Goal || index % 11 == 0 && piece == Piece::Robot
        });
        board
    })
}

#[test]
fn whole_formats_come_back_whole() {
    let mut large = boards::random(Size::clamped(300, 260), 0, &mut Rng::with_seed(2));
    large.set_locks(|cell| (cell.row + cell.col) % 7 == 0);
    for board in named(400).chain([large]) {
        for target in [Target::Ron, Target::Json, Target::Tmx] {
            assert_eq!(
                read_str(&text_of(target, &board)).map(|reading| reading.board),
                Ok(board.clone()),
                "{target:?} {}",
                show(&board)
            );
        }
        assert!(!read_str(&ron::write(&board)).unwrap().has_comments);
    }
}

#[test]
fn text_with_no_loss_keeps_the_answer() {
    let moves = |board: &Board| search::solve(board, &Budget::default()).unwrap().move_count();
    let mut kept = [0; 3];
    for mut board in (0..2).flat_map(|helpers| boards::many(3000, 5, helpers)).chain(boards::mixed(1000, 4, 1)) {
        // With no portals it changes no answer, and with them it is lost along with them.
        board.setup.portals = Default::default();
        if board.setup.movement == Movement::Walk {
            // A helper in the corner leaves the robot where it is.
            let _ = board.place(Piece::Robot, board.size().area().min);
            board.place(Piece::Goal, board.size().area().max).unwrap();
        }
        for spelling in SPELLINGS {
            let back = read_str(&spelling.write(&board))
                .unwrap_or_else(|refusal| panic!("{refusal} {spelling:?} {}", show(&board)))
                .board;
            let is_whole = spelling.losses(&board).is_empty();
            kept[spelling as usize] += usize::from(is_whole);
            match spelling {
                Spelling::Maze => assert!(!is_whole || moves(&back) == moves(&board), "{}", show(&board)),
                _ => assert_eq!(back == board, is_whole, "{}", show(&board)),
            }
        }
    }
    assert!(kept.iter().all(|&count| count > 100));
}

#[test]
fn mutated_text_never_panics_a_reader() {
    let rng = &mut Rng::with_seed(0);
    let targets = [Target::Ron, Target::Json, Target::Tmx].into_iter().chain(SPELLINGS.map(Target::Text));
    let pieces = [
        "\"",
        "'",
        "[",
        "]",
        "(",
        ")",
        ",",
        "\n",
        "\r",
        "é",
        "“",
        "0",
        "9999999999",
        "-1",
        "\\",
        "#",
        "//",
        "<",
        ">",
        "=",
        "R",
        " ",
        "```",
        "\\n",
    ];
    let mut outcomes = [0; 2];
    for text in targets.flat_map(|target| named(12).map(move |board| text_of(target, &board))) {
        for _ in 0..400 {
            let mut text = text.clone();
            for _ in 0..rng.u8(1..5) {
                let from = text.floor_char_boundary(rng.usize(..=text.len()));
                let to = text.floor_char_boundary(from + rng.usize(..4));
                text.replace_range(from..to, pieces[rng.usize(..pieces.len())]);
            }
            let read = read_str(&text)
                .map(|reading| assert_eq!(read_str(&ron::write(&reading.board)).unwrap().board, reading.board));
            outcomes[usize::from(read.is_ok())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}

#[test]
fn version_1_files_still_open() {
    let load = |name: &str| storage::load(&project("tests/fixtures/version-1").join(name)).unwrap();
    for name in ["everything.ron", "everything.json", "everything.tmx"] {
        let board = load(name).board;
        assert_eq!(
            (&*board.setup.name, &*board.setup.notes, board.setup.finish),
            ("Thin \"ice\" 보드", "Two\nlines", Finish::Pass)
        );
        assert_eq!(board.pieces().robots(), [Cell::new(0, 6), Cell::new(2, 0), Cell::new(0, 0)]);
        assert_eq!(
            [(0, 3), (1, 5), (2, 6)].map(|(row, col)| board.terrain(Cell::new(row, col))),
            [Terrain::Obstacle, Terrain::Rough, Terrain::Pit]
        );
        assert!(board.grid().has_wall(Cell::new(0, 1), Dir::Left) && board.grid().has_wall(Cell::new(2, 2), Dir::Up));
        assert_eq!(ron::write(&board), include_str!("../fixtures/version-1/everything.ron"));
    }
    assert_eq!(ron::write(&load("draft.ron").board), include_str!("../fixtures/version-1/draft.ron"));
    let by_hand = load("BY-HAND.RON");
    assert!(by_hand.has_comments);
    assert_eq!(by_hand.board, board("R.D/~.G"));
}

#[test]
fn version_2_files_still_open() {
    for name in ["everything.ron", "everything.json", "everything.tmx"] {
        let board = storage::load(&project("tests/fixtures/version-2").join(name)).unwrap().board;
        assert_eq!(ron::write(&board), include_str!("../fixtures/version-2/everything.ron"), "{name}");
    }
    for name in ["marked.ron", "marked.json", "marked.tmx"] {
        let board = storage::load(&project("tests/fixtures/version-2").join(name)).unwrap().board;
        assert_eq!(ron::write(&board), include_str!("../fixtures/version-2/marked.ron"), "{name}");
    }
}

#[test]
fn a_board_is_written_in_the_oldest_version_that_holds_it() {
    let helpers = |count| format!("helpers: {:?}", (0..count).map(|col| (0, col)).collect::<Vec<_>>());
    for (rows, fields, version) in [
        ("....D~*", &*helpers(4), 1),
        (".....", &helpers(5), 2),
        (".O", "", 2),
        ("..", "portals: Halt", 2),
        ("..", "edge: Fall", 2),
        ("..", "must_turn: true", 2),
        ("..", "blocks: [(0, 0)]", 2),
        ("..", r#"locked: ["x."]"#, 2),
        ("..", "colours: [Red]", 2),
        ("..", "colours: [Cyan]", 1),
        ("..", "targets: [((0, 0), Any)]", 2),
    ] {
        let board = boards::with_fields(rows, fields);
        assert!(show(&board).contains(&format!("version: {version},")), "{}", show(&board));
        assert!(text_of(Target::Json, &board).contains(&format!("\"version\": {version},")));
    }
}

#[test]
fn text_names_each_mechanic_that_it_cannot_hold() {
    let board = boards::with_fields("^v/$...", "edge: Wrap, must_turn: true, robot: (0, 4), blocks: [(0, 5)]");
    let losses: Vec<_> = Spelling::Letters.losses(&board).iter().map(ToString::to_string).collect();
    let expected =
        "2 arrow tiles; 1 mirror tile; 1 gem tile; 1 block; the Wrap edge; the rule that the robot must turn";
    assert_eq!((&*losses.join("; "), &*Spelling::Letters.write(&board)), (expected, "....R..\n"));
}

#[test]
fn a_broken_board_file_is_refused_with_the_place_and_the_cause() {
    for (fields, message) in [
        ("version: 3, lasers: []", "line 2: format version 3 is newer"),
        ("version: 1, colour: 3", "line 2: Unexpected field named `colour`"),
        ("version: 1, solution: 3", "line 2: unknown field `solution`"),
        ("version: 1, movement: Fly", "line 2: Unexpected variant named `Fly`"),
        ("version: 1, rows: []", "line 2: a board needs at least one row"),
        ("version: 1, rows: [\"..\",\n\".\"]", "line 3: row 1 has 1 cells, row 0 has 2"),
        ("version: 1, rows: [\".R\"]", "line 2: row 0 has 'R', which is none of . D ~ *"),
        ("version: 1, rows: [\"..\"],\nwalls: [\"..\", \"..\"]", "line 3: `walls` has 2 rows"),
        ("version: 1, rows: [\"..\"], walls: [\"-.\"]", "line 2: row 0 of `walls` has '-'"),
        ("version: 1, rows: [\"D.\"],\nrobot: (0, 0)", "line 3: the robot at (0, 0) stands on an obstacle"),
        ("version: 1, rows: [\"..\"],\ngoal: (1, 0)", "line 3: the goal at (1, 0) is outside the 2x1 board"),
        (
            "version: 1, rows: [\"..\"], robot: (0, 0),\nhelpers: [(0, 0)]",
            "line 3: helper 1 at (0, 0) shares its cell with the robot",
        ),
        (&format!("version: 1, helpers: [{}]", "(0,0),".repeat(10)), "line 2: over the limit of 9 helpers"),
        (&format!("version: 2, blocks: [{}]", "(0,0),".repeat(17)), "line 2: over the limit of 16 blocks"),
        ("version: 2, rows: [\n\"1.\",\nr\"1\\\",\n\"1\\\\\"]", "line 5: a third portal 1 at (2, 0)"),
        ("version: 2, rows: [\n\"..\",\n\"\\\\?\"]", "line 4: row 1 has '?'"),
        (
            "version: 2, rows: [\n\".\\.\"]",
            "line 3: Unknown escape character; a row with a \\ is written as a raw string",
        ),
        ("version: 2, rows: [\"./\"],\ngoal: (0, 1)", "line 3: the goal at (0, 1) stands on a mirror"),
        ("version: 2, rows: [\".L\"],\nblocks: [(0, 1)]", "line 3: block 1 at (0, 1) stands on a door"),
        (
            "version: 2, rows: [\"..\"],\nblocks: [(0, 1)],\nhelpers: [(0, 1)]",
            "line 3: block 1 at (0, 1) shares its cell",
        ),
    ] {
        let refusal = read_str(&format!("(\n{fields}\n)")).unwrap_err();
        assert!(refusal.message.starts_with(message), "{refusal} is not {message}");
    }
}

/// A board on which every layer has something to show.
fn eventful(size: Size) -> Board {
    let mut boards = (0..1000).map(|seed| boards::random(size, 0, &mut Rng::with_seed(seed)));
    let is_eventful = |board: &Board| {
        board.setup.movement == Movement::Slide
            && board.grid().count(|tile| tile.is(Terrain::Obstacle)) > size.count() / 10
            && reference::moves(board) > Some(3)
            && reference::solutions(board).0 > 1
            && !reference::traps(board).is_empty()
    };
    boards.find(is_eventful).unwrap()
}

#[test]
fn pictures_have_the_size_asked_for_and_show_each_layer() {
    // In 400 pixels, the first is drawn in full and the second from afar.
    for size in [Size::clamped(10, 8), Size::clamped(64, 24)] {
        let board = eventful(size);
        let draw = |layers| {
            let look = Look { layers, pixels: Some(400), palette: &Palette::PRINT, ..Look::default() };
            let png = Target::Png.render(&board, &look, &Budget::default()).unwrap();
            let ([width, _], pixels) = svg::decode_png(&png).unwrap();
            assert_eq!(width, 400);
            pixels
        };
        let plain = draw(Layers::default());
        assert_eq!(plain[..4], [255; 4]);
        for layer in Layer::ALL {
            assert!(draw(Layers::of([layer])) != plain, "{layer:?} alone draws nothing at {size}");
        }
        // From afar these veil the ground even if they mark nothing, so each must also add to the other two.
        let veiling = [Layer::OtherPaths, Layer::WhatIf, Layer::Roles];
        let together = draw(Layers::of(veiling));
        for layer in veiling {
            let others = Layers::of(veiling.into_iter().filter(|&other| other != layer));
            assert!(draw(others) != together, "{layer:?} adds nothing to the others at {size}");
        }
    }
}

#[test]
fn a_name_stays_text_in_a_picture() {
    for board in named(5) {
        let text = text_of(Target::Svg, &board);
        let document = resvg::usvg::roxmltree::Document::parse(&text).unwrap();
        let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
        assert_eq!(title.text().unwrap_or_default(), ricochet::format::printable(&board.setup.name));
    }
}

#[test]
fn the_samples_are_the_boards_folder_and_show_every_rule() {
    let levels = storage::pack::Pack::read(&project("boards")).unwrap().levels;
    let files: Vec<_> = levels.into_iter().map(|level| level.path).collect();
    let boards: Vec<_> = files.iter().map(|file| storage::load(file).unwrap().board).collect();
    assert!(boards.len() >= 12 && boards.iter().map(ron::write).eq(SAMPLES));
    assert!(
        Terrain::ALL
            .into_iter()
            .filter(|terrain| terrain.about().key.is_some())
            .all(|terrain| boards.iter().any(|board| board.grid().count(|tile| tile.is(terrain)) > 0))
    );
    assert!(
        ["walls:", "Walk", "Pass", "helpers: [(", "blocks:", "Fall", "Wrap", "must_turn"]
            .into_iter()
            .all(|word| SAMPLES.iter().any(|sample| sample.contains(word)))
    );
    let unsolvable = boards.iter().filter(|board| search::solve(board, &Budget::default()).unwrap().path().is_none());
    assert!(unsolvable.map(|board| &*board.setup.name).eq(["Sealed in"]));
}

#[test]
fn a_misspelt_field_is_offered_only_those_that_a_board_file_can_have() {
    let message = read_str("(version: 1, rowz: [])").unwrap_err().message;
    assert!(message.contains("`rows`") && message.ends_with("`targets` instead"), "{message}");
}

#[test]
fn a_fault_in_json_is_pointed_at_also_after_letters_of_several_bytes() {
    let excerpt =
        read_str(r#"{"version": 1, "name": "보드 보드", "rows": [?], "goal": null}"#).unwrap_err().excerpt.unwrap();
    assert_eq!(excerpt.text.chars().nth(excerpt.column), Some('?'), "{excerpt:?}");
}
