//! The bytes of a file, up to the limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use siphasher::sip::SipHasher13;

use crate::format::{MAX_BYTES, Refusal};
use crate::memory;

/// Tells whether a file still has the content that it had, whatever its timestamps say.
///
/// Recovery copies store it, so the hash is a named one that no release of Rust can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(SipHasher13::new().hash(bytes))
    }

    /// `None` if there is no such file.
    pub fn of_file(path: &Path) -> io::Result<Option<Self>> {
        match read_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(Self::of(&bytes?))),
        }
    }
}

/// Reads a regular file. Anything else is refused, since a pipe or a device may never answer.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut options = File::options();
    // Even opening a pipe waits for its other end.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    // Windows opens no folder, and says only that access is denied.
    let file = options.read(true).open(path).map_err(|error| if path.is_dir() { not_a_file() } else { error })?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(not_a_file());
    }
    read_limited(file, metadata.len())
}

pub(super) fn not_a_file() -> io::Error {
    io::Error::other("that is a folder, a pipe or a device, not a file")
}

/// Reads a stream that says it has `length` bytes, and may have more.
pub(super) fn read_limited(stream: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let limit = MAX_BYTES as u64;
    let mut bytes = memory::room_for(length.min(limit) as usize + 1);
    if length > limit || stream.take(limit + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(io::Error::other(Refusal::too_large()));
    }
    Ok(bytes)
}
