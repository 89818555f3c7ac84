//! Drawing without a screen: each shape and line of text leaves a [`Mark`] in a [`Frame`].

use super::frame::{Frame, Mark};
use super::with;
use crate::math::{Vec2, max, min, vec2};
use crate::platform::{Color, host::tile};
use alloc::{string::String, string::ToString, vec::Vec};

// As in `js/text.js`, and the width of an average bold letter, in font sizes.
const LINE_SPACING: f32 = 1.75;
const LETTER_WIDTH: f32 = 0.6;

/// The state of a canvas.
#[derive(Default)]
pub struct Pen {
    pub(super) frame: Frame,
    /// Where the present origin lies in the window, and one unit along x and along y.
    axes: [Vec2; 3],
    saved: Vec<[Vec2; 3]>,
    path: Vec<Vec2>,
    line_width: f32,
    pub color: i32,
    pub text: String,
}

impl Pen {
    pub fn fit(&mut self, size: Vec2, window: Vec2) {
        let scale = min(window.x / size.x, window.y / size.y);
        self.frame = Frame { marks: Vec::new(), scale, origin: (window - size * scale) / 2.0 };
        self.axes = [self.frame.origin, vec2(scale, 0.0), vec2(0.0, scale)];
    }

    fn along(&self, offset: Vec2) -> Vec2 {
        self.axes[1] * offset.x + self.axes[2] * offset.y
    }

    pub fn transform(&mut self, origin: Vec2, angle: f32, scale: Vec2) {
        let (origin, turn) = (self.axes[0] + self.along(origin), Vec2::from_angle(angle));
        self.axes = [origin, self.along(turn) * scale.x, self.along(turn.perp()) * scale.y];
    }

    pub fn trace_box(&mut self, corner: Vec2, size: Vec2) {
        self.path = [Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)].map(|to| corner + to).into();
    }

    pub fn fill_box(&mut self, corner: Vec2, size: Vec2) {
        self.trace_box(corner, size);
        self.mark(0.0, "");
    }

    /// Traces the points of a circle that reach furthest across and down the window.
    pub fn trace_circle(&mut self, centre: Vec2, radius: f32) {
        let [across, down] = self.slopes().map(|slope| slope.unit() * radius);
        self.path.extend([centre - across, centre + across, centre - down, centre + down]);
    }

    /// How fast the window's x, and its y, grow along each axis.
    fn slopes(&self) -> [Vec2; 2] {
        [vec2(self.axes[1].x, self.axes[2].x), vec2(self.axes[1].y, self.axes[2].y)]
    }

    /// Notes the box around the path, drawn with a line of `width`.
    fn mark(&mut self, width: f32, text: &str) {
        let mut points = self.path.iter().map(|&point| self.axes[0] + self.along(point));
        let Some(first) = points.next() else { return };
        let (low, high) = points.fold((first, first), |(low, high), Vec2 { x, y }| {
            (vec2(min(low.x, x), min(low.y, y)), vec2(max(high.x, x), max(high.y, y)))
        });
        let [across, down] = self.slopes();
        let size = high - low + vec2(across.length(), down.length()) * width;
        let (text, centre) = (text.into(), (low + high) / 2.0);
        self.frame.marks.push(Mark { text, centre, size, color: Color(self.color as u32) });
    }

    /// Adding zero drops the sign of -0, as JavaScript does.
    pub fn append(&mut self, number: f64) {
        self.text += &(number + 0.0).to_string();
    }

    pub fn append_thousands(&mut self, number: f64) {
        let start = self.text.len();
        self.append(number);
        (start + 1..self.text.len()).rev().skip(2).step_by(3).for_each(|index| self.text.insert(index, ','));
    }

    pub fn draw_text(&mut self, at: Vec2, size: f32, align: u8) {
        let text = core::mem::take(&mut self.text);
        for (row, line) in text.split('\n').enumerate().filter(|(_, line)| !line.is_empty()) {
            let width = line.chars().count() as f32 * LETTER_WIDTH;
            let corner = vec2(-width * f32::from(align) / 2.0, row as f32 * LINE_SPACING - 0.5);
            self.trace_box(at + corner * size, vec2(width, 1.0) * size);
            self.mark(0.0, line);
        }
    }
}

/// Has the methods of web-sys's context that `canvas.rs` calls.
pub struct Context;

#[rustfmt::skip]
impl Context {
    pub fn begin_path(&self) { draw(|pen| pen.path.clear()) }
    pub fn line_to(&self, x: f64, y: f64) { draw(|pen| pen.path.push(vec2(x as f32, y as f32))) }
    pub fn fill(&self) { draw(|pen| pen.mark(0.0, "")) }
    pub fn fill_rect(&self, x: f64, y: f64, w: f64, h: f64) { tile(x as f32, y as f32, w as f32, h as f32) }
    pub fn set_line_width(&self, width: f64) { draw(|pen| pen.line_width = width as f32) }
    pub fn stroke(&self) { draw(|pen| pen.mark(pen.line_width, "")) }
    pub fn save(&self) { draw(|pen| pen.saved.push(pen.axes)) }
    pub fn restore(&self) { draw(|pen| pen.axes = pen.saved.pop().unwrap()) }
}

fn draw(work: impl FnOnce(&mut Pen)) {
    with(|machine| work(&mut machine.pen));
}
