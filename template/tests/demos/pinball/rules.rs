//! Each rule, set off by a ball on the real table.

use super::*;
use bonk13::games::pinball::rules::EXTRA_BALL_PLANETS;

/// Makes the tour's shots until this many planets are lit.
fn light_planets(table: &mut Table, count: usize) {
    for (lit, &part) in TOUR.iter().enumerate().take(count).skip(table.game.rules.planets) {
        shoot(table, part, 0);
        assert_eq!(table.game.rules.planets, lit + 1, "{part:?}");
        table.wait(if part == Part::Lock { 1.5 } else { 0.1 });
    }
}

#[test]
fn three_balls_make_a_game_and_the_best_score_is_kept() {
    let mut table = started(1);
    for ball in 1..=3 {
        assert!(shows(&mut table, &format!("BALL {ball}/3")));
        shoot(&mut table, Part::Bumper, 0);
        lose_ball(&mut table);
        finish_break(&mut table);
    }
    assert!(balls(&table).is_empty() && shows(&mut table, "GAME OVER") && shows(&mut table, "NEW BEST"));
    let score = table.game.rules.score;
    assert!(score >= 300);

    table.tap_key(Key::SPACE);
    assert!(table.game.rules.is_over(), "a press meant for another ball does not hide the score");
    table.wait(1.5);
    table.tap_key(Key::SPACE);
    assert_eq!((table.game.rules.ball, table.game.rules.score), (1, 0));
    table.reload();
    table.step();
    assert_eq!(table.game.best, score);
}

#[test]
fn a_record_from_another_tab_is_neither_lost_nor_claimed() {
    let mut table = started(1);
    shoot(&mut table, Part::Bumper, 0);
    table.store("best", 233_270.0);
    shoot(&mut table, Part::Bumper, 0);
    finish_game(&mut table);
    assert_eq!(table.stored("best"), Some(233_270.0));
    assert!(shows(&mut table, "BEST 233,270") && !shows(&mut table, "NEW BEST"));
}

#[test]
fn a_score_that_only_equals_the_best_is_no_record() {
    let mut table = started(1);
    finish_game(&mut table);
    assert_eq!((table.game.rules.score, table.game.best), (0, 0));
    assert!(shows(&mut table, "GAME OVER") && !shows(&mut table, "NEW BEST"));
}

#[test]
fn an_early_drain_is_saved_once_and_launched_for_the_player() {
    let mut table = started(1);
    table.wait(30.0);
    drain(&mut table);
    assert!(shows(&mut table, "BALL SAVED"));
    table.wait(2.5);
    assert!(ball(&table).position.x < LANE_X);
    drain(&mut table);
    finish_break(&mut table);
    assert_eq!(table.game.rules.ball, 2);
}

#[test]
fn a_late_drain_is_not_saved() {
    let mut table = started(1);
    cradle(&mut table, 0);
    table.wait(7.0);
    drain(&mut table);
    finish_break(&mut table);
    assert_eq!(table.game.rules.ball, 2);
}

#[test]
fn a_game_starts_without_the_points_that_the_demo_just_scored() {
    let mut table = Table::new(1);
    wait_until(&mut table, |game| game.popup.points > 0);
    table.tap_key(Key::SPACE);
    assert_eq!((table.game.is_demo, table.game.popup.points), (false, 0));
}

#[test]
fn a_break_after_each_ball_counts_up_its_bonus() {
    let mut table = started(1);
    for lane in [0, 1, 2, 0] {
        shoot(&mut table, Part::Lane, lane);
    }
    let score = table.game.rules.score;
    lose_ball(&mut table);
    for bonus in ["500", "1,000", "1,500", "2,000"] {
        let counted = table.game.rules.bonus;
        wait_until(&mut table, |game| game.rules.bonus > counted);
        assert!(shows(&mut table, "BONUS") && table.draw().texts().any(|line| line.text == bonus), "{bonus}");
    }
    assert!(wait_until(&mut table, |game| game.machine.is_loaded()) > 1.0);
    assert_eq!((table.game.rules.score, table.game.rules.multiplier), (score + 2000, 1));
}

#[test]
fn the_blinking_lane_is_a_skill_shot_for_a_fresh_ball_only() {
    let mut table = started(1);
    table.tap_key(Key::RIGHT);
    assert_eq!([2, 2].map(|lane| shoot(&mut table, Part::Lane, lane)), [250 + 2500, 250]);
}

