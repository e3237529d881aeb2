//! What each command and request does: which part it goes to.

use super::compare::{Against, Comparison};
use super::document::{Buffer, Request, Task};
use super::files::{self, ShelfChange};
use super::lesson::{Lesson, Sum};
use super::prompt::{Action, Content, ExportForm, Leaving, PathPurpose};
use super::tabs::Placement;
use super::tools::Reshape;
use super::workspace::Workspace;
use super::{Command, Document, DocumentId, Editor, Effect, Form, Play, Selection};
use crate::board::{Corner, Orientation};
use crate::format::Legend;
use crate::picture::Layer;

const ZOOM_STEP: f32 = 1.4;

impl Editor {
    /// Carries out a request whose turn has come. A command that cannot be used does nothing.
    pub(super) fn carry_out(&mut self, id: DocumentId, request: Request) {
        let Some(document) = self.workspace.tabs.get(id) else { return };
        if matches!(request, Request::Command(command) if !self.can_run_on(document, command)) {
            return;
        }
        let Workspace { tabs, notices, prefs, jobs, .. } = &mut self.workspace;
        let Some(document) = tabs.get_mut(id) else { return };
        let goes_on_dragging = matches!(
            request,
            Request::Command(
                Command::MoveCursor(_)
                    | Command::ApplyAtCursor
                    | Command::Cancel
                    | Command::ZoomIn
                    | Command::ZoomOut
                    | Command::Fit
            )
        );
        if matches!(
            request,
            Request::Command(Command::MoveCursor(_) | Command::NextSolution | Command::PreviousSolution)
        ) {
            document.insight.stepped_to = None;
        }
        if !goes_on_dragging {
            document.editing.release(notices);
        }
        document.follow_board(jobs);
        match request {
            Request::Command(command) => self.perform(id, command),
            Request::Resize { size, anchors } => document.start(Task::Reshape(Reshape::Resize { size, anchors }), jobs),
            Request::Paste { text, as_board } => {
                document.start(
                    Task::Paste { text, clipboard: self.clipboard.clone(), known: prefs.legends.clone(), as_board },
                    jobs,
                );
            }
            Request::CopyAs(target) => {
                let mut look = files::look(
                    document,
                    ExportForm { content: Content::AsShown, legend: None, ..self.last_export },
                    prefs,
                );
                // Overlays and findings belong to the whole board.
                let is_whole = target.is_picture() || document.editing.selected_area().is_none();
                look.known.take_if(|_| !is_whole);
                let board = if is_whole { document.board().clone() } else { document.editing.selected_clip().board };
                document.start(Task::CopyAs { board, target, look }, jobs);
            }
            Request::Export(choices) => {
                // In play and in a lesson, the screen shows no overlays.
                let is_hidden = choices.content == Content::AsShown && (self.play.is_some() || self.lesson.is_some());
                let content = if is_hidden { Content::Puzzle } else { choices.content };
                let look = files::look(document, ExportForm { content, ..choices }, prefs);
                let board = Box::new(document.board().clone());
                let purpose = PathPurpose::Export { document: id, board, target: choices.target, look };
                self.files.ask_for_path(purpose, &mut self.workspace);
            }
        }
    }

