//! Reading boards from a file or a stream.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::read::read_limited;
use super::{Fingerprint, explain, read_file};
use crate::format::{self, Format, ReadOptions, Reading, Refusal};

/// The bytes of a file or a stream, which can be read under one legend after another.
#[derive(Debug, PartialEq, Eq)]
pub struct Content {
    bytes: Vec<u8>,
    /// Empty for a stream, whose neighbours are in the working folder. Pasted text has none.
    path: Option<PathBuf>,
}

impl Content {
    /// Of a regular file, which can be watched and saved to.
    pub fn of_file(path: &Path) -> Result<Self, Refusal> {
        Ok(Self { bytes: read_file(path).map_err(unreadable)?, path: Some(path.to_owned()) })
    }

    /// Of a file, or of a pipe such as a shell's `<(...)`.
    pub fn of_file_or_pipe(path: &Path) -> Result<Self, Refusal> {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        Ok(Self { bytes: read_limited(file, length).map_err(unreadable)?, path: Some(path.to_owned()) })
    }

    /// Of a stream, such as standard input, which may never end.
    pub fn of_stream(stream: impl Read) -> Result<Self, Refusal> {
        Ok(Self { bytes: read_limited(stream, 0).map_err(unreadable)?, path: Some(PathBuf::new()) })
    }

    pub fn of_text(text: String) -> Self {
        Self { bytes: text.into(), path: None }
    }

    fn format(&self) -> Format {
        self.path.as_deref().map_or(Format::Text, Format::of)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.bytes)
    }

    /// The bytes of a file that this one names.
    pub fn sibling(&self, name: &Path) -> io::Result<Vec<u8>> {
        let path = self.path.as_ref().ok_or(io::ErrorKind::NotFound)?;
        read_file(&path.parent().unwrap_or(path).join(name))
    }

    /// Its one board.
    pub fn board(&self, options: &ReadOptions) -> Result<Reading, Refusal> {
        format::read(&self.bytes, self.format(), &|name| self.sibling(name), options)
    }

    /// All its boards, of which there is at least one.
    pub fn boards(&self, options: &ReadOptions) -> Result<Vec<Reading>, Refusal> {
        format::read_all(&self.bytes, self.format(), &|name| self.sibling(name), options)
    }
}

/// Reads the board in a file of any format, as the file has it.
pub fn load(path: &Path) -> Result<Reading, Refusal> {
    Content::of_file_or_pipe(path)?.board(&ReadOptions::default())
}

fn unreadable(error: io::Error) -> Refusal {
    Refusal::new(explain(&error))
}
