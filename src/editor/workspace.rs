//! What is open, and what the user is being told: all that work on files can change.

use std::path::Path;

use super::game::Shelf;
use super::jobs::{Crash, Jobs};
use super::library::Library;
use super::notice::Notices;
use super::prefs::Arrangement;
use super::prompt::{Prompts, Question};
use super::tabs::Tabs;
use super::{Document, Prefs, Source};
use crate::storage::Watcher;

/// What the editor asks of its window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    CopyText(String),
    /// Width and height, and premultiplied RGBA.
    CopyImage([usize; 2], Vec<u8>),
    /// The window answers with the clipboard's text, and with `as_board` as it is here.
    AskForPaste {
        as_board: bool,
    },
    Quit,
}

pub struct Workspace {
    pub tabs: Tabs,
    pub library: Library,
    pub shelf: Shelf,
    pub prefs: Prefs,
    pub prompts: Prompts,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    pub jobs: Jobs,
    pub watcher: Watcher,
}

impl Workspace {
    /// Lists a folder, or else the samples.
    pub fn list(&mut self, folder: Option<&Path>) {
        self.library = Library::new(folder, &self.watcher);
    }

    /// What is open, for the next start. A path that is not Unicode cannot be stored.
    pub fn arrangement(&self) -> Arrangement {
        let source = |document: &Document| {
            document.source().filter(|source| !matches!(source, Source::File(path) if path.to_str().is_none()))
        };
        Arrangement {
            folder: self.library.folder().filter(|folder| folder.to_str().is_some()).map(Path::to_owned),
            tabs: self.tabs.all().iter().filter_map(source).collect(),
            active: source(self.tabs.active()),
            browsing: self.tabs.browsing().and_then(source),
        }
    }

    pub fn report(&mut self, crash: &Crash) {
        let text = format!("Some background work failed: {crash}.\nYour boards are unharmed, and can be saved.");
        self.prompts.ask(Question::failure("Something went wrong", text));
    }
}
