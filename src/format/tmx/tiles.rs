//! The numbers of a layer's tiles, out of any of Tiled's encodings.

use std::borrow::Cow;
use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::model::{Data, Layer};
use crate::board::{self, Size};
use crate::format::Refusal;

/// The bits of a tile's number that do not say how it is turned.
pub(super) const GID_BITS: u32 = 0x0FFF_FFFF;

/// How a tile is turned. Tiled too flips along the diagonal first.
pub(super) fn turn_of(number: u32) -> board::Orientation {
    let has = |bit: u32| number >> bit & 1 == 1;
    board::Orientation { flip_cols: has(31), flip_rows: has(30), transpose: has(29) }
}

/// A rectangle of tiles: a whole layer, or a chunk of an infinite one.
pub(super) struct Patch<'a> {
    /// The column and the row of its top left tile.
    pub corner: [i64; 2],
    pub size: Size,
    layer: &'a Layer<'a>,
    data: &'a Data<'a>,
}

pub(super) fn patches<'a>(layer: &'a Layer, is_infinite: bool) -> Result<Vec<Patch<'a>>, Refusal> {
    let patch = |corner, width, height, data| {
        Ok(Patch { corner, size: Size::new(width, height).map_err(Refusal::new)?, layer, data })
    };
    let is_blank = |data: &Data| matches!(data, Data::Text(text) if text.trim().is_empty());
    match &layer.data {
        Some(data) if layer.chunks.is_empty() && !(is_infinite && is_blank(data)) => {
            Ok(vec![patch([0, 0], layer.width, layer.height, data)?])
        }
        _ => layer
            .chunks
            .iter()
            .map(|chunk| patch([chunk.x.into(), chunk.y.into()], chunk.width, chunk.height, &chunk.data))
            .collect(),
    }
}

impl Patch<'_> {
    /// Row by row. No more is unpacked than its size calls for.
    pub fn numbers(&self) -> Result<Cow<'_, [u32]>, Refusal> {
        let count = self.size.count();
        let refusal = |cause: &str| Refusal::new(format_args!("the layer {:?} {cause}", self.layer.name));
        let numbers = match (self.data, &*self.layer.encoding) {
            (Data::Numbers(numbers), _) => Cow::Borrowed(&numbers[..]),
            (Data::Text(text), "csv" | "") => {
                from_csv(text, count).ok_or_else(|| refusal("has a tile that is no number"))?.into()
            }
            (Data::Text(text), "base64") => {
                let unpacked = from_base64(text, &self.layer.compression, count);
                unpacked.map_err(|error| refusal(&format!("cannot be unpacked: {error}")))?.into()
            }
            (_, other) => return Err(refusal(&format!("has the unknown encoding {other:?}"))),
        };
        if numbers.len() != count {
            return Err(refusal(&format!("does not have the {count} tiles that its size calls for")));
        }
        Ok(numbers)
    }
}

fn from_csv(text: &str, count: usize) -> Option<Vec<u32>> {
    let fields = text.trim_ascii().as_bytes().split(|&byte| byte == b',').take(count + 1);
    let number = |field: &[u8]| {
        let digits = Some(field.trim_ascii()).filter(|digits| !digits.is_empty())?;
        digits
            .iter()
            .try_fold(0_u32, |number, &digit| number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?))
    };
    fields.map(number).collect()
}

fn from_base64(text: &str, compression: &str, count: usize) -> Result<Vec<u32>, Box<dyn std::error::Error>> {
    let unwrapped = || text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect::<Vec<_>>();
    let packed = BASE64_STANDARD.decode(text.trim_ascii()).or_else(|_| BASE64_STANDARD.decode(unwrapped()))?;
    let mut unpacked: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..])?),
        other => return Err(format!("{other:?} is no known compression").into()),
    };
    // A block at a time, so that the bytes are never all held beside the numbers.
    let mut numbers = Vec::with_capacity(count);
    let mut block = Vec::new();
    while numbers.len() <= count && (&mut unpacked).take(1 << 16).read_to_end(&mut block)? > 0 {
        numbers.extend(block.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)));
        block.clear();
    }
    Ok(numbers)
}
