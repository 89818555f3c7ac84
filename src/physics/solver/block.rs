//! One pass over one contact: a block solver for its two points, which keeps a box from rocking, then Coulomb friction.
//!
//! A pile spends its time here. So each row changes only the spins, and the bodies' centres get one push at the end.

use super::contacts::{Contact, ContactPoint, Role};
use super::row::Row;
use super::state::State;
use crate::math::{Vec2, max, min, vec2};

/// Two points that act as one, as on a body that cannot turn, would otherwise divide by zero.
const MIN_INDEPENDENCE: f32 = 1e-3;

impl Contact {
    /// Brings the approach down to what is allowed, and grips. Returns how much impulse that took.
    #[inline(always)]
    pub fn solve(&mut self, a: &mut State, b: &mut State) -> f32 {
        let Vec2 { x: approach, y: slip } = (a.velocity.linear - b.velocity.linear).unrotate(self.normal());
        let has_two_points = self.has_two_points();
        let [ContactPoint { row: first, .. }, ContactPoint { row: second, .. }] = &mut self.points;

        let mut short_1 = first.shortfall_at(approach, a, b);
        let mut push_2 = 0.0;
        if has_two_points {
            // Work out what the first point will take when both are solved, and give the second the rest.
            let short_2 = second.shortfall_at(approach, a, b);
            let coupling = first.coupling(second, a, b);
            let (share_1, share_2) = (coupling * first.mass, coupling * second.mass);
            let gain = 1.0 / max(1.0 - share_1 * share_2, MIN_INDEPENDENCE);
            let push_1 = max((short_1 - share_1 * short_2) * gain, -first.impulse);
            push_2 = second.add_impulse(max(short_2 - share_2 * push_1, -second.impulse), a, b);
            short_1 -= share_1 * push_2;
        }
        let push_1 = first.add_impulse(positive_part(first.impulse + short_1) - first.impulse, a, b);

        // Friction that was solved together with a rebound could add energy, so that comes once, afterwards.
        let mut grip = 0.0;
        if !(self.is_bouncy() && self.role == Role::Struck) {
            grip = self.grip(slip, a, b);
        }
        self.push_centres(vec2(push_1 + push_2, grip), a, b);
        push_1.abs() + push_2.abs() + grip.abs()
    }

    /// Friction holds if the static limit is enough, or else drags at the dynamic one.
    #[inline(always)]
    fn grip(&mut self, slip: f32, a: &mut State, b: &mut State) -> f32 {
        let pressure = self.normal_impulse();
        let mut total = self.friction.impulse + self.friction.shortfall_at(slip, a, b);
        if total.abs() > a.static_friction(b) * pressure {
            total = min(total.abs(), self.drag * pressure).copysign(total);
        }
        self.friction.add_impulse(total - self.friction.impulse, a, b)
    }

    /// Friction alone, after a bounce.
    pub fn solve_friction(&mut self, a: &mut State, b: &mut State) {
        let slip = self.normal().cross(a.velocity.linear - b.velocity.linear);
        let grip = self.grip(slip, a, b);
        self.push_centres(vec2(0.0, grip), a, b);
    }

    /// By an impulse along the normal and across it.
    #[inline(always)]
    pub fn push_centres(&self, impulse: Vec2, a: &mut State, b: &mut State) {
        let impulse = impulse.rotate(self.normal());
        a.velocity.linear -= impulse * a.inverse_mass;
        b.velocity.linear += impulse * b.inverse_mass;
    }
}

impl Row {
    /// Its shortfall when the bodies' centres approach at this speed.
    #[inline(always)]
    fn shortfall_at(&self, approach: f32, a: &State, b: &State) -> f32 {
        (approach - self.allowed + self.angular_closing(a.velocity, b.velocity)) * self.mass
    }

    /// Adds an impulse, applies it to the spins alone, and passes it on.
    #[inline(always)]
    fn add_impulse(&mut self, impulse: f32, a: &mut State, b: &mut State) -> f32 {
        self.impulse += impulse;
        self.apply_angular(impulse, a, b);
        impulse
    }
}

/// The value, or 0 if it is negative. Without a branch, which a pile would often mispredict.
#[inline(always)]
pub fn positive_part(value: f32) -> f32 {
    (value + value.abs()) * 0.5
}
