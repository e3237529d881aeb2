//! Boards as people have them in text.

use ricochet::board::{Finish, Movement};
use ricochet::format::{self, Format, read_str};

use crate::support::boards::{EXAMPLE, MAZE, board, with_fields};
use crate::support::program::Folder;

#[test]
fn spellings_that_change_nothing() {
    let rows: Vec<_> = EXAMPLE.lines().collect();
    let each_row = |spell: &dyn Fn(&str) -> String, between: &str| {
        rows.iter().map(|row| spell(row)).collect::<Vec<_>>().join(between)
    };
    let cells = |open: &str, between: &str, close: &str, next: &str| {
        each_row(
            &|row| format!("{open}{}{close}", row.chars().map(String::from).collect::<Vec<_>>().join(between)),
            next,
        )
    };
    let quoted = |open: &str, close: &str, between: &str| each_row(&|row| format!("{open}{row}{close}"), between);
    let list = quoted("\"", "\"", ", ");
    for text in [
        EXAMPLE.to_lowercase(),
        EXAMPLE.replace('D', "#").replace('R', "S").replace('G', "E"),
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace('\n', "\r"),
        EXAMPLE.replace('\n', "\n\n"),
        format!("\n\n{}  \n\n", quoted("\t  ", "", "\n")),
        format!("5 7\n{EXAMPLE}"),
        format!("7x5\n{EXAMPLE}"),
        format!("Bob's \"best\" level (3)\n# a comment\n// and one more\n5,7\n\n{EXAMPLE}"),
        format!("Level [1]\n{EXAMPLE}"),
        format!("Forest\n{EXAMPLE}"),
        cells("", " ", "", "\n"),
        cells("", "\u{A0}", "", "\n"),
        cells("", "\t", "", "\n"),
        format!("sep=;\nMy level;;;;;;\n{};;;;;;\n", cells("", ";", "\r\n", "")),
        cells(",", ",", ",", "\n"),
        cells("\"", "\",\"", "\"", "\n"),
        format!("[{list}]\t7"),
        format!("{{\"board\": [{list}], \"answer\": \"seven\"}}"),
        format!("print(\"res\", solution(board = [{list}]))  # it's 7"),
        format!("String[] board = new String[]{{{list}}};"),
        format!("val board = arrayOf({list})"),
        format!("{{{}}}", quoted("'", "'", ",")),
        format!("[{}]", quoted("“", "”", ", ")),
        format!("let rows = vec![\n{}];", quoted("    \"", "\".to_string(), // a row\n", "")),
        quoted("rows.add(\"", "\");", "\n"),
        format!("board = \"{}\"", rows.join("\\n")),
        format!("board = \"\"\"\n{EXAMPLE}\"\"\"\nprint(board)"),
        format!("Try this:\n```text\n{EXAMPLE}```\nGood luck!"),
        format!("[{}]", cells("['", "', '", "']", ",\n")),
    ] {
        assert_eq!(read_str(&text).map(|reading| reading.board), Ok(board(EXAMPLE)), "{text}");
    }
}

