//! The marks that overlays put on cells. Each has a shape of its own as well as a colour.

use super::shape::regular;
use super::{Color, Detail, Palette, Pen, Point, Rect, Scene};
use crate::analysis::{Impact, Role, Without};
use crate::board::{Cell, Dir, Terrain};

pub fn effect_color(impact: Impact, palette: &Palette) -> Color {
    match impact {
        Impact::Longer(_) => palette.longer,
        Impact::Shorter(_) => palette.shorter,
        Impact::Breaks => palette.breaks,
        Impact::Mends(_) => palette.goal,
    }
}

/// A triangle up for longer and down for shorter, a cross for breaks, a plus for mends.
pub fn draw_impact(pen: &mut Pen, palette: &Palette, impact: Impact, centre: Point, radius: f32) {
    let color = effect_color(impact, palette);
    let mut cross = |arm: Point| {
        for arm in [arm, arm.across()] {
            pen.line(&[centre - arm, centre + arm], radius * 0.45, color);
        }
    };
    match impact {
        Impact::Breaks => cross(Point::new(radius, radius) * 0.72),
        Impact::Mends(_) => cross(Point::new(radius, 0.0)),
        Impact::Longer(_) => {
            pen.polygon(&regular::<3>(centre + Point::new(0.0, radius * 0.25), radius * 1.15, 0.0), color)
        }
        Impact::Shorter(_) => {
            pen.polygon(&regular::<3>(centre - Point::new(0.0, radius * 0.25), radius * 1.15, 0.5), color)
        }
    }
}

/// On an obstacle: a bright frame and dot if essential, a ring for a decoy, and a veil with a dash if idle.
pub fn draw_role(pen: &mut Pen, palette: &Palette, role: Role, centre: Point, side: f32) {
    let width = (side * 0.06).max(1.0);
    match role {
        Role::Essential if side < 17.0 => pen.rect(Rect::around(centre, side * 0.88, side * 0.88), 0.0, palette.ink),
        Role::Essential => {
            pen.outline(&Rect::around(centre, side * 0.88, side * 0.88).corners(), width * 1.2, palette.ink);
            pen.disc(centre, side * 0.17, Color::WHITE);
        }
        Role::Decoy => pen.ring(centre, side * 0.16, width, Color::WHITE),
        Role::Idle => {
            pen.rect(Rect::around(centre, side * 0.94, side * 0.94), 0.0, palette.floor.faded(0.7));
            pen.bar(centre - Point::new(side * 0.13, 0.0), centre + Point::new(side * 0.13, 0.0), width, palette.faint);
        }
    }
}

/// A diamond: whole where the robot is always lost, and dashed where it sometimes is.
pub fn draw_trap(pen: &mut Pen, palette: &Palette, is_certain: bool, centre: Point, radius: f32) {
    let corners = regular::<4>(centre, radius, 0.0);
    let width = (radius * 0.11).max(1.2);
    match (radius >= 6.0, is_certain) {
        (false, true) => pen.polygon(&corners, palette.trap),
        (false, false) => pen.outline(&corners, 1.0, palette.trap),
        (true, true) => {
            pen.polygon(&corners, palette.floor.mixed(palette.trap, 0.2));
            pen.outline(&corners, width, palette.trap);
        }
        (true, false) => {
            pen.polygon(&corners, palette.floor);
            for (index, &corner) in corners.iter().enumerate() {
                let towards = |other: usize| corner + (corners[other % 4] - corner) * 0.28;
                pen.line(&[towards(index + 3), corner, towards(index + 1)], width, palette.trap);
            }
        }
    }
}

/// An equals sign: the answer is the same without this.
pub fn draw_no_impact(pen: &mut Pen, palette: &Palette, centre: Point, radius: f32) {
    for y in [-0.4, 0.4] {
        pen.bar(centre + Point::new(-0.9, y) * radius, centre + Point::new(0.9, y) * radius, radius * 0.4, palette.ink);
    }
}

/// The colour of a stop while waves are shown: the older, the fainter.
pub(super) fn wave_color(distance: u32, front: u32, palette: &Palette) -> Color {
    let age = (front - distance) as f32 / (front as f32 * 0.4).max(3.0);
    palette.robot.mixed(palette.stop, if distance == front { 0.0 } else { (0.55 + 0.45 * age).min(1.0) })
}

/// What lies under the paths.
pub(super) fn draw_tints(scene: &Scene, pen: &mut Pen) {
    let Scene { frame, palette, overlays, .. } = *scene;
    for cell in scene.visible.cells() {
        if let Some(role) = overlays.roles.and_then(|roles| roles.get(cell)) {
            draw_role(pen, palette, role, frame.centre(cell), frame.cell);
        }
        if let Some(impact) = overlays.what_if.and_then(|map| map.get(cell)) {
            pen.rect(frame.cell_rect(cell).grown(-0.5), 0.0, effect_color(impact, palette).faded(0.24));
        }
        let Some(marked) = overlays.marked.filter(|marked| marked.contains(cell)) else { continue };
        let rect = frame.cell_rect(cell);
        let width = (frame.cell * 0.04).max(1.0);
        pen.rect(rect, 0.0, palette.trap.faded(0.14));
        let corners = rect.corners();
        for (index, dir) in [Dir::Up, Dir::Right, Dir::Down, Dir::Left].into_iter().enumerate() {
            if !scene.board.size().neighbour(cell, dir).is_some_and(|next| marked.contains(next)) {
                pen.bar(corners[index], corners[(index + 1) % 4], width, palette.trap);
            }
        }
    }
}

