//! All tests are one program, which links once. Those marked `ignore` need other programs, and `.ci/run` runs them.

mod analysis;
mod board;
mod board_game;
mod cli;
#[cfg(unix)]
mod docs;
mod editor;
mod explanations;
mod files;
mod formats;
mod generate;
mod generate_command;
mod generating;
mod helpers;
#[cfg(feature = "gui")]
mod importing;
mod improve;
mod interleaving;
mod large_boards;
mod legend;
mod marks;
mod mechanics;
mod pack;
mod pack_file;
#[cfg(unix)]
mod page;
mod painting;
mod pictures;
mod platforms;
mod playing;
#[cfg(all(target_os = "linux", feature = "gui"))]
mod real_window;
mod samples;
mod sharing;
mod solver;
#[cfg(unix)]
mod storage;
mod structure;
mod support;
mod tabs;
mod text;
mod tiled;
mod tiled_shown;
mod turning;
#[cfg(feature = "gui")]
mod window;
#[cfg(feature = "gui")]
mod window_desks;
#[cfg(feature = "gui")]
mod window_game;
#[cfg(feature = "gui")]
mod window_generate;
#[cfg(feature = "gui")]
mod window_lesson;
#[cfg(feature = "gui")]
mod window_mac;
#[cfg(feature = "gui")]
mod window_mechanics;
#[cfg(feature = "gui")]
mod window_pack;