#[test]
fn byte_order_marks() {
    let wide =
        |order: fn(u16) -> [u8; 2]| format!("\u{FEFF}{EXAMPLE}").encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [
        format!("\u{FEFF}{EXAMPLE}").into_bytes(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        [b"Caf\xE9 au lait\n", EXAMPLE.as_bytes()].concat(),
    ] {
        assert_eq!(
            format::read(&bytes, Format::Text, format::NO_SIBLINGS, &Default::default()).unwrap().board,
            board(EXAMPLE)
        );
    }
}

#[test]
fn mazes() {
    let nested = MAZE
        .lines()
        .map(|row| format!("[{}]", row.chars().map(String::from).collect::<Vec<_>>().join(",")))
        .collect::<Vec<_>>();
    for text in [
        format!("4 6\n{MAZE}"),
        format!("Grid\n6 4\n{MAZE}"),
        MAZE.replace('0', "x").replace('1', "0").replace('x', "1"),
        format!("maps = [{}]\nstart = (0, 0)", nested.join(",")),
        format!("int m[10][11] = {{{}}};", nested.join(",\n").replace('[', "{").replace(']', "}")),
        format!("[{}]", nested.join("\n ").replace(',', " ")),
    ] {
        assert_eq!(read_str(&text).map(|reading| reading.board), Ok(board(MAZE)), "{text}");
    }
    let ten = format!("10 10\n{}", "1111111111\n".repeat(10));
    assert_eq!(board(&ten).size().to_string(), "10x10");
    assert_eq!(board("1 1/1 0/1 1").size().to_string(), "2x3");
}

#[test]
fn each_kind_says_how_it_was_read() {
    for (text, read_as, rules) in [
        (
            "R~*\nH#G",
            "letters, Slide, Stop; R robot, ~ rough, * pit, H helper, # obstacle, G goal",
            (Movement::Slide, Finish::Stop),
        ),
        ("S.0\n..F", "ice course, Slide, Pass; S robot, 0 obstacle, F goal", (Movement::Slide, Finish::Pass)),
        ("001\n100", "maze, 0 is floor, Walk", (Movement::Walk, Finish::Stop)),
        (
            "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW",
            "MovingAI map, Walk, no pieces; @ obstacle, T obstacle, G floor, S floor, W obstacle",
            (Movement::Walk, Finish::Stop),
        ),
        (
            "// mine\n(version: 1, finish: Pass, rows: [\"...\", \"...\"])",
            "board file",
            (Movement::Slide, Finish::Pass),
        ),
    ] {
        let reading = read_str(text).unwrap();
        let setup = &reading.board.setup;
        assert_eq!(
            (&*reading.read_as, (setup.movement, setup.finish), &*reading.board.size().to_string()),
            (read_as, rules, "3x2")
        );
    }
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    for (text, message) in [
        ("...D..R\n.D.G..\n.......", "line 2 has 6 cells, line 1 has 7"),
        ("[\"..R\", \".G\"]", "line 1: row 1 has 2 cells, row 0 has 3"),
        ("..x..\nR...G", "line 1: unknown character 'x'"),
        ("[\"R..\",\n \"xxx\",\n \"..G\"]", "line 2: unknown character 'x'"),
        ("R..\n..G\nthe end", "line 3: unknown characters 't', 'n'"),
        ("R.D.\n.0.G", "line 2: two kinds are mixed: '0'"),
        ("101\n1S1", "line 2: two kinds are mixed: 'S'"),
        ("[[1,0],[2,1]]", "line 1: unknown character '2'"),
        ("R..\n.G.\n..S", "line 3: a second robot at (2, 2)"),
        ("RG.\n..E", "line 2: a second goal"),
        ("RHHHHHHHHHHG", "line 1: a board has at most 9 helpers"),
        ("3 4\nR..\n..G", "line 1: the size line says 3 by 4, but there are 2 rows of 3 cells"),
        ("11\n10", "line 2: the maze's top left and bottom right corners differ"),
        ("R.\n.G\n\n..\n..", "line 4: more follows after a blank line"),
        ("a = [\"R.\", \".G\"]\nb = [\"..\", \".D\"]", "line 2: a second board starts here"),
        ("10,11\n11,10", "line 1: unknown cells '10', '11'"),
        ("R..\n..G\nxyz\n\nR.G", "line 3: unknown characters"),
        ("R,D\n\nR,G", "line 3: more follows after a blank line"),
        ("R,,.\n.,,G", "line 1: a cell is empty"),
        (",R,.\n.,G,", "line 2: a cell is empty"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "line 2: the header says 3 rows, but there are 2"),
        ("", "line 1: no rows of cells were found"),
        (&".".repeat(4097), "line 1: a side of 4097 is over the limit of 4096"),
        (&".\n".repeat(4097), "line 1: a side of 4097 is over the limit of 4096"),
        (&"\"..\",".repeat(9000), "line 1: over the limit of 4096 rows"),
        (&"[".repeat(100_000), "line 1: over the limit of 10000 open brackets"),
    ] {
        let refusal = read_str(text).unwrap_err();
        assert!(refusal.message.starts_with(message), "{refusal} is not {message}");
    }
    let excerpt = read_str("R...\n..?G").unwrap_err().excerpt.unwrap();
    assert_eq!((excerpt.line, &*excerpt.text, excerpt.column), (2, "..?G", 2));
}

#[test]
fn a_maze_closed_all_round_asks_where_the_robot_is() {
    let closed = "11111\n10001\n11101\n11111\n";
    let folder =
        Folder::with(&[("a.txt", closed), ("sized.txt", &format!("4 5\n{closed}")), ("rock.txt", "000\n010\n000")]);
    let ran = folder.run("solve a.txt");
    assert!(ran.status == 2 && ran.err.contains("closed all round by 1s") && ran.err.contains("--robot"), "{ran:?}");
    assert!(folder.run("solve a.txt --robot 1,1").err.contains("give --goal"));
    let ran = folder.run("solve a.txt --robot 1,1 --goal 2,3 --print moves");
    assert_eq!((&*ran.out, &*ran.err), ("3\n", "a.txt: read as maze, 0 is floor, Walk\n"));
    assert_eq!(folder.run("solve sized.txt rock.txt --print moves").out, "7\n4\n");
}

#[test]
fn code_that_names_the_ends_places_them() {
    for text in [
        "maze = [[1, 0, 0], [0, 0, 1]], start = [1, 0], destination = [0, 2]",
        "start_pos = (1, 0)\ngoal = (0, 2)\ngrid = [\n [1,0,0],\n [0,0,1],\n]",
        "{\"maze\": [[1,0,0],[0,0,1]], \"start\": [1,0], \"end\": [0,2]}",
        "int[][] m = {{0,1,1},{1,1,0}}; int[] source = new int[]{1, 0}; int[] target = {0, 2};",
    ] {
        let reading = read_str(text).unwrap();
        assert_eq!(reading.board, with_fields("D.. ..D", "movement: Walk, robot: (1, 0), goal: (0, 2)"), "{text}");
        assert!(reading.read_as.ends_with("puts the robot at (1, 0), the text puts the goal at (0, 2)"));
    }
    let twice = read_str("m = [[0,0],[0,0]]\nstart = [0,1]\nstart = [1,0]").unwrap_err();
    assert_eq!(twice.message, "line 3: `start` is (1, 0) here, and (0, 1) before");
}

#[test]
fn spaces_are_floor_where_nothing_else_is() {
    for (text, rows) in [
        ("S  #\n#  #\n#  E", "R..D/D..D/D..G"),
        ("  S  #\r\n  #  #  \r\n  #  E", "R..D/D..D/D..G"),
        ("Level one\n S# \n    \n#  E\n", ".RD./..../D..G"),
        ("[\"  S\", \"   \", \" #E\"]", "..R/.../.DG"),
        ("[['S', ' '], ['#', 'E']]", "R./DG"),
        ("S #\n# E", "RD/DG"),
        ("S  .\n#  E", "R./DG"),
    ] {
        assert_eq!(read_str(text).map(|reading| reading.board), Ok(board(rows)), "{text}");
    }
    for (text, message) in [
        ("S  #\n# #\n#  E", "line 2 has 3 cells, line 1 has 4, counting spaces as cells"),
        ("# # #\nS   E", "line 1: every other column is spaces"),
        ("  S #\n #  E", "line 1: the spaces beside every row may be floor or a margin"),
    ] {
        let refusal = read_str(text).unwrap_err();
        assert!(refusal.message.starts_with(message), "{refusal} is not {message}");
    }
}

#[test]
fn tables() {
    for text in [
        "| R | . | D |\n|---|---|---|\n| . | . | G |",
        "# A level\n\n|   |   |   |\n|:-:|:-:|:-:|\n| R | . | D |\n| . | . | G |\n",
        "0 | 1 | 2\n--|---|--\nR | . | D\n. | . | G",
        "+---+---+---+\n| R | . | D |\n+---+---+---+\n| . | . | G |\n+---+---+---+",
    ] {
        assert_eq!(read_str(text).map(|reading| reading.board), Ok(board("R.D/..G")), "{text}");
    }
}

#[test]
fn drawn_walls_are_thin_walls_under_walk() {
    let expected = with_fields("... ...", r#"movement: Walk, walls: ["_|.", "..."], robot: (0, 0), goal: (0, 2)"#);
    for text in [
        "+--+--+--+\n|S    |G |\n+--+  +  +\n|        |\n+--+--+--+",
        "Mouse\n\n  o---o---o---o\n  | S     | G |\n  o---o   o   o\n  |\n  o---o---o---o\n",
        "+-+-+-+\n S  |G|\n+-+ + +\n|     |\n+-----+",
        "rows = [\"+-+-+-+\", \"|S  |G|\", \"+-+ + +\", \"|     |\", \"+-+-+-+\"]",
    ] {
        assert_eq!(read_str(text).map(|reading| reading.board), Ok(expected.clone()), "{text}");
    }
    let astray = read_str("+--+--+\n|S  |G|\n+--+--+").unwrap_err();
    assert_eq!(astray.message, "line 2: '|' is out of line with the posts");
}

#[test]
fn several_boards_are_converted_into_a_folder() {
    let pack = "Level 1\nR..\n..G\n\nLevel 2\n\n2 2\n10\n11\n\n\n+-+-+\n|S G|\n+-+-+\n";
    let folder = Folder::with(&[("in/pack.txt", pack), ("in/one.txt", "RG")]);
    assert_eq!(folder.run("convert in/pack.txt out --to ron").status, 0);
    assert_eq!(folder.list("out"), ["pack-1.ron", "pack-2.ron", "pack-3.ron"]);
    assert_eq!([folder.board("out/pack-1.ron"), folder.board("out/pack-2.ron")], [board("R../..G"), board("10/11")]);
    assert!(folder.run("convert in/pack.txt out --to ron").err.contains("give --force"));
    assert!(folder.run("convert in/pack.txt all.ron").err.contains("has 3 boards; name a folder"));
    assert!(folder.run("solve in/pack.txt").err.contains("the text has 3 boards"));
    assert_eq!(folder.run("convert in both --to json").status, 0);
    assert_eq!(folder.list("both"), ["one.json", "pack-1.json", "pack-2.json", "pack-3.json"]);

    folder.write("in/pack-1.txt", "R.G\n");
    assert_eq!(folder.run("convert in in --to txt --force --lossy").status, 2);
    assert_eq!(folder.read("in/pack-1.txt"), "R.G\n");
}
