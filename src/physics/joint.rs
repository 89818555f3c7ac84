//! How a joint holds. Two bodies can move along, across and around each other, and a joint keeps
//! each of these freedoms within a range: locked, between stops, or free.

use super::*;

/// What "along" means.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
pub enum JointKind {
    /// Any direction will do, as across is locked too.
    Pin = 0,
    /// From one anchor to the other.
    Line,
    /// An axis of the first body.
    Wheel,
}

/// The lowest and the highest.
#[derive(Clone, Copy)]
pub struct Range(pub f32, pub f32);

pub const FREE: Range = Range(f32::MIN, f32::MAX);

/// One way to move. Its row's gap is the present length or angle.
#[derive(Clone, Copy)]
pub struct Freedom {
    row: Row,
    pub range: Range,
}

#[derive(Clone, Copy)]
pub struct Joint {
    pub id: JointId,
    /// A joint with a stale end is vacant.
    pub ends: [BodyId; 2],
    pub kind: JointKind,
    pub bodies_collide: bool,
    /// In each body's own frame.
    anchors: [Vec2; 2],
    pub axis: Vec2,
    /// Between the anchors, and between the bodies, as they were joined.
    pub length: f32,
    angle: f32,
    /// The anchors from their bodies' positions, in this substep.
    arms: [Vec2; 2],
    pub along: Freedom,
    across: Freedom,
    pub turn: Freedom,
    motor: Row,
    pub motor_speed: f32,
    pub most_torque: f32,
    /// In radians a second.
    pub spring_rate: f32,
    pub spring_damping: f32,
}

impl Joint {
    pub fn pin(a: &Body, on_a: Vec2, b: &Body, on_b: Vec2) -> Self {
        let anchor = |body: &Body, point: Vec2| (point - body.position).unrotate(Vec2::from_angle(body.angle));
        // SAFETY: a joint is numbers, flags and an enum, for all of which zero is a valid value.
        let mut joint: Self = unsafe { core::mem::zeroed() };
        (joint.anchors, joint.turn.range) = ([anchor(a, on_a), anchor(b, on_b)], FREE);
        (joint.length, joint.angle) = ((on_b - on_a).length(), b.angle - a.angle);
        joint
    }

    /// Makes a pin into a line whose length keeps to a range.
    pub fn loosen(&mut self, range: Range) {
        LINES.turn_on();
        (self.kind, self.along.range, self.across.range, self.bodies_collide) = (JointKind::Line, range, FREE, true);
    }

    /// Aims the rows at where the bodies are now, and removes a share of any stretch.
    pub fn update(&mut self, a: &mut Body, b: &mut Body, settings: &Settings) {
        let (turn_a, turn_b) = (Vec2::from_angle(a.angle), Vec2::from_angle(b.angle));
        let (mut on_a, on_b) = (self.anchors[0].rotate(turn_a), self.anchors[1].rotate(turn_b));
        let span = (b.position - a.position) + (on_b - on_a);
        let leverage = |body: &Body, anchor: Vec2| body.inverse_inertia * anchor.dot(anchor);
        let direction = if WHEELS.is_on() && self.kind == JointKind::Wheel {
            on_a += span;
            self.axis.rotate(turn_a)
        } else if LINES.is_on() && self.kind == JointKind::Line {
            span.unit()
        } else {
            // Along the longer arm, a pin's rows hardly affect each other, and change little as it swings.
            if leverage(a, self.anchors[0]) > leverage(b, self.anchors[1]) { on_a } else { on_b }.unit()
        };
        self.arms = [on_a, on_b];
        self.along.row.aim(a, b, on_a, on_b, direction);
        self.across.row.aim(a, b, on_a, on_b, direction.perp());
        if !has_ranges() || self.kind == JointKind::Pin {
            self.across.row.part_from(&self.along.row, a, b);
        }
        for freedom in [&mut self.along, &mut self.across] {
            freedom.correct(span.dot(freedom.row.direction), a, b, settings);
        }
        if TURNS.is_on() {
            self.update_turn(a, b, settings);
        }
        if SPRINGS.is_on() {
            self.push_spring(a, b);
        }
    }

