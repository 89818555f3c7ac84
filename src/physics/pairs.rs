//! Finds the pairs of bodies that are near enough to matter, by sorting and sweeping boxes.
//!
//! A body's box has slack for the distance it should cover in a step. If a hit sends it further,
//! the search runs again, so the list of pairs is never out of date.

use super::*;

/// The slack of a body at rest, as a share of its size. It saves searching again for each jostle.
const RESTING_SLACK: f32 = 0.04;
/// Boxes are sorted along x + y × this, so that neither a row nor a column of them shares a place.
const SORT_SLANT: f32 = 0.23;

/// The box around the body in a slot.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub extents: [f32; 4], // How far it extends in the directions +x, +y, -x and -y.
    /// Where it starts along the slant.
    pub start: f32,
    pub slot: usize,
}

impl Body {
    /// The furthest that this substep can take any point of its core.
    pub(super) fn substep_extent(&self) -> f32 {
        self.extent_of(self.shift.linear, self.shift.angular) + self.extent_of(self.velocity, self.spin) * SUBSTEP
    }
}

impl Bounds {
    fn fit(&mut self, body: &mut Body, length_unit: f32) {
        if body.is_fixed() && body.travel == 0.0 {
            return;
        }
        let (extent, size) = (body.substep_extent(), body.size());
        let jostle = if body.is_dynamic() { RESTING_SLACK * size } else { 0.0 };
        // Capped by size, or a few fast bodies would pair with everything.
        body.slack = 2.0 * extent + min(extent * SUBSTEPS as f32 + jostle, size);

        let padding = body.slack + body.shape.radius() + MARGIN_M / 2.0 * length_unit;
        let (mut outline, mut direction) = (Outline(List::new()), vec2(1.0, 0.0));
        outline.place(&body.shape, body.position, body.angle);
        for extent in &mut self.extents {
            *extent = outline.extent_along(direction) + padding;
            direction = direction.perp();
        }
        self.start = -self.extents[2] - self.extents[3] * SORT_SLANT;
    }
}

impl<const N: usize> World<N> {
    /// Adds the pairs that have come near, and drops those that have parted.
    pub(super) fn renew_pairs(&mut self) {
        self.stamp = self.stamp % 2 + 1;
        self.find_pairs();
        let mut index = 0;
        while let Some(&Contact { a, b, .. }) = self.contacts.get(index) {
            if *self.stamp_of(a, b) == self.stamp {
                index += 1;
            } else {
                *self.stamp_of(a, b) = 0;
                self.contacts.swap_remove(index);
            }
        }
    }

    /// Fits every body's box anew, and stamps each pair that overlaps, adding a contact if new.
    pub(super) fn find_pairs(&mut self) {
        // The order barely changes between calls, which is insertion sort's best case.
        let boxes = &mut *self.boxes;
        for place in 0..boxes.len() {
            let mut so_far = &mut boxes[..=place];
            so_far[place].fit(&mut self.bodies[so_far[place].slot], self.settings.length_unit);
            while let [.., earlier, later] = so_far
                && later.start < earlier.start
            {
                (*earlier, *later) = (*later, *earlier);
                so_far.split_off_last_mut();
            }
        }

        let mut next = 0;
        while let Some(&Bounds { extents: [right, bottom, left, top], slot, .. }) = self.boxes.get(next) {
            next += 1;
            for later in next..self.boxes.len() {
                let Bounds { extents, start, slot: other } = self.boxes[later];
                if start > right + bottom * SORT_SLANT {
                    break;
                }
                if (top >= -extents[1]) & (bottom >= -extents[3]) && left >= -extents[0] && right >= -extents[2] {
                    self.stamp_pair(slot.min(other), slot.max(other));
                }
            }
        }
    }

    fn stamp_pair(&mut self, a: usize, b: usize) {
        if !self.may_collide(&self.bodies[a], &self.bodies[b]) {
            return;
        }
        if *self.stamp_of(a, b) == 0 {
            // SAFETY: a contact is numbers and flags, for all of which zero is a valid value.
            let Some(contact) = (unsafe { self.contacts.push_zeroed() }) else {
                return self.missed_pairs = self.missed_pairs.wrapping_add(1);
            };
            (contact.a, contact.b, contact.clearance, contact.impact_time) = (a, b, f32::MIN, SUBSTEP);
        }
        *self.stamp_of(a, b) = self.stamp;
    }

    fn may_collide(&self, a: &Body, b: &Body) -> bool {
        let senses = |a: &Body, b: &Body| KINEMATIC_SENSING.is_on() && a.senses_kinematic && b.is_kinematic();
        (a.is_dynamic() || b.is_dynamic() || senses(a, b) || senses(b, a))
            && (a.is_in_play() && b.is_in_play())
            && !(LAYERS.is_on() && (a.layers.0 & b.layers.1 == 0 || b.layers.0 & a.layers.1 == 0))
            && !(JOINTS.is_on() && self.joint_forbids(a.id, b.id))
    }
}
