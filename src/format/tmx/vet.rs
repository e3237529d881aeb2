//! A look at a map before the `tiled` crate loads it.
//!
//! That crate trusts its input: it unpacks a layer whatever its size, indexes one that is too short, and recurses as
//! deep as groups nest. It also lacks Tiled's oldest encoding, an element a tile, which is turned into CSV here.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use quick_xml::events::{BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};

use crate::board::{MAX_SIDE, Size};
use crate::format::{Refusal, SourceText};

const MAX_DEPTH: usize = 32;
/// All layers together hold at most this many of the largest boards.
const MAX_LAYERS_OF_LARGEST: usize = 4;

/// The map or tile set, checked, with every layer in an encoding that the crate reads.
pub(super) fn vet(text: &str) -> Result<Vec<u8>, Refusal> {
    let mut reader = Reader::from_str(text);
    let mut vetter = Vetter::default();
    reader.expand_empty_elements(true);
    let mut writer = Writer::new(Vec::new());
    loop {
        let place = text.get(reader.buffer_position()..).unwrap_or_default();
        match reader.read_event().map_err(Failure::from).and_then(|event| vetter.pass(event, &mut writer)) {
            Ok(true) => {}
            Ok(false) => return Ok(writer.into_inner()),
            Err(cause) => return Err(SourceText(text).refuse(place, cause)),
        }
    }
}

type Failure = Box<dyn std::error::Error>;

#[derive(Default)]
struct Vetter {
    depth: usize,
    total_cells: usize,
    is_infinite: bool,
    in_reference: bool,
    in_layer: bool,
    /// How the open `<data>` is written.
    data: Option<Encoding>,
    /// The cells of the open layer or chunk, while its tiles are still to come.
    expected: Option<usize>,
    /// Its tiles so far; as CSV if they come an element each.
    found: usize,
    csv: String,
}

#[derive(Clone, PartialEq)]
enum Encoding {
    Elements,
    Csv,
    Base64 { compression: String },
}

fn attribute(tag: &BytesStart, name: &str) -> Result<String, Failure> {
    // Asked one by one, the crate would take the last of two equal attributes and this code the first.
    let all = tag.attributes().collect::<Result<Vec<_>, _>>()?;
    let found = all.iter().find(|attribute| attribute.key.as_ref() == name.as_bytes());
    Ok(found.map(|attribute| attribute.unescape_value()).transpose()?.unwrap_or_default().into_owned())
}

fn size_of(tag: &BytesStart) -> Result<Size, Failure> {
    let side = |name| {
        Ok::<_, Failure>(attribute(tag, name)?.parse().map_err(|_| format!("the {name} is missing or not a number"))?)
    };
    Ok(Size::new(side("width")?, side("height")?)?)
}

impl Vetter {
    /// Checks one event and writes it on. Returns whether more follow.
    fn pass(&mut self, mut event: Event, writer: &mut Writer<Vec<u8>>) -> Result<bool, Failure> {
        let by_element = self.data == Some(Encoding::Elements);
        match &mut event {
            Event::Eof => return Ok(false),
            // The text has been decoded, whatever it declares.
            Event::Decl(_) | Event::Comment(_) => return Ok(true),
            Event::Text(_) if by_element => return Ok(true),
            Event::End(tag) if by_element && tag.name().as_ref() == b"tile" => return Ok(true),
            Event::Start(tag) if by_element && tag.name().as_ref() == b"tile" => {
                let gid = attribute(tag, "gid")?;
                self.csv.extend([if self.found == 0 { "" } else { "," }, if gid.is_empty() { "0" } else { &gid }]);
                self.found += 1;
                return Ok(true);
            }
            // The crate reads a reference to a tile set only as an empty element.
            Event::Start(tag) if tag.name().as_ref() == b"tileset" && !attribute(tag, "source")?.is_empty() => {
                self.in_reference = true;
                event = Event::Empty(tag.to_owned());
            }
            Event::End(_) if std::mem::take(&mut self.in_reference) => return Ok(true),
            Event::Start(tag) => self.open(tag)?,
            Event::Text(text) => self.count(text)?,
            Event::CData(text) => self.count(text)?,
            Event::End(tag) => {
                self.depth = self.depth.saturating_sub(1);
                self.in_layer &= tag.local_name().as_ref() != b"layer";
                if self.data.is_some() {
                    if let Some(expected) = self.expected.take().filter(|&expected| expected != self.found) {
                        return Err(
                            format!("the layer does not have the {expected} tiles that its size calls for").into()
                        );
                    }
                    writer.write_event(Event::Text(BytesText::new(&std::mem::take(&mut self.csv))))?;
                    self.data.take_if(|_| tag.local_name().as_ref() == b"data");
                }
            }
            _ => {}
        }
        writer.write_event(event)?;
        Ok(true)
    }

    fn open(&mut self, tag: &mut BytesStart) -> Result<(), Failure> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("elements nest deeper than the limit of {MAX_DEPTH}").into());
        }
        match tag.local_name().as_ref() {
            b"map" => {
                size_of(tag)?;
                self.is_infinite = attribute(tag, "infinite")? == "1";
            }
            b"layer" if self.is_infinite => self.in_layer = true,
            name @ (b"layer" | b"chunk") => {
                self.in_layer |= name == b"layer";
                self.await_tiles(size_of(tag)?)?;
            }
            b"data" if self.in_layer => {
                if !self.is_infinite && self.expected.is_none() {
                    return Err("a layer has two sets of tiles".into());
                }
                self.data = Some(match &*attribute(tag, "encoding")? {
                    "" => {
                        tag.push_attribute(("encoding", "csv"));
                        Encoding::Elements
                    }
                    "csv" => Encoding::Csv,
                    _ => Encoding::Base64 { compression: attribute(tag, "compression")? },
                });
            }
            _ if self.data.is_some() => return Err("a layer's tiles hold an unknown element".into()),
            _ => {}
        }
        Ok(())
    }

    fn await_tiles(&mut self, size: Size) -> Result<(), Failure> {
        self.expected = Some(size.count());
        self.found = 0;
        self.total_cells += size.count();
        if self.total_cells > MAX_LAYERS_OF_LARGEST * usize::from(MAX_SIDE).pow(2) {
            return Err(
                format!("the layers are over the limit of {MAX_LAYERS_OF_LARGEST} of {MAX_SIDE}x{MAX_SIDE}").into()
            );
        }
        Ok(())
    }

    /// Counts the tiles in a layer's text without keeping them.
    fn count(&mut self, text: &[u8]) -> Result<(), Failure> {
        let text = text.trim_ascii();
        let Some(encoding) = self.data.as_ref().filter(|_| !text.is_empty()) else { return Ok(()) };
        let expected = self.expected.filter(|_| self.found == 0).ok_or("a layer has stray text among its tiles")?;
        let Encoding::Base64 { compression } = encoding else {
            self.found = text.iter().filter(|&&byte| byte == b',').count() + 1;
            return Ok(());
        };
        let packed = BASE64_STANDARD.decode(text)?;
        let unpacked: Box<dyn Read> = match &**compression {
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
            "zstd" => Box::new(zstd::Decoder::with_buffer(&packed[..])?),
            _ => Box::new(&packed[..]),
        };
        self.found = io::copy(&mut unpacked.take(expected as u64 * 4 + 4), &mut io::sink())? as usize / 4;
        Ok(())
    }
}
