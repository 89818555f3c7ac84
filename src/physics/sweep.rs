//! Impacts: fast pairs are followed through the substep to the moment they touch, and bounced.
//!
//! It goes in rounds. Each bounces the pairs whose impact is the soonest for both of their bodies,
//! so a chain of hits runs in order while unrelated ones share a round. Nothing moves yet: a
//! bounced body gets the shift that puts its new path through the point of impact.

use super::contact::Contact;
use super::{Body, MARGIN_M, SUBSTEP, Settings, TOUCH_M, World};
use crate::math::{max, min};

/// A body with impacts left after this many rounds waits at the next until the substep ends.
const MAX_ROUNDS: u32 = 32;
/// A pair that is still closing in after this many advances carries on in the next round.
const MAX_ADVANCES: u32 = 24;

/// How far the sweep has taken a dynamic body.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// Seconds into the substep of its last impact.
    time: f32,
    /// How long before the substep's end its soonest impact comes; zero if it has none.
    lead: f32,
    /// The round in which its present path is, or was, first looked at.
    round: u32,
}

impl<const N: usize> World<N> {
    pub(super) fn sweep_impacts(&mut self) {
        let settings = self.settings;
        for round in 0..MAX_ROUNDS {
            let mut pairs_are_stale = false;
            self.each_body(|body| {
                body.sweep.lead = 0.0;
                pairs_are_stale |= body.outruns_bounds();
            });
            if pairs_are_stale {
                self.find_pairs();
            }

            let mut any_impact = false;
            self.each_contact(|contact, a, b| {
                if a.sweep.round == round || b.sweep.round == round {
                    contact.impact_time = contact.find_impact(a, b, &settings);
                }
                let lead = SUBSTEP - contact.impact_time;
                if lead > 0.0 {
                    any_impact = true;
                    a.sweep.lead = max(a.sweep.lead, lead);
                    b.sweep.lead = max(b.sweep.lead, lead);
                }
            });
            if !any_impact {
                return;
            }
            if round + 1 == MAX_ROUNDS {
                return self.each_body(Body::wait_at_next_impact);
            }

            self.each_contact(|contact, a, b| {
                let lead = SUBSTEP - contact.impact_time;
                if lead > 0.0 && a.is_due(lead, round) && b.is_due(lead, round) {
                    contact.bounce(a, b, round, &settings);
                }
            });
        }
    }
}

impl Body {
    fn is_due(&self, lead: f32, round: u32) -> bool {
        !self.is_dynamic() || (self.sweep.lead == lead && self.sweep.round <= round)
    }

    /// Slides its path by `time` seconds of its velocity.
    fn shift_along_path(&mut self, time: f32) {
        if self.is_dynamic() {
            self.shift = self.motion_by(time);
        }
    }

    fn wait_at_next_impact(&mut self) {
        self.shift_along_path(-self.sweep.lead);
    }
}

impl Contact {
    /// When in the substep the bodies next hit; `SUBSTEP` or later if they do not.
    #[inline(always)]
    fn find_impact(&mut self, a: &Body, b: &Body, settings: &Settings) -> f32 {
        let turning = a.spin.abs() * a.reach + b.spin.abs() * b.reach;
        let speed = (a.velocity - b.velocity).length() + turning;
        let start = max(a.sweep.time, b.sweep.time);
        let is_sensor = a.is_sensor() || b.is_sensor();
        let out_of_reach = speed * SUBSTEP < self.clearance && start == 0.0;
        if out_of_reach
            || if is_sensor { self.touch.is_touching } else { speed <= self.impact_speed }
        {
            return SUBSTEP;
        }
        self.advance_to_impact(a, b, start, turning, settings)
    }

    /// Conservative advancement: they cannot meet before the gap closes at their fastest approach.
    fn advance_to_impact(
        &mut self,
        a: &Body,
        b: &Body,
        mut time: f32,
        turning: f32,
        settings: &Settings,
    ) -> f32 {
        let touch = TOUCH_M * settings.length_unit;
        for _ in 0..MAX_ADVANCES {
            self.measure(a, b, time, settings);
            // That measure was of another moment than the next substep's start.
            let gap = core::mem::replace(&mut self.clearance, f32::MIN);
            let hits = self.points[..self.point_count]
                .iter()
                .any(|point| point.gap <= touch && point.row.approach(a, b) > self.impact_speed);
            if hits || (gap <= touch && (a.is_sensor() || b.is_sensor())) {
                break;
            }
            let approach = (a.velocity - b.velocity).dot(self.normal()) + turning;
            if approach <= self.impact_speed {
                return SUBSTEP;
            }
            // Touching without hitting: look again a little further on.
            time += if gap > touch { gap } else { MARGIN_M * settings.length_unit } / approach;
            if time >= SUBSTEP {
                break;
            }
        }
        time
    }

    /// Stops the approach, gives back the restitution's share of that impulse, then rubs.
    fn bounce(&mut self, a: &mut Body, b: &mut Body, round: u32, settings: &Settings) {
        let time = self.impact_time;
        a.shift_along_path(time);
        b.shift_along_path(time);

        // A substep moves at its midpoint's velocity, but a bounce must reflect that of its moment.
        let falling = f32::from(a.is_dynamic()) - f32::from(b.is_dynamic());
        let early = falling * settings.gravity.dot(self.normal()) * (SUBSTEP / 2.0 - time);
        let touch = TOUCH_M * settings.length_unit;
        for point in &mut self.points {
            point.row.allowed = early + max(point.gap - touch, 0.0) / SUBSTEP;
        }
        self.forget_impulses();
        if self.point_count > 0 {
            let restitution = min(a.restitution, b.restitution);
            self.push_apart(a, b);
            let impulse = self.normal_impulse() * (1.0 + restitution);
            self.repeat_push(restitution, a, b);
            self.rub(impulse, a, b);
            self.forget_impulses();
            self.note_impact(impulse);
        } else if (a.is_sensor() || b.is_sensor())
            && self.points[0].gap.min(self.points[1].gap) <= MARGIN_M * settings.length_unit
        {
            self.note_entry();
        }

        for body in [a, b] {
            body.shift_along_path(-time);
            if body.is_dynamic() {
                (body.sweep.time, body.sweep.round) = (time, round + 1);
            }
        }
    }

    fn forget_impulses(&mut self) {
        (self.points[0].row.impulse, self.points[1].row.impulse) = (0.0, 0.0);
        self.friction.impulse = 0.0;
    }
}
