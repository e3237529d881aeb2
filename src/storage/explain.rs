//! What went wrong on disk, for people.

use std::io;

/// An I/O error in plain words, without its number or the name of a temporary file.
pub fn explain(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
