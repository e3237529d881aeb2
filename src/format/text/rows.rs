//! The rows of one board, below any title, comment, size line or header.

use super::alphabet::{Alphabet, is_token, is_usual_separator};
use super::kind::Kind;
use super::split::Split;
use crate::format::{Refusal, SourceText};

/// Rows that have been found, and are still to be read.
pub(super) struct Rows<'a> {
    /// Never empty.
    pub lines: Vec<&'a str>,
    pub split: Split,
    /// The kind that a header gives them.
    pub kind: Option<Kind>,
    pub has_size_line: bool,
    /// In a drawing, the lines of posts and walls above, between and below the rows.
    pub posts: Vec<&'a str>,
}

impl<'a> Rows<'a> {
    pub fn new(lines: Vec<&'a str>, split: Split) -> Self {
        Self { lines, split, kind: None, has_size_line: false, posts: Vec::new() }
    }
}

/// Whether more than half of a line's cells pass `is_cell`.
pub(super) fn is_mostly(split: Split, line: &str, alphabet: &Alphabet, is_cell: impl Fn(&str) -> bool) -> bool {
    let cells = split.sample(line, alphabet);
    cells.iter().filter(|cell| is_cell(cell)).count() * 2 > cells.len()
}

/// The rows at the end of `lines`. None of those before `from` is one.
pub(super) fn below_title<'a>(
    source: SourceText<'a>,
    lines: &[&'a str],
    from: usize,
    alphabet: &Alphabet,
) -> Result<Rows<'a>, Refusal> {
    let first = from
        + first_row(&lines[from..], alphabet).ok_or_else(|| {
            let cause = "no rows of cells were found; a board looks like ..D.R, one row a line";
            source.refuse(lines.get(from).unwrap_or(&source.0), cause)
        })?;
    let split = Split::of(&lines[first..], alphabet);
    let mut rows = Rows::new(lines[first..].to_vec(), split);
    if split == Split::Spaced && !alphabet.legend.names(" ") {
        trim_margins(source, &mut rows.lines)?;
        no_doubled_columns(source, &rows.lines)?;
    }

    if first > from
        && matches!(split, Split::Fields(_))
        && alphabet.is_blank(lines[first])
        && SizeLine::of(lines[first - 1]).is_none()
    {
        let cause = "the empty row below the title may be cells or a gap; remove the title, and the row if it is a gap";
        return Err(source.refuse(lines[first], cause));
    }

    let width = split.count(rows.lines[0], alphabet);
    let height = rows.lines.len();
    for &line in &lines[..first] {
        let Some(size) = SizeLine::of(line) else { continue };
        rows.has_size_line |= size.fits(width, height);
        // Ragged rows have no size, and are the better complaint.
        if size.is_pair && !size.fits(width, height) && rows.lines.iter().all(|row| split.count(row, alphabet) == width)
        {
            let [a, b] = size.sides;
            let cause = format_args!("the size line says {a} by {b}, but there are {height} rows of {width} cells");
            return Err(source.refuse(line, cause));
        }
    }
    Ok(rows)
}

