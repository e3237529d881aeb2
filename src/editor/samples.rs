//! The boards that come with the editor.

/// The text of each, from a first lesson to hard.
pub const SAMPLES: [&str; 14] = [
    include_str!("../../boards/01-first-slide.ron"),
    include_str!("../../boards/02-around-the-back.ron"),
    include_str!("../../boards/03-gravel.ron"),
    include_str!("../../boards/04-mind-the-gap.ron"),
    include_str!("../../boards/05-thin-ice.ron"),
    include_str!("../../boards/06-fences.ron"),
    include_str!("../../boards/07-fly-by.ron"),
    include_str!("../../boards/08-hedge-maze.ron"),
    include_str!("../../boards/09-sealed-in.ron"),
    include_str!("../../boards/10-pinwheel.ron"),
    include_str!("../../boards/11-long-way-home.ron"),
    include_str!("../../boards/12-a-friend-in-need.ron"),
    include_str!("../../boards/13-board-game.ron"),
    include_str!("../../boards/14-deep-freeze.ron"),
];

/// The one that a new window shows.
pub(super) const FIRST_SHOWN: usize = 4;
