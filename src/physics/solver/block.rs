//! One pass over one contact: a block solver for its two points, which keeps a box from rocking, then Coulomb friction.

use super::contacts::{Contact, ContactPoint, Role};
use super::state::State;
use crate::math::{max, min};

/// Two points that act as one, as on a body that cannot turn, would otherwise divide by zero.
const MIN_INDEPENDENCE: f32 = 1e-3;

impl Contact {
    /// Brings the approach down to what is allowed, and grips. Returns how much impulse that took.
    #[inline(always)]
    pub fn solve(&mut self, a: &mut State, b: &mut State) -> f32 {
        let has_two_points = self.has_two_points();
        let [ContactPoint { row: first, .. }, ContactPoint { row: second, .. }] = &mut self.points;

        let mut short_1 = first.shortfall(a, b);
        let mut change = 0.0;
        if has_two_points {
            // Work out what the first point will take when both are solved, and give the second the rest.
            let short_2 = second.shortfall(a, b);
            let coupling = first.coupling(second, a, b);
            let (share_1, share_2) = (coupling * first.mass, coupling * second.mass);
            let gain = 1.0 / max(1.0 - share_1 * share_2, MIN_INDEPENDENCE);
            let push_1 = max((short_1 - share_1 * short_2) * gain, -first.impulse);
            let push_2 = max(short_2 - share_2 * push_1, -second.impulse);
            change = second.settle_on(second.impulse + push_2, a, b);
            short_1 -= share_1 * push_2;
        }
        change += first.settle_on(positive_part(first.impulse + short_1), a, b);

        // Friction that was solved together with a rebound could add energy, so that comes once, afterwards.
        if !(self.is_bouncy() && self.role == Role::Struck) {
            change += self.solve_friction(a, b);
        }
        change
    }

    /// Friction holds if the static limit is enough, or else drags at the dynamic one.
    #[inline(always)]
    pub fn solve_friction(&mut self, a: &mut State, b: &mut State) -> f32 {
        let pressure = self.normal_impulse();
        let mut total = self.friction.impulse + self.friction.shortfall(a, b);
        if total.abs() > a.static_friction(b) * pressure {
            total = min(total.abs(), self.drag * pressure).copysign(total);
        }
        self.friction.settle_on(total, a, b)
    }
}

/// The value, or 0 if it is negative. Without a branch, which a pile would often mispredict.
#[inline(always)]
pub fn positive_part(value: f32) -> f32 {
    (value + value.abs()) * 0.5
}
