//! What a game can change about a body that is already in the world.

use crate::*;

#[test]
fn a_body_replaced_by_a_bigger_one_keeps_its_handle() {
    let mut world = on_earth();
    let [_, id] = [ground(), ball(0.5, 0.0, 0.5)].map(|body| world.add(body).unwrap());
    run(&mut world, 1.0);
    world[id] = ball(1.0, 0.0, 0.5);
    assert!(world.get(id).is_some());
    run(&mut world, 1.0);
    assert_eq!(world[id].id(), id);
    assert_near(world[id].position.y, 1.0, 0.005);
    world.remove(id);
    assert!(world.bodies().count() == 1 && world.get_mut(id).is_none());
}

#[test]
fn setters_change_a_bodys_material_and_ignore_bad_values() {
    let mut world = on_earth();
    let [_, id] = [ground().restitution(1.0), cube(0.0, 0.5)].map(|body| world.add(body).unwrap());
    let body = world.get_mut(id).unwrap();
    body.set_density(0.5);
    body.set_restitution(0.5);
    body.set_friction(0.0, 0.0);
    body.set_damping(0.0, 1.0);
    body.set_gravity_scale(0.0);
    for bad in [f32::NAN, f32::INFINITY, -1.0] {
        body.set_density(bad);
        body.set_restitution(bad);
        body.set_friction(1.0, bad);
        body.set_damping(1.0, bad);
    }
    body.set_gravity_scale(f32::NAN);
    assert_near(body.mass(), 0.5, 1e-6);
    body.velocity = vec2(3.0, -4.0);
    run(&mut world, 1.0);
    assert_at(world[id].velocity, vec2(3.0, 2.0), 1e-3);
}

#[test]
fn a_gravity_scale_multiplies_the_fall() {
    for scale in [-1.0, 0.0, 0.5, 3.0] {
        let mut world = on_earth();
        let id = world.add(ball(0.5, 0.0, 0.0).gravity_scale(scale)).unwrap();
        run(&mut world, 1.0);
        assert_near(world[id].velocity.y, -GRAVITY * scale, 1e-3);
    }
}

#[test]
fn a_body_that_is_off_stays_as_it_is_and_meets_nothing() {
    let mut world = on_earth();
    let [_, off, falling] = [ground(), cube(0.0, 2.0), cube(0.0, 4.0)].map(|body| world.add(body).unwrap());
    world[off].set_enabled(false);
    assert!(hits_during(&mut world, 2.0).iter().all(|hit| hit.other(off).is_none()));
    assert_eq!(world[off].position, vec2(0.0, 2.0));
    assert_near(world[falling].position.y, 0.5, 0.005);
    assert_eq!(world.bodies_at(vec2(0.0, 2.0)).count(), 0);
    assert_eq!(world.cast_ray(vec2(0.0, 9.0), Vec2::ZERO, |_| true).unwrap().body, falling);

    world[off].set_enabled(true);
    run(&mut world, 2.0);
    assert_near(world[off].position.y, 1.5, 0.005);
}

#[test]
fn a_floor_that_is_switched_off_drops_its_load() {
    let mut world = on_earth();
    let [floor, load] = [ground(), cube(0.0, 0.5)].map(|body| world.add(body).unwrap());
    run(&mut world, 1.0);
    world[floor].set_enabled(false);
    run(&mut world, 1.0);
    assert_near(world[load].velocity.y, -GRAVITY, 1e-3);
}

#[test]
fn a_body_tells_its_kind_and_its_velocity_at_a_point() {
    let kinds = [Body::dynamic, Body::fixed, Body::kinematic, Body::sensor];
    for (index, kind) in kinds.into_iter().enumerate() {
        let body = kind(Shape::circle(1.0));
        let answers = [body.is_dynamic(), body.is_fixed(), body.is_kinematic(), body.is_sensor()];
        assert_eq!(answers, [0, 1, 2, 3].map(|other| other == index));
    }
    let mut wheel = ball(1.0, 5.0, 5.0).moving(vec2(1.0, 0.0));
    wheel.spin = 2.0;
    assert_at(wheel.velocity_at(vec2(6.0, 5.0)), vec2(1.0, 2.0), 1e-6);
}
