//! What each command does, and when it can be used.

use super::picker::Wanted;
use super::{Command, Editor, Effect, Library, Play, Prompt, Selection, Tool};
use crate::analysis::Topic;
use crate::board::Symmetry;
use crate::generate::improve::Aim;

const ZOOM_STEP: f32 = 1.4;

impl Editor {
    /// Runs a command, after any task that is under way. One that cannot be used does nothing.
    pub fn run(&mut self, command: Command) {
        if command == Command::Cancel && (self.cancel_task() || self.cancel_gesture()) {
            return;
        }
        if matches!(command, Command::Cancel | Command::ZoomIn | Command::ZoomOut | Command::Fit) {
            return self.perform(command);
        }
        self.when_free(move |editor| {
            if editor.can_run(command) {
                if !matches!(command, Command::MoveCursor(_) | Command::ApplyAtCursor) {
                    editor.release();
                    editor.document.close_edit();
                }
                editor.perform(command);
            }
        });
    }

    pub fn can_run(&self, command: Command) -> bool {
        let (board, findings) = (self.board(), self.findings());
        let is_alone = board.ends().is_ok() && !board.has_helpers();
        command.applies(self.play.is_some())
            && match command {
                Command::Undo => self.document.undo_label().is_some(),
                Command::Redo => self.document.redo_label().is_some(),
                Command::Cut | Command::Crop | Command::MoveSelection(_) => self.selected_area().is_some(),
                Command::InvertSelection => self.selection.is_some(),
                Command::Delete => self.selection.is_some() || self.shows_cursor,
                Command::CloseFolder => self.library.folder.is_some(),
                Command::Duplicate | Command::Rename => self.document.file.is_some(),
                Command::ToggleLayer(layer) => layer.works_with_helpers() || !board.has_helpers(),
                Command::NextSolution | Command::PreviousSolution => {
                    findings.figures().is_some_and(|figures| figures.solutions.count() > 1)
                }
                Command::GoToHardestEdit | Command::RemoveIdle | Command::Improve(Aim::FarthestGoal) => is_alone,
                Command::Improve(_) => is_alone && !matches!(findings.solution(), Some(None)),
                Command::PlayWaves => board.pieces().robot.is_some(),
                Command::StopSearch => {
                    board.has_helpers() && !findings.is_settled(Topic::Solution) && self.live.gave_up().is_none()
                }
                Command::KeepGoing => self.live.can_keep_going(),
                Command::TogglePlay => self.play.is_some() || board.ends().is_ok(),
                Command::NextRobot => board.has_helpers(),
                Command::PlaySolution => findings.route().is_some(),
                _ => true,
            }
    }

