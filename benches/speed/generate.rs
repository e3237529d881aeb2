//! `ricochet generate`, as whole processes: how soon each kind of request is met, and with what.

use std::path::Path;
use std::time::Duration;

use ricochet::board::Board;
use ricochet::generate::{Ingredient, Trail};
use ricochet::search::{Budget, solve};
use ricochet::storage;

use crate::commands::ricochet;
use crate::{median, once};

/// The time that a request takes, and its board if it is met.
fn generate(folder: &Path, arguments: &str) -> (Duration, Option<Board>) {
    let (time, output) = once(|| ricochet(folder, &format!("generate --force -o a.ron {arguments}")));
    (time, output.status.success().then(|| storage::load(&folder.join("a.ron")).unwrap().board))
}

fn trail(board: &Board) -> Trail {
    Trail::of(solve(board, &Budget::default()).unwrap().path().unwrap(), board.pieces().goal)
}

/// Prints how the requests went, each with so many seeds, and returns their boards.
fn report(folder: &Path, name: &str, requests: &[String], seeds: u64) -> Vec<Board> {
    let seeded =
        requests.iter().flat_map(|request| (101..=100 + seeds).map(move |seed| format!("{request} --seed {seed}")));
    let (times, boards): (Vec<_>, Vec<_>) = seeded.map(|arguments| generate(folder, &arguments)).unzip();
    let boards: Vec<_> = boards.into_iter().flatten().collect();
    let slowest = times.iter().max().unwrap();
    println!(
        "{name}: {} of {} met, median {:.0?}, slowest {slowest:.0?}",
        boards.len(),
        times.len(),
        median(times.clone())
    );
    boards
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let report_one = |request: &str, seeds| report(folder, request, &[request.to_owned()], seeds);
    shape(&report_one("--size 14x12 --moves 20 --unique", 50));
    report_one("--size 12x12 --moves 15 --unique --no-traps", 50);

    let with = |kinds: &[Ingredient]| {
        let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
        format!("--size 10x10 --moves 12 --unique --with {}", names.join(","))
    };
    for kind in Ingredient::ALL {
        report_one(&with(&[kind]), 10);
    }
    let mut triples = Vec::new();
    for (first, &a) in Ingredient::ALL.iter().enumerate() {
        for (second, &b) in Ingredient::ALL.iter().enumerate().skip(first + 1) {
            triples.extend(Ingredient::ALL[second + 1..].iter().map(|&c| with(&[a, b, c])));
        }
    }
    report(folder, "10x10, 12 moves, unique, with every three", &triples, 1);

    report_one("--size 5x5 --edge fall --helpers 5 --moves 12 --unique --obstacles 0", 10);
    report_one("--size 8x8 --helpers 3 --moves 15", 10);
    report_one("--size 6x6 --helpers 2 --moves 10 --unique", 10);
    report_one("--size 16x16 --helpers 3 --moves 12", 10);
    deadlines(folder);
    hardest(folder);
}

fn shape(boards: &[Board]) {
    let trails: Vec<_> = boards.iter().map(trail).collect();
    let figure = |name: &str, of: fn(&Trail) -> f64| {
        let mut all: Vec<_> = trails.iter().map(of).collect();
        all.sort_by(f64::total_cmp);
        println!(
            "  {name}: {:.1} to {:.1}, mean {:.1}",
            all[0],
            all[all.len() - 1],
            all.iter().sum::<f64>() / all.len() as f64
        );
    };
    figure("mean slide", Trail::mean_slide);
    figure("% of moves of one cell", |trail| f64::from(100 * trail.single_steps) / f64::from(trail.moves));
    figure("columns spanned", |trail| trail.bounds().unwrap().size().width().into());
    figure("rows spanned", |trail| trail.bounds().unwrap().size().height().into());
}

/// Requests that cannot end early.
fn deadlines(folder: &Path) {
    for seconds in [0.1, 1.0] {
        let mut latest = 0.0_f64;
        for side in [20, 200, 1000, 4096] {
            for request in
                ["--hardest", "--hardest --helpers 3", "--moves 390 --helpers 2", "--moves 390 --with gem,block"]
            {
                let (time, _) = generate(folder, &format!("--size {side}x{side} {request} --seconds {seconds}"));
                latest = latest.max(time.as_secs_f64() - seconds);
            }
        }
        println!("--seconds {seconds}, 20x20 to 4096x4096: at most {:.0} ms late", 1e3 * latest);
    }
}

fn hardest(folder: &Path) {
    let moves = |arguments: String| {
        let (_, board) = generate(folder, &format!("--finish pass --hardest {arguments}"));
        trail(&board.unwrap()).moves.to_string()
    };
    let records: Vec<_> = (3..=8).map(|count| moves(format!("--size 7x6 --obstacles {count} --seconds 1"))).collect();
    println!("hardest, 7x6 with 3 to 8 obstacles: {}", records.join(", "));
    for (side, seeds) in [(10, 3), (16, 3), (20, 10)] {
        let all: Vec<_> =
            (101..=100 + seeds).map(|seed| moves(format!("--size {side}x{side} --seed {seed}"))).collect();
        println!("hardest, {side}x{side}: {}", all.join(", "));
    }
}
