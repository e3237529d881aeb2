//! What the designer is looking at among the findings: which solution, which move, which wave.

use std::sync::Arc;

use super::{Editor, task};
use crate::analysis::{Findings, Repair, Route, Topic, plural, remove_idle};
use crate::board::{Board, Movement, Terrain};
use crate::picture::{Layer, Overlays, Wave};

/// All waves play in about this many seconds, but no wave takes longer than half a second.
const WAVE_SECONDS: f64 = 8.0;

#[derive(Debug, Default)]
pub struct Insight {
    /// A solution other than the first, with its index.
    other: Option<(u32, Arc<Route>)>,
    /// The move that is pointed at in the list.
    pub lit_move: Option<usize>,
    /// The repair that is pointed at in the list.
    pub lit_repair: Option<Repair>,
    pub wave: Wave,
    /// While the waves play: how far they have got.
    pub playing: Option<f64>,
}

impl Insight {
    pub fn solution_index(&self) -> u32 {
        self.other.as_ref().map_or(0, |&(index, _)| index)
    }

    pub(super) fn other_solution(&self) -> Option<Arc<Route>> {
        self.other.as_ref().map(|(_, route)| Arc::clone(route))
    }

    /// Forgets what belonged to the last board.
    pub(super) fn reset(&mut self) {
        *self = Self { wave: Wave { front: None, ..self.wave }, ..Self::default() };
    }

    pub(super) fn advance_waves(&mut self, seconds: f64, findings: &Findings) {
        let (Some(reached), Some(survey)) = (self.playing, findings.survey()) else { return };
        let last = f64::from(survey.stops.waves().depth());
        let reached = reached + seconds * (last / WAVE_SECONDS).max(2.0);
        (self.wave.front, self.playing) = (Some(reached.min(last) as u32), (reached < last).then_some(reached));
    }
}

impl Editor {
    /// The solution on show.
    pub fn route(&self) -> Option<&Route> {
        self.insight.other.as_ref().map(|(_, route)| route).or(self.findings().route()).map(|route| &**route)
    }

    /// What is drawn over the board now. A play-test gives nothing away.
    pub fn overlays(&self) -> Overlays<'_> {
        if self.play.is_some() {
            return Overlays::default();
        }
        let is_maze = self.board().setup.movement == Movement::Walk;
        let wave = Wave { in_cells: self.insight.wave.in_cells && is_maze, ..self.insight.wave };
        let mut overlays = Overlays::of(self.findings(), self.prefs.layers, wave);
        overlays.route = overlays.route.and(self.route());
        overlays.lit_move = self.insight.lit_move;
        overlays.ghost = self.preview().and_then(|preview| preview.new_path.as_ref());
        overlays.way = self.preview().and_then(|preview| preview.way_here.as_ref());
        overlays
    }

    /// What has to be worked out for what is on screen.
    pub(super) fn wanted_topics(&self) -> Vec<Topic> {
        let mut topics = vec![Topic::Stops, Topic::Solution];
        // On a large board, the rest would only take cores from the stroke that is about to outdate it.
        if self.play.is_none() && !(self.is_dragging() && self.board().size().count() > 300 * 300) {
            let is_stop = |cell| self.findings().survey().is_some_and(|survey| survey.stops.contains(cell));
            topics.push(Topic::Figures);
            topics.extend(matches!(self.findings().solution(), Some(None)).then_some(Topic::Repairs));
            topics.extend((!self.is_dragging() && self.focus_cell().is_some_and(is_stop)).then_some(Topic::MovesLeft));
            topics.extend(self.prefs.layers.iter().map(Layer::topic));
        }
        topics
    }

    pub(super) fn step_solution(&mut self, by: i64) {
        let findings = Arc::clone(self.findings());
        let count = findings.figures().map_or(1, |figures| figures.solutions.count().max(1));
        let index = (i64::from(self.insight.solution_index()) + by).rem_euclid(count.into()) as u32;
        self.start_task("Tracing the solution", move |_| {
            let path = findings
                .puzzle()
                .zip(findings.figures())
                .and_then(|(puzzle, figures)| figures.solutions.nth(puzzle, index));
            let other = path.map(|path| (index, Arc::new(Route::new(path, findings.board.size()))));
            task::then(move |editor| {
                editor.insight.other = other;
                editor.show_layer(Layer::Path);
            })
        });
    }

    fn show_layer(&mut self, layer: Layer) {
        if !self.prefs.layers.has(layer) {
            self.prefs.layers.toggle(layer);
        }
    }

    pub(super) fn toggle_waves(&mut self) {
        let last = self.findings().survey().map(|survey| survey.stops.waves().depth());
        let from = self.insight.wave.front.filter(|&front| Some(front) != last).unwrap_or(0);
        self.insight.playing = self.insight.playing.is_none().then_some(from.into());
    }

    pub(super) fn go_to_hardest_edit(&mut self) {
        self.show_layer(Layer::WhatIf);
        let findings = Arc::clone(self.findings());
        self.start_task("Finishing the what-if map", move |budget| {
            // Another thread may hold the last blocks.
            while findings.work_out(Topic::WhatIf, budget).is_ok()
                && !findings.is_settled(Topic::WhatIf)
                && budget.check().is_ok()
            {
                std::thread::yield_now();
            }
            let hardest = findings.what_if().and_then(|map| map.hardest());
            task::then(move |editor| {
                let Some((cell, moves)) = hardest else {
                    return editor.warn("no single obstacle, added or removed, adds moves");
                };
                (editor.cursor, editor.shows_cursor) = (cell, true);
                editor.camera.show(editor.board().size(), cell);
                let edit = if editor.board().terrain(cell) == Terrain::Obstacle {
                    "Without the obstacle"
                } else {
                    "With an obstacle"
                };
                editor.tell(format_args!("{edit} at {cell}: {}", plural(moves, "move")));
            })
        });
    }

    pub fn apply_repair(&mut self, repair: Repair) {
        if self.task.is_none() {
            self.change("repair", |board| repair.apply(board));
            self.camera.follow(self.board().size(), repair.cell);
        }
    }

    pub(super) fn remove_idle(&mut self) {
        let (findings, setup) = (Arc::clone(self.findings()), self.board().setup.clone());
        self.start_task("Removing idle obstacles", move |budget| {
            let swept =
                findings.work_out(Topic::Stops, budget).ok().and(findings.puzzle()).map(|puzzle| remove_idle(puzzle));
            let obstacles = |board: &Board| board.grid().count(|tile| tile.is(Terrain::Obstacle));
            let removed = swept.as_ref().map_or(0, |swept| obstacles(&findings.board) - obstacles(swept));
            task::then(move |editor| {
                if let Some(mut swept) = swept {
                    swept.setup = setup;
                    editor.replace_board("remove idle obstacles", swept);
                    editor.tell(format_args!("Removed {}", plural(removed, "idle obstacle")));
                }
            })
        });
    }
}
