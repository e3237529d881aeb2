//! The boards of a pack: reading them, and working on several at once.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::report::{Concern, Remark};
use crate::board::Board;
use crate::format::{ReadOptions, Refusal};
use crate::search::on_all_cores;
use crate::storage::Content;
use crate::storage::pack::{MISSING, Pack};

/// A board, with the file that remarks call it by and that outputs are named after.
#[derive(Clone, Debug)]
pub struct FiledBoard {
    pub file: PathBuf,
    pub board: Board,
}

impl FiledBoard {
    /// The board's name, or else its file's.
    pub fn name(&self) -> String {
        match self.board.setup.name.trim() {
            "" => self
                .file
                .file_stem()
                .filter(|&stem| stem != "-")
                .map_or("Puzzle".into(), |stem| stem.display().to_string()),
            name => name.to_owned(),
        }
    }
}

/// The boards of a pack in order, as they are on disk. Those that cannot be read get a remark.
pub fn read_pack(pack: &Pack, options: &ReadOptions, remarks: &mut Vec<Remark>) -> Vec<FiledBoard> {
    let mut boards = Vec::new();
    for level in &pack.levels {
        let content = if level.is_missing { Err(Refusal::new(MISSING)) } else { Content::of_file(&level.path) };
        boards.extend(read_boards(&level.path, content, options, remarks));
    }
    boards
}

/// The boards in one file. If `a.txt` has several, they are filed as `a-1.txt` and so on.
pub fn read_boards(
    file: &Path,
    content: Result<Content, Refusal>,
    options: &ReadOptions,
    remarks: &mut Vec<Remark>,
) -> Vec<FiledBoard> {
    let readings = content.and_then(|content| content.boards(options)).unwrap_or_else(|refusal| {
        remarks.push(Remark::new(file, Concern::LeftOut, refusal));
        Vec::new()
    });
    let count = readings.len();
    let mut boards = Vec::new();
    for (number, reading) in (1..).zip(readings) {
        let file = if count == 1 { file.to_owned() } else { numbered(file, number, count) };
        remarks.extend(reading.notes().map(|note| Remark::new(&file, Concern::Note, note)));
        boards.push(FiledBoard { file, board: reading.board });
    }
    boards
}

fn numbered(file: &Path, number: usize, count: usize) -> PathBuf {
    let mut name = file.file_stem().filter(|&stem| stem != "-").unwrap_or("board".as_ref()).to_owned();
    name.push(format!("-{number:0digits$}.txt", digits = count.to_string().len()));
    file.with_file_name(name)
}

/// `work` on each item, on all cores. They share one memory limit, so whatever `ran_short` is then done again alone.
pub(super) fn each<I: Sync, T: Send>(
    items: &[I],
    work: impl Fn(&I) -> T + Sync,
    ran_short: impl Fn(&T) -> bool,
) -> Vec<T> {
    if items.len() == 1 || rayon::current_num_threads() == 1 {
        return items.iter().map(work).collect();
    }
    let next = AtomicUsize::new(0);
    let shares = on_all_cores(|| {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    });
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(index, result)| if ran_short(&result) { work(&items[index]) } else { result }).collect()
}
