//! A pack on its way out: as a page, as JSON, and as a folder of files.

use std::time::Duration;

use ricochet::board::{Board, Cell, Piece, Size};
use ricochet::export::{Concern, ExportError, FolderExport, Look, PackExport, PackTarget, Target, read_pack};
use ricochet::format::text::Spelling;
use ricochet::format::{ReadOptions, read_str};
use ricochet::search::Budget;
use ricochet::storage::Replace;
use ricochet::storage::pack::Pack;
use serde_json::{Value, json};

use crate::support::boards::{self, file, out_of_reach, sample, show};
use crate::support::program::Folder;

/// Two levels, listed against the order of their names.
fn cave() -> Folder {
    Folder::with(&[
        ("cave/a.ron", &show(&sample("First slide"))),
        ("cave/b.ron", &show(&sample("Fences"))),
        ("cave/ricochet.pack", r#"(version: 1, name: "Ice cave", boards: ["b.ron", "a.ron"])"#),
    ])
}

/// The name and the par on each sheet of a page.
fn sheets(page: &str) -> Vec<String> {
    let between = |text: &str, start, end| text.split_once(start).unwrap().1.split_once(end).unwrap().0.to_owned();
    let heading = |sheet| format!("{}: {}", between(sheet, "name>", "</bdi>"), between(sheet, "par>", "</span>"));
    page.split("<article class=\"sheet")
        .skip(1)
        .map(|sheet| heading(sheet).replace("<b>", "").replace("</b>", ""))
        .collect()
}

fn json_in(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[test]
fn a_folder_becomes_one_page_in_the_packs_order() {
    let folder = cave();
    let ran = folder.run("convert cave game.html");
    assert_eq!((ran.status, &*ran.err), (0, ""));
    let page = folder.read("game.html");
    assert!(page.contains("<title>Ice cave</title>"));
    assert_eq!(sheets(&page), ["Fences: Par 10", "First slide: Par 3"]);

    let again = folder.run("convert cave game.html");
    assert_eq!((again.status, &*again.err), (2, "error: game.html: the file exists; give --force to replace it\n"));
    assert_eq!(folder.run("convert cave game.html --force").status, 0);
    assert_eq!(folder.read("game.html"), page);
}

#[test]
fn one_board_or_a_text_of_several_becomes_a_page() {
    let folder = Folder::with(&[("short.ron", &file("R.G")), ("two.txt", "R.G\n\nG..\n..R\n"), ("draft.txt", "R..")]);
    assert_eq!(sheets(&folder.run("convert short.ron - --to html").out), ["short: Par 1"]);
    assert_eq!(folder.run("convert two.txt both.html").status, 0);
    assert_eq!(sheets(&folder.read("both.html")), ["two-1: Par 1", "two-2: Par 2"]);
    for output in ["draft.html", "- --to html"] {
        let ran = folder.run(&format!("convert draft.txt {output}"));
        assert!(ran.status == 2 && ran.err.contains("no goal") && ran.out.is_empty(), "{ran:?}");
    }
    assert!(!folder.path("draft.html").exists());
}

#[test]
fn levels_that_cannot_be_played_are_named_and_the_rest_is_written() {
    let folder = cave();
    std::fs::remove_file(folder.path("cave/b.ron")).unwrap();
    folder.write("cave/damaged.ron", "(version: 1, rows: [");
    folder.write("cave/draft.ron", file("R.."));
    folder.write("cave/sealed.ron", file("RDG"));
    let ran = folder.run("convert cave game.html");
    assert_eq!(ran.status, 2);
    for said in [
        "error: cave/b.ron: missing",
        "error: cave/damaged.ron: line 1",
        "error: cave/draft.ron: left out, as it has no goal",
        "\ncave/sealed.ron: unsolvable",
        "game.html: written without",
    ] {
        assert!(ran.err.replace('\\', "/").contains(said), "{}", ran.err);
    }
    assert_eq!(sheets(&folder.read("game.html")), ["First slide: Par 3", "sealed: No solution"]);

    assert_eq!(folder.run("convert cave pack.json").status, 2);
    let pack = json_in(&folder, "pack.json");
    let statuses: Vec<_> =
        pack["boards"].as_array().unwrap().iter().map(|board| &board["solution"]["status"]).collect();
    assert_eq!(statuses, ["solved", "draft", "unsolvable"]);
    assert!(folder.run("convert cave out --to svg").err.replace('\\', "/").contains("error: cave/b.ron: missing"));
}

#[test]
fn a_damaged_pack_file_is_reported_and_the_levels_go_out_by_name() {
    let folder = cave();
    folder.write("cave/ricochet.pack", "(version: 1,\nboards: [oops");
    for output in ["game.html", "pack.json", "out --to json"] {
        let ran = folder.run(&format!("convert cave {output}"));
        assert!(ran.status == 2 && ran.err.contains("ricochet.pack: line 2"), "{ran:?}");
    }
    assert_eq!(sheets(&folder.read("game.html")), ["First slide: Par 3", "Fences: Par 10"]);
}

#[test]
fn a_level_that_is_too_large_is_a_picture_and_the_export_says_so() {
    let mut wide = Board::empty(Size::clamped(300, 300));
    wide.place(Piece::Robot, Cell::new(0, 0)).unwrap();
    wide.place(Piece::Goal, Cell::new(299, 299)).unwrap();
    let folder = Folder::with(&[("pack/game.ron", &show(&sample("Board game"))), ("pack/wide.ron", &show(&wide))]);
    let ran = folder.run("convert pack game.html");
    assert_eq!(ran.status, 0);
    assert_eq!(
        ran.err.replace('\\', "/"),
        "pack/game.ron: shown only as a picture with its answer, as it has over 200,000 positions\n\
         pack/wide.ron: shown only as a picture with its answer, as it has over 65,536 cells\n"
    );
    assert_eq!(sheets(&folder.read("game.html")), ["Board game: Par 12", "wide: Par 2"]);
}

#[test]
fn a_par_that_is_not_proved_is_not_given_as_one() {
    let folder = Folder::with(&[("pack/far.ron", &show(&out_of_reach()))]);
    for output in ["game.html", "pack.json"] {
        let ran = folder.run(&format!("convert pack {output} --time-limit 0"));
        assert!(ran.status == 3 && ran.err.contains("far.ron: par is not proved"), "{ran:?}");
    }
    assert_eq!(sheets(&folder.read("game.html")), ["far: Par not known"]);
    assert_eq!(json_in(&folder, "pack.json")["boards"][0]["solution"]["status"], "gave_up");
    let ran = folder.run("convert pack/far.ron far.tmx --time-limit 0");
    assert!(ran.status == 0 && ran.err.contains("the map has no par"), "{ran:?}");
    assert!(!folder.read("far.tmx").contains("\"par\""));
}

#[test]
fn pack_json_has_each_board_as_its_own_json_with_the_figures_of_inspect() {
    let folder = cave();
    folder.write("cave/c.ron", show(&sample("A friend in need")));
    assert_eq!(folder.run("convert cave pack.json").status, 0);
    let pack = json_in(&folder, "pack.json");
    assert_eq!((&pack["version"], &pack["name"]), (&json!(1), &json!("Ice cave")));
    assert_eq!(pack["boards"].as_array().unwrap().len(), 3);
    for (index, name) in ["cave/b.ron", "cave/a.ron", "cave/c.ron"].into_iter().enumerate() {
        let mut entry = pack["boards"][index].clone();
        assert_eq!(read_str(&entry.to_string()).unwrap().board, folder.board(name));
        let figures = entry.as_object_mut().unwrap().remove("figures").unwrap();
        assert_eq!(
            entry,
            serde_json::from_str::<Value>(&folder.run(&format!("convert {name} - --to json")).out).unwrap()
        );
        let inspected = &folder.run(&format!("inspect --json {name}")).json()[0];
        for figure in ["moves", "cells", "stops", "solutions", "traps", "choices", "positions", "difficulty"] {
            assert!(figures[figure].is_number() && figures[figure] == inspected[figure], "{figure} of {name}");
        }
    }
}

#[test]
fn an_export_in_the_folder_is_no_level_and_replaces_none() {
    let folder = cave();
    folder.run("convert cave/a.ron cave/own.json");
    for output in ["cave/pack.json", "cave/game.html", "cave/pack.json --force"] {
        assert_eq!(folder.run(&format!("convert cave {output}")).status, 0);
    }
    assert_eq!(json_in(&folder, "cave/pack.json")["boards"].as_array().unwrap().len(), 3);
    assert!(folder.run("solve cave/pack.json").err.contains("this is a whole pack"));
    assert!(folder.run("solve cave/game.html").err.contains("this is a web page"));

    let own = folder.read("cave/own.json");
    let ran = folder.run("convert cave ./cave/own.json --force");
    assert!(ran.status == 2 && ran.err.contains("that is one of the levels"), "{ran:?}");
    assert_eq!(folder.read("cave/own.json"), own);
    folder.write("two.html", "R.G\n\nG.R\n");
    assert_eq!(folder.run("convert two.html two.html --force").status, 2);
    assert_eq!(folder.read("two.html"), "R.G\n\nG.R\n");
}

#[test]
fn with_to_a_folder_still_becomes_a_folder() {
    let folder = cave();
    assert!(folder.run("convert cave out.json --to json").err.contains("leave that out for one file"));
    assert_eq!(folder.list("out.json"), ["a.json", "b.json"]);
    assert_eq!(folder.run("convert cave pages --to html").status, 0);
    assert_eq!(sheets(&folder.read("pages/b.html")), ["Fences: Par 10"]);
}

#[test]
fn a_tiled_map_carries_its_par_and_can_be_rewritten_in_place() {
    let folder = Folder::with(&[("pack/team.ron", &show(&sample("A friend in need"))), ("pack/no.ron", &file("RDG"))]);
    assert_eq!(folder.run("convert pack maps --to tmx").status, 0);
    assert!(folder.read("maps/team.tmx").contains(r#"<property name="par" type="int" value="6"/>"#));
    assert!(!folder.read("maps/no.tmx").contains("\"par\""));
    let ran = folder.run("convert maps/team.tmx maps/team.tmx --force --goal 0,4");
    assert_eq!((ran.status, &*ran.err), (0, ""));
    assert!(folder.read("maps/team.tmx").contains(r#"<property name="par" type="int" value="1"/>"#));
}

#[test]
fn fifty_plain_levels_take_less_than_a_megabyte() {
    let folder = Folder::with(&[]);
    for seed in 0..50 {
        let board = boards::random(Size::clamped(12, 12), 0, &mut fastrand::Rng::with_seed(seed));
        folder.write(&format!("pack/{seed}.ron"), show(&board));
    }
    assert_eq!(folder.run("convert pack game.html").status, 0);
    assert!(folder.read("game.html").len() < 1_000_000);
}

#[test]
fn a_folder_export_keeps_the_boards_files_and_says_what_a_format_cannot_hold() {
    let folder = cave();
    let mut remarks = Vec::new();
    let boards = &read_pack(&Pack::read(&folder.path("cave")).unwrap(), &ReadOptions::default(), &mut remarks);
    let write = |target, lossy, output: &str, replace| {
        let export = FolderExport { target, look: &Look::default(), boards, lossy, patience: Duration::MAX };
        let mut remarks = Vec::new();
        let written = export.write(&folder.path(output), replace, &Budget::default(), &mut remarks).unwrap();
        (written, remarks.into_iter().map(|remark| remark.concern).collect::<Vec<_>>())
    };
    let letters = Target::Text(Spelling::Letters);
    assert_eq!(write(letters, false, "out", Replace::Never), (1, vec![Concern::LeftOut]));
    assert_eq!(write(letters, true, "out", Replace::Allowed), (2, vec![Concern::Note]));
    assert_eq!(write(Target::Tmx, false, "out", Replace::Never), (2, vec![]));
    assert_eq!(write(Target::Tmx, false, "out", Replace::Never), (0, vec![Concern::LeftOut; 2]));
    assert_eq!(write(Target::Ron, false, "cave", Replace::Allowed), (0, vec![Concern::LeftOut; 2]));
    assert_eq!(folder.list("out"), ["a.tmx", "a.txt", "b.tmx", "b.txt", "ricochet-tiles.png"]);

    let cancelled = Budget::default();
    cancelled.cancel();
    for target in [PackTarget::Page, PackTarget::Json] {
        let export = PackExport { target, name: "", boards, patience: Duration::MAX };
        let written = export.write(&folder.path("none"), Replace::Never, &cancelled, &mut remarks);
        assert!(matches!(written, Err(ExportError::Halted(_))) && !folder.path("none").exists());
    }
}
