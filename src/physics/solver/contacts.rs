//! A contact as a constraint: speculative non-penetration at one or two points, and Coulomb friction.

use super::row::Row;
use super::state::State;
use super::touch::Touch;
use crate::math::{Vec2, min};
use crate::physics::features::Feature;
use crate::physics::geometry::motion::Motion;
use crate::physics::settings::{SUBSTEP, Settings};

/// Overlap beyond this is corrected at an even pace, so that bodies made inside others ease out.
pub const MAX_CORRECTED_M: f32 = 0.05;
/// Surfaces that part faster than this, divided by the number of passes, start afresh from no impulse.
/// The fewer the passes, the longer that takes to build up again, and a deep pile would sag meanwhile.
const PARTING_SPEED_M: f32 = 1.0;
/// A point that is left to the sweep may approach this many times as fast: no limit, and yet a finite number.
pub const UNCHECKED_SPEEDS: f32 = 100.0;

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

/// What the two bodies do when they meet.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Response {
    #[default]
    Dull,
    Bouncy,
    /// One is a sensor, so the other passes through.
    Sensor,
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
    pub response: Response,
    /// Whether the game has been told that they touch.
    pub is_touching: bool,
    /// The bodies' `travel`, added together, at which to measure again.
    pub remeasure_at: f32,
    /// Approaches faster than this are impacts, and are swept. Slower ones are solved as resting contacts.
    pub impact_speed: f32,
    /// Seconds into the substep of the next impact.
    pub impact_time: f32,
    /// The coefficient of friction once the static one cannot hold them.
    pub drag: f32,
    pub friction: Row,
    pub points: [ContactPoint; 2],

    /// The least that they have overlapped since they met or were placed. A wall allows no more.
    pub allowed_depth: f32,
    /// The least `impact_speed`, which each bounce raises, to end an inelastic collapse.
    pub raised_threshold: f32,
    /// The resting impulses, while an impact uses the rows; otherwise zero.
    pub spare_impulses: [f32; 3],
    pub touch: Touch,
}

impl Contact {
    #[inline(always)]
    pub fn normal(&self) -> Vec2 {
        self.points[0].row.direction()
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
        Feature::Sensors.is_on() && self.response == Response::Sensor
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

    /// The one with the smaller gap, once the bodies have moved so.
    pub fn deepest_point(&self, a: Motion, b: Motion) -> &ContactPoint {
        let [first, second] = &self.points;
        if self.has_two_points() && second.gap(a, b) < first.gap(a, b) { second } else { first }
    }

    pub fn forget_impulses(&mut self) {
        self.friction.impulse = 0.0;
        self.points[0].row.impulse = 0.0;
        self.points[1].row.impulse = 0.0;
    }

    /// The game may have changed anything about the bodies, so each step measures afresh.
    pub fn begin_step(&mut self) {
        self.remeasure_at = f32::MIN;
        self.lower_threshold();
        self.touch.begin_step(self.is_touching);
    }

    /// Sets how fast each point may approach, repeats the last substep's impulses, and corrects a share of the overlap.
    #[inline(always)]
    pub fn begin_rest(&mut self, a: &mut State, b: &mut State, last_passes: f32, settings: &Settings) {
        self.role = Role::Rests;
        if !self.is_touching {
            self.expect_landing(a, b, settings);
        }
        let impact_speed = self.impact_speed;
        self.each_point(|point| {
            let gap = point.gap(a.moved, b.moved);
            let row = &mut point.row;
            let approach = row.closing(a.path, b.path);
            // Speculative: it may close its gap in this substep, and no more.
            row.allowed = gap * (1.0 / SUBSTEP) * f32::from(gap > settings.touch());
            if approach > impact_speed {
                row.allowed = UNCHECKED_SPEEDS * approach;
                row.impulse = 0.0;
            }
            if approach * last_passes < -PARTING_SPEED_M * settings.length_unit {
                // Repeating the impulse that has stopped a heavy body would throw it back.
                row.impulse = 0.0;
            }
            row.apply(row.impulse, a, b);
            let excess = -gap - settings.slop * settings.length_unit;
            if excess > 0.0 {
                row.push_apart(settings.correction * min(excess, MAX_CORRECTED_M * settings.length_unit), a, b);
            }
        });
        self.friction.apply(self.friction.impulse, a, b);
    }
}
