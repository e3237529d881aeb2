//! Which overlays are shown, and what they show.

use serde::{Deserialize, Serialize};

use crate::analysis::plain::{CellSolutions, Puzzle};
use crate::analysis::{CellMap, Findings, Role, Route, Solutions, TargetAnswers, Topic, Traps, WhatIf, Without};
use crate::board::Cell;
use crate::rules::Event;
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
    pub fn topics(self) -> &'static [Topic] {
        match self {
            Self::Path => &[Topic::Solution, Topic::Reason],
            Self::Stops => &[Topic::Stops],
            Self::Traps => &[Topic::Traps],
            Self::OtherPaths => &[Topic::OtherPaths],
            Self::WhatIf => &[Topic::WhatIf],
            Self::Roles => &[Topic::Parts, Topic::Roles],
        }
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

    pub fn topics(self) -> impl Iterator<Item = Topic> {
        self.iter().flat_map(Layer::topics).copied()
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
    /// The move of `way` after which the board cannot be solved.
    pub fatal_move: Option<usize>,
    pub stops: Option<&'a Stops>,
    pub wave: Wave,
    pub traps: Option<&'a Traps>,
    /// All shortest solutions: by cell on a simple board, and as their events on any other.
    pub solutions: Option<(&'a Puzzle, &'a CellSolutions)>,
    pub other_paths: Option<&'a [Event]>,
    pub what_if: Option<&'a WhatIf>,
    pub parts: Option<&'a CellMap<Without>>,
    pub roles: Option<&'a CellMap<Role>>,
    /// The cells that show why there is no solution.
    pub marked: Option<&'a CellSet>,
    /// The fewest moves for each target.
    pub targets: Option<&'a TargetAnswers>,
    /// Only the editor shows which cells are locked.
    pub shows_locks: bool,
}

impl<'a> Overlays<'a> {
    /// The `layers`, as far as they are known. While waves are shown, the rest stays out of their way.
    pub fn of(findings: &'a Findings, layers: Layers, wave: Wave) -> Self {
        let layers = if wave.front.is_some() { Layers::of([Layer::Stops]) } else { layers };
        let stops = findings.survey().map(|survey| &*survey.stops);
        let solutions = match findings.figures().map(|figures| &figures.solutions) {
            Some(Solutions::ByCell(puzzle, all)) => Some((&**puzzle, all)),
            _ => None,
        };
        Self {
            route: findings.route().map(|route| &**route).filter(|_| layers.has(Layer::Path)),
            stops: stops.filter(|_| layers.has(Layer::Stops)),
            traps: findings.traps().filter(|_| layers.has(Layer::Traps)),
            solutions: solutions.filter(|_| layers.has(Layer::OtherPaths)),
            other_paths: findings.other_paths().filter(|_| layers.has(Layer::OtherPaths)),
            parts: findings.parts().filter(|_| layers.has(Layer::Roles)),
            what_if: findings.what_if().filter(|_| layers.has(Layer::WhatIf)),
            roles: findings.roles().filter(|_| layers.has(Layer::Roles)),
            marked: findings.diagnosis().map(|diagnosis| &diagnosis.cells).filter(|_| layers.has(Layer::Path)),
            targets: findings.targets().filter(|_| layers.has(Layer::Path)),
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
