//! Sequential impulses (projected Gauss-Seidel), for resting contacts and for impacts alike.
//!
//! Each pass solves the contacts and joints of the bodies that the last one disturbed. So a calm scene is soon done, a
//! blow spreads as far as it is felt, and the work goes where a load is heavy.

use super::contacts::Role;
use super::state::{State, share_impact};
use crate::math::{clamp, max};
use crate::physics::features::Feature;
use crate::physics::world::World;

const MIN_PASSES: u32 = 2;
const MAX_PASSES: u32 = 64;
/// A change of speed that is smaller than this disturbs nothing.
const SETTLED_SPEED_M: f32 = 0.001;
/// The passes end once they have done this much work, in contacts looked at. It bounds what a collapsing pile costs.
const WORK_BUDGET: f32 = 4000.0;
/// A load takes passes in step with how much heavier it is than what bears it, so the budget grows with that.
const LOAD_BUDGET: f32 = 300.0;
const MAX_BUDGET: f32 = 100_000.0;
/// What a contact or joint counts for when it disturbs its bodies, and so their neighbours.
const DISTURBANCE_WORK: usize = 16;

impl<const N: usize> World<N> {
    /// Adds to `work`, which all the impacts of a substep share.
    pub(super) fn solve_velocities(&mut self, work: &mut usize) {
        let settings = self.settings;
        let settled_speed = SETTLED_SPEED_M * settings.length_unit;
        let budget = clamp(LOAD_BUDGET * self.mass_ratio, WORK_BUDGET, MAX_BUDGET);
        for pass in 0..MAX_PASSES {
            let is_restless = |a: &State, b: &State| a.restless_until.max(b.restless_until) >= pass.max(1);
            let mut disturbances = 0;
            let mut disturb_if = |is_changed: bool, a: &mut State, b: &mut State| {
                // Without a branch, which a pile would often mispredict.
                let until = (pass + 1) * u32::from(is_changed);
                a.stay_restless(until);
                b.stay_restless(until);
                disturbances += usize::from(is_changed);
            };

            self.each_joint(|joint, a, b| {
                if is_restless(a, b) {
                    share_impact(a, b, max(a.last_impact, b.last_impact));
                    disturb_if(joint.solve(a, b, SETTLED_SPEED_M, settings.length_unit), a, b);
                }
            });
            self.each_solid(|contact, a, b| {
                if !is_restless(a, b) {
                    return;
                }
                if contact.role == Role::Unreached {
                    contact.begin_impact(a, b, &settings);
                }
                if contact.role == Role::Aside {
                    return;
                }
                let change = contact.solve(a, b);
                disturb_if(change > settled_speed * contact.points[0].row.mass, a, b);
            });

            self.last_passes = pass as f32;
            *work += self.solid.len() + disturbances * DISTURBANCE_WORK;
            if pass + 1 >= MIN_PASSES && (disturbances == 0 || *work as f32 > budget) {
                break;
            }
        }

        if Feature::Joints.is_on() && !self.joints.is_empty() {
            self.undo_overshoot();
        }
        let clock = self.clock;
        self.each_solid(|contact, a, b| match core::mem::take(&mut contact.role) {
            Role::Unreached => {}
            Role::Rests => contact.note_landing(clock),
            role => contact.leave_impact(role, a, b, clock),
        });
    }
}
