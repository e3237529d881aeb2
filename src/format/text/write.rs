//! Writing a board as plain text, and saying what that loses.

use super::Loss;
use super::alphabet::{Alphabet, is_usual_separator};
use super::kind::Kind;
use super::split::DELIMITERS;
use crate::board::{AfterJump, Board, Cell, Finish, Movement, Piece, Rim, Side, Terrain, Tile};
use crate::format::Legend;
use crate::format::letters::spell;
use crate::format::tmx::Class;

/// The ways to write a board as plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Letters,
    /// Letters as a list of strings, for source code.
    QuotedList,
    /// 1 for floor, 0 for the rest. It takes no legend.
    Maze,
    Csv,
}

impl Spelling {
    pub fn write(self, board: &Board) -> String {
        self.write_under(board, &Legend::default())
    }

    pub fn losses(self, board: &Board) -> Vec<Loss> {
        self.losses_under(board, &Legend::default())
    }

    /// In the cells of `legend`, and in letters for what it does not name.
    pub fn write_under(self, board: &Board, legend: &Legend) -> String {
        if self == Self::Maze {
            return write_maze(board);
        }
        let rows = Script::new(self, board, legend).rows(board);
        match self {
            Self::QuotedList => {
                let escaped: Vec<_> = rows.iter().map(|row| row.replace('\\', "\\\\").replace('"', "\\\"")).collect();
                format!("[\n    \"{}\"\n]\n", escaped.join("\",\n    \""))
            }
            _ => rows.join("\n") + "\n",
        }
    }

    pub fn losses_under(self, board: &Board, legend: &Legend) -> Vec<Loss> {
        let none = Legend::default();
        let script = Script::new(self, board, if self == Self::Maze { &none } else { legend });
        let setup = &board.setup;
        let grid = board.grid();
        let walls = script.lost_walls(board);
        let mut losses = Vec::from_iter((walls > 0).then_some(Loss::ThinWalls(walls)));
        let movement = if self == Self::Maze { Movement::Walk } else { Movement::Slide };
        losses.extend((setup.movement != movement).then_some(Loss::Movement(setup.movement)));
        losses.extend(script.lost_terrain(board));

        let blocks = board.pieces().blocks.len();
        let keeps_blocks = script.cell(Class::Piece(Piece::Block(0))).is_some();
        losses.extend((blocks > 0 && !keeps_blocks).then_some(Loss::Blocks(blocks)));
        let targets = board.targets().len();
        losses.extend((targets > 0).then_some(Loss::Targets(targets)));
        losses.extend((setup.edge != Rim::Wall).then_some(Loss::Edge(setup.edge)));
        losses.extend(setup.must_turn.then_some(Loss::MustTurn));
        let is_kept_portal =
            |terrain| matches!(terrain, Terrain::Portal(_)) && script.cell(Class::Ground(terrain)).is_some();
        let halts = setup.portals == AfterJump::Halt && grid.specials().iter().any(is_kept_portal);
        losses.extend(halts.then_some(Loss::HaltingPortals));

        let pieces =
            board.pieces().mapped(|piece, cell| (keeps_blocks || !matches!(piece, Piece::Block(_))).then_some(cell));
        if self == Self::Maze {
            let corners = board.size().area();
            let moved =
                |&place: &(Piece, Cell)| place != (Piece::Robot, corners.min) && place != (Piece::Goal, corners.max);
            losses.extend(pieces.iter().filter(moved).map(|(piece, cell)| Loss::Place(piece, cell)));
            let blocked = [corners.min, corners.max].into_iter().filter(|&corner| !is_open(grid[corner]));
            losses.extend(blocked.map(Loss::BlockedCorner));
            return losses;
        }
        losses.extend((setup.finish == Finish::Pass).then_some(Loss::Pass));
        for (piece, cell) in pieces.iter() {
            let ground = board.terrain(cell);
            if script.piece(piece).is_none() {
                losses.push(Loss::Piece(piece));
            } else if ground != Terrain::Floor && script.cell(Class::Ground(ground)).is_some() {
                losses.push(Loss::GroundUnder(ground, piece, cell));
            }
        }
        let on_goal = pieces.goal.and_then(|goal| pieces.at(goal)).filter(|&piece| piece != Piece::Goal);
        losses.extend(on_goal.map(Loss::GoalUnder));
        losses
    }
}

/// How each meaning is written, and what stands between two cells.
struct Script {
    cells: Vec<(Class, String)>,
    between: Option<char>,
}

