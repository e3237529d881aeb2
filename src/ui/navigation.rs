//! Moving about the board: a wheel or a pinch zooms, and two fingers pan, on a trackpad or on a touch screen.

use egui::{Context, Event, MouseWheelSource, MouseWheelUnit, Pos2, TouchId, TouchPhase, Vec2};

use super::surface;
use crate::editor::{Editor, View};
use crate::picture::Point;

/// How much one point of scrolling zooms.
const ZOOM_PER_POINT: f32 = 0.004;
/// Scrolling that goes on within this many seconds comes from the same device.
const SAME_SCROLL: f64 = 0.4;

#[derive(Default)]
pub struct Navigation {
    /// The last scrolling was by two fingers.
    by_fingers: bool,
    scrolled_at: f64,
    /// The fingers on a touch screen.
    touches: Vec<TouchId>,
    /// There have been two at once since the screen was last clear.
    is_pinching: bool,
}

impl Navigation {
    pub fn is_touched(&self) -> bool {
        !self.touches.is_empty()
    }

    pub fn is_pinching(&self) -> bool {
        self.is_pinching
    }

    /// `now` is in seconds.
    pub fn note(&mut self, event: &Event, now: f64) {
        match *event {
            Event::MouseWheel { unit, delta, source, .. } => {
                let goes_on = self.by_fingers && now - self.scrolled_at < SAME_SCROLL;
                self.by_fingers = match source {
                    MouseWheelSource::Wheel => false,
                    MouseWheelSource::Trackpad | MouseWheelSource::Momentum => true,
                    MouseWheelSource::Unknown => goes_on || looks_like_fingers(unit, delta),
                };
                self.scrolled_at = now;
            }
            Event::Touch { id, phase: TouchPhase::Start, .. } => {
                self.is_pinching = self.is_touched();
                self.touches.push(id);
            }
            Event::Touch { id, phase: TouchPhase::End | TouchPhase::Cancel, .. } => {
                self.touches.retain(|&other| other != id);
                self.is_pinching &= self.is_touched();
            }
            Event::WindowFocused(false) => *self = Self::default(),
            _ => {}
        }
    }

    /// Zooms and pans by what this frame has brought. `is_on_canvas` says where that is meant for the board.
    pub fn apply(&self, ctx: &Context, editor: &mut Editor, is_on_canvas: impl Fn(&Editor, Pos2) -> bool) {
        let touch = ctx.multi_touch();
        let place = touch.map(|touch| touch.center_pos).or(ctx.pointer_latest_pos());
        let Some(anchor) = place.filter(|&place| is_on_canvas(editor, place)).map(surface::point) else { return };
        let mut factor = ctx.input(|input| input.zoom_delta());
        let mut pan = touch.map_or(ctx.input(|input| input.smooth_scroll_delta), |touch| touch.translation_delta);
        if touch.is_none() && !self.by_fingers {
            factor *= (std::mem::take(&mut pan.y) * ZOOM_PER_POINT).exp();
        }
        if pan != Vec2::ZERO {
            editor.send(View::Pan(Point::new(pan.x, pan.y)));
        }
        if factor != 1.0 {
            editor.send(View::Zoom { factor, anchor });
        }
    }
}

/// Only macOS names the device. Wayland gives a trackpad's way in points. Windows and X11 give it in any fraction of a
/// line, where a wheel turns by whole lines, or the finest by eighths, and along one axis at a time.
fn looks_like_fingers(unit: MouseWheelUnit, delta: Vec2) -> bool {
    let is_in_eighths = |lines: f32| (lines * 8.0 - (lines * 8.0).round()).abs() < 0.01;
    match unit {
        MouseWheelUnit::Point => true,
        MouseWheelUnit::Line => !is_in_eighths(delta.x + delta.y) || (delta.x != 0.0 && delta.y != 0.0),
        MouseWheelUnit::Page => false,
    }
}
