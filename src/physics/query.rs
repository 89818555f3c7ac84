//! Asking the world what is at a point, or in the way along a line.

use super::*;

/// A cast closes in quadratically; only one that barely grazes a curve needs this many advances.
const MAX_ADVANCES: u32 = 32;
/// How far before its start a ray finds a surface, in seams.
const RAY_LEAD_SEAMS: f32 = 2.0;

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
        self.bodies().filter(move |body| body.is_enabled() && body.axis_to(point - body.position, 0.0).gap <= 0.0)
    }

    /// The first body on the line from `from` to `to`, of those that `accept` says yes to.
    /// Sensors are passed through, and so is a body that the line starts inside.
    pub fn cast_ray(&self, from: Vec2, to: Vec2, accept: impl Fn(&Body) -> bool) -> Option<Cast> {
        self.cast_circle(from, to, 0.0, accept)
    }

    /// As [`World::cast_ray`], for a circle whose centre moves along the line.
    pub fn cast_circle(&self, from: Vec2, to: Vec2, radius: f32, accept: impl Fn(&Body) -> bool) -> Option<Cast> {
        // A resting hero's feet are just inside the floor, so a ray looks from a little further back.
        let path = to - from;
        let start = -max(RAY_LEAD_SEAMS * self.settings.seam() - radius, 0.0) / path.length();
        let touch = TOUCH_M * self.settings.length_unit;
        let mut first: Option<Cast> = None;
        for (body, &id) in self.bodies.iter().zip(&self.ids) {
            if !(body.is_in_play() && !body.is_sensor() && accept(body)) {
                continue;
            }
            // Measuring from the body keeps all the precision far from the world's origin.
            let (mut fraction, mut centre) = (start, from - body.position + path * start);
            let Axis { mut normal, mut gap, .. } = body.axis_to(centre, radius);
            let mut is_ahead = gap >= -radius - touch && path.dot(normal) < 0.0;
            for _ in 0..MAX_ADVANCES {
                if gap <= touch || !is_ahead {
                    break;
                }
                let advance = gap / -path.dot(normal);
                (fraction, centre) = (fraction + advance, centre + path * advance);
                let axis = body.axis_to(centre, radius);
                gap = axis.gap;
                // Down a seam between tiles, the nearest face at the end may be one that it runs along.
                let is_facing = path.dot(axis.normal) < 0.0;
                normal = if is_facing { axis.normal } else { normal };
                is_ahead = (is_facing || gap <= touch) && fraction <= first.map_or(1.0, |cast| cast.fraction);
            }
            if is_ahead && !body.is_open_towards(normal) {
                let point = body.position + (centre - normal * (radius + gap));
                first = Some(Cast { body: id, fraction: max(fraction, 0.0), point, normal });
            }
        }
        first
    }
}

impl Body {
    /// The axis from this body to a circle, whose centre is given from the body's position.
    fn axis_to(&self, centre: Vec2, radius: f32) -> Axis {
        let (mut own, mut circle) = (Outline(List::new()), Outline(List::new()));
        own.place(&self.shape, Vec2::ZERO, self.angle);
        circle.place(&Shape::circle(radius), centre, 0.0);
        let axis = Axis::between(&own, &circle, true, 0.0);
        Axis { gap: axis.gap - self.shape.radius() - radius, ..axis }
    }
}
