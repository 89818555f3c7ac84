//! Drawing without a screen: each shape and line of text leaves a [`Mark`] in a [`Frame`].

use super::frame::{Frame, Mark};
use super::{on_machine, with};
use crate::math::{Vec2, max, min, vec2};
use crate::platform::Color;
use alloc::{format, string::String, string::ToString, vec::Vec};

// As in `js/text.js`, and the width of an average bold letter, in font sizes.
const LINE_SPACING: f32 = 1.75;
const LETTER_WIDTH: f32 = 0.6;
/// An arc is measured as this many straight pieces.
const ARC_PIECES: u8 = 4;

/// The state of a canvas.
#[derive(Default)]
pub struct Pen {
    pub(super) frame: Frame,
    /// Where the present origin lies in the window, and one unit along x and along y.
    axes: [Vec2; 3],
    saved: Vec<[Vec2; 3]>,
    path: Vec<Vec2>,
    line_width: f32,
    color: Color,
    text: String,
}

impl Pen {
    fn fit(&mut self, size: Vec2, window: Vec2) {
        let scale = min(window.x / size.x, window.y / size.y);
        self.frame = Frame { marks: Vec::new(), scale, origin: (window - size * scale) / 2.0 };
        self.axes = [self.frame.origin, vec2(scale, 0.0), vec2(0.0, scale)];
    }

    fn along(&self, offset: Vec2) -> Vec2 {
        self.axes[1] * offset.x + self.axes[2] * offset.y
    }

    fn transform(&mut self, origin: Vec2, turn: Vec2) {
        self.axes = [self.axes[0] + self.along(origin), self.along(turn), self.along(turn.perp())];
    }

    fn trace_box(&mut self, corner: Vec2, size: Vec2) {
        self.path = [Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)].map(|to| corner + to).into();
    }

    /// Traces the ends of an arc, and each point between them that lies furthest along an axis.
    fn trace_arc(&mut self, centre: Vec2, radius: f32, from: f32, to: f32) {
        let quarter = crate::math::TAU / f32::from(ARC_PIECES);
        let sweep = if to < from { (to - from).rem_euclid(4.0 * quarter) } else { to - from };
        let between = (1..=ARC_PIECES).map(|n| ((from / quarter).floor() + f32::from(n)) * quarter);
        let angles = between.filter(|angle| angle - from < sweep).chain([from, from + sweep]);
        self.path.extend(angles.map(|angle| centre + Vec2::from_angle(angle) * radius));
    }

    /// Notes the box around the path, drawn with a line of `width`.
    fn mark(&mut self, width: f32, text: &str) {
        let mut points = self.path.iter().map(|&point| self.axes[0] + self.along(point));
        let Some(first) = points.next() else { return };
        let (low, high) = points.fold((first, first), |(low, high), Vec2 { x, y }| {
            (vec2(min(low.x, x), min(low.y, y)), vec2(max(high.x, x), max(high.y, y)))
        });
        let [_, x, y] = self.axes;
        let size = high - low + vec2(vec2(x.x, y.x).length(), vec2(x.y, y.y).length()) * width;
        self.frame.marks.push(Mark { text: text.into(), centre: (low + high) / 2.0, size, color: self.color });
    }

    fn draw_text(&mut self, at: Vec2, size: f32, align: u8) {
        let text = core::mem::take(&mut self.text);
        for (row, line) in text.split('\n').enumerate().filter(|(_, line)| !line.is_empty()) {
            let width = line.chars().count() as f32 * LETTER_WIDTH;
            let corner = vec2(-width * f32::from(align) / 2.0, row as f32 * LINE_SPACING - 0.5);
            self.trace_box(at + corner * size, vec2(width, 1.0) * size);
            self.mark(0.0, line);
        }
    }
}

fn with_commas(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}

on_machine! { machine:
    fn fit(width: f32, height: f32) = machine.pen.fit(vec2(width, height), machine.window);
    fn transform(x: f32, y: f32, angle: f32, scale: f32) =
        machine.pen.transform(vec2(x, y), Vec2::from_angle(angle) * scale);
    fn stretch(x: f32, y: f32) = { machine.pen.axes[1] *= x; machine.pen.axes[2] *= y };
    fn circle(x: f32, y: f32, radius: f32) =
        machine.pen.path.extend([(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)].map(|to| vec2(x + to.0, y + to.1)));
    fn arc(x: f32, y: f32, radius: f32, from: f32, to: f32) = machine.pen.trace_arc(vec2(x, y), radius, from, to);
    fn rounded_rect(x: f32, y: f32, width: f32, height: f32, _radius: f32) =
        machine.pen.trace_box(vec2(x, y), vec2(width, height));
    fn use_color(color: i32) = machine.pen.color = Color(color as u32);
    fn append_str(piece: &str) = machine.pen.text += piece;
    fn append_number(piece: f64) = append_to(&mut machine.pen, piece);
    fn append_rounded(piece: f64) = append_to(&mut machine.pen, format!("{piece:.2}").parse().unwrap_or(piece));
    fn append_thousands(piece: f64) = machine.pen.text += &with_commas(piece as u32);
    fn draw_text(x: f32, y: f32, size: f32, align: u8) = machine.pen.draw_text(vec2(x, y), size, align);
}

/// Adding zero drops the sign of -0, as JavaScript does.
fn append_to(pen: &mut Pen, number: f64) {
    pen.text += &(number + 0.0).to_string();
}

pub fn use_linear_gradient(_x0: f32, _y0: f32, _x1: f32, _y1: f32, first: i32, _last: i32) {
    use_color(first);
}

pub fn use_radial_gradient(_x: f32, _y: f32, _radius: f32, first: i32, _last: i32) {
    use_color(first);
}

/// Has the methods of web-sys's context that `canvas.rs` calls.
pub struct Context;

impl Context {
    pub fn begin_path(&self) {
        with(|machine| machine.pen.path.clear());
    }
    pub fn line_to(&self, x: f64, y: f64) {
        with(|machine| machine.pen.path.push(vec2(x as f32, y as f32)));
    }
    pub fn fill(&self) {
        with(|machine| machine.pen.mark(0.0, ""));
    }
    pub fn fill_rect(&self, x: f64, y: f64, width: f64, height: f64) {
        rounded_rect(x as f32, y as f32, width as f32, height as f32, 0.0);
        self.fill();
    }
    pub fn set_line_width(&self, width: f64) {
        with(|machine| machine.pen.line_width = width as f32);
    }
    pub fn stroke(&self) {
        with(|machine| machine.pen.mark(machine.pen.line_width, ""));
    }
    pub fn save(&self) {
        with(|machine| machine.pen.saved.push(machine.pen.axes));
    }
    pub fn restore(&self) {
        with(|machine| machine.pen.axes = machine.pen.saved.pop().unwrap());
    }
}

pub fn web_context(_: &Context) -> &web_sys::CanvasRenderingContext2d {
    panic!("`canvas.context()` needs a browser: test what this game draws in tests/browser");
}
