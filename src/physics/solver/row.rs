//! One row of the constraint Jacobian: a direction in which two bodies push on each other.
//! Contacts and joints are made of these.

use super::state::State;
use crate::math::Vec2;
use crate::physics::geometry::motion::Motion;

#[derive(Clone, Copy, Default)]
pub struct Row {
    /// The direction in which `a` pushes `b`.
    pub direction: Vec2,
    /// The torque on each body for each unit of impulse.
    pub arm_a: f32,
    pub arm_b: f32,
    /// The effective mass: the impulse that changes the approach speed by 1.
    pub mass: f32,
    /// The impulse so far in this substep, which is the next one's first guess.
    pub impulse: f32,
    /// The approach speed that the solver aims for.
    pub allowed: f32,
}

impl Row {
    /// Aims it along `direction`, through points given from each body's position.
    #[inline(never)]
    pub fn aim(&mut self, a: &State, b: &State, on_a: Vec2, on_b: Vec2, direction: Vec2) {
        self.direction = direction;
        self.arm_a = on_a.cross(direction);
        self.arm_b = on_b.cross(direction);
        self.weigh(a, b);
    }

    /// Aims it at the bodies' turning against each other.
    pub fn aim_around(&mut self, a: &State, b: &State) {
        self.direction = Vec2::ZERO;
        self.arm_a = 1.0;
        self.arm_b = 1.0;
        self.weigh(a, b);
    }

    /// Gram-Schmidt: blends in as much of another row as leaves that one undisturbed, so that one pass solves both.
    pub fn orthogonalise(&mut self, other: &Self, a: &State, b: &State) {
        let share = self.coupling(other, a, b) * other.mass;
        self.direction -= other.direction * share;
        self.arm_a -= other.arm_a * share;
        self.arm_b -= other.arm_b * share;
        self.weigh(a, b);
    }

    #[inline(always)]
    fn weigh(&mut self, a: &State, b: &State) {
        let give = self.coupling(self, a, b);
        self.mass = if give > 0.0 { 1.0 / give } else { 0.0 };
    }

    /// How much a unit impulse here slows the approach on another row.
    #[inline(always)]
    pub fn coupling(&self, other: &Self, a: &State, b: &State) -> f32 {
        (a.inverse_mass + b.inverse_mass) * self.direction.dot(other.direction)
            + a.inverse_inertia * self.arm_a * other.arm_a
            + b.inverse_inertia * self.arm_b * other.arm_b
    }

    /// How much nearer two displacements bring the bodies, or how fast two velocities do.
    #[inline(never)]
    pub fn closing(&self, a: Motion, b: Motion) -> f32 {
        (a.linear - b.linear).dot(self.direction) + self.angular_closing(a, b)
    }

    /// The part of that which comes from turning. The rest is the same for both points of a contact.
    #[inline(always)]
    pub fn angular_closing(&self, a: Motion, b: Motion) -> f32 {
        a.angular * self.arm_a - b.angular * self.arm_b
    }

    /// The further impulse that would bring the approach to what is allowed.
    #[inline(always)]
    pub fn shortfall(&self, a: &State, b: &State) -> f32 {
        (self.closing(a.velocity, b.velocity) - self.allowed) * self.mass
    }

    #[inline(never)]
    pub fn apply(&self, impulse: f32, a: &mut State, b: &mut State) {
        a.velocity = a.velocity - self.response(a, self.arm_a) * impulse;
        b.velocity += self.response(b, self.arm_b) * impulse;
    }

    /// Applies an impulse to the spins alone. A contact pushes the centres once for all of its rows.
    #[inline(always)]
    pub fn apply_angular(&self, impulse: f32, a: &mut State, b: &mut State) {
        a.velocity.angular -= a.inverse_inertia * self.arm_a * impulse;
        b.velocity.angular += b.inverse_inertia * self.arm_b * impulse;
    }

    /// Applies whatever brings this substep's impulse to `total`, and returns how much that was.
    #[inline(always)]
    pub fn settle_on(&mut self, total: f32, a: &mut State, b: &mut State) -> f32 {
        let change = total - self.impulse;
        self.apply(change, a, b);
        self.impulse = total;
        change.abs()
    }

    /// Position correction: moves the bodies apart by `distance`, the lighter one more, without changing their speed.
    #[inline(never)]
    pub fn push_apart(&self, distance: f32, a: &mut State, b: &mut State) {
        a.shift = a.shift - self.response(a, self.arm_a) * (distance * self.mass);
        b.shift += self.response(b, self.arm_b) * (distance * self.mass);
    }

    /// What a unit impulse does to a body's velocity.
    #[inline(always)]
    fn response(&self, body: &State, arm: f32) -> Motion {
        Motion { linear: self.direction * body.inverse_mass, angular: arm * body.inverse_inertia }
    }
}
