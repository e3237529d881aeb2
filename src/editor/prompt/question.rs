//! A question with a few answers.

use std::fmt::Display;

use super::Action;
use crate::editor::notice::sentence;
use crate::format::{Excerpt, Refusal};

/// Enter gives the first answer, and Escape the last. Neither loses anything.
#[derive(Clone, Debug)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The line of a file that the text is about.
    pub excerpt: Option<Excerpt>,
    pub(in crate::editor) answers: Vec<(&'static str, Action)>,
}

impl Question {
    pub(in crate::editor) fn new(title: impl Display, text: impl Display) -> Self {
        Self { title: title.to_string(), text: text.to_string(), excerpt: None, answers: Vec::new() }
    }

    pub(in crate::editor) fn answer(mut self, label: &'static str, action: Action) -> Self {
        self.answers.push((label, action));
        self
    }

    pub(in crate::editor) fn or_cancel(self) -> Self {
        self.answer("Cancel", Action::Nothing)
    }

    pub(in crate::editor) fn failure(title: impl Display, cause: impl Display) -> Self {
        Self::new(title, sentence(cause)).answer("OK", Action::Nothing)
    }

    pub(in crate::editor) fn refusal(title: impl Display, refusal: Refusal) -> Self {
        Self { excerpt: refusal.excerpt, ..Self::failure(title, refusal.message) }
    }

    pub fn labels(&self) -> Vec<&'static str> {
        self.answers.iter().map(|&(label, _)| label).collect()
    }
}
