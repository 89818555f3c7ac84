use super::*;
use crate::seeds::{for_each_seed, soak_factor};

/// Elastic, smooth balls that roll for ever, as the closed forms assume.
const IDEAL: Cloth = Cloth { rolling_friction: 0.0, ball_friction: 0.0, ball_restitution: 1.0, ..Cloth::POOL };

/// Sends the cue ball east from `from`, with a speed and a roll in metres a second.
fn sent(cloth: Cloth, from: Vec2, speed: f32, roll: f32, others: &[(usize, Vec2)]) -> Table {
    let mut table = table_with(cloth, others);
    table.balls[CUE_BALL].place(from);
    table.balls[CUE_BALL].velocity = EAST * (speed * METRE);
    table.balls[CUE_BALL].roll = EAST * (roll * METRE);
    table
}

/// The same, a hair short of the one, which it cuts by `degrees`.
fn cut(cloth: Cloth, speed: f32, roll: f32, degrees: f32) -> Table {
    let from = vec2(-100.0, 0.0);
    let object = from + EAST * 0.05 + Vec2::from_angle(degrees.to_radians()) * (2.0 * BALL_RADIUS);
    let mut table = sent(cloth, from, speed, roll, &[(1, object)]);
    tick_until(&mut table, |table| table.click > 0.0);
    table
}

/// A ball's velocity once it rolls again, in metres a second.
fn once_rolling(table: &Table, number: usize) -> Vec2 {
    let mut table = *table;
    tick_until(&mut table, |table| table.balls[number].velocity == table.balls[number].roll);
    table.balls[number].velocity / METRE
}

#[test]
fn a_ball_struck_without_spin_rolls_at_five_sevenths_after_the_slide() {
    for speed in [0.7, 1.5, 3.0] {
        let mut table = sent(Cloth::POOL, vec2(-160.0, 0.0), speed, 0.0, &[]);
        let rolling = once_rolling(&table, CUE_BALL).x;
        assert!((rolling / (5.0 / 7.0 * speed) - 1.0).abs() < 0.02, "{rolling}");

        // The slide ends within a tick, so work back to there along the slow roll that follows it.
        let mut seconds = -2.0 * speed / (7.0 * 0.2 * 9.81);
        while table.balls[CUE_BALL].velocity != table.balls[CUE_BALL].roll {
            seconds += table.tick();
        }
        let slide = (table.cue_ball().x + 160.0) / METRE - rolling * seconds;
        let expected = 12.0 * speed * speed / (49.0 * 0.2 * 9.81);
        assert!((slide / expected - 1.0).abs() < 0.02, "{slide} for {expected}");
    }
}

#[test]
fn a_stun_shot_parts_at_a_right_angle() {
    for degrees in [15.0_f32, 30.0, 45.0, 60.0, 75.0] {
        for distance in [20.0, 90.0] {
            let object = Vec2::from_angle(degrees.to_radians()) * (2.0 * BALL_RADIUS);
            // Just enough backspin for the cloth to wear off on the way.
            let speed = 2.5;
            let arrival = sqrt(speed * speed - 2.0 * 0.2 * 9.81 * distance / METRE);
            let mut table = sent(IDEAL, EAST * -distance, speed, 2.5 * (arrival - speed), &[(1, object)]);
            tick_until(&mut table, |table| table.click > 0.0);
            let parting = degrees_between(table.balls[CUE_BALL].velocity, table.balls[1].velocity);
            assert!((parting - 90.0).abs() < 1.0, "{parting} at {degrees} from {distance}");
        }
    }
}

#[test]
fn a_rolling_cue_ball_turns_as_the_closed_form_says() {
    for degrees in [10.0_f32, 20.0, 30.0, 45.0, 60.0, 75.0] {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let expected = (sine * cosine / (sine * sine + 0.4)).atan().to_degrees();
        let turn = degrees_between(EAST, once_rolling(&cut(IDEAL, 1.5, 1.5, degrees), CUE_BALL));
        assert!((turn - expected).abs() < 1.0, "{turn} for {expected}");
    }
}

