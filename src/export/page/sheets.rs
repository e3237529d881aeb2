//! The printed page: a sheet and an answer for each level. The script takes its words and pictures from these too.

use quick_xml::escape::escape;

use super::key;
use crate::analysis::{Verdict, aim_in_words, grouped, plural, robot_name};
use crate::board::{Board, Dir};
use crate::format::printable;
use crate::search::Path;

/// A longer answer is listed only this far.
const MOST_MOVES: usize = 1000;

/// Anything that a user wrote, as the content of an element.
pub fn text(words: &str) -> String {
    escape(words.lines().map(|line| printable(&line.replace('\t', " "))).collect::<Vec<_>>().join("\n")).into_owned()
}

/// What a level's sheet and its answer both say.
pub struct Heading<'a> {
    pub number: usize,
    pub name: &'a str,
    pub verdict: Verdict,
}

impl Heading<'_> {
    fn markup(&self) -> String {
        let par = match self.verdict {
            Verdict::Moves(moves) => format!("Par <b>{}</b>", grouped(moves)),
            Verdict::Open { at_most: Some(moves), .. } => format!("Par <b>{} or fewer</b>", grouped(moves)),
            Verdict::Open { at_most: None, .. } | Verdict::Draft(_) => "Par not known".to_owned(),
            Verdict::Unsolvable => "No solution".to_owned(),
        };
        let name = text(self.name);
        format!(
            "<h2><span class=number>{}</span> <bdi class=name>{name}</bdi> <span class=par>{par}</span></h2>",
            self.number
        )
    }

    pub fn sheet(&self, board: &Board, picture: &str, key_entries: &str) -> String {
        let heading = self.markup();
        let notes = text(board.setup.notes.trim());
        let aim = [&[aim_in_words(board).as_str()], &key::other_rules(board)[..]].concat().join(" ");
        let class = class("sheet", board);
        format!(
            "<article class=\"{class}\">{heading}{picture}<div class=words><p class=aim>{aim}</p>\
             <p class=notes dir=auto>{notes}</p><ul class=key>{key_entries}</ul></div></article>\n"
        )
    }

    /// `solved` is the solution with its picture.
    pub fn answer(&self, board: &Board, solved: Option<(&Path, String)>) -> String {
        let (moves, picture) = match solved {
            Some((path, picture)) if path.moves.is_empty() => ("It is solved as it stands.".to_owned(), picture),
            Some((path, picture)) => (move_list(board, path), picture),
            None if self.verdict == Verdict::Unsolvable => ("It cannot be solved.".to_owned(), String::new()),
            None => ("No solution was found in time.".to_owned(), String::new()),
        };
        let class = class("answer", board);
        format!("<article class=\"{class}\">{}{picture}<p class=moves>{moves}</p></article>\n", self.markup())
    }
}

/// A board whose cells would be too small to draw in gets the whole width of the page.
fn class(kind: &str, board: &Board) -> String {
    let size = board.size();
    format!("{kind}{}", if size.width().max(size.height()) > 24 { " large" } else { "" })
}

/// Arrows in fives, after the name of each robot that takes over if there are several.
fn move_list(board: &Board, path: &Path) -> String {
    let listed = &path.moves[..path.moves.len().min(MOST_MOVES)];
    let mut runs = Vec::new();
    for run in listed.chunk_by(|a, b| a.robot == b.robot) {
        let fives: Vec<String> = run.chunks(5).map(|five| five.iter().map(|step| arrow(step.dir)).collect()).collect();
        let mover = if board.has_helpers() { robot_name(board, run[0].robot) + "&nbsp;" } else { String::new() };
        runs.push(format!("{mover}<b>{}</b>", fives.join(" ")));
    }
    if path.moves.len() > MOST_MOVES {
        runs.push(format!("and {}", plural(grouped(path.moves.len() - MOST_MOVES), "more move")));
    }
    runs.join(", ")
}

fn arrow(dir: Dir) -> char {
    match dir {
        Dir::Up => '↑',
        Dir::Down => '↓',
        Dir::Left => '←',
        Dir::Right => '→',
    }
}
