//! The physics, held to what `docs/physics.md` says of it.

mod bad_input;
mod bodies;
mod bouncing;
mod features;
mod games;
mod heroes;
mod joints;
mod machines;
mod pieces;
mod properties;
mod rays;
mod resting;
#[path = "../../../tests/physics/scene.rs"]
mod scene;
mod speed;
mod touches;
mod walls;

use {bonk13::prelude::*, scene::*};

fn on_earth() -> Box<Scene> {
    world_with(vec2(0.0, -GRAVITY))
}

fn block(width: f32, height: f32, x: f32, y: f32) -> Body {
    Body::dynamic(Shape::rect(vec2(width, height))).at(vec2(x, y))
}

fn wall(width: f32, height: f32, x: f32, y: f32) -> Body {
    Body::fixed(Shape::rect(vec2(width, height))).at(vec2(x, y))
}

fn hero(x: f32, y: f32) -> Body {
    block(0.8, 1.0, x, y).locked_rotation()
}

fn elastic(body: Body) -> Body {
    body.restitution(1.0).friction(0.0, 0.0)
}

fn any_shape(random: &mut Random, size: f32) -> Shape {
    match random.below(4) {
        0 => Shape::circle(size),
        1 => Shape::rect(vec2(2.0 * size, size * random.range(0.3, 2.0))),
        2 => Shape::capsule(vec2(-0.6 * size, 0.0), vec2(0.6 * size, 0.0), 0.4 * size),
        _ => Shape::regular(3 + random.below(6), size),
    }
}

/// Four walls 5 cm thick around a square room centred on the origin.
fn add_room(world: &mut Scene, side: f32, material: impl Fn(Body) -> Body) {
    for offset in [-(side + 0.05) / 2.0, (side + 0.05) / 2.0] {
        world.add(material(wall(0.05, side + 0.1, offset, 0.0))).unwrap();
        world.add(material(wall(side + 0.1, 0.05, 0.0, offset))).unwrap();
    }
}

fn all_are_in_the_room(world: &Scene, side: f32) -> bool {
    dynamic_bodies(world).all(|body| body.position.x.abs() < side / 2.0 && body.position.y.abs() < side / 2.0)
}

/// Something to join a body to.
fn add_post(world: &mut Scene, x: f32) -> BodyId {
    world.add(Body::fixed(Shape::circle(0.05)).at(vec2(x, 0.0)).layers(0, 0)).unwrap()
}

/// Gives the game a turn after each step.
fn watch<const N: usize>(world: &mut World<N>, seconds: f32, mut look: impl FnMut(&mut World<N>)) {
    for _ in 0..round(seconds / STEP) as u32 {
        world.step();
        look(world);
    }
}

/// Sets a body's velocity before each step, as a player's hand does.
fn drive(world: &mut Scene, id: BodyId, seconds: f32, mut velocity: impl FnMut(&Scene) -> Vec2) {
    for _ in 0..round(seconds / STEP) as u32 {
        world[id].velocity = velocity(world);
        world.step();
    }
}

fn hits_during(world: &mut Scene, seconds: f32) -> Vec<Hit> {
    (0..round(seconds / STEP) as u32).flat_map(|_| step_hits(world)).collect()
}

fn are_touching(world: &Scene, a: BodyId, b: BodyId) -> bool {
    world.touches().any(|touch| touch.other(a) == Some(b))
}

fn dynamic_bodies(world: &Scene) -> impl Iterator<Item = &Body> {
    world.bodies().filter(|body| body.is_dynamic())
}

/// NaN counts as the fastest.
fn top_speed(world: &Scene) -> f32 {
    world.bodies().map(|body| body.velocity.length().abs()).max_by(f32::total_cmp).unwrap()
}

fn kinetic_energy(world: &Scene) -> f32 {
    let turning = |body: &Body| if body.spin == 0.0 { 0.0 } else { body.inertia() * body.spin.powi(2) };
    dynamic_bodies(world).map(|body| (body.mass() * body.velocity.dot(body.velocity) + turning(body)) / 2.0).sum()
}
