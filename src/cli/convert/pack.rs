//! Converting many boards to one file.

use std::path::{Path, PathBuf};

use super::remarks::{EXISTS, pass_on};
use crate::cli::Status;
use crate::cli::args::Convert;
use crate::cli::input;
use crate::cli::output::complain;
use crate::cli::report::Report;
use crate::export::{self, ExportError, FiledBoard, PackExport, PackTarget, Remark, real_path};
use crate::search::Budget;
use crate::storage::Replace;

/// The levels of a folder.
pub fn of_folder(arguments: &Convert, target: PackTarget) -> Status {
    let (pack, of_its_index) = match input::pack_in(&arguments.input) {
        Ok(read) => read,
        Err(cause) => return complain(cause),
    };
    if let Some(status) = refuse_to_replace(pack.levels.iter().map(|level| &level.path), &arguments.output) {
        return status;
    }
    let mut remarks = Vec::new();
    let boards = export::read_pack(&pack, &arguments.overrides.options(), &mut remarks);
    of_its_index.max(write(arguments, target, &pack.title(), &boards, remarks))
}

/// The board in a file, or the boards in a text, as a page.
pub fn of_file(arguments: &Convert) -> Status {
    let input = &arguments.input;
    if let Some(status) = refuse_to_replace([input], &arguments.output) {
        return status;
    }
    let mut remarks = Vec::new();
    let boards = export::read_boards(input, input::content(input), &arguments.overrides.options(), &mut remarks);
    let title = match &boards[..] {
        [only] => only.name(),
        _ => arguments.output.file_stem().unwrap_or_default().display().to_string(),
    };
    write(arguments, PackTarget::Page, &title, &boards, remarks)
}

/// The export itself knows only the boards, and not a file that could not be read or that held several.
fn refuse_to_replace<'a>(inputs: impl IntoIterator<Item = &'a PathBuf>, output: &Path) -> Option<Status> {
    let real_output = real_path(output);
    let is_an_input = inputs.into_iter().any(|input| real_path(input) == real_output);
    is_an_input.then(|| complain(format_args!("{}: {}", output.display(), ExportError::OwnLevel)))
}

fn write(
    arguments: &Convert,
    target: PackTarget,
    name: &str,
    boards: &[FiledBoard],
    mut remarks: Vec<Remark>,
) -> Status {
    let Convert { output, force, limits, .. } = arguments;
    let mut report = Report::default();
    if !force && output.exists() {
        report.refuse(output, EXISTS);
        return report.deliver();
    }
    let replace = if *force { Replace::Allowed } else { Replace::Never };
    let budget = Budget::default().with_memory_mib(limits.memory_limit);
    let export = PackExport { target, name, boards, patience: limits.time_limit };
    let written = export.write(output, replace, &budget, &mut remarks);
    pass_on(remarks, &mut report);
    match written {
        Ok(()) if report.status == Status::BadInput => report.note(output, "written without those levels"),
        Ok(()) => {}
        Err(error) => report.refuse(output, error),
    }
    report.deliver()
}
