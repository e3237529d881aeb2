//! The search with helpers.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ricochet::analysis::TargetAnswers;
use ricochet::board::{Board, Cell, Movement, Piece, Terrain};
use ricochet::generate;
use ricochet::rules::Rules;
use ricochet::search::Budget;
use ricochet::search::team::{self, Search};
use ricochet::storage;

use crate::boards::{random, square};
use crate::{baseline, median, once, ratio};

/// A dealt game in which the robot need not turn, as the plain search has it.
fn board_game(helpers: usize, seed: u64) -> Board {
    with_turning(&generate::board_game(helpers, seed), false)
}

fn with_turning(board: &Board, must_turn: bool) -> Board {
    let mut board = board.clone();
    board.setup.must_turn = must_turn;
    board
}

fn search_of(board: &Board) -> Search {
    Search::new(Arc::new(Rules::new(board)), &board.pieces().robots(), board.ends().unwrap().1)
}

/// The time that a proof takes, and the moves if it finds a solution within the budget.
fn solve(board: &Board, budget: &Budget) -> (Duration, Option<u32>) {
    once(|| Some(search_of(board).run(u32::MAX, budget, &|_| ()).ok()??.len() as u32))
}

fn stored(set: &str) -> Vec<Board> {
    let files = crate::boards::files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/boards").join(set));
    files.iter().map(|file| storage::load(file).unwrap().board).collect()
}

/// `RAYON_NUM_THREADS=1` gives the figures for one thread.
pub fn run() {
    proofs();
    turning();
    targets();
    variants();
    large_boards();
    cancels();
}

/// One board after another.
fn proofs() {
    println!("| Set | Boards | Moves | Total | Median | With the positions on shortest solutions | Plain search |");
    let typical = (0..200).map(|seed| board_game(3, seed)).collect();
    for (name, boards) in [("typical", typical), ("deep", stored("deep")), ("five robots", stored("five-robots"))] {
        let (times, moves): (Vec<_>, Vec<_>) = boards.iter().map(|board| solve(board, &Budget::default())).unzip();
        let total = times.iter().sum();
        let (with_positions, ()) = once(|| {
            for mut search in boards.iter().map(search_of) {
                search.run(u32::MAX, &Budget::default(), &|_| ()).unwrap();
                search.positions_on_shortest_solutions(&Budget::default()).unwrap();
            }
        });
        // The plain search takes minutes and gigabytes on the other sets.
        let plain = (name == "typical")
            .then(|| once(|| assert!(boards.iter().map(baseline::team_moves).eq(moves.iter().copied()))).0);
        let plain = plain.map_or(String::new(), |plain| format!("{plain:.1?}, {}", ratio(plain, total)));
        println!(
            "| {name} | {} | {} to {} | {total:.1?} | {:.1?} | {with_positions:.1?} | {plain} |",
            boards.len(),
            moves.iter().flatten().min().unwrap(),
            moves.iter().flatten().max().unwrap(),
            median(times)
        );
    }
}

/// The same boards with and without the rule. It costs only where the robot starts in line with the goal.
fn turning() {
    println!("| Set | Boards | Without turning | With |");
    let typical: Vec<_> = (0..2000).map(|seed| board_game(3, seed)).collect();
    let is_in_line =
        |board: &&Board| board.ends().is_ok_and(|(robot, goal)| robot.row == goal.row || robot.col == goal.col);
    let in_line = typical.iter().filter(is_in_line).cloned().collect();
    for (name, boards) in [("typical", typical), ("of those, in line", in_line), ("deep", stored("deep"))] {
        let total = |must_turn| {
            let run = |_| boards.iter().map(|board| solve(&with_turning(board, must_turn), &Budget::default()).0).sum();
            median((0..5).map(run).collect())
        };
        let [without, with] = [false, true].map(total);
        println!("| {name} | {} | {without:.1?} | {with:.1?}, {} |", boards.len(), ratio(with, without));
    }
}

/// All seventeen targets of a dealt game.
fn targets() {
    for helpers in [3, 4] {
        let all = |board: Board| once(|| TargetAnswers::new(&board).fill(&board, &Budget::default()).unwrap()).0;
        let times: Vec<_> = (0..200).map(|seed| generate::board_game(helpers, seed)).map(all).collect();
        let longest = times.iter().copied().max().unwrap();
        println!("All targets with {} robots: median {:.1?}, at most {longest:.1?}", helpers + 1, median(times));
    }
}

