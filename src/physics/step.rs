//! One step of the world, phase by phase.

use super::body::Motion;
use super::contact::Contact;
use super::joint::Joint;
use super::opt_in::{DAMPING, EDGES, EDITS, FORCES};
use super::warning::BAD_VALUE;
use super::world::{Group, two};
use super::{ANGLE_WRAP, Body, BodyId, STEP, SUBSTEP, SUBSTEPS, World};
use crate::math::Vec2;

/// How often a substep goes over all contacts and joints, and over those that bear a heavy load.
const SOLVER_PASSES: u32 = 2;
const LOADED_PASSES: u32 = 16;
/// In metres a second, for a body's centre and for its surface as it spins.
const MAX_SPEED_M: f32 = 5000.0;

impl<const N: usize> World<N> {
    /// Advances the world by [`STEP`] seconds.
    pub fn step(&mut self) {
        let (settings, missed_before) = (self.settings, self.missed_pairs);
        if EDITS.is_on() {
            for (body, &id) in self.bodies.iter_mut().zip(&self.ids) {
                body.notice_edits(id, self.steps);
            }
            self.steps = self.steps.wrapping_add(1);
        }
        self.check_scale();
        self.each_body(|body| body.begin_step(settings.length_unit, settings.gravity));
        self.renew_pairs();

        for _ in 0..SUBSTEPS {
            // Always solving in one order would keep a big pile humming.
            self.goes_forwards = !self.goes_forwards;
            self.update_contacts();
            self.each_joint(|joint, a, b| joint.update(a, b, &settings));
            self.each_body(|body| body.accelerate(settings.gravity));
            self.each_joint(Joint::warm_start);
            self.each_of(Group::Solid, |contact, a, b| contact.warm_start(a, b, &settings));
            let has_load = EDGES.is_on() && !self.groups[Group::Loaded as usize].is_empty();
            let passes = if has_load { LOADED_PASSES } else { SOLVER_PASSES };
            for pass in 0..passes {
                self.each_joint(Joint::solve);
                self.each_of(if pass < SOLVER_PASSES { Group::Solid } else { Group::Loaded }, Contact::solve);
            }
            self.hold_walls();
            self.sweep_impacts();
            self.each_body(Body::advance);
        }

        self.each_body(Body::end_step);
        let advice = "too many bodies are close together, so some did not collide: raise the N of World<N>";
        debug_assert!(self.missed_pairs == missed_before, "{advice}");
    }

    fn update_contacts(&mut self) {
        let [solid, loaded] = &mut self.groups;
        solid.clear();
        loaded.clear();
        for (index, contact) in self.contacts.iter_mut().enumerate() {
            let (a, b) = two(&mut self.bodies, contact.a, contact.b);
            contact.update(a, b, &self.settings);
            if contact.is_solid && solid.push(index) && EDGES.is_on() && (a.is_loaded || b.is_loaded) {
                loaded.push(index);
            }
        }
    }
}

impl Body {
    /// Notices whether the game has moved it, or assigned another body or an older copy over it.
    fn notice_edits(&mut self, id: BodyId, steps: u32) {
        if self.pose() != self.poses[1] || self.id != id || self.steps != steps {
            self.travel = f32::MAX;
        }
        if self.id != id && BAD_VALUE.given_if(self.check().is_err()) {
            // It is too late to refuse it, but this takes it out of play.
            self.angle = f32::NAN;
        }
        (self.id, self.steps) = (id, steps.wrapping_add(1));
    }

    fn begin_step(&mut self, length_unit: f32, gravity: Vec2) {
        if self.angle.abs() > ANGLE_WRAP {
            self.angle -= ANGLE_WRAP.copysign(self.angle);
        }
        (self.poses[0], self.is_loaded) = (self.pose(), false);

        let excess = (self.velocity.length() + self.spin.abs() * self.size()) / (MAX_SPEED_M * length_unit);
        if !excess.is_finite() || self.is_fixed() || self.is_vacant() {
            (self.velocity, self.spin) = (Vec2::ZERO, 0.0);
        } else if excess > 1.0 {
            (self.velocity, self.spin) = (self.velocity / excess, self.spin / excess);
        }
        if self.is_kinematic() {
            // A lift's speed changes once a step, and each jolt would slide its riders a little.
            // So a gentle change becomes a ramp through the step, which covers the same distance.
            let change = self.velocity - self.set_velocity;
            let is_gentle = change.length() < gravity.length() * STEP;
            (self.set_velocity, self.ramp) = (self.velocity, change * (f32::from(is_gentle) / SUBSTEPS as f32));
            self.velocity -= self.ramp * ((SUBSTEPS + 1) as f32 / 2.0);
        }
    }

    fn accelerate(&mut self, gravity: Vec2) {
        if self.is_kinematic() {
            self.velocity += self.ramp;
        }
        if !(self.is_dynamic() && self.is_enabled()) {
            return;
        }
        self.velocity += gravity * (self.gravity_share() * SUBSTEP);
        if FORCES.is_on() && (self.force.linear.length() + self.force.angular).is_finite() {
            self.velocity += self.force.linear * (self.inverse_mass * SUBSTEP);
            self.spin += self.force.angular * (self.inverse_inertia * SUBSTEP);
        }
        if DAMPING.is_on() {
            self.velocity = self.velocity / (1.0 + self.damping.0 * SUBSTEP);
            self.spin /= 1.0 + self.damping.1 * SUBSTEP;
        }
    }

    fn advance(&mut self) {
        if self.is_enabled() {
            self.moved = self.motion_by(SUBSTEP);
            self.position += self.moved.linear;
            self.angle += self.moved.angular;
            self.travel = self.extent_of(self.moved.linear, self.moved.angular);
            self.slack -= self.travel;
        }
        (self.shift, self.sweep, self.driven_against, self.backing) = Default::default();
    }

    fn end_step(&mut self) {
        self.poses[1] = self.pose();
        if self.is_kinematic() {
            self.velocity = self.set_velocity;
        }
        if FORCES.is_on() {
            self.force = Motion::default();
        }
    }
}
