//! Asking the world what is at a point, or in the way along a line. Casts go by conservative advancement.

use super::body::{Body, BodyId};
use super::geometry::manifold::Manifold;
use super::geometry::motion::Motion;
use super::geometry::outline::Outline;
use super::geometry::separation::{Basis, Separation};
use super::geometry::shape::Piece;
use super::world::{Slot, World};
use crate::math::{Vec2, max};

/// A cast closes in quadratically; only one that barely grazes a curve needs this many advances.
const MAX_ADVANCES: u32 = 32;
/// How far before its start a ray finds a surface, in seams.
const RAY_LEAD_SEAMS: f32 = 2.0;
/// A cast that meets a surface at a smaller angle than this runs along it.
const GRAZE_RADIANS: f32 = 1e-4;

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
        self.bodies().filter(move |body| {
            let covers = |piece| axis_to_circle(&outline(body, piece, point), Vec2::ZERO, 0.0).gap <= 0.0;
            body.is_in_play() && body.shape.pieces().any(covers)
        })
    }

    /// The first body on the line from `from` to `to`, of those that `accept` says yes to.
    /// Sensors are passed through, and so is a solid that the line starts inside.
    pub fn cast_ray(&self, from: Vec2, to: Vec2, accept: impl Fn(&Body) -> bool) -> Option<Cast> {
        self.cast_circle(from, to, 0.0, accept)
    }

    /// As [`World::cast_ray`], for a circle whose centre moves along the line.
    pub fn cast_circle(&self, from: Vec2, to: Vec2, radius: f32, accept: impl Fn(&Body) -> bool) -> Option<Cast> {
        let path = to - from;
        let is_met = |body: &Body| body.is_in_play() && !body.is_sensor() && accept(body);
        let mut first: Option<Cast> = None;
        for Slot { body, id, .. } in self.slots.iter().filter(|slot| is_met(&slot.body)) {
            for piece in body.shape.pieces() {
                // Measuring from the body keeps all the precision far from the world's origin.
                let own = outline(body, piece, body.position);
                let start = from - body.position;
                let limit = first.map_or(1.0, |cast| cast.fraction);
                let Some((fraction, centre, axis)) = self.advance(&own, start, path, radius, limit) else { continue };

                let normal = axis.normal;
                // In a crease each face covers the other's last millimetres, so it also looks to either side.
                let is_open = |seams: &f32| {
                    let centre = centre + normal.perp() * (seams * self.settings.seam());
                    let (a, b) = (outline(body, piece, body.position), Outline::circle(centre, radius));
                    self.is_open(body, Manifold { axis, a, b, ..Manifold::empty() }, is_met)
                };
                let looks: &[f32] = if axis.basis == Basis::FaceOfA { &[0.0, 1.0, -1.0] } else { &[0.0] };
                if path.dot(normal) < -GRAZE_RADIANS * path.length()
                    && !body.is_open_towards(normal)
                    && looks.iter().any(is_open)
                {
                    let point = body.position + centre - normal * (radius + axis.gap);
                    first = Some(Cast { body: *id, fraction: max(fraction, 0.0), point, normal });
                }
            }
        }
        first
    }

    /// Whether a circle faces a part of a body's surface that no other piece of the same solid covers.
    fn is_open(&self, body: &Body, mut manifold: Manifold, is_met: impl Fn(&Body) -> bool) -> bool {
        manifold.clip();
        let is_cover = |cover: &Body| {
            let covers =
                |piece| manifold.is_covered_by(&outline(cover, piece, body.position), Basis::FaceOfA, &self.settings);
            is_met(cover) && is_same_solid(body, cover) && cover.shape.pieces().any(covers)
        };
        let is_on_surface = axis_to_circle(&manifold.a, manifold.deepest().on_a, 0.0).gap <= self.settings.touch();
        is_on_surface && !self.bodies().any(is_cover)
    }

    /// Moves a circle along a path until it touches an outline, if it does by the fraction `limit`.
    /// Gives that fraction, the circle's centre and the axis there.
    fn advance(
        &self,
        own: &Outline,
        start: Vec2,
        path: Vec2,
        radius: f32,
        limit: f32,
    ) -> Option<(f32, Vec2, Separation)> {
        let touch = self.settings.touch();
        let mut fraction = 0.0;
        let mut axis = axis_to_circle(own, start, radius);
        if axis.gap < 0.0 {
            // A resting hero's feet are just inside the floor, so a ray looks from a little further back.
            fraction = -max(RAY_LEAD_SEAMS * self.settings.seam() - radius, 0.0) / path.length();
            axis = axis_to_circle(own, start + path * fraction, radius);
        }
        if axis.gap < -radius - touch {
            return None;
        }
        let mut centre = start + path * fraction;
        for _ in 0..MAX_ADVANCES {
            if axis.gap <= touch {
                break;
            }
            let advance = axis.gap / -path.dot(axis.normal);
            fraction += advance;
            centre += path * advance;
            if !(advance > 0.0 && fraction <= limit) {
                return None;
            }
            let next = axis_to_circle(own, centre, radius);
            // A ray that ends on a corner keeps the face that it came to, unless it has yet to cross the other.
            let is_closing = next.gap > 0.0 && path.dot(next.normal) < 0.0;
            axis = if next.gap <= touch && own.radius + radius == 0.0 && !is_closing {
                Separation { gap: next.gap, ..axis }
            } else {
                next
            };
        }
        Some((fraction, centre, axis))
    }
}

/// All bodies but dynamic ones make one solid. A one-way platform hides only its like.
fn is_same_solid(body: &Body, cover: &Body) -> bool {
    core::ptr::eq(body, cover) || body.is_wall() && cover.is_wall() && (body.is_one_way() || !cover.is_one_way())
}

/// A piece of a body, placed with `origin` at (0, 0).
fn outline(body: &Body, piece: Piece, origin: Vec2) -> Outline {
    let mut outline = Outline::empty();
    outline.place(piece, Motion::new(body.position - origin, body.angle));
    outline
}

fn axis_to_circle(outline: &Outline, centre: Vec2, radius: f32) -> Separation {
    Separation::between(outline, &Outline::circle(centre, radius), 0.0)
}
