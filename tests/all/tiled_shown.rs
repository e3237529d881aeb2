//! What a map means is what Tiled draws of it.

use fastrand::Rng;
use ricochet::board::{Cell, Terrain};
use ricochet::picture::svg::decode_png;

use crate::support::maps::{Map, object};
use crate::support::program::{Folder, Ran};

const ALIGNMENTS: [&str; 10] =
    ["unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];

/// Floor, a layer with some rough ground, and an obstacle and a pit as objects: all aligned, turned and shifted at random.
fn random_map(rng: &mut Rng) -> Map {
    let mut map = Map { alignment: ALIGNMENTS[rng.usize(..ALIGNMENTS.len())], ..Map::default() };
    // Tiled widens its picture for an offset. None of these goes up or left, so the map's corner stays the picture's.
    let offset = |rng: &mut Rng| format!(r#"offsetx="{}" offsety="{}""#, rng.u32(..2) * 58, rng.u32(..2) * 61);
    let rough: Vec<_> = (0..12).map(|_| if rng.u8(..4) == 0 { "3" } else { "0" }).collect();
    map = map.with_tiles(&offset(rng), &rough.join(","));
    let mut objects = String::new();
    for gid in [2, 4] {
        // A little off the grid, so that no outline runs through the middle of a cell.
        let place = format!(r#"x="{}" y="{}""#, rng.u32(..6) * 32 + 13, rng.u32(..5) * 32 + 15 + gid);
        let size = format!(r#"width="{}" height="{}""#, rng.u32(1..4) * 64, rng.u32(1..3) * 64);
        let size = if rng.bool() { &size } else { "" };
        let number = gid | rng.u32(..4) << 30;
        objects += &object(&format!(r#"gid="{number}" {place} {size} rotation="{}""#, rng.i32(-2..3) * 90));
    }
    map = map.with_objects(&offset(rng), &objects).grouped(&offset(rng));
    Map { layers: Map::default().with_tiles("", &["1"; 12].join(",")).layers + &map.layers, ..map }
}

#[test]
#[ignore = "needs Tiled"]
fn each_cell_has_the_terrain_that_tiled_draws_in_its_middle() {
    // A sheet of one flat colour a tile, whose red tells which tile it is.
    let mut sheet = resvg::tiny_skia::Pixmap::new(640, 64).unwrap();
    for (at, pixel) in sheet.data_mut().chunks_mut(4).enumerate() {
        pixel.copy_from_slice(&[(at % 640 / 64 * 20) as u8, 0, 0, 255]);
    }
    let folder = Folder::with(&[]);
    folder.write("ricochet-tiles.png", sheet.encode_png().unwrap());

    let mut seen = [0; 4];
    for seed in 0..60 {
        let map = random_map(&mut Rng::with_seed(seed)).xml();
        folder.write("a.tmx", &map);
        for (program, arguments) in [("tmxrasterizer", "a.tmx a.png"), ("tiled", "--export-map json a.tmx a.tmj")] {
            let mut command = folder.command(program, arguments);
            let ran = Ran::of(command.env("QT_QPA_PLATFORM", "offscreen").env("HOME", folder.path("")), b"");
            assert_eq!(ran.status, 0, "{ran:?}");
        }
        let board = folder.board("a.tmx");
        assert_eq!(folder.board("a.tmj"), board, "{map}");
        let ([width, _], pixels) = decode_png(&std::fs::read(folder.path("a.png")).unwrap()).unwrap();
        for cell @ Cell { row, col } in board.size().cells() {
            let red = pixels[((usize::from(row) * 64 + 32) * width + usize::from(col) * 64 + 32) * 4];
            let tile = usize::from(red + 10) / 20;
            assert_eq!(board.terrain(cell), Terrain::PLAIN[tile], "{cell} of {map}");
            seen[tile] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}
