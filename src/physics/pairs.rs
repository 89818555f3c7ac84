//! Finds the pairs of bodies that are near enough to matter, by sorting and sweeping boxes.
//!
//! A body's box has slack for the distance it should cover in a step. If a hit sends it further,
//! the search runs again, so the list of pairs is never out of date.

use super::body::Kind;
use super::collide::Outline;
use super::contact::Contact;
use super::opt_in::{JOINTS, KINEMATIC_SENSING, LAYERS};
use super::{Body, MARGIN_M, SUBSTEP, SUBSTEPS, World};
use crate::math::{min, vec2};

/// The slack of a body at rest, as a share of its size. It saves searching again for each jostle.
const RESTING_SLACK: f32 = 0.04;

/// Boxes are sorted along x + y × this, so that neither a row nor a column of them shares a place.
const SORT_SLANT: f32 = 0.37;
/// The share of a contact's fatigue that is left after a step.
const FATIGUE_KEPT: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// How far the box extends in the directions +x, +y, -x and -y.
    extents: [f32; 4],
    /// How much further the body can go before it may leave the box.
    pub slack: f32,
}

impl Body {
    /// Whether it might leave its box before this substep ends.
    #[inline(always)]
    pub(super) fn outruns_bounds(&self) -> bool {
        self.substep_extent() > self.bounds.slack
    }

    #[inline(always)]
    fn substep_extent(&self) -> f32 {
        self.extent_of(self.shift.linear, self.shift.angular) + self.extent_of(self.velocity, self.spin) * SUBSTEP
    }

    fn fit_bounds(&mut self, length_unit: f32) {
        if self.kind == Kind::Fixed && self.travel == 0.0 {
            return;
        }
        let (extent, size) = (self.substep_extent(), self.reach + self.shape.radius());
        let jostle = if self.is_dynamic() { RESTING_SLACK * size } else { 0.0 };
        // Capped by size, or a few fast bodies would pair with everything.
        self.bounds.slack = 2.0 * extent + min(extent * SUBSTEPS as f32 + jostle, size);

        let padding = self.bounds.slack + self.shape.radius() + MARGIN_M / 2.0 * length_unit;
        let (mut outline, mut direction) = (Outline::new(), vec2(1.0, 0.0));
        outline.place(&self.shape, self.position, self.angle);
        for extent in &mut self.bounds.extents {
            *extent = outline.extent_along(direction) + padding;
            direction = direction.perp();
        }
    }
}

impl Bounds {
    #[inline(always)]
    fn start(&self) -> f32 {
        -self.extents[2] - self.extents[3] * SORT_SLANT
    }

    #[inline(always)]
    fn end(&self) -> f32 {
        self.extents[0] + self.extents[1] * SORT_SLANT
    }

    #[inline(always)]
    fn overlaps(&self, other: &Self) -> bool {
        let reaches = |side: usize| self.extents[side] >= -other.extents[side ^ 2];
        reaches(0) & reaches(1) & reaches(2) & reaches(3)
    }
}

impl<const N: usize> World<N> {
    /// Adds the pairs that have come near, and drops those that have parted.
    pub(super) fn renew_pairs(&mut self) {
        self.find_pairs();
        let mut index = 0;
        while let Some(contact) = self.contacts.get_mut(index) {
            let stamp = &mut self.paired[contact.a][contact.b];
            if *stamp == stamp_of(self.steps) {
                contact.fatigue *= FATIGUE_KEPT;
                contact.choose_responses(&self.bodies[contact.a], &self.bodies[contact.b], &self.settings);
                contact.touch.begin_step();
                index += 1;
            } else {
                *stamp = 0;
                self.contacts.swap_remove(index);
            }
        }
    }

    /// Fits every body's box anew, and stamps each pair that overlaps, adding a contact if new.
    pub(super) fn find_pairs(&mut self) {
        let length_unit = self.settings.length_unit;
        self.each_body(|body| body.fit_bounds(length_unit));

        // The order barely changes between calls, which is insertion sort's best case.
        for mut place in 1..self.order.len() {
            let slot = self.order[place];
            let start = self.bodies[slot].bounds.start();
            while place > 0 && start < self.bodies[self.order[place - 1]].bounds.start() {
                self.order[place] = self.order[place - 1];
                place -= 1;
            }
            self.order[place] = slot;
        }

        for place in 0..self.order.len() {
            let first = self.order[place];
            let bounds = self.bodies[first].bounds;
            for later in place + 1..self.order.len() {
                let second = self.order[later];
                let other = &self.bodies[second].bounds;
                if other.start() > bounds.end() {
                    break;
                }
                if bounds.overlaps(other) {
                    let (a, b) = if first < second { (first, second) } else { (second, first) };
                    self.stamp_pair(a, b);
                }
            }
        }
    }

    #[inline(always)]
    fn stamp_pair(&mut self, a: usize, b: usize) {
        if !self.may_collide(&self.bodies[a], &self.bodies[b]) {
            return;
        }
        if self.paired[a][b] != 0 || self.contacts.push(Contact::between(a, b)) {
            self.paired[a][b] = stamp_of(self.steps);
        } else {
            self.missed_pairs = self.missed_pairs.wrapping_add(1);
        }
    }

    #[inline(always)]
    fn may_collide(&self, a: &Body, b: &Body) -> bool {
        let senses = |a: &Body, b: &Body| KINEMATIC_SENSING.is_on() && a.senses_kinematic && b.is_kinematic();
        (a.is_dynamic() || b.is_dynamic() || senses(a, b) || senses(b, a))
            && (a.is_in_play() && b.is_in_play())
            && !(LAYERS.is_on() && (a.layers.0 & b.layers.1 == 0 || b.layers.0 & a.layers.1 == 0))
            && !(JOINTS.is_on() && self.joint_forbids(a.id, b.id))
    }
}

/// Marks a pair as found near in this step. It differs from the last step's, and from 0.
#[inline(always)]
fn stamp_of(steps: u32) -> u8 {
    1 + steps as u8 % 2
}
