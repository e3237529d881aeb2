//! What the strip above an imported board does.

use std::path::Path;

use crate::board::Board;
use crate::editor::document::Request;
use crate::editor::import::LegendForm;
use crate::editor::workspace::Workspace;
use crate::editor::{Command, DocumentId, Form, ImportInput, Rule};

pub fn answer_strip(id: DocumentId, input: ImportInput, workspace: &mut Workspace) {
    let Some(document) = workspace.tabs.get_mut(id) else { return };
    let file = document.path().map(Path::to_owned);
    let Some(import) = &mut document.import else { return };
    match input {
        ImportInput::Dismiss => import.is_shown = false,
        ImportInput::ChangeLegend => {
            let as_read = document.editing.buffer().saved().unwrap_or(document.editing.board());
            workspace.prompts.open(Form::Legend(LegendForm::to_change(import, file, as_read)));
        }
        // It is how the file is read from now on, and so no unsaved change.
        ImportInput::ReadAs(movement) => {
            import.options.movement = Some(movement);
            workspace.prefs.legends.remember(&import.cells, &import.options);
            let mut saved: Option<Board> = document.editing.buffer().saved().cloned();
            if let Some(board) = &mut saved {
                board.setup.movement = movement;
            }
            document.editing.set_saved(saved);
            document.queue.push(Request::Command(Command::SetRule(Rule::Movement(movement))));
        }
    }
}
