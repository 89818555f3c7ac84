//! Keeps the list of pairs up to date with where the bodies may go.
//!
//! A body's box has slack for the distance that it should cover in a step. If a hit sends it further, the search runs
//! again for that body, so no pair is ever missing.

use super::state::State;
use crate::math::min;
use crate::physics::body::Body;
use crate::physics::collision::pairs::{Collider, each_near_piece, sort, sweep_and_prune};
use crate::physics::features::Feature;
use crate::physics::geometry::motion::Motion;
use crate::physics::settings::{SUBSTEP, SUBSTEPS};
use crate::physics::world::World;

/// The slack of a body at rest, as a share of its size. It saves searching again for each jostle.
const RESTING_SLACK: f32 = 0.04;

impl<const N: usize> World<N> {
    /// Fits anew the boxes that may be left, and finds each pair that one of those has with a box that it overlaps.
    pub(super) fn find_pairs(&mut self) {
        let Self { slots, states, boxes, seekers, pairs, joints, settings, missed_pairs, .. } = self;
        for bounds in boxes.iter_mut() {
            let (state, body) = (states.at(bounds.slot()), &slots.at(bounds.slot()).body);
            bounds.is_seeking = false;
            if state.may_leave_its_box() {
                bounds.is_seeking = !body.is_fixed();
                let padding = state.renew_slack(body.size()) + body.shape.radius() + settings.margin() / 2.0;
                bounds.fit(body.shape.points(), state.start + state.moved, padding);
            }
        }
        sort(boxes);
        seekers.clear();
        for bounds in boxes.iter() {
            if bounds.is_seeking {
                seekers.push(*bounds);
            }
        }

        sweep_and_prune(boxes, seekers, |first, second| {
            let (first, second) = (Collider::new(first.min(second), 0), Collider::new(first.max(second), 0));
            let (a, b) = if is_second(&slots.of(second).body, &slots.of(first).body) {
                (first, second)
            } else {
                (second, first)
            };
            let (slot_a, slot_b) = (slots.of(a), slots.of(b));
            let is_forbidden = || joints.iter().any(|joint| joint.forbids_contact(slot_a.id, slot_b.id));
            let are_in_play = states.of(a).is_in_play && states.of(b).is_in_play;
            if !(are_in_play && may_meet(&slot_a.body, &slot_b.body)) || Feature::Joints.is_on() && is_forbidden() {
                return;
            }

            let origin = Motion::new(states.of(b).start.linear(), 0.0);
            let poses = [states.of(a).pose_before_shift(origin), states.of(b).pose_before_shift(origin)];
            let distance = states.of(a).slack() + states.of(b).slack() + settings.margin();
            let has_wall = slot_a.body.is_wall() && slot_b.body.is_dynamic();
            let missed_before = *missed_pairs;
            each_near_piece([&slot_a.body, &slot_b.body], poses, distance, |piece_a, piece_b| {
                if !pairs.find_or_add(Collider::new(a.slot(), piece_a), Collider::new(b.slot(), piece_b), has_wall) {
                    *missed_pairs = missed_pairs.wrapping_add(1);
                }
            });
            if has_wall && *missed_pairs != missed_before {
                states.at(b.slot()).freeze();
            }
        });
    }
}

/// A pair's second body is the dynamic one or, of two, that with the smaller core: a circle is quicker to measure there.
#[inline(always)]
fn is_second(body: &Body, other: &Body) -> bool {
    body.is_dynamic() && !(Feature::Edges.is_on() && other.is_dynamic() && other.reach < body.reach)
}

/// If only one of them is dynamic, it is `b`.
#[inline(always)]
fn may_meet(a: &Body, b: &Body) -> bool {
    let senses = a.is_sensor() && b.is_kinematic() || b.is_sensor() && a.is_kinematic();
    (b.is_dynamic() || senses) && a.shares_layers_with(b)
}

impl State {
    /// The furthest that this substep can take any point of its core.
    #[inline(always)]
    pub(super) fn substep_extent(&self) -> f32 {
        self.shift.extent(self.reach) + self.path.extent(self.reach) * SUBSTEP
    }

    /// Always as a step begins, since the game may have moved it.
    /// But bad numbers would upset the sorting, so a body that is out of play keeps its old box.
    #[inline(always)]
    pub(super) fn may_leave_its_box(&self) -> bool {
        self.is_in_play && self.travel + self.path_extent > self.box_limit
    }

    /// Chooses how far it may go before its box is fitted again.
    fn renew_slack(&mut self, size: f32) -> f32 {
        let extent = self.substep_extent();
        let jostle = if self.is_dynamic() { RESTING_SLACK * size } else { 0.0 };
        // Capped by size, or a few fast bodies would pair with everything.
        let slack = extent + min(extent * SUBSTEPS as f32 + jostle, size);
        self.box_limit = self.travel + slack;
        slack
    }

    #[inline(always)]
    fn slack(&self) -> f32 {
        self.box_limit - self.travel
    }

    #[inline(always)]
    fn pose_before_shift(&self, origin: Motion) -> Motion {
        self.start - origin + self.moved
    }
}
