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
use crate::support::program::Folder;
use crate::support::session::{Dialogs, Session};

fn file(rows: &str) -> String {
    ron::write(&board(rows))
}

/// `a.ron` holds `R..G`, and the editor `RD.G`.
fn edited() -> (Session, Folder) {
    let folder = Folder::with(&[("a.ron", &file("R..G"))]);
    let mut session = Session::opening(&folder, "a.ron");
    session.click(0, 1);
    (session, folder)
}

fn copies(folder: &Folder) -> usize {
    folder.list("recovery").iter().filter(|name| name.ends_with(".ron")).count()
}

#[test]
fn an_unchanged_file_is_left_alone_and_comments_are_asked_about() {
    let commented = format!("// Mine.\n{}", file("R..G"));
    let folder = Folder::with(&[("a.ron", &commented)]);
    let mut session = Session::opening(&folder, "a.ron");
    session.command(Command::Save);
    assert!(session.prompt().is_none());
    session.click(0, 1);
    session.command(Command::Save);
    assert_eq!(folder.read("a.ron"), commented);
    session.answer("Save without them");
    assert_eq!(folder.read("a.ron"), file("RD.G"));
}

#[test]
fn an_import_is_saved_under_a_new_name_and_an_added_extension_is_asked_about() {
    let folder = Folder::with(&[("a.txt", "R..G"), ("a.txt.ron", "someone's")]);
    let mut session = Session::opening(&folder, "a.txt");
    session.click(0, 1);
    session.dialogs.will_pick(folder.path("a.txt"));
    session.command(Command::Save);
    assert!(session.question().starts_with("Replace a.txt.ron?"));
    session.dialogs.will_pick(folder.path("b"));
    session.answer("Choose another name");
    assert_eq!(["a.txt", "a.txt.ron", "b.ron"].map(|name| folder.read(name)), ["R..G", "someone's", &file("RD.G")]);
}

#[test]
fn a_failed_save_or_open_changes_nothing() {
    let (mut session, folder) = edited();
    session.dialogs.will_pick(folder.path("nowhere/b.ron"));
    session.command(Command::SaveAs);
    assert!(
        session.question().starts_with("Could not save b.ron\nNo such file") && session.document.is_unsaved(),
        "{}",
        session.question()
    );
    session.answer("Cancel");
    folder.write("bad.ron", "(version: 1,\nrows: [\"?\"])");
    session.open_path(&folder.path("bad.ron"));
    session.answer("Don't save");
    assert!(session.question().starts_with("Could not open bad.ron\nLine 2: row 0 has '?'"));
    assert!(session.document.is_unsaved() && *session.board() == board("RD.G"));
}

#[test]
fn all_that_replaces_the_board_passes_the_guard() {
    let (mut session, folder) = edited();
    let actions: [&dyn Fn(&mut Session); 6] = [
        &|session| session.close(),
        &|session| session.run(Command::NewBoardGame),
        &|session| session.run(Command::NextBoard),
        &|session| session.new_board(ricochet::board::Size::ONE),
        &|session| session.open_path(&folder.path("a.ron")),
        &|session| session.paste(EXAMPLE.to_owned()),
    ];
    for action in actions {
        action(&mut session);
        session.settle();
        assert!(session.question().starts_with("Save changes to a.ron?"));
        session.answer("Cancel");
        assert!(*session.board() == board("RD.G") && session.take_effects().is_empty());
    }
    session.close();
    session.answer("Save");
    assert_eq!((folder.read("a.ron"), session.take_effects()), (file("RD.G"), vec![Effect::Quit]));
}

#[test]
fn an_outside_edit_is_reloaded_undoably_or_asked_about() {
    let (mut session, folder) = edited();
    folder.write("a.ron", file("R.~.G"));
    session.until("the question", |editor| editor.prompt().is_some());
    session.answer("Keep mine");
    session.command(Command::Save);
    assert!(session.question().starts_with("Replace the newer file?") && folder.read("a.ron") == file("R.~.G"));
    session.answer("Replace it");

    folder.write("a.ron", file("R.*..G"));
    session.until("the reload", |editor| *editor.board() == board("R.*..G"));
    assert!(!session.document.is_unsaved());
    session.command(Command::Undo);
    assert!(*session.board() == board("RD.G") && session.document.is_unsaved());
}

