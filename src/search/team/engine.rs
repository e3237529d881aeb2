//! What a proof asks of the search that does its work.

use crate::board::{Cell, Dir};
use crate::search::{Budget, Halt, Move, Reservation};

/// Where a move starts and ends.
#[derive(Clone, Copy)]
pub struct Leg {
    pub from: Cell,
    pub to: Cell,
}

/// For each number of moves made, some positions: the robot, then the helpers.
pub type Layers = Vec<Vec<Vec<Cell>>>;

pub trait Engine: Send {
    /// Goes on until it has a shortest solution, or knows that none has at most `most_moves`.
    fn solve(
        &mut self,
        most_moves: u32,
        budget: &Budget,
        at_least: &mut (dyn FnMut(u32) + Send),
    ) -> Result<Option<Vec<Leg>>, Halt>;

    /// No solution has fewer moves. It is `FAR` once there is known to be none.
    fn at_least(&self) -> u32;

    /// The positions on all solutions of `moves` moves, which is the fewest.
    fn positions(&mut self, moves: u32, budget: &Budget) -> Result<Layers, Halt>;
}

/// The searches do not tell helpers apart, so each move goes to the robot that stands where it starts.
pub fn name_the_movers(robots: &[Cell], legs: &[Leg]) -> Vec<Move> {
    let mut robots = robots.to_vec();
    let mut moves = Vec::with_capacity(legs.len());
    for &Leg { from, to } in legs {
        let robot = robots.iter().position(|&cell| cell == from).unwrap_or(0);
        robots[robot] = to;
        moves.push(Move { robot: robot as u8, dir: from.dir_to(to).unwrap_or(Dir::Up), from, to });
    }
    moves
}

/// Memory that stays reserved from one budget to the next.
pub struct Held {
    bytes: usize,
    reservation: Reservation,
}

impl Held {
    pub fn new(bytes: usize, budget: &Budget) -> Result<Self, Halt> {
        Ok(Self { bytes, reservation: budget.reserve(bytes)? })
    }

    pub fn resize(&mut self, bytes: usize) -> Result<(), Halt> {
        self.reservation.resize(bytes)?;
        self.bytes = bytes;
        Ok(())
    }

    /// Draws on `budget` from now on. If that has no room, the memory stays with the old one.
    pub fn move_to(&mut self, budget: &Budget) -> Result<(), Halt> {
        // The two budgets may share their memory, which must not count twice.
        self.reservation.resize(0)?;
        match budget.reserve(self.bytes) {
            Ok(reservation) => self.reservation = reservation,
            Err(why) => return self.reservation.resize(self.bytes).and(Err(why)),
        }
        Ok(())
    }
}
