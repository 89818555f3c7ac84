//! Pins and rods.

use crate::*;

/// Swings a body for 30 s, and returns its first period, its last, and its last amplitude in x.
fn swing(world: &mut Scene, id: BodyId) -> (f32, f32, f32) {
    let (mut crossings, mut time, mut last_x, mut amplitude) = (vec![], 0.0, 1.0_f32, 0.0);
    watch(world, 30.0, |world| {
        let x = world[id].position.x;
        time += STEP;
        if last_x > 0.0 && x <= 0.0 {
            crossings.push(time - STEP * x / (x - last_x));
        }
        amplitude = if time > 25.0 { x.max(amplitude) } else { 0.0 };
        last_x = x;
    });
    let [first, second, .., before, last] = crossings[..] else { panic!("it hardly swung") };
    (second - first, last - before, amplitude)
}

#[test]
fn a_pendulum_keeps_its_period_and_its_swing() {
    let (length, angle) = (2.0, 1.0_f32);
    let start = vec2(sin(angle), -cos(angle)) * length;
    // The first terms of the series for a wide swing.
    let widening = 1.0 + angle.powi(2) / 16.0 + 11.0 * angle.powi(4) / 3072.0;
    for is_pin in [false, true] {
        let mut world = on_earth();
        let post = add_post(&mut world, 0.0);
        let bob = world.add(ball(0.5, start.x, start.y)).unwrap();
        let effective_length = if is_pin {
            world.add_pin_joint(bob, post, Vec2::ZERO).unwrap();
            length + world[bob].inertia() / (world[bob].mass() * length)
        } else {
            world.add_distance_joint(bob, start, post, Vec2::ZERO).unwrap();
            length
        };
        let period = TAU * sqrt(effective_length / GRAVITY) * widening;
        let (first, last, amplitude) = swing(&mut world, bob);
        assert_near(first, period, 0.002 * period);
        assert_near(last, period, 0.002 * period);
        assert_near(amplitude, start.x, 0.01 * start.x);
    }
}

#[test]
fn a_ten_link_bridge_holds_a_load() {
    let mut world = on_earth();
    let mut links = vec![add_post(&mut world, 0.0)];
    for index in 0..10 {
        let plank = Body::dynamic(Shape::rect(vec2(1.0, 0.2))).at(vec2(index as f32 + 0.5, 0.0));
        links.push(world.add(plank).unwrap());
    }
    links.push(add_post(&mut world, 10.0));
    for (index, pair) in links.windows(2).enumerate() {
        world.add_pin_joint(pair[0], pair[1], vec2(index as f32, 0.0)).unwrap();
    }
    let load = world.add(cube(5.0, 2.0).density(2.0)).unwrap();
    run(&mut world, 30.0);

    let end = |id: BodyId, x: f32| world[id].position + Vec2::from_angle(world[id].angle) * x;
    for pair in links[1..11].windows(2) {
        assert_at(end(pair[0], 0.5), end(pair[1], -0.5), 0.005);
    }
    assert_at(world[load].position, vec2(5.0, 0.4), 0.4);
    assert!(kinetic_energy(&world) < 0.3, "it only sways");
}

#[test]
fn a_joint_ends_with_its_handle_or_with_either_body() {
    let mut world = on_earth();
    let [cut, orphan, kept] = [0.0, 5.0, 10.0].map(|x| {
        let (post, bob) = (add_post(&mut world, x), world.add(ball(0.2, x, -1.0)).unwrap());
        (post, bob, world.add_pin_joint(post, bob, vec2(x, 0.0)).unwrap())
    });
    world.remove_joint(cut.2);
    world.remove(orphan.0);
    // These reuse the slots of the first joint and of the second post.
    world.add_pin_joint(kept.0, kept.1, vec2(10.0, 0.0)).unwrap();
    add_post(&mut world, 5.0);
    world.remove_joint(kept.2);
    world.remove_joint(cut.2);
    run(&mut world, 1.0);
    assert!(world[cut.1].position.y < -5.0 && world[orphan.1].position.y < -5.0);
    assert_at(world[kept.1].position, vec2(10.0, -1.0), 1e-3);
}

#[test]
fn a_bad_joint_is_refused() {
    let mut world = World::<3>::new(Vec2::ZERO);
    let [post, other] = [0.0, 5.0].map(|x| world.add(wall(1.0, 1.0, x, 0.0)).unwrap());
    let bob = world.add(ball(0.2, 0.0, -2.0)).unwrap();
    for (a, b) in [(post, other), (bob, bob), (bob, BodyId::default())] {
        assert_eq!(world.add_pin_joint(a, b, Vec2::ZERO), Err(Refusal::JointEnds));
    }
    assert_eq!(world.add_pin_joint(post, bob, vec2(f32::NAN, 0.0)), Err(Refusal::Number));
    let results = [(); 4].map(|()| world.add_pin_joint(post, bob, Vec2::ZERO).err());
    assert_eq!(results, [None, None, None, Some(Refusal::Full)]);
}

