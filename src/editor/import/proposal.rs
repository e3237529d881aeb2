//! What the cells of an unknown grid are likely to mean. It only fills in a form, which the user sees.

use crate::board::{Movement, Piece, Terrain};
use crate::format::tmx::Class;
use crate::format::{CellForm, Found, ReadOptions};

const FLOOR: Class = Class::Ground(Terrain::Floor);
const OBSTACLE: Class = Class::Ground(Terrain::Obstacle);
const ROBOT: Class = Class::Piece(Piece::Robot);
const GOAL: Class = Class::Piece(Piece::Goal);

/// What games and puzzles commonly use, in lower case.
const CUSTOMS: [(Class, &[&str]); 7] = [
    (FLOOR, &["", " ", ".", "·", "_", "⬜", "🟦", "🧊", "floor", "ice", "ground", "path", "grass"]),
    (OBSTACLE, &["#", "x", "w", "█", "⬛", "🧱", "🪨", "🌲", "wall", "rock", "solid", "stone", "tree", "collision"]),
    (ROBOT, &["@", "p", "a", "s", "r", "🤖", "🐧", "player", "hero", "start", "spawn", "robot"]),
    (GOAL, &["b", "e", "f", "g", "t", "x", "🎯", "🏁", "🚩", "exit", "flag", "finish", "end", "target", "goal"]),
    (Class::Ground(Terrain::Pit), &["🕳", "hole", "lava", "water"]),
    (Class::Ground(Terrain::Rough), &["sand", "snow", "mud"]),
    (Class::Ground(Terrain::Gem), &["$", "💎", "coin"]),
];

/// With more kinds of cell than this, as in a painted map, most are decoration.
const FEW: usize = 8;

pub(super) fn propose(cells: &[Found]) -> ReadOptions {
    if cells.len() == 2 && cells.iter().all(|found| matches!(&*found.cell, "0" | "1")) {
        // A maze that was in doubt has a wall in its first corner.
        let legend = cells.iter().map(|found| found.cell.clone()).zip([OBSTACLE, FLOOR]).collect();
        return ReadOptions { legend, movement: Some(Movement::Walk), ..ReadOptions::default() };
    }

    // A robot or a goal comes once a board, and so it is as rare as any cell.
    let rarest = cells.iter().map(|found| found.count).min().unwrap_or(1);
    let total: usize = cells.iter().map(|found| found.count).sum();
    let is_rare = |found: &Found| found.count == rarest && (rarest == 1 || rarest * 12 <= total);
    let mut meanings = vec![None; cells.len()];
    let suits = |meaning, found: &Found, meanings: &[Option<Class>]| {
        !matches!(meaning, ROBOT | GOAL) || (is_rare(found) && !meanings.contains(&Some(meaning)))
    };
    for (index, found) in cells.iter().enumerate() {
        // Of several robots or goals none is likelier, so the user places that piece.
        let known = found.meaning.filter(|_| found.form != CellForm::Text || !matches!(&*found.cell, "0" | "1"));
        meanings[index] = known.map(|meaning| if suits(meaning, found, &meanings) { meaning } else { FLOOR });
    }
    for (index, found) in cells.iter().enumerate() {
        let names = [found.cell.to_lowercase(), found.class.to_lowercase()];
        let is_called =
            |usual: &[&str]| usual.contains(&&*names[0]) || (!names[1].is_empty() && usual.contains(&&*names[1]));
        let fitting = CUSTOMS.iter().filter(|(meaning, usual)| is_called(usual) && suits(*meaning, found, &meanings));
        meanings[index] = meanings[index].or(fitting.map(|&(meaning, _)| meaning).next_back());
    }

    let open = |meanings: &[Option<Class>]| {
        (0..cells.len())
            .filter(|&index| meanings[index].is_none() && cells[index].form != CellForm::Object)
            .collect::<Vec<_>>()
    };
    if !meanings.contains(&Some(FLOOR)) {
        // The first cell of a text is often its border, unless it fills most of the grid.
        let is_border = |index| index == 0 && cells[0].form == CellForm::Text && cells[0].count * 3 < total * 2;
        let likeness =
            |&index: &usize| (cells[index].cell == "0", !is_rare(&cells[index]), !is_border(index), cells[index].count);
        if let Some(index) = open(&meanings).into_iter().max_by_key(likeness) {
            meanings[index] = Some(FLOOR);
        }
    }
    for index in open(&meanings).into_iter().filter(|&index| cells.len() <= FEW || cells[index].form == CellForm::Text)
    {
        meanings[index] = [ROBOT, GOAL, OBSTACLE].into_iter().find(|&meaning| suits(meaning, &cells[index], &meanings));
    }

    // Spaces that are floor already stay unnamed, or else indentation would become cells.
    let named = cells.iter().zip(meanings).filter(|(found, _)| found.cell != " " || found.meaning.is_none());
    let legend = named.filter_map(|(found, meaning)| Some((found.cell.clone(), meaning?))).collect();
    ReadOptions { legend, ..ReadOptions::default() }
}
