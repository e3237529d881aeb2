//! Which overlays are shown, and what they show.

use serde::{Deserialize, Serialize};

use crate::analysis::{CellMap, Findings, Puzzle, Role, Route, Solutions, Topic, Traps, WhatIf};
use crate::board::Cell;
use crate::search::{CellSet, Stops};

/// An overlay that can be switched on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Path,
    Stops,
    Traps,
    OtherPaths,
    WhatIf,
    Roles,
}

impl Layer {
    pub const ALL: [Self; 6] = [Self::Path, Self::Stops, Self::Traps, Self::OtherPaths, Self::WhatIf, Self::Roles];

    /// What has to be worked out to show it.
    pub fn topic(self) -> Topic {
        match self {
            Self::Path => Topic::Solution,
            Self::Stops => Topic::Stops,
            Self::Traps | Self::OtherPaths => Topic::Figures,
            Self::WhatIf => Topic::WhatIf,
            Self::Roles => Topic::Roles,
        }
    }

    pub fn works_with_helpers(self) -> bool {
        matches!(self, Self::Path | Self::Stops)
    }
}

/// A set of [`Layer`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layers(u8);

impl Layers {
    pub fn of(layers: impl IntoIterator<Item = Layer>) -> Self {
        Self(layers.into_iter().fold(0, |bits, layer| bits | 1 << layer as u8))
    }

    pub fn has(self, layer: Layer) -> bool {
        self.0 >> layer as u8 & 1 != 0
    }

    pub fn toggle(&mut self, layer: Layer) {
        self.0 ^= 1 << layer as u8;
    }

    pub fn iter(self) -> impl Iterator<Item = Layer> {
        Layer::ALL.into_iter().filter(move |&layer| self.has(layer))
    }
}

/// How the stops are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wave {
    /// Only the stops up to this distance, with the last ones ringed.
    pub front: Option<u32>,
    /// Numbers count cells, the start included, as a maze's answer does.
    pub in_cells: bool,
}

/// What is drawn over a board. The default is nothing.
#[derive(Clone, Copy, Default)]
pub struct Overlays<'a> {
    pub route: Option<&'a Route>,
    /// The move of `route` that is pointed at.
    pub lit_move: Option<usize>,
    /// The best path after an edit that is only supposed.
    pub ghost: Option<&'a Route>,
    /// The best way to the stop that is pointed at.
    pub way: Option<&'a Route>,
    pub stops: Option<&'a Stops>,
    pub wave: Wave,
    pub traps: Option<(&'a Stops, &'a Traps)>,
    pub solutions: Option<(&'a Puzzle, &'a Solutions)>,
    pub what_if: Option<(&'a Puzzle, &'a WhatIf)>,
    pub roles: Option<&'a CellMap<Role>>,
    /// The cells that show why there is no solution.
    pub marked: Option<&'a CellSet>,
}

impl<'a> Overlays<'a> {
    /// The `layers`, as far as they are known. While waves are shown, the rest stays out of their way.
    pub fn of(findings: &'a Findings, layers: Layers, wave: Wave) -> Self {
        let layers = if wave.front.is_some() { Layers::of([Layer::Stops]) } else { layers };
        let stops = findings.survey().map(|survey| &*survey.stops);
        let puzzle = findings.puzzle().map(|puzzle| &**puzzle);
        let figures = findings.figures();
        Self {
            route: findings.route().map(|route| &**route).filter(|_| layers.has(Layer::Path)),
            stops: stops.filter(|_| layers.has(Layer::Stops)),
            traps: stops.zip(figures.map(|figures| &figures.traps)).filter(|_| layers.has(Layer::Traps)),
            solutions: puzzle.zip(figures.map(|figures| &figures.solutions)).filter(|_| layers.has(Layer::OtherPaths)),
            what_if: puzzle.zip(findings.what_if()).filter(|_| layers.has(Layer::WhatIf)),
            roles: findings.roles().filter(|_| layers.has(Layer::Roles)),
            marked: findings.diagnosis().map(|diagnosis| &diagnosis.cells).filter(|_| layers.has(Layer::Path)),
            wave,
            ..Self::default()
        }
    }

    /// The distance of a stop that is shown.
    #[inline]
    pub(super) fn shown_distance(&self, cell: Cell) -> Option<u32> {
        let stops = self.stops.filter(|stops| stops.contains(cell))?;
        Some(stops.distances().at(cell)).filter(|&distance| self.wave.front.is_none_or(|front| distance <= front))
    }
}
