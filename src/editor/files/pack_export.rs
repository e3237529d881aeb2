//! The whole pack in another format.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::board::Board;
use crate::editor::import::{Attempt, KnownLegends};
use crate::editor::prompt::{Action, PackOrder, PathPurpose, Question};
use crate::editor::workspace::Workspace;
use crate::editor::{Source, file_name};
use crate::export::{self, Concern, ExportError, FiledBoard, FolderExport, PackExport, Remark};
use crate::format::{Format, ReadOptions, Refusal};
use crate::search::Budget;
use crate::storage::pack::MISSING;
use crate::storage::{Content, Replace};

/// How long each level is worked on, as on the command line.
const TIME_EACH: Duration = Duration::from_secs(60);

/// The levels in order. One that is open with changes comes with its board, so that what is seen is what is exported.
pub fn levels_on_show(workspace: &Workspace) -> Vec<(Source, Option<Board>)> {
    let changed = |source| {
        let document = workspace.tabs.showing(source).filter(|document| document.is_unsaved())?;
        let is_whole_file = document.import.as_ref().is_none_or(|import| import.part.is_none());
        is_whole_file.then(|| document.board().clone())
    };
    workspace.library.all().iter().map(|row| (row.listing.source.clone(), changed(&row.listing.source))).collect()
}

/// The question to ask first, if a file for each level would take the place of some that are in `folder`.
pub(super) fn question_of_replacing(order: &PackOrder, folder: &Path) -> Option<Question> {
    let is_taken =
        |(source, _): &&(Source, _)| export::output_in(folder, &file_of(source), order.choices.each.target).exists();
    let taken = order.levels.iter().filter(is_taken).count();
    let purpose = || PathPurpose::ExportPack(Box::new(order.clone()));
    (order.choices.whole.is_none() && taken > 0).then(|| {
        let text = format!("{} has {taken} of those files already.", file_name(folder));
        Question::new("Replace the files?", text)
            .answer("Choose another folder", Action::AskForPath(purpose()))
            .answer("Replace", Action::Replace(purpose(), folder.to_owned()))
            .or_cancel()
    })
}

/// Returns what there is to say of the levels.
pub(super) fn write(
    order: &PackOrder,
    known: &KnownLegends,
    path: &Path,
    replace: Replace,
    budget: &Budget,
) -> Result<Vec<Remark>, ExportError> {
    let mut remarks = Vec::new();
    let mut boards = Vec::new();
    for (source, changed) in &order.levels {
        budget.check()?;
        match changed {
            Some(board) => boards.push(FiledBoard { file: file_of(source), board: board.clone() }),
            None => boards.extend(read(source, known, &mut remarks)),
        }
    }
    // The list has shown how each was read.
    remarks.retain(|remark| remark.concern > Concern::Note);
    let boards = &boards;
    match order.choices.whole {
        Some(target) => {
            let export = PackExport { target, name: &order.name, boards, patience: TIME_EACH };
            export.write(path, replace, budget, &mut remarks)?;
        }
        None => {
            let target = order.choices.each.target;
            let lossy = order.choices.is_lossy;
            let export = FolderExport { target, look: &order.look, boards, lossy, patience: TIME_EACH };
            export.write(path, replace, budget, &mut remarks)?;
        }
    }
    Ok(remarks)
}

/// The name that a level's exports go by.
fn file_of(source: &Source) -> PathBuf {
    match source {
        Source::File(path) => path.clone(),
        Source::Sample(index) => format!("sample-{:02}.ron", index + 1).into(),
    }
}

fn read(source: &Source, known: &KnownLegends, remarks: &mut Vec<Remark>) -> Vec<FiledBoard> {
    let file = file_of(source);
    if let Source::Sample(_) = source {
        return source.read(known).map(|reading| FiledBoard { file, board: reading.board }).into_iter().collect();
    }
    let content = || if file.exists() { Content::of_file(&file) } else { Err(Refusal::new(MISSING)) };
    let options = match Format::of(&file) {
        Format::Ron => ReadOptions::default(),
        _ => content().map(|content| Attempt::recalling(content, known).options).unwrap_or_default(),
    };
    export::read_boards(&file, content(), &options, remarks)
}
