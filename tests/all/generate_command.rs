//! `ricochet generate`, through the binary.

use ricochet::board::{Rim, Terrain};
use ricochet::format::ron;
use ricochet::generate::outline;

use crate::support::boards;
use crate::support::locks::assert_locks_are_kept;
use crate::support::program::{BINARY, Folder, Ran};
use crate::support::reference;

#[test]
fn it_writes_only_what_was_asked_for() {
    let folder = Folder::with(&[("taken.ron", "mine"), ("listed/ricochet.pack", "mine")]);
    assert_eq!(
        folder.run("generate --size 8x8 --moves 9..11 --unique --no-traps --count 12 --seconds 60 -o pack").status,
        0
    );
    assert_eq!(
        folder.run("check pack --moves 9..11 --unique --no-traps --no-duplicates").err,
        "12 boards checked, 0 failed\n"
    );
    for (arguments, status, message) in [
        ("--size 4x4 --moves 14 --seconds 1 -o a.ron", 1, "the closest board had"),
        ("--size 5x1 --moves 1 --with gate --seconds 1 -o a.ron", 1, "no need of gates"),
        ("--size 4x4 --moves 2..14 --count 2 --rising --seconds 1 -o new", 1, "nothing was written"),
        ("--size 3x3 --hardest --obstacles 10 -o a.ron", 2, "too few for 10 obstacles"),
        ("--size 5000x5 --moves 5 -o a.ron", 2, "over the limit of 4096"),
        ("--size 9x9 --moves 5 -o taken.ron", 2, "--force"),
        ("--size 9x9 -o a.ron", 2, "--difficulty"),
        ("--size 9x9 --moves 5 --with lava -o a.ron", 2, "rough, pit, wall"),
        ("--size 9x9 --from taken.ron --moves 5 -o a.ron", 2, "cannot be used with"),
        ("--from missing.ron --moves 5 -o a.ron", 2, "missing.ron"),
        ("--size 9x9 --moves 5 --count 3 --rising -o new", 2, "need a range"),
        ("--size 9x9 --moves 3..5 --count 3 --rising -o listed", 2, "--force"),
        ("--size 9x9 --moves 3..5 --count 3 --rising --force -o listed", 2, "ricochet.pack"),
    ] {
        let ran = folder.run(&format!("generate {arguments}"));
        assert!(ran.status == status && ran.err.contains(message), "{arguments}: {ran:?}");
    }
    assert_eq!(folder.list(""), ["listed", "pack", "taken.ron"]);
    assert_eq!([folder.read("taken.ron"), folder.read("listed/ricochet.pack")], ["mine"; 2]);
}

#[test]
fn the_number_of_cores_changes_no_board() {
    for arguments in [
        "--size 12x12 --moves 22 --unique --no-traps --count 3",
        "--size 5x4 --moves 3 --count 20",
        "--size 8x8 --difficulty 7..14 --with key,gate --count 3 --rising",
        "--size 7x7 --moves 10 --helpers 2 --unique --count 2",
        "--size 16x16 --moves 8..9 --helpers 3 --count 1",
    ] {
        let [one, five] = ["1", "5"].map(|cores| {
            let folder = Folder::with(&[]);
            let mut command = folder.command(BINARY, &format!("generate {arguments} --seed 7 --seconds 100 -o new"));
            let ran = Ran::of(command.env("RAYON_NUM_THREADS", cores), b"");
            assert_eq!(ran.status, 0, "{ran:?}");
            folder.list("new").iter().map(|name| folder.read(&format!("new/{name}"))).collect::<Vec<_>>()
        });
        assert_eq!(one, five, "{arguments}");
    }
}

#[test]
fn a_file_is_filled_or_varied_under_its_rules_and_the_options() {
    let mut cave =
        boards::with_fields("DDDDDDDDD D.......D D..D....D D.......D D.......D D.......D DDDDDDDDD", "finish: Pass,");
    let walls = outline(&cave);
    cave.set_locks(|cell| walls.contains(cell));
    let folder = Folder::with(&[("cave.ron", &ron::write(&cave))]);
    let ran = folder.run("generate --from cave.ron --moves 7 --with arrow,gem --edge fall --seconds 60 -o a.ron");
    let board = folder.board("a.ron");
    assert!(ran.status == 0 && (board.setup.finish, board.setup.edge) == (cave.setup.finish, Rim::Fall), "{ran:?}");
    assert!(board.grid().specials().contains(Terrain::Gem));
    assert_eq!(folder.run("generate --like a.ron --moves 7 --with arrow,gem --seconds 60 -o b.ron").status, 0);
    assert_eq!(folder.run("check a.ron b.ron --moves 7 --all-needed --no-duplicates").status, 0);
    assert_locks_are_kept(&cave, &board);
    assert_locks_are_kept(&cave, &folder.board("b.ron"));
}

#[test]
fn rising_levels_are_a_pack_and_one_that_was_there_keeps_its_own() {
    let folder = Folder::with(&[("new/a.ron", &boards::file("R.G"))]);
    for force in ["", " --force"] {
        let ran =
            folder.run(&format!("generate --size 8x8 --moves 2..11 --count 10 --rising --seconds 60 -o new{force}"));
        assert_eq!(ran.status, 0, "{ran:?}");
        let pack = ricochet::storage::pack::Pack::read(&folder.path("new")).unwrap();
        let moves = pack.files().map(|file| reference::moves(&ricochet::storage::load(file).unwrap().board).unwrap());
        assert_eq!(moves.collect::<Vec<_>>(), [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1]);
    }
}
