//! The prompts in their order.

use std::collections::VecDeque;
use std::mem::discriminant;

use super::{Action, Form, Question};
use crate::editor::import::LegendForm;

#[derive(Clone, Debug)]
pub enum Prompt {
    Question(Question),
    Form(Form),
}

impl Prompt {
    pub fn legend(&self) -> Option<&LegendForm> {
        if let Self::Form(Form::Legend(form)) = self { Some(form) } else { None }
    }
}

/// The first is on show. A new one waits its turn, so that it cannot catch a key that was meant for another.
#[derive(Debug, Default)]
pub struct Prompts(VecDeque<Prompt>);

impl Prompts {
    pub fn shown(&self) -> Option<&Prompt> {
        self.0.front()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self) -> Option<Prompt> {
        self.0.pop_front()
    }

    pub fn ask(&mut self, question: Question) {
        self.0.push_back(Prompt::Question(question));
    }

    /// For a question that the user's own last act has raised.
    pub fn ask_first(&mut self, question: Question) {
        self.0.push_front(Prompt::Question(question));
    }

    pub fn open(&mut self, form: Form) {
        self.0.push_back(Prompt::Form(form));
    }

    /// Takes what has been typed into the form on show.
    pub fn fill_in(&mut self, filled: Form) {
        if let Some(Prompt::Form(form)) = self.0.front_mut()
            && discriminant(form) == discriminant(&filled)
        {
            *form = filled;
        }
    }

    /// Takes back the questions that have such an answer.
    pub(in crate::editor) fn withdraw(&mut self, is_outdated: impl Fn(&Action) -> bool) {
        self.0.retain(|prompt| match prompt {
            Prompt::Question(question) => !question.answers.iter().any(|(_, action)| is_outdated(action)),
            Prompt::Form(_) => true,
        });
    }
}
