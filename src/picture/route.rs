//! The look of paths.

use std::collections::HashMap;

use super::marks::mark_radius;
use super::pieces::draw_body;
use super::{Color, Detail, Palette, Pen, Point, Scene};
use crate::analysis::Route;
use crate::board::{Area, Cell, Dir};
use crate::search::Move;

/// The visible moves, if they are few enough to draw one by one.
pub(super) fn legs(route: &Route, visible: Area) -> Option<Vec<(usize, Move)>> {
    Some(route.within(visible).take(Route::FEW_MOVES + 1).collect::<Vec<_>>())
        .filter(|legs| legs.len() <= Route::FEW_MOVES)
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
    let Scene { frame, palette, overlays, visible, .. } = *scene;
    let width = line_width(scene);
    if let Some((puzzle, solutions)) = overlays.solutions.filter(|_| scene.detail > Detail::Far) {
        // A move may start outside the window, but not beyond the next thing that halts.
        let outside = visible.rim().flat_map(|(cell, dir)| cell.through(cell.ahead(dir, puzzle.rules.run(cell, dir))));
        for from in visible.cells().chain(outside) {
            for to in solutions.next_stops(puzzle, from) {
                pen.bar(frame.centre(from), frame.centre(to), width * 0.55, palette.other_paths);
                if let Some(dir) = from.dir_to(to).filter(|_| frame.cell >= 24.0) {
                    let tip = frame.centre(from) + Point::toward(dir) * (frame.cell * 0.52);
                    draw_chevron(pen, dir, tip, frame.cell * 0.085, width * 0.45, palette.other_paths);
                }
            }
        }
    }
    let glow = palette.floor.mixed(palette.robot, 0.4);
    for (_, step) in overlays.way.and_then(|way| legs(way, visible)).unwrap_or_default() {
        pen.bar(frame.centre(step.from), frame.centre(step.to), width * 2.4, glow);
    }
    if let Some(route) = overlays.route {
        draw_route(scene, pen, route);
    }
    for (_, step) in overlays.ghost.and_then(|ghost| legs(ghost, visible)).unwrap_or_default() {
        let inside = |cell: Cell| {
            Cell::new(
                cell.row.clamp(visible.min.row, visible.max.row),
                cell.col.clamp(visible.min.col, visible.max.col),
            )
        };
        pen.dashes(
            frame.centre(inside(step.from)),
            frame.centre(inside(step.to)),
            (width * 0.5).max(1.5),
            palette.ink.faded(0.85),
        );
    }
}

fn draw_route(scene: &Scene, pen: &mut Pen, route: &Route) {
    let Scene { frame, palette, overlays, visible, .. } = *scene;
    let width = line_width(scene);
    let Some(legs) = legs(route, visible) else {
        for cell in
            visible.cells().take_while(|_| scene.detail > Detail::Far).filter(|&cell| route.long_way_crosses(cell))
        {
            pen.rect(frame.cell_rect(cell).grown(-frame.cell * 0.2), 0.0, palette.paths[0]);
        }
        return;
    };
    let shifts = if frame.cell >= 12.0 { side_by_side(&legs) } else { vec![0.0; legs.len()] };
    for (&(index, step), shift) in legs.iter().zip(shifts) {
        let aside =
            if step.dir.is_vertical() { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) } * (shift * width * 1.9);
        let from = frame.centre(step.from) + aside;
        let to = frame.centre(step.to) + aside;
        let color = palette.paths[usize::from(step.robot)];
        if overlays.lit_move == Some(index) {
            pen.bar(from, to, width * 3.6, color.faded(0.35));
        }
        let color = if overlays.lit_move == Some(index) { palette.ink } else { color };
        pen.bar(from, to, width, color);
        if frame.cell >= 24.0 || (frame.cell >= 10.0 && step.from.distance(step.to) > 1) {
            let tip = from + Point::toward(step.dir) * (frame.cell * if frame.cell >= 24.0 { 0.56 } else { 1.0 });
            draw_chevron(pen, step.dir, tip, (frame.cell * 0.13).max(3.5), width * 0.75, color);
        }
    }
}

/// For each leg, how many line widths it moves aside, so that legs along the same cells do not hide each other.
fn side_by_side(legs: &[(usize, Move)]) -> Vec<f32> {
    let span = |leg: usize| {
        let step = legs[leg].1;
        let area = Area::between(legs[leg].1.from, legs[leg].1.to);
        match step.dir.is_vertical() {
            true => ((true, area.min.col), area.min.row, area.max.row),
            false => ((false, area.min.row), area.min.col, area.max.col),
        }
    };
    let mut order: Vec<_> = (0..legs.len()).collect();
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

/// The numbered ends of the moves. The last is the goal, which needs no number.
pub(super) fn draw_nodes(scene: &Scene, pen: &mut Pen) {
    let Scene { frame, palette, overlays, visible, .. } = *scene;
    let Some(route) = overlays.route else { return };
    let radius = mark_radius(frame.cell) * 1.1;
    // A short path is numbered from any distance; a long one only where cells can hold a number.
    let is_sparse =
        route.path.moves.len() <= 40 && route.cells as f32 * frame.cell >= 26.0 * route.path.moves.len() as f32;
    let radius = if is_sparse { radius.max(7.0) } else { radius };
    let legs = legs(route, visible).filter(|_| radius >= 3.0).unwrap_or_default();
    let mut visits: HashMap<Cell, f32> = scene.board.pieces().iter().map(|(_, cell)| (cell, 1.0)).collect();
    for (index, step) in legs.into_iter().filter(|&(index, _)| index + 1 < route.path.moves.len()) {
        // A cell that is taken has its further numbers in its corners.
        let earlier = visits.entry(step.to).and_modify(|count| *count += 1.0).or_insert(1.0);
        let (sin, cos) = ((*earlier - 1.5) * std::f32::consts::FRAC_PI_2).sin_cos();
        let (aside, radius) = if *earlier > 1.0 {
            (Point::new(sin, -cos) * (frame.cell * 0.44), radius * 0.85)
        } else {
            (Point::default(), radius)
        };
        draw_node(pen, palette, step.robot, frame.centre(step.to) + aside, radius);
        pen.number(
            frame.centre(step.to) + aside,
            radius * 1.85,
            true,
            palette.on_robot,
            index + 1 + usize::from(overlays.wave.in_cells),
        );
    }
}

/// The mark with which a robot's moves end.
pub fn draw_node(pen: &mut Pen, palette: &Palette, robot: u8, centre: Point, radius: f32) {
    draw_body(pen, robot, centre, radius, palette.paths[usize::from(robot)]);
}

/// An arrowhead whose arms reach `size` back from its tip.
pub fn draw_chevron(pen: &mut Pen, dir: Dir, tip: Point, size: f32, width: f32, color: Color) {
    let back = Point::toward(dir) * -size;
    pen.line(&[tip + back + back.across(), tip, tip + back - back.across()], width, color);
}
