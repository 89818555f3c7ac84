//! One direction in which two bodies push on each other. Contacts and joints are made of these.

use super::*;

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub direction: Vec2, // The unit direction in which the first body pushes the second.
    /// The torque on each body for each unit of impulse.
    arm_a: f32,
    arm_b: f32,
    pub mass: f32,    // The impulse that changes the approach speed by 1.
    pub impulse: f32, // The impulse of this substep, which is the next one's first guess.
    pub allowed: f32, // The approach speed that the solver aims for.
    pub gap: f32,     // At a contact's point, between the surfaces; negative if they overlap.
}

impl Row {
    /// Aims it along `direction`, through points given from each body's position.
    pub fn aim(&mut self, a: &Body, b: &Body, on_a: Vec2, on_b: Vec2, direction: Vec2) {
        self.direction = direction;
        (self.arm_a, self.arm_b) = (on_a.cross(direction), on_b.cross(direction));
        self.weigh(a, b);
    }

    /// Aims it at the bodies' turning against each other.
    pub fn aim_around(&mut self, a: &Body, b: &Body) {
        (self.direction, self.arm_a, self.arm_b) = (Vec2::ZERO, 1.0, 1.0);
        self.weigh(a, b);
    }

    /// Blends in as much of another row as leaves that undisturbed, so that solving the two in turn solves both.
    pub fn part_from(&mut self, other: &Self, a: &Body, b: &Body) {
        let share = self.coupling(other, a, b) * other.mass;
        self.direction -= other.direction * share;
        (self.arm_a, self.arm_b) = (self.arm_a - other.arm_a * share, self.arm_b - other.arm_b * share);
        self.weigh(a, b);
    }

    #[inline(always)]
    fn weigh(&mut self, a: &Body, b: &Body) {
        let give = self.coupling(self, a, b);
        self.mass = if give > 0.0 { 1.0 / give } else { 0.0 };
    }

    /// How much a unit impulse here slows the approach on another row.
    #[inline(always)]
    pub fn coupling(&self, other: &Self, a: &Body, b: &Body) -> f32 {
        (a.inverse_mass + b.inverse_mass) * self.direction.dot(other.direction)
            + a.inverse_inertia * self.arm_a * other.arm_a
            + b.inverse_inertia * self.arm_b * other.arm_b
    }

    /// How much nearer two motions bring the bodies.
    #[inline(always)]
    pub fn closing(&self, a: Motion, b: Motion) -> f32 {
        (a.linear - b.linear).dot(self.direction) + a.angular * self.arm_a - b.angular * self.arm_b
    }

    /// The speed at which the bodies approach.
    #[inline(never)]
    pub fn approach(&self, a: &Body, b: &Body) -> f32 {
        self.closing(a.pace(), b.pace())
    }

    /// The further impulse that would bring the approach to what is allowed.
    #[inline(always)]
    pub fn shortfall(&self, a: &Body, b: &Body) -> f32 {
        (self.closing(a.pace(), b.pace()) - self.allowed) * self.mass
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

    /// Moves the bodies to close a share of `gap`, the lighter one more, without changing their speed.
    pub fn correct(&self, gap: f32, a: &mut Body, b: &mut Body, settings: &Settings) {
        let distance = settings.correction * min(gap.abs(), MAX_CORRECTED_M * settings.length_unit).copysign(gap);
        self.shift(a, self.arm_a, distance, settings);
        self.shift(b, self.arm_b, -distance, settings);
    }

    fn shift(&self, body: &mut Body, arm: f32, distance: f32, settings: &Settings) {
        let linear = body.shift.linear + self.direction * (body.inverse_mass * self.mass * distance);
        let angular = body.shift.angular + arm * (body.inverse_inertia * self.mass * distance);
        // However many push on it, it must not jump past a wall that it is not yet near.
        let share = min(MARGIN_M * settings.length_unit / body.extent_of(linear, angular), 1.0);
        body.shift = Motion { linear: linear * share, angular: angular * share };
    }
}
