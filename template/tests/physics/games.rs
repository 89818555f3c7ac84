//! Scenes as real games build them: ramps, grappling ropes, flippers, lasers and card houses.

use crate::*;
use std::panic::{AssertUnwindSafe, catch_unwind};

const DOWN: Vec2 = vec2(0.0, -GRAVITY);
const UP: Vec2 = vec2(0.0, 1.0);

fn add<const N: usize>(world: &mut World<N>, body: Body) -> BodyId {
    world.add(body).unwrap()
}

/// Gives the game a turn before each step, with the time so far.
fn play(world: &mut Scene, seconds: f32, mut turn: impl FnMut(&mut Scene, f32)) {
    for step in 0..round(seconds / STEP) as u32 {
        turn(world, step as f32 * STEP);
        world.step();
    }
}

fn rough(body: Body, friction: f32) -> Body {
    body.friction(friction, friction)
}

fn slick(body: Body) -> Body {
    rough(body, 0.0)
}

// Ramps.

#[test]
fn a_square_hero_walks_onto_a_wedge() {
    let mut stopped = Vec::new();
    for rise in [0.25, 0.5, 1.0] {
        for speed in [3.0, 5.0, 7.0] {
            let mut world = world_with(DOWN * 2.0);
            add(&mut world, ground());
            add(&mut world, Body::fixed(Shape::polygon(&[vec2(3.0, 0.0), vec2(15.0, 0.0), vec2(15.0, 12.0 * rise)])));
            let id = add(&mut world, slick(hero(0.0, 1.0)));
            run(&mut world, 1.0);
            play(&mut world, 10.0 / speed, |w, _| w[id].velocity.x = speed);
            if world[id].position.x < 5.0 {
                stopped.push((rise, speed, world[id].position.x + 0.4));
            }
        }
    }
    assert!(stopped.is_empty(), "{} of 9 stop; the foot is at 3; (rise, speed, front): {stopped:.2?}", stopped.len());
}

#[test]
fn a_square_hero_slides_over_the_seams_of_a_slope() {
    let mut slowed = Vec::new();
    for (rise, speed) in [(0.25, 9.0), (0.5, 9.0), (0.5, 0.0), (1.0, 0.0)] {
        let (mut world, along) = (on_earth(), vec2(1.0, rise).unit());
        for i in -30..30 {
            let (from, to) = (vec2(1.0, rise) * i as f32, vec2(1.0, rise) * (i + 1) as f32);
            add(&mut world, Body::fixed(Shape::polygon(&[from, from - UP * 2.0, vec2(to.x, from.y - 2.0), to])));
        }
        let id = add(&mut world, slick(hero(0.1, 0.5 + 0.5 * rise)).moving(along * speed));
        run(&mut world, 1.2);
        let (got, right) = (world[id].velocity.dot(along), speed - 12.0 * along.y);
        if (got - right).abs() > 0.3 {
            slowed.push((rise, got, right));
        }
    }
    assert!(slowed.is_empty(), "of 4, (rise, speed up the slope, right speed): {slowed:.2?}");
}

// Joints that the game moves.

#[test]
fn a_grappling_rope_reels_a_hero_in_as_fast_as_it_shortens() {
    let lengths = [3.0, 6.0, 12.0, 20.0].map(|speed| {
        let mut world = on_earth();
        let (post, id) = (add_post(&mut world, 0.0), add(&mut world, hero(0.0, -14.0)));
        let rope = world.add_rope_joint(post, Vec2::ZERO, id, vec2(0.0, -14.0), 14.0).unwrap();
        play(&mut world, 12.0 / speed, |w, time| w.set_joint_limits(rope, 0.0, 14.0 - speed * (time + STEP)));
        (speed, -world[id].position.y)
    });
    assert!(lengths.iter().all(|l| l.1 < 2.5), "(reeling speed, length of a rope set to 2): {lengths:.2?}");
}

