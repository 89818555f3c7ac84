//! Turns what the narrow phase finds into a contact's rows.
//!
//! That is slow, so between measures a gap is estimated from how far the bodies have moved along its row.

use super::contacts::{Contact, MAX_CORRECTED_M};
use super::state::State;
use super::touch::has_pieces;
use crate::math::{Vec2, max, min, sqrt};
use crate::physics::body::Body;
use crate::physics::collision::contact::{Course, Moment, Scene};
use crate::physics::collision::pairs::Collider;
use crate::physics::features::Feature;
use crate::physics::geometry::manifold::Manifold;
use crate::physics::geometry::motion::Motion;
use crate::physics::geometry::outline::edges_may_meet;
use crate::physics::geometry::separation::Separation;
use crate::physics::list::List;
use crate::physics::settings::{SUBSTEP, Settings};
use crate::physics::world::{Slot, World};
use core::mem::replace;

/// A wall lets a body sink by this many slops: more than it does at rest, and too little to snag on a seam.
const SUNK_SLOPS: f32 = 2.0;
/// Surfaces that slip slower than this still have their static friction.
const STICK_SPEED_M: f32 = 0.02;

/// The bodies `time` seconds into a substep, as seen from a point near them.
struct Snapshot<'a, const N: usize> {
    slots: &'a List<Slot, N>,
    states: &'a List<State, N>,
    origin: Vec2,
    time: f32,
}

impl<const N: usize> Moment for Snapshot<'_, N> {
    #[inline(always)]
    fn body(&self, collider: Collider) -> &Body {
        &self.slots.of(collider).body
    }

    #[inline(always)]
    fn pose(&self, collider: Collider) -> Motion {
        self.states.of(collider).pose_from(self.origin, self.time)
    }
}

impl<const N: usize> World<N> {
    /// Measures the pairs that have moved far enough for their estimates to be stale, and lists the solid ones.
    pub(super) fn update_contacts(&mut self) {
        self.solid.clear();
        let mut index = 0;
        while let Some((pair, a, b)) = self.pair_at(index) {
            let (travel, remeasure_at) = (a.travel + b.travel, &mut pair.contact.remeasure_at);
            if travel >= *remeasure_at {
                // Bodies that fall together have not moved against each other.
                *remeasure_at += a.shared_speed(b) * SUBSTEP;
                if travel >= *remeasure_at {
                    self.measure(index, 0.0);
                }
            }
            self.solid.push_if(self.pairs.list[index].is_solid, index as u32);
            index += 1;
        }
    }

    /// Finds where a pair meets, `time` seconds into this substep, and aims its rows there.
    /// Returns the seconds after which the sweep must look again: zero if it has an impact then.
    pub(super) fn measure(&mut self, index: usize, time: f32) -> f32 {
        let Self { slots, states, pairs, settings, mass_ratio, has_slow_impacts, clock, .. } = self;
        let pair = &pairs.list[index];
        let (a, b) = (states.of(pair.a), states.of(pair.b));
        let (body_a, body_b) = (&slots.of(pair.a).body, &slots.of(pair.b).body);
        let scene = Scene { bodies: Snapshot { slots, states, origin: b.start.linear(), time }, pairs, settings };
        let course = Course { velocities: [&a.path, &b.path], is_pressing: pair.contact.normal_impulse() > 0.0 };
        let mut manifold = Manifold::empty();
        let is_solid = scene.collide(pair, course, &mut manifold);

        let pair = &mut pairs.list[index];
        let was_solid = replace(&mut pair.is_solid, is_solid);
        let (contact, gap) = (&mut pair.contact, manifold.axis.gap);
        contact.take_axis(&manifold.axis, was_solid, settings);
        let mut leeway = gap - settings.margin();
        if leeway < 0.0 {
            contact.aim(&manifold, a, b, time);
            // A sensor has one point in any game, with or without the code for two.
            contact.has_two_points &= !(body_a.is_sensor() || body_b.is_sensor());
            // A pair that is near but not solid may turn solid within a seam.
            leeway = if is_solid { settings.margin() } else { settings.seam() } / 2.0;
        }
        // The sweep measures somewhere along paths that the bodies may not follow.
        contact.remeasure_at = a.travel - a.path_extent + b.travel - b.path_extent + leeway;
        contact.choose_friction(body_a, body_b, a, b, settings);
        let approach = a.approach_along(contact.normal(), b);
        contact.choose_impact_speed(body_a, body_b, approach, settings);
        *has_slow_impacts |= Feature::Edges.is_on() && contact.impact_speed < settings.fast_speed();

        if !is_solid {
            contact.forget_impulses();
            // A glancing blow can be over before it has closed the gap.
            if contact.touch.is_landing {
                contact.note_hit(*clock);
            }
        } else if Feature::Edges.is_on() && a.is_dynamic() && a.reach + b.reach > 0.0 {
            // A ball rolls out from under another, so only other shapes bear a load for long.
            let ratio = a.inverse_mass() / b.inverse_mass();
            *mass_ratio = max(*mass_ratio, max(ratio, 1.0 / ratio));
        }
        if has_pieces() || Feature::Sensors.is_on() {
            pair.is_close = gap <= if contact.is_sensor() { settings.touch() } else { settings.seam() };
        }
        pair.time_to_hit(&manifold, approach, a, b, settings)
    }
}

