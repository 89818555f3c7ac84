//! One direction in which two bodies push on each other. Contacts and joints are made of these.

use super::Body;
use super::body::Motion;
use crate::math::Vec2;

#[derive(Clone, Copy, Default)]
pub struct Row {
    /// The unit direction in which the first body pushes the second.
    pub direction: Vec2,
    /// The torque on each body for each unit of impulse.
    arm_a: f32,
    arm_b: f32,
    /// The impulse that changes the approach speed by 1.
    pub mass: f32,
    /// The impulse of this substep, which is the next one's first guess.
    pub impulse: f32,
    /// The approach speed that the solver aims for.
    pub allowed: f32,
    /// At a contact's point, between the surfaces; negative if they overlap.
    pub gap: f32,
}

impl Row {
    /// Aims it along `direction`, through points given from each body's position.
    pub fn aim(&mut self, a: &Body, b: &Body, on_a: Vec2, on_b: Vec2, direction: Vec2) {
        self.direction = direction;
        (self.arm_a, self.arm_b) = (on_a.cross(direction), on_b.cross(direction));
        self.mass = 1.0 / self.coupling(self, a, b);
    }

    /// How much a unit impulse here slows the approach on a parallel row.
    #[inline(always)]
    pub fn coupling(&self, other: &Self, a: &Body, b: &Body) -> f32 {
        (a.inverse_mass + a.inverse_inertia * self.arm_a * other.arm_a)
            + (b.inverse_mass + b.inverse_inertia * self.arm_b * other.arm_b)
    }

    /// How much nearer two motions bring the bodies.
    #[inline(always)]
    pub fn closing(&self, a: Motion, b: Motion) -> f32 {
        (a.linear - b.linear).dot(self.direction) + a.angular * self.arm_a - b.angular * self.arm_b
    }

    /// The speed at which the bodies approach.
    #[inline(always)]
    pub fn approach(&self, a: &Body, b: &Body) -> f32 {
        let velocity = |body: &Body| Motion { linear: body.velocity, angular: body.spin };
        self.closing(velocity(a), velocity(b))
    }

    /// The further impulse that would bring the approach to what is allowed.
    #[inline(always)]
    pub fn shortfall(&self, a: &Body, b: &Body) -> f32 {
        (self.approach(a, b) - self.allowed) * self.mass
    }

    #[inline(always)]
    pub fn apply(&self, impulse: f32, a: &mut Body, b: &mut Body) {
        a.velocity -= self.direction * a.inverse_mass * impulse;
        a.spin -= self.arm_a * a.inverse_inertia * impulse;
        b.velocity += self.direction * b.inverse_mass * impulse;
        b.spin += self.arm_b * b.inverse_inertia * impulse;
    }

    /// Applies whatever brings this substep's impulse to `total`.
    #[inline(always)]
    pub fn settle_on(&mut self, total: f32, a: &mut Body, b: &mut Body) {
        self.apply(total - self.impulse, a, b);
        self.impulse = total;
    }

    /// Moves the bodies `distance` apart, the lighter one more, without changing their speed.
    #[inline(always)]
    pub fn shift_apart(&self, distance: f32, a: &mut Body, b: &mut Body) {
        let push = distance * self.mass;
        a.shift.linear -= self.direction * a.inverse_mass * push;
        a.shift.angular -= self.arm_a * a.inverse_inertia * push;
        b.shift.linear += self.direction * b.inverse_mass * push;
        b.shift.angular += self.arm_b * b.inverse_inertia * push;
    }
}
