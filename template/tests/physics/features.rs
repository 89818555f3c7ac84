//! Hits, sensors, layers, forces, handles and queries.

use crate::*;

#[test]
fn a_hit_reports_its_point_normal_and_impulse_once() {
    for (restitution, speed) in [(0.5, 6.0), (0.0, 6.0), (0.0, 0.5), (0.0, 60.0)] {
        for body in [ball(0.5, 2.0, 0.8), cube(2.0, 0.8)] {
            let mut world = in_space();
            let floor = world.add(ground().restitution(1.0)).unwrap();
            let id = world.add(body.moving(vec2(0.0, -speed)).restitution(restitution)).unwrap();
            let hits = hits_during(&mut world, 2.0);
            let [hit] = hits[..] else { panic!("{hits:?}") };
            assert_eq!((hit.a, hit.other(floor), hit.other(id)), (floor, Some(id), Some(floor)));
            assert_at(hit.point, vec2(2.0, 0.0), 0.501);
            assert_near(hit.point.y, 0.0, 1e-3);
            assert_at(hit.normal, vec2(0.0, 1.0), 1e-4);
            let expected = body.mass() * speed * (1.0 + restitution);
            assert_near(hit.impulse, expected, 0.01 * expected);
        }
    }
}

#[test]
fn a_resting_body_is_a_touch_and_no_further_hit() {
    let mut world = on_earth();
    world.add(ground()).unwrap();
    let id = world.add(cube(0.0, 0.6)).unwrap();
    assert_eq!(world.touches().count(), 0);
    assert_eq!(hits_during(&mut world, 5.0).len(), 1);
    let touches: Vec<_> = world.touches().collect();
    assert_eq!(touches.len(), 1);
    assert_near(touches[0].impulse, world[id].mass() * GRAVITY * STEP, 1e-3);
}

#[test]
fn a_sensor_reports_a_ball_exactly_once_at_any_speed_and_does_not_slow_it() {
    let mut random = Random::new(1);
    for shape in [Shape::rect(vec2(0.02, 2.0)), Shape::circle(0.5), Shape::rect(vec2(3.0, 3.0))] {
        for speed in [3.0, 30.0, 300.0, 3000.0] {
            for _ in 0..10 {
                let mut world = in_space();
                world.add(Body::sensor(shape)).unwrap();
                let body = ball(0.1, random.range(-3.0, -2.0), random.range(-0.5, 0.5));
                let id = world.add(body.moving(vec2(speed, 0.0))).unwrap();
                assert_eq!(hits_during(&mut world, 2.0).len(), 1);
                assert_eq!(world[id].velocity, vec2(speed, 0.0));
            }
        }
    }
}

#[test]
fn a_sensor_reports_each_entry_and_nothing_behind_a_wall() {
    let mut world = in_space();
    add_room(&mut world, 10.0, elastic);
    let inside = world.add(Body::sensor(Shape::circle(0.5))).unwrap();
    let outside = world.add(Body::sensor(Shape::circle(0.2)).at(vec2(5.3, 0.0))).unwrap();
    world.add(elastic(ball(0.1, 0.0, 0.0)).moving(vec2(294.0, 0.0))).unwrap();
    let hits = hits_during(&mut world, 1.0);
    let entries = |sensor| hits.iter().filter(|hit| hit.other(sensor).is_some()).count();
    // It starts inside, and comes back after each 9.8 m.
    assert_eq!((entries(inside), entries(outside)), (31, 0));
    assert_eq!(world.touches().count(), 1);
}

#[test]
fn layers_choose_what_collides_and_can_change() {
    let mut world = on_earth();
    world.add(ground().layers(0b01, 0b11)).unwrap();
    let resting = world.add(ball(0.5, 0.0, 0.5).layers(0b10, 0b01)).unwrap();
    let twin = world.add(ball(0.5, 0.1, 0.5).layers(0b10, 0b01)).unwrap();
    let ghost = world.add(ball(0.5, 3.0, 0.5).layers(0b100, u32::MAX)).unwrap();
    run(&mut world, 1.0);
    assert_at(world[twin].position - world[resting].position, vec2(0.1, 0.0), 1e-3);
    assert!(world[ghost].position.y < -4.0);

    world[resting].set_layers(0b10, 0);
    run(&mut world, 1.0);
    assert!(world[resting].position.y < -4.0);
}

#[test]
fn forces_act_for_one_step_and_impulses_at_once() {
    let mut world = in_space();
    let id = world.add(cube(0.0, 0.0).density(2.0)).unwrap();
    world[id].apply_force(vec2(120.0, 0.0));
    world[id].apply_torque(20.0);
    run(&mut world, 1.0);
    assert_at(world[id].velocity, vec2(1.0, 0.0), 1e-5);
    assert_near(world[id].spin, 1.0, 1e-5);

    let above = world[id].position + vec2(0.0, 0.5);
    world[id].apply_impulse(vec2(2.0, 0.0), above);
    assert_at(world[id].velocity, vec2(2.0, 0.0), 1e-5);
    assert_near(world[id].spin, -2.0, 1e-5);
}

#[test]
fn damping_decays_at_its_rate() {
    let mut world = in_space();
    let id = world.add(cube(0.0, 0.0).moving(vec2(1.0, 0.0)).damping(1.0, 2.0)).unwrap();
    world[id].spin = 1.0;
    run(&mut world, 1.0);
    assert_near(world[id].velocity.x, (-1.0_f32).exp(), 1e-3);
    assert_near(world[id].spin, (-2.0_f32).exp(), 1e-3);
}

