//! `ricochet convert`: what its arguments ask for.

mod files;
mod pack;
mod remarks;

use super::Status;
use super::args::Convert;
use super::input::{self, is_standard_stream};
use super::output::complain;
use super::report::Report;
use crate::export::{PackTarget, Target, output_in};
use crate::storage::{self, pack::MISSING};

pub fn run(arguments: &Convert) -> Status {
    let Convert { input, output, to, .. } = arguments;
    let named = output.extension().and_then(Target::with_extension);
    if is_standard_stream(input) || !input.is_dir() {
        return convert_file(arguments, named);
    }
    if is_standard_stream(output) {
        return complain("a folder cannot be converted to standard output; name a folder for OUT");
    }
    // With `--to json`, even `pack.json` has always named a folder.
    match (named.filter(|_| !output.is_dir()), *to) {
        (Some(Target::Html), None | Some(Target::Html)) => pack::of_folder(arguments, PackTarget::Page),
        (Some(Target::Json), None) => pack::of_folder(arguments, PackTarget::Json),
        (_, Some(target)) => convert_folder(arguments, target).unwrap_or_else(complain),
        (_, None) => complain("a folder is converted to one .html or .json file, or into a folder with --to EXTENSION"),
    }
}

/// `named` is the format that the output's extension names.
fn convert_file(arguments: &Convert, named: Option<Target>) -> Status {
    let Convert { input, output, to, .. } = arguments;
    match (named, *to) {
        (Some(named), Some(given)) if named != given => {
            complain(format_args!("--to says {}, but OUT is named .{}", given.extension(), named.extension()))
        }
        (Some(Target::Html), _) if !output.is_dir() => pack::of_file(arguments),
        (Some(target), _) | (_, Some(target)) => files::run(arguments, target, &[(input.clone(), output.clone())]),
        (None, None) => complain("name OUT .ron, .txt, .csv, .json, .tmx, .svg, .png or .html, or give --to"),
    }
}

fn convert_folder(arguments: &Convert, target: Target) -> Result<Status, String> {
    let Convert { input, output, .. } = arguments;
    let (pack, of_its_index) = input::pack_in(input)?;
    let mut report = Report { status: of_its_index, ..Report::default() };
    let names_a_pack = target == Target::Json && output.extension().and_then(Target::with_extension) == Some(target);
    if names_a_pack && !output.is_dir() {
        report.note(output, "with --to this is a folder; leave that out for one file");
    }
    let mut pairs = Vec::new();
    for level in pack.levels {
        if level.is_missing {
            report.refuse(&level.path, MISSING);
        } else {
            let made = output_in(output, &level.path, target);
            pairs.push((level.path, made));
        }
    }
    let status = report.deliver();
    std::fs::create_dir_all(output).map_err(|error| format!("{}: {}", output.display(), storage::explain(&error)))?;
    Ok(status.max(files::run(arguments, target, &pairs)))
}
