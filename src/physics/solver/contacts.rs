//! A contact as a constraint: speculative non-penetration at one or two points, and Coulomb friction.

use super::bounce::rebound;
use super::row::Row;
use super::state::{State, share_impact};
use super::touch::Touch;
use crate::math::{Vec2, max, min};
use crate::physics::features::Feature;
use crate::physics::geometry::motion::Motion;
use crate::physics::settings::{SUBSTEP, Settings};
use core::mem::swap;

/// Overlap beyond this is corrected at an even pace, so that bodies made inside others ease out.
pub const MAX_CORRECTED_M: f32 = 0.05;
/// Surfaces that part faster than this, divided by the number of passes, start afresh from no impulse.
/// The fewer the passes, the longer that takes to build up again, and a deep pile would sag meanwhile.
const PARTING_SPEED_M: f32 = 1.0;
/// Two points that act as one, as on a body that cannot turn, would otherwise divide by zero.
const MIN_INDEPENDENCE: f32 = 1e-3;
/// A point that is left to the sweep may approach this many times as fast: no limit, and yet a finite number.
const UNCHECKED_SPEEDS: f32 = 100.0;

/// The part that a contact takes in the present solve.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// No impact has reached it.
    #[default]
    Unreached,
    /// An impact has reached it, but passes it by.
    Aside,
    /// It is being solved with all other slow contacts.
    Rests,
    /// It takes part in an impact.
    Struck,
}

#[derive(Clone, Copy, Default)]
pub struct ContactPoint {
    pub row: Row,
    /// What the gap would be had the bodies not moved in this step. From that it is estimated, between measures.
    pub base_gap: f32,
}