    fn perform(&mut self, id: DocumentId, command: Command) {
        self.shows_overview &= !command.leaves_overview();
        let is_bidding = self.practice().is_some_and(|practice| !practice.lets_robots_move());
        let goes_round_by_round = self.goes_round_by_round();
        let undoes_pack = self.undoes_pack(command == Command::Undo);
        let Self { workspace, files, toolbox, play, tour, .. } = self;
        let Workspace { tabs, library, prefs, prompts, notices, effects, jobs, .. } = workspace;
        let Some(document) = tabs.get_mut(id) else { return };
        let size = document.board().size();
        let is_an_empty_level = document.path().is_some() && document.board().pieces().iter().next().is_none();
        let editing = &mut document.editing;
        match command {
            Command::New => prompts.open(Form::New { size }),
            Command::NewPack => files.ask_for_path(PathPurpose::NewPack, workspace),
            Command::NewLevel if library.folder().is_none() => files.ask_for_path(PathPurpose::NewPack, workspace),
            Command::NewBoardGame => self.new_board_game(),
            Command::NewFromQuarters => {
                files.shelve(ShelfChange::None);
                prompts.open(Form::Assemble { choice: Default::default(), corner: Corner::TopLeft });
            }
            Command::Open => files.ask_for_path(PathPurpose::OpenBoard, workspace),
            Command::OpenFolder => files.ask_for_path(PathPurpose::OpenFolder, workspace),
            Command::CloseFolder => workspace.list(None),
            Command::NextBoard => self.go_along_the_list(1),
            Command::PreviousBoard => self.go_along_the_list(-1),
            Command::Save => files.save(id, None, workspace),
            Command::SaveAll => {
                for document in tabs.all_mut().iter_mut().filter(|document| document.is_unsaved()) {
                    document.queue.push(Request::Command(Command::Save));
                }
            }
            Command::SaveAs => files.ask_for_path(PathPurpose::SaveAs(id), workspace),
            Command::SaveAsTyped => files.save_to_typed_path(id, workspace),
            Command::Export => {
                let own = document.import.as_ref().map(|import| &import.options.legend);
                let legend = prefs.legends.legends().position(|legend| Some(&legend) == own);
                prompts.open(Form::Export { document: id, choices: ExportForm { legend, ..self.last_export } });
            }
            Command::Duplicate => match document.path() {
                Some(file) => files.duplicate(file.to_owned(), workspace),
                None => {
                    let copy = Document::new(Buffer::unsaved(document.board().clone()));
                    tabs.add(copy, Placement::OwnTab);
                }
            },
            Command::Rename => {
                if let Some(file) = document.path() {
                    prompts.open(Form::rename(file));
                }
            }
            Command::Quit => self.leave(Leaving::Quit),

            Command::CloseTab => self.leave(Leaving::CloseTab(id)),
            Command::ReopenTab => tabs.reopen(),
            Command::NextTab => tabs.cycle(1),
            Command::PreviousTab => tabs.cycle(-1),
            Command::CompareWithSaved | Command::CompareWithTab if self.comparison.is_some() => self.comparison = None,
            Command::CompareWithSaved => self.comparison = Some(Comparison::new(id, Against::SavedFile)),
            Command::CompareWithTab => match tabs.ids()[..] {
                [a, b] => self.comparison = Some(Comparison::new(id, Against::Tab(if a == id { b } else { a }))),
                _ => prompts.open(Form::Compare { document: id }),
            },

            Command::NewLevel
            | Command::RenameLevel
            | Command::DeleteLevel
            | Command::MoveLevelUp
            | Command::MoveLevelDown => self.change_open_level(command),
            Command::UndoInPack => self.travel_in_pack(true),
            Command::RedoInPack => self.travel_in_pack(false),
            Command::NamePack => {
                let name = library.pack().map(|pack| pack.name.clone()).filter(|name| !name.is_empty());
                prompts.open(Form::NamePack { name: name.unwrap_or_else(|| library.title()) });
            }
            Command::ToggleOverview => {
                *play = None;
                self.shows_overview = !self.shows_overview;
            }
            Command::ExportPack => prompts.open(Form::ExportPack(self.last_pack_export)),
            Command::PlayPack => self.start_tour(),

            Command::Undo | Command::Redo if undoes_pack => self.travel_in_pack(command == Command::Undo),
            Command::Undo => editing.undo(),
            Command::Redo => editing.redo(),
            Command::Cut | Command::Copy => {
                let is_part = editing.selected_area().is_some();
                let task = Task::Copy { clip: editing.selected_clip(), is_part, cuts: command == Command::Cut };
                document.start(task, jobs);
            }
            Command::CopyAs(target) => {
                let request = Request::CopyAs(target);
                let anyway = Action::Request(id, request.clone());
                match files::question_of_losses(
                    target,
                    &editing.selected_clip().board,
                    &Legend::default(),
                    "Copy anyway",
                    anyway,
                ) {
                    Some(question) => prompts.ask(question),
                    None => self.carry_out(id, request),
                }
            }
            Command::Paste => effects.push(Effect::AskForPaste { as_board: false }),
            Command::PasteAsBoard => effects.push(Effect::AskForPaste { as_board: true }),
            Command::Delete => editing.delete(),
            Command::SelectAll => editing.select(Some(Selection::of(size.area()))),
            Command::InvertSelection => editing.invert_selection(),
            Command::Cancel => self.cancel(),
            Command::Orient(turn) => document.start(orient(document, turn), jobs),
            Command::MoveSelection(dir) => editing.move_selection(dir, notices),

            Command::UseTool(tool) => toolbox.tool = tool,
            Command::UseBrush(brush) => toolbox.use_brush(brush),
            Command::ToggleAllBrushes => prefs.shows_all_brushes = !prefs.shows_all_brushes,
            Command::UseSymmetry(symmetry) => toolbox.symmetry = symmetry,
            Command::NextSymmetry => toolbox.next_symmetry(),
            Command::MoveCursor(dir) => {
                editing.move_cursor(dir);
                document.bring_into_view(document.editing.cursor());
            }
            Command::ExtendSelection(dir) => {
                editing.extend_selection(dir);
                document.bring_into_view(document.editing.cursor());
            }
            Command::ApplyAtCursor => {
                if let Some(deferred) = editing.press_at_cursor(toolbox, notices) {
                    document.start(deferred.into(), jobs);
                }
            }
            Command::ToggleWall(dir) => editing.toggle_wall(dir, toolbox.symmetry),

            Command::Properties => {
                let setup = document.board().setup.clone();
                prompts.open(Form::NameAndNotes { document: id, old_name: setup.name, old_notes: setup.notes });
            }
            Command::Resize => prompts.open(Form::Resize { document: id, size, anchors: Default::default() }),
            Command::Crop => {
                let crop = Reshape::Crop(editing.selected_area_or_cursor());
                document.start(Task::Reshape(crop), jobs);
            }
            Command::InsertLine(side) => {
                let insert = Reshape::Insert { beside: editing.selected_area_or_cursor(), side };
                document.start(Task::Reshape(insert), jobs);
            }
            Command::DeleteLines(axis) => {
                let delete = Reshape::Delete { through: editing.selected_area_or_cursor(), axis };
                document.start(Task::Reshape(delete), jobs);
            }
            Command::SetRule(rule) => editing.change(rule.topic(), |board| rule.apply(&mut board.setup)),
            Command::KeepQuarter => match document.board().quarter(Corner::TopLeft) {
                Ok(_) => prompts.open(Form::KeepQuarter { document: id, corner: Corner::TopLeft, name: String::new() }),
                Err(why) => notices.warn(why),
            },
            Command::Robots => prompts.open(Form::Robots { document: id }),
            Command::MakeTheRobot => {
                match document.focus_cell().and_then(|cell| document.board().pieces().at(cell)?.number()) {
                    Some(number) => document.editing.make_the_robot(number),
                    None => prompts.open(Form::Robots { document: id }),
                }
            }
            Command::LockOutline => document.start(Task::LockOutline, jobs),
            Command::UnlockAll => editing.change("unlock all", |board| board.set_area_locked(size.area(), false)),
            Command::RemoveIdle => document.start(Task::RemoveIdle, jobs),

            Command::ToggleLayer(layer) => prefs.layers.toggle(layer),
            Command::NextMove | Command::PreviousMove => {
                prefs.show(Layer::Path);
                document.step_through_moves(command == Command::NextMove);
            }
            Command::NextSolution | Command::PreviousSolution => {
                let count = document.findings().figures().map_or(1, |figures| figures.solutions.count().max(1));
                let by = if command == Command::NextSolution { 1 } else { count - 1 };
                prefs.show(Layer::Path);
                document.start(Task::TraceSolution((document.insight.solution_index() + by) % count), jobs);
            }
            Command::GoToHardestEdit => {
                prefs.show(Layer::WhatIf);
                document.start(Task::FindHardestEdit, jobs);
            }
            Command::PlayWaves | Command::StepThroughSearch => {
                document.insight.stepped_to = None;
                notices.clear();
                self.comparison = None;
                self.lesson = Some(Lesson::of_board(document, command == Command::PlayWaves, jobs));
            }
            Command::NumberPuzzle => {
                self.comparison = None;
                self.lesson = Some(Lesson::of_sum(Sum::default(), id, jobs));
            }
            Command::Lesson(command) => {
                if let Some(lesson) = &mut self.lesson {
                    lesson.perform(command);
                }
            }
            Command::ZoomIn => document.zoom(ZOOM_STEP),
            Command::ZoomOut => document.zoom(ZOOM_STEP.recip()),
            Command::Fit => document.camera.fit(),
            Command::SetTheme(theme) => prefs.theme = theme,
            Command::TogglePanel(panel) => {
                let is_folded = prefs.layout.is_folded(panel, self.screen);
                prefs.layout.panel_mut(panel).is_folded = Some(!is_folded);
            }
            Command::ToggleFullScreen => {
                self.screen.is_full = !self.screen.is_full;
                if self.screen.is_full {
                    notices.tell("F11 or Esc brings the panels back");
                }
            }
            Command::ScaleInterface(steps) => {
                prefs.layout.rescale(steps.into());
                notices.tell(format_args!("Interface at {}%", prefs.layout.scale()));
            }

            // A level that has just been added is waiting to be filled.
            Command::Generate if is_an_empty_level => self.open_generator(Some(id)),
            Command::Generate => self.open_generator(None),
            Command::FillBoard => self.open_generator(Some(id)),
            Command::Improve(aim) => {
                let task = Task::Improve(aim, editing.selection());
                document.start(task, jobs);
            }
            Command::StopSearch => document.live.stop_search(),
            Command::KeepGoing => document.live.keep_going(),

            Command::TogglePlay if play.is_some() => *play = None,
            Command::TogglePlay => {
                *play = Play::new(document.board()).ok();
                self.comparison = None;
            }
            Command::GoOn | Command::TakeBack if is_bidding => self.edit_bid(command),
            Command::GoOn if self.practice.is_some() || goes_round_by_round => self.next_round(id),
            Command::GoOn => self.go_along_the_list(1),
            Command::Slide(_)
            | Command::NextRobot
            | Command::TakeBack
            | Command::Restart
            | Command::Hint
            | Command::PlaySolution => {
                if let Some(play) = play {
                    if let Some(tour) = tour {
                        tour.count(command, play);
                    }
                    play.perform(command, document.route());
                    document.bring_into_view(play.robots()[play.chosen]);
                }
            }
            Command::TogglePractice => self.toggle_practice(),
            Command::DealAnother => self.deal(None),
            Command::NextRound => self.next_round(id),
            Command::ToggleWarning => prefs.warns_when_lost = !prefs.warns_when_lost,

            Command::Palette => prompts.open(Form::Palette { query: String::new(), highlighted: 0 }),
            Command::Shortcuts => prompts.open(Form::Shortcuts),
        }
    }

