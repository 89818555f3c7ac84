//! Motors, stops, springs, ropes, welds and wheels against closed forms, and a car made of them.

use crate::*;

/// A plank 2 long, pinned by its left end to the origin.
fn add_lever(world: &mut Scene) -> (BodyId, JointId) {
    let (post, plank) = (add_post(world, 0.0), world.add(block(2.0, 0.2, 1.0, 0.0)).unwrap());
    (plank, world.add_pin_joint(post, plank, Vec2::ZERO).unwrap())
}

#[test]
fn a_motor_speeds_up_at_its_most_torque_and_then_keeps_its_speed() {
    let mut world = in_space();
    let (plank, pin) = add_lever(&mut world);
    let inertia_about_pin = world[plank].inertia() + world[plank].mass();
    world.set_joint_motor(pin, 3.0, 2.0 * inertia_about_pin);
    run(&mut world, 1.0);
    assert_near(world[plank].spin, 2.0, 0.01);
    run(&mut world, 2.0);
    assert_near(world[plank].spin, 3.0, 0.001);
}

#[test]
fn a_motor_holds_a_lever_only_if_it_has_the_torque() {
    for (share, holds) in [(1.02, true), (0.98, false)] {
        let mut world = on_earth();
        let (plank, pin) = add_lever(&mut world);
        world.set_joint_motor(pin, 0.0, share * world[plank].mass() * GRAVITY);
        run(&mut world, 2.0);
        assert_eq!(world[plank].angle.abs() < 0.002, holds, "at {}", world[plank].angle);
    }
}

#[test]
fn limits_stop_a_pin_at_either_end_however_hard_it_is_driven() {
    for (speed, stop) in [(2.0, 0.8), (-2.0, -0.3), (60.0, 0.8)] {
        let mut world = on_earth();
        let (plank, pin) = add_lever(&mut world);
        world.set_joint_limits(pin, -0.3, 0.8);
        world.set_joint_motor(pin, speed, 1000.0);
        watch(&mut world, 2.0, |world| assert_near(world[plank].angle, 0.25, 0.56));
        assert_near(world[plank].angle, stop, 0.002);
    }
}

/// Hangs a ball on a spring, and gives the time and the depth of each lowest point.
fn bob_on_a_spring(hertz: f32, damping: f32) -> (Vec<(f32, f32)>, f32) {
    let mut world = on_earth();
    let (post, bob) = (add_post(&mut world, 0.0), world.add(ball(0.3, 0.0, -2.0)).unwrap());
    world.add_spring_joint(post, Vec2::ZERO, bob, vec2(0.0, -2.0), hertz, damping).unwrap();
    let mut depths = Vec::new();
    watch(&mut world, 20.0, |world| depths.push(-2.0 - world[bob].position.y));
    let is_lowest = |step: &usize| depths[*step] > depths[step - 1] + 1e-6 && depths[*step] >= depths[step + 1];
    let lows = (1..depths.len() - 1).filter(is_lowest).map(|step| ((step + 1) as f32 * STEP, depths[step]));
    (lows.collect(), depths[depths.len() - 1])
}

fn sag_at(hertz: f32) -> f32 {
    GRAVITY / (TAU * hertz).powi(2)
}

#[test]
fn an_undamped_spring_keeps_its_frequency_and_its_swing() {
    for hertz in [0.5, 1.0, 3.0] {
        let (lows, _) = bob_on_a_spring(hertz, 0.0);
        let (time, depth) = lows[lows.len() - 1];
        assert_near((lows.len() as f32 - 0.5) / time, hertz, 0.005 * hertz);
        assert_near(depth, 2.0 * sag_at(hertz), 0.02 * sag_at(hertz));
    }
}

#[test]
fn a_damped_spring_overshoots_by_its_ratio_and_rests_at_its_sag() {
    for damping in [0.1, 0.5] {
        let (lows, rest) = bob_on_a_spring(1.0, damping);
        let overshoot = (-PI * damping / sqrt(1.0 - damping * damping)).exp();
        assert_near(lows[0].1 / sag_at(1.0) - 1.0, overshoot, 0.01);
        assert_near(rest, sag_at(1.0), 0.01 * sag_at(1.0));
    }
    let (lows, rest) = bob_on_a_spring(1.0, 1.0);
    assert!(lows.iter().all(|low| low.1 < 1.001 * rest));
}

