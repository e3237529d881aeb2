//! How far a search has been shown: first its nodes come to light, and then the way is traced back.

use std::ops::Range;

use super::Search;
use crate::search::Node;

/// How much one step shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Wave,
    Node,
}

#[derive(Debug)]
pub struct Progress {
    pub search: Search,
    /// How many nodes have been found. The start always has.
    found: usize,
    /// How many steps of the way back have been traced.
    traced: usize,
    /// That of the last step.
    pub stride: Stride,
}

impl Progress {
    pub(super) fn new(search: Search) -> Self {
        Self { search, found: 1, traced: 0, stride: Stride::Wave }
    }

    pub fn found(&self) -> usize {
        self.found
    }

    /// The wave of the node that was found last.
    pub fn depth(&self) -> u32 {
        self.search.tree.depth(self.found - 1)
    }

    /// Whether every node has been found that will be.
    pub fn has_searched(&self) -> bool {
        self.found == self.search.tree.nodes().len()
    }

    pub fn has_reached_target(&self) -> bool {
        self.has_searched() && self.search.tree.has_found_target()
    }

    pub fn is_over(&self) -> bool {
        self.has_searched() && self.traced + 1 >= self.search.tree.way_back().len()
    }

    /// The way back, from the target as far as it has been traced.
    pub fn traced(&self) -> &[Node] {
        if self.has_reached_target() { &self.search.tree.way_back()[..=self.traced] } else { &[] }
    }

    /// The place of the node that was taken from the queue, and has just led to a new one.
    pub fn taken(&self) -> Option<usize> {
        let is_shown = self.stride == Stride::Node && self.found > 1 && self.traced == 0;
        is_shown.then(|| self.search.tree.parent(self.found - 1))
    }

    /// The places of the nodes that wait in the queue.
    pub fn queue(&self) -> Range<usize> {
        let tree = &self.search.tree;
        let wave = tree.wave(self.depth());
        match self.found - 1 {
            _ if self.has_searched() && !tree.has_found_target() => self.found..self.found,
            0 => 0..1,
            _ if self.stride == Stride::Wave && !self.has_searched() && self.found == wave.end => wave,
            last => tree.queue_front(last)..self.found,
        }
    }

    /// Returns whether there was a step to take.
    pub(super) fn forward(&mut self, stride: Stride) -> bool {
        if self.is_over() {
            return false;
        }
        let tree = &self.search.tree;
        self.stride = stride;
        match stride {
            _ if self.has_searched() => self.traced += 1,
            Stride::Node => self.found += 1,
            Stride::Wave => self.found = tree.wave(tree.depth(self.found)).end,
        }
        true
    }

    pub(super) fn back(&mut self, stride: Stride) {
        self.stride = stride;
        match stride {
            _ if self.traced > 0 => self.traced -= 1,
            Stride::Node => self.found = (self.found - 1).max(1),
            Stride::Wave => self.found = self.search.tree.wave(self.depth()).start.max(1),
        }
    }

    pub(super) fn restart(&mut self) {
        self.found = 1;
        self.traced = 0;
    }
}
