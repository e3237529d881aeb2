//! A level's rules for someone who has no manual: those that no tile shows, and a key to what is on it.

use super::art::Art;
use super::drawing::{CELL, piece_sprite, target_sprite, tile_sprite};
use crate::analysis::capitalised;
use crate::board::{AfterJump, Board, Finish, Movement, Piece, Rim, Side, Terrain, Tile};

/// The rules that no tile shows.
pub fn other_rules(board: &Board) -> Vec<&'static str> {
    let mut rules = Vec::new();
    match board.setup.edge {
        Rim::Wall => {}
        Rim::Fall => rules.push("The edge is a drop: no robot may go over it."),
        Rim::Wrap => rules.push("The edge leads to the far side."),
    }
    if board.setup.must_turn {
        rules.push("The robot must travel along both a row and a column.");
    }
    rules
}

/// The items of a list, one for each kind of piece and tile that the board has.
pub fn entries(board: &Board, art: &mut Art) -> String {
    let pieces = board.pieces();
    let mut list = String::new();
    let mut add = |sprite: String, name: &str, help: &str| {
        let view = format!("-{0} -{0} {CELL} {CELL}", CELL / 2.0);
        let name = capitalised(name);
        list += &format!("<li><svg viewBox=\"{view}\"><use href=#{sprite} /></svg><p><b>{name}</b> {help}");
    };
    let moves = match board.setup.movement {
        Movement::Slide => "Slides until something halts it",
        Movement::Walk => "Goes one cell at a time",
    };
    add(piece_sprite(board, Piece::Robot, art), "robot", moves);
    if pieces.goal.is_some() {
        let help = match board.setup.finish {
            Finish::Stop => "The robot must come to rest on it",
            Finish::Pass => "Touching it is enough",
        };
        add(piece_sprite(board, Piece::Goal, art), "goal", help);
    }
    if board.has_helpers() {
        add(piece_sprite(board, Piece::Helper(0), art), "helper", "Moves too, and halts the others; its moves count");
    }
    if !pieces.blocks.is_empty() {
        add(piece_sprite(board, Piece::Block(0), art), "block", "Slides when a robot next to it kicks it; fills a pit");
    }
    if let Some(target) = board.targets().first() {
        add(target_sprite(target.colour, art), "target", "Only a mark on the floor");
    }
    if board.grid().count(Tile::has_walls) > 0 {
        add(tile_sprite(Tile::FLOOR.with_wall(Side::Right, true), art), "thin wall", "Nothing crosses it");
    }
    for terrain in kinds_on(board) {
        let help = match terrain {
            Terrain::Portal(_) if board.setup.portals == AfterJump::Halt => "Leads to its twin, and halts there",
            Terrain::Portal(_) => "Leads to its twin, and on from there",
            Terrain::Mirror(_) => "Turns a slide by a right angle",
            _ => terrain.about().help,
        };
        add(tile_sprite(Tile::of(terrain), art), terrain.name(), help);
    }
    list
}

/// One arrow stands for all four, and so on.
fn kinds_on(board: &Board) -> Vec<Terrain> {
    let grid = board.grid();
    let is_there = |&terrain: &Terrain| match terrain {
        Terrain::Floor => false,
        _ if terrain.is_special() => grid.specials().contains(terrain),
        _ => grid.count(|tile| tile.is(terrain)) > 0,
    };
    let mut kinds: Vec<_> = Terrain::ALL.into_iter().filter(is_there).collect();
    kinds.dedup_by_key(|terrain| terrain.name());
    kinds
}
