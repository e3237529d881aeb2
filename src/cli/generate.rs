//! `ricochet generate`.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::Status;
use super::args::Generate;
use super::batch::is_standard_stream;
use super::output::{complain, print, tell};
use crate::analysis::plural;
use crate::format::{Format, printable, ron};
use crate::generate::{Found, Gallery, Request, generate};
use crate::search::Budget;
use crate::storage::{self, Replace};

pub fn run(arguments: &Generate) -> Status {
    let budget = Budget::default().within(arguments.seconds);
    let request = Request {
        wanted: arguments.wanted.requirements(),
        obstacles: arguments.obstacles,
        finish: arguments.finish,
        helpers: arguments.helpers.into(),
        count: arguments.count.unwrap_or(1) as usize,
        ..Request::new(arguments.size, arguments.seed.unwrap_or_else(|| fastrand::u32(..).into()))
    };
    let files = match request.validate().map_err(|why| why.to_string()).and_then(|()| output_files(arguments)) {
        Ok(files) => files,
        Err(cause) => return complain(cause),
    };
    tell(format_args!("seed {}", request.seed));

    let gallery = Gallery::new(&request);
    with_progress_bar(&gallery, &request, arguments.seconds, || {
        generate(&request, &gallery, &budget).unwrap_or_default()
    });
    let boards = gallery.boards();
    if boards.len() < request.count {
        let closest = match gallery.closest() {
            _ if !boards.is_empty() => format!("only {} of {} boards were found", boards.len(), request.count),
            Some(found) => format!("the closest board had {}", found.rating),
            None => "no solvable board was found".to_owned(),
        };
        tell(format_args!(
            "the request was not met in {} s: {closest}; nothing was written",
            arguments.seconds.as_secs_f64()
        ));
        return Status::NotMet;
    }
    write(arguments, &files, &boards)
}

/// Where the boards will go. A name that is taken is refused before any time is spent.
fn output_files(arguments: &Generate) -> Result<Vec<PathBuf>, String> {
    let output = &arguments.output;
    let files = match arguments.count {
        Some(1) | None if Format::of(output) == Format::Ron || is_standard_stream(output) => vec![output.clone()],
        None => {
            return Err(format!(
                "{}: boards are written as .ron; `ricochet convert` makes other formats",
                output.display()
            ));
        }
        Some(_) if output.is_file() || is_standard_stream(output) => {
            return Err(format!("{}: with --count this must be a folder", output.display()));
        }
        Some(count) => {
            let digits = count.to_string().len();
            (1..=count).map(|number| output.join(format!("board-{number:0digits$}.ron"))).collect()
        }
    };
    match files.iter().find(|file| !arguments.force && !is_standard_stream(file) && file.exists()) {
        Some(taken) => Err(format!("{}: the file exists; give --force to replace it", taken.display())),
        None => Ok(files),
    }
}

fn with_progress_bar(gallery: &Gallery, request: &Request, time: Duration, work: impl FnOnce()) {
    let style =
        ProgressStyle::with_template("{bar:30} {elapsed} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(time.as_millis().try_into().unwrap_or(u64::MAX)).with_style(style);
    let (working, done) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let done = { done };
            while done.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                bar.set_position(bar.elapsed().as_millis() as u64);
                bar.set_message(match gallery.standing() {
                    (found, _) if request.count > 1 => format!("{found} of {}", plural(request.count, "board")),
                    (_, best) => best.map(|rating| format!("so far: {rating}")).unwrap_or_default(),
                });
            }
        });
        work();
        drop(working);
    });
    bar.finish_and_clear();
}

fn write(arguments: &Generate, files: &[PathBuf], boards: &[Found]) -> Status {
    if is_standard_stream(&files[0]) {
        tell(boards[0].rating);
        return print(ron::write(&boards[0].board).as_bytes());
    }
    let replace = if arguments.force { Replace::Allowed } else { Replace::Never };
    let write_one = |(file, found): (&PathBuf, &Found)| {
        let folder = file.parent().map_or(Ok(()), std::fs::create_dir_all);
        let saved = folder.and_then(|()| storage::save(file, ron::write(&found.board).as_bytes(), replace));
        saved.map_or_else(
            |error| Err(format!("{}: {}", file.display(), storage::explain(&error))),
            |()| Ok(format!("{}: {}", file.display(), found.rating)),
        )
    };
    let results: Vec<_> = files.par_iter().zip(boards).map(write_one).collect();
    let report = |result: Result<String, String>| {
        result.map_or_else(complain, |line| print((printable(&line) + "\n").as_bytes()))
    };
    results.into_iter().map(report).max().unwrap_or_default()
}
