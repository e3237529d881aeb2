//! The edge of the board: a wall, the teeth of a drop, or chevrons that lead to the far side.

use super::{Pen, Point, Scene, draw_chevron};
use crate::board::{Dir, Rim};

pub(super) fn draw(scene: &Scene, pen: &mut Pen) {
    let Scene { frame, palette, board, .. } = *scene;
    let whole = frame.rect(board.size().area());
    let width = scene.rim();
    match board.setup.edge {
        Rim::Wall => pen.rect(whole.grown(width), width * 1.4, palette.rim),
        Rim::Fall => {
            for Notch { place, dir, length } in notches(scene, width * 2.2) {
                let out = Point::toward(dir);
                let half = out.across() * (length / 2.0);
                pen.polygon(&[place - half, place + out * (width * 1.4), place + half], palette.trap);
            }
        }
        Rim::Wrap => {
            pen.rect(whole.grown(1.0), 0.0, palette.robot.faded(0.45));
            for Notch { place, dir, .. } in notches(scene, frame.cell.max(width * 4.0)) {
                let tip = place + Point::toward(dir) * (width * 1.4);
                draw_chevron(pen, dir, tip, width, (width * 0.35).max(1.0), palette.robot);
            }
        }
    }
}

/// One of the equal parts of a side.
struct Notch {
    place: Point,
    /// Outwards.
    dir: Dir,
    length: f32,
}

/// The sides in parts of about `length`, as far as they are in sight.
fn notches(scene: &Scene, length: f32) -> Vec<Notch> {
    let whole = scene.frame.rect(scene.board.size().area());
    let seen = scene.frame.rect(scene.visible);
    let mut notches = Vec::new();
    for dir in Dir::ALL {
        let along = |point: Point| if dir.is_vertical() { point.x } else { point.y };
        let start = along(whole.min);
        let side = along(whole.max) - start;
        let length = side / (side / length).round().max(1.0);
        let part = |point: Point| ((along(point) - start) / length).round() as u32;
        let corner = if matches!(dir, Dir::Up | Dir::Left) { whole.min } else { whole.max };
        for index in part(seen.min)..part(seen.max) {
            let middle = start + (index as f32 + 0.5) * length;
            let place = if dir.is_vertical() { Point::new(middle, corner.y) } else { Point::new(corner.x, middle) };
            notches.push(Notch { place, dir, length });
        }
    }
    notches
}
