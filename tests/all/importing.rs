//! Other people's grids in the window: the legend's dialog, and the strip.

use std::sync::Arc;

use egui_kittest::kittest::Queryable;
use ricochet::board::Movement;
use ricochet::editor::library::Listing;
use ricochet::editor::{Command, Form, ImportInput, Input, Prompt};
use ricochet::export::Target;
use ricochet::format::text::Spelling;

use crate::support::boards::{board, file};
use crate::support::headless::Headless;
use crate::support::maps::{Map, object};
use crate::support::program::Folder;
use crate::support::window::Window;

const LEVEL: &str = "WWWWW\nWP__W\nWq_oW\nWqWWW\n";

fn opening(files: &[(&str, &str)]) -> Window {
    let mut window = Window::sized([1280.0, 800.0]);
    for (name, content) in files {
        window.folder.write(name, content);
    }
    window.send(Input::Open(window.folder.path(files[0].0)));
    window
}

#[test]
fn an_unknown_text_asks_for_a_legend_and_the_next_one_does_not() {
    let mut window = opening(&[("a.txt", LEVEL), ("b.txt", "P_o\nqWW")]);
    window.assert_shows("× 13");
    window.assert_shows("2 moves");
    window.click("Meaning of q");
    window.click("rough");
    window.click("Walk");
    window.assert_shows("3 moves");
    window.click("Slide");
    window.click("Import");
    window.assert_board("DDDDD/DR..D/D~.GD/D~DDD");
    window.assert_shows("Read as text with a legend; W obstacle, P robot, _ floor, q rough, o goal");

    window.send(Input::Open(window.folder.path("b.txt")));
    window.assert_board("R.G/~DD");
    window.send(Input::Open(window.folder.path("")));
    let moves = |listing: &Arc<Listing>| listing.card()?.as_ref().ok()?.rating.moves();
    assert_eq!(
        window.editor().library().shown().iter().map(|row| &row.listing).map(moves).collect::<Vec<_>>(),
        [Some(2), Some(1)]
    );
}

#[test]
fn the_strip_changes_the_movement_and_the_legend_until_it_is_dismissed() {
    let mut window = opening(&[("a.txt", "S.*\n..E")]);
    window.assert_shows("Read as letters; S robot, * pit, E goal");
    window.click("Legend…");
    window.click("Meaning of *");
    window.click("obstacle");
    window.click("Read again");
    window.assert_board("R.D/..G");
    window.click("Read as Walk");
    assert!(window.editor().board().setup.movement == Movement::Walk && !window.editor().document().is_unsaved());
    window.click("Dismiss");
    assert!(!window.shows("Legend…"));
}

#[test]
fn a_map_without_classes_shows_its_tiles() {
    let map = Map::default().with_tiles("", "8,1,1,2,1,1,1,1,2,1,1,9").with_objects("", &object(r#"type="Lamp""#));
    let mut window = opening(&[("sheet.ron", &file("RG"))]);
    assert_eq!(window.folder.run("convert sheet.ron sheet.tmx").status, 0);
    window.folder.write("a.tmx", map.xml().replace("<tile id", "<unused id"));
    window.send(Input::Open(window.folder.path("a.tmx")));
    window.harness.get_by_label("Tile 8");
    window.click("Import");
    window.assert_board("R..D/..../D..G");
    window.assert_shows("Left out: an object of the unknown class `Lamp`");
}

#[test]
fn an_import_is_reloaded_as_it_was_read_and_never_written_over() {
    let folder = Folder::with(&[("a.txt", LEVEL)]);
    let mut desk = Headless::opening(&folder, "a.txt");
    desk.accept_form(|_| ());
    desk.input(Input::Import(desk.document().id(), ImportInput::ReadAs(Movement::Walk)));
    // By itself this would be read as letters, with a pit.
    folder.write("a.txt", "P_*\n_Wo");
    let mut expected = board("R.*/.DG");
    expected.setup.movement = Movement::Walk;
    desk.until("the reload", |editor| *editor.board() == expected);

    desk.click(0, 1);
    desk.dialogs.will_pick(folder.path("a.ron"));
    desk.input(Command::Save);
    desk.until("the save", |editor| !editor.document().is_unsaved());
    assert_eq!((&*folder.read("a.txt"), &folder.board("a.ron")), ("P_*\n_Wo", desk.board()));
    assert!(desk.document().import.is_none());
}

#[test]
fn a_pasted_grid_goes_out_again_in_its_own_cells() {
    let folder = Folder::with(&[]);
    let mut desk = Headless::start(&folder);
    desk.paste("7,0,12\n0,0,30\n12,0,0");
    assert!(matches!(desk.prompt(), Some(Prompt::Form(Form::Legend(_)))));
    desk.accept_form(|_| ());
    assert!(*desk.board() == board("R.D/..G/D..") && desk.is_unsaved());
    desk.click(2, 1);
    desk.dialogs.will_pick(folder.path("out.csv"));
    desk.fill_in(Command::Export, |form| {
        if let Form::Export { choices, .. } = form {
            choices.target = Target::Text(Spelling::Csv);
        }
    });
    desk.until("the export", |_| folder.path("out.csv").exists());
    assert_eq!(folder.read("out.csv"), "7,0,12\n0,0,30\n12,12,0\n");
}

#[test]
fn several_boards_open_as_tabs_and_come_back() {
    let folder = Folder::with(&[("pack.txt", "P_\n_o\n\nTwo\nPW\n_o\n")]);
    let mut desk = Headless::opening(&folder, "pack.txt");
    desk.accept_form(|_| ());
    assert!(desk.tabs().ends_with("[pack.txt (1)] pack.txt (2)"), "{}", desk.tabs());

    let mut desk = Headless::with(&folder, None, desk.prefs().clone(), None);
    let boards: Vec<_> = desk.documents().iter().rev().take(2).map(|document| document.board().clone()).collect();
    assert_eq!(boards, [board("RD/.G"), board("R./.G")]);
    desk.input(Input::ShowTab(desk.documents().last().unwrap().id()));
    folder.write("pack.txt", "P_\n_o\n\nPW\no_\n");
    desk.until("the reload", |editor| *editor.board() == board("RD/G."));
}

#[test]
fn the_dialog_says_why_it_asks() {
    let mut window = opening(&[("a.txt", "S.S\n..E")]);
    window.assert_shows("a second robot at (0, 2)");
    window.assert_shows("No robot");
    window.click("Meaning of S");
    window.click("robot");
    window.assert_shows("Not a board yet");
    window.click("Cancel");
    assert!(window.editor().prefs().legends.legends().next().is_none() && window.editor().documents().len() == 1);
}
