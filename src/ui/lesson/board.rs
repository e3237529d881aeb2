//! What the window draws on a board during a lesson: the stops that have been found, and where each came from.

use std::collections::HashSet;

use super::colors_of;
use crate::board::Cell;
use crate::editor::lesson::Progress;
use crate::picture::{Color, Detail, Pen, Point, Scene};

/// Longer ways are left to the path that is shown at the end.
const MOST_TRACED: usize = 20_000;

pub fn draw(pen: &mut Pen, scene: &Scene, progress: &Progress) {
    let Scene { frame, palette, .. } = *scene;
    let tree = &progress.search.tree;
    let centre_of = |place: usize| frame.centre(Cell::unpack(tree.nodes()[place]));
    // From afar the stops are an image under this.
    let cells = scene.visible.cells().take_while(|_| scene.detail > Detail::Far);
    // The path that is shown at the end has marks of its own.
    let route = scene.overlays.route.filter(|_| scene.detail > Detail::Far);
    let moves = route.iter().flat_map(|route| &route.path.moves);
    let on_the_path: HashSet<_> = moves.map(|step| step.to).filter(|&cell| scene.visible.contains(cell)).collect();
    let places = cells.filter(|cell| !on_the_path.contains(cell)).filter_map(|cell| progress.search.place_of(cell));
    let found: Vec<_> = places.filter(|place| (1..progress.found()).contains(place)).collect();
    let radius = frame.cell * 0.24;

    for &place in found.iter().filter(|_| scene.detail == Detail::Full) {
        let child = centre_of(place);
        let parent = centre_of(tree.parent(place));
        let (color, _) = colors_of(place, progress, palette);
        let is_new = progress.queue().contains(&place) && !progress.has_searched();
        pen.line(&[child, parent], (frame.cell * 0.03).max(1.0), color.faded(if is_new { 0.8 } else { 0.45 }));
        draw_arrowhead(pen, child, parent, radius, frame.cell, if is_new { color } else { palette.faint });
    }
    if scene.overlays.route.is_none() {
        let traced = progress.traced();
        for step in traced[traced.len().saturating_sub(MOST_TRACED)..].windows(2) {
            let [child, parent] = [step[0], step[1]].map(|node| frame.centre(Cell::unpack(node)));
            pen.line(&[child, parent], (frame.cell * 0.08).max(2.0), palette.paths[0]);
            draw_arrowhead(pen, child, parent, radius, frame.cell * 1.3, palette.paths[0]);
        }
    }
    for &place in &found {
        let (fill, ink) = colors_of(place, progress, palette);
        pen.disc(centre_of(place), radius, fill);
        if scene.detail == Detail::Full {
            pen.number(
                centre_of(place),
                radius * 2.0,
                true,
                ink,
                tree.depth(place) + u32::from(scene.overlays.wave.in_cells),
            );
        }
    }
    if let Some(taken) = progress.taken() {
        pen.ring(centre_of(taken), scene.piece_size() * 0.46, 2.5, palette.ink);
    }
}

/// Just outside the disc at `from`, pointing to `to`.
fn draw_arrowhead(pen: &mut Pen, from: Point, to: Point, radius: f32, cell: f32, color: Color) {
    let way = to - from;
    let unit = way * way.length().max(f32::EPSILON).recip();
    let base = from + unit * (radius + cell * 0.03);
    let wing = unit.across() * (cell * 0.1);
    pen.polygon(&[base + unit * (cell * 0.19), base + wing, base - wing], color);
}
