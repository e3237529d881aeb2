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
        let mut legs = Vec::new();
        for batches in self.by_depth.iter().rev() {
            let mut places = layout.places_in(item.key, self.robots);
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
            parents.reserve(found.len(), budget)?;
            parents.keep_new(&mut found);
        }
        Ok(parents)
    }

    /// Adds the states that have a move to `key`.
    fn undo_moves(&self, key: K, found: &mut Vec<Item<K>>) {
        let layout = self.slides.layout;
        let places = layout.places_in(key, self.robots);
        let mut before = places.clone();
        for (robot, &to) in places.iter().enumerate() {
            for origin in self.slides.origins(to, robot > 0, &places).filter(|origin| origin.blocker.is_none()) {
                before.copy_from_slice(&places);
                before[robot] = origin.from;
                found.push(Item::unreached(layout.key(&mut before)));
            }
        }
    }
}
