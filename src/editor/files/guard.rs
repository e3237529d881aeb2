//! The one question that stands between unsaved changes and closing.

use crate::analysis::plural;
use crate::editor::prompt::{Action, Leaving, Question};
use crate::editor::tabs::Tabs;
use crate::editor::{Document, DocumentId};

pub(super) fn unsaved(leaving: Leaving, tabs: &Tabs) -> impl Iterator<Item = &Document> {
    tabs.all().iter().filter(move |document| document.is_unsaved() && leaving.concerns(document.id()))
}

/// `None` if leaving would lose no changes but those that have been `given_up`.
pub(super) fn question(leaving: Leaving, tabs: &Tabs, given_up: &[(DocumentId, u64)]) -> Option<Question> {
    let documents: Vec<_> = unsaved(leaving, tabs).collect();
    let at_stake: Vec<_> = documents.iter().map(|document| (document.id(), document.revision())).collect();
    if at_stake.iter().all(|changes| given_up.contains(changes)) {
        return None;
    }
    let (question, save) = match documents[..] {
        [only] => {
            (Question::new(format_args!("Save changes to {}?", only.title()), "Otherwise they are lost."), "Save")
        }
        _ => {
            let title = format!("Save changes to {}?", plural(documents.len(), "board"));
            let list: String = documents.iter().map(|document| format!("\n•  {}", document.title())).collect();
            (Question::new(title, format_args!("Otherwise the changes to these are lost:{list}")), "Save all")
        }
    };
    let abandon = Action::Abandon(leaving, at_stake);
    Some(question.answer(save, Action::SaveAndLeave(leaving)).answer("Don't save", abandon).or_cancel())
}
