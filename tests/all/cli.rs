//! The command line, through the binary.

use ricochet::format::{json, ron, tmx};
use ricochet::generate::board_game;
use serde_json::json;

use crate::support::boards::{EXAMPLE, MAZE, board};
use crate::support::program::{BINARY, Folder, Ran, project};

const STUCK: &str = "R..\n.G.\n...";

fn folder() -> Folder {
    let deep = std::fs::read_to_string(project("benches/boards/deep/board-01.ron")).unwrap();
    let down = ron::write(&board("R./../G."));
    Folder::with(&[
        ("a.ron", &down),
        ("example.txt", EXAMPLE),
        ("stuck.txt", STUCK),
        ("bad.txt", "...\n.."),
        ("draft.txt", "R.."),
        ("deep.ron", &deep),
    ])
}

#[test]
fn json_has_a_line_for_each_file_in_order() {
    let ran = folder().run("solve --json --memory-limit 1 a.ron stuck.txt deep.ron bad.txt");
    assert!(ran.out.starts_with(
        r#"{"file":"a.ron","status":"solved","moves":1,"cells":3,"path":[{"robot":0,"dir":"down","to":[2,0]}]}"#
    ));
    let lines = ran.json();
    assert_eq!(
        lines[1],
        json!({"file": "stuck.txt", "status": "unsolvable", "read_as": "letters, Slide, Stop; R robot, G goal"})
    );
    assert!(lines[2]["status"] == "gave_up" && (2..=16).contains(&lines[2]["at_least"].as_u64().unwrap()));
    assert_eq!(lines[3], json!({"file": "bad.txt", "status": "error", "message": "line 2 has 2 cells, line 1 has 3"}));
}

#[test]
fn the_exit_status_is_the_first_that_applies() {
    let folder = folder();
    for (files, status) in [
        ("a.ron", 0),
        ("a.ron stuck.txt", 1),
        ("deep.ron stuck.txt", 3),
        ("deep.ron gone.ron", 2),
        ("draft.txt", 2),
        ("", 2),
    ] {
        for command in ["solve", "inspect", "check"] {
            assert_eq!(folder.run(&format!("{command} --time-limit 0 {files}")).status, status, "{command} {files}");
        }
    }
}

#[test]
fn print_writes_only_numbers() {
    let ran = folder().run("solve --print moves --time-limit 0 example.txt stuck.txt bad.txt deep.ron a.ron");
    assert_eq!(ran.out, "7\n-1\n1\n");
    let ran = Ran::of(&mut folder().command(BINARY, "solve --print cells -"), MAZE.as_bytes());
    assert_eq!((&*ran.out, &*ran.err), ("15\n", "-: read as maze, 1 is floor, Walk\n"));
}

#[test]
fn options_override_the_file() {
    let folder = folder();
    for (options, out) in [
        ("--movement walk stuck.txt", "2\n"),
        ("--finish pass --robot 1,0 stuck.txt", "1\n"),
        ("--goal 0,2 draft.txt", "1\n"),
        ("--goal 0,0 draft.txt", "0\n"),
    ] {
        assert_eq!(folder.run(&format!("solve --print moves {options}")).out, out);
    }
    assert!(folder.run("solve --robot 0,3 example.txt").err.contains("the robot at (0, 3) stands on an obstacle"));
}

