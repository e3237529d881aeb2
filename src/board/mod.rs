//! A board: its tiles, its pieces and its rules of play, always in a state that can be saved.

mod clip;
mod geometry;
mod grid;
mod model;
mod pieces;
mod setup;
mod symmetry;
mod tile;
mod transform;

pub use clip::Clip;
pub use geometry::{Area, Cell, Dir, MAX_SIDE, Size, SizeError};
pub use grid::{Edge, Grid};
pub use model::{Board, PieceError};
pub use pieces::{Draft, MAX_HELPERS, Piece, Pieces};
pub use setup::{Finish, Movement, Setup};
pub use symmetry::{Orientation, Symmetry};
pub use tile::{Side, Terrain, Tile};
pub use transform::{Anchor, Axis};
