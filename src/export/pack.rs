//! Several boards as one file: a page to play, or JSON for a game.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::levels::{FiledBoard, each};
use super::page::{Page, Study, Unplayable};
use super::rated::Rated;
use super::report::{Concern, ExportError, Remark};
use crate::analysis::{Findings, Verdict};
use crate::format::json;
use crate::search::{Budget, Halt, Outcome};
use crate::storage::{self, Replace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackTarget {
    Page,
    Json,
}

impl PackTarget {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Page => "html",
            Self::Json => "json",
        }
    }
}

pub struct PackExport<'a> {
    pub target: PackTarget,
    pub name: &'a str,
    pub boards: &'a [FiledBoard],
    /// How long each board may be worked on. It is then written as far as it is known.
    pub patience: Duration,
}

impl PackExport<'_> {
    /// The file's content. What there is to say of each board is added to `remarks`, also if that ends in an error.
    pub fn render(&self, budget: &Budget, remarks: &mut Vec<Remark>) -> Result<Vec<u8>, ExportError> {
        match self.target {
            PackTarget::Page => self.page(None, budget, remarks),
            PackTarget::Json => self.json(budget, remarks),
        }
    }

    /// Writes the file, but never over one of the boards.
    pub fn write(
        &self,
        path: &Path,
        replace: Replace,
        budget: &Budget,
        remarks: &mut Vec<Remark>,
    ) -> Result<(), ExportError> {
        if let Ok(real) = path.canonicalize()
            && self.boards.iter().any(|level| level.file.canonicalize().is_ok_and(|file| file == real))
        {
            return Err(ExportError::OwnLevel);
        }
        let content = self.render(budget, remarks)?;
        Ok(storage::save(path, &content, replace)?)
    }

    /// `known` is for a page of one board.
    pub(super) fn page(
        &self,
        known: Option<&Arc<Findings>>,
        budget: &Budget,
        remarks: &mut Vec<Remark>,
    ) -> Result<Vec<u8>, ExportError> {
        let study = |FiledBoard { board, .. }: &FiledBoard| match board.lack() {
            Some(lack) => Err(lack),
            None => Ok(Study::of(board, known, &budget.within(self.patience))),
        };
        let ran_short = |study: &Result<Study, _>| study.as_ref().is_ok_and(Study::ran_out_of_memory);
        let mut page = Page::default();
        for (level, study) in self.boards.iter().zip(each(self.boards, study, ran_short)) {
            unless_cancelled(budget)?;
            let mut say = |concern, text| remarks.push(Remark::new(&level.file, concern, text));
            let study = match study {
                Ok(study) => study,
                Err(lack) => {
                    say(Concern::LeftOut, format!("left out, as it has {lack}"));
                    continue;
                }
            };
            if let Err(why) = study.table {
                let concern = if matches!(why, Unplayable::Halted(_)) { Concern::GaveUp } else { Concern::Note };
                let answer = if study.outcome.best().is_some() { " with its answer" } else { "" };
                say(concern, format!("shown only as a picture{answer}, as {why}"));
            }
            remarks.extend(remark_on(&level.file, &study.outcome));
            page.add(&level.name(), &level.board, &study, budget)?;
        }
        if page.is_empty() { Err(ExportError::NoLevels) } else { Ok(page.finish(self.name).into()) }
    }

    fn json(&self, budget: &Budget, remarks: &mut Vec<Remark>) -> Result<Vec<u8>, ExportError> {
        let rate = |level: &FiledBoard| Rated::of(&level.board, &budget.within(self.patience));
        let rated = each(self.boards, rate, |rated| rated.halt == Some(Halt::OutOfMemory));
        unless_cancelled(budget)?;
        for (FiledBoard { file, board }, Rated { outcome, halt, .. }) in self.boards.iter().zip(&rated) {
            remarks.extend(board.lack().map(|lack| Remark::new(file, Concern::Note, format!("a draft, with {lack}"))));
            remarks.extend(outcome.as_ref().and_then(|outcome| remark_on(file, outcome)));
            if let (Some(why), Some(Outcome::Solved(_) | Outcome::Unsolvable)) = (halt, outcome) {
                remarks.push(Remark::new(file, Concern::GaveUp, format!("some figures are missing: {why}")));
            }
        }
        if self.boards.is_empty() {
            return Err(ExportError::NoLevels);
        }
        let boards = self.boards.iter().zip(&rated);
        let boards = boards.map(|(level, rated)| (&level.board, rated.outcome.as_ref(), rated.figures));
        Ok(json::write_pack(self.name, boards).into())
    }
}

/// What a designer should know of a level that has no par.
fn remark_on(file: &Path, outcome: &Outcome) -> Option<Remark> {
    match outcome {
        Outcome::Solved(_) => None,
        Outcome::Unsolvable => Some(Remark::new(file, Concern::Note, "unsolvable, and marked as such")),
        Outcome::GaveUp { why, .. } => {
            Some(Remark::new(file, Concern::GaveUp, format!("par is not proved, as {why}; {}", Verdict::of(outcome))))
        }
    }
}

/// Running out of time only leaves less to write. To cancel is to want nothing written.
pub(super) fn unless_cancelled(budget: &Budget) -> Result<(), Halt> {
    if budget.check() == Err(Halt::Cancelled) { Err(Halt::Cancelled) } else { Ok(()) }
}