impl Contact {
    #[inline(always)]
    fn take_axis(&mut self, axis: &Separation, was_solid: bool, settings: &Settings) {
        self.points[0].row.face(axis.normal);
        // Only the game can put a body so much deeper at once.
        let is_placed = !was_solid || -axis.gap > self.allowed_depth + MAX_CORRECTED_M * settings.length_unit;
        let depth = if is_placed { -axis.gap } else { min(self.allowed_depth, -axis.gap) };
        self.allowed_depth = max(depth, SUNK_SLOPS * settings.slop * settings.length_unit);
        // A touch ends only at a clear gap, so that a trembling one is not reported over and over.
        self.is_touching &= axis.gap < settings.seam();
    }

    /// The manifold is given from where `b` began the step.
    #[inline(always)]
    fn aim(&mut self, manifold: &Manifold, a: &State, b: &State, time: f32) {
        let normal = self.normal();
        let (moved_a, moved_b) = (a.moved_by(time), b.moved_by(time));
        let centre_a = (a.start - b.start + moved_a).linear();
        let centre_b = moved_b.linear();
        self.has_two_points = manifold.has_two_points();
        if !self.has_two_points() {
            self.points[1].row.impulse = 0.0;
        }
        for (point, place) in self.points.iter_mut().zip(manifold.points.iter()) {
            point.row.aim(a, b, place.on_a - centre_a, place.on_b - centre_b, normal);
            point.base_gap = place.gap + point.row.closing(moved_a, moved_b);
            if !edges_may_meet() {
                break;
            }
        }
        let deepest = manifold.deepest();
        self.friction.aim(a, b, deepest.on_a - centre_a, deepest.on_b - centre_b, normal.perp());
        self.touch.aim(b.start.linear() + deepest.on_a, normal);
    }

    #[inline(always)]
    fn choose_friction(&mut self, body_a: &Body, body_b: &Body, a: &State, b: &State, settings: &Settings) {
        if Feature::Belts.is_on() {
            self.friction.allowed = -(body_a.surface_speed + body_b.surface_speed);
        }
        // A pass that falls short of holding must not start a slide, so dragging waits for real slip.
        let slip =
            self.friction.closing(a.path, b.path) - if Feature::Belts.is_on() { self.friction.allowed } else { 0.0 };
        let is_slipping = slip.abs() > STICK_SPEED_M * settings.length_unit;
        self.drag =
            if is_slipping { sqrt(body_a.dynamic_friction * body_b.dynamic_friction) } else { a.static_friction(b) };
    }
}
