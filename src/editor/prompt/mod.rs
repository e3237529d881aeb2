//! Questions and forms that wait for the user. They are plain data, and name the document that they are about.

mod action;
mod form;
mod question;
mod queue;

pub(super) use action::{Action, Leaving, PackOrder, PathPurpose};
pub use form::{Content, ExportForm, Form, PackForm};
pub use question::Question;
pub use queue::{Prompt, Prompts};
