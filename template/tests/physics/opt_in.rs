//! A test binary of its own, since an opt-in switch stays on for the rest of a process.

use bonk13::prelude::*;

/// Uses one more feature of the physics, on a world of balls and a floor.
type Feature = fn(&mut World<64>, BodyId, BodyId);

const AT: Vec2 = vec2(1.0, 9.0);

fn disc() -> Shape {
    Shape::circle(0.5)
}

fn add(world: &mut World<64>, body: Body) {
    world.add(body.at(AT)).unwrap();
}

/// In an order in which each turns on a switch that those before it left off.
const FEATURES: [Feature; 20] = [
    |_, _, _| {},
    |world, _, _| add(world, Body::dynamic(Shape::rect(vec2(1.0, 0.5)))),
    |world, _, _| add(world, Body::dynamic(disc()).restitution(0.9)),
    |world, _, _| add(world, Body::dynamic(Shape::capsule(Vec2::ZERO, vec2(1.0, 0.0), 0.2))),
    |world, a, _| world.remove(a),
    |world, _, _| add(world, Body::dynamic(disc()).damping(1.0, 1.0)),
    |world, _, _| add(world, Body::dynamic(disc()).layers(2, 1)),
    |world, _, _| add(world, Body::sensor(disc())),
    |world, a, b| _ = world.add_pin_joint(a, b, AT).unwrap(),
    |world, _, _| add(world, Body::kinematic(disc()).moving(vec2(0.0, -3.0))),
    |world, a, b| _ = world.add_rope_joint(a, AT, b, Vec2::ZERO, 9.0).unwrap(),
    |world, a, b| _ = world.add_spring_joint(a, AT, b, Vec2::ZERO, 2.0, 0.1).unwrap(),
    |world, a, b| _ = world.add_wheel_joint(a, b, AT, 2.0, 0.1).unwrap(),
    |world, a, b| _ = world.add_weld_joint(a, b, AT).unwrap(),
    |world, _, _| add(world, Body::dynamic(disc()).gravity_scale(2.0)),
    |world, _, _| add(world, Body::fixed(disc()).one_way(vec2(0.0, 1.0))),
    |world, _, _| add(world, Body::sensor(disc()).sensing_kinematic()),
    |world, a, _| world[a].velocity.x = 20.0,
    |world, a, _| world[a].apply_force(vec2(99.0, 0.0)),
    |world, a, _| world[a].set_enabled(false),
];

/// Every hit, and where every body ends up.
fn outcome(feature: Feature) -> [Vec<(Vec2, f32)>; 2] {
    let (mut world, mut random) = (Box::new(World::new(vec2(0.0, -10.0))), Random::new(1));
    for x in -6..6 {
        world.add(Body::fixed(Shape::rect(vec2(2.0, 1.0))).at(vec2(2.0 * x as f32, 0.0))).unwrap();
    }
    let [a, b, ..] = [(); 24].map(|()| {
        let ball = Body::dynamic(disc()).at(vec2(random.range(-3.0, 3.0), random.range(1.0, 8.0)));
        world.add(ball.moving(vec2(random.range(-5.0, 5.0), random.range(-30.0, 0.0)))).unwrap()
    });
    feature(&mut world, a, b);
    let mut all = Vec::new();
    for _ in 0..180 {
        let mut hits = world.step_with_hits();
        all.extend(std::iter::from_fn(|| hits.next(&world)).map(|hit| (hit.point, hit.impulse)));
    }
    [all, world.bodies().map(|body| (body.position, body.angle)).collect()]
}

#[test]
fn a_switch_that_is_on_changes_no_other_world() {
    let switches = include_str!("../../../src/physics/opt_in.rs").matches("pub static").count();
    assert_eq!(FEATURES.len(), 1 + switches, "give each switch a feature here");
    let before = FEATURES.map(outcome);
    for (index, feature) in FEATURES.into_iter().enumerate() {
        assert!(outcome(feature) == before[index], "a later switch changed the world of feature {index}");
        assert!(index == 0 || before[index] != before[0], "feature {index} does nothing");
    }
}
