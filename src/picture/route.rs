//! The look of paths.

use std::collections::HashMap;

use super::marks::{mark_place, mark_radius};
use super::stroke::Stroke;
use super::{Color, Detail, Pen, Point, Rect, Scene};
use crate::analysis::{Route, Segment};
use crate::board::{Area, Cell, Dir, Terrain};
use crate::rules::Event;

/// The visible segments, if they are few enough to draw one by one.
pub(super) fn legs(route: &Route, visible: Area) -> Option<Vec<Segment>> {
    Some(route.within(visible).take(Route::FEW_SEGMENTS + 1).collect::<Vec<_>>())
        .filter(|legs| legs.len() <= Route::FEW_SEGMENTS)
}

fn line_width(scene: &Scene) -> f32 {
    // From afar, the path would hide the what-if map's most telling cells, which are its own.
    (scene.frame.cell * 0.08).max(if scene.detail == Detail::Far && scene.overlays.what_if.is_some() {
        1.0
    } else {
        2.0
    })
}

pub(super) fn draw_lines(scene: &Scene, pen: &mut Pen) {
    let Scene { palette, overlays, visible, .. } = *scene;
    let width = line_width(scene);
    if let Some((puzzle, solutions)) = overlays.solutions.filter(|_| scene.detail > Detail::Far) {
        // A move may start outside the window, but not beyond the next thing that halts.
        let outside = visible.rim().flat_map(|(cell, dir)| cell.through(cell.ahead(dir, puzzle.rules.run(cell, dir))));
        for from in visible.cells().chain(outside) {
            for to in solutions.next_stops(puzzle, from) {
                let slide = from.dir_to(to).map(|dir| Event::Slide { from, to, dir });
                draw_events(scene, pen, slide, palette.other_paths);
            }
        }
    }
    let in_sight = |event: &Event| Area::between(event.ends().0, event.ends().1).overlap(visible).is_some();
    let others = overlays.other_paths.unwrap_or_default().iter().copied().filter(in_sight);
    draw_events(scene, pen, others.take(Route::FEW_SEGMENTS), palette.other_paths);
    for leg in overlays.way.and_then(|way| legs(way, visible)).unwrap_or_default() {
        let glow = match overlays.fatal_move == Some(leg.index) {
            true => palette.trap,
            false => palette.floor.mixed(scene.robot(leg.step.robot).path, 0.4),
        };
        Stroke::solid(width * if leg.is_kick { 1.2 } else { 2.4 }, glow).draw(scene, pen, leg.event);
    }
    if let Some(route) = overlays.route {
        draw_route(scene, pen, route);
    }
    let dashed = Stroke { is_dashed: true, ..Stroke::solid((width * 0.5).max(1.5), palette.ink.faded(0.85)) };
    for leg in overlays.ghost.and_then(|ghost| legs(ghost, visible)).unwrap_or_default() {
        dashed.draw(scene, pen, leg.event);
        mark_event(scene, pen, leg, dashed);
    }
}

/// The events of any moves as thin lines, with a chevron on each slide where there is room.
pub fn draw_events(scene: &Scene, pen: &mut Pen, events: impl IntoIterator<Item = Event>, color: Color) {
    let frame = scene.frame;
    let stroke = Stroke::solid(line_width(scene) * 0.55, color);
    for event in events {
        stroke.draw(scene, pen, event);
        if let Event::Slide { from, dir, .. } = event
            && frame.cell >= 24.0
        {
            stroke.chevron(scene, pen, dir, frame.centre(from) + Point::toward(dir) * (frame.cell * 0.52));
        }
    }
}

fn draw_route(scene: &Scene, pen: &mut Pen, route: &Route) {
    let Scene { frame, palette, overlays, visible, .. } = *scene;
    let width = line_width(scene);
    let Some(legs) = legs(route, visible) else {
        for cell in
            visible.cells().take_while(|_| scene.detail > Detail::Far).filter(|&cell| route.long_way_crosses(cell))
        {
            pen.rect(frame.cell_rect(cell).grown(-frame.cell * 0.2), 0.0, scene.robot(0).path);
        }
        return;
    };
    let shifts = if frame.cell >= 12.0 { side_by_side(&legs) } else { vec![0.0; legs.len()] };
    for (&leg, shift) in legs.iter().zip(shifts) {
        let across =
            if slide_dir(leg).is_some_and(Dir::is_vertical) { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) };
        let aside = across * (shift * width * 1.9);
        let mut stroke = match leg.is_kick {
            true => Stroke { width: width * 0.8, color: palette.block, is_dashed: true, aside },
            false => Stroke { width, color: scene.robot(leg.step.robot).path, is_dashed: false, aside },
        };
        if overlays.lit_move == Some(leg.index) {
            if slide_dir(leg).is_some() {
                Stroke { aside, ..Stroke::solid(width * 3.6, stroke.color.faded(0.35)) }.draw(scene, pen, leg.event);
            }
            stroke.color = palette.ink;
        }
        stroke.draw(scene, pen, leg.event);
        if let Event::Slide { from, to, dir } = leg.event
            && (frame.cell >= 24.0 || (frame.cell >= 10.0 && from.distance(to) > 1))
        {
            let reach = frame.cell * if frame.cell >= 24.0 { 0.56 } else { 1.0 };
            stroke.chevron(scene, pen, dir, frame.centre(from) + aside + Point::toward(dir) * reach);
        }
    }
    for &leg in &legs {
        mark_event(scene, pen, leg, Stroke::solid(width, scene.robot(leg.step.robot).path));
    }
}

