//! `ricochet.pack`: the name of a folder's pack, and the order of its levels.

use std::collections::HashSet;
use std::fmt::Write;

use serde::de::{Deserialize, Deserializer, Error};

use super::ron::has_comments;
use super::{Refusal, SourceText};

pub const FILE_NAME: &str = "ricochet.pack";
const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackFile {
    pub name: String,
    /// Names of files beside it, each once.
    pub boards: Vec<String>,
    /// Writing it again drops them.
    pub has_comments: bool,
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

        let mut seen = HashSet::new();
        let mut boards = Vec::new();
        for written in &stored.boards {
            let name = written.trim_start_matches("./").trim_start_matches(".\\");
            let cause = if matches!(name, "" | "." | "..") || name.contains(['/', '\0', std::path::MAIN_SEPARATOR]) {
                "is not the name of a file in this folder"
            } else if !seen.insert(name) {
                "is listed twice"
            } else {
                boards.push(name.to_owned());
                continue;
            };
            let place = text.rfind(&quoted(written)).map_or(&*text, |at| &text[at..]);
            return Err(source.refuse(place, format_args!("{written:?} {cause}")));
        }
        Ok(Self { name: stored.name, boards, has_comments: has_comments(&text) })
    }

    /// A level a line, so that moving one is a small diff.
    pub fn write(&self) -> String {
        let mut text = format!("(\n    version: {VERSION},\n    name: {},\n    boards: [\n", quoted(&self.name));
        for board in &self.boards {
            // Writing to a string cannot fail.
            let _ = writeln!(text, "        {},", quoted(board));
        }
        text + "    ],\n)\n"
    }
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
