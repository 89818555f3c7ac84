//! Turns what the narrow phase finds into a contact's rows.
//!
//! That is slow, so between measures a gap is estimated from how far the bodies have moved along its row.

use super::contacts::{Contact, MAX_CORRECTED_M};
use super::state::State;
use crate::math::{Vec2, max, min, sqrt};
use crate::physics::body::Body;
use crate::physics::collision::contact::{Course, Moment, Scene};
use crate::physics::collision::pairs::Collider;
use crate::physics::features::Feature;
use crate::physics::geometry::manifold::Manifold;
use crate::physics::geometry::motion::Motion;
use crate::physics::geometry::separation::Separation;
use crate::physics::list::List;
use crate::physics::settings::{SUBSTEP, Settings};
use crate::physics::world::{Slot, World};
use core::mem::replace;

/// A wall lets a body sink by this many slops: more than it does at rest, and too little to snag on a seam.
const SUNK_SLOPS: f32 = 2.0;
/// Surfaces that slip slower than this still have their static friction.
const STICK_SPEED_M: f32 = 0.02;
/// The sweep closes a gap to within this share of the touching distance, so that other hits of that moment touch too.
const SWEPT_TOUCHES: f32 = 0.5;
/// A point hits within a little more than that, since its own gap may round the other way.
const HIT_TOUCHES: f32 = 0.55;

/// The bodies `time` seconds into a substep, as seen from a point near them.
struct Snapshot<'a, const N: usize> {
    slots: &'a List<Slot, N>,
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
        self.slots.of(collider).state.pose_from(self.origin, self.time)
    }
}

impl<const N: usize> World<N> {
    /// Measures the pairs that have moved far enough for their estimates to be stale, and lists the solid ones.
    pub(super) fn update_contacts(&mut self) {
        self.solid.clear();
        let mut index = 0;
        while let Some((pair, a, b)) = self.pair_at(index) {
            if a.travel + b.travel >= pair.contact.remeasure_at {
                self.measure(index, 0.0);
            }
            if self.pairs.list[index].is_solid {
                self.solid.push(index as u32);
            }
            index += 1;
        }
    }

    /// Finds where a pair meets, `time` seconds into this substep, and aims its rows there.
    /// Returns the seconds before which it has no impact: zero if it has one then.
    pub(super) fn measure(&mut self, index: usize, time: f32) -> f32 {
        let Self { slots, pairs, settings, mass_ratio, clock, .. } = self;
        let pair = &pairs.list[index];
        let (Slot { state: a, body: body_a, .. }, Slot { state: b, body: body_b, .. }) =
            (slots.of(pair.a), slots.of(pair.b));
        let scene = Scene { bodies: Snapshot { slots, origin: b.start.linear, time }, pairs, settings };
        let course = Course { velocities: [&a.path, &b.path], is_pressing: pair.contact.normal_impulse() > 0.0 };
        let mut manifold = Manifold::empty();
        let is_solid = scene.collide(pair, course, &mut manifold);

        let pair = &mut pairs.list[index];
        let was_solid = replace(&mut pair.is_solid, is_solid);
        let contact = &mut pair.contact;
        contact.take_axis(&manifold.axis, was_solid, settings);
        let mut leeway = contact.gap - settings.margin();
        let mut speed = 0.0;
        if leeway < 0.0 {
            speed = contact.aim(&manifold, a, b, time, settings);
            // A pair that is near but not solid may turn solid within a seam.
            leeway = if is_solid { settings.margin() } else { settings.seam() } / 2.0;
        }
        // The sweep measures somewhere along paths that the bodies may not follow.
        contact.remeasure_at = a.travel - a.path_extent + b.travel - b.path_extent + leeway;
        contact.choose_friction(body_a, body_b, a, b, settings);
        contact.choose_impact_speed(body_a, body_b, settings);

        if !is_solid {
            contact.forget_impulses();
            // A glancing blow can be over before it has closed the gap.
            if contact.touch.is_landing {
                contact.note_hit(*clock);
            }
        } else if Feature::Edges.is_on() && a.is_dynamic() && a.reach + b.reach > 0.0 {
            // A ball rolls out from under another, so only other shapes bear a load for long.
            *mass_ratio = max(*mass_ratio, max(a.inverse_mass / b.inverse_mass, b.inverse_mass / a.inverse_mass));
        }
        let hits = is_solid && speed > contact.impact_speed || contact.is_sensor() && contact.gap <= settings.touch();
        if hits { 0.0 } else { contact.time_to_close(a, b, settings) }
    }
}

impl Contact {
    #[inline(always)]
    fn take_axis(&mut self, axis: &Separation, was_solid: bool, settings: &Settings) {
        self.gap = axis.gap;
        self.points[0].row.direction = axis.normal;
        // Only the game can put a body so much deeper at once.
        let is_placed = !was_solid || -axis.gap > self.allowed_depth + MAX_CORRECTED_M * settings.length_unit;
        let depth = if is_placed { -axis.gap } else { min(self.allowed_depth, -axis.gap) };
        self.allowed_depth = max(depth, SUNK_SLOPS * settings.slop * settings.length_unit);
        // A touch ends only at a clear gap, so that a trembling one is not reported over and over.
        self.is_touching &= axis.gap < settings.seam();
    }

    /// The manifold is given from where `b` began the step. Returns the fastest approach of a point that touches.
    #[inline(always)]
    fn aim(&mut self, manifold: &Manifold, a: &State, b: &State, time: f32, settings: &Settings) -> f32 {
        let normal = self.normal();
        let (moved_a, moved_b) = (a.moved_by(time), b.moved_by(time));
        let centre_a = a.start.linear - b.start.linear + moved_a.linear;
        let centre_b = moved_b.linear;
        self.has_two_points = manifold.has_two_points();
        if !self.has_two_points() {
            self.points[1].row.impulse = 0.0;
        }
        let mut speed = 0.0;
        for (point, place) in self.points.iter_mut().zip(manifold.points.iter()) {
            point.row.aim(a, b, place.on_a - centre_a, place.on_b - centre_b, normal);
            point.base_gap = place.gap + point.row.closing(moved_a, moved_b);
            if place.gap <= HIT_TOUCHES * settings.touch() {
                speed = max(point.row.closing(a.path, b.path), speed);
            }
            if !Feature::Edges.is_on() {
                break;
            }
        }
        let deepest = manifold.deepest();
        self.friction.aim(a, b, deepest.on_a - centre_a, deepest.on_b - centre_b, normal.perp());
        self.touch.aim(b.start.linear + deepest.on_a, normal);
        speed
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

    /// Conservative advancement: a pair cannot meet before its gap closes at its fastest approach.
    #[inline(always)]
    fn time_to_close(&self, a: &State, b: &State, settings: &Settings) -> f32 {
        let turning = a.turning_speed(b);
        let approach = (a.path.linear - b.path.linear).dot(self.normal()) + turning;
        // Spin makes that bound loose, and the advances ever shorter, so it may overshoot by up to a seam.
        let distance = self.gap + settings.seam() * turning / approach;
        // A pair that touches without hitting is looked at again a little further on.
        let distance = if self.gap > SWEPT_TOUCHES * settings.touch() { distance } else { settings.margin() };
        if approach > self.impact_speed { distance / approach } else { SUBSTEP }
    }
}
