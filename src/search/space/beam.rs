//! Beam search: a good solution of any board, with no proof that it is a shortest one.
//!
//! Each layer keeps only so many positions, and the search is made again with twice as many. They are picked in turns
//! from each cell that the robot can be on, the most promising first, so that the beam does not crowd into one corner.

use std::sync::Arc;

use super::expand::{Expander, Scope, Successors};
use super::numbering::{MOST_KEYS, Numbering};
use super::packing::Packing;
use crate::rules::{Position, Rules};
use crate::search::{Budget, Halt, Path};

const FIRST_WIDTH: usize = 32;
/// The words of positions that are expanded between two looks at the budget.
const ROUND: usize = 1 << 11;

/// Reports each solution that is shorter than those before it, and than `to_beat`, until the budget ends.
pub fn beam_search(
    rules: &Arc<Rules>,
    start: &Position,
    mut to_beat: u32,
    budget: &Budget,
    found: &mut dyn FnMut(Path),
) {
    let expander = Expander { rules: Arc::clone(rules), packing: Packing::new(rules, start), scope: Scope::PLAY };
    for width in std::iter::successors(Some(FIRST_WIDTH), |width| width.checked_mul(2)) {
        let mut beam = Beam { expander: &expander, start, width, was_cut: false };
        let Ok(path) = beam.run(to_beat, budget) else { return };
        if let Some(path) = path {
            to_beat = path.move_count();
            found(path);
        }
        if !beam.was_cut {
            return;
        }
    }
}

struct Beam<'a> {
    expander: &'a Expander,
    start: &'a Position,
    width: usize,
    /// Whether any position was left out, so that a wider beam may do better.
    was_cut: bool,
}

impl Beam<'_> {
    fn run(&mut self, to_beat: u32, budget: &Budget) -> Result<Option<Path>, Halt> {
        let Expander { packing, rules, .. } = self.expander;
        let words = packing.words;
        let mut memory = budget.reserve(0)?;
        let mut kept = Numbering::new(words);
        kept.add_all::<0>(&packing.pack(self.start), |_, _, _| ());
        let mut parents = vec![0];
        let mut layer = 0..1;
        let mut successors = Successors::default();
        for _ in 1..to_beat {
            let mut offered = Numbering::new(words);
            let mut ranked = Vec::new();
            let step = (ROUND / words / self.expander.movers()).max(1);
            for first in layer.clone().step_by(step) {
                budget.check()?;
                let most = step * self.expander.movers() * 4;
                let lists = (ranked.len() + most) * 40 + parents.len() * 8 + most * words * 8;
                memory.resize(kept.bytes_with(offered.len() + most) + offered.bytes_with(most) + lists)?;
                self.expander.expand::<0>(kept.keys(first..layer.end.min(first + step)), &mut successors);
                offered.reserve::<0>(successors.parents.len());
                offered.add_all::<0>(&successors.keys, |index, number, is_new| {
                    let key = &successors.keys[index * words..][..words];
                    if is_new && kept.find(key).is_none() {
                        let parent = first as u32 + successors.parents[index];
                        ranked.push(Offer {
                            turn: 0,
                            cell: packing.cell(key, 0).pack(),
                            remoteness: self.expander.remoteness(key),
                            number,
                            parent,
                        });
                    }
                });
            }
            let key = |offer: &Offer| offered.keys(offer.number as usize..offer.number as usize + 1);
            if let Some(end) = ranked.iter().find(|offer| self.expander.is_solved(key(offer))) {
                let back = std::iter::successors(Some(end.parent as usize), |&id| Some(parents[id] as usize));
                let mut keys: Vec<_> = [key(end)]
                    .into_iter()
                    .chain(back.take_while(|&id| id > 0).map(|id| kept.keys(id..id + 1)))
                    .collect();
                keys.reverse();
                return Ok(Path::following(rules, self.start, keys.len(), |index, next| {
                    packing.pack(next) == keys[index]
                }));
            }
            if ranked.is_empty() || kept.len() + ranked.len() > MOST_KEYS {
                break;
            }

            self.pick(&mut ranked);
            kept.reserve::<0>(ranked.len());
            for offer in &ranked {
                kept.add_all::<0>(key(offer), |_, _, _| parents.push(offer.parent));
            }
            layer = layer.end..kept.len();
        }
        Ok(None)
    }

    fn pick(&mut self, offers: &mut Vec<Offer>) {
        if offers.len() <= self.width {
            return;
        }
        self.was_cut = true;
        offers.sort_unstable_by_key(|offer| (offer.cell, offer.remoteness, offer.number));
        for on_one_cell in offers.chunk_by_mut(|a, b| a.cell == b.cell) {
            for (turn, offer) in (0..).zip(on_one_cell) {
                offer.turn = turn;
            }
        }
        offers.select_nth_unstable_by_key(self.width, |offer| (offer.turn, offer.remoteness, offer.number));
        offers.truncate(self.width);
    }
}

/// A position that may join the next layer.
struct Offer {
    /// Its rank among those that have the robot on the same cell.
    turn: u32,
    cell: u32,
    remoteness: u64,
    number: u32,
    parent: u32,
}
