//! Markdown tables.

use super::alphabet::Alphabet;
use super::rows::{Rows, is_mostly};
use super::split::Split;

/// Whether it is the line below a table's header, such as `|---|:-:|`.
pub(super) fn is_rule(line: &str) -> bool {
    let is_dashes = |cell: &str| cell.contains('-') && cell.trim().chars().all(|c| matches!(c, '-' | ':'));
    line.starts_with(['|', '-', ':', ' ', '\t']) && line.contains('|') && inside(line).split('|').all(is_dashes)
}

fn inside(line: &str) -> &str {
    let line = line.trim();
    let line = line.strip_prefix('|').unwrap_or(line);
    line.strip_suffix('|').unwrap_or(line)
}

/// The rows, if a paragraph is a table. Markdown demands a header, which is the top row if it is made of cells.
pub(super) fn rows<'a>(lines: &[&'a str], alphabet: &Alphabet) -> Option<Rows<'a>> {
    let rule = lines.iter().position(|line| is_rule(line)).filter(|_| !alphabet.legend.names("|"))?;
    let header = inside(lines[rule.checked_sub(1)?]);
    let split = Split::Fields('|');
    let mut rows: Vec<_> = lines[rule + 1..].iter().map(|line| inside(line)).collect();
    let kind = alphabet.kind(if rows.is_empty() { std::slice::from_ref(&header) } else { &rows });
    let labels = split.sample(header, alphabet);
    let counts_up =
        |from: usize| labels.len() > 2 && (from..).zip(&labels).all(|(number, label)| label.parse() == Ok(number));
    let below: Vec<_> = rows.iter().take(64).flat_map(|row| split.sample(row, alphabet)).collect();
    let is_below = |cell: &str| labels.len() <= 64 && below.contains(&cell);
    let is_cell = |cell: &str| alphabet.meaning(kind, cell).is_some() || is_below(cell);
    if rows.is_empty() || (is_mostly(split, header, alphabet, is_cell) && !counts_up(0) && !counts_up(1)) {
        rows.insert(0, header);
    }
    Some(Rows::new(rows, split))
}
