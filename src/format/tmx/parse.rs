//! Each of Tiled's files comes as XML or as JSON, whatever its name.

use serde::Deserialize;

use super::model::{MOST_PARTS, Map, Template, TileSet};
use super::tag::{Failure, Tag};
use super::xml::Parser;
use crate::format::{Refusal, SourceText};

pub(super) fn map(text: &str) -> Result<Map<'_>, Refusal> {
    parse(text, Parser::map)
}

pub(super) fn tile_set(text: &str) -> Result<TileSet, Refusal> {
    parse(text, Parser::tile_set)
}

pub(super) fn template(text: &str) -> Result<Template, Refusal> {
    parse(text, Parser::template)
}

fn parse<'a, T: Deserialize<'a>>(
    text: &'a str,
    root: fn(&mut Parser<'a>, &Tag) -> Result<T, Failure>,
) -> Result<T, Refusal> {
    let source = SourceText(text);
    if !text.trim_start().starts_with('{') {
        let mut parser = Parser::new(text);
        let parsed = parser.root().and_then(|tag| root(&mut parser, &tag));
        return parsed.map_err(|cause| source.refuse(&text[text.floor_char_boundary(parser.position())..], cause));
    }
    if text.matches('{').nth(MOST_PARTS).is_some() {
        return Err(Refusal::new(format_args!("over the limit of {MOST_PARTS} objects, layers and other parts")));
    }
    serde_json::from_str(text).map_err(|error| source.refuse_json(&error))
}
