//! What the designer is looking at among the findings: which solution, which move, which wave.

use std::sync::Arc;

use crate::analysis::{Findings, Repair, Route};
use crate::picture::Wave;

/// All waves play in about this many seconds, but no wave takes longer than half a second.
const WAVE_SECONDS: f64 = 8.0;

/// What is pointed at in the panel, and so is lit on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Move(usize),
    Repair(Repair),
}

#[derive(Debug, Default)]
pub struct Insight {
    /// A solution other than the first, with its index.
    pub other: Option<(u32, Arc<Route>)>,
    pub highlight: Option<Highlight>,
    pub wave: Wave,
    /// While the waves play: how far they have got.
    playing: Option<f64>,
}

impl Insight {
    pub fn solution_index(&self) -> u32 {
        self.other.as_ref().map_or(0, |&(index, _)| index)
    }

    /// Forgets what belonged to the last board.
    pub(super) fn reset(&mut self) {
        *self = Self { wave: Wave { front: None, ..self.wave }, ..Self::default() };
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Holds the waves at `front`; `None` shows them all.
    pub fn show_wave(&mut self, front: Option<u32>) {
        self.wave.front = front;
        self.playing = None;
    }

    pub fn toggle_waves(&mut self, findings: &Findings) {
        let last = findings.survey().map(|survey| survey.stops.waves().depth());
        let from = self.wave.front.filter(|&front| Some(front) != last).unwrap_or(0);
        self.playing = self.playing.is_none().then_some(from.into());
    }

    pub(super) fn advance_waves(&mut self, seconds: f64, findings: &Findings) {
        let (Some(reached), Some(survey)) = (self.playing, findings.survey()) else { return };
        let last = f64::from(survey.stops.waves().depth());
        let reached = reached + seconds * (last / WAVE_SECONDS).max(2.0);
        self.wave.front = Some(reached.min(last) as u32);
        self.playing = (reached < last).then_some(reached);
    }
}
