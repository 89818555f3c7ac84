//! A pair of nearby bodies: where they meet, and the impulses that keep them apart.

use super::collide::{Placed, separate};
use super::hits::Touch;
use super::row::Row;
use super::{Body, MARGIN_M, SUBSTEP, Settings, TOUCH_M};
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
/// Overlap beyond this is corrected at an even pace, so that bodies made inside others ease out.
const MAX_CORRECTED_M: f32 = 0.05;
/// An approach speed that allows anything.
const ANY_SPEED: f32 = 1e12;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Contact {
    /// The bodies' slots, with `a` the lower.
    pub a: usize,
    pub b: usize,
    /// How many of `points` push: none if the bodies are far apart, two along a shared edge.
    pub point_count: usize,
    pub points: [Point; 2],
    pub friction: Row,
    /// How a push at one point slows the other.
    coupling: f32,
    static_friction: f32,
    dynamic_friction: f32,

    /// The bodies are at least this far apart.
    pub clearance: f32,
    /// The clearance at which to measure again.
    pub remeasure_at: f32,
    /// Approaches faster than this are swept and bounced; slower ones are solved.
    pub impact_speed: f32,
    /// Seconds into the substep of the next impact.
    pub impact_time: f32,
    /// The next contact in body `b`'s list.
    pub older: usize,
    /// Where in the world they meet.
    pub position: Vec2,
    pub touch: Touch,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub row: Row,
    pub gap: f32,
}

impl Contact {
    pub fn between(a: usize, b: usize) -> Self {
        // SAFETY: a contact is numbers and flags, for all of which zero is a valid value.
        let blank = unsafe { core::mem::zeroed() };
        Self { a, b, impact_time: SUBSTEP, ..blank }
    }

