//! Ricochet: an editor and solver for sliding-robot puzzles. `ARCHITECTURE.md` says how the modules fit together.

#![deny(unsafe_code)]

pub mod analysis;
pub mod board;
pub mod cli;
pub mod editor;
pub mod export;
pub mod format;
pub mod generate;
mod memory;
pub mod picture;
pub mod rules;
pub mod search;
pub mod storage;
#[cfg(feature = "gui")]
pub mod ui;
