//! Asking for a path: by the system's dialog, or where there is none, by typing.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::editor::jobs::{Job, Lane, PATIENCE};
use crate::editor::prompt::{Action, PackOrder, PathPurpose, Question};
use crate::editor::workspace::Workspace;
use crate::editor::{Document, DocumentId, Form, file_name};
use crate::storage::{Replace, stem_for};

/// What kind of path is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Board,
    Folder,
    /// A folder to fill, with a name for a new one.
    NewFolder(String),
    /// A file to write, with its extension and a name to start from.
    NewFile {
        extension: &'static str,
        name: String,
    },
}

/// What a system's dialog is asked.
#[derive(Clone, Debug)]
pub struct Dialog {
    pub title: &'static str,
    pub wanted: Wanted,
    pub folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    Path(PathBuf),
    Cancelled,
    /// The system has no dialog to show.
    NoDialog,
}

/// Shows a dialog and waits for it. It is called on a thread of its own.
pub type Picker = Arc<dyn Fn(&Dialog) -> Picked + Send + Sync>;

/// Where an export was put, and which pack was open. Another pack's exports belong elsewhere.
struct LastExport {
    folder: PathBuf,
    pack: Option<PathBuf>,
}

fn is_export(purpose: &PathPurpose) -> bool {
    matches!(purpose, PathPurpose::Export { .. } | PathPurpose::ExportPack(_))
}

impl Dialog {
    fn new(purpose: &PathPurpose, last_export: Option<&LastExport>, workspace: &Workspace) -> Self {
        let named = match *purpose {
            PathPurpose::SaveAs(document) | PathPurpose::Export { document, .. } => workspace.tabs.get(document),
            PathPurpose::OpenBoard | PathPurpose::OpenFolder | PathPurpose::NewPack | PathPurpose::ExportPack(_) => {
                None
            }
        };
        let document = named.unwrap_or(workspace.tabs.active());
        let new_file = |extension| Wanted::NewFile { extension, name: format!("{}.{extension}", file_stem(document)) };
        let (title, wanted) = match purpose {
            PathPurpose::OpenBoard => ("Open", Wanted::Board),
            PathPurpose::OpenFolder => ("Open folder", Wanted::Folder),
            PathPurpose::NewPack => ("Choose a folder for the pack", Wanted::NewFolder("levels".to_owned())),
            PathPurpose::SaveAs(_) => ("Save as", new_file("ron")),
            PathPurpose::Export { target, .. } => ("Export", new_file(target.extension())),
            PathPurpose::ExportPack(order) => ("Export", for_the_pack(order)),
        };
        let is_of_the_pack = matches!(purpose, PathPurpose::ExportPack(_) | PathPurpose::NewPack);
        let own_folder = document.path().and_then(Path::parent).filter(|_| !is_of_the_pack);
        let pack = workspace.library.folder();
        let as_before = last_export.filter(|last| is_export(purpose) && last.pack.as_deref() == pack);
        let beside = as_before.map(|last| &*last.folder).or(own_folder).or(pack);
        // An export among the levels could pass for one.
        let outside =
            beside.filter(|_| (is_of_the_pack || is_export(purpose)) && beside == pack).and_then(Path::parent);
        let folder = outside.or(beside).map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned);
        Self { title, wanted, folder }
    }
}

/// That of the document's file, or else one made from the board's name.
fn file_stem(document: &Document) -> String {
    let own = document.path().and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
    own.unwrap_or_else(|| stem_for(&document.board().setup.name))
}

fn for_the_pack(order: &PackOrder) -> Wanted {
    let stem = stem_for(&order.name);
    match order.choices.whole.map(|target| target.extension()) {
        Some(extension) => Wanted::NewFile { extension, name: format!("{stem}.{extension}") },
        None => Wanted::NewFolder(format!("{stem}-{}", order.choices.each.target.extension())),
    }
}

/// What came of asking.
pub(super) enum Choice {
    Path(PathPurpose, PathBuf, Replace),
    Cancelled,
}

/// Asks for one path at a time. Nothing but the dialog's own answer ends a request.
pub(super) struct PathAsker {
    picker: Picker,
    waiting: VecDeque<PathPurpose>,
    asked: Option<(PathPurpose, Dialog)>,
    /// `None` while the path is being typed.
    system_dialog: Option<Job<Picked>>,
    last_export: Option<LastExport>,
}

impl PathAsker {
    pub fn new(picker: Picker) -> Self {
        Self { picker, waiting: VecDeque::new(), asked: None, system_dialog: None, last_export: None }
    }

    fn purposes(&self) -> impl Iterator<Item = &PathPurpose> {
        self.asked.iter().map(|(purpose, _)| purpose).chain(&self.waiting)
    }

    /// The documents that are waiting for a path to be saved to.
    pub fn saving(&self) -> impl Iterator<Item = DocumentId> {
        self.purposes().filter_map(|purpose| if let PathPurpose::SaveAs(id) = purpose { Some(*id) } else { None })
    }

