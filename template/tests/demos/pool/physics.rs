use super::*;
use crate::seeds::{for_each_seed, soak_factor};
use bonk13::games::pool::preview::Preview;

/// Elastic, smooth balls that roll for ever, as the closed forms assume.
const IDEAL: Cloth = Cloth { rolling_friction: 0.0, ball_friction: 0.0, ball_restitution: 1.0, ..Cloth::POOL };
const EAST: Vec2 = vec2(1.0, 0.0);

/// Sends the cue ball east from `from`, with a speed and a roll in metres a second.
fn sent(cloth: Cloth, from: Vec2, speed: f32, roll: f32, others: &[(usize, Vec2)]) -> Table {
    let mut table = Table::new(cloth);
    lay_out(&mut table, others);
    table.place(CUE_BALL, from);
    table.world[table.balls[CUE_BALL].id].velocity = EAST * (speed * METRE);
    table.balls[CUE_BALL].roll = EAST * (roll * METRE);
    table
}

/// The same, a hair short of the one, which it cuts by `degrees`.
fn cut(cloth: Cloth, speed: f32, roll: f32, degrees: f32) -> Table {
    let from = vec2(-100.0, 0.0);
    let object = from + EAST * 0.05 + Vec2::from_angle(degrees.to_radians()) * (2.0 * BALL_RADIUS);
    let mut table = sent(cloth, from, speed, roll, &[(1, object)]);
    table.step();
    table
}

/// A ball's velocity once it rolls again, in metres a second.
fn once_rolling(table: &Table, number: usize) -> Vec2 {
    let mut table = table.clone();
    while velocity(&table, number) != table.balls[number].roll {
        table.step();
    }
    velocity(&table, number) / METRE
}

#[test]
fn a_ball_struck_without_spin_rolls_at_five_sevenths_after_the_slide() {
    for speed in [0.7, 1.5, 3.0] {
        let mut table = sent(Cloth::POOL, vec2(-160.0, 0.0), speed, 0.0, &[]);
        let rolling = once_rolling(&table, CUE_BALL).x;
        assert!((rolling / (5.0 / 7.0 * speed) - 1.0).abs() < 0.02, "{rolling}");

        // The slide ends within a step, so find where from the slip that was left before it.
        let slip = |table: &Table| (velocity(table, CUE_BALL) - table.balls[CUE_BALL].roll).x;
        let slip_per_step = 3.5 * 0.2 * GRAVITY * STEP;
        while slip(&table) > slip_per_step {
            table.step();
        }
        let (before, share) = (table.position(CUE_BALL).x, slip(&table) / slip_per_step);
        table.step();
        assert_eq!(slip(&table), 0.0);
        let slide = (before + (table.position(CUE_BALL).x - before) * share + 160.0) / METRE;
        let expected = 12.0 * speed * speed / (49.0 * 0.2 * 9.81);
        assert!((slide / expected - 1.0).abs() < 0.02, "{slide} for {expected}");
    }
}

#[test]
fn a_stun_shot_parts_at_a_right_angle() {
    for degrees in [15.0_f32, 30.0, 45.0, 60.0, 75.0] {
        for distance in [20.0, 90.0] {
            let mut table = Table::new(IDEAL);
            let object = Vec2::from_angle(degrees.to_radians()) * (2.0 * BALL_RADIUS);
            lay_out(&mut table, &[(CUE_BALL, EAST * -distance), (1, object)]);
            table.strike(Shot { direction: EAST, power: 0.45, spin: 0.0 });
            while table.outcome.first_hit.is_none() {
                table.step();
            }
            let parting = degrees_between(velocity(&table, CUE_BALL), velocity(&table, 1));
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
    let ends = [-1.0, 0.0, 1.0].map(|spin| {
        let mut table = Table::new(Cloth::POOL);
        lay_out(&mut table, &[(CUE_BALL, vec2(-110.0, 0.0)), (1, vec2(-60.0, 0.0))]);
        table.strike(Shot { direction: EAST, power: 0.4, spin });
        (0..60).for_each(|_| table.step());
        table.position(CUE_BALL).x + 70.0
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
            assert!(errors.0.abs() < 0.08 && errors.1.abs() < 3.0, "{errors:?}");
        }
    }
}

#[test]
fn a_rolling_ball_comes_off_a_cushion_with_about_half_its_speed_however_slow() {
    for speed in [0.05, 0.3, 1.0, 3.0] {
        let mut table = sent(Cloth::POOL, vec2(HALF.x - BALL_RADIUS - 0.01, 0.0), speed, speed, &[]);
        table.step();
        let kept = -once_rolling(&table, CUE_BALL).x / speed;
        assert!((0.45..0.7).contains(&kept), "{kept} of {speed}");
    }
}

#[test]
fn the_object_ball_leaves_on_the_previewed_line_at_any_power() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let mut table = Table::new(Cloth::POOL);
        let (direction, object) = (Vec2::from_angle(random.range(0.0, TAU)), vec2(random.range(-90.0, 90.0), 0.0));
        let from = object - direction * random.range(11.0, 25.0) + direction.perp() * random.range(-9.8, 9.8);
        lay_out(&mut table, &[(CUE_BALL, from), (1, object)]);
        let shot = Shot { direction, power: random.range(0.15, 1.0), spin: random.below(3) as f32 - 1.0 };
        let (number, line) = Preview::new(&table, shot).object.unwrap();
        table.strike(shot);
        while table.outcome.first_hit.is_none() {
            assert!(!table.is_still(), "{shot:?} falls short");
            table.step();
        }
        table.step();
        assert_eq!(number, 1);
        assert!(degrees_between(line, table.position(1) - object) < 0.5, "{shot:?}");
    }
}

