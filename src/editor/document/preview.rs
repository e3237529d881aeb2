//! What pointing at a cell tells: what a click would do there, and the best way to a stop.

use std::sync::Arc;
use std::time::Duration;

use crate::analysis::{Findings, Route, Topic, Variant, Verdict};
use crate::board::{Board, Cell, Corner, Edge, Terrain};
use crate::editor::jobs::{Crash, Job, Jobs, Lane};
use crate::editor::tools::hit::{cell_at, corner_at, edge_at};
use crate::editor::tools::{Brush, Ink, Tool, Toolbox};
use crate::picture::Point;
use crate::search::{Budget, Path};

/// How long a board is searched for the sake of a label.
const TIME: Duration = Duration::from_secs(2);

/// All that a preview depends on.
#[derive(Clone, Debug, PartialEq)]
struct Subject {
    findings: u64,
    /// These two may come to be known while the pointer rests.
    is_trap: bool,
    best_moves: Option<u32>,
    cell: Cell,
    edge: Option<Edge>,
    corner: Option<Corner>,
    /// The best path to the target that a click would make the goal.
    to_target: Option<Path>,
    /// `None` where a click would not paint.
    click: Option<(Ink, Tool)>,
}

impl Subject {
    fn at(point: Point, findings: &Findings, toolbox: Toolbox) -> Option<Self> {
        let board = &findings.board;
        let cell = cell_at(board.size(), point)?;
        let edge = edge_at(board.size(), point, 1.0);
        // Over what the brush paints, the question is what erasing it would do.
        let is_painted = match toolbox.brush {
            Brush::Wall => edge.is_some_and(|edge| board.grid()[edge.cell].has_wall(edge.side)),
            brush if brush.is_portal() => matches!(board.terrain(cell), Terrain::Portal(_)),
            brush => brush == Brush::Ground(board.terrain(cell)),
        };
        let ink = toolbox.ink(is_painted);
        let means_edge = ink.means_edge(board, point);
        let paints =
            !matches!(toolbox.tool, Tool::Select | Tool::Pick) && (means_edge || board.pieces().at(cell).is_none());
        let target = toolbox.aims_at(board, point);
        // A lock changes no answer.
        let click = (paints && target.is_none() && !ink.locks()).then_some((ink, toolbox.tool));
        let index = board.targets().iter().position(|&other| Some(other) == target);
        let answer = index.and_then(|index| findings.targets()?.get(index)?.ok());
        Some(Self {
            findings: findings.serial(),
            best_moves: findings.route().map(|route| route.move_count()),
            is_trap: findings.traps().is_some_and(|traps| traps.at(cell).is_some()),
            cell,
            edge: edge.filter(|_| means_edge),
            corner: ink.lays_targets().then(|| corner_at(point)),
            to_target: answer.and_then(|answer| answer.outcome.best().cloned()),
            click,
        })
    }
}

#[derive(Debug, Default)]
pub struct Preview {
    /// The board to show for a click, and what to say of it, such as "Obstacle here: 9 moves".
    pub click: Option<(Board, Option<String>)>,
    /// The best path after that click, where it is another one.
    pub new_path: Option<Route>,
    /// If the cell is a stop: the best way there.
    pub way_here: Option<Route>,
    pub doom: Option<Doom>,
}

/// The shortest way to be lost on a cell.
#[derive(Debug)]
pub struct Doom {
    pub way: Route,
    /// The index of the move after which the board cannot be solved.
    pub fatal_move: usize,
}

/// Keeps a preview of whatever is pointed at.
#[derive(Default)]
pub(super) struct Previewer {
    subject: Option<Subject>,
    job: Option<Job<Preview>>,
    preview: Option<Preview>,
}

impl Previewer {
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    pub fn follow(
        &mut self,
        point: Option<Point>,
        board: &Board,
        findings: &Arc<Findings>,
        toolbox: Toolbox,
        jobs: &Jobs,
    ) -> Result<(), Crash> {
        let point = point.filter(|_| findings.is_settled(Topic::Stops));
        let subject = point.and_then(|point| Subject::at(point, findings, toolbox));
        if subject != self.subject {
            let job = subject.clone().zip(point).map(|(subject, point)| {
                // It has the locks as they are now, which the findings may not.
                let board = board.clone();
                let findings = Arc::clone(findings);
                jobs.start(Lane::Preview, move |budget| {
                    work_out(board, &findings, subject, point, &budget.within(TIME))
                })
            });
            *self = Self { subject, job, preview: None };
        }
        let patience = Duration::from_micros(if findings.board.size().count() <= 100 * 100 { 1500 } else { 0 });
        if let Some(result) = Job::finish(&mut self.job, patience) {
            self.preview = Some(result?);
        }
        Ok(())
    }
}

fn work_out(before: Board, findings: &Findings, subject: Subject, point: Point, budget: &Budget) -> Preview {
    let Subject { cell, click, to_target, .. } = subject;
    let size = findings.board.size();
    let way_here = findings
        .survey()
        .and_then(|survey| survey.stops.path_to(&survey.rules, cell, budget).ok().flatten())
        .map(|path| Route::new(path, size));
    let doom = findings.traps().and_then(|traps| traps.way_into(cell, budget));
    let doom = doom.map(|(path, fatal_move)| Doom { way: Route::new(path, size), fatal_move });
    let mut preview = Preview { way_here, doom, ..Preview::default() };
    if let Some(path) = to_target.filter(|_| findings.board.pieces().goal != Some(cell)) {
        return Preview { new_path: Some(Route::new(path, size)), ..Preview::default() };
    }
    let Some((ink, tool)) = click else { return preview };
    let mut board = before.clone();
    let is_fill = tool == Tool::Fill && !ink.lays_targets() && ink.piece(&board).is_none() && ink.terrain().is_some();
    let painted =
        if is_fill { ink.fill(&mut board, cell, budget).is_ok() } else { ink.click(&mut board, point).is_ok() };
    if !painted || board == before || budget.check().is_err() {
        return preview;
    }

    let action = match ink.brush {
        _ if ink.erases && tool == Tool::Eraser => "Erased".to_owned(),
        _ if ink.erases => "Without it (right-click)".to_owned(),
        _ if ink.turning(&findings.board, cell).is_some() => "Turned".to_owned(),
        _ if is_fill && !ink.lays_portals() => "Filled".to_owned(),
        brush => format!("{} here", brush.label()),
    };
    let old_path = findings.route().map(|route| &*route.path);
    let verdict = match Variant::new(&board, old_path.filter(|_| board.has_helpers())) {
        Ok(variant) => {
            let outcome = variant.outcome(budget);
            preview.new_path =
                outcome.best().filter(|&path| Some(path) != old_path).map(|path| Route::new(path.clone(), size));
            Some(Verdict::of(&outcome))
        }
        // A draft has no answer for the click to change.
        Err(_) => None,
    };
    // What has just been painted must not look erased.
    let shown = if ink.erases && tool != Tool::Eraser { before } else { board };
    preview.click = Some((shown, verdict.map(|verdict| format!("{action}: {verdict:#}"))));
    preview
}
