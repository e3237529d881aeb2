//! What the further mechanics look like.

use std::collections::HashSet;
use std::sync::Arc;

use ricochet::analysis::{Findings, Route, Topic};
use ricochet::board::{Board, Cell, Piece, RobotColour, TargetColour, Terrain, Tile};
use ricochet::export::{Look, Target};
use ricochet::picture::{
    Body, Color, Detail, Frame, Layer, Layers, Overlays, Palette, Pen, Point, Rect, RobotLook, Scene, Shape, Wave,
    draw_target, draw_tile, pieces, raster,
};
use ricochet::search::{self, Budget};

use crate::support::boards::{self, with_fields};

const PALETTES: [&Palette; 3] = [&Palette::DARK, &Palette::LIGHT, &Palette::PRINT];
const CELL: f32 = 60.0;

/// The shapes that are drawn, with no colour.
fn outlines(draw: impl FnOnce(&mut Pen)) -> Vec<String> {
    let mut shapes = Vec::new();
    draw(&mut Pen(&mut |shape| {
        let text = format!("{shape:?}");
        let (before, after) = text.split_once("Color(").unwrap();
        shapes.push(format!("{before}{}", after.split_once(')').unwrap().1));
    }));
    shapes
}

fn route(board: &Board) -> Route {
    Route::new(Arc::new(search::solve(board, &Budget::default()).unwrap().path().unwrap().clone()), board.size())
}

fn scene<'a>(board: &'a Board, overlays: Overlays<'a>) -> Scene<'a> {
    let frame = Frame { origin: Point::default(), cell: CELL };
    Scene { board, overlays, palette: &Palette::DARK, frame, visible: board.size().area(), detail: Detail::Full }
}

/// The path's numbers, each with its place in columns and rows.
fn numbers(board: &Board) -> Vec<(String, Point)> {
    let route = route(board);
    let mut numbers = Vec::new();
    scene(board, Overlays { route: Some(&route), ..Overlays::default() }).draw(&mut Pen(&mut |shape| {
        if let Shape::Text { text, centre, .. } = shape {
            numbers.push((text.to_owned(), centre * CELL.recip()));
        }
    }));
    numbers
}

#[test]
fn every_tile_and_piece_has_a_shape_of_its_own() {
    let rect = Rect::around(Point::default(), 20.0, 20.0);
    for detail in [Detail::Plain, Detail::Full] {
        let special = Terrain::ALL.into_iter().filter(|terrain| terrain.is_special());
        let terrains = special.chain([Terrain::Floor, Terrain::Obstacle, Terrain::Pit]);
        let tiles =
            terrains.map(|terrain| outlines(|pen| draw_tile(pen, &Palette::DARK, Tile::of(terrain), rect, detail)));
        let all_pieces = (0..=9).map(Piece::robot).chain([Piece::Goal, Piece::Block(0)]);
        let figures =
            all_pieces.map(|piece| outlines(|pen| pieces::draw_piece(pen, &Palette::DARK, piece, rect.centre(), 20.0)));
        let mut seen = HashSet::new();
        for shapes in tiles.chain(figures) {
            assert!(seen.insert(shapes.clone()), "{shapes:?}");
        }
    }
}

#[test]
fn from_afar_every_kind_of_tile_has_a_colour_of_its_own() {
    let board = with_fields(".D~*^/123456789%=$KLO", "");
    let patch = raster::Patch::covering(board.size().area(), 1, board.size());
    for palette in PALETTES {
        let colors: HashSet<_> =
            raster::ground(board.grid(), patch, palette).into_iter().map(|Color(parts)| parts).collect();
        assert_eq!(colors.len(), board.size().count());
    }
}

#[test]
fn the_three_edges_differ_in_shape() {
    let rim = |edge| {
        let board = with_fields("...", &format!("edge: {edge}"));
        outlines(|pen| scene(&board, Overlays::default()).draw(pen))
    };
    assert_eq!(HashSet::from(["Wall", "Fall", "Wrap"].map(rim)).len(), 3);
}

#[test]
fn a_last_move_off_the_goal_has_its_number_beside_the_tile() {
    assert_eq!(numbers(&with_fields("...", "robot: Some((0, 0)), goal: Some((0, 2))")), []);
    for fields in ["robot: Some((0, 0))", "robot: Some((0, 0)), blocks: [(0, 1)]"] {
        let [(number, place)] = &numbers(&with_fields("..O", fields))[..] else { panic!("not one number") };
        assert_eq!((&**number, place.row_col()), ("1", (0, 2)));
        assert!((*place - Point::new(2.5, 0.5)).length() > 0.4);
    }
}

