//! Nothing tunnels, however fast it goes.

use crate::*;

#[test]
fn nothing_leaves_a_thin_walled_room() {
    let mut random = Random::new(1);
    let pill = Shape::capsule(vec2(-0.2, 0.0), vec2(0.2, 0.0), 0.05);
    let shapes = [Shape::circle(0.1), Shape::circle(0.02), Shape::rect(vec2(0.2, 0.2)), Shape::regular(3, 0.2), pill];
    for shape in shapes {
        for speed in [10.0, 100.0, 1000.0, 4000.0] {
            for material in [elastic, |body| body] {
                for _ in 0..6 {
                    let mut world = in_space();
                    add_room(&mut world, 10.0, material);
                    let velocity = Vec2::from_angle(random.range(0.0, TAU)) * speed;
                    let id = world.add(material(Body::dynamic(shape)).moving(velocity)).unwrap();
                    watch(&mut world, 1.0, |world| {
                        let Vec2 { x, y } = world[id].position;
                        assert!(x.abs() < 5.0 && y.abs() < 5.0, "{shape:?} left at {velocity:?}");
                    });
                }
            }
        }
    }
}

/// 64 elastic balls on a grid, each heading its own way.
fn add_crowd<const N: usize>(world: &mut World<N>, speed: f32) {
    let mut random = Random::new(2);
    for index in 0..64 {
        let body = elastic(ball(0.2, (index % 8) as f32 - 3.5, (index / 8) as f32 - 3.5));
        world.add(body.moving(Vec2::from_angle(random.range(0.0, TAU)) * speed)).unwrap();
    }
}

#[test]
fn a_crowd_of_fast_balls_keeps_its_energy_and_stays_in() {
    let mut world = in_space();
    add_room(&mut world, 10.0, elastic);
    add_crowd(&mut world, 300.0);
    let before = kinetic_energy(&world);
    run(&mut world, 2.0);
    assert_near(kinetic_energy(&world) / before, 1.0, 0.002);
    assert!(dynamic_bodies(&world).all(|body| body.position.x.abs().max(body.position.y.abs()) < 4.81));
}

#[test]
fn a_world_that_is_full_of_fast_balls_has_room_for_their_pairs() {
    let mut roomy = in_space();
    add_room(&mut roomy, 10.0, elastic);
    let mut world = World::<68>::new(Vec2::ZERO);
    roomy.bodies().for_each(|&wall| _ = world.add(wall).unwrap());
    add_crowd(&mut world, 200.0);
    run(&mut world, 1.0);
    assert_eq!(world.missed_pairs(), 0);
}

#[test]
fn fast_balls_never_pass_through_each_other() {
    let mut random = Random::new(3);
    for target_speed in [0.0, -100.0, -1000.0] {
        for _ in 0..50 {
            let mut world = in_space();
            let left = world.add(elastic(ball(0.1, 0.0, 0.0)).moving(vec2(100.0, 0.0))).unwrap();
            let right = elastic(ball(0.1, random.range(5.0, 15.0), 0.0));
            let right = world.add(right.moving(vec2(target_speed, 0.0))).unwrap();
            run(&mut world, 0.25);
            assert!(world[left].position.x < world[right].position.x);
        }
    }
}

#[test]
fn a_paddle_hits_a_ball_and_the_wall_beyond_still_stops_it() {
    let mut random = Random::new(4);
    let blade = [vec2(0.0, -0.05), vec2(3.0, -0.05), vec2(3.0, 0.05), vec2(0.0, 0.05)];
    for shape in [Shape::polygon(&blade), Shape::capsule(Vec2::ZERO, vec2(3.0, 0.0), 0.05)] {
        for spin in [1.0, 10.0, 40.0, 100.0] {
            for restitution in [0.0, 1.0] {
                for _ in 0..15 {
                    let mut world = in_space();
                    add_room(&mut world, 7.0, |wall| wall);
                    let paddle = world.add(elastic(Body::kinematic(shape))).unwrap();
                    world[paddle].spin = spin;
                    let place = Vec2::from_angle(random.range(0.5, 1.5)) * random.range(0.4, 2.8);
                    let id = world.add(ball(0.1, place.x, place.y).restitution(restitution)).unwrap();
                    watch(&mut world, 2.0 / spin, |world| {
                        let Vec2 { x, y } = world[id].position;
                        let seen = vec2(x, y).unrotate(Vec2::from_angle(world[paddle].angle));
                        assert!(seen.y > 0.0 || seen.length() > 3.0, "through at {spin} rad/s");
                        assert!(x.abs() < 3.5 && y.abs() < 3.5, "out at {spin} rad/s");
                    });
                }
            }
        }
    }
}

#[test]
fn a_heavy_shot_does_not_drive_a_resting_ball_through_a_thin_floor() {
    for (density, speed) in [(1.0, 300.0), (10.0, 50.0), (50.0, 8.0), (50.0, 100.0)] {
        let mut world = on_earth();
        world.add(wall(20.0, 0.05, 0.0, -0.025)).unwrap();
        let resting = world.add(ball(0.25, 0.0, 0.25)).unwrap();
        world.add(ball(0.25, 0.0, 2.0).density(density).moving(vec2(0.0, -speed))).unwrap();
        watch(&mut world, 1.0, |world| {
            assert!(world[resting].position.y > 0.0, "density {density} at {speed} m/s");
        });
    }
}
