//! The narrow phase: how far apart a pair of pieces is, where they meet, and whether they may push on each other.

use super::pairs::{Collider, Pair, Pairs};
use crate::math::{Vec2, max, min};
use crate::physics::body::Body;
use crate::physics::features::Feature;
use crate::physics::geometry::manifold::Manifold;
use crate::physics::geometry::motion::Motion;
use crate::physics::geometry::outline::Outline;
use crate::physics::geometry::separation::{Basis, Separation};
use crate::physics::settings::Settings;

/// A narrow edge, such as the end of a card, is grazed only within this share of its width.
const GRAZED_SHARE: f32 = 0.125;

/// The bodies at one moment.
pub trait Moment {
    fn body(&self, collider: Collider) -> &Body;
    fn pose(&self, collider: Collider) -> Motion;
}

pub struct Scene<'a, Contact: Copy, Bodies, const N: usize> {
    pub bodies: Bodies,
    pub pairs: &'a Pairs<Contact, N>,
    pub settings: &'a Settings,
}

/// How two bodies come together.
pub struct Course<'a> {
    pub velocities: [&'a Motion; 2],
    /// Whether they are pressing on each other already.
    pub is_pressing: bool,
}

impl<Contact: Copy + Default, Bodies: Moment, const N: usize> Scene<'_, Contact, Bodies, N> {
    /// Fills in an empty manifold for a pair, and says whether that is solid. It has points only within the margin.
    #[inline(always)]
    pub fn collide(&self, pair: &Pair<Contact>, course: Course, manifold: &mut Manifold) -> bool {
        self.place(pair.a, &mut manifold.a);
        self.place(pair.b, &mut manifold.b);
        manifold.axis = Separation::between(&manifold.a, &manifold.b, self.settings.touch());
        let (a, b) = (self.body(pair.a), self.body(pair.b));
        manifold.axis.gap < self.settings.margin()
            && manifold.clip_open(b.has_pieces(), self.settings, |manifold| self.is_covered(pair, manifold))
            && !(a.is_sensor() || b.is_sensor())
            && !self.only_grazes(manifold, &course)
            && !self.passes_one_way(pair, manifold, &course)
    }

    #[inline(always)]
    fn body(&self, collider: Collider) -> &Body {
        self.bodies.body(collider)
    }

    #[inline(never)]
    fn place(&self, collider: Collider, outline: &mut Outline) {
        outline.place(self.body(collider).shape.piece(collider.piece()), self.bodies.pose(collider));
    }

    /// Whether another piece of the same solid covers the patch that is met on either side.
    /// The pieces of one body are one solid, and so are all walls.
    fn is_covered(&self, pair: &Pair<Contact>, manifold: &Manifold) -> bool {
        let is_cover = |piece: Collider, side: Basis| {
            let mut cover = Outline::empty();
            self.place(piece, &mut cover);
            // A kinematic body that is passing through what it crushes hides nothing from it.
            let is_crushing = self.body(piece).is_kinematic()
                && piece.slot() != pair.a.slot()
                && Separation::between(&cover, &manifold.b, 0.0).gap < -self.settings.margin();
            !is_crushing && manifold.is_covered_by(&cover, side, self.settings)
        };
        let (a, b) = (self.body(pair.a), self.body(pair.b));
        let is_compound = a.has_pieces() && a.is_dynamic();
        if a.is_wall() || is_compound {
            for (_, other) in self.pairs.chain(pair.b.slot()) {
                let cover = self.body(other.a);
                let is_same_solid = if is_compound { other.a.slot() == pair.a.slot() } else { cover.is_wall() };
                // Nor does a platform that the body is on its way through.
                let is_passed = cover.is_one_way() && !other.is_solid;
                if is_same_solid && !is_passed && other.a != pair.a && is_cover(other.a, Basis::FaceOfA) {
                    return true;
                }
            }
        }
        let mut siblings = (0..b.shape.piece_count()).map(|piece| Collider::new(pair.b.slot(), piece));
        Feature::Compounds.is_on()
            && b.is_dynamic()
            && siblings.any(|piece| piece != pair.b && is_cover(piece, Basis::FaceOfB))
    }

    /// Whether they would clip each other's corners by less than a seam. A resting body has sunk by the slop, and must
    /// not trip on the far side of a crack, or on the next loose crate.
    #[inline(always)]
    fn only_grazes(&self, manifold: &Manifold, course: &Course) -> bool {
        let Manifold { a, b, axis, .. } = manifold;
        let seam = self.settings.seam();
        let radii = a.radius + b.radius;
        if Feature::Edges.is_on() && radii == 0.0 {
            let is_narrow = manifold.shared_width < min(seam, manifold.narrower_width * GRAZED_SHARE);
            return is_narrow && !manifold.is_pointed(self.settings.rounding());
        }
        // How near a straight course would bring the two corners, times its speed.
        let velocity = course.velocities[1].linear() - course.velocities[0].linear();
        let nearest_pass = velocity.cross(axis.normal).abs() * (axis.gap + radii);
        manifold.has_corners()
            && a.points.len() + b.points.len() > 3
            && axis.basis == Basis::Corners
            && !course.is_pressing
            && nearest_pass > max(radii - seam, radii / 2.0) * velocity.length()
    }

    /// A one-way platform stops only a body that comes towards its solid side from outside, or lies there already.
    #[inline(always)]
    fn passes_one_way(&self, pair: &Pair<Contact>, manifold: &Manifold, course: &Course) -> bool {
        if !(self.body(pair.a).is_one_way() || self.body(pair.b).is_one_way()) {
            return false;
        }
        let (axis, point) = (manifold.axis, manifold.deepest().on_a);
        let speed = |collider: Collider, velocity: &Motion| {
            let arm = point - self.bodies.pose(collider).linear();
            (velocity.linear() + arm.perp() * velocity.angular()).dot(axis.normal)
        };
        let is_leaving = speed(pair.b, course.velocities[1]) > speed(pair.a, course.velocities[0]);
        let has_arrived =
            pair.is_solid || axis.gap > if is_leaving { self.settings.touch() } else { -self.settings.margin() };
        let lets_through = |collider: Collider, outward: Vec2| {
            let body = self.body(collider);
            body.is_one_way() && (!has_arrived || body.is_open_towards(outward))
        };
        lets_through(pair.a, axis.normal) || lets_through(pair.b, -axis.normal)
    }
}
