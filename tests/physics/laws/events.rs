//! Hits tell what happened.

use super::*;

#[test]
fn a_hit_has_the_speed_of_its_approach_and_a_harder_one_more_impulse() {
    law(|random| {
        let ((shape, half), restitution) = (any_shape(random, 0.7), pick(random, &[0.0, 0.6]));
        let (speed, gap, has_plank) = (random.range(1.5, 30.0), random.range(0.03, 0.2), random.below(2) == 0);
        let [soft, hard] = [speed, 1.2 * speed].map(|speed| {
            let mut world = world_with(Vec2::ZERO);
            add_ground(&mut world, 0.0, 1, |ground| ground.restitution(restitution));
            let top = if has_plank { 0.5 } else { 0.0 };
            if has_plank {
                world.add(Body::dynamic(Shape::rect(vec2(3.0, top))).at(UP * (top / 2.0))).unwrap();
            }
            let body = Body::dynamic(shape).restitution(restitution).at(UP * (top + half + gap));
            let id = world.add(body.moving(UP * -speed)).unwrap();
            (0..20).flat_map(|_| step_hits(&mut world)).find(|hit| hit.other(id).is_some()).unwrap()
        });
        let is_right = (soft.speed / speed - 1.0).abs() < 0.01 && hard.impulse > 1.1 * soft.impulse;
        unless(is_right, || format!("at {speed}: {soft:?}, and a fifth faster: {hard:?}"))
    });
}

#[test]
fn hits_come_in_the_order_in_which_they_happened() {
    law(|random| {
        let (mut world, restitution) = (world_with(Vec2::ZERO), pick(random, &[0.0, 0.8]));
        add_ground(&mut world, 0.0, 1, |ground| ground.restitution(restitution));
        // Each ball lands in a substep of its own.
        let mut landings: Vec<_> =
            (0..7).map(|substep| (substep as f32 + random.range(0.1, 0.9)) * STEP / 8.0).collect();
        for index in 1..landings.len() {
            landings.swap(index, random.below(index + 1));
        }
        for (index, &time) in landings.iter().enumerate() {
            let speed = random.range(2.0, 40.0);
            let ball = Body::dynamic(Shape::circle(0.5)).at(vec2(2.0 * index as f32, 0.5 + speed * time));
            world.add(ball.moving(UP * -speed).restitution(restitution).tag(index as u32)).unwrap();
        }
        let times: Vec<_> = step_hits(&mut world).iter().map(|hit| landings[world[hit.b].tag as usize]).collect();
        unless(times.len() == 7 && times.is_sorted(), || format!("{times:?}"))
    });
}

#[test]
fn a_blow_down_a_row_is_reported_from_its_start_to_its_end() {
    law(|random| {
        let (mut world, mut places) = (world_with(Vec2::ZERO), [0, 1, 2, 3, 4, 5]);
        for index in 1..places.len() {
            places.swap(index, random.below(index + 1));
        }
        for place in places {
            let ball = material(Body::dynamic(Shape::circle(0.5)), 1.0, 0.0).tag(place);
            let speed = if place == 0 { random.range(1.0, 50.0) } else { 0.0 };
            world.add(ball.at(vec2(place as f32, 0.0)).moving(vec2(speed, 0.0))).unwrap();
        }
        let hits = step_hits(&mut world);
        let struck: Vec<_> = hits.iter().map(|hit| world[hit.a].tag.max(world[hit.b].tag)).collect();
        unless(struck == [1, 2, 3, 4, 5], || format!("{struck:?}"))
    });
}
