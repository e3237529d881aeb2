//! When each command can be used, and which are switched on.

use super::command::Mode;
use super::{Command, Document, Editor, Play, Rule};
use crate::analysis::Topic;
use crate::generate::improve::Aim;

impl Editor {
    pub fn mode(&self) -> Mode {
        match (&self.play, &self.lesson) {
            (Some(_), _) => Mode::Playing,
            (None, Some(_)) => Mode::Teaching,
            (None, None) => Mode::Editing,
        }
    }

    pub fn can_run(&self, command: Command) -> bool {
        self.can_run_on(self.document(), command)
    }

    pub(super) fn can_run_on(&self, document: &Document, command: Command) -> bool {
        let Document { editing, live, .. } = document;
        let board = document.board();
        let findings = document.findings();
        let is_alone = board.lack().is_none() && findings.is_simple();
        let library = self.library();
        if let Some(is_allowed) = self.practice().and_then(|practice| practice.allows(command)) {
            return is_allowed;
        }
        command.applies(self.mode())
            && (!self.shows_overview || command.works_in_overview())
            && match command {
                Command::SaveAll => self.documents().iter().any(Document::is_unsaved),
                Command::CloseFolder => self.library().folder().is_some(),
                Command::Rename => document.path().is_some(),
                Command::NextTab | Command::PreviousTab | Command::CompareWithTab => self.documents().len() > 1,
                Command::ReopenTab => self.workspace.tabs.can_reopen(),
                Command::CompareWithSaved => document.source().is_some(),
                Command::NewLevel => library.pack().is_some() || library.folder().is_none(),
                Command::NamePack => library.pack().is_some(),
                Command::RenameLevel | Command::DeleteLevel | Command::MoveLevelUp | Command::MoveLevelDown => {
                    self.open_level().is_some()
                }
                Command::PlayPack | Command::ExportPack => library.count() > 0,
                Command::UndoInPack => library.step_label(true).is_some(),
                Command::RedoInPack => library.step_label(false).is_some(),
                Command::Undo | Command::Redo => self.step_label(document, command == Command::Undo).is_some(),
                Command::Cut | Command::Crop | Command::MoveSelection(_) => editing.selected_area().is_some(),
                Command::InvertSelection => editing.selection().is_some(),
                Command::Delete => editing.selection().is_some() || editing.shown_cursor().is_some(),
                Command::NextMove | Command::PreviousMove => {
                    document.route().is_some_and(|route| route.move_count() > 0)
                }
                Command::NextSolution | Command::PreviousSolution => {
                    findings.figures().is_some_and(|figures| figures.solutions.count() > 1)
                }
                Command::GoToHardestEdit => is_alone || findings.solution().is_some(),
                Command::RemoveIdle => board.lack().is_none(),
                Command::Improve(Aim::FarthestGoal) => board.pieces().robot.is_some(),
                Command::Improve(_) => board.lack().is_none() && !matches!(findings.solution(), Some(None)),
                Command::UnlockAll => !board.locks().is_empty(),
                Command::PlayWaves | Command::StepThroughSearch => board.pieces().robot.is_some(),
                Command::StopSearch => {
                    !findings.is_simple() && !findings.is_settled(Topic::Solution) && live.gave_up().is_none()
                }
                Command::KeepGoing => live.can_keep_going(),
                Command::TogglePlay => self.play.is_some() || board.lack().is_none(),
                Command::NextRobot | Command::MakeTheRobot => board.has_helpers(),
                Command::Robots => board.pieces().robot.is_some() || board.has_helpers(),
                Command::TogglePractice => self.practice.is_some() || document.queue.is_idle(),
                Command::DealAnother => false,
                Command::NextRound => {
                    let is_solved = self.play().is_some_and(Play::is_won) || document.route().is_some();
                    is_solved && board.allows_next_round().is_ok() && self.tour.is_none() && self.lesson.is_none()
                }
                Command::PlaySolution => findings.route().is_some(),
                Command::GoOn => {
                    let has_next = || library.neighbour(document.source().as_ref(), 1).is_some();
                    self.play().is_some_and(Play::is_won)
                        && (self.tour.is_some() || self.goes_round_by_round() || has_next())
                }
                _ => true,
            }
    }

    /// What an undo, or else a redo, would take back or do again.
    pub fn step_label<'a>(&'a self, document: &'a Document, is_undo: bool) -> Option<&'a str> {
        let buffer = document.editing.buffer();
        match (self.undoes_pack(is_undo), is_undo) {
            (true, _) => self.library().step_label(is_undo),
            (false, true) => buffer.undo_label(),
            (false, false) => buffer.redo_label(),
        }
    }

    /// For a command that picks or switches something: whether that is on.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        Some(match command {
            Command::UseTool(tool) => self.toolbox.tool == tool,
            Command::UseBrush(brush) => self.toolbox.brush.kind() == brush,
            Command::UseSymmetry(symmetry) => self.toolbox.symmetry == symmetry,
            Command::SetRule(rule) => Rule::of(&self.board().setup).contains(&rule),
            Command::ToggleAllBrushes => self.prefs().shows_all_brushes,
            Command::TogglePanel(panel) => !self.is_folded(panel),
            Command::ToggleFullScreen => self.screen.is_full,
            Command::TogglePractice => self.practice.is_some(),
            Command::ToggleOverview => self.shows_overview,
            Command::ToggleWarning => self.prefs().warns_when_lost,
            Command::ToggleLayer(layer) => self.prefs().layers.has(layer),
            Command::SetTheme(theme) => self.prefs().theme == theme,
            _ => return None,
        })
    }
}
