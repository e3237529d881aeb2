//! Work on a board that the user waits for, such as turning it. A task is plain data, and so is its result.

use std::sync::Arc;
use std::time::Duration;

use crate::analysis::{Findings, Route, Topic, plural};
use crate::board::{self, Board, Cell, Clip, Orientation, Terrain};
use crate::editor::game::{Deal, Dealt, aim_at};
use crate::editor::import::KnownLegends;
use crate::editor::tools::{Clipboard, Copied, Deferred, Floating, Ink, Pasted, Reshape, Selection};
use crate::export::{Look, Target};
use crate::generate::improve::{Aim, Proposal, improve, remove_idle};
use crate::generate::outline;
use crate::search::{Budget, Halt};

const IMPROVE_TIME: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub enum Task {
    Fill(Ink, Cell),
    Aim(board::Target),
    Deal(Box<Deal>),
    Reshape(Reshape),
    Turn(Floating, Orientation),
    Improve(Aim, Option<Selection>),
    RemoveIdle,
    LockOutline,
    FindHardestEdit,
    /// The shortest solution with this index.
    TraceSolution(u32),
    Copy {
        clip: Clip,
        is_part: bool,
        cuts: bool,
    },
    CopyAs {
        board: Board,
        target: Target,
        look: Look,
    },
    Paste {
        text: String,
        clipboard: Clipboard,
        known: KnownLegends,
        as_board: bool,
    },
}

#[derive(Debug)]
pub enum Done {
    Edited(Edited),
    Dealt(Dealt),
    /// The edit that adds most moves, and what to say of it.
    Hardest(Cell, String),
    Solution(u32, Arc<Route>),
    Copied {
        copied: Copied,
        cuts: bool,
    },
    /// The board in another format.
    Rendered(Result<Vec<u8>, String>),
    Pasted {
        pasted: Pasted,
        as_board: bool,
    },
    /// Why nothing came of it.
    Failed(String),
}

/// A change for the document to make. `label` names it in the history.
#[derive(Debug)]
pub enum Edited {
    Board { label: &'static str, board: Board, news: Option<String> },
    Selection { label: &'static str, floating: Floating },
    Improvement(Proposal),
}

impl From<Deferred> for Task {
    fn from(deferred: Deferred) -> Self {
        match deferred {
            Deferred::Fill(ink, start) => Self::Fill(ink, start),
            Deferred::Aim(target) => Self::Aim(target),
        }
    }
}

impl Task {
    /// What the status bar says meanwhile.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Fill(..) => "Filling",
            Self::Aim(_) => "Finding the quickest robot",
            Self::Deal(_) => "Dealing",
            Self::Reshape(_) => "Working",
            Self::Turn(..) => "Turning",
            Self::Improve(..) => "Looking for a change",
            Self::RemoveIdle => "Removing idle obstacles",
            Self::LockOutline => "Locking the outline",
            Self::FindHardestEdit => "Finishing the what-if map",
            Self::TraceSolution(_) => "Tracing the solution",
            Self::Copy { .. } | Self::CopyAs { .. } => "Copying",
            Self::Paste { .. } => "Reading",
        }
    }

    /// `findings` are of the same puzzle as `board`, but may be from before its last locks.
    pub(super) fn run(self, board: &Board, findings: &Findings, budget: &Budget) -> Done {
        self.try_to_run(board, findings, budget).unwrap_or_else(|why| Done::Failed(why.to_string()))
    }

    fn try_to_run(
        self,
        board: &Board,
        findings: &Findings,
        budget: &Budget,
    ) -> Result<Done, Box<dyn std::error::Error>> {
        let edited = |label, board| Done::Edited(Edited::Board { label, board, news: None });
        Ok(match self {
            Self::Fill(ink, start) => {
                let mut filled = board.clone();
                ink.fill(&mut filled, start, budget)?;
                edited("fill", filled)
            }
            Self::Aim(target) => edited("choice of the target", aim_at(board, target, findings, budget)?),
            Self::Deal(deal) => Done::Dealt(deal.run(budget)?),
            Self::Reshape(reshape) => edited(reshape.label(), reshape.apply(board)?),
            Self::Turn(floating, turn) => Done::Edited(Edited::Selection {
                label: Reshape::Orient(turn).label(),
                floating: floating.oriented(turn),
            }),
            Self::Improve(aim, selection) => {
                let allowed = |cell| selection.is_none_or(|selection| selection.contains(cell));
                Done::Edited(Edited::Improvement(improve(board, aim, &allowed, &budget.within(IMPROVE_TIME))?))
            }
            Self::RemoveIdle => {
                let swept = remove_idle(board, findings, budget)?;
                let obstacles = |board: &Board| board.grid().count(|tile| tile.is(Terrain::Obstacle));
                let news = format!("Removed {}", plural(obstacles(board) - obstacles(&swept), "idle obstacle"));
                Done::Edited(Edited::Board { label: "remove idle obstacles", board: swept, news: Some(news) })
            }
            Self::LockOutline => lock_outline(board),
            Self::FindHardestEdit => hardest_edit(findings, budget)?,
            Self::TraceSolution(index) => {
                findings.work_out(Topic::Figures, budget)?;
                let path = findings.figures().and_then(|figures| figures.solutions.nth(index));
                Done::Solution(index, Arc::new(Route::new(path.ok_or("there is no such solution")?, board.size())))
            }
            Self::Copy { clip, is_part, cuts } => Done::Copied { copied: Clipboard::copy(clip, is_part), cuts },
            Self::CopyAs { board, target, look } => {
                Done::Rendered(target.render(&board, &look, budget).map_err(|error| error.to_string()))
            }
            Self::Paste { text, clipboard, known, as_board } => {
                Done::Pasted { pasted: clipboard.paste(text, &known), as_board }
            }
        })
    }
}

fn lock_outline(board: &Board) -> Done {
    let outline = outline(board);
    let mut locked = board.clone();
    locked.set_locks(|cell| board.is_locked(cell) || outline.contains(cell));
    match locked.locks().count() - board.locks().count() {
        0 => Done::Failed("no unlocked obstacle is joined to the rim".to_owned()),
        count => {
            let news = Some(format!("Locked {}", plural(count, "cell")));
            Done::Edited(Edited::Board { label: "lock the outline", board: locked, news })
        }
    }
}

fn hardest_edit(findings: &Findings, budget: &Budget) -> Result<Done, Halt> {
    // Another thread may hold the last blocks of the map.
    while !findings.is_settled(Topic::WhatIf) {
        findings.work_out(Topic::WhatIf, budget)?;
        budget.check()?;
        std::thread::yield_now();
    }
    let Some((cell, moves)) = findings.what_if().and_then(|map| map.hardest()) else {
        return Ok(Done::Failed("no single obstacle, added or removed, adds moves".to_owned()));
    };
    let is_obstacle = findings.board.terrain(cell) == Terrain::Obstacle;
    let edit = if is_obstacle { "Without the obstacle" } else { "With an obstacle" };
    Ok(Done::Hardest(cell, format!("{edit} at {cell}: {}", plural(moves, "move"))))
}
