//! The window: views that read the editor and send it commands. Only this module knows egui.

mod canvas;
mod cues;
mod dialogs;
mod input;
mod inspector;
pub mod keys;
mod library;
mod menus;
mod move_list;
mod native;
mod overlays;
mod play_panel;
mod status;
mod surface;
mod textures;
mod theme;
mod toolbar;
mod waves;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{CentralPanel, ColorImage, Context, Frame, Margin, Panel, Ui, ViewportCommand, Visuals};

pub use native::{NoWindow, run};

use crate::editor::picker::Picker;
use crate::editor::{Editor, Effect, Host, Theme};

/// How often progress is redrawn while work goes on.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct App {
    pub editor: Editor,
    input: input::Input,
    textures: textures::Textures,
    /// What the window was last given.
    title: String,
    theme: Option<Theme>,
    is_quitting: bool,
}

impl App {
    pub fn new(context: &eframe::CreationContext, picker: Picker, recovery_folder: Option<PathBuf>) -> Self {
        let ctx = context.egui_ctx.clone();
        theme::install(&ctx);
        ctx.options_mut(|options| {
            // The table of commands has these keys.
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
        });
        let prefs = context.storage.and_then(|storage| eframe::get_value(storage, eframe::APP_KEY)).unwrap_or_default();
        let editor =
            Editor::new(Host { wake: Arc::new(move || ctx.request_repaint()), picker, recovery_folder }, prefs);
        let (input, textures, title, theme, is_quitting) = Default::default();
        Self { editor, input, textures, title, theme, is_quitting }
    }

    /// Hands the editor's wishes to the window, and asks for the next frame only if there is a reason.
    fn sync(&mut self, ctx: &Context) {
        for effect in self.editor.take_effects() {
            match effect {
                Effect::CopyText(text) => ctx.copy_text(text),
                Effect::CopyImage(size, pixels) => ctx.copy_image(ColorImage::from_rgba_premultiplied(size, &pixels)),
                Effect::AskForPaste => {
                    self.input.awaits_paste = true;
                    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                }
                Effect::Quit => {
                    self.is_quitting = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
        let document = &self.editor.document;
        let title = format!("{}{} - Ricochet", if document.is_unsaved() { "*" } else { "" }, document.title());
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
        if self.theme.replace(self.editor.prefs.theme) != Some(self.editor.prefs.theme) {
            theme::apply(ctx, self.editor.prefs.theme);
        }

        if self.editor.is_animating() {
            ctx.request_repaint();
        } else if self.editor.is_working() {
            ctx.request_repaint_after(PROGRESS_INTERVAL);
        } else if let Some(notice) = &self.editor.notice {
            ctx.request_repaint_after_secs(
                notice.until.map_or(0.0, |until| until - ctx.input(|input| input.time)).max(0.0) as f32,
            );
        }
    }

    fn tick(&mut self, ctx: &Context) {
        self.editor.tick(ctx.input(|input| input.time));
    }

    fn panels(&mut self, ui: &mut Ui) {
        let (editor, colors) = (&mut self.editor, theme::colors(ui));
        let is_narrow = ui.available_width() < 1100.0;
        let frame = |x: i8, y: i8| Frame::NONE.fill(colors.panel).inner_margin(Margin::symmetric(x, y));
        Panel::top("menus").frame(frame(6, 3)).show(ui, |ui| menus::show(ui, editor));
        Panel::top("toolbar").frame(frame(10, 7)).show(ui, |ui| toolbar::show(ui, editor));
        Panel::bottom("status").frame(frame(12, 3)).show(ui, |ui| status::show(ui, editor));
        let left = Panel::left("boards").resizable(false).exact_size(if is_narrow { 176.0 } else { 220.0 });
        left.frame(frame(8, 8)).show(ui, |ui| {
            if editor.play.is_none() {
                toolbar::show_brushes(ui, editor);
            }
            library::show(ui, editor);
        });
        let right = Panel::right("inspector").resizable(false).exact_size(if is_narrow { 240.0 } else { 288.0 });
        right.frame(frame(0, 0)).show(ui, |ui| inspector::show(ui, editor));
    }
}

impl eframe::App for App {
    /// This runs also while the window is minimised or covered, so the close guard is here.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_quitting {
            self.editor.close();
            self.sync(ctx);
            if !self.is_quitting {
                let show_the_question =
                    [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus];
                show_the_question.into_iter().for_each(|command| ctx.send_viewport_cmd(command));
            }
        }
        self.tick(ctx);
        self.sync(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        // Input comes first, so that the panels show its result in the same frame.
        self.input.feed(ctx, &mut self.editor);
        self.tick(ctx);
        let revision = self.editor.document.revision();
        self.panels(ui);
        dialogs::show(ctx, &mut self.editor);
        self.tick(ctx);
        let backdrop = Frame::NONE.fill(surface::color(self.editor.prefs.theme.palette().backdrop));
        CentralPanel::default().frame(backdrop).show(ui, |ui| canvas::show(ui, &mut self.editor, &mut self.textures));
        if self.editor.document.revision() != revision {
            ctx.request_repaint();
        }
        self.sync(ctx);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, eframe::APP_KEY, &self.editor.prefs);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
