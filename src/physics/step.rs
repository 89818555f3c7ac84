//! One step of the world, phase by phase.

use super::body::{Kind, Motion};
use super::contact::Contact;
use super::joint::Joint;
use super::opt_in::{DAMPING, EDGES, FORCES};
use super::warning::BAD_VALUE;
use super::world::{Group, Order};
use super::{Body, BodyId, STEP, SUBSTEP, SUBSTEPS, Settings, World};
use crate::math::{TAU, Vec2};

/// How often a substep goes over all contacts and joints.
const SOLVER_PASSES: u32 = 2;
/// How often, in all, it goes over those that bear a heavy load.
const LOADED_PASSES: u32 = 16;
/// In metres a second, for a body's centre and for its surface as it spins.
const MAX_SPEED_M: f32 = 5000.0;
/// Angles wrap here, well before an f32 grows too coarse to add a substep's turn to.
pub const ANGLE_WRAP: f32 = 16.0 * TAU;

impl<const N: usize> World<N> {
    /// Advances the world by [`STEP`](super::STEP) seconds.
    pub fn step(&mut self) {
        let (settings, missed_before) = (self.settings, self.missed_pairs);
        for (body, &id) in self.bodies.iter_mut().zip(&self.ids) {
            body.begin_step(id, self.steps, &settings);
        }
        self.steps = self.steps.wrapping_add(1);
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
            self.each_of(Group::Solid, order, |contact, a, b| contact.warm_start(a, b, &settings));
            self.solve(order);
            self.hold_walls(order);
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
        let settings = self.settings;
        self.each_contact(|contact, a, b| contact.update(a, b, &settings));
        let [solid, loaded] = &mut self.groups;
        solid.clear();
        loaded.clear();
        for (index, contact) in self.contacts.iter_mut().enumerate() {
            let (a, b) = (&self.bodies[contact.a], &self.bodies[contact.b]);
            if contact.is_solid && contact.slides_past_corner(a, b) {
                contact.let_go();
            } else if contact.is_solid {
                solid.push(index);
                if EDGES.is_on() && (a.strain.is_loaded || b.strain.is_loaded) {
                    loaded.push(index);
                }
            }
        }
    }

    #[inline(always)]
    fn solve(&mut self, order: Order) {
        let has_load = EDGES.is_on() && !self.groups[Group::Loaded as usize].is_empty();
        let passes = if has_load { LOADED_PASSES } else { SOLVER_PASSES };
        for pass in 0..passes {
            self.each_joint(order, Joint::solve);
            self.each_of(if pass < SOLVER_PASSES { Group::Solid } else { Group::Loaded }, order, Contact::solve);
        }
    }
}

impl Body {
    /// Takes in what the game did to the body since the last step.
    fn begin_step(&mut self, id: BodyId, steps: u32, settings: &Settings) {
        if self.pose() != self.poses[1] || self.id != id || self.steps != steps {
            self.travel = f32::MAX;
        }
        if self.id != id && BAD_VALUE.given_if(self.check().is_err()) {
            // Assigned over another, it could not be refused. This takes it out of play.
            self.angle = f32::NAN;
        }
        (self.id, self.steps) = (id, steps.wrapping_add(1));
        if self.angle.abs() > ANGLE_WRAP {
            self.angle -= ANGLE_WRAP.copysign(self.angle);
        }
        self.poses[0] = self.pose();

        let surface_speed = self.spin.abs() * (self.reach + self.shape.radius());
        let excess = (self.velocity.length() + surface_speed) / (MAX_SPEED_M * settings.length_unit);
        if !excess.is_finite() || self.kind == Kind::Fixed || self.is_vacant() {
            (self.velocity, self.spin) = (Vec2::ZERO, 0.0);
        } else if excess > 1.0 {
            (self.velocity, self.spin) = (self.velocity / excess, self.spin / excess);
        }
        if self.is_kinematic() {
            self.ease_velocity(settings.gravity);
        }
    }

    /// A lift's speed changes once a step, and each jolt would slide its riders a little. So a gentle
    /// change becomes a ramp through the step, which covers the same distance.
    fn ease_velocity(&mut self, gravity: Vec2) {
        let change = self.velocity - self.set_velocity;
        let is_gentle = change.length() < gravity.length() * STEP;
        (self.set_velocity, self.ramp) = (self.velocity, change * (f32::from(is_gentle) / SUBSTEPS as f32));
        self.velocity -= self.ramp * ((SUBSTEPS + 1) as f32 / 2.0);
    }

    #[inline(always)]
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
        (self.sweep, self.strain) = Default::default();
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
