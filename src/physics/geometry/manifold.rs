//! Where two outlines meet on an axis: the contact manifold, from clipping their facing edges against each other.

use super::outline::{Outline, edges_may_meet};
use super::separation::{Basis, Separation};
use crate::math::{Vec2, clamp, max, min};
use crate::physics::{features::Feature, list::List};

/// The sine of an edge so steep that only its tip can touch.
const STEEPEST_EDGE: f32 = -0.99;
/// A capsule touches with its round end much sooner.
const STEEPEST_ROUND_EDGE: f32 = -0.3;
/// Facing edges that part more steeply than this meet at a point.
const POINTED_SLOPE: f32 = 1.5;

/// Two outlines, an axis between them, and the one or two places where their surfaces face each other on it.
/// It is built where it lies, since copying is slow in wasm.
#[repr(C)]
pub struct Manifold {
    pub axis: Separation,
    /// How long a stretch the facing edges share; negative if they pass each other by.
    pub shared_width: f32,
    /// How long the shorter of those edges is, across the normal.
    pub narrower_width: f32,
    /// The point of each surface that lies furthest towards the other.
    pub tips: [Vec2; 2],
    /// The ends of that stretch, or one point if it has no length.
    pub points: List<ManifoldPoint, 2>,
    pub a: Outline,
    pub b: Outline,
}

#[derive(Clone, Copy)]
pub struct ManifoldPoint {
    pub on_a: Vec2,
    pub on_b: Vec2,
    pub gap: f32,
}

impl Manifold {
    /// Its numbers mean nothing yet. All zeros would compile to a `memory.fill`, which is slow.
    #[inline(always)]
    pub fn empty() -> Self {
        let axis = Separation { normal: Vec2::ZERO, gap: f32::MAX, basis: Basis::Corners };
        Self {
            axis,
            shared_width: f32::MAX,
            narrower_width: f32::MAX,
            tips: [Vec2::ZERO, Vec2::ZERO],
            points: List::new(),
            a: Outline::empty(),
            b: Outline::empty(),
        }
    }

    /// Finds the points for the present axis.
    pub fn clip(&mut self) {
        let (a, b) = (&self.a, &self.b);
        let Separation { normal, gap, .. } = self.axis;
        self.points.clear();
        if !b.has_edges() {
            let on_b = b.points[0] - normal * b.radius;
            let on_a = on_b - normal * gap;
            self.tips = [on_a, on_b];
            self.points.push(ManifoldPoint { on_a, on_b, gap });
            return;
        }

        let tangent = normal.perp();
        let edge_a = Edge::facing(a, normal, tangent);
        let edge_b = Edge::facing(b, -normal, tangent);
        self.tips = [edge_a.tip + normal * a.radius, edge_b.tip - normal * b.radius];
        let mut end = max(edge_a.low, edge_b.low);
        let high = min(edge_a.high, edge_b.high);
        self.shared_width = high - end;
        self.narrower_width = min(edge_a.high - edge_a.low, edge_b.high - edge_b.low);
        loop {
            let on_a = edge_a.point_at(tangent, end) + normal * a.radius;
            let on_b = edge_b.point_at(tangent, end) - normal * b.radius;
            self.points.push(ManifoldPoint { on_a, on_b, gap: (on_b - on_a).dot(normal) });
            if high > end { end = high } else { break }
        }
    }

    #[inline(always)]
    pub fn has_two_points(&self) -> bool {
        edges_may_meet() && self.points.len() == 2
    }

    /// Whether it is of more than a circle against a circle or a capsule.
    #[inline(always)]
    pub fn has_corners(&self) -> bool {
        self.b.has_edges() || Feature::Polygons.is_on() && self.a.points.len() > 2
    }

    /// Whether the facing edges part steeply, as a dart's side does from a floor.
    #[inline(always)]
    pub fn is_pointed(&self, tolerance: f32) -> bool {
        let [first, second] = &*self.points else { return false };
        (first.gap - second.gap).abs() > POINTED_SLOPE * self.shared_width + tolerance
    }

    /// The point with the smaller gap.
    #[inline(never)]
    pub fn deepest(&self) -> &ManifoldPoint {
        match &*self.points {
            [first, second] if self.has_two_points() && second.gap < first.gap => second,
            points => &points[0],
        }
    }
}

/// The part of a core that faces the other.
struct Edge {
    /// The end that is nearer to the other core.
    tip: Vec2,
    /// From the tip to the other end; zero for a circle.
    span: Vec2,
    /// Where it starts and ends along the tangent.
    low: f32,
    high: f32,
}

impl Edge {
    /// Of the two edges at the point furthest along `outward`, the one more square to that.
    fn facing(outline: &Outline, outward: Vec2, tangent: Vec2) -> Self {
        let mut tip = outline.points[0];
        for &point in outline.points.iter() {
            if (point - tip).dot(outward) > 0.0 {
                tip = point;
            }
        }
        // No line across a convex core is flatter than one of those edges.
        let mut span = Vec2::ZERO;
        let mut flattest = if outline.radius > 0.0 { STEEPEST_ROUND_EDGE } else { STEEPEST_EDGE };
        for &point in outline.points.iter() {
            let slope = (point - tip).dot(outward) / (point - tip).length();
            if slope > flattest {
                flattest = slope;
                span = point - tip;
            }
        }
        let start = tip.dot(tangent);
        let length = span.dot(tangent);
        Self { tip, span, low: start + min(length, 0.0), high: start + max(length, 0.0) }
    }

    /// Its point that is nearest to lying at `distance` along `tangent`.
    #[inline(always)]
    fn point_at(&self, tangent: Vec2, distance: f32) -> Vec2 {
        // With no length along the tangent this can be NaN, which `clamp` turns into the tip.
        let share = (distance - self.tip.dot(tangent)) / self.span.dot(tangent);
        self.tip + self.span * clamp(share, 0.0, 1.0)
    }
}
