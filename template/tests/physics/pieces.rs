//! Compounds and terrain.

use crate::*;

const HILL: [Vec2; 4] = [vec2(-6.0, 3.0), vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(6.0, 3.0)];

fn cup() -> Shape {
    let side = |x: f32| Shape::rect(vec2(0.2, 2.0)).at(vec2(x, 1.2));
    Shape::compound(&[Shape::rect(vec2(3.0, 0.2)).at(vec2(0.0, 0.1)), side(-1.4), side(1.4)])
}

#[test]
fn a_compound_has_the_mass_centre_and_inertia_of_all_its_pieces() {
    let bar = Shape::rect(vec2(1.0, 4.0)).turned(PI / 2.0);
    let hammer = Body::dynamic(Shape::compound(&[bar, Shape::circle(1.0).at(vec2(3.0, 0.0))])).density(2.0);
    let centre = 3.0 * PI / (4.0 + PI);
    let inertia = 4.0 * (17.0 / 12.0 + centre * centre) + PI * (0.5 + (3.0 - centre).powi(2));
    assert_near(hammer.mass(), 2.0 * (4.0 + PI), 1e-4);
    assert_at(hammer.position, vec2(centre, 0.0), 1e-5);
    assert_near(hammer.inertia(), 2.0 * inertia, 1e-3);
    let pieces: Vec<_> = hammer.shape().pieces().map(|piece| (piece.points().len(), piece.radius())).collect();
    assert_eq!(pieces, [(4, 0.0), (1, 1.0)]);
}

#[test]
fn a_cup_carries_its_balls_and_touches_the_floor_once() {
    let mut world = on_earth();
    let [floor, cup] = [ground(), Body::dynamic(cup())].map(|body| world.add(body).unwrap());
    let balls = [-0.8, 0.0, 0.8].map(|x| world.add(ball(0.3, x, 3.0)).unwrap());
    run(&mut world, 1.0);
    drive(&mut world, cup, 3.0, |world| vec2(2.0, world[cup].velocity.y));
    for id in balls {
        assert_at(world[id].position, vec2(world[cup].position.x, 0.5), 1.01);
    }
    let weight = dynamic_bodies(&world).map(Body::mass).sum::<f32>() * GRAVITY * STEP;
    let [touch] = world.touches().filter(|touch| touch.a == floor).collect::<Vec<_>>()[..] else { panic!() };
    assert_near(touch.impulse, weight, 0.02 * weight);
}

#[test]
fn queries_follow_each_piece() {
    let mut world = in_space();
    let cup = world.add(Body::fixed(cup()).at(vec2(0.0, 10.0))).unwrap();
    let hill = world.add(Body::fixed(Shape::terrain(&HILL, 0.1))).unwrap();
    let at = |x, y| world.bodies_at(vec2(x, y)).map(Body::id).collect::<Vec<_>>();
    assert_eq!([at(1.4, 11.0), at(3.5, 1.5)], [[cup], [hill]]);
    assert_eq!([at(0.0, 11.0), at(0.0, 1.0)], [[], []]);
    for (from, id, y) in [(15.0, cup, 10.2), (9.0, hill, 0.1)] {
        let cast = world.cast_ray(vec2(0.5, from), vec2(0.5, -5.0), |_| true).unwrap();
        assert_eq!(cast.body, id);
        assert_at(cast.point, vec2(0.5, y), 1e-3);
    }
}

#[test]
fn terrain_of_a_thousand_points_takes_one_bodys_room() {
    let points: Vec<_> = (0..1000).map(|x| vec2(x as f32, -0.2 * x as f32 + 0.2 * sin(0.3 * x as f32))).collect();
    let mut world = World::<2>::new(vec2(0.0, -GRAVITY));
    world.add(Body::fixed(Shape::terrain(points.leak(), 0.05))).unwrap();
    let id = world.add(ball(0.5, 2.0, 1.0)).unwrap();
    run(&mut world, 30.0);
    let Vec2 { x, y } = world[id].position;
    assert!(x > 300.0 && y > -0.2 * x, "at {x}, {y}");
}

