//! Keeps joints from adding energy.
//!
//! A light link between heavy bodies can whip round faster than a substep follows, and the impulses that hold it then
//! overshoot and blow the chain apart. So the energy that a solve has added is reckoned, and its impulses are scaled
//! down until that is no more than the work of motors, belts and kinematic bodies.

use super::contacts::Role;
use super::row::Row;
use super::state::State;
use crate::math::max;
use crate::physics::world::World;

/// Impulses that are within this share of adding nothing are left alone, so that a steady swing is not worn down.
const HARMLESS_SHARE: f32 = 0.99;

impl<const N: usize> World<N> {
    pub(super) fn undo_overshoot(&mut self) {
        // Scaled by s, the impulses add the energy s × (overshoot − change) + s² × change / 2.
        let overshoot = self.scale_impulses(1.0);
        let mut change = 0.0;
        self.each_mover(|state, _| change += state.doubled_energy(state.velocity - state.path));
        let share = 2.0 * (1.0 - overshoot / change);
        if share < HARMLESS_SHARE {
            self.scale_impulses(max(share, 0.0));
        }
    }

    /// Scales the impulses of the present solve. Returns their overshoot: the sum of each, times how much faster its
    /// bodies part than the game drives them.
    #[inline(never)]
    fn scale_impulses(&mut self, share: f32) -> f32 {
        let mut overshoot = 0.0;
        self.each_joint(|joint, a, b| joint.each_row(|row, driven| overshoot += row.scale(share, driven, a, b)));
        self.each_solid(|contact, a, b| {
            if contact.role != Role::Unreached {
                contact.each_point(|point| overshoot += point.row.scale(share, 0.0, a, b));
                overshoot += contact.friction.scale(share, contact.friction.allowed, a, b);
            }
        });
        overshoot
    }
}

impl Row {
    #[inline(never)]
    fn scale(&mut self, share: f32, driven: f32, a: &mut State, b: &mut State) -> f32 {
        self.settle_on(self.impulse * share, a, b);
        self.impulse * (driven - self.closing(a.velocity, b.velocity))
    }
}