#[test]
fn a_skill_shot_that_completes_the_lanes_is_paid_for_both() {
    let mut table = started(1);
    table.game.rules.lanes = 0b101;
    assert_eq!(shoot(&mut table, Part::Lane, 1), 2 * (2000 + 2500));
}

#[test]
fn lanes_shift_with_the_flippers_and_three_raise_the_multiplier() {
    let mut table = started(1);
    shoot(&mut table, Part::Lane, 0);
    for (key, lanes) in [(Key::RIGHT, 0b010), (Key::LEFT, 0b001), (Key::LEFT, 0b100)] {
        table.tap_key(key);
        assert_eq!(table.game.rules.lanes, lanes);
    }
    shoot(&mut table, Part::Lane, 0);
    shoot(&mut table, Part::Lane, 1);
    assert_eq!((table.game.rules.multiplier, table.game.rules.lanes), (2, 0));
    assert!(shows(&mut table, "MULTIPLIER UP"));
    assert_eq!(shoot(&mut table, Part::Bumper, 0), 200);
}

#[test]
fn the_highest_multiplier_is_not_said_to_rise() {
    let mut table = started(1);
    (table.game.rules.multiplier, table.game.rules.lanes) = (5, 0b110);
    assert_eq!(shoot(&mut table, Part::Lane, 0), 5 * 2000);
    assert!(table.game.rules.multiplier == 5 && !shows(&mut table, "MULTIPLIER UP"));
}

#[test]
fn an_orbit_is_paid_only_if_the_ball_goes_round() {
    for (x, orbit) in [(-83.0, Part::LeftOrbit), (83.0, Part::RightOrbit)] {
        let mut outcomes = Vec::new();
        for speed in (150..500).step_by(10) {
            let mut table = started(1);
            throw(&mut table, vec2(x, 130.0), vec2(0.0, -speed as f32));
            let goes_round = (0..600).find_map(|_| {
                table.step();
                let at = ball(&table).position;
                (at.y > 135.0 || (at.x - 7.0).abs() < 24.0).then_some(at.y < 135.0)
            });
            let goes_round = goes_round.expect("it goes one way or the other");
            let is_paid = table.game.rules.score >= 1000;
            assert_eq!(is_paid, goes_round, "{orbit:?} at {speed}");
            outcomes.push(is_paid);
        }
        assert!(outcomes.contains(&true) && outcomes.contains(&false));
    }
}

#[test]
fn a_dropped_target_is_out_of_the_way_and_an_unlit_lock_gives_the_ball_back() {
    let mut table = started(1);
    assert_eq!(shoot(&mut table, Part::Lock, 0), 500);
    table.wait(0.7);
    assert!((ball_in_lock(&table).unwrap() - place_of(Part::Lock, 0)).length() < 0.5);
    table.wait(0.7);
    assert!(ball(&table).position.y > 220.0 && !table.game.rules.is_locked);

    shoot(&mut table, Part::Target, 1);
    let score = table.game.rules.score;
    throw(&mut table, place_of(Part::Target, 1) + vec2(3.0, 12.0), vec2(0.0, -200.0));
    table.wait(0.1);
    assert_eq!(table.game.rules.score, score);
}

fn ball_in_lock(table: &Table) -> Option<Vec2> {
    let machine = &table.game.machine;
    machine.balls.iter().find(|ball| ball.place == Place::Lock).map(|ball| machine.world[ball.id].position)
}

#[test]
fn the_lit_lock_keeps_a_ball_even_past_a_drain_and_another_is_served() {
    let mut table = with_ball_locked();
    assert!(table.game.awaits_launch() && table.game.rules.ball == 1);
    lose_ball(&mut table);
    finish_break(&mut table);
    assert_eq!((table.game.rules.ball, ball_in_lock(&table)), (2, Some(place_of(Part::Lock, 0))));
}

#[test]
fn a_second_lock_starts_multiball_in_which_the_ramp_pays_the_jackpot_shown() {
    let mut table = in_multiball();
    assert_eq!((balls(&table).len(), ball_in_lock(&table)), (3, None));
    for (shown, points) in [("JACKPOT 10,000", 10_000), ("JACKPOT 15,000", 15_000)] {
        assert!(shows(&mut table, shown));
        let rules = &mut table.game.rules;
        assert_eq!((rules.shoot(Part::LeftOrbit, 0) < 10_000, rules.shoot(Part::Ramp, 0)), (true, points));
    }
}

