//! What went wrong on disk, for people.

use std::io;

/// An I/O error in plain words, without its number or the name of a temporary file.
pub fn explain(error: &io::Error) -> String {
    // Windows has two sentences for this one.
    if error.kind() == io::ErrorKind::NotFound && error.raw_os_error().is_some() {
        return "no such file or directory".to_owned();
    }
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default().trim_end_matches('.');
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
