//! Rays find what is ahead, from a hero's feet and far from the origin.

use crate::*;

#[test]
fn a_ray_from_a_resting_heros_feet_finds_the_ground() {
    for drop in 1..=100 {
        let mut world = on_earth();
        let [floor, id] = [ground(), hero(0.0, 0.5 + 0.1 * drop as f32)].map(|body| world.add(body).unwrap());
        run(&mut world, 2.0);
        let feet = world[id].position - vec2(0.0, 0.5);
        let cast = world.cast_ray(feet, feet - vec2(0.0, 0.1), |body| body.id() != id);
        assert_eq!(cast.map(|cast| cast.body), Some(floor), "from {feet:?}");
    }
}

#[test]
fn a_ray_never_passes_through_a_wall_ahead() {
    let near = [(0.0, 20.0, 1.0), (0.0, 800.0, 1.0), (0.0, 2000.0, 1.0), (0.0, 2000.0, 32.0)];
    let far = [(1000.0, 20.0, 1.0), (3000.0, 20.0, 1.0), (10_000.0, 20.0, 1.0)];
    for (origin, range, length_unit) in near.into_iter().chain(far) {
        let mut random = Random::new(5);
        for _ in 0..2000 {
            let mut world = World::<1>::new(Vec2::ZERO);
            world.settings.length_unit = length_unit;
            let (from, direction) = (vec2(origin, 0.0), Vec2::from_angle(random.range(0.0, TAU)));
            let (target, size) = (from + direction * (range * random.range(0.5, 1.0)), range / 20.0);
            world.add(wall(size, size, target.x, target.y).turned(random.range(0.0, TAU))).unwrap();
            let cast = world.cast_ray(from, from + direction * (2.0 * range), |_| true);
            assert!(cast.is_some(), "from {from:?} to {target:?}");
            assert_at(cast.unwrap().point, target, 0.72 * size);
        }
    }
}

#[test]
fn a_ray_down_the_seam_of_two_tiles_finds_their_top() {
    let mut world = in_space();
    for x in [-0.5, 0.5] {
        world.add(wall(1.0, 1.0, x, -0.5)).unwrap();
    }
    let cast = world.cast_ray(vec2(0.0, 2.0), vec2(0.0, -2.0), |_| true).unwrap();
    assert_near(cast.fraction, 0.5, 1e-4);
    assert_at(cast.normal, vec2(0.0, 1.0), 1e-4);
}
