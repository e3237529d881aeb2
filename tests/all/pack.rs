//! Making a pack in the editor: its order, its levels, and playing it through.

use ricochet::board::{Dir, Orientation};
use ricochet::editor::files::dialog::Picked;
use ricochet::editor::jobs::Lane;
use ricochet::editor::library::{Bend, remarks};
use ricochet::editor::{Command, Editor, Effect, Form, Input, LevelInput, Prefs, Prompt, Reply, SAMPLES};
use ricochet::export::{PackTarget, Target};
use ricochet::format::ron;
use ricochet::storage::pack::Pack;

use crate::support::boards::board;
use crate::support::headless::Headless;
use crate::support::program::Folder;

/// `levels/a.ron` and so on, named "A" and so on.
pub fn write_levels(folder: &Folder, levels: &[&str]) {
    for (letter, rows) in ('a'..).zip(levels) {
        let mut level = board(rows);
        level.setup.name = letter.to_uppercase().to_string().into();
        folder.write(&format!("levels/{letter}.ron"), ron::write(&level));
    }
}

fn open_pack(levels: &[&str]) -> (Headless, Folder) {
    let folder = Folder::with(&[]);
    write_levels(&folder, levels);
    (Headless::opening(&folder, "levels"), folder)
}

const THREE: [&str; 3] = ["R.G", "R../..G", "R.../D..G"];

pub fn listed(editor: &Editor) -> String {
    editor.library().shown().iter().map(|row| row.listing.title()).collect::<Vec<_>>().join(" ")
}

