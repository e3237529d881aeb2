//! Levels as one web page, to play and to print. Its HTML, style sheets and script are in `web/`.
//!
//! The script knows no rule. It walks a table of the level's positions, and moves pictures that come from `picture`.

mod art;
mod document;
mod drawing;
mod key;
mod sheets;
mod study;
mod table;
mod ways;

pub(super) use document::Page;
pub(super) use study::Study;
pub use table::Unplayable;
