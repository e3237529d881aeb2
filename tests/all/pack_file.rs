//! `ricochet.pack`, and what the command line takes a folder to hold.

use ricochet::format::ron;
use ricochet::storage::pack::{Index, Pack};

use crate::support::boards::board;
use crate::support::program::Folder;

fn folder_of(names: &[&str]) -> Folder {
    let folder = Folder::with(&[]);
    for name in names {
        folder.write(name, ron::write(&board("R.G")));
    }
    folder
}

/// The levels' file names, with a question mark on those that are missing.
fn levels(folder: &Folder) -> String {
    let levels = Pack::read(&folder.path("")).unwrap().levels;
    let names = levels.iter().map(|level| {
        format!("{}{}", level.path.file_name().unwrap().display(), if level.is_missing { "?" } else { "" })
    });
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pack_is_what_is_listed_and_then_the_rest_by_name() {
    let folder = folder_of(&["a.ron", "b10.ron", "b2.ron", "z.ron"]);
    assert_eq!(levels(&folder), "a.ron b2.ron b10.ron z.ron");
    folder.write("ricochet.pack", r#"(version: 1, name: "Ice cave", boards: ["z.ron", "gone.ron", "a.ron"])"#);
    assert_eq!(levels(&folder), "z.ron gone.ron? a.ron b2.ron b10.ron");

    let ran = folder.run("check .");
    assert_eq!((ran.status, &*ran.out.replace('\\', "/")), (2, "./gone.ron: missing, though ricochet.pack lists it\n"));
    assert!(ran.err.contains("5 boards checked, 1 failed"), "{ran:?}");
}

#[test]
fn a_pack_file_reads_the_same_however_it_was_saved() {
    let clean = "(\n    version: 1,\n    name: \"Caf\u{e9}\",\n    boards: [\"z.ron\", \"a.ron\"],\n)\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings = [
        clean.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{clean}").into_bytes(),
        utf16,
        format!("// The order\nPack{clean}").into_bytes(),
        clean.replace("z.ron", "./z.ron").into_bytes(),
        clean.replace("z.ron", "Z.RON").into_bytes(),
    ];
    for spelling in spellings {
        let folder = folder_of(&["a.ron", "z.ron"]);
        folder.write("ricochet.pack", &spelling);
        assert_eq!(levels(&folder), "z.ron a.ron", "{}", String::from_utf8_lossy(&spelling));
        assert_eq!(Pack::read(&folder.path("")).unwrap().title(), "Caf\u{e9}");
    }
}

#[test]
fn comments_move_with_their_levels() {
    let folder = folder_of(&["a.ron", "b.ron", "c.ron"]);
    let text = r#"// Draft
        (version: 1, name: "\"x\" // y", boards: [
            "a.ron", // too easy?
            /* World /* two */ "2" */
            "b.ron", "c.ron",
        ]) // End"#;
    folder.write("ricochet.pack", text);
    let mut pack = Pack::read(&folder.path("")).unwrap();
    pack.levels.reverse();
    pack.save().unwrap();
    let expected = r#"// Draft
// End
(
    version: 1,
    name: "\"x\" // y",
    boards: [
        "c.ron",
        /* World /* two */ "2" */
        "b.ron",
        // too easy?
        "a.ron",
    ],
)
"#;
    assert_eq!(folder.read("ricochet.pack"), expected);
    assert!(pack.save().is_err(), "the file is no longer the one that was read");
}

#[test]
fn a_damaged_pack_file_gets_its_line_and_is_not_written_over() {
    for (text, complaint) in [
        ("(\n version: 1,\n boards: [\"b.ron\" \"a.ron\"])", "line 3: Expected comma"),
        ("(\n version: 2,\n worlds: [])", "line 2: this Ricochet reads packs of version 1, not 2"),
        ("(version: 1,\n bords: [])", "line 2: Unexpected field named `bords`"),
        ("(version: 1, boards: [\n\"b.ron\",\n\"b.ron\"])", "line 3: \"b.ron\" is listed twice"),
        ("(version: 1, boards: [\n\"../b.ron\"])", "line 2: \"../b.ron\" is not the name of a file in this folder"),
        ("", "line 1: "),
    ] {
        let folder = folder_of(&["a.ron", "b.ron"]);
        folder.write("ricochet.pack", text);
        let ran = folder.run("check .");
        assert!(ran.status == 2 && ran.err.contains(&format!("ricochet.pack: {complaint}")), "{ran:?}");
        assert!(ran.err.contains("2 boards checked, 0 failed"), "{ran:?}");

        let pack = Pack::read(&folder.path("")).unwrap();
        assert!(matches!(pack.index, Index::Damaged(_)) && pack.save().is_err());
        assert_eq!(folder.read("ricochet.pack"), text);
    }
}

#[test]
fn exports_are_no_levels() {
    let folder = folder_of(&["a.ron", "b.ron"]);
    folder.write("a.json", "stale");
    folder.write("b.txt", "RDG");
    folder.write("c.txt", "R.G");
    folder.write("all.json", r#"{"version": 1, "name": "\"rows\"", "boards": [{"rows": ["..."]}]}"#);
    assert_eq!(levels(&folder), "a.ron b.ron c.txt");

    let ran = folder.run("check .");
    assert!(ran.status == 0 && ran.err.contains("a.json: left out, as an export"), "{ran:?}");
    let ran = folder.run("convert . out --to json");
    assert!(ran.status == 0 && ran.err.contains("b.txt: left out, as an export"), "{ran:?}");
    assert_eq!(folder.list("out"), ["a.json", "b.json", "c.json"]);

    folder.write("ricochet.pack", r#"(version: 1, boards: ["b.txt", "a.json", "c.txt", "a.ron"])"#);
    assert_eq!(levels(&folder), "b.ron c.txt a.ron");
}