#[test]
fn multiball_ends_with_one_ball_left_and_says_so() {
    let mut table = in_multiball();
    lose_ball(&mut table);
    assert!(table.game.rules.is_multiball());
    lose_ball(&mut table);
    assert!(shows(&mut table, "MULTIBALL OVER") && !shows(&mut table, "JACKPOT"));
    assert_eq!((table.game.rules.ball, table.game.rules.targets, balls(&table).len()), (1, 0, 1));
}

#[test]
fn the_tour_uses_every_shot_in_turn_and_earns_one_extra_ball() {
    use Part::*;
    assert!([Target, Lock, Ramp, LeftOrbit, RightOrbit, Lane, Bumper].iter().all(|part| TOUR.contains(part)));
    let mut table = started(1);
    shoot(&mut table, Ramp, 0);
    assert!(table.game.rules.planets == 0 && shows(&mut table, "Shoot the TARGETS"));
    light_planets(&mut table, EXTRA_BALL_PLANETS);
    assert!(shows(&mut table, "BALL 1/4"));

    light_planets(&mut table, EXTRA_BALL_PLANETS + 2);
    for ball in 1..=4 {
        assert!(table.game.rules.ball == ball && !table.game.rules.is_over());
        lose_ball(&mut table);
        finish_break(&mut table);
        assert_eq!(table.game.rules.planets, EXTRA_BALL_PLANETS);
    }
    assert!(table.game.rules.is_over());
}

#[test]
fn the_last_planet_starts_a_supernova_of_jackpots_and_then_the_tour_begins_again() {
    let mut table = started(1);
    light_planets(&mut table, TOUR.len());
    assert!(table.draw().texts().any(|line| line.text == "SUPERNOVA"));
    assert!(TOUR.iter().all(|&part| table.game.rules.shoot(part, 0) >= 10_000));
    wait_until(&mut table, |game| game.rules.balls_due == 0);
    assert_eq!(table.game.machine.balls.iter().filter(|ball| ball.place != Place::Trough).count(), 3);
    wait_until(&mut table, |game| !game.rules.is_multiball());
    assert_eq!(table.game.rules.planets, 0);
}

#[test]
fn a_second_loop_in_time_is_a_combo() {
    let mut table = started(1);
    assert_eq!([0, 0].map(|_| shoot(&mut table, Part::Ramp, 0)), [2000, 4000]);
    cradle(&mut table, 0);
    table.wait(2.0);
    assert_eq!(shoot(&mut table, Part::Ramp, 0), 2000);
}

#[test]
fn a_weak_shot_rolls_back_down_the_ramp() {
    let mut table = started(1);
    throw(&mut table, point(RAMP[0]), vec2(-40.0, -160.0));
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
    assert!(shows(&mut table, "TILT"));
    cradle(&mut table, 0);
    finish_break(&mut table);
    assert_eq!((table.game.rules.ball, table.game.rules.is_tilted), (2, false), "the flipper was dead");
}

#[test]
fn after_a_tilt_nothing_kicks_or_scores_and_the_ball_soon_drains() {
    for seed in 0..30 {
        let (mut table, mut random) = (started(seed), Random::new(seed));
        (0..3).for_each(|_| table.tap_key(Key::UP));
        throw(&mut table, vec2(random.range(-25.0, 40.0), 25.0), vec2(random.range(-50.0, 50.0), 0.0));
        let energy = |ball: &Body| ball.velocity.dot(ball.velocity) / 2.0 - GRAVITY * ball.position.y;
        let most = energy(&ball(&table)) + 100.0;
        let seconds = wait_until(&mut table, |game| {
            assert!(energy(&game.machine.world[game.machine.balls[0].id]) < most, "seed {seed}: kicked");
            game.rules.balls_in_play == 0
        });
        assert!(seconds < 10.0 && table.game.rules.score == 0, "seed {seed}: {seconds} s");
    }
}

#[test]
fn quick_scores_pop_up_as_one_sum_which_then_fades() {
    let mut table = started(1);
    let sum = shoot(&mut table, Part::Lane, 0) + shoot(&mut table, Part::Lane, 2);
    assert!(sum >= 500);
    assert_eq!(table.game.popup.points, sum);
    throw(&mut table, vec2(0.0, 220.0), Vec2::ZERO);
    table.wait(0.85);
    assert_eq!(table.game.popup.points, 0);
}
