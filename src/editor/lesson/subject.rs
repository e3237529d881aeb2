//! What a lesson is about, and the search that it shows.

use crate::analysis::{Findings, Topic};
use crate::board::{Cell, Size};
use crate::search::{Budget, SearchTree, numbers};

/// A number puzzle: from `x` to `y`, by adding `n`, doubling or tripling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub x: u32,
    pub y: u32,
    pub n: u32,
}

impl Default for Sum {
    fn default() -> Self {
        Self { x: 2, y: 43, n: 5 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The board on show, by the serial number of its findings.
    Board(u64),
    Numbers(Sum),
}

#[derive(Debug)]
pub struct Search {
    pub tree: SearchTree,
    /// On a board: each cell's first place in the tree.
    places: Option<(Size, Vec<u32>)>,
}

type Failure = Box<dyn std::error::Error + Send + Sync>;

impl Search {
    pub(super) fn of_sum(Sum { x, y, n }: Sum, budget: &Budget) -> Result<Self, Failure> {
        Ok(Self { tree: numbers::tree(x, y, n, budget)?, places: None })
    }

    pub(super) fn of_board(findings: &Findings, budget: &Budget) -> Result<Self, Failure> {
        let board = &findings.board;
        board.pieces().robot.ok_or("the board has no robot")?;
        findings.work_out(Topic::Stops, budget)?;
        let survey = findings.survey().ok_or("the board has too many positions")?;
        let goal = board.pieces().goal;
        let tree = SearchTree::of_stops(&survey.stops, &survey.rules, goal, budget)?;

        let size = board.size();
        let mut places = vec![u32::MAX; size.count()];
        for (place, &node) in tree.nodes().iter().enumerate().rev() {
            places[size.index(Cell::unpack(node))] = place as u32;
        }
        Ok(Self { tree, places: Some((size, places)) })
    }

    /// A cell's place in the tree.
    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        let (size, places) = self.places.as_ref()?;
        Some(places[size.index(cell)] as usize).filter(|&place| place < self.tree.nodes().len())
    }
}
