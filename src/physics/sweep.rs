//! Impacts: fast pairs are followed through the substep to the moment they touch, and bounced.
//!
//! It goes in rounds. Each bounces the pairs whose impact is the soonest for both of their bodies,
//! so a chain of hits runs in order while unrelated ones share a round. Nothing moves yet: a
//! bounced body gets the shift that puts its new path through the point of impact.

use super::*;

/// A body with impacts left after this many rounds waits at the next until the substep ends.
const MAX_ROUNDS: u32 = 16;
/// A pair that is still closing in after this many advances carries on in the next round.
const MAX_ADVANCES: u32 = 24;
/// The most that a perfectly elastic bounce adds to a contact's fatigue, in metres a second.
const FATIGUE_M: f32 = 0.05;
/// A second blow from a kinematic body within this many steps is a pinch.
const PINCH_STEPS: u32 = 15;
/// A pinch speeds a body up to no more than this many times the kinematic one's speed.
const PINCH_SPEEDS: f32 = 3.0;

/// How far the sweep has taken a dynamic body.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    time: f32,   // Seconds into the substep of its last impact.
    lead: f32,   // How long before the substep's end its soonest impact comes; zero if it has none.
    round: u32,  // The round in which its present path is, or was, first looked at.
    extent: f32, // The furthest that its present path takes it from where the substep began.
}

impl<const N: usize> World<N> {
    pub(super) fn sweep_impacts(&mut self) {
        let (settings, half_margin) = (self.settings, MARGIN_M / 2.0 * self.settings.length_unit);
        for round in 0..MAX_ROUNDS {
            let (mut pairs_are_stale, mut may_hit) = (false, round > 0);
            self.each_body(|body| {
                let extent = body.substep_extent();
                (body.sweep.lead, body.sweep.extent) = (0.0, extent);
                pairs_are_stale |= extent > body.slack;
                may_hit |= extent > half_margin || body.restitution_with(body) > 0.0 || body.is_sensor();
            });
            if pairs_are_stale {
                self.find_pairs();
            }
            if !may_hit {
                return;
            }

            let mut any_impact = false;
            self.each_contact(|contact, a, b| {
                if a.sweep.round == round || b.sweep.round == round {
                    contact.impact_time = contact.find_impact(a, b, &settings);
                }
                let lead = SUBSTEP - contact.impact_time;
                if lead > 0.0 {
                    any_impact = true;
                    (a.sweep.lead, b.sweep.lead) = (max(a.sweep.lead, lead), max(b.sweep.lead, lead));
                }
            });
            if !any_impact {
                return;
            }
            if round + 1 == MAX_ROUNDS {
                return self.each_body(|body| body.wait(round));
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

    /// Stops it at its next impact, or at its last if it was caught up in the chain that did not end.
    fn wait(&mut self, round: u32) {
        let lead = if self.sweep.round > MAX_ROUNDS / 2 { SUBSTEP - self.sweep.time } else { self.sweep.lead };
        self.shift_along_path(-lead, round);
    }

    /// Between a paddle and a wall, each bounce would add speed and bring the next one sooner.
    fn limit_pinch(&mut self, paddle: &Body, speed_before: f32, point: Vec2) {
        if paddle.is_kinematic() {
            let most = max(speed_before, PINCH_SPEEDS * paddle.velocity_at(point).length());
            let share = most / self.energy_as_speed();
            if self.pinch_steps > 0 && share < 1.0 {
                (self.velocity, self.spin) = (self.velocity * share, self.spin * share);
            }
            self.pinch_steps = PINCH_STEPS;
        }
    }

    fn energy_as_speed(&self) -> f32 {
        let turning = if self.inverse_inertia > 0.0 { self.inverse_mass / self.inverse_inertia } else { 0.0 };
        sqrt(self.velocity.dot(self.velocity) + turning * self.spin * self.spin)
    }

    /// Slides its path by `time` seconds of its velocity, for the next round to look at.
    fn shift_along_path(&mut self, time: f32, round: u32) {
        if self.is_dynamic() {
            self.shift = self.motion_by(time);
            (self.sweep.time, self.sweep.round) = (time.abs(), round + 1);
        }
    }
}

impl Contact {
    /// When in the substep the bodies next hit; `SUBSTEP` or later if they do not.
    #[inline(always)]
    fn find_impact(&mut self, a: &Body, b: &Body, settings: &Settings) -> f32 {
        let turning = a.spin.abs() * a.reach + b.spin.abs() * b.reach;
        let speed = (a.velocity - b.velocity).length() + turning;
        let is_harmless = if a.either_senses(b) { self.touch.is_touching } else { speed <= self.impact_speed };
        if is_harmless || a.sweep.extent + b.sweep.extent < self.clearance {
            return SUBSTEP;
        }
        self.advance_to_impact(a, b, turning, settings)
    }

    /// Conservative advancement: they cannot meet before the gap closes at their fastest approach.
    fn advance_to_impact(&mut self, a: &Body, b: &Body, turning: f32, settings: &Settings) -> f32 {
        let touch = TOUCH_M * settings.length_unit;
        let mut time = max(a.sweep.time, b.sweep.time);
        for _ in 0..MAX_ADVANCES {
            let gap = self.measure(a, b, time, settings);
            // That measure was of another moment than the next substep's start.
            (self.remeasure_at, self.impact_gap) = (f32::MAX, gap);
            let (mut hits, impact_speed) = (a.either_senses(b) && gap <= touch, self.impact_speed);
            if self.is_solid {
                self.each_point(|point| hits |= point.gap <= touch && point.approach(a, b) > impact_speed);
            }
            if hits {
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

    /// Reverses the approach, scaled by the restitution.
    fn bounce(&mut self, a: &mut Body, b: &mut Body, round: u32, settings: &Settings) {
        let (time, touch) = (self.impact_time, TOUCH_M * settings.length_unit);
        self.impact_time = SUBSTEP;
        a.shift_along_path(time, round);
        b.shift_along_path(time, round);

        // A substep moves at its midpoint's velocity, but a bounce must reflect that of its moment.
        let falling = a.gravity_share() - b.gravity_share();
        let early = falling * settings.gravity.dot(self.normal()) * (SUBSTEP / 2.0 - time);
        let restitution = a.restitution_with(b);
        let (speeds, mut approach) = ((a.energy_as_speed(), b.energy_as_speed()), 0.0);
        self.each_point(|point| {
            point.allowed = positive_part(point.gap - touch) * (1.0 / SUBSTEP);
            if restitution > 0.0 {
                point.allowed += early - restitution * (point.approach(a, b) - early);
                approach = max(point.approach(a, b), approach);
            }
        });
        self.forget_impulses();
        if self.is_solid {
            self.solve(a, b);
            if restitution > 0.0 {
                // Bouncing on and on, as in a crowd, would cost the sweep dearly: leave that to the solver.
                self.fatigue += approach * (1.0 - restitution) + min(approach / 4.0, FATIGUE_M * settings.length_unit);
                a.limit_pinch(b, speeds.0, self.position);
                b.limit_pinch(a, speeds.1, self.position);
            }
        }
        // A body that is driven at a wall stops anew in each step, but that is one contact.
        let is_news = restitution > 0.0 || self.touch.is_new || !self.touch.is_touching;
        if a.either_senses(b) && self.impact_gap <= touch || is_news && self.normal_impulse() > 0.0 {
            self.note_hit();
        }
        self.forget_impulses();

        a.shift_along_path(-time, round);
        b.shift_along_path(-time, round);
    }
}
