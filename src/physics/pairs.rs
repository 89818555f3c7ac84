//! Finds the pairs of bodies that are near enough to matter, by sorting and sweeping boxes.
//!
//! A body's box has slack for the distance it should cover in a step. If a hit sends it further,
//! the search runs again, so the list of pairs is never out of date.

use super::body::Kind;
use super::collide::Placed;
use super::opt_in::{JOINTS, LAYERS};
use super::{Body, MARGIN_M, STEP, SUBSTEP, World};
use crate::math::{Vec2, min, vec2};

/// The slack of a body at rest, as a share of its size. It saves searching again for each jostle.
const RESTING_SLACK: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    low: Vec2,
    high: Vec2,
    /// How much further the body can go before it may leave the box.
    pub slack: f32,
    /// The newest contact with a body in a lower slot, counted from 1. Each leads to the next.
    newest_contact: usize,
}

impl Body {
    /// Whether it might leave its box before this substep ends.
    #[inline(always)]
    pub(super) fn outruns_bounds(&self) -> bool {
        self.substep_extent() > self.bounds.slack
    }

    #[inline(always)]
    fn substep_extent(&self) -> f32 {
        self.extent_of(self.shift.linear, self.shift.angular)
            + self.extent_of(self.velocity, self.spin) * SUBSTEP
    }

    fn fit_bounds(&mut self, length_unit: f32) {
        // Capped by size, or a few fast bodies would pair with everything.
        let size = if self.is_dynamic() { self.reach + self.shape.radius() } else { 0.0 };
        let expected = self.extent_of(self.velocity, self.spin) * STEP + RESTING_SLACK * size;
        self.bounds.slack = 2.0 * self.substep_extent() + min(expected, 2.0 * size);

        let padding = self.bounds.slack + self.shape.radius() + MARGIN_M / 2.0 * length_unit;
        let shape = Placed::new(&self.shape, self.position, self.angle);
        let extreme = |axis: Vec2| shape.extent_along(axis) + padding;
        self.bounds.low = -vec2(extreme(vec2(-1.0, 0.0)), extreme(vec2(0.0, -1.0)));
        self.bounds.high = vec2(extreme(vec2(1.0, 0.0)), extreme(vec2(0.0, 1.0)));
    }
}

impl Bounds {
    #[inline(always)]
    fn overlaps(&self, other: &Self) -> bool {
        (self.low.y <= other.high.y) & (other.low.y <= self.high.y)
            && (self.low.x <= other.high.x) & (other.low.x <= self.high.x)
    }
}

impl<const N: usize> World<N> {
    /// Adds the pairs that have come near, and drops those that have parted.
    pub(super) fn renew_pairs(&mut self) {
        self.each_body(|body| body.bounds.newest_contact = 0);
        for index in 0..core::mem::take(&mut self.contact_count) {
            let contact = self.contacts.as_flattened()[index];
            let (a, b) = (contact.a, contact.b);
            if self.bodies[a].bounds.overlaps(&self.bodies[b].bounds) && self.may_collide(a, b) {
                self.keep(contact);
            }
        }
        self.find_pairs();
    }

    /// Fits every body's box anew, and adds a contact for each new pair that overlaps.
    pub(super) fn find_pairs(&mut self) {
        let length_unit = self.settings.length_unit;
        self.each_body(|body| body.fit_bounds(length_unit));

        // The order barely changes between calls, which is insertion sort's best case.
        let left = |slot: usize| self.bodies[slot].bounds.low.x;
        for mut place in 1..self.used {
            while place > 0 && left(self.order[place]) < left(self.order[place - 1]) {
                self.order.swap(place, place - 1);
                place -= 1;
            }
        }

        for place in 0..self.used {
            let first = self.order[place];
            let bounds = self.bodies[first].bounds;
            for later in place + 1..self.used {
                let second = self.order[later];
                let other = &self.bodies[second].bounds;
                if other.low.x > bounds.high.x {
                    break;
                }
                if bounds.overlaps(other) {
                    self.add_pair(first.min(second), first.max(second));
                }
            }
        }
    }

    fn add_pair(&mut self, a: usize, b: usize) {
        let mut link = self.bodies[b].bounds.newest_contact;
        while link != 0 {
            let contact = &self.contacts.as_flattened()[link - 1];
            if contact.a == a {
                return;
            }
            link = contact.older;
        }
        if self.may_collide(a, b) {
            self.keep(super::contact::Contact::between(a, b));
        }
    }

    fn keep(&mut self, mut contact: super::contact::Contact) {
        let Some(room) = self.contacts.as_flattened_mut().get_mut(self.contact_count) else {
            self.missed_pairs = self.missed_pairs.saturating_add(1);
            return;
        };
        self.contact_count += 1;
        contact.begin_step(&self.bodies[contact.a], &self.bodies[contact.b]);
        let newest = &mut self.bodies[contact.b].bounds.newest_contact;
        contact.older = core::mem::replace(newest, self.contact_count);
        *room = contact;
    }

    fn may_collide(&self, slot_a: usize, slot_b: usize) -> bool {
        let (a, b) = (&self.bodies[slot_a], &self.bodies[slot_b]);
        slot_a != slot_b
            && (a.is_dynamic() || b.is_dynamic())
            && (a.kind != Kind::Vacant && b.kind != Kind::Vacant)
            && !(LAYERS.is_on() && (a.layers.0 & b.layers.1 == 0 || b.layers.0 & a.layers.1 == 0))
            && !(JOINTS.is_on() && self.are_pinned(a.id, b.id))
    }
}
