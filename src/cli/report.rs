//! What there is to say about one file, kept until it is that file's turn.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use super::Status;
use super::json::JsonLine;
use super::output::print_with;
use crate::format::{Reading, printable};

#[derive(Default)]
pub struct Report {
    pub status: Status,
    pub out: String,
    pub json: Vec<JsonLine>,
    pub messages: String,
}

impl Report {
    /// Adds a line about `file` to standard error.
    pub fn note(&mut self, file: &Path, message: impl Display) {
        self.messages += &printable(&format!("{}: {message}", file.display()));
        self.messages.push('\n');
    }

    pub fn note_reading(&mut self, file: &Path, reading: &Reading) {
        for note in reading.notes() {
            self.note(file, note);
        }
    }

    pub fn refuse(&mut self, file: &Path, cause: impl Display) {
        self.messages += "error: ";
        self.note(file, cause);
        self.status = Status::BadInput;
    }

    pub fn deliver(self) -> Status {
        // There is nowhere left to report a failure to.
        let _ = io::stderr().write_all(self.messages.as_bytes());
        let printed = print_with(|out| {
            for line in &self.json {
                line.write(out)?;
            }
            out.write_all(self.out.as_bytes())
        });
        self.status.max(printed)
    }
}
