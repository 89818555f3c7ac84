//! The link-time switches of `src/physics/features.rs` change no result.

use crate::*;

/// Uses one feature of the physics, on a world of balls and a floor.
type Feature = fn(&mut Scene, BodyId, BodyId);

const AT: Vec2 = vec2(1.0, 4.0);
const RIDGE: [Vec2; 3] = [vec2(-2.0, -3.0), vec2(0.0, -2.0), vec2(2.0, -3.0)];

fn disc() -> Shape {
    Shape::circle(0.5)
}

fn bar() -> Shape {
    Shape::capsule(vec2(-2.0, -3.0), vec2(2.0, -3.0), 0.2)
}

fn add(world: &mut Scene, body: Body) {
    world.add(body.at(AT)).unwrap();
}

const FEATURES: [Feature; 27] = [
    |_, _, _| {},
    |world, _, _| add(world, Body::dynamic(Shape::rect(vec2(1.0, 0.5)))),
    |world, _, _| add(world, Body::fixed(Shape::rect(vec2(2.0, 2.0)))),
    |world, _, _| add(world, Body::fixed(Shape::regular(5, 2.0))),
    |world, _, _| add(world, Body::fixed(Shape::polygon(&RIDGE))),
    |world, _, _| add(world, Body::dynamic(bar())),
    |world, _, _| add(world, Body::dynamic(Shape::compound(&[disc(), disc().at(vec2(0.9, 0.0))]))),
    |world, _, _| add(world, Body::fixed(Shape::compound(&[disc(), bar()]))),
    |world, _, _| add(world, Body::fixed(Shape::terrain(&RIDGE, 0.1))),
    |world, _, _| world.bodies_mut().for_each(|body| body.set_restitution(0.8)),
    |world, a, _| world.remove(a),
    |world, a, _| world[a].apply_force(vec2(99.0, 0.0)),
    |world, a, _| world[a].set_damping(1.0, 1.0),
    |world, a, _| world[a].set_layers(2, 2),
    |world, _, _| add(world, Body::sensor(bar())),
    |world, _, _| add(world, Body::kinematic(bar()).moving(vec2(0.0, 1.0))),
    |world, _, _| {
        [Body::sensor(bar()), Body::kinematic(bar()).moving(AT)].into_iter().for_each(|body| add(world, body))
    },
    |world, a, _| world[a].set_gravity_scale(2.0),
    |world, a, _| world[a].set_enabled(false),
    |world, _, _| add(world, Body::fixed(bar()).one_way(vec2(0.0, -1.0))),
    |world, _, _| world.bodies_mut().for_each(|body| body.set_surface_speed(1.0)),
    |world, a, b| _ = world.add_pin_joint(a, b, AT).unwrap(),
    |world, a, b| _ = world.add_rope_joint(a, AT, b, Vec2::ZERO, 2.0).unwrap(),
    |world, a, b| _ = world.add_spring_joint(a, AT, b, Vec2::ZERO, 2.0, 0.1).unwrap(),
    |world, a, b| _ = world.add_wheel_joint(a, b, AT, 2.0, 0.1).unwrap(),
    |world, a, b| _ = world.add_weld_joint(a, b, AT).unwrap(),
    |world, a, _| _ = world.add_drag_joint(a, AT).unwrap(),
];

/// Every hit, and where every body ends up. It has a thread of its own, whose switches are all untouched.
fn outcome(feature: Feature, leaves_out_the_unused: bool) -> Vec<(Vec2, f32)> {
    let play = move || {
        if leaves_out_the_unused {
            leave_out_unused_features();
        }
        let (mut world, mut random) = (Box::new(World::new(vec2(0.0, -GRAVITY))), Random::new(1));
        for x in -12..12 {
            world.add(Body::fixed(Shape::circle(1.0)).at(vec2(x as f32, -1.0))).unwrap();
        }
        let [a, b, ..] = [(); 24].map(|()| {
            let ball = ball(0.5, random.range(-3.0, 3.0), random.range(1.0, 8.0));
            world.add(ball.moving(vec2(random.range(-5.0, 5.0), random.range(-30.0, 0.0)))).unwrap()
        });
        feature(&mut world, a, b);
        let mut all: Vec<_> = (0..90).flat_map(|_| step_hits(&mut world)).map(|hit| (hit.point, hit.impulse)).collect();
        all.extend(world.bodies().map(|body| (body.position, body.angle)));
        all
    };
    std::thread::spawn(play).join().unwrap()
}

#[test]
fn each_feature_works_alone_just_as_with_every_switch_on() {
    let plain = outcome(FEATURES[0], true);
    for (index, feature) in FEATURES.into_iter().enumerate() {
        let alone = outcome(feature, true);
        assert!(alone == outcome(feature, false), "the other switches change the world of feature {index}");
        assert!(index == 0 || alone != plain, "feature {index} does nothing");
    }
}

#[test]
fn a_spinning_block_enters_a_sensor_alike_where_no_dynamic_body_has_edges() {
    for spin in [-9.0, -4.0, 4.0, 9.0] {
        let [alone, with_all] = [true, false].map(|leaves_out_the_unused| {
            let play = move || {
                if leaves_out_the_unused {
                    leave_out_unused_features();
                }
                let mut world = Box::new(World::new(Vec2::ZERO));
                world.add(Body::sensor(Shape::rect(vec2(1.0, 8.0)))).unwrap();
                let block = Body::kinematic(Shape::rect(vec2(1.0, 1.0))).at(vec2(-2.0, 0.0)).moving(vec2(3.0, 0.0));
                let block = world.add(block).unwrap();
                world[block].spin = spin;
                let mut seen = Vec::new();
                for _ in 0..40 {
                    seen.extend(step_hits(&mut world).iter().map(|hit| (hit.point, hit.time)));
                    seen.extend(world.contact_points().map(|touch| (touch.point, 0.0)));
                }
                seen
            };
            std::thread::spawn(play).join().unwrap()
        });
        assert!(!alone.is_empty() && alone == with_all, "at {spin} rad/s");
    }
}
