//! A board's rules, indexed so that one bit scan finds the next cell that matters.
//!
//! On a plain board that scan is the whole move, and the tuned searches use it so. Tests hold them to `play`.

use std::hint::select_unpredictable;

use super::changes::Changeables;
use super::exits::Exits;
use super::lanes::{BARRIER, HALTS, Lanes, Marks, Run};
use crate::board::{
    AfterJump, Board, Cell, Dir, Finish, Grid, Movement, Portals, Rim, Side, Size, Terrain, Terrains, Tile,
};

/// All of a board that stays as it is during play.
#[derive(Clone, Debug)]
pub struct Rules {
    grid: Grid,
    pub(super) movement: Movement,
    pub(super) finish: Finish,
    pub(super) edge: Rim,
    pub(super) after_jump: AfterJump,
    pub(super) goal: Option<Cell>,
    /// False for a draft with no goal, gem or pad, which nothing solves.
    has_aim: bool,
    pub(super) pads: Vec<Cell>,
    pub(super) portals: Portals,
    pub(super) changeables: Changeables,
    is_plain: bool,
    is_plain_but_for_turning: bool,
    /// The goal under `Pass`, which halts the robot like rough ground.
    catch: Option<Cell>,
    /// False only if there is no pit, which spares most boards a look at the end of each slide.
    may_have_pits: bool,
    /// The rows, then the columns.
    lanes: [Lanes; 2],
    /// Empty unless [`Self::is_reversible`].
    exits: Exits,
}

/// Stands in for the tile beyond the rim.
const OUTSIDE: Tile = Tile::of(Terrain::Obstacle);

/// What a tile does to a scan toward `next`, which lies on its `side`. Every special tile ends it, to be asked.
#[inline(always)]
fn marks(tile: Tile, next: Tile, side: Side, movement: Movement) -> Marks {
    let halts = (movement == Movement::Walk) | tile.is(Terrain::Rough) | tile.is(Terrain::Pit) | tile.is_special();
    let barrier = tile.has_wall(side) | tile.is(Terrain::Obstacle) | next.is(Terrain::Obstacle);
    (u8::from(halts) * HALTS) | (u8::from(barrier) * BARRIER)
}

fn catch_of(board: &Board) -> Option<Cell> {
    board.pieces().goal.filter(|_| board.setup.finish == Finish::Pass)
}

impl Rules {
    pub fn new(board: &Board) -> Self {
        let grid = board.grid();
        let movement = board.setup.movement;
        let size = board.size();
        let mut rows = Lanes::new(size.height(), size.width());
        let mut cols = Lanes::new(size.width(), size.height());
        let width = usize::from(size.width());
        let mut line = vec![0; width.next_multiple_of(4)];
        let mut pending = Lanes::pending(width);
        let outside = vec![OUTSIDE; width];
        let mark_line = |line: &mut [Marks], tiles: &[Tile], next: &[Tile], side| {
            for ((out, &tile), &next) in line.iter_mut().zip(tiles).zip(next) {
                *out = marks(tile, next, side, movement);
            }
        };
        let has_floor = |tiles: &[Tile]| tiles.iter().fold(false, |any, tile| any | tile.is(Terrain::Floor));
        let only_steps = movement == Movement::Walk || (board.is_plain() && !grid.rows().any(has_floor));
        let mut exits = if only_steps { Exits::new(size) } else { Exits::default() };
        let mut may_have_pits = false;
        for (row, tiles) in (0..).zip(grid.rows()) {
            may_have_pits |= tiles.iter().fold(false, |any, tile| any | tile.is(Terrain::Pit));
            mark_line(&mut line, tiles, &tiles[1..], Side::Right);
            line[width - 1] = marks(tiles[width - 1], OUTSIDE, Side::Right, movement);
            rows.set_lane(row, &line);
            exits.add_row(grid, row, Side::Right, &line);
            let is_last = row + 1 == size.height();
            mark_line(&mut line, tiles, if is_last { &outside } else { grid.row(row + 1) }, Side::Below);
            cols.set_across(row, &line, &mut pending, is_last);
            exits.add_row(grid, row, Side::Below, &line);
        }
        let mut rules = Self {
            grid: grid.clone(),
            movement,
            finish: board.setup.finish,
            edge: board.setup.edge,
            after_jump: board.setup.portals,
            goal: board.pieces().goal,
            has_aim: board.has_aim(),
            pads: grid.special_cells(Terrains::default().with(Terrain::Pad)).collect(),
            portals: Portals::of(grid),
            changeables: Changeables::of(board),
            is_plain: board.is_plain(),
            is_plain_but_for_turning: board.is_plain_but_for_turning(),
            catch: None,
            may_have_pits,
            lanes: [rows, cols],
            exits,
        };
        rules.set_catch(catch_of(board));
        rules
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }

    #[inline(always)]
    pub fn has_aim(&self) -> bool {
        self.has_aim
    }

    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// See [`Board::is_plain`].
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// See [`Board::is_plain_but_for_turning`].
    pub fn is_plain_but_for_turning(&self) -> bool {
        self.is_plain_but_for_turning
    }

    /// Whether play changes nothing but where the pieces stand, and asks nothing but that the robot reach the goal.
    pub fn has_only_a_goal(&self) -> bool {
        self.changeables.bits() == 0 && self.pads.is_empty()
    }

    /// Whether any tile can change during play.
    pub fn has_changing_tiles(&self) -> bool {
        self.changeables.has_tiles()
    }

    /// The bits that a position needs for all but its pieces.
    pub fn change_bits(&self) -> usize {
        self.changeables.bits()
    }

    /// Whether a run that has ended at a barrier on `cell` may yet go on, over the edge of the board.
    #[inline(always)]
    pub fn is_on_open_rim(&self, cell: Cell) -> bool {
        let last = self.size().area().max;
        self.edge != Rim::Wall && (cell.row == 0 || cell.col == 0 || cell.row == last.row || cell.col == last.col)
    }

    /// Under `Walk`: whether a step from the cell with this [`Size::index`] can enter a special tile.
    #[inline(always)]
    pub fn walks_beside_special(&self, index: usize) -> bool {
        self.exits.is_beside_special(index)
    }

    /// Whether robots walk, or have no floor to slide on. On a plain board, every move is then one step, and can be undone
    /// by the opposite one.
    #[inline(always)]
    pub fn is_reversible(&self) -> bool {
        !self.exits.is_empty()
    }