#[test]
fn a_sensor_reports_a_compound_once_and_a_box_has_two_points_of_contact() {
    let mut world = in_space();
    world.add(Body::sensor(Shape::rect(vec2(0.1, 9.0))).at(vec2(4.0, 0.0))).unwrap();
    world.add(Body::dynamic(cup()).moving(vec2(5.0, 0.0))).unwrap();
    assert_eq!(hits_during(&mut world, 2.0).len(), 1);

    let mut world = on_earth();
    _ = [ground(), cube(3.0, 0.5)].map(|body| world.add(body).unwrap());
    run(&mut world, 0.5);
    let mut points: Vec<_> = world.contact_points().map(|contact| contact.point).collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    assert_eq!(points.len(), 2);
    assert_at(points[0], vec2(2.5, 0.0), 2e-3);
    assert_at(points[1], vec2(3.5, 0.0), 2e-3);
}

#[test]
fn bad_pieces_are_refused_and_leave_the_world_whole() {
    const REPEATED: [Vec2; 3] = [Vec2::ZERO, Vec2::ZERO, vec2(1.0, 0.0)];
    const SPOILT: [Vec2; 3] = [Vec2::ZERO, vec2(f32::NAN, 0.0), vec2(1.0, 0.0)];
    let (disc, hill) = (Shape::circle(1.0), Shape::terrain(&HILL, 0.1));
    let cases = [
        (Shape::compound(&[]), Refusal::PieceCount),
        (Shape::compound(&[disc; 9]), Refusal::PieceCount),
        (Shape::compound(&[Shape::regular(12, 1.0); 3]), Refusal::PieceCount),
        (Shape::compound(&[disc, Shape::circle(-1.0)]), Refusal::Size),
        (Shape::compound(&[Shape::polygon(&[]), disc]), Refusal::PointCount),
        (Shape::compound(&[disc, disc.at(vec2(f32::NAN, 0.0)), disc]), Refusal::Number),
        (Shape::compound(&[disc, hill]), Refusal::Terrain),
        (Shape::terrain(&[], 0.1), Refusal::Terrain),
        (Shape::terrain(&HILL[..1], 0.1), Refusal::Terrain),
        (Shape::terrain(&REPEATED, 0.1), Refusal::Terrain),
        (hill.at(vec2(1.0, 0.0)), Refusal::Terrain),
        (hill.turned(1.0), Refusal::Terrain),
    ];
    let mut world = in_space();
    for (shape, reason) in cases {
        for kind in [Body::dynamic, Body::fixed, Body::kinematic, Body::sensor] {
            assert_eq!(world.add(kind(shape)), Err(reason), "{shape:?}");
        }
    }
    assert_eq!(world.add(Body::dynamic(hill)), Err(Refusal::Terrain));
    assert_eq!(world.add(Body::fixed(Shape::terrain(&HILL, 0.0))), Err(Refusal::Size));
    assert_eq!(world.add(Body::fixed(Shape::terrain(&SPOILT, 0.1))), Err(Refusal::Number));
    assert_eq!(world.add(cube(0.0, 0.0).surface_speed(f32::NAN)), Err(Refusal::Number));
    assert_eq!(world.bodies().count(), 0);

    let [floor, load] = [ground(), cube(0.0, 0.5)].map(|body| world.add(body).unwrap());
    for (id, point, reason) in [
        (floor, Vec2::ZERO, Refusal::JointEnds),
        (BodyId::default(), Vec2::ZERO, Refusal::JointEnds),
        (load, vec2(f32::NAN, 0.0), Refusal::Number),
    ] {
        assert_eq!(world.add_drag_joint(id, point), Err(reason));
    }
    assert!(world.joints().next().is_none() && world.joint(JointId::default()).is_none());
}
