//! Mazes that are drawn with posts and thin walls.
//!
//! ```text
//! +--+--+    o---o---o
//! |S |  |    | S     |
//! +  +  +    o---o   o
//! |    G|    | G     |
//! +--+--+    o---o---o
//! ```

use super::alphabet::Alphabet;
use super::rows::Rows;
use super::split::Split;
use crate::board::{Grid, Side};
use crate::format::{Refusal, SourceText};

const POSTS: [char; 3] = ['+', 'o', 'O'];

/// Whether it is a line of posts, with walls or gaps between them.
pub(super) fn has_posts(line: &str) -> bool {
    let line = line.trim();
    line.len() > 2
        && line.starts_with(POSTS)
        && line.ends_with(POSTS)
        && line.chars().all(|character| POSTS.contains(&character) || matches!(character, '-' | ' ' | '|'))
}

/// The rows, if `lines` end in a drawing.
pub(super) fn rows<'a>(
    source: SourceText,
    lines: &[&'a str],
    alphabet: &Alphabet,
) -> Result<Option<Rows<'a>>, Refusal> {
    let Some(top) = lines.iter().position(|line| has_posts(line) && line.contains('-')) else { return Ok(None) };
    let is_named = |part: &&str| alphabet.legend.names(part);
    let drawing = &lines[top..];
    if ["-", "|", &drawing[0].trim()[..1]].iter().any(is_named) || !drawing.iter().skip(2).any(|line| has_posts(line)) {
        return Ok(None);
    }
    let margin = drawing[0].len() - drawing[0].trim_start().len();
    let span = drawing[0].trim().len() - 1;
    let post_lines = drawing.iter().filter(|line| has_posts(line));
    let pitch =
        post_lines.flat_map(|line| line.trim().match_indices(POSTS)).fold(span, |pitch, (at, _)| gcd(pitch, at));
    // With no post but the corners it is a frame around a board of another kind.
    if pitch < 2 || (pitch == span && !has_posts(drawing[2])) {
        return Ok(None);
    }

    let mut rows = Rows::new(Vec::new(), Split::Boxes(pitch));
    for (index, &line) in drawing.iter().enumerate() {
        let Some((_, line)) = line.split_at_checked(margin).filter(|(before, _)| before.trim().is_empty()) else {
            return Err(source.refuse(line, "this line of the drawing starts further left than the first"));
        };
        let line = line.trim_end();
        if index % 2 == 0 {
            if !has_posts(line) || line.len() != span + 1 {
                return Err(source.refuse(line, "every other line of a drawing has posts, and is as long as the first"));
            }
            rows.posts.push(line);
            continue;
        }
        let is_astray = |&(place, (_, character)): &(usize, (usize, char))| {
            place > span || if place % pitch == 0 { !matches!(character, '|' | ' ') } else { character == '|' }
        };
        if let Some((_, (at, character))) = line.char_indices().enumerate().find(is_astray) {
            return Err(source.refuse(&line[at..], format_args!("{character:?} is out of line with the posts")));
        }
        rows.lines.push(line);
    }
    if rows.posts.len() == rows.lines.len() {
        return Err(source.refuse(drawing[drawing.len() - 1], "the drawing has no line of posts below its last row"));
    }
    Ok(Some(rows))
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Puts up the walls of a drawing, and returns whether it is a maze. With every wall standing, it is a ruled table.
pub(super) fn add_walls(grid: &mut Grid, rows: &Rows, pitch: usize) -> bool {
    let mut walled = grid.clone();
    for (row, (line, below)) in (0..).zip(rows.lines.iter().zip(&rows.posts[1..])) {
        let mut sides = line.chars().step_by(pitch).skip(1);
        walled.edit_row(row, |tiles| {
            for (tile, under) in tiles.iter_mut().zip(below.as_bytes().chunks(pitch)) {
                let has_wall_below = under[1..].contains(&b'-');
                *tile = tile.with_wall(Side::Right, sides.next() == Some('|')).with_wall(Side::Below, has_wall_below);
            }
        });
    }
    let size = grid.size();
    let walls = walled.wall_count();
    let is_table = walls > 1 && walls == 2 * size.count() - usize::from(size.width()) - usize::from(size.height());
    if !is_table {
        *grid = walled;
    }
    !is_table
}