#[test]
fn a_rope_is_slack_until_its_length_and_then_holds() {
    let mut world = on_earth();
    let (post, bob) = (add_post(&mut world, 0.0), world.add(ball(0.3, 0.0, -1.0)).unwrap());
    world.add_rope_joint(post, Vec2::ZERO, bob, vec2(0.0, -1.0), 3.0).unwrap();
    run(&mut world, 0.5);
    assert_near(world[bob].velocity.y, -GRAVITY * 0.5, 1e-3);
    watch(&mut world, 2.0, |world| assert!(world[bob].position.y > -3.002));
    assert_at(world[bob].position, vec2(0.0, -3.0), 0.002);
    world[bob].velocity.y = 4.0;
    run(&mut world, 0.4);
    assert_near(world[bob].position.y, -3.0 + 4.0 * 4.0 / (2.0 * GRAVITY), 0.01);
}

#[test]
fn welded_bodies_move_as_one() {
    let mut world = in_space();
    let [a, b] = [cube(0.0, 0.0), cube(2.0, 0.0)].map(|body| world.add(body).unwrap());
    world.add_weld_joint(a, b, vec2(1.0, 0.0)).unwrap();
    world[b].apply_impulse(vec2(0.0, 2.0), vec2(2.0, 0.0));
    run(&mut world, 10.0);
    // Each cube has 1/6 about its own centre, and lies 1 from the pair's.
    let spin = 2.0 / (2.0 * (1.0 / 6.0 + 1.0));
    assert_near(world[a].spin, spin, 0.005 * spin);
    assert_near(world[b].angle, world[a].angle, 1e-3);
    assert_at(world[a].velocity + world[b].velocity, vec2(0.0, 2.0), 1e-3);
    assert_at(world[b].position - world[a].position, Vec2::from_angle(world[a].angle) * 2.0, 2e-3);
}

#[test]
fn a_wheel_sags_along_its_axis_as_far_as_its_spring_or_its_stop() {
    let axis = vec2(0.6, -0.8);
    for (stop, travel) in [(9.0, 0.8 * sag_at(1.0)), (0.1, 0.1)] {
        let mut world = on_earth();
        let (chassis, wheel) = (add_post(&mut world, 0.0), world.add(ball(0.4, 1.0, 0.0)).unwrap());
        let joint = world.add_wheel_joint(chassis, wheel, axis, 1.0, 0.7).unwrap();
        world.set_joint_limits(joint, -stop, stop);
        world[wheel].spin = 5.0;
        run(&mut world, 5.0);
        assert_at(world[wheel].position, vec2(1.0, 0.0) + axis * travel, 0.002);
        assert_near(world[wheel].spin, 5.0, 1e-3);
    }
}

#[test]
fn joined_bodies_collide_by_choice() {
    for collide in [false, true] {
        let mut world = on_earth();
        let [floor, bob] = [ground(), ball(0.5, 0.0, 2.0)].map(|body| world.add(body).unwrap());
        let rope = world.add_rope_joint(floor, Vec2::ZERO, bob, vec2(0.0, 2.0), 5.0).unwrap();
        world.set_joint_collision(rope, collide);
        run(&mut world, 3.0);
        assert_near(world[bob].position.y, if collide { 0.5 } else { -5.0 }, 0.005);
    }
}

#[test]
fn a_car_climbs_hills_with_a_load() {
    let mut world = on_earth();
    // Slopes of up to 21 degrees, on a rise of 1 in 10.
    let road = |x: f32| vec2(x, 0.1 * max(x, 0.0) + 0.8 * (1.0 - cos(0.35 * max(x, 0.0))));
    for x in (-4..90).map(|x| x as f32) {
        world.add(Body::fixed(Shape::capsule(road(x), road(x + 1.0), 0.1)).friction(1.0, 1.0)).unwrap();
    }
    let chassis = world.add(block(3.0, 0.3, -2.0, 1.0).density(4.0)).unwrap();
    for x in [-3.2, -0.8] {
        let wheel = world.add(ball(0.45, x, 0.55).friction(1.0, 1.0)).unwrap();
        let axle = world.add_wheel_joint(chassis, wheel, vec2(0.0, 1.0), 5.0, 0.7).unwrap();
        world.set_joint_limits(axle, -0.2, 0.2);
        world.set_joint_motor(axle, -8.0, 12.0);
        let side = world.add(block(0.1, 0.6, x, 1.45).layers(2, 1)).unwrap();
        world.add_weld_joint(chassis, side, vec2(x, 1.15)).unwrap();
    }
    let load = world.add(block(1.0, 0.6, -2.0, 1.5).density(6.0)).unwrap();
    watch(&mut world, 22.0, |world| assert_at(world[load].position, world[chassis].position, 1.0));
    // Its wheels roll at 8 × 0.45 m/s, along a road a little longer than its run.
    assert_near(world[chassis].position.x + 2.0, 22.0 * 3.6 * 0.96, 3.0);
    assert_near(world[chassis].position.y - road(world[chassis].position.x).y, 1.0, 0.25);
}
