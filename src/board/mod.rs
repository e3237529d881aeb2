//! A board: its tiles, its pieces and its rules of play, always in a state that can be saved.

mod clip;
mod colours;
mod geometry;
mod grid;
mod locks;
mod marking;
mod marks;
mod model;
mod pieces;
mod portals;
mod quarter;
mod round;
mod setup;
mod symmetry;
mod target;
mod terrain;
mod tile;
mod transform;

pub use clip::Clip;
pub use colours::{Colours, RobotColour};
pub use geometry::{Area, Cell, Dir, MAX_SIDE, Size, SizeError};
pub use grid::{Edge, Grid};
pub use locks::Locks;
pub use marks::{MarkError, Marks};
pub use model::{Board, BoardError};
pub use pieces::{Draft, MAX_BLOCKS, MAX_HELPERS, Piece, Pieces};
pub use portals::Portals;
pub use quarter::QuarterError;
pub use round::{Corner, NoNextRound, NoRobot};
pub use setup::{AfterJump, Finish, Movement, Rim, Setup};
pub use symmetry::{Orientation, Symmetry};
pub use target::{MAX_TARGETS, Target, TargetColour};
pub use terrain::{About, MAX_PORTALS, Slope, Terrain, Terrains};
pub use tile::{Side, Tile};
pub use transform::{Anchor, Axis};
