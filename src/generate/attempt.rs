//! What each way of generating is given to work with.

use fastrand::Rng;

use super::gallery::{Gallery, Turn};
use super::request::Request;
use super::room::Room;
use crate::search::Budget;

/// One try at one of the boards of a request.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub turn: Turn,
    pub request: &'a Request,
    pub room: &'a Room,
    pub gallery: &'a Gallery,
    pub budget: &'a Budget,
}

impl Attempt<'_> {
    /// Its own random numbers, which depend on nothing but the seed and its turn.
    pub fn rng(&self) -> Rng {
        let scrambled = |number: u64| Rng::with_seed(number).u64(..);
        let Turn { level, tries } = self.turn;
        Rng::with_seed(scrambled(scrambled(scrambled(self.request.seed) ^ level as u64) ^ u64::from(tries)))
    }

    /// How many times longer than the first ones this attempt may be. Most requests are easy, and some are not.
    pub fn effort(&self) -> u64 {
        1 << (self.turn.tries / 3).min(24)
    }
}