    /// Closes a tab or the window. Whatever can be cancelled there is.
    pub(super) fn leave(&mut self, leaving: Leaving) {
        let Workspace { tabs, notices, .. } = &mut self.workspace;
        for document in tabs.all_mut().iter_mut().filter(|document| leaving.concerns(document.id())) {
            document.editing.release(notices);
            document.queue.cancel();
        }
        self.files.leave(leaving, &mut self.workspace);
    }

    /// Escape puts away one thing at a time.
    fn cancel(&mut self) {
        let document = self.workspace.tabs.active_mut();
        if document.queue.task_label().is_some() {
            document.queue.cancel();
        } else if document.editing.is_dragging() {
            document.editing.cancel_drag();
        } else if self.files.cancel_export()
            || self.play.take().is_some()
            || self.lesson.take().is_some()
            || std::mem::take(&mut self.shows_overview)
        {
            // That was the one thing.
        } else if document.insight.stepped_to.is_some() {
            document.insight.stepped_to = None;
        } else if document.insight.wave.front.is_some() {
            document.insight.wave.front = None;
        } else if document.editing.selection().is_some() {
            document.editing.select(None);
        } else {
            self.screen.is_full = false;
            document.editing.hide_cursor();
            document.improvement = None;
            self.comparison = None;
            self.workspace.notices.clear();
        }
    }
}

/// Turns or mirrors the selection about its middle, or else the whole board.
fn orient(document: &Document, turn: Orientation) -> Task {
    let is_part = document.editing.selected_area() != Some(document.board().size().area());
    match is_part.then(|| document.editing.lift()).flatten() {
        Some(floating) => Task::Turn(floating, turn),
        None => Task::Reshape(Reshape::Orient(turn)),
    }
}
