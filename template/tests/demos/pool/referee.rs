//! Whether shots are called as they happened.

use super::*;
use crate::seeds::{for_each_seed, soak_factor};

/// Follows the cue ball in steps of 0.3 mm, without the engine, to the first ball that it pushes.
fn first_ball_in_fine_steps(table: &Table, shot: Shot) -> Option<usize> {
    let mut struck = *table;
    struck.strike(&shot);
    let Ball { mut position, mut velocity, mut roll, .. } = struck.balls[CUE_BALL];
    let others: Vec<usize> = (1..=NINE).filter(|&number| !table.balls[number].is_potted).collect();
    while velocity != Vec2::ZERO && POCKETS.iter().all(|&pocket| (pocket - position).length() > POCKET_RADIUS) {
        let seconds = 0.05 / velocity.length().max(20.0);
        Cloth::POOL.drag(&mut velocity, &mut roll, seconds);
        position += velocity * seconds;
        for &number in &others {
            let offset = table.balls[number].position - position;
            if offset.length() < 2.0 * BALL_RADIUS && offset.dot(velocity) > 0.0 {
                return Some(number);
            }
        }
        for [from, to] in CUSHIONS {
            let offset = offset_to_line(position, from, to);
            if offset.length() < BALL_RADIUS + CUSHION_RADIUS && offset.dot(velocity) > 0.0 {
                velocity -= offset.unit() * (1.85 * velocity.dot(offset.unit()));
                roll = Cloth::roll_after_cushion(roll, offset.unit());
            }
        }
    }
    None
}

/// Whether the fine steps themselves hit another ball within a tenth of a degree, or a five-hundredth of the gauge.
/// Off a pocket's jaws, that can happen inside the range and at neither end of it.
fn is_too_close_to_call(table: &Table, shot: Shot, first: Option<usize>) -> bool {
    let changes = [(0.002, 0.0), (0.0001, 0.0), (0.0, 0.002)];
    changes.iter().flat_map(|&(angle, power)| [(angle, power), (-angle, -power)]).any(|(angle, extra_power)| {
        let mut nearby = Shot { power: shot.power + extra_power, ..shot };
        nearby.turn(angle);
        first_ball_in_fine_steps(table, nearby) != first
    })
}

/// Checks the verdict against the fine steps and what lies in the pockets. It gives none if they differ on a shot that
/// is too close to call.
fn checked_verdict(mut table: Table, shot: Shot) -> Option<Verdict> {
    let first = first_ball_in_fine_steps(&table, shot);
    let before = table;
    table.strike(&shot);
    tick_until(&mut table, Table::is_still);
    let has_dropped = |number: usize| table.balls[number].is_potted && !before.balls[number].is_potted;
    let expected = match first {
        _ if has_dropped(CUE_BALL) => Verdict::Foul(Foul::Scratch),
        None => Verdict::Foul(Foul::NoContact),
        Some(first) if first != before.lowest() => Verdict::Foul(Foul::WrongBall),
        _ if has_dropped(NINE) => Verdict::Win,
        _ if (1..NINE).any(has_dropped) => Verdict::Pot,
        _ => Verdict::Miss,
    };
    if table.outcome.verdict() != expected && is_too_close_to_call(&before, shot, first) {
        return None;
    }
    let places = before.balls.map(|ball| ball.position);
    assert_eq!(table.outcome.verdict(), expected, "{shot:?} at {places:?}: {:?}", table.outcome);
    Some(expected)
}

#[test]
fn seeded_shots_are_called_as_a_finer_stepped_judge_calls_them() {
    let verdicts = for_each_seed(500 * soak_factor(), |seed| {
        let (table, shot) = awkward_shot(seed);
        checked_verdict(table, shot)
    });
    let judged = verdicts.iter().flatten().count();
    println!("{judged} of {} agree, and the rest are too close to call", verdicts.len());
    assert!(judged * 100 > verdicts.len() * 99);
    let fouls = [Foul::Scratch, Foul::WrongBall, Foul::NoContact].map(Verdict::Foul);
    for verdict in fouls.into_iter().chain([Verdict::Miss, Verdict::Pot, Verdict::Win]) {
        assert!(verdicts.contains(&Some(verdict)), "no shot is a {verdict:?}");
    }
}

#[test]
fn a_nine_that_hangs_in_any_corner_wins_at_any_power() {
    for mirror in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let mirrored = |point: Vec2| vec2(point.x * mirror.x, point.y * mirror.y);
        let balls = [(CUE_BALL, mirrored(vec2(141.85, 56.43))), (NINE, mirrored(vec2(167.54, 80.63)))];
        for tenths in 3..=10 {
            let direction = mirrored(Vec2::from_angle(41.8_f32.to_radians()));
            let shot = Shot { direction, power: tenths as f32 / 10.0, spin: -0.3 };
            let mut table = table_with(Cloth::POOL, &balls);
            table.strike(&shot);
            tick_until(&mut table, |table| table.balls[NINE].is_potted);
            assert_eq!(table.outcome.verdict(), Verdict::Win, "{shot:?}");
        }
    }
    let balls = [(CUE_BALL, vec2(141.85, 56.43)), (NINE, vec2(167.54, 80.63))];
    let game = after_shot(&balls, Vec2::from_angle(41.8_f32.to_radians()), 0.7);
    assert_eq!(game.game.verdict, Verdict::Win);
}

#[test]
fn of_two_balls_hit_a_millimetre_apart_the_first_counts_and_a_dead_heat_is_legal() {
    for (lead, is_wrong) in [(0.2, false), (0.0, false), (-0.2, true)] {
        for side in [-1.0, 1.0] {
            let balls = [(CUE_BALL, EAST * -40.0), (3, vec2(-lead, 6.0 * side)), (5, vec2(0.0, -6.0 * side))];
            let mut table = table_with(Cloth::POOL, &balls);
            table.strike(&Shot { direction: EAST, power: 1.0, spin: 0.0 });
            tick_until(&mut table, Table::is_still);
            assert_eq!(table.outcome.has_hit_wrong_ball(), is_wrong, "{lead} {side}");
        }
    }
}

#[test]
fn to_play_away_from_a_touching_ball_is_not_to_hit_it() {
    for distance in [9.995, 10.0] {
        let balls = [(CUE_BALL, Vec2::ZERO), (3, EAST * 40.0), (NINE, EAST * -distance)];
        assert_eq!(after_shot(&balls, EAST, 0.2).game.verdict, Verdict::Miss);
    }
}
