//! The moving parts: balls, flippers and the plunger, and how the table's pieces treat a ball.
//!
//! It keeps no score. What happens here goes to the rules as a [`Shot`].

use super::ball::{Ball, FIELD, GATE, Place, RAISED};
use super::rules::Rules;
use super::table::*;
use crate::prelude::*;

/// The left flipper's angle at rest and held, in radians below level.
const FLIPPER_DOWN: f32 = 0.52;
const FLIPPER_UP: f32 = -0.45;
/// In radians a second.
const FLIP_SPEED: f32 = 30.0;
const RETURN_SPEED: f32 = 9.0;
/// Only balls and flippers have any. It keeps a flipped ball from skidding to the tip.
const RUBBER_FRICTION: f32 = 0.4;

/// In units a second.
const WEAKEST_LAUNCH: f32 = 450.0;
const STRONGEST_LAUNCH: f32 = 600.0;
const FULL_PULL_SECONDS: f32 = 1.4;

// What the table adds to a ball's velocity, in units a second.
const KICK: f32 = 210.0;
const NUDGE: f32 = 55.0;
/// A hit softer than this, in units a second, does not fire a slingshot or drop a target.
const TRIGGER_SPEED: f32 = 45.0;
/// A brake atop the left orbit drops into the lanes all that comes up it, and whatever comes the other
/// way at less than this, in units a second.
const BRAKED_SPEED: f32 = 180.0;
/// The ramp's rails stand on the field for this many segments, to make its mouth.
const MOUTH_SEGMENTS: usize = 1;

/// The tag of a body that is not one of the `PIECES`.
const NO_PIECE: u32 = u32::MAX;

/// A ball met something.
pub struct Shot {
    /// What it set off; `Wall` for a mere knock.
    pub part: Part,
    /// Which of the `PIECES` that is.
    pub index: usize,
    pub at: Vec2,
    /// In units a second.
    pub speed_change: f32,
}

#[repr(C)] // With the world last, the other fields have offsets that are short to encode.
pub struct Machine {
    pub balls: [Ball; 3],
    /// Left, then right. Each is two capsules, its lower edge and then its upper.
    pub flippers: [BodyId; 4],
    /// How far the plunger is pulled, from 0 to 1.
    pub pull: f32,
    random: Random,
    pub world: World<256>,
}

impl Machine {
    /// A machine with nothing in it yet.
    pub fn empty() -> Self {
        Self {
            balls: [Ball::default(); 3],
            flippers: [BodyId::default(); 4],
            pull: 0.0,
            random: Random::new(random_seed()),
            world: World::new(vec2(0.0, GRAVITY)),
        }
    }

    #[inline(never)]
    pub fn build(&mut self) {
        self.world.settings.length_unit = 2.0 * BALL_RADIUS;
        self.add_pieces();
        self.add_moving_parts();
    }

    fn add(&mut self, body: Body, restitution: f32, friction: f32, layer: u32, tag: u32) -> BodyId {
        let body = body.restitution(restitution).friction(friction, friction).layers(layer, u32::MAX);
        self.world.add(body.tag(tag)).expect("the table is valid, and fits the world")
    }

    fn add_pieces(&mut self) {
        for (index, piece) in PIECES.iter().enumerate() {
            let part = piece.part;
            let layer = match part {
                Part::Gate => GATE,
                Part::Ramp => RAISED,
                _ => FIELD,
            };
            for ends in piece.path().points().windows(2) {
                let shape = Shape::capsule(ends[0], ends[1], part.radius());
                let body = if part.is_solid() { Body::fixed(shape) } else { Body::sensor(shape) };
                self.add(body, 0.4, 0.0, layer, index as u32);
            }
        }
        for &side in &[-RAMP_HALF_WIDTH, RAMP_HALF_WIDTH] {
            for (index, ends) in Path::new(RAMP, side).points().windows(2).enumerate() {
                let layer = if index < MOUTH_SEGMENTS { RAISED | FIELD } else { RAISED };
                self.add(Body::fixed(Shape::capsule(ends[0], ends[1], 1.0)), 0.2, 0.0, layer, NO_PIECE);
            }
        }
    }

    fn add_moving_parts(&mut self) {
        for index in 0..self.flippers.len() {
            // The lower edge stops short of the tip, where a ball sliding off would catch on it.
            let (mirror, edge, share) = (sign(index / 2), sign(index % 2), [0.88, 1.0][index % 2]);
            let base = vec2(0.0, edge * (FLIPPER_BASE_RADIUS - FLIPPER_TIP_RADIUS));
            let tip = base + (vec2(mirror * FLIPPER_LENGTH, 0.0) - base) * share;
            let shape = Shape::capsule(base, tip, FLIPPER_TIP_RADIUS);
            let body = Body::kinematic(shape).at(vec2(mirror * FLIPPER_PIVOT.x, FLIPPER_PIVOT.y));
            self.flippers[index] = self.add(body, 0.0, RUBBER_FRICTION, FIELD, NO_PIECE);
        }
        for index in 0..self.balls.len() {
            let ball = Body::dynamic(Shape::circle(BALL_RADIUS));
            self.balls[index].id = self.add(ball, 0.8, RUBBER_FRICTION, 0, NO_PIECE);
        }
    }

