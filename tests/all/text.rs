//! Boards as people have them in text.

use ricochet::board::{Finish, Movement};
use ricochet::format::{self, Format, read_str};

use crate::support::boards::{EXAMPLE, MAZE, board};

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
        assert_eq!(format::read(&bytes, Format::Text, &|_| unreachable!()).unwrap().board, board(EXAMPLE));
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
        ("R~*\nH#G", "letters, Slide, Stop", (Movement::Slide, Finish::Stop)),
        ("S.0\n..F", "ice course, Slide, Pass", (Movement::Slide, Finish::Pass)),
        ("001\n100", "maze, 0 is floor, Walk", (Movement::Walk, Finish::Stop)),
        (
            "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW",
            "MovingAI map, Walk, no pieces",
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
        ("R..\n..G\nthe end", "line 3: unknown character 't'"),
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
