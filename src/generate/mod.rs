//! Making boards with the solver in the loop, and making the one at hand better.
//!
//! An attempt anneals a `candidate` by small `change`s within a `room`. The `scout` moves the goal to where it is best,
//! and the `judge` counts how far the board is from the demands, and its flaws by some `taste`.

mod anneal;
mod appraisal;
mod attempt;
mod best;
mod board_game;
mod candidate;
mod change;
mod found;
mod gallery;
mod goals;
mod hardest;
pub mod improve;
mod ingredient;
mod judge;
mod matters;
mod rate;
mod reach;
mod request;
mod room;
mod scout;
mod screen;
mod start;
mod tailored;
mod taste;
mod tidy;
mod trail;

pub use board_game::{board_game, set_up_game};
pub use found::Found;
pub use gallery::Gallery;
pub use ingredient::{Ingredient, Ingredients};
pub use matters::Part;
pub use request::{Impossible, Request};
pub use room::outline;
pub use trail::Trail;

use crate::search::{Budget, on_all_cores};
use attempt::Attempt;
use room::Room;

/// Fills `gallery` until the request is met or the budget is spent. The hardest board takes all the time there is.
pub fn generate(request: &Request, gallery: &Gallery, budget: &Budget) -> Result<(), Impossible> {
    request.validate()?;
    let Some(room) = &Room::of(&request.base).filter(|_| request.count > 0) else { return Ok(()) };
    let budget = &budget.child();
    on_all_cores(|| {
        while budget.check().is_ok() {
            let turn = if request.hardest { gallery.next_turn_at_hardest() } else { gallery.next_turn() };
            let attempt = Attempt { turn, request, room, gallery, budget };
            if request.hardest {
                hardest::attempt(attempt);
                continue;
            }
            let found = tailored::attempt(attempt);
            // An attempt that was cut short might have ended otherwise.
            if budget.check().is_ok() && gallery.settle(turn, found) {
                budget.cancel();
            }
        }
    });
    Ok(())
}
