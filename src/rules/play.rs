//! The one definition of a move.

use super::{Event, OFF_BOARD, Position, Rules, Standing, Trace};
use crate::board::{AfterJump, Cell, Dir, Finish, Movement, Rim, Terrain};

/// What a player asks for. Robot 0 is the robot, and 1 to 9 are the helpers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    pub robot: u8,
    pub dir: Dir,
}

impl Action {
    /// Those of the first `robots` robots, each in the order up, down, left, right.
    pub fn all(robots: usize) -> impl Iterator<Item = Self> {
        (0..robots as u8).flat_map(|robot| Dir::ALL.map(|dir| Self { robot, dir }))
    }
}

/// Why an action is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMove {
    /// It changes nothing.
    Blocked,
    /// A robot would go into a pit or over a falling edge.
    Fell,
    Endless,
}

/// The piece that has travelled, by its place among the standing ones, and where it now is.
#[derive(Clone, Copy, Debug)]
pub struct Moved {
    pub piece: usize,
    pub to: Cell,
}

impl Rules {
    /// The position after `action`. `trace` hears what happens, also if that is no move.
    pub fn play(&self, position: &Position, action: Action, trace: &mut impl Trace) -> Result<Position, NoMove> {
        let mut next = position.clone();
        let Moved { piece, to } = self.play_in_place(position.standing(), &mut next.changes, action, trace)?;
        next.cells[piece] = to;
        Ok(next)
    }

    /// [`Self::play`] for a search, which keeps positions in its own way. After no move, `changes` means nothing.
    #[inline(always)]
    pub fn play_in_place(
        &self,
        standing: Standing,
        changes: &mut [u64],
        Action { robot, dir }: Action,
        trace: &mut impl Trace,
    ) -> Result<Moved, NoMove> {
        let from = *standing.cells[..standing.robots].get(usize::from(robot)).ok_or(NoMove::Blocked)?;
        let kicked = self.kicked_block(from, dir, standing);
        let piece = kicked.unwrap_or(robot.into());
        let at = standing.cells[piece];
        if kicked.is_some() {
            trace.record(Event::Kick { block: at });
        }
        let mut travel = Travel { rules: self, standing, changes, trace, piece, at, dir, change_count: 0 };
        let to = travel.go_to_the_end()?;
        if to == at && travel.change_count == 0 { Err(NoMove::Blocked) } else { Ok(Moved { piece, to }) }
    }

    /// The block that is right next to a robot on `from`, by its place among the standing pieces.
    #[inline(always)]
    fn kicked_block(&self, from: Cell, dir: Dir, standing: Standing) -> Option<usize> {
        if standing.blocks().is_empty() {
            return None;
        }
        let next = if self.edge == Rim::Wrap { self.size().wrapping_neighbour(from, dir) } else { from.ahead(dir, 1) };
        let block = standing.blocks().iter().position(|&cell| cell == next)?;
        (!self.grid().has_wall(from, dir)).then_some(standing.robots + block)
    }
}

/// What a tile does to whatever enters it.
enum Entry {
    GoOn,
    Turn(Dir),
    Jump(Cell),
    Halt,
    Fall,
}

/// How far one stretch of a move gets.
enum Stretch {
    /// It halts where it is.
    Nowhere,
    /// It halts on this bare floor.
    Last(Cell),
    /// It enters a cell that matters.
    Into(Cell, Terrain),
    OverTheRim,
}

/// A robot or a block on its way.
struct Travel<'a, T> {
    rules: &'a Rules,
    /// It still has the traveller where it set off.
    standing: Standing<'a>,
    changes: &'a mut [u64],
    trace: &'a mut T,
    piece: usize,
    at: Cell,
    dir: Dir,
    change_count: u32,
}

