//! Several boards at once: tabs, closing, comparing, and the next start.

use ricochet::board::{Cell, Dir, Size};
use ricochet::editor::compare::Against;
use ricochet::editor::files::dialog::Picked;
use ricochet::editor::{Command, Effect, Form, Input, Prefs, Source, Theme, View};
use ricochet::picture::{Point, Rect};

use crate::support::boards::{EXAMPLE, board, file};
use crate::support::headless::Headless;
use crate::support::program::Folder;

/// `a.ron`, `b.ron` and `c.ron`, each in a tab.
fn three() -> (Headless, Folder) {
    let folder = Folder::with(&[("a.ron", &file("R..G")), ("b.ron", &file("R...G")), ("c.ron", &file("R....G"))]);
    let mut desk = Headless::opening(&folder, "a.ron");
    for name in ["b.ron", "c.ron"] {
        desk.input(Input::Open(folder.path(name)));
    }
    (desk, folder)
}

#[test]
fn each_tab_keeps_its_history_selection_and_view_and_switching_never_asks() {
    let (mut desk, _folder) = three();
    desk.send(View::Canvas(Rect::around(Point::new(300.0, 300.0), 600.0, 600.0)));
    desk.click(0, 1);
    desk.commands([Command::ExtendSelection(Dir::Right), Command::ZoomIn]);
    let state =
        |desk: &Headless| (desk.document().editing.selection(), desk.document().camera.frame(desk.board().size()));
    let before = state(&desk);

    desk.input(Command::NextTab);
    assert_eq!(desk.tabs(), "[a.ron] b.ron c.ron*");
    assert!(desk.prompt().is_none() && !desk.can_run(Command::Undo) && state(&desk).0.is_none());
    desk.input(Command::PreviousTab);
    assert_eq!(state(&desk), before);
    desk.input(Command::Undo);
    assert_eq!(desk.tabs(), "a.ron b.ron [c.ron]");
}

#[test]
fn a_hidden_tab_gives_back_its_tables_but_not_a_hard_won_solution() {
    let folder = Folder::with(&[("a.ron", &file("R.G./...H")), ("b.ron", &file("R..G"))]);
    let mut desk = Headless::opening(&folder, "a.ron");
    assert!(desk.findings().survey().is_some());
    desk.input(Input::Open(folder.path("b.ron")));
    let hidden = desk.documents()[0].findings();
    assert!(hidden.survey().is_none() && hidden.route().is_some_and(|route| route.move_count() == 2));

    // Its file is not read either, until it is shown again.
    folder.write("a.ron", file("R.....G"));
    folder.write("b.ron", file("R....G"));
    desk.until("the shown tab is reloaded", |editor| *editor.board() == board("R....G"));
    assert_eq!(*desk.documents()[0].board(), board("R.G./...H"));
    desk.send(Command::NextTab);
    desk.until("the other tab is reloaded", |editor| *editor.board() == board("R.....G"));
}

#[test]
fn browsing_reuses_one_tab_until_its_board_is_edited() {
    let (_, folder) = three();
    let mut desk = Headless::opening(&folder, "");
    desk.input(Command::NextBoard);
    assert_eq!(desk.tabs(), "[b.ron]");
    desk.click(0, 1);
    desk.commands([Command::Undo, Command::NextBoard]);
    assert_eq!(desk.tabs(), "b.ron [c.ron]");
    desk.input(Input::Browse(Source::File(folder.path("a.ron"))));
    assert_eq!(desk.tabs(), "b.ron [a.ron]");
    desk.input(Command::NextBoard);
    assert_eq!(desk.tabs(), "[b.ron] a.ron");
}

#[test]
fn whatever_brings_a_board_opens_a_tab_and_replaces_nothing() {
    let (mut desk, folder) = three();
    desk.click(0, 1);
    desk.paste(EXAMPLE);
    desk.input(Command::NewBoardGame);
    desk.fill_in(Command::New, |form| *form = Form::New { size: Size::ONE });
    desk.input(Input::Open(folder.path("c.ron")));
    assert!(desk.prompt().is_none() && desk.documents().len() == 6 && *desk.board() == board("RD...G"));

    desk.input(Command::Duplicate);
    assert!(desk.tabs().ends_with("[c-2.ron*]") && *desk.board() == board("RD...G"), "{}", desk.tabs());
    assert_eq!(folder.read("c-2.ron"), file("R....G"));
}

#[test]
fn a_closed_tab_comes_back_with_what_was_not_saved() {
    let (mut desk, folder) = three();
    desk.click(0, 1);
    desk.input(Command::CloseTab);
    assert!(desk.question().starts_with("Save changes to c.ron?"));
    desk.answer("Cancel");
    desk.input(Command::CloseTab);
    desk.answer("Don't save");
    desk.commands([Command::CloseTab, Command::CloseTab]);
    assert_eq!(desk.tabs(), "[Untitled]");
    desk.commands([Command::ReopenTab; 3]);
    assert_eq!((&*desk.tabs(), desk.board()), ("Untitled a.ron b.ron [c.ron*]", &board("RD...G")));

    desk.input(Command::CloseTab);
    desk.answer("Save");
    assert_eq!((&*desk.tabs(), folder.read("c.ron")), ("Untitled a.ron [b.ron]", file("RD...G")));
}

