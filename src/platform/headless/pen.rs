//! Drawing without a screen: each shape and line of text leaves a [`Mark`] in a [`Frame`].
//!
//! As a browser's canvas does, it ignores each call that is given a number that is not finite.

use super::frame::{Frame, Mark};
use super::{layers::Layer, typing::Typed, with};
use crate::math::{Lerp, Vec2, max, min, vec2};
use crate::platform::{Blend, Color, host::tile};
use alloc::{collections::BTreeMap, vec::Vec};

/// The points by which each bend of a curve is measured.
const CURVE_STEPS: u8 = 8;

/// What `save` and `restore` keep.
#[derive(Clone, Copy)]
pub struct State {
    /// Where the present origin lies in the window, and one unit along x and along y.
    pub(super) axes: [Vec2; 3],
    pub opacity: f32,
    pub(super) blend: Option<Blend>,
    /// The top left and the bottom right of the box outside which nothing shows.
    pub(super) clip: [Vec2; 2],
}

impl Default for State {
    fn default() -> Self {
        let far = vec2(f32::INFINITY, f32::INFINITY);
        Self { axes: [Vec2::ZERO, vec2(1.0, 0.0), vec2(0.0, 1.0)], opacity: 1.0, blend: None, clip: [-far, far] }
    }
}

/// A canvas.
#[derive(Default)]
pub struct Pen {
    pub(super) frame: Frame,
    pub state: State,
    pub(super) saved: Vec<State>,
    pub(super) layers: BTreeMap<u8, Layer>,
    /// Points in the window that reach as far as the path does.
    pub(super) path: Vec<Vec2>,
    /// Only an outline closes its path.
    is_closed: bool,
    /// `None` for a gradient that paints nothing.
    pub color: Option<i32>,
    /// Those of the next piece or curve.
    pub points: Vec<Vec2>,
    pub typed: Typed,
    /// The places and colours in the next bitmap, its columns and lines, and which cell of an image it is.
    pub pixels: Vec<(Vec2, i32)>,
    bitmap_size: Vec2,
    cell: usize,
}

fn is_finite(point: Vec2) -> bool {
    point.x.is_finite() && point.y.is_finite()
}

pub(super) fn box_corners(corner: Vec2, size: Vec2) -> [Vec2; 4] {
    [Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)].map(|offset| corner + offset)
}

/// The top left and the bottom right of the box around some points. With none, it is inside out.
pub(super) fn bounds(points: impl IntoIterator<Item = Vec2>) -> [Vec2; 2] {
    let [high, low] = State::default().clip;
    points.into_iter().fold([low, high], |[low, high], Vec2 { x, y }| {
        [vec2(min(low.x, x), min(low.y, y)), vec2(max(high.x, x), max(high.y, y))]
    })
}

fn overlap([low, high]: [Vec2; 2], [from, to]: [Vec2; 2]) -> [Vec2; 2] {
    [vec2(max(low.x, from.x), max(low.y, from.y)), vec2(min(high.x, to.x), min(high.y, to.y))]
}

impl Pen {
    pub fn fit(&mut self, size: Vec2, window: Vec2) {
        let scale = min(window.x / size.x, window.y / size.y);
        self.frame = Frame { marks: Vec::new(), scale, origin: (window - size * scale) / 2.0 };
        self.state = State::default();
        self.transform(self.frame.origin, 0.0, vec2(scale, scale));
    }

    fn along(&self, offset: Vec2) -> Vec2 {
        self.state.axes[1] * offset.x + self.state.axes[2] * offset.y
    }

    pub(super) fn to_window(&self, point: Vec2) -> Vec2 {
        self.state.axes[0] + self.along(point)
    }

    /// How fast the window's x, and its y, grow along each axis.
    fn slopes(&self) -> [Vec2; 2] {
        let [_, across, down] = self.state.axes;
        [vec2(across.x, down.x), vec2(across.y, down.y)]
    }

    pub fn transform(&mut self, origin: Vec2, angle: f32, scale: Vec2) {
        let or = |value: Vec2, unchanged| if is_finite(value) { value } else { unchanged };
        let (turn, scale) = (or(Vec2::from_angle(angle), vec2(1.0, 0.0)), or(scale, vec2(1.0, 1.0)));
        let origin = self.to_window(or(origin, Vec2::ZERO));
        self.state.axes = [origin, self.along(turn) * scale.x, self.along(turn.perp()) * scale.y];
    }

    pub fn blend(&mut self, name: &str) {
        use Blend::*;
        self.state.blend = [Add, Multiply, Screen, Overlay, Difference, Erase].into_iter().find(|b| b.name() == name);
    }

    pub fn use_gradient(&mut self, start: Vec2, length: f32, first: i32) {
        self.color = (is_finite(start) && length.is_finite() && length > 0.0).then_some(first);
    }

    fn trace(&mut self, points: &[Vec2]) {
        if points.iter().copied().all(is_finite) {
            let points: Vec<_> = points.iter().map(|&point| self.to_window(point)).collect();
            self.path.extend(points);
        }
    }

    pub fn trace_box(&mut self, corner: Vec2, size: Vec2) {
        self.trace(&box_corners(corner, size));
    }

    /// Traces the points of an ellipse that reach furthest across and down the window.
    pub fn trace_ellipse(&mut self, centre: Vec2, radii: Vec2) {
        let stretch = |point: Vec2| vec2(point.x * radii.x, point.y * radii.y);
        let [across, down] = self.slopes().map(|slope| stretch(stretch(slope).unit()));
        self.trace(&[centre - across, centre + across, centre - down, centre + down]);
    }

