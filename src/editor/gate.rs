//! The two ways in which the editor changes: input, and the passing of time.

use super::compare::Comparison;
use super::document::{Request, Task};
use super::files::{self, Open, ShelfChange};
use super::lesson::Lesson;
use super::prompt::Leaving;
use super::tabs::Placement;
use super::workspace::Workspace;
use super::{Command, Document, Editor, Form, Input, Play, Pointer, Prompt, View};

impl Editor {
    /// Takes input of any kind. What is asked of a document that is busy happens in its turn.
    pub fn send(&mut self, input: impl Into<Input>) {
        let Self { workspace, files, .. } = self;
        let document = workspace.tabs.active_mut();
        let shown = document.id();
        match input.into() {
            Input::Command(command) if command.waits_its_turn() => document.queue.push(Request::Command(command)),
            Input::Command(command) => self.carry_out(shown, Request::Command(command)),
            Input::Pointer(pointer) => self.use_pointer(pointer),
            Input::View(view) => return look(document, view),
            Input::Paste { text, .. } if text.is_empty() => workspace.notices.warn("the clipboard holds no text"),
            Input::Paste { text, as_board } => document.queue.push(Request::Paste { text, as_board }),
            Input::SetName(id, name) => {
                if let Some(document) = workspace.tabs.get_mut(id) {
                    document.editing.retitle(Some(name.into()), None);
                }
            }
            Input::SetNotes(id, notes) => {
                if let Some(document) = workspace.tabs.get_mut(id) {
                    document.editing.retitle(None, Some(notes.into()));
                }
            }
            Input::UseBrush(brush) => self.toolbox.take_up(brush),
            Input::Aim(_) if !document.queue.is_idle() => {}
            Input::Aim(target) => document.start(Task::Aim(target), &workspace.jobs),
            Input::SetSum(sum) => self.lesson = Some(Lesson::of_sum(sum, shown, &workspace.jobs)),
            Input::DropQuarter(file) => files.shelve(ShelfChange::Drop(file)),
            Input::Bid(moves) => {
                if let Some(practice) = &mut self.practice {
                    practice.take_bid(moves);
                }
            }
            Input::BidDigit(digit) => {
                if let Some(practice) = &mut self.practice {
                    practice.type_digit(Some(digit));
                }
            }
            Input::SetLeastMoves(moves) => workspace.prefs.least_moves_in_practice = moves,
            Input::MakeTheRobot(id, number) => {
                if let Some(document) = workspace.tabs.get_mut(id).filter(|document| document.queue.is_idle()) {
                    document.editing.make_the_robot(number);
                }
            }
            Input::SetColour(id, number, colour) => {
                if let Some(document) = workspace.tabs.get_mut(id).filter(|document| document.queue.is_idle()) {
                    document.editing.change("colour", |board| board.set_colour(number, colour));
                }
            }
            // A repair holds only for the board that it was found on.
            Input::Repair(_) if !document.queue.is_idle() => {}
            Input::Repair(repair) => {
                document.editing.change("repair", |board| repair.apply(board));
                document.bring_into_view(repair.cell);
            }

            Input::Open(path) => {
                files.open_path(&path, workspace);
                self.shows_overview = false;
            }
            Input::Import(id, input) => files::answer_strip(id, input, workspace),
            Input::ShowTab(id) => workspace.tabs.activate(id),
            Input::CloseTab(id) => self.leave(Leaving::CloseTab(id)),
            Input::Compare(id, against) => {
                self.comparison = Some(Comparison::new(id, against));
                self.play = None;
            }
            Input::StopComparing => self.comparison = None,
            Input::CloseWindow => self.leave(Leaving::Quit),
            Input::Focused => workspace.library.refresh(),
            Input::Screen(screen) => self.screen = screen,
            Input::ResizePanel(panel, width) => workspace.prefs.layout.panel_mut(panel).width = Some(width),

            Input::Browse(source) => {
                files.open(Open::One(source, Placement::BrowsingTab), workspace);
                self.shows_overview = false;
            }
            Input::Duplicate(file) => files.duplicate(file, workspace),
            Input::Rename(file) => workspace.prompts.open(Form::rename(&file)),
            Input::Level(file, input) => self.change_level(file, input),
            Input::SortList(order) => workspace.library.order = order,
            Input::FilterList(filter) => workspace.library.filter = filter,

            Input::FillIn(form) => workspace.prompts.fill_in(form),
            Input::Reply(reply) => self.take_reply(reply),

            Input::Generator(input) => self.use_generator(input),
        }
        self.catch_up();
    }

    fn use_pointer(&mut self, pointer: Pointer) {
        let Workspace { tabs, prompts, notices, jobs, .. } = &mut self.workspace;
        let document = tabs.active_mut();
        match (pointer, &mut self.play) {
            (Pointer::Release, _) if document.editing.is_dragging() => document.editing.release(notices),
            (Pointer::Cancel, _) => document.editing.cancel_drag(),
            (Pointer::Drag(point), _) => document.editing.drag(point),
            _ if self.shows_overview || self.lesson.is_some() || !prompts.is_empty() || !document.queue.is_idle() => {}
            (Pointer::Press { .. }, _)
                if self.practice.as_ref().is_some_and(|practice| !practice.lets_robots_move()) =>
            {
                notices.tell("Bid first, in the panel");
            }
            (Pointer::Press { point, erases: false }, Some(play)) => play.click(point),
            // What is on show is not the board that a stroke would change, so the first click goes back to that.
            (Pointer::Press { .. }, None) if document.insight.stepped_to.is_some() => {
                document.insight.stepped_to = None
            }
            (Pointer::Press { point, erases }, None) => {
                if let Some(deferred) = document.editing.press(&mut self.toolbox, point, erases, notices) {
                    document.start(deferred.into(), jobs);
                }
            }
            (Pointer::Pick(point), None) => self.toolbox.pick(document.board(), point),
            _ => {}
        }
    }

