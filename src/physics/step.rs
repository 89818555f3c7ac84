//! One step of the world, phase by phase.

use super::body::{Kind, Motion};
use super::contact::Contact;
use super::joint::Joint;
use super::opt_in::{DAMPING, FORCES};
use super::world::Order;
use super::{Body, SUBSTEP, SUBSTEPS, World};
use crate::math::{TAU, Vec2};

/// How often a substep goes over all contacts and joints.
const SOLVER_PASSES: u32 = 2;
/// In metres a second, for a body's centre and for its surface as it spins.
const MAX_SPEED_M: f32 = 5000.0;
/// Angles wrap here, well before an f32 grows too coarse to add a substep's turn to.
const ANGLE_WRAP: f32 = 16.0 * TAU;

impl<const N: usize> World<N> {
    /// Advances the world by [`STEP`](super::STEP) seconds.
    pub fn step(&mut self) {
        let (settings, missed_before) = (self.settings, self.missed_pairs);
        self.each_body(|body| body.begin_step(settings.length_unit));
        if cfg!(debug_assertions) {
            self.check_scale();
        }
        self.renew_pairs();

        for substep in 0..SUBSTEPS {
            // Always solving in one order would keep a big pile humming.
            let order = if substep & 1 == 0 { Order::Forwards } else { Order::Backwards };
            self.update_contacts();
            self.each_joint(order, |joint, a, b| joint.update(a, b, &settings));
            self.each_body(|body| body.accelerate(settings.gravity));
            self.each_joint(order, Joint::warm_start);
            self.each_solid(order, |contact, a, b| contact.warm_start(a, b, &settings));
            for _ in 0..SOLVER_PASSES {
                self.each_joint(order, Joint::solve);
                self.each_solid(order, Contact::solve);
            }
            self.sweep_impacts();
            self.each_body(Body::advance);
        }

        self.each_body(Body::end_step);
        debug_assert!(
            self.missed_pairs == missed_before,
            "too many bodies are close together, so some did not collide: raise the N of World<N>"
        );
    }

    #[inline(always)]
    fn update_contacts(&mut self) {
        self.solid.clear();
        for (index, contact) in self.contacts.iter_mut().enumerate() {
            contact.update(&self.bodies[contact.a], &self.bodies[contact.b], &self.settings);
            if contact.point_count > 0 {
                self.solid.push(index);
            }
        }
    }
}

impl Body {
    /// Takes in what the game did to the body since the last step.
    fn begin_step(&mut self, length_unit: f32) {
        if self.pose() != self.poses[1] {
            self.travel = f32::MAX;
        }
        if self.angle.abs() > ANGLE_WRAP {
            self.angle -= ANGLE_WRAP.copysign(self.angle);
        }
        self.poses[0] = self.pose();

        let surface_speed = self.spin.abs() * (self.reach + self.shape.radius());
        let excess = (self.velocity.length() + surface_speed) / (MAX_SPEED_M * length_unit);
        if !excess.is_finite() || self.kind == Kind::Fixed || self.is_vacant() {
            (self.velocity, self.spin) = (Vec2::ZERO, 0.0);
        } else if excess > 1.0 {
            (self.velocity, self.spin) = (self.velocity / excess, self.spin / excess);
        }
    }

    #[inline(always)]
    fn accelerate(&mut self, gravity: Vec2) {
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

    #[inline(always)]
    fn advance(&mut self) {
        if !self.is_enabled() {
            return;
        }
        self.moved = self.motion_by(SUBSTEP);
        self.position += self.moved.linear;
        self.angle += self.moved.angular;
        self.travel = self.extent_of(self.moved.linear, self.moved.angular);
        self.bounds.slack -= self.travel;
        self.shift = Motion::default();
        self.sweep = Default::default();
    }

    fn end_step(&mut self) {
        self.poses[1] = self.pose();
        if FORCES.is_on() {
            self.force = Motion::default();
        }
    }
}
