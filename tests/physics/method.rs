//! The method itself: mass, friction, restitution and overlap, against closed forms.

use crate::*;

#[test]
fn mass_and_inertia_match_closed_forms() {
    let check = |shape: Shape, area: f32, inertia: f32, centre: Vec2| {
        let body = Body::dynamic(shape).density(3.0);
        assert_near(body.mass(), 3.0 * area, 1e-4 * area);
        assert_near(body.inertia(), 3.0 * inertia, 1e-4 * inertia);
        assert_at(body.position, centre, 1e-5);
    };
    check(Shape::circle(2.0), 4.0 * PI, 8.0 * PI, Vec2::ZERO);
    check(Shape::rect(vec2(2.0, 3.0)), 6.0, 6.0 * 13.0 / 12.0, Vec2::ZERO);
    let triangle = [vec2(10.0, 10.0), vec2(13.0, 10.0), vec2(10.0, 14.0)];
    let backwards = [triangle[2], triangle[1], triangle[0]];
    for corners in [triangle, backwards] {
        check(Shape::polygon(&corners), 6.0, 6.0 * 25.0 / 18.0, vec2(11.0, 10.0 + 4.0 / 3.0));
    }
    let hexagon = 1.5 * sqrt(3.0);
    check(Shape::regular(6, 1.0), hexagon, hexagon * 5.0 / 12.0, Vec2::ZERO);
    // A 4 × 2 rectangle, and half discs whose centroids lie 4/3π beyond its ends.
    let centroid = 4.0 / (3.0 * PI);
    let caps = PI * (0.5 - centroid * centroid + (2.0 + centroid).powi(2));
    let capsule = Shape::capsule(vec2(1.0, 0.0), vec2(5.0, 0.0), 1.0);
    check(capsule, 8.0 + PI, 8.0 * 20.0 / 12.0 + caps, vec2(3.0, 0.0));
}

/// Puts a body on ground tilted by `slope` (rise over run), which falls towards +x.
fn on_slope(slope: f32, ground: Body, body: Body) -> (Box<Scene>, BodyId) {
    let mut world = in_space();
    world.settings.gravity = vec2(slope, -1.0).unit() * GRAVITY;
    world.add(ground).unwrap();
    let id = world.add(body).unwrap();
    (world, id)
}

fn acceleration(world: &mut Scene, id: BodyId) -> f32 {
    run(world, 1.0);
    let before = world[id].velocity.x;
    run(world, 1.0);
    world[id].velocity.x - before
}

#[test]
fn between_the_two_frictions_a_box_rests_but_slides_on_once_pushed() {
    for slope in [0.42, 0.5, 0.58] {
        let (mut world, id) = on_slope(slope, ground(), cube(0.0, 0.5));
        run(&mut world, 10.0);
        assert_near(world[id].position.x, 0.0, 5e-4);

        world[id].velocity.x = 0.5;
        let expected = GRAVITY * (slope - 0.4) / sqrt(1.0 + slope * slope);
        assert_near(acceleration(&mut world, id), expected, 0.005 * expected);
    }
}

#[test]
fn static_friction_holds_a_loaded_slab_too() {
    let slab = |y: f32| Body::dynamic(Shape::rect(vec2(3.0, 0.4))).at(vec2(0.0, y));
    let (mut world, _) = on_slope(0.5, ground(), slab(0.2));
    world.add(slab(0.6)).unwrap();
    let top = world.add(slab(1.0)).unwrap();
    run(&mut world, 10.0);
    assert_near(world[top].position.x, 0.0, 0.005);
}

#[test]
fn past_the_static_friction_a_box_slides_unpushed() {
    let (mut world, id) = on_slope(0.62, ground(), cube(0.0, 0.5));
    assert!(acceleration(&mut world, id) > 1.0);
}

#[test]
fn frictions_combine_geometrically() {
    let (floor, block) = (ground().friction(0.9, 0.9), cube(0.0, 0.5).friction(0.1, 0.1));
    let (mut world, id) = on_slope(0.75, floor, block);
    assert_near(acceleration(&mut world, id), GRAVITY * (0.6 - 0.3 * 0.8), 0.01);
}

#[test]
fn a_disc_rolls_at_two_thirds_of_a_free_slide() {
    let (mut world, id) = on_slope(0.75, ground(), ball(0.5, 0.0, 0.5));
    assert_near(acceleration(&mut world, id), GRAVITY * 0.6 * 2.0 / 3.0, 0.01);
}

#[test]
fn the_smaller_restitution_wins() {
    for (of_ground, of_ball) in [(0.2, 0.9), (0.9, 0.2)] {
        let mut world = in_space();
        world.add(ground().restitution(of_ground)).unwrap();
        let id = world.add(ball(0.5, 0.0, 1.0).moving(vec2(0.0, -5.0)).restitution(of_ball)).unwrap();
        run(&mut world, 0.5);
        assert_near(world[id].velocity.y, 1.0, 1e-4);
    }
}

/// The overlap that is left of `overlap` after one step.
fn corrected(overlap: f32, slop: f32, correction: f32) -> f32 {
    let mut world = in_space();
    (world.settings.slop, world.settings.correction) = (slop, correction);
    world.add(ground()).unwrap();
    let id = world.add(ball(0.5, 0.0, 0.5 - overlap)).unwrap();
    world.step();
    assert_eq!(world[id].velocity, Vec2::ZERO);
    0.5 - world[id].position.y
}

#[test]
fn overlap_under_the_slop_is_left_alone() {
    assert_near(corrected(0.0009, 0.001, 0.2), 0.0009, 1e-7);
    assert_near(corrected(0.009, 0.01, 0.2), 0.009, 1e-7);
}

#[test]
fn deeper_overlap_shrinks_by_the_set_share_in_each_substep_without_adding_speed() {
    assert_near(corrected(0.041, 0.001, 0.2), 0.001 + 0.04 * 0.8_f32.powi(8), 1e-5);
    assert_near(corrected(0.05, 0.01, 0.4), 0.01 + 0.04 * 0.6_f32.powi(8), 1e-5);
}

#[test]
fn the_sine_and_cosine_are_true() {
    for angle in (-2000..2000).map(|index| index as f32 / 100.0) {
        assert_at(Vec2::from_angle(angle), vec2(angle.cos(), angle.sin()), 1e-5);
    }
}
