//! Boards that have been read, on their way into tabs.

use std::path::Path;
use std::sync::Arc;

use crate::editor::document::Buffer;
use crate::editor::import::{Attempt, Import, KnownLegends, LegendForm, Reason};
use crate::editor::prompt::Question;
use crate::editor::tabs::Placement;
use crate::editor::workspace::Workspace;
use crate::editor::{Document, Form};
use crate::format::{ReadOptions, Reading, Refusal};
use crate::storage::recovery::Origin;
use crate::storage::{self, Content, Stamp, Watcher};

/// A file, a sample or the clipboard's text, as it was read.
#[derive(Debug)]
pub struct Fetched {
    pub attempt: Attempt,
    pub file: Option<(Origin, Stamp)>,
}

impl Fetched {
    /// With no `options`, under any legend that is known for its cells.
    pub fn file(path: &Path, options: Option<ReadOptions>, known: &KnownLegends) -> Result<Self, Refusal> {
        // Taken first, so that a change during the reading is noticed.
        let stamp = storage::stamp(path);
        let content = Content::of_file(path)?;
        let fingerprint = Some(content.fingerprint());
        let attempt = match options {
            Some(options) => Attempt::new(Arc::new(content), options),
            None => Attempt::recalling(content, known),
        };
        let has_comments = attempt.result.iter().flatten().any(|reading| reading.has_comments);
        Ok(Self { attempt, file: Some((Origin { path: path.to_owned(), fingerprint, has_comments }, stamp)) })
    }

    /// Reads what the form showed. If its file has changed since, the watcher finds that.
    pub fn under(form: &LegendForm) -> Self {
        let fingerprint = Some(form.content.fingerprint());
        let file = form.file.clone().map(|path| (Origin { path, fingerprint, has_comments: false }, None));
        Self { attempt: Attempt::new(Arc::clone(&form.content), form.options.clone()), file }
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(origin, _)| &*origin.path)
    }

    pub fn document(&self, reading: Reading, import: Option<Import>, watcher: &Watcher) -> Document {
        let buffer = if self.file.is_some() { Buffer::new } else { Buffer::unsaved };
        let mut document = Document::new(buffer(reading.board));
        self.attach(&mut document, import, watcher);
        document
    }

    /// Makes this the file and the reading that `document` is from.
    pub fn attach(&self, document: &mut Document, import: Option<Import>, watcher: &Watcher) {
        document.import = import;
        if let Some((origin, stamp)) = &self.file {
            document.set_file(origin.clone(), watcher.watch(&origin.path, *stamp));
        }
    }

    /// Whether `document` is the board at `index` of what was read.
    fn is_in(&self, document: &Document, index: usize) -> bool {
        let import = document.import.as_ref();
        let is_same_text = import.is_some_and(|import| Arc::ptr_eq(&import.content, &self.attempt.content));
        (is_same_text || (self.path().is_some() && document.path() == self.path())) && document.part() == index
    }

    /// Gives each board a tab and shows the first. For a refusal it asks for a legend, or else says `failure`.
    ///
    /// A board that has a tab keeps it, and is replaced there only to change its legend. Returns whether it was read.
    pub fn open(&self, placement: Placement, reason: Reason, failure: &str, workspace: &mut Workspace) -> bool {
        let Workspace { tabs, prompts, notices, watcher, .. } = workspace;
        let boards = match self.attempt.boards() {
            Ok(boards) => boards,
            Err(refusal) => {
                match LegendForm::after(&self.attempt, self.path().map(Path::to_owned), reason) {
                    Some(form) => prompts.open(Form::Legend(form)),
                    None => prompts.ask(Question::refusal(failure, refusal)),
                }
                return false;
            }
        };
        let mut shown = (reason == Reason::Change).then(|| tabs.active().id());
        for (index, (reading, import)) in boards.into_iter().enumerate() {
            match (index, import.is_some() || self.file.is_none()) {
                // The strip has what each cell was taken for.
                (0, true) => {
                    notices.tell(format_args!("Read as {}", reading.read_as.split(';').next().unwrap_or_default()))
                }
                (0, false) => notices.clear(),
                _ => {}
            }
            let id = match tabs.all_mut().iter_mut().find(|document| self.is_in(document, index)) {
                Some(document) if reason == Reason::Change => {
                    document.editing.replace("legend", reading.board.clone());
                    document.editing.set_saved(self.file.as_ref().map(|_| reading.board));
                    self.attach(document, import, watcher);
                    document.id()
                }
                Some(document) => document.id(),
                None => {
                    let placement = if index == 0 { placement } else { Placement::OwnTab };
                    tabs.add(self.document(reading, import, watcher), placement);
                    tabs.active().id()
                }
            };
            shown.get_or_insert(id);
        }
        if let Some(id) = shown {
            tabs.activate(id);
        }
        true
    }
}
