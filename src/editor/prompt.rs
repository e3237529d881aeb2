//! Questions and forms that wait for the user.

use std::fmt::Display;
use std::path::PathBuf;

use super::Editor;
use super::picker::PathRequest;
use super::sharing::ExportForm;
use super::task::Sequel;
use crate::board::{Anchor, Size};
use crate::format::{Excerpt, Refusal};

/// One of the answers to a question.
pub struct Choice {
    pub label: &'static str,
    pub(super) action: Option<Sequel>,
}

impl Choice {
    pub(super) fn new(label: &'static str, action: impl FnOnce(&mut Editor) + Send + 'static) -> Self {
        Self { label, action: Some(Box::new(action)) }
    }

    /// An answer that leaves things as they are.
    pub(super) fn nothing(label: &'static str) -> Self {
        Self { label, action: None }
    }
}

/// Enter gives the first answer, and Escape the last. Neither loses anything.
pub struct Question {
    pub title: String,
    pub text: String,
    /// The line of a file that the text is about.
    pub excerpt: Option<Excerpt>,
    pub choices: Vec<Choice>,
}

pub enum Prompt {
    Question(Question),
    /// For a system that has no file dialog.
    Path {
        request: PathRequest,
        text: String,
    },
    New {
        size: Size,
    },
    Resize {
        size: Size,
        anchors: (Anchor, Anchor),
    },
    Properties {
        name: String,
        notes: String,
    },
    Rename {
        file: PathBuf,
        name: String,
    },
    Export(ExportForm),
    Generate,
    Palette {
        query: String,
        highlighted: usize,
    },
    Shortcuts,
}

impl Prompt {
    pub fn rename(file: &std::path::Path) -> Self {
        Self::Rename {
            file: file.to_owned(),
            name: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

/// How a passing message is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Warning,
}

/// A message that needs no answer.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
    /// When it goes, on the editor's clock; unset until it has been shown.
    pub until: Option<f64>,
}

/// `text` with a capital and a full stop.
pub fn sentence(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    let end = if text.ends_with(['.', '?']) { "" } else { "." };
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(end.chars()).collect()
}

impl Editor {
    /// The prompt on top.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompts.last()
    }

    /// Takes the prompt on top, to answer it or to [`Self::open_prompt`] it again.
    pub fn take_prompt(&mut self) -> Option<Prompt> {
        self.prompts.pop()
    }

    pub fn open_prompt(&mut self, prompt: Prompt) {
        self.release();
        self.prompts.push(prompt);
    }

    pub fn choose(&mut self, choice: Choice) {
        choice.action.into_iter().for_each(|action| self.when_free(action));
    }

    pub(super) fn ask(&mut self, title: impl Display, text: impl Display, choices: Vec<Choice>) {
        self.open_prompt(Prompt::Question(Question {
            title: title.to_string(),
            text: text.to_string(),
            excerpt: None,
            choices,
        }));
    }

    pub(super) fn fail(&mut self, title: impl Display, cause: impl Display) {
        self.ask(title, sentence(cause), vec![Choice::nothing("OK")]);
    }

    pub(super) fn refuse(&mut self, title: impl Display, Refusal { message, excerpt }: Refusal) {
        let (title, text, choices) = (title.to_string(), sentence(message), vec![Choice::nothing("OK")]);
        self.open_prompt(Prompt::Question(Question { title, text, excerpt, choices }));
    }

    pub(super) fn tell(&mut self, text: impl Display) {
        self.notice = Some(Notice { text: text.to_string(), tone: Tone::News, until: None });
    }

    pub(super) fn warn(&mut self, text: impl Display) {
        self.notice = Some(Notice { text: sentence(text), tone: Tone::Warning, until: None });
    }
}
