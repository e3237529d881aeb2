//! What the user does to the pack: which change each wish comes to, and what is then on show.

use std::path::{Path, PathBuf};

use super::files::{self, Open};
use super::library::{Change, Kept};
use super::prompt::{PackForm, PackOrder, PathPurpose, Question};
use super::tabs::Placement;
use super::{Command, Editor, Form, LevelInput, Source};
use crate::board::{Board, Setup};
use crate::export::Look;
use crate::format::ron;
use crate::picture::Wave;

impl Editor {
    /// The file of the board on show, if it is a level of the pack.
    pub fn open_level(&self) -> Option<PathBuf> {
        let Source::File(file) = self.files.last_to_open().or(self.document().source())? else { return None };
        self.library().pack()?.place_of(&file).map(|_| file)
    }

    /// What a level is called. One that is open goes by the name that it has there.
    pub fn level_title(&self, source: &Source) -> String {
        match (self.workspace.tabs.showing(source), self.library().row_of(source)) {
            (Some(document), _) => source.title(&document.board().setup.name),
            (None, Some(row)) => row.listing.title(),
            (None, None) => source.name(),
        }
    }

    /// A command that acts on the open level.
    pub(super) fn change_open_level(&mut self, command: Command) {
        let level = self.open_level();
        let place = level.as_ref().and_then(|file| self.library().pack()?.place_of(file));
        let input = match (command, place) {
            (Command::NewLevel, None) => {
                let last = self.library().pack().and_then(|pack| pack.levels.last());
                return self.add_level(last.map(|level| level.path.clone()));
            }
            (Command::NewLevel, _) => LevelInput::NewAfter,
            (Command::RenameLevel, _) => LevelInput::Rename,
            (Command::DeleteLevel, _) => LevelInput::Delete,
            (Command::MoveLevelUp, Some(place)) => LevelInput::MoveBefore(place.saturating_sub(1)),
            (Command::MoveLevelDown, Some(place)) => LevelInput::MoveBefore(place + 2),
            _ => return,
        };
        if let Some(file) = level {
            self.change_level(file, input);
        }
    }

    pub(super) fn change_level(&mut self, file: PathBuf, input: LevelInput) {
        let source = Source::File(file.clone());
        let title = self.level_title(&source);
        match input {
            LevelInput::MoveBefore(place) => {
                let Some(pack) = self.library().pack() else { return };
                let after = pack.levels.iter().take(place).next_back().map(|level| level.path.clone());
                self.change_pack(format!("moving {title}"), Change::Move { file, after });
            }
            LevelInput::NewAfter => self.add_level(Some(file)),
            LevelInput::Rename => self.workspace.prompts.open(Form::RenameLevel { file, name: title }),
            LevelInput::Delete => {
                self.change_pack(format!("deleting {title}"), Change::Remove { file, content: Kept::default() });
            }
        }
    }

    /// An empty level with the size and the rules of the board on show.
    fn add_level(&mut self, after: Option<PathBuf>) {
        let mut board = Board::empty(self.board().size());
        board.setup = Setup { notes: "".into(), ..self.board().setup.clone() };
        self.add_as_level(board, after);
    }

    /// Writes `board` to a new file of the pack, and names it by its number.
    pub(super) fn add_as_level(&mut self, mut board: Board, after: Option<PathBuf>) {
        let Some(pack) = self.library().pack() else { return };
        let file = |number: usize| pack.folder.join(format!("level-{number}.ron"));
        // A file of another kind with this stem would pass for the new level's export, and drop out of the pack.
        let is_taken = |stem: &Path| pack.files().any(|other| other.file_stem() == stem.file_stem());
        let number = (pack.levels.len() + 1..).find(|&number| !is_taken(&file(number))).unwrap_or_default();

        let name = format!("Level {number}");
        board.setup.name = name.as_str().into();
        let content = Kept::default();
        content.set(Some(ron::write(&board).into()));
        self.change_pack(format!("adding {name}"), Change::Add { file: file(number), after, content });
    }

    pub(super) fn change_pack(&mut self, label: String, change: Change) {
        if let (Change::Move { .. } | Change::SetName(_), Some(damage)) = (&change, self.library().damage()) {
            let question = Question::refusal("Mend or remove ricochet.pack first", damage.clone());
            return self.workspace.prompts.ask(question);
        }
        let neighbour = self.neighbour_of_open_level();
        if self.workspace.library.change(label, &change, self.workspace.tabs.edits()) {
            self.write_change(change, neighbour);
        }
    }

    pub(super) fn travel_in_pack(&mut self, is_undo: bool) {
        let neighbour = self.neighbour_of_open_level();
        let library = &mut self.workspace.library;
        let Some(label) = library.step_label(is_undo).map(str::to_owned) else { return };
        if let Some(change) = library.travel(is_undo, self.workspace.tabs.edits()) {
            self.write_change(change, neighbour);
        }
        self.workspace.notices.tell(format_args!("{} {label}", if is_undo { "Undid" } else { "Redid" }));
    }

    /// The open level, and the one to show if it goes.
    fn neighbour_of_open_level(&self) -> Option<(PathBuf, Source)> {
        let file = self.open_level()?;
        let source = Source::File(file.clone());
        Some((file, [1, -1].into_iter().find_map(|by| self.library().neighbour(Some(&source), by))?))
    }

    fn write_change(&mut self, change: Change, neighbour: Option<(PathBuf, Source)>) {
        let Self { workspace, files, .. } = self;
        let Some(folder) = workspace.library.folder().map(Path::to_owned) else { return };
        if let (Change::Remove { file, .. }, Some((open, next))) = (&change, neighbour)
            && *file == open
        {
            files.open(Open::One(next, Placement::BrowsingTab), workspace);
        }
        let added = match &change {
            Change::Add { file, .. } => Some(file.clone()),
            _ => None,
        };
        files.arrange(folder, change);
        if let Some(file) = added {
            files.open(Open::Added(file), workspace);
        }
    }

    pub(super) fn export_pack(&mut self, choices: PackForm) {
        self.last_pack_export = choices;
        let library = self.library();
        let name = library.pack().map(|pack| pack.name.clone()).filter(|name| !name.trim().is_empty());
        // What is known of the open board, and how far it is being shown, is of no other level.
        let look = files::look(self.document(), choices.each, self.prefs());
        let order = PackOrder {
            name: name.unwrap_or_else(|| library.title()),
            levels: files::levels_on_show(&self.workspace),
            choices,
            look: Look { known: None, route: None, wave: Wave::default(), ..look },
        };
        self.files.ask_for_path(PathPurpose::ExportPack(Box::new(order)), &mut self.workspace);
    }

    /// Whether Undo and Redo are the pack's: its step came after every edit of a board, or no board is on show.
    pub fn undoes_pack(&self, is_undo: bool) -> bool {
        self.shows_overview || self.library().edits_by_step(is_undo) == Some(self.workspace.tabs.edits())
    }
}
