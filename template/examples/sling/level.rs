//! One level: its world, the sling, the blade and the camera.

use super::{HEIGHT, MIDDLE, plans::*, rope::Rope};
use crate::prelude::*;

pub const GRAVITY: f32 = 14.0;
/// The speed of a launch for each unit of pull.
pub const POWER: f32 = 8.0;
const LONGEST_PULL: f32 = 3.0;
pub const BIRDS: u8 = 3;
/// One for each unit across, from a screen before the level to a screen after it.
const HILL_POINTS: usize = 121;

/// A shower of sparks.
#[derive(Clone, Copy, Default)]
pub struct Burst {
    pub at: Vec2,
    pub kind: u8,
    /// From 1 down to 0.
    pub life: f32,
}

#[derive(Clone, Copy)]
pub struct Camera {
    pub centre: Vec2,
    pub zoom: f32,
}

impl Camera {
    const WIDE: Self = Self { centre: MIDDLE, zoom: 1.0 };

    pub fn toward(self, other: Self, share: f32) -> Self {
        Self { centre: self.centre.lerp(other.centre, share), zoom: self.zoom.lerp(other.zoom, share) }
    }
}

/// All that a restart forgets.
pub struct Level {
    pub world: World<32>,
    pub hills: &'static [Vec2; HILL_POINTS],
    /// Where the sails turn, or zero.
    pub hub: Vec2,
    sails: BodyId,
    pub sling: Vec2,
    pub pull: Vec2,
    pub shots: u8,
    pub seconds_won: f32,
    /// Where the pointer is, and where it was a step ago if it is cutting.
    pub pointer: Vec2,
    pub blade: Option<Vec2>,
    pub bursts: [Burst; 16],
    /// Now, and a step ago.
    pub cameras: [Camera; 2],
    pub ropes: [Rope; 2],
    /// Where a drag began.
    grab: Vec2,
    bird: BodyId,
    seconds_flown: f32,
}

/// The change of speed that breaks a body, or 0 if none does.
fn toughness(body: &Body) -> f32 {
    match body.tag as u8 {
        TNT => 1.5,
        SLIME => 4.0,
        ICE => 5.0,
        WOOD => 10.0,
        _ => 0.0,
    }
}

fn plank(x: f32, y: f32, width: f32, height: f32) -> Shape {
    Shape::rect(vec2(width, height)).at(vec2(x, y))
}

impl Level {
    pub fn new(scene: usize) -> Self {
        let plan = &PLANS[scene.min(LEVEL_COUNT)];
        let height = |knot: usize| f32::from(plan.heights[knot.min(10)] - b'0');
        let hill = |index: usize| {
            let x = index.saturating_sub(40);
            let share = 0.5 - cos((x % 4) as f32 * PI / 4.0) / 2.0;
            vec2(index as f32 - 40.0, HEIGHT + 0.25 - height(x / 4).lerp(height(x / 4 + 1), share))
        };
        let mut level = Self {
            world: World::new(vec2(0.0, GRAVITY)),
            // Terrain borrows its points for good. A kilobyte for each restart does no harm.
            hills: Box::leak(Box::new(core::array::from_fn(hill))),
            hub: Vec2::ZERO,
            sails: BodyId::default(),
            sling: vec2(5.0, HEIGHT - 3.0 - height(1)),
            pull: vec2(-2.0, 1.0),
            shots: 0,
            seconds_won: 0.0,
            pointer: MIDDLE,
            blade: None,
            bursts: Default::default(),
            cameras: [Camera::WIDE; 2],
            ropes: Default::default(),
            grab: MIDDLE,
            bird: BodyId::default(),
            seconds_flown: 9.0,
        };
        level.build(plan);
        level
    }

    fn build(&mut self, plan: &Plan) {
        let ground = self.add(GROUND, Body::fixed(Shape::terrain(&self.hills[38..86], 0.25)));
        // The thing added last, and where on it a first and a second rope are tied.
        let (mut load, mut knots, mut ropes) = (ground, [Vec2::ZERO; 2], 0);
        for &[kind, x, height] in plan.things {
            let at = vec2(f32::from(x) / 2.0, HEIGHT - f32::from(height) / 2.0);
            let mut put = |kind, shape| self.add(kind, Body::dynamic(Shape::at(shape, at)));
            match kind {
                HUT | ICE_HUT => {
                    let kind = if kind == HUT { WOOD } else { ICE };
                    put(kind, plank(-1.25, -1.25, 0.5, 2.5));
                    put(kind, plank(1.25, -1.25, 0.5, 2.5));
                    put(kind, plank(0.0, -2.75, 3.4, 0.5));
                }
                CUP | ELL => {
                    let parts =
                        [plank(0.0, -0.25, 4.0, 0.5), plank(-1.75, -1.25, 0.5, 1.5), plank(1.75, -1.25, 0.5, 1.5)];
                    load = put(STEEL, Shape::compound(&parts[..if kind == CUP { 3 } else { 2 }]));
                    knots = [at + vec2(-1.75, -1.95), at + vec2(1.75, -1.95)];
                }
                MILL => {
                    self.sails = put(STEEL, Shape::compound(&[plank(0.0, 0.0, 8.0, 0.5), plank(0.0, 0.0, 0.5, 8.0)]));
                    self.hub = at;
                }
                ROPE => {
                    let (knot, length) = (knots[ropes] - self.world[load].position, (knots[ropes] - at).length());
                    self.ropes[ropes] = Rope { peg: at, load, knot, length };
                    ropes += 1;
                }
                _ => {
                    knots = [at - vec2(0.0, 0.25); 2];
                    load =
                        if kind == TNT { put(TNT, plank(0.0, -0.25, 1.5, 1.5)) } else { self.add_ball(kind, knots[0]) };
                }
            }
        }
    }