/// A burst where a block is kicked, a frame where it comes to rest, and a ring around what is picked up or opened.
fn mark_event(scene: &Scene, pen: &mut Pen, leg: Segment, Stroke { width, color, .. }: Stroke) {
    let Scene { frame, palette, .. } = *scene;
    let centre = frame.centre(leg.event.ends().1);
    let thin = (width * 0.55).max(1.0);
    match leg.event {
        Event::Kick { .. } => {
            let ahead = Point::toward(leg.step.dir) * frame.cell;
            let contact = centre - ahead * 0.5;
            for ray in [ahead, ahead.across() * 1.5, ahead + ahead.across(), ahead - ahead.across()] {
                pen.line(&[contact - ray * 0.14, contact + ray * 0.14], thin, color);
            }
        }
        Event::Change { before: Terrain::Gem | Terrain::Key | Terrain::Door, .. } => {
            pen.disc(centre, frame.cell * 0.43, palette.floor.mixed(color, 0.12).faded(0.8));
            pen.ring(centre, frame.cell * 0.43, thin, color);
        }
        Event::Slide { .. } | Event::Wrap { .. } | Event::Jump { .. } if leg.is_kick && leg.ends_move => {
            pen.outline(&Rect::around(centre, frame.cell * 0.62, frame.cell * 0.62).corners(), thin, palette.block);
        }
        Event::Slide { .. } | Event::Wrap { .. } | Event::Jump { .. } | Event::Change { .. } | Event::Fall { .. } => {}
    }
}

fn slide_dir(leg: Segment) -> Option<Dir> {
    if let Event::Slide { dir, .. } = leg.event { Some(dir) } else { None }
}

/// For each leg, how many line widths it moves aside, so that slides along the same cells do not hide each other.
fn side_by_side(legs: &[Segment]) -> Vec<f32> {
    let span = |leg: usize| {
        let (from, to) = legs[leg].event.ends();
        let area = Area::between(from, to);
        match from.col == to.col {
            true => ((true, area.min.col), area.min.row, area.max.row),
            false => ((false, area.min.row), area.min.col, area.max.col),
        }
    };
    let mut order: Vec<_> = (0..legs.len()).filter(|&leg| slide_dir(legs[leg]).is_some()).collect();
    order.sort_by_key(|&leg| span(leg));
    let mut shifts = vec![0.0; legs.len()];
    // The legs that overlap one another so far, and where each of their tracks is free again.
    let mut bundle = Vec::<usize>::new();
    let mut tracks = Vec::<u16>::new();
    for (position, &leg) in order.iter().enumerate() {
        let (line, start, end) = span(leg);
        let track = tracks.iter().position(|&free| free <= start).unwrap_or(tracks.len());
        tracks.resize(tracks.len().max(track + 1), end);
        tracks[track] = end;
        shifts[leg] = track as f32;
        bundle.push(leg);
        let overlaps = |(next_line, next_start, _)| next_line == line && tracks.iter().any(|&free| free > next_start);
        if !order.get(position + 1).map(|&next| span(next)).is_some_and(overlaps) {
            let middle = (tracks.len() - 1) as f32 / 2.0;
            let squeeze = (4.0 / tracks.len() as f32).min(1.0);
            for leg in bundle.drain(..) {
                shifts[leg] = (shifts[leg] - middle) * squeeze;
            }
            tracks.clear();
        }
    }
    shifts
}

/// The numbered ends of the moves. A kick's is where the block ends, and a last one on the goal needs no number.
pub(super) fn draw_nodes(scene: &Scene, pen: &mut Pen) {
    let Scene { frame, overlays, visible, .. } = *scene;
    let Some(route) = overlays.route else { return };
    let radius = mark_radius(frame.cell) * 1.1;
    // A short path is numbered from any distance; a long one only where cells can hold a number.
    let is_sparse =
        route.path.moves.len() <= 40 && route.cells as f32 * frame.cell >= 26.0 * route.path.moves.len() as f32;
    let radius = if is_sparse { radius.max(7.0) } else { radius };
    let legs = legs(route, visible).filter(|_| radius >= 3.0).unwrap_or_default();
    let mut visits: HashMap<Cell, f32> = scene.board.pieces().iter().map(|(_, cell)| (cell, 1.0)).collect();
    let is_arrival = |leg: &Segment| {
        leg.index + 1 == route.path.moves.len() && Some(leg.event.ends().1) == scene.board.pieces().goal
    };
    for leg in legs.into_iter().filter(|leg| leg.ends_move && !is_arrival(leg)) {
        let cell = leg.event.ends().1;
        // A cell that is taken has its further numbers in its corners.
        let earlier = visits.entry(cell).and_modify(|count| *count += 1.0).or_insert(1.0);
        let first_corner = if scene.board.terrain(cell).is_special() { 0.5 } else { -1.5 };
        let (sin, cos) = ((*earlier + first_corner) * std::f32::consts::FRAC_PI_2).sin_cos();
        let (centre, radius) = match *earlier > 1.0 {
            true => (frame.centre(cell) + Point::new(sin, -cos) * (frame.cell * 0.44), radius * 0.85),
            false => mark_place(scene, cell, radius),
        };
        let look = scene.robot(leg.step.robot);
        look.draw_node(pen, centre, radius);
        pen.number(centre, radius * 1.85, true, look.ink, leg.index + 1 + usize::from(overlays.wave.in_cells));
    }
}
