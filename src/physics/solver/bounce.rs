//! Newton's law of restitution, and the thresholds that keep bounces from going on for ever.
//!
//! A crowd of lossy bodies would bounce infinitely often in a finite time, which is inelastic collapse. So an approach
//! below a threshold does not bounce, and each bounce raises its contact's threshold for a while.

use super::contacts::{Contact, Response};
use super::row::Row;
use super::state::State;
use crate::math::{clamp, max, min, sqrt};
use crate::physics::body::Body;
use crate::physics::features::Feature;
use crate::physics::settings::{SUBSTEP, Settings};

/// Of a body that closes fast on a wall, every point is swept that has this share of its speed.
const SWEPT_SHARE: f32 = 0.05;
/// Nothing bounces that is slower than a fall of this many seconds, so that piles come to rest.
const BOUNCE_FALL_SECONDS: f32 = 0.1;
/// The share of that threshold left for a hit square to gravity, such as a roll into a wall.
const SIDEWAYS_BOUNCE_SHARE: f32 = 0.2;
/// The threshold without gravity.
const MIN_BOUNCE_SPEED_M: f32 = 0.005;
/// A bounce that keeps nothing raises its contact's threshold by this share of its speed, and by this many times itself.
/// So a second bounce is hardly hindered, and a long run of them soon ends.
const RAISE_SHARE: f32 = 0.125;
const RAISE_GROWTH: f32 = 4.0;
/// The most that a perfectly elastic bounce raises a contact's threshold by.
const MAX_ELASTIC_RAISE_M: f32 = 0.05;
/// The share of a raised threshold that is left after a step.
const RAISED_THRESHOLD_KEPT: f32 = 0.8;
/// A second blow from a kinematic body within this many steps is a pinch.
const PINCH_STEPS: u8 = 15;
/// A pinch speeds a body up to no more than this many times the kinematic one's speed.
const PINCH_SPEEDS: f32 = 3.0;

/// The speed at which a point must part after a hit, `time` into the substep.
#[inline(always)]
pub fn rebound(row: &Row, a: &State, b: &State, time: f32) -> f32 {
    // A substep moves at its midpoint's velocity, but a bounce must reflect that of its moment.
    let early = (a.acceleration - b.acceleration).linear().dot(row.direction()) * (0.5 - time / SUBSTEP);
    a.restitution_with(b) * (row.closing(a.path, b.path) - early) - early
}

impl Contact {
    #[inline(always)]
    pub fn is_bouncy(&self) -> bool {
        Feature::Bounces.is_on() && self.response == Response::Bouncy
    }

    /// For two bodies of which no point closes faster than `approach`.
    #[inline(always)]
    pub(super) fn choose_impact_speed(&mut self, a: &Body, b: &Body, approach: f32, settings: &Settings) {
        self.impact_speed = settings.fast_speed();
        let has_several_points = Feature::Edges.is_on() && b.reach > 0.0;
        if has_several_points && a.is_wall() && approach > self.impact_speed {
            // The slower points must be swept too, or one would be stopped alone, before the hit that it is part of.
            // Between loose bodies, that would nearly double what a shot into a pile costs.
            self.impact_speed = min(SWEPT_SHARE * approach, self.impact_speed);
        }
        self.response = Response::Dull;
        if a.is_sensor() || b.is_sensor() {
            self.response = Response::Sensor;
            self.impact_speed = 0.0;
        } else if Feature::Bounces.is_on() && a.restitution > 0.0 && b.restitution > 0.0 {
            self.response = Response::Bouncy;
            let gravity = settings.gravity * max(a.gravity_share().abs(), b.gravity_share().abs());
            let pull = max(gravity.dot(self.normal()).abs(), gravity.length() * SIDEWAYS_BOUNCE_SHARE);
            let threshold = pull * BOUNCE_FALL_SECONDS + MIN_BOUNCE_SPEED_M * settings.length_unit;
            self.impact_speed = clamp(threshold, self.raised_threshold, self.impact_speed);
        }
    }

    /// After a hit at this speed.
    #[inline(always)]
    pub(super) fn raise_threshold(&mut self, speed: f32, restitution: f32, settings: &Settings) {
        if self.is_bouncy() {
            let lossy_raise = (RAISE_SHARE * speed + RAISE_GROWTH * self.raised_threshold) * (1.0 - restitution);
            self.raised_threshold += lossy_raise + min(speed / 4.0, MAX_ELASTIC_RAISE_M * settings.length_unit);
        }
    }

    /// Once a step.
    #[inline(always)]
    pub(super) fn lower_threshold(&mut self) {
        if Feature::Bounces.is_on() {
            self.raised_threshold *= RAISED_THRESHOLD_KEPT;
        }
    }
}

impl State {
    #[inline(always)]
    pub(super) fn restitution_with(&self, other: &Self) -> f32 {
        min(self.restitution, other.restitution)
    }

    /// Between a paddle and a wall, each bounce would add speed and bring the next one sooner.
    pub(super) fn limit_pinch(&mut self, paddle_speed: f32) {
        let fastest = PINCH_SPEEDS * paddle_speed;
        let most = max(self.doubled_energy(self.path), fastest * fastest / self.inverse_mass());
        let share = sqrt(most / self.doubled_energy(self.velocity));
        if self.pinch_steps > 0 && share < 1.0 {
            self.velocity = self.velocity * share;
        }
        self.pinch_steps = PINCH_STEPS;
    }
}
