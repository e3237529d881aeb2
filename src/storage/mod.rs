//! Boards on disk: reading, the one safe save, recovery copies, and noticing changes.

mod folder;
mod load;
pub mod recovery;
mod save;
mod watch;

pub use folder::{EXTENSIONS, board_files, duplicate, free_name, natural_key, rename};
pub use load::{Fingerprint, Loaded, load, load_stream};
pub use save::{Replace, save};
pub use watch::{Stamp, Watcher, stamp};

use std::io;

/// An I/O error in plain words, without its number.
pub fn explain(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
