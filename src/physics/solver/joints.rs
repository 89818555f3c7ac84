//! A joint as a constraint. Two bodies can move along, across and around each other, and a joint keeps each of these
//! three freedoms within a range: locked, between stops, or free.

use super::contacts::MAX_CORRECTED_M;
use super::row::Row;
use super::state::State;
use crate::math::{Vec2, clamp, max, min, round_ties_even, sqrt};
use crate::physics::body::{ANGLE_WRAP, Body, BodyId};
use crate::physics::features::Feature;
use crate::physics::geometry::motion::Motion;
use crate::physics::joints::JointId;
use crate::physics::settings::{STEP, SUBSTEP, Settings};

/// A turn further than this past a stop is corrected at an even pace.
const MAX_CORRECTED_RADIANS: f32 = 0.05;
/// A dragged body closes on its target at this rate, and loses spin at that one, a second.
const DRAG_RATE: f32 = 20.0;
const DRAG_SPIN_DAMPING: f32 = 10.0;
/// The hardest that a drag accelerates its body, in metres a second squared.
const DRAG_ACCELERATION_M: f32 = 1500.0;
/// The share of that which it counts on for stopping. The rest holds a body that swings about its grip.
const DRAG_BRAKING_SHARE: f32 = 0.1;

/// What "along" means.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum JointKind {
    /// Any direction will do, as across is locked too.
    #[default]
    Pin,
    /// From one anchor to the other.
    Line,
    /// An axis of the first body.
    Wheel,
    /// A pin whose first anchor is a point in the world, and which follows that gently.
    Drag,
}

#[derive(Clone, Copy, Default)]
pub struct Range {
    pub low: f32,
    pub high: f32,
}

pub const FREE: Range = Range { low: f32::MIN, high: f32::MAX };

/// One way to move.
#[derive(Clone, Copy, Default)]
pub struct Freedom {
    row: Row,
    pub range: Range,
    /// The present length or angle.
    value: f32,
    /// The resting impulse, while an impact uses the row.
    resting_impulse: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Joint {
    pub id: JointId,
    /// A joint with a stale end is vacant.
    pub ends: [BodyId; 2],
    /// Whether it works in this step, which it does while both of those are in play.
    pub is_in_play: bool,
    is_in_impact: bool,
    pub kind: JointKind,
    pub bodies_collide: bool,
    /// In each body's own frame.
    pub anchors: [Vec2; 2],
    pub axis: Vec2,
    /// Between the anchors, and between the bodies, as they were joined.
    pub length: f32,
    angle: f32,
    pub along: Freedom,
    across: Freedom,
    pub turn: Freedom,
    motor: Row,
    pub motor_speed: f32,
    /// A motor's torque, or a drag's force.
    pub strength: f32,
    /// In radians a second.
    pub spring_rate: f32,
    pub spring_damping: f32,

    /// The anchors from their bodies' positions, in this substep.
    arms: [Vec2; 2],
    /// How far the joint is outside its ranges.
    error: Motion,
    /// The error that the game made before this step, by moving a body or a stop.
    last_edit: Motion,
    /// The velocity at which the joint follows those edits.
    drive: Motion,
    /// The share of the step that is still to come.
    remaining: f32,
    /// All that it has given the second body in this step.
    pub total_impulse: Vec2,
}

impl Joint {
    pub fn pin(a: &Body, on_a: Vec2, b: &Body, on_b: Vec2) -> Self {
        let anchor = |body: &Body, point: Vec2| (point - body.position).unrotate(Vec2::from_angle(body.angle));
        Self {
            anchors: [anchor(a, on_a), anchor(b, on_b)],
            length: (on_b - on_a).length(),
            angle: b.angle - a.angle,
            turn: Freedom { range: FREE, ..Freedom::default() },
            ..Self::default()
        }
    }

    /// Makes a pin into a line whose length keeps to a range.
    pub fn loosen(&mut self, range: Range) {
        Feature::Lines.turn_on();
        self.kind = JointKind::Line;
        self.along.range = range;
        self.across.range = FREE;
        self.bodies_collide = true;
    }

    pub fn forbids_contact(&self, a: BodyId, b: BodyId) -> bool {
        let [first, second] = self.ends;
        (first == a && second == b || first == b && second == a) && !self.bodies_collide
    }

    pub fn is_drag(&self) -> bool {
        Feature::Drags.is_on() && self.kind == JointKind::Drag
    }

    fn is_line(&self) -> bool {
        Feature::Lines.is_on() && self.kind == JointKind::Line
    }

    fn is_wheel(&self) -> bool {
        Feature::Wheels.is_on() && self.kind == JointKind::Wheel
    }

    #[inline(always)]
    fn each_freedom(&mut self, mut visit: impl FnMut(&mut Freedom)) {
        visit(&mut self.along);
        visit(&mut self.across);
        if Feature::Turns.is_on() {
            visit(&mut self.turn);
        }
    }

