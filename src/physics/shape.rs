//! Shapes, and the mass that follows from them.
//!
//! Every shape is a convex core of points, grown by a radius: one point makes a circle, two a
//! capsule, and more (with no radius) a polygon. So one routine collides them all.

use super::*;

/// The most corners that a polygon can have.
pub const MAX_POINTS: usize = 12;

/// A circle, capsule or convex polygon, around its body's position.
/// Building one never fails: [`World::add`](super::World::add) refuses a body with a bad one.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Shape {
    pub(super) flaw: Option<Refusal>,
    radius: f32,
    points: List<Vec2, MAX_POINTS>,
}

impl Shape {
    /// A circle.
    pub fn circle(radius: f32) -> Self {
        let mut shape = Self::empty(radius, radius);
        shape.points.push(Vec2::ZERO);
        shape
    }

    /// A line with round ends, `radius` thick on each side: a wall, a flipper or a pill.
    pub fn capsule(from: Vec2, to: Vec2, radius: f32) -> Self {
        CAPSULES.turn_on();
        let mut shape = Self::empty(radius, radius);
        shape.points.push(from);
        if from != to {
            shape.points.push(to);
        }
        if (to - from).length().is_nan() {
            shape.flaw = Some(Refusal::Number);
        }
        shape
    }

    /// A rectangle of this width and height.
    pub fn rect(size: Vec2) -> Self {
        let (mut shape, mut corner) = (Self::empty(0.0, sqrt(size.x) * sqrt(size.y)), vec2(0.5, 0.5));
        for _ in 0..4 {
            shape.points.push(vec2(corner.x * size.x, corner.y * size.y));
            corner = corner.perp();
        }
        shape
    }

    /// A regular polygon whose corners lie `radius` from its centre.
    pub fn regular(sides: usize, radius: f32) -> Self {
        let mut shape = Self::empty(0.0, radius);
        if !(3..=MAX_POINTS).contains(&sides) {
            return Self { flaw: Some(Refusal::PointCount), ..shape };
        }
        for corner in 0..sides {
            shape.points.push(Vec2::from_angle(TAU * corner as f32 / sides as f32) * radius);
        }
        shape
    }

    /// A convex polygon from its corners, in order, clockwise or not.
    pub fn polygon(corners: &[Vec2]) -> Self {
        /// Rounding can bend three points in a line by this much, in radians.
        const STRAIGHT: f32 = 1e-5;
        let mut shape = Self { flaw: Some(Refusal::PointCount), radius: 0.0, points: List::new() };
        let count = corners.len();
        if !(3..=MAX_POINTS).contains(&count) {
            return shape;
        }
        // It is convex if every edge has all the other corners clearly on the same side.
        let mut sides = 0;
        for start in 0..count {
            let edge = corners[(start + 1) % count] - corners[start];
            for ahead in 2..count {
                let corner = corners[(start + ahead) % count] - corners[start];
                let (turn, straight) = (edge.cross(corner), STRAIGHT * edge.dot(corner).abs());
                sides += i32::from(turn > straight) - i32::from(turn < -straight);
            }
        }
        let is_convex = sides.unsigned_abs() as usize == count * (count - 2);
        shape.flaw = if is_convex { None } else { Some(Refusal::NotConvex) };
        for place in 0..count {
            shape.points.push(corners[if sides < 0 { count - 1 - place } else { place }]);
        }
        shape
    }

    fn empty(radius: f32, size: f32) -> Self {
        Self { flaw: if size > 0.0 { None } else { Some(Refusal::Size) }, radius, points: List::new() }
    }

    /// The core: a circle's centre, a capsule's ends or a polygon's corners.
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// How far the surface lies outside the core; zero for a polygon.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Moves the core so that `origin` becomes (0, 0), and returns how far it then reaches.
    pub(super) fn centre_on(&mut self, origin: Vec2) -> f32 {
        let mut reach = 0.0;
        for point in self.points.iter_mut() {
            *point -= origin;
            reach = max(reach, point.length());
        }
        reach
    }

    /// Its area, its centre of mass, and its inertia about that at density 1.
    pub(super) fn mass(&self) -> (f32, Vec2, f32) {
        let (radius, first) = (self.radius, self.points.first().copied().unwrap_or_default());
        let mut area = PI * radius * radius;
        let mut inertia = area * radius * radius / 2.0;
        if !EDGES.is_on() {
            return (area, first, inertia);
        }
        if let (true, &[from, to]) = (CAPSULES.is_on(), self.points()) {
            // A rectangle between the two halves of that disc.
            let length = (to - from).length();
            let rect = 2.0 * radius * length;
            inertia += area * length * length / 4.0 + rect * (radius * radius + length * length / 12.0);
            return (area + rect, (from + to) / 2.0, inertia);
        }
        // A fan of triangles with sides p and q, measured about the first corner.
        let (mut moment, mut p) = (Vec2::ZERO, Vec2::ZERO);
        for &corner in self.points() {
            let q = corner - first;
            let triangle = p.cross(q) / 2.0;
            area += triangle;
            moment += (p + q) * (triangle / 3.0);
            inertia += triangle * (p.dot(p) + q.dot(q) + p.dot(q)) / 6.0;
            p = q;
        }
        let centre = moment / area;
        (area, first + centre, inertia - area * centre.dot(centre))
    }
}
