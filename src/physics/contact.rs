//! A pair of nearby bodies: where they meet, and the impulses that keep them apart.

use super::collide::{Axis, Outline};
use super::hits::Touch;
use super::opt_in::{EDGES, ONE_WAYS};
use super::row::Row;
use super::{Body, MARGIN_M, MAX_CORRECTED_M, SUBSTEP, Settings, TOUCH_M};
use crate::math::{Vec2, max, min, sqrt};

/// A contact is measured again once its bodies have moved this far. Between, gaps are estimated.
const REMEASURE_M: f32 = MARGIN_M / 2.0;
/// A corner that would be clipped by less than this many slops is taken for a seam, and ignored.
const SEAM_SLOPS: f32 = 3.0;
/// Nothing bounces that is slower than a fall of this many seconds, so that piles come to rest.
const BOUNCE_FALL_SECONDS: f32 = 0.1;
/// The share of that threshold left for a hit square to gravity, such as a roll into a wall.
const SIDEWAYS_BOUNCE_SHARE: f32 = 0.2;
/// The threshold without gravity, in metres a second.
const MIN_BOUNCE_SPEED_M: f32 = 0.005;
/// Surfaces that slip slower than this, in metres a second, still have their static friction.
const STICK_SPEED_M: f32 = 0.02;
/// Two points that act as one, as on a body that cannot turn, would otherwise divide by zero.
const MIN_INDEPENDENCE: f32 = 1e-3;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Contact {
    /// The bodies' slots, with `a` the lower.
    pub a: usize,
    pub b: usize,
    /// The bodies are at least this far apart.
    pub clearance: f32,
    /// The clearance at which to measure again.
    pub remeasure_at: f32,
    /// Approaches faster than this are swept and bounced; slower ones are solved.
    pub impact_speed: f32,
    /// Seconds into the substep of the next impact.
    pub impact_time: f32,
    /// How many points push: none if the bodies are far apart, two along a shared edge.
    pub point_count: usize,
    /// How a push at one point slows the other.
    coupling: f32,
    /// The friction that can hold them, and that which drags once it cannot.
    static_friction: f32,
    drag: f32,
    /// The friction, then the points.
    pub rows: [Row; 3],
    /// Where in the world they meet.
    pub position: Vec2,
    pub touch: Touch,
    /// Whether one is on its way through the other, a one-way platform.
    is_passing: bool,
}