/// What lies over the paths' lines.
pub(super) fn draw(scene: &Scene, pen: &mut Pen) {
    for cell in scene.visible.cells() {
        draw_stop(scene, pen, cell);
        draw_what_if(scene, pen, cell);
    }
}

fn draw_stop(scene: &Scene, pen: &mut Pen, cell: Cell) {
    let Scene { frame, palette, overlays, detail, .. } = *scene;
    let trap = overlays.traps.and_then(|traps| traps.at(cell));
    let Some(distance) = trap.map(|trap| trap.distance).or_else(|| overlays.shown_distance(cell)) else { return };
    // A target has a number of its own.
    if trap.is_none() && overlays.targets.is_some() && scene.board.target_at(cell).is_some() {
        return;
    }
    let radius = if detail == Detail::Full { mark_radius(frame.cell) } else { frame.cell * 0.22 };
    let (centre, radius) = mark_place(scene, cell, radius);
    let mut ink = palette.on_stop;
    match (trap, overlays.wave.front) {
        (Some(trap), _) => {
            draw_trap(pen, palette, trap.is_certain, centre, (radius * 1.45).min(frame.cell * 0.52));
            ink = palette.ink;
        }
        (None, Some(front)) => {
            pen.disc(centre, radius, wave_color(distance, front, palette));
            if distance == front {
                pen.ring(centre, (radius * 1.6).min(frame.cell * 0.5), (radius * 0.14).max(1.0), palette.robot);
            }
            ink = if distance == front { palette.on_robot } else { palette.ink };
        }
        (None, None) => pen.disc(
            centre,
            radius,
            if detail == Detail::Full { palette.stop } else { palette.stop.mixed(palette.on_stop, 0.25) },
        ),
    }
    if detail == Detail::Full {
        pen.number(centre, radius * 1.8, false, ink, distance + u32::from(overlays.wave.in_cells));
    }
}

/// Where a mark of `radius` goes on a cell, and its radius there: in a corner, if it would hide what the tile does.
pub(super) fn mark_place(scene: &Scene, cell: Cell, radius: f32) -> (Point, f32) {
    let frame = scene.frame;
    match scene.board.terrain(cell).is_special() && scene.detail > Detail::Far {
        true => (frame.centre(cell) + Point::new(0.34, 0.34) * frame.cell, (radius * 0.8).min(frame.cell * 0.26)),
        false => (frame.centre(cell), radius),
    }
}

/// Large enough to hold a number, without filling a large cell.
pub(super) fn mark_radius(cell: f32) -> f32 {
    (cell * 0.2).max(9.0_f32.min(cell * 0.37))
}

fn draw_what_if(scene: &Scene, pen: &mut Pen, cell: Cell) {
    let Scene { frame, palette, overlays, .. } = *scene;
    let Some(impact) = overlays.what_if.and_then(|map| map.get(cell)) else { return };
    let at = |x: f32, y: f32| frame.centre(cell) + Point::new(x, y) * frame.cell;
    // The middle of the cell belongs to stops and paths, as long as there is room beside it.
    if frame.cell < 15.0 {
        return draw_impact(pen, palette, impact, at(0.0, 0.0), frame.cell * 0.3);
    }
    let radius = (frame.cell * 0.1).max(3.2);
    let moves = impact.moves().filter(|_| frame.cell >= 36.0);
    if scene.board.terrain(cell) == Terrain::Obstacle {
        // The colours are chosen to stand out against floor, so a rock bears a label of it.
        return draw_label(pen, palette, Some(impact), moves, at(0.0, 0.0), radius);
    }
    draw_impact(pen, palette, impact, at(-0.5, -0.5) + Point::new(radius, radius) * 1.7, radius);
    if let Some(moves) = moves {
        pen.number(at(0.3, -0.33), frame.cell * 0.34, true, number_color(impact, palette), moves);
    }
}

/// Thin digits need more contrast than a mark does.
fn number_color(impact: Impact, palette: &Palette) -> Color {
    effect_color(impact, palette).mixed(palette.ink, 0.55)
}

/// The width and height of a label whose mark has this `radius`.
fn label_size(moves: Option<u32>, radius: f32) -> Point {
    Point::new(if moves.is_some() { 6.6 } else { 3.2 }, 3.2) * radius
}

/// An impact's mark and any number of moves, on a plate.
fn draw_label(
    pen: &mut Pen,
    palette: &Palette,
    impact: Option<Impact>,
    moves: Option<u32>,
    centre: Point,
    radius: f32,
) {
    let size = label_size(moves, radius);
    let plate = Rect::around(centre, size.x, size.y);
    pen.rect(plate, radius * 0.8, palette.floor);
    let mark = plate.min + Point::new(radius, radius) * 1.6;
    match impact {
        Some(impact) => draw_impact(pen, palette, impact, mark, radius),
        None => draw_no_impact(pen, palette, mark, radius),
    }
    if let Some((impact, moves)) = impact.zip(moves) {
        pen.number(mark + Point::new(radius * 3.0, 0.0), radius * 3.2, true, number_color(impact, palette), moves);
    }
}

/// What each special tile, block and helper is worth, on a badge over it.
pub(super) fn draw_parts(scene: &Scene, pen: &mut Pen) {
    let Scene { frame, palette, overlays, .. } = *scene;
    let Some(parts) = overlays.parts.filter(|_| scene.detail > Detail::Far) else { return };
    let radius = (frame.cell * 0.1).max(3.2);
    for cell in scene.visible.cells() {
        let Some(Without { impact, .. }) = parts.get(cell) else { continue };
        let moves = impact.and_then(Impact::moves).filter(|_| frame.cell >= 36.0);
        draw_label(pen, palette, impact, moves, frame.cell_rect(cell).min + label_size(moves, radius) * 0.5, radius);
    }
}
