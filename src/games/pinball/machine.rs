//! The moving parts: balls, flippers and the plunger, and how the table's pieces treat a ball.
//!
//! It knows nothing of scores. What happens here goes to the rules as a [`Shot`].

use super::ball::{Ball, FIELD, GATE, Place, RAISED};
use super::controls::Controls;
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

/// The plunger comes back in one step from this far, which sets the launch speed.
const WEAKEST_PULL: f32 = 7.0;
const FULL_PULL: f32 = 10.0;
const FULL_PULL_SECONDS: f32 = 0.9;

// What the table adds to a ball's velocity, in units a second.
const BUMPER_KICK: f32 = 200.0;
const SLING_KICK: f32 = 220.0;
const NUDGE: f32 = 55.0;
/// A hit softer than this, in units a second, does not fire a slingshot or drop a target.
const TRIGGER_SPEED: f32 = 45.0;
/// The ramp's rails stand on the field for this many segments, to make its mouth.
const MOUTH_SEGMENTS: usize = 1;

/// The tag of a body that is not one of the `PIECES`.
const NO_PIECE: u32 = u32::MAX;

/// A ball met something.
pub struct Shot {
    /// What it set off, and that piece's index; `None` for a mere knock.
    pub piece: Option<(Part, usize)>,
    pub at: Vec2,
    /// The change in the ball's speed.
    pub force: f32,
}

#[repr(C)] // With the world last, the other fields have offsets that are short to encode.
pub struct Machine {
    pub balls: [Ball; 3],
    /// Left, then right. Each is two capsules, its lower edge and then its upper.
    pub flippers: [BodyId; 4],
    pub plunger: BodyId,
    /// How far the plunger is pulled, from 0 to 1.
    pub pull: f32,
    targets: [BodyId; 3],
    random: Random,
    pub world: World<256>,
}

