//! The one-robot search and the analyses.

use std::sync::Arc;
use std::time::Duration;

use ricochet::analysis::plain::{ChangeBounds, Puzzle, map_what_if};
use ricochet::analysis::{CellMap, Findings, Rating, Topic, WhatIf};
use ricochet::board::{Area, Board, Movement};
use ricochet::rules::Rules;
use ricochet::search::{Budget, Stops};

use crate::baseline::Textbook;
use crate::boards::{maze, random, square};
use crate::{median, once, ratio, time};

const MOVEMENTS: [Movement; 2] = [Movement::Slide, Movement::Walk];

fn find(rules: &Rules, board: &Board) -> Stops {
    Stops::find(rules, board.ends().unwrap().0, &Budget::default()).unwrap()
}

/// The time from stops that have just been found to their table of distances.
fn table_of(stops: Stops) -> Duration {
    once(|| stops.distances().by_index(0)).0
}

/// Both sides start from a board that is in memory in their own form.
pub fn stops() {
    println!("| Rule | Size | Obstacles | Stops | Ours | Textbook | `pathfinding` | Ratio | Indexing | Table |");
    for (movement, side) in MOVEMENTS.into_iter().flat_map(|movement| [100, 1000, 4096].map(|side| (movement, side))) {
        for percent in [1, 10, 20, 35] {
            // Many small boards, or the processor learns one's branches by heart.
            let boards: Vec<_> = (0..if side == 100 { 64 } else { 1 })
                .map(|seed| random(square(side), percent, movement, seed))
                .collect();
            let forms: Vec<_> = boards.iter().map(|board| (board, Rules::new(board), Textbook::of(board))).collect();
            let total = |count: &dyn Fn(&Board, &Rules, &Textbook, usize) -> usize| {
                let all = || {
                    forms
                        .iter()
                        .map(|(board, rules, plain)| count(board, rules, plain, plain.index(board.ends().unwrap().0)))
                        .sum::<usize>()
                };
                (time(all) / forms.len() as u32, all() / forms.len())
            };
            let (ours, count) = total(&|board, rules, _, _| find(rules, board).count());
            let (textbook, by_textbook) = total(&|_, _, plain, start| plain.search(start, None).0);
            let (library, by_library) = total(&|_, _, plain, start| plain.stops_by_crate(start));
            assert_eq!([by_textbook, by_library], [count; 2]);
            let (indexing, _) = total(&|board, _, _, _| Rules::new(board).size().count());
            let table = median((0..3).map(|_| table_of(find(&forms[0].1, &boards[0]))).collect());
            let ratio = ratio(textbook.min(library), ours);
            println!(
                "| {movement:?} | {side} | {percent}% | {count} | {ours:.1?} | {textbook:.1?} | {library:.1?} | {ratio} | {indexing:.1?} | {table:.1?} |"
            );
        }
    }
}

fn puzzle(board: &Board) -> Arc<Puzzle> {
    Arc::new(Puzzle::new(board, &Budget::default()).unwrap().unwrap())
}

pub fn analysis() {
    let budget = &Budget::default();
    println!("| Solutions, traps, choices and difficulty | Time | Against all stops |");
    for (movement, side) in
        MOVEMENTS.into_iter().flat_map(|movement| [16, 100, 1000, 4096].map(|side| (movement, side)))
    {
        let puzzles: Vec<_> = (0..if side <= 100 { 32 } else { 1 })
            .map(|seed| puzzle(&random(square(side), 15, movement, seed)))
            .collect();
        let figures = time(|| {
            puzzles.iter().filter_map(|puzzle| Rating::of_puzzle(puzzle, budget).unwrap().choices).sum::<u32>()
        });
        let search = time(|| puzzles.iter().map(|puzzle| find(&puzzle.rules, &puzzle.board).count()).sum::<usize>());
        println!("| {movement:?} {side} | {:.1?} | {} |", figures / puzzles.len() as u32, ratio(figures, search));
    }

    println!("| What-if map, from the board | Ours | A textbook search a cell | Ratio |");
    for (movement, seed) in MOVEMENTS.into_iter().flat_map(|movement| (0..3).map(move |seed| (movement, seed))) {
        let board = random(square(100), 10 + 5 * seed as u8, movement, seed);
        let ours = time(|| Findings::new(board.clone(), None).work_out(Topic::WhatIf, budget).unwrap());
        let mut plain = Textbook::of(&board);
        let (robot, goal) = board.ends().unwrap();
        let (textbook, _) = once(|| {
            for cell in board.size().cells().filter(|&cell| board.switched(cell).is_some()) {
                let at = plain.index(cell);
                plain.blocked[at] ^= true;
                std::hint::black_box(plain.search(plain.index(robot), Some(plain.index(goal))));
                plain.blocked[at] ^= true;
            }
        });
        println!("| {movement:?} 100, {}% | {ours:.1?} | {textbook:.1?} | {} |", 10 + 5 * seed, ratio(textbook, ours));
    }

    for (name, board) in [
        ("a maze of 512x512", maze(512, 0)),
        ("the same with a wall in fifty left out", maze(512, 2)),
        ("Walk 512, 35%", random(square(512), 35, Movement::Walk, 0)),
    ] {
        let ours = time(|| Findings::new(board.clone(), None).work_out(Topic::WhatIf, budget).unwrap());
        println!("| {name} | {ours:.1?} | | |");
    }

    let board = random(square(1000), 15, Movement::Slide, 0);
    let middle = puzzle(&board).path.as_ref().map(|path| path.moves[path.moves.len() / 2].to).unwrap();
    let corner = |by: i32| board.size().nearest(i32::from(middle.row) + by, i32::from(middle.col) + by);
    let visible = Area::between(corner(-20), corner(20));
    let map: WhatIf = CellMap::new(board.size());
    map.focus(visible);
    std::thread::scope(|scope| {
        let whole = scope.spawn(|| {
            once(|| map_what_if(&map, &ChangeBounds::new(puzzle(&board), budget).unwrap(), budget).unwrap()).0
        });
        let (first, ()) = once(|| {
            while !map.covers(visible) {
                std::thread::sleep(Duration::from_millis(1));
            }
        });
        println!("Slide 1000: 41x41 cells on the path in {first:.1?}, the whole map in {:.1?}", whole.join().unwrap());
    });
}
