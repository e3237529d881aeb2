//! Shapes as SVG that follows the page's theme, with whatever recurs written once.
//!
//! A picture is drawn once in each palette. The colours that one shape has in them make one CSS variable, so the page
//! needs to know nothing of how `picture` mixes them.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::hash::Hash;

use quick_xml::escape::escape;

use crate::picture::{Color, Palette, Pen, Point, Shape};

/// Each palette, with the elements under which it holds.
const THEMES: [(&str, &Palette); 3] =
    [(":root", &Palette::DARK), (":root[data-theme=light]", &Palette::LIGHT), (".paper", &Palette::PRINT)];

/// Things numbered in the order in which they first came.
struct Numbered<T>(HashMap<T, usize>);

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Hash + Eq> Numbered<T> {
    fn number(&mut self, thing: T) -> usize {
        let next = self.0.len();
        *self.0.entry(thing).or_insert(next)
    }

    fn in_order(&self) -> Vec<(&T, &usize)> {
        let mut all: Vec<_> = self.0.iter().collect();
        all.sort_by_key(|&(_, number)| number);
        all
    }
}

/// All that is drawn on one page.
#[derive(Default)]
pub struct Art {
    colors: Numbered<[Rgba; THEMES.len()]>,
    styles: Numbered<String>,
    groups: Numbered<String>,
}

type Rgba = [u8; 4];

impl Art {
    /// The SVG elements of what `draw` draws.
    pub fn shapes(&mut self, draw: impl Fn(&mut Pen, &Palette)) -> String {
        let colors = THEMES.map(|(_, palette)| {
            let mut colors = Vec::new();
            draw(&mut Pen(&mut |shape| colors.push(shape.color())), palette);
            colors
        });
        let mut markup = String::new();
        let mut index = 0;
        let mut write = |shape: Shape| {
            let themed = colors.each_ref().map(|colors| colors.get(index).unwrap_or(&Color::CLEAR).0);
            let color = self.colors.number(themed);
            let class = self.styles.number(style_of(shape, color));
            // Writing to a string cannot fail.
            write_shape(&mut markup, shape, class).unwrap_or_default();
            index += 1;
        };
        draw(&mut Pen(&mut write), THEMES[0].1);
        markup
    }

    /// The id by which `<use>` can show these elements.
    pub fn group(&mut self, markup: String) -> String {
        format!("g{}", self.groups.number(markup))
    }

    /// [`Self::group`] of [`Self::shapes`].
    pub fn sprite(&mut self, draw: impl Fn(&mut Pen, &Palette)) -> String {
        let markup = self.shapes(draw);
        self.group(markup)
    }

    pub fn definitions(&self) -> String {
        self.groups.in_order().iter().map(|(markup, number)| format!("<g id=\"g{number}\">{markup}</g>\n")).collect()
    }

    /// The colours and the classes of all shapes, and the colours that the rest of the page takes from the palette.
    pub fn style_sheet(&self) -> String {
        let mut sheet = String::new();
        for (theme, (selector, palette)) in THEMES.into_iter().enumerate() {
            let named = [
                ("panel", palette.panels.panel),
                ("control", palette.panels.control),
                ("hovered", palette.panels.hovered),
                ("selected", palette.panels.selected),
                ("line", palette.panels.line),
                ("backdrop", palette.backdrop),
                ("floor", palette.floor),
                ("text", palette.ink),
                ("weak", palette.faint),
                ("good", palette.goal),
                ("bad", palette.trap),
                ("caution", palette.paths[0]),
                ("accent", palette.robot),
                ("on-bright", palette.on_robot),
            ];
            let variable = |name: &str, rgba| format!("--{name}:#{:08x};", u32::from_be_bytes(rgba));
            sheet += selector;
            sheet += "{";
            sheet.extend(named.map(|(name, color)| variable(name, color.0)));
            sheet
                .extend(self.colors.in_order().iter().map(|(all, number)| variable(&format!("c{number}"), all[theme])));
            sheet += "}\n";
        }
        sheet.extend(self.styles.in_order().iter().map(|(style, number)| format!(".s{number}{{{style}}}\n")));
        sheet
    }
}

/// A length to a tenth of a unit, with no zero after the point.
struct Short(f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 10.0).round() / 10.0)
    }
}

fn style_of(shape: Shape, color: usize) -> String {
    match shape {
        Shape::Rect { .. } | Shape::Disc { .. } | Shape::Polygon { .. } => format!("fill:var(--c{color})"),
        Shape::Ring { width, .. } | Shape::Line { width, .. } => {
            format!("fill:none;stroke:var(--c{color});stroke-width:{}px", Short(width))
        }
        Shape::Text { size, bold, .. } => {
            format!("fill:var(--c{color});font-size:{}px;font-weight:{}", Short(size), if bold { 600 } else { 400 })
        }
    }
}

/// The last attribute is followed by a space, since a slash would count as part of its unquoted value.
fn write_shape(out: &mut String, shape: Shape, class: usize) -> fmt::Result {
    let mut path = |points: &[Point], closed: bool| {
        let corners: Vec<_> = points.iter().map(|point| format!("{} {}", Short(point.x), Short(point.y))).collect();
        write!(out, "<path class=s{class} d=\"M{}{}\"/>", corners.join(" "), if closed { "z" } else { "" })
    };
    match shape {
        Shape::Line { points, closed, .. } => path(points, closed),
        Shape::Polygon { points, .. } => path(points, true),
        Shape::Rect { rect, radius, .. } => {
            let [x, y, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()].map(Short);
            let corners = if radius > 0.0 { format!("rx={} ", Short(radius)) } else { String::new() };
            write!(out, "<rect class=s{class} x={x} y={y} width={width} height={height} {corners}/>")
        }
        Shape::Disc { centre, radius, .. } | Shape::Ring { centre, radius, .. } => {
            write!(out, "<circle class=s{class} cx={} cy={} r={} />", Short(centre.x), Short(centre.y), Short(radius))
        }
        Shape::Text { centre, size, text, .. } => {
            let baseline = centre.y + size * Shape::BASELINE;
            write!(out, "<text class=s{class} x={} y={}>{}</text>", Short(centre.x), Short(baseline), escape(text))
        }
    }
}
