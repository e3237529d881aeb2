//! One frame of the window, from its input to what it asks of the system.

use std::path::Path;
use std::time::Duration;

use egui::{CentralPanel, ColorImage, Context, Frame, Ui, UserAttentionType, ViewportCommand, Visuals};

use super::canvas::{Canvas, show_news};
use super::events::Events;
use super::handle::Handle;
use super::{dialogs, lesson, pack, panels, surface, theme};
use crate::editor::lesson::Subject;
use crate::editor::{Editor, Effect, Host, Input, Prefs, Screen, Theme, View};

/// How often progress is redrawn while work goes on.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct App {
    pub editor: Editor,
    events: Events,
    canvas: Canvas,
    /// What the window was last given.
    title: String,
    theme: Option<Theme>,
    is_full_screen: bool,
    /// What the system said of that in the last frame.
    was_full_screen: bool,
    stored: Prefs,
    is_quitting: bool,
}

impl App {
    /// On `path`, or else on what was open the last time.
    pub fn new(context: &eframe::CreationContext, host: Host, path: Option<&Path>) -> Self {
        let ctx = &context.egui_ctx;
        theme::install(ctx);
        ctx.options_mut(|options| {
            // The table of commands has these keys.
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        let stored: Prefs =
            context.storage.and_then(|storage| eframe::get_value(storage, eframe::APP_KEY)).unwrap_or_default();
        Self {
            editor: Editor::new(host, stored.clone(), path),
            events: Events::default(),
            canvas: Canvas::default(),
            title: String::new(),
            theme: None,
            is_full_screen: false,
            was_full_screen: false,
            stored,
            is_quitting: false,
        }
    }

    /// Hands the editor's wishes to the window.
    fn sync(&mut self, ctx: &Context) {
        for effect in self.editor.take_effects() {
            match effect {
                Effect::CopyText(text) => ctx.copy_text(text),
                Effect::CopyImage(size, pixels) => ctx.copy_image(ColorImage::from_rgba_premultiplied(size, &pixels)),
                Effect::AskForPaste { as_board } => self.events.ask_for_paste(ctx, as_board),
                Effect::Quit => {
                    self.is_quitting = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
        let document = self.editor.document();
        let title = format!("{}{} - Ricochet", if document.is_unsaved() { "*" } else { "" }, document.title());
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
        let chosen = self.editor.prefs().theme;
        if self.theme.replace(chosen) != Some(chosen) {
            theme::apply(ctx, chosen);
        }
        ctx.set_zoom_factor(f32::from(self.editor.prefs().layout.scale()) / 100.0);
        let is_full = self.editor.screen().is_full;
        if std::mem::replace(&mut self.is_full_screen, is_full) != is_full {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_full));
        }
    }

    /// The system has its own ways out of the full screen, and the panels then come back too.
    fn follow_screen(&mut self, ui: &Ui) {
        let is_full = ui.input(|input| input.viewport().fullscreen) == Some(true);
        let has_left = std::mem::replace(&mut self.was_full_screen, is_full) && !is_full;
        let screen = Screen { width: ui.available_width(), is_full: self.editor.screen().is_full && !has_left };
        if screen != self.editor.screen() {
            self.editor.send(Input::Screen(screen));
        }
    }

    /// Only a frame that is drawn asks for the next. While the window is covered egui's clock stands still, so an
    /// animation would never end; and work that ends wakes the window by itself.
    fn ask_for_next_frame(&self, ctx: &Context) {
        if self.editor.is_animating() {
            ctx.request_repaint();
        } else if self.editor.is_working() {
            ctx.request_repaint_after(PROGRESS_INTERVAL);
        } else if let Some(notice) = self.editor.notice() {
            let now = ctx.input(|input| input.time);
            ctx.request_repaint_after_secs(notice.until.map_or(0.0, |until| until - now).max(0.0) as f32);
        }
    }

    fn tick(&mut self, ctx: &Context) {
        self.editor.tick(ctx.input(|input| input.time));
    }
}

impl eframe::App for App {
    /// This runs also while the window is minimised or covered, so the close guard is here.
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        let is_asked_to_close = ctx.input(|input| input.viewport().close_requested()) && !self.is_quitting;
        if is_asked_to_close {
            self.editor.send(Input::CloseWindow);
        }
        self.tick(ctx);
        self.sync(ctx);
        if is_asked_to_close && !self.is_quitting {
            // On Wayland a minimised window cannot bring itself back, and can only ask for attention.
            let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
            for command in
                [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus, attention]
            {
                ctx.send_viewport_cmd(command);
            }
        }
        // At once and not only on closing, so that the tabs come back after a crash too.
        if let Some(storage) = frame.storage_mut().filter(|_| self.stored != *self.editor.prefs()) {
            self.save(storage);
            storage.flush();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        // Input comes first, so that the panels show its result in the same frame.
        self.follow_screen(ui);
        self.events.feed(ctx, &mut self.editor);
        self.tick(ctx);
        let was_used = Handle::lend(&mut self.editor, |editor| {
            panels::show(ui, editor);
            dialogs::show(ctx, editor);
        });
        let shown_in_panels = (self.editor.document().id(), self.editor.document().revision());
        let [own_half, _] = Canvas::halves(ui.available_rect_before_wrap(), &self.editor);
        if self.editor.shows_board() {
            self.editor.send(View::Canvas(surface::from_egui(own_half)));
        }
        self.tick(ctx);
        let backdrop = Frame::NONE.fill(theme::colors(ui).backdrop);
        let was_used = was_used
            | Handle::lend(&mut self.editor, |editor| {
                CentralPanel::default().frame(backdrop).show(ui, |ui| {
                    match editor.lesson().map(|lesson| (lesson.subject(), lesson.progress())) {
                        _ if editor.shows_board() => self.canvas.show(ui, editor),
                        Some((Subject::Numbers(sum), Some(progress))) => lesson::numbers::show(ui, sum, progress),
                        Some(_) => {}
                        None => pack::overview::show(ui, editor),
                    }
                    show_news(ui, editor);
                });
            });
        if was_used || shown_in_panels != (self.editor.document().id(), self.editor.document().revision()) {
            ctx.request_repaint();
        }
        self.sync(ctx);
        self.ask_for_next_frame(ctx);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.stored = self.editor.prefs().clone();
        eframe::set_value(storage, eframe::APP_KEY, &self.stored);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
