//! One step of the world, phase by phase.

use super::*;

/// How often a substep goes over all contacts and joints, and over those that bear a heavy load.
const SOLVER_PASSES: u32 = 2;
const LOADED_PASSES: u32 = 24;
/// How many times as heavy as its neighbour a body must be to count as one.
const HEAVY_RATIO: f32 = 40.0;
/// In metres a second, for a body's centre and for its surface as it spins.
const MAX_SPEED_M: f32 = 5000.0;

impl<const N: usize> World<N> {
    /// Advances the world by [`STEP`] seconds.
    pub fn step(&mut self) {
        let (settings, missed_before) = (self.settings, self.missed_pairs);
        let is_edited = EDITS.is_on() && self.is_edited;
        if is_edited {
            self.steps = self.steps.wrapping_add(1);
            for (body, &id) in self.bodies.iter_mut().zip(&self.ids) {
                body.notice_edits(id, self.steps);
            }
        }
        self.check_scale();
        self.each_body(|body| body.begin_step(settings.length_unit, settings.gravity));
        self.renew_pairs();
        let mut passes = SOLVER_PASSES;
        self.each_contact(|contact, a, b| {
            contact.begin_step(a, b, &settings);
            if a.comes_to_bear(b) {
                passes = LOADED_PASSES;
            }
        });

        for _ in 0..SUBSTEPS {
            // Always solving in one order would keep a big pile humming.
            self.goes_forwards = !self.goes_forwards;
            self.update_contacts(is_edited);
            self.each_joint(|joint, a, b| joint.update(a, b, &settings));
            self.each_body(|body| body.accelerate(settings.gravity));
            self.each_joint(Joint::warm_start);
            self.each_solid(|contact, a, b| contact.warm_start(a, b, &settings));
            for pass in 0..passes {
                self.each_joint(Joint::solve);
                self.each_solid(|contact, a, b| {
                    if (pass < SOLVER_PASSES || a.is_loaded || b.is_loaded) && contact.is_solid {
                        contact.solve(a, b);
                    }
                });
            }
            self.hold_walls();
            self.sweep_impacts();
            self.each_body(Body::advance);
        }

        self.each_body(Body::end_step);
        let advice = "too many bodies are close together, so some did not collide: raise the N of World<N>";
        debug_assert!(self.missed_pairs == missed_before, "{advice}");
    }

    fn update_contacts(&mut self, is_edited: bool) {
        self.solid.clear();
        for (index, contact) in self.contacts.iter_mut().enumerate() {
            // SAFETY: as in `each_contact`.
            let (a, b) = unsafe { self.bodies.two(contact.a, contact.b) };
            contact.update(a, b, is_edited, &self.settings);
            if contact.is_solid {
                self.solid.push(index);
            }
        }
    }
}

impl Body {
    /// Notices whether the game has moved it, or assigned another body or an older copy over it.
    fn notice_edits(&mut self, id: BodyId, steps: u32) {
        if self.pose() != self.poses[1] || self.id != id || self.next_step != steps {
            self.travel = f32::MAX;
        }
        if self.id != id && BAD_VALUE.given_if(self.check().is_err()) {
            // It is too late to refuse it, but this takes it out of play.
            self.angle = f32::NAN;
        }
        (self.id, self.next_step) = (id, steps.wrapping_add(1));
    }

    fn begin_step(&mut self, length_unit: f32, gravity: Vec2) {
        if self.angle.abs() > ANGLE_WRAP {
            self.angle -= ANGLE_WRAP.copysign(self.angle);
        }
        (self.poses[0], self.is_loaded) = (self.pose(), false);

        let excess = (self.velocity.length() + self.spin.abs() * self.size()) / (MAX_SPEED_M * length_unit);
        if !is_finite(excess) || self.is_fixed() || self.is_vacant() {
            (self.velocity, self.spin) = (Vec2::ZERO, 0.0);
        } else if excess > 1.0 {
            (self.velocity, self.spin) = (self.velocity / excess, self.spin / excess);
        }
        self.pinch_steps -= u32::from(KINEMATICS.is_on() && BOUNCES.is_on() && self.pinch_steps > 0);
        if self.is_kinematic() {
            // A lift's speed changes once a step, and each jolt would slide its riders a little.
            // So a gentle change becomes a ramp through the step, which covers the same distance.
            let change = self.velocity - self.last_velocity;
            let is_gentle = change.length() < gravity.length() * STEP;
            (self.last_velocity, self.ramp) = (self.velocity, change * (f32::from(is_gentle) / SUBSTEPS as f32));
            self.velocity -= self.ramp * ((SUBSTEPS + 1) as f32 / 2.0);
        }
    }

    /// Marks the lighter of two bodies if the other is a heavy load. A ball rolls out from under another.
    fn comes_to_bear(&mut self, other: &mut Self) -> bool {
        let (light, heavy) = if self.inverse_mass > other.inverse_mass { (self, other) } else { (other, self) };
        let is_load = heavy.is_dynamic() && light.inverse_mass > HEAVY_RATIO * heavy.inverse_mass;
        let bears = EDGES.is_on() && is_load && light.reach + heavy.reach > 0.0;
        light.is_loaded |= bears;
        bears
    }

    fn accelerate(&mut self, gravity: Vec2) {
        if self.is_kinematic() {
            self.velocity += self.ramp;
        }
        if !(self.is_dynamic() && self.is_enabled()) {
            return;
        }
        self.velocity += gravity * (self.gravity_share() * SUBSTEP);
        if FORCES.is_on() && is_finite(self.force.linear.length() + self.force.angular) {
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
        (self.shift, self.sweep, self.backing, self.driven_against) = Default::default();
    }

    fn end_step(&mut self) {
        self.poses[1] = self.pose();
        if self.is_kinematic() {
            self.velocity = self.last_velocity;
        }
        if FORCES.is_on() {
            self.force = Motion::default();
        }
    }
}
