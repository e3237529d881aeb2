//! Files where Windows and macOS differ from Linux. Each test holds on all three, unless it is marked.

use ricochet::editor::{Command, Form};
use ricochet::storage::pack::Pack;
use ricochet::storage::{self, Replace, save, stem_for};

use crate::pack::{on_disk, write_levels};
use crate::support::headless::Headless;
use crate::support::program::Folder;

fn rename(desk: &mut Headless, to: &str) {
    desk.fill_in(Command::Rename, |form| {
        let Form::Rename { name, .. } = form else { panic!("{form:?}") };
        to.clone_into(name);
    });
}

fn ignores_case(folder: &Folder) -> bool {
    folder.write("probe", "");
    folder.path("PROBE").exists()
}

#[test]
fn a_level_is_renamed_by_letter_case_alone() {
    let folder = Folder::with(&[]);
    write_levels(&folder, &["R.G", "R..G"]);
    let mut desk = Headless::opening(&folder, "levels");
    desk.input(Command::MoveLevelDown);
    for (typed, file) in [("A", "A.ron"), ("a.RON", "a.RON")] {
        rename(&mut desk, typed);
        assert!(desk.prompt().is_none());
        assert!(folder.list("levels").contains(&file.to_owned()) && folder.list("levels").len() == 3);
        assert_eq!((on_disk(&folder), &*desk.document().title()), (format!("b {}", &file[..1]), file));
    }
}

#[test]
fn a_level_is_found_in_its_pack_however_its_path_was_typed() {
    let folder = Folder::with(&[("levels/a.txt", "RG"), ("levels/ba.txt", "RG")]);
    let pack = Pack::read(&folder.path("levels")).unwrap();
    let places = ["levels/ba.txt", "levels/./a.txt", "other/a.txt"].map(|typed| pack.place_of(&folder.path(typed)));
    assert_eq!(places, [Some(1), Some(0), None]);
}

#[test]
fn a_rename_never_replaces_a_file_that_differs_by_letter_case() {
    let folder = Folder::with(&[("a.ron", "mine"), ("b.ron", "other")]);
    let (taken, wanted) = if ignores_case(&folder) { ("b.ron", "B.ron") } else { ("A.ron", "A.ron") };
    folder.write(taken, "other");
    assert!(storage::rename(&folder.path("a.ron"), &folder.path(wanted)).is_err());
    assert_eq!([folder.read("a.ron"), folder.read(taken)], ["mine", "other"]);
}

#[test]
fn outputs_that_differ_by_letter_case_never_replace_each_other_unnoticed() {
    let folder = Folder::with(&[("in/A.txt", "R.G"), ("in/a.csv", "R,G")]);
    let ran = folder.run("convert in out --to json --force");
    assert_eq!(folder.list("out").len() + ran.err.matches("is already made from").count(), 2, "{ran:?}");
}

#[test]
fn where_there_is_no_trash_each_deleted_level_is_kept_beside_the_pack() {
    let folder = Folder::with(&[("levels/b.txt", "RG")]);
    for content in ["first", "second"] {
        folder.write("levels/a.txt", content);
        storage::set_aside(&folder.path("levels/a.txt")).unwrap();
    }
    assert_eq!(on_disk(&folder), "b");
    assert_eq!([folder.read("levels/.trash/a.txt"), folder.read("levels/.trash/a-2.txt")], ["first", "second"]);
}

#[test]
fn a_name_that_is_offered_is_never_that_of_a_device() {
    let offered = ["Con", "NUL!", "com1", "LPT²", "Con air", "console", "com10", "?"].map(stem_for);
    assert_eq!(offered, ["con-board", "nul-board", "com1-board", "lpt²-board", "con-air", "console", "com10", "board"]);
}

#[test]
fn a_path_of_over_260_characters_is_saved() {
    let name = format!("{0}/{0}/{0}/a.ron", "n".repeat(100));
    let folder = Folder::with(&[(&name, "old")]);
    save(&folder.path(&name), b"new", Replace::Allowed).unwrap();
    assert_eq!(folder.read(&name), "new");
}

#[test]
fn a_missing_file_and_a_folder_are_explained_in_the_same_words() {
    let folder = Folder::with(&[("a.ron/b", "")]);
    let cause = |name| storage::explain(&storage::read_file(&folder.path(name)).unwrap_err());
    assert_eq!([cause("none.ron"), cause("none/a.ron")], ["no such file or directory"; 2]);
    assert!(cause("a.ron").contains("that is a folder"));
}

#[test]
#[cfg(windows)]
fn a_pattern_stands_for_its_files() {
    let folder = Folder::with(&[("levels/a.txt", "RG"), ("levels/b.txt", "R.G")]);
    let ran = folder.run(r"check levels\*.txt");
    assert!(ran.status == 0 && ran.err.contains("2 boards checked"), "{ran:?}");
}

#[test]
#[cfg(windows)]
fn a_name_that_windows_forbids_is_refused_in_words() {
    let folder = Folder::with(&[("levels/a.txt", "RG")]);
    let mut desk = Headless::opening(&folder, "levels");
    for (name, cause) in [("C:b", "cannot hold :"), ("why?", "cannot hold ?"), ("Aux", "device")] {
        rename(&mut desk, name);
        assert!(desk.question().contains(cause), "{}", desk.question());
        desk.answer("OK");
    }
    let ran = folder.run("convert levels/a.txt levels/nul.ron --force");
    assert!(ran.status == 2 && ran.err.contains("device"), "{ran:?}");
    assert_eq!(folder.list("levels"), ["a.txt"]);
}

#[test]
#[cfg(windows)]
fn a_file_that_another_program_holds_stays_whole() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    let folder = Folder::with(&[("a.ron", "old")]);
    let held = std::fs::File::options().read(true).share_mode(FILE_SHARE_READ).open(folder.path("a.ron")).unwrap();
    assert!(save(&folder.path("a.ron"), b"new", Replace::Allowed).is_err());
    assert_eq!((folder.read("a.ron"), folder.list("").len()), ("old".to_owned(), 1));
    drop(held);
    save(&folder.path("a.ron"), b"new", Replace::Allowed).unwrap();
    assert_eq!(folder.read("a.ron"), "new");
}
