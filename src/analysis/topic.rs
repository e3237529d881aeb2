//! What can be asked about a board.

/// A topic brings along whatever it builds on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Stops,
    Solution,
    /// Solutions, choices and difficulty.
    Figures,
    /// Positions and traps.
    Traps,
    /// Which mechanics the solution could do without.
    Needs,
    /// Why a board is unsolvable.
    Reason,
    Repairs,
    /// From each cell, for one robot on a plain board.
    MovesLeft,
    /// The moves of all shortest solutions, to draw.
    OtherPaths,
    WhatIf,
    /// Of obstacles.
    Roles,
    /// The moves without each special tile, block and helper.
    Parts,
    /// The moves without the rule that the robot must turn.
    Turning,
    /// The fewest moves for each target. The board needs no goal.
    Targets,
}

impl Topic {
    /// Whether it has to wait for the fewest moves to be proved.
    pub fn builds_on_the_solution(self) -> bool {
        !matches!(self, Self::Stops | Self::Solution | Self::Traps | Self::Targets)
    }

    /// Whether it is shown cell by cell as it is proved.
    pub fn is_a_map(self) -> bool {
        matches!(self, Self::WhatIf | Self::Roles | Self::Parts)
    }
}
