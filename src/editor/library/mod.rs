//! The list of boards: the pack of levels in a folder, or the samples.

mod card;
mod change;
mod curve;
mod edited;
mod history;
mod list;

pub use card::{Card, Listing, marks};
pub(super) use change::{Change, Kept};
pub use curve::{Bend, Remark, remarks};
pub use list::{Library, Row, SortBy};