#[test]
fn input_past_the_limit_is_refused() {
    let folder = folder();
    std::fs::File::create(folder.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    for ran in [folder.run("solve huge.txt"), Ran::of(&mut folder.command(BINARY, "solve -"), &vec![b'.'; 65 << 20])] {
        assert!(ran.status == 2 && ran.err.contains("over the limit of 64 MiB"), "{ran:?}");
    }
}

#[test]
fn inspect_adds_the_figures() {
    let folder = Folder::with(&[("a.txt", "R.~\n.DG"), ("team.txt", "R.H\n..G")]);
    let lines = folder.run("inspect --json --what-if a.txt team.txt").json();
    let figures = |line: &serde_json::Value| {
        json!([line["stops"], line["solutions"], line["traps"], line["choices"], line["what_if"]])
    };
    assert_eq!(figures(&lines[0]), json!([4, 1, 0, 1, [[null, -1, null], [2, 2, null]]]));
    assert_eq!(figures(&lines[1]), json!([5, 1, 0, 2, [[null, 2, null], [3, -1, null]]]));
    assert_eq!(json!([lines[0]["positions"], lines[0]["difficulty"]]), json!([4, 1.0]));
}

#[test]
fn check_knows_difficulty_and_what_is_not_needed() {
    let folder = Folder::with(&[("example.txt", EXAMPLE), ("team.txt", "R.G.\n...H"), ("idle.txt", "R.G\nH..")]);
    assert_eq!(folder.run("check example.txt --difficulty 3.72..3.72").status, 0);
    let ran = folder.run("check example.txt --difficulty 4..9");
    assert_eq!((ran.status, &*ran.out), (1, "example.txt: difficulty 3.72, not 4..9\n"));
    assert_eq!(folder.run("check example.txt --difficulty hard").status, 2);

    assert_eq!(folder.run("check team.txt example.txt --all-needed").status, 0);
    let ran = folder.run("check idle.txt --all-needed");
    assert_eq!((ran.status, &*ran.out), (1, "idle.txt: the helper is not needed\n"));
    assert!(folder.run("inspect idle.txt").out.contains("The helper is not needed."));
}

#[test]
fn names_stay_text_in_a_terminal() {
    let mut named = board("RG");
    named.setup.name = "\u{1b}[2Jgone".into();
    let folder = Folder::with(&[
        ("a.ron", &ron::write(&named)),
        ("b.txt", "R.\u{1b}.G"),
        ("c.ron", "(version: 1, rows: [\"\\u{1b}\"])"),
    ]);
    let ran = folder.run("inspect a.ron b.txt c.ron \u{1b}[31m.ron");
    assert!(ran.out.contains("\\u{1b}[2Jgone") && !(ran.out + &ran.err).contains('\u{1b}'));
}

#[test]
fn check_gives_a_line_for_each_failure() {
    let files = [
        ("pack/1.txt", "R.D\n..G"),
        ("pack/2.txt", "G.\n..\nDR"),
        ("pack/10.txt", "D.R\nG.."),
        ("pack/11.txt", "RHG\n..."),
        ("pack/12.txt", EXAMPLE),
        ("pack/README.md", "Hello"),
    ];
    let folder = Folder::with(&files);
    assert_eq!(folder.run("check pack").status, 0);

    let ran = folder.run("check pack --moves 1..3 --unique --no-duplicates");
    let lines: Vec<_> = ran.out.replace('\\', "/").lines().map(str::to_owned).collect();
    assert_eq!(
        lines,
        ["pack/10.txt: a duplicate of pack/1.txt", "pack/12.txt: 7 moves, not 1..3; 3 solutions, not exactly one"]
    );
    assert_eq!(ran.status, 1);
    std::fs::create_dir(folder.path("empty")).unwrap();
    assert_eq!(folder.run("check empty").status, 2);
}

#[test]
fn convert_loses_and_replaces_nothing_unasked() {
    let folder = Folder::with(&[
        ("game.ron", &ron::write(&board_game(3, 1))),
        ("taken.json", "mine"),
        ("in/a.txt", EXAMPLE),
        ("in/a.csv", "R,G"),
        ("in/b.txt", MAZE),
    ]);
    let ran = folder.run("convert game.ron game.txt");
    assert!(ran.status == 2 && ran.err.contains("thin walls") && !folder.path("game.txt").exists(), "{ran:?}");
    assert_eq!(folder.run("convert game.ron game.txt --lossy").status, 0);
    assert_eq!((folder.run("convert game.ron taken.json").status, &*folder.read("taken.json")), (2, "mine"));
    assert_eq!(folder.run("convert game.ron taken.json --force").status, 0);
    assert_eq!(folder.board("taken.json"), folder.board("game.ron"));

    let ran = folder.run("convert in out --to tmx --force");
    assert!(ran.status == 2 && ran.err.contains("is already made from"), "{ran:?}");
    assert_eq!(folder.list("out"), ["a.tmx", "b.tmx", "ricochet-tiles.png"]);
    assert_eq!(folder.board("out/b.tmx"), board(MAZE));
}

#[test]
fn convert_replaces_no_input_with_the_output_of_another() {
    let mine = ron::write(&board("R./.G"));
    let folder = Folder::with(&[("c/a.ron", &mine), ("other.txt", EXAMPLE)]);
    assert_eq!(folder.run("convert other.txt c/a.json").status, 0);
    #[cfg(unix)]
    std::os::unix::fs::symlink("c", folder.path("alias")).unwrap();
    folder.write("c/b.txt", "RG");
    for output in ["c", "./c", "c/../c", if cfg!(unix) { "alias" } else { "C" }] {
        let ran = folder.run(&format!("convert c {output} --to ron --force --lossy"));
        assert!(ran.status == 0 && ran.err.contains("a.json: left out, as an export"), "{ran:?}");
        assert_eq!(folder.read("c/a.ron"), mine);
        assert_eq!(folder.board("c/b.ron"), board("RG"));
        std::fs::remove_file(folder.path("c/b.ron")).unwrap();
    }
}

#[test]
#[cfg(unix)]
fn convert_replaces_no_input_through_a_link() {
    let folder = Folder::with(&[("in/a.txt", "R.G"), ("in/b.txt", "RG"), ("out/note", "")]);
    std::os::unix::fs::symlink("../in/b.txt", folder.path("out/a.ron")).unwrap();
    let ran = folder.run("convert in out --to ron --force");
    assert!(ran.status == 2 && ran.err.contains("would replace the input in/b.txt"), "{ran:?}");
    assert_eq!(folder.read("in/b.txt"), "RG");
}

#[test]
fn convert_in_place_drops_nothing_unasked() {
    let plain = board("R.G");
    let layered = tmx::write(&plain).replace("</map>", "<objectgroup id=\"9\" name=\"Lights\"/></map>");
    for (extension, content) in [
        ("ron", format!("// Mine\n{}", ron::write(&plain))),
        ("txt", "Level one\nR.G\n".to_owned()),
        ("txt", "rows = [\"R.G\"]\n".to_owned()),
        ("txt", r#"(version: 2, rows: ["..."], locked: [".x."], robot: (0, 0), goal: (0, 2))"#.to_owned()),
        ("tmx", layered),
    ] {
        let file = format!("c/k.{extension}");
        for paths in [format!("{file} ./{file}"), format!("c c --to {extension}")] {
            let folder = Folder::with(&[(&file, &content)]);
            let ran = folder.run(&format!("convert {paths} --force"));
            assert!(ran.status == 2 && ran.err.contains("rewriting it would drop"), "{ran:?}");
            assert_eq!(folder.read(&file), content);

            assert_eq!(folder.run(&format!("convert {file} copy.{extension}")).status, 0);
            assert_eq!(folder.run(&format!("convert {paths} --force --lossy")).status, 0);
            assert_eq!(folder.read(&file), folder.read(&format!("copy.{extension}")));
        }
    }
}

#[test]
fn convert_in_place_needs_no_leave_to_change_white_space_or_what_was_asked_for() {
    let plain = board("R../..G");
    for (file, content) in [
        ("k.ron", ron::write(&plain)),
        ("k.json", json::write(&plain, None)),
        ("k.txt", "R..\n..G\n\n".to_owned()),
        ("k.tmx", tmx::write(&plain)),
    ] {
        let folder = Folder::with(&[(file, &format!("\u{FEFF}{}", content.replace('\n', "\r\n")))]);
        let ran = folder.run(&format!("convert {file} {file} --force --goal 0,2"));
        assert_eq!(ran.status, 0, "{ran:?}");
        assert_eq!(folder.board(file), board("R.G/..."));
    }
}

#[test]
fn convert_refuses_a_folder_to_standard_output() {
    let folder = Folder::with(&[("in/a.txt", EXAMPLE)]);
    let ran = folder.run("convert in - --to json");
    assert!(ran.status == 2 && ran.err.contains("cannot be converted to standard output"), "{ran:?}");
    assert_eq!(folder.list(""), ["in"]);
}

#[test]
fn the_number_of_cores_changes_no_solution() {
    let folder = folder();
    let [one, two, five] = ["1", "2", "5"]
        .map(|cores| Ran::of(folder.command(BINARY, "solve --json deep.ron").env("RAYON_NUM_THREADS", cores), b""));
    assert!(one.status == 0 && one.out == two.out && one.out == five.out, "{one:?} {two:?} {five:?}");
}

#[test]
fn numbers() {
    let folder = folder();
    for (arguments, status, out) in [
        ("10 40 5", 0, "2 steps\n10 ×2 20 ×2 40\n"),
        ("10 40 30 --print moves", 0, "1\n"),
        ("2 5 4", 1, "-1\n"),
        ("9 3 1 --print moves", 1, "-1\n"),
    ] {
        let ran = folder.run(&format!("numbers {arguments}"));
        assert_eq!((ran.status, &*ran.out), (status, out));
    }
    for ran in ["0 5 1", "1 -5 1", "1 5 10000001"].map(|arguments| folder.run(&format!("numbers {arguments}"))) {
        assert!(ran.status == 2 && ran.err.contains("from 1 to 10,000,000"), "{ran:?}");
    }
}

#[test]
#[cfg(all(target_os = "linux", feature = "gui"))]
fn the_editor_without_a_display_says_so() {
    let ran = Ran::of(folder().command(BINARY, "").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"), b"");
    assert!(ran.status == 2 && ran.err.contains("there is no display"), "{ran:?}");
}

#[test]
fn a_solution_without_a_proof_is_told_and_exported() {
    let gems = crate::support::boards::with_fields(
        &[".$..$...$.$. ............"; 6].join(" "),
        "robot: (0, 0), movement: Walk",
    );
    let folder = Folder::with(&[("a.ron", &ron::write(&gems))]);
    let ran = folder.run("solve --json --memory-limit 8 a.ron");
    let line = &ran.json()[0];
    assert_eq!((ran.status, &line["status"]), (3, &json!("gave_up")));
    assert_eq!(line["at_most"], line["path"].as_array().unwrap().len());
    assert!(line["at_least"].as_u64() < line["at_most"].as_u64());

    let inspected = &folder.run("inspect --json --memory-limit 8 a.ron").json()[0];
    assert!(inspected["at_least"].as_u64() > Some(1) && inspected["at_most"].is_u64(), "{inspected}");

    let ran = folder.run("convert --memory-limit 8 a.ron - --to json");
    let solution = &serde_json::from_str::<serde_json::Value>(&ran.out).unwrap()["solution"];
    assert!(ran.status == 3 && ran.err.contains("; between "), "{ran:?}");
    assert_eq!(solution["at_most"], solution["path"].as_str().unwrap().len());
}
