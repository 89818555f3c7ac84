//! What should not matter does not.

use super::*;

/// How far apart the same bodies are in two worlds, the second being `unit` times as large.
fn furthest_apart(
    (first, ids): &(Box<Scene>, Vec<BodyId>),
    (second, twins): &(Box<Scene>, Vec<BodyId>),
    unit: f32,
) -> f32 {
    let apart = |(id, twin): (&BodyId, &BodyId)| (first[*id].position - second[*twin].position / unit).length();
    ids.iter().zip(twins).map(apart).fold(0.0, f32::max)
}

/// The units are powers of four, which scale an `f32` and its square root exactly.
#[test]
fn the_unit_of_length_changes_nothing() {
    law(|random| {
        let (unit, seed) = (pick(random, &[1.0 / 64.0, 64.0]), random.below(1 << 20) as u32);
        let [mut metres, mut scaled] = [1.0, unit].map(|unit| crowded_room(&mut Random::new(seed), unit, true));
        run(&mut metres.0, 30);
        run(&mut scaled.0, 30);
        let apart = furthest_apart(&metres, &scaled, unit);
        unless(apart < 0.01, || format!("{apart:.3} m apart at a unit of {unit}"))
    });
}

#[test]
fn writing_a_tag_changes_nothing() {
    law(|random| {
        let seed = random.below(1 << 20) as u32;
        let [mut plain, mut tagged] = [(); 2].map(|_| crowded_room(&mut Random::new(seed), 1.0, false));
        for step in 0..240 {
            tagged.0[tagged.1[0]].tag = step;
            tagged.0.step();
            plain.0.step();
        }
        let apart = furthest_apart(&plain, &tagged, 1.0);
        unless(apart == 0.0, || format!("{apart:.3} m apart"))
    });
}

#[test]
fn no_room_for_pairs_lets_nothing_through_a_wall() {
    law(|random| {
        let mut world = Box::new(World::<96>::new(DOWN));
        // Many strips lie on top of each other, so that even the room kept for walls can run out.
        for _ in 0..pick(random, &[1, 40]) {
            world.add(wall(vec2(200.0, 0.1), UP * -0.05)).unwrap();
        }
        let coin = Body::dynamic(Shape::circle(0.2)).at(UP * 0.6);
        while world.add(coin.moving(Vec2::from_angle(random.range(0.0, TAU)) * random.range(0.0, 30.0))).is_ok() {}
        for _ in 0..8 {
            // A release carries on where a dev build panics.
            _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| world.step()));
        }
        let lowest = world.bodies().filter(|body| body.is_dynamic()).map(|body| body.position.y).fold(1.0, f32::min);
        unless(world.missed_pairs() > 0 && lowest > 0.15, || {
            format!("one is at {lowest:.2}; {} missed", world.missed_pairs())
        })
    });
}
