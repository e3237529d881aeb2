//! A board's figures in brief.

use std::fmt;
use std::sync::Arc;

use super::plain::{CellTraps, Puzzle};
use super::{Figures, Findings, SolutionCount, Topic, Traps, Verdict, grouped, plural};
use crate::board::Board;
use crate::search::{Budget, Halt};

/// What a list of boards, a check or a generator wants to know of each. A figure is `None` while it is not known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub verdict: Verdict,
    pub solutions: Option<SolutionCount>,
    pub positions: Option<usize>,
    pub traps: Option<usize>,
    pub choices: Option<u32>,
    pub difficulty: Option<f64>,
}

impl Rating {
    /// With as many figures as the budget allows.
    pub fn of(board: &Board, budget: &Budget) -> Self {
        let findings = Findings::new(board.clone(), None);
        let _ = [Topic::Solution, Topic::Figures, Topic::Traps]
            .into_iter()
            .try_for_each(|topic| findings.work_out(topic, budget));
        Self::from(&findings)
    }

    pub fn of_puzzle(puzzle: &Arc<Puzzle>, budget: &Budget) -> Result<Self, Halt> {
        let figures = Figures::of_puzzle(puzzle, budget)?;
        Ok(Self::with(
            Verdict::of_moves(puzzle.moves()),
            Some(&figures),
            Some(&Traps::ByCell(CellTraps::of(puzzle, budget)?)),
        ))
    }

    /// With no figures.
    pub fn bare(verdict: Verdict) -> Self {
        Self::with(verdict, None, None)
    }

    fn with(verdict: Verdict, figures: Option<&Figures>, traps: Option<&Traps>) -> Self {
        let is_solved = verdict.moves().is_some();
        let figures = figures.filter(|_| is_solved);
        Self {
            verdict,
            solutions: figures.map(|figures| figures.solutions.tally()),
            positions: traps.map(Traps::positions),
            traps: traps.map(Traps::count).filter(|_| is_solved),
            choices: figures.map(|figures| figures.choices),
            difficulty: figures.and_then(|figures| figures.difficulty),
        }
    }

    pub fn moves(self) -> Option<u32> {
        self.verdict.moves()
    }

    pub fn has_several_solutions(self) -> bool {
        self.solutions.is_some_and(|solutions| solutions.count > 1)
    }

    pub fn has_traps(self) -> bool {
        self.traps.is_some_and(|traps| traps > 0)
    }

    /// Such as "7 moves, 9.3 bits".
    pub fn brief(self) -> String {
        format!("{:#}{}", self.verdict, self.difficulty.map_or(String::new(), |bits| format!(", {bits:.1} bits")))
    }

    /// [`Self::figures`], and the positions and the difficulty.
    pub fn all_figures(self) -> Vec<String> {
        let mut all = self.figures();
        all.extend(self.positions.map(|positions| plural(grouped(positions), "position")));
        all.extend(self.difficulty.map(|bits| format!("{bits:.2} bits")));
        all
    }

    /// The solutions, traps and choices in words, where they are known.
    pub fn figures(self) -> Vec<String> {
        let figures = [
            self.solutions.map(|solutions| solutions.to_string()),
            self.traps.map(|traps| plural(traps, "trap")),
            self.choices.map(|choices| plural(choices, "choice")),
        ];
        figures.into_iter().flatten().collect()
    }
}

impl From<&Findings> for Rating {
    fn from(findings: &Findings) -> Self {
        Self::with(findings.verdict(), findings.figures(), findings.traps())
    }
}

/// The alternate form ends with the difficulty.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut all = [vec![self.verdict.to_string()], self.figures()].concat();
        all.extend(self.difficulty.filter(|_| f.alternate()).map(|bits| format!("{bits:.2} bits")));
        f.write_str(&all.join(", "))
    }
}
