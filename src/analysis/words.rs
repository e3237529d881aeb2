//! Robots, their moves and their aim in words, for the window, the command line and the page alike.

use super::capitalised;
use crate::board::{Board, Finish, Piece, Terrain};
use crate::search::{Move, Path};

/// "red" on a board that has colours, and otherwise "the robot" or "helper 2".
pub fn robot_name(board: &Board, number: u8) -> String {
    if board.goes_by_colours() { board.colour_of(number).to_string() } else { Piece::robot(number).to_string() }
}

/// "red up", "helper 2 kick left". Without colours, the robot's own moves need no name.
pub fn move_in_words(board: &Board, step: Move, is_kick: bool) -> String {
    let mut words = String::new();
    push_move(&mut words, board, step, is_kick);
    words
}

/// "red up, blue left".
pub fn path_in_words(board: &Board, path: &Path) -> String {
    let mut words = String::new();
    for (index, &step) in path.moves.iter().enumerate() {
        if index > 0 {
            words += ", ";
        }
        push_move(&mut words, board, step, path.is_kick(index));
    }
    words
}

fn push_move(words: &mut String, board: &Board, step: Move, is_kick: bool) {
    if step.robot > 0 || board.goes_by_colours() {
        words.extend([&robot_name(board, step.robot), " "]);
    }
    words.extend([if is_kick { "kick " } else { "" }, step.dir.name()]);
}

/// What solves the board, in a sentence.
pub fn aim_in_words(board: &Board) -> String {
    let has = |terrain| board.grid().specials().contains(terrain);
    let mut aims = Vec::new();
    if has(Terrain::Gem) {
        aims.push("take every gem".to_owned());
    }
    if has(Terrain::Pad) {
        let has_blocks = !board.pieces().blocks.is_empty();
        aims.push(if has_blocks { "kick a block onto every pad" } else { "put a robot on every pad" }.to_owned());
    }
    if board.pieces().goal.is_some() {
        let robot = robot_name(board, 0);
        aims.push(match board.setup.finish {
            Finish::Stop => format!("stop {robot} on the goal"),
            Finish::Pass => format!("bring {robot} to the goal"),
        });
    }
    capitalised(&aims.join(", and ")) + "."
}
