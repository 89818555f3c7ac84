//! Asking the world what is at a point, or in the way along a line.

use super::collide::{Axis, Outline};
use super::{Body, BodyId, Shape, TOUCH_M, World};
use crate::math::Vec2;

/// A cast closes in quadratically; only one that barely grazes a curve needs this many advances.
const MAX_ADVANCES: u32 = 32;

/// Where a cast stopped.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cast {
    /// What it hit.
    pub body: BodyId,
    /// How far along it got, from 0 to 1.
    pub fraction: f32,
    /// Where it touched the body. A circle's centre is its radius along the normal from here.
    pub point: Vec2,
    /// The unit direction out of the body there.
    pub normal: Vec2,
}

impl<const N: usize> World<N> {
    /// Every body that covers a point.
    pub fn bodies_at(&self, point: Vec2) -> impl Iterator<Item = &Body> {
        self.bodies().filter(move |body| body.is_enabled() && body.axis_to(point, 0.0).gap <= 0.0)
    }

    /// The first body on the line from `from` to `to`, of those that `accept` says yes to.
    ///
    /// Sensors are passed through, and so is a body that the line starts inside.
    pub fn cast_ray(&self, from: Vec2, to: Vec2, accept: impl Fn(&Body) -> bool) -> Option<Cast> {
        self.cast_circle(from, to, 0.0, accept)
    }

    /// As [`World::cast_ray`], for a circle whose centre moves along the line.
    pub fn cast_circle(&self, from: Vec2, to: Vec2, radius: f32, accept: impl Fn(&Body) -> bool) -> Option<Cast> {
        let (path, unit) = (to - from, self.settings.length_unit);
        let mut first: Option<Cast> = None;
        for body in self.bodies().filter(|body| body.is_enabled() && !body.is_sensor() && accept(body)) {
            let mut fraction = 0.0;
            for _ in 0..MAX_ADVANCES {
                let centre = from + path * fraction;
                let Axis { normal, gap, .. } = body.axis_to(centre, radius);
                let approach = -path.dot(normal);
                let is_inside = gap < -radius - TOUCH_M * unit;
                if approach > 0.0 && !is_inside && gap <= TOUCH_M * unit {
                    let point = centre - normal * (radius + gap);
                    first = Some(Cast { body: body.id, fraction, point, normal });
                    break;
                }
                fraction += gap / approach;
                let is_ahead = approach > 0.0 && gap > 0.0;
                if !(is_ahead && fraction <= first.map_or(1.0, |cast| cast.fraction)) {
                    break;
                }
            }
        }
        first
    }
}

impl Body {
    /// The axis from this body to a circle.
    fn axis_to(&self, centre: Vec2, radius: f32) -> Axis {
        let (mut own, mut circle) = (Outline::new(), Outline::new());
        own.place(&self.shape, Vec2::ZERO, self.angle);
        circle.place(&Shape::circle(radius), centre - self.position, 0.0);
        let axis = Axis::between(&own, &circle, true, 0.0);
        Axis { gap: axis.gap - self.shape.radius() - radius, ..axis }
    }
}