    /// Takes every ball off the table.
    pub fn clear(&mut self) {
        for ball in &mut self.balls {
            (ball.place, ball.is_on_plunger) = (Place::Trough, false);
        }
        self.pull = 0.0;
    }

    /// Puts a ball from the trough onto the plunger.
    pub fn serve(&mut self) {
        if let Some(ball) = self.balls.iter_mut().find(|ball| ball.place == Place::Trough) {
            ball.place = Place::Field;
            let body = &mut self.world[ball.id];
            (body.position, body.velocity) = (PLUNGER, Vec2::ZERO);
        }
    }

    /// Whether a ball sits on the plunger, or is about to.
    pub fn is_loaded(&self) -> bool {
        self.balls.iter().any(|ball| ball.is_on_plunger)
    }

    pub fn pull_plunger(&mut self) {
        self.pull = min(self.pull + STEP / FULL_PULL_SECONDS, 1.0);
    }

    pub fn launch(&mut self) {
        for ball in self.balls.iter().filter(|ball| ball.is_on_plunger) {
            self.world[ball.id].velocity.y = -WEAKEST_LAUNCH.lerp(STRONGEST_LAUNCH, self.pull);
        }
    }

    /// Shoves the table, which throws every ball up and a little to one side.
    pub fn nudge(&mut self) {
        let shove = vec2(self.random.range(-1.0, 1.0), -1.0) * NUDGE;
        for ball in &self.balls {
            self.world[ball.id].velocity += shove;
        }
    }

    /// Runs a step, with the flippers (left, then right) held up or not.
    pub fn step(&mut self, flippers: &[bool; 2], rules: &Rules) -> Hits {
        for (index, &id) in self.flippers.iter().enumerate() {
            let goal = if flippers[index / 2] { FLIPPER_UP } else { FLIPPER_DOWN };
            let (flipper, mirror) = (&mut self.world[id], sign(index / 2));
            let spin = clamp((goal - mirror * flipper.angle) / STEP, -FLIP_SPEED, RETURN_SPEED);
            // At rest it is springy, but as it swings the ball stays on it.
            *flipper = flipper.restitution(if spin < -1.0 { 0.0 } else { 0.25 });
            flipper.spin = mirror * spin;
        }

        for (number, target) in self.world.bodies_mut().take(3).enumerate() {
            target.set_enabled(rules.targets >> number & 1 == 0);
        }
        for ball in &mut self.balls {
            ball.update(&mut self.world[ball.id], rules.is_locked);
        }
        self.world.step_with_hits()
    }

    /// Lets the table answer a hit: kick the ball, lift it onto the ramp or catch it.
    pub fn react(&mut self, hit: &Hit, is_tilted: bool) -> Shot {
        // The balls were added last, so `b` is always one.
        let index = self.world[hit.a].tag as usize;
        let part = PIECES.get(index).map_or(Part::Wall, |piece| piece.part);
        let centre = self.world[hit.a].shape().points()[0];
        let ball = self.balls.iter_mut().find(|ball| ball.id == hit.b).expect("only balls are dynamic");
        let body = &mut self.world[ball.id];
        let (speed_change, is_rising) = (hit.impulse / body.mass(), body.velocity.y < 0.0);
        // No real coil kicks twice alike, and a ball that it did might loop for ever.
        let kick = hit.normal.rotate(Vec2::from_angle(self.random.range(-0.15, 0.15)));

        let counts = match part {
            Part::Drain => true,
            _ if is_tilted => false,
            Part::Sling => speed_change > TRIGGER_SPEED && hit.normal.y < 0.0,
            Part::Target => speed_change > TRIGGER_SPEED,
            Part::RampMouth => is_rising,
            Part::Lane => !is_rising,
            Part::LeftOrbit | Part::RightOrbit => ball.place == Place::Orbit,
            Part::Lock => ball.enter_lock(body, centre),
            _ => true,
        };
        // These two are not coils, and work in a tilt too.
        if part == Part::LeftOrbit && body.velocity.x > -BRAKED_SPEED {
            body.velocity *= 0.2;
        } else if part == Part::Ramp {
            // It drops straight into the inlane, and arrives slowly enough to aim.
            (ball.place, body.position, body.velocity) = (Place::Field, centre, vec2(0.0, 0.2 * body.velocity.y));
        }
        let part = if counts { part } else { Part::Wall };
        match part {
            Part::Bumper | Part::Sling => body.velocity += kick * KICK,
            Part::OrbitMouth if is_rising => ball.place = Place::Orbit,
            Part::OrbitMouth | Part::LeftOrbit | Part::RightOrbit => ball.place = Place::Field,
            Part::RampMouth => ball.place = Place::Ramp,
            Part::Drain => ball.place = Place::Trough,
            _ => {}
        }
        Shot { part, index, at: hit.point, speed_change }
    }
}

/// 1 for the first of a mirrored pair, and -1 for the second.
fn sign(index: usize) -> f32 {
    1.0 - 2.0 * index as f32
}
