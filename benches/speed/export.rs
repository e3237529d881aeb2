//! A pack as a page, as a whole process.

use ricochet::analysis::Rating;
use ricochet::board::{Board, Movement, Piece, Terrain};
use ricochet::format::ron;
use ricochet::search::Budget;

use crate::boards::{random, square};
use crate::commands::ricochet;
use crate::time;

pub fn run() {
    let plain = |count| (0..count).map(|seed| random(square(12), 15, Movement::Slide, seed)).collect();
    let mut packs: Vec<(String, Vec<Board>)> = vec![
        ("50 levels of 12x12".to_owned(), plain(50)),
        ("1,000 levels of 12x12".to_owned(), plain(1000)),
        ("a maze of 256x256".to_owned(), vec![random(square(256), 30, Movement::Walk, 0)]),
    ];
    for (side, helpers) in [(10, 2), (7, 3), (5, 5)] {
        let (board, positions) = near_the_limit(side, helpers);
        packs.push((format!("{side}x{side}, {helpers} helpers, {positions} positions"), vec![board]));
    }

    println!("| | Page | Its size | Pack JSON | Baseline: `check` |");
    for (name, boards) in packs {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        std::fs::create_dir(folder.join("pack")).unwrap();
        for (index, board) in boards.iter().enumerate() {
            std::fs::write(folder.join(format!("pack/{index}.ron")), ron::write(board)).unwrap();
        }
        // With `--no-traps`, `check` too finds every position.
        let [page, json, check] =
            ["convert --force pack a.html", "convert --force pack a.json", "check --no-traps pack"]
                .map(|arguments| time(|| ricochet(folder, arguments)));
        let kilobytes = std::fs::metadata(folder.join("a.html")).unwrap().len() / 1000;
        println!("| {name} | {page:.0?} | {kilobytes} kB | {json:.0?} | {check:.0?} |");
    }
}

/// The first random board with nearly as many positions as a page takes, and their number.
fn near_the_limit(side: u16, helpers: usize) -> (Board, usize) {
    let attempt = |seed| {
        let mut board = random(square(side), 15, Movement::Slide, seed);
        let is_free = |&cell: &_| board.terrain(cell) == Terrain::Floor && board.pieces().at(cell).is_none();
        let free: Vec<_> = board.size().cells().filter(is_free).take(helpers).collect();
        for (index, cell) in free.into_iter().enumerate() {
            board.place(Piece::Helper(index), cell).unwrap();
        }
        let positions = Rating::of(&board, &Budget::default()).positions?;
        (positions > 150_000).then_some((board, positions))
    };
    (0..).find_map(attempt).unwrap()
}
