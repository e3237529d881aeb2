//! Converting each board to a file of its own.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::analysis::Findings;
use crate::board::Board;
use crate::cli::Status;
use crate::cli::args::{Convert, Overlay, Style};
use crate::cli::batch::{self, Allowance};
use crate::cli::input::{self, is_standard_stream};
use crate::cli::output::print;
use crate::cli::report::Report;
use crate::export::{Conversion, ExportError, Look, Remark, Target, plan, planned_path, real_path};
use crate::format::text::Spelling;
use crate::format::{Format, Legend, ReadOptions, Reading, tmx};
use crate::picture::{Layer, Layers, Palette};
use crate::search::{Budget, Halt};
use crate::storage::{self, Replace};

use super::remarks::{EXISTS, pass_on};

/// `pairs` has each input with its output.
pub fn run(arguments: &Convert, target: Target, pairs: &[(PathBuf, PathBuf)]) -> Status {
    let conversions = plan(pairs);
    let taken =
        pairs.iter().flat_map(|(input, output)| [(real_path(input), input), (real_path(output), input)]).collect();
    let job = Job { target, arguments, look: look(arguments), taken };
    let work = |conversion: &Conversion, allowance: &Allowance| {
        let mut report = Report::default();
        match &conversion.clash {
            Some(clash) => report.refuse(&conversion.input, clash),
            None => job.convert(conversion, allowance, &mut report),
        }
        report
    };
    batch::in_order(&conversions, &arguments.limits, work, |_, report| report.deliver())
}

/// What `file` holds that would be gone if the board that was read from it were written over it.
fn lost_in_place(file: &Path, reading: &Reading, target: Target, legend: &Legend) -> io::Result<Option<&'static str>> {
    // What the other options change was asked for, so the file is compared with its own board.
    let options = ReadOptions { legend: legend.clone(), ..ReadOptions::default() };
    let own = input::content(file).and_then(|content| content.board(&options));
    let board = &own.as_ref().unwrap_or(reading).board;
    let is_named = !board.setup.name.is_empty() || !board.setup.notes.is_empty();
    let is_marked = !board.locks().is_empty() || board.has_colours();
    let spelling = if let Target::Text(spelling) = target { spelling } else { Spelling::Letters };
    Ok(match reading.format {
        _ if target.is_picture() || target == Target::Html => Some("the board itself"),
        _ if is_named && matches!(target, Target::Text(_)) => Some("its name and notes"),
        _ if is_marked && matches!(target, Target::Text(_)) => Some("its locks and colours"),
        Format::Ron if reading.has_comments => Some("its comments"),
        Format::Text if !holds_only(file, &spelling.write_under(board, legend))? => {
            Some("its own spelling and any text around the rows")
        }
        Format::Tmx if !holds_only(file, &tmx::write(board))? => Some("its own layers, tiles and properties"),
        _ => None,
    })
}

/// Whether `file` holds `text` and no more, apart from white space, a byte order mark, and the par of a map.
fn holds_only(file: &Path, text: &str) -> io::Result<bool> {
    let bytes = storage::read_file(file)?;
    let (held, ..) = encoding_rs::UTF_8.decode(&bytes);
    let is_ink = |character: &char| !character.is_whitespace();
    let held = held.lines().filter(|line| !tmx::is_par_line(line));
    Ok(held.flat_map(str::chars).filter(is_ink).eq(text.chars().filter(is_ink)))
}

/// What all the conversions of one run share.
struct Job<'a> {
    target: Target,
    arguments: &'a Convert,
    look: Look,
    /// The real path of every input and every planned output, with its input.
    taken: HashMap<PathBuf, &'a PathBuf>,
}