#[test]
fn a_pocket_takes_a_true_shot_and_its_jaws_spit_out_a_hard_wide_one() {
    let is_potted = |offset: f32, power: f32| {
        let (mut table, from) = (Table::new(Cloth::POOL), vec2(90.0, 60.0));
        lay_out(&mut table, &[(CUE_BALL, from)]);
        let direction = (vec2(168.0, 82.0 + offset) - from).unit();
        table.strike(Shot { direction, power, spin: 1.0 });
        let mut knocks = 0;
        while table.position(CUE_BALL).x > 80.0 && table.position(CUE_BALL).y > 50.0 && !table.is_still() {
            table.step();
            knocks += usize::from(table.knocks[1] > 0.0);
        }
        (table.balls[CUE_BALL].pocket.is_some(), knocks)
    };
    assert!(is_potted(0.0, 0.3).0);
    assert!((1..20).map(|offset| is_potted(offset as f32 / 2.0, 0.6)).any(|(potted, knocks)| !potted && knocks >= 2));
}

/// Breaks at full power, checks every step, and returns how many balls left the rack's end.
fn checked_break(seed: u32) -> usize {
    let (mut table, mut random) = (Table::new(Cloth::POOL), Random::new(seed));
    table.rack(&mut random);
    let rack: Vec<Vec2> = (0..=NINE).map(|number| table.position(number)).collect();
    let direction = (rack[1] + vec2(0.0, random.range(-2.0, 2.0)) - rack[0]).unit();
    table.strike(Shot { direction, power: 1.0, spin: random.below(3) as f32 - 1.0 });
    for step in 0.. {
        assert!(step < 20 * 60, "seed {seed} never stops");
        let before = table.clone();
        table.step();
        let on_table = || (0..=NINE).filter(|&number| table.balls[number].pocket.is_none());
        for number in on_table() {
            let at = table.position(number);
            let is_in_jaws = POCKETS.iter().any(|&pocket| (pocket - at).length() < 25.0);
            assert!(is_in_jaws || (at.x.abs() < HALF.x - 4.9 && at.y.abs() < HALF.y - 4.9), "seed {seed}: {at:?}");
            for other in on_table().filter(|&other| other < number) {
                let now = table.position(other) - at;
                assert!(now.length() > 2.0 * BALL_RADIUS - 0.02, "seed {seed}: {number} is in {other}");
                // Two balls that kept their courses must not have overlapped on the way.
                let kept_course = |ball| (velocity(&table, ball) - velocity(&before, ball)).length() < 8.0;
                let path = now - (before.position(other) - before.position(number));
                let nearest = now - path * (now.dot(path) / path.dot(path).max(1e-9)).clamp(0.0, 1.0);
                let went_through = kept_course(number) && kept_course(other) && nearest.length() < 9.8;
                assert!(!went_through, "seed {seed}: {number} went through {other}");
            }
        }
        if table.is_still() {
            break;
        }
    }
    assert_eq!(table.outcome.first_hit, Some(1));
    (1..=NINE).filter(|&number| (table.position(number) - rack[number]).length() > 30.0).count()
}

#[test]
fn full_power_breaks_scatter_and_no_ball_escapes_overlaps_or_rolls_on() {
    let scattered = for_each_seed(200 * soak_factor(), checked_break);
    assert!(scattered.iter().sum::<usize>() > 6 * scattered.len());
}