    /// Finds what the game has done to the joint since the last step. As far as that repeats the edit before, it is a
    /// motion, which the bodies take up as velocity. The rest is a jump, which is corrected without flinging them.
    pub fn begin_step(&mut self, a: &State, b: &State) {
        let error_before = self.error;
        self.aim(a, b);
        let edit = self.error - error_before;
        let repeated = |now: Vec2, before: Vec2| clamp(now.dot(before) / now.dot(now), 0.0, 1.0) / STEP;
        let mut turning = 0.0;
        if Feature::Turns.is_on() {
            turning = edit.angular() * clamp(self.last_edit.angular() / edit.angular(), 0.0, 1.0) / STEP;
        }
        self.drive = Motion::new(edit.linear() * repeated(edit.linear(), self.last_edit.linear()), turning);
        self.last_edit = edit;
        self.remaining = STEP;
        self.total_impulse = Vec2::ZERO;
    }

    pub fn end_step(&mut self, a: &State, b: &State) {
        self.add_to_total();
        self.aim(a, b);
    }

    /// Aims the rows at where the bodies are now, corrects a share of any error, and repeats the last substep's impulses.
    pub fn begin_solve(&mut self, a: &mut State, b: &mut State, settings: &Settings) {
        if self.remaining < STEP {
            self.add_to_total();
        }
        self.aim(a, b);
        if self.is_drag() {
            self.prepare_drag(b, settings);
        } else {
            let error = self.error - self.drive * self.remaining;
            let mut correct = |row: &Row, error: f32, most: f32| {
                row.push_apart(-settings.correction * clamp(error, -most, most), a, b);
            };
            for row in [&self.along.row, &self.across.row] {
                correct(row, error.linear().dot(row.direction()), MAX_CORRECTED_M * settings.length_unit);
            }
            if Feature::Turns.is_on() {
                correct(&self.turn.row, error.angular(), MAX_CORRECTED_RADIANS);
            }
        }
        self.remaining -= SUBSTEP;
        if Feature::Springs.is_on() {
            self.push_spring(a, b);
        }
        self.each_row(|row, _| row.apply(row.impulse, a, b));
    }

    fn aim(&mut self, a: &State, b: &State) {
        let (angle_a, angle_b) = ((a.start + a.moved).angular(), (b.start + b.moved).angular());
        let turn_a = Vec2::from_angle(angle_a);
        let mut on_a = self.anchors[0].rotate(turn_a);
        let on_b = self.anchors[1].rotate(Vec2::from_angle(angle_b));
        let span = ((b.start - a.start) + (b.moved - a.moved)).linear() + (on_b - on_a);
        let leverage = |body: &State, anchor: Vec2| body.inverse_inertia() * anchor.dot(anchor);
        let direction = if self.is_wheel() {
            on_a += span;
            self.axis.rotate(turn_a)
        } else if self.is_line() {
            span.unit()
        } else {
            // Along the longer arm, a pin's rows hardly affect each other, and change little as it swings.
            if leverage(a, self.anchors[0]) > leverage(b, self.anchors[1]) { on_a } else { on_b }.unit()
        };
        self.arms = [on_a, on_b];
        self.along.row.aim(a, b, on_a, on_b, direction);
        self.across.row.aim(a, b, on_a, on_b, direction.perp());
        let stretch = direction * self.along.measure(span.dot(direction))
            + direction.perp() * self.across.measure(span.dot(direction.perp()));

        let mut twist = 0.0;
        let is_pin = !(self.is_wheel() || self.is_line());
        if is_pin {
            self.across.row.orthogonalise(&self.along.row, a, b);
        }
        if Feature::Turns.is_on() {
            self.turn.row.aim_around(a, b);
            if is_pin {
                self.turn.row.orthogonalise(&self.along.row, a, b);
                self.turn.row.orthogonalise(&self.across.row, a, b);
            }
            let angle = angle_b - angle_a - self.angle;
            twist = self.turn.measure(angle - ANGLE_WRAP * round_ties_even(angle / ANGLE_WRAP));
            self.motor = Row { impulse: self.motor.impulse, ..self.turn.row };
        }
        self.error = Motion::new(stretch, twist);
    }

    /// Heads for the target no faster than it could stop again, so that it never overshoots or orbits.
    fn prepare_drag(&mut self, body: &mut State, settings: &Settings) {
        let acceleration = DRAG_ACCELERATION_M * settings.length_unit;
        let stoppable_rate = sqrt(2.0 * DRAG_BRAKING_SHARE * acceleration / self.error.linear().length());
        self.drive = self.error * min(stoppable_rate, DRAG_RATE);
        self.strength = acceleration / body.inverse_mass();
        body.damp(0.0, DRAG_SPIN_DAMPING);
    }

    /// A plain force, which neither gains nor loses energy. It is capped at what a substep can follow.
    fn push_spring(&mut self, a: &mut State, b: &mut State) {
        let row = &self.along.row;
        let phase = self.spring_rate * SUBSTEP;
        let capped = |share: f32| min(share / (a.inverse_mass() + b.inverse_mass()), row.mass / 2.0);
        let stiffness = capped(phase * phase);
        let damping = capped(2.0 * self.spring_damping * phase);
        if phase > 0.0 {
            let approach = row.closing(a.path - a.acceleration, b.path - b.acceleration);
            let impulse = stiffness * (self.length - self.along.value) / SUBSTEP + damping * approach;
            row.apply(impulse, a, b);
            self.total_impulse += row.direction() * impulse;
        }
    }

