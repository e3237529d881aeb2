//! The search with helpers.

use std::path::Path;
use std::time::Duration;

use fastrand::Rng;
use ricochet::board::{Board, Cell, Movement, Piece};
use ricochet::generate::board_game;
use ricochet::search::{self, Budget, Outcome};
use ricochet::storage;

use crate::boards::{random, square};
use crate::{baseline, median, once, ratio};

fn solve(board: &Board, budget: &Budget) -> (Duration, Outcome) {
    once(|| search::solve(board, budget).unwrap())
}

fn stored(set: &str) -> Vec<Board> {
    let files = storage::board_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/boards").join(set)).unwrap();
    files.iter().map(|file| storage::load(file).unwrap().board).collect()
}

/// One board after another. `RAYON_NUM_THREADS=1` gives the figures for one thread.
pub fn run() {
    println!("| Set | Boards | Moves | Total | Median | Plain search |");
    let typical = (0..200).map(|seed| board_game(3, seed)).collect();
    for (name, boards) in [("typical", typical), ("deep", stored("deep")), ("five robots", stored("five-robots"))] {
        let (times, moves): (Vec<_>, Vec<_>) = boards
            .iter()
            .map(|board| solve(board, &Budget::default()))
            .map(|(time, outcome)| (time, outcome.move_count()))
            .unzip();
        let total = times.iter().sum();
        let range = (moves.iter().flatten().min().unwrap(), moves.iter().flatten().max().unwrap());
        // The plain search takes minutes and gigabytes on the other sets.
        let plain = (name == "typical")
            .then(|| once(|| assert!(boards.iter().map(baseline::team_moves).eq(moves.iter().copied()))).0);
        let plain = plain.map_or(String::new(), |plain| format!("{plain:.1?}, {}", ratio(plain, total)));
        println!(
            "| {name} | {} | {} to {} | {total:.1?} | {:.1?} | {plain} |",
            boards.len(),
            range.0,
            range.1,
            median(times)
        );
    }

    println!("| 10 random boards, 10% obstacles, 1 s each | Helpers | Answered | Median | Least bound of the rest |");
    for (side, helpers) in [6, 10, 32, 100, 1000].into_iter().flat_map(|side| [1, 2, 4].map(|helpers| (side, helpers)))
    {
        let (times, outcomes): (Vec<_>, Vec<_>) = (0..10)
            .map(|seed| {
                let mut board = random(square(side), 10, Movement::Slide, seed);
                let rng = &mut Rng::with_seed(!seed);
                for piece in (0..helpers).map(Piece::Helper).chain([Piece::Goal]) {
                    while board.place(piece, Cell::new(rng.u16(..side), rng.u16(..side))).is_err() {}
                }
                solve(&board, &Budget::default().within(Duration::from_secs(1)))
            })
            .unzip();
        let bounds: Vec<_> = outcomes
            .iter()
            .filter_map(|outcome| if let Outcome::GaveUp { at_least, .. } = outcome { Some(at_least) } else { None })
            .collect();
        println!(
            "| {side}x{side} | {helpers} | {} | {:.1?} | {:?} |",
            10 - bounds.len(),
            median(times),
            bounds.iter().min()
        );
    }

    let board = stored("five-robots").into_iter().max_by_key(|board| solve(board, &Budget::default()).0).unwrap();
    let budget = Budget::default();
    let whole = solve(&board, &budget).0;
    std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(&board, &budget));
        std::thread::sleep(whole * 3 / 4);
        let (delay, _) = once(|| (budget.cancel(), search.join()));
        println!("A cancel three quarters into a search of {whole:.1?} takes effect in {delay:.1?}");
    });
}
