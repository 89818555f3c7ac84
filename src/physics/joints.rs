//! Adding, tuning, reading and removing joints. Every point and direction here is given in the world.

use super::body::BodyId;
use super::features::Feature;
use super::refusal::Refusal;
use super::settings::STEP;
use super::solver::joints::{FREE, Joint, JointKind, Range};
use super::warning::is_accepted;
use super::world::World;
use super::{is_finite, is_non_negative};
use crate::math::{TAU, Vec2};

/// A joint's handle. Once the joint or one of its bodies is removed, it names nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JointId(u32);

/// A joint as it is now, for drawing it or breaking it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct JointReport {
    /// Its handle.
    pub id: JointId,
    /// The bodies that it joins. A drag has the same one twice.
    pub bodies: [BodyId; 2],
    /// Where it is fastened to each. A drag's first end is its target.
    pub ends: [Vec2; 2],
    /// How hard it pulled or pushed, on average over the last step.
    pub force: f32,
}

type Made = Result<JointId, Refusal>;

impl<const N: usize> World<N> {
    /// Pins two bodies together at a point, as a hinge. They no longer collide with each other.
    pub fn add_pin_joint(&mut self, a: BodyId, b: BodyId, point: Vec2) -> Made {
        let joint = self.pin(a, point, b, point)?;
        self.add_joint(joint)
    }

    /// A pin that cannot turn.
    pub fn add_weld_joint(&mut self, a: BodyId, b: BodyId, point: Vec2) -> Made {
        self.add_pin_joint(a, b, point).inspect(|&id| self.set_joint_limits(id, 0.0, 0.0))
    }

    /// Keeps a point on each body as far from the other as it is now, as a rod.
    pub fn add_distance_joint(&mut self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2) -> Made {
        let mut joint = self.pin(a, on_a, b, on_b)?;
        if joint.length > 0.0 {
            joint.loosen(Range { low: joint.length, high: joint.length });
        }
        self.add_joint(joint)
    }

    /// Keeps a point on each body within `length` of the other, and is slack when they are nearer.
    pub fn add_rope_joint(&mut self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2, length: f32) -> Made {
        let mut joint = self.pin(a, on_a, b, on_b)?;
        require(is_non_negative(length))?;
        joint.loosen(Range { high: length, ..FREE });
        self.add_joint(joint)
    }

    /// A spring that rests at its present length. Alone, the two bodies would bounce on it `hertz`
    /// times a second: for ever at a `damping` of 0, and not quite once at 1.
    pub fn add_spring_joint(&mut self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2, hertz: f32, damping: f32) -> Made {
        let mut joint = self.pin(a, on_a, b, on_b)?;
        joint.loosen(FREE);
        self.add_sprung_joint(joint, hertz, damping)
    }

    /// Lets a wheel spin where it is, and slide along `axis` on a spring. It no longer collides with the chassis.
    pub fn add_wheel_joint(&mut self, chassis: BodyId, wheel: BodyId, axis: Vec2, hertz: f32, damping: f32) -> Made {
        Feature::Wheels.turn_on();
        let hub = self.get(wheel).ok_or(Refusal::JointEnds)?.position;
        let mut joint = self.pin(chassis, hub, wheel, hub)?;
        joint.kind = JointKind::Wheel;
        joint.axis = (axis / axis.length()).unrotate(Vec2::from_angle(self[chassis].angle));
        joint.along.range = FREE;
        require(is_finite(joint.axis.x))?;
        self.add_sprung_joint(joint, hertz, damping)
    }

    /// Takes hold of a dynamic body at a point, as a finger does. Move that with [`World::set_joint_target`].
    pub fn add_drag_joint(&mut self, id: BodyId, point: Vec2) -> Made {
        Feature::Drags.turn_on();
        let body = self.get(id).filter(|body| body.is_dynamic()).ok_or(Refusal::JointEnds)?;
        let mut joint = Joint::pin(body, point, body, point);
        require(is_finite(joint.length))?;
        joint.kind = JointKind::Drag;
        joint.ends = [id, id];
        joint.anchors[0] = point;
        self.add_joint(joint)
    }

