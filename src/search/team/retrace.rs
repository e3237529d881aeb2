//! Going backwards from solved states, through the states that a search has stored.

use super::engine::{Layers, Leg};
use super::seen::Seen;
use super::slides::Slides;
use super::state::{Item, Key, Place};
use crate::search::{Budget, Halt};

/// The states of a search, for going backwards.
pub struct Stored<'a, K> {
    pub slides: &'a Slides,
    pub robots: usize,
    /// For each depth below the solution's, the batches of states at that depth.
    pub by_depth: Vec<Vec<&'a [Item<K>]>>,
}

impl<K: Key> Stored<'_, K> {
    /// The moves that first led to `item`.
    pub fn legs_to(&self, mut item: Item<K>) -> Vec<Leg> {
        let layout = self.slides.layout;
        let mut places = vec![0; self.robots];
        let mut legs = Vec::new();
        for batches in self.by_depth.iter().rev() {
            layout.unpack(item.key, &mut places);
            let last = item.last;
            legs.push(Leg { from: layout.cell(last.from()), to: layout.cell(places[last.slot()]) });
            places[last.slot()] = last.from();
            let parent: K = layout.key(&mut places);
            item = batches.iter().copied().flatten().copied().find(|item| { item.key } == parent).unwrap_or(item);
        }
        legs.reverse();
        legs
    }

    /// The positions on all shortest ways to the states `solved`.
    pub fn positions_toward(&self, solved: &[Item<K>], budget: &Budget) -> Result<Layers, Halt> {
        let mut states: Vec<K> = solved.iter().map(|item| item.key).collect();
        states.sort_unstable();
        states.dedup();
        let mut memory = budget.reserve(0)?;
        let mut bytes = 0;
        let mut layers = Vec::new();
        let mut depths = self.by_depth.iter().rev();
        loop {
            bytes += states.len() * (size_of::<Vec<Place>>() + self.robots * size_of::<Place>());
            memory.resize(bytes)?;
            layers.push(states.iter().map(|&key| self.slides.layout.cells(key, self.robots)).collect());
            let Some(batches) = depths.next() else { break };
            let parents = self.parents(&states, budget)?;
            states.clear();
            for batch in batches {
                budget.check()?;
                states.extend(batch.iter().map(|item| item.key).filter(|&key| parents.contains(key)));
            }
        }
        layers.reverse();
        Ok(layers)
    }

    /// All states that have a move to one of `states`.
    fn parents(&self, states: &[K], budget: &Budget) -> Result<Seen<K>, Halt> {
        let mut memory = budget.reserve(0)?;
        let mut parents = Seen::new();
        let mut found = Vec::new();
        for states in states.chunks(256) {
            budget.check()?;
            found.clear();
            for &key in states {
                self.undo_moves(key, &mut found);
            }
            memory.resize(parents.bytes_with(found.len()))?;
            parents.reserve(found.len());
            parents.keep_new(&mut found);
        }
        Ok(parents)
    }

    /// Slides each robot back, for as long as a move from there brings it to where it stands.
    fn undo_moves(&self, key: K, found: &mut Vec<Item<K>>) {
        let layout = self.slides.layout;
        let mut places = vec![0; self.robots];
        layout.unpack(key, &mut places);
        let mut before = places.clone();
        let mut ends = vec![[0; 4]; self.robots];
        for (robot, &to) in places.iter().enumerate() {
            for (back, farthest) in self.slides.unhindered(to, robot > 0).into_iter().enumerate() {
                let mut from = to;
                while from != farthest {
                    from = from.wrapping_add(layout.step(back));
                    if places.contains(&from) {
                        break;
                    }
                    before.copy_from_slice(&places);
                    before[robot] = from;
                    self.slides.landings(&before, &mut ends);
                    if ends[robot][back ^ 1] != to {
                        break;
                    }
                    found.push(Item::unreached(layout.key(&mut before)));
                }
            }
        }
    }
}
