//! The editor's prompts, as modal dialogs.

mod commands;
mod controls;
mod export;
mod forms;
mod generate;
mod legend;
mod modal;
mod quarters;
mod summary;

pub use modal::show;
