//! The file names that Windows does not allow.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};

const FORBIDDEN: [char; 7] = ['<', '>', ':', '"', '|', '?', '*'];

/// Refuses a name that this system cannot give a file. Windows would take `a:b` for a stream or a drive.
pub fn check_name(name: &OsStr) -> io::Result<()> {
    if !cfg!(windows) {
        return Ok(());
    }
    let name = name.to_string_lossy();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let cause = match name.chars().find(|letter| FORBIDDEN.contains(letter)) {
        Some(letter) => format!("a file name cannot hold {letter} on Windows"),
        None if is_device(stem) => format!("the name {stem} belongs to a device on Windows"),
        None => return Ok(()),
    };
    Err(io::Error::new(ErrorKind::InvalidFilename, cause))
}

/// Whether Windows takes a file of this stem for a device, whatever its extension.
pub(super) fn is_device(stem: &str) -> bool {
    let stem = stem.to_ascii_uppercase();
    let port = stem.strip_suffix(|last: char| last.is_ascii_digit() || "¹²³".contains(last));
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL") || matches!(port, Some("COM" | "LPT"))
}
