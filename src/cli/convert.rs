//! `ricochet convert`.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::Status;
use super::args::{Convert, Overlay, Style};
use super::batch::{self, Allowance, Report, is_standard_stream};
use super::output::{complain, print};
use crate::export::{ExportError, Look, Target};
use crate::format::text::Spelling;
use crate::format::{Format, Reading, tmx};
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
    let work = |conversion: &Conversion, allowance: &Allowance| {
        let mut report = Report::default();
        match &conversion.clash {
            Some(clash) => report.refuse(&conversion.input, clash),
            None => convert(conversion, target, arguments, allowance, &mut report),
        }
        report
    };
    batch::in_order(&plan(&pairs), &arguments.limits, work, |_, report| report.deliver())
}

/// The format, and each input with its output.
fn name_outputs(Convert { input, output, to, .. }: &Convert) -> Result<(Target, Vec<(PathBuf, PathBuf)>), String> {
    if is_standard_stream(input) || !input.is_dir() {
        let target = match (output.extension().and_then(Target::with_extension), *to) {
            (Some(named), Some(given)) if named != given => {
                return Err(format!("--to says {}, but OUT is named .{}", given.extension(), named.extension()));
            }
            (named, given) => named.or(given).ok_or("name OUT .ron, .txt, .json, .tmx, .svg or .png, or give --to")?,
        };
        return Ok((target, vec![(input.clone(), output.clone())]));
    }
    if is_standard_stream(output) {
        return Err("a folder cannot be converted to standard output; name a folder for OUT".to_owned());
    }
    let target = to.ok_or("a folder is converted with --to EXTENSION")?;
    let files = batch::files_in(input).map_err(|cause| format!("{}: {cause}", input.display()))?;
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
fn lost_in_place(file: &Path, reading: &Reading, target: Target) -> io::Result<Option<&'static str>> {
    let board = &reading.board;
    let is_named = !board.setup.name.is_empty() || !board.setup.notes.is_empty();
    Ok(match reading.format {
        _ if target.is_picture() => Some("the board itself"),
        _ if is_named && matches!(target, Target::Text(_)) => Some("its name and notes"),
        Format::Ron if reading.has_comments => Some("its comments"),
        Format::Text if !holds_only(file, &Spelling::Letters.write(board))? => {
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

fn convert(conversion: &Conversion, target: Target, arguments: &Convert, allowance: &Allowance, report: &mut Report) {
    let Conversion { input, output, .. } = conversion;
    let reading = match batch::read(input) {
        Ok(reading) => reading,
        Err(refusal) => return report.refuse(input, refusal),
    };
    let board = match arguments.overrides.apply(reading.board.clone()) {
        Ok(board) => board,
        Err(error) => return report.refuse(input, error),
    };
    report.note_reading(input, &reading);
    let losses: Vec<_> = target.losses(&board).iter().map(ToString::to_string).collect();
    match losses.join("; ") {
        lost if lost.is_empty() => {}
        lost if arguments.lossy => report.note(input, format_args!("left out: {lost}")),
        lost => {
            return report.refuse(
                input,
                format_args!(".{} cannot hold {lost}; give --lossy to write it anyway", target.extension()),
            );
        }
    }
    if conversion.in_place {
        match lost_in_place(input, &reading, target) {
            Ok(None) => {}
            Ok(Some(lost)) if arguments.lossy => report.note(input, format_args!("left out: {lost}")),
            Ok(Some(lost)) => {
                return report
                    .refuse(input, format_args!("rewriting it would drop {lost}; give --lossy to write it anyway"));
            }
            Err(error) => return report.refuse(input, storage::explain(&error)),
        }
    }
    if !arguments.force && !is_standard_stream(output) && output.exists() {
        return report.refuse(output, "the file exists; give --force to replace it");
    }

    let look = look(arguments);
    let replace = if arguments.force { Replace::Allowed } else { Replace::Never };
    let write = |budget: &Budget| match is_standard_stream(output) {
        true => target.render(&board, &look, budget).map(|content| print(&content)),
        false => target.write(&board, &look, output, replace, budget).map(|()| Status::Fine),
    };
    match allowance.spend(write, |result| matches!(result, Err(ExportError::Halted(Halt::OutOfMemory)))) {
        Ok(status) => report.status = status,
        Err(error @ ExportError::Halted(_)) => {
            report.note(input, error);
            report.status = Status::GaveUp;
        }
        Err(error) => report.refuse(output, error),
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
    Look { layers: Layers::of(arguments.show.iter().map(layer)), palette, pixels: arguments.pixels, ..Look::default() }
}
