//! What is remembered from one start to the next.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Source;
use super::import::KnownLegends;
use super::screen::Layout;
use crate::picture::{Layer, Layers, Palette};

const MOST_RECENT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Dark,
    Light,
}

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &Palette::DARK,
            Self::Light => &Palette::LIGHT,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    pub theme: Theme,
    pub layout: Layout,
    pub layers: Layers,
    pub shows_all_brushes: bool,
    /// Play says so when the board can no longer be solved, which gives some of the puzzle away.
    pub warns_when_lost: bool,
    /// A practice deals only targets that take this many.
    pub least_moves_in_practice: u32,
    /// Files and folders, the latest first.
    pub recent: Vec<PathBuf>,
    pub arrangement: Arrangement,
    pub legends: KnownLegends,
}

/// What was open in the window.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangement {
    pub folder: Option<PathBuf>,
    pub tabs: Vec<Source>,
    pub active: Option<Source>,
    /// The tab that browsing the list reuses.
    pub browsing: Option<Source>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            layout: Layout::default(),
            layers: Layers::of([Layer::Path, Layer::Stops, Layer::Traps]),
            shows_all_brushes: false,
            warns_when_lost: true,
            least_moves_in_practice: 1,
            recent: Vec::new(),
            arrangement: Arrangement::default(),
            legends: KnownLegends::default(),
        }
    }
}

impl Prefs {
    pub fn show(&mut self, layer: Layer) {
        if !self.layers.has(layer) {
            self.layers.toggle(layer);
        }
    }

    /// A path that is not Unicode cannot be stored, and would take the other preferences with it.
    pub fn remember(&mut self, path: &Path) {
        self.recent.retain(|other| other != path);
        self.recent.splice(..0, path.to_str().map(PathBuf::from));
        self.recent.truncate(MOST_RECENT);
    }
}
