//! A change of a pack. It is made twice: at once to the list on screen, and in its turn to the pack as it then is on disk.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::storage::pack::{Level, Pack};

/// A level goes `after` another, or with `None` first.
#[derive(Clone, Debug)]
pub enum Change {
    Move { file: PathBuf, after: Option<PathBuf> },
    Add { file: PathBuf, after: Option<PathBuf>, content: Kept },
    Remove { file: PathBuf, content: Kept },
    SetName(String),
}

/// A level's file, which its removal keeps here for the change that undoes it. A missing level has none.
#[derive(Clone, Debug, Default)]
pub struct Kept(Arc<Mutex<Option<Vec<u8>>>>);

impl Kept {
    pub fn set(&self, content: Option<Vec<u8>>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = content;
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).is_none()
    }

    pub fn take(&self) -> Option<Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Change {
    /// Changes the name or the order, but no file. Returns the change that undoes it, unless it came to nothing.
    pub fn apply(&self, pack: &mut Pack) -> Option<Self> {
        match self {
            Self::Move { file, after } => {
                let (level, was_after) = take_out(pack, file)?;
                put_in(pack, level, if after.as_ref() == Some(file) { &was_after } else { after }.as_deref());
                (level_before(pack, file) != was_after).then(|| Self::Move { file: file.clone(), after: was_after })
            }
            Self::Add { file, after, content } => {
                // On disk the file is there by now, somewhere among the levels that are not listed.
                let level = take_out(pack, file).map_or_else(|| Level::new(file.clone()), |(level, _)| level);
                put_in(pack, level, after.as_deref());
                Some(Self::Remove { file: file.clone(), content: content.clone() })
            }
            Self::Remove { file, content } => {
                let (level, after) = take_out(pack, file)?;
                pack.comments.extend(level.comments);
                Some(Self::Add { file: file.clone(), after, content: content.clone() })
            }
            Self::SetName(name) => {
                (*name != pack.name).then(|| Self::SetName(std::mem::replace(&mut pack.name, name.clone())))
            }
        }
    }
}

fn level_before(pack: &Pack, file: &Path) -> Option<PathBuf> {
    Some(pack.levels[pack.place_of(file)?.checked_sub(1)?].path.clone())
}

/// The level, and the one that it came after.
fn take_out(pack: &mut Pack, file: &Path) -> Option<(Level, Option<PathBuf>)> {
    let after = level_before(pack, file);
    Some((pack.levels.remove(pack.place_of(file)?), after))
}

/// After a level that has gone meanwhile, it goes last.
fn put_in(pack: &mut Pack, level: Level, after: Option<&Path>) {
    let place = after.map_or(0, |after| pack.place_of(after).map_or(pack.levels.len(), |place| place + 1));
    pack.levels.insert(place, level);
}
