//! The editor without its window.
//!
//! An edit travels one way: input, document, findings, picture. The window hands every [`Input`] to
//! [`Editor::send`], calls [`Editor::tick`] once a frame, and draws what it reads through `&Editor`.
//!
//! Only `state`, `availability`, `gate` and the files that it routes to (`dispatch`, `answers`, `levels`, `rounds`, `touring`)
//! know the editor as a whole. Every other part owns its state, and names a document by its [`DocumentId`].

mod answers;
mod availability;
pub mod command;
pub mod compare;
mod dispatch;
pub mod document;
pub mod files;
pub mod game;
mod gate;
mod generating;
pub mod generator;
pub mod import;
mod input;
pub mod jobs;
pub mod lesson;
mod levels;
pub mod library;
pub mod notice;
mod play;
mod prefs;
pub mod prompt;
mod rounds;
mod rule;
mod screen;
mod source;
mod state;
mod tabs;
pub mod tools;
mod touring;
mod workspace;

pub use command::Command;
pub use document::{Document, DocumentId};
pub use input::{ImportInput, Input, LevelInput, Pointer, Reply, View};
pub use play::{Figure, Outlook, Play, Score, Tour};
pub use prefs::{Prefs, Theme};
pub use prompt::{Form, Prompt};
pub use rule::Rule;
pub use screen::{Screen, SidePanel};
pub use source::{SAMPLES, Source, file_name};
pub use state::{Editor, Host};
pub use tools::{Brush, Selection, Tool};
pub use workspace::Effect;
