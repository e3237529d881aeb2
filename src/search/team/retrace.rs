//! Going backwards from solved states, through the states that a search has stored.

use super::engine::{Layers, Leg};
use super::seen::Seen;
use super::slides::Slides;
use super::state::{Item, Key, Place};
use crate::board::Dir;
use crate::rules::Axes;
use crate::search::{Budget, Halt};

/// States in which the robot has the same axes left.
#[derive(Clone, Copy)]
pub struct Batch<'a, K> {
    pub axes: Axes,
    pub items: &'a [Item<K>],
}

/// The states of a search, for going backwards.
pub struct Stored<'a, K> {
    pub slides: &'a Slides,
    pub robots: usize,
    /// Whether any batch has axes left.
    pub must_turn: bool,
    /// For each depth below the solution's, the batches of states at that depth.
    pub by_depth: Vec<Vec<Batch<'a, K>>>,
}

impl<K: Key> Stored<'_, K> {
    /// The moves that first led to `item`, which is solved.
    pub fn legs_to(&self, mut item: Item<K>) -> Vec<Leg> {
        let layout = self.slides.layout;
        let mut legs = Vec::new();
        let mut axes = Axes::NONE;
        for batches in self.by_depth.iter().rev() {
            let mut places = layout.places_in(item.key, self.robots);
            let last = item.last;
            legs.push(Leg { from: layout.cell(last.from()), to: layout.cell(places[last.slot()]) });
            places[last.slot()] = last.from();
            let parent: K = layout.key(&mut places);
            let after_the_move = |axes: Axes| if last.slot() == 0 { axes.after(Dir::ALL[last.dir()]) } else { axes };
            let parent_in =
                |batch: &Batch<K>| Some((*batch.items.iter().find(|item| { item.key } == parent)?, batch.axes));
            let found = batches.iter().filter(|batch| after_the_move(batch.axes) == axes).find_map(parent_in);
            (item, axes) = found.unwrap_or((item, axes));
        }
        legs.reverse();
        legs
    }

    /// The positions on all shortest ways to the states `solved`. It takes no notice of the axes left, which can
    /// only add some.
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
                states.extend(batch.items.iter().map(|item| item.key).filter(|&key| parents.contains(key)));
            }
            if self.must_turn {
                states.sort_unstable();
                states.dedup();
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
            // Until it has turned, the robot passes the goal as a helper does.
            let as_helper = (robot == 0 && self.must_turn).then(|| self.slides.origins(to, true, &places));
            let origins = self.slides.origins(to, robot > 0, &places).chain(as_helper.into_iter().flatten());
            for origin in origins.filter(|origin| origin.blocker.is_none()) {
                before.copy_from_slice(&places);
                before[robot] = origin.from;
                found.push(Item::unreached(layout.key(&mut before)));
            }
        }
    }
}
