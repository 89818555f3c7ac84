//! Joints and belts do what the game asks, and say what that took.

use super::*;

#[test]
fn a_joint_reports_its_ends_and_the_weight_that_it_bears() {
    law(|random| {
        let (mut world, length) = (world_with(DOWN), random.range(1.0, 4.0));
        let (top, grip) = (UP * length, Vec2::ZERO);
        let post = world.add(wall(vec2(1.0, 1.0), UP * 99.0)).unwrap();
        let load = world.add(Body::dynamic(any_shape(random, 1.0).0).density(random.range(0.5, 50.0))).unwrap();
        let id = match random.below(5) {
            0 => world.add_pin_joint(post, load, top),
            1 => world.add_weld_joint(post, load, top),
            2 => world.add_distance_joint(post, top, load, grip),
            3 => world.add_rope_joint(post, top, load, grip, length),
            _ => world.add_spring_joint(post, top, load, grip, 4.0, 1.0),
        };
        assert_eq!(world.joints().count(), 1);
        run(&mut world, 60);
        let forces = [(); 20].map(|()| {
            world.step();
            world.joint(id.unwrap()).unwrap().force
        });
        let force = forces.iter().sum::<f32>() / 20.0;
        let (joint, weight) = (world.joint(id.unwrap()).unwrap(), world[load].mass() * GRAVITY);
        let ends_are_right = (joint.ends[0] - top).length() < 1e-3
            && [top, world[load].position].iter().any(|&end| (joint.ends[1] - end).length() < 1e-3);
        let is_right = joint.bodies == [post, load] && ends_are_right && (force / weight - 1.0).abs() < 0.01;
        world[load].set_enabled(false);
        world.step();
        let rests = world.joint(id.unwrap()).unwrap().force == 0.0;
        unless(is_right && rests, || format!("{joint:?} under {weight}"))
    });
}

#[test]
fn a_joint_reports_a_blow_that_it_takes() {
    law(|random| {
        let (mut world, speed) = (world_with(Vec2::ZERO), random.range(12.0, 60.0));
        let post = world.add(wall(vec2(1.0, 1.0), UP * 99.0)).unwrap();
        let block = world.add(Body::dynamic(Shape::rect(vec2(1.0, 1.0)))).unwrap();
        let id = world.add_weld_joint(post, block, Vec2::ZERO).unwrap();
        let ball = Body::dynamic(Shape::circle(0.5)).at(vec2(-1.0 - random.range(0.0, 0.1), 0.0));
        world.add(ball.moving(vec2(speed, 0.0))).unwrap();
        assert_eq!(world.joint(id).unwrap().force, 0.0);
        world.step();
        let (force, right) = (world.joint(id).unwrap().force, ball.mass() * speed / STEP);
        unless((force / right - 1.0).abs() < 0.02, || format!("{force}, not {right}"))
    });
}

#[test]
fn a_dragged_body_comes_to_its_target_without_orbiting() {
    law(|random| {
        let unit = pick(random, &[1.0, 50.0]);
        let mut world = world_with(DOWN * (unit * pick(random, &[0.0, 1.0])));
        world.settings.length_unit = unit;
        let (shape, half) = any_shape(random, unit);
        let body = Body::dynamic(shape).density(random.range(0.1, 100.0));
        let body = world.add(body.moving(Vec2::from_angle(random.range(0.0, TAU)) * (10.0 * unit))).unwrap();
        let id = world.add_drag_joint(body, Vec2::from_angle(random.range(0.0, TAU)) * half).unwrap();
        let target = Vec2::from_angle(random.range(0.0, TAU)) * (random.range(1.0, 20.0) * unit);
        world.set_joint_target(id, target);
        let mut nearest = f32::MAX;
        for step in 0..180 {
            world.step();
            let miss = (world.joint(id).unwrap().ends[1] - target).length() / unit;
            nearest = if step > 2 { nearest.min(miss) } else { nearest };
            if miss > nearest + 0.1 || step > 60 && miss > 0.01 {
                return Some(format!("{miss} from its target in step {step}, after {nearest}"));
            }
        }
        // With gravity, it may still be toppling from over its grip.
        unless(world.settings.gravity != Vec2::ZERO || world[body].spin.abs() < 0.1, || {
            format!("still spins at {}", world[body].spin)
        })
    });
}

#[test]
fn a_rope_that_is_cut_short_at_once_flings_nothing() {
    law(|random| {
        let (mut world, cut) = (world_with(DOWN), random.range(0.2, 3.0));
        let post = world.add(wall(vec2(1.0, 1.0), UP * 99.0)).unwrap();
        let load = world.add(Body::dynamic(any_shape(random, 1.0).0).at(UP * -5.0)).unwrap();
        let rope = world.add_rope_joint(post, Vec2::ZERO, load, UP * -5.0, 5.0).unwrap();
        run(&mut world, 10);
        world.set_joint_limits(rope, 0.0, 5.0 - cut);
        let mut fastest = 0.0_f32;
        for _ in 0..60 {
            world.step();
            fastest = fastest.max(world[load].velocity.length());
        }
        let length = world[load].position.length();
        unless(fastest < 0.1 && (length - 5.0 + cut).abs() < 0.01, || format!("{fastest} m/s, and {length} long"))
    });
}

#[test]
fn a_belt_carries_a_box_at_its_surface_speed() {
    law(|random| {
        let (mut world, speed, is_box_first) = (world_with(DOWN), random.range(-4.0, 4.0), random.below(2) == 0);
        let add_box = |world: &mut Scene| world.add(Body::dynamic(Shape::rect(vec2(1.0, 0.5))).at(UP * 0.25)).unwrap();
        let first = is_box_first.then(|| add_box(&mut world));
        add_ground(&mut world, 0.0, pick(random, &[1, 48]), |ground| ground.surface_speed(speed));
        let id = first.unwrap_or_else(|| add_box(&mut world));
        run(&mut world, 90);
        // Angles grow anticlockwise when y points up, so the top of the belt runs to the left.
        let got = world[id].velocity;
        unless((got + vec2(speed, 0.0)).length() < 0.01, || format!("{got:?} on a belt at {speed}"))
    });
}

#[test]
fn a_bridge_that_a_heavy_shot_whips_round_holds_together() {
    law(|random| {
        let mut world = world_with(DOWN);
        let bank = world.add(wall(vec2(1.0, 1.0), UP * 99.0)).unwrap();
        let hinges: Vec<_> = (-6..=6).map(|index| index as f32).map(|x| vec2(x, x * x / 45.0)).collect();
        let mut previous = bank;
        for ends in hinges.windows(2) {
            let span = ends[1] - ends[0];
            let plank = Body::dynamic(Shape::rect(vec2(span.length(), 0.2))).turned(span.angle());
            let plank = world.add(plank.at(ends[0] + span / 2.0)).unwrap();
            world.add_pin_joint(previous, plank, ends[0]).unwrap();
            previous = plank;
        }
        world.add_pin_joint(previous, bank, hinges[12]).unwrap();
        let shot = Body::dynamic(any_shape(random, 1.0).0).density(10.0).turned(random.range(0.0, TAU));
        world.add(shot.at(vec2(random.range(-3.0, 3.0), 3.0)).moving(UP * -random.range(45.0, 60.0))).unwrap();
        // Under up to 120 times the weight of a plank it stretches, but no gap may open that a plank would fit in.
        run(&mut world, 60);
        let stretch = world.joints().map(|joint| (joint.ends[0] - joint.ends[1]).length()).fold(0.0, max);
        unless(stretch < 1.0, || format!("a pin is {stretch:.2} apart"))
    });
}
