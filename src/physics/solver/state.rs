//! The solver's copy of a body: read from it as a step begins, and written back as the step ends.

use super::walls::Give;
use crate::math::{Vec2, max, min, sqrt};
use crate::physics::body::{ANGLE_WRAP, Body};
use crate::physics::features::Feature;
use crate::physics::geometry::motion::Motion;
use crate::physics::settings::{STEP, SUBSTEP, SUBSTEPS, Settings};
use core::mem::replace;

/// For a body's centre and its surface together.
const MAX_SPEED_M: f32 = 5000.0;

/// A body during a step. Its pose `time` into a substep is `start + moved + shift + path × time`.
#[derive(Clone, Copy, Default)]
#[repr(C)] // Keeps what the passes read side by side, at offsets that are short to encode.
pub struct State {
    pub velocity: Motion,
    /// Its inverse mass and inertia: zero unless it is dynamic.
    pub mobility: Motion,
    /// The last pass that must look at its contacts and joints, since its velocity has changed.
    pub restless_until: u32,
    /// The square root of its static friction, so that a product of two is their geometric mean.
    pub root_friction: f32,
    pub restitution: f32,

    /// How it has moved in this step's finished substeps. Kept apart from `start`, this stays precise far out.
    pub moved: Motion,
    /// What this substep moves it by besides its velocity.
    pub shift: Motion,
    /// Its velocity before the present solve.
    pub path: Motion,
    /// The distance that any point of its core may have covered in the finished substeps.
    pub travel: f32,
    /// How far its core reaches from its position. A circle's spin moves no point of its core.
    pub reach: f32,
    /// Away from a wall that has held it in this substep, or zero.
    pub support: Vec2,

    /// Seconds into the substep of its last impact, and of its next.
    pub last_impact: f32,
    pub next_impact: f32,
    /// The furthest that its path takes it in this substep.
    pub path_extent: f32,
    /// The `travel` at which it may leave its box.
    pub box_limit: f32,

    /// Its pose as the step began.
    pub start: Motion,
    /// What each substep adds to its velocity.
    pub acceleration: Motion,
    /// A kinematic body's velocity in the step before.
    last_velocity: Vec2,
    /// For how many steps another blow from a kinematic body counts as a pinch.
    pub pinch_steps: u8,
    /// Counts only if it is not dynamic.
    pub wall_give: Give,
    /// Whether its path has changed since its impacts were looked for.
    pub has_new_path: bool,
    /// Whether it is in the world, switched on, and free of bad numbers.
    pub is_in_play: bool,
}

impl State {
    #[inline(never)]
    pub fn load(&mut self, body: &mut Body, settings: &Settings) {
        body.limit_speed(MAX_SPEED_M * settings.length_unit);
        if body.angle.abs() > ANGLE_WRAP {
            body.angle -= ANGLE_WRAP.copysign(body.angle);
        }
        self.start = body.pose();
        self.moved = Motion::ZERO;
        self.travel = 0.0;
        self.box_limit = f32::MIN;
        self.reach = body.reach;
        self.velocity = Motion::new(body.velocity, body.spin);
        self.mobility = body.mobility();
        self.root_friction = sqrt(body.static_friction);
        if Feature::Bounces.is_on() {
            self.restitution = body.restitution;
        }
        self.acceleration = body.acceleration(settings.gravity) * SUBSTEP;
        if Feature::Kinematics.is_on() {
            self.wall_give = Give::Fixed;
            self.pinch_steps = self.pinch_steps.saturating_sub(1);
        }
        if body.is_kinematic() {
            let change = body.velocity - replace(&mut self.last_velocity, body.velocity);
            self.ramp_up(change, settings.gravity);
            self.wall_give = if self.velocity.is_zero() { Give::Still } else { Give::Moving };
        }
        self.path = self.velocity;
        self.is_in_play = body.is_in_play();
        if !self.is_in_play {
            self.freeze();
        }
    }

    /// A lift's speed changes once a step, and each jolt would slide its riders a little.
    /// So a gentle change becomes a ramp through the step, which covers the same distance.
    fn ramp_up(&mut self, change: Vec2, gravity: Vec2) {
        if change.length() < gravity.length() * STEP {
            self.acceleration = Motion::new(change / SUBSTEPS as f32, 0.0);
            self.velocity -= self.acceleration * ((SUBSTEPS + 1) as f32 / 2.0);
        }
    }

    pub fn store(&self, body: &mut Body) {
        body.last_move = self.moved;
        body.position += self.moved.linear();
        body.angle += self.moved.angular();
        if self.is_dynamic() {
            body.velocity = self.velocity.linear();
            body.spin = self.velocity.angular();
        }
        if Feature::Forces.is_on() {
            body.force = Motion::ZERO;
        }
    }

