//! The look of targets, and of what is known about each.

use std::f32::consts::TAU;

use super::{Body, Color, Detail, Palette, Pen, Point, Rect, Scene};
use crate::analysis::Verdict;
use crate::board::{Dir, RobotColour, Target, TargetColour};

/// A target in a cell whose side is `size`: a tile in its robot's colour with that robot's shape cut out, or for any
/// robot a whirl of the game's colours.
pub fn draw_target(pen: &mut Pen, palette: &Palette, colour: TargetColour, centre: Point, size: f32) {
    let tile = Rect::around(centre, size * 0.8, size * 0.8);
    let TargetColour::Of(colour) = colour else {
        pen.rect(tile, size * 0.06, palette.pit);
        return draw_whirl(pen, palette, centre, size * 0.37);
    };
    let color = palette.colour(colour);
    pen.rect(tile, size * 0.06, palette.floor.mixed(color, 0.42));
    Body::of(colour).draw(pen, centre, size * 0.26, color);
    if size >= 12.0 {
        Body::of(colour).draw(pen, centre, size * 0.16, palette.floor);
    }
}

fn draw_whirl(pen: &mut Pen, palette: &Palette, centre: Point, radius: f32) {
    const ARMS: u8 = 8;
    let at = |arm: f32, reach: f32| {
        let (sin, cos) = (arm * TAU / f32::from(ARMS)).sin_cos();
        centre + Point::new(sin, -cos) * (radius * reach)
    };
    for (arm, &colour) in (0..ARMS).map(f32::from).zip(RobotColour::OF_TARGETS.iter().cycle()) {
        let blade = [at(arm - 0.9, 0.14), at(arm - 0.35, 0.62), at(arm + 0.9, 1.0), at(arm + 0.7, 0.55)];
        pen.polygon(&blade, palette.colour(colour));
    }
}

fn in_sight<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (usize, Target)> + 'a {
    let visible = scene.visible;
    scene.board.targets().iter().copied().enumerate().filter(move |(_, target)| visible.contains(target.cell))
}

pub(super) fn draw(scene: &Scene, pen: &mut Pen) {
    for (_, target) in in_sight(scene) {
        draw_target(pen, scene.palette, target.colour, scene.frame.centre(target.cell), scene.piece_size());
    }
}

/// A badge on each target: its fewest moves, `x` if it cannot be reached, `!` if it has no robot, dots meanwhile.
pub(super) fn draw_answers(scene: &Scene, pen: &mut Pen) {
    let Scene { frame, palette, overlays, detail, .. } = *scene;
    let Some(answers) = overlays.targets.filter(|_| detail == Detail::Full) else { return };
    let radius = (frame.cell * 0.21).max(7.0);
    for (index, target) in in_sight(scene) {
        let Some(verdict) = answers.verdict(index) else { continue };
        // In the corner that has no walls, so that it hides none.
        let away_from = |dir| if scene.board.grid().has_wall(target.cell, dir) { -0.34 } else { 0.34 };
        let centre = frame.centre(target.cell) + Point::new(away_from(Dir::Right), away_from(Dir::Down)) * frame.cell;
        let mut badge = |fill: Color| {
            pen.disc(centre, radius + 1.0, palette.floor);
            pen.disc(centre, radius, fill);
        };
        match verdict {
            Ok(Verdict::Moves(moves)) => {
                badge(palette.ink);
                pen.number(centre, radius * 2.1, true, palette.floor, moves);
            }
            Ok(Verdict::Unsolvable) => {
                badge(palette.breaks);
                for arm in [Point::new(0.42, 0.42), Point::new(0.42, -0.42)] {
                    pen.line(&[centre - arm * radius, centre + arm * radius], radius * 0.26, palette.floor);
                }
            }
            Ok(Verdict::Open { .. } | Verdict::Draft(_)) => {
                badge(palette.rim);
                for x in [-0.5, 0.0, 0.5] {
                    pen.disc(centre + Point::new(x * radius, 0.0), radius * 0.15, palette.ink);
                }
            }
            Err(_) => {
                badge(palette.paths[0]);
                pen.text(centre, radius * 1.5, true, palette.on_robot, "!");
            }
        }
    }
}