/// Many small searches, where the fixed cost counts.
fn variants() {
    let rule_out_shorter = |board: Board| {
        let moves = solve(&board, &Budget::default()).1?.checked_sub(1)?;
        let rules = Rules::new(&board);
        let robots = board.pieces().robots();
        let goal = board.ends().unwrap().1;
        let (time, ()) = once(|| {
            for cell in board.size().cells().filter(|cell| *cell != goal && !robots.contains(cell)) {
                let mut rules = rules.clone();
                rules.set_terrain(cell, Terrain::Obstacle);
                Search::new(Arc::new(rules), &robots, goal).run(moves, &Budget::default(), &|_| ()).unwrap();
            }
        });
        Some(time)
    };
    let times = (0..41).map(|seed| board_game(3, seed)).filter_map(rule_out_shorter).collect();
    println!("Looking for a shorter solution with an obstacle on each cell in turn: median {:.1?}", median(times));
}

fn scattered(side: u16, helpers: usize, seed: u64) -> Board {
    let mut board = random(square(side), 10, Movement::Slide, seed);
    let rng = &mut Rng::with_seed(!seed);
    for piece in (0..helpers).map(Piece::Helper).chain([Piece::Goal]) {
        while board.place(piece, Cell::new(rng.u16(..side), rng.u16(..side))).is_err() {}
    }
    board
}

/// Calls `found` for each solution that needs no proof.
fn improve(board: &Board, budget: &Budget, mut found: impl FnMut()) {
    let goal = board.ends().unwrap().1;
    team::improve(&Rules::new(board), &board.pieces().robots(), goal, None, budget, &mut |_| found());
}

struct Answer {
    is_proved: bool,
    /// When there first was a solution, or a proof that there is none.
    first: Option<Duration>,
}

/// The proof, and beside it the search for a good solution.
fn answer(board: &Board, time: Duration) -> Answer {
    let budget = Budget::default().within(time);
    let start = Instant::now();
    std::thread::scope(|scope| {
        let beside = scope.spawn(|| {
            let mut first = None;
            improve(board, &budget, || first = first.or(Some(start.elapsed())));
            first
        });
        let proved = search_of(board).run(u32::MAX, &budget, &|_| ()).ok().map(|_| start.elapsed());
        budget.cancel();
        Answer { is_proved: proved.is_some(), first: beside.join().unwrap().into_iter().chain(proved).min() }
    })
}

fn large_boards() {
    println!("| 10 random boards, 10% obstacles | Seconds | Helpers | Proved | Answered | Median first answer |");
    for (side, seconds) in [(10, 1), (32, 1), (100, 1), (1000, 2)] {
        for helpers in [1, 2, 4] {
            let time = Duration::from_secs(seconds);
            let answers: Vec<_> = (0..10).map(|seed| answer(&scattered(side, helpers, seed), time)).collect();
            let proved = answers.iter().filter(|answer| answer.is_proved).count();
            let answered = answers.iter().filter(|answer| answer.first.is_some()).count();
            let first = median(answers.iter().map(|answer| answer.first.unwrap_or(time)).collect());
            println!("| {side}x{side} | {seconds} | {helpers} | {proved} | {answered} | {first:.1?} |");
        }
    }
}

/// How long `work` goes on after a cancel that comes `after` its start.
fn delay_of_cancel(after: Duration, work: impl Fn(&Budget) + Sync) -> Duration {
    let budget = Budget::default();
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| work(&budget));
        std::thread::sleep(after);
        once(|| (budget.cancel(), worker.join())).0
    })
}

fn cancels() {
    let board = stored("five-robots").into_iter().max_by_key(|board| solve(board, &Budget::default()).0).unwrap();
    let whole = solve(&board, &Budget::default()).0;
    let delay = delay_of_cancel(whole * 3 / 4, |budget| _ = solve(&board, budget));
    println!("A cancel three quarters into a proof of {whole:.1?} takes effect in {delay:.1?}");

    for side in [100, 1000] {
        let board = scattered(side, 4, 0);
        let delay = |step| delay_of_cancel(Duration::from_millis(40) * step, |budget| improve(&board, budget, || ()));
        let delays: Vec<_> = (1..10).map(delay).collect();
        let longest = delays.iter().copied().max().unwrap();
        println!("A cancel of improving at {side}x{side}: median {:.1?}, at most {longest:.1?}", median(delays));
    }
}
