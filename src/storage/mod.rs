//! Boards on disk: reading, the one safe save, recovery copies, and noticing changes.

mod explain;
mod folder;
mod load;
pub mod pack;
mod read;
pub mod recovery;
mod save;
mod watch;

pub use explain::explain;
pub use folder::{EXTENSIONS, duplicate, free_name, natural_key, rename, stem_for};
pub use load::{Content, load};
pub use read::{Fingerprint, read_file};
pub use save::{Replace, is_conflict, save};
pub use watch::{Stamp, Watch, Watcher, stamp};
