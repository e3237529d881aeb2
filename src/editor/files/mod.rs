//! Opening, saving and exporting. Each piece of work is a plain value that names its document.

mod arrange;
mod arrival;
mod coordinator;
pub mod dialog;
mod disk;
mod export;
mod guard;
mod open;
mod pack_export;
mod recovery;
mod reload;
mod rename;
mod save;
mod shelve;
mod strip;

pub use arrange::Trash;
pub(super) use arrival::Fetched;
pub(super) use coordinator::Files;
pub(super) use export::{look, question_of_losses};
pub(super) use open::Open;
pub(super) use pack_export::levels_on_show;
pub(super) use shelve::ShelfChange;
pub(super) use strip::answer_strip;