#[test]
fn a_locked_body_stays_upright_on_a_ledge() {
    let mut world = on_earth();
    world.add(wall(2.0, 1.0, -1.0, -0.5)).unwrap();
    let id = world.add(cube(0.3, 1.0).locked_rotation()).unwrap();
    run(&mut world, 3.0);
    assert_eq!(world[id].angle, 0.0);
    assert_at(world[id].position, vec2(0.3, 0.5), 0.002);
}

#[test]
fn a_kinematic_platform_carries_a_box_and_a_fixed_body_never_moves() {
    let mut world = on_earth();
    let platform = Body::kinematic(Shape::rect(vec2(4.0, 1.0))).moving(vec2(1.0, 0.5));
    let platform = world.add(platform).unwrap();
    let rider = world.add(cube(0.0, 1.0)).unwrap();
    let fixed = world.add(wall(1.0, 1.0, -9.0, 0.0).moving(vec2(1.0, 0.0))).unwrap();
    run(&mut world, 3.0);
    assert_at(world[platform].position, vec2(3.0, 1.5), 1e-3);
    assert_at(world[rider].velocity, vec2(1.0, 0.5), 1e-3);
    assert_eq!(world[fixed].position, vec2(-9.0, 0.0));
}

#[test]
fn a_body_moved_by_hand_leaves_its_contacts_behind() {
    let mut world = on_earth();
    world.add(ground()).unwrap();
    let id = world.add(cube(0.0, 0.5)).unwrap();
    run(&mut world, 1.0);
    world[id].position.y += 0.05;
    assert_at(world[id].pose_before(1.0).0, world[id].position, 1e-6);
    run(&mut world, 1.0);
    assert_near(world[id].position.y, 0.5, 0.002);
}

#[test]
fn bodies_can_be_removed_and_added_while_hits_are_read() {
    let mut world = in_space();
    let brick = world.add(wall(1.0, 4.0, 0.0, 0.0)).unwrap();
    let balls = [-1.0, 1.0].map(|y| world.add(ball(0.2, -0.8, y).moving(vec2(20.0, 0.0))).unwrap());
    let (mut hits, mut count) = (world.step_with_hits(), 0);
    while let Some(hit) = hits.next(&world) {
        assert!(hit.other(brick).is_some());
        world.remove(brick);
        world.add(wall(1.0, 1.0, 50.0, 0.0)).unwrap();
        count += 1;
    }
    assert_eq!(count, 1, "the other ball's hit went with the brick");
    world[balls[0]].velocity.x = 5.0;
    run(&mut world, 1.0);
    assert!(world[balls[0]].position.x > 4.0);
}

#[test]
fn a_stale_handle_is_harmless_even_when_its_slot_is_reused() {
    let mut world = World::<1>::new(Vec2::ZERO);
    let stale = world.add(cube(1.0, 1.0)).unwrap();
    world.remove(stale);
    let fresh = world.add(cube(2.0, 2.0)).unwrap();
    for id in [stale, BodyId::default()] {
        world[id].position = vec2(9.0, 9.0);
        world.remove(id);
        assert!(world.get(id).is_none());
        assert_eq!(world[id].position, Vec2::ZERO);
    }
    assert_eq!(world.get(fresh).map(|body| body.position), Some(vec2(2.0, 2.0)));
}

#[test]
fn a_point_query_follows_the_true_outline() {
    let mut world = in_space();
    let diamond = world.add(cube(0.0, 0.0).turned(PI / 4.0)).unwrap();
    let pill = world.add(Body::fixed(Shape::capsule(vec2(3.0, 0.0), vec2(5.0, 0.0), 0.5))).unwrap();
    let at = |x, y| world.bodies_at(vec2(x, y)).map(Body::id).collect::<Vec<_>>();
    assert_eq!([at(0.65, 0.0), at(0.0, 0.0), at(5.3, 0.3)], [[diamond], [diamond], [pill]]);
    assert_eq!([at(0.45, 0.45), at(5.4, 0.4), at(5.6, 0.0)], [[], [], []]);
}

#[test]
fn casts_stop_at_the_first_body_in_the_way() {
    let mut world = in_space();
    let far = world.add(cube(8.0, 0.0)).unwrap();
    let near = world.add(ball(1.0, 4.0, 0.6)).unwrap();
    world.add(Body::sensor(Shape::circle(0.5)).at(vec2(2.0, 0.0))).unwrap();
    world.add(cube(0.1, 0.0)).unwrap();
    world.add(ball(0.5, 0.2, 0.0)).unwrap();
    let (from, to) = (Vec2::ZERO, vec2(10.0, 0.0));

    let ray = world.cast_ray(from, to, |_| true).unwrap();
    assert_eq!(ray.body, near);
    assert_near(ray.fraction, 0.32, 1e-4);
    assert_at(ray.point, vec2(3.2, 0.0), 1e-3);
    assert_at(ray.normal, vec2(-0.8, -0.6), 1e-3);

    let circle = world.cast_circle(from, to, 0.25, |body| body.id() != near).unwrap();
    assert_eq!(circle.body, far);
    assert_near(circle.fraction, 0.725, 1e-4);
    assert_at(circle.point, vec2(7.5, 0.0), 1e-3);

    assert!(world.cast_ray(from, vec2(3.0, 0.0), |_| true).is_none());
    assert!(world.cast_ray(from, -to, |_| true).is_none());
    assert!(world.cast_ray(from, from, |_| true).is_none());
}
