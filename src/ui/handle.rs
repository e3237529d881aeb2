//! What a view is given.

use std::cell::RefCell;
use std::ops::Deref;

use crate::editor::{Editor, Input};

/// The editor to read, and a place for what the user asks of it. That happens after the view has been drawn.
pub struct Handle<'a> {
    editor: &'a Editor,
    sent: RefCell<Vec<Input>>,
}

impl Handle<'_> {
    /// Draws `views`, and then gives the editor their input. Returns whether there was any.
    pub fn lend(editor: &mut Editor, views: impl FnOnce(&Handle)) -> bool {
        let handle = Handle { editor, sent: RefCell::default() };
        views(&handle);
        let sent = handle.sent.into_inner();
        let is_any = !sent.is_empty();
        for input in sent {
            editor.send(input);
        }
        is_any
    }

    pub fn send(&self, input: impl Into<Input>) {
        self.sent.borrow_mut().push(input.into());
    }
}

impl Deref for Handle<'_> {
    type Target = Editor;

    fn deref(&self) -> &Editor {
        self.editor
    }
}