impl ContactPoint {
    /// The gap between the surfaces once the bodies have moved so; negative if they overlap.
    #[inline(always)]
    pub fn gap(&self, a: Motion, b: Motion) -> f32 {
        self.base_gap - self.row.closing(a, b)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Contact {
    pub role: Role,
    /// Whether they meet along an edge, so that both points count.
    pub has_two_points: bool,
    /// Whether they were touching when last looked at.
    pub is_closed: bool,
    /// Whether either body is a sensor.
    pub is_sensor: bool,
    /// Whether the game has been told that they touch.
    pub is_touching: bool,
    /// The bodies' `travel`, added together, at which to measure again.
    pub remeasure_at: f32,
    /// Approaches faster than this are impacts, and are swept. Slower ones are solved as resting contacts.
    pub impact_speed: f32,
    /// Seconds into the substep of the next impact.
    pub impact_time: f32,
    /// The friction that can hold them, and that which drags once it cannot.
    pub static_friction: f32,
    pub drag: f32,
    pub friction: Row,
    pub points: [ContactPoint; 2],

    /// The least that they have overlapped since they met or were placed. A wall allows no more.
    pub allowed_depth: f32,
    /// The least `impact_speed`, which each bounce raises, to end an inelastic collapse.
    pub raised_threshold: f32,
    pub restitution: f32,
    /// The resting impulses, while an impact uses the rows; otherwise zero.
    spare_impulses: [f32; 3],
    /// As last measured: the gap, and where in the world they meet.
    pub gap: f32,
    pub point: Vec2,
    pub touch: Touch,
}

impl Contact {
    #[inline(always)]
    pub fn normal(&self) -> Vec2 {
        self.points[0].row.direction
    }

    #[inline(always)]
    pub fn normal_impulse(&self) -> f32 {
        self.points[0].row.impulse + if Feature::Edges.is_on() { self.points[1].row.impulse } else { 0.0 }
    }

    #[inline(always)]
    pub fn has_two_points(&self) -> bool {
        Feature::Edges.is_on() && self.has_two_points
    }

    #[inline(always)]
    pub fn is_sensor(&self) -> bool {
        Feature::Sensors.is_on() && self.is_sensor
    }

    #[inline(always)]
    pub fn points(&self) -> &[ContactPoint] {
        &self.points[..1 + usize::from(self.has_two_points())]
    }

    #[inline(always)]
    pub fn each_point(&mut self, mut visit: impl FnMut(&mut ContactPoint)) {
        let has_two_points = self.has_two_points();
        for point in &mut self.points {
            visit(point);
            if !has_two_points {
                break;
            }
        }
    }

    pub fn forget_impulses(&mut self) {
        self.friction.impulse = 0.0;
        self.points[0].row.impulse = 0.0;
        self.points[1].row.impulse = 0.0;
    }

    /// The game may have changed anything about the bodies, so each step measures afresh.
    pub fn begin_step(&mut self) {
        self.remeasure_at = 0.0;
        self.lower_threshold();
        self.touch.begin_step(self.is_touching);
    }

    /// Sets how fast each point may approach, for a contact that rests or has been struck.
    /// At rest, it also repeats the last substep's impulses, and corrects a share of the overlap.
    #[inline(never)]
    pub fn begin_solve(&mut self, role: Role, a: &mut State, b: &mut State, last_passes: f32, settings: &Settings) {
        let is_resting = role == Role::Rests;
        let time = max(a.last_impact, b.last_impact);
        let (mut moved_a, mut moved_b) = (a.moved, b.moved);
        if !is_resting {
            (moved_a, moved_b) = (a.moved_by(time), b.moved_by(time));
            self.swap_impulses();
        }
        let (impact_speed, restitution) = (self.impact_speed, self.restitution());
        let mut is_closed = false;
        let mut is_hitting = false;
        let mut fastest = 0.0;
        self.each_point(|point| {
            let gap = point.gap(moved_a, moved_b);
            let row = &mut point.row;
            let approach = row.closing(a.path, b.path);
            let is_open = gap > settings.touch();
            is_closed |= !is_open;
            row.allowed = gap * f32::from(is_open) * (1.0 / SUBSTEP);
            // A point that does not arrive in this substep says nothing of how hard they hit.
            fastest = max(approach * f32::from(approach > row.allowed), fastest);
            if approach > impact_speed {
                is_hitting |= !is_open;
                row.impulse = 0.0;
                let is_left_to_the_sweep = is_resting || is_open;
                row.allowed = if is_left_to_the_sweep {
                    UNCHECKED_SPEEDS * approach
                } else {
                    -rebound(row, restitution, a, b, time)
                };
            } else if !is_resting {
                // Stopping a parting point dead, against a bounce elsewhere, would add energy.
                row.allowed += approach.abs();
            }
            if approach * last_passes < -PARTING_SPEED_M * settings.length_unit {
                // Repeating the impulse that has stopped a heavy body would throw it back.
                row.impulse = 0.0;
            }
            row.apply(row.impulse, a, b);
            let excess = -gap - settings.slop * settings.length_unit;
            if excess > 0.0 && is_resting {
                row.push_apart(settings.correction * min(excess, MAX_CORRECTED_M * settings.length_unit), a, b);
            }
        });
        self.friction.apply(self.friction.impulse, a, b);
        self.is_closed = is_closed;
        if !(is_resting && self.is_touching) {
            self.touch.expect(fastest);
        }
        // A bouncy pair that only touches waits for its own round, so that a blow travels down Newton's cradle.
        let stands_aside = self.is_bouncy() && !(is_resting || is_hitting);
        self.role = if stands_aside { Role::Aside } else { role };
        if self.role == Role::Struck {
            share_impact(a, b, time);
            self.raise_threshold(fastest, settings);
        }
    }

    /// An impact starts from no impulse, and leaves the resting ones as they were.
    #[inline(never)]
    pub fn swap_impulses(&mut self) {
        swap(&mut self.points[0].row.impulse, &mut self.spare_impulses[0]);
        if Feature::Edges.is_on() {
            swap(&mut self.points[1].row.impulse, &mut self.spare_impulses[1]);
        }
        swap(&mut self.friction.impulse, &mut self.spare_impulses[2]);
    }

    /// Brings the approach down to what is allowed, and returns the impulse that this took.
    #[inline(always)]
    pub fn solve_normal(&mut self, a: &mut State, b: &mut State) -> f32 {
        let has_two_points = self.has_two_points();
        let [ContactPoint { row: first, .. }, ContactPoint { row: second, .. }] = &mut self.points;
        let mut change = 0.0;
        if has_two_points {
            // A block solver, which keeps a box from rocking: work out what the first point will take when both are
            // solved, and give the second the rest.
            let coupling = first.coupling(second, a, b);
            let (share_1, share_2) = (coupling * first.mass, coupling * second.mass);
            let (short_1, short_2) = (first.shortfall(a, b), second.shortfall(a, b));
            let independence = max(1.0 - share_1 * share_2, MIN_INDEPENDENCE);
            let total_1 = positive_part(first.impulse + (short_1 - share_1 * short_2) / independence);
            let total_2 = second.impulse + short_2 - share_2 * (total_1 - first.impulse);
            change = second.settle_on(positive_part(total_2), a, b);
        }
        change + first.settle_on(positive_part(first.impulse + first.shortfall(a, b)), a, b)
    }

    /// Coulomb friction: it holds if the static limit is enough, or else drags at the dynamic one.
    #[inline(always)]
    pub fn solve_friction(&mut self, a: &mut State, b: &mut State) -> f32 {
        let pressure = self.normal_impulse();
        let mut grip = self.friction.impulse + self.friction.shortfall(a, b);
        if grip.abs() > self.static_friction * pressure {
            grip = min(grip.abs(), self.drag * pressure).copysign(grip);
        }
        self.friction.settle_on(grip, a, b)
    }
}

/// The value, or 0 if it is negative. Without a branch, which a pile would often mispredict.
#[inline(always)]
pub fn positive_part(value: f32) -> f32 {
    (value + value.abs()) * 0.5
}