impl<T: Trace> Travel<'_, T> {
    /// Where it comes to rest.
    #[inline(always)]
    fn go_to_the_end(&mut self) -> Result<Cell, NoMove> {
        let mut under = self.terrain_at(self.at);
        // Brent's cycle detection: to be here again, going the same way, with nothing changed, is to go round for ever.
        let mut landmark = (OFF_BOARD, self.dir, 0);
        for stretches in 1_u64.. {
            let (next, terrain) = match self.next_stretch() {
                Stretch::Nowhere => break,
                Stretch::Last(next) => {
                    self.go_to(next, under);
                    break;
                }
                Stretch::Into(next, terrain) => (next, terrain),
                Stretch::OverTheRim => {
                    self.leave(under);
                    return self.fall(Some(self.dir));
                }
            };
            self.go_to(next, under);
            under = terrain;
            let halts = match self.enter(terrain) {
                Entry::GoOn => self.walks(),
                Entry::Turn(dir) => {
                    self.dir = dir;
                    false
                }
                Entry::Jump(twin) => {
                    self.trace.record(Event::Jump { from: self.at, to: twin });
                    self.at = twin;
                    self.rules.after_jump == AfterJump::Halt || self.walks()
                }
                Entry::Halt => true,
                Entry::Fall => return self.fall(None),
            };
            if halts || (self.finishes_in_passing() && self.rules.is_solved_by(self.at, self.standing, self.changes)) {
                break;
            }

            let here = (self.at, self.dir, self.change_count);
            if here == landmark {
                return Err(NoMove::Endless);
            }
            if stretches.is_power_of_two() {
                landmark = here;
            }
        }
        Ok(self.at)
    }

    #[inline(always)]
    fn is_the_robot(&self) -> bool {
        self.piece == 0
    }

    #[inline(always)]
    fn is_block(&self) -> bool {
        self.piece >= self.standing.robots
    }

    #[inline(always)]
    fn walks(&self) -> bool {
        self.rules.movement == Movement::Walk && !self.is_block()
    }

    #[inline(always)]
    fn finishes_in_passing(&self) -> bool {
        self.rules.finish == Finish::Pass && self.is_the_robot()
    }

    #[inline(always)]
    fn terrain_at(&self, cell: Cell) -> Terrain {
        self.rules.changeables.terrain_now(cell, self.rules.grid()[cell].terrain(), self.changes)
    }

    /// The cells of all other robots and blocks.
    #[inline(always)]
    fn others(&self) -> impl Iterator<Item = Cell> {
        self.standing.cells.iter().enumerate().map(|(piece, &cell)| if piece == self.piece { OFF_BOARD } else { cell })
    }

    /// Skips over bare floor, to the next cell that matters or to where something is in the way.
    #[inline(always)]
    fn next_stretch(&self) -> Stretch {
        let Self { rules, at, dir, .. } = *self;
        let run = rules.runs_along(at, dir.is_vertical())[dir as usize % 2];
        let gap = |other| at.cells_to(other, dir).unwrap_or(0).wrapping_sub(1);
        let mut cells = self.others().map(gap).fold(run.cells, u16::min);
        let mut may_go_on = cells == run.cells && (run.can_go_on || rules.edge != Rim::Wall);
        // The first step along a second axis can be what solves the board.
        if cells > 1 && self.finishes_in_passing() && rules.changeables.is_new_axis(dir, self.changes) {
            cells = 1;
            may_go_on = true;
        }
        let next = match (cells, rules.edge) {
            (1.., _) if !may_go_on => return Stretch::Last(at.ahead(dir, cells)),
            (1.., _) => at.ahead(dir, cells),
            (0, Rim::Wall) => return Stretch::Nowhere,
            (0, _) if rules.size().neighbour(at, dir).is_some() => return Stretch::Nowhere,
            (0, Rim::Fall) => return Stretch::OverTheRim,
            (0, Rim::Wrap) => match rules.size().wrapping_neighbour(at, dir) {
                far if self.others().any(|other| other == far) => return Stretch::Nowhere,
                far => far,
            },
        };
        match self.terrain_at(next) {
            terrain if self.admits(terrain) => Stretch::Into(next, terrain),
            _ if cells > 1 => Stretch::Last(at.ahead(dir, cells - 1)),
            _ => Stretch::Nowhere,
        }
    }

    #[inline(always)]
    fn admits(&self, terrain: Terrain) -> bool {
        match terrain {
            Terrain::Obstacle => false,
            Terrain::Door => self.is_the_robot() && self.rules.changeables.keys_held(self.changes) > 0,
            Terrain::Floor | Terrain::Rough | Terrain::Pit | Terrain::Cracked | Terrain::Gate => true,
            Terrain::Arrow(_) | Terrain::Mirror(_) | Terrain::Portal(_) => true,
            Terrain::Gem | Terrain::Key | Terrain::Pad => true,
        }
    }

    /// Goes straight on to `next`, from a cell that has `under`.
    #[inline(always)]
    fn go_to(&mut self, next: Cell, under: Terrain) {
        let Self { rules, at: from, dir, .. } = *self;
        // Wrapping onto its own cell is not leaving it.
        if next != from {
            self.leave(under);
        }
        if self.is_the_robot() && rules.changeables.is_new_axis(dir, self.changes) {
            rules.changeables.note_axis(dir, self.changes);
            self.change_count += 1;
        }
        self.trace.record(match rules.size().neighbour(from, dir) {
            Some(_) => Event::Slide { from, to: next, dir },
            None => Event::Wrap { from, to: next, dir },
        });
        self.at = next;
    }

    #[inline(always)]
    fn leave(&mut self, terrain: Terrain) {
        match terrain {
            Terrain::Cracked | Terrain::Gate => self.change(terrain),
            Terrain::Floor | Terrain::Obstacle | Terrain::Rough | Terrain::Pit => {}
            Terrain::Arrow(_) | Terrain::Mirror(_) | Terrain::Portal(_) => {}
            Terrain::Gem | Terrain::Key | Terrain::Door | Terrain::Pad => {}
        }
    }

    #[inline(always)]
    fn enter(&mut self, terrain: Terrain) -> Entry {
        match terrain {
            Terrain::Floor | Terrain::Cracked | Terrain::Gate | Terrain::Pad => Entry::GoOn,
            Terrain::Rough | Terrain::Obstacle => Entry::Halt,
            Terrain::Pit => Entry::Fall,
            Terrain::Arrow(dir) => Entry::Turn(dir),
            Terrain::Mirror(slope) => Entry::Turn(slope.reflect(self.dir)),
            Terrain::Portal(digit) => match self.rules.portals.twin(digit, self.at) {
                Some(twin) if self.others().all(|other| other != twin) => Entry::Jump(twin),
                _ => Entry::GoOn,
            },
            Terrain::Gem | Terrain::Key | Terrain::Door => {
                if self.is_the_robot() {
                    self.change(terrain);
                }
                Entry::GoOn
            }
        }
    }

    /// Changes the tile that it is on, which is `before`.
    #[inline(always)]
    fn change(&mut self, before: Terrain) {
        self.rules.changeables.advance(self.at, self.changes);
        self.change_count += 1;
        if T::LISTENS {
            self.trace.record(Event::Change { cell: self.at, before, after: self.terrain_at(self.at) });
        }
    }

    /// For a robot this is no move. A block is gone, and fills the pit.
    #[inline(always)]
    fn fall(&mut self, over_rim: Option<Dir>) -> Result<Cell, NoMove> {
        self.trace.record(Event::Fall { cell: self.at, over_rim });
        if !self.is_block() {
            return Err(NoMove::Fell);
        }
        if over_rim.is_none() {
            self.change(Terrain::Pit);
        }
        Ok(OFF_BOARD)
    }
}
