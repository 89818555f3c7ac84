//! A body that a player steers neither snags nor slips.

use crate::*;

#[test]
fn a_hero_held_against_a_tiled_wall_falls_freely() {
    let pill = Body::dynamic(Shape::capsule(vec2(0.0, -0.2), vec2(0.0, 0.2), 0.3)).locked_rotation();
    for (body, half_width) in [(hero(0.0, 0.0), 0.4), (ball(0.5, 0.0, 0.0), 0.5), (pill, 0.3)] {
        for push in [1.0, 3.0, 5.0, 6.0, 7.0, 8.0, 9.0, 12.0, 20.0] {
            for start in 0..100 {
                let mut world = on_earth();
                for row in 0..40 {
                    world.add(wall(1.0, 1.0, 0.5, 5.0 - row as f32)).unwrap();
                }
                let place = vec2(-half_width - 0.037 * (start / 10) as f32, 0.1 * (start % 10) as f32);
                let id = world.add(body.friction(0.0, 0.0).at(place)).unwrap();
                drive(&mut world, id, 2.0, |world| vec2(push, world[id].velocity.y));
                let fall = -world[id].velocity.y;
                assert!(
                    (fall - 20.0).abs() < 1.0,
                    "{:?} pushed at {push} from {place:?} falls at {fall}",
                    body.shape()
                );
            }
        }
    }
}

#[test]
fn a_hero_runs_over_a_tiled_floor_without_a_bump() {
    for body in [hero(0.0, 0.5), ball(0.5, 0.0, 0.5).locked_rotation()] {
        for speed in [1.0, 4.0, 8.0, 15.0] {
            let mut world = on_earth();
            for column in 0..60 {
                world.add(wall(1.0, 1.0, column as f32, -0.5)).unwrap();
            }
            let id = world.add(body.friction(0.0, 0.0)).unwrap();
            drive(&mut world, id, 3.0, |world| {
                assert_near(world[id].position.y, 0.5, 0.005);
                vec2(speed, world[id].velocity.y)
            });
            assert_near(world[id].position.x, 3.0 * speed, 0.01);
        }
    }
}

#[test]
fn a_hero_keeps_its_spot_on_a_swaying_lift() {
    let mut world = on_earth();
    let lift = world.add(Body::kinematic(Shape::rect(vec2(4.0, 0.5))).at(vec2(0.0, -0.25))).unwrap();
    let id = world.add(hero(0.0, 0.5)).unwrap();
    for step in 0..1200 {
        world[lift].velocity = vec2(2.0, 2.0) * sin(step as f32 * STEP * 1.5);
        world.step();
        assert!(are_touching(&world, id, lift), "in the air at step {step}");
        assert_at(world[id].position - world[lift].position, vec2(0.0, 0.75), 0.05);
    }
}

#[test]
fn a_one_way_platform_is_jumped_through_and_stood_on() {
    for (jump, ends_on) in [(9.0, 2.1), (30.0, 2.1), (5.0, 0.0)] {
        let mut world = on_earth();
        world.add(ground()).unwrap();
        world.add(wall(4.0, 0.2, 0.0, 2.0).one_way(vec2(0.0, 1.0))).unwrap();
        let id = world.add(hero(0.0, 0.5).moving(vec2(0.0, jump))).unwrap();
        let mut highest = 0.0_f32;
        watch(&mut world, 8.0, |world| highest = highest.max(world[id].position.y));
        assert_near(highest - 0.5, jump * jump / (2.0 * GRAVITY), 0.05);
        assert_near(world[id].position.y - 0.5, ends_on, 0.005);
    }
}

#[test]
fn a_one_way_platform_is_walked_through_from_the_side() {
    let mut world = on_earth();
    world.add(ground()).unwrap();
    world.add(wall(2.0, 0.2, 3.0, 0.5).one_way(vec2(0.0, 1.0))).unwrap();
    let id = world.add(hero(0.0, 0.5).friction(0.0, 0.0)).unwrap();
    drive(&mut world, id, 2.0, |world| vec2(3.0, world[id].velocity.y));
    assert_at(world[id].position, vec2(6.0, 0.5), 0.005);
}
