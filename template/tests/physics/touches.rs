//! Whatever is in contact is reported, however it got there, and each new contact once.

use crate::*;

#[test]
fn a_hero_walking_into_a_wall_touches_it_in_every_step_and_hits_it_once() {
    for speed in [0.5, 5.0, 9.0, 12.0, 30.0] {
        let mut world = on_earth();
        world.add(ground()).unwrap();
        let [side, id] = [wall(1.0, 10.0, 0.9, 5.0), hero(0.0, 0.5)].map(|body| world.add(body).unwrap());
        let mut hits = 0;
        for step in 0..120 {
            world[id].velocity.x = speed;
            hits += hits_during(&mut world, STEP).iter().filter(|hit| hit.other(id) == Some(side)).count();
            assert!(are_touching(&world, id, side), "not in step {step} at {speed} m/s");
        }
        assert_eq!(hits, 1, "at {speed} m/s");
    }
}

#[test]
fn a_body_moved_by_position_into_another_hits_it() {
    let mut world = in_space();
    let player = world.add(Body::kinematic(Shape::circle(0.5))).unwrap();
    let enemy = world.add(ball(0.5, 2.0, 0.0)).unwrap();
    let mut hits = Vec::new();
    for _ in 0..120 {
        world[player].position.x += 0.05;
        hits.extend(hits_during(&mut world, STEP));
    }
    assert_eq!(hits.len(), 1);
    assert_at(hits[0].normal_from(enemy), vec2(-1.0, 0.0), 1e-5);
    assert!(are_touching(&world, player, enemy));
}

#[test]
fn bodies_spawned_overlapping_hit_once() {
    let mut random = Random::new(1);
    for trial in 0..200 {
        let mut world = if trial % 2 == 0 { on_earth() } else { in_space() };
        let offset = Vec2::from_angle(random.range(0.0, TAU)) * random.range(0.0, 0.25);
        let [a, b] =
            [Vec2::ZERO, offset].map(|at| world.add(Body::dynamic(any_shape(&mut random, 0.5)).at(at)).unwrap());
        assert_eq!(hits_during(&mut world, STEP).len(), 1, "trial {trial}");
        assert!(are_touching(&world, a, b), "trial {trial}");
        assert_eq!(hits_during(&mut world, 2.0).len(), 0, "trial {trial}");
    }
}

#[test]
fn two_fruits_spawned_overlapping_on_the_floor_hit_once() {
    let mut world = on_earth();
    let [_, a, b] = [ground(), ball(0.5, 0.0, 0.5), ball(0.5, 0.8, 0.5)].map(|body| world.add(body).unwrap());
    assert_eq!(hits_during(&mut world, 2.0).iter().filter(|hit| hit.other(a) == Some(b)).count(), 1);
}

#[test]
fn a_point_blank_shot_hits_whichever_way_it_flies() {
    for speed in [-200.0, -20.0, 0.0, 20.0, 200.0] {
        let mut world = in_space();
        let target = world.add(cube(0.0, 0.0)).unwrap();
        let shot = world.add(ball(0.1, 0.45, 0.0).moving(vec2(speed, 0.0))).unwrap();
        let hits = hits_during(&mut world, STEP);
        assert!(hits.iter().map(|hit| hit.other(shot)).eq([Some(target)]), "{hits:?} at {speed} m/s");
    }
}

#[test]
fn a_sensor_sees_kinematic_bodies_but_not_fixed_ones_or_its_like() {
    for (kind, hits) in [Body::kinematic, Body::fixed, Body::sensor].into_iter().zip([1, 0, 0]) {
        for speed in [5.0, 500.0] {
            for mover in 0..2 {
                let mut world = in_space();
                let bodies = [Body::sensor(Shape::circle(1.0)), kind(Shape::circle(0.2)).at(vec2(-3.0, 0.0))];
                let ids = bodies.map(|body| world.add(body).unwrap());
                world[ids[mover]].velocity.x = [-speed, speed][mover];
                assert_eq!(hits_during(&mut world, 2.0).len(), hits);
            }
        }
    }
}

#[test]
fn a_spinning_body_that_is_turned_aside_has_hit_something() {
    let cross = Shape::compound(&[Shape::rect(vec2(1.2, 0.2)), Shape::rect(vec2(0.2, 1.2))]);
    let (mut random, mut turned_aside) = (Random::new(1), 0);
    for throw in 0..3000 {
        let mut world = World::<2>::new(Vec2::ZERO);
        world.add(Body::fixed(Shape::regular(3, 0.5))).unwrap();
        let velocity = vec2(random.range(4.0, 12.0), 0.0);
        let mut body = Body::dynamic(cross).at(vec2(-1.5, random.range(-1.1, -0.7))).moving(velocity);
        (body.angle, body.spin) = (random.range(0.0, TAU), random.range(-40.0, 40.0));
        let id = world.add(body).unwrap();
        let hits = (0..45).filter(|_| world.step_with_hits().next(&world).is_some()).count();
        if (world[id].velocity - velocity).length() > 0.05 {
            turned_aside += 1;
            assert!(hits > 0, "throw {throw}");
        }
    }
    assert!(turned_aside > 1000);
}
