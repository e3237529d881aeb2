//! The comments of RON text, which its parser drops.

/// A stretch of text in which a slash or a quote means something else than outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Span<'a> {
    /// With its slashes.
    Comment(&'a str),
    /// What stands between the quotes, as it is written.
    String(&'a str),
}

/// The comments and strings of text that has been parsed, in order. Outside them, nothing has a slash.
pub(super) fn spans(text: &str) -> impl Iterator<Item = Span<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (before, from) = rest.split_at(rest.find(['"', '/'])?);
        if let Some(inside) = from.strip_prefix('"') {
            let (string, after) = split_string(before, inside);
            rest = after;
            return Some(Span::String(string));
        }
        let length = if from.starts_with("/*") { block_length(from) } else { from.find(['\r', '\n']) };
        let (comment, after) = from.split_at(length.unwrap_or(from.len()));
        rest = after;
        Some(Span::Comment(comment))
    })
}

pub(super) fn has_comments(text: &str) -> bool {
    text.contains('/') && spans(text).any(|span| matches!(span, Span::Comment(_)))
}

/// A string's content and what follows it. What comes `before` its opening quote says whether it is raw.
fn split_string<'a>(before: &str, inside: &'a str) -> (&'a str, &'a str) {
    let unfenced = before.trim_end_matches('#');
    if unfenced.ends_with('r') {
        return inside.split_once(&format!("\"{}", &before[unfenced.len()..])).unwrap_or((inside, ""));
    }
    let mut escaped = false;
    let end = inside.bytes().position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    end.map_or((inside, ""), |end| (&inside[..end], &inside[end + 1..]))
}

/// Block comments nest.
fn block_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    let mut at = 0;
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => depth += 1,
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => depth -= 1,
            _ => {
                at += 1;
                continue;
            }
        }
        at += 2;
    }
}
