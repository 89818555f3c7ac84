//! Laws that hold for any scene, each tried on generated ones. y points up.
//!
//! After a change to the engine, try more and other scenes: `CASES=1000 FIRST_SEED=5000 cargo test --test physics`.

mod energy;
mod events;
mod impacts;
mod invariance;
mod joints;
mod solids;
mod walls;

use crate::scene::{GRAVITY, Scene, step_hits, world_with};
use bonk13::prelude::*;

const DOWN: Vec2 = vec2(0.0, -GRAVITY);
const UP: Vec2 = vec2(0.0, 1.0);

/// Tries a law on each seed. A case gives what went wrong, if anything did.
#[track_caller]
fn law(case: impl Fn(&mut Random) -> Option<String>) {
    let setting = |name: &str, default: u32| std::env::var(name).map_or(default, |text| text.parse().expect(name));
    let (first, cases) = (setting("FIRST_SEED", 0), setting("CASES", 40));
    let try_seed = |seed: u32| Some((seed, case(&mut Random::new(seed.wrapping_mul(0x9e37_79b9) ^ 13))?));
    let broken: Vec<_> = (first..first + cases).filter_map(try_seed).collect();
    assert!(broken.is_empty(), "{} of {cases} break it, such as {:?}", broken.len(), &broken[..broken.len().min(3)]);
}

fn unless(is_right: bool, otherwise: impl FnOnce() -> String) -> Option<String> {
    (!is_right).then(otherwise)
}

fn run(world: &mut Scene, steps: u32) {
    (0..steps).for_each(|_| world.step());
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn wall(size: Vec2, centre: Vec2) -> Body {
    Body::fixed(Shape::rect(size)).at(centre)
}

fn material(body: Body, restitution: f32, friction: f32) -> Body {
    body.restitution(restitution).friction(friction, friction)
}

/// A ball, a pill or a box, with its height from the centre to the underside.
fn any_shape(random: &mut Random, unit: f32) -> (Shape, f32) {
    let (long, half) = (random.range(0.3, 1.2) * unit, random.range(0.15, 0.5) * unit);
    let shapes = [
        Shape::circle(half),
        Shape::capsule(vec2(-long, 0.0), vec2(long, 0.0), half),
        Shape::rect(vec2(long, half) * 2.0),
    ];
    (pick(random, &shapes), half)
}

/// Ground 48 long whose top passes through the origin at `slope`, cut into equal pieces.
fn add_ground(world: &mut Scene, slope: f32, pieces: u32, finish: impl Fn(Body) -> Body) {
    let length = 48.0 / pieces as f32;
    for piece in 0..pieces {
        let centre = vec2(length * (piece as f32 + 0.5) - 24.0, -0.5).rotate(Vec2::from_angle(slope));
        world.add(finish(wall(vec2(length, 1.0), centre).turned(slope))).unwrap();
    }
}

/// Four thin walls around a square 12 across, with its floor at y = 0.
fn add_room(world: &mut Scene, unit: f32, finish: impl Fn(Body) -> Body) {
    for side in [-1.0, 1.0] {
        world.add(finish(wall(vec2(12.4, 0.2) * unit, vec2(0.0, 6.0 + side * 6.1) * unit))).unwrap();
        world.add(finish(wall(vec2(0.2, 12.4) * unit, vec2(side * 6.1, 6.0) * unit))).unwrap();
    }
}

/// Up to 16 moving bodies in a room. If `is_jointed`, some neighbours are joined.
fn crowded_room(random: &mut Random, unit: f32, is_jointed: bool) -> (Box<Scene>, Vec<BodyId>) {
    let mut world = world_with(DOWN * (pick(random, &[0.0, 1.0, 1.0]) * unit));
    world.settings.length_unit = unit;
    let (restitution, friction) = (pick(random, &[0.0, 0.3, 0.8, 1.0]), pick(random, &[0.0, 0.5, 1.0]));
    add_room(&mut world, unit, |wall| material(wall, restitution, friction));
    let (top_speed, mut ids) = (pick(random, &[2.0, 15.0, 60.0]), Vec::new());
    for index in 0..2 + random.below(15) {
        let place = vec2((index % 4) as f32 * 2.8 - 4.2, (index / 4) as f32 * 2.8 + 1.8) * unit;
        let size = random.range(0.3, 0.8) * unit;
        let body = Body::dynamic(any_shape(random, size).0).at(place).turned(random.range(0.0, TAU));
        let velocity = Vec2::from_angle(random.range(0.0, TAU)) * (random.range(0.0, top_speed) * unit);
        let mut body = material(body, restitution, friction).density(random.range(0.5, 3.0)).moving(velocity);
        body.spin = random.range(-10.0, 10.0);
        let id = world.add(body).unwrap();
        if is_jointed && index % 4 > 0 {
            let (last, middle, other) = (ids[index - 1], place - vec2(1.4 * unit, 0.0), place - vec2(2.8 * unit, 0.0));
            match random.below(6) {
                0 => _ = world.add_pin_joint(last, id, middle).unwrap(),
                1 => {
                    let hinge = world.add_pin_joint(last, id, middle).unwrap();
                    world.set_joint_limits(hinge, -0.5, 0.5);
                }
                2 => _ = world.add_weld_joint(last, id, middle).unwrap(),
                3 => _ = world.add_distance_joint(last, other, id, place).unwrap(),
                4 => _ = world.add_rope_joint(last, other, id, place, 3.5 * unit).unwrap(),
                _ => {}
            }
        }
        ids.push(id);
    }
    (world, ids)
}