    /// For a command that picks or switches something: whether that is on.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        Some(match command {
            Command::UseTool(tool) => self.tool == tool,
            Command::UseBrush(brush) => self.brush == brush,
            Command::UseSymmetry(symmetry) => self.symmetry == symmetry,
            Command::SetMovement(movement) => self.board().setup.movement == movement,
            Command::SetFinish(finish) => self.board().setup.finish == finish,
            Command::ToggleLayer(layer) => self.prefs.layers.has(layer),
            Command::SetTheme(theme) => self.prefs.theme == theme,
            _ => return None,
        })
    }

    fn perform(&mut self, command: Command) {
        let size = self.board().size();
        let centre =
            self.focus_point().map_or(self.camera.window.centre(), |point| self.camera.frame(size).point(point));
        match command {
            Command::New => self.open_prompt(Prompt::New { size }),
            Command::NewBoardGame => self.new_board_game(),
            Command::Open => self.choose_and_open(Wanted::Board),
            Command::OpenFolder => self.choose_and_open(Wanted::Folder),
            Command::CloseFolder => self.library = Library::new(None, &self.host.wake),
            Command::NextBoard | Command::PreviousBoard => {
                match self.library.neighbour(self.source.as_ref(), if command == Command::NextBoard { 1 } else { -1 }) {
                    Some(source) => self.open(source),
                    None => self.tell("No more boards that way"),
                }
            }
            Command::Save => self.save(None),
            Command::SaveAs => self.ask_for_path(self.save_as_request(None)),
            Command::SaveAsTyped => self.ask_for_typed_path(self.save_as_request(None)),
            Command::Export => self.open_prompt(Prompt::Export(self.export_form)),
            Command::Duplicate | Command::Rename => match self.document.path().map(ToOwned::to_owned) {
                Some(file) if command == Command::Rename => self.open_prompt(Prompt::rename(&file)),
                file => file.iter().for_each(|file| self.duplicate(file)),
            },
            Command::Quit => self.guard(|editor| {
                editor.safety.close();
                editor.effects.push(Effect::Quit);
            }),

            Command::Undo | Command::Redo => {
                if command == Command::Undo {
                    self.document.undo()
                } else {
                    self.document.redo()
                }
                self.board_changed();
            }
            Command::Cut | Command::Copy => self.copy(command == Command::Cut),
            Command::CopyAs(target) => self.copy_as(target),
            Command::Paste | Command::PasteAsBoard => {
                self.pastes_as_board = command == Command::PasteAsBoard;
                self.effects.push(Effect::AskForPaste);
            }
            Command::Delete => self.delete(),
            Command::SelectAll => self.select(Some(Selection::of(size.area()))),
            Command::InvertSelection => {
                self.select(self.selection.map(|old| Selection { is_inverted: !old.is_inverted, ..old }))
            }
            Command::Cancel => self.cancel(),
            Command::Orient(turn) => self.orient(turn),
            Command::MoveSelection(dir) => self.move_selection(dir),

            Command::UseTool(tool) => self.tool = tool,
            Command::UseBrush(brush) => {
                self.brush = brush;
                self.tool =
                    if matches!(self.tool, Tool::Eraser | Tool::Select | Tool::Pick) { Tool::Brush } else { self.tool };
            }
            Command::UseSymmetry(symmetry) => self.symmetry = symmetry,
            Command::NextSymmetry => self.symmetry = Symmetry::ALL[(self.symmetry as usize + 1) % Symmetry::ALL.len()],
            Command::MoveCursor(dir) => self.move_cursor(dir),
            Command::ExtendSelection(dir) => self.extend_selection(dir),
            Command::ApplyAtCursor if self.shows_cursor => self.apply_at_cursor(),
            Command::ApplyAtCursor => self.shows_cursor = true,
            Command::ToggleWall(dir) => self.toggle_wall(dir),

            Command::Properties => {
                let setup = self.board().setup.clone();
                self.open_prompt(Prompt::Properties { name: setup.name.to_string(), notes: setup.notes.to_string() });
            }
            Command::Resize => self.open_prompt(Prompt::Resize { size, anchors: Default::default() }),
            Command::Crop => self.crop(),
            Command::InsertLine(side) => self.insert_line(side),
            Command::DeleteLines(axis) => self.delete_lines(axis),
            Command::SetMovement(movement) => self.change("movement", |board| board.setup.movement = movement),
            Command::SetFinish(finish) => self.change("finish", |board| board.setup.finish = finish),
            Command::RemoveIdle => self.remove_idle(),

            Command::ToggleLayer(layer) => self.prefs.layers.toggle(layer),
            Command::NextSolution => self.step_solution(1),
            Command::PreviousSolution => self.step_solution(-1),
            Command::GoToHardestEdit => self.go_to_hardest_edit(),
            Command::PlayWaves => self.toggle_waves(),
            Command::ZoomIn => self.camera.zoom(size, ZOOM_STEP, centre),
            Command::ZoomOut => self.camera.zoom(size, ZOOM_STEP.recip(), centre),
            Command::Fit => self.camera.fit(),
            Command::SetTheme(theme) => self.prefs.theme = theme,

            Command::Generate => self.open_prompt(Prompt::Generate),
            Command::Improve(aim) => self.improve(aim),
            Command::StopSearch => self.live.stop_search(),
            Command::KeepGoing => self.live.keep_going(),

            Command::TogglePlay => self.play = self.play.is_none().then(|| Play::new(self.board()).ok()).flatten(),
            Command::Slide(_)
            | Command::NextRobot
            | Command::TakeBack
            | Command::Restart
            | Command::Hint
            | Command::PlaySolution => {
                self.perform_in_play(command);
            }

            Command::Palette => self.open_prompt(Prompt::Palette { query: String::new(), highlighted: 0 }),
            Command::Shortcuts => self.open_prompt(Prompt::Shortcuts),
        }
    }

    fn perform_in_play(&mut self, command: Command) {
        let (solution, size) = (self.route().map(|route| route.path.clone()), self.board().size());
        let Some(play) = &mut self.play else { return };
        match (command, solution) {
            (Command::Slide(dir), _) => play.slide(dir),
            (Command::NextRobot, _) => play.next_robot(),
            (Command::TakeBack, _) => play.take_back(),
            (Command::Hint, _) => play.wants_hint = true,
            (Command::PlaySolution, Some(path)) => play.play_back(path),
            _ => play.restart(),
        }
        self.camera.follow(size, play.robots()[play.chosen]);
    }

    /// Escape puts away one thing at a time.
    fn cancel(&mut self) {
        if self.play.take().is_some() {
            return;
        }
        if self.insight.wave.front.take().is_some() {
            self.insight.playing = None;
        } else if self.selection.is_some() {
            self.select(None);
        } else {
            (self.shows_cursor, self.improvement, self.notice) = (false, None, None);
        }
    }
}
