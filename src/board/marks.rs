//! What a board holds that changes no answer: locked cells, the robots' colours, and targets.

use std::sync::Arc;

use super::{Cell, Colours, Grid, Locks, MAX_TARGETS, Piece, Pieces, RobotColour, Size, Target, Terrain};

/// A rule that a colour or a target breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarkError {
    #[error("`colours` needs one for the robot and one for each helper, which is {needed}, and it has {given}")]
    ColourCount { given: usize, needed: usize },
    #[error("two robots are {0}; each needs a colour of its own")]
    SameColour(RobotColour),
    #[error("{0} is outside the {1} board")]
    Outside(Target, Size),
    #[error("{0} stands on {ground}", ground = .1.with_article())]
    BadGround(Target, Terrain),
    #[error("{0} shares its cell with another target")]
    Shared(Target),
    #[error("a board has at most {MAX_TARGETS} targets")]
    TooManyTargets,
    #[error("the locked cells are those of a board of another size")]
    LocksOfAnotherSize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub(super) locks: Locks,
    pub(super) colours: Colours,
    pub(super) targets: Arc<[Target]>,
}

impl Marks {
    /// Checks them against a board's tiles and pieces. With no `colours`, the robots have the usual ones.
    pub(super) fn new(
        grid: &Grid,
        pieces: &Pieces,
        locks: Locks,
        colours: &[RobotColour],
        targets: &[Target],
    ) -> Result<Self, MarkError> {
        if !locks.fits(grid.size()) {
            return Err(MarkError::LocksOfAnotherSize);
        }
        let needed = 1 + pieces.helpers.len();
        if !colours.is_empty() && colours.len() != needed {
            return Err(MarkError::ColourCount { given: colours.len(), needed });
        }
        for (index, colour) in colours.iter().enumerate() {
            if colours[..index].contains(colour) {
                return Err(MarkError::SameColour(*colour));
            }
        }
        if targets.len() > MAX_TARGETS {
            return Err(MarkError::TooManyTargets);
        }
        for (index, &target) in targets.iter().enumerate() {
            if !grid.size().contains(target.cell) {
                return Err(MarkError::Outside(target, grid.size()));
            }
            if !grid[target.cell].terrain().bears_goal() {
                return Err(MarkError::BadGround(target, grid[target.cell].terrain()));
            }
            if targets[..index].iter().any(|other| other.cell == target.cell) {
                return Err(MarkError::Shared(target));
            }
        }
        Ok(Self { locks, colours: Colours::starting_with(colours), targets: targets.into() })
    }

    /// Gives up the colours of those helpers among `pieces` that do not stay. The others keep theirs.
    pub(super) fn keep_colours(&mut self, pieces: &Pieces, stays: impl Fn(Piece, Cell) -> bool) {
        let mut kept = vec![self.colours.of(0)];
        for (number, &cell) in (1..).zip(&pieces.helpers) {
            if stays(Piece::robot(number), cell) {
                kept.push(self.colours.of(number));
            }
        }
        self.colours = Colours::starting_with(&kept);
    }

    /// Moves each target to where `place` says; `None` takes it off the board.
    pub(super) fn move_targets(&mut self, place: impl Fn(Cell) -> Option<Cell>) {
        self.targets =
            self.targets.iter().filter_map(|&target| Some(Target { cell: place(target.cell)?, ..target })).collect();
    }

    /// About how much memory they hold that `other` does not share.
    pub fn bytes_beside(&self, other: &Self) -> usize {
        size_of::<Self>() + size_of_val(&*self.targets) + self.locks.bytes_beside(&other.locks)
    }
}
