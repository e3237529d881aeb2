//! Never losing work: saving, outside changes, recovery copies and the folder of boards.

use std::sync::Arc;

use ricochet::board::{Cell, Terrain};
use ricochet::editor::library::SortBy;
use ricochet::editor::prompt::ExportForm;
use ricochet::editor::{Command, Form, Input, Prefs};
use ricochet::export::Target;
use ricochet::format::text::Spelling;

use crate::support::boards::{EXAMPLE, MAZE, board, file};
use crate::support::eventually;
use crate::support::headless::Headless;
use crate::support::program::Folder;

/// `a.ron` holds `R..G`, and the editor `RD.G`.
fn edited() -> (Headless, Folder) {
    let folder = Folder::with(&[("a.ron", &file("R..G"))]);
    let mut desk = Headless::opening(&folder, "a.ron");
    desk.click(0, 1);
    (desk, folder)
}

fn copies(folder: &Folder) -> usize {
    folder.list("recovery").iter().filter(|name| name.ends_with(".ron")).count()
}

#[test]
fn an_unchanged_file_is_left_alone_and_comments_are_asked_about() {
    let commented = format!("// Mine.\n{}", file("R..G"));
    let folder = Folder::with(&[("a.ron", &commented)]);
    let mut desk = Headless::opening(&folder, "a.ron");
    desk.input(Command::Save);
    assert!(desk.prompt().is_none());
    desk.click(0, 1);
    desk.input(Command::Save);
    assert_eq!(folder.read("a.ron"), commented);
    desk.answer("Save without them");
    assert_eq!(folder.read("a.ron"), file("RD.G"));
}

#[test]
fn an_import_is_saved_under_a_new_name_and_an_added_extension_is_asked_about() {
    let folder = Folder::with(&[("a.txt", "R..G"), ("a.txt.ron", "someone's")]);
    let mut desk = Headless::opening(&folder, "a.txt");
    desk.click(0, 1);
    desk.dialogs.will_pick(folder.path("a.txt"));
    desk.input(Command::Save);
    assert!(desk.question().starts_with("Replace a.txt.ron?"));
    desk.dialogs.will_pick(folder.path("b"));
    desk.answer("Choose another name");
    assert_eq!(["a.txt", "a.txt.ron", "b.ron"].map(|name| folder.read(name)), ["R..G", "someone's", &file("RD.G")]);
}

#[test]
fn a_failed_save_or_open_changes_nothing() {
    let (mut desk, folder) = edited();
    desk.dialogs.will_pick(folder.path("nowhere/b.ron"));
    desk.input(Command::SaveAs);
    assert!(
        desk.question().starts_with("Could not save b.ron\nNo such file") && desk.is_unsaved(),
        "{}",
        desk.question()
    );
    desk.answer("Cancel");
    folder.write("bad.ron", "(version: 1,\nrows: [\"?\"])");
    desk.input(Input::Open(folder.path("bad.ron")));
    assert!(desk.question().starts_with("Could not open bad.ron\nLine 2: row 0 has '?'"));
    assert!(desk.is_unsaved() && *desk.board() == board("RD.G"));
}

#[test]
fn an_outside_edit_is_reloaded_undoably_or_asked_about() {
    let (mut desk, folder) = edited();
    folder.write("a.ron", file("R.~.G"));
    desk.until("the question", |editor| editor.prompt().is_some());
    desk.answer("Keep mine");
    desk.input(Command::Save);
    assert!(desk.question().starts_with("Replace the newer file?") && folder.read("a.ron") == file("R.~.G"));
    desk.answer("Replace it");

    folder.write("a.ron", file("R.*..G"));
    desk.until("the reload", |editor| *editor.board() == board("R.*..G"));
    assert!(!desk.is_unsaved());
    desk.input(Command::Undo);
    assert!(*desk.board() == board("RD.G") && desk.is_unsaved());
}

#[test]
fn a_deleted_file_leaves_the_board_unsaved() {
    let (mut desk, folder) = edited();
    desk.input(Command::Save);
    std::fs::remove_file(folder.path("a.ron")).unwrap();
    desk.until("the board is unsaved", |editor| editor.document().is_unsaved());
    desk.input(Command::Save);
    assert_eq!(folder.read("a.ron"), file("RD.G"));
}

#[test]
fn unsaved_work_is_offered_back_but_never_from_a_living_window() {
    let (first, folder) = edited();
    eventually("a recovery copy", || copies(&folder) == 1);
    assert!(Headless::start(&folder).prompt().is_none());
    // Dropped without being closed, as in a crash.
    drop(first);
    folder.write("recovery/broken.ron", "// Unsaved changes to: None\n(version: 1, ro");

    let mut second = after_a_crash(&folder, &Prefs::default(), 1);
    assert!(
        second.question().contains("unsaved changes to:\n•  a.ron (4x1)")
            && folder.path("recovery/broken.damaged").exists()
    );
    assert!(Headless::start(&folder).prompt().is_none());
    second.answer("Restore");
    assert!(*second.board() == board("RD.G") && second.is_unsaved() && copies(&folder) > 0);
    second.input(Command::Save);
    assert_eq!(folder.read("a.ron"), file("RD.G"));
    eventually("the copies are gone", || copies(&folder) == 0);
}

#[cfg(unix)]
#[test]
fn a_pipe_in_the_files_place_is_a_warning_and_is_never_opened() {
    let (mut desk, folder) = edited();
    desk.input(Command::Save);
    assert!(folder.command("mkfifo", "pipe").status().unwrap().success());
    std::fs::rename(folder.path("pipe"), folder.path("a.ron")).unwrap();
    desk.until("the warning", |editor| editor.document().is_unsaved());
    assert!(desk.news().contains("a pipe"), "{}", desk.news());
    for (input, title) in
        [(Command::Save.into(), "Could not save"), (Input::Duplicate(folder.path("a.ron")), "Could not duplicate")]
    {
        desk.input(input);
        assert!(desk.question().starts_with(title) && desk.question().contains("a pipe"), "{}", desk.question());
        desk.input(ricochet::editor::Reply::Dismiss);
    }
}

