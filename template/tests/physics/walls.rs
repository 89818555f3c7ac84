//! Walls hold, whatever shoves, crowds or pinches a body against them.

use crate::*;

#[test]
fn a_hero_does_not_shove_a_crate_through_a_wall() {
    for thickness in [0.02, 0.1, 0.2, 0.5, 1.0] {
        for size in [0.1, 0.2, 0.3, 0.5] {
            for (speed, density) in [(3.0, 1.0), (5.0, 1.0), (7.0, 1.0), (9.0, 1.0), (9.0, 100.0), (40.0, 10.0)] {
                let mut world = in_space();
                world.add(wall(thickness, 4000.0, thickness / 2.0, 0.0)).unwrap();
                let hero = world.add(cube(-2.0, 0.0).locked_rotation().density(density)).unwrap();
                let shoved = world.add(block(size, size, -size / 2.0, 0.0)).unwrap();
                drive(&mut world, hero, 3.0, |world| {
                    let depth = world[shoved].position.x + size / 2.0;
                    // No deeper than the margin within which contacts are solved, and a seam.
                    assert!(
                        depth < 0.023,
                        "{depth} deep: wall {thickness}, crate {size}, {speed} m/s, density {density}"
                    );
                    vec2(speed, 0.0)
                });
            }
        }
    }
}

#[test]
fn bodies_spawned_together_stay_in_the_room() {
    for seed in 0..40 {
        let (mut world, mut random) = (on_earth(), Random::new(seed));
        add_room(&mut world, 16.0, |wall| wall);
        // On the floor, or in a corner.
        let spot = vec2(if seed % 4 < 2 { 0.0 } else { 7.3 }, -7.4);
        for _ in 0..20 {
            let shape = if seed % 2 == 0 { Shape::rect(vec2(1.0, 1.0)) } else { any_shape(&mut random, 0.5) };
            world.add(Body::dynamic(shape).at(spot + vec2(random.range(-0.1, 0.1), random.range(-0.1, 0.1)))).unwrap();
        }
        watch(&mut world, 3.0, |world| assert!(all_are_in_the_room(world, 16.0), "seed {seed}"));
    }
}

#[test]
fn a_ball_dragged_by_velocity_stays_in_the_room_with_its_neighbours() {
    for seed in 0..30 {
        let (mut world, mut random) = (on_earth(), Random::new(seed));
        add_room(&mut world, 10.0, |wall| wall);
        for index in 0..20 {
            let place = vec2((index % 10) as f32, (index / 10) as f32) - vec2(4.5, 4.5);
            world.add(Body::dynamic(any_shape(&mut random, 0.3)).at(place)).unwrap();
        }
        let dragged = world.add(ball(0.7, 0.0, 1.0).density([1.0, 10.0, 100.0][seed as usize % 3])).unwrap();
        for _ in 0..10 {
            let mouse = vec2(random.range(-7.0, 7.0), random.range(-8.0, -2.0));
            drive(&mut world, dragged, 0.7, |world| (mouse - world[dragged].position) * 15.0);
            assert!(all_are_in_the_room(&world, 10.0), "seed {seed}");
        }
    }
}

#[test]
fn a_joint_does_not_pull_a_body_through_a_wall() {
    for speed in [1.0, 5.0, 20.0] {
        let mut world = in_space();
        world.add(wall(0.1, 40.0, 0.0, 0.0)).unwrap();
        let tug = world.add(cube(2.0, 0.0).density(50.0)).unwrap();
        let towed = world.add(block(0.3, 0.3, -1.0, 0.0)).unwrap();
        world.add_distance_joint(tug, vec2(2.0, 0.0), towed, vec2(-1.0, 0.0)).unwrap();
        drive(&mut world, tug, 3.0, |_| vec2(speed, 0.0));
        assert!(world[towed].position.x < -0.15, "{:?} at {speed} m/s", world[towed].position);
    }
}

#[test]
fn a_paddle_that_pinches_the_ball_does_not_fire_it_off() {
    for (gap, height) in [(0.1, 0.3), (0.1, 0.0), (0.3, 0.1), (0.45, 0.0), (0.0, 0.2)] {
        let mut world = in_space();
        add_room(&mut world, 10.0, elastic);
        let paddle = Body::kinematic(Shape::rect(vec2(2.0, 0.5))).at(vec2(2.0, 0.0));
        let paddle = world.add(elastic(paddle)).unwrap();
        let id = world.add(elastic(ball(0.2, 4.5, height)).moving(vec2(3.0, -1.0))).unwrap();
        drive(&mut world, paddle, 1.0, |world| {
            assert!(world[id].velocity.length() < 45.0, "{:?} from a gap of {gap}", world[id].velocity);
            vec2(min((4.0 - gap - world[paddle].position.x) / STEP, 10.0), 0.0)
        });
        assert!(all_are_in_the_room(&world, 10.0));
    }
}
