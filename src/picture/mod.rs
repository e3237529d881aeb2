//! What a board looks like, once, for the canvas, thumbnails, SVG and PNG.
//!
//! A [`Scene`] is drawn as [`Shape`]s. Where cells are too small for shapes, its ground and its marks are images
//! instead (see [`raster`]), and only paths and pieces are shapes.

mod bitmap;
mod draw;
mod fonts;
mod frame;
mod ground;
mod layers;
mod locks;
pub mod marks;
mod palette;
pub mod pieces;
pub mod raster;
mod rim;
mod robots;
mod route;
mod rulers;
mod scene;
mod shape;
mod special;
mod stroke;
pub mod svg;
mod targets;
mod thumbnail;

pub use fonts::{FONT_BOLD, FONT_REGULAR};
pub use frame::Frame;
pub use ground::draw_tile;
pub use layers::{Layer, Layers, Overlays, Wave};
pub use locks::{draw_lock, draw_padlock};
pub use palette::{Color, Palette, PanelColors};
pub use robots::{Body, RobotLook};
pub use route::draw_events;
pub use rulers::draw_rulers;
pub use scene::{Detail, Scene};
pub use shape::{Pen, Point, Rect, Shape};
pub use stroke::draw_chevron;
pub use targets::draw_target;
pub use thumbnail::Thumbnail;
