//! `ricochet generate`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::Status;
use super::args::{Generate, Overrides};
use super::input::{is_standard_stream, load};
use super::output::{complain, print, tell};
use super::report::Report;
use crate::analysis::plural;
use crate::board::{Board, Size};
use crate::format::{Format, printable, ron};
use crate::generate::{Found, Gallery, Request, generate};
use crate::search::Budget;
use crate::storage::pack::{Index, Level, Pack};
use crate::storage::{self, Replace};

/// How long the generator may take to notice that its time is up. A step on a huge board can take longer.
const GRACE: Duration = Duration::from_millis(60);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

pub fn run(arguments: &Generate) -> Status {
    let budget = Budget::default().within(arguments.seconds);
    let (request, files) = match request(arguments).and_then(|request| Ok((request, output_files(arguments)?))) {
        Ok(both) => both,
        Err(cause) => return complain(cause),
    };
    tell(format_args!("seed {}", request.seed));

    let gallery = fill_gallery(&request, budget);
    let boards = gallery.boards();
    if boards.len() < request.count {
        let seconds = arguments.seconds.as_secs_f64();
        let closest = gallery.shortfall(&request);
        tell(format_args!("the request was not met in {seconds} s: {closest}; nothing was written"));
        return Status::NotMet;
    }
    let status = write(arguments, &files, &boards);
    if arguments.rising && status == Status::Fine {
        return list_in_pack(&arguments.output, &files).map_or_else(complain, |()| status);
    }
    status
}

fn request(arguments: &Generate) -> Result<Request, String> {
    let mut base = match arguments.from.as_ref().or(arguments.like.as_ref()) {
        Some(file) => read(file)?,
        None => Board::empty(arguments.size.unwrap_or(Size::ONE)),
    };
    arguments.rules.options().set_rules(&mut base.setup);
    let request = Request {
        base,
        varies: arguments.like.is_some(),
        wanted: arguments.wanted.requirements(),
        hardest: arguments.hardest,
        obstacles: arguments.obstacles,
        helpers: arguments.helpers.into(),
        symmetry: arguments.symmetry,
        with: arguments.with.iter().copied().collect(),
        count: arguments.count.unwrap_or(1) as usize,
        rising: arguments.rising,
        seed: arguments.seed.unwrap_or_else(|| fastrand::u32(..).into()),
    };
    request.validate().map_err(|why| why.to_string())?;
    Ok(request)
}

fn read(file: &Path) -> Result<Board, String> {
    let reading = load(file, &Overrides::default()).map_err(|refusal| format!("{}: {refusal}", file.display()))?;
    let mut report = Report::default();
    report.note_reading(file, &reading);
    report.deliver();
    Ok(reading.board)
}

/// Where the boards will go. A name that is taken is refused before any time is spent.
fn output_files(arguments: &Generate) -> Result<Vec<PathBuf>, String> {
    let output = &arguments.output;
    let files = match arguments.count {
        Some(1) | None if (Format::of(output) == Format::Ron || is_standard_stream(output)) && !arguments.rising => {
            vec![output.clone()]
        }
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
    let index = arguments.rising.then(|| Pack::index_path(output));
    match files.iter().chain(&index).find(|file| !arguments.force && !is_standard_stream(file) && file.exists()) {
        Some(taken) => Err(format!("{}: the file exists; give --force to replace it", taken.display())),
        None if index.is_some() => refuse_damaged_pack(output).map(|()| files),
        None => Ok(files),
    }
}

fn refuse_damaged_pack(folder: &Path) -> Result<(), String> {
    match Pack::read(folder).map(|pack| pack.index) {
        Ok(Index::Damaged(refusal)) => Err(format!("{}: {refusal}", Pack::index_path(folder).display())),
        _ => Ok(()),
    }
}

/// Generates on another thread, which is not waited for once the time is up, and shows a progress bar meanwhile.
fn fill_gallery(request: &Request, budget: Budget) -> Arc<Gallery> {
    let gallery = Arc::new(Gallery::new(request));
    let time = budget.time_left().unwrap_or(Duration::MAX);
    let (working, done) = mpsc::channel::<()>();
    let worker = std::thread::spawn({
        let request = request.clone();
        let gallery = Arc::clone(&gallery);
        move || {
            generate(&request, &gallery, &budget).unwrap_or_default();
            drop(working);
        }
    });

    let style =
        ProgressStyle::with_template("{bar:30} {elapsed} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(time.as_millis().try_into().unwrap_or(u64::MAX)).with_style(style);
    let began = Instant::now();
    while let Some(left) = time.saturating_add(GRACE).checked_sub(began.elapsed()) {
        if done.recv_timeout(left.min(REDRAW_EVERY)) != Err(RecvTimeoutError::Timeout) {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            break;
        }
        bar.set_position(began.elapsed().as_millis() as u64);
        bar.set_message(match request.count {
            1 => match gallery.best() {
                Some(found) => format!("attempt {}, so far: {}", gallery.attempts(), found.rating),
                None => format!("attempt {}", gallery.attempts()),
            },
            count => format!("{} of {}", gallery.count(), plural(count, "board")),
        });
    }
    bar.finish_and_clear();
    gallery
}

fn write(arguments: &Generate, files: &[PathBuf], boards: &[Found]) -> Status {
    let figures = |found: &Found| match arguments.wanted.requirements().difficulty {
        Some(_) => found.to_string(),
        None => found.rating.to_string(),
    };
    if is_standard_stream(&files[0]) {
        tell(figures(&boards[0]));
        return print(ron::write(&boards[0].board).as_bytes());
    }
    let replace = if arguments.force { Replace::Allowed } else { Replace::Never };
    let write_one = |(file, found): (&PathBuf, &Found)| {
        let folder = file.parent().map_or(Ok(()), std::fs::create_dir_all);
        let saved = folder.and_then(|()| storage::save(file, ron::write(&found.board).as_bytes(), replace));
        saved.map_or_else(
            |error| Err(format!("{}: {}", file.display(), storage::explain(&error))),
            |()| Ok(format!("{}: {}", file.display(), figures(found))),
        )
    };
    let results: Vec<_> = files.par_iter().zip(boards).map(write_one).collect();
    let report = |result: Result<String, String>| {
        result.map_or_else(complain, |line| print((printable(&line) + "\n").as_bytes()))
    };
    results.into_iter().map(report).max().unwrap_or_default()
}

/// Writes `ricochet.pack` with `files` first. A pack that is there keeps its name, its comments and its other levels.
fn list_in_pack(folder: &Path, files: &[PathBuf]) -> Result<(), String> {
    let listed = Pack::read(folder).and_then(|mut pack| {
        // The new files' names sort in the order of their levels.
        let place = |level: &Level| files.binary_search(&level.path).unwrap_or(files.len());
        pack.levels.sort_by_key(place);
        pack.save()
    });
    listed.map_err(|error| format!("{}: {}", Pack::index_path(folder).display(), storage::explain(&error)))
}