/// The bottom rows say what kind of board it is, and so which lines above them are mostly cells.
fn first_row(lines: &[&str], alphabet: &Alphabet) -> Option<usize> {
    let known = lines.iter().rposition(|line| alphabet.is_mostly_cells(&[line]) || alphabet.is_blank(line));
    let last = known.or(lines.len().checked_sub(1))?;
    let bottom = &lines[last.saturating_sub(64).max(last.div_ceil(2))..=last];
    let split = Split::of(bottom, alphabet);
    let kind = alphabet.kind(bottom);
    let width = split.count(lines[last], alphabet);
    let is_as_wide = |line: &str| split.count(line, alphabet) == width;
    let is_ours = |cell: &str| alphabet.meaning(kind, cell).is_some();
    let is_row = |line: &str| {
        let is_of_any_kind = || is_mostly(split, line, alphabet, |cell| alphabet.is_any_cell(cell));
        alphabet.is_blank(line)
            || is_mostly(split, line, alphabet, |cell| is_ours(cell) || kind.meaning(cell).is_some())
            || (is_of_any_kind() && (is_as_wide(line) || !line.contains(char::is_alphabetic)))
    };
    let first_row_from = |from: usize| (from..last).find(|&at| is_row(lines[at])).unwrap_or(last);

    let mut first = first_row_from(0);
    if let Some(size) = SizeLine::of(lines[first]).filter(|_| first < last) {
        let next = first_row_from(first + 1);
        let could_be_row = is_as_wide(lines[first]) && split.sample(lines[first], alphabet).into_iter().all(is_ours);
        if !could_be_row && (size.is_pair || size.fits(width, last + 1 - next)) {
            first = next;
        }
    }

    // Cells that no legend names yet must not pass for a title, so there the shape of a line decides.
    let cells = |line| split.sample(line, alphabet);
    let is_strange = [first, last, lines.len() - 1].iter().any(|&at| !cells(lines[at]).into_iter().all(is_ours));
    let is_no_title = |line| {
        let mut cells = cells(line);
        let count = cells.len();
        cells.sort_unstable();
        cells.dedup();
        let has_few = count == width && cells.len() <= (width / 2).min(3);
        let has_no_word = || !cells.iter().any(|cell| is_token(cell) && cell.contains(char::is_alphabetic));
        !alphabet.legend.is_empty() && (has_few || (matches!(split, Split::Words | Split::Fields(_)) && has_no_word()))
    };
    while first > 0 && is_as_wide(lines[first - 1]) && (is_strange || is_no_title(lines[first - 1])) {
        first -= 1;
    }
    (known.is_some() || Split::of(&lines[first..], alphabet).is_grid(&lines[first..], alphabet)).then_some(first)
}

/// Where spaces are floor unasked, tells them from indentation and from spaces left at the ends of lines.
fn trim_margins(source: SourceText, rows: &mut [&str]) -> Result<(), Refusal> {
    let indentation = |row: &str| row.len() - row.trim_start().len();
    let length = |row: &str| row.chars().count();
    let all_alike = |rows: &[&str], measure: &dyn Fn(&str) -> usize| {
        rows.windows(2).all(|pair| measure(pair[0]) == measure(pair[1]))
    };
    let trims = [
        (str::trim_start as fn(&str) -> &str, all_alike(rows, &indentation)),
        (str::trim_end, all_alike(rows, &|row| length(row.trim_end()))),
    ];
    for (trim, is_straight) in trims {
        if is_straight {
            for row in rows.iter_mut() {
                *row = trim(row);
            }
        } else if all_alike(rows, &length) && rows.iter().all(|row| trim(row).len() < row.len()) {
            let cause =
                "the spaces beside every row may be floor or a margin; remove them, or give --legend space=floor";
            return Err(source.refuse(rows[0], cause));
        }
    }
    Ok(())
}

/// Refuses rows such as `# # # #` over `# S   #`, where only some of the spaces would be cells.
fn no_doubled_columns(source: SourceText, rows: &[&str]) -> Result<(), Refusal> {
    let is_spread = |row: &&str| row.chars().skip(1).step_by(2).all(|character| character == ' ');
    let is_full = |row: &&str| row.chars().nth(4).is_some() && row.chars().step_by(2).all(|character| character != ' ');
    if rows.iter().all(is_spread) && rows.iter().any(is_full) {
        let cause = "every other column is spaces, which may be floor or only stand between cells; write . for floor, \
                     or give --legend space=floor";
        return Err(source.refuse(rows[0], cause));
    }
    Ok(())
}

/// A line of one or two numbers.
pub(super) struct SizeLine {
    pub sides: [usize; 2],
    pub is_pair: bool,
}

impl SizeLine {
    pub fn of(line: &str) -> Option<Self> {
        let mut words =
            line.split(|c| is_usual_separator(c) || matches!(c, 'x' | 'X' | '×')).filter(|word| !word.is_empty());
        let first = words.next()?.parse().ok()?;
        let second = words.next().map(str::parse).transpose().ok()?;
        words.next().is_none().then_some(Self { sides: [first, second.unwrap_or(first)], is_pair: second.is_some() })
    }

    fn fits(&self, width: usize, height: usize) -> bool {
        self.sides == [width, height] || self.sides == [height, width]
    }
}