#[test]
fn a_crate_pinned_to_a_cursor_keeps_up_with_it() {
    let gaps = [3.0, 8.0, 15.0].map(|speed| {
        let mut world = on_earth();
        let (cursor, id) = (
            add(&mut world, Body::kinematic(Shape::rect(vec2(0.1, 0.1)))),
            add(&mut world, block(1.0, 1.0, 0.0, -0.3)),
        );
        let (pin, mut gap) = (world.add_pin_joint(cursor, id, Vec2::ZERO).unwrap(), 0.0);
        play(&mut world, 1.0, |w, time| {
            let [first, second] = w.joint(pin).unwrap().ends;
            gap = max(gap, (first - second).length());
            w[cursor].position.x = speed * time;
        });
        (speed, gap)
    });
    assert!(gaps.iter().all(|gap| gap.1 < 0.5), "(cursor's speed, gap in the pin): {gaps:.2?}");
}

/// The rope pulls towards its post, so the angular momentum about that is kept.
#[test]
fn a_whirling_ball_doubles_its_speed_as_its_rope_is_halved() {
    let mut world = in_space();
    let (post, id) = (add_post(&mut world, 0.0), add(&mut world, ball(0.3, 8.0, 0.0).moving(UP * 3.0)));
    let rope = world.add_rope_joint(post, Vec2::ZERO, id, vec2(8.0, 0.0), 8.0).unwrap();
    play(&mut world, 4.0, |w, time| w.set_joint_limits(rope, 0.0, 8.0 - time));
    let speed = world[id].velocity.length();
    assert!((speed - 6.0).abs() < 0.6, "{speed:.2} m/s, of 6");
}

#[test]
fn a_lever_follows_its_stops_at_any_scale() {
    let angles = [1.0, 50.0, 0.02].map(|unit| {
        let mut world = in_space();
        world.settings.length_unit = unit;
        let (post, lever) = (add_post(&mut world, 0.0), add(&mut world, block(2.0 * unit, 0.2 * unit, unit, 0.0)));
        let joint = world.add_pin_joint(post, lever, Vec2::ZERO).unwrap();
        world.set_joint_limits(joint, 1.0, 1.2);
        run(&mut world, 0.5);
        (unit, world[lever].angle)
    });
    assert!(angles.iter().all(|a| a.1 > 0.95), "(length_unit, angle 0.5 s after a stop was set at 1): {angles:.3?}");
}

// One-way platforms.

#[test]
fn a_tumbling_crate_stays_on_one_way_tiles() {
    let mut fell = 0;
    for start in 0..10 {
        let mut world = world_with(DOWN * 3.0);
        (-2..40).for_each(|i| _ = add(&mut world, wall(1.0, 0.25, i as f32, -0.125).one_way(UP)));
        let id = add(&mut world, block(0.5, 1.2, 0.1 * start as f32, 0.6));
        play(&mut world, 5.0, |w, _| w[id].velocity.x = 3.0);
        fell += usize::from(world[id].position.y < 0.0);
    }
    assert!(fell == 0, "{fell} of 10 fell through");
}

// Several contacts at once.

#[test]
fn a_dull_plank_that_lands_fast_and_flat_on_tiles_stays_down() {
    let (mut hop, mut slid) = (0.0, 0.0);
    for start in 0..10 {
        let (mut world, x) = (on_earth(), 0.1 * start as f32);
        (-8..8).for_each(|i| _ = add(&mut world, wall(1.0, 1.0, i as f32 + 0.5, -0.5)));
        let id = add(&mut world, block(3.0, 0.3, x, 0.38).moving(UP * -20.0));
        play(&mut world, 2.0, |w, time| {
            if time > 0.06 {
                hop = max(hop, w[id].position.y - 0.15);
            }
        });
        slid = max(slid, (world[id].position.x - x).abs());
    }
    assert!(hop < 0.1 && slid < 0.1, "hopped {hop:.2} and moved {slid:.2} sideways, at worst of 10");
}

#[test]
fn a_ball_that_hits_two_at_once_splits_them_evenly() {
    let (mut world, lively) = (in_space(), |body| slick(body).restitution(0.95));
    let pair = [-0.5, 0.5].map(|y| add(&mut world, lively(ball(0.5, 3.0, y))));
    add(&mut world, lively(ball(0.5, 0.0, 0.0)).moving(vec2(6.0, 0.0)));
    run(&mut world, 1.0);
    let speeds = pair.map(|id| world[id].velocity.length());
    assert!((speeds[0] - speeds[1]).abs() < 0.8, "they leave at {speeds:.2?}, of 4.05 each");
}

