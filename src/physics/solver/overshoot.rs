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
        let mut overshoot = 0.0;
        self.each_row(|row, driven, a, b| overshoot += row.impulse * (driven - row.closing(a.velocity, b.velocity)));
        let mut change = 0.0;
        self.each_mover(|state, _| change += state.doubled_energy(state.velocity - state.path));
        let share = 2.0 * (1.0 - overshoot / change);
        if share < HARMLESS_SHARE {
            self.each_row(|row, _, a, b| _ = row.settle_on(row.impulse * max(share, 0.0), a, b));
        }
    }

    /// Visits each row that has a part in the present solve, with the approach speed that the game drives it at.
    fn each_row(&mut self, mut visit: impl FnMut(&mut Row, f32, &mut State, &mut State)) {
        self.each_joint(|joint, a, b| joint.each_row(|row, driven| visit(row, driven, a, b)));
        self.each_solid(|contact, a, b| {
            if contact.role != Role::Unreached {
                contact.each_point(|point| visit(&mut point.row, 0.0, a, b));
                let belt_speed = contact.friction.allowed;
                visit(&mut contact.friction, belt_speed, a, b);
            }
        });
    }
}