/// Starts until it is offered unsaved work. A process that another test is starting can hold a lock for a moment.
fn after_a_crash(folder: &Folder, prefs: &Prefs, boards: usize) -> Headless {
    let mut desk = None;
    eventually("the offer", || {
        desk = None;
        desk.insert(Headless::with(folder, None, prefs.clone(), None)).question().matches('•').count() == boards
    });
    desk.unwrap()
}

#[test]
fn every_tab_is_recovered_and_so_is_text_still_in_its_form() {
    let (mut desk, folder) = edited();
    desk.paste(EXAMPLE);
    desk.input(Command::Properties);
    desk.input(Input::SetNotes(desk.document().id(), "Half a thou".to_owned()));
    let prefs = desk.prefs().clone();
    drop(desk);

    let mut desk = after_a_crash(&folder, &prefs, 2);
    desk.answer("Restore");
    let [first, second] = desk.documents() else { panic!("{}", desk.tabs()) };
    assert!(first.is_unsaved() && *first.board() == board("RD.G"));
    assert_eq!(&*second.board().setup.notes, "Half a thou");
}

#[test]
fn a_recovery_copy_of_the_first_release_comes_back_and_knows_its_file() {
    let folder = Folder::with(&[("everything.ron", include_str!("../fixtures/version-1/everything.ron"))]);
    let place = folder.path("everything.ron").to_str().unwrap().replace('\\', "/");
    let copy = include_str!("../fixtures/version-1/recovery-copy.ron").replace("FOLDER/everything.ron", &place);
    folder.write("recovery/0123456789abcdef.ron", &copy);
    let mut desk = after_a_crash(&folder, &Prefs::default(), 1);
    desk.answer("Restore");
    desk.input(Command::Save);
    assert_eq!((desk.question(), &*folder.read("everything.ron")), (String::new(), copy.split_once('\n').unwrap().1));
}

#[test]
fn a_recovery_copy_is_written_once_the_disk_allows_it() {
    let folder = Folder::with(&[("a.ron", &file("R..G")), ("recovery", "a file in the folder's way")]);
    let mut desk = Headless::opening(&folder, "a.ron");
    desk.click(0, 1);
    desk.until("the warning", |editor| {
        editor.notice().is_some_and(|notice| notice.text.starts_with("No recovery copy"))
    });
    std::fs::remove_file(folder.path("recovery")).unwrap();
    eventually("a recovery copy", || copies(&folder) == 1);
}

#[test]
fn a_panic_in_the_background_shows_and_the_board_can_still_be_saved() {
    let folder = Folder::with(&[("a.ron", &file("R..G"))]);
    let mut desk =
        Headless::with(&folder, Some(Arc::new(|_| panic!("on purpose"))), Prefs::default(), Some(folder.path("a.ron")));
    desk.click(0, 2);
    desk.input(Command::Open);
    assert!(desk.question().contains("on purpose"));
    desk.answer("OK");
    desk.input(Command::Save);
    assert_eq!(folder.board("a.ron").terrain(Cell::new(0, 2)), Terrain::Obstacle);
}

#[test]
fn a_lossy_export_asks_first() {
    let folder = Folder::with(&[("maze.txt", MAZE)]);
    let mut desk = Headless::opening(&folder, "maze.txt");
    let choices = ExportForm { target: Target::Text(Spelling::Letters), ..ExportForm::default() };
    let document = desk.document().id();
    desk.fill_in(Command::Export, |form| *form = Form::Export { document, choices });
    assert!(desk.question().contains("the Walk rule"));
    desk.answer("Export anyway");
    desk.accept_form(|form| *form = Form::Path { title: "Export", text: " \"letters\" ".to_owned() });
    assert!(folder.read("letters.txt").starts_with("RD....\n"));
}

#[test]
fn a_folder_is_listed_sorted_filtered_and_stepped_through() {
    let folder = Folder::with(&[
        ("pack/1.ron", "broken"),
        ("pack/2.txt", EXAMPLE),
        ("pack/10.ron", &file("R.G")),
        ("pack/cover.png", ""),
    ]);
    let mut desk = Headless::opening(&folder, "pack");
    let titles = |desk: &mut Headless| {
        desk.settle();
        desk.library().shown().iter().map(|row| row.listing.title()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!((&*titles(&mut desk), &*desk.document().title()), ("1.ron 2.txt 10.ron", "2.txt"));
    desk.commands([Command::TogglePlay, Command::NextBoard]);
    assert!(desk.document().title() == "10.ron" && desk.play().is_some());

    desk.send(Input::SortList(SortBy::Moves));
    assert_eq!(titles(&mut desk), "10.ron 2.txt 1.ron");
    desk.input(Command::Duplicate);
    let rename = |desk: &mut Headless, name: &str| {
        let file = folder.path("pack/10.ron");
        desk.send(Input::Rename(file.clone()));
        desk.accept_form(|form| *form = Form::Rename { file, name: name.to_owned() });
    };
    rename(&mut desk, "1");
    assert!(desk.question().contains("exists") && folder.read("pack/1.ron") == "broken");
    desk.answer("OK");
    rename(&mut desk, "last");
    assert_eq!((&*titles(&mut desk), &*desk.tabs()), ("10-2.ron last.ron 2.txt 1.ron", "last.ron [10-2.ron]"));
    desk.send(Input::FilterList("Several".to_owned()));
    assert_eq!(titles(&mut desk), "2.txt");
}