// Bounces on jointed bodies.

#[test]
fn a_ball_rebounds_from_a_flipper_that_lies_on_its_stop() {
    let rebounds = [0.5, 1.0, 1.7].map(|x| {
        let mut world = on_earth();
        let (post, flipper) = (
            add_post(&mut world, 0.0),
            add(&mut world, slick(Body::dynamic(Shape::capsule(Vec2::ZERO, vec2(2.0, 0.0), 0.15))).restitution(0.7)),
        );
        let joint = world.add_pin_joint(post, flipper, Vec2::ZERO).unwrap();
        world.set_joint_limits(joint, 0.0, 0.9);
        let (id, mut rebound) = (add(&mut world, slick(ball(0.25, x, 0.6)).restitution(0.7).moving(UP * -8.0)), 0.0);
        play(&mut world, 0.2, |w, _| rebound = max(rebound, w[id].velocity.y));
        (x, rebound)
    });
    assert!(rebounds.iter().all(|r| r.1 > 4.0), "(from the pivot, rebound of 5.8 m/s): {rebounds:.2?}");
}

#[test]
fn a_puck_on_a_rod_keeps_its_speed_as_it_bounces() {
    let speeds = [-0.5, -1.5, -2.5].map(|reach| {
        let mut world = in_space();
        add(&mut world, elastic(wall(1.0, 20.0, reach - 0.8, 0.0)));
        let (post, id) = (add_post(&mut world, 0.0), add(&mut world, elastic(ball(0.3, 3.0, 0.0)).moving(UP * 6.0)));
        world.add_distance_joint(post, Vec2::ZERO, id, vec2(3.0, 0.0)).unwrap();
        run(&mut world, 2.0);
        (reach, world[id].velocity.length())
    });
    assert!(speeds.iter().all(|s| (s.1 - 6.0).abs() < 0.6), "(x at the bounce, speed of 6 m/s): {speeds:.2?}");
}

// Casts.

#[test]
fn a_ball_resting_on_tiles_can_cast_itself_along_them() {
    let mut world = on_earth();
    (-2..12).for_each(|i| _ = add(&mut world, wall(1.0, 1.0, i as f32, -0.5)));
    let (side, id) = (add(&mut world, wall(1.0, 4.0, 8.5, 2.0)), add(&mut world, ball(0.4, 0.0, 2.0)));
    run(&mut world, 2.0);
    let from = world[id].position;
    let cast = world.cast_circle(from, from + vec2(10.0, 0.0), 0.4, |body| body.id() != id).unwrap();
    assert!(cast.body == side, "stopped at {:.3?}; the wall is at x = 8", cast.point);
}

#[test]
fn a_laser_reflected_beside_a_seam_leaves_the_wall() {
    let mut world = in_space();
    (-5..8).for_each(|i| _ = add(&mut world, wall(1.0, 1.0, i as f32 + 0.5, -0.5)));
    let ceiling = add(&mut world, wall(30.0, 1.0, 0.0, 3.5));
    let first = world.cast_ray(vec2(0.002, 2.0), vec2(4.002, -2.0), |_| true).unwrap();
    let from = first.point + first.normal * 0.001;
    let second = world.cast_ray(from, from + vec2(5.0, 5.0), |_| true).unwrap();
    assert!(second.body == ceiling, "from {from:.3?} it stopped at {:.3?}", second.point);
}

#[test]
fn a_slanted_ray_at_a_seam_finds_the_top_of_the_ground() {
    let (mut world, mut sideways) = (in_space(), 0);
    (-8..8).for_each(|i| _ = add(&mut world, wall(1.0, 1.0, i as f32 + 0.5, -0.5)));
    for seam in -3..3 {
        for slant in -6..=6 {
            let (on, way) = (vec2(seam as f32, 0.0), vec2(0.5 * slant as f32, 2.5));
            sideways += usize::from(!world.cast_ray(on + way, on - way, |_| true).is_some_and(|c| c.normal.y > 0.99));
        }
    }
    assert!(sideways == 0, "{sideways} of 78 normals do not point up");
}

