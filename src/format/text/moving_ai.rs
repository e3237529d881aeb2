//! The maps of the Moving AI Lab's benchmarks.

use super::alphabet::{Alphabet, is_usual_separator};
use super::kind::Kind;
use super::lines;
use super::rows::Rows;
use super::split::Split;
use crate::format::{Refusal, SourceText};

/// The rows, if the text has that header.
pub(super) fn rows<'a>(source: SourceText<'a>, alphabet: &Alphabet) -> Result<Option<Rows<'a>>, Refusal> {
    let mut has_type = false;
    let mut width = None;
    let mut height = None;
    let header_end = lines::split(source.0).filter(|line| !alphabet.is_blank(line)).take(16).position(|line| {
        let mut words = line.split(is_usual_separator).filter(|word| !word.is_empty());
        let key = words.next().unwrap_or_default();
        let value = words.next();
        let stated = Some(line).zip(value.and_then(|value| value.parse::<usize>().ok()));
        has_type |= key.eq_ignore_ascii_case("type");
        width = width.or(stated.filter(|_| key.eq_ignore_ascii_case("width")));
        height = height.or(stated.filter(|_| key.eq_ignore_ascii_case("height")));
        key.eq_ignore_ascii_case("map") && value.is_none() && has_type
    });
    let (Some(header_end), Some(width), Some(height)) = (header_end, width, height) else { return Ok(None) };

    let mut rows = lines::filled(source, source.0, alphabet)?;
    rows.retain(|line| !alphabet.is_blank(line));
    rows.drain(..=header_end);
    let found_width = rows.first().map_or(0, |row| Split::Characters.count(row, alphabet));
    for ((line, stated), found, what) in [(height, rows.len(), "rows"), (width, found_width, "columns")] {
        if stated != found || found == 0 {
            return Err(source.refuse(line, format_args!("the header says {stated} {what}, but there are {found}")));
        }
    }
    Ok(Some(Rows { kind: Some(Kind::MovingAi), ..Rows::new(rows, Split::Characters) }))
}
