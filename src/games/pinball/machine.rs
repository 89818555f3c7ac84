//! The moving parts: balls, flippers and the plunger, and how the table's pieces treat a ball. It keeps no score.

use super::ball::{Ball, Place};
use super::path::{Path, point};
use super::table::*;
use crate::prelude::*;

/// The left flipper's angle at rest and held, in radians below level.
const FLIPPER_DOWN: f32 = 0.52;
const FLIPPER_UP: f32 = -0.45;
/// In radians a second.
const FLIP_SPEED: f32 = 25.0;
const RETURN_SPEED: f32 = 9.0;
/// It keeps a flipped ball from skidding to the tip, and slows one that comes down an inlane. Other walls have none.
const RUBBER_FRICTION: f32 = 0.4;
/// The share of its velocity, and of its spin, that a rolling ball keeps in a step.
const ROLLING: f32 = 0.995;
const SPINNING: f32 = 0.88;

/// In units a second. The weakest launch still reaches the field.
const WEAKEST_LAUNCH: f32 = 510.0;
const STRONGEST_LAUNCH: f32 = 640.0;
/// Near 200, the two slingshots would pass a ball between them for ever.
const KICK: f32 = 240.0;
const NUDGE: f32 = 50.0;
const LOCK_EJECT: Vec2 = vec2(-20.0, 90.0);
/// A slower hit does not fire a slingshot or drop a target.
const TRIGGER_SPEED: f32 = 32.0;
/// In radians, each way.
const KICK_SCATTER: f32 = 0.15;
const LOCK_SECONDS: f32 = 1.0;
/// A served ball rolls this far down to the plunger, so a tap that starts the game does not also launch.
const SERVE_HEIGHT: f32 = 24.0;
/// More than a served ball bounces, and less than it falls in a step.
const LANDING_HEIGHT: f32 = 1.8;

/// The tag of a body that is not one of the `PIECES`.
const NO_PIECE: usize = PIECES.len();

#[repr(C)] // With the world last, the other fields have offsets that are short to encode.
pub struct Machine {
    pub balls: [Ball; 3],
    /// Left, then right. Each is the upper edge, which is all that a ball meets.
    pub flippers: [BodyId; 2],
    pub world: World<512>,
}

impl Machine {
    /// A machine with nothing in it yet.
    pub fn empty() -> Self {
        Self { balls: [Ball::default(); 3], flippers: [BodyId::default(); 2], world: World::new(vec2(0.0, GRAVITY)) }
    }

    #[inline(never)]
    pub fn build(&mut self) {
        self.world.settings.length_unit = 2.0 * BALL_RADIUS;
        for (index, &(part, corners)) in PIECES.iter().enumerate() {
            match part {
                Part::Target | Part::Sling | Part::Wall | Part::Guide | Part::Cabinet => {
                    self.add_wall(Path::new(corners, 0.0).closed(), WALL_RADIUS, Place::Field, index);
                }
                Part::Bumper => self.add_wall(&[point(corners[0]); 2], corners[0].2.into(), Place::Field, index),
                Part::RampTrack | Part::ShooterTrack => {
                    for &side in &[-TRACK_HALF_WIDTH, TRACK_HALF_WIDTH] {
                        self.add_wall(Path::new(corners, side).open(), 1.0, Place::of(part), NO_PIECE);
                    }
                }
                _ => {}
            }
        }
        self.add_wall(&[PLUNGER + vec2(0.0, BALL_RADIUS + 50.0); 2], 50.0, Place::Shooter, NO_PIECE);
        for side in 0..2 {
            let base = vec2(0.0, FLIPPER_TIP_RADIUS - FLIPPER_BASE_RADIUS);
            let edge = Shape::capsule(base, vec2(mirror(side) * FLIPPER_LENGTH, 0.0), FLIPPER_TIP_RADIUS);
            let flipper = Body::kinematic(edge).at(vec2(mirror(side) * FLIPPER_PIVOT.x, FLIPPER_PIVOT.y));
            self.flippers[side] = self.add(flipper, 0.0, RUBBER_FRICTION, Place::Field, NO_PIECE);
        }
        for number in 0..self.balls.len() {
            let ball = Body::dynamic(Shape::circle(BALL_RADIUS));
            self.balls[number].id = self.add(ball, 0.8, RUBBER_FRICTION, Place::Trough, NO_PIECE);
        }
    }

    fn add_wall(&mut self, points: &[Vec2], radius: f32, place: Place, piece: usize) {
        let friction = if matches!(PIECES.get(piece), Some((Part::Guide, _))) { RUBBER_FRICTION } else { 0.0 };
        for ends in points.windows(2) {
            self.add(Body::fixed(Shape::capsule(ends[0], ends[1], radius)), 0.25, friction, place, piece);
        }
    }

    fn add(&mut self, body: Body, restitution: f32, friction: f32, place: Place, piece: usize) -> BodyId {
        let body = body.restitution(restitution).friction(friction, friction).layers(place as u32, u32::MAX);
        self.world.add(body.tag(piece as u32)).expect("the table is valid, and fits the world")
    }

    pub fn ball_in(&self, place: Place) -> Option<&Body> {
        self.balls.iter().find(|ball| ball.place == place).map(|ball| &self.world[ball.id])
    }