// Changing size.

#[test]
fn a_hero_that_doubles_in_height_stays_on_a_tiled_ground() {
    let mut lost = Vec::new();
    for place in 0..20 {
        let mut world = on_earth();
        (-5..5).for_each(|i| _ = add(&mut world, wall(1.0, 1.0, i as f32, -0.5)));
        let id = add(&mut world, block(0.8, 0.9, 0.05 * place as f32, 0.45).locked_rotation());
        run(&mut world, 0.5);
        let at = world[id].position;
        world[id] = block(0.8, 1.8, at.x, at.y).locked_rotation();
        run(&mut world, 2.0);
        if (world[id].position.y - 0.9).abs() > 0.03 {
            lost.push((at.x, world[id].position.y - 0.9));
        }
    }
    assert!(lost.is_empty(), "of 20, (x, feet): {lost:.2?}");
}

// Stated limits.

#[test]
fn a_burst_of_coins_does_not_drop_a_distant_hero_through_its_ledge() {
    let (mut world, mut random) = (Box::new(World::<64>::new(DOWN)), Random::new(3));
    add(&mut world, ground());
    add(&mut world, wall(2.0, 0.2, 8.0, 2.0));
    let id = add(&mut world, hero(8.0, 3.0).moving(UP * -12.0));
    for _ in 0..60 {
        add(&mut world, ball(0.2, 0.0, 0.8).moving(Vec2::from_angle(random.range(0.0, TAU)) * 3.0));
    }
    // A release carries on where a dev build panics.
    (0..120).for_each(|_| _ = catch_unwind(AssertUnwindSafe(|| world.step())));
    let feet = world[id].position.y - 0.5;
    assert!((feet - 2.1).abs() < 0.03, "feet at {feet:.2}, of 2.1; {} pairs missed", world.missed_pairs());
}

#[test]
fn a_drifting_ball_keeps_its_pace_a_few_kilometres_out() {
    let moved = [0.0, 1000.0, 3000.0, 6000.0].map(|x| {
        let mut world = in_space();
        let id = add(&mut world, ball(0.3, x, 0.0).moving(vec2(0.3, 0.0)));
        run(&mut world, 10.0);
        (x, world[id].position.x - x)
    });
    assert!(moved.iter().all(|m| (m.1 - 3.0).abs() < 0.15), "(x, distance of 3): {moved:.2?}");
}

// Fine balance.

/// It is chaotic, so one run proves little.
#[test]
fn a_house_of_cards_stands() {
    let drifts = [0.9, 0.94, 0.97, 1.0, 1.03, 1.06, 1.1].map(card_house_drift);
    assert!(drifts.iter().all(|&drift| drift < 0.1), "a card moved {drifts:.2?}");
}

fn card_house_drift(unit: f32) -> f32 {
    let (mut world, lean) = (on_earth(), 25.0_f32.to_radians());
    world.settings.length_unit = unit;
    add(&mut world, rough(ground(), 0.7));
    for storey in 0..5 {
        let y = 0.18 + 0.37 * storey as f32;
        for i in 0..5 - storey {
            let x = 0.175 * storey as f32 + 0.35 * i as f32;
            let roof = (i + storey < 4).then_some((x + 0.25, y + 0.185, PI / 2.0));
            for (x, y, angle) in roof.into_iter().chain([(x, y, -lean), (x + 0.175, y, lean)]) {
                add(&mut world, rough(block(0.002, 0.4, x, y).turned(angle), 0.7));
            }
        }
    }
    let start: Vec<Vec2> = dynamic_bodies(&world).map(|card| card.position).collect();
    run(&mut world, 10.0);
    dynamic_bodies(&world).zip(start).map(|(card, start)| (card.position - start).length()).fold(0.0, f32::max)
}

// Damage and welds. Here y points down.

fn dense_ball(at: Vec2, velocity: Vec2) -> Body {
    Body::dynamic(Shape::circle(0.5)).density(4.0).at(at).moving(velocity)
}

