//! Writing a board or a pack in any format, for the window and the command line alike.

mod folder;
mod image;
mod levels;
mod pack;
mod page;
mod plan;
mod rated;
mod report;
mod target;

pub use folder::FolderExport;
pub use image::{Look, PIXELS};
pub use levels::{FiledBoard, read_boards, read_pack};
pub use pack::{PackExport, PackTarget};
pub use plan::{Conversion, output_in, plan, planned_path, real_path};
pub use report::{Concern, ExportError, Remark};
pub use target::Target;
