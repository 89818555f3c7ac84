//! Adding, tuning and removing joints. Every point and direction here is given in the world.

use super::*;

/// A joint's handle. Once the joint or one of its bodies is removed, it names nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JointId(u32);

type Made = Result<JointId, Refusal>;

impl<const N: usize> World<N> {
    /// Pins two bodies together at a point, as a hinge. They no longer collide with each other.
    pub fn add_pin_joint(&mut self, a: BodyId, b: BodyId, point: Vec2) -> Made {
        self.add_joint(a, point, b, point, 0.0).map(|joint| joint.id)
    }

    /// A pin that cannot turn.
    pub fn add_weld_joint(&mut self, a: BodyId, b: BodyId, point: Vec2) -> Made {
        self.add_pin_joint(a, b, point).inspect(|&id| self.set_joint_limits(id, 0.0, 0.0))
    }

    /// Keeps a point on each body as far from the other as it is now, as a rod.
    pub fn add_distance_joint(&mut self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2) -> Made {
        let joint = self.add_joint(a, on_a, b, on_b, 0.0)?;
        if joint.length > 0.0 {
            joint.loosen(Range(joint.length, joint.length));
        }
        Ok(joint.id)
    }

    /// Keeps a point on each body within `length` of the other, and is slack when they are nearer.
    pub fn add_rope_joint(&mut self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2, length: f32) -> Made {
        let joint = self.add_joint(a, on_a, b, on_b, sqrt(length))?;
        joint.loosen(Range(f32::MIN, length));
        Ok(joint.id)
    }

    /// A spring that rests at its present length. Alone, the two bodies would bounce on it `hertz`
    /// times a second: for ever at a `damping` of 0, and not quite once at 1.
    pub fn add_spring_joint(&mut self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2, hertz: f32, damping: f32) -> Made {
        SPRINGS.turn_on();
        let joint = self.add_joint(a, on_a, b, on_b, sqrt(hertz) + sqrt(damping))?;
        joint.loosen(FREE);
        (joint.spring_rate, joint.spring_damping) = (TAU * hertz, damping);
        Ok(joint.id)
    }

    /// Lets a wheel spin where it is, and slide along `axis` on a spring. It no longer collides with the chassis.
    pub fn add_wheel_joint(&mut self, chassis: BodyId, wheel: BodyId, axis: Vec2, hertz: f32, damping: f32) -> Made {
        SPRINGS.turn_on();
        WHEELS.turn_on();
        let hub = self.get(wheel).ok_or(Refusal::JointEnds)?.position;
        let axis = (axis / axis.length()).unrotate(Vec2::from_angle(self[chassis].angle));
        let joint = self.add_joint(chassis, hub, wheel, hub, sqrt(hertz) + sqrt(damping) + axis.x)?;
        (joint.kind, joint.axis, joint.along.range) = (JointKind::Wheel, axis, FREE);
        (joint.spring_rate, joint.spring_damping) = (TAU * hertz, damping);
        Ok(joint.id)
    }

    /// Turns the second body at `speed` radians a second against the first, with at most `most_torque`.
    pub fn set_joint_motor(&mut self, id: JointId, speed: f32, most_torque: f32) {
        TURNS.turn_on();
        if let Some(joint) = self.joint_mut(id, speed + sqrt(most_torque.min(f32::MAX))) {
            (joint.motor_speed, joint.most_torque) = (speed, most_torque);
        }
    }

    /// Sets stops: on a pin's angle or a wheel's travel, both 0 as joined, or on any other joint's length.
    pub fn set_joint_limits(&mut self, id: JointId, low: f32, high: f32) {
        TURNS.turn_on();
        if let Some(joint) = self.joint_mut(id, if low <= high { 0.0 } else { f32::NAN }) {
            let freedom = if joint.kind == JointKind::Pin { &mut joint.turn } else { &mut joint.along };
            freedom.range = Range(low, high);
        }
    }

    /// Chooses whether the joined bodies collide with each other.
    pub fn set_joint_collision(&mut self, id: JointId, collide: bool) {
        if let Some(joint) = self.joint_mut(id, 0.0) {
            joint.bodies_collide = collide;
        }
    }

    /// Removes a joint. A stale handle does nothing, here or in a setter.
    pub fn remove_joint(&mut self, id: JointId) {
        if let Some(joint) = self.joint_mut(id, 0.0) {
            joint.ends = Default::default();
        }
    }

    /// Adds a pin for the caller to loosen, unless `checked`, a sum of its other numbers, is not finite.
    fn add_joint(&mut self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2, checked: f32) -> Result<&mut Joint, Refusal> {
        JOINTS.turn_on();
        let mut joint = match (self.get(a), self.get(b)) {
            (Some(first), Some(second)) if a != b && (first.is_dynamic() || second.is_dynamic()) => {
                Joint::pin(first, on_a, second, on_b)
            }
            _ => return Err(Refusal::JointEnds),
        };
        if !is_finite(joint.length + checked) {
            return Err(Refusal::Number);
        }
        let place = self.joints.iter().take_while(|joint| self.slots_of(joint).is_some()).count();
        joint.id.0 = place as u32;
        if place == self.joints.len() && !self.joints.push(joint) {
            return Err(Refusal::Full);
        }
        // Numbered as bodies are: its place, plus N for each time that has been filled.
        let room = &mut self.joints[place];
        (joint.id.0, joint.ends) = (room.id.0.wrapping_add(N as u32), [a, b]);
        *room = joint;
        Ok(room)
    }

    fn joint_mut(&mut self, id: JointId, checked: f32) -> Option<&mut Joint> {
        self.joints.get_mut(id.0 as usize % N).filter(|joint| joint.id == id && is_sound(checked))
    }

    fn slots_of(&self, joint: &Joint) -> Option<(usize, usize)> {
        self.slot(joint.ends[0]).zip(self.slot(joint.ends[1]))
    }

    pub(super) fn joint_forbids(&self, a: BodyId, b: BodyId) -> bool {
        self.joints.iter().any(|joint| (joint.ends == [a, b] || joint.ends == [b, a]) && !joint.bodies_collide)
    }

    pub(super) fn each_joint(&mut self, mut visit: impl FnMut(&mut Joint, &mut Body, &mut Body)) {
        let count = if JOINTS.is_on() { self.joints.len() } else { 0 };
        for turn in 0..count {
            if let Some((joint, a, b)) = self.working_joint(if self.goes_forwards { turn } else { count - 1 - turn }) {
                visit(joint, a, b);
            }
        }
    }

    /// A joint rests while a body is off, or has a NaN that would spread through it.
    fn working_joint(&mut self, place: usize) -> Option<(&mut Joint, &mut Body, &mut Body)> {
        let (a, b) = self.slots_of(self.joints.get(place)?)?;
        // SAFETY: both slots were just found, and `add_joint` took only two different bodies.
        let (a, b) = unsafe { self.bodies.two(a, b) };
        let is_sound = is_finite((a.position - b.position).length() + a.angle + b.angle);
        (is_sound && a.is_enabled() && b.is_enabled()).then_some((&mut self.joints[place], a, b))
    }
}
