//! Making boards with the solver in the loop, and making the one at hand better.

mod anneal;
mod attempt;
mod board_game;
mod candidate;
mod gallery;
mod hardest;
pub mod improve;
mod positions;
mod reach;
mod request;
mod tailored;

use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;

pub use board_game::{board_game, set_up_game};
pub use gallery::{Found, Gallery};
pub use request::{Impossible, Materials, Request};

use crate::search::{Budget, on_all_cores};
use attempt::Attempt;

/// Fills `gallery` until the request is met or the budget is spent. The hardest board takes all the time there is.
///
/// The work is a row of attempts, each with a seed and a length of its own. A request is met by the earliest attempts
/// that succeed, so the cores only decide how soon.
pub fn generate(request: &Request, gallery: &Gallery, budget: &Budget) -> Result<(), Impossible> {
    request.validate()?;
    let next = AtomicU64::new(0);
    let budget = &budget.child();
    on_all_cores(|| {
        while budget.check().is_ok() {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let mut attempt = Attempt { number, rng: seeded(request.seed, number), request, gallery, budget };
            let found = match request.wanted.moves {
                _ if request.helpers > 0 => positions::attempt(&mut attempt),
                Some(moves) => tailored::attempt(&mut attempt, moves),
                None => hardest::attempt(&mut attempt),
            };
            // An attempt that was cut short might have ended otherwise.
            if budget.check().is_ok() && gallery.settle(number, found) {
                budget.cancel();
            }
        }
    });
    Ok(())
}

fn seeded(seed: u64, number: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ Rng::with_seed(!number).u64(..))
}
