//! The boards in a folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::names::is_device;
use super::{Replace, read_file, save};

/// Files of other kinds, such as a README or a picture, are not taken for boards.
pub const EXTENSIONS: [&str; 9] = ["ron", "txt", "json", "tmx", "tmj", "csv", "tsv", "map", "in"];

/// The board files in a folder by name, with "level 2" before "level 10". Hidden files and subfolders are left out.
pub(super) fn board_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        let is_known =
            name.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)));
        let is_board = is_known && !name.as_os_str().as_encoded_bytes().starts_with(b".");
        // A broken link is listed, so that its error shows.
        if is_board
            && (entry.file_type()?.is_file() || fs::metadata(entry.path()).map_or(true, |target| target.is_file()))
        {
            files.push(entry.path());
        }
    }
    files.sort_by_cached_key(|path| {
        (natural_key(&path.file_name().unwrap_or_default().to_string_lossy()), path.clone())
    });
    Ok(files)
}

/// A key that sorts numbers by their value and ignores letter case.
pub fn natural_key(name: &str) -> String {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_utf8_lossy);
    runs.map(|run| if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>20}") } else { run.into_owned() })
        .collect()
}

/// A file's name, without its extension, for what the user calls `name`.
pub fn stem_for(name: &str) -> String {
    let name = name[..name.floor_char_boundary(100)].to_lowercase();
    let words: Vec<_> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    match words[..] {
        [] => "board".to_owned(),
        // On every system, since a pack may go to Windows later.
        [word] if is_device(word) => format!("{word}-board"),
        _ => words.join("-"),
    }
}

/// The first of `name-2.ron`, `name-3.ron` and so on that is not taken.
pub fn free_name(path: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    (2..).map(numbered).find(|candidate| fs::symlink_metadata(candidate).is_err()).unwrap_or_default()
}

/// Copies a file to a free name beside it, and returns that name.
pub fn duplicate(path: &Path) -> io::Result<PathBuf> {
    let copy = free_name(path);
    save(&copy, &read_file(path)?, Replace::Never).map(|()| copy)
}

/// Moves a file into the folder `.trash` beside it, where it is no board of the pack.
pub fn set_aside(file: &Path) -> io::Result<()> {
    let trash = file.with_file_name(".trash");
    fs::create_dir_all(&trash)?;
    let aside = trash.join(file.file_name().unwrap_or_default());
    rename(file, &aside).or_else(|_| rename(file, &free_name(&aside)))
}

/// Renames a file, but never over another one.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if fs::symlink_metadata(to).is_err() {
        return fs::rename(from, to);
    }
    if !is_the_same_in_another_case(from, to)? {
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, "a file of that name exists"));
    }
    // Some file systems do nothing when asked to rename a file to itself. After a crash this name shows in the list.
    let between = free_name(from);
    fs::rename(from, &between)?;
    fs::rename(&between, to).or_else(|error| fs::rename(&between, from).and(Err(error)))
}

/// Where letter case does not count, `A.ron` exists as soon as `a.ron` does, but the folder lists only the one.
fn is_the_same_in_another_case(from: &Path, to: &Path) -> io::Result<bool> {
    if from.to_string_lossy().to_lowercase() != to.to_string_lossy().to_lowercase() {
        return Ok(false);
    }
    for entry in fs::read_dir(to.with_file_name("."))? {
        if Some(&*entry?.file_name()) == to.file_name() {
            return Ok(false);
        }
    }
    Ok(true)
}