    /// Semi-implicit Euler: the velocity changes first, and the body moves by what the solver makes of that.
    #[inline(always)]
    pub fn accelerate(&mut self, body: &Body) {
        self.velocity += self.acceleration;
        if Feature::Damping.is_on() && self.is_dynamic() {
            self.damp(body.linear_damping, body.angular_damping);
        }
        self.path = self.velocity;
        self.restless_until = u32::from(self.is_dynamic());
    }

    /// By these rates a second, for one substep.
    #[inline(always)]
    pub fn damp(&mut self, linear: f32, angular: f32) {
        let velocity = self.velocity;
        self.velocity =
            Motion::new(velocity.linear() / (1.0 + linear * SUBSTEP), velocity.angular() / (1.0 + angular * SUBSTEP));
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        self.moved = self.moved_by(SUBSTEP);
        self.travel += replace(&mut self.path_extent, 0.0);
        self.shift = Motion::ZERO;
        self.support = Vec2::ZERO;
        self.last_impact = 0.0;
        self.next_impact = 0.0;
    }

    /// Holds it where it is for the rest of the step.
    #[inline(never)]
    pub fn freeze(&mut self) {
        self.mobility = Motion::ZERO;
        self.velocity = Motion::ZERO;
        self.acceleration = Motion::ZERO;
        self.path = Motion::ZERO;
        self.shift = Motion::ZERO;
    }

    #[inline(always)]
    pub fn is_dynamic(&self) -> bool {
        self.inverse_mass() > 0.0
    }

    #[inline(always)]
    pub fn inverse_mass(&self) -> f32 {
        self.mobility.linear().x
    }

    #[inline(always)]
    pub fn inverse_inertia(&self) -> f32 {
        self.mobility.angular()
    }

    /// How it will have moved since the step began, `time` seconds into this substep.
    #[inline(always)]
    pub fn moved_by(&self, time: f32) -> Motion {
        self.moved + self.shift + self.path * time
    }

    /// Its pose then, from a point that is near it, which keeps all the precision far from the world's origin.
    #[inline(always)]
    pub fn pose_from(&self, origin: Vec2, time: f32) -> Motion {
        self.start - Motion::new(origin, 0.0) + self.moved_by(time)
    }

    /// Twice the kinetic energy that it would have at this velocity.
    pub fn doubled_energy(&self, velocity: Motion) -> f32 {
        let (linear, angular) = (velocity.linear(), velocity.angular());
        let part = |square: f32, inverse_mass: f32| if inverse_mass > 0.0 { square / inverse_mass } else { 0.0 };
        part(linear.dot(linear), self.inverse_mass()) + part(angular * angular, self.inverse_inertia())
    }

    #[inline(always)]
    pub fn stay_restless(&mut self, until: u32) {
        self.restless_until = self.restless_until.max(until * u32::from(self.is_dynamic()));
    }

    #[inline(never)]
    fn reach_impact(&mut self, time: f32) {
        if self.is_dynamic() {
            self.last_impact = max(self.last_impact, min(time, self.next_impact));
        }
    }

    #[inline(always)]
    pub fn static_friction(&self, other: &Self) -> f32 {
        self.root_friction * other.root_friction
    }

    /// The most that spin adds to the speed of a point on either core.
    #[inline(always)]
    fn turning_speed(&self, other: &Self) -> f32 {
        self.path.angular().abs() * self.reach + other.path.angular().abs() * other.reach
    }

    /// The fastest that any points of the two cores close along a direction from this one to the other.
    #[inline(always)]
    pub fn approach_along(&self, direction: Vec2, other: &Self) -> f32 {
        (self.path - other.path).linear().dot(direction) + self.turning_speed(other)
    }

    /// How much of their two speeds does not count, since they go the same way.
    #[inline(always)]
    pub fn shared_speed(&self, other: &Self) -> f32 {
        self.path.linear().length() + other.path.linear().length() - (self.path - other.path).linear().length()
    }

    /// The fastest that any points of the two cores pass each other.
    #[inline(always)]
    pub fn speed_against(&self, other: &Self) -> f32 {
        (self.path - other.path).linear().length() + self.turning_speed(other)
    }
}

/// Lets two bodies' paths bend `time` into the substep: but neither's before its last impact, nor after its next.
#[inline(always)]
pub fn share_impact(a: &mut State, b: &mut State, time: f32) {
    a.reach_impact(time);
    b.reach_impact(time);
}