    /// Visits each row, with the approach speed that the game drives it at.
    #[inline(always)]
    pub fn each_row(&mut self, mut visit: impl FnMut(&mut Row, f32)) {
        let drive = self.drive;
        let mut visit = |row: &mut Row, turning: f32| visit(row, drive.linear().dot(row.direction()) + turning);
        visit(&mut self.along.row, 0.0);
        visit(&mut self.across.row, 0.0);
        if Feature::Turns.is_on() {
            visit(&mut self.turn.row, drive.angular());
            visit(&mut self.motor, -self.motor_speed);
        }
    }

    /// One pass. Says whether it has changed a speed by more than `settled`, in metres or radians a second.
    pub fn solve(&mut self, a: &mut State, b: &mut State, settled: f32, length_unit: f32) -> bool {
        let mut approach = self.drive.linear();
        // In a whip that term adds energy, and an impact that is undone for it would come again for ever.
        if !self.is_in_impact {
            approach += self.centripetal_velocity(a, b);
        }
        let most = self.strength * SUBSTEP;
        let mut turning = 0.0;
        if Feature::Turns.is_on() && !self.is_drag() {
            self.motor.allowed = approach.dot(self.motor.direction()) - self.motor_speed;
            turning = self.motor.settle_on(clamp(self.motor.impulse + self.motor.shortfall(a, b), -most, most), a, b);
            turning += self.turn.solve(approach, self.drive.angular(), f32::MAX, a, b);
        }
        let most = if self.is_drag() { most } else { f32::MAX };
        let across = self.across.solve(approach, 0.0, most, a, b);
        let along = self.along.solve(approach, 0.0, most, a, b);
        along + across > settled * length_unit * self.along.row.mass || turning > settled * self.turn.row.mass
    }

    /// A substep is straight and a swing is curved. Aiming along the chord, by this much, keeps its energy.
    fn centripetal_velocity(&self, a: &State, b: &State) -> Vec2 {
        let inward = |now: f32, before: f32, radius: f32| {
            // A half-solved speed can be wild, and would feed on itself.
            let speed = min(now.abs(), before.abs());
            speed * min(speed * SUBSTEP / radius, 1.0) / 2.0
        };
        let mut velocity = self.arms[0] * inward(a.velocity.angular(), a.path.angular(), 1.0)
            - self.arms[1] * inward(b.velocity.angular(), b.path.angular(), 1.0);
        if self.is_line() {
            let across = &self.across.row;
            let speed =
                inward(across.closing(a.velocity, b.velocity), across.closing(a.path, b.path), self.along.value);
            velocity += self.along.row.direction() * speed;
        }
        velocity
    }

    /// An impact starts from no impulse. The motor's stays, so that it gets no more torque.
    pub fn begin_impact(&mut self) {
        self.is_in_impact = true;
        self.each_freedom(Freedom::set_impulse_aside);
    }

    pub fn end_impact(&mut self) {
        self.is_in_impact = false;
        self.add_to_total();
        self.each_freedom(|freedom| freedom.row.impulse = freedom.resting_impulse);
    }

    fn add_to_total(&mut self) {
        if !Feature::JointReports.is_on() {
            return;
        }
        let mut total = self.total_impulse;
        self.each_row(|row, _| total += row.direction() * row.impulse);
        self.total_impulse = total;
    }
}

impl Freedom {
    #[inline(never)]
    fn set_impulse_aside(&mut self) {
        self.resting_impulse = core::mem::take(&mut self.row.impulse);
    }

    /// Takes its present value, and returns how far that lies outside the range.
    fn measure(&mut self, value: f32) -> f32 {
        self.value = value;
        if has_ranges() { value - clamp(value, self.range.low, self.range.high) } else { value }
    }

    /// Lets the bodies reach either end of the range within the substep, and no more. Returns the impulse that took.
    fn solve(&mut self, approach: Vec2, turning: f32, most_impulse: f32, a: &mut State, b: &mut State) -> f32 {
        let Self { row, range: Range { low, high }, value, .. } = self;
        row.allowed = approach.dot(row.direction()) + turning;
        let mut impulse = row.impulse + row.shortfall(a, b);
        if has_ranges() && low < high {
            let spared = |room: f32| max(room * row.mass / SUBSTEP, 0.0);
            impulse -= clamp(impulse, -spared(*high - *value), spared(*value - *low));
        }
        if Feature::Drags.is_on() {
            impulse = clamp(impulse, -most_impulse, most_impulse);
        }
        row.settle_on(impulse, a, b)
    }
}

/// Whether any joint is more than a plain pin.
fn has_ranges() -> bool {
    Feature::Lines.is_on() || Feature::Wheels.is_on() || Feature::Turns.is_on()
}
