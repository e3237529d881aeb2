//! Grids in anyone's own cells, in and out.

use fastrand::Rng;
use ricochet::board::{Board, Dir, Edge, Piece, Size, Terrain};
use ricochet::format::text::Spelling;
use ricochet::format::tmx::Class;
use ricochet::format::{self, Format, Legend, NO_SIBLINGS, ReadOptions, Reading, Refusal};

use crate::support::boards::{board, file, random_cell, show, with_fields};
use crate::support::maps::Map;
use crate::support::program::Folder;

fn read_under(legend: Legend, text: &str) -> Result<Reading, Refusal> {
    format::read(text.as_bytes(), Format::Text, NO_SIBLINGS, &ReadOptions { legend, ..ReadOptions::default() })
}

fn read(entries: &str, text: &str) -> Result<Reading, Refusal> {
    read_under(entries.split_whitespace().map(|entry| Legend::entry(entry).unwrap()).collect(), text)
}

#[test]
fn any_cells_are_read_through_a_legend() {
    for (entries, text) in [
        ("P=robot X=goal", "P.#\n..X"),
        ("P=robot X=goal", "Level 2\n2 3\nP.#\n..X"),
        ("*=obstacle", "S.*\n..E"),
        ("r=robot R=obstacle space=floor", "r R\n  G"),
        ("==obstacle ,=floor", "R,=\n,,G"),
        ("[=robot ]=goal \"=floor", "[\"D\n\"\"]"),
        ("🤖=robot ⬜=floor ⬛=obstacle 👩‍🚀=goal", "🤖⬜\u{FE0F}⬛\n⬜⬜👩‍🚀"),
        ("7=robot 0=floor 12=obstacle -1=goal", "2 3\n 7  0 12\n 0  0 -1"),
        ("7=robot 0=floor 12=obstacle 30=goal", "My level;;\r\n7;0;12\r\n0;0;30\r\n"),
        ("7=robot 0=floor 12=obstacle 30=goal", "\"7\",\"0\",\"12\"\n\"0\",\"0\",\"30\""),
        ("7=robot 0=floor 12=obstacle 30=goal", "level = [[7, 0, 12],\n [0, 0, 30]]"),
        ("hero=robot ice=floor rock=obstacle flag=goal", "[['hero', 'ice', 'rock'], ['ice', 'ice', 'flag']]"),
        ("empty=floor", "R,,D\n,,G"),
        ("empty=floor", "R\t\tD\n\t\tG"),
        ("empty=floor", "| R | | D |\n|-|-|-|\n| | | G |"),
    ] {
        assert_eq!(read(entries, text).map(|reading| reading.board), Ok(board("R.D/..G")), "{entries}: {text}");
    }
    assert_eq!(read("empty=floor", ",,\nR,,G\n,,\n").unwrap().board, board(".../R.G/..."));
    assert!(read("empty=floor", "Title,,\n,,\nR,,G").unwrap_err().message.contains("may be cells or a gap"));
    assert_eq!(read("1=obstacle 0=floor", "10\n01").unwrap().board, board("D./.D"));
    let walled = with_fields("..$", r#"walls: [".|."], robot: (0, 0)"#);
    assert_eq!(read("|=wall_right g=gem", "R|g").unwrap().board, walled);
}

#[test]
fn a_refusal_lists_the_unknown_cells_and_shows_the_option() {
    for (entries, text, message, cells) in [
        ("", "XXXX\nXP.o", "line 1: unknown characters 'X', 'P', 'o' in letters", "X:5 P:1 .:1 o:1"),
        ("", "🧱🧱\n🤖🎯", "line 1: unknown characters '🧱', '🤖', '🎯'", "🧱:2 🤖:1 🎯:1"),
        ("", "[[25, 25], [7, 3]]", "line 1: unknown cells '25', '7', '3'", "25:2 7:1 3:1"),
        ("", "R,,D\n.,.,G", "line 1: a cell is empty", "R:1 :1 D:1 .:2 G:1"),
        ("X=obstacle", "r.X\n..G", "line 1: unknown character 'r'", "r:1 .:3 X:1 G:1"),
        ("empty=floor", "r,,x\n,,G", "line 1: unknown characters 'r', 'x'", "r:1 :3 x:1 G:1"),
        ("P=robot", "WWWW\nP..G", "line 1: unknown character 'W'", "W:4 P:1 .:2 G:1"),
    ] {
        let refusal = read(entries, text).unwrap_err();
        assert!(refusal.message.starts_with(message) && refusal.message.contains("--legend "), "{refusal}");
        let found: Vec<_> = refusal.found.iter().map(|found| format!("{}:{}", found.cell, found.count)).collect();
        assert_eq!(found.join(" "), cells);
    }
}

#[test]
fn every_command_takes_a_legend() {
    let map = Map::default().with_tiles("", "21,20,20,22,0,0,0,0,2,0,0,0").xml();
    let folder = Folder::with(&[("a.txt", "P.X\nP.X"), ("b.tmx", &map), ("c.ron", &file("R.D/..G"))]);
    for command in ["solve", "inspect", "check"] {
        let ran = folder.run(&format!("{command} a.txt --legend P=robot --legend X=goal"));
        assert!(ran.status == 2 && (ran.err + &ran.out).contains("Choose with --robot"));
        let ran = folder.run(&format!("{command} a.txt --legend P=robot --legend X=goal --robot 1,0 --goal 0,2"));
        assert!(ran.status == 0 && ran.err.contains("P robot, X goal"), "{ran:?}");
    }
    assert_eq!(folder.run("convert b.tmx b.ron --legend 21=robot --legend 22=goal").status, 0);
    assert_eq!(folder.board("b.ron"), board("R..G/..../D..."));
    assert_eq!(folder.run("convert c.ron c.csv --legend empty=floor --legend -1=obstacle --legend ,=robot").status, 0);
    assert_eq!(folder.read("c.csv"), "\",\";;-1\n;;G\n");
    assert!(folder.run("convert c.ron c.txt --legend .=pit").err.contains("cannot hold 5 floor tiles"));
    assert!(folder.run("solve a.txt --legend P=hero").err.contains("MEANING is one of: floor"));
}

/// Every terrain, thin walls and every piece, each on a cell of its own.
fn board_with_everything(rng: &mut Rng) -> Board {
    let size = Size::clamped(rng.u16(6..10), rng.u16(7..10));
    let mut board = Board::empty(size);
    let mut cells: Vec<_> = size.cells().collect();
    rng.shuffle(&mut cells);
    for terrain in Terrain::ALL {
        board.paint(cells.pop().unwrap(), terrain);
    }
    for piece in [Piece::Robot, Piece::Goal, Piece::Helper(0), Piece::Block(0)] {
        board.place(piece, cells.pop().unwrap()).unwrap();
    }
    for cell in cells {
        for edge in [Dir::Right, Dir::Down].into_iter().filter_map(|dir| Edge::toward(cell, dir, size)) {
            board.set_wall(edge, rng.u8(..3) == 0);
        }
    }
    board
}

fn random_legend(rng: &mut Rng) -> Legend {
    let mut cells: Vec<String> = match rng.u8(..4) {
        0 => (' '..='~').map(String::from).collect(),
        1 => (-5..120).map(|number| number.to_string()).chain([String::new()]).collect(),
        2 => ('🐀'..='🐿').chain('α'..='ω').map(String::from).collect(),
        _ => (' '..='~').map(String::from).chain(["", "a b", "x,y", "\"q\"", "10"].map(String::from)).collect(),
    };
    rng.shuffle(&mut cells);
    // An empty cell can be written only where there are delimiters, as between tokens.
    if cells.contains(&String::new()) {
        cells.insert(rng.usize(..20), "wall".to_owned());
    }
    cells.into_iter().zip(Class::all()).collect()
}

#[test]
fn boards_come_back_through_random_legends() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let legend = random_legend(rng);
        let mut board = board_with_everything(rng);
        if seed % 3 == 0 {
            // Tiny and nearly empty, where a row looks most like a title or a size.
            board = Board::empty(Size::clamped(rng.u16(1..4), rng.u16(1..4)));
            board.paint(random_cell(board.size(), rng), Terrain::ALL[rng.usize(..Terrain::ALL.len())]);
        }
        for spelling in [Spelling::Letters, Spelling::Csv] {
            let text = spelling.write_under(&board, &legend);
            let back = read_under(legend.clone(), &text).map(|reading| show(&reading.board));
            assert_eq!(spelling.losses_under(&board, &legend), []);
            assert_eq!(back.map_err(|refusal| refusal.message), Ok(show(&board)), "{:?}\n{text}", legend.entries());
        }
    }
}