    fn update_turn(&mut self, a: &mut Body, b: &mut Body, settings: &Settings) {
        self.turn.row.aim_around(a, b);
        if self.kind == JointKind::Pin {
            self.turn.row.part_from(&self.along.row, a, b);
            self.turn.row.part_from(&self.across.row, a, b);
        }
        let angle = b.angle - a.angle - self.angle;
        self.turn.correct(angle - ANGLE_WRAP * round(angle / ANGLE_WRAP), a, b, settings);
        (self.motor, self.motor.impulse) = (self.turn.row, self.motor.impulse);
    }

    /// A plain force, which neither gains nor loses energy. It is capped at what a substep can follow.
    fn push_spring(&self, a: &mut Body, b: &mut Body) {
        let (row, phase) = (&self.along.row, self.spring_rate * SUBSTEP);
        let capped = |share: f32| min(share / (a.inverse_mass + b.inverse_mass), row.mass / 2.0);
        let (stiffness, damping) = (capped(phase * phase), capped(2.0 * self.spring_damping * phase));
        row.apply(stiffness * (self.length - row.gap) / SUBSTEP + damping * row.approach(a, b), a, b);
    }

    pub fn warm_start(&mut self, a: &mut Body, b: &mut Body) {
        let count = if TURNS.is_on() { 4 } else { 2 };
        for row in &[&self.along.row, &self.across.row, &self.turn.row, &self.motor][..count] {
            row.apply(row.impulse, a, b);
        }
    }

    pub fn solve(&mut self, a: &mut Body, b: &mut Body) {
        let bend = self.bend(a, b);
        if TURNS.is_on() {
            let most = self.most_torque * SUBSTEP;
            self.motor.allowed = bend.dot(self.motor.direction) - self.motor_speed;
            self.motor.settle_on(clamp(self.motor.impulse + self.motor.shortfall(a, b), -most, most), a, b);
            self.turn.solve(bend, a, b);
        }
        self.across.solve(bend, a, b);
        self.along.solve(bend, a, b);
    }

    /// A substep is straight and a swing is curved. Aiming along the chord, by this much, keeps its energy.
    fn bend(&self, a: &Body, b: &Body) -> Vec2 {
        let inward = |speed: f32, radius: f32| speed.abs() * min(speed.abs() * SUBSTEP / radius, 1.0) / 2.0;
        let mut bend = self.arms[0] * inward(a.spin, 1.0) - self.arms[1] * inward(b.spin, 1.0);
        if LINES.is_on() && self.kind == JointKind::Line {
            bend += self.along.row.direction * inward(self.across.row.approach(a, b), self.along.row.gap);
        }
        bend
    }
}

impl Freedom {
    fn correct(&mut self, gap: f32, a: &mut Body, b: &mut Body, settings: &Settings) {
        self.row.gap = gap;
        self.row.correct(if has_ranges() { gap - clamp(gap, self.range.0, self.range.1) } else { gap }, a, b, settings);
    }

    /// Lets the bodies reach either end of the range within the substep, and no more.
    fn solve(&mut self, bend: Vec2, a: &mut Body, b: &mut Body) {
        let Self { row, range: Range(low, high) } = self;
        row.allowed = bend.dot(row.direction);
        let locked = row.impulse + row.shortfall(a, b);
        let spared = |room: f32| max(room * row.mass / SUBSTEP, 0.0);
        let has_room = has_ranges() && low < high;
        let slack = if has_room { clamp(locked, -spared(*high - row.gap), spared(row.gap - *low)) } else { 0.0 };
        row.settle_on(locked - slack, a, b);
    }
}

/// Whether any joint is more than a plain pin.
fn has_ranges() -> bool {
    LINES.is_on() || WHEELS.is_on() || TURNS.is_on()
}
