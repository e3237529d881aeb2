//! Never losing work: saving, outside changes, recovery copies and the folder of boards.

use std::sync::Arc;

use ricochet::board::{Cell, Terrain};
use ricochet::editor::library::Order;
use ricochet::editor::{Command, Effect, ExportForm, Prompt};
use ricochet::export::Target;
use ricochet::format::ron;
use ricochet::format::text::Spelling;

use crate::support::boards::{EXAMPLE, MAZE, board};
use crate::support::eventually;
use crate::support::headless::{Dialogs, Headless};
use crate::support::program::Folder;

fn file(rows: &str) -> String {
    ron::write(&board(rows))
}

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
    desk.command(Command::Save);
    assert!(desk.prompt().is_none());
    desk.click(0, 1);
    desk.command(Command::Save);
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
    desk.command(Command::Save);
    assert!(desk.question().starts_with("Replace a.txt.ron?"));
    desk.dialogs.will_pick(folder.path("b"));
    desk.answer("Choose another name");
    assert_eq!(["a.txt", "a.txt.ron", "b.ron"].map(|name| folder.read(name)), ["R..G", "someone's", &file("RD.G")]);
}

#[test]
fn a_failed_save_or_open_changes_nothing() {
    let (mut desk, folder) = edited();
    desk.dialogs.will_pick(folder.path("nowhere/b.ron"));
    desk.command(Command::SaveAs);
    assert!(
        desk.question().starts_with("Could not save b.ron\nNo such file") && desk.document.is_unsaved(),
        "{}",
        desk.question()
    );
    desk.answer("Cancel");
    folder.write("bad.ron", "(version: 1,\nrows: [\"?\"])");
    desk.open_path(&folder.path("bad.ron"));
    desk.answer("Don't save");
    assert!(desk.question().starts_with("Could not open bad.ron\nLine 2: row 0 has '?'"));
    assert!(desk.document.is_unsaved() && *desk.board() == board("RD.G"));
}

#[test]
fn all_that_replaces_the_board_passes_the_guard() {
    let (mut desk, folder) = edited();
    let actions: [&dyn Fn(&mut Headless); 6] = [
        &|desk| desk.close(),
        &|desk| desk.run(Command::NewBoardGame),
        &|desk| desk.run(Command::NextBoard),
        &|desk| desk.new_board(ricochet::board::Size::ONE),
        &|desk| desk.open_path(&folder.path("a.ron")),
        &|desk| desk.paste(EXAMPLE.to_owned()),
    ];
    for action in actions {
        action(&mut desk);
        desk.settle();
        assert!(desk.question().starts_with("Save changes to a.ron?"));
        desk.answer("Cancel");
        assert!(*desk.board() == board("RD.G") && desk.take_effects().is_empty());
    }
    desk.close();
    desk.answer("Save");
    assert_eq!((folder.read("a.ron"), desk.take_effects()), (file("RD.G"), vec![Effect::Quit]));
}

#[test]
fn an_outside_edit_is_reloaded_undoably_or_asked_about() {
    let (mut desk, folder) = edited();
    folder.write("a.ron", file("R.~.G"));
    desk.until("the question", |editor| editor.prompt().is_some());
    desk.answer("Keep mine");
    desk.command(Command::Save);
    assert!(desk.question().starts_with("Replace the newer file?") && folder.read("a.ron") == file("R.~.G"));
    desk.answer("Replace it");

    folder.write("a.ron", file("R.*..G"));
    desk.until("the reload", |editor| *editor.board() == board("R.*..G"));
    assert!(!desk.document.is_unsaved());
    desk.command(Command::Undo);
    assert!(*desk.board() == board("RD.G") && desk.document.is_unsaved());
}

#[test]
fn a_deleted_file_leaves_the_board_unsaved() {
    let (mut desk, folder) = edited();
    desk.command(Command::Save);
    std::fs::remove_file(folder.path("a.ron")).unwrap();
    desk.until("the board is unsaved", |editor| editor.document.is_unsaved());
    desk.command(Command::Save);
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

    let mut second = None;
    // A process that another test is starting can hold the lock for a moment longer.
    eventually("the offer", || second.insert(Headless::start(&folder)).prompt().is_some());
    let mut second = second.unwrap();
    assert!(second.question().contains("unsaved changes to a.ron") && folder.path("recovery/broken.damaged").exists());
    assert!(Headless::start(&folder).prompt().is_none());
    second.answer("Restore");
    assert!(*second.board() == board("RD.G") && second.document.is_unsaved() && copies(&folder) > 0);
    second.command(Command::Save);
    assert_eq!(folder.read("a.ron"), file("RD.G"));
    eventually("the copies are gone", || copies(&folder) == 0);
}

#[test]
fn a_panic_in_the_background_shows_and_the_board_can_still_be_saved() {
    let folder = Folder::with(&[("a.ron", &file("R..G"))]);
    let mut desk = Headless::with_picker(&folder, Arc::new(|_| panic!("on purpose")), Dialogs::default());
    desk.open_path(&folder.path("a.ron"));
    desk.settle();
    desk.click(0, 2);
    desk.command(Command::Open);
    assert!(desk.question().contains("on purpose"));
    desk.answer("OK");
    desk.command(Command::Save);
    assert_eq!(folder.board("a.ron").terrain(Cell::new(0, 2)), Terrain::Obstacle);
}

#[test]
fn a_lossy_export_asks_first() {
    let folder = Folder::with(&[("maze.txt", MAZE)]);
    let mut desk = Headless::opening(&folder, "maze.txt");
    desk.export(ExportForm { target: Target::Text(Spelling::Letters), ..ExportForm::default() });
    assert!(desk.question().contains("the Walk rule"));
    desk.answer("Export anyway");
    let Some(Prompt::Path { request, .. }) = desk.take_prompt() else { panic!("no path is asked for") };
    desk.use_typed_path(request, " \"letters\" ");
    desk.settle();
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
        desk.library.shown().iter().map(|listing| listing.title()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!((&*titles(&mut desk), &*desk.document.title()), ("1.ron 2.txt 10.ron", "2.txt"));
    [Command::TogglePlay, Command::NextBoard].into_iter().for_each(|command| desk.command(command));
    assert!(desk.document.title() == "10.ron" && desk.play.is_some());

    desk.library.order = Order::Moves;
    assert_eq!(titles(&mut desk), "10.ron 2.txt 1.ron");
    desk.command(Command::Duplicate);
    desk.rename(&folder.path("pack/10.ron"), "1");
    assert!(desk.question().contains("exists") && folder.read("pack/1.ron") == "broken");
    desk.answer("OK");
    desk.rename(&folder.path("pack/10.ron"), "last");
    assert_eq!((&*titles(&mut desk), &*desk.document.title()), ("10-2.ron last.ron 2.txt 1.ron", "last.ron"));
    desk.library.filter = "Several".to_owned();
    assert_eq!(titles(&mut desk), "2.txt");
}
