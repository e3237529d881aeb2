//! How a candidate stands: how far it is from the demands, and its flaws.

use super::matters::Part;
use crate::analysis::{Rating, Verdict};
use crate::search::Path;

/// The flaw that each move short of the aim is, and the miss that each move outside the range is.
pub(super) const MOVE: f64 = 2.0;
/// The miss of a board with no solution is above all others.
pub(super) const UNSOLVED: f64 = 1e11;

#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    /// 0 if it meets every demand, and more the further it is from that.
    pub miss: f64,
    pub flaws: f64,
    /// With the figures that had to be worked out.
    pub rating: Rating,
    pub solution: Option<Path>,
    pub needless: Vec<Part>,
}

impl Appraisal {
    pub fn of_length(moves: Option<u32>, miss: f64, flaws: f64) -> Self {
        Self { miss, flaws, rating: Rating::bare(Verdict::of_moves(moves)), solution: None, needless: Vec::new() }
    }

    /// With so many locked gems and pads out of reach.
    pub fn unsolved(left_to_do: usize, flaws: f64) -> Self {
        Self::of_length(None, UNSOLVED + 2.0 * MOVE * left_to_do as f64, flaws)
    }
}
