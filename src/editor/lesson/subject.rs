//! What a lesson is about, and the search that it shows.

use crate::analysis::{Findings, Topic};
use crate::board::{Cell, Size};
use crate::search::{Budget, Node, SearchTree, numbers};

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
    /// From the target back to the start. It is empty if the target was not found.
    pub way_back: Vec<Node>,
    /// On a board: each cell's place in the tree.
    places: Option<(Size, Vec<u32>)>,
}

type Failure = Box<dyn std::error::Error + Send + Sync>;

impl Search {
    pub(super) fn of_sum(Sum { x, y, n }: Sum, budget: &Budget) -> Result<Self, Failure> {
        let tree = numbers::tree(x, y, n, budget)?;
        let way_back = tree.way_back().take_while(|_| tree.has_found_target).collect();
        Ok(Self { tree, way_back, places: None })
    }

    pub(super) fn of_board(findings: &Findings, budget: &Budget) -> Result<Self, Failure> {
        let board = &findings.board;
        board.pieces().robot.ok_or("the board has no robot")?;
        findings.work_out(Topic::Stops, budget)?;
        let survey = findings.survey().ok_or("the board has too many positions")?;
        let goal = board.pieces().goal;
        let tree = SearchTree::of_stops(&survey.stops, &survey.rules, goal, budget)?;

        // Where tiles change, the way to the goal need not pass each cell at its first visit.
        let path = goal.filter(|_| tree.has_found_target).and_then(|goal| survey.stops.path_to(&survey.rules, goal));
        let ends = path.iter().flat_map(|path| path.moves.iter().rev().map(|step| step.to.pack()));
        let way_back = ends.chain(path.as_ref().map(|_| tree.nodes()[0])).collect();
        let size = board.size();
        let mut places = vec![u32::MAX; size.count()];
        for (place, &node) in (0..).zip(tree.nodes()) {
            places[size.index(Cell::unpack(node))] = place;
        }
        Ok(Self { tree, way_back, places: Some((size, places)) })
    }

    /// A cell's place in the tree.
    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        let (size, places) = self.places.as_ref()?;
        Some(places[size.index(cell)] as usize).filter(|&place| place < self.tree.nodes().len())
    }
}
