//! A board and its solution, or a pack of them, as JSON for a game to load.

use serde::Serialize;

use super::letters::{spell, spell_locks, spell_terrain, wall_letter};
use super::pack::starts_pack_json;
use super::stored::{StoredWithSolution, version_for};
use super::{Refusal, SourceText};
use crate::analysis::{Findings, Traps};
use crate::board::{AfterJump, Board, Cell, Finish, Movement, Rim, RobotColour, Tile};
use crate::search::{Outcome, Path};

#[derive(Serialize)]
struct Document<'a> {
    version: u32,
    name: &'a str,
    notes: &'a str,
    movement: Movement,
    finish: Finish,
    #[serde(skip_serializing_if = "is_default")]
    edge: Rim,
    #[serde(skip_serializing_if = "is_default")]
    portals: AfterJump,
    #[serde(skip_serializing_if = "is_default")]
    must_turn: bool,
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locked: Vec<String>,
    robot: Option<[u16; 2]>,
    goal: Option<[u16; 2]>,
    helpers: Vec<[u16; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocks: Vec<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<&'a [RobotColour]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    targets: Vec<([u16; 2], String)>,
    solution: Solution,
    /// Only in a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    figures: Option<Figures>,
}

/// Those of `inspect`. Each is `None` if it is not known.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Figures {
    pub moves: Option<u32>,
    pub cells: Option<u64>,
    #[serde(flatten)]
    pub counts: Counts,
}

/// The figures beside the answer itself.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Counts {
    pub stops: Option<usize>,
    pub solutions: Option<u32>,
    pub traps: Option<usize>,
    pub choices: Option<u32>,
    pub positions: Option<usize>,
    pub difficulty: Option<f64>,
}

impl Counts {
    pub fn of(findings: &Findings) -> Self {
        let figures = findings.figures();
        Self {
            stops: findings.survey().map(|survey| survey.stops.count()),
            solutions: figures.map(|figures| figures.solutions.count()),
            traps: findings.traps().map(Traps::count),
            choices: figures.map(|figures| figures.choices),
            positions: findings.traps().map(Traps::positions),
            difficulty: figures.and_then(|figures| figures.difficulty),
        }
    }
}

/// The boards come last, so that the start of a file tells a pack from a board.
#[derive(Serialize)]
struct PackDocument<'a> {
    version: u32,
    name: &'a str,
    boards: Vec<Document<'a>>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Solution {
    Solved {
        moves: u32,
        #[serde(flatten)]
        way: Way,
    },
    /// With the best solution that is known.
    GaveUp {
        at_least: u32,
        at_most: Option<u32>,
        #[serde(flatten)]
        way: Option<Way>,
    },
    Unsolvable,
    Draft,
}

#[derive(Serialize)]
struct Way {
    /// A letter a move.
    path: String,
    /// A digit a move.
    robots: String,
}

impl Solution {
    fn of(outcome: &Outcome) -> Self {
        let way = |path: &Path| Way {
            path: path.moves.iter().map(|step| step.dir.letter()).collect(),
            robots: path.moves.iter().map(|step| char::from(b'0' + step.robot)).collect(),
        };
        match outcome {
            Outcome::Solved(path) => Self::Solved { moves: path.move_count(), way: way(path) },
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::GaveUp { at_least, best, .. } => Self::GaveUp {
                at_least: *at_least,
                at_most: best.as_ref().map(Path::move_count),
                way: best.as_ref().map(way),
            },
        }
    }
}

/// `outcome` is `None` for a draft.
pub fn write(board: &Board, outcome: Option<&Outcome>) -> String {
    pretty(&document(board, outcome))
}

/// Each board as [`write`] has it, with its figures.
pub fn write_pack<'a>(
    name: &'a str,
    boards: impl Iterator<Item = (&'a Board, Option<&'a Outcome>, Figures)>,
) -> String {
    let with_figures = |(board, outcome, figures)| Document { figures: Some(figures), ..document(board, outcome) };
    pretty(&PackDocument { version: 1, name, boards: boards.map(with_figures).collect() })
}

fn pretty(document: &impl Serialize) -> String {
    serde_json::to_string_pretty(document).unwrap_or_default() + "\n"
}

fn document<'a>(board: &'a Board, outcome: Option<&Outcome>) -> Document<'a> {
    let setup = &board.setup;
    let pieces = board.pieces();
    let grid = board.grid();
    let pair = |cell: &Cell| [cell.row, cell.col];
    let has_walls = grid.count(Tile::has_walls) > 0;
    Document {
        version: version_for(board),
        name: &setup.name,
        notes: &setup.notes,
        movement: setup.movement,
        finish: setup.finish,
        edge: setup.edge,
        portals: setup.portals,
        must_turn: setup.must_turn,
        rows: grid.rows().map(spell_terrain).collect(),
        walls: grid.rows().filter(|_| has_walls).map(|row| spell(row, wall_letter)).collect(),
        locked: spell_locks(board).collect(),
        robot: pieces.robot.as_ref().map(pair),
        goal: pieces.goal.as_ref().map(pair),
        helpers: pieces.helpers.iter().map(pair).collect(),
        blocks: pieces.blocks.iter().map(pair).collect(),
        colours: board.has_colours().then(|| board.colours()),
        targets: board.targets().iter().map(|target| (pair(&target.cell), target.colour.identifier())).collect(),
        solution: outcome.map_or(Solution::Draft, Solution::of),
        figures: None,
    }
}

pub(super) fn read(source: SourceText) -> Result<Board, Refusal> {
    if !source.0.trim_start().starts_with('{') {
        return Err(Refusal::new("a JSON board is an object with `version` and `rows`; name a list of rows .txt"));
    }
    if starts_pack_json(source.0) {
        return Err(Refusal::new("this is a whole pack, exported for a game; open the folder that it was made from"));
    }
    let stored: StoredWithSolution = serde_json::from_str(source.0).map_err(|error| source.refuse_json(&error))?;
    stored.into_board(source)
}

pub(super) fn recognises(text: &str) -> bool {
    // In a Tiled map the word can be a property's name, but it is never a key.
    let is_key = |(at, word): (usize, &str)| text[at + word.len()..].trim_start().starts_with(':');
    text.trim_start().starts_with('{') && text.contains("\"version\"") && text.match_indices("\"rows\"").any(is_key)
}
