//! Each rule, set off by a ball on the real table.

use super::*;

fn place_of(part: Part) -> Vec2 {
    point(PIECES.iter().find(|piece| piece.0 == part).unwrap().1[0])
}

/// Throws the first ball at a part from just below it, and returns what that scores at once.
fn throw_at(table: &mut Table, part: Part) -> u32 {
    let before = table.game.rules.score;
    put_ball(table, 0, place_of(part) + vec2(3.0, 12.0), vec2(0.0, -200.0));
    table.wait(0.1);
    table.game.rules.score - before
}

fn drop_into_lane(table: &mut Table, lane: u8) -> u32 {
    let before = table.game.rules.score;
    put_ball(table, 0, place_of(Part::Lane(lane)) - vec2(0.0, 14.0), vec2(0.0, 100.0));
    table.wait(0.1);
    table.game.rules.score - before
}

/// Sends the first ball up the ramp, and returns what its end scores.
fn make_ramp(table: &mut Table) -> u32 {
    put_ball(table, 0, point(RAMP[0]) + vec2(2.0, 8.0), vec2(-180.0, -680.0));
    let end = PIECES.iter().position(|piece| piece.0 == Part::RampEnd).unwrap();
    let scored = (0..180).find_map(|_| {
        let before = table.game.rules.score;
        table.step();
        (table.game.flashes[end] > 0.85).then(|| table.game.rules.score - before)
    });
    scored.expect("the ball reaches the end of the ramp")
}

fn drain(table: &mut Table, index: usize) {
    put_ball(table, index, vec2(0.0, 390.0), vec2(0.0, 300.0));
    table.wait(0.2);
}

/// A game whose ball save has run out, with the ball cradled.
fn unsaved() -> Table {
    let mut table = started(1);
    cradle(&mut table, 0);
    table.wait(7.0);
    table.key(Key::LEFT, false);
    table
}

fn in_multiball() -> Table {
    let mut table = started(1);
    for target in 0..3 {
        throw_at(&mut table, Part::Target(target));
    }
    throw_at(&mut table, Part::Saucer);
    table
}

#[test]
fn three_balls_make_a_game_and_the_best_score_is_kept() {
    let mut table = started(1);
    for ball in 1..=3 {
        assert_eq!(table.game.rules.ball, ball);
        throw_at(&mut table, Part::Bumper);
        drain(&mut table, 0);
        drain(&mut table, 0);
    }
    assert!(table.game.rules.is_over() && balls(&table).is_empty());
    let score = table.game.rules.score;
    assert!(score >= 300);

    table.tap_key(Key::SPACE);
    assert!(table.game.rules.is_over(), "a press too soon does not hide the score");
    table.wait(1.0);
    table.tap_key(Key::SPACE);
    assert_eq!((table.game.rules.ball, table.game.rules.score), (1, 0));
    table.reload();
    assert_eq!(table.game.best, score);
}

#[test]
fn an_early_drain_is_saved_once_and_launched_for_the_player() {
    let mut table = started(1);
    table.wait(30.0);
    drain(&mut table, 0);
    assert_eq!((table.game.rules.ball, table.game.news.0), (1, News::BallSaved));
    table.wait(2.5);
    assert!(ball(&table).position.x < LANE_X);
    drain(&mut table, 0);
    assert_eq!(table.game.rules.ball, 2);
}

#[test]
fn a_late_drain_is_not_saved() {
    let mut table = unsaved();
    drain(&mut table, 0);
    assert_eq!(table.game.rules.ball, 2);
}

#[test]
fn the_blinking_lane_is_a_skill_shot_for_a_fresh_ball_only() {
    let mut table = started(1);
    table.tap_key(Key::RIGHT);
    assert_eq!(drop_into_lane(&mut table, 2), 2500);
    assert_eq!(drop_into_lane(&mut table, 2), 250);
}

