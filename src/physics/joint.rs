//! Joints: a pin holds two bodies together at a point, and a rod holds two points a length apart.

use super::opt_in::JOINTS;
use super::row::Row;
use super::world::two;
use super::{Body, BodyId, MARGIN_M, Refusal, SUBSTEP, World};
use crate::math::{Vec2, clamp, vec2};

/// The share of a joint's stretch that each substep pulls back.
const STIFFNESS: f32 = 0.2;

/// A joint's handle. Once the joint or one of its bodies is removed, it names nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JointId(u32);

#[derive(Clone, Copy)]
pub struct Joint {
    id: JointId,
    /// The body in the lower slot comes first. A joint with a stale end is vacant.
    ends: [BodyId; 2],
    /// In each body's own frame.
    anchors: [Vec2; 2],
    /// Zero for a pin.
    length: f32,
    /// A rod uses the first, along itself; a pin uses both, square to each other.
    rows: [Row; 2],
}

impl<const N: usize> World<N> {
    /// Pins two bodies together at a point in the world. They no longer collide with each other.
    pub fn add_pin_joint(&mut self, a: BodyId, b: BodyId, point: Vec2) -> Result<JointId, Refusal> {
        self.add_distance_joint(a, point, b, point)
    }

    /// Keeps a point on each body, given in the world, as far from the other as it is now.
    pub fn add_distance_joint(
        &mut self,
        a: BodyId,
        on_a: Vec2,
        b: BodyId,
        on_b: Vec2,
    ) -> Result<JointId, Refusal> {
        JOINTS.turn_on();
        let (Some(slot_a), Some(slot_b)) = (self.slot(a), self.slot(b)) else {
            return Err(Refusal::JointEnds);
        };
        if a == b || !(self[a].is_dynamic() || self[b].is_dynamic()) {
            return Err(Refusal::JointEnds);
        }
        let length = (on_b - on_a).length();
        if !length.is_finite() {
            return Err(Refusal::Number);
        }
        let place = self.joints.iter().position(|joint| self.slots_of(joint).is_none());
        let place = place.ok_or(Refusal::Full)?;
        self.joint_count = self.joint_count.max(place + 1);

        let anchor = |body: &Body, point: Vec2| {
            (point - body.position).unrotate(Vec2::from_angle(body.angle))
        };
        let (mut ends, mut anchors) = ([a, b], [anchor(&self[a], on_a), anchor(&self[b], on_b)]);
        if slot_a > slot_b {
            ends.reverse();
            anchors.reverse();
        }
        let joint = &mut self.joints[place];
        // Numbered as bodies are: its place, plus N for each time that has been filled.
        let id = JointId(joint.id.0.max(place as u32).wrapping_add(N as u32));
        *joint = Joint { id, ends, anchors, length, ..*joint };
        (joint.rows[0].impulse, joint.rows[1].impulse) = (0.0, 0.0);
        Ok(id)
    }

    /// Removes a joint. A stale handle does nothing.
    pub fn remove_joint(&mut self, id: JointId) {
        let joint = &mut self.joints[id.0 as usize % N];
        if joint.id == id {
            joint.ends = Default::default();
        }
    }

    fn slots_of(&self, joint: &Joint) -> Option<(usize, usize)> {
        self.slot(joint.ends[0]).zip(self.slot(joint.ends[1]))
    }

    pub(super) fn are_pinned(&self, a: BodyId, b: BodyId) -> bool {
        self.joints[..self.joint_count]
            .iter()
            .any(|joint| joint.ends == [a, b] && joint.length == 0.0)
    }

    /// One pass of the solver. The first of a substep aims the rows and repeats their impulses.
    pub(super) fn solve_joints(&mut self, is_first: bool) {
        for place in 0..self.joint_count {
            let Some((a, b)) = self.slots_of(&self.joints[place]) else { continue };
            let (a, b) = two(&mut self.bodies, a, b);
            let joint = &mut self.joints[place];
            if is_first {
                joint.aim(a, b, self.settings.length_unit);
            }
            for row in &mut joint.rows[..if joint.length == 0.0 { 2 } else { 1 }] {
                if is_first {
                    row.repeat(1.0, a, b);
                } else {
                    row.settle_on(row.wanted(a, b), a, b);
                }
            }
        }
    }
}

impl Joint {
    fn aim(&mut self, a: &Body, b: &Body, length_unit: f32) {
        let on_a = self.anchors[0].rotate(Vec2::from_angle(a.angle));
        let on_b = self.anchors[1].rotate(Vec2::from_angle(b.angle));
        let between = (b.position - a.position) + (on_b - on_a);
        let mut direction = if self.length == 0.0 { vec2(1.0, 0.0) } else { between.unit() };
        // Pulling back through velocity returns what a swing loses by moving in straight substeps.
        let fastest = MARGIN_M / SUBSTEP * length_unit;
        for row in &mut self.rows {
            row.aim(a, b, on_a, on_b, direction);
            let stretch = between.dot(direction) - self.length;
            row.allowed = clamp(stretch * STIFFNESS / SUBSTEP, -fastest, fastest);
            direction = direction.perp();
        }
    }
}
