//! A still wall wins.

use super::*;

/// A paddle drives a body at a wall whose face is at x = 0. Gives how far the body's centre got.
fn crush(random: &mut Random, finish_x: f32) -> f32 {
    let mut world = world_with(DOWN * pick(random, &[0.0, 1.0]));
    add_ground(&mut world, 0.0, 1, |ground| ground);
    let barrier = Shape::rect(vec2(0.5, 40.0)).at(vec2(0.25, 0.0));
    world.add(pick(random, &[Body::fixed, Body::fixed, Body::kinematic])(barrier)).unwrap();

    // Each shape's front is at its body's position.
    let (shape, half) = any_shape(random, 0.7);
    let fronts = [Shape::rect(vec2(1.2, 1.2)), Shape::circle(0.6), Shape::capsule(UP * -0.4, UP * 0.4, 0.6)];
    let paddle = Body::kinematic(pick(random, &fronts).at(vec2(-0.6, 0.0))).at(vec2(-3.5, half));
    let paddle = world.add(paddle).unwrap();
    let id = world.add(Body::dynamic(shape).at(vec2(random.range(-2.5, -0.9), half))).unwrap();

    let speed = random.range(1.0, 8.0);
    let positions = (0..(5.0 / speed / STEP) as u32 + 60).map(|_| {
        let wanted = min((finish_x - world[paddle].position.x) / STEP, speed);
        world[paddle].velocity.x = if wanted < 1e-3 { 0.0 } else { wanted };
        world.step();
        world[id].position.x
    });
    positions.fold(f32::MIN, f32::max)
}

#[test]
fn a_paddle_pushes_nothing_into_a_wall_as_it_passes_through() {
    law(|random| {
        let furthest = crush(random, 1.5);
        unless(furthest < 0.0, || format!("it got {furthest:.2} in"))
    });
}

#[test]
fn a_paddle_pushes_nothing_into_a_wall_as_it_parks_against_it() {
    law(|random| {
        let finish_x = pick(random, &[0.0, -0.02, -0.1]);
        let furthest = crush(random, finish_x);
        unless(furthest < 0.0, || format!("it got {furthest:.2} in, with the paddle at {finish_x}"))
    });
}
