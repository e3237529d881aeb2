//! Bringing boards into tabs.

use std::path::{Path, PathBuf};

use crate::board::Board;
use crate::editor::document::Buffer;
use crate::editor::prefs::Arrangement;
use crate::editor::prompt::Question;
use crate::editor::tabs::Placement;
use crate::editor::workspace::Workspace;
use crate::editor::{Document, Source, file_name};
use crate::format::{Format, ReadOptions, Reading, Refusal};
use crate::storage::recovery::Origin;
use crate::storage::{self, Content, Stamp, Watcher};

#[derive(Debug)]
pub enum Open {
    One(Source, Placement),
    /// A copy of a file, made beside it, with the original's unsaved changes.
    Copy {
        file: PathBuf,
        changed: Option<Box<Board>>,
    },
    /// The file that the window was started on, in place of the sample.
    First(PathBuf),
    /// The boards that were open the last time, likewise.
    AtStart(Arrangement),
}

/// A board as it was read.
pub(super) struct Fetched {
    pub reading: Reading,
    pub file: Option<(Origin, Stamp)>,
}

impl Fetched {
    pub fn file(path: &Path) -> Result<Self, Refusal> {
        // Taken first, so that a change during the reading is noticed.
        let stamp = storage::stamp(path);
        let content = Content::of_file(path)?;
        let reading = content.board(&ReadOptions::default())?;
        let fingerprint = content.fingerprint();
        let origin =
            Origin { path: path.to_owned(), fingerprint: Some(fingerprint), has_comments: reading.has_comments };
        Ok(Self { reading, file: Some((origin, stamp)) })
    }

    fn of(source: &Source) -> Result<Self, Refusal> {
        match source {
            Source::File(path) => Self::file(path),
            Source::Sample(_) => source.read().map(|reading| Self { reading, file: None }),
        }
    }

    fn into_document(self, source: &Source, watcher: &Watcher) -> Document {
        let mut document = match source {
            Source::Sample(index) => Document::sample(*index, self.reading.board),
            Source::File(_) => Document::new(Buffer::new(self.reading.board)),
        };
        if let Some((origin, stamp)) = self.file {
            let watch = watcher.watch(&origin.path, stamp);
            document.set_file(origin, watch);
        }
        document
    }
}

pub(super) type Opened = Vec<(Source, Result<Fetched, Refusal>)>;

impl Open {
    pub(super) fn run(&self) -> Opened {
        let fetch = |source: &Source| (source.clone(), Fetched::of(source));
        match self {
            Self::One(source, _) => vec![fetch(source)],
            Self::First(file) => vec![fetch(&Source::File(file.clone()))],
            Self::AtStart(arrangement) => arrangement.tabs.iter().map(fetch).collect(),
            Self::Copy { file, .. } => vec![match storage::duplicate(file) {
                Ok(copy) => fetch(&Source::File(copy)),
                Err(error) => (Source::File(file.clone()), Err(Refusal::new(storage::explain(&error)))),
            }],
        }
    }

    pub(super) fn finish(self, opened: Opened, workspace: &mut Workspace) {
        let (placement, verb) = match self {
            Self::AtStart(arrangement) => return arrange(opened, &arrangement, workspace),
            Self::One(_, placement) => (placement, "open"),
            Self::First(_) => (Placement::BrowsingTab, "open"),
            Self::Copy { .. } => (Placement::OwnTab, "duplicate"),
        };
        for (source, fetched) in opened {
            match fetched {
                Ok(fetched) => self.show(&source, fetched, placement, workspace),
                Err(refusal) => {
                    workspace
                        .prompts
                        .ask(Question::refusal(format_args!("Could not {verb} {}", source.name()), refusal));
                }
            }
        }
    }

    fn show(&self, source: &Source, fetched: Fetched, placement: Placement, workspace: &mut Workspace) {
        announce(source, &fetched, workspace);
        if workspace.tabs.go_to(source, placement) {
            return;
        }
        let mut document = fetched.into_document(source, &workspace.watcher);
        if let Self::Copy { file, changed } = self {
            if let Some(board) = changed {
                document.editing.replace("unsaved changes", Board::clone(board));
            }
            workspace.notices.tell(format_args!("Copied {} to {}", file_name(file), source.name()));
            workspace.library.refresh();
        }
        let id = document.id();
        workspace.tabs.add(document, placement);
        if let Self::First(_) = self {
            workspace.tabs.pin(id);
        }
    }
}

fn announce(source: &Source, fetched: &Fetched, workspace: &mut Workspace) {
    if let Source::File(path) = source {
        workspace.prefs.remember(path);
    }
    match fetched.reading.format {
        Format::Ron => workspace.notices.clear(),
        _ => workspace.notices.tell(format_args!("Read as {}", fetched.reading.read_as)),
    }
}

fn arrange(opened: Opened, arrangement: &Arrangement, workspace: &mut Workspace) {
    let Workspace { tabs, notices, watcher, .. } = workspace;
    let mut sample = tabs.browsing().map(Document::id);
    let mut lost = Vec::new();
    for (source, fetched) in opened {
        match fetched {
            Ok(fetched) => {
                let document = fetched.into_document(&source, watcher);
                let id = document.id();
                tabs.add_in_place_of(sample.take(), document);
                if arrangement.browsing.as_ref() == Some(&source) {
                    tabs.browse_in(id);
                }
            }
            Err(refusal) => lost.push(format!("{} ({refusal})", source.name())),
        }
    }
    if let Some(id) = arrangement.active.as_ref().and_then(|source| tabs.showing(source)).map(Document::id) {
        tabs.activate(id);
    }
    if !lost.is_empty() {
        notices.warn(format_args!("could not reopen {}", lost.join(", ")));
    }
}