pub fn on_disk(folder: &Folder) -> String {
    let levels = Pack::read(&folder.path("levels")).unwrap().levels;
    levels.iter().map(|level| level.path.file_stem().unwrap().to_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn reordering_shows_at_once_is_written_and_can_be_undone() {
    let (mut desk, folder) = open_pack(&THREE);
    desk.input(Command::MoveLevelUp);
    assert!(!folder.path("levels/ricochet.pack").exists(), "nothing has moved");

    let hold = desk.hold(Lane::Disk);
    desk.send(Command::MoveLevelDown);
    desk.send(Command::MoveLevelDown);
    desk.send(Input::Focused);
    desk.tick(0.0);
    assert_eq!((&*listed(&desk), &*on_disk(&folder)), ("B C A", "a b c"));
    desk.send(Command::Quit);
    assert_eq!(desk.take_effects(), [], "the order is not on disk yet");
    drop(hold);
    desk.settle();
    assert_eq!((&*listed(&desk), &*on_disk(&folder), desk.take_effects()), ("B C A", "b c a", vec![Effect::Quit]));

    desk.input(Command::Undo);
    assert_eq!((&*listed(&desk), &*on_disk(&folder)), ("B A C", "b a c"));
    desk.input(Command::Redo);
    assert_eq!(on_disk(&folder), "b c a");

    // After an edit, Undo is the board's, and the pack has a command of its own.
    desk.click(0, 1);
    desk.commands([Command::Undo, Command::Undo]);
    assert_eq!((desk.is_unsaved(), &*on_disk(&folder)), (false, "b c a"));
    desk.commands([Command::UndoInPack, Command::UndoInPack]);
    assert_eq!(on_disk(&folder), "a b c");
}

#[test]
fn what_others_make_of_the_pack_meanwhile_stays() {
    let (mut desk, folder) = open_pack(&THREE);
    let hold = desk.hold(Lane::Disk);
    desk.send(Input::Level(folder.path("levels/c.ron"), LevelInput::MoveBefore(0)));
    folder.write("levels/ricochet.pack", r#"(version: 1, name: "Theirs", boards: ["b.ron", "gone.ron", "a.ron"])"#);
    drop(hold);
    desk.settle();
    assert_eq!((&*listed(&desk), &*desk.library().title()), ("C B gone.ron A", "Theirs"));
    assert!(desk.library().all()[2].listing.card().unwrap().as_ref().unwrap_err().message.starts_with("missing"));

    desk.input(Input::Level(folder.path("levels/gone.ron"), LevelInput::Delete));
    assert_eq!(on_disk(&folder), "c b a");
}

#[test]
fn levels_are_added_renamed_and_deleted_in_place() {
    let (mut desk, folder) = open_pack(&THREE);
    folder.write("levels/level-4.txt", "RG");
    desk.input(Input::Focused);
    desk.input(Command::NewLevel);
    assert!(desk.prompt().is_none());
    assert_eq!((&*listed(&desk), &*desk.tabs()), ("A Level 5 B C level-4.txt", "[level-5.ron]"));

    let rename = |form: &mut Form| match form {
        Form::RenameLevel { name, .. } | Form::Rename { name, .. } | Form::NamePack { name } => *name = "zed".into(),
        _ => panic!("{form:?}"),
    };
    desk.fill_in(Command::RenameLevel, rename);
    assert_eq!(&*folder.board("levels/level-5.ron").setup.name, "zed");
    desk.fill_in(Command::Rename, rename);
    desk.fill_in(Command::NamePack, rename);
    desk.input(Command::Duplicate);
    assert_eq!(on_disk(&folder), "a zed zed-2 b c level-4");
    assert_eq!(Pack::read(&folder.path("levels")).unwrap().name, "zed");

    let before = folder.read("levels/b.ron");
    desk.commands([Command::NextBoard, Command::DeleteLevel]);
    assert_eq!((&*on_disk(&folder), &folder.read(".trash/b.ron")), ("a zed zed-2 c level-4", &before));
    assert_eq!(desk.tabs(), "zed.ron zed-2.ron [c.ron]");
    desk.input(Command::Undo);
    assert_eq!((&*on_disk(&folder), &folder.read("levels/b.ron")), ("a zed zed-2 b c level-4", &before));
    assert_eq!(desk.document().title(), "b.ron");
}

#[test]
fn deleting_or_renaming_a_level_loses_no_unsaved_change() {
    let (mut desk, folder) = open_pack(&THREE);
    desk.click(0, 1);
    desk.fill_in(Command::RenameLevel, |_| ());
    assert!(desk.is_unsaved() && folder.board("levels/a.ron").same_puzzle(&board("R.G")));
    desk.input(Command::DeleteLevel);
    assert_eq!((&*desk.tabs(), &*on_disk(&folder)), ("a.ron* [b.ron]", "b c"));
    assert!(!folder.path("levels/ricochet.pack").exists(), "the file names still give the order");

    // With no trash to be had, the level stays.
    std::fs::remove_dir_all(folder.path(".trash")).unwrap();
    folder.write(".trash", "");
    desk.input(Command::DeleteLevel);
    assert!(desk.question().starts_with("Could not move b.ron to the trash"), "{}", desk.question());
    assert_eq!(listed(&desk), "B C");
}

#[test]
fn a_damaged_pack_file_is_left_alone_and_the_boards_open() {
    let folder = Folder::with(&[("levels/ricochet.pack", "(version: 1,\nboards: [\"b.ron\"")]);
    write_levels(&folder, &THREE);
    let mut desk = Headless::opening(&folder, "levels");
    assert_eq!((&*listed(&desk), &*desk.tabs()), ("A B C", "[a.ron]"));
    desk.input(Command::MoveLevelDown);
    assert!(desk.question().contains("Line 2: "), "{}", desk.question());
    desk.answer("OK");
    desk.commands([Command::NewLevel, Command::Duplicate, Command::DeleteLevel]);
    assert_eq!((&*desk.question(), &*listed(&desk)), ("", "A B C Level 4"));
    assert_eq!(folder.read("levels/ricochet.pack"), "(version: 1,\nboards: [\"b.ron\"");
}

#[test]
fn turned_copies_are_marked_and_drafts_are_not() {
    let (mut desk, folder) = open_pack(&["R.../D..G", "R.G", "...", "..."]);
    folder.write("levels/e.ron", ron::write(&board("R.../D..G").oriented(Orientation::CLOCKWISE)));
    desk.input(Input::Focused);
    let twins: Vec<_> = desk.library().all().iter().map(|row| row.twin).collect();
    assert_eq!(twins, [Some(4), None, None, None, Some(0)]);
    desk.input(Input::FilterList("duplicate".to_owned()));
    assert_eq!(listed(&desk), "A e.ron");
}

#[test]
fn the_curve_has_its_spikes_its_dips_and_each_mechanic_once() {
    let folder = Folder::with(&[]);
    for (place, sample) in [0, 1, 2, 3, 10, 4, 0, 5].into_iter().enumerate() {
        folder.write(&format!("levels/{place}.ron"), SAMPLES[sample]);
    }
    let desk = Headless::opening(&folder, "levels");
    let remarks = remarks(desk.library().all());
    let bends: Vec<_> = remarks.iter().enumerate().filter_map(|(place, remark)| Some((place, remark.bend?))).collect();
    assert_eq!(bends, [(4, Bend::Spike), (6, Bend::Dip)]);
    let news: Vec<_> = remarks.iter().map(|remark| remark.introduces.join(" ")).collect();
    assert_eq!(news, ["", "", "rough ground", "pit", "thin wall", "", "", ""]);
}

#[test]
fn playing_the_pack_keeps_count_and_ends_with_a_summary() {
    use Command::{GoOn, Hint, NextBoard, PlayPack, Restart, Slide};
    let (mut desk, _folder) = open_pack(&["R.G", "...", "R../..G", "R../..G", "R.../D..G"]);
    desk.commands([NextBoard, PlayPack, GoOn]);
    desk.tick(4.0);
    desk.send(Slide(Dir::Right));
    desk.tick(9.0);
    desk.commands([GoOn, Slide(Dir::Down), Restart, Restart, Hint, Hint]);
    desk.commands([Slide(Dir::Down), Slide(Dir::Up), Slide(Dir::Right), Slide(Dir::Down), GoOn]);
    assert!(!desk.play().unwrap().is_won(), "the same puzzle again is a new game");
    desk.commands([NextBoard, Slide(Dir::Right), Slide(Dir::Down), GoOn]);

    let Some(Prompt::Form(Form::Summary(scores))) = desk.prompt() else { panic!("there is no summary") };
    let lines: Vec<_> = scores
        .iter()
        .map(|score| (&*score.title, score.moves, score.best, score.restarts, score.hints, score.seconds))
        .collect();
    let expected = [
        ("A", Some(1), Some(1), 0, 0, 4.0),
        ("C", Some(4), Some(2), 1, 1, 0.0),
        ("D", None, Some(2), 0, 0, 0.0),
        ("E", Some(2), Some(2), 0, 0, 0.0),
    ];
    assert_eq!(lines, expected);
    desk.input(Reply::ACCEPT);
    assert!(desk.play().is_none() && desk.tour().is_none());
}

#[test]
fn exports_are_offered_outside_the_pack() {
    let folder = Folder::with(&[]);
    write_levels(&folder, &THREE);
    let takes_the_offer = std::sync::Arc::new(|dialog: &ricochet::editor::files::dialog::Dialog| {
        Picked::Path(dialog.folder.join("export"))
    });
    let mut desk = Headless::with(&folder, Some(takes_the_offer), Prefs::default(), Some(folder.path("levels")));
    desk.fill_in(Command::Export, |_| ());
    assert!(folder.path("export.png").exists());
}

#[test]
fn an_export_is_offered_where_the_last_one_went_unless_that_was_the_pack() {
    let folder = Folder::with(&[("game/art/readme.md", "")]);
    write_levels(&folder, &THREE);
    let choices = std::sync::Mutex::new(vec!["d", "../../levels/c", "b", "game/art/a"]);
    let goes_on_from_the_offer = std::sync::Arc::new(move |dialog: &ricochet::editor::files::dialog::Dialog| {
        let choice = choices.lock().unwrap().pop().unwrap();
        let up = choice.matches("../").count();
        Picked::Path(dialog.folder.ancestors().nth(up).unwrap().join(choice.trim_start_matches("../")))
    });
    let mut desk = Headless::with(&folder, Some(goes_on_from_the_offer), Prefs::default(), Some(folder.path("levels")));
    for file in ["game/art/a.png", "game/art/b.png", "levels/c.png", "d.png"] {
        desk.fill_in(Command::Export, |_| ());
        assert!(folder.path(file).exists(), "{file}");
    }
}

#[test]
fn the_pack_is_exported_as_it_is_on_screen() {
    let (mut desk, folder) = open_pack(&["R..G", "R../..G", "..."]);
    desk.click(0, 1);
    desk.input(Command::MoveLevelDown);
    let mut export = |to: &str, whole, target| {
        desk.dialogs.will_pick(folder.path(to));
        desk.fill_in(Command::ExportPack, |form| {
            let Form::ExportPack(choices) = form else { panic!("{form:?}") };
            choices.whole = whole;
            choices.each.target = target;
        });
        let said = desk.question();
        desk.input(Reply::Dismiss);
        said
    };

    export("pack", Some(PackTarget::Json), Target::Png);
    let json: serde_json::Value = serde_json::from_str(&folder.read("pack.json")).unwrap();
    assert_eq!((&json["name"], &json["boards"][0]["name"]), (&"levels".into(), &"B".into()));
    assert_eq!(json["boards"][1]["rows"][0], ".D..");

    let said = export("game", Some(PackTarget::Page), Target::Png);
    assert!(said.starts_with("Exported game.html, without 1 level\nc.ron: left out, as it has no robot"), "{said}");
    assert!(said.contains("a.ron: unsolvable") && folder.read("game.html").contains("<script"), "{said}");

    export("maps", None, Target::Tmx);
    assert_eq!(folder.list("maps"), ["a.tmx", "b.tmx", "c.tmx", "ricochet-tiles.png"]);
    folder.write("maps/a.tmx", "mine");
    assert!(export("maps", None, Target::Tmx).starts_with("Replace the files?"));
    assert_eq!(folder.read("maps/a.tmx"), "mine");
}

#[test]
fn undo_takes_back_the_latest_thing_and_no_finished_level() {
    let (mut desk, folder) = open_pack(&THREE);
    desk.input(Command::NewLevel);
    desk.click(0, 1);
    desk.commands([Command::Save, Command::MoveLevelUp, Command::Undo, Command::Undo]);
    assert_eq!((&*on_disk(&folder), desk.is_unsaved()), ("a level-4 b c", true));
    desk.commands([Command::Redo, Command::CloseTab, Command::Undo]);
    assert_eq!(on_disk(&folder), "a level-4 b c");
}

#[test]
fn a_level_is_deleted_when_that_is_asked_for_though_it_is_busy() {
    let (mut desk, folder) = open_pack(&THREE);
    let hold = desk.hold(Lane::Task);
    for command in [Command::Orient(Orientation::CLOCKWISE), Command::DeleteLevel, Command::NextBoard] {
        desk.send(command);
    }
    drop(hold);
    desk.settle();
    assert_eq!(on_disk(&folder), "b c");
}

#[test]
fn no_file_leaves_or_joins_the_pack_unnoticed() {
    let (mut desk, folder) = open_pack(&THREE);
    folder.write("levels/a.json", "{}");
    folder.write("levels/d.txt", "RG");
    desk.input(Input::Focused);
    desk.fill_in(Command::Rename, |form| *form = Form::Rename { file: folder.path("levels/a.ron"), name: "d".into() });
    assert!(desk.question().contains("d.txt has that name"), "{}", desk.question());
    desk.answer("OK");
    desk.input(Command::DeleteLevel);
    assert!(desk.news().ends_with("Its export a.json now counts as a level"), "{}", desk.news());
}

#[test]
fn the_list_shows_a_level_as_it_is_in_its_tab() {
    let (mut desk, _folder) = open_pack(&THREE);
    let moves = |desk: &Headless| desk.library().all()[0].listing.board_card().unwrap().rating.moves();
    desk.click(0, 1);
    assert_eq!(moves(&desk), None);
    desk.input(Command::Undo);
    assert_eq!(moves(&desk), Some(1));
}

#[test]
fn a_first_new_level_starts_a_pack() {
    let folder = Folder::with(&[]);
    let mut desk = Headless::start(&folder);
    desk.dialogs.will_pick(folder.path("levels"));
    desk.commands([Command::NewLevel, Command::NewLevel]);
    assert_eq!((&*on_disk(&folder), &*desk.tabs()), ("level-1 level-2", "[level-2.ron]"));
}
