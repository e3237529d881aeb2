//! How many moves a goal would take on each cell of a simple board: the measure that the annealer climbs.

use crate::board::{Cell, Dir, Finish};
use crate::rules::Rules;
use crate::search::{Bfs, Budget, Forward, Graph, Halt, Node};

/// The stops of a board with no goal, in memory that is used again and again.
pub(super) struct Reach {
    finish: Finish,
    waves: Bfs,
    /// For `Pass`: the distance of each stop of the last waves. Others are 0, which is as early as can matter.
    late: Vec<u32>,
}

impl Reach {
    pub fn new(rules: &Rules, finish: Finish) -> Self {
        Self { finish, waves: Bfs::new(&Forward(rules), []), late: vec![0; rules.size().count()] }
    }

    pub fn search(&mut self, rules: &Rules, robot: Cell, budget: &Budget) -> Result<(), Halt> {
        self.waves.restart(&Forward(rules), [robot.pack()]);
        self.waves.spread(&Forward(rules), None, budget).map(drop)
    }

    pub fn waves(&self) -> &Bfs {
        &self.waves
    }

    pub fn stops(&self) -> &[Node] {
        self.waves.nodes()
    }

    /// No goal takes more moves than this.
    pub fn at_most(&self) -> u32 {
        self.waves.depth() + u32::from(self.finish == Finish::Pass)
    }

    /// Among the goals that have a `rank` and take at most `most` moves, the best of those that take longest, and its moves.
    pub fn farthest(
        &mut self,
        rules: &Rules,
        most: u32,
        mut rank: impl FnMut(Cell) -> Option<u32>,
    ) -> Option<(u32, Cell)> {
        let graph = Forward(rules);
        let waves = &self.waves;
        let cells = |depth| waves.wave(depth).iter().map(|&node| Cell::unpack(node));
        let mut known_from = waves.depth() + 1;
        let found = (0..=most.min(self.at_most())).rev().find_map(|moves| {
            if self.finish == Finish::Stop || moves == 0 {
                return Some((moves, best_ranked(cells(moves), &mut rank)?));
            }
            // Under Pass a goal takes `moves` if a slide from the wave before enters it, and no earlier slide does.
            while known_from >= moves {
                known_from -= 1;
                for &node in waves.wave(known_from).iter() {
                    self.late[graph.index(node)] = known_from;
                }
            }
            let is_early = |cell: Cell| {
                waves.has_seen(graph.index(cell.pack())) && self.late[graph.index(cell.pack())] + 1 < moves
            };
            let is_new = |cell: Cell| {
                let arm = |dir: Dir| cell.through(cell.ahead(dir.opposite(), rules.approach(cell, dir)));
                !rules.is_pit(cell) && !is_early(cell) && !Dir::ALL.into_iter().flat_map(arm).any(is_early)
            };
            let slides =
                cells(moves - 1).flat_map(|from| Dir::ALL.map(|dir| (from, from.ahead(dir, rules.run(from, dir)))));
            let entered = slides.flat_map(|(from, to)| from.through(to));
            Some((moves, best_ranked(entered.filter(|&cell| is_new(cell)), &mut rank)?))
        });
        for &node in waves.nodes()[waves.nearer_than(known_from)..].iter() {
            self.late[graph.index(node)] = 0;
        }
        found
    }
}

fn best_ranked(cells: impl Iterator<Item = Cell>, mut rank: impl FnMut(Cell) -> Option<u32>) -> Option<Cell> {
    cells.filter_map(|cell| Some((rank(cell)?, cell))).max().map(|(_, cell)| cell)
}
