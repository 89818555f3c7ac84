//! Bounces keep their energy and their angles.

use crate::*;

/// The heights of a ball's underside at the top of each rebound.
fn apexes(restitution: f32, height: f32, seconds: f32) -> Vec<f32> {
    let mut world = on_earth();
    world.add(ground().restitution(1.0)).unwrap();
    let id = world.add(ball(0.5, 0.0, height + 0.5).restitution(restitution)).unwrap();
    let (mut heights, mut last) = (Vec::new(), world[id]);
    watch(&mut world, seconds, |world| {
        if last.velocity.y > 0.0 && world[id].velocity.y <= 0.0 {
            heights.push(max(last.position.y, world[id].position.y) - 0.5);
        }
        last = world[id];
    });
    heights
}

#[test]
fn a_rebound_reaches_the_square_of_the_restitution() {
    for restitution in [0.5, 0.8] {
        for height in (0..20).map(|index| 1.0 + 0.37 * index as f32) {
            let expected = restitution * restitution * height;
            assert_near(apexes(restitution, height, 3.0)[0], expected, 0.005 * expected);
        }
    }
}

#[test]
fn an_elastic_ball_keeps_its_height_for_twenty_bounces() {
    for height in [1.03, 5.0, 5.07] {
        assert_near(apexes(1.0, height, 45.0)[19], height, 0.002 * height);
    }
}

#[test]
fn a_box_that_lands_flat_rebounds_flat() {
    let mut world = in_space();
    world.add(ground().restitution(1.0)).unwrap();
    let id = world.add(cube(0.3, 2.0).moving(vec2(0.0, -6.0)).restitution(0.5)).unwrap();
    run(&mut world, 1.0);
    assert_at(world[id].velocity, vec2(0.0, 3.0), 0.01);
    assert_near(world[id].spin, 0.0, 0.01);
}

#[test]
fn newtons_cradle_passes_on_as_many_balls_as_struck_it() {
    for (gap, direction, struck, row) in [(0.0, 1.0, 1, 5), (0.001, -1.0, 1, 5), (0.0, -1.0, 2, 5), (0.0, 1.0, 1, 50)] {
        let mut world = in_space();
        let mut add = |place: f32, speed: f32| {
            let body = ball(0.5, place * (1.0 + gap) * direction, 0.0);
            world.add(elastic(body).moving(vec2(speed * direction, 0.0))).unwrap()
        };
        let mut balls: Vec<_> = (0..struck).map(|index| add(index as f32 - 4.0, 5.0)).collect();
        balls.extend((0..row).map(|index| add(index as f32, 0.0)));
        run(&mut world, 2.0);
        for (index, &id) in balls.iter().enumerate() {
            assert_near(world[id].velocity.x * direction, if index < row { 0.0 } else { 5.0 }, 0.01);
        }
    }
}

#[test]
fn a_cut_sends_the_object_ball_along_the_line_of_centres() {
    for speed in [1.0, 5.0, 50.0, 200.0, 1000.0] {
        for degrees in [10.0_f32, 30.0, 60.0, 80.0, 86.0] {
            for phase in 0..5 {
                let (mut world, cut) = (in_space(), degrees.to_radians());
                let cue = ball(0.5, -1.1 - speed * STEP * phase as f32 / 5.0, -sin(cut));
                world.add(elastic(cue).moving(vec2(speed, 0.0))).unwrap();
                let object = world.add(elastic(ball(0.5, 0.0, 0.0))).unwrap();
                run(&mut world, 1.5);
                let Vec2 { x, y } = world[object].velocity;
                assert_near(y.atan2(x).to_degrees(), degrees, 0.1);
            }
        }
    }
}

#[test]
fn a_break_on_a_tight_rack_keeps_its_energy() {
    let mut world = in_space();
    for row in 0..5 {
        for place in 0..=row {
            let (x, y) = (row as f32 * sqrt(0.75), place as f32 - row as f32 / 2.0);
            world.add(elastic(ball(0.5, x, y))).unwrap();
        }
    }
    world.add(elastic(ball(0.5, -10.0, 0.02)).moving(vec2(200.0, 0.0))).unwrap();
    let before = kinetic_energy(&world);
    run(&mut world, 0.5);
    assert_near(kinetic_energy(&world) / before, 1.0, 0.001);
}

#[test]
fn a_slow_glancing_ball_rebounds_from_a_cushion() {
    for speed in [0.02, 0.2] {
        let mut world = in_space();
        world.add(elastic(ground())).unwrap();
        let body = elastic(ball(0.5, 0.0, 0.5 + speed)).restitution(0.8).moving(vec2(4.0, -speed));
        let id = world.add(body).unwrap();
        run(&mut world, 2.0);
        assert_near(world[id].velocity.y, 0.8 * speed, 0.01 * speed);
    }
}
