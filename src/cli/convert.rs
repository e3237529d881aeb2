//! `ricochet convert`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::args::{Convert, Overlay, Style};
use super::batch::{self, Allowance, Report, is_standard_stream};
use super::{Status, complain, print};
use crate::export::{ExportError, Look, Target};
use crate::picture::{Layer, Layers, Palette};
use crate::search::{Budget, Halt};
use crate::storage::{self, Replace};

pub fn run(arguments: &Convert) -> Status {
    let (target, pairs) = match plan(arguments) {
        Ok(plan) => plan,
        Err(cause) => return complain(cause),
    };
    let mut sources = HashMap::new();
    pairs.iter().for_each(|(input, output)| _ = sources.entry(output).or_insert(input));
    let work = |(input, output): &(PathBuf, PathBuf), allowance: &Allowance| {
        let mut report = Report::default();
        match sources[output] {
            first if first != input => {
                report.refuse(input, format_args!("{} is already made from {}", output.display(), first.display()))
            }
            _ => convert(input, output, target, arguments, allowance, &mut report),
        }
        report
    };
    batch::in_order(&pairs, &arguments.limits, work, |_, report| report.deliver())
}

/// The format, and each input with its output.
fn plan(Convert { input, output, to, .. }: &Convert) -> Result<(Target, Vec<(PathBuf, PathBuf)>), String> {
    if !input.is_dir() {
        let target = match (output.extension().and_then(Target::with_extension), *to) {
            (Some(named), Some(given)) if named != given => {
                return Err(format!("--to says {}, but OUT is named .{}", given.extension(), named.extension()));
            }
            (named, given) => named.or(given).ok_or("name OUT .ron, .txt, .json, .tmx, .svg or .png, or give --to")?,
        };
        return Ok((target, vec![(input.clone(), output.clone())]));
    }
    let target = to.ok_or("a folder is converted with --to EXTENSION")?;
    let files = batch::files_in(input).map_err(|cause| format!("{}: {cause}", input.display()))?;
    std::fs::create_dir_all(output).map_err(|error| format!("{}: {}", output.display(), storage::explain(&error)))?;
    let named = |file: &Path| output.join(file.file_name().unwrap_or_default()).with_extension(target.extension());
    Ok((target, files.iter().map(|file| (file.clone(), named(file))).collect()))
}

fn convert(
    input: &Path,
    output: &Path,
    target: Target,
    arguments: &Convert,
    allowance: &Allowance,
    report: &mut Report,
) {
    let reading = match batch::load(input, &arguments.overrides) {
        Ok(reading) => reading,
        Err(refusal) => return report.refuse(input, refusal),
    };
    report.note_reading(input, &reading);
    let losses: Vec<_> = target.losses(&reading.board).iter().map(ToString::to_string).collect();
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
    if !arguments.force && !is_standard_stream(output) && output.exists() {
        return report.refuse(output, "the file exists; give --force to replace it");
    }

    let (look, replace) = (look(arguments), if arguments.force { Replace::Allowed } else { Replace::Never });
    let write = |budget: &Budget| match is_standard_stream(output) {
        true => target.render(&reading.board, &look, budget).map(|content| print(&content)),
        false => target.write(&reading.board, &look, output, replace, budget).map(|()| Status::Fine),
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
