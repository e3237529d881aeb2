//! Saying why input is refused, and where.

use std::fmt::Display;

use super::Found;

/// The most bytes that are read from one file, from standard input or from the clipboard.
pub const MAX_BYTES: usize = 64 << 20;

/// Why input was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// The place and the cause, safe to print.
    pub message: String,
    pub excerpt: Option<Excerpt>,
    /// The distinct cells, if a legend might make a board of them.
    pub found: Vec<Found>,
}

/// The offending line, or the part of a long one around the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
    /// How many characters of `text` come before the fault.
    pub column: usize,
}

impl Refusal {
    /// A refusal of the input as a whole.
    pub fn new(cause: impl Display) -> Self {
        // A parser may quote any amount of its input.
        const LONGEST: usize = 700;
        let cause = cause.to_string();
        Self { message: printable(&cause[..cause.floor_char_boundary(LONGEST)]), excerpt: None, found: Vec::new() }
    }

    /// The message without the advice that follows it, which is in terms of the command line.
    pub fn cause(&self) -> &str {
        let ends = ["; say what", "; give --", ". Choose with", ". It has"];
        &self.message[..ends.iter().filter_map(|end| self.message.find(end)).min().unwrap_or(self.message.len())]
    }

    pub fn too_large() -> Self {
        Self::new(format_args!("the input is over the limit of {} MiB", MAX_BYTES >> 20))
    }
}

/// `text` with its control characters spelt out, so that a terminal or a picture shows it and does not obey it.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders || matches!(character, '\u{FFFE}' | '\u{FFFF}') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The whole text that is being read. Readers work on slices of it, and a slice knows its own place.
#[derive(Clone, Copy)]
pub(super) struct SourceText<'a>(pub &'a str);

impl<'a> SourceText<'a> {
    /// Where `part` starts, if it is a slice of this text.
    pub fn offset(self, part: &str) -> Option<usize> {
        part.as_ptr().addr().checked_sub(self.0.as_ptr().addr()).filter(|&offset| offset <= self.0.len())
    }

    /// The line that `part` starts on, counted from 1. Lines end with LF, or with CR in a text that has no LF.
    pub fn line_of(self, part: &str) -> usize {
        let before = &self.0[..self.offset(part).unwrap_or(0)];
        let ending = if self.0.contains('\n') { b'\n' } else { b'\r' };
        1 + before.bytes().filter(|&byte| byte == ending).count()
    }

    /// The text from a parser's line and column on, both counted from 1.
    pub fn at(self, line: usize, column: usize) -> &'a str {
        let line = self.0.split('\n').nth(line.saturating_sub(1)).unwrap_or_default();
        &line[line.char_indices().nth(column.saturating_sub(1)).map_or(line.len(), |(at, _)| at)..]
    }

    /// "line N: `cause`", pointing at the start of `part`.
    pub fn refuse(self, part: &str, cause: impl Display) -> Refusal {
        match self.offset(part) {
            Some(_) => self.point_at(part, format_args!("line {}: {cause}", self.line_of(part))),
            None => Refusal::new(cause),
        }
    }

    pub fn refuse_json(self, error: &serde_json::Error) -> Refusal {
        let cause = error.to_string();
        let place = format!(" at line {} column {}", error.line(), error.column());
        // This parser counts its columns in bytes.
        let line = self.at(error.line(), 1);
        let fault = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        self.refuse(fault, cause.trim_end_matches(&place))
    }

    /// A refusal whose message already names the line.
    pub fn point_at(self, part: &str, message: impl Display) -> Refusal {
        const REACH: usize = 48;
        let excerpt = self.offset(part).map(|offset| {
            let before = &self.0[self.0.floor_char_boundary(offset.saturating_sub(REACH))..offset];
            let after = &self.0[offset..self.0.floor_char_boundary(offset + REACH)];
            let show = |piece: Option<&str>| printable(&piece.unwrap_or_default().replace('\t', " "));
            let before = show(before.rsplit(['\n', '\r']).next());
            let after = show(after.split(['\n', '\r']).next());
            Excerpt { line: self.line_of(part), column: before.chars().count(), text: before + &after }
        });
        Refusal { excerpt, ..Refusal::new(message) }
    }
}