impl Contact {
    #[inline(always)]
    pub fn between(a: usize, b: usize) -> Self {
        // SAFETY: a contact is numbers and flags, for all of which zero is a valid value.
        let blank = unsafe { core::mem::zeroed() };
        Self { a, b, impact_time: SUBSTEP, ..blank }
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec2 {
        self.rows[1].direction
    }

    #[inline(always)]
    pub fn normal_impulse(&self) -> f32 {
        self.rows[1].impulse + self.rows[2].impulse
    }

    /// Follows the bodies' last move, and decides what the solver allows in this substep.
    #[inline(always)]
    pub fn update(&mut self, a: &Body, b: &Body, settings: &Settings) {
        self.note_landing();
        self.clearance -= a.travel + b.travel;
        let is_stale = self.clearance <= self.remeasure_at;
        if is_stale {
            self.measure(a, b, 0.0, settings);
        }
        for index in 0..self.point_count {
            let point = &mut self.rows[1 + index];
            if !is_stale {
                point.gap -= point.closing(a.moved, b.moved);
            }
            point.allowed = positive_part(point.gap) * (1.0 / SUBSTEP);
            let approach = point.approach(a, b);
            if approach > self.impact_speed {
                // The solver leaves it to the sweep.
                (point.allowed, point.impulse) = (100.0 * approach, 0.0);
            }
        }
    }

    /// A pass that falls short of holding must not start a slide, so dragging waits for real slip.
    pub fn choose_friction(&mut self, a: &Body, b: &Body, settings: &Settings) {
        let is_slipping = self.rows[0].approach(a, b).abs() > STICK_SPEED_M * settings.length_unit;
        self.static_friction = sqrt(a.static_friction * b.static_friction);
        self.drag = if is_slipping { sqrt(a.dynamic_friction * b.dynamic_friction) } else { self.static_friction };
    }

    /// Finds where the bodies meet, `time` seconds into this substep.
    pub fn measure(&mut self, a: &Body, b: &Body, time: f32, settings: &Settings) {
        let unit = settings.length_unit;
        // Measuring from `a` keeps all the precision far from the world's origin.
        let (move_a, move_b) = (a.motion_by(time), b.motion_by(time));
        let offset = (b.position - a.position) + (move_b.linear - move_a.linear);
        let (mut core_a, mut core_b) = (Outline::new(), Outline::new());
        core_a.place(&a.shape, Vec2::ZERO, a.angle + move_a.angular);
        core_b.place(&b.shape, offset, b.angle + move_b.angular);
        let radii = a.shape.radius() + b.shape.radius();
        let axis = Axis::between(&core_a, &core_b, radii > 0.0, TOUCH_M * unit);
        let (gap, normal, tangent) = (axis.gap - radii, axis.normal, axis.normal.perp());

        // They meet where their facing edges overlap, seen along the normal.
        let edge_a = core_a.edge_facing(normal, tangent);
        let edge_b = core_b.edge_facing(-normal, tangent);
        let (low, high) = (max(edge_a.low, edge_b.low), min(edge_a.high, edge_b.high));
        let [friction, points @ ..] = &mut self.rows;
        let (mut end, mut smallest_gap) = (low, f32::MAX);
        for point in points.iter_mut() {
            let on_a = edge_a.clip(tangent, end) + normal * a.shape.radius();
            let on_b = edge_b.clip(tangent, end) - normal * b.shape.radius();
            point.gap = (on_b - on_a).dot(normal);
            point.aim(a, b, on_a, on_b - offset, normal);
            if point.gap < smallest_gap {
                smallest_gap = point.gap;
                friction.aim(a, b, on_a, on_b - offset, tangent);
                self.position = a.position + move_a.linear + on_a;
            }
            if !EDGES.is_on() {
                break;
            }
            end = high;
        }
        let has_two_points = EDGES.is_on() && high > low;
        if has_two_points {
            self.coupling = points[0].coupling(&points[1], a, b);
        } else {
            points[1].impulse = 0.0;
        }

        // A body that rests on one tile has sunk by the slop, and must not trip on the next.
        let seam = SEAM_SLOPS * settings.slop * unit;
        let is_seam = if EDGES.is_on() && radii == 0.0 {
            high - low < min(seam, min(edge_a.high - edge_a.low, edge_b.high - edge_b.low) / 2.0)
        } else {
            let heading = (a.velocity - b.velocity).unit();
            axis.between_corners
                && a.reach + b.reach > 0.0
                && a.velocity != b.velocity
                && points[0].impulse == 0.0
                && axis.gap * heading.cross(normal).abs() > radii - seam
        };

        if ONE_WAYS.is_on() {
            self.is_passing = a.is_open_towards(normal) || b.is_open_towards(-normal) || self.is_passing && gap < -seam;
        }
        let is_near = gap < MARGIN_M * unit;
        let is_solid =
            is_near && !is_seam && !(ONE_WAYS.is_on() && self.is_passing) && !a.is_sensor() && !b.is_sensor();
        self.point_count = usize::from(is_solid) << usize::from(has_two_points);
        if !is_solid {
            self.forget_impulses();
        }
        self.clearance = gap;
        let allowance = if is_near && !is_solid { seam / 2.0 } else { REMEASURE_M * unit };
        self.remeasure_at = min(gap, MARGIN_M * unit) - allowance;
        self.impact_speed = impact_speed(a, b, normal, settings);
        self.choose_friction(a, b, settings);
        self.touch.notice_gap(gap, seam);
    }

    /// Repeats the last substep's impulses, and removes a share of the overlap beyond the slop.
    #[inline(always)]
    pub fn warm_start(&mut self, a: &mut Body, b: &mut Body, settings: &Settings) {
        for index in 0..1 + self.point_count {
            let row = &self.rows[index];
            row.apply(row.impulse, a, b);
            let excess = -row.gap - settings.slop * settings.length_unit;
            if excess > 0.0 {
                let most = MAX_CORRECTED_M * settings.length_unit;
                row.shift_apart(settings.correction * min(excess, most), a, b);
            }
        }
    }

    /// One pass of the solver: brings the approach down to what is allowed, then rubs.
    #[inline(never)]
    pub fn solve(&mut self, a: &mut Body, b: &mut Body) {
        let [friction, first, second] = &mut self.rows;
        if EDGES.is_on() && self.point_count == 2 {
            // Solving both points at once keeps a box from rocking: work out what the first will
            // take, and give the second the rest.
            let (share_1, share_2) = (self.coupling * first.mass, self.coupling * second.mass);
            let (short_1, short_2) = (first.shortfall(a, b), second.shortfall(a, b));
            let independence = max(1.0 - share_1 * share_2, MIN_INDEPENDENCE);
            let total_1 = positive_part(first.impulse + (short_1 - share_1 * short_2) / independence);
            let total_2 = second.impulse + short_2 - share_2 * (total_1 - first.impulse);
            second.settle_on(positive_part(total_2), a, b);
        }
        first.settle_on(positive_part(first.impulse + first.shortfall(a, b)), a, b);

        // Coulomb: it holds if the static limit is enough, or else drags at the dynamic one.
        let pressure = first.impulse + second.impulse;
        let mut grip = friction.impulse + friction.shortfall(a, b);
        if grip.abs() > self.static_friction * pressure {
            grip = min(grip.abs(), self.drag * pressure).copysign(grip);
        }
        friction.settle_on(grip, a, b);
    }

    pub fn forget_impulses(&mut self) {
        for row in &mut self.rows {
            row.impulse = 0.0;
        }
    }
}

/// The value, or 0 if it is negative. Without a branch, which a pile would often mispredict.
#[inline(always)]
pub fn positive_part(value: f32) -> f32 {
    (value + value.abs()) * 0.5
}

fn impact_speed(a: &Body, b: &Body, normal: Vec2, settings: &Settings) -> f32 {
    // The solver only sees what is within the margin, so anything faster must be swept.
    let too_fast_to_solve = MARGIN_M / SUBSTEP * settings.length_unit;
    if a.is_sensor() || b.is_sensor() {
        return 0.0;
    }
    if a.restitution_with(b) == 0.0 {
        return too_fast_to_solve;
    }
    let gravity = settings.gravity;
    let pull = max(gravity.dot(normal).abs(), gravity.length() * SIDEWAYS_BOUNCE_SHARE);
    min(pull * BOUNCE_FALL_SECONDS + MIN_BOUNCE_SPEED_M * settings.length_unit, too_fast_to_solve)
}