#[test]
fn a_deleted_file_leaves_the_board_unsaved() {
    let (mut session, folder) = edited();
    session.command(Command::Save);
    std::fs::remove_file(folder.path("a.ron")).unwrap();
    session.until("the board is unsaved", |editor| editor.document.is_unsaved());
    session.command(Command::Save);
    assert_eq!(folder.read("a.ron"), file("RD.G"));
}

#[test]
fn unsaved_work_is_offered_back_but_never_from_a_living_window() {
    let (first, folder) = edited();
    eventually("a recovery copy", || copies(&folder) == 1);
    assert!(Session::start(&folder).prompt().is_none());
    // Dropped without being closed, as in a crash.
    drop(first);
    folder.write("recovery/broken.ron", "// Unsaved changes to: None\n(version: 1, ro");

    let mut second = None;
    // A process that another test is starting can hold the lock for a moment longer.
    eventually("the offer", || second.insert(Session::start(&folder)).prompt().is_some());
    let mut second = second.unwrap();
    assert!(second.question().contains("unsaved changes to a.ron") && folder.path("recovery/broken.damaged").exists());
    assert!(Session::start(&folder).prompt().is_none());
    second.answer("Restore");
    assert!(*second.board() == board("RD.G") && second.document.is_unsaved() && copies(&folder) > 0);
    second.command(Command::Save);
    assert_eq!(folder.read("a.ron"), file("RD.G"));
    eventually("the copies are gone", || copies(&folder) == 0);
}

#[test]
fn a_panic_in_the_background_shows_and_the_board_can_still_be_saved() {
    let folder = Folder::with(&[("a.ron", &file("R..G"))]);
    let mut session = Session::with_picker(&folder, Arc::new(|_| panic!("on purpose")), Dialogs::default());
    session.open_path(&folder.path("a.ron"));
    session.settle();
    session.click(0, 2);
    session.command(Command::Open);
    assert!(session.question().contains("on purpose"));
    session.answer("OK");
    session.command(Command::Save);
    assert_eq!(folder.board("a.ron").terrain(Cell::new(0, 2)), Terrain::Obstacle);
}

#[test]
fn a_lossy_export_asks_first() {
    let folder = Folder::with(&[("maze.txt", MAZE)]);
    let mut session = Session::opening(&folder, "maze.txt");
    session.export(ExportForm { target: Target::Text(Spelling::Letters), ..ExportForm::default() });
    assert!(session.question().contains("the Walk rule"));
    session.answer("Export anyway");
    let Some(Prompt::Path { request, .. }) = session.take_prompt() else { panic!("no path is asked for") };
    session.use_typed_path(request, " \"letters\" ");
    session.settle();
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
    let mut session = Session::opening(&folder, "pack");
    let titles = |session: &mut Session| {
        session.settle();
        session.library.shown().iter().map(|listing| listing.title()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!((&*titles(&mut session), &*session.document.title()), ("1.ron 2.txt 10.ron", "2.txt"));
    [Command::TogglePlay, Command::NextBoard].into_iter().for_each(|command| session.command(command));
    assert!(session.document.title() == "10.ron" && session.play.is_some());

    session.library.order = Order::Moves;
    assert_eq!(titles(&mut session), "10.ron 2.txt 1.ron");
    session.command(Command::Duplicate);
    session.rename(&folder.path("pack/10.ron"), "1");
    assert!(session.question().contains("exists") && folder.read("pack/1.ron") == "broken");
    session.answer("OK");
    session.rename(&folder.path("pack/10.ron"), "last");
    assert_eq!((&*titles(&mut session), &*session.document.title()), ("10-2.ron last.ron 2.txt 1.ron", "last.ron"));
    session.library.filter = "Several".to_owned();
    assert_eq!(titles(&mut session), "2.txt");
}