impl Job<'_> {
    fn convert(&self, conversion: &Conversion, allowance: &Allowance, report: &mut Report) {
        let Conversion { input, output, .. } = conversion;
        let readings =
            match input::content(input).and_then(|content| content.boards(&self.arguments.overrides.options())) {
                Ok(readings) => readings,
                Err(refusal) => return report.refuse(input, refusal),
            };
        let [reading] = &readings[..] else { return self.convert_several(conversion, &readings, allowance, report) };
        report.note_reading(input, reading);
        if self.accepts_losses(input, &reading.board, report)
            && (!conversion.in_place || self.may_rewrite(input, reading, report))
        {
            let into_folder = output.is_dir() && !is_standard_stream(output) && *output == self.arguments.output;
            match into_folder {
                true => self.write_new(input, &reading.board, &self.named(output, input, ""), allowance, report),
                false => self.write(input, &reading.board, output, allowance, report),
            }
        }
    }

    /// The boards of one text go into a folder, numbered from 1.
    fn convert_several(
        &self,
        conversion: &Conversion,
        readings: &[Reading],
        allowance: &Allowance,
        report: &mut Report,
    ) {
        let input = &conversion.input;
        let folder = &self.arguments.output;
        let names_a_file = folder.extension().and_then(Target::with_extension).is_some() && !folder.is_dir();
        if names_a_file || is_standard_stream(folder) {
            let cause = format_args!("the text has {} boards; name a folder for OUT, and give --to", readings.len());
            return report.refuse(input, cause);
        }
        if let Err(error) = std::fs::create_dir_all(folder) {
            return report.refuse(folder, storage::explain(&error));
        }
        let digits = readings.len().to_string().len();
        for (number, reading) in (1..).zip(readings) {
            let name = PathBuf::from(format!("{}, board {number}", input.display()));
            report.note_reading(&name, reading);
            if self.accepts_losses(&name, &reading.board, report) {
                let output = self.named(folder, input, &format!("-{number:0digits$}"));
                self.write_new(&name, &reading.board, &output, allowance, report);
            }
        }
    }

    /// A file in `folder` that is named after `input`.
    fn named(&self, folder: &Path, input: &Path, ending: &str) -> PathBuf {
        let mut name = input.file_stem().filter(|_| !is_standard_stream(input)).unwrap_or("board".as_ref()).to_owned();
        name.push(format!("{ending}.{}", self.target.extension()));
        folder.join(name)
    }

    fn accepts_losses(&self, input: &Path, board: &Board, report: &mut Report) -> bool {
        let why = format!(".{} cannot hold", self.target.extension());
        self.target
            .losses_in_words(board, &self.look.legend)
            .is_none_or(|lost| self.accepts(input, &why, &lost, report))
    }

    fn may_rewrite(&self, input: &Path, reading: &Reading, report: &mut Report) -> bool {
        match lost_in_place(input, reading, self.target, &self.look.legend) {
            Ok(lost) => lost.is_none_or(|lost| self.accepts(input, "rewriting it would drop", lost, report)),
            Err(error) => {
                report.refuse(input, storage::explain(&error));
                false
            }
        }
    }

    /// Says what would be lost, and returns whether the user has agreed to that.
    fn accepts(&self, input: &Path, why: &str, lost: &str, report: &mut Report) -> bool {
        match self.arguments.lossy {
            true => report.note(input, format_args!("left out: {lost}")),
            false => report.refuse(input, format_args!("{why} {lost}; give --lossy to write it anyway")),
        }
        self.arguments.lossy
    }

    /// Writes to a name that was not planned for, and so may belong to an input.
    fn write_new(&self, input: &Path, board: &Board, output: &Path, allowance: &Allowance, report: &mut Report) {
        match self.taken.get(&real_path(output)).or(self.taken.get(&planned_path(output))) {
            Some(owner) => report
                .refuse(input, format_args!("{} is, or is made from, the input {}", output.display(), owner.display())),
            None => self.write(input, board, output, allowance, report),
        }
    }

    /// Makes the searches that may not end. `None` if they were cut so short that nothing is to be written.
    fn look_with_findings(
        &self,
        input: &Path,
        board: &Board,
        allowance: &Allowance,
        report: &mut Report,
    ) -> Option<Look> {
        let topics = self.target.topics(board, &self.look);
        if topics.is_empty() {
            return Some(self.look.clone());
        }
        let findings = Findings::new(board.clone(), None);
        if let Err(why) = allowance.work_out(&findings, &topics) {
            let (remark, goes_on) = self.target.after_giving_up(input, &findings, why);
            pass_on([remark], report);
            if !goes_on {
                return None;
            }
        }
        Some(Look { known: Some(Arc::new(findings)), ..self.look.clone() })
    }

    fn write(&self, input: &Path, board: &Board, output: &Path, allowance: &Allowance, report: &mut Report) {
        let Self { target, arguments, .. } = self;
        if !arguments.force && !is_standard_stream(output) && output.exists() {
            return report.refuse(output, EXISTS);
        }
        let replace = if arguments.force { Replace::Allowed } else { Replace::Never };
        let Some(look) = &self.look_with_findings(input, board, allowance, report) else { return };
        let write = |budget: &Budget| match is_standard_stream(output) {
            true => {
                let mut remarks = Vec::new();
                target.render_as(input, board, look, budget, &mut remarks).map(|content| (print(&content), remarks))
            }
            false => target.write(board, look, output, replace, budget).map(|remarks| (Status::Fine, remarks)),
        };
        match allowance.spend(write, |result| matches!(result, Err(ExportError::Halted(Halt::OutOfMemory)))) {
            Ok((status, remarks)) => {
                report.status = report.status.max(status);
                pass_on(remarks.into_iter().map(|remark| Remark { file: input.to_owned(), ..remark }), report);
            }
            Err(error @ ExportError::Draft(_)) => report.refuse(input, error),
            Err(error @ ExportError::Halted(_)) => {
                report.note(input, error);
                report.status = report.status.max(Status::GaveUp);
            }
            Err(error) => report.refuse(output, error),
        }
    }
}

fn look(arguments: &Convert) -> Look {
    let layer = |overlay: &Overlay| match overlay {
        Overlay::Solution => Layer::Path,
        Overlay::Stops => Layer::Stops,
        Overlay::Traps => Layer::Traps,
        Overlay::OtherPaths => Layer::OtherPaths,
        Overlay::WhatIf => Layer::WhatIf,
        Overlay::Roles => Layer::Roles,
    };
    let palette = match arguments.style {
        Style::Dark => &Palette::DARK,
        Style::Light => &Palette::LIGHT,
        Style::Print => &Palette::PRINT,
    };
    let layers = Layers::of(arguments.show.iter().map(layer));
    Look { layers, palette, pixels: arguments.pixels, legend: arguments.overrides.options().legend, ..Look::default() }
}