impl Machine {
    /// A machine with nothing in it yet.
    pub fn empty() -> Self {
        Self {
            balls: [Ball::default(); 3],
            flippers: [BodyId::default(); 4],
            plunger: BodyId::default(),
            pull: 0.0,
            targets: [BodyId::default(); 3],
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
        for (index, &(part, curve)) in PIECES.iter().enumerate() {
            let layer = match part {
                Part::Gate => GATE,
                Part::RampEnd => RAISED,
                _ => FIELD,
            };
            for ends in Path::new(curve, 0.0).points().windows(2) {
                let shape = Shape::capsule(ends[0], ends[1], part.radius());
                let body = if part.is_solid() { Body::fixed(shape) } else { Body::sensor(shape) };
                let id = self.add(body, 0.4, 0.0, layer, index as u32);
                if let Part::Target(number) = part {
                    self.targets[number as usize] = id;
                }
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
        let tip = Shape::capsule(vec2(-3.0, 2.0), vec2(3.0, 2.0), 2.0);
        self.plunger = self.add(Body::kinematic(tip).at(PLUNGER), 0.0, 0.0, FIELD, NO_PIECE);
        for index in 0..self.balls.len() {
            let ball = Body::dynamic(Shape::circle(BALL_RADIUS));
            self.balls[index].id = self.add(ball, 0.8, RUBBER_FRICTION, 0, NO_PIECE);
        }
    }

    /// The bodies of the balls that are out of the trough.
    pub fn balls_in_play(&self) -> impl Iterator<Item = &Body> {
        self.balls.iter().filter(|ball| ball.place != Place::Trough).map(|ball| &self.world[ball.id])
    }

    /// Whether a ball sits on the plunger, or is about to.
    pub fn is_loaded(&self) -> bool {
        self.balls_in_play().any(|ball| ball.position.x > LANE_X && ball.position.y > PLUNGER.y - 30.0)
    }

    /// Takes every ball off the table.
    pub fn clear(&mut self) {
        for ball in &mut self.balls {
            ball.place = Place::Trough;
        }
    }

    /// Puts a ball from the trough onto the plunger.
    pub fn serve(&mut self) {
        if let Some(ball) = self.balls.iter_mut().find(|ball| ball.place == Place::Trough) {
            ball.place = Place::Field;
            ball.trail = [PLUNGER - vec2(0.0, 12.0); 8];
            let body = &mut self.world[ball.id];
            (body.position, body.velocity) = (ball.trail[0], Vec2::ZERO);
        }
    }

    /// Shoves the table, which throws every ball up and a little to one side.
    pub fn nudge(&mut self) {
        let shove = vec2(self.random.range(-1.0, 1.0), -1.0) * NUDGE;
        for ball in &self.balls {
            self.world[ball.id].velocity += shove;
        }
    }

    /// Runs a step. `targets_down` has a bit for each target.
    pub fn step(&mut self, controls: &Controls, targets_down: u8) -> Hits {
        for (index, &id) in self.flippers.iter().enumerate() {
            let goal = if controls.flippers[index / 2] { FLIPPER_UP } else { FLIPPER_DOWN };
            let (flipper, mirror) = (&mut self.world[id], sign(index / 2));
            let spin = clamp((goal - mirror * flipper.angle) / STEP, -FLIP_SPEED, RETURN_SPEED);
            // At rest it is springy, but as it swings the ball stays on it.
            *flipper = flipper.restitution(if spin < -1.0 { 0.0 } else { 0.25 });
            flipper.spin = mirror * spin;
        }

        self.pull = if controls.plunger { min(self.pull + STEP / FULL_PULL_SECONDS, 1.0) } else { 0.0 };
        let depth = if controls.plunger { WEAKEST_PULL + (FULL_PULL - WEAKEST_PULL) * sqrt(self.pull) } else { 0.0 };
        let plunger = &mut self.world[self.plunger];
        plunger.velocity.y = (PLUNGER.y + depth - plunger.position.y) / STEP;

        for (number, &id) in self.targets.iter().enumerate() {
            self.world[id].set_layers(if targets_down >> number & 1 == 0 { FIELD } else { 0 }, FIELD);
        }
        for ball in &mut self.balls {
            ball.update(&mut self.world[ball.id]);
        }
        self.world.step_with_hits()
    }

    /// Lets the table answer a hit: kick the ball, lift it onto the ramp or catch it.
    pub fn react(&mut self, hit: &Hit) -> Shot {
        // The balls were added last, so `b` is always one.
        let index = self.world[hit.a].tag as usize;
        let part = PIECES.get(index).map_or(Part::Wall, |piece| piece.0);
        let centre = self.world[hit.a].shape().points()[0];
        let is_saucer_full = self.balls.iter().any(|ball| ball.place == Place::Saucer);
        let ball = self.balls.iter_mut().find(|ball| ball.id == hit.b).expect("only balls are dynamic");
        let body = &mut self.world[ball.id];
        let (force, is_rising) = (hit.impulse / body.mass(), body.velocity.y < 0.0);
        // No real coil kicks twice alike, and a ball that it did might loop for ever.
        let kick = hit.normal.rotate(Vec2::from_angle(self.random.range(-0.15, 0.15)));

        let counts = match part {
            Part::Wall | Part::Gate => false,
            Part::Sling => force > TRIGGER_SPEED && hit.normal.y < 0.0,
            Part::Target(_) => force > TRIGGER_SPEED,
            Part::Orbit | Part::RampMouth => is_rising,
            Part::Saucer => !is_saucer_full,
            _ => true,
        };
        match part {
            _ if !counts => {}
            Part::Bumper => body.velocity += kick * BUMPER_KICK,
            Part::Sling => body.velocity += kick * SLING_KICK,
            Part::RampMouth => ball.place = Place::Ramp,
            // It rattles down the end of the wire, and arrives slowly enough to aim.
            Part::RampEnd => body.velocity *= 0.2,
            Part::Saucer => {
                ball.sink_into_saucer();
                body.position = centre;
            }
            _ => {}
        }
        Shot { piece: counts.then_some((part, index)), at: hit.point, force }
    }
}

/// 1 for the first of a mirrored pair, and -1 for the second.
fn sign(index: usize) -> f32 {
    1.0 - 2.0 * index as f32
}
