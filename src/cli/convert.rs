//! `ricochet convert`.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Status;
use super::args::{Convert, Overlay, Style};
use super::batch::{self, Allowance, Report, is_standard_stream};
use super::output::{complain, print};
use crate::analysis::{Findings, Topic, Verdict};
use crate::board::Board;
use crate::export::{ExportError, Look, Target};
use crate::format::text::Spelling;
use crate::format::{Format, Legend, ReadOptions, Reading, tmx};
use crate::picture::{Layer, Layers, Palette};
use crate::search::{Budget, Halt};
use crate::storage::{self, Replace};

/// One file to convert.
struct Conversion {
    input: PathBuf,
    output: PathBuf,
    /// Whether the output is the input, under whatever name.
    in_place: bool,
    /// Why it must not be written: its output belongs to another input.
    clash: Option<String>,
}

pub fn run(arguments: &Convert) -> Status {
    let (target, pairs) = match name_outputs(arguments) {
        Ok(named) => named,
        Err(cause) => return complain(cause),
    };
    let conversions = plan(&pairs);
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

/// The format, and each input with its output.
fn name_outputs(Convert { input, output, to, .. }: &Convert) -> Result<(Target, Vec<(PathBuf, PathBuf)>), String> {
    if is_standard_stream(input) || !input.is_dir() {
        let target = match (output.extension().and_then(Target::with_extension), *to) {
            (Some(named), Some(given)) if named != given => {
                return Err(format!("--to says {}, but OUT is named .{}", given.extension(), named.extension()));
            }
            (named, given) => {
                named.or(given).ok_or("name OUT .ron, .txt, .csv, .json, .tmx, .svg or .png, or give --to")?
            }
        };
        return Ok((target, vec![(input.clone(), output.clone())]));
    }
    if is_standard_stream(output) {
        return Err("a folder cannot be converted to standard output; name a folder for OUT".to_owned());
    }
    let target = to.ok_or("a folder is converted with --to EXTENSION")?;
    let (pack, _) = batch::pack_in(input)?;
    let files: Vec<_> = pack.levels.into_iter().map(|level| level.path).collect();
    std::fs::create_dir_all(output).map_err(|error| format!("{}: {}", output.display(), storage::explain(&error)))?;
    let named = |file: &Path| output.join(file.file_name().unwrap_or_default()).with_extension(target.extension());
    Ok((target, files.iter().map(|file| (file.clone(), named(file))).collect()))
}

/// Settles who may write where before anything is written, since the files are then converted in any order.
fn plan(pairs: &[(PathBuf, PathBuf)]) -> Vec<Conversion> {
    let real_inputs: Vec<_> = pairs.iter().map(|(input, _)| real_path(input)).collect();
    let inputs: HashMap<_, _> = real_inputs.iter().zip(pairs).map(|(real, (input, _))| (real, input)).collect();
    let mut makers: HashMap<PathBuf, &PathBuf> = HashMap::new();
    let mut conversions = Vec::new();
    for ((input, output), real_input) in pairs.iter().zip(&real_inputs) {
        let real_output = real_path(output);
        let in_place = real_output == *real_input && !is_standard_stream(output);
        let clash = if real_output != *real_input
            && let Some(other) = inputs.get(&real_output)
        {
            Some(format!("its output would replace the input {}; convert into another folder", other.display()))
        } else if let Some(first) = makers.get(&real_output) {
            Some(format!("{} is already made from {}", output.display(), first.display()))
        } else {
            makers.insert(real_output, input);
            None
        };
        conversions.push(Conversion { input: input.clone(), output: output.clone(), in_place, clash });
    }
    conversions
}

/// The one name of a file, however it is reached. What is not there keeps the name that it was given.
fn real_path(path: &Path) -> PathBuf {
    if is_standard_stream(path) {
        return path.to_owned();
    }
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// What `file` holds that would be gone if the board that was read from it were written over it.
fn lost_in_place(file: &Path, reading: &Reading, target: Target, legend: &Legend) -> io::Result<Option<&'static str>> {
    // What the other options change was asked for, so the file is compared with its own board.
    let options = ReadOptions { legend: legend.clone(), ..ReadOptions::default() };
    let own = batch::content(file).and_then(|content| content.board(&options));
    let board = &own.as_ref().unwrap_or(reading).board;
    let is_named = !board.setup.name.is_empty() || !board.setup.notes.is_empty();
    let spelling = if let Target::Text(spelling) = target { spelling } else { Spelling::Letters };
    Ok(match reading.format {
        _ if target.is_picture() => Some("the board itself"),
        _ if is_named && matches!(target, Target::Text(_)) => Some("its name and notes"),
        Format::Ron if reading.has_comments => Some("its comments"),
        Format::Text if !holds_only(file, &spelling.write_under(board, legend))? => {
            Some("its own spelling and any text around the rows")
        }
        Format::Tmx if !holds_only(file, &tmx::write(board))? => Some("its own layers, tiles and properties"),
        _ => None,
    })
}

/// Whether `file` holds `text` and no more, apart from white space and a byte order mark.
fn holds_only(file: &Path, text: &str) -> io::Result<bool> {
    let bytes = storage::read_file(file)?;
    let (held, ..) = encoding_rs::UTF_8.decode(&bytes);
    let is_ink = |character: &char| !character.is_whitespace();
    Ok(held.chars().filter(is_ink).eq(text.chars().filter(is_ink)))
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
            match batch::content(input).and_then(|content| content.boards(&self.arguments.overrides.options())) {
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
        let losses: Vec<_> = self.target.losses(board, &self.look.legend).iter().map(ToString::to_string).collect();
        let lost = losses.join("; ");
        lost.is_empty() || self.accepts(input, &format!(".{} cannot hold", self.target.extension()), &lost, report)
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
        match self.taken.get(&real_path(output)).or(self.taken.get(output)) {
            Some(owner) => report
                .refuse(input, format_args!("{} is, or is made from, the input {}", output.display(), owner.display())),
            None => self.write(input, board, output, allowance, report),
        }
    }

    /// Makes the searches that may not end. If one is cut short, only a solution that lacks its proof is still written.
    fn look_with_findings(
        &self,
        input: &Path,
        board: &Board,
        allowance: &Allowance,
        report: &mut Report,
    ) -> Option<Look> {
        let topics: Vec<_> = match self.target {
            Target::Json => vec![Topic::Solution],
            target => self.look.layers.topics().filter(|_| target.is_picture()).collect(),
        };
        let findings = Findings::new(board.clone(), None);
        if findings.is_simple() || topics.is_empty() {
            return Some(self.look.clone());
        }
        if let Err(why) = allowance.work_out(&findings, &topics) {
            let verdict = findings.verdict();
            report.note(input, format_args!("gave up, {why}; {verdict}"));
            report.status = report.status.max(Status::GaveUp);
            if !matches!(verdict, Verdict::Open { at_most: Some(_), .. }) {
                return None;
            }
        }
        Some(Look { known: Some(Arc::new(findings)), ..self.look.clone() })
    }

    fn write(&self, input: &Path, board: &Board, output: &Path, allowance: &Allowance, report: &mut Report) {
        let Self { target, arguments, .. } = self;
        if !arguments.force && !is_standard_stream(output) && output.exists() {
            return report.refuse(output, "the file exists; give --force to replace it");
        }
        let replace = if arguments.force { Replace::Allowed } else { Replace::Never };
        let Some(look) = &self.look_with_findings(input, board, allowance, report) else { return };
        let write = |budget: &Budget| match is_standard_stream(output) {
            true => target.render(board, look, budget).map(|content| print(&content)),
            false => target.write(board, look, output, replace, budget).map(|()| Status::Fine),
        };
        match allowance.spend(write, |result| matches!(result, Err(ExportError::Halted(Halt::OutOfMemory)))) {
            Ok(status) => report.status = report.status.max(status),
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