/// The largest hit's change of speed, and the fastest rebound.
fn drop_on_loose_plank(speed: f32) -> (f32, f32) {
    let mut w = world_with(vec2(0.0, 10.0));
    w.add(Body::fixed(Shape::rect(vec2(20.0, 1.0))).at(vec2(0.0, 0.75))).unwrap();
    w.add(Body::dynamic(Shape::rect(vec2(2.0, 0.5)))).unwrap();
    (0..30).for_each(|_| w.step());
    let b = w.add(dense_ball(vec2(0.0, -0.85), vec2(0.0, speed))).unwrap();
    let (mut most, mut up) = (0f32, 0f32);
    for _ in 0..30 {
        let mut hits = w.step_with_hits();
        while let Some(hit) = hits.next(&w) {
            if hit.other(b).is_some() {
                most = most.max(hit.impulse / w[b].mass());
            }
        }
        up = up.max(-w[b].velocity.y);
    }
    (most, up)
}

#[test]
fn a_harder_hit_reports_more() {
    let [a, b, c, d] = [5.0, 9.0, 10.0, 14.0].map(|speed| drop_on_loose_plank(speed).0);
    assert!(a < b && b < c && c < d, "{a} {b} {c} {d}");
}

#[test]
fn a_dead_ball_stays_on_a_loose_plank() {
    let up = drop_on_loose_plank(14.0).1;
    assert!(up < 0.5, "{up}");
}

#[test]
fn a_dead_ball_stops_at_a_welded_box() {
    let mut w = in_space();
    let wall = w.add(Body::fixed(Shape::circle(0.1)).at(vec2(9.0, 0.0))).unwrap();
    let block = w.add(Body::dynamic(Shape::rect(vec2(1.0, 1.0)))).unwrap();
    w.add_weld_joint(wall, block, Vec2::ZERO).unwrap();
    let b = w.add(dense_ball(vec2(-2.0, 0.0), vec2(5.0, 0.0))).unwrap();
    (0..60).for_each(|_| w.step());
    assert!(w[b].velocity.x.abs() < 0.2, "{}", w[b].velocity.x);
}

#[test]
fn a_welded_slab_bounces_like_a_whole_one() {
    let mut w = in_space();
    let part = |width, x| Body::dynamic(Shape::rect(vec2(width, 4.0))).at(vec2(x, 0.0)).restitution(1.0);
    let (face, rest) = (w.add(part(0.25, 0.125)).unwrap(), w.add(part(3.75, 2.125)).unwrap());
    w.add_weld_joint(face, rest, vec2(0.25, 0.0)).unwrap();
    let b =
        w.add(Body::dynamic(Shape::circle(0.75)).at(vec2(-2.0, 0.0)).moving(vec2(20.0, 0.0)).restitution(1.0)).unwrap();
    (0..60).for_each(|_| w.step());
    assert!((w[b].velocity.x + 16.0).abs() < 1.0, "{}", w[b].velocity.x);
}

// Heavy loads and stops.

#[test]
fn a_pyramid_bears_a_top_300_times_as_heavy() {
    let mut world = on_earth();
    add(&mut world, rough(ground(), 0.6));
    for row in 0..9 {
        for i in 0..10 - row {
            add(&mut world, rough(block(2.0, 2.0, (2 * i + row - 10) as f32, (1 + 2 * row) as f32), 0.6));
        }
    }
    let top = add(&mut world, rough(block(2.0, 2.0, -1.0, 21.0), 0.6).density(300.0));
    run(&mut world, 8.0);
    assert_near(world[top].position.y, 19.0, 0.05);
    assert_near(top_speed(&world), 0.0, 0.05);
}

#[test]
fn an_elastic_ball_bounces_off_a_plank_that_is_pinned_at_both_ends() {
    let mut world = on_earth();
    let (post, plank) = (add_post(&mut world, 0.0), add(&mut world, elastic(block(4.0, 0.2, 0.0, 0.0))));
    _ = [-2.0, 2.0].map(|x| world.add_pin_joint(post, plank, vec2(x, 0.0)).unwrap());
    let id = add(&mut world, elastic(ball(0.5, 0.0, 5.6)));
    run(&mut world, 1.2);
    assert_near(world[id].velocity.y, 8.0, 0.1);
}