    pub fn has_dialog_open(&self) -> bool {
        self.system_dialog.is_some()
    }

    pub fn ask(&mut self, purpose: PathPurpose) {
        let is_asked = match purpose {
            PathPurpose::SaveAs(document) => self.saving().any(|other| other == document),
            PathPurpose::Export { .. } | PathPurpose::ExportPack(_) => false,
            PathPurpose::OpenBoard | PathPurpose::OpenFolder | PathPurpose::NewPack => self.asked.is_some(),
        };
        if !is_asked {
            self.waiting.push_back(purpose);
        }
    }

    /// Has the path typed, in place of any dialog: one that never comes up must not stand in the way of a save.
    pub fn ask_by_typing(&mut self, purpose: PathPurpose, workspace: &mut Workspace) {
        self.system_dialog = None;
        let dialog = Dialog::new(&purpose, self.last_export.as_ref(), workspace);
        self.asked = Some((purpose, dialog));
        self.open_form(workspace);
    }

    fn open_form(&self, workspace: &mut Workspace) {
        let Some((_, Dialog { title, wanted, folder })) = &self.asked else { return };
        let name = if let Wanted::NewFile { name, .. } | Wanted::NewFolder(name) = wanted { name } else { "" };
        workspace.prompts.open(Form::Path { title, text: folder.join(name).to_string_lossy().into_owned() });
    }

    pub fn advance(&mut self, workspace: &mut Workspace) -> Option<Choice> {
        if self.asked.is_none() && workspace.prompts.is_empty() {
            let purpose = self.waiting.pop_front()?;
            let dialog = Dialog::new(&purpose, self.last_export.as_ref(), workspace);
            // The dialog does not say which board it is for.
            if let PathPurpose::SaveAs(document) = purpose {
                workspace.tabs.activate(document);
            }
            self.asked = Some((purpose, dialog.clone()));
            let picker = Arc::clone(&self.picker);
            self.system_dialog = Some(workspace.jobs.start(Lane::Dialog, move |_| picker(&dialog)));
        }
        match Job::finish(&mut self.system_dialog, PATIENCE)? {
            Ok(Picked::Path(path)) => self.take_path(path, true, workspace),
            Ok(Picked::NoDialog) => {
                self.open_form(workspace);
                None
            }
            Ok(Picked::Cancelled) => {
                if let Some((_, Dialog { wanted: Wanted::NewFile { .. }, .. })) = self.asked {
                    workspace
                        .notices
                        .warn("nothing was written. If no dialog came up, use File > Save to a typed path");
                }
                Some(self.cancel())
            }
            Err(crash) => {
                workspace.report(&crash);
                Some(self.cancel())
            }
        }
    }

    pub fn cancel(&mut self) -> Choice {
        self.asked = None;
        Choice::Cancelled
    }

    /// Takes a path as people type or paste it: in quotes, from `~`, or from the dialog's folder.
    pub fn take_typed(&mut self, text: String, workspace: &mut Workspace) -> Option<Choice> {
        let (_, dialog) = self.asked.as_ref()?;
        let typed = Path::new(text.trim().trim_matches(['"', '\'']));
        let from_home = typed.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = from_home.unwrap_or_else(|| dialog.folder.join(typed));
        if path.is_dir() && matches!(dialog.wanted, Wanted::NewFile { .. }) {
            workspace
                .prompts
                .ask(Question::failure("A file needs a name", format_args!("{} is a folder", path.display())));
            workspace.prompts.open(Form::Path { title: dialog.title, text });
            return None;
        }
        self.take_path(path, false, workspace)
    }

    /// A system's dialog has asked about replacing the name that it gives, but not one with an extension added.
    fn take_path(&mut self, mut path: PathBuf, mut was_asked: bool, workspace: &mut Workspace) -> Option<Choice> {
        let (purpose, dialog) = self.asked.take()?;
        if let Some(folder) = path.parent().filter(|folder| is_export(&purpose) && folder.is_dir()) {
            let pack = workspace.library.folder().map(Path::to_owned);
            self.last_export = Some(LastExport { folder: folder.to_owned(), pack });
        }
        let Wanted::NewFile { extension, .. } = dialog.wanted else {
            return Some(Choice::Path(purpose, path, Replace::Never));
        };
        if !path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension)) {
            path.add_extension(extension);
            was_asked = false;
        }
        match (path.exists(), was_asked) {
            (false, _) => Some(Choice::Path(purpose, path, Replace::Never)),
            (true, true) => Some(Choice::Path(purpose, path, Replace::Allowed)),
            (true, false) => {
                let question =
                    Question::new(format_args!("Replace {}?", file_name(&path)), "A file of that name exists.")
                        .answer("Choose another name", Action::AskForPath(purpose.clone()))
                        .answer("Replace", Action::Replace(purpose, path));
                workspace.prompts.ask(question.or_cancel());
                None
            }
        }
    }
}