    pub fn trace_arc(&mut self, centre: Vec2, radius: f32, [from, to]: [f32; 2]) {
        if is_finite(vec2(from, to)) {
            self.trace_ellipse(centre, vec2(radius, radius));
        }
    }

    pub fn trace_piece(&mut self, radius: f32) {
        for point in core::mem::take(&mut self.points) {
            self.trace_ellipse(point, vec2(radius, radius));
        }
    }

    pub fn trace_curve(&mut self, is_closed: bool) {
        let points = core::mem::take(&mut self.points);
        let mut reached = None;
        for (index, &point) in points.iter().enumerate() {
            let [from, to] = [-1, 1].map(|side| {
                let other = index as isize + side;
                let other = if is_closed { other.rem_euclid(points.len() as isize) } else { other };
                (point + *points.get(other as usize).unwrap_or(&point)) / 2.0
            });
            reached = Some(from).filter(|&from| is_finite(from)).or(reached);
            let from = reached.unwrap_or(point);
            reached = Some(to).filter(|&to| is_finite(to)).or(reached);
            self.trace(&[from]);
            for step in 1..=CURVE_STEPS {
                let share = f32::from(step) / f32::from(CURVE_STEPS);
                self.trace(&[from.lerp(point, share).lerp(point.lerp(to, share), share)]);
            }
        }
    }

    pub fn fill_box(&mut self, corner: Vec2, size: Vec2) {
        self.path.clear();
        self.trace_box(corner, size);
        self.mark(0.0, Mark::default());
    }

    pub fn stroke(&mut self, width: f32) {
        if self.path.len() > 1 && width > 0.0 && width.is_finite() {
            self.mark(width, Mark { is_outline: self.is_closed, ..Mark::default() });
        }
    }

    pub fn begin_bitmap(&mut self, cell: i32, size: Vec2) -> bool {
        (self.cell, self.bitmap_size) = (cell as usize, size);
        self.pixels.clear();
        true
    }

    pub fn draw_image(&mut self, centre: Vec2, size: Vec2, angle: f32) {
        if is_finite(centre + size * angle) {
            let outer = self.state;
            self.transform(centre, angle, size);
            self.color = Some(Color::WHITE.0 as i32);
            self.path.clear();
            self.trace_box(vec2(-0.5, -0.5), vec2(1.0, 1.0));
            self.mark(0.0, Mark { cell: Some(self.cell), ..Mark::default() });
            self.state = outer;
        }
    }

    pub fn draw_sprite(&mut self, corner: Vec2, size: Vec2) {
        let pixel = vec2(size.x / self.bitmap_size.x, size.y / self.bitmap_size.y);
        for (place, color) in core::mem::take(&mut self.pixels) {
            self.color = Some(color);
            self.fill_box(corner + vec2(place.x * pixel.x, place.y * pixel.y), pixel);
        }
    }

    /// Completes a mark with the colour, and the box around the path as drawn with a line of `width`.
    pub(super) fn mark(&mut self, width: f32, mark: Mark) {
        let ([low, high], [across, down]) = (bounds(self.path.iter().copied()), self.slopes());
        let size = high - low + vec2(across.length(), down.length()) * width;
        if let Some(color) = self.color.filter(|_| across.cross(down) != 0.0) {
            self.show(Mark { centre: (low + high) / 2.0, size, color: Color(color as u32), ..mark });
        }
    }

    /// Adds a mark to the frame as the groups around it change it, unless they leave nothing to see.
    pub(super) fn show(&mut self, mut mark: Mark) {
        let State { opacity, blend, clip, .. } = self.state;
        let whole = [mark.centre - mark.size / 2.0, mark.centre + mark.size / 2.0];
        let shown @ [low, high] = overlap(clip, whole);
        if shown != whole {
            (mark.centre, mark.size) = ((low + high) / 2.0, high - low);
        }
        if opacity < 1.0 {
            mark.color = mark.color.alpha(opacity * (1.0 - (mark.color.0 >> 24) as f32 / 255.0));
        }
        if is_finite(mark.centre) && mark.size.x > 0.0 && mark.size.y > 0.0 && opacity > 0.0 {
            self.frame.marks.push(Mark { blend: blend.or(mark.blend), ..mark });
        }
    }
}

/// Has the methods of web-sys's context that `canvas/` calls.
pub struct Context;

impl Context {
    pub fn save(&self) {
        draw(|pen| pen.saved.push(pen.state));
    }

    pub fn restore(&self) {
        draw(|pen| pen.state = pen.saved.pop().expect("each group saves before it restores"));
    }

    pub fn begin_path(&self) {
        draw(|pen| (pen.path, pen.is_closed) = (Vec::new(), false));
    }

    pub fn close_path(&self) {
        draw(|pen| pen.is_closed = true);
    }

    pub fn line_to(&self, x: f64, y: f64) {
        draw(|pen| pen.trace(&[vec2(x as f32, y as f32)]));
    }

    pub fn rect(&self, x: f64, y: f64, width: f64, height: f64) {
        draw(|pen| pen.trace_box(vec2(x as f32, y as f32), vec2(width as f32, height as f32)));
    }

    pub fn clip(&self) {
        draw(|pen| pen.state.clip = overlap(pen.state.clip, bounds(pen.path.iter().copied())));
    }

    pub fn fill(&self) {
        // Fewer points enclose nothing.
        draw(|pen| {
            if pen.path.len() > 2 {
                pen.mark(0.0, Mark::default());
            }
        });
    }

    pub fn fill_rect(&self, x: f64, y: f64, width: f64, height: f64) {
        tile(x as f32, y as f32, width as f32, height as f32);
    }
}

fn draw(work: impl FnOnce(&mut Pen)) {
    with(|machine| work(&mut machine.pen));
}
