//! A document in another format.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::analysis::plural;
use crate::board::Board;
use crate::editor::jobs::{Job, Jobs, Lane, PATIENCE};
use crate::editor::notice::sentence;
use crate::editor::prompt::{Action, Content, ExportForm, Question};
use crate::editor::workspace::Workspace;
use crate::editor::{Document, Prefs, file_name};
use crate::export::{Concern, ExportError, Look, Remark, Target};
use crate::format::Legend;
use crate::picture::{Layer, Layers, Palette, Wave};
use crate::search::Budget;

/// How a picture of `document` looks with these choices.
pub fn look(document: &Document, choices: ExportForm, prefs: &Prefs) -> Look {
    let (layers, wave) = match choices.content {
        Content::Puzzle => (Layers::default(), Wave::default()),
        Content::Solution => (Layers::of([Layer::Path]), Wave::default()),
        Content::AsShown => (prefs.layers, document.wave()),
    };
    // A search that the window has not finished may never end, so only one robot's path is worth waiting for.
    let is_worked_out = choices.content == Content::Solution && document.findings().is_simple();
    Look {
        layers,
        wave,
        known: (!is_worked_out).then(|| Arc::clone(document.findings())),
        route: document.insight.other.as_ref().map(|(_, route)| Arc::clone(route)),
        palette: if choices.for_print { &Palette::PRINT } else { prefs.theme.palette() },
        pixels: choices.pixels,
        legend: prefs.legends.legend(choices.legend),
    }
}

/// The question to ask first, if `target` cannot hold all of `board` that matters.
pub fn question_of_losses(
    target: Target,
    board: &Board,
    legend: &Legend,
    label: &'static str,
    anyway: Action,
) -> Option<Question> {
    let losses: String = target.losses(board, legend).iter().map(|loss| format!("\n•  {loss}")).collect();
    let question = Question::new("The answer may change", format_args!("This format cannot hold:{losses}"));
    (!losses.is_empty()).then(|| question.answer(label, anyway).or_cancel())
}

/// An export under way.
pub(super) struct Export {
    path: PathBuf,
    job: Option<Job<Result<Vec<Remark>, ExportError>>>,
}

impl Export {
    pub fn start(
        path: PathBuf,
        write: impl FnOnce(&Path, &Budget) -> Result<Vec<Remark>, ExportError> + Send + 'static,
        jobs: &Jobs,
    ) -> Self {
        let file = path.clone();
        let job = jobs.start(Lane::Export, move |budget| write(&file, budget));
        Self { path, job: Some(job) }
    }

    /// Asks it to stop. How it ended is still told.
    pub fn cancel(&self) {
        if let Some(job) = &self.job {
            job.cancel();
        }
    }

    /// Tells how it went, once it has ended. Returns whether it is still under way.
    pub fn advance(&mut self, workspace: &mut Workspace) -> bool {
        let name = file_name(&self.path);
        match Job::finish(&mut self.job, PATIENCE) {
            None => return true,
            Some(Ok(Ok(remarks))) if remarks.is_empty() => workspace.notices.tell(format_args!("Exported {name}")),
            Some(Ok(Ok(remarks))) => workspace.prompts.ask(report(&name, remarks)),
            Some(Ok(Err(error))) => {
                workspace.prompts.ask(Question::failure(format_args!("Could not export {name}"), error))
            }
            Some(Err(crash)) => workspace.report(&crash),
        }
        false
    }
}

/// What is not as the user may expect, the gravest first.
fn report(name: &str, mut remarks: Vec<Remark>) -> Question {
    const MOST_LINES: usize = 12;
    remarks.sort_by_key(|remark| Reverse(remark.concern));
    let line = |Remark { file, text, .. }: &Remark| match file_name(file) {
        level if level.is_empty() => sentence(text),
        level => format!("{level}: {text}"),
    };
    let mut lines: Vec<_> = remarks.iter().take(MOST_LINES).map(line).collect();
    lines.extend((remarks.len() > MOST_LINES).then(|| format!("and {} more", remarks.len() - MOST_LINES)));
    let left_out = remarks.iter().filter(|remark| remark.concern == Concern::LeftOut).count();
    let lack = if left_out > 0 { format!(", without {}", plural(left_out, "level")) } else { String::new() };
    Question::new(format_args!("Exported {name}{lack}"), lines.join("\n")).answer("OK", Action::Nothing)
}
