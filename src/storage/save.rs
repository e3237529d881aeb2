//! The one way in which anything is written to disk.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

use super::read::not_a_file;
use super::{Fingerprint, check_name};

/// Whether a save may take the place of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Allowed,
    Never,
    /// Only while it has this content.
    Only(Fingerprint),
}

impl Replace {
    fn check(self, path: &Path) -> io::Result<()> {
        let conflict = |cause| Err(io::Error::new(ErrorKind::AlreadyExists, cause));
        match self {
            Self::Never if path.exists() => conflict("the file exists"),
            Self::Only(known) if Fingerprint::of_file(path)?.is_some_and(|now| now != known) => {
                conflict("the file has changed")
            }
            _ => Ok(()),
        }
    }
}

/// Whether a save failed because its [`Replace`] forbade it.
pub fn is_conflict(error: &io::Error) -> bool {
    error.kind() == ErrorKind::AlreadyExists
}

/// Writes a file so that, whatever happens, it is either the old one or the new one, whole. After an error it is the
/// old one.
///
/// It keeps its permissions and its group, and a symbolic link keeps pointing to it. On Windows it keeps its
/// attributes, and takes the permissions of its folder.
pub fn save(path: &Path, bytes: &[u8], replace: Replace) -> io::Result<()> {
    check_name(path.file_name().unwrap_or_default())?;
    let target = std::path::absolute(follow_links(path)?)?;
    let folder = target.parent().ok_or_else(not_a_file)?;
    let old = writable_file(&target)?;

    // The temporary name owes nothing to the file's own, which may already be as long as a name can be.
    let mut temporary = tempfile::Builder::new().prefix(".ricochet-").make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        take_on_access(temporary.as_file(), &old)?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    put_in_place(temporary.into_temp_path(), &target, replace)?;
    // The new file is in place, so this cannot fail the save. Many file systems cannot sync a folder at all.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Windows replaces no file that another program holds, and a virus scanner or a sync client holds each for a moment.
fn put_in_place(mut temporary: TempPath, target: &Path, replace: Replace) -> io::Result<()> {
    const TRIES: u32 = 20;
    const PAUSE: Duration = Duration::from_millis(50);
    // The check comes last of all, since writing can take seconds. Unlike `TempPath::persist`, `fs::rename` takes
    // paths of over 260 characters on Windows, and replaces a file that is only being read.
    let attempt = || replace.check(target).and_then(|()| fs::rename(&temporary, target));
    let may_pass =
        |error: &io::Error| is_in_use(error) || (cfg!(windows) && error.kind() == ErrorKind::PermissionDenied);
    let mut result = attempt();
    for _ in 1..TRIES {
        if !result.as_ref().is_err_and(may_pass) {
            break;
        }
        std::thread::sleep(PAUSE);
        result = attempt();
    }
    temporary.disable_cleanup(result.is_ok());
    result
}

fn is_in_use(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION)
}

/// The file that is there now, if any. Renaming over it asks only the folder's leave, so its own is asked here.
fn writable_file(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err(not_a_file()),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Ok(old) => match OpenOptions::new().write(true).open(path) {
            Err(error) if !is_in_use(&error) => Err(error),
            _ => Ok(Some(old)),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

fn take_on_access(new: &File, old: &Metadata) -> io::Result<()> {
    // One at a time: any member may give a file to the group, but only root may give it to another owner.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    if new.metadata()?.permissions() == old.permissions() { Ok(()) } else { new.set_permissions(old.permissions()) }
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