impl Script {
    fn new(spelling: Spelling, board: &Board, legend: &Legend) -> Self {
        let alphabet = Alphabet::new(legend);
        let is_one_column = board.size().width() == 1;
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| alphabet.is_separator(delimiter));
        let between = match alphabet.has_tokens() {
            false if spelling != Spelling::Csv || is_one_column => None,
            true if spelling != Spelling::Csv && !alphabet.needs_fields() => Some(' '),
            _ => delimiter,
        };
        let has_fields = between.is_some_and(|between| between != ' ');
        let named = legend.iter().filter(|(cell, _)| has_fields || !cell.is_empty());
        let letters = [".", "D", "#", "~", "*", "R", "S", "G", "E", "H"].into_iter().filter(|cell| !legend.names(cell));
        let letters = letters.filter_map(|cell| Some((cell, Kind::Letters.meaning(cell)?)));
        let needs_quotes = |cell: &str| cell.contains(is_usual_separator) || (cell.is_empty() && is_one_column);
        let spelt = |cell: &str| match has_fields && needs_quotes(cell) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.to_owned(),
        };
        Self { cells: named.chain(letters).map(|(cell, class)| (class, spelt(cell))).collect(), between }
    }

    /// Of several cells with one meaning, the first.
    fn cell(&self, class: Class) -> Option<&str> {
        self.cells.iter().find(|(meaning, _)| *meaning == class).map(|(_, cell)| cell.as_str())
    }

    fn piece(&self, piece: Piece) -> Option<&str> {
        self.cell(Class::Piece(piece.first_of_its_kind()))
    }

    /// A cell can be floor with thin walls, but no other ground with them.
    fn walled(&self, tile: Tile) -> Option<&str> {
        let walls = Class::Walls { right: tile.has_wall(Side::Right), below: tile.has_wall(Side::Below) };
        self.cell(walls).filter(|_| tile.is(Terrain::Floor))
    }

    fn tile(&self, tile: Tile) -> &str {
        let ground = |terrain| self.cell(Class::Ground(terrain));
        self.walled(tile).or(ground(tile.terrain())).or(ground(Terrain::Floor)).unwrap_or("?")
    }

    fn rows(&self, board: &Board) -> Vec<String> {
        let mut cells = [""; 256];
        for tile in Terrain::ALL.into_iter().flat_map(Tile::with_each_set_of_walls) {
            cells[usize::from(tile.to_byte())] = self.tile(tile);
        }
        let is_bytewise = self.between.is_none() && self.cells.iter().all(|(_, cell)| cell.len() == 1);
        let bytes = cells.map(|cell| cell.bytes().next().unwrap_or_default());
        let between = self.between.map(String::from).unwrap_or_default();
        let row = |(row, tiles): (u16, &[Tile])| {
            let on_row = board.pieces().iter().rev().filter(|(_, cell)| cell.row == row);
            let pieces: Vec<_> = on_row.filter_map(|(piece, cell)| Some((cell.col, self.piece(piece)?))).collect();
            if is_bytewise && pieces.is_empty() {
                return spell(tiles, |tile| bytes[usize::from(tile.to_byte())]);
            }
            let mut spelt: Vec<_> = tiles.iter().map(|tile| cells[usize::from(tile.to_byte())]).collect();
            for (col, piece) in pieces {
                spelt[usize::from(col)] = piece;
            }
            spelt.join(&between)
        };
        (0..).zip(board.grid().rows()).map(row).collect()
    }

    fn lost_walls(&self, board: &Board) -> usize {
        let grid = board.grid();
        let walls = |tile: Tile| Side::ALL.into_iter().filter(|&side| tile.has_wall(side)).count();
        let kept = Tile::with_each_set_of_walls(Terrain::Floor).into_iter().filter(|&tile| self.walled(tile).is_some());
        let kept = kept.map(|kept| {
            let covered = board.pieces().iter().filter(|&(piece, cell)| {
                grid[cell] == kept && board.pieces().at(cell) == Some(piece) && self.piece(piece).is_some()
            });
            walls(kept) * (grid.count(|tile| tile == kept) - covered.count())
        });
        grid.wall_count() - kept.sum::<usize>()
    }

    fn lost_terrain(&self, board: &Board) -> Vec<Loss> {
        let present = Terrain::PLAIN.into_iter().chain(board.grid().specials().iter());
        let mut losses = Vec::new();
        for terrain in present.filter(|&terrain| self.cell(Class::Ground(terrain)).is_none()) {
            let count = board.grid().count(|tile| tile.is(terrain));
            match losses.last_mut() {
                Some(Loss::Tiles(name, so_far)) if *name == terrain.name() => *so_far += count,
                _ if count > 0 => losses.push(Loss::Tiles(terrain.name(), count)),
                _ => {}
            }
        }
        losses
    }
}

fn write_maze(board: &Board) -> String {
    let mut rows: Vec<_> = board.grid().rows().map(|row| spell(row, |tile| b'0' + u8::from(is_open(tile)))).collect();
    for Cell { row, col } in [board.size().area().min, board.size().area().max] {
        rows[usize::from(row)].replace_range(usize::from(col)..=col.into(), "1");
    }
    // Without its size, a maze whose whole rim is open would read as one with a wall all round.
    let size = board.size();
    let is_ringed = size.width().min(size.height()) > 2
        && size.area().rim().all(|(cell, _)| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.col)] == b'1');
    if is_ringed && rows.iter().any(|row| row.contains('0')) {
        rows.insert(0, format!("{} {}", size.height(), size.width()));
    }
    rows.join("\n") + "\n"
}

/// Whether a maze has floor there.
fn is_open(tile: Tile) -> bool {
    !tile.is(Terrain::Obstacle) & !tile.is(Terrain::Pit)
}
