//! An impact feels all that it is connected to.

use super::*;

#[test]
fn a_dull_ball_stays_on_loose_planks_at_any_speed() {
    law(|random| {
        let (mut world, planks, speed) = (world_with(DOWN), 1 + random.below(3), random.range(2.0, 30.0));
        add_ground(&mut world, 0.0, 1, |ground| ground);
        for level in 0..planks {
            world.add(Body::dynamic(Shape::rect(vec2(2.0, 0.5))).at(UP * (0.25 + 0.5 * level as f32))).unwrap();
        }
        run(&mut world, 30);
        let ball = Body::dynamic(Shape::circle(0.5)).density(random.range(0.5, 5.0)).moving(UP * -speed);
        let (id, mut rebound) = (world.add(ball.at(UP * (0.6 + 0.5 * planks as f32))).unwrap(), 0.0_f32);
        for _ in 0..30 {
            world.step();
            rebound = rebound.max(world[id].velocity.y);
        }
        unless(rebound < 0.2 + 0.05 * speed, || format!("{rebound:.2} m/s back from {speed:.1}"))
    });
}

#[test]
fn a_body_welded_to_a_wall_is_a_wall() {
    law(|random| {
        let (mut world, restitution) = (world_with(Vec2::ZERO), pick(random, &[0.0, 0.5, 0.9]));
        let (speed, aside) = (random.range(2.0, 30.0), random.range(-0.4, 0.4));
        let post = world.add(wall(vec2(1.0, 1.0), vec2(9.0, 0.0))).unwrap();
        let block = world.add(material(Body::dynamic(Shape::rect(vec2(1.0, 1.0))), restitution, 0.0)).unwrap();
        world.add_weld_joint(post, block, Vec2::ZERO).unwrap();
        let ball = material(Body::dynamic(Shape::circle(0.5)), restitution, 0.0).density(random.range(0.5, 5.0));
        let id = world.add(ball.at(vec2(-1.5, aside)).moving(vec2(speed, 0.0))).unwrap();
        run(&mut world, 30);
        let (got, right) = (world[id].velocity.x, -restitution * speed);
        unless((got - right).abs() < 0.1 * speed, || format!("{got:.2} m/s, not {right:.2}"))
    });
}

#[test]
fn a_mirrored_scene_stays_mirrored() {
    law(|random| {
        let (mut world, restitution) = (world_with(Vec2::ZERO), pick(random, &[0.0, 0.5, 0.95]));
        let (apart, speed, is_fixed) = (random.range(0.5, 0.85), random.range(2.0, 30.0), random.below(2) == 0);
        let make = if is_fixed { Body::fixed } else { Body::dynamic };
        for side in [-1.0, 1.0] {
            world.add(material(make(Shape::circle(0.5)), restitution, 0.0).at(vec2(2.0, side * apart))).unwrap();
        }
        let ball = material(Body::dynamic(Shape::circle(0.5)), restitution, 0.0).moving(vec2(speed, 0.0));
        let id = world.add(ball).unwrap();
        run(&mut world, 60);
        let aside = world[id].velocity.y;
        unless(aside.abs() < 0.05 * speed, || format!("{aside:.2} m/s aside, from {speed:.1} ahead"))
    });
}
