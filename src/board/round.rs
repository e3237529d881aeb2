//! The board game from round to round: who must reach which target, and where the robots are left.

use super::{
    Board, BoardError, Cell, Colours, Dir, Edge, MarkError, Pieces, RobotColour, Target, TargetColour, Terrain,
    Terrains,
};

/// Why a target cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoRobot {
    #[error("no robot is {0}")]
    OfColour(RobotColour),
    #[error("the board has no robot")]
    AtAll,
}

/// Why play cannot go on from where a round has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoNextRound {
    #[error("a board with blocks has no next round")]
    Blocks,
    #[error("a board whose tiles change during play has no next round")]
    ChangingTiles,
    #[error("those are the robots of another board")]
    OtherRobots,
    #[error(transparent)]
    Misplaced(#[from] BoardError),
}

/// Two sides of a cell that meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomRight,
    BottomLeft,
}

impl Corner {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomRight, Self::BottomLeft];

    pub fn sides(self) -> [Dir; 2] {
        match self {
            Self::TopLeft => [Dir::Up, Dir::Left],
            Self::TopRight => [Dir::Up, Dir::Right],
            Self::BottomRight => [Dir::Down, Dir::Right],
            Self::BottomLeft => [Dir::Down, Dir::Left],
        }
    }
}

impl Board {
    /// Makes the robot that a path calls `number` the one that must reach the goal. It changes places with the robot
    /// in the order, and both keep their cells and their colours.
    pub fn make_the_robot(&mut self, number: u8) {
        let Some(index) = usize::from(number).checked_sub(1).filter(|&index| index < self.pieces.helpers.len()) else {
            return;
        };
        let mut colours = self.colours().to_vec();
        colours.swap(0, index + 1);
        match self.pieces.robot.replace(self.pieces.helpers[index]) {
            Some(old) => self.pieces.helpers[index] = old,
            None => {
                self.pieces.helpers.remove(index);
                colours.remove(index + 1);
            }
        }
        self.marks_mut().colours = Colours::starting_with(&colours);
    }

    /// The numbers of the robots that may take a target of `colour`, of which there is at least one.
    pub fn robots_for(&self, colour: TargetColour) -> Result<Vec<u8>, NoRobot> {
        match colour {
            TargetColour::Of(colour) => Ok(vec![self.robot_with(colour).ok_or(NoRobot::OfColour(colour))?]),
            TargetColour::Any => {
                let numbers: Vec<_> = self.pieces.iter().filter_map(|(piece, _)| piece.number()).collect();
                if numbers.is_empty() { Err(NoRobot::AtAll) } else { Ok(numbers) }
            }
        }
    }

    /// The board with the goal on `target`, which is one of its own, and with robot `number` as the robot.
    pub fn aimed(&self, target: Target, number: u8) -> Self {
        let mut aimed = self.clone();
        aimed.make_the_robot(number);
        if self.targets().contains(&target) {
            aimed.pieces.goal = Some(target.cell);
        }
        aimed
    }

    /// Puts down a target in a corner of two thin walls. Over a target that is there, the corner is turned.
    pub fn place_corner(&mut self, cell: Cell, corner: Corner, colour: TargetColour) -> Result<(), MarkError> {
        let had_target = self.target_at(cell).is_some();
        self.place_target(cell, colour)?;
        for dir in Dir::ALL {
            let is_wanted = corner.sides().contains(&dir);
            if let Some(edge) = Edge::toward(cell, dir, self.size()).filter(|_| is_wanted || had_target) {
                self.set_wall(edge, is_wanted);
            }
        }
        Ok(())
    }

    /// Whether [`Self::next_round`] can be had: play must change nothing but where the robots stand.
    pub fn allows_next_round(&self) -> Result<(), NoNextRound> {
        if !self.pieces.blocks.is_empty() {
            return Err(NoNextRound::Blocks);
        }
        if self.grid.specials().meets(Terrains::such_that(Terrain::changes_in_play)) {
            return Err(NoNextRound::ChangingTiles);
        }
        Ok(())
    }

    /// The board with the robot and then the helpers on these cells. The goal stays.
    pub fn next_round(&self, robots: &[Cell]) -> Result<Self, NoNextRound> {
        self.allows_next_round()?;
        let (&robot, helpers) = robots
            .split_first()
            .filter(|(_, helpers)| helpers.len() == self.pieces.helpers.len())
            .ok_or(NoNextRound::OtherRobots)?;
        let pieces = Pieces { robot: Some(robot), helpers: helpers.to_vec(), ..self.pieces.clone() };
        Ok(Self { marks: self.marks.clone(), ..Self::new(self.grid.clone(), pieces, self.setup.clone())? })
    }
}
