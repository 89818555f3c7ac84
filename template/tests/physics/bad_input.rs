//! Bad input is refused with a reason, and the world stays whole.

use crate::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

#[track_caller]
fn assert_refused(body: Body, reason: Refusal) {
    let mut world = in_space();
    assert_eq!(world.add(body), Err(reason));
    assert_eq!(world.bodies().count(), 0);
}

#[test]
fn bad_shapes_are_refused() {
    let polygon =
        |corners: &[(f32, f32)]| Shape::polygon(&corners.iter().map(|&(x, y)| vec2(x, y)).collect::<Vec<_>>());
    let star = [0.0, 2.0, 4.0, 1.0, 3.0].map(|index| Vec2::from_angle(index * TAU / 5.0));
    let cases = [
        (polygon(&[]), Refusal::PointCount),
        (polygon(&[(0.0, 0.0), (1.0, 0.0)]), Refusal::PointCount),
        (Shape::regular(MAX_POINTS + 1, 1.0), Refusal::PointCount),
        (polygon(&[(0.1, 0.1), (0.2, 0.2), (0.7, 0.7)]), Refusal::NotConvex),
        (polygon(&[(0.0, 0.0), (1.0, 0.0), (2.0, 0.0), (1.0, 1.0)]), Refusal::NotConvex),
        (polygon(&[(0.0, 0.0), (1.0, 0.0), (1.0, 0.0), (1.0, 1.0)]), Refusal::NotConvex),
        (polygon(&[(0.0, 0.0), (2.0, 0.0), (0.5, 0.5), (0.0, 2.0)]), Refusal::NotConvex),
        (polygon(&[(0.0, 0.0), (1.0, 0.0), (f32::NAN, 1.0)]), Refusal::NotConvex),
        (Shape::polygon(&star), Refusal::NotConvex),
        (Shape::circle(0.0), Refusal::Size),
        (Shape::circle(-1.0), Refusal::Size),
        (Shape::circle(f32::NAN), Refusal::Size),
        (Shape::circle(f32::INFINITY), Refusal::Number),
        (Shape::rect(vec2(-1.0, -1.0)), Refusal::Size),
        (Shape::rect(vec2(1.0, 0.0)), Refusal::Size),
        (Shape::capsule(Vec2::ZERO, vec2(1.0, 0.0), 0.0), Refusal::Size),
        (Shape::capsule(vec2(f32::NAN, 0.0), Vec2::ZERO, 1.0), Refusal::Number),
    ];
    for (shape, reason) in cases {
        for kind in [Body::dynamic, Body::fixed, Body::kinematic, Body::sensor] {
            assert_refused(kind(shape), reason);
        }
    }
}

#[test]
fn bad_numbers_are_refused() {
    let good = cube(0.0, 0.0);
    for bad in [f32::NAN, f32::INFINITY] {
        assert_refused(good.at(vec2(0.0, bad)), Refusal::Number);
        assert_refused(good.turned(bad), Refusal::Number);
        assert_refused(good.moving(vec2(bad, 0.0)), Refusal::Number);
    }
    for bad in [f32::NAN, f32::INFINITY, -1.0] {
        assert_refused(good.restitution(bad), Refusal::Number);
        assert_refused(good.friction(0.5, bad), Refusal::Number);
        assert_refused(good.damping(bad, 0.0), Refusal::Number);
        assert_refused(good.density(bad), Refusal::Size);
    }
    assert_refused(good.density(0.0), Refusal::Size);
}

#[test]
fn a_full_world_refuses_with_a_remedy_until_there_is_room() {
    let mut world = World::<2>::new(Vec2::ZERO);
    let [first, _] = [0.0, 5.0].map(|x| world.add(cube(x, 0.0)).unwrap());
    let refusal = world.add(cube(9.0, 0.0)).unwrap_err();
    assert!(format!("{refusal:?}").contains("raise the N of World<N>"));
    world.remove(first);
    assert!(world.add(cube(9.0, 0.0)).is_ok());
}

#[test]
fn a_body_set_to_nan_harms_no_other() {
    let spoilers: [fn(&mut Body); 5] = [
        |body| body.velocity.x = f32::NAN,
        |body| body.spin = f32::INFINITY,
        |body| body.position.x = f32::NAN,
        |body| body.angle = f32::NAN,
        |body| body.apply_force(vec2(f32::NAN, 0.0)),
    ];
    for spoil in spoilers {
        let mut world = on_earth();
        let [left, spoilt, right] = [-1.0, 0.0, 1.0].map(|x| world.add(cube(x, 0.5)).unwrap());
        world.add(ground()).unwrap();
        run(&mut world, 0.5);
        spoil(&mut world[spoilt]);
        run(&mut world, 1.0);
        assert_at(world[left].position, vec2(-1.0, 0.5), 0.005);
        assert_at(world[right].position, vec2(1.0, 0.5), 0.005);
    }
}

#[test]
fn bodies_on_the_same_spot_separate_calmly() {
    for body in [ball(0.5, 0.0, 0.0), cube(0.0, 0.0)] {
        let mut world = in_space();
        let [a, b] = [body; 2].map(|body| world.add(body.restitution(1.0)).unwrap());
        watch(&mut world, 2.0, |world| assert_eq!(top_speed(world), 0.0));
        assert_near((world[a].position - world[b].position).length(), 1.0, 0.03);
    }
}

#[test]
fn an_absurd_speed_is_capped_even_in_a_room_barely_wider_than_the_ball() {
    let mut world = in_space();
    add_room(&mut world, 1.01, elastic);
    let id = world.add(elastic(ball(0.5, 0.0, 0.0)).moving(vec2(3e12, 4e12))).unwrap();
    run(&mut world, 0.5);
    assert_near(world[id].velocity.length(), 5000.0, 5.0);
    assert_at(world[id].position, Vec2::ZERO, 0.01);
}

#[test]
fn running_out_of_room_for_pairs_is_never_silent() {
    let mut world = in_space();
    for _ in 0..128 {
        world.add(ball(0.5, 0.0, 0.0)).unwrap();
    }
    let panicked = catch_unwind(AssertUnwindSafe(|| world.step())).is_err();
    assert_eq!(panicked, cfg!(debug_assertions));
    assert!(world.missed_pairs() > 0);
    assert!(world.bodies().all(|body| body.position.length().is_finite()));
}
