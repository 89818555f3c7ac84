//! Shapes, and the mass that follows from them.
//!
//! Every shape is a convex core of points, grown by a radius: one point makes a circle, two a
//! capsule, and more (with no radius) a polygon. So one routine collides them all.

use super::Refusal;
use crate::math::{PI, Vec2, max, vec2};

/// The most corners that a polygon can have.
pub const MAX_POINTS: usize = 12;

/// A circle, capsule or convex polygon, around its body's position.
///
/// Building one never fails: [`World::add`](super::World::add) refuses a body with a bad one.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    points: [Vec2; MAX_POINTS],
    count: usize,
    radius: f32,
    pub(super) flaw: Option<Refusal>,
}

/// What a shape weighs at density 1.
pub(super) struct Mass {
    pub area: f32,
    pub centre: Vec2,
    /// About the centre.
    pub inertia: f32,
}

impl Shape {
    /// A circle.
    pub fn circle(radius: f32) -> Self {
        Self::capsule(Vec2::ZERO, Vec2::ZERO, radius)
    }

    /// A line with round ends, `radius` thick on each side: a wall, a flipper or a pill.
    pub fn capsule(from: Vec2, to: Vec2, radius: f32) -> Self {
        let mut points = [Vec2::ZERO; MAX_POINTS];
        (points[0], points[1]) = (from, to);
        let flaw = if radius > 0.0 { None } else { Some(Refusal::Size) };
        Self { points, count: if from == to { 1 } else { 2 }, radius, flaw }
    }

    /// A rectangle of this width and height.
    pub fn rect(size: Vec2) -> Self {
        let Vec2 { x, y } = size / 2.0;
        let mut shape = Self::polygon(&[vec2(x, y), vec2(-x, y), vec2(-x, -y), vec2(x, -y)]);
        if !(x > 0.0 && y > 0.0) {
            shape.flaw = Some(Refusal::Size);
        }
        shape
    }

    /// A convex polygon from its corners, in order, clockwise or not.
    pub fn polygon(corners: &[Vec2]) -> Self {
        let mut shape = Self::circle(0.0);
        let count = corners.len();
        if !(3..=MAX_POINTS).contains(&count) {
            shape.flaw = Some(Refusal::PointCount);
            return shape;
        }
        let backwards = (corners[1] - corners[0]).cross(corners[2] - corners[0]) < 0.0;
        for index in 0..count {
            shape.points[index] = corners[if backwards { count - 1 - index } else { index }];
        }
        shape.count = count;
        shape.flaw = if shape.is_convex() { None } else { Some(Refusal::NotConvex) };
        shape
    }

    /// The core: a circle's centre, a capsule's ends or a polygon's corners.
    #[inline(always)]
    pub fn points(&self) -> &[Vec2] {
        &self.points[..self.count]
    }

    /// How far the surface lies outside the core; zero for a polygon.
    #[inline(always)]
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// A point of the core, counting on round it past the last.
    #[inline(always)]
    pub(super) fn point(&self, index: usize) -> Vec2 {
        self.points[if index < self.count { index } else { index - self.count }]
    }

    /// Whether every corner lies clearly inside every edge that it is not part of.
    fn is_convex(&self) -> bool {
        /// Rounding can bend three points in a line by this much, in radians.
        const STRAIGHT: f32 = 1e-5;
        (0..self.count).all(|start| {
            let edge = self.point(start + 1) - self.point(start);
            (2..self.count).all(|ahead| {
                let corner = self.point(start + ahead) - self.point(start);
                edge.cross(corner) > STRAIGHT * edge.dot(corner).abs()
            })
        })
    }

    /// Moves the core so that `origin` becomes (0, 0), and returns how far it then reaches.
    pub(super) fn centre_on(&mut self, origin: Vec2) -> f32 {
        let mut reach = 0.0;
        for point in &mut self.points[..self.count] {
            *point -= origin;
            reach = max(reach, point.length());
        }
        reach
    }

    pub(super) fn mass(&self) -> Mass {
        let first = self.points[0];
        if self.count < 3 {
            // A rectangle between two half discs; a circle's rectangle has no length.
            let (radius, length) = (self.radius, (self.points[1] - first).length());
            let (disc, rect) = (PI * radius * radius, 2.0 * radius * length);
            let inertia = disc * (radius * radius / 2.0 + length * length / 4.0)
                + rect * (radius * radius + length * length / 12.0);
            return Mass { area: disc + rect, centre: (first + self.points[1]) / 2.0, inertia };
        }
        // A fan of triangles with sides p and q, measured about the first corner.
        let (mut area, mut moment, mut inertia) = (0.0, Vec2::ZERO, 0.0);
        for index in 2..self.count {
            let (p, q) = (self.points[index - 1] - first, self.points[index] - first);
            let triangle = p.cross(q) / 2.0;
            area += triangle;
            moment += (p + q) * (triangle / 3.0);
            inertia += triangle * (p.dot(p) + q.dot(q) + p.dot(q)) / 6.0;
        }
        let centre = moment / area;
        Mass { area, centre: first + centre, inertia: inertia - area * centre.dot(centre) }
    }
}