    /// Sets where a drag joint pulls its body to.
    pub fn set_joint_target(&mut self, id: JointId, target: Vec2) {
        if let Some(joint) = self.joint_mut(id)
            && is_accepted(joint.is_drag() && is_finite(target.length()))
        {
            joint.anchors[0] = target;
        }
    }

    /// Turns the second body at `speed` radians a second against the first, with at most `most_torque`.
    pub fn set_joint_motor(&mut self, id: JointId, speed: f32, most_torque: f32) {
        Feature::Turns.turn_on();
        if let Some(joint) = self.joint_mut(id)
            && is_accepted(is_finite(speed) && most_torque >= 0.0)
        {
            joint.motor_speed = speed;
            joint.strength = most_torque;
        }
    }

    /// Sets stops: on a pin's angle or a wheel's travel, both 0 as joined, or on any other joint's length.
    pub fn set_joint_limits(&mut self, id: JointId, low: f32, high: f32) {
        Feature::Turns.turn_on();
        if let Some(joint) = self.joint_mut(id)
            && is_accepted(low <= high && !joint.is_drag())
        {
            let freedom = if joint.kind == JointKind::Pin { &mut joint.turn } else { &mut joint.along };
            freedom.range = Range { low, high };
        }
    }

    /// Chooses whether the joined bodies collide with each other.
    pub fn set_joint_collision(&mut self, id: JointId, collide: bool) {
        if let Some(joint) = self.joint_mut(id) {
            joint.bodies_collide = collide;
        }
    }

    /// Removes a joint. A stale handle does nothing, here or in a setter.
    pub fn remove_joint(&mut self, id: JointId) {
        if let Some(joint) = self.joint_mut(id) {
            joint.ends = Default::default();
        }
    }

    /// A joint's ends and force, unless it has been removed.
    pub fn joint(&self, id: JointId) -> Option<JointReport> {
        self.joints().find(|joint| joint.id == id)
    }

    /// Every joint.
    pub fn joints(&self) -> impl Iterator<Item = JointReport> {
        Feature::JointReports.turn_on();
        self.joints.iter().filter_map(|joint| {
            let end = |side: usize| {
                let body = self.get(joint.ends[side])?;
                Some(body.position + joint.anchors[side].rotate(Vec2::from_angle(body.angle)))
            };
            let first = if joint.is_drag() { joint.anchors[0] } else { end(0)? };
            let force = if joint.is_in_play { joint.total_impulse.length() / STEP } else { 0.0 };
            Some(JointReport { id: joint.id, bodies: joint.ends, ends: [first, end(1)?], force })
        })
    }

    /// A pin between two bodies, which the caller may loosen before adding it.
    fn pin(&self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2) -> Result<Joint, Refusal> {
        let (first, second) = self.get(a).zip(self.get(b)).ok_or(Refusal::JointEnds)?;
        if a == b || !(first.is_dynamic() || second.is_dynamic()) {
            return Err(Refusal::JointEnds);
        }
        let mut joint = Joint::pin(first, on_a, second, on_b);
        require(is_finite(joint.length))?;
        joint.ends = [a, b];
        Ok(joint)
    }

    fn add_sprung_joint(&mut self, mut joint: Joint, hertz: f32, damping: f32) -> Made {
        Feature::Springs.turn_on();
        require(is_non_negative(hertz) && is_non_negative(damping))?;
        joint.spring_rate = TAU * hertz;
        joint.spring_damping = damping;
        self.add_joint(joint)
    }

    fn add_joint(&mut self, mut joint: Joint) -> Made {
        Feature::Joints.turn_on();
        let place =
            self.joints.iter().take_while(|joint| joint.ends.iter().all(|&end| self.slot(end).is_some())).count();
        // Numbered as bodies are: its place, plus N for each time that has been filled.
        let last_id = self.joints.get(place).map_or(place as u32, |vacant| vacant.id.0);
        joint.id.0 = last_id.wrapping_add(N as u32);
        *self.joints.get_or_add(place).ok_or(Refusal::Full)? = joint;
        Ok(joint.id)
    }

    fn joint_mut(&mut self, id: JointId) -> Option<&mut Joint> {
        self.joints.get_mut(id.0 as usize % N).filter(|joint| joint.id == id)
    }
}

fn require(numbers_are_good: bool) -> Result<(), Refusal> {
    if numbers_are_good { Ok(()) } else { Err(Refusal::Number) }
}
