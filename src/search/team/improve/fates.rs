//! A rough answer to whether two places leave a robot the same choices.
//!
//! ```text
//! D . a . . . D     From a and b a robot reaches the same cells. From c it never gets out again.
//! D . . b . . D
//! D D D D . D D
//! D D D D c D D
//! ```
//!
//! A place's fate is the MinHash of the places that a robot reaches from it alone: the first of them in a random order.
//! The more those sets share, the likelier two places have the same fate.

use fastrand::Rng;

use crate::search::team::slides::Slides;
use crate::search::team::state::Place;
use crate::search::{Budget, Halt};

/// By default all places have one fate.
#[derive(Default)]
pub struct Fates(Vec<u32>);

impl Fates {
    pub fn draw(slides: &Slides, rng: &mut Rng, budget: &Budget) -> Result<Self, Halt> {
        let layout = slides.layout;
        let mut order: Vec<Place> = layout.size.cells().map(|cell| layout.place(cell)).collect();
        rng.shuffle(&mut order);
        let mut fates = vec![0; layout.places()];
        let mut stack = Vec::new();
        for first in order {
            let fate = rng.u32(1..);
            stack.push(first);
            while let Some(to) = stack.pop() {
                if fates[to as usize] == 0 {
                    budget.check()?;
                    fates[to as usize] = fate;
                    let origins = slides.origins(to, true, &[]).filter(|origin| origin.blocker.is_none());
                    stack.extend(origins.map(|origin| origin.from));
                }
            }
        }
        Ok(Self(fates))
    }

    /// A random number that stands for the fate.
    #[inline(always)]
    pub fn at(&self, place: Place) -> u32 {
        self.0.get(place as usize).copied().unwrap_or(0)
    }
}
