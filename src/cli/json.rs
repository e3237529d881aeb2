//! An answer as one line of JSON.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::board::Dir;
use crate::format::{Format, Reading};
use crate::search::{Move, Outcome};

/// One object: a file, its answer and its path, and more fields.
///
/// A maze's path comes to hundreds of megabytes, so it is spelt out only as it is written.
pub struct JsonLine {
    before_path: String,
    path: Option<Vec<Move>>,
    after_path: String,
}

#[derive(Serialize)]
struct BeforePath<'a> {
    file: &'a str,
    #[serde(flatten)]
    answer: Answer<'a>,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Answer<'a> {
    Solved {
        moves: u32,
        cells: u64,
    },
    Unsolvable,
    GaveUp {
        at_least: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        at_most: Option<u32>,
    },
    Error {
        message: &'a str,
    },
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

impl JsonLine {
    pub fn new(file: &Path, reading: Option<&Reading>, outcome: Result<Outcome, &str>, more: impl Serialize) -> Self {
        let (answer, path) = match outcome {
            Ok(Outcome::Solved(path)) => {
                (Answer::Solved { moves: path.move_count(), cells: path.cell_count() }, Some(path))
            }
            Ok(Outcome::Unsolvable) => (Answer::Unsolvable, None),
            Ok(Outcome::GaveUp { at_least, best, .. }) => {
                (Answer::GaveUp { at_least, at_most: best.as_ref().map(|path| path.move_count()) }, best)
            }
            Err(message) => (Answer::Error { message }, None),
        };
        let read_as = reading.filter(|reading| reading.format == Format::Text).map(|reading| &*reading.read_as);
        let left_out = reading.and_then(|reading| reading.lost.as_deref());
        Self {
            before_path: fields_of(&BeforePath { file: &file.to_string_lossy(), answer }),
            path: path.map(|path| path.moves),
            after_path: fields_of(&AfterPath { more, read_as, left_out }),
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "{{{}", self.before_path)?;
        if let Some(path) = &self.path {
            out.write_all(br#","path":["#)?;
            write_moves(out, path)?;
            out.write_all(b"]")?;
        }
        if !self.after_path.is_empty() {
            write!(out, ",{}", self.after_path)?;
        }
        out.write_all(b"}\n")
    }
}

/// What lies between an object's braces.
fn fields_of(object: &impl Serialize) -> String {
    let mut text = serde_json::to_string(object).unwrap_or_default();
    text.pop();
    text.drain(..text.len().min(1));
    text
}

/// Serde takes several times as long over millions of moves. Nothing here needs escaping.
fn write_moves(out: &mut dyn Write, path: &[Move]) -> io::Result<()> {
    /// Their text about fills a pipe.
    const AT_ONCE: usize = 1500;
    let dirs = Dir::ALL.map(|dir| format!(r#","dir":"{}","to":["#, dir.name()));
    let mut text = Vec::new();
    for (index, moves) in path.chunks(AT_ONCE).enumerate() {
        text.clear();
        for step in moves {
            text.extend(br#",{"robot":"#);
            push_number(&mut text, step.robot.into());
            text.extend(dirs[step.dir as usize].as_bytes());
            push_number(&mut text, step.to.row);
            text.push(b',');
            push_number(&mut text, step.to.col);
            text.extend(b"]}");
        }
        // The first move has no comma before it.
        out.write_all(&text[usize::from(index == 0)..])?;
    }
    Ok(())
}

#[inline(always)]
fn push_number(text: &mut Vec<u8>, number: u16) {
    for unit in [10_000, 1000, 100, 10] {
        if number >= unit {
            text.push(b'0' + (number / unit % 10) as u8);
        }
    }
    text.push(b'0' + (number % 10) as u8);
}