#[test]
fn draw_brings_the_cue_ball_back_stun_stops_it_and_follow_carries_it_on() {
    let ends = [-1.0, -0.3, 1.0].map(|spin| {
        let mut table = table_with(Cloth::POOL, &[(CUE_BALL, vec2(-110.0, 0.0)), (1, vec2(-60.0, 0.0))]);
        table.strike(&Shot { direction: EAST, power: 0.4, spin });
        let mut seconds = 0.0;
        while seconds < 1.0 {
            seconds += table.tick();
        }
        table.cue_ball().x + 70.0
    });
    assert!(ends[0] < -20.0 && ends[1].abs() < 12.0 && ends[2] > 40.0, "{ends:?}");
}

/// Mathavan, Jackson and Parkin's (2014) predictions for snooker balls, as pooltool's tests quote them.
#[test]
fn the_published_shots_come_out_as_published() {
    let snooker = Cloth { sliding_friction: 0.21, ball_restitution: 0.89, ..Cloth::POOL };
    for (speed, degrees, published) in [
        (1.539, 33.83, [(0.914, 31.93), (0.831, 32.20)]),
        (1.032, 26.36, [(0.520, 32.45), (0.599, 25.07)]),
        (1.364, 40.52, [(0.917, 29.91), (0.676, 38.62)]),
        (1.731, 46.50, [(1.280, 27.32), (0.780, 44.38)]),
        (0.942, 18.05, [(0.383, 29.47), (0.579, 17.15)]),
    ] {
        let table = cut(snooker, speed, speed, degrees);
        for (number, (speed, angle)) in published.into_iter().enumerate() {
            let velocity = once_rolling(&table, number);
            let errors = (velocity.length() / speed - 1.0, degrees_between(EAST, velocity) - angle);
            println!("{errors:?}");
            assert!(errors.0.abs() < 0.08 && errors.1.abs() < 3.0, "{errors:?}");
        }
    }
}

#[test]
fn a_rolling_ball_comes_off_a_cushion_with_about_half_its_speed_however_slow() {
    for speed in [0.05, 0.3, 1.0, 3.0] {
        let mut table = sent(Cloth::POOL, vec2(HALF.x - BALL_RADIUS - 0.01, 0.0), speed, speed, &[]);
        tick_until(&mut table, |table| table.thud > 0.0);
        let kept = -once_rolling(&table, CUE_BALL).x / speed;
        assert!((0.45..0.7).contains(&kept), "{kept} of {speed}");
    }
}

#[test]
fn the_object_ball_leaves_along_the_line_of_centres_at_any_power() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let (direction, object) = (Vec2::from_angle(random.range(0.0, TAU)), vec2(random.range(-90.0, 90.0), 0.0));
        let across = random.range(-0.98, 0.98);
        let line = direction * sqrt(1.0 - across * across) - direction.perp() * across;
        let from = object - line * (2.0 * BALL_RADIUS) - direction * random.range(1.0, 15.0);
        let mut table = table_with(Cloth::POOL, &[(CUE_BALL, from), (1, object)]);
        let shot = Shot { direction, power: random.range(0.2, 1.0), spin: random.range(-1.0, 1.0) };
        table.strike(&shot);
        tick_until(&mut table, |table| table.click > 0.0);
        table.tick();
        assert!(degrees_between(line, table.balls[1].position - object) < 0.5, "{shot:?}");
    }
}

#[test]
fn a_pocket_takes_a_true_shot_and_its_jaws_spit_out_a_hard_wide_one() {
    let is_potted = |offset: f32, power: f32| {
        let from = vec2(90.0, 60.0);
        let mut table = table_with(Cloth::POOL, &[(CUE_BALL, from)]);
        let direction = (vec2(165.0, 82.0 + offset) - from).unit();
        table.strike(&Shot { direction, power, spin: 0.8 });
        let mut knocks = 0;
        while table.cue_ball().x > 80.0 && table.cue_ball().y > 50.0 && !table.is_still() {
            table.tick();
            knocks += usize::from(table.thud > 0.0);
        }
        (table.balls[CUE_BALL].is_potted, knocks)
    };
    assert!(is_potted(0.0, 0.3).0);
    assert!((-20..20).map(|offset| is_potted(offset as f32 / 2.0, 0.6)).any(|(potted, knocks)| !potted && knocks >= 2));
}