    fn add(&mut self, kind: u8, body: Body) -> BodyId {
        self.world.add(body.tag(kind.into())).unwrap()
    }

    fn add_ball(&mut self, kind: u8, at: Vec2) -> BodyId {
        let density = if kind == SLIME { 0.6 } else { 2.5 };
        self.add(kind, Body::dynamic(Shape::circle(0.75)).at(at).density(density))
    }

    /// Whether no slime is left on the hills.
    pub fn is_won(&self) -> bool {
        !self.world.bodies().any(|body| body.tag == SLIME.into() && body.position.y < HEIGHT)
    }

    pub fn shows_win(&self) -> bool {
        self.seconds_won > 0.7
    }

    pub fn stars(&self) -> u8 {
        BIRDS + 1 - self.shots.max(1)
    }

    pub fn is_loaded(&self) -> bool {
        self.shots < BIRDS && self.seconds_flown > 1.5
    }

    pub fn is_spent(&self) -> bool {
        self.shots == BIRDS && self.seconds_flown > 6.0
    }

    pub fn control(&mut self, Pointer { position, button, .. }: Pointer) {
        let Camera { centre, zoom } = self.cameras[0];
        let at = centre + (position - MIDDLE) / zoom;
        if button.pressed() {
            (self.grab, self.pointer) = (at, at);
        }
        let aims = (self.grab - self.sling).length() < 5.0;
        self.blade = None;
        if button.held() {
            if aims {
                self.pull = at - self.grab;
            } else {
                self.cut(self.pointer, at);
                self.blade = Some(self.pointer);
            }
        }
        self.pointer = at;
        let length = self.pull.length();
        self.pull *= LONGEST_PULL / max(length, LONGEST_PULL);
        let lets_go = aims && button.released() && !button.cancelled();
        if lets_go && self.is_loaded() && length > 0.5 {
            self.bird = self.add_ball(BIRD, self.sling);
            self.world[self.bird].velocity = self.pull * -POWER;
            self.shots += 1;
            self.seconds_flown = 0.0;
        }
    }

    pub fn step(&mut self) {
        for rope in &self.ropes {
            rope.pull(&mut self.world);
        }
        // Holding them so takes fewer bytes than a kinematic body.
        if let Some(sails) = self.world.get_mut(self.sails) {
            (sails.position, sails.velocity, sails.spin) = (self.hub, Vec2::ZERO, 0.9);
        }
        // Or balls would roll for ever.
        for body in self.world.bodies_mut().filter(|body| body.tag < WOOD.into()) {
            body.spin *= 0.975;
        }
        let flight = self.world.get(self.bird).map(|bird| (bird.position, bird.velocity));
        let mut hits = self.world.step_with_hits();
        while let Some(hit) = hits.next(&self.world) {
            for id in [hit.a, hit.b] {
                let Some(body) = self.world.get(id) else { continue };
                if toughness(body) > 0.0 && hit.impulse > toughness(body) * body.mass() {
                    self.smash(id);
                    // A hit comes after its bounce, so give the bird back the speed to carry on through.
                    if let Some((_, velocity)) = flight.filter(|_| hit.other(self.bird).is_some()) {
                        self.world[self.bird].velocity = velocity * 0.75;
                    }
                }
            }
        }
        let mut target = Camera::WIDE;
        if let Some((from, _)) = flight {
            let to = self.world[self.bird].position;
            self.cut(from, to);
            if self.seconds_flown < 2.5 {
                target = Camera { centre: vec2(clamp(to.x + 4.0, 14.0, 30.0), clamp(to.y, 6.0, 14.0)), zoom: 1.35 };
            }
        }
        self.cameras = [self.cameras[0].toward(target, 0.06), self.cameras[0]];
        self.seconds_flown += STEP;
        for burst in &mut self.bursts {
            burst.life -= STEP * 1.3;
        }
    }

    /// Cuts a rope that a line crosses.
    fn cut(&mut self, from: Vec2, to: Vec2) {
        if let Some(rope) = self.ropes.iter_mut().find(|rope| rope.is_crossed(&self.world, from, to)) {
            rope.load = BodyId::default();
            let at = rope.peg + vec2(0.0, rope.length / 2.0);
            self.burst(ROPE, at);
        }
    }

    fn burst(&mut self, kind: u8, at: Vec2) {
        if let Some(spent) = self.bursts.iter_mut().find(|burst| burst.life <= 0.0) {
            *spent = Burst { at, kind, life: 1.0 };
        }
    }

    fn smash(&mut self, id: BodyId) {
        let (kind, at) = (self.world[id].tag as u8, self.world[id].position);
        self.world.remove(id);
        self.burst(kind, at);
        if kind == TNT {
            self.explode(at);
        }
    }

    fn explode(&mut self, at: Vec2) {
        for body in self.world.bodies_mut().filter(|body| body.is_dynamic()) {
            // From a little below, so that things fly up.
            let away = body.position - at - vec2(0.0, 2.0);
            body.velocity += away.unit() * max(0.0, 28.0 - 3.0 * away.length());
        }
        let is_doomed = |body: &&Body| toughness(body) > 0.0 && (body.position - at).length() < 4.0;
        while let Some(id) = { self.world.bodies().find(is_doomed).map(Body::id) } {
            self.smash(id);
        }
    }
}
