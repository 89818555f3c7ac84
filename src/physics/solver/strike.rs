//! A contact's part in an impact: the speeds that its points aim for there, and what it reports afterwards.

use super::bounce::rebound;
use super::contacts::{Contact, Role, UNCHECKED_SPEEDS};
use super::state::{State, share_impact};
use crate::math::{max, vec2};
use crate::physics::features::Feature;
use crate::physics::settings::{SUBSTEP, Settings};
use core::mem::swap;

impl Contact {
    /// Sets how fast each point may approach, once an impact has reached either body.
    #[inline(never)]
    pub fn begin_impact(&mut self, a: &mut State, b: &mut State, settings: &Settings) {
        let time = max(a.last_impact, b.last_impact);
        self.swap_impulses();
        let (impact_speed, is_bouncy) = (self.impact_speed, self.is_bouncy());
        // Dull hits that are only a seam apart are one. In turn, they would rock a plank that lands flat.
        let at_once = if is_bouncy { settings.touch() } else { settings.seam() };
        let mut is_hitting = false;
        let mut fastest = 0.0;
        self.each_point(|point| {
            let gap = point.gap(a.moved_by(time), b.moved_by(time));
            let row = &mut point.row;
            let approach = row.closing(a.path, b.path);
            let is_open = gap > settings.touch();
            row.allowed = if is_open { gap * (1.0 / SUBSTEP) } else { 0.0 };
            // A point that does not arrive in this substep says nothing of how hard they hit.
            if approach > row.allowed {
                fastest = max(approach, fastest);
            }
            if approach > impact_speed {
                is_hitting |= !is_open;
                row.allowed = if gap > at_once {
                    UNCHECKED_SPEEDS * approach
                } else if is_bouncy {
                    -rebound(row, a, b, time)
                } else {
                    0.0
                };
            } else {
                // Stopping a parting point dead, against a bounce elsewhere, would add energy.
                row.allowed += approach.abs();
            }
        });
        self.touch.expect(fastest);
        // A bouncy pair that only touches waits for its own round, so that a blow travels down Newton's cradle.
        self.role = if is_bouncy && !is_hitting { Role::Aside } else { Role::Struck };
        if self.role == Role::Struck {
            share_impact(a, b, time);
            self.raise_threshold(fastest, a.restitution_with(b), settings);
        }
    }

    /// Reports its part in an impact, and goes back to rest.
    pub fn leave_impact(&mut self, role: Role, a: &mut State, b: &mut State, clock: f32) {
        if self.is_bouncy() && role == Role::Struck {
            self.solve_friction(a, b);
            self.touch.is_bounce = true;
            if a.is_moving_wall() {
                let arm = vec2(self.friction.arm_a(), self.points[0].row.arm_a());
                b.limit_pinch(a.velocity.extent(arm.length()));
            }
        }
        // A body that is driven at a wall stops anew in each step, but that is one touch.
        let is_news = self.is_bouncy() || self.touch.is_hit || !self.is_touching;
        if is_news && self.normal_impulse() > 0.0 {
            self.note_hit(clock + max(a.last_impact, b.last_impact));
        }
        self.forget_impulses();
        self.swap_impulses();
    }

    /// An impact starts from no impulse, and leaves the resting ones as they were.
    #[inline(never)]
    fn swap_impulses(&mut self) {
        swap(&mut self.points[0].row.impulse, &mut self.spare_impulses[0]);
        if Feature::Edges.is_on() {
            swap(&mut self.points[1].row.impulse, &mut self.spare_impulses[1]);
        }
        swap(&mut self.friction.impulse, &mut self.spare_impulses[2]);
    }
}