/// Breaks at full power, checks every tick, and returns how many balls left the rack's end.
fn checked_break(seed: u32) -> usize {
    let (mut table, mut random) = (Table::new(Cloth::POOL), Random::new(seed));
    table.rack(&mut random);
    let rack: Vec<Vec2> = (0..=NINE).map(|number| table.balls[number].position).collect();
    let direction = (rack[1] + vec2(0.0, random.range(-2.0, 2.0)) - rack[0]).unit();
    table.strike(&Shot { direction, power: 1.0, spin: random.below(3) as f32 - 1.0 });
    let mut seconds = 0.0;
    while !table.is_still() {
        let before = table.balls;
        seconds += table.tick();
        assert!(seconds < 20.0, "seed {seed} never stops");
        let on_table = || (0..=NINE).filter(|&number| !table.balls[number].is_potted);
        for number in on_table() {
            let at = table.balls[number].position;
            let is_in_jaws = POCKETS.iter().any(|&pocket| (pocket - at).length() < 25.0);
            assert!(is_in_jaws || (at.x.abs() < HALF.x - 4.9 && at.y.abs() < HALF.y - 4.9), "seed {seed}: {at:?}");
            for other in on_table().filter(|&other| other < number) {
                let now = table.balls[other].position - at;
                assert!(now.length() > 2.0 * BALL_RADIUS - 0.02, "seed {seed}: {number} is in {other}");
                // Two balls that kept their courses must not have overlapped on the way.
                let kept_course = |ball: usize| (table.balls[ball].velocity - before[ball].velocity).length() < 8.0;
                let path = now - (before[other].position - before[number].position);
                let nearest = now - path * (now.dot(path) / path.dot(path).max(1e-9)).clamp(0.0, 1.0);
                let went_through = kept_course(number) && kept_course(other) && nearest.length() < 9.8;
                assert!(!went_through, "seed {seed}: {number} went through {other}");
            }
        }
    }
    assert_eq!(table.outcome.first_hits, 1 << 1);
    (1..=NINE).filter(|&number| (table.balls[number].position - rack[number]).length() > 30.0).count()
}

#[test]
fn full_power_breaks_scatter_and_no_ball_escapes_overlaps_or_rolls_on() {
    let scattered = for_each_seed(200 * soak_factor(), checked_break);
    assert!(scattered.iter().sum::<usize>() > 6 * scattered.len());
}

#[test]
fn no_ball_slips_out_between_a_pocket_and_its_jaws() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let from = vec2(random.range(-1.0, 1.0) * CLOTH_REACH.x, random.range(-1.0, 1.0) * CLOTH_REACH.y);
        let aim = POCKETS[random.below(6)] + Vec2::from_angle(random.range(0.0, TAU)) * random.range(0.0, 15.0);
        let mut table = table_with(Cloth::POOL, &[(CUE_BALL, from)]);
        table.strike(&Shot { direction: (aim - from).unit(), power: random.range(0.2, 1.0), spin: 0.0 });
        tick_until(&mut table, Table::is_still);
        let end = table.cue_ball();
        assert!(table.balls[CUE_BALL].is_potted || (end.x.abs() < HALF.x && end.y.abs() < HALF.y + 3.0), "{end:?}");
    }
}

#[test]
fn a_ball_that_leans_on_another_or_on_a_cushion_does_not_shrink_the_ticks() {
    // In these, follow keeps one ball pushing the next while a third flies off.
    for seed in [278, 921, 960, 1029, 1243, 2936] {
        let (mut table, shot) = awkward_shot(seed);
        table.strike(&shot);
        for _ in 0..400 {
            table.tick();
        }
        assert!(table.is_still(), "seed {seed}");
    }
}