#[test]
fn a_path_is_drawn_where_it_goes() {
    let board = with_fields(r".\D.. D.DDD ./D.. DDDDD", "edge: Wrap, robot: Some((0, 3)), goal: Some((2, 3))");
    let route = route(&board);
    let mut crossed = HashSet::new();
    scene(&board, Overlays { route: Some(&route), ..Overlays::default() }).draw(&mut Pen(&mut |shape| {
        if let Shape::Rect { rect, color, .. } = shape
            && color == Palette::DARK.paths[0]
        {
            let is_under = |cell: &Cell| {
                let Point { x, y } = Point::centre_of(*cell) * CELL;
                (rect.min.x..rect.max.x).contains(&x) && (rect.min.y..rect.max.y).contains(&y)
            };
            crossed.extend(board.size().cells().filter(is_under));
        }
    }));
    assert_eq!(crossed, board.size().cells().filter(|&cell| board.terrain(cell) != Terrain::Obstacle).collect());
    assert_eq!(crossed, route.segments().flat_map(|segment| segment.cells()).chain(board.pieces().robot).collect());
}

#[test]
fn every_mix_of_mechanics_is_exported_at_every_detail() {
    for (index, board) in boards::mixed(24, 7, 0).enumerate() {
        let layers = Layers::of([Layer::Path, Layer::Stops]);
        let look =
            Look { layers, palette: PALETTES[index % 3], pixels: Some([64, 100, 400][index / 8]), ..Look::default() };
        let svg = String::from_utf8(Target::Svg.render(&board, &look, &Budget::default()).unwrap()).unwrap();
        assert!(!svg.contains("NaN") && resvg::usvg::roxmltree::Document::parse(&svg).is_ok());
    }
}

#[test]
fn each_colour_has_a_shape_of_its_own_for_robots_and_targets() {
    for palette in PALETTES {
        let looks = RobotColour::ALL.map(|colour| RobotLook::coloured(palette, colour));
        let robots = looks.map(|look| outlines(|pen| look.draw(pen, palette, Point::default(), CELL)));
        let targets =
            TargetColour::all().map(|colour| outlines(|pen| draw_target(pen, palette, colour, Point::default(), CELL)));
        assert_eq!(robots.into_iter().chain(targets).collect::<HashSet<_>>().len(), 21);
        assert_eq!(looks.iter().map(|look| look.color.0).collect::<HashSet<_>>().len(), 10);
        assert!(looks.iter().all(|look| look.body != Body::Diamond && look.path == look.color));
    }
}

#[test]
fn targets_show_what_is_known_of_them() {
    let targets = "targets: [((0, 2), Red), ((1, 2), Any), ((1, 0), Blue)]";
    let board = with_fields("... ...", &format!("robot: (0, 0), colours: [Red], {targets}"));
    let findings = Findings::new(board.clone(), None);
    let texts = |layers| {
        let mut texts = Vec::new();
        scene(&board, Overlays::of(&findings, layers, Wave::default())).draw(&mut Pen(&mut |shape| {
            if let Shape::Text { text, .. } = shape {
                texts.push(text.to_owned());
            }
        }));
        texts
    };
    let with_path = Layers::of([Layer::Path]);
    assert!(texts(with_path).is_empty());
    findings.work_out(Topic::Targets, &Budget::default()).unwrap();
    assert_eq!(texts(with_path), ["1", "2", "!"]);
    assert!(texts(Layers::default()).is_empty());
}

#[test]
fn locks_show_in_the_editor_and_in_no_export() {
    let locked = with_fields("...", r#"robot: (0, 0), goal: (0, 2), locked: [".x."]"#);
    let svg = |board: &Board| Target::Svg.render(board, &Look::default(), &Budget::default()).unwrap();
    assert_eq!(svg(&locked), svg(&locked.unmarked()));
    let shapes =
        |board: &Board| outlines(|pen| scene(board, Overlays { shows_locks: true, ..Overlays::default() }).draw(pen));
    assert!(shapes(&locked).len() > shapes(&locked.unmarked()).len());
}
