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

#[test]
fn a_cross_that_a_block_crushes_against_a_wall_is_not_fired_out() {
    let cross = Shape::compound(&[Shape::rect(vec2(1.2, 0.2)), Shape::rect(vec2(0.2, 1.2))]);
    for turn in 0..60 {
        let mut world = on_earth();
        world.add(ground()).unwrap();
        world.add(wall(1.0, 20.0, 0.5, 10.0)).unwrap();
        let pusher = world.add(Body::kinematic(Shape::rect(vec2(1.0, 1.0))).at(vec2(-2.5, 0.5))).unwrap();
        let id = world.add(Body::dynamic(cross).turned(0.105 * turn as f32).at(vec2(-0.85, 0.8))).unwrap();
        drive(&mut world, pusher, 2.5, |world| {
            assert!(world[id].velocity.length() < 25.0, "{:?} at turn {turn}", world[id].velocity);
            vec2(if world[pusher].position.x < 0.1 { 3.0 } else { 0.0 }, 0.0)
        });
    }
}

#[test]
fn a_wedge_does_not_slide_under_a_half_buried_rock() {
    for (radius, height) in [(0.3, 0.06), (0.3, 0.13), (1.0, 0.2), (1.0, 0.45)] {
        for speed in [1.0, 4.0, 15.0] {
            let mut world = on_earth();
            world.add(ground()).unwrap();
            world.add(Body::fixed(Shape::circle(radius)).at(vec2(0.0, height))).unwrap();
            let wedge = Shape::polygon(&[vec2(-2.2, 0.0), vec2(-1.2, 0.0), vec2(-1.7, 0.87)]);
            let wedge = Body::dynamic(wedge).friction(0.0, 0.0).locked_rotation();
            let id = world.add(wedge.moving(vec2(speed, 0.0))).unwrap();
            run(&mut world, 1.0);
            assert!(world[id].position.x < -radius, "{:?} at {speed} m/s, by a rock of {radius}", world[id].position);
        }
    }
}

#[test]
fn a_box_rests_on_the_very_end_of_a_steep_capsule() {
    for millimetres in 0..20 {
        let mut world = on_earth();
        world.add(Body::fixed(Shape::capsule(Vec2::ZERO, vec2(0.32, -2.0), 0.5))).unwrap();
        let id = world.add(cube(0.5 + 0.001 * millimetres as f32, 1.2).locked_rotation()).unwrap();
        run(&mut world, 1.0);
        assert_near(world[id].position.y, 1.0, 0.005);
    }
}
