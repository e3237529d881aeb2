//! The window: views that read the editor and send it input. Only this module knows egui.

mod app;
mod brushes;
mod canvas;
mod comparison;
mod dialogs;
mod editing_overlays;
mod events;
mod figures;
mod game;
mod handle;
mod import_strip;
mod inspector;
pub mod keys;
mod layer_switches;
mod lesson;
mod menus;
mod move_list;
mod name_field;
mod native;
mod navigation;
mod pack;
mod panels;
mod play_overlays;
mod play_panel;
mod rules;
mod status;
mod surface;
mod tabs;
mod textures;
mod theme;
mod toolbar;
mod wave_chart;
mod widgets;

pub use app::App;
pub use native::{NoWindow, run};
