//! The commands: their names, and the table that gives each its label, its keys and its menu.

mod names;
mod table;

pub use names::Command;
pub use table::{Entry, GROUPS, Group, MENUS, Mode, entries};
