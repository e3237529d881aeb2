//! Putting the page together.

use std::hash::Hasher;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use siphasher::sip::SipHasher13;

use super::art::Art;
use super::drawing::{self, CELL, MOST_CELLS, Scenery};
use super::key;
use super::sheets::{self, Heading};
use super::study::Study;
use crate::analysis::robot_name;
use crate::board::{Board, Side, Terrain, Tile};
use crate::export::report::ExportError;
use crate::search::Budget;

const TEMPLATE: &str = include_str!("web/page.html");
const STYLES: [&str; 2] = [include_str!("web/screen.css"), include_str!("web/paper.css")];
/// Each uses only those before it.
const SCRIPTS: [&str; 10] = [
    include_str!("web/dom.js"),
    include_str!("web/table.js"),
    include_str!("web/game.js"),
    include_str!("web/glide.js"),
    include_str!("web/stage.js"),
    include_str!("web/levels.js"),
    include_str!("web/panel.js"),
    include_str!("web/input.js"),
    include_str!("web/play.js"),
    include_str!("web/main.js"),
];
const ICON: &[u8] = include_bytes!("../../../assets/icon.svg");

/// What the script needs besides the sheets. `web/levels.js` has the same types.
#[derive(Serialize)]
struct Data {
    cell: f32,
    hint: String,
    /// The sprite of each terrain, by its code.
    tiles: Vec<String>,
    levels: Vec<LevelData>,
}

#[derive(Serialize)]
struct LevelData {
    /// Progress is kept under it.
    id: String,
    par: Option<u32>,
    /// `None` for a level that is only a picture.
    game: Option<GameData>,
}

#[derive(Serialize)]
struct GameData {
    scenery: Scenery,
    robots: Vec<String>,
    /// In Base64.
    table: String,
}

/// A page to which levels are added in order.
#[derive(Default)]
pub struct Page {
    art: Art,
    sheets: String,
    answers: String,
    levels: Vec<LevelData>,
}

impl Page {
    pub fn add(&mut self, name: &str, board: &Board, study: &Study, budget: &Budget) -> Result<(), ExportError> {
        // Locks are the designer's business.
        let board =
            &board.clone().marked(Default::default(), board.colours(), board.targets()).unwrap_or(board.clone());
        let art = &mut self.art;
        let solution = study.outcome.best();
        let scenery = (board.size().count() <= MOST_CELLS).then(|| Scenery::of(board, art));
        let (puzzle, answer) = match &scenery {
            Some(scenery) => (scenery.puzzle(board, art), solution.map(|path| scenery.answer(board, path, art))),
            None => {
                let answer = solution.map(|path| drawing::image(board, Some(path), budget)).transpose()?;
                (drawing::image(board, None, budget)?, answer)
            }
        };
        let heading = Heading { number: self.levels.len() + 1, name, verdict: study.verdict() };
        self.sheets += &heading.sheet(board, &puzzle, &key::entries(board, art));
        self.answers += &heading.answer(board, solution.zip(answer));

        let game = scenery.zip(study.table.as_ref().ok()).map(|(scenery, table)| GameData {
            scenery,
            robots: (0..board.pieces().robots().len() as u8).map(|robot| robot_name(board, robot)).collect(),
            table: BASE64_STANDARD.encode(table),
        });
        self.levels.push(LevelData { id: puzzle_id(board), par: study.verdict().moves(), game });
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    pub fn finish(self, title: &str) -> String {
        let Self { mut art, sheets, answers, levels } = self;
        let tiles = Terrain::ALL.map(|terrain| drawing::tile_sprite(Tile::of(terrain), &mut art)).into();
        let data = Data { cell: CELL, hint: drawing::hint_sprite(&mut art), tiles, levels };
        // Nothing in a script element may look like a tag or a comment.
        let data = serde_json::to_string(&data).unwrap_or_default().replace('<', "\\u003c");
        fill(
            TEMPLATE,
            &[
                ("title", &sheets::text(title)),
                ("icon", &BASE64_STANDARD.encode(ICON)),
                ("styles", &(art.style_sheet() + &STYLES.concat())),
                ("art", &art.definitions()),
                ("sheets", &sheets),
                ("answers", &answers),
                ("data", &data),
                ("script", &SCRIPTS.join("\n")),
            ],
        )
    }
}

/// Replaces each `{{name}}`, in one pass, so that a level with such a name stays as it is.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut page = String::new();
    for part in template.split("{{") {
        let (name, rest) = part.split_once("}}").unwrap_or(("", part));
        page += values.iter().find(|(known, _)| *known == name).map_or("", |(_, value)| value);
        page += rest;
    }
    page
}

/// The same for the same puzzle, whatever its name and its place in a pack, on any machine.
fn puzzle_id(board: &Board) -> String {
    let mut hasher = SipHasher13::new();
    for row in board.grid().rows() {
        let spelt = |tile: &Tile| {
            [tile.terrain().letter(), tile.has_wall(Side::Right).into(), tile.has_wall(Side::Below).into()]
        };
        hasher.write(row.iter().map(spelt).collect::<Vec<_>>().as_flattened());
        hasher.write(b"\n");
    }
    for (piece, cell) in board.pieces().iter() {
        hasher.write(format!("{piece:?} {} {}", cell.row, cell.col).as_bytes());
    }
    let setup = &board.setup;
    let rules = (setup.movement, setup.finish, setup.edge, setup.portals, setup.must_turn);
    hasher.write(format!("{rules:?}").as_bytes());
    format!("{:016x}", hasher.finish())
}
