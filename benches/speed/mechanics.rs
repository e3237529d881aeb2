//! Boards whose moves bend, and boards whose tiles change.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use fastrand::Rng;
use ricochet::analysis::{Findings, Topic};
use ricochet::board::{Board, Cell, Dir, Movement, Piece, Terrain};
use ricochet::rules::Rules;
use ricochet::search::space::{Scope, Space};
use ricochet::search::{self, Budget, Stops};

use crate::boards::{random, square};
use crate::{once, ratio, time};

/// `board` with `count` of its bare floor cells changed.
fn strewn(mut board: Board, count: usize, seed: u64, mut change: impl FnMut(&mut Board, Cell, &mut Rng)) -> Board {
    let rng = &mut Rng::with_seed(seed);
    let size = board.size();
    let mut left = count;
    while left > 0 {
        let cell = Cell::new(rng.u16(..size.height()), rng.u16(..size.width()));
        if board.switched(cell) == Some(Terrain::Obstacle) {
            change(&mut board, cell, rng);
            left -= 1;
        }
    }
    board
}

pub fn bending() {
    println!("| Size | Stops, plain | With 1% arrows and mirrors | Plain | Bending | Share of the speed |");
    let turns: Vec<_> =
        Terrain::ALL.into_iter().filter(|terrain| matches!(terrain, Terrain::Arrow(_) | Terrain::Mirror(_))).collect();
    for side in [16, 100, 1000, 4096] {
        let seeds = 0..if side <= 100 { 64 } else { 1 };
        let plain: Vec<_> = seeds.map(|seed| random(square(side), 15, Movement::Slide, seed)).collect();
        let bend = |board: &Board| {
            strewn(board.clone(), board.size().count() / 100, 1, |board, cell, rng| {
                board.paint(cell, turns[rng.usize(..turns.len())]);
            })
        };
        let measure = |boards: &[Board]| {
            let forms: Vec<_> = boards.iter().map(|board| (Rules::new(board), board.ends().unwrap().0)).collect();
            let stops =
                |(rules, start): &(Rules, Cell)| Stops::find(rules, *start, &Budget::default()).unwrap().count();
            let all = || forms.iter().map(stops).sum::<usize>();
            (all() / forms.len(), time(all) / forms.len() as u32)
        };
        let (plain_stops, straight) = measure(&plain);
        let (bent_stops, bent) = measure(&plain.iter().map(bend).collect::<Vec<_>>());
        println!(
            "| {side} | {plain_stops} | {bent_stops} | {straight:.1?} | {bent:.1?} | {:.2} |",
            straight.div_duration_f64(bent)
        );
    }
}

const MOST_BLOCKS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    robot: Cell,
    /// In order; those that have fallen, or never were, are `None`.
    blocks: [Option<Cell>; MOST_BLOCKS],
    /// A bit for each gem and cracked cell.
    changed: u64,
}

/// A search as a textbook has it, for gems, cracked ice or blocks: cell by cell, with a queue and a hash map.
struct Textbook<'a> {
    board: &'a Board,
    /// By cell: its terrain, and its bit if it can change.
    cells: Vec<(Terrain, u64)>,
    gems: u64,
}

impl<'a> Textbook<'a> {
    fn of(board: &'a Board) -> Self {
        let mut bits = (0..64).map(|bit| 1 << bit);
        let with_bit = |terrain: Terrain| (terrain, if terrain.is_special() { bits.next().unwrap() } else { 0 });
        let cells: Vec<_> = board.size().cells().map(|cell| board.terrain(cell)).map(with_bit).collect();
        let gems = cells.iter().filter(|&&(terrain, _)| terrain == Terrain::Gem).map(|&(_, bit)| bit).sum();
        Self { board, cells, gems }
    }

    fn play(&self, mut state: State, dir: Dir) -> Option<State> {
        let size = self.board.size();
        let first = size.neighbour(state.robot, dir)?;
        let kicked = state.blocks.iter().position(|&block| block == Some(first));
        let mut at = if kicked.is_some() { first } else { state.robot };
        while let Some(next) = size.neighbour(at, dir) {
            let (terrain, bit) = self.cells[size.index(next)];
            if terrain == Terrain::Obstacle || state.blocks.contains(&Some(next)) {
                break;
            }
            if terrain == Terrain::Cracked && state.changed & bit != 0 {
                return None;
            }
            let (behind, its_bit) = self.cells[size.index(at)];
            state.changed |= if behind == Terrain::Cracked { its_bit } else { 0 };
            state.changed |= if terrain == Terrain::Gem { bit } else { 0 };
            at = next;
        }
        match kicked {
            Some(block) => {
                state.blocks[block] = Some(at);
                state.blocks.sort_unstable();
            }
            None => state.robot = at,
        }
        Some(state)
    }