#[test]
fn lanes_shift_with_the_flippers_and_three_raise_the_multiplier() {
    let mut table = started(1);
    drop_into_lane(&mut table, 0);
    for (key, lanes) in [(Key::RIGHT, 0b010), (Key::LEFT, 0b001), (Key::LEFT, 0b100)] {
        table.tap_key(key);
        assert_eq!(table.game.rules.lanes, lanes);
    }
    drop_into_lane(&mut table, 0);
    drop_into_lane(&mut table, 1);
    assert_eq!((table.game.rules.multiplier, table.game.rules.lanes), (2, 0));
    assert_eq!(throw_at(&mut table, Part::Bumper), 200);
}

#[test]
fn a_dropped_target_is_out_of_the_way_and_an_unlit_saucer_gives_the_ball_back() {
    let mut table = started(1);
    assert_eq!(throw_at(&mut table, Part::Target(1)), 500);
    assert_eq!(throw_at(&mut table, Part::Target(1)), 0);
    assert_eq!(throw_at(&mut table, Part::Saucer), 500);
    table.wait(0.7);
    assert!((ball(&table).position - place_of(Part::Saucer)).length() < 0.5);
    table.wait(0.7);
    assert!(ball(&table).position.y > 220.0 && !table.game.rules.is_multiball);
}

#[test]
fn targets_light_the_lock_the_saucer_starts_multiball_and_the_ramp_scores_jackpots() {
    let mut table = in_multiball();
    assert!(table.game.rules.is_multiball);
    assert!(make_ramp(&mut table) >= 10_000);
    assert_eq!(balls(&table).len(), 3);
    assert!(make_ramp(&mut table) >= 20_000);
    assert_eq!(table.game.rules.jackpots, 2);
}

#[test]
fn multiball_ends_with_one_ball_left_and_raises_the_targets() {
    let mut table = in_multiball();
    while table.game.rules.is_multiball {
        assert!(balls(&table).len() + table.game.rules.balls_due > 1);
        table.step();
    }
    assert_eq!((table.game.rules.ball, table.game.rules.targets, balls(&table).len()), (1, 0, 1));
}

#[test]
fn a_second_loop_in_time_is_a_combo() {
    let mut table = started(1);
    assert_eq!([make_ramp(&mut table), make_ramp(&mut table)], [2000, 4000]);
    cradle(&mut table, 0);
    table.wait(2.0);
    assert_eq!(make_ramp(&mut table), 2000);
}

#[test]
fn a_weak_shot_rolls_back_down_the_ramp() {
    let mut table = started(1);
    put_ball(&mut table, 0, point(RAMP[0]), vec2(-40.0, -160.0));
    table.wait(0.4);
    assert_eq!(table.game.machine.balls[0].place, Place::Ramp);
    table.wait(0.7);
    assert_eq!((table.game.machine.balls[0].place, table.game.rules.score), (Place::Field, 0));
}

#[test]
fn a_nudge_moves_the_ball_and_too_many_tilt() {
    let mut table = started(1);
    cradle(&mut table, 0);
    for _ in 0..5 {
        table.tap_key(Key::UP);
        assert!(ball(&table).velocity.length() > 10.0);
        table.wait(2.5);
    }
    assert!(!table.game.rules.is_tilted);

    (0..3).for_each(|_| table.tap_key(Key::UP));
    assert!(table.game.rules.is_tilted);
    assert_eq!(throw_at(&mut table, Part::Bumper), 0);
    cradle(&mut table, 0);
    assert_eq!((table.game.rules.ball, table.game.rules.is_tilted), (2, false), "the flipper was dead");
}

#[test]
fn quick_scores_pop_up_as_one_sum_which_then_fades() {
    let mut table = started(1);
    let sum = drop_into_lane(&mut table, 0) + drop_into_lane(&mut table, 2);
    assert!(sum >= 500);
    assert_eq!(table.game.popup.points, sum);
    put_ball(&mut table, 0, vec2(0.0, 220.0), Vec2::ZERO);
    table.wait(0.85);
    assert_eq!(table.game.popup.points, 0);
}
