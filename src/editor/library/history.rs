//! The changes of a pack that can be undone, and made again.

use super::Change;

#[derive(Debug)]
pub(super) struct Step {
    /// What was done, such as "moving Thin ice".
    pub label: String,
    /// What takes it back, or on the other stack does it again.
    pub change: Change,
    /// How many edits of boards there had been by then.
    pub edits: u64,
}

#[derive(Debug, Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl History {
    pub fn record(&mut self, step: Step) {
        self.done.push(step);
        self.undone.clear();
    }

    /// The step that an undo, or else a redo, would take.
    pub fn next(&self, is_undo: bool) -> Option<&Step> {
        if is_undo { self.done.last() } else { self.undone.last() }
    }

    /// Takes that step. `inverse` is the way back from it, if it changed anything.
    pub fn travel(&mut self, is_undo: bool, inverse: Option<Change>, edits: u64) {
        let Self { done, undone } = self;
        let (from, to) = if is_undo { (done, undone) } else { (undone, done) };
        if let Some((Step { label, .. }, change)) = from.pop().zip(inverse) {
            to.push(Step { label, change, edits });
        }
    }
}
