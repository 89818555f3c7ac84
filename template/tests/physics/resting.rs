//! Stacks stand, piles settle and seams do not snag.

use crate::*;

/// Stacks unit boxes a little askew, and returns how far the top one moved and the last speed.
fn stack(count: usize, unit: f32, origin: Vec2) -> (Vec2, f32) {
    let mut world = in_space();
    world.settings.gravity.y = -GRAVITY * unit;
    world.settings.length_unit = unit;
    world.add(wall(20.0 * unit, unit, origin.x, origin.y - unit / 2.0)).unwrap();
    let mut top = BodyId::default();
    for level in 0..count {
        let place = vec2(if level % 2 == 0 { 0.01 } else { -0.01 }, level as f32 + 0.5);
        let block = Body::dynamic(Shape::rect(vec2(unit, unit))).at(origin + place * unit);
        top = world.add(block).unwrap();
    }
    let start = world[top].position;
    run(&mut world, 30.0);
    ((world[top].position - start) / unit, top_speed(&world) / unit)
}

#[test]
fn a_stack_stands_still_in_metres_pixels_and_at_a_pool_balls_size() {
    for unit in [1.0, 50.0, 0.057] {
        let (moved, speed) = stack(10, unit, Vec2::ZERO);
        assert_at(moved, Vec2::ZERO, 0.005);
        assert_near(speed, 0.0, 1e-4);
    }
}

#[test]
fn a_stack_stands_still_far_from_the_origin() {
    let (moved, speed) = stack(10, 1.0, vec2(1000.0, 1000.0));
    assert_at(moved, Vec2::ZERO, 0.005);
    assert_near(speed, 0.0, 1e-4);
}

#[test]
fn a_tall_stack_stands() {
    let (moved, speed) = stack(20, 1.0, Vec2::ZERO);
    assert_at(moved, Vec2::ZERO, 0.03);
    assert_near(speed, 0.0, 0.01);
}

#[test]
fn a_pyramid_stands_whichever_way_it_was_built() {
    let mut bodies = vec![ground()];
    for row in 0..20 {
        bodies.extend((0..20 - row).map(|column| cube(column as f32 + row as f32 / 2.0, row as f32 + 0.5)));
    }
    for _ in 0..2 {
        let mut world = Box::new(World::<211>::new(vec2(0.0, -GRAVITY)));
        let ids: Vec<_> = bodies.iter().map(|&body| world.add(body).unwrap()).collect();
        run(&mut world, 10.0);
        for (id, start) in ids.into_iter().zip(&bodies) {
            assert_at(world[id].position, start.position, 0.01);
            assert_at(world[id].velocity, Vec2::ZERO, 5e-4);
        }
        bodies.reverse();
    }
}

#[test]
fn a_light_box_carries_a_heavy_one() {
    for (density, drop) in [(100.0, 0.0), (100.0, 1.0), (500.0, 0.0)] {
        let mut world = on_earth();
        world.add(ground()).unwrap();
        world.add(cube(0.0, 0.5)).unwrap();
        let heavy = world.add(cube(0.0, 1.5 + drop).density(density)).unwrap();
        run(&mut world, 15.0);
        assert_near(world[heavy].position.y, 1.5, 0.01);
        assert_near(world[heavy].position.x, 0.0, 0.005 + 0.1 * drop);
        assert_near(top_speed(&world), 0.0, 1e-3);
    }
}

#[test]
fn a_box_carries_500_times_its_weight_off_centre() {
    let mut world = on_earth();
    let [.., load] = [ground(), cube(0.0, 0.5), cube(0.2, 1.5).density(500.0)].map(|body| world.add(body).unwrap());
    run(&mut world, 10.0);
    assert_at(world[load].position, vec2(0.2, 1.5), 0.01);
    assert_near(top_speed(&world), 0.0, 1e-3);
}

