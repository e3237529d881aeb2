//! The preview beside a legend: the board that it makes, and its verdict.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::{Attempt, LegendForm};
use crate::analysis::Verdict;
use crate::board::Board;
use crate::editor::jobs::{Crash, Job, Jobs, Lane, PATIENCE};
use crate::format::{Found, Refusal, TilePicture};
use crate::picture::{Thumbnail, svg};
use crate::search;
use crate::storage::Content;

const VERDICT_TIME: Duration = Duration::from_secs(5);

/// A tile, sampled to a square of premultiplied RGBA.
#[derive(Debug)]
pub struct Picture(pub Vec<u8>);

impl Picture {
    pub const SIDE: usize = 32;
}

#[derive(Debug)]
pub struct Preview {
    /// The first, if there are several.
    pub board: Board,
    pub thumbnail: Thumbnail,
    pub count: usize,
    pub lost: Option<String>,
}

type Read = (Vec<Found>, Result<Preview, Refusal>);
type Pictures = HashMap<String, Picture>;

/// It follows the form on show. Until a new reading is there, it keeps the last.
#[derive(Default)]
pub struct Trial {
    form: Option<LegendForm>,
    reading: Option<Job<Read>>,
    solving: Option<Job<Verdict>>,
    drawing: Option<Job<Pictures>>,
    /// A legend can bring more rows to light, and so more cells.
    pub cells: Arc<[Found]>,
    pub preview: Option<Result<Preview, Refusal>>,
    pub verdict: Option<Verdict>,
    /// By cell.
    pub pictures: Arc<Pictures>,
}

impl Trial {
    pub fn follow(&mut self, form: Option<&LegendForm>, jobs: &Jobs) -> Result<(), Crash> {
        if form != self.form.as_ref() {
            self.start(form, jobs);
        }
        if let Some((cells, preview)) = Job::finish(&mut self.reading, PATIENCE).transpose()? {
            if !cells.is_empty() {
                self.cells = cells.into();
            }
            let board = preview.as_ref().ok().map(|preview| preview.board.clone());
            self.solving = board.map(|board| {
                jobs.start(Lane::Preview, move |budget| {
                    let outcome = search::solve(&board, &budget.within(VERDICT_TIME));
                    outcome.map_or_else(Verdict::Draft, |outcome| Verdict::of(&outcome))
                })
            });
            self.preview = Some(preview);
        }
        if let Some(verdict) = Job::finish(&mut self.solving, PATIENCE).transpose()? {
            self.verdict = Some(verdict);
        }
        if let Some(pictures) = Job::finish(&mut self.drawing, Duration::ZERO).transpose()? {
            self.pictures = Arc::new(pictures);
        }
        Ok(())
    }

    fn start(&mut self, form: Option<&LegendForm>, jobs: &Jobs) {
        let Some(form) = form else { return *self = Self::default() };
        if !self.form.as_ref().is_some_and(|old| Arc::ptr_eq(&old.content, &form.content)) {
            let LegendForm { content, cells, .. } = form.clone();
            *self = Self { cells: Arc::clone(&cells), ..Self::default() };
            self.drawing = Some(jobs.start(Lane::Task, move |_| pictures(&content, &cells)));
        }
        let LegendForm { content, options, .. } = form.clone();
        self.solving = None;
        self.verdict = None;
        self.form = Some(form.clone());
        self.reading = Some(jobs.start(Lane::Preview, move |_| {
            let attempt = Attempt::new(content, options);
            let cells = attempt.cells();
            let preview = attempt.result.map(|mut readings| {
                let count = readings.len();
                let first = readings.swap_remove(0);
                Preview { thumbnail: Thumbnail::of(&first.board), board: first.board, count, lost: first.lost }
            });
            (cells, preview)
        }));
    }

    pub fn is_working(&self) -> bool {
        self.reading.is_some() || self.solving.is_some() || self.drawing.is_some()
    }
}

/// The pictures of the tiles whose images are PNG files that can be read. One image is held at a time.
fn pictures(content: &Content, cells: &[Found]) -> Pictures {
    let mut tiles: Vec<_> = cells.iter().filter_map(|found| Some((&found.cell, found.picture.as_ref()?))).collect();
    tiles.sort_by_key(|(_, picture)| &picture.file);
    let mut pictures = HashMap::new();
    for of_one_file in tiles.chunk_by(|(_, a), (_, b)| a.file == b.file) {
        let png = content.sibling(&of_one_file[0].1.file).ok().filter(|png| has_fair_size(png));
        if let Some((size, pixels)) = png.and_then(|png| svg::decode_png(&png)) {
            pictures.extend(of_one_file.iter().map(|&(cell, tile)| (cell.clone(), sample(tile, size, &pixels))));
        }
    }
    pictures
}

/// A small file can unpack to any size. A PNG has its width and height at these places.
fn has_fair_size(png: &[u8]) -> bool {
    let side = |at: usize| png.get(at..at + 4).and_then(|bytes| bytes.try_into().ok()).map(u32::from_be_bytes);
    side(16).zip(side(20)).is_some_and(|(width, height)| u64::from(width) * u64::from(height) <= 1 << 26)
}

fn sample(tile: &TilePicture, image: [usize; 2], pixels: &[u8]) -> Picture {
    let at = |axis: usize, step: usize| {
        let length = if tile.size[axis] == 0 { image[axis] } else { tile.size[axis] as usize };
        Some(tile.corner[axis] as usize + (2 * step + 1) * length / (2 * Picture::SIDE)).filter(|&at| at < image[axis])
    };
    let pixel = |index: usize| {
        let place = at(0, index % Picture::SIDE).zip(at(1, index / Picture::SIDE));
        place.map_or(&[0; 4][..], |(x, y)| &pixels[(y * image[0] + x) * 4..][..4])
    };
    Picture((0..Picture::SIDE.pow(2)).flat_map(pixel).copied().collect())
}
