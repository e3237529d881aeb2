//! Reading what an argument names: a file, standard input, or a pack.

use std::io;
use std::path::Path;

use super::Status;
use super::args::Overrides;
use super::report::Report;
use crate::format::{Reading, Refusal};
use crate::storage::pack::{Index, Pack};
use crate::storage::{self, Content};

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The bytes of a file or of standard input.
pub fn content(file: &Path) -> Result<Content, Refusal> {
    if is_standard_stream(file) { Content::of_stream(io::stdin()) } else { Content::of_file_or_pipe(file) }
}

/// The one board there, with the options that override the file applied.
pub fn load(file: &Path, overrides: &Overrides) -> Result<Reading, Refusal> {
    content(file)?.board(&overrides.options())
}

/// The pack in a folder, which must have some levels. It says which exports it leaves out.
///
/// A damaged `ricochet.pack` is reported here too, as bad input, and the levels are then in the order of their names.
pub fn pack_in(folder: &Path) -> Result<(Pack, Status), String> {
    let pack = Pack::read(folder).map_err(|error| format!("{}: {}", folder.display(), storage::explain(&error)))?;
    let mut report = Report::default();
    if let Index::Damaged(refusal) = &pack.index {
        report.refuse(&Pack::index_path(folder), refusal);
    }
    for export in &pack.exports {
        report.note(export, "left out, as an export");
    }
    let status = report.deliver();
    if pack.levels.is_empty() {
        return Err(format!("{}: the folder has no boards (.{})", folder.display(), storage::EXTENSIONS.join(", .")));
    }
    Ok((pack, status))
}
