//! The physics, held to what `docs/physics.md` says of it. Lengths are metres, and y points up.

mod bad_input;
mod bouncing;
mod features;
mod joints;
mod method;
mod properties;
mod resting;
mod speed;

use bonk13::prelude::*;

const GRAVITY: f32 = 10.0;
type Scene = World<128>;

fn on_earth() -> Box<Scene> {
    Box::new(World::new(vec2(0.0, -GRAVITY)))
}

fn in_space() -> Box<Scene> {
    Box::new(World::new(Vec2::ZERO))
}

fn ball(radius: f32, x: f32, y: f32) -> Body {
    Body::dynamic(Shape::circle(radius)).at(vec2(x, y))
}

fn cube(x: f32, y: f32) -> Body {
    Body::dynamic(Shape::rect(vec2(1.0, 1.0))).at(vec2(x, y))
}

fn wall(width: f32, height: f32, x: f32, y: f32) -> Body {
    Body::fixed(Shape::rect(vec2(width, height))).at(vec2(x, y))
}

/// Its top is at y = 0.
fn ground() -> Body {
    wall(200.0, 1.0, 0.0, -0.5)
}

fn elastic(body: Body) -> Body {
    body.restitution(1.0).friction(0.0, 0.0)
}

/// Four walls 5 cm thick around a square room centred on the origin.
fn add_room(world: &mut Scene, side: f32, material: impl Fn(Body) -> Body) {
    for offset in [-(side + 0.05) / 2.0, (side + 0.05) / 2.0] {
        world.add(material(wall(0.05, side + 0.1, offset, 0.0))).unwrap();
        world.add(material(wall(side + 0.1, 0.05, 0.0, offset))).unwrap();
    }
}

fn run<const N: usize>(world: &mut World<N>, seconds: f32) {
    watch(world, seconds, |_| {});
}

fn watch<const N: usize>(world: &mut World<N>, seconds: f32, mut look: impl FnMut(&World<N>)) {
    for _ in 0..round(seconds / STEP) as u32 {
        world.step();
        look(world);
    }
}

fn hits_during(world: &mut Scene, seconds: f32) -> Vec<Hit> {
    let mut all = Vec::new();
    for _ in 0..round(seconds / STEP) as u32 {
        let mut hits = world.step_with_hits();
        all.extend(std::iter::from_fn(|| hits.next(world)));
    }
    all
}

fn dynamic_bodies(world: &Scene) -> impl Iterator<Item = &Body> {
    world.bodies().filter(|body| body.mass().is_finite())
}

fn top_speed(world: &Scene) -> f32 {
    world.bodies().map(|body| body.velocity.length()).fold(0.0, f32::max)
}

fn kinetic_energy(world: &Scene) -> f32 {
    let energy =
        |body: &Body| (body.mass() * body.velocity.dot(body.velocity) + body.inertia() * body.spin.powi(2)) / 2.0;
    dynamic_bodies(world).map(energy).sum()
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
fn assert_at(actual: Vec2, expected: Vec2, tolerance: f32) {
    let distance = (actual - expected).length();
    assert!(distance <= tolerance, "{actual:?} is not within {tolerance} of {expected:?}");
}
