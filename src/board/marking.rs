//! Reading and changing a board's marks.

use std::sync::Arc;

use super::{
    Area, Board, Cell, Colours, Locks, MAX_TARGETS, MarkError, Marks, RobotColour, Target, TargetColour, Terrain,
};

impl Board {
    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    pub(super) fn marks_mut(&mut self) -> &mut Marks {
        Arc::make_mut(&mut self.marks)
    }

    /// The board with these marks in place of its own. With no `colours`, the robots have the usual ones.
    pub fn marked(self, locks: Locks, colours: &[RobotColour], targets: &[Target]) -> Result<Self, MarkError> {
        let marks = Marks::new(&self.grid, &self.pieces, locks, colours, targets)?;
        Ok(Self { marks: marks.into(), ..self })
    }

    /// The same puzzle with no marks, so that any ground can be tried on a target's cell.
    pub fn unmarked(&self) -> Self {
        Self { marks: Arc::default(), ..self.clone() }
    }

    // Locks. They bind the generator and its kin, and no edit by hand.

    pub fn locks(&self) -> &Locks {
        &self.marks.locks
    }

    #[inline]
    pub fn is_locked(&self, cell: Cell) -> bool {
        self.marks.locks.contains(cell)
    }

    pub fn set_locked(&mut self, cell: Cell, is_locked: bool) {
        if self.is_locked(cell) != is_locked {
            self.set_area_locked(Area::between(cell, cell), is_locked);
        }
    }

    pub fn set_area_locked(&mut self, area: Area, is_locked: bool) {
        let size = self.size();
        self.marks_mut().locks.fill(size, area, is_locked);
    }

    /// Locks just the cells that pass `is_locked`, faster than one by one.
    pub fn set_locks(&mut self, is_locked: impl Fn(Cell) -> bool) {
        self.marks_mut().locks = Locks::from_fn(self.size(), is_locked);
    }

    // Colours.

    /// The robot's colour, and then each helper's.
    pub fn colours(&self) -> &[RobotColour] {
        self.marks.colours.first(1 + self.pieces.helpers.len())
    }

    /// The colour of the robot that a path calls `number`, or that a new helper with that number would get.
    pub fn colour_of(&self, number: u8) -> RobotColour {
        self.marks.colours.of(number)
    }

    /// Whether the colours are other than the usual ones, and so are saved.
    pub fn has_colours(&self) -> bool {
        self.marks.colours != Colours::default()
    }

    /// Whether its robots are known by their colours, in words and in pictures. With targets about, even the usual ones are.
    pub fn goes_by_colours(&self) -> bool {
        self.has_colours() || !self.targets().is_empty()
    }

    /// The number of the robot that has `colour`, if one is on the board.
    pub fn robot_with(&self, colour: RobotColour) -> Option<u8> {
        let number = self.colours().iter().position(|&own| own == colour)?;
        (number > 0 || self.pieces.robot.is_some()).then_some(number as u8)
    }

    /// Gives robot `number` a colour. A robot that had it gets the other's in exchange.
    pub fn set_colour(&mut self, number: u8, colour: RobotColour) {
        let mut colours = self.colours().to_vec();
        let Some(&old) = colours.get(usize::from(number)) else { return };
        if let Some(holder) = colours.iter_mut().find(|own| **own == colour) {
            *holder = old;
        }
        colours[usize::from(number)] = colour;
        self.marks_mut().colours = Colours::starting_with(&colours);
    }

    // Targets.

    /// In the file's order.
    pub fn targets(&self) -> &[Target] {
        &self.marks.targets
    }

    pub fn target_at(&self, cell: Cell) -> Option<Target> {
        self.targets().iter().copied().find(|target| target.cell == cell)
    }

    /// Adds a target, and clears ground there that cannot bear it. One that is there already takes the new colour.
    pub fn place_target(&mut self, cell: Cell, colour: TargetColour) -> Result<(), MarkError> {
        let target = Target { cell, colour };
        if !self.size().contains(cell) {
            return Err(MarkError::Outside(target, self.size()));
        }
        let mut targets = self.targets().to_vec();
        match targets.iter().position(|old| old.cell == cell) {
            Some(index) => targets[index] = target,
            None if targets.len() < MAX_TARGETS => targets.push(target),
            None => return Err(MarkError::TooManyTargets),
        }
        if !self.terrain(cell).bears_goal() {
            self.paint(cell, Terrain::Floor);
        }
        self.marks_mut().targets = targets.into();
        Ok(())
    }

    /// Takes off the board the target on each cell that `doomed` names.
    pub fn remove_targets(&mut self, doomed: impl Fn(Cell) -> bool) {
        self.marks_mut().move_targets(|cell| (!doomed(cell)).then_some(cell));
    }
}
