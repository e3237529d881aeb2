//! The one way in which anything is written to disk.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Whether a save may take the place of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Allowed,
    Never,
}

/// Writes a file so that, whatever happens, it is either the old one or the new one, whole.
///
/// It keeps its permissions, and a symbolic link keeps pointing to it.
pub fn save(path: &Path, bytes: &[u8], replace: Replace) -> io::Result<()> {
    let target = follow_links(path)?;
    match fs::metadata(&target) {
        Ok(_) if replace == Replace::Never => return Err(io::Error::new(ErrorKind::AlreadyExists, "the file exists")),
        Ok(old) if !old.is_file() => return Err(io::Error::other("that is a folder or a device, not a file")),
        // Renaming over a file asks only the folder's leave, so the file's own is asked here.
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(_) => drop(OpenOptions::new().write(true).open(&target)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    let mut file = AtomicWriteFile::open(&target)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}
