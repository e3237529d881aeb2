//! Boards on disk: reading, the one safe save, recovery copies, and noticing changes.

mod explain;
mod folder;
mod load;
mod names;
pub mod pack;
mod read;
pub mod recovery;
mod save;
mod watch;

pub use explain::explain;
pub use folder::{EXTENSIONS, duplicate, free_name, natural_key, rename, set_aside, stem_for};
pub use load::{Content, load};
pub use names::check_name;
pub use read::{Fingerprint, read_file};
pub use save::{Replace, is_conflict, save};
pub use watch::{Stamp, Watch, Watcher, stamp};
