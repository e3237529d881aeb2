//! An answer as one line of JSON.

use std::path::Path;

use serde::Serialize;

use crate::board::Dir;
use crate::format::{Format, Reading};
use crate::memory;
use crate::search::{Move, Outcome};

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub(super) enum Answer<'a> {
    Solved {
        moves: u32,
        cells: u64,
        #[serde(skip)]
        path: &'a [Move],
    },
    Unsolvable,
    GaveUp {
        at_least: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        at_most: Option<u32>,
        #[serde(skip)]
        path: Option<&'a [Move]>,
    },
    Error {
        message: &'a str,
    },
}

impl<'a> Answer<'a> {
    pub fn of(outcome: &'a Outcome) -> Self {
        match *outcome {
            Outcome::Solved(ref path) => {
                Self::Solved { moves: path.move_count(), cells: path.cell_count(), path: &path.moves }
            }
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::GaveUp { at_least, ref best, .. } => Self::GaveUp {
                at_least,
                at_most: best.as_ref().map(|path| path.move_count()),
                path: best.as_ref().map(|path| &path.moves[..]),
            },
        }
    }

    fn path(&self) -> Option<&'a [Move]> {
        match *self {
            Self::Solved { path, .. } => Some(path),
            Self::GaveUp { path, .. } => path,
            Self::Unsolvable | Self::Error { .. } => None,
        }
    }
}

/// One object on one line: the file, its answer, and the fields of `more`.
pub(super) fn json_line(file: &Path, reading: Option<&Reading>, answer: Answer, more: impl Serialize) -> String {
    #[derive(Serialize)]
    struct BeforePath<'a> {
        file: &'a str,
        #[serde(flatten)]
        answer: Answer<'a>,
    }
    #[derive(Serialize)]
    struct AfterPath<'a, More> {
        #[serde(flatten)]
        more: More,
        #[serde(skip_serializing_if = "Option::is_none")]
        read_as: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        left_out: Option<&'a str>,
    }
    let path = answer.path();
    let read_as = reading.filter(|reading| reading.format == Format::Text).map(|reading| &*reading.read_as);
    let left_out = reading.and_then(|reading| reading.lost.as_deref());
    let before = serde_json::to_string(&BeforePath { file: &file.to_string_lossy(), answer }).unwrap_or_default();
    let after = serde_json::to_string(&AfterPath { more, read_as, left_out }).unwrap_or_default();

    let mut line = memory::room_for(before.len() + path.map_or(0, <[Move]>::len) * LONGEST_MOVE + after.len() + 16);
    line.push(b'{');
    line.extend(fields_of(&before));
    if let Some(path) = path {
        line.extend(b",\"path\":");
        push_path(&mut line, path);
    }
    if !fields_of(&after).is_empty() {
        line.push(b',');
        line.extend(fields_of(&after));
    }
    line.extend(b"}\n");
    String::from_utf8(line).unwrap_or_default()
}

/// What lies between an object's braces.
fn fields_of(object: &str) -> &[u8] {
    object.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or_default().as_bytes()
}

const LONGEST_MOVE: usize = r#"{"robot":0,"dir":"right","to":[4095,4095]},"#.len();

/// A maze's path has millions of moves, on which serde spends several times as long. Nothing here needs escaping.
fn push_path(line: &mut Vec<u8>, path: &[Move]) {
    let dirs = Dir::ALL.map(|dir| format!(r#","dir":"{}","to":["#, dir.name()));
    line.push(b'[');
    for step in path {
        line.extend(br#"{"robot":"#);
        push_number(line, step.robot.into());
        line.extend(dirs[step.dir as usize].as_bytes());
        push_number(line, step.to.row);
        line.push(b',');
        push_number(line, step.to.col);
        line.extend(b"]},");
    }
    line.pop_if(|last| *last == b',');
    line.push(b']');
}

#[inline(always)]
fn push_number(line: &mut Vec<u8>, number: u16) {
    for unit in [10_000, 1000, 100, 10] {
        if number >= unit {
            line.push(b'0' + (number / unit % 10) as u8);
        }
    }
    line.push(b'0' + (number % 10) as u8);
}