    pub fn begin_step(&mut self, a: &Body, b: &Body) {
        self.static_friction = sqrt(a.static_friction * b.static_friction);
        self.dynamic_friction = sqrt(a.dynamic_friction * b.dynamic_friction);
        self.touch.begin_step();
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec2 {
        self.points[0].row.direction
    }

    #[inline(always)]
    pub fn normal_impulse(&self) -> f32 {
        self.points[0].row.impulse + self.points[1].row.impulse
    }

    /// Follows the bodies' last move, and decides what the solver allows in this substep.
    #[inline(always)]
    pub fn update(&mut self, a: &Body, b: &Body, settings: &Settings) {
        self.clearance -= a.travel + b.travel;
        let is_stale = self.clearance <= self.remeasure_at;
        if is_stale {
            self.measure(a, b, 0.0, settings);
        }
        for point in &mut self.points[..self.point_count] {
            if !is_stale {
                point.gap -= point.row.closing(a.moved, b.moved);
            }
            point.row.allowed = max(point.gap, 0.0) / SUBSTEP;
            if point.row.approach(a, b) > self.impact_speed {
                (point.row.allowed, point.row.impulse) = (ANY_SPEED, 0.0);
            }
        }
    }

    /// Finds where the bodies meet, `time` seconds into this substep.
    pub fn measure(&mut self, a: &Body, b: &Body, time: f32, settings: &Settings) {
        let unit = settings.length_unit;
        // Measuring from `a` keeps all the precision far from the world's origin.
        let (move_a, move_b) = (a.motion_by(time), b.motion_by(time));
        let offset = (b.position - a.position) + (move_b.linear - move_a.linear);
        let shape_a = Placed::new(&a.shape, Vec2::ZERO, a.angle + move_a.angular);
        let shape_b = Placed::new(&b.shape, offset, b.angle + move_b.angular);
        let axis = separate(&shape_a, &shape_b, TOUCH_M * unit);
        let (normal, tangent) = (axis.normal, axis.normal.perp());

        // They meet where their facing edges overlap, seen along the normal.
        let (edge_a, edge_b) = (shape_a.edge_facing(normal), shape_b.edge_facing(-normal));
        let (range_a, range_b) = (edge_a.range(tangent), edge_b.range(tangent));
        let ends = [max(range_a.0, range_b.0), min(range_a.1, range_b.1)];
        let mut smallest_gap = f32::MAX;
        for (point, end) in self.points.iter_mut().zip(ends) {
            let on_a = edge_a.clip(tangent, end) + normal * a.shape.radius();
            let on_b = edge_b.clip(tangent, end) - normal * b.shape.radius();
            point.gap = (on_b - on_a).dot(normal);
            point.row.aim(a, b, on_a, on_b - offset, normal);
            if point.gap < smallest_gap {
                smallest_gap = point.gap;
                self.friction.aim(a, b, on_a, on_b - offset, tangent);
                self.position = a.position + move_a.linear + on_a;
            }
        }
        self.coupling = self.points[0].row.coupling(&self.points[1].row, a, b);

        // A body that rests on one tile has sunk by the slop, and must not trip on the next.
        let (width, seam) = (ends[1] - ends[0], SEAM_SLOPS * settings.slop * unit);
        let radii = a.shape.radius() + b.shape.radius();
        let is_seam = if radii == 0.0 {
            width < min(seam, min(range_a.1 - range_a.0, range_b.1 - range_b.0) / 2.0)
        } else {
            let passing = (a.velocity + edge_a.tip.perp() * a.spin)
                - (b.velocity + (edge_b.tip - offset).perp() * b.spin);
            let miss = (edge_b.tip - edge_a.tip).cross(passing).abs();
            axis.between_corners
                && a.reach + b.reach > 0.0
                && self.normal_impulse() == 0.0
                && miss > (radii - seam) * passing.length()
        };

        let is_near = axis.gap < MARGIN_M * unit;
        let is_solid = is_near && !is_seam && !a.is_sensor() && !b.is_sensor();
        self.point_count = usize::from(is_solid) << usize::from(width > TOUCH_M * unit);
        for point in &mut self.points[self.point_count..] {
            point.row.impulse = 0.0;
        }
        if !is_solid {
            self.friction.impulse = 0.0;
        }
        self.clearance = axis.gap;
        let allowance = if is_near && !is_solid { seam / 2.0 } else { REMEASURE_M * unit };
        self.remeasure_at = min(axis.gap, MARGIN_M * unit) - allowance;
        self.impact_speed = impact_speed(a, b, normal, settings);
        self.touch.notice_gap(axis.gap, seam);
    }

    /// One pass of the solver. The first of a substep only repeats the last substep's impulses.
    #[inline(always)]
    pub fn solve(&mut self, a: &mut Body, b: &mut Body, is_first: bool) {
        if self.point_count == 0 {
            return;
        }
        if is_first {
            self.repeat_push(1.0, a, b);
            self.friction.repeat(1.0, a, b);
        } else {
            self.push_apart(a, b);
            self.rub(self.normal_impulse(), a, b);
        }
    }

    /// Stops the approach at the contact's points. They can push, but never pull.
    #[inline(always)]
    pub fn push_apart(&mut self, a: &mut Body, b: &mut Body) {
        let [first, second] = &mut self.points;
        let (first, second) = (&mut first.row, &mut second.row);
        if self.point_count == 2 {
            // Solving both at once keeps a box from rocking: first work out what the first
            // point will take, and leave the rest to the second.
            let (share_1, share_2) = (self.coupling * first.mass, self.coupling * second.mass);
            let (wanted_1, wanted_2) = (first.wanted(a, b), second.wanted(a, b));
            let independence = 1.0 - share_1 * share_2;
            let mut change_1 = 0.0;
            if independence > 1e-4 {
                let alone = wanted_1 - first.impulse - share_1 * (wanted_2 - second.impulse);
                change_1 = max(alone / independence, -first.impulse);
            }
            second.settle_on(max(wanted_2 - share_2 * change_1, 0.0), a, b);
        }
        first.settle_on(max(first.wanted(a, b), 0.0), a, b);
    }

    /// Applies a multiple of the points' impulses over again.
    pub fn repeat_push(&mut self, factor: f32, a: &mut Body, b: &mut Body) {
        for point in &mut self.points[..self.point_count] {
            point.row.repeat(factor, a, b);
        }
    }

    /// Coulomb friction: holds if the static limit is enough, or else drags at the dynamic one.
    #[inline(always)]
    pub fn rub(&mut self, normal_impulse: f32, a: &mut Body, b: &mut Body) {
        let mut impulse = self.friction.wanted(a, b);
        if impulse.abs() > self.static_friction * normal_impulse {
            impulse = min(impulse.abs(), self.dynamic_friction * normal_impulse).copysign(impulse);
        }
        self.friction.settle_on(impulse, a, b);
    }

    /// Removes a share of the overlap beyond the slop, and notes a new touch.
    #[inline(always)]
    pub fn correct_overlap(&mut self, a: &mut Body, b: &mut Body, settings: &Settings) {
        let unit = settings.length_unit;
        for point in &self.points[..self.point_count] {
            let excess = -point.gap - settings.slop * unit;
            if excess > 0.0 {
                let share = settings.correction * min(excess, MAX_CORRECTED_M * unit);
                point.row.shift_apart(share, a, b);
            }
        }
        self.note_resting_touch(unit);
    }
}

fn impact_speed(a: &Body, b: &Body, normal: Vec2, settings: &Settings) -> f32 {
    // The solver only sees what is within the margin, so anything faster must be swept.
    let too_fast_to_solve = MARGIN_M / SUBSTEP * settings.length_unit;
    if a.is_sensor() || b.is_sensor() {
        return 0.0;
    }
    if min(a.restitution, b.restitution) == 0.0 {
        return too_fast_to_solve;
    }
    let gravity = settings.gravity;
    let pull = max(gravity.dot(normal).abs(), gravity.length() * SIDEWAYS_BOUNCE_SHARE);
    min(pull * BOUNCE_FALL_SECONDS + MIN_BOUNCE_SPEED_M * settings.length_unit, too_fast_to_solve)
}
