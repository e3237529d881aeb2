//! The legends that the user has given, kept for the next file with the same cells.

use serde::{Deserialize, Serialize};

use crate::board::{Finish, Movement};
use crate::format::{Found, Legend, ReadOptions};

const MOST_KNOWN: usize = 30;

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KnownLegends(Vec<Known>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Known {
    /// Sorted.
    cells: Vec<String>,
    /// A 2 in a text and tile 2 of a map have nothing to do with each other, nor have the tiles of two sets.
    images: Vec<String>,
    /// As on the command line.
    legend: Vec<String>,
    movement: Option<Movement>,
    finish: Option<Finish>,
}

fn sorted(mut items: Vec<String>) -> Vec<String> {
    items.sort();
    items.dedup();
    items
}

fn cells(found: &[Found]) -> Vec<String> {
    sorted(found.iter().map(|found| found.cell.clone()).collect())
}

fn images(found: &[Found]) -> Vec<String> {
    let names = found.iter().filter_map(|found| found.picture.as_ref()?.file.file_name());
    sorted(names.map(|name| name.to_string_lossy().into_owned()).collect())
}

impl Known {
    fn legend(&self) -> Legend {
        self.legend.iter().filter_map(|entry| Legend::entry(entry).ok()).collect()
    }
}

impl KnownLegends {
    pub fn remember(&mut self, found: &[Found], options: &ReadOptions) {
        let ReadOptions { movement, finish, .. } = *options;
        let new =
            Known { cells: cells(found), images: images(found), legend: options.legend.entries(), movement, finish };
        self.0.retain(|known| known.cells != new.cells || known.images != new.images);
        if !new.legend.is_empty() {
            self.0.insert(0, new);
            self.0.truncate(MOST_KNOWN);
        }
    }

    /// The legend for just these cells. For a text that cannot be read without one, any that has them all will do.
    pub fn options_for(&self, found: &[Found], is_needed: bool) -> Option<ReadOptions> {
        let [cells, images] = [cells(found), images(found)];
        let is_within = |some: &[String], all: &[String]| some.iter().all(|one| all.binary_search(one).is_ok());
        let is_same = |known: &&Known| known.cells == cells && known.images == images;
        let has_all = |known: &&Known| {
            let has_images = is_within(&images, &known.images) && images.is_empty() == known.images.is_empty();
            is_needed && has_images && is_within(&cells, &known.cells)
        };
        let known = self.0.iter().find(is_same).or(self.0.iter().find(has_all)).filter(|_| !found.is_empty())?;
        Some(ReadOptions {
            legend: known.legend(),
            movement: known.movement,
            finish: known.finish,
            ..ReadOptions::default()
        })
    }

    pub fn legends(&self) -> impl Iterator<Item = Legend> {
        self.0.iter().map(Known::legend)
    }

    /// The one at this place among [`Self::legends`], or else none.
    pub fn legend(&self, index: Option<usize>) -> Legend {
        index.and_then(|index| self.0.get(index)).map(Known::legend).unwrap_or_default()
    }
}
