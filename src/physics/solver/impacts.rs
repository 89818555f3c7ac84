//! Impacts: fast pairs are swept to the moment they touch, by conservative advancement, and solved there with all that
//! they push on, after Generalized Reflections (Smith, Kaufman, Vouga, Tamstorf and Grinspun, 2012).
//!
//! It goes in rounds. Each takes the pairs whose impact is the soonest for both of their bodies, so a chain of hits runs
//! in order while unrelated ones share a round. Nothing moves yet: a struck body gets the shift that puts its new path
//! through the point of impact.

use super::block::positive_part;
use super::contacts::{Contact, ContactPoint};
use super::state::{State, share_impact};
use crate::math::{max, min};
use crate::physics::collision::pairs::Pair;
use crate::physics::geometry::manifold::Manifold;
use crate::physics::geometry::outline::edges_may_meet;
use crate::physics::settings::{SUBSTEP, Settings};
use crate::physics::world::World;
use core::mem::take;

/// A body with impacts left after this many rounds waits at the next until the substep ends.
const MAX_ROUNDS: u32 = 16;
/// Each round moves the clock on by this much, so that the hits of one instant keep their order.
const ROUND_SECONDS: f32 = 1e-8;
/// The sweep closes a gap to within this share of the touching distance, so that other hits of that moment touch too.
const HIT_TOUCHES: f32 = 0.5;
/// A pair that is still closing in after this many advances carries on in the next round.
const MAX_ADVANCES: u32 = 24;

impl<const N: usize> World<N> {
    pub(super) fn sweep_impacts(&mut self) {
        let mut work = 0;
        for round in 0..MAX_ROUNDS {
            if !(self.follow_new_paths(round == 0) && self.find_impacts()) {
                return;
            }
            if round + 1 == MAX_ROUNDS {
                return self.each_mover(|state, _| state.wait());
            }
            self.clock += ROUND_SECONDS;
            self.strike_soonest();
            self.each_joint(|joint, _, _| joint.begin_impact());
            self.solve_velocities(&mut work);
            self.each_joint(|joint, _, _| joint.end_impact());
        }
    }

    /// Bends each body's path to its new velocity, and says whether any could have an impact.
    fn follow_new_paths(&mut self, is_first_round: bool) -> bool {
        let mut has_left_its_box = false;
        let mut may_hit = !is_first_round || self.has_slow_impacts;
        let half_margin = self.settings.margin() / 2.0;
        self.each_mover(|state, _| {
            state.shift += (state.path - state.velocity) * state.last_impact;
            state.path = state.velocity;
            state.has_new_path = is_first_round || state.restless_until > 0;
            state.restless_until = 0;
            state.next_impact = SUBSTEP;
            state.path_extent = state.substep_extent();
            has_left_its_box |= state.may_leave_its_box();
            may_hit |= state.path_extent > half_margin;
        });
        if has_left_its_box {
            self.find_pairs();
        }
        may_hit
    }

    /// Works out when each pair and each body has its next impact, and says whether there is any.
    fn find_impacts(&mut self) -> bool {
        let mut any_impact = false;
        let mut index = 0;
        while let Some((pair, a, b)) = self.pair_at(index) {
            let mut time = pair.contact.impact_time;
            if a.has_new_path || b.has_new_path {
                time = if pair.may_hit(a, b) { max(a.last_impact, b.last_impact) } else { SUBSTEP };
                time = self.time_of_impact(index, time);
            }
            let (pair, a, b) = self.pair_at(index).unwrap();
            pair.contact.impact_time = time;
            a.next_impact = min(a.next_impact, time);
            b.next_impact = min(b.next_impact, time);
            any_impact |= time < SUBSTEP;
            index += 1;
        }
        any_impact
    }

    /// Advances a pair from `time` to its impact, in seconds into the substep: `SUBSTEP` or more if it has none.
    #[inline(always)]
    fn time_of_impact(&mut self, index: usize, mut time: f32) -> f32 {
        for _ in 0..MAX_ADVANCES {
            let advance = if time < SUBSTEP { self.measure(index, time) } else { 0.0 };
            if advance == 0.0 {
                break;
            }
            time += advance;
        }
        time
    }

    /// Disturbs the bodies of each pair whose impact is the next for both, and lists the solid pairs anew.
    fn strike_soonest(&mut self) {
        self.solid.clear();
        for (index, pair) in self.pairs.list.iter_mut().enumerate() {
            self.solid.push_if(pair.is_solid, index as u32);
            let (a, b) = self.states.of_pair(pair);
            let contact = &mut pair.contact;
            let time = contact.impact_time;
            let is_due = |body: &State| !body.is_dynamic() || body.next_impact == time;
            if time < SUBSTEP && is_due(a) && is_due(b) {
                contact.impact_time = SUBSTEP;
                share_impact(a, b, time);
                a.stay_restless(1);
                b.stay_restless(1);
                if contact.is_sensor() && pair.is_close {
                    contact.touch.expect(positive_part((a.path - b.path).linear().dot(contact.normal())));
                    contact.note_hit(self.clock + time);
                }
            }
        }
    }
}

impl Pair<Contact> {
    #[inline(always)]
    fn may_hit(&self, a: &State, b: &State) -> bool {
        let contact = &self.contact;
        if contact.is_sensor() {
            return !contact.is_touching;
        }
        // Until a pair must be measured again, its rows tell how it approaches.
        let is_stale = a.travel + a.path_extent + b.travel + b.path_extent >= contact.remeasure_at;
        let is_fast = |point: &ContactPoint| point.row.closing(a.path, b.path) > contact.impact_speed;
        a.speed_against(b) > contact.impact_speed && (is_stale || self.is_solid && contact.points().iter().any(is_fast))
    }

    /// The seconds until its impact, as just measured, or until it must be measured again: zero if it has one now.
    /// No point of its bodies closes faster than `approach`.
    #[inline(always)]
    pub(super) fn time_to_hit(
        &self,
        manifold: &Manifold,
        approach: f32,
        a: &State,
        b: &State,
        settings: &Settings,
    ) -> f32 {
        let contact = &self.contact;
        if contact.is_sensor() && self.is_close {
            return 0.0;
        }
        if approach <= contact.impact_speed {
            return SUBSTEP;
        }
        // Spin makes that bound loose, and the advances ever shorter, so within the margin each point's own speed counts.
        // A corner that is not among those points is found at most a margin late.
        let mut time = max(manifold.axis.gap, settings.margin()) / approach;
        for (point, place) in contact.points.iter().zip(manifold.points.iter()) {
            let approach = point.row.closing(a.path, b.path);
            if approach > contact.impact_speed {
                if place.gap > HIT_TOUCHES * settings.touch() {
                    time = min(place.gap / approach, time);
                } else if self.is_solid {
                    time = 0.0;
                }
            }
            if !edges_may_meet() {
                break;
            }
        }
        time
    }
}

impl State {
    /// Stops it at its last impact if it is caught up in the chain that did not end, or else at its next.
    fn wait(&mut self) {
        if self.is_dynamic() {
            let stop = if self.has_new_path { self.last_impact } else { self.next_impact };
            // It is left with no path, so that it shares no speed with the bodies that go on.
            self.shift += take(&mut self.path) * stop;
        }
    }
}
