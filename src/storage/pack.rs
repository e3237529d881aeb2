//! A folder of boards as a pack of levels, in the order that its `ricochet.pack` gives.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::folder::board_files;
use super::{Fingerprint, Replace, explain, read_file, save};
use crate::format::pack::{Entry, FILE_NAME, PackFile, starts_pack_json};
use crate::format::{Format, Refusal};

/// Why a level that is listed cannot be read.
pub const MISSING: &str = "missing, though ricochet.pack lists it";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub path: PathBuf,
    /// It is listed, and there is no such file.
    pub is_missing: bool,
    /// What `ricochet.pack` says beside it.
    pub comments: Vec<String>,
}

impl Level {
    pub fn new(path: PathBuf) -> Self {
        Self { path, is_missing: false, comments: Vec::new() }
    }
}

/// What there is of a folder's `ricochet.pack`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Index {
    #[default]
    Absent,
    Read(Fingerprint),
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
    /// Those of `ricochet.pack` that belong to no level.
    pub comments: Vec<String>,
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
        let level = |Entry { file, comments }| {
            let path = folder.join(&file);
            let other = by_lowercase.get(&file.to_lowercase()).filter(|_| !present.contains(&path));
            let is_missing = !present.contains(&path) && other.is_none() && !path.exists();
            Level { path: other.map_or(path, |&other| other.clone()), is_missing, comments }
        };

        let originals: HashMap<_, _> =
            files.iter().filter(|file| is_ron(file)).map(|file| (file.file_stem(), file)).collect();
        let mut pack = Self { name: listed.name, comments: listed.comments, index, ..Self::new(folder, []) };
        let listed: Vec<_> = listed.boards.into_iter().map(level).collect();
        let listed_files: HashSet<_> = listed.iter().map(|level| level.path.clone()).collect();
        let mut seen = HashSet::new();
        for level in listed.into_iter().chain(files.iter().cloned().map(Level::new)) {
            if !seen.insert(level.path.clone()) {
                continue;
            }
            let original = originals.get(&level.path.file_stem()).copied();
            if level.is_missing || is_ron(&level.path) || (original.is_none() && !is_pack_json(&level.path)) {
                pack.levels.push(level);
                continue;
            }
            pack.exports.push(level.path.clone());
            // An imported level that has been saved as a board file keeps its place.
            if let Some(original) = original.filter(|&original| !listed_files.contains(original))
                && listed_files.contains(&level.path)
                && seen.insert(original.clone())
            {
                pack.levels.push(Level { path: original.clone(), ..level });
            }
        }
        Ok(pack)
    }

    /// Whether it has a `ricochet.pack` that can be written again.
    pub fn has_an_order(&self) -> bool {
        matches!(self.index, Index::Read(_))
    }

    /// A pack of these files, which is not on disk yet.
    pub fn new(folder: &Path, files: impl IntoIterator<Item = PathBuf>) -> Self {
        Self {
            folder: folder.to_owned(),
            name: String::new(),
            levels: files.into_iter().map(Level::new).collect(),
            exports: Vec::new(),
            index: Index::Absent,
            comments: Vec::new(),
        }
    }

    /// Where the `ricochet.pack` of a folder is.
    pub fn index_path(folder: &Path) -> PathBuf {
        folder.join(FILE_NAME)
    }

    pub fn place_of(&self, file: &Path) -> Option<usize> {
        // The name's bytes are compared first, which is several times faster than by components.
        let name = file.file_name()?.as_encoded_bytes();
        self.levels
            .iter()
            .position(|level| level.path.as_os_str().as_encoded_bytes().ends_with(name) && level.path == file)
    }

    /// Its levels and its exports.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.levels.iter().map(|level| &level.path).chain(&self.exports)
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
            Index::Read(fingerprint) => Replace::Only(*fingerprint),
            Index::Damaged(refusal) => return Err(io::Error::other(format!("{FILE_NAME} is damaged: {refusal}"))),
        };
        // A name that is not Unicode cannot be listed, so such a level comes after the others.
        let entry = |level: &Level| {
            Some(Entry { file: level.path.file_name()?.to_str()?.to_owned(), comments: level.comments.clone() })
        };
        let boards = self.levels.iter().filter_map(entry).collect();
        let file = PackFile { name: self.name.clone(), boards, comments: self.comments.clone() };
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
        Ok((file, fingerprint)) => (file, Index::Read(fingerprint)),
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