/// Swings a ball from a pin `arm` above the origin. Gives the most energy gained, as a share of
/// what it had above the lowest point, and the furthest that the pin came apart.
fn swing_on_a_pin(bob: Body, arm: f32) -> (f32, f32) {
    let mut world = on_earth();
    let (post, bob) = (add_post(&mut world, 0.0), world.add(bob).unwrap());
    let anchor = vec2(0.0, arm) - world[bob].position;
    world.add_pin_joint(post, bob, vec2(0.0, arm)).unwrap();
    let energy = |world: &Scene| kinetic_energy(world) + world[bob].mass() * GRAVITY * world[bob].position.y;
    let (start, mut gain, mut gap) = (energy(&world), 0.0_f32, 0.0_f32);
    watch(&mut world, 20.0, |world| {
        let pin = world[bob].position + anchor.rotate(Vec2::from_angle(world[bob].angle));
        assert!(energy(world).is_finite());
        (gain, gap) = (gain.max(energy(world) / start - 1.0), gap.max((pin - vec2(0.0, arm)).length()));
    });
    (gain, gap)
}

#[test]
fn a_small_ball_on_a_long_pin_gains_no_energy() {
    for (radius, arm) in [(0.1, 10.0), (0.05, 20.0), (0.5, 50.0)] {
        let (gain, gap) = swing_on_a_pin(ball(radius, arm, arm), arm);
        assert!(gain < 0.01 && gap < 0.01, "radius {radius} on {arm}: gained {gain}, parted {gap}");
    }
}

#[test]
fn a_kicked_pendulum_gains_no_energy() {
    for (radius, arm) in [(0.5, 3.0), (0.25, 2.0), (0.25, 3.0), (0.25, 5.0), (0.15, 3.0), (0.1, 2.0)] {
        for kick in [10.0, 15.0, 20.0, 30.0, 100.0] {
            let (gain, gap) = swing_on_a_pin(ball(radius, 0.0, 0.0).moving(vec2(kick, 0.0)), arm);
            assert!(gain < 0.02 && gap < 0.02, "radius {radius} on {arm} at {kick}: gained {gain}, parted {gap}");
        }
    }
}

#[test]
fn no_chain_of_joints_gains_energy() {
    for seed in 0..200 {
        let (mut world, mut random) = (on_earth(), Random::new(seed));
        let (mut last, mut place) = (add_post(&mut world, 0.0), Vec2::ZERO);
        for _ in 0..1 + seed % 8 {
            let span = Vec2::from_angle(random.range(0.0, TAU)) * random.range(0.5, 2.0);
            let size = random.range(0.15, 0.5);
            let link = Body::dynamic(any_shape(&mut random, size)).at(place + span).layers(0, 0);
            let link = world.add(link.moving(span.perp() * random.range(-5.0, 5.0))).unwrap();
            let joint = match random.below(4) {
                0 => world.add_pin_joint(last, link, place + span * random.range(0.0, 1.0)),
                1 => world.add_weld_joint(last, link, place + span / 2.0),
                2 => world.add_distance_joint(last, place, link, place + span),
                _ => world.add_rope_joint(last, place, link, place + span, 2.0),
            };
            joint.unwrap();
            (last, place) = (link, place + span);
        }
        // Heights are measured from below the longest chain's reach.
        let potential = |body: &Body| body.mass() * GRAVITY * (body.position.y + 16.0);
        let energy = |world: &Scene| kinetic_energy(world) + dynamic_bodies(world).map(potential).sum::<f32>();
        let start = energy(&world);
        watch(&mut world, 10.0, |world| {
            assert!(energy(world) < 1.01 * start, "seed {seed}: {}", energy(world) / start)
        });
    }
}

#[test]
fn nan_does_not_spread_through_a_joint() {
    let spoilers: [fn(&mut Body); 4] = [
        |body| body.position.x = f32::NAN,
        |body| body.angle = f32::INFINITY,
        |body| body.velocity.y = f32::NAN,
        |body| body.apply_torque(f32::NAN),
    ];
    for spoil in spoilers {
        let mut world = on_earth();
        let floor = world.add(ground()).unwrap();
        let [door, joined, bystander] =
            [cube(0.0, 3.0), cube(3.0, 0.5), cube(20.0, 0.5)].map(|b| world.add(b).unwrap());
        world.add_pin_joint(floor, door, vec2(0.0, 4.0)).unwrap();
        world.add_rope_joint(door, vec2(0.0, 3.0), joined, vec2(3.0, 0.5), 9.0).unwrap();
        run(&mut world, 0.5);
        spoil(&mut world[door]);
        run(&mut world, 2.0);
        assert_eq!(world[floor].position, ground().position);
        assert_at(world[joined].position, vec2(3.0, 0.5), 0.01);
        assert_at(world[bystander].position, vec2(20.0, 0.5), 0.01);
    }
}
