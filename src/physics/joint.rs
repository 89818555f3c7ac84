//! Joints: a pin holds two bodies together at a point, and a rod holds two points a length apart.

use super::opt_in::JOINTS;
use super::row::Row;
use super::world::{Order, two};
use super::{Body, BodyId, MAX_CORRECTED_M, Refusal, SUBSTEP, Settings, World};
use crate::math::{Vec2, clamp, vec2};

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
    pub fn add_distance_joint(&mut self, a: BodyId, on_a: Vec2, b: BodyId, on_b: Vec2) -> Result<JointId, Refusal> {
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
        let anchor = |body: &Body, point: Vec2| (point - body.position).unrotate(Vec2::from_angle(body.angle));
        let (mut ends, mut anchors) = ([a, b], [anchor(&self[a], on_a), anchor(&self[b], on_b)]);
        if slot_a > slot_b {
            ends.reverse();
            anchors.reverse();
        }
        let place = self.joints.iter().position(|joint| self.slots_of(joint).is_none());
        // Numbered as bodies are: its place, plus N for each time that has been filled.
        let before = place.map_or(self.joints.len() as u32, |place| self.joints[place].id.0);
        let id = JointId(before.wrapping_add(N as u32));
        let joint = Joint { id, ends, anchors, length, rows: Default::default() };
        match place {
            Some(place) => self.joints[place] = joint,
            None if self.joints.push(joint) => {}
            None => return Err(Refusal::Full),
        }
        Ok(id)
    }

    /// Removes a joint. A stale handle does nothing.
    pub fn remove_joint(&mut self, id: JointId) {
        if let Some(joint) = self.joints.iter_mut().find(|joint| joint.id == id) {
            joint.ends = Default::default();
        }
    }

    fn slots_of(&self, joint: &Joint) -> Option<(usize, usize)> {
        self.slot(joint.ends[0]).zip(self.slot(joint.ends[1]))
    }

    pub(super) fn are_pinned(&self, a: BodyId, b: BodyId) -> bool {
        self.joints.iter().any(|joint| joint.ends == [a, b] && joint.length == 0.0)
    }

    #[inline(always)]
    pub(super) fn each_joint(&mut self, order: Order, mut visit: impl FnMut(&mut Joint, &mut Body, &mut Body)) {
        for turn in 0..if JOINTS.is_on() { self.joints.len() } else { 0 } {
            let place = order.place(turn, self.joints.len());
            if let Some((a, b)) = self.slots_of(&self.joints[place]) {
                let (a, b) = two(&mut self.bodies, a, b);
                if a.is_enabled() && b.is_enabled() {
                    visit(&mut self.joints[place], a, b);
                }
            }
        }
    }
}

impl Joint {
    fn rows(&mut self) -> &mut [Row] {
        if self.length == 0.0 { &mut self.rows } else { &mut self.rows[..1] }
    }

    /// The anchors from their bodies' positions, and the line between them, after `time` seconds.
    fn span(&self, a: &Body, b: &Body, time: f32) -> (Vec2, Vec2, Vec2) {
        let on_a = self.anchors[0].rotate(Vec2::from_angle(a.angle + a.spin * time));
        let on_b = self.anchors[1].rotate(Vec2::from_angle(b.angle + b.spin * time));
        (on_a, on_b, (b.position - a.position) + (b.velocity - a.velocity) * time + (on_b - on_a))
    }

    /// Aims the rows at where the bodies are now, and removes a share of any stretch.
    pub fn update(&mut self, a: &mut Body, b: &mut Body, settings: &Settings) {
        let ((on_a, on_b, now), (.., soon)) = (self.span(a, b, 0.0), self.span(a, b, SUBSTEP));
        let (length, most) = (self.length, MAX_CORRECTED_M * settings.length_unit);
        let mut direction = if length == 0.0 { vec2(1.0, 0.0) } else { now.unit() };
        for row in self.rows() {
            let stretch = now.dot(direction) - length;
            let stretch_soon = if length == 0.0 { soon.dot(direction) } else { soon.length() - length };
            row.aim(a, b, on_a, on_b, direction);
            // A substep is straight and a swing is curved. Aiming along the chord keeps its energy.
            row.allowed = row.approach(a, b) + (stretch_soon - stretch) / SUBSTEP;
            row.shift_apart(-settings.correction * clamp(stretch, -most, most), a, b);
            direction = direction.perp();
        }
    }

    pub fn warm_start(&mut self, a: &mut Body, b: &mut Body) {
        for row in self.rows() {
            row.apply(row.impulse, a, b);
        }
    }

    pub fn solve(&mut self, a: &mut Body, b: &mut Body) {
        for row in self.rows() {
            row.settle_on(row.impulse + row.shortfall(a, b), a, b);
        }
    }
}
