//! What a contact remembers in order to report each touch once.

use super::contacts::Contact;
use super::state::State;
use crate::math::{Vec2, max};
use crate::physics::collision::pairs::Pair;
use crate::physics::features::Feature;
use crate::physics::settings::{SUBSTEP, Settings};
use crate::physics::world::World;

#[derive(Clone, Copy, Default)]
pub struct Touch {
    /// Whether they were touching as this step began.
    was_touching: bool,
    /// Whether the gap has closed, or the solver has begun to close it, so that this substep stops the bodies.
    pub is_landing: bool,
    /// Whether this step has a hit to report, and whether that was a bounce.
    pub is_hit: bool,
    pub is_bounce: bool,
    /// Seconds into the step.
    pub time: f32,
    pub speed: f32,
    pub impulse: f32,
    pub point: Vec2,
    pub normal: Vec2,
}

impl Touch {
    pub fn begin_step(&mut self, is_touching: bool) {
        if core::mem::take(&mut self.is_hit) {
            self.impulse = 0.0;
        }
        if has_pieces() {
            self.was_touching = is_touching;
            self.is_bounce = false;
        }
    }

    /// Keeps a place for the hit that may follow.
    #[inline(always)]
    pub fn aim(&mut self, point: Vec2, normal: Vec2) {
        if !self.is_hit {
            self.point = point;
            self.normal = normal;
        }
    }

    /// Keeps an approach speed for the hit that may follow.
    #[inline(always)]
    pub fn expect(&mut self, speed: f32) {
        if !(self.is_hit || self.is_landing) {
            self.speed = speed;
        }
    }
}

impl Contact {
    /// Before the solver's passes, notes how a slow approach may end.
    pub fn expect_landing(&mut self, a: &State, b: &State, settings: &Settings) {
        let mut fastest = 0.0;
        let mut is_closed = false;
        self.each_point(|point| {
            let gap = point.gap(a.moved, b.moved);
            let approach = point.row.closing(a.path, b.path);
            is_closed |= gap <= settings.touch();
            // A point that does not arrive in this substep says nothing of how hard they hit.
            if gap <= settings.touch() || approach * SUBSTEP > gap {
                fastest = max(approach, fastest);
            }
        });
        self.touch.expect(fastest);
        self.touch.is_landing |= is_closed;
    }

    /// After the solver's passes, reports a slow approach that has just ended.
    #[inline(always)]
    pub fn note_landing(&mut self, time: f32) {
        if self.is_touching {
            return;
        }
        if self.touch.is_landing {
            self.note_hit(time);
        } else {
            self.touch.is_landing = self.normal_impulse() > 0.0;
            self.touch.impulse += self.normal_impulse();
        }
    }

    /// Reports a hit. Further ones in the same step add only their impulse.
    pub fn note_hit(&mut self, time: f32) {
        self.touch.impulse += self.normal_impulse();
        if !self.touch.is_hit {
            self.touch.time = time;
        }
        self.touch.is_hit = true;
        self.is_touching = true;
        self.touch.is_landing = false;
    }
}

impl<const N: usize> World<N> {
    /// Makes the pieces of two bodies touch as one: a touch passes from piece to piece, they tire of bouncing
    /// together, and a step has one hit at most.
    pub(super) fn merge_touches(&mut self) {
        for index in 0..if has_pieces() { self.pairs.list.len() } else { 0 } {
            let pair = &self.pairs.list[index];
            let own = pair.contact.touch;
            let mut was_touching = false;
            let mut raised_threshold = pair.contact.raised_threshold;
            let mut any_hit = false;
            let mut earlier_hit = None;
            for (place, other) in self.pairs.chain(pair.b.slot()) {
                if other.a.slot() == pair.a.slot() && place != index {
                    raised_threshold = max(other.contact.raised_threshold, raised_threshold);
                    let other = &other.contact.touch;
                    was_touching |= other.was_touching;
                    any_hit |= other.is_hit;
                    if other.is_hit && other.time <= own.time && (other.is_bounce || !own.is_bounce) {
                        earlier_hit = Some(place);
                    }
                }
            }

            let Pair { contact, is_close, .. } = &mut self.pairs.list[index];
            contact.raised_threshold = raised_threshold;
            contact.is_touching |= (was_touching || any_hit) && *is_close && !contact.is_sensor();
            if own.is_hit && (earlier_hit.is_some() || was_touching && !own.is_bounce) {
                contact.touch.is_hit = false;
                contact.touch.impulse = 0.0;
                if let Some(place) = earlier_hit {
                    self.pairs.list[place].contact.touch.impulse += own.impulse;
                }
            }
        }
    }
}

/// Whether any body may have several.
pub fn has_pieces() -> bool {
    Feature::Compounds.is_on() || Feature::Terrain.is_on()
}
