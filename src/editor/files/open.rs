//! Bringing boards into tabs.

use std::path::{Path, PathBuf};

use super::arrival::Fetched;
use crate::board::Board;
use crate::editor::document::Request;
use crate::editor::import::{KnownLegends, LegendForm, Reason};
use crate::editor::library::Change;
use crate::editor::prefs::Arrangement;
use crate::editor::prompt::Question;
use crate::editor::tabs::Placement;
use crate::editor::workspace::Workspace;
use crate::editor::{Command, Document, Source, file_name};
use crate::format::{Format, Refusal};
use crate::storage;
use crate::storage::pack::Pack;

#[derive(Debug)]
pub enum Open {
    One(Source, Placement),
    /// A copy of a file, made beside it, with the original's unsaved changes.
    Copy {
        file: PathBuf,
        changed: Option<Box<Board>>,
    },
    /// A level that has been added to the pack, if it has a file.
    Added(PathBuf),
    /// A level that is to have this name, and be saved with it unless it has other changes.
    Renamed {
        file: PathBuf,
        name: String,
    },
    /// The file that the window was started on, in place of the sample.
    First(PathBuf),
    /// The boards that were open the last time, likewise.
    AtStart(Arrangement),
    WithLegend(Box<LegendForm>),
}

pub(super) enum Arrived {
    Sample(usize, Board),
    Fetched(Fetched),
}

/// Each with its name.
pub(super) type Opened = Vec<(String, Result<Arrived, Refusal>)>;

impl Open {
    /// The board of the list that it will show.
    pub(super) fn source(&self) -> Option<Source> {
        match self {
            Self::One(source, _) => Some(source.clone()),
            Self::Added(file) | Self::Renamed { file, .. } => Some(Source::File(file.clone())),
            _ => None,
        }
    }

    pub(super) fn run(&self, known: &KnownLegends) -> Opened {
        let fetch = |source: &Source| {
            let arrived = match source {
                Source::File(path) => Fetched::file(path, None, known).map(Arrived::Fetched),
                Source::Sample(index) => source.read(known).map(|reading| Arrived::Sample(*index, reading.board)),
            };
            (source.name(), arrived)
        };
        match self {
            Self::One(source, _) => vec![fetch(source)],
            Self::Added(file) if !file.exists() => Vec::new(),
            Self::First(file) | Self::Added(file) | Self::Renamed { file, .. } => {
                vec![fetch(&Source::File(file.clone()))]
            }
            Self::AtStart(arrangement) => arrangement.tabs.iter().map(fetch).collect(),
            Self::Copy { file, .. } => vec![match duplicate(file) {
                Ok(copy) => fetch(&Source::File(copy)),
                Err(error) => (file_name(file), Err(Refusal::new(storage::explain(&error)))),
            }],
            Self::WithLegend(form) => {
                let name = form.file.as_deref().map_or("the pasted text".to_owned(), file_name);
                vec![(name, Ok(Arrived::Fetched(Fetched::under(form))))]
            }
        }
    }

    pub(super) fn finish(self, opened: Opened, workspace: &mut Workspace) {
        let (placement, verb) = match self {
            Self::AtStart(arrangement) => return arrange(opened, &arrangement, workspace),
            Self::One(_, placement) => (placement, "open"),
            Self::First(_) | Self::Added(_) | Self::Renamed { .. } => (Placement::BrowsingTab, "open"),
            Self::Copy { .. } => (Placement::OwnTab, "duplicate"),
            Self::WithLegend(_) => (Placement::OwnTab, "read"),
        };
        for (name, arrived) in opened {
            let failure = format!("Could not {verb} {name}");
            match arrived {
                Ok(Arrived::Sample(index, board)) => {
                    workspace.notices.clear();
                    if !workspace.tabs.go_to(&Source::Sample(index), placement) {
                        workspace.tabs.add(Document::sample(index, board), placement);
                    }
                }
                Ok(Arrived::Fetched(fetched)) => {
                    let reason = if let Self::WithLegend(form) = &self { form.reason } else { Reason::NotRecognised };
                    if fetched.open(placement, reason, &failure, workspace) {
                        self.follow_up(&name, &fetched, placement, workspace);
                    }
                }
                Err(refusal) => workspace.prompts.ask(Question::refusal(failure, refusal)),
            }
        }
    }

    /// What is left to do once the board is shown.
    fn follow_up(&self, name: &str, fetched: &Fetched, placement: Placement, workspace: &mut Workspace) {
        let Workspace { tabs, prefs, notices, library, .. } = workspace;
        if let Some((origin, _)) = &fetched.file {
            prefs.remember(&origin.path);
        }
        if placement == Placement::OwnTab || matches!(self, Self::First(_)) {
            tabs.pin(tabs.active().id());
        }
        match self {
            Self::Copy { file, changed } => {
                if let Some(board) = changed {
                    tabs.active_mut().editing.replace("unsaved changes", Board::clone(board));
                }
                notices.tell(format_args!("Copied {} to {name}", file_name(file)));
                library.refresh();
            }
            Self::WithLegend(form) => {
                // The next file is first read with no legend, and may then show only the cells that this one did.
                let cells = [fetched.attempt.cells(), form.cells.to_vec()].concat();
                prefs.legends.remember(&cells, &form.options);
            }
            Self::Renamed { name, .. } => {
                let document = tabs.active_mut();
                let is_own_file = document.path().is_some_and(|path| Format::of(path) == Format::Ron);
                if is_own_file && !document.is_unsaved() {
                    document.queue.push(Request::Command(Command::Save));
                }
                document.editing.change("name", |board| board.setup.name = name.trim().into());
            }
            Self::One(..) | Self::Added(_) | Self::First(_) | Self::AtStart(_) => {}
        }
    }
}

/// In a pack that has an order of its own, the copy comes after its original.
fn duplicate(file: &Path) -> std::io::Result<PathBuf> {
    let copy = storage::duplicate(file)?;
    if let Some(mut pack) = file.parent().and_then(|folder| Pack::read(folder).ok()).filter(Pack::has_an_order) {
        Change::Move { file: copy.clone(), after: Some(file.to_owned()) }.apply(&mut pack);
        // If that fails, the copy is there all the same, among the last levels.
        let _ = pack.save();
    }
    Ok(copy)
}

fn arrange(opened: Opened, arrangement: &Arrangement, workspace: &mut Workspace) {
    let Workspace { tabs, notices, watcher, .. } = workspace;
    let mut sample = tabs.browsing().map(Document::id);
    let mut lost = Vec::new();
    for (name, arrived) in opened {
        let documents = arrived.and_then(|arrived| match arrived {
            Arrived::Sample(index, board) => Ok(vec![Document::sample(index, board)]),
            Arrived::Fetched(fetched) => {
                let boards = fetched.attempt.boards()?.into_iter();
                Ok(boards.map(|(reading, import)| fetched.document(reading, import, watcher)).collect())
            }
        });
        if let Err(refusal) = &documents {
            lost.push(format!("{name} ({refusal})"));
        }
        for document in documents.into_iter().flatten() {
            let id = document.id();
            let is_browsed = arrangement.browsing.is_some() && arrangement.browsing == document.source();
            tabs.add_in_place_of(sample.take(), document);
            if is_browsed {
                tabs.browse_in(id);
            }
        }
    }
    if let Some(id) = arrangement.active.as_ref().and_then(|source| tabs.showing(source)).map(Document::id) {
        tabs.activate(id);
    }
    if !lost.is_empty() {
        notices.warn(format_args!("could not reopen {}", lost.join(", ")));
    }
}
