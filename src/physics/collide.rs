//! How two shapes lie to each other: the axis that parts them best, and where they meet on it.

use super::Shape;
use crate::math::{Vec2, clamp, max, min};

/// A shape, moved and turned.
pub struct Placed<'a> {
    pub shape: &'a Shape,
    origin: Vec2,
    turn: Vec2,
}

/// The direction in which two shapes are furthest apart, or overlap least.
#[derive(Clone, Copy)]
pub struct Axis {
    /// From the first shape to the second.
    pub normal: Vec2,
    /// Between their surfaces; negative if they overlap. Never more than their true distance.
    pub gap: f32,
    /// Whether it runs from corner to corner, rather than out of a face.
    pub between_corners: bool,
}

/// The part of a shape's core that faces the other shape.
pub struct Edge {
    /// The end that is nearer to the other shape.
    pub tip: Vec2,
    /// From the tip to the other end; zero for a circle.
    span: Vec2,
}

impl<'a> Placed<'a> {
    pub fn new(shape: &'a Shape, origin: Vec2, angle: f32) -> Self {
        Self { shape, origin, turn: Vec2::from_angle(angle) }
    }

    fn point(&self, index: usize) -> Vec2 {
        self.origin + self.shape.point(index).rotate(self.turn)
    }

    /// Which point of the core lies furthest along `direction`, and how far from the origin.
    #[inline(always)]
    fn support(&self, direction: Vec2) -> (usize, f32) {
        let local = direction.unrotate(self.turn);
        let mut furthest = (0, f32::MIN);
        for index in 0..self.shape.points().len() {
            let distance = self.shape.points()[index].dot(local);
            if distance > furthest.1 {
                furthest = (index, distance);
            }
        }
        furthest
    }

    /// How far the core extends along a unit direction.
    pub fn extent_along(&self, direction: Vec2) -> f32 {
        self.support(direction).1 + self.origin.dot(direction)
    }

    /// Of the two edges at the point furthest along `normal`, the one more square to it.
    pub fn edge_facing(&self, normal: Vec2) -> Edge {
        let (index, _) = self.support(normal);
        let tip = self.point(index);
        let next = self.point(index + 1) - tip;
        let previous = self.point(index + self.shape.points().len() - 1) - tip;
        let next_is_flatter = next.unit().dot(normal) > previous.unit().dot(normal);
        Edge { tip, span: if next_is_flatter { next } else { previous } }
    }
}

/// The separating-axis test. A later axis must win by `tolerance`, so that ties do not flicker.
pub fn separate(a: &Placed, b: &Placed, tolerance: f32) -> Axis {
    let radii = a.shape.radius() + b.shape.radius();
    let mut best = Axis { normal: Vec2::ZERO, gap: f32::MIN, between_corners: false };
    let mut consider = |direction: Vec2, between_corners: bool| {
        let normal = direction.unit();
        let gap = -b.extent_along(-normal) - a.extent_along(normal) - radii;
        if gap > best.gap + tolerance {
            best = Axis { normal, gap, between_corners };
        }
    };

    for (placed, towards_b) in [(a, -1.0), (b, 1.0)] {
        let count = placed.shape.points().len();
        for index in 0..if count > 1 { count } else { 0 } {
            let face = placed.shape.point(index + 1) - placed.shape.point(index);
            consider(face.rotate(placed.turn).perp() * towards_b, false);
        }
    }
    // A round shape can also touch between its faces, on the line to the nearest corner.
    if radii > 0.0 {
        let mut nearest = b.point(0) - a.point(0);
        for on_a in 0..a.shape.points().len() {
            for on_b in 0..b.shape.points().len() {
                let between = b.point(on_b) - a.point(on_a);
                if between.dot(between) < nearest.dot(nearest) {
                    nearest = between;
                }
            }
        }
        consider(nearest, true);
    }
    best
}

impl Edge {
    /// Where it starts and ends along `tangent`.
    pub fn range(&self, tangent: Vec2) -> (f32, f32) {
        let (start, length) = (self.tip.dot(tangent), self.span.dot(tangent));
        (start + min(length, 0.0), start + max(length, 0.0))
    }

    /// Its point that is nearest to lying at `distance` along `tangent`.
    pub fn clip(&self, tangent: Vec2, distance: f32) -> Vec2 {
        // With no length along the tangent this can be NaN, which `clamp` turns into the tip.
        let share = (distance - self.tip.dot(tangent)) / self.span.dot(tangent);
        self.tip + self.span * clamp(share, 0.0, 1.0)
    }
}
