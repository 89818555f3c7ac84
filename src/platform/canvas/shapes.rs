//! The verbs that draw shapes and lines. Browsers throw at a negative radius, which a shrinking one may reach.

use super::{Canvas, Color, Fill, Gradient, Paint, host};
use crate::math::{Vec2, max};
use crate::physics::Body;

impl Canvas<'_> {
    /// Fills a circle.
    pub fn circle(&self, centre: Vec2, radius: f32, paint: impl Fill) {
        self.shape(paint, || self.trace_circle(centre, radius));
    }

    /// Draws the line around a circle.
    pub fn ring(&self, centre: Vec2, radius: f32, width: f32, paint: impl Paint) {
        self.trace_circle(centre, radius);
        self.paint_line(width, paint);
    }

    /// Draws the part of a ring that runs clockwise from the angle `from` to the angle `to`.
    pub fn arc(&self, centre: Vec2, radius: f32, from: f32, to: f32, width: f32, paint: impl Paint) {
        self.context.begin_path();
        host::arc(centre.x, centre.y, max(radius, 0.0), from, to);
        self.paint_line(width, paint);
    }

    /// Fills an upright ellipse.
    pub fn ellipse(&self, centre: Vec2, radii: Vec2, paint: impl Fill) {
        self.shape(paint, || {
            self.context.begin_path();
            host::ellipse(centre.x, centre.y, max(radii.x, 0.0), max(radii.y, 0.0));
        });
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
    pub fn rect(&self, centre: Vec2, size: Vec2, paint: impl Fill) {
        let corner = centre - size / 2.0;
        let fill = || self.context.fill_rect(corner.x.into(), corner.y.into(), size.x.into(), size.y.into());
        paint.cover(self, || self.trace_rect(corner, size), fill);
    }

    /// Fills a rectangle that meets its neighbours with no seam, since its edges keep to whole pixels.
    pub fn tile(&self, centre: Vec2, size: Vec2, paint: impl Fill) {
        let corner = centre - size / 2.0;
        paint.cover(self, || self.trace_rect(corner, size), || host::tile(corner.x, corner.y, size.x, size.y));
    }

    /// Fills an upright rectangle whose corners are rounded to `radius`.
    pub fn rounded_rect(&self, centre: Vec2, size: Vec2, radius: f32, paint: impl Fill) {
        let corner = centre - size / 2.0;
        self.shape(paint, || {
            self.context.begin_path();
            host::rounded_rect(corner.x, corner.y, size.x, size.y, max(radius, 0.0));
        });
    }

    /// Fills a polygon, convex or not.
    pub fn polygon(&self, points: &[Vec2], paint: impl Fill) {
        self.shape(paint, || self.trace(points));
    }

    /// Fills a polygon whose corners are rounded off, from the middle of one side to the middle of the next. A point
    /// that is given twice stays sharp.
    pub fn smooth_polygon(&self, points: &[Vec2], paint: impl Fill) {
        self.shape(paint, || self.trace_curve(points, true));
    }

    /// Draws a straight line.
    pub fn line(&self, from: Vec2, to: Vec2, width: f32, paint: impl Paint) {
        self.path(&[from, to], width, paint);
    }

    /// Draws a line through several points.
    pub fn path(&self, points: &[Vec2], width: f32, paint: impl Paint) {
        self.trace(points);
        self.paint_line(width, paint);
    }

    /// Draws a curve from the first point to the last, with the corners of a [`smooth_polygon`](Self::smooth_polygon).
    pub fn smooth_path(&self, points: &[Vec2], width: f32, paint: impl Paint) {
        self.trace_curve(points, false);
        self.paint_line(width, paint);
    }

    /// Fills a physics body's shape, moving smoothly between steps.
    pub fn body(&self, body: &Body, paint: impl Fill) {
        self.shape(paint, || {
            let (position, angle) = body.pose_before(self.lag);
            let turn = Vec2::from_angle(angle);
            self.context.begin_path();
            // One path for all the pieces leaves no seams between them.
            for (index, piece) in body.shape().pieces().enumerate() {
                for &point in piece.points() {
                    let point = position + point.rotate(turn);
                    host::add_point(point.x, point.y);
                }
                if index > 0 {
                    host::move_to_piece(piece.radius());
                }
                host::trace_piece(piece.radius());
            }
        });
    }

    fn trace(&self, points: &[Vec2]) {
        self.context.begin_path();
        for point in points {
            self.context.line_to(point.x.into(), point.y.into());
        }
    }

    fn trace_curve(&self, points: &[Vec2], is_closed: bool) {
        self.context.begin_path();
        for point in points {
            host::add_point(point.x, point.y);
        }
        host::trace_curve(is_closed.into());
    }

    fn trace_circle(&self, centre: Vec2, radius: f32) {
        self.context.begin_path();
        host::circle(centre.x, centre.y, max(radius, 0.0));
    }

    fn trace_rect(&self, corner: Vec2, size: Vec2) {
        self.context.begin_path();
        self.context.rect(corner.x.into(), corner.y.into(), size.x.into(), size.y.into());
    }

    #[inline(always)]
    fn shape(&self, paint: impl Fill, trace: impl Fn()) {
        paint.cover(self, &trace, || {
            trace();
            self.context.fill();
        });
    }

    fn paint_line(&self, width: f32, paint: impl Paint) {
        paint.coats(1.0, |outline| host::stroke(outline.map_or(width, |more| width + more)));
    }
}