#[test]
fn save_all_saves_every_tab() {
    let (mut desk, folder) = three();
    for _ in 0..2 {
        desk.click(0, 1);
        desk.input(Command::NextTab);
    }
    desk.paste(EXAMPLE);
    desk.dialogs.will_pick(folder.path("d.ron"));
    desk.input(Command::SaveAll);
    assert_eq!(["a.ron", "b.ron", "c.ron"].map(|name| folder.read(name)), ["RD.G", "R...G", "RD...G"].map(file));
    assert_eq!(desk.tabs(), "a.ron b.ron c.ron [d.ron]");
}

#[test]
fn quitting_asks_once_and_only_goes_ahead_when_all_is_saved() {
    let (mut desk, folder) = three();
    desk.click(0, 1);
    desk.paste(EXAMPLE);
    desk.input(Input::CloseWindow);
    desk.input(Command::Quit);
    assert_eq!(
        desk.question(),
        "Save changes to 2 boards?\nOtherwise the changes to these are lost:\n•  c.ron\n•  Untitled"
    );
    desk.dialogs.will_answer(Picked::Cancelled);
    desk.answer("Save all");
    assert!(desk.prompt().is_none() && desk.take_effects().is_empty() && folder.read("c.ron") == file("RD...G"));

    desk.input(Input::CloseWindow);
    desk.dialogs.will_pick(folder.path("d.ron"));
    desk.answer("Save");
    assert_eq!((desk.take_effects(), folder.board("d.ron")), (vec![Effect::Quit], board(EXAMPLE)));
}

#[test]
fn giving_up_changes_gives_up_only_those_that_were_asked_about() {
    let (mut desk, _folder) = three();
    desk.click(0, 1);
    desk.input(Input::CloseWindow);
    let other = desk.documents()[0].id();
    desk.input(Input::SetName(other, "Meanwhile".to_owned()));
    desk.answer("Don't save");
    assert!(desk.question().starts_with("Save changes to 2 boards?") && desk.take_effects().is_empty());
    desk.answer("Don't save");
    assert_eq!(desk.take_effects(), [Effect::Quit]);
}

#[test]
fn a_board_is_compared_with_its_file_and_with_another_tab() {
    let (mut desk, _folder) = three();
    let compared = |desk: &Headless| {
        let comparison = desk.comparison().unwrap();
        let moves = comparison.other.as_ref().unwrap().route().map(|route| route.move_count());
        (comparison.title.clone(), comparison.differences.as_ref().unwrap().count, moves)
    };
    desk.click(0, 1);
    desk.input(Command::CompareWithSaved);
    assert_eq!(compared(&desk), ("c.ron, as saved".to_owned(), 1, Some(1)));
    desk.click(0, 2);
    assert_eq!(compared(&desk).1, 2);
    desk.input(Command::Save);
    assert_eq!(compared(&desk), ("c.ron, as saved".to_owned(), 0, None));

    // RDD..G against R..G: two obstacles, the other's goal, and two cells that it lacks.
    let pair = Input::Compare(desk.document().id(), Against::Tab(desk.documents()[0].id()));
    desk.input(pair);
    assert_eq!(compared(&desk), ("a.ron".to_owned(), 5, Some(1)));
    let patches = &desk.comparison().unwrap().differences.as_ref().unwrap().patches;
    assert!(patches.iter().map(|patch| patch.min).eq([1, 2, 3].map(|col| Cell::new(0, col))));
    desk.input(Command::NextTab);
    assert!(desk.comparison().is_none());
}

#[test]
fn the_next_start_brings_back_the_folder_and_the_tabs() {
    let (mut desk, folder) = three();
    desk.input(Input::Open(folder.path("")));
    desk.input(Input::Browse(Source::Sample(0)));
    desk.input(Input::Browse(Source::File(folder.path("b.ron"))));
    let stored: Prefs = ron::from_str(&ron::to_string(desk.prefs()).unwrap()).unwrap();
    assert_eq!(stored.recent[0], folder.path(""));
    drop(desk);

    std::fs::remove_file(folder.path("c.ron")).unwrap();
    let mut desk = Headless::with(&folder, None, stored, None);
    assert_eq!((&*desk.tabs(), desk.library().count()), ("a.ron [b.ron] First slide", 2));
    assert!(desk.news().starts_with("Could not reopen c.ron"), "{}", desk.news());
    desk.input(Input::Browse(Source::Sample(1)));
    assert_eq!(desk.tabs(), "a.ron b.ron [Around the back]");
}

#[test]
fn the_preferences_of_the_first_release_are_read() {
    let prefs: Prefs = ron::from_str(include_str!("../fixtures/version-1/preferences.ron")).unwrap();
    assert_eq!((prefs.theme, prefs.layers.iter().count(), prefs.recent.len()), (Theme::Light, 4, 1));
}
