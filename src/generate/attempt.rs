//! What each way of generating is given to work with.

use fastrand::Rng;

use super::{Gallery, Request};
use crate::search::Budget;

/// One try at a request.
pub(super) struct Attempt<'a> {
    pub number: u64,
    pub rng: Rng,
    pub request: &'a Request,
    pub gallery: &'a Gallery,
    pub budget: &'a Budget,
}

impl Attempt<'_> {
    /// How many times longer than the first ones this attempt may be. Most requests are easy, and some are not.
    pub fn effort(&self) -> u64 {
        1 << (self.number / (2 * self.request.count as u64)).min(24)
    }
}