#[test]
fn two_small_boxes_catch_a_huge_one() {
    let mut world = on_earth();
    let bodies = [ground(), cube(-9.0, 0.5), cube(9.0, 0.5), block(20.0, 20.0, 0.0, 26.0)];
    let [.., huge] = bodies.map(|body| world.add(body.friction(0.6, 0.6)).unwrap());
    run(&mut world, 10.0);
    assert_near(world[huge].position.y, 11.0, 0.01);
    assert_near(top_speed(&world), 0.0, 1e-3);
}

#[test]
fn piles_of_every_shape_come_to_rest_in_a_thin_walled_room() {
    let kinds: [fn(usize) -> Body; 4] = [
        |_| Body::dynamic(Shape::circle(0.5)).restitution(0.8),
        |index| Body::dynamic(Shape::regular(3 + index % 6, 0.5)),
        |index| Body::dynamic(Shape::regular(3 + index % 10, 0.5)).restitution(0.6),
        |_| Body::dynamic(Shape::capsule(vec2(-0.3, 0.0), vec2(0.3, 0.1), 0.2)),
    ];
    for kind in kinds {
        let (mut world, mut random) = (on_earth(), Random::new(1));
        add_room(&mut world, 10.0, |wall| wall.restitution(0.8));
        for index in 0..48 {
            let place = vec2((index % 8) as f32, (index / 8) as f32) * 1.2 - vec2(4.2, 3.0);
            world.add(kind(index).at(place + vec2(random.range(-0.05, 0.05), 0.0))).unwrap();
        }
        run(&mut world, 25.0);
        let mut speeds: Vec<f32> = dynamic_bodies(&world).map(|body| body.velocity.length()).collect();
        speeds.sort_by(f32::total_cmp);
        assert_near(speeds[24], 0.0, 1e-3);
        assert_near(top_speed(&world), 0.0, 0.01);
        assert!(dynamic_bodies(&world).all(|body| body.position.x.abs().max(-body.position.y) < 5.0));
    }
}

#[test]
fn seams_do_not_snag_a_ball_a_box_or_a_capsule() {
    let capsule = Shape::capsule(vec2(-0.5, 0.0), vec2(0.5, 0.0), 0.5);
    let tiles = [Shape::rect(vec2(1.0, 1.0)), Shape::capsule(vec2(-0.5, 0.45), vec2(0.5, 0.45), 0.05)];
    for shape in [Shape::circle(0.5), Shape::rect(vec2(1.0, 1.0)), capsule] {
        for tile in tiles {
            for (speed, sunk) in [(0.5, 0.001), (5.0, 0.0), (5.0, 0.001), (40.0, 0.001)] {
                let mut world = on_earth();
                let mover = Body::dynamic(shape).at(vec2(1.0, 0.5 - sunk)).moving(vec2(speed, 0.0));
                let mover = world.add(mover.friction(0.0, 0.0)).unwrap();
                for x in 0..100 {
                    world.add(Body::fixed(tile).at(vec2(x as f32, -0.5))).unwrap();
                }
                watch(&mut world, 2.0, |world| {
                    let velocity = world[mover].velocity;
                    let error = (velocity - vec2(speed, 0.0)).length();
                    assert!(error < 0.03, "{shape:?} on {tile:?} at {speed}: {velocity:?}");
                });
            }
        }
    }
}

#[test]
fn a_capsule_lies_flat_and_a_thin_plank_stands_on_end() {
    let mut world = on_earth();
    world.add(ground()).unwrap();
    let pill = Body::dynamic(Shape::capsule(vec2(-1.0, 0.0), vec2(1.0, 0.0), 0.25));
    let pill = world.add(pill.at(vec2(0.0, 2.0)).turned(0.5)).unwrap();
    let plank = Body::dynamic(Shape::rect(vec2(0.002, 1.0))).at(vec2(9.0, 0.6)).locked_rotation();
    let plank = world.add(plank).unwrap();
    run(&mut world, 5.0);
    assert_near(world[pill].position.y, 0.25, 0.002);
    assert_near(sin(world[pill].angle), 0.0, 0.002);
    assert_near(world[plank].position.y, 0.5, 0.002);
}
