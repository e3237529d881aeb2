//! The command line, as whole processes.

use std::path::Path;
use std::process::{Command, Output, Stdio};

use ricochet::board::{Board, Movement};
use ricochet::format::ron;

use crate::boards::{assortment, random, square};
use crate::{baseline, ratio, time};

pub fn ricochet(folder: &Path, arguments: &str) -> Output {
    let output =
        Command::new(env!("CARGO_BIN_EXE_ricochet")).args(arguments.split(' ')).current_dir(folder).output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

/// Reads the output as a pipe's other end would, and keeps none: holding a maze's path takes longer than writing it.
fn ricochet_into_a_pipe(folder: &Path, arguments: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ricochet"));
    command.args(arguments.split(' ')).current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    std::io::copy(child.stdout.as_mut().unwrap(), &mut std::io::sink()).unwrap();
    assert!(matches!(child.wait().unwrap().code(), Some(0 | 1)), "{arguments}");
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let write = |name: &str, board: &Board| std::fs::write(folder.join(name), ron::write(board)).unwrap();

    for (movement, percent) in
        [(Movement::Slide, 10), (Movement::Slide, 20), (Movement::Walk, 10), (Movement::Walk, 20)]
    {
        write("a.ron", &random(square(4000), percent, movement, 0));
        let ours = || ricochet(folder, "solve --print moves a.ron").stdout;
        let plain = || {
            Command::new(std::env::current_exe().unwrap())
                .args([baseline::AS_PROGRAM, "a.ron"])
                .current_dir(folder)
                .output()
                .unwrap()
                .stdout
        };
        assert_eq!(ours(), plain());
        let ours = time(ours);
        let plain = time(plain);
        println!(
            "solve, {movement:?}, 4000x4000, {percent}%: {ours:.0?}; the textbook program {plain:.0?}; {}",
            ratio(plain, ours)
        );
    }

    std::fs::create_dir(folder.join("pack")).unwrap();
    for seed in 0..10_000 {
        write(&format!("pack/{seed}.ron"), &random(square(16), 15, Movement::Slide, seed));
    }
    for arguments in [
        "check pack --unique --no-traps --no-duplicates",
        "numbers 1 10000000 1",
        "numbers 3333334 9999999 1",
        "numbers 5000001 10000000 1",
        "numbers 500001 1000000 1",
    ] {
        println!("{arguments}: {:.1?}", time(|| ricochet(folder, arguments)));
    }

    let convert = |from: &str, to: &str| format!("convert --force --lossy a.{from} {to}");
    let mut commands = vec![
        ("solve".to_owned(), "solve --print moves a.ron".to_owned()),
        ("inspect".to_owned(), "inspect --json a.ron".to_owned()),
    ];
    commands.extend(
        ["txt", "json", "tmx", "svg", "png"].map(|to| (format!("to {to}"), convert("ron", &format!("a.{to}")))),
    );
    commands.extend(["ron", "txt", "json", "tmx"].map(|from| (format!("{from} to ron"), convert(from, "b.ron"))));
    println!("| Milliseconds | {} |", commands.iter().map(|(name, _)| &**name).collect::<Vec<_>>().join(" | "));
    for (name, board) in assortment() {
        write("a.ron", &board);
        let times: Vec<_> = commands
            .iter()
            .map(|(_, arguments)| time(|| ricochet_into_a_pipe(folder, arguments)).as_millis().to_string())
            .collect();
        println!("| {name} | {} |", times.join(" | "));
    }
}