    /// Whether a ball sits on the plunger.
    pub fn is_loaded(&self) -> bool {
        self.ball_in(Place::Shooter).is_some_and(|ball| ball.position.y > PLUNGER.y - LANDING_HEIGHT)
    }

    /// Takes every ball off the table.
    pub fn clear(&mut self) {
        for ball in &mut self.balls {
            ball.place = Place::Trough;
        }
    }

    /// Lets a ball from the trough into the shooter lane if that is empty, and says whether it did.
    pub fn serve(&mut self) -> bool {
        let is_free = self.ball_in(Place::Shooter).is_none();
        let ball = self.balls.iter_mut().find(|ball| is_free && ball.place == Place::Trough);
        ball.map(|ball| ball.place = Place::Shooter).is_some()
    }

    /// Fires the plunger from a `pull` of 0 to 1.
    pub fn launch(&mut self, pull: f32) {
        self.push(Place::Shooter, vec2(0.0, -WEAKEST_LAUNCH.lerp(STRONGEST_LAUNCH, pull)));
    }

    /// Shoves the table, which throws the balls on its field up and to one side, by a `wobble` from -1 to 1.
    pub fn nudge(&mut self, wobble: f32) {
        self.push(Place::Field, vec2(wobble, -1.0) * NUDGE);
    }

    fn push(&mut self, place: Place, velocity: Vec2) {
        for ball in self.balls.iter().filter(|ball| ball.place == place) {
            self.world[ball.id].velocity += velocity;
        }
    }

    /// Runs a step, with the flippers (left, then right) held up or not, and a bit set for each target that is down.
    pub fn step(&mut self, flippers: &[bool; 2], targets: u32) -> Hits {
        for (side, &id) in self.flippers.iter().enumerate() {
            let (flipper, goal) = (&mut self.world[id], if flippers[side] { FLIPPER_UP } else { FLIPPER_DOWN });
            let spin = clamp((goal - mirror(side) * flipper.angle) / STEP, -FLIP_SPEED, RETURN_SPEED);
            flipper.spin = mirror(side) * spin;
        }
        for target in self.world.bodies_mut().take_while(|body| body.tag < TARGETS as u32) {
            target.set_layers(!targets >> target.tag & Place::Field as u32, u32::MAX);
        }
        for ball in &mut self.balls {
            let body = &mut self.world[ball.id];
            body.velocity *= ROLLING;
            body.spin *= SPINNING;
            ball.held_seconds -= STEP;
            if body.position.y > FLIPPER_PIVOT.y - 30.0 {
                // A new shot begins, and may close the same switch again.
                ball.last_piece = 0;
            }
            match ball.place {
                Place::Trough => (body.position, body.velocity) = (PLUNGER - vec2(0.0, SERVE_HEIGHT), Vec2::ZERO),
                Place::Lock if ball.held_seconds < 0.0 => (ball.place, body.velocity) = (Place::Field, LOCK_EJECT),
                Place::Lock => (body.position, body.velocity) = (point(PIECES[LOCK].1[0]), Vec2::ZERO),
                _ => {}
            }
            body.set_layers(ball.place as u32, ball.place as u32 & !(Place::Lock as u32));
        }
        self.world.step_with_hits()
    }

    /// Lets the table answer a hit, and returns which of the `PIECES` that set off.
    pub fn strike(&mut self, hit: &Hit, wobble: f32) -> Option<usize> {
        // The balls were added last, so `b` is always one.
        let (index, normal) = (self.world[hit.a].tag as usize, hit.normal);
        let body = &mut self.world[hit.b];
        let is_hard = hit.speed > TRIGGER_SPEED;
        match PIECES.get(index)?.0 {
            Part::Target => return is_hard.then_some(index),
            Part::Bumper => {}
            // Only the face that looks up and across the table has a coil behind it.
            Part::Sling if is_hard && normal.y < 0.0 && normal.x * body.position.x < 0.0 => {}
            _ => return None,
        }
        // No real coil kicks twice alike, and a ball that it did might loop for ever.
        let kick = normal.rotate(Vec2::from_angle(KICK_SCATTER * wobble));
        body.velocity += kick * (KICK - body.velocity.dot(kick));
        Some(index)
    }

    /// Works piece number `index` if it is a switch that a ball has just reached, and says whether that counts.
    pub fn roll_over(&mut self, number: usize, index: usize) -> bool {
        let (ball, &(part, corners)) = (&mut self.balls[number], &PIECES[index]);
        let body = &mut self.world[ball.id];
        let is_over = (body.position - point(corners[0])).length() < corners[0].2.into();
        if !is_over || !part.is_switch() || ball.place != Place::of(part) || ball.last_piece == index {
            return false;
        }
        let last_part = PIECES[core::mem::replace(&mut ball.last_piece, index)].0;
        ball.held_seconds = LOCK_SECONDS;
        ball.place = match part {
            Part::Orbit => return last_part == Part::Orbit,
            Part::Lock => Place::Lock,
            Part::Drain => Place::Trough,
            Part::RampFoot => Place::Ramp,
            _ => Place::Field,
        };
        if part == Part::Ramp {
            // As on a real wireform, it runs into the end and drops through.
            body.velocity *= 0.2;
        }
        true
    }
}

/// 1 for the left of a mirrored pair, and -1 for the right.
pub fn mirror(side: usize) -> f32 {
    1.0 - 2.0 * side as f32
}