    /// The positions seen, and the fewest moves. It ends at the first solution unless it `lists_all`.
    fn search(&self, lists_all: bool) -> (usize, Option<u32>) {
        let pieces = self.board.pieces();
        let mut blocks = std::array::from_fn(|index| pieces.blocks.get(index).copied());
        blocks.sort_unstable();
        let start = State { robot: pieces.robot.unwrap(), blocks, changed: 0 };
        let mut depths = HashMap::from([(start, 0)]);
        let mut queue = VecDeque::from([(start, 0)]);
        let mut fewest = None;
        while let Some((state, depth)) = queue.pop_front().filter(|_| lists_all || fewest.is_none()) {
            let is_solved = |state: State| Some(state.robot) == pieces.goal && state.changed & self.gems == self.gems;
            for next in Dir::ALL.into_iter().filter_map(|dir| self.play(state, dir)) {
                depths.entry(next).or_insert_with(|| {
                    match is_solved(next) {
                        true => fewest = fewest.or(Some(depth + 1)),
                        false => queue.push_back((next, depth + 1)),
                    }
                    depth + 1
                });
            }
        }
        (depths.len(), fewest)
    }
}

/// The first board of a kind with between `least` and 5,000,000 positions.
fn with_positions(least: usize, board: impl Fn(u64) -> Board) -> (Board, Space) {
    let explored = |board: Board| {
        let rules = Arc::new(Rules::new(&board));
        let start = rules.start(board.pieces())?;
        let mut space = Space::new(rules, start, Scope::PLAY);
        space.explore(&Budget::default(), |space| space.len() > (4 * least).min(5_000_000)).ok()?;
        (space.is_complete() && space.len() >= least && !space.solved().is_empty()).then_some((board, space))
    };
    (0..).map(board).find_map(explored).unwrap()
}

pub fn positions() {
    println!(
        "| Board | Positions | Bytes each | Listed | Textbook | Ratio | Solved | Textbook | Ratio | All figures | Ratio |"
    );
    let paint = |terrain| move |board: &mut Board, cell, _: &mut Rng| board.paint(cell, terrain);
    let block =
        |board: &mut Board, cell, _: &mut Rng| board.place(Piece::Block(board.pieces().blocks.len()), cell).unwrap();
    let base = |side, seed| random(square(side), 15, Movement::Slide, seed);
    for least in [150_000, 1_500_000] {
        let more = usize::from(least > 1_000_000);
        let boards = [
            ("gems", with_positions(least, |seed| strewn(base(20, seed), 14 + 4 * more, seed, paint(Terrain::Gem)))),
            (
                "cracked ice",
                with_positions(least, |seed| strewn(base(20, seed), 28 + 12 * more, seed, paint(Terrain::Cracked))),
            ),
            (
                "blocks",
                with_positions(least, |seed| strewn(base(12 + 6 * more as u16, seed), MOST_BLOCKS, seed, block)),
            ),
        ];
        for (name, (board, space)) in boards {
            let budget = &Budget::default();
            let textbook = Textbook::of(&board);
            let (their_listing, (count, _)) = once(|| textbook.search(true));
            let (their_solving, (_, moves)) = once(|| textbook.search(false));
            assert_eq!((space.len(), search::solve(&board, budget).unwrap().move_count()), (count, moves));
            let listing = time(|| {
                Space::new(Arc::clone(space.rules()), space.start().clone(), Scope::PLAY).explore(budget, |_| false)
            });
            let solving = time(|| search::solve(&board, budget));
            let figures = time(|| {
                let findings = Findings::new(board.clone(), None);
                [Topic::Stops, Topic::Solution, Topic::Figures, Topic::Traps]
                    .map(|topic| findings.work_out(topic, budget).unwrap())
            });
            println!(
                "| {name} | {count} | {} | {listing:.1?} | {their_listing:.1?} | {} | {solving:.1?} | {their_solving:.1?} | {} | {figures:.1?} | {} |",
                space.bytes() / count,
                ratio(their_listing, listing),
                ratio(their_solving, solving),
                ratio(their_listing, figures),
            );
        }
    }
}
