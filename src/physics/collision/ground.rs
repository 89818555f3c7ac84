//! A solid that is built of many pieces has no seams, because what another piece covers does not exist.
//!
//! This is how ghost collisions with internal edges are avoided. Nothing is stored about the ground, so its pieces may
//! be added, moved and removed freely.

use crate::math::{Vec2, max, min};
use crate::physics::geometry::manifold::{Manifold, ManifoldPoint};
use crate::physics::geometry::outline::Outline;
use crate::physics::geometry::separation::{Basis, Separation};
use crate::physics::settings::Settings;

/// The radius of the ball that stands in for a flat side.
const FLAT_RADIUS_M: f32 = 4.0;
/// A face is the way out of a solid only if it is at most this many times as deep as the piece's nearest.
const MAX_DEEPER: f32 = 4.0;

impl Manifold {
    /// Whether `cover` holds all of the patch that is met on one side, and stands in its way.
    /// `side` names that side by its face.
    pub fn is_covered_by(&self, cover: &Outline, side: Basis, settings: &Settings) -> bool {
        let is_a = side == Basis::FaceOfA;
        let is_face = self.axis.basis == side;
        let (corner, own, other) =
            if is_a { (self.tips[0], &self.a, &self.b) } else { (self.tips[1], &self.b, &self.a) };
        let meets_a_corner = self.axis.basis == Basis::Corners;

        // A sharp corner that rests on the ground has sunk into it, and must still meet what stands there.
        let within = settings.seam() * if meets_a_corner && other.radius == 0.0 { -1.0 } else { 0.5 };
        // A ball of this radius would rest against an open patch, and overlaps what covers it.
        let probe = if is_face {
            settings.seam()
        } else if meets_a_corner && other.radius > 0.0 {
            other.radius
        } else {
            FLAT_RADIUS_M * settings.length_unit
        };
        let outward = self.axis.normal * side.sign();
        let is_buried = |end: &ManifoldPoint| {
            let on_face = if is_a { end.on_a } else { end.on_b };
            let point = if is_face { on_face } else { corner };
            // A ball keeps to a face for a few millimetres past its end, where it really meets the corner.
            let overhang = distance(own, point);
            let probe = if overhang > settings.rounding() { max(other.radius, probe) } else { probe };
            distance(cover, point) < within + overhang
                && distance(cover, point + outward * probe) < probe - settings.rounding()
        };
        (self.has_corners() || !is_face) && self.points.iter().all(is_buried)
    }

    /// Finds the points on the present axis, and says whether the surfaces are open there.
    /// If they are covered, it takes the shallowest open face instead, if one will do.
    #[inline(always)]
    pub fn clip_open(
        &mut self,
        has_pieces_in_b: bool,
        settings: &Settings,
        is_covered: impl Fn(&Self) -> bool,
    ) -> bool {
        self.clip();
        if !is_covered(self) {
            return true;
        }
        // A circle meets a solid at its nearest point, which is open unless its centre is inside a polygon.
        if !(self.has_corners() && (self.b.has_edges() || self.axis.gap < -self.b.radius)) {
            return false;
        }

        let nearest = self.axis;
        let mut best = nearest;
        let mut is_open = false;
        let mut least_gap = MAX_DEEPER * min(best.gap, 0.0) - settings.seam();
        let mut try_faces = |side: Basis| {
            let mut face = 0;
            while let Some(axis) = Separation::of_face(&self.a, &self.b, side, face) {
                self.axis = axis;
                self.clip();
                self.axis.gap = self.deepest().gap;
                if self.shared_width >= 0.0 && self.axis.gap > least_gap && !is_covered(self) {
                    best = self.axis;
                    least_gap = best.gap;
                    is_open = true;
                }
                face += 1;
            }
        };
        try_faces(Basis::FaceOfA);
        if has_pieces_in_b {
            try_faces(Basis::FaceOfB);
        }
        // A face that is beyond the margin makes no contact, and says nothing of how soon another may.
        is_open &= best.gap < settings.margin();
        self.axis = if is_open { best } else { nearest };
        self.clip();
        is_open
    }
}

#[inline(never)]
fn distance(outline: &Outline, point: Vec2) -> f32 {
    // With the least radius, corners count as well as faces.
    Separation::between(outline, &Outline::circle(point, f32::MIN_POSITIVE), 0.0).gap
}