    /// Takes in what has finished, and starts what is now needed. `now` is in seconds, from any start.
    pub fn tick(&mut self, now: f64) {
        let elapsed = (now - self.clock).max(0.0);
        // After a pause, an animation starts from its beginning.
        let seconds = elapsed.min(1.0 / 30.0);
        self.clock = now;
        let Workspace { library, tabs, prefs, jobs, .. } = &mut self.workspace;
        let listed = library.tick(tabs.all(), &prefs.legends, jobs);
        if let Some(first) = self.workspace.library.take_first() {
            self.files.open(Open::One(first, Placement::BrowsingTab), &mut self.workspace);
        }
        if !self.library().is_listing()
            && std::mem::take(&mut self.workspace.library.wants_a_level)
            && self.library().count() == 0
        {
            self.change_open_level(Command::NewLevel);
        }
        self.catch_up();

        let Workspace { tabs, prefs, prompts, notices, jobs, .. } = &mut self.workspace;
        match self.comparison.as_mut().map(|comparison| comparison.follow(tabs, jobs)) {
            None | Some(Ok(true)) => {}
            Some(Ok(false)) => self.comparison = None,
            Some(Err(why)) => {
                self.comparison = None;
                notices.warn(why);
            }
        }
        let document = tabs.active_mut();
        let is_editing = self.play.is_none() && self.lesson.is_none();
        let results = [
            listed,
            self.generator.tick(),
            self.lesson.as_mut().map_or(Ok(()), |lesson| lesson.tick(seconds)),
            self.trial.follow(prompts.shown().and_then(Prompt::legend), jobs),
            document.show(is_editing.then_some(prefs.layers), jobs),
            document.preview_click(self.toolbox, is_editing && prompts.is_empty(), jobs),
            self.play.as_mut().map_or(Ok(()), |play| play.tick(seconds, document.findings(), jobs)),
        ];
        notices.expire(now);
        for crash in results.into_iter().filter_map(Result::err) {
            self.workspace.report(&crash);
        }
        let on_the_clock = if self.prompt().is_none() { elapsed } else { 0.0 };
        self.follow_tour(on_the_clock);
        self.follow_practice(on_the_clock);
        // Until the last time's boards are back, it is they that the next start should have.
        if !self.files.is_opening() {
            self.workspace.prefs.arrangement = self.workspace.arrangement();
        }
    }

    /// Gives every request and every errand its turn, and leaves nothing on show that is no longer true.
    fn catch_up(&mut self) {
        while self.advance_documents() {}
        self.files.advance(&mut self.workspace);

        let Workspace { tabs, prompts, notices, jobs, .. } = &mut self.workspace;
        tabs.count_edits();
        let shown = tabs.active().id();
        for document in tabs.all_mut() {
            if document.id() != shown {
                document.hide(jobs);
            } else if !prompts.is_empty() && document.editing.is_dragging() {
                document.editing.release(notices);
            }
            document.follow_board(jobs);
        }
        let board = tabs.active().board();
        if self.play.as_ref().is_some_and(|play| !play.board.same_puzzle(board)) {
            self.play = Play::new(board).ok();
        }
        let gives_way = self.play.is_some() || self.shows_overview || self.comparison.is_some();
        self.lesson =
            self.lesson.take().filter(|_| !gives_way).and_then(|lesson| lesson.following(tabs.active(), jobs));
        self.follow_tour(0.0);
        self.follow_practice(0.0);
    }

    /// Takes each document one step on, and returns whether any had a step to take.
    fn advance_documents(&mut self) -> bool {
        let mut has_moved = false;
        for id in self.workspace.tabs.ids() {
            let Some(document) = self.workspace.tabs.get_mut(id) else { continue };
            document.follow_board(&self.workspace.jobs);
            match document.queue.take_result() {
                Some(Ok(done)) => self.take_result(id, done),
                Some(Err(crash)) => self.workspace.report(&crash),
                None => match document.queue.pop() {
                    Some(request) => self.carry_out(id, request),
                    None => continue,
                },
            }
            has_moved = true;
        }
        has_moved
    }
}

fn look(document: &mut Document, view: View) {
    let size = document.board().size();
    match view {
        View::Canvas(rect) => document.camera.window = rect,
        View::Hover(point) => document.point_at(point),
        View::Zoom { factor, anchor } => document.camera.zoom(size, factor, anchor),
        View::Pan(by) => document.camera.pan(size, by),
        View::ShowCell(cell) => document.camera.show(size, cell),
        View::Highlight(highlight) => document.insight.highlight = highlight,
        View::Wave(front) => document.insight.wave.front = front,
        View::CountInCells(in_cells) => document.insight.wave.in_cells = in_cells,
    }
}
