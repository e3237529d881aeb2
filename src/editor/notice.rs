//! Messages that need no answer.

use std::fmt::Display;

use crate::analysis::capitalised;
use crate::format::printable;

/// Seconds for which a notice shows.
const NOTICE_TIME: f64 = 6.0;

/// How a notice is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
    /// When it goes, on the editor's clock; unset until it has been shown.
    pub until: Option<f64>,
}

/// The latest notice, while it lasts.
#[derive(Debug, Default)]
pub struct Notices(Option<Notice>);

impl Notices {
    pub fn current(&self) -> Option<&Notice> {
        self.0.as_ref()
    }

    pub fn tell(&mut self, text: impl Display) {
        self.0 = Some(Notice { text: text.to_string(), tone: Tone::News, until: None });
    }

    pub fn warn(&mut self, text: impl Display) {
        self.0 = Some(Notice { text: sentence(text), tone: Tone::Warning, until: None });
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn expire(&mut self, now: f64) {
        self.0.take_if(|notice| *notice.until.get_or_insert(now + NOTICE_TIME) <= now);
    }
}

/// `text` with a capital and a full stop.
pub fn sentence(text: impl Display) -> String {
    let text = text.to_string();
    capitalised(&text) + if text.ends_with(['.', '?']) { "" } else { "." }
}

/// The first `bytes` or so of a user's text, which may be megabytes long, fit to show on one line.
pub fn brief(text: &str, bytes: usize) -> String {
    let start = &text[..text.floor_char_boundary(bytes)];
    printable(start) + if start.len() < text.len() { "…" } else { "" }
}
