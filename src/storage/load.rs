//! Reading a board from a file or a stream, up to the limit.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::Path;

use super::explain;
use crate::format::{self, Format, MAX_BYTES, Reading, Refusal};
use crate::memory;

/// Tells whether a file still has the content that it had, whatever its timestamps say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }

    /// `None` if there is no such file.
    pub fn of_file(path: &Path) -> io::Result<Option<Self>> {
        match read_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(Self::of(&bytes?))),
        }
    }
}

/// A board from a file.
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

/// Reads the board in a file of any format.
pub fn load(path: &Path) -> Result<Reading, Refusal> {
    parse(&read_file(path).map_err(unreadable)?, path)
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

pub(super) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_limited(file, length)
}

fn read_limited(stream: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let limit = MAX_BYTES as u64;
    let mut bytes = memory::room_for(length.min(limit) as usize + 1);
    if length > limit || stream.take(limit + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(io::Error::other(Refusal::too_large()));
    }
    Ok(bytes)
}
