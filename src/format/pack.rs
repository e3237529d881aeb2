//! `ricochet.pack`: the name of a folder's pack, and the order of its levels.

use std::collections::HashMap;
use std::path::Path;

use serde::de::{Deserialize, Deserializer, Error};

use super::comments::{Span, spans};
use super::{Refusal, SourceText};

pub const FILE_NAME: &str = "ricochet.pack";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackFile {
    pub name: String,
    /// Each once.
    pub boards: Vec<Entry>,
    /// Those that belong to no level.
    pub comments: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The name of a file beside the pack's.
    pub file: String,
    /// Those above it, or after it on its line. They move with the level.
    pub comments: Vec<String>,
}

#[derive(serde::Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct Stored {
    #[serde(rename = "version", deserialize_with = "known_version")]
    _version: (),
    #[serde(default)]
    name: String,
    #[serde(default)]
    boards: Vec<String>,
}

/// Checked as it is read, so that a newer file is refused for its version and not for a field that came with it.
fn known_version<'de, D: Deserializer<'de>>(input: D) -> Result<(), D::Error> {
    match u32::deserialize(input)? {
        VERSION => Ok(()),
        other => Err(D::Error::custom(format_args!("this Ricochet reads packs of version {VERSION}, not {other}"))),
    }
}

impl PackFile {
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let source = SourceText(&text);
        if let Some(at) = text.find('\u{FFFD}').filter(|_| is_damaged) {
            return Err(source.refuse(&text[at..], "this is not UTF-8; save the file as UTF-8"));
        }
        let stored: Stored = ron::from_str(&text).map_err(|error| {
            let cause = error.code.to_string().replace(" in `Pack`", "");
            source.refuse(source.at(error.span.start.line, error.span.start.col), cause)
        })?;

        let mut places = HashMap::new();
        let mut pack = Self { name: stored.name, ..Self::default() };
        for written in &stored.boards {
            let name = bare(written);
            let cause = if Path::new(name).file_name() != Some(name.as_ref()) || name.contains('\0') {
                "is not the name of a file in this folder"
            } else if places.insert(name, pack.boards.len()).is_some() {
                "is listed twice"
            } else {
                pack.boards.push(Entry { file: name.to_owned(), comments: Vec::new() });
                continue;
            };
            let place = text.rfind(&quoted(written)).map_or(&*text, |at| &text[at..]);
            return Err(source.refuse(place, format_args!("{written:?} {cause}")));
        }
        pack.take_comments(source, &places);
        Ok(pack)
    }

    /// `places` has the index of each level by its file.
    fn take_comments(&mut self, source: SourceText, places: &HashMap<&str, usize>) {
        let mut above = Vec::new();
        // The last level, and where its name starts.
        let mut last: Option<(usize, usize)> = None;
        for span in spans(source.0) {
            match span {
                Span::String(string) => {
                    last = places.get(bare(string)).copied().zip(source.offset(string));
                    let owner = last.map_or(&mut self.comments, |(place, _)| &mut self.boards[place].comments);
                    owner.append(&mut above);
                }
                Span::Comment(comment) => {
                    let start = source.offset(comment).unwrap_or_default();
                    last = last.filter(|&(_, since)| !source.0[since..start].contains('\n'));
                    let owner = last.map_or(&mut above, |(place, _)| &mut self.boards[place].comments);
                    owner.push(comment.to_owned());
                    last = last.map(|(place, _)| (place, start));
                }
            }
        }
        self.comments.append(&mut above);
    }

    /// A level a line, so that moving one is a small diff.
    pub fn write(&self) -> String {
        let mut text = String::new();
        let mut line = |indent: usize, content: &str| text.extend([&" ".repeat(indent), content, "\n"]);
        for comment in &self.comments {
            line(0, comment);
        }
        line(0, "(");
        line(4, &format!("version: {VERSION},"));
        line(4, &format!("name: {},", quoted(&self.name)));
        line(4, "boards: [");
        for entry in &self.boards {
            for comment in &entry.comments {
                line(8, comment);
            }
            line(8, &(quoted(&entry.file) + ","));
        }
        line(4, "],");
        line(0, ")");
        text
    }
}

fn bare(name: &str) -> &str {
    name.trim_start_matches("./").trim_start_matches(".\\")
}

fn quoted(text: &str) -> String {
    ron::to_string(text).unwrap_or_default()
}

/// Whether a JSON file that starts so is a whole pack as it is exported, and not one board.
pub fn starts_pack_json(start: &str) -> bool {
    let key = |name: &str| {
        let mut mentions = start.match_indices(name);
        mentions.find(|&(at, _)| start[at + name.len()..].trim_start().starts_with(':')).map(|(at, _)| at)
    };
    key("\"boards\"").is_some_and(|boards| key("\"rows\"").is_none_or(|rows| boards < rows))
}
