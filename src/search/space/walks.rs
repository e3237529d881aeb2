//! Telling quickly that a board has very many positions.

use std::sync::Arc;

use fastrand::Rng;

use super::expand::{Expander, Scope, Successors};
use super::numbering::Numbering;
use super::packing::Packing;
use crate::rules::{Position, Rules};
use crate::search::{Budget, Halt};

const WALKERS: usize = 64;
/// The steps after which the walkers should be far apart.
const WARM_UP: usize = 16;

/// True only if play can reach over `most` positions. False proves nothing.
///
/// Random walks meet new positions several times as often as a breadth-first search, which finds most of them again in
/// another order of the same moves. They give up once they meet mostly old ones.
pub fn surely_has_over(most: usize, rules: &Arc<Rules>, start: &Position, budget: &Budget) -> Result<bool, Halt> {
    let expander = Expander { rules: Arc::clone(rules), packing: Packing::new(rules, start), scope: Scope::PLAY };
    let words = expander.packing.words;
    let rng = &mut Rng::with_seed(0);
    let mut memory = budget.reserve(0)?;
    let mut seen = Numbering::new(words);
    let mut successors = Successors::default();
    let mut walkers = expander.packing.pack(start);
    for step in 0.. {
        budget.check()?;
        expander.expand::<0>(&walkers, &mut successors);
        let met = successors.parents.len();
        let before = seen.len();
        memory.resize(seen.bytes_with(met))?;
        seen.reserve::<0>(met);
        seen.add_all::<0>(&successors.keys, |_, _, _| ());
        let new = seen.len() - before;
        if seen.len() > most || new == 0 || (step > WARM_UP && new * 8 < met) {
            break;
        }
        walkers.clear();
        for walker in 0..WALKERS {
            // Each from its own share, which keeps the walkers from crowding onto a few lines of descent.
            let picked = (walker * met + rng.usize(..met)) / WALKERS;
            walkers.extend_from_slice(&successors.keys[picked * words..][..words]);
        }
    }
    Ok(seen.len() > most)
}
