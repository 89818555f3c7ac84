//! Immediate drawing in the game's own units: verbs, with the paint last.
//!
//! The game's area is centred and scaled to fit. The canvas covers the whole window, so whatever
//! is drawn outside the area shows where there is room. Lines have round ends and corners.

use super::{Color, Gradient, Paint, host};
use crate::math::{Vec2, max};
use crate::physics::Body;
use web_sys::CanvasRenderingContext2d;

/// The screen, for one frame. A verb that takes `self` gives way to one of that name in a game's own trait.
#[derive(Clone, Copy)]
pub struct Canvas<'frame> {
    context: &'frame host::Context,
    lag: f32,
}

impl<'frame> Canvas<'frame> {
    /// Clears the screen and fits an area of `size` to it.
    #[allow(dead_code, reason = "only the exports of the shipped game call it")]
    pub(crate) fn fitted(context: &'frame host::Context, size: Vec2, lag: f32) -> Self {
        host::fit(size.x, size.y);
        Self { context, lag }
    }

    /// The browser's own context, for all that web-sys offers beyond these verbs.
    pub fn context(&self) -> &CanvasRenderingContext2d {
        let context: &dyn core::any::Any = self.context;
        context.downcast_ref().expect("`canvas.context()` needs a browser, so this game cannot be drawn by a `Player`")
    }

    /// How far this frame lies before the latest update, from 0 to 1 step. Drawing things that far back along their
    /// path makes motion smooth on fast screens.
    pub fn lag(&self) -> f32 {
        self.lag
    }

    /// This canvas without [`lag`](Self::lag), for a world that is paused rather than stepping.
    pub fn frozen(&self) -> Self {
        Self { lag: 0.0, ..*self }
    }

    /// Fills a circle.
    pub fn circle(&self, centre: Vec2, radius: f32, paint: impl Paint) {
        self.trace_circle(centre, radius);
        self.fill(paint);
    }

    /// Outlines a circle.
    pub fn ring(&self, centre: Vec2, radius: f32, width: f32, paint: impl Paint) {
        self.trace_circle(centre, radius);
        self.stroke(width, paint);
    }

    /// Draws the part of a ring that runs clockwise from the angle `from` to the angle `to`.
    pub fn arc(self, centre: Vec2, radius: f32, from: f32, to: f32, width: f32, paint: impl Paint) {
        self.context.begin_path();
        host::arc(centre.x, centre.y, max(radius, 0.0), from, to);
        self.stroke(width, paint);
    }

    /// Draws a light that fades from `color` at its centre to nothing at `radius`.
    pub fn glow(&self, centre: Vec2, radius: f32, color: Color) {
        // Gradients are slow, and most lamps are off most of the time.
        let clear = color.alpha(0.0);
        if color != clear {
            self.circle(centre, radius, Gradient::radial(centre, radius, color, clear));
        }
    }

    /// Fills an upright rectangle.
    pub fn rect(&self, centre: Vec2, size: Vec2, paint: impl Paint) {
        let corner = centre - size / 2.0;
        paint.select();
        self.context.fill_rect(corner.x.into(), corner.y.into(), size.x.into(), size.y.into());
    }

    /// Fills a rectangle that meets its neighbours with no seam, since its edges keep to whole pixels.
    pub fn tile(self, centre: Vec2, size: Vec2, paint: impl Paint) {
        let corner = centre - size / 2.0;
        paint.select();
        host::tile(corner.x, corner.y, size.x, size.y);
    }

    /// Fills an upright rectangle whose corners are rounded to `radius`.
    pub fn rounded_rect(self, centre: Vec2, size: Vec2, radius: f32, paint: impl Paint) {
        let corner = centre - size / 2.0;
        self.context.begin_path();
        host::rounded_rect(corner.x, corner.y, size.x, size.y, max(radius, 0.0));
        self.fill(paint);
    }

    /// Fills a polygon, convex or not.
    pub fn polygon(&self, points: &[Vec2], paint: impl Paint) {
        self.trace(points);
        self.fill(paint);
    }

    /// Draws a straight line.
    pub fn line(&self, from: Vec2, to: Vec2, width: f32, paint: impl Paint) {
        self.path(&[from, to], width, paint);
    }

    /// Draws a line through several points.
    pub fn path(&self, points: &[Vec2], width: f32, paint: impl Paint) {
        self.trace(points);
        self.stroke(width, paint);
    }

    /// Fills a physics body's shape, moving smoothly between steps.
    pub fn body(&self, body: &Body, paint: impl Paint) {
        let (position, angle) = body.pose_before(self.lag);
        let (points, radius) = (body.shape().points(), body.shape().radius());
        let turn = Vec2::from_angle(angle);
        self.context.begin_path();
        for &point in points {
            let point = position + point.rotate(turn);
            match points.len() {
                1 => host::circle(point.x, point.y, radius),
                _ => self.context.line_to(point.x.into(), point.y.into()),
            }
        }
        match points.len() {
            2 => self.stroke(2.0 * radius, paint),
            _ => self.fill(paint),
        }
    }

    /// Draws rows of text as square pixels of side `pixel`, with their top left at `corner`. The digit `0` takes the
    /// palette's first colour, and so on; anything else is clear. To flip, turn or scale it, draw it
    /// [`stretched`](Self::stretched).
    pub fn sprite(&self, rows: &[&str], corner: Vec2, pixel: f32, palette: &[Color]) {
        for (y, row) in rows.iter().enumerate() {
            // A character's first byte is enough, and `chars` would ship a decoder.
            for (x, byte) in row.bytes().filter(|byte| !(0x80..0xc0).contains(byte)).enumerate() {
                if let Some(color) = char::from(byte).to_digit(10).and_then(|digit| palette.get(digit as usize)) {
                    color.select();
                    host::tile(corner.x + x as f32 * pixel, corner.y + y as f32 * pixel, pixel, pixel);
                }
            }
        }
    }

    /// Runs `draw` with the origin moved to `origin`, then turned by `angle` and scaled.
    pub fn transformed(&self, origin: Vec2, angle: f32, scale: f32, draw: impl FnOnce()) {
        self.context.save();
        host::transform(origin.x, origin.y, angle, scale);
        draw();
        self.context.restore();
    }

    /// As [`transformed`](Self::transformed), with a scale for each axis. A negative one flips it.
    pub fn stretched(self, origin: Vec2, angle: f32, scale: Vec2, draw: impl FnOnce()) {
        self.transformed(origin, angle, 1.0, || {
            host::stretch(scale.x, scale.y);
            draw();
        });
    }

    fn trace(&self, points: &[Vec2]) {
        self.context.begin_path();
        for point in points {
            self.context.line_to(point.x.into(), point.y.into());
        }
    }

    fn trace_circle(&self, centre: Vec2, radius: f32) {
        self.context.begin_path();
        // A shrinking circle may overshoot zero, and a negative radius throws.
        host::circle(centre.x, centre.y, max(radius, 0.0));
    }

    fn fill(&self, paint: impl Paint) {
        paint.select();
        self.context.fill();
    }

    fn stroke(&self, width: f32, paint: impl Paint) {
        paint.select();
        self.context.set_line_width(width.into());
        self.context.stroke();
    }
}
