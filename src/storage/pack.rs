//! A folder of boards as a pack of levels, in the order that its `ricochet.pack` gives.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::folder::board_files;
use super::{Fingerprint, Replace, explain, read_file, save};
use crate::format::pack::{FILE_NAME, PackFile, starts_pack_json};
use crate::format::{Format, Refusal};

/// Why a level that is listed cannot be read.
pub const MISSING: &str = "missing, though ricochet.pack lists it";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub path: PathBuf,
    /// It is listed, and there is no such file.
    pub is_missing: bool,
}

/// What there is of a folder's `ricochet.pack`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Index {
    #[default]
    Absent,
    Read {
        fingerprint: Fingerprint,
        has_comments: bool,
    },
    /// The levels are then in the order of their file names, and the file is never written over.
    Damaged(Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub folder: PathBuf,
    /// Empty if it has none: see [`Self::title`].
    pub name: String,
    /// Those that are listed, then the folder's other boards by name.
    pub levels: Vec<Level>,
    /// Files that were made from the levels, and are left out.
    pub exports: Vec<PathBuf>,
    pub index: Index,
}

impl Pack {
    /// It fails only if the folder cannot be listed.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let files = board_files(folder)?;
        let (listed, index) = read_index(folder);

        // A pack that was made where letter case does not count may spell a name otherwise.
        let lowercase = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let by_lowercase: HashMap<_, _> = files.iter().map(|file| (lowercase(file), file)).collect();
        let present: HashSet<_> = files.iter().collect();
        let spelt_as_on_disk = |name: &String| {
            let path = folder.join(name);
            let other = by_lowercase.get(&name.to_lowercase()).filter(|_| !present.contains(&path));
            other.map_or(path, |&other| other.clone())
        };

        let originals: HashSet<_> = files.iter().filter(|file| is_ron(file)).map(|file| file.file_stem()).collect();
        let mut pack =
            Self { folder: folder.to_owned(), name: listed.name, levels: Vec::new(), exports: Vec::new(), index };
        let mut seen = HashSet::new();
        for path in listed.boards.iter().map(spelt_as_on_disk).chain(files.iter().cloned()) {
            if !seen.insert(path.clone()) {
                continue;
            }
            let is_missing = !present.contains(&path) && !path.exists();
            if !is_missing && !is_ron(&path) && (originals.contains(&path.file_stem()) || is_pack_json(&path)) {
                pack.exports.push(path);
            } else {
                pack.levels.push(Level { path, is_missing });
            }
        }
        Ok(pack)
    }

    /// A pack of these files, which is not on disk yet.
    pub fn new(folder: &Path, files: impl IntoIterator<Item = PathBuf>) -> Self {
        let levels = files.into_iter().map(|path| Level { path, is_missing: false }).collect();
        Self { folder: folder.to_owned(), name: String::new(), levels, exports: Vec::new(), index: Index::Absent }
    }

    /// Where the `ricochet.pack` of a folder is.
    pub fn index_path(folder: &Path) -> PathBuf {
        folder.join(FILE_NAME)
    }

    /// Its name, or else the folder's.
    pub fn title(&self) -> String {
        if !self.name.trim().is_empty() {
            return self.name.clone();
        }
        // The folder may have been given as `.`.
        let folder = self.folder.canonicalize().unwrap_or_else(|_| self.folder.clone());
        folder.file_name().map_or("Levels".into(), OsStr::to_string_lossy).into_owned()
    }

    /// Writes the name and the order, unless `ricochet.pack` is damaged or has changed since it was read.
    pub fn save(&self) -> io::Result<()> {
        let replace = match &self.index {
            Index::Absent => Replace::Never,
            Index::Read { fingerprint, .. } => Replace::Only(*fingerprint),
            Index::Damaged(refusal) => return Err(io::Error::other(format!("{FILE_NAME} is damaged: {refusal}"))),
        };
        // A name that is not Unicode cannot be listed, so such a level comes after the others.
        let names = self.levels.iter().filter_map(|level| level.path.file_name()?.to_str());
        let file =
            PackFile { name: self.name.clone(), boards: names.map(str::to_owned).collect(), has_comments: false };
        save(&Self::index_path(&self.folder), file.write().as_bytes(), replace)
    }
}

fn read_index(folder: &Path) -> (PackFile, Index) {
    let read = match read_file(&Pack::index_path(folder)) {
        Ok(bytes) => PackFile::read(&bytes).map(|file| (file, Fingerprint::of(&bytes))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return (PackFile::default(), Index::Absent),
        Err(error) => Err(Refusal::new(explain(&error))),
    };
    match read {
        Ok((file, fingerprint)) => {
            let index = Index::Read { fingerprint, has_comments: file.has_comments };
            (file, index)
        }
        Err(refusal) => (PackFile::default(), Index::Damaged(refusal)),
    }
}

fn is_ron(path: &Path) -> bool {
    Format::of(path) == Format::Ron
}

fn is_pack_json(path: &Path) -> bool {
    /// Room for the version and the name, which come before the boards.
    const START: u64 = 4096;
    let mut start = Vec::new();
    Format::of(path) == Format::Json
        && File::open(path).and_then(|file| file.take(START).read_to_end(&mut start)).is_ok()
        && starts_pack_json(&String::from_utf8_lossy(&start))
}
