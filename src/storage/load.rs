//! Reading a board from a file or a stream.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::read::read_limited;
use super::{Fingerprint, explain, read_file};
use crate::format::{self, Format, Reading, Refusal};

/// A board from a regular file, which can be watched and saved to.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub reading: Reading,
    pub fingerprint: Fingerprint,
}

impl Loaded {
    pub fn read(path: &Path) -> Result<Self, Refusal> {
        let bytes = read_file(path).map_err(unreadable)?;
        Ok(Self { reading: parse(&bytes, path)?, fingerprint: Fingerprint::of(&bytes) })
    }
}

/// Reads the board in a file of any format, or in a pipe such as a shell's `<(...)`.
pub fn load(path: &Path) -> Result<Reading, Refusal> {
    let file = File::open(path).map_err(unreadable)?;
    let length = file.metadata().map_err(unreadable)?.len();
    parse(&read_limited(file, length).map_err(unreadable)?, path)
}

/// Reads the board in a stream, such as standard input, which may never end.
pub fn load_stream(stream: impl Read) -> Result<Reading, Refusal> {
    parse(&read_limited(stream, 0).map_err(unreadable)?, Path::new(""))
}

fn parse(bytes: &[u8], path: &Path) -> Result<Reading, Refusal> {
    let folder = path.parent().unwrap_or(path);
    format::read(bytes, Format::of(path), &|name| read_file(&folder.join(name)))
}

fn unreadable(error: io::Error) -> Refusal {
    Refusal::new(explain(&error))
}
