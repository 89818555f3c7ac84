//! How two shapes lie to each other: the axis that parts them best, and where they meet on it.

use super::*;

/// The sine of an edge so steep that only its tip can touch, as on a capsule that stands on end.
const STEEPEST_EDGE: f32 = -0.99;

/// A shape's core, moved and turned.
pub struct Outline(pub List<Vec2, MAX_POINTS>);

/// The direction in which two cores are furthest apart, or overlap least.
#[derive(Clone, Copy)]
pub struct Axis {
    pub normal: Vec2,          // From the first to the second.
    pub gap: f32,              // Negative if they overlap, and never more than their true distance.
    pub between_corners: bool, // Whether it runs from corner to corner, rather than out of a face.
}

/// The part of a core that faces the other.
pub struct Edge {
    pub tip: Vec2, // The end that is nearer to the other core.
    span: Vec2,    // From the tip to the other end; zero for a circle.
    /// Where it starts and ends, across the normal.
    pub low: f32,
    pub high: f32,
}

impl Outline {
    /// Fills an empty outline. Returning one instead would copy it, which is slow in wasm.
    pub fn place(&mut self, shape: &Shape, origin: Vec2, angle: f32) {
        let turn = Vec2::from_angle(angle);
        for point in shape.points() {
            self.0.push(origin + point.rotate(turn));
        }
    }

    /// How far it extends along a unit direction.
    #[inline(always)]
    pub fn extent_along(&self, direction: Vec2) -> f32 {
        let mut extent = f32::MIN;
        for point in self.0.iter() {
            extent = max(point.dot(direction), extent);
        }
        extent
    }

    /// Of the two edges at the point furthest along `outward`, the one more square to that.
    pub fn edge_facing(&self, outward: Vec2, tangent: Vec2) -> Edge {
        let (mut tip, mut span) = (self.0[0], Vec2::ZERO);
        for &point in self.0.iter() {
            if (point - tip).dot(outward) > 0.0 {
                tip = point;
            }
        }
        // No line across a convex core is flatter than one of those edges.
        let mut flattest = STEEPEST_EDGE;
        for &point in self.0.iter() {
            let slope = (point - tip).dot(outward) / (point - tip).length();
            if slope > flattest {
                (flattest, span) = (slope, point - tip);
            }
        }
        let (start, length) = (tip.dot(tangent), span.dot(tangent));
        Edge { tip, span, low: start + min(length, 0.0), high: start + max(length, 0.0) }
    }
}

impl Axis {
    /// The separating-axis test. A later axis must win by `tolerance`, so that ties do not flicker.
    pub fn between(a: &Outline, b: &Outline, is_round: bool, tolerance: f32) -> Self {
        let mut best = Self { normal: Vec2::ZERO, gap: f32::MIN, between_corners: false };
        let mut consider = |direction: Vec2, between_corners: bool| {
            let normal = direction.unit();
            let gap = -b.extent_along(-normal) - a.extent_along(normal);
            if gap > best.gap + tolerance {
                best = Self { normal, gap, between_corners };
            }
        };

        let mut consider_faces = |outline: &Outline, towards_b: f32| {
            if let [_, .., mut previous] = *outline.0 {
                for &point in outline.0.iter() {
                    consider((point - previous).perp() * towards_b, false);
                    previous = point;
                }
            }
        };
        consider_faces(a, -1.0);
        consider_faces(b, 1.0);

        // A round shape can also touch between its faces, on the line to the nearest corner.
        if is_round {
            let (mut nearest, mut shortest) = (Vec2::ZERO, f32::MAX);
            for &on_a in a.0.iter() {
                for &on_b in b.0.iter() {
                    let between = on_b - on_a;
                    if between.dot(between) < shortest {
                        (nearest, shortest) = (between, between.dot(between));
                    }
                }
            }
            consider(nearest, true);
        }
        best
    }
}

impl Edge {
    /// Its point that is nearest to lying at `distance` along `tangent`.
    pub fn clip(&self, tangent: Vec2, distance: f32) -> Vec2 {
        // With no length along the tangent this can be NaN, which `clamp` turns into the tip.
        let share = (distance - self.tip.dot(tangent)) / self.span.dot(tangent);
        self.tip + self.span * clamp(share, 0.0, 1.0)
    }
}