    /// Changes one plain tile into another in place, which rewrites eight bits.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if self.movement == Movement::Slide && self.is_reversible() && tile.is(Terrain::Floor) {
            self.exits = Exits::default();
        }
        self.grid.set(cell, tile);
        self.refresh(cell);
    }

    pub fn set_terrain(&mut self, cell: Cell, terrain: Terrain) {
        self.set_tile(cell, self.grid[cell].with_terrain(terrain));
    }

    /// Answers `question` as if `cell` had `tile`.
    pub fn suppose<T>(&mut self, cell: Cell, tile: Tile, question: impl FnOnce(&Self) -> T) -> T {
        let before = self.grid[cell];
        self.set_tile(cell, tile);
        let answer = question(self);
        self.set_tile(cell, before);
        answer
    }

    /// Moves the goal, or with none leaves a board that is solved once all else is done.
    pub fn set_goal(&mut self, goal: Option<Cell>, finish: Finish) {
        self.goal = goal;
        self.has_aim = true;
        self.finish = finish;
        self.set_catch(goal.filter(|_| finish == Finish::Pass));
    }

    /// Sets the cell that halts the robot and no helper: the goal under `Pass`.
    pub fn set_catch(&mut self, catch: Option<Cell>) {
        let before = std::mem::replace(&mut self.catch, catch);
        for cell in before.into_iter().chain(catch) {
            self.refresh(cell);
        }
    }

    fn refresh(&mut self, cell: Cell) {
        let tile = self.grid[cell];
        self.may_have_pits |= tile.is(Terrain::Pit);
        self.refresh_line(cell, tile, Side::Right);
        self.refresh_line(cell, tile, Side::Below);
    }

    /// Along a row or a column: the marks of `cell`, which has `tile`, and of the cell before it.
    #[inline(always)]
    fn refresh_line(&mut self, cell: Cell, tile: Tile, side: Side) {
        let size = self.size();
        let next = size.neighbour(cell, side.dir()).map_or(OUTSIDE, |next| self.grid[next]);
        self.set_marks(cell, side, marks(tile, next, side, self.movement));
        if let Some(before) = size.neighbour(cell, side.dir().opposite()) {
            self.set_marks(before, side, marks(self.grid[before], tile, side, self.movement));
        }
    }

    #[inline(always)]
    fn set_marks(&mut self, cell: Cell, side: Side, marks: Marks) {
        let marks = marks | (u8::from(self.catch == Some(cell)) * HALTS);
        if self.is_reversible() {
            self.exits.set(&self.grid, cell, side, marks);
        }
        match side {
            Side::Right => self.lanes[0].set(cell.row, cell.col, marks),
            Side::Below => self.lanes[1].set(cell.col, cell.row, marks),
        }
    }

    /// How many cells the robot covers on an otherwise empty board. The last one may be a pit.
    #[inline(always)]
    pub fn run(&self, from: Cell, dir: Dir) -> u16 {
        self.runs_along(from, dir.is_vertical())[dir as usize % 2].cells
    }

    /// Both runs along one axis, up or left first, with no branch on the axis.
    #[inline(always)]
    pub fn runs_along(&self, from: Cell, vertical: bool) -> [Run; 2] {
        let (lane, place) = select_unpredictable(vertical, (from.col, from.row), (from.row, from.col));
        self.lanes[usize::from(vertical)].runs(lane, place)
    }

    /// Which of two runs along an axis end in a pit.
    #[inline(always)]
    fn falls(&self, from: Cell, vertical: bool, [back, forth]: [u16; 2]) -> [bool; 2] {
        if !self.may_have_pits {
            return [false; 2];
        }
        let dir = if vertical { Dir::Down } else { Dir::Right };
        [self.is_pit(from.ahead(dir.opposite(), back)), self.is_pit(from.ahead(dir, forth))]
    }

    /// The robot's two moves along one axis, up or left first; of no cells where there is no such move.
    #[inline(always)]
    pub fn moves_along(&self, from: Cell, vertical: bool) -> [Run; 2] {
        let [back, forth] = self.runs_along(from, vertical);
        let falls = self.falls(from, vertical, [back.cells, forth.cells]);
        let legal = |run: Run, falls: bool| Run { cells: if falls { 0 } else { run.cells }, ..run };
        [legal(back, falls[0]), legal(forth, falls[1])]
    }

    /// If [`Self::is_reversible`]: what each move adds to a cell's [`Size::index`], in the order of [`Dir::ALL`]; 0 for no move.
    #[inline(always)]
    pub fn walks_from(&self, index: usize) -> [isize; 4] {
        self.exits.offsets(index)
    }

    /// Likewise: how many moves that cell has.
    #[inline(always)]
    pub fn walk_count(&self, index: usize) -> usize {
        self.walks_from(index).iter().filter(|&&step| step != 0).count()
    }

    /// Likewise: a byte for each cell of a row, whose four low bits say which moves it has.
    pub fn walks_in_row(&self, row: u16) -> &[u8] {
        self.exits.of_row(self.size(), row)
    }

    /// [`Self::run`] for a helper, which the goal never halts.
    pub fn helper_run(&self, from: Cell, dir: Dir) -> u16 {
        let run = self.run(from, dir);
        let end = from.ahead(dir, run);
        let only_caught = || marks(self.grid[end], OUTSIDE, Side::Right, self.movement) & HALTS == 0;
        if run > 0 && self.catch == Some(end) && only_caught() { run + self.run(end, dir) } else { run }
    }

    /// False only if there is no pit.
    #[inline(always)]
    pub fn may_have_pits(&self) -> bool {
        self.may_have_pits
    }

    #[inline(always)]
    pub fn is_pit(&self, cell: Cell) -> bool {
        self.may_have_pits && self.grid[cell].is(Terrain::Pit)
    }

    /// Whether the robot halts on `cell` from whichever side it enters.
    #[inline(always)]
    pub fn always_halts(&self, cell: Cell) -> bool {
        self.lanes[0].get(cell.row, cell.col) & HALTS != 0
    }

    /// Where the robot ends up on an otherwise empty board: at `from` if there is no such move.
    #[inline(always)]
    pub fn landing(&self, from: Cell, dir: Dir) -> Cell {
        let end = from.ahead(dir, self.run(from, dir));
        if self.is_pit(end) { from } else { end }
    }

    /// The four landings, in the order of [`Dir::ALL`].
    #[inline(always)]
    pub fn landings(&self, from: Cell) -> [Cell; 4] {
        let go = Self::landing;
        [go(self, from, Dir::Up), go(self, from, Dir::Down), go(self, from, Dir::Left), go(self, from, Dir::Right)]
    }

    /// How many cells behind `to` a robot can set off from, going `dir`, and enter `to`.
    #[inline(always)]
    pub fn approach(&self, to: Cell, dir: Dir) -> u16 {
        let run = self.run(to, dir.opposite());
        run - u16::from(run > 0 && self.is_pit(to.ahead(dir.opposite(), run)))
    }

    /// How many cells behind `to` have a move in direction `dir` that ends on it: the rules, backwards.
    pub fn origins(&self, to: Cell, dir: Dir) -> u16 {
        self.origins_along(to, dir.is_vertical(), self.always_halts(to))[dir.opposite() as usize % 2]
    }

    /// [`Self::origins`] before and after `to` along one axis, given whether it [`Self::always_halts`].
    #[inline(always)]
    pub fn origins_along(&self, to: Cell, vertical: bool, halts: bool) -> [u16; 2] {
        let [Run { cells: back, .. }, Run { cells: forth, .. }] = self.runs_along(to, vertical);
        let falls = self.falls(to, vertical, [back, forth]);
        let before = back - u16::from(falls[0]);
        let after = forth - u16::from(falls[1]);
        [before * u16::from(halts | (forth == 0)), after * u16::from(halts | (back == 0))]
    }
}
